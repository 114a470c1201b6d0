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
  en: Asks the oracle. No likelihood means average.
  de: Befragt das Orakel. Ohne Wahrscheinlichkeit gilt „ungewiss“.
  es: Consulta al oráculo. Sin probabilidad, se usa «incierto».
  fr: Consulte l’oracle. Par défaut, la probabilité est « incertain ».
  pt-BR: Consulta o oráculo. Sem probabilidade, vale “incerto”.

Help.camp.Usage:
  en: "!camp [terrain]"
  de: "!camp [Gelände]"
  es: "!camp [terreno]"
  fr: "!camp [terrain]"
  pt-BR: "!camp [terreno]"

Help.camp.Hint:
  en: Draws what wakes you.
  de: Würfelt aus, was dich weckt.
  es: Elige al azar lo que te despierta.
  fr: Tire au sort ce qui vous réveille.
  pt-BR: Sorteia o que acorda você.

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
  en: Opens Travel, or gives the distances for a speed in feet.
  de: Öffnet „Reise“ oder nennt die Strecken für eine Bewegungsrate in Fuß.
  es: Abre «Viaje» o da las distancias para una velocidad en pies.
  fr: Ouvre « Voyage », ou donne les distances pour une vitesse en pieds.
  pt-BR: Abre “Viagem” ou informa as distâncias para um deslocamento em pés.

Refusal.NoCharacter:
  en: Select a token or assign yourself a character first.
  de: Wähle zuerst einen Token aus oder weise dir einen Charakter zu.
  es: Primero selecciona un token o asígnate un personaje.
  fr: Sélectionnez d’abord un token ou attribuez-vous un personnage.
  pt-BR: Primeiro selecione um token ou atribua um personagem a você.

Refusal.NotASpeed:
  en: “{words}” is not a speed in feet. Try !travel 30.
  de: "„{words}“ ist keine Bewegungsrate in Fuß. Beispiel: !travel 30"
  es: "«{words}» no es una velocidad en pies. Ejemplo: !travel 30"
  fr: "« {words} » n’est pas une vitesse en pieds. Exemple : !travel 30"
  pt-BR: "“{words}” não é um deslocamento em pés. Exemplo: !travel 30"

Refusal.BadOption:
  en: The option “{option}” is unknown or has a wrong value.
  de: Die Option „{option}“ ist unbekannt oder hat einen falschen Wert.
  es: La opción «{option}» es desconocida o tiene un valor incorrecto.
  fr: L’option « {option} » est inconnue ou sa valeur est incorrecte.
  pt-BR: A opção “{option}” é desconhecida ou tem um valor incorreto.
