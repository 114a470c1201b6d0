SelfCheck.Title:
  en: Check this installation
  de: Diese Installation prüfen
  es: Comprobar esta instalación
  fr: Vérifier cette installation
  pt-BR: Verificar esta instalação

SelfCheck.Open:
  en: Check this installation
  de: Installation prüfen
  es: Comprobar la instalación
  fr: Vérifier l’installation
  pt-BR: Verificar a instalação

SelfCheck.Hint:
  en: "Tests whether Foundry and dnd5e work as Make Camp expects, and gives a report to copy."
  de: "Prüft, ob Foundry und dnd5e so arbeiten, wie Make Camp es erwartet, und liefert einen Bericht zum Kopieren."
  es: "Comprueba si Foundry y dnd5e funcionan como espera Make Camp, y da un informe para copiar."
  fr: "Vérifie que Foundry et dnd5e fonctionnent comme Make Camp l’attend, et fournit un rapport à copier."
  pt-BR: "Testa se o Foundry e o dnd5e funcionam como o Make Camp espera, e gera um relatório para copiar."

SelfCheck.Intro:
  en: "Each test creates a temporary character, tries something on it, and deletes it with its chat messages. Its sheet opens for a moment, and players may briefly see its messages. Other actors, settings and the world clock are not changed."
  de: "Jeder Test erstellt einen vorübergehenden Charakter, probiert etwas an ihm aus und löscht ihn samt seinen Chatnachrichten. Sein Bogen öffnet sich kurz, und Spielende sehen seine Nachrichten womöglich für einen Moment. Andere Akteure, Einstellungen und die Weltuhr bleiben unverändert."
  es: "Cada prueba crea un personaje temporal, ensaya algo con él y lo elimina junto con sus mensajes. Su hoja se abre un momento, y los jugadores pueden ver brevemente sus mensajes. No cambian los demás actores, los ajustes ni el reloj del mundo."
  fr: "Chaque test crée un personnage temporaire, essaie quelque chose sur lui, puis le supprime avec ses messages. Sa fiche s’ouvre un instant, et les joueurs peuvent apercevoir ses messages. Les autres acteurs, les paramètres et l’horloge du monde ne changent pas."
  pt-BR: "Cada teste cria um personagem temporário, experimenta algo nele e o exclui com as suas mensagens. A ficha dele se abre por um instante, e os jogadores podem ver as mensagens de relance. Os outros atores, as configurações e o relógio do mundo não mudam."

SelfCheck.Scratch:
  en: Make Camp scratch character
  de: Make-Camp-Testcharakter
  es: Personaje de prueba de Make Camp
  fr: Personnage d’essai de Make Camp
  pt-BR: Personagem de teste do Make Camp

SelfCheck.Run:
  en: Run the check
  de: Prüfung starten
  es: Iniciar la comprobación
  fr: Lancer la vérification
  pt-BR: Iniciar a verificação

SelfCheck.Copy:
  en: Copy the report
  de: Bericht kopieren
  es: Copiar el informe
  fr: Copier le rapport
  pt-BR: Copiar o relatório

SelfCheck.Copied:
  en: The report is on the clipboard.
  de: Der Bericht ist in der Zwischenablage.
  es: El informe está en el portapapeles.
  fr: Le rapport est dans le presse-papiers.
  pt-BR: O relatório está na área de transferência.

SelfCheck.Untried:
  en: Not tried yet
  de: Noch nicht geprüft
  es: Aún sin probar
  fr: Pas encore testé
  pt-BR: Ainda não testado

SelfCheck.Passed:
  en: Passed
  de: Bestanden
  es: Correcto
  fr: Réussi
  pt-BR: Passou

SelfCheck.Failed:
  en: Failed
  de: Fehlgeschlagen
  es: Fallido
  fr: Échec
  pt-BR: Falhou

SelfCheck.Verdict:
  en: "{passed} of {total} passed."
  de: "{passed} von {total} bestanden."
  es: "{passed} de {total} correctas."
  fr: "{passed} sur {total} réussis."
  pt-BR: "{passed} de {total} passaram."

SelfCheck.Probe.keyOrder:
  en: Flags keep the order of their keys
  de: Flags behalten die Reihenfolge ihrer Schlüssel
  es: Los flags conservan el orden de sus claves
  fr: Les flags gardent l’ordre de leurs clés
  pt-BR: As flags mantêm a ordem das chaves

SelfCheck.Probe.keyDeletion:
  en: A key can be deleted from flags
  de: Ein Schlüssel lässt sich aus Flags löschen
  es: Se puede borrar una clave de los flags
  fr: Une clé peut être supprimée des flags
  pt-BR: Uma chave pode ser apagada das flags

SelfCheck.Probe.messageId:
  en: A message keeps a chosen id
  de: Eine Nachricht behält eine gewählte ID
  es: Un mensaje conserva el id elegido
  fr: Un message garde l’identifiant choisi
  pt-BR: Uma mensagem mantém o id escolhido

SelfCheck.Probe.itemsInUpdate:
  en: An actor and its items change in one write
  de: Ein Akteur und seine Gegenstände ändern sich in einem Schritt
  es: Un actor y sus objetos cambian en una sola escritura
  fr: Un acteur et ses objets changent en une seule écriture
  pt-BR: Um ator e seus itens mudam em uma só gravação

SelfCheck.Probe.serverClock:
  en: "The server's time can be read"
  de: "Die Serverzeit lässt sich lesen"
  es: "Se puede leer la hora del servidor"
  fr: "L’heure du serveur peut être lue"
  pt-BR: "É possível ler a hora do servidor"

SelfCheck.Probe.restHooks:
  en: dnd5e announces each part of a rest
  de: dnd5e meldet jeden Teil einer Rast
  es: dnd5e anuncia cada parte de un descanso
  fr: dnd5e annonce chaque étape d’un repos
  pt-BR: O dnd5e anuncia cada parte de um descanso

SelfCheck.Probe.hitDice:
  en: "A hit die heals and counts the short rest"
  de: "Ein Trefferwürfel heilt und zählt die kurze Rast"
  es: "Un dado de golpe cura y cuenta el descanso corto"
  fr: "Un dé de vie soigne et compte le repos court"
  pt-BR: "Um dado de vida cura e conta o descanso curto"

SelfCheck.Probe.longRest:
  en: A long rest heals, recharges and eases exhaustion
  de: Eine lange Rast heilt, lädt auf und lindert Erschöpfung
  es: Un descanso largo cura, recarga y alivia el cansancio
  fr: Un repos long soigne, recharge et réduit l’épuisement
  pt-BR: Um descanso longo cura, recarrega e alivia a exaustão

SelfCheck.Probe.payment:
  en: An inn is paid with its rest
  de: Ein Gasthaus wird mit der Rast bezahlt
  es: La posada se paga con su descanso
  fr: L’auberge est payée avec son repos
  pt-BR: A estalagem é paga junto com o descanso

SelfCheck.Probe.undo:
  en: Undo takes a rest back
  de: Rückgängig nimmt eine Rast zurück
  es: Deshacer revierte un descanso
  fr: Annuler reprend un repos
  pt-BR: Desfazer reverte um descanso

SelfCheck.Probe.odds:
  en: The odds match a real Survival roll
  de: Die Chancen passen zu einem echten Wurf auf Überlebenskunst
  es: Las probabilidades coinciden con una tirada real de Supervivencia
  fr: Les chances correspondent à un vrai jet de Survie
  pt-BR: As chances batem com um teste real de Sobrevivência

SelfCheck.Probe.watchAndHunger:
  en: Passive Perception, surprise, hunger and thirst are there
  de: Passive Wahrnehmung, Überraschung, Hunger und Durst sind vorhanden
  es: Existen la Percepción pasiva, la sorpresa, el hambre y la sed
  fr: Perception passive, surprise, faim et soif existent
  pt-BR: Percepção passiva, surpresa, fome e sede existem

SelfCheck.Probe.sheetButton:
  en: Camp appears on the character sheet
  de: Das Lager erscheint auf dem Charakterbogen
  es: Acampar aparece en la hoja de personaje
  fr: Le camp apparaît sur la fiche de personnage
  pt-BR: Acampar aparece na ficha de personagem

SelfCheck.Probe.tables:
  en: Every built-in table can be drawn from
  de: Aus jeder mitgelieferten Tabelle lässt sich ziehen
  es: Se puede tirar en todas las tablas incluidas
  fr: Chaque table fournie permet un tirage
  pt-BR: Todas as tabelas incluídas podem ser roladas

SelfCheck.Probe.rollLinks:
  en: The tables' checks, saves and damage become buttons
  de: Proben, Rettungswürfe und Schaden der Tabellen werden zu Schaltflächen
  es: Las pruebas, salvaciones y daños de las tablas se vuelven botones
  fr: Les tests, sauvegardes et dégâts des tables deviennent des boutons
  pt-BR: Os testes, salvaguardas e danos das tabelas viram botões

SelfCheck.Probe.creatures:
  en: The compendiums have creatures to fight
  de: Die Kompendien enthalten Kreaturen für Kämpfe
  es: Los compendios tienen criaturas para combatir
  fr: Les compendiums ont des créatures à combattre
  pt-BR: Os compêndios têm criaturas para combater

SelfCheck.Probe.items:
  en: dnd5e's tent, rations and waterskin are recognised
  de: Zelt, Rationen und Trinkschlauch aus dnd5e werden erkannt
  es: Se reconocen la tienda, las raciones y el odre de dnd5e
  fr: La tente, les rations et l’outre de dnd5e sont reconnues
  pt-BR: A tenda, as rações e o cantil do dnd5e são reconhecidos
