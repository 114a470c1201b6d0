Help.Title:
  en: Help
  de: Hilfe
  es: Ayuda
  fr: Aide
  pt-BR: Ajuda

Help.heydm.Usage:
  en: "!heydm question? likelihood"
  de: "!heydm Frage? Wahrscheinlichkeit"
  es: "!heydm ¿pregunta? probabilidad"
  fr: "!heydm question ? probabilité"
  pt-BR: "!heydm pergunta? probabilidade"

Help.heydm.Hint:
  en: "Asks the oracle a yes/no question. The likelihood is average unless you give one."
  de: "Stellt dem Orakel eine Ja/Nein-Frage. Ohne Angabe gilt „ungewiss“."
  es: "Hace al oráculo una pregunta de sí o no. Sin probabilidad, se usa «incierto»."
  fr: "Pose à l’oracle une question fermée. Sans probabilité indiquée, c’est « incertain »."
  pt-BR: "Faz ao oráculo uma pergunta de sim ou não. Sem probabilidade indicada, vale “incerto”."

Help.camp.Usage:
  en: "!camp [terrain]"
  de: "!camp [Gelände]"
  es: "!camp [terreno]"
  fr: "!camp [terrain]"
  pt-BR: "!camp [terreno]"

Help.camp.Hint:
  en: "Draws what wakes you in the night."
  de: "Zieht, was dich in der Nacht weckt."
  es: "Saca qué te despierta por la noche."
  fr: "Tire ce qui vous réveille dans la nuit."
  pt-BR: "Sorteia o que acorda você durante a noite."

Help.table.Usage:
  en: "!table wilderness [terrain]"
  de: "!table wilderness [Gelände]"
  es: "!table wilderness [terreno]"
  fr: "!table wilderness [terrain]"
  pt-BR: "!table wilderness [terreno]"

Help.table.Hint:
  en: Draws a wilderness encounter.
  de: Würfelt eine Begegnung in der Wildnis aus.
  es: Elige al azar un encuentro en la naturaleza.
  fr: Tire au sort une rencontre en pleine nature.
  pt-BR: Sorteia um encontro nos ermos.

Help.travel.Usage:
  en: "!travel [speed]"
  de: "!travel [Bewegungsrate]"
  es: "!travel [velocidad]"
  fr: "!travel [vitesse]"
  pt-BR: "!travel [deslocamento]"

Help.travel.Hint:
  en: Opens Travel, or gives the distances for a speed in feet or metres.
  de: Öffnet „Reise“ oder nennt die Strecken für eine Bewegungsrate in Fuß oder Metern.
  es: Abre «Viaje» o da las distancias para una velocidad en pies o metros.
  fr: Ouvre « Voyage », ou donne les distances pour une vitesse en pieds ou en mètres.
  pt-BR: Abre “Viagem” ou informa as distâncias para um deslocamento em pés ou metros.

Refusal.NoCharacter:
  en: Select a token or assign yourself a character first.
  de: Wähle zuerst einen Token aus oder weise dir einen Charakter zu.
  es: Primero selecciona un token o asígnate un personaje.
  fr: Sélectionnez d’abord un token ou attribuez-vous un personnage.
  pt-BR: Primeiro selecione um token ou atribua um personagem a você.

Refusal.NotASpeed:
  en: “{words}” is not a speed in feet (ft) or metres (m). Try !travel 30 ft
  de: "„{words}“ ist keine Bewegungsrate in Fuß (ft) oder Metern (m). Beispiel: !travel 9 m"
  es: "«{words}» no es una velocidad en pies (ft) o metros (m). Ejemplo: !travel 9 m"
  fr: "« {words} » n’est pas une vitesse en pieds (ft) ou en mètres (m). Exemple : !travel 9 m"
  pt-BR: "“{words}” não é um deslocamento em pés (ft) ou metros (m). Exemplo: !travel 9 m"

Refusal.BadOption:
  en: The option “{option}” is unknown or has a wrong value.
  de: Die Option „{option}“ ist unbekannt oder hat einen falschen Wert.
  es: La opción «{option}» es desconocida o tiene un valor incorrecto.
  fr: L’option « {option} » est inconnue ou sa valeur est incorrecte.
  pt-BR: A opção “{option}” é desconhecida ou tem um valor incorreto.

Refusal.WhichTerrain:
  en: More than one terrain is called “{terrain}”.
  de: Mehrere Geländearten heißen „{terrain}“.
  es: Hay más de un terreno llamado «{terrain}».
  fr: Plusieurs terrains s’appellent « {terrain} ».
  pt-BR: Há mais de um terreno chamado “{terrain}”.

Refusal.NoTerrain:
  en: This scene has no terrain, so type one after the command.
  de: Diese Szene hat kein Gelände. Schreib eines hinter den Befehl.
  es: Esta escena no tiene terreno. Escribe uno tras el comando.
  fr: Cette scène n’a pas de terrain. Indiquez-en un après la commande.
  pt-BR: Esta cena não tem terreno. Digite um depois do comando.

# These two are never shown: they are words that ask for help, and words around those. English works in every language.
Help.Typed.Pleas:
  en: help
  de: Hilfe hilf helfen Befehle Anleitung Optionen wie
  es: ayuda ayúdame ayudarme socorro auxilio comandos opciones instrucciones cómo
  fr: aide aidez d’aide l’aide m’aider secours commandes comment
  pt-BR: ajuda ajude ajudar socorro comandos opções instruções como

Help.Typed.Padding:
  en: please
  de: mir uns bitte ich brauche kannst du geht funktioniert das
  es: por favor porfa necesito me puedes funciona se usa esto
  fr: moi nous svp stp s’il vous te plaît j’ai besoin de à au peux tu pouvez ça marche fonctionne
  pt-BR: por favor me eu preciso de pode você funciona usar isso
