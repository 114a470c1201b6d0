Rules.Section.provisions:
  en: Food and water
  de: Nahrung und Wasser
  es: Comida y agua
  fr: Vivres et eau
  pt-BR: Comida e água

Rule.food:
  en: Characters need food
  de: Charaktere brauchen Nahrung
  es: Los personajes necesitan comida
  fr: Les personnages doivent manger
  pt-BR: Os personagens precisam de comida

Rule.water:
  en: Characters need water
  de: Charaktere brauchen Wasser
  es: Los personajes necesitan agua
  fr: Les personnages doivent boire
  pt-BR: Os personagens precisam de água

Rule.foragingStep:
  en: Points over the DC for each further camper
  de: Punkte über dem SG je weiterer Person
  es: Puntos sobre la CD por cada campista más
  fr: Points au-delà du DD par campeur de plus
  pt-BR: Pontos acima da CD por campista a mais

Provisions.Title:
  en: Provisions
  de: Proviant
  es: Provisiones
  fr: Provisions
  pt-BR: Provisões

Provisions.Short:
  en: Provisions run short
  de: Der Proviant reicht nicht
  es: Faltan provisiones
  fr: Les provisions manquent
  pt-BR: Faltam provisões

Provisions.Days.one:
  en: "{count} day"
  de: "{count} Tag"
  es: "{count} día"
  fr: "{count} jour"
  pt-BR: "{count} dia"

Provisions.Days.other:
  en: "{count} days"
  de: "{count} Tage"
  es: "{count} días"
  fr: "{count} jours"
  pt-BR: "{count} dias"

Provisions.Left.food.one:
  en: "{count} day of food"
  de: Nahrung für {count} Tag
  es: "{count} día de comida"
  fr: "{count} jour de vivres"
  pt-BR: "{count} dia de comida"

Provisions.Left.food.other:
  en: "{count} days of food"
  de: Nahrung für {count} Tage
  es: "{count} días de comida"
  fr: "{count} jours de vivres"
  pt-BR: "{count} dias de comida"

Provisions.Left.water.one:
  en: "{count} day of water"
  de: Wasser für {count} Tag
  es: "{count} día de agua"
  fr: "{count} jour d’eau"
  pt-BR: "{count} dia de água"

Provisions.Left.water.other:
  en: "{count} days of water"
  de: Wasser für {count} Tage
  es: "{count} días de agua"
  fr: "{count} jours d’eau"
  pt-BR: "{count} dias de água"

Provisions.Foraging.alone:
  en: "Foraging (DC {dc}): {one}"
  de: "Nahrungssuche (SG {dc}): {one}"
  es: "Forrajeo (CD {dc}): {one}"
  fr: "Cueillette (DD {dc}) : {one}"
  pt-BR: "Coleta (CD {dc}): {one}"

Provisions.Foraging.party:
  en: "Foraging (DC {dc}): {one} for one, {all} for all"
  de: "Nahrungssuche (SG {dc}): {one} für eine Person, {all} für alle"
  es: "Forrajeo (CD {dc}): {one} para uno, {all} para todos"
  fr: "Cueillette (DD {dc}) : {one} pour un, {all} pour tous"
  pt-BR: "Coleta (CD {dc}): {one} para um, {all} para todos"

Provisions.Source.yes:
  en: There is water here, to drink and to fill the skins.
  de: Hier gibt es Wasser zum Trinken und für die Schläuche.
  es: Aquí hay agua para beber y llenar los odres.
  fr: Il y a ici de quoi boire et remplir les outres.
  pt-BR: Aqui há água para beber e encher os cantis.

Provisions.Source.no:
  en: There is no water here, unless it rains.
  de: Hier gibt es kein Wasser, außer es regnet.
  es: Aquí no hay agua, salvo que llueva.
  fr: Il n’y a pas d’eau ici, sauf s’il pleut.
  pt-BR: Aqui não há água, a menos que chova.

Provisions.MayLack.food:
  en: "{names} may go without food tonight."
  de: Heute Nacht fehlt vielleicht Nahrung für {names}.
  es: Esta noche puede faltar comida para {names}.
  fr: Les vivres pourraient manquer cette nuit pour {names}.
  pt-BR: Esta noite pode faltar comida para {names}.

Provisions.MayLack.water:
  en: "{names} may go without water tonight."
  de: Heute Nacht fehlt vielleicht Wasser für {names}.
  es: Esta noche puede faltar agua para {names}.
  fr: L’eau pourrait manquer cette nuit pour {names}.
  pt-BR: Esta noite pode faltar água para {names}.

Provisions.Needs.food:
  en: Eats
  de: Isst
  es: Come
  fr: Mange
  pt-BR: Come

Provisions.Needs.water:
  en: Drinks
  de: Trinkt
  es: Bebe
  fr: Boit
  pt-BR: Bebe

Provisions.Needs.sleep:
  en: Sleeps
  de: Schläft
  es: Duerme
  fr: Dort
  pt-BR: Dorme

Provisions.Barred:
  en: You do not own the group, so {name} has only their own pack to eat and drink from. A GM can make you an owner.
  de: Die Gruppe gehört dir nicht, daher bleibt {name} nur das eigene Gepäck. Die SL kann dich zum Besitzer machen.
  es: No eres propietario del grupo, así que {name} solo puede comer y beber de su propia mochila. Un DJ puede hacerte propietario.
  fr: "Le groupe ne vous appartient pas : {name} n’a que son propre sac pour manger et boire. Un MJ peut vous en rendre propriétaire."
  pt-BR: Você não é dono do grupo, então {name} só pode comer e beber da própria mochila. Um Mestre pode tornar você dono.

Provisions.Line.foraged:
  en: Foraged for {names} (DC {dc}).
  de: Gesammelt für {names} (SG {dc}).
  es: Forrajeado para {names} (CD {dc}).
  fr: Cueillette pour {names} (DD {dc}).
  pt-BR: Coleta para {names} (CD {dc}).

Provisions.Line.free:
  en: Foraged for {names}.
  de: Gesammelt für {names}.
  es: Forrajeado para {names}.
  fr: Cueillette pour {names}.
  pt-BR: Coleta para {names}.

Provisions.Line.nothingForaged:
  en: Nothing foraged (DC {dc}).
  de: Nichts gesammelt (SG {dc}).
  es: Nada forrajeado (CD {dc}).
  fr: Aucune cueillette (DD {dc}).
  pt-BR: Nada coletado (CD {dc}).

Provisions.Line.served:
  en: Meals are included.
  de: Die Mahlzeiten sind inbegriffen.
  es: Las comidas están incluidas.
  fr: Les repas sont compris.
  pt-BR: As refeições estão incluídas.

Provisions.Line.packed.food:
  en: "Rations eaten: {names}."
  de: "Rationen gegessen: {names}."
  es: "Raciones comidas: {names}."
  fr: "Rations mangées : {names}."
  pt-BR: "Rações comidas: {names}."

Provisions.Line.packed.water:
  en: "Water drunk: {names}."
  de: "Wasser getrunken: {names}."
  es: "Agua bebida: {names}."
  fr: "Eau bue : {names}."
  pt-BR: "Água bebida: {names}."

Provisions.Line.refilled:
  en: Water to drink, and to fill the skins.
  de: Wasser zum Trinken und für die Schläuche.
  es: Agua para beber y llenar los odres.
  fr: De quoi boire et remplir les outres.
  pt-BR: Água para beber e encher os cantis.

Provisions.Line.missed.food:
  en: "No food: {names}."
  de: "Ohne Nahrung: {names}."
  es: "Sin comida: {names}."
  fr: "Sans vivres : {names}."
  pt-BR: "Sem comida: {names}."

Provisions.Line.missed.water:
  en: "No water: {names}."
  de: "Ohne Wasser: {names}."
  es: "Sin agua: {names}."
  fr: "Sans eau : {names}."
  pt-BR: "Sem água: {names}."

Provisions.Line.exhaustion:
  en: "Exhaustion: {names}."
  de: "Erschöpfung: {names}."
  es: "Cansancio: {names}."
  fr: "Épuisement : {names}."
  pt-BR: "Exaustão: {names}."

Provisions.Line.barred:
  en: "Not allowed to take from the group: {names}."
  de: "Darf nichts von der Gruppe nehmen: {names}."
  es: "Sin permiso para tomar del grupo: {names}."
  fr: "Sans droit de puiser dans le groupe : {names}."
  pt-BR: "Sem permissão para pegar do grupo: {names}."

Provisions.Item.water:
  en: Water (Pint)
  de: Wasser (Pint)
  es: Agua (pinta)
  fr: Eau (pinte)
  pt-BR: Água (quartilho)

Provisions.Item.food:
  en: Foraged Food
  de: Gesammelte Nahrung
  es: Comida forrajeada
  fr: Vivres cueillis
  pt-BR: Comida coletada

Provisions.Gather:
  en: Pack {haul}
  de: "Einpacken: {haul}"
  es: Guardar {haul}
  fr: Emporter {haul}
  pt-BR: Guardar {haul}

Rule.foragingDc:
  en: Foraging DC
  de: SG der Nahrungssuche
  es: CD de forrajeo
  fr: DD de cueillette
  pt-BR: CD de coleta

Rule.hasWater:
  en: Has water
  de: Hat Wasser
  es: Tiene agua
  fr: A de l’eau
  pt-BR: Tem água
