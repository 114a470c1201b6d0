lead-frog:
  name: La rana solista
  text: Una rana toro, sentada en tu mochila, vuelve a arrancar a todo el pantano cada vez que se calla. Atrápala con una prueba de [[/check ability=dex dc=12]] y llévatela a otra parte, o espera a que se quede afónica.
bog-belches:
  name: La ciénaga eructa
  text: La charca de al lado se hincha y suelta una burbuja larga y húmeda que huele a huevos del año pasado. Ya se está formando otra. Puedes pincharla con un palo o mudarte a barlovento.
eels-crossing:
  name: Paso de anguilas
  text: Docenas de anguilas viajan por tierra entre dos charcas, y su ruta pasa por tus espinillas. Levanta las piernas para hacerles un arco, o no te muevas y sé parte del paisaje.
leather-sleeper:
  name: El durmiente de cuero
  text: Un cuerpo pardo de turba ha aflorado a tu lado, con un cordel al cuello, y pregunta soñoliento si la cosecha fue buena. Di que sí y se hunde sonriendo; di que no y empieza a salir para disculparse.
island-wanders:
  name: La isla se pasea
  text: Los juncos van pasando, porque tu islote ha recogido las raíces y está remando. Bájate de un salto, o déjate llevar mientras visita a otro islote, se apoya un rato en él y vuelve a su sitio.
lights-gone-astray:
  name: Fuegos extraviados
  text: Tres fuegos fatuos flotan junto a tu lecho, mortecinos y claramente avergonzados, porque los perdidos son ellos. Señálales el agua honda o la tierra firme, y piensa a quién pueden encontrarse allí.
rattling-trap:
  name: La nasa que golpea
  text: Una nasa de mimbre olvidada golpea contra una raíz, atestada de cangrejos. Vacíala y tendrás comida para un día; una prueba de [[/check ability=dex skill=slt dc=10]] te ahorra un pellizco y su daño ([[/damage formula=1 type=piercing]]).
leech-gatherer:
  name: El recolector de sanguijuelas
  text: Un viejo recoge sanguijuelas con las piernas desnudas en el agua, y se disculpa por el chapoteo. Sujétale el tarro y te da una grasa amarga, que vale ventaja en tu próxima tirada de salvación contra veneno en el plazo de un día.
wake-in-the-duckweed:
  name: Estela en el agua verde
  text: Un enemigo nada entre las lentejas de agua, a 12 m y en dirección al campamento. Desde aquí, verdín y césped son iguales, y quien se mueva más de 3 m debe superar una prueba de [[/check ability=wis skill=prc dc=12]] o meterse donde no hace pie.
sucking-mud:
  name: Barro que sorbe
  text: Un enemigo chapotea hacia ti por el barro, a 9 m tras los juncos. Seguirá atascado dos asaltos más. Podrías salir y aprovecharlo. Hace falta una tirada de salvación de [[/save ability=str dc=12]] para no acabar apresado a su lado.
mat-dips:
  name: La balsa de musgo se inclina
  text: El musgo flotante se ladea al subir a bordo un enemigo, a 7,5 m. Aguantará a todos [[/r 1d4]] asaltos. Después, quien no haya ganado la orilla, 4,5 m más atrás, está nadando, y el equipaje también.
herons-alarm:
  name: La alarma de la garza
  text: Una garza alza el vuelo chillando cuando el enemigo se lleva por delante el sauce muerto, a 9 m, y todos en el campamento deben superar una tirada de salvación de [[/save ability=dex dc=11]] o sufrir daño ([[/damage formula=1d8 type=bludgeoning]]) por el árbol.
marsh-gas:
  name: Gas de los pantanos
  text: El enemigo remueve la charca a 9 m, y toda la superficie ha empezado a burbujear. Cualquier llama a 3 m o menos del agua la enciende, con daño ([[/damage formula=2d4 type=fire]]) para cuantos estén así de cerca, y el campamento está así de cerca.
midges-first:
  name: Primero, los mosquitos
  text: El enemigo, a 12 m, trae su nube particular de mosquitos, y quien empiece su turno a 1,5 m debe superar una tirada de salvación de [[/save ability=con dc=10]] o atacar con desventaja.
leech-pool:
  name: La charca de las sanguijuelas
  text: El enemigo ha tomado la única salida seca de este islote, a 6 m. Las demás cubren hasta la rodilla y se retuercen. Quien termine su turno en el agua sufre daño ([[/damage formula=1d4 type=piercing]]).
camp-sinks:
  name: El campamento se hunde
  text: El campamento lleva hundiéndose desde el anochecer, tan suavemente que a nadie le ha molestado. Ahora el enemigo está a 12 m. Levantarse exige una prueba de [[/check ability=str skill=ath dc=10]]. Toda arma dejada en el suelo está ya debajo, y encontrarla cuesta una acción.
boot-collector:
  name: El coleccionista de botas
  text: El barro te agarra el pie y no atiende a razones. Una prueba de [[/check ability=str dc=10]] te libera en el acto; si no, cavas, y desentierras las botas izquierdas de otras tres personas.
turtles-in-a-row:
  name: Tortugas en fila
  text: El tronco que necesitas para cruzar está ocupado por tortugas, que se dejan caer una a una, por orden de antigüedad.
bittern-in-hiding:
  name: Avetoro de incógnito
  text: Un avetoro se mece en mitad del camino con el pico al cielo, convencido de que es un junco. Síguele el juego y pasa de lado, o dale los buenos días y mátalo de vergüenza.
smoke-from-the-water:
  name: Humo en el agua
  text: De una charca negra asoma una chimenea humeante, y huele a tocino. Grita por ella y una mujer te pide que le eches unas astillas secas, prometiendo no olvidar el detalle.
wrong-reflection:
  name: El reflejo equivocado
  text: Esta charca refleja un trigal, con un mozo de labranza que te mira horrorizado. Levanta una pizarra que dice «¿Cuánto nos queda?» y espera tu respuesta.
houses-old-legs:
  name: Las viejas patas de la casa
  text: Cuatro pilotes pasan vadeando al compás, con clavos torcidos arriba y sin casa. Se paran y se agachan esperanzados a tu lado; espántalos, o síguelos mientras la buscan entre los juncos.
sunken-trackway:
  name: La pasarela sumergida
  text: Tu pie encuentra tablones a un palmo bajo el agua, tendidos por gente desaparecida hace mucho. Sigue las estacas con una prueba de [[/check ability=wis skill=sur dc=11]] e ignorarás el terreno difícil del pantano durante media hora.
cranberry-hollow:
  name: La hondonada de los arándanos
  text: Una hondonada de musgo rojo está cuajada de arándanos, pero tiembla cuando te apoyas. Recoge desde el borde comida para un día, o avanza a gatas con una prueba de [[/check ability=dex skill=acr dc=12]] para sacar la de tres, sin más riesgo que un remojón.
broken-boardwalk:
  name: Pasarela rota
  text: Acaban de destrozar la pasarela, y un enemigo acecha en los juncos junto al hueco, a 9 m. Con una prueba de [[/check ability=str skill=ath dc=12]] lo saltas. Si no llegas, acabas con el barro al pecho, apresado hasta que gastes una acción, justo donde te esperaban.
drowned-chapel:
  name: La capilla anegada
  text: Un enemigo chapotea en una capilla medio hundida que ocupa la única calzada, a 18 m. Con una prueba de [[/check ability=dex skill=ste dc=13]] te escurres bajo las ventanas. Dentro aún cuelga la campana, de una soga tan podrida como el resto. Córtala, y lo que haya en la puerta sufre daño ([[/damage formula=2d8 type=bludgeoning]]).
caught-waist-deep:
  name: Con el agua a la cintura
  text: La persecución sale de los carrizos 15 m por detrás cuando vas con el agua a la cintura y el equipo sobre la cabeza, y soltar una mano antes de la orilla empapa la comida de un día.
behind-the-moss:
  name: Tras el musgo
  text: Apartas una cortina de musgo y encuentras al enemigo a 4,5 m. Un ciprés podrido se inclina sobre ambos bandos; una acción y una prueba de [[/check ability=str dc=13]] lo tumban, con daño ([[/damage formula=2d6 type=bludgeoning]]) para el lado que elijas.
tussock-to-tussock:
  name: De mata en mata
  text: El enemigo se acerca desde 12 m por un tremedal donde solo se hace pie en matas del tamaño de taburetes. Quien reciba un golpe debe superar una tirada de salvación de [[/save ability=dex dc=11]] o caer derribado en el cieno.
eel-catcher:
  name: La anguilera
  text: Una anguilera viene hacia ti todo lo deprisa que da una barca de pértiga. El enemigo está a 6 m de ella y a 18 de ti. La barca hace agua y le quedan tres asaltos. Tiene sitio para un pasajero, y preferiría uno con cubo.
fever-water:
  name: Agua de fiebres
  text: El enemigo surge de una charca verde a 6 m y empapa a todos, y quien falle una tirada de salvación de [[/save ability=con dc=11]] queda envenenado una hora.
moved-markers:
  name: Las estacas cambiadas
  text: Las estacas que marcan el camino seguro te han llevado a una lengua de tierra con ciénaga por tres lados. En el cuarto está ahora el enemigo, a 12 m. Una acción y una prueba de [[/check ability=wis skill=sur dc=13]] encuentran el verdadero camino bajo el agua.
