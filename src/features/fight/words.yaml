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

Story.Fought:
  en: The fight is over
  de: Der Kampf ist vorbei
  es: El combate ha terminado
  fr: Le combat est terminé
  pt-BR: A luta acabou

Fight.AskToCarryOn:
  en: Ready to carry on?
  de: Bereit, fortzufahren?
  es: ¿Listos para continuar?
  fr: Prêts à continuer ?
  pt-BR: Prontos para continuar?

Fight.UnderWay:
  en: The fight is on, in the combat tracker
  de: Der Kampf läuft, in der Kampfübersicht
  es: El combate está en marcha, en el registro de combate
  fr: Le combat est engagé, dans le suivi de combat
  pt-BR: A luta começou, no rastreador de combate

Fight.NeedsScene:
  en: A fight needs a scene. View one with the campers' tokens on it.
  de: Ein Kampf braucht eine Szene. Öffne eine mit den Figuren der Rastenden.
  es: Un combate necesita una escena. Abre una con los iconos de los acampados.
  fr: Un combat demande une scène. Affichez-en une avec les jetons des campeurs.
  pt-BR: Uma luta precisa de uma cena. Abra uma com os tokens dos acampados.

Fight.NeedsTokens:
  en: No token of {names} is on {scene}. Place one, or view the scene where they are.
  de: Auf {scene} steht keine Figur von {names}. Setze eine, oder öffne die Szene, auf der sie stehen.
  es: No hay icono de {names} en {scene}. Coloca uno, o abre la escena donde están.
  fr: Aucun jeton de {names} sur {scene}. Placez-en un, ou affichez la scène où ils sont.
  pt-BR: Não há token de {names} em {scene}. Coloque um, ou abra a cena onde estão.

Fight.LeftOut:
  en: "Left out of the combat, with no token on {scene}: {names}."
  de: "Nicht im Kampf, da ohne Figur auf {scene}: {names}."
  es: "Fuera del combate, sin icono en {scene}: {names}."
  fr: "Hors du combat, faute de jeton sur {scene} : {names}."
  pt-BR: "Fora do combate, sem token em {scene}: {names}."

Fight.SceneDeleted:
  en: The scene of this fight has been deleted. Start it on another, or carry on.
  de: Die Szene dieses Kampfes wurde gelöscht. Beginne ihn auf einer anderen, oder fahre fort.
  es: Se ha eliminado la escena de este combate. Empiézalo en otra, o continúa.
  fr: La scène de ce combat a été supprimée. Lancez-le sur une autre, ou continuez.
  pt-BR: A cena desta luta foi excluída. Comece-a em outra, ou continue.

Fight.NoCreature:
  en: No creature was found for this. Choose the foes yourself, then carry on.
  de: Dafür wurde keine Kreatur gefunden. Wähle die Gegner selbst und fahre dann fort.
  es: No se encontró ninguna criatura para esto. Elige tú los enemigos y luego continúa.
  fr: Aucune créature n’a été trouvée. Choisissez vous-même les ennemis, puis continuez.
  pt-BR: Nenhuma criatura foi encontrada para isto. Escolha os inimigos e depois continue.

Fight.Foe.missing:
  en: "{name} cannot be found as an NPC in this world or its compendiums. Choose the foes yourself, then carry on."
  de: "{name} ist weder in dieser Welt noch in ihren Kompendien als NSC zu finden. Wähle die Gegner selbst und fahre dann fort."
  es: No se encuentra {name} como PNJ en este mundo ni en sus compendios. Elige tú los enemigos y luego continúa.
  fr: "{name} est introuvable comme PNJ dans ce monde et ses compendiums. Choisissez vous-même les ennemis, puis continuez."
  pt-BR: "{name} não foi encontrado como PdM neste mundo nem em seus compêndios. Escolha os inimigos e depois continue."

Fight.Foe.hidden:
  en: You may not see the stat block of {name}. Ask a GM, or choose the foes yourself, then carry on.
  de: Du darfst die Werte von {name} nicht sehen. Frage die SL, oder wähle die Gegner selbst und fahre dann fort.
  es: No puedes ver el perfil de {name}. Pregunta a un DM, o elige tú los enemigos y luego continúa.
  fr: Vous ne pouvez pas voir le profil de {name}. Demandez à un MJ, ou choisissez vous-même les ennemis, puis continuez.
  pt-BR: Você não pode ver a ficha de {name}. Peça a um Mestre, ou escolha os inimigos e depois continue.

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

Fight.HitPointsOf:
  en: "{name}: hit points"
  de: "{name}: Trefferpunkte"
  es: "{name}: puntos de golpe"
  fr: "{name} : points de vie"
  pt-BR: "{name}: pontos de vida"

Fight.HowToCount:
  en: Type the hit points left, or -5 for 5 damage.
  de: Gib die übrigen Trefferpunkte ein, oder -5 für 5 Schaden.
  es: Escribe los puntos de golpe restantes, o -5 para 5 de daño.
  fr: Saisissez les points de vie restants, ou -5 pour 5 dégâts.
  pt-BR: Digite os pontos de vida restantes, ou -5 para 5 de dano.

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
  en: "“{typed}” is no number of hit points. Type a whole number, such as 7, -5 or +3."
  de: "„{typed}“ ist keine Zahl von Trefferpunkten. Gib eine ganze Zahl ein, etwa 7, -5 oder +3."
  es: "«{typed}» no es un número de puntos de golpe. Escribe un número entero, como 7, -5 o +3."
  fr: "« {typed} » n’est pas un nombre de points de vie. Saisissez un entier, comme 7, -5 ou +3."
  pt-BR: "“{typed}” não é um número de pontos de vida. Digite um número inteiro, como 7, -5 ou +3."
