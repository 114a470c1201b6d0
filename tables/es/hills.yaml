ewe-at-your-back:
  name: Una oveja a la espalda
  text: Una oveja se ha acomodado contra tu espinazo y rumia ruidosamente junto a tu oreja. Apártala y te lo reprochará todo el rebaño, o acepta el calor y el olor.
slow-slide:
  name: El lento descenso
  text: Despiertas 1,5 m más abajo de donde te acostaste, con todas tus mantas y todavía de viaje.
molehill-rising:
  name: Topera en obras
  text: El suelo se abomba bajo tu mejilla y asoma un topo, con las manos rosas por delante, en medio de tus cosas. Ha sacado una canica de barro, tuya si te apetece cribar el montón.
barrow-supper:
  name: Cena en el túmulo
  text: Tintinean cubiertos dentro del montículo verde que tienes detrás, y una voz apagada propone un brindis por el invitado del tejado. Contesta, o calla y escucha cómo intentan adivinar quién eres.
chalk-horse-missing:
  name: Falta el caballo de tiza
  text: Unos cascos sacuden la hierba, y el caballo blanco tallado en la ladera de enfrente ya no está. Un rastro de tiza mojada pasa junto a tu lecho y baja al arroyo, donde bebe algo muy grande.
one-stone-more:
  name: Una piedra más
  text: "Siete menhires rodeaban esta hondonada cuando te acostaste, y un rechinar te despierta ante ocho. Con una prueba de [[/check ability=int skill=rel dc=12]] recuerdas la costumbre: saludar al recién llegado por su nombre, inventándolo si hace falta."
spring-breaks-out:
  name: Brota un manantial
  text: Un gorgoteo en la hierba se convierte en un manantial claro, a un palmo de tu cabeza. Puedes sacar agua para dos días, sin contar la de tu manta.
lost-sheepdog:
  name: La perra pastora perdida
  text: Una perra pastora te despierta con el hocico, con un lazo de alambre en la pata. Libérala con una prueba de [[/check ability=wis skill=ani dc=10]] y se queda hasta el alba, dándote mientras tanto ventaja en las pruebas de Sabiduría (Percepción).
flock-in-flight:
  name: Rebaño en fuga
  text: Las ovejas cruzan el campamento en tromba y sin un balido, 18 m por delante del enemigo que las espantó. Quien esté en su camino debe superar una tirada de salvación de [[/save ability=dex dc=11]] o sufrir daño ([[/damage formula=1d4 type=bludgeoning]]) y ser derribado.
wall-comes-down:
  name: Cae el muro
  text: El enemigo atraviesa el muro de piedra seca a 9 m, y el derrumbe corre por él hacia el campamento. Llega al final del primer asalto. Quien siga al abrigo del muro sufre daño ([[/damage formula=1d6 type=bludgeoning]]).
trouble-from-below:
  name: Problemas desde abajo
  text: El enemigo trepa por la pizarra 12 m por debajo del campamento, y el peñasco que barrería el barranco causando daño ([[/damage formula=2d6 type=bludgeoning]]) solo pide una acción y una prueba de [[/check ability=str skill=ath dc=13]].
working-the-hollows:
  name: Hoya por hoya
  text: Un enemigo registra la ladera, hondonada por hondonada. Llegará a la tuya en dos asaltos. Cualquiera puede escabullirse tras la loma con una prueba de [[/check ability=dex skill=ste dc=12]]. Lo que quede atrás será revisado a fondo.
warren-gives:
  name: Cede la conejera
  text: El campamento está sobre el techo de una conejera, que aguantaba bien hasta que llegó el enemigo, a 7,5 m. Quien se mueva más de 4,5 m en un turno debe superar una tirada de salvación de [[/save ability=dex dc=11]] o hundirse hasta la rodilla y quedarse ahí.
mist-in-the-dip:
  name: Niebla en la hondonada
  text: La niebla ha llenado la hondonada hasta la altura de un sombrero de copa, de modo que nadie ve más allá de 1,5 m, y oyes respirar a un enemigo a 6 m.
old-lead-shaft:
  name: El viejo pozo de plomo
  text: El enemigo avanza desde 9 m, y el césped que hay en medio retumba como un tambor. Crece sobre tablones. El segundo que lo cruce debe superar una tirada de salvación de [[/save ability=dex dc=13]] o caer 6 m por un pozo de mina y sufrir daño ([[/damage formula=2d6 type=bludgeoning]]).
bulls-field:
  name: El prado del toro
  text: El enemigo ha entrado por la cancela, a 15 m. Eso despierta al toro, del que nadie había dicho nada. Al final de cada asalto voltea a quien más se haya movido y le causa daño ([[/damage formula=1d8 type=bludgeoning]]). Una acción y una prueba de [[/check ability=wis skill=ani dc=13]] hacen que se interese por quien tú elijas.
runaway-cheese:
  name: Queso a la fuga
  text: Un queso pasa dando botes, seguido a cierta distancia por un quesero. Páralo con una prueba de [[/check ability=dex dc=12]] para ganarte su gratitud, o quédate con él a verlo saltar el río.
third-false-summit:
  name: Tercera falsa cumbre
  text: Coronas la cima y detrás hay otra cima. Hay un hito de piedras, levantado por otros desengañados. Puedes añadir una. Se nota que algunas las han tirado.
whistled-gossip:
  name: Cotilleo silbado
  text: "Dos pastores conversan a silbidos de un lado a otro del valle, y está claro que hablan de ti. Una prueba de [[/check ability=wis skill=ins dc=12]] te da la idea general: han apostado sobre qué portillo te vas a saltar."
uphill-stream:
  name: El arroyo que sube
  text: Un arroyo sube la ladera a buen paso y lleva ramitas a una grieta de la cumbre. Pasa un barquito con una nota por vela, que dice «Manden más cordel»; podrías atraparlo y añadir una respuesta.
gate-without-walls:
  name: Cancela sin muros
  text: Una cancela se alza sola en el páramo, y todas las veredas de ovejas en leguas a la redonda se desvían para cruzarla. Pasa y ciérrala tras de ti, o rodéala y oye cómo el pestillo se levanta igualmente.
breathing-knoll:
  name: El otero que respira
  text: La hierba de este otero sube y baja más o menos una vez por minuto, y de las madrigueras sale un suspiro tibio. Alguien ha dejado una pala clavada en lo alto, y el aliento se corta cada vez que se bambolea.
drovers-shelf:
  name: La alacena de los arrieros
  text: Tras una losa marcada del muro, los arrieros guardan tortas de avena y una tarja. Toma comida para un día y haz una muesca, en señal de que le debes un favor al camino.
beacon-platform:
  name: La almenara
  text: En la baranda de una vieja almenara están talladas las sierras de alrededor. Estúdiala y haz una prueba de [[/check ability=int skill=inv dc=10]]; si la superas, tienes ventaja en tu próxima prueba para orientarte en estas colinas.
against-the-skyline:
  name: Contra el horizonte
  text: Coronas la cresta a plena vista del enemigo, 36 m más abajo, y las viejas murallas que darían cobertura de tres cuartos están justo a medio camino.
packhorse-bridge:
  name: El puente de herradura
  text: El puente del barranco mide 1,5 m de ancho, y un enemigo te cierra el otro extremo, a 12 m. Se hizo sin pretiles, por no rozar las alforjas. Quien reciba un golpe en él debe superar una tirada de salvación de [[/save ability=str dc=11]] o caer al arroyo y sufrir daño ([[/damage formula=1d6 type=bludgeoning]]).
quarry-floor:
  name: El fondo de la cantera
  text: La senda bordea una cantera abandonada en cuyo fondo, 6 m más abajo, se mueve algo hostil. Con una prueba de [[/check ability=dex skill=ste dc=12]] pasas de largo; si fallas, el borde te entrega allí, con daño ([[/damage formula=2d6 type=bludgeoning]]).
behind-the-lime-kiln:
  name: Tras el horno de cal
  text: Un enemigo irrumpe de los tojos detrás de un viejo horno de cal, a 7,5 m. El arco del horno es tan estrecho que uno solo puede defenderlo. También tiene cal viva hasta los tobillos. Quien termine allí su turno debe superar una tirada de salvación de [[/save ability=con dc=12]] o quedar cegado hasta el final del siguiente.
burning-the-heather:
  name: Quema del brezal
  text: Alguien está quemando el brezo, y las llamas empujan al enemigo derecho hacia ti desde 18 m. Llegan tres asaltos después y causan daño ([[/damage formula=2d4 type=fire]]) a quien no haya alcanzado el arroyo de tu izquierda.
loaded-wain:
  name: El carro de heno
  text: Un carro de heno está calzado en la cuesta por encima de ti, y el enemigo, que baja desde 15 m, acaba de quitar el calzo de un golpe. Todos los del camino deben superar una tirada de salvación de [[/save ability=dex dc=12]] o sufrir daño ([[/damage formula=2d4 type=bludgeoning]]). Después hay heno por todas partes y cobertura media para todos.
wet-grass:
  name: Hierba mojada
  text: El enemigo llega desde 12 m por una ladera tan empinada y resbaladiza que quien falle un ataque cuerpo a cuerpo debe superar una tirada de salvación de [[/save ability=dex dc=10]] o deslizarse 6 m.
shepherds-boy:
  name: El zagal
  text: Un muchacho sujeta con la espalda la puerta de un redil. El enemigo está al otro lado, a 21 m de ti. Puede aguantar [[/r 1d4]] asaltos. Ya ha pedido socorro dos veces esta semana, y no va a venir nadie más.
