Likelihood.impossiblePlus:
  en: impossible+
  de: unmöglich+
  es: imposible+
  fr: impossible+
  pt-BR: impossível+

Likelihood.impossible:
  en: impossible
  de: unmöglich
  es: imposible
  fr: impossible
  pt-BR: impossível

Likelihood.noWay:
  en: no way
  de: fast unmöglich
  es: casi imposible
  fr: presque impossible
  pt-BR: quase impossível

Likelihood.veryUnlikely:
  en: very unlikely
  de: sehr unwahrscheinlich
  es: muy improbable
  fr: très improbable
  pt-BR: muito improvável

Likelihood.unlikely:
  en: unlikely
  de: unwahrscheinlich
  es: improbable
  fr: improbable
  pt-BR: improvável

Likelihood.average:
  en: average
  de: ungewiss
  es: incierto
  fr: incertain
  pt-BR: incerto

Likelihood.somewhatLikely:
  en: somewhat likely
  de: eher wahrscheinlich
  es: algo probable
  fr: plutôt probable
  pt-BR: um tanto provável

Likelihood.likely:
  en: likely
  de: wahrscheinlich
  es: probable
  fr: probable
  pt-BR: provável

Likelihood.veryLikely:
  en: very likely
  de: sehr wahrscheinlich
  es: muy probable
  fr: très probable
  pt-BR: muito provável

Likelihood.nearSureThing:
  en: near sure thing
  de: fast sicher
  es: casi seguro
  fr: presque certain
  pt-BR: quase certo

Likelihood.sureThing:
  en: sure thing
  de: ganz sicher
  es: segurísimo
  fr: certain
  pt-BR: com certeza

Story.Answer:
  en: "d100 {die} against {chance}, {likelihood}: {answer}."
  de: "W100 {die} gegen {chance}, {likelihood}: {answer}."
  es: "d100 {die} contra {chance}, {likelihood}: {answer}."
  fr: "d100 {die} contre {chance}, {likelihood} : {answer}."
  pt-BR: "d100 {die} contra {chance}, {likelihood}: {answer}."

Oracle.Title:
  en: The oracle
  de: Das Orakel
  es: El oráculo
  fr: L’oracle
  pt-BR: O oráculo

Oracle.yes:
  en: yes
  de: ja
  es: sí
  fr: oui
  pt-BR: sim

Oracle.no:
  en: no
  de: nein
  es: no
  fr: non
  pt-BR: não

Oracle.Yes:
  en: Yes
  de: Ja
  es: Sí
  fr: Oui
  pt-BR: Sim

Oracle.No:
  en: No
  de: Nein
  es: No
  fr: Non
  pt-BR: Não

Oracle.ReadAs:
  en: With no question mark, the closing “{words}” was read as the likelihood.
  de: Ohne Fragezeichen wurde „{words}“ am Ende als Wahrscheinlichkeit gelesen.
  es: Al no haber signo de interrogación, el final «{words}» se tomó como la probabilidad.
  fr: Faute de point d’interrogation, la fin « {words} » a été prise pour la probabilité.
  pt-BR: Sem ponto de interrogação, o final “{words}” foi lido como a probabilidade.

Refusal.NoQuestion:
  en: "Ask a question, as in: !heydm is it precipitating? unlikely"
  de: "Stell eine Frage, zum Beispiel: !heydm Regnet es? unwahrscheinlich"
  es: "Haz una pregunta, por ejemplo: !heydm ¿está lloviendo? improbable"
  fr: "Posez une question, par exemple : !heydm pleut-il ? improbable"
  pt-BR: "Faça uma pergunta, por exemplo: !heydm está chovendo? improvável"

Refusal.QuestionTooLong:
  en: A question can have at most {limit} characters.
  de: Eine Frage darf höchstens {limit} Zeichen haben.
  es: Una pregunta puede tener {limit} caracteres como máximo.
  fr: Une question ne peut pas dépasser {limit} caractères.
  pt-BR: Uma pergunta pode ter no máximo {limit} caracteres.

Refusal.UnknownLikelihood:
  en: “{words}” is not a likelihood. One goes after the question mark.
  de: „{words}“ ist keine Wahrscheinlichkeit. Sie gehört hinter das Fragezeichen.
  es: «{words}» no es una probabilidad. Esta va tras el signo de interrogación.
  fr: « {words} » n’est pas une probabilité. Elle se place après le point d’interrogation.
  pt-BR: “{words}” não é uma probabilidade. Ela vai depois do ponto de interrogação.

Refusal.UnclearLikelihood:
  en: The likelihood in “{words}” is unclear. End the question with a question mark, and put the likelihood after it.
  de: Die Wahrscheinlichkeit in „{words}“ ist unklar. Beende die Frage mit einem Fragezeichen und schreib die Wahrscheinlichkeit dahinter.
  es: La probabilidad en «{words}» no queda clara. Cierra la pregunta con un signo de interrogación y escribe la probabilidad después.
  fr: La probabilité dans « {words} » n’est pas claire. Terminez la question par un point d’interrogation, suivi de la probabilité.
  pt-BR: A probabilidade em “{words}” não está clara. Termine a pergunta com um ponto de interrogação e escreva a probabilidade depois.

# These three are never shown: they are words that people type around a likelihood. English works in every language.
Oracle.Typed.Negations:
  en: not
  de: nicht nich nie niemals kaum wenig weniger kein keineswegs
  es: no nada poco menos nunca apenas ni
  fr: pas peu guère moins jamais non nullement
  pt-BR: não nada pouco menos nunca nem

Oracle.Typed.Degrees:
  en: very
  de: sehr eher ganz fast recht ziemlich höchst äußerst extrem total etwas bisschen relativ echt so zu oder gar
  es: muy algo casi bastante más tan demasiado altamente sumamente totalmente medio o creo
  fr: très plutôt presque assez fort plus trop hautement extrêmement vraiment quasi si tout ou
  pt-BR: muito quase bem bastante mais tão meio tanto altamente extremamente totalmente ou acho

Oracle.Typed.Hedges:
  en: maybe
  de: vielleicht vermutlich eventuell möglicherweise wohl sicherlich bestimmt höchstwahrscheinlich
  es: quizá quizás probablemente posiblemente seguramente dudoso
  fr: peutêtre probablement sûrement certainement douteux
  pt-BR: talvez provavelmente possivelmente certamente duvidoso
