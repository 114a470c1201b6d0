Camp:
  en: Camp
  de: Lager
  es: Campamento
  fr: Camp
  pt-BR: Acampamento
