Way.inn:
  en: A night at the inn
  de: Eine Nacht im Gasthaus
  es: Una noche en la posada
  fr: Une nuit à l’auberge
  pt-BR: Uma noite na estalagem

Take.inn:
  en: Stay at the inn
  de: Ins Gasthaus
  es: Ir a la posada
  fr: Loger à l’auberge
  pt-BR: Ir à estalagem

Card.Paid:
  en: Paid {coins}
  de: "{coins} bezahlt"
  es: Pagó {coins}
  fr: "Payé : {coins}"
  pt-BR: Pagou {coins}

Obstacle.noSettlement:
  en: "No settlement yet."
  de: "Noch keine Siedlung entdeckt."
  es: "Aún no hay poblado."
  fr: "Aucune localité pour l’instant."
  pt-BR: "Nenhum povoado ainda."

Obstacle.innClosed:
  en: "Went too far from {settlement}. Its inn is closed until after the next long rest."
  de: "Zu weit von {settlement} entfernt gewesen. Das Gasthaus bleibt bis nach der nächsten langen Rast geschlossen."
  es: "Se alejó demasiado de {settlement}. Su posada queda cerrada hasta después del próximo descanso largo."
  fr: "Trop loin de {settlement} depuis le dernier repos long. Son auberge reste fermée jusqu’après le prochain."
  pt-BR: "Afastou-se demais de {settlement}. A estalagem fica fechada até depois do próximo descanso longo."

Obstacle.tooFar:
  en: "{settlement} is {distance} away, and the limit is {limit}."
  de: "{settlement} ist {distance} entfernt, die Grenze beträgt {limit}."
  es: "{settlement} está a {distance} y el límite es de {limit}."
  fr: "{settlement} est à {distance}, et la limite est de {limit}."
  pt-BR: "{settlement} fica a {distance}, e o limite é de {limit}."

Obstacle.tooPoor:
  en: "{coins} short of the price."
  de: "Fehlbetrag: {coins}."
  es: "Falta por pagar: {coins}."
  fr: Il manque {coins}.
  pt-BR: "Valor que falta: {coins}."

Obstacle.elsewhere:
  en: Not near {settlement}.
  de: Nicht in der Nähe von {settlement}.
  es: No está cerca de {settlement}.
  fr: Pas à proximité de {settlement}.
  pt-BR: Não está perto de {settlement}.

Note.inn:
  en: "{settlement}, {price}."
  de: "{settlement}, {price}."
  es: "{settlement}, {price}."
  fr: "{settlement}, {price}."
  pt-BR: "{settlement}, {price}."

Note.innAway:
  en: "{settlement}, {distance} away, {price}."
  de: "{settlement}, {distance} entfernt, {price}."
  es: "{settlement}, a {distance}, {price}."
  fr: "{settlement}, à {distance}, {price}."
  pt-BR: "{settlement}, a {distance}, {price}."
