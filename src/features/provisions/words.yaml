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
  en: "Not enough food or water"
  de: "Nicht genug Essen oder Wasser"
  es: "Falta comida o agua"
  fr: "Pas assez de nourriture ou d’eau"
  pt-BR: "Falta comida ou água"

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
  en: "Foraging (DC {dc}): {one} to feed one, {all} to feed all"
  de: "Nahrungssuche (SG {dc}): {one} für eine Person, {all} für alle"
  es: "Forrajeo (CD {dc}): {one} de alimentar a uno, {all} a todos"
  fr: "Cueillette (DD {dc}) : {one} de nourrir une personne, {all} de nourrir tout le monde"
  pt-BR: "Coleta (CD {dc}): {one} de alimentar um, {all} de alimentar todos"

Provisions.Source.yes:
  en: "There is drinking water here, and waterskins are refilled."
  de: "Hier gibt es Trinkwasser, und die Wasserschläuche werden aufgefüllt."
  es: "Aquí hay agua potable y los odres se rellenan."
  fr: "Il y a de l’eau potable ici, et les outres sont remplies."
  pt-BR: "Aqui há água potável, e os odres são reabastecidos."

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
  en: "Food eaten: {names}."
  de: "Aus dem Gepäck gegessen: {names}."
  es: "Comida consumida: {names}."
  fr: "Nourriture consommée : {names}."
  pt-BR: "Comida consumida: {names}."

Provisions.Line.packed.water:
  en: "Water drunk: {names}."
  de: "Wasser getrunken: {names}."
  es: "Agua bebida: {names}."
  fr: "Eau bue : {names}."
  pt-BR: "Água bebida: {names}."

Provisions.Line.refilled:
  en: "Waterskins refilled."
  de: "Wasserschläuche aufgefüllt."
  es: "Odres rellenados."
  fr: "Outres remplies."
  pt-BR: "Odres reabastecidos."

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
  en: "Pack {haul}"
  de: "Einpacken: {haul}"
  es: "Guardar {haul}"
  fr: "Emporter {haul}"
  pt-BR: "Guardar {haul}"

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

Provisions.Low:
  en: "Running low: {left} left."
  de: "Die Vorräte werden knapp: noch {left}."
  es: "Provisiones escasas: {left}."
  fr: "Provisions basses : {left}."
  pt-BR: "Provisões no fim: {left}."

Provisions.Deadly:
  en: "Going without food or water tonight would kill {names}."
  de: "Eine weitere Nacht ohne Essen oder Wasser wäre tödlich für {names}."
  es: "Pasar esta noche sin comida o agua mataría a {names}."
  fr: "Passer cette nuit sans nourriture ou sans eau tuerait {names}."
  pt-BR: "Passar esta noite sem comida ou água mataria {names}."

Provisions.ConfirmDeath:
  en: "Sleep anyway, and let them die?"
  de: "Trotzdem schlafen und den Tod in Kauf nehmen?"
  es: "¿Dormir de todos modos y aceptar la muerte?"
  fr: "Dormir quand même et accepter la mort ?"
  pt-BR: "Dormir mesmo assim e aceitar a morte?"

Refusal.NotSlept:
  en: "{name} has not slept. Put food or water in the pack, then take the rest."
  de: "{name} hat nicht geschlafen. Lege Essen oder Wasser ins Gepäck und raste dann."
  es: "{name} no ha dormido. Pon comida o agua en la mochila y luego descansa."
  fr: "{name} n’a pas dormi. Mettez de la nourriture ou de l’eau dans le sac, puis prenez le repos."
  pt-BR: "{name} não dormiu. Coloque comida ou água na mochila e depois descanse."

Provisions.Died:
  en: "Died of hunger or thirst"
  de: "An Hunger oder Durst gestorben"
  es: "Murió de hambre o sed"
  fr: "Mort de faim ou de soif"
  pt-BR: "Morreu de fome ou sede"

Provisions.Line.died:
  en: "Died: {names}."
  de: "Gestorben: {names}."
  es: "Muerte: {names}."
  fr: "Décès : {names}."
  pt-BR: "Morte: {names}."

Provisions.OtherModule:
  en: "Make Camp and {module} both feed the characters, so hunger would count twice. Switch off food and water in one of them."
  de: "Make Camp und {module} verpflegen beide die Charaktere, daher würde Hunger doppelt zählen. Schalte Essen und Wasser in einem der beiden aus."
  es: "Make Camp y {module} alimentan a los personajes, así que el hambre contaría dos veces. Desactiva la comida y el agua en uno de los dos."
  fr: "Make Camp et {module} nourrissent tous deux les personnages, donc la faim compterait deux fois. Désactivez la nourriture et l’eau dans l’un des deux."
  pt-BR: "Make Camp e {module} alimentam os personagens, então a fome contaria duas vezes. Desative comida e água em um dos dois."
