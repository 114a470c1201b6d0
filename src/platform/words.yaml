Coin.gp:
  en: "{count} gp"
  de: "{count} GM"
  es: "{count} po"
  fr: "{count} PO"
  pt-BR: "{count} po"

Coin.sp:
  en: "{count} sp"
  de: "{count} SM"
  es: "{count} pp"
  fr: "{count} PA"
  pt-BR: "{count} pp"

Coin.cp:
  en: "{count} cp"
  de: "{count} KM"
  es: "{count} pc"
  fr: "{count} PC"
  pt-BR: "{count} pc"

Notice.Failed:
  en: "Make Camp could not finish that: {reason}"
  de: "Make Camp konnte das nicht abschließen: {reason}"
  es: "Make Camp no pudo terminar la acción: {reason}"
  fr: "Make Camp n’a pas pu terminer : {reason}"
  pt-BR: "O Make Camp não conseguiu concluir a ação: {reason}"

Notice.Unsupported:
  en: Make Camp is switched off, because this version of dnd5e lacks {parts}. dnd5e's own rests work as usual.
  de: "Make Camp ist abgeschaltet, weil dieser Version von dnd5e Folgendes fehlt: {parts}. Die Rasten von dnd5e funktionieren wie gewohnt."
  es: Make Camp está desactivado porque esta versión de dnd5e no tiene {parts}. Los descansos de dnd5e funcionan como siempre.
  fr: Make Camp est désactivé, car il manque {parts} à cette version de dnd5e. Les repos de dnd5e fonctionnent comme d’habitude.
  pt-BR: O Make Camp está desativado porque esta versão do dnd5e não tem {parts}. Os descansos do dnd5e funcionam normalmente.

Notice.Respite:
  en: "The Respite module blocks players' rests. A GM can take this rest for you, or switch off Respite's setting that intercepts rests."
  de: "Das Modul Respite blockiert die Rasten der Spielenden. Eine SL kann diese Rast für dich ausführen oder in Respite das Abfangen von Rasten abschalten."
  es: "El módulo Respite bloquea los descansos de los jugadores. Un DM puede hacer este descanso por ti, o desactivar el ajuste de Respite que intercepta los descansos."
  fr: "Le module Respite bloque les repos des joueurs. Un MJ peut prendre ce repos pour vous, ou désactiver le paramètre de Respite qui intercepte les repos."
  pt-BR: "O módulo Respite bloqueia os descansos dos jogadores. Um Mestre pode fazer este descanso por você, ou desligar a opção do Respite que intercepta descansos."

Refusal.NotOwner:
  en: You do not own {name}.
  de: "{name} gehört dir nicht."
  es: "{name} no te pertenece."
  fr: "{name} ne vous appartient pas."
  pt-BR: "{name} não pertence a você."

Refusal.Deleted:
  en: "{name} has been deleted."
  de: "{name} wurde gelöscht."
  es: "{name} ya no existe."
  fr: "{name} n’existe plus."
  pt-BR: "{name} não existe mais."

Refusal.NotACharacter:
  en: "{name} is not a player character in this world."
  de: "{name} ist kein Spielercharakter dieser Welt."
  es: "{name} no es un personaje jugador de este mundo."
  fr: "{name} n’est pas un personnage joueur de ce monde."
  pt-BR: "{name} não é um personagem de jogador deste mundo."

Refusal.NoSettingsPermission:
  en: You may not change this world's settings.
  de: Du darfst die Einstellungen dieser Welt nicht ändern.
  es: No tienes permiso para cambiar los ajustes de este mundo.
  fr: Vous n’avez pas le droit de modifier les paramètres de ce monde.
  pt-BR: Você não tem permissão para alterar as configurações deste mundo.

Refusal.RespiteActive:
  en: "Respite is running a rest, and would cancel the healing of this one. Take this rest from its card afterwards."
  de: "Respite führt gerade eine Rast aus und würde die Heilung dieser Rast verhindern. Mach sie danach über ihre Karte."
  es: "Respite está ejecutando un descanso y anularía la curación de este. Hazlo después desde su tarjeta."
  fr: "Respite gère un repos en ce moment et annulerait les soins de celui-ci. Prenez-le ensuite depuis sa carte."
  pt-BR: "O Respite está conduzindo um descanso e anularia a cura deste. Faça-o depois pelo cartão."

Typed.Closest:
  en: Did you mean “{closest}”?
  de: Meintest du „{closest}“?
  es: ¿Querías decir «{closest}»?
  fr: Vouliez-vous dire « {closest} » ?
  pt-BR: Você quis dizer “{closest}”?

Typed.Choices:
  en: "Choose from: {choices}."
  de: "Zur Wahl stehen: {choices}."
  es: "Opciones: {choices}."
  fr: "Au choix : {choices}."
  pt-BR: "Opções: {choices}."
