Card.WaitingForGm:
  en: Waiting for a GM
  de: Wartet auf die SL
  es: Esperando a un DM
  fr: En attente d’un MJ
  pt-BR: Aguardando um Mestre

Card.WaitingFor:
  en: Waiting for {name}
  de: Wartet auf {name}
  es: Esperando a {name}
  fr: On attend {name}
  pt-BR: Aguardando {name}

Card.Patience.one:
  en: With no answer, you can go ahead after {count} minute.
  de: Ohne Antwort kannst du nach {count} Minute fortfahren.
  es: Si no hay respuesta, podrás seguir tras {count} minuto.
  fr: Sans réponse, vous pourrez continuer après {count} minute.
  pt-BR: Sem resposta, você pode seguir após {count} minuto.

Card.Patience.other:
  en: With no answer, you can go ahead after {count} minutes.
  de: Ohne Antwort kannst du nach {count} Minuten fortfahren.
  es: Si no hay respuesta, podrás seguir tras {count} minutos.
  fr: Sans réponse, vous pourrez continuer après {count} minutes.
  pt-BR: Sem resposta, você pode seguir após {count} minutos.

Card.AfterDenial:
  en: A request was denied, so this one has to wait for a GM.
  de: Eine Anfrage wurde abgelehnt, daher muss diese auf die SL warten.
  es: Se denegó una solicitud, así que esta debe esperar a un DM.
  fr: "Une demande a été refusée : celle-ci doit donc attendre un MJ."
  pt-BR: Um pedido foi negado, então este precisa aguardar um Mestre.

Card.Folded:
  en: "If it ends badly"
  de: "Wenn es schlecht ausgeht"
  es: "Si acaba mal"
  fr: "Si cela tourne mal"
  pt-BR: "Se acabar mal"

Card.Die:
  en: "d{faces}"
  de: "W{faces}"
  es: "d{faces}"
  fr: "d{faces}"
  pt-BR: "d{faces}"

Card.Against:
  en: "vs {target}"
  de: "vs. {target}"
  es: "vs {target}"
  fr: "vs {target}"
  pt-BR: "vs {target}"

Card.Members:
  en: "Party members"
  de: "Gruppe"
  es: "Miembros"
  fr: "Membres"
  pt-BR: "Membros"
