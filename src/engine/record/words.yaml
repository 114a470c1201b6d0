Refusal.RecordDamaged:
  en: "{name}'s Make Camp record is damaged at “{field}” and has been left as it is. A GM can reset it in Camp or the ledger."
  de: "{name}: Die Daten von Make Camp sind bei „{field}“ beschädigt und bleiben unverändert. Die SL kann sie unter „Lager“ oder im Lagerbuch zurücksetzen."
  es: "{name}: su registro de Make Camp está dañado en «{field}» y se ha dejado como está. Un DM puede restablecerlo en «Campamento» o en el diario."
  fr: "{name} : son dossier Make Camp est endommagé au champ « {field} » et a été laissé tel quel. Un MJ peut le réinitialiser dans « Camp » ou dans le registre."
  pt-BR: "{name}: o registro do Make Camp está danificado em “{field}” e foi mantido como está. Um Mestre pode redefini-lo em “Acampamento” ou no diário."

Refusal.RecordNewer:
  en: A newer Make Camp wrote {name}'s record, which has been left as it is. Update the module, or have a GM reset the record.
  de: "{name}: Die Daten stammen aus einer neueren Version von Make Camp und bleiben unverändert. Aktualisiere das Modul oder lass die SL sie zurücksetzen."
  es: "{name}: su registro es de una versión más reciente de Make Camp y se ha dejado como está. Actualiza el módulo o pide a un DM que restablezca el registro."
  fr: "{name} : son dossier vient d’une version plus récente de Make Camp et a été laissé tel quel. Mettez le module à jour, ou demandez à un MJ de réinitialiser le dossier."
  pt-BR: "{name}: o registro é de uma versão mais recente do Make Camp e foi mantido como está. Atualize o módulo ou peça a um Mestre que redefina o registro."
