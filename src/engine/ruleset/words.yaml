Cause.tooBig:
  en: The file is over 1 MB.
  de: Die Datei ist größer als 1 MB.
  es: El archivo supera 1 MB.
  fr: Le fichier dépasse 1 Mo.
  pt-BR: O arquivo tem mais de 1 MB.

Cause.tooManyTerrains:
  en: There are more than {detail} terrains.
  de: Es gibt mehr als {detail} Geländearten.
  es: Hay más de {detail} terrenos.
  fr: Il y a plus de {detail} terrains.
  pt-BR: Há mais de {detail} terrenos.

Cause.notJson:
  en: The file is not UTF-8 JSON ({detail}).
  de: Die Datei ist kein JSON in UTF-8 ({detail}).
  es: El archivo no es JSON en UTF-8 ({detail}).
  fr: Le fichier n’est pas du JSON en UTF-8 ({detail}).
  pt-BR: O arquivo não é JSON em UTF-8 ({detail}).

Cause.notRuleset:
  en: This is not a Make Camp ruleset.
  de: Das ist kein Regelsatz für Make Camp.
  es: No es un conjunto de reglas de Make Camp.
  fr: Ce n’est pas un fichier de règles Make Camp.
  pt-BR: Isto não é um conjunto de regras do Make Camp.

Cause.newerFormat:
  en: Format {detail} is from a newer Make Camp.
  de: Format {detail} stammt aus einer neueren Version von Make Camp.
  es: El formato {detail} es de una versión más reciente de Make Camp.
  fr: Le format {detail} vient d’une version plus récente de Make Camp.
  pt-BR: O formato {detail} é de uma versão mais recente do Make Camp.

Cause.unknownKey:
  en: There is no such key.
  de: Diesen Schlüssel gibt es nicht.
  es: Esa clave no existe.
  fr: Cette clé n’existe pas.
  pt-BR: Essa chave não existe.

Cause.missing:
  en: This is missing.
  de: Diese Angabe fehlt.
  es: Falta este valor.
  fr: Cette valeur manque.
  pt-BR: Falta este valor.

Cause.notObject:
  en: This must be an object.
  de: Das muss ein Objekt sein.
  es: Debe ser un objeto.
  fr: Il faut un objet.
  pt-BR: Deve ser um objeto.

Cause.notList:
  en: This must be a list.
  de: Das muss eine Liste sein.
  es: Debe ser una lista.
  fr: Il faut une liste.
  pt-BR: Deve ser uma lista.

Cause.notText:
  en: "{detail} is not text."
  de: "{detail} ist kein Text."
  es: "{detail} no es texto."
  fr: "{detail} n’est pas du texte."
  pt-BR: "{detail} não é texto."

Cause.notNumber:
  en: "{detail} is not a number."
  de: "{detail} ist keine Zahl."
  es: "{detail} no es un número."
  fr: "{detail} n’est pas un nombre."
  pt-BR: "{detail} não é um número."

Cause.notWhole:
  en: "{detail} is not a whole number."
  de: "{detail} ist keine ganze Zahl."
  es: "{detail} no es un número entero."
  fr: "{detail} n’est pas un nombre entier."
  pt-BR: "{detail} não é um número inteiro."

Cause.notBoolean:
  en: "{detail} is neither true nor false."
  de: "{detail} ist weder true noch false."
  es: "{detail} no es true ni false."
  fr: "{detail} n’est ni true ni false."
  pt-BR: "{detail} não é true nem false."

Cause.tooLow:
  en: The least allowed is {detail}.
  de: Das Minimum ist {detail}.
  es: El mínimo es {detail}.
  fr: Le minimum est {detail}.
  pt-BR: O mínimo é {detail}.

Cause.tooHigh:
  en: The most allowed is {detail}.
  de: Das Maximum ist {detail}.
  es: El máximo es {detail}.
  fr: Le maximum est {detail}.
  pt-BR: O máximo é {detail}.

Cause.tooLong:
  en: At most {detail} characters are allowed.
  de: Höchstens {detail} Zeichen sind erlaubt.
  es: Se permiten {detail} caracteres como máximo.
  fr: "{detail} caractères au maximum."
  pt-BR: São permitidos no máximo {detail} caracteres.

Cause.unknownLikelihood:
  en: "{detail} is not a likelihood."
  de: "{detail} ist keine Wahrscheinlichkeit."
  es: "{detail} no es una probabilidad."
  fr: "{detail} n’est pas une probabilité."
  pt-BR: "{detail} não é uma probabilidade."

Cause.repeatedId:
  en: Two terrains have the id “{detail}”.
  de: Zwei Geländearten haben die ID „{detail}“.
  es: Dos terrenos tienen el id «{detail}».
  fr: Deux terrains ont l’identifiant « {detail} ».
  pt-BR: Dois terrenos têm o id “{detail}”.

Cause.outOfOrder:
  en: This is below the {detail} of the likelihood before it.
  de: Das liegt unter dem Wert der vorigen Wahrscheinlichkeit ({detail}).
  es: Es menor que la probabilidad anterior ({detail}).
  fr: C’est moins que la probabilité précédente ({detail}).
  pt-BR: É menor que a probabilidade anterior ({detail}).

Cause.backwards:
  en: This band ends before it starts, at {detail}.
  de: Dieser Bereich endet vor seinem Anfang ({detail}).
  es: Este tramo termina antes de su inicio ({detail}).
  fr: Cette tranche finit avant son début ({detail}).
  pt-BR: Esta faixa termina antes do seu início ({detail}).

Cause.overlap:
  en: A margin of {detail} falls in two bands.
  de: Eine Differenz von {detail} fällt in zwei Bereiche.
  es: Un margen de {detail} cae en dos tramos.
  fr: Une marge de {detail} tombe dans deux tranches.
  pt-BR: Uma margem de {detail} cai em duas faixas.

Cause.gap:
  en: A margin of {detail} falls in no band.
  de: Eine Differenz von {detail} fällt in keinen Bereich.
  es: Un margen de {detail} no cae en ningún tramo.
  fr: Une marge de {detail} ne tombe dans aucune tranche.
  pt-BR: Uma margem de {detail} não cai em nenhuma faixa.

Refusal.RulesetDamaged:
  en: Make Camp's stored house rules are damaged and have been left as they are. A GM can reset them in the module's settings.
  de: Die gespeicherten Hausregeln von Make Camp sind beschädigt und bleiben unverändert. Die SL kann sie in den Moduleinstellungen zurücksetzen.
  es: Las reglas de la casa guardadas en Make Camp están dañadas y se han dejado como están. Un DM puede restablecerlas en los ajustes del módulo.
  fr: Les règles maison enregistrées de Make Camp sont endommagées et ont été laissées telles quelles. Un MJ peut les réinitialiser dans les paramètres du module.
  pt-BR: As regras da casa salvas no Make Camp estão danificadas e foram mantidas como estão. Um Mestre pode redefini-las nas configurações do módulo.

Refusal.RulesetNewer:
  en: A newer Make Camp wrote the house rules, which have been left as they are. Update the module, or have a GM reset them in its settings.
  de: Die Hausregeln stammen aus einer neueren Version von Make Camp und bleiben unverändert. Aktualisiere das Modul oder lass die SL sie in den Moduleinstellungen zurücksetzen.
  es: Las reglas de la casa son de una versión más reciente de Make Camp y se han dejado como están. Actualiza el módulo o pide a un DM que las restablezca en los ajustes.
  fr: Les règles maison viennent d’une version plus récente de Make Camp et ont été laissées telles quelles. Mettez le module à jour, ou demandez à un MJ de les réinitialiser dans ses paramètres.
  pt-BR: As regras da casa são de uma versão mais recente do Make Camp e foram mantidas como estão. Atualize o módulo ou peça a um Mestre que as redefina nas configurações.

Cause.tooManyBands:
  en: There are more than {detail} bands.
  de: Es gibt mehr als {detail} Bereiche.
  es: Hay más de {detail} tramos.
  fr: Il y a plus de {detail} tranches.
  pt-BR: Há mais de {detail} faixas.

Cause.tooDeep:
  en: This is nested more than {detail} levels deep.
  de: Das ist mehr als {detail} Ebenen tief verschachtelt.
  es: Esto tiene más de {detail} niveles de anidamiento.
  fr: Ceci est imbriqué sur plus de {detail} niveaux.
  pt-BR: Isto tem mais de {detail} níveis de aninhamento.

Cause.notUtf8:
  en: The file is not UTF-8. Save it again with that encoding.
  de: Die Datei ist nicht in UTF-8. Speichere sie erneut mit dieser Kodierung.
  es: El archivo no está en UTF-8. Guárdalo de nuevo con esa codificación.
  fr: Le fichier n’est pas en UTF-8. Réenregistrez-le avec cet encodage.
  pt-BR: O arquivo não está em UTF-8. Salve-o de novo com essa codificação.

Cause.unknownHabitat:
  en: “{detail}” is not a habitat in this world. Choose one from the terrain's list.
  de: „{detail}“ ist in dieser Welt kein Lebensraum. Wähle einen aus der Liste des Geländes.
  es: «{detail}» no es un hábitat de este mundo. Elige uno de la lista del terreno.
  fr: « {detail} » n’est pas un habitat de ce monde. Choisissez-en un dans la liste du terrain.
  pt-BR: “{detail}” não é um habitat deste mundo. Escolha um na lista do terreno.

Cause.repeatedName:
  en: Two terrains are called “{detail}”.
  de: Zwei Geländearten heißen „{detail}“.
  es: Dos terrenos se llaman «{detail}».
  fr: Deux terrains s’appellent « {detail} ».
  pt-BR: Dois terrenos se chamam “{detail}”.

Refusal.SwitchedOff:
  en: "“{part}” is switched off in this world's house rules."
  de: "„{part}“ ist in den Hausregeln dieser Welt ausgeschaltet."
  es: "«{part}» está desactivado en las reglas de la casa de este mundo."
  fr: "« {part} » est désactivé dans les règles maison de ce monde."
  pt-BR: "“{part}” está desativado nas regras da casa deste mundo."
