lemming-traffic:
  name: Tráfico de lemmings
  text: Un lemming sale de la nieve por dentro de tu manga y te grita por estar ahí.
ice-sings:
  name: El hielo canta
  text: Un lago helado se tensa con el frío y lanza largos aullidos y tañidos de orilla a orilla. Haz patinar una piedra y te contesta, o tápate las orejas con algo.
frozen-to-the-ground:
  name: Pegado al suelo
  text: Intentas darte la vuelta y no puedes, porque tu aliento te ha helado el cuello de la ropa contra el suelo. Arráncalo con una prueba de [[/check ability=str dc=10]], o descongélalo en el puño mientras un zorro blanco se sienta a mirar.
last-years-words:
  name: Palabras de antaño
  text: Unas cuentas de hielo se derriten con tu calor, y cada una suelta una palabra dicha aquí hace mucho. Por ahora tienes «enterrado», «debajo» y «nunca lo cuentes»; hay otra docena a tu alcance, sin orden ninguno.
lantern-under-ice:
  name: Farol bajo el hielo
  text: Un farol pasa bajo el hielo en que yaces, llevado por alguien que camina cabeza abajo por la otra cara. Se detiene, se arrodilla y frota un claro para mirarte; podrías saludar, o llamar con los nudillos.
snow-sentry:
  name: El centinela de nieve
  text: Alguien ha hecho a tu lado un muñeco de nieve que mira hacia fuera, con tus rasgos muy logrados. Se le acaba de caer un brazo y tiene zarpazos recientes en el pecho; arréglalo, o averigua qué pasa sin él.
musk-ox-wool:
  name: Lana de buey almizclero
  text: Unos bueyes almizcleros han formado a tu alrededor, gruñendo, y se rascan contra las rocas. Recoge la lana que sueltan con una prueba de [[/check ability=wis skill=ani dc=11]] y tendrás ventaja en tu próxima tirada de salvación contra el frío.
foxs-larder:
  name: La despensa del zorro
  text: Te despierta un escarbar furioso, y un zorro huye de un hoyo de truchas heladas, caídas de algún trineo perdido. Hay comida para dos días, aun dejándole su parte al descubridor.
squeaking-snow:
  name: Nieve que chirría
  text: "La nieve está tan fría que chirría, y está chirriando bajo un enemigo, a 18 m. En una noche así el acero muerde por los dos lados: quien agarre metal sin gastar antes una acción en las manoplas sufre daño ([[/damage formula=1d4 type=cold]])."
ring-tightens:
  name: El cerco se estrecha
  text: Han abierto una zanja en la nieve alrededor del campamento, y otra por dentro de la primera. La tercera la están haciendo ahora, a 9 m. En las zanjas el enemigo tiene cobertura media y vía libre. Lo demás cubre hasta el muslo y es terreno difícil.
cracks-running-ahead:
  name: Grietas por delante
  text: Ese sitio tan llano donde acampaste es una laguna helada. Un enemigo la cruza desde 18 m, con grietas corriendo por delante. Desde el segundo asalto, quien termine su turno junto a otro debe superar una tirada de salvación de [[/save ability=dex dc=12]] o hundirse y sufrir daño ([[/damage formula=2d4 type=cold]]).
through-the-drift:
  name: A través del ventisquero
  text: El enemigo atraviesa de lleno el ventisquero que abriga el campamento, y todos deben superar una tirada de salvación de [[/save ability=str dc=11]] o quedar apresados debajo hasta que gasten una acción en cavar.
frozen-laces:
  name: Cordones helados
  text: El enemigo está a 15 m, y todas las botas del campamento se han helado, duras como cubos. Calzarse un par cuesta una acción. Ir sin ellas supone daño ([[/damage formula=1d4 type=cold]]) cada asalto.
ground-blizzard:
  name: Ventisca rasante
  text: El enemigo llega desde 9 m dentro de un río de nieve volada que llega a la cintura, oculta todo lo que se agacha y se lleva todo lo que se suelta.
lead-opens:
  name: El hielo se abre
  text: Con un largo gemido el hielo se parte, contigo y el enemigo a un lado y las mochilas al otro. La grieta mide 1,5 m. Crece 1,5 m por asalto. Saltarla exige una prueba de [[/check ability=str skill=ath dc=12]], y fallar supone daño ([[/damage formula=2d4 type=cold]]).
cold-itself:
  name: El propio frío
  text: El enemigo se queda a 18 m, bien arropado en la oscuridad, y deja que trabaje la noche. Cada tres asaltos, quien esté fuera de sus mantas debe superar una tirada de salvación de [[/save ability=con dc=11]] o sufrir daño ([[/damage formula=1d6 type=cold]]).
snow-takes-off:
  name: La nieve despega
  text: Una mancha de nieve parpadea, murmura y resulta ser treinta perdices nivales. Con una prueba de [[/check ability=wis skill=prc dc=13]] pasas sin levantar ninguna; si no, te salen todas a la cara.
wind-rolled-snow:
  name: Rollos de nieve
  text: El viento ha enrollado la nieve en cientos de pergaminos huecos, esparcidos por el llano como una biblioteca volcada. Ábrete camino entre ellos, o prueba cuánto puedes agrandar uno antes de que se rompa.
reindeer-in-tow:
  name: Reno a remolque
  text: Un reno joven se pone detrás de ti, con los tobillos chasqueando, para ahorrarse abrir huella. Hazte a un lado y míralo fijamente. Tras un largo minuto, pasa delante de mala gana.
circle-of-summer:
  name: Un círculo de verano
  text: Diez pasos de prado en flor, con abejas y todo, yacen en la nieve en torno a un clavo hincado en el suelo. Disfrútalo un minuto, o saca el clavo con una prueba de [[/check ability=str dc=12]] y llévate algo que se mantiene caliente un día.
footprints-in-advance:
  name: Huellas por adelantado
  text: Unas huellas idénticas a las tuyas siguen adelante, ya medio borradas. Se paran, titubean y dan un gran rodeo en torno a un trozo de nieve perfectamente liso; puedes hacer lo mismo, o no.
mammoths-eye:
  name: El ojo del mamut
  text: Un mamut ensillado se alza dentro de un muro de hielo azul, y su ojo te sigue. En el arnés lleva un mensaje enrollado, a un brazo de hondo; una hora de picar te consigue una petición de refuerzos.
fishing-holes:
  name: Los agujeros de pesca
  text: Una pescadora con más agujeros en el hielo que manos te señala un sedal que da tirones. Paga la ayuda con comida para un día. Saca la lota con una prueba de [[/check ability=dex dc=10]], y ya son dos.
wrecked-sledge:
  name: El trineo destrozado
  text: Un patín roto asoma de un ventisquero y señala un trineo abandonado hace inviernos. Cava unos minutos y puedes llevarte una manta, un frasco de aceite y unas gafas de hueso con ranuras que valen 1 po.
nowhere-to-hide:
  name: Sin dónde esconderse
  text: Avistas al enemigo, y él a ti, a través de 60 m de blancura llana, con un resplandor que da desventaja en los ataques a distancia a quien falle una tirada de salvación de [[/save ability=con dc=11]].
between-gusts:
  name: Entre ráfagas
  text: Una ráfaga suelta su nieve y te enseña al enemigo a 9 m, antes de que la siguiente lo oculte. Todos están cegados uno de cada dos asaltos, y entonces una prueba de [[/check ability=dex skill=ste dc=12]] te permite estar en otro sitio cuando aclare.
red-drag-mark:
  name: El rastro rojo
  text: Un rastro rojo cruza la nieve y acaba tras un montículo helado, a 18 m. Al lado hay una manopla. Tras el montículo, un enemigo tiene agarrado a un viajero, que suelta palabrotas muy bajito. A las palabrotas les quedan [[/r 1d4]] asaltos.
river-road:
  name: El camino del río
  text: Vas a buen ritmo por un río helado cuando una emboscada sale de debajo del ribazo, a 12 m. Lo difícil es frenar. Todos deben superar una tirada de salvación de [[/save ability=dex dc=11]] o llegar allí de inmediato, derribados.
snow-bridges:
  name: Puentes de nieve
  text: El enemigo está a 15 m, tras unas hondonadas largas y azuladas en la nieve. Una prueba de [[/check ability=wis skill=sur dc=12]] encuentra un paso entre ellas; quien cruce sin ella cae en una grieta y sufre daño ([[/damage formula=2d6 type=bludgeoning]]).
icicle-gallery:
  name: La galería de carámbanos
  text: El enemigo, desde 9 m, te acorrala contra una cascada helada, donde cada golpe fallido hace llover daño ([[/damage formula=1d6 type=piercing]]) sobre quien lo lanzó.
empty-sledge:
  name: El trineo vacío
  text: Ocho perros pasan disparados con un trineo sin conductor. El enemigo que atrapó al conductor viene 24 m detrás. Con una prueba de [[/check ability=dex skill=acr dc=13]] subes a bordo, y caben seis que no sean orgullosos. Si fallas, recibes a la persecución desde el suelo.
overflow:
  name: Agua bajo la nieve
  text: "El enemigo se acerca desde 12 m, y la nieve se vuelve gris bajo tus pies: debajo hay agua. Quien pase un turno quieto se moja hasta la espinilla. Si no se seca en una hora, debe superar una tirada de salvación de [[/save ability=con dc=12]] o sumar un nivel de cansancio."
