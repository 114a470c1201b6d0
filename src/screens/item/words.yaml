Item.CountsAs:
  en: In camp, it counts as
  de: Im Lager zählt es als
  es: En el campamento cuenta como
  fr: Au camp, compte comme
  pt-BR: No acampamento, conta como

Item.Guess:
  en: "Automatic: {role}"
  de: "Automatisch: {role}"
  es: "Automático: {role}"
  fr: "Automatique : {role}"
  pt-BR: "Automático: {role}"

Item.Found.food:
  en: food
  de: Nahrung
  es: comida
  fr: vivres
  pt-BR: comida

Item.Found.water:
  en: water
  de: Wasser
  es: agua
  fr: eau
  pt-BR: água

Item.Found.tent:
  en: a tent
  de: ein Zelt
  es: una tienda
  fr: une tente
  pt-BR: uma tenda

Item.Found.none:
  en: nothing
  de: nichts
  es: nada
  fr: rien
  pt-BR: nada

Item.Role.food:
  en: A day's food
  de: Nahrung für einen Tag
  es: Comida para un día
  fr: Un jour de vivres
  pt-BR: Comida para um dia

Item.Role.water:
  en: A day's water
  de: Wasser für einen Tag
  es: Agua para un día
  fr: Un jour d’eau
  pt-BR: Água para um dia

Item.Role.tent:
  en: A tent
  de: Ein Zelt
  es: Una tienda
  fr: Une tente
  pt-BR: Uma tenda

Item.Role.none:
  en: None of these
  de: Nichts davon
  es: Nada de esto
  fr: Rien de cela
  pt-BR: Nada disso
