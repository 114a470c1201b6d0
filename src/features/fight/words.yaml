Action.startFight:
  en: Start the fight
  de: Kampf beginnen
  es: Empezar el combate
  fr: Lancer le combat
  pt-BR: Começar a luta

Action.initiative:
  en: Roll initiative
  de: Initiative würfeln
  es: Tirar iniciativa
  fr: Lancer l’initiative
  pt-BR: Rolar iniciativa

Fight.UnderWay:
  en: The fight is on, in the combat tracker
  de: Der Kampf läuft, in der Kampfübersicht
  es: El combate está en marcha, en el registro de combate
  fr: Le combat est engagé, dans le suivi de combat
  pt-BR: A luta começou, no rastreador de combate

Fight.SceneDeleted:
  en: "The scene of this fight has been deleted. Start the fight on another scene, or go on without it."
  de: "Die Szene dieses Kampfes wurde gelöscht. Beginne den Kampf in einer anderen Szene, oder mach ohne ihn weiter."
  es: "La escena de este combate se ha eliminado. Inicia el combate en otra escena, o sigue sin él."
  fr: "La scène de ce combat a été supprimée. Lancez le combat sur une autre scène, ou continuez sans lui."
  pt-BR: "A cena desta luta foi excluída. Comece a luta em outra cena, ou siga sem ela."

Fight.NoCreature:
  en: "No creature was found for this encounter. Choose the foes yourself, and go on after the fight."
  de: "Für diese Begegnung wurde keine Kreatur gefunden. Wähle die Gegner selbst und mach nach dem Kampf weiter."
  es: "No se encontró ninguna criatura para este encuentro. Elige tú los enemigos y sigue tras el combate."
  fr: "Aucune créature n’a été trouvée pour cette rencontre. Choisissez les ennemis vous-même, et continuez après le combat."
  pt-BR: "Nenhuma criatura foi encontrada para este encontro. Escolha você os inimigos e siga depois da luta."

Fight.Foe.missing:
  en: "{name} cannot be found as an NPC in this world or its compendiums. Choose the foes yourself, and go on after the fight."
  de: "{name} ist weder in dieser Welt noch in ihren Kompendien als NSC zu finden. Wähle die Gegner selbst und mach nach dem Kampf weiter."
  es: "{name} no aparece como PNJ en este mundo ni en sus compendios. Elige tú los enemigos y sigue tras el combate."
  fr: "{name} est introuvable comme PNJ dans ce monde et ses compendiums. Choisissez les ennemis vous-même, et continuez après le combat."
  pt-BR: "{name} não foi encontrado como PdM neste mundo nem nos compêndios. Escolha você os inimigos e siga depois da luta."

Fight.Foe.hidden:
  en: "You may not see the stat block of {name}. Ask a GM, or choose the foes yourself and go on after the fight."
  de: "Du darfst die Werte von {name} nicht sehen. Frag eine SL, oder wähle die Gegner selbst und mach nach dem Kampf weiter."
  es: "No puedes ver el perfil de {name}. Pregunta a un DM, o elige tú los enemigos y sigue tras el combate."
  fr: "Vous ne pouvez pas voir le profil de {name}. Demandez à un MJ, ou choisissez les ennemis vous-même et continuez après le combat."
  pt-BR: "Você não pode ver as estatísticas de {name}. Peça a um Mestre, ou escolha você os inimigos e siga depois da luta."

Fight.ArmorClass:
  en: AC {value}
  de: RK {value}
  es: CA {value}
  fr: CA {value}
  pt-BR: CA {value}

Fight.Speed.walk:
  en: Speed {speed}
  de: Bewegung {speed}
  es: Velocidad {speed}
  fr: Vitesse {speed}
  pt-BR: Deslocamento {speed}

Fight.Speed.burrow:
  en: burrow {speed}
  de: graben {speed}
  es: excavar {speed}
  fr: creusement {speed}
  pt-BR: escavação {speed}

Fight.Speed.climb:
  en: climb {speed}
  de: klettern {speed}
  es: trepar {speed}
  fr: escalade {speed}
  pt-BR: escalada {speed}

Fight.Speed.fly:
  en: fly {speed}
  de: fliegen {speed}
  es: volar {speed}
  fr: vol {speed}
  pt-BR: voo {speed}

Fight.Speed.swim:
  en: swim {speed}
  de: schwimmen {speed}
  es: nadar {speed}
  fr: nage {speed}
  pt-BR: natação {speed}

Fight.StatBlock:
  en: Stat block
  de: Wertekasten
  es: Perfil
  fr: Profil
  pt-BR: Ficha

Fight.HowToCount:
  en: "Type the damage, or +3 to heal 3."
  de: "Gib den Schaden ein, oder +3, um 3 zu heilen."
  es: "Escribe el daño, o +3 para curar 3."
  fr: "Saisissez les dégâts, ou +3 pour soigner 3."
  pt-BR: "Digite o dano, ou +3 para curar 3."

Fight.AllDown:
  en: No foe is left standing.
  de: Kein Gegner steht mehr.
  es: No queda ningún enemigo en pie.
  fr: Plus aucun ennemi n’est debout.
  pt-BR: Nenhum inimigo continua de pé.

Fight.Initiative:
  en: "Initiative: {order}"
  de: "Initiative: {order}"
  es: "Iniciativa: {order}"
  fr: "Initiative : {order}"
  pt-BR: "Iniciativa: {order}"

Fight.Surprise.modern:
  en: "Surprised: the campers rolled with disadvantage."
  de: "Überrascht: Die Rastenden haben mit Nachteil gewürfelt."
  es: "Sorpresa: los acampados tiraron con desventaja."
  fr: "Surprise : les campeurs ont lancé avec un désavantage."
  pt-BR: "Surpresa: os acampados rolaram com desvantagem."

Fight.Surprise.legacy:
  en: "Surprised: the campers lose their first turn."
  de: "Überrascht: Die Rastenden verlieren ihren ersten Zug."
  es: "Sorpresa: los acampados pierden su primer turno."
  fr: "Surprise : les campeurs perdent leur premier tour."
  pt-BR: "Surpresa: os acampados perdem o primeiro turno."

Refusal.FightInHand:
  en: This fight is being set up in another window. If nothing appears, try again in half a minute.
  de: Dieser Kampf wird in einem anderen Fenster vorbereitet. Wenn nichts erscheint, versuche es in einer halben Minute erneut.
  es: Este combate se está preparando en otra ventana. Si no aparece nada, reinténtalo en medio minuto.
  fr: Ce combat se prépare dans une autre fenêtre. Si rien n’apparaît, réessayez dans trente secondes.
  pt-BR: Esta luta está sendo preparada em outra janela. Se nada aparecer, tente de novo em meio minuto.

Refusal.TooManyFoes:
  en: A fight can have at most {most} foes.
  de: Ein Kampf kann höchstens {most} Gegner haben.
  es: Un combate puede tener como máximo {most} enemigos.
  fr: Un combat compte au plus {most} ennemis.
  pt-BR: Uma luta pode ter no máximo {most} inimigos.

Refusal.NoRoomForFoes:
  en: There is no room for the foes near the campers on {scene}.
  de: Auf {scene} ist bei den Rastenden kein Platz für die Gegner.
  es: No hay sitio para los enemigos cerca de los acampados en {scene}.
  fr: Il n’y a pas de place pour les ennemis près des campeurs sur {scene}.
  pt-BR: Não há espaço para os inimigos perto dos acampados em {scene}.

Refusal.NotHitPoints:
  en: "“{typed}” is not an amount of damage. Type a whole number, such as 5, or +3 to heal."
  de: "„{typed}“ ist kein Schadenswert. Gib eine ganze Zahl ein, etwa 5, oder +3 zum Heilen."
  es: "«{typed}» no es una cantidad de daño. Escribe un número entero, como 5, o +3 para curar."
  fr: "« {typed} » n’est pas un montant de dégâts. Saisissez un entier, comme 5, ou +3 pour soigner."
  pt-BR: "“{typed}” não é uma quantidade de dano. Digite um número inteiro, como 5, ou +3 para curar."

Refusal.FoeCount:
  en: "The number of foes must be a whole number from 0 to {most}."
  de: "Die Zahl der Gegner muss eine ganze Zahl von 0 bis {most} sein."
  es: "El número de enemigos debe ser un número entero de 0 a {most}."
  fr: "Le nombre d’ennemis doit être un entier de 0 à {most}."
  pt-BR: "O número de inimigos deve ser um número inteiro de 0 a {most}."

Refusal.NoFoes:
  en: "Choose at least one creature."
  de: "Wähle mindestens eine Kreatur."
  es: "Elige al menos una criatura."
  fr: "Choisissez au moins une créature."
  pt-BR: "Escolha pelo menos uma criatura."

Refusal.NoBattleScene:
  en: "Choose a battle scene for this fight. Any scene whose grid is not in miles or kilometres will do."
  de: "Wähle eine Kampfszene für diesen Kampf. Jede Szene, deren Raster nicht in Meilen oder Kilometern misst, eignet sich."
  es: "Elige una escena de combate. Sirve cualquiera cuya cuadrícula no esté en millas ni en kilómetros."
  fr: "Choisissez une scène de combat. Toute scène dont la grille n’est ni en miles ni en kilomètres convient."
  pt-BR: "Escolha uma cena de combate. Serve qualquer uma cuja grade não esteja em milhas nem em quilômetros."

Fight.Damage:
  en: "Damage"
  de: "Schaden"
  es: "Daño"
  fr: "Dégâts"
  pt-BR: "Dano"

Fight.DamageTo:
  en: "Damage to {name}"
  de: "Schaden an {name}"
  es: "Daño a {name}"
  fr: "Dégâts à {name}"
  pt-BR: "Dano em {name}"

Fight.Scene:
  en: "Battle scene"
  de: "Kampfszene"
  es: "Escena de combate"
  fr: "Scène de combat"
  pt-BR: "Cena de combate"

Fight.ChooseScene:
  en: "Choose a scene"
  de: "Szene wählen"
  es: "Elige una escena"
  fr: "Choisir une scène"
  pt-BR: "Escolha uma cena"

Fight.Creature:
  en: "Creature"
  de: "Kreatur"
  es: "Criatura"
  fr: "Créature"
  pt-BR: "Criatura"

Fight.Count:
  en: "How many"
  de: "Anzahl"
  es: "Cantidad"
  fr: "Combien"
  pt-BR: "Quantidade"

Fight.ChooseCreature:
  en: "Choose a creature"
  de: "Kreatur wählen"
  es: "Elige una criatura"
  fr: "Choisir une créature"
  pt-BR: "Escolha uma criatura"

Fight.NoOther:
  en: "None"
  de: "Keine"
  es: "Ninguna"
  fr: "Aucune"
  pt-BR: "Nenhuma"

Fight.Xp:
  en: "{xp} XP"
  de: "{xp} EP"
  es: "{xp} PX"
  fr: "{xp} PX"
  pt-BR: "{xp} XP"

Fight.RemoveTokens:
  en: "Remove the foes' tokens from {scene}?"
  de: "Die Figuren der Gegner von {scene} entfernen?"
  es: "¿Quitar de {scene} los iconos de los enemigos?"
  fr: "Retirer de {scene} les jetons des ennemis ?"
  pt-BR: "Remover de {scene} os tokens dos inimigos?"

Action.chooseFoes:
  en: "This is a fight"
  de: "Das ist ein Kampf"
  es: "Esto es un combate"
  fr: "C’est un combat"
  pt-BR: "Isto é uma luta"

Action.changeFoes:
  en: "Change the foes"
  de: "Gegner ändern"
  es: "Cambiar los enemigos"
  fr: "Changer les ennemis"
  pt-BR: "Mudar os inimigos"

Action.useFoes:
  en: "Use these foes"
  de: "Diese Gegner nehmen"
  es: "Usar estos enemigos"
  fr: "Prendre ces ennemis"
  pt-BR: "Usar estes inimigos"

Story.Foes:
  en: "The GM chose the foes"
  de: "Die SL hat die Gegner gewählt"
  es: "El DM eligió a los enemigos"
  fr: "Le MJ a choisi les ennemis"
  pt-BR: "O Mestre escolheu os inimigos"

Story.Ending.won:
  en: "The fight is won"
  de: "Der Kampf ist gewonnen"
  es: "Combate ganado"
  fr: "Le combat est gagné"
  pt-BR: "A luta foi vencida"

Story.Ending.fought:
  en: "The fight is over"
  de: "Der Kampf ist vorbei"
  es: "El combate ha terminado"
  fr: "Le combat est terminé"
  pt-BR: "A luta acabou"

Story.Ending.avoided:
  en: "The fight was avoided"
  de: "Der Kampf wurde vermieden"
  es: "Se evitó el combate"
  fr: "Le combat a été évité"
  pt-BR: "A luta foi evitada"

Fight.YourTurn:
  en: "Your turn: is there a fight?"
  de: "Du bist dran: Gibt es Kampf?"
  es: "Te toca: ¿hay combate?"
  fr: "À vous : y a-t-il combat ?"
  pt-BR: "Sua vez: há combate?"

Refusal.Held:
  en: "{name} is in a fight, and cannot rest or travel until the GM ends its combat."
  de: "{name} ist in einem Kampf und kann erst rasten oder reisen, wenn die SL ihn beendet."
  es: "{name} está en un combate y no puede descansar ni viajar hasta que el DM lo termine."
  fr: "{name} est en combat et ne peut ni se reposer ni voyager tant que le MJ n’y a pas mis fin."
  pt-BR: "{name} está em uma luta e não pode descansar nem viajar até o Mestre encerrar o combate."
