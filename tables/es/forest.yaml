acorn-barrage:
  name: Lluvia de bellotas
  text: Las bellotas te rebotan en las costillas, una a una, desde la despensa repleta de un lirón en la rama de arriba. Mueve el petate, o recoge lo caído y déjalo al alcance de su dueño.
badgers-right-of-way:
  name: Servidumbre de paso
  text: Un tejón te pasa por encima, refunfuñando, antes que dejar la senda que su familia usa desde hace un siglo.
groaning-beeches:
  name: Hayas quejumbrosas
  text: Dos hayas han crecido cruzadas y gimen como una mala bisagra a cada soplo de aire. Con una prueba de [[/check ability=str skill=ath dc=10]] subes a acolchar la juntura con musgo; si fallas, te aprendes la melodía.
green-footprints:
  name: Huellas verdes
  text: Unas huellas de pies descalzos, relucientes de hongos, rodean tu lecho y llevan a un olmo hueco. Síguelas y encontrarás el zueco de un niño, aún tibio, y al lado el sitio del otro.
midnight-axe:
  name: El hacha de medianoche
  text: Un hacha muerde, un árbol se desploma y luego el mismo árbol vuelve a caer. El ruido lleva a un tocón antiquísimo con una hoja oxidada clavada; una prueba de [[/check ability=str dc=12]] la arranca, y alguien suspira de alivio.
ivy-measurements:
  name: La hiedra toma medidas
  text: La hiedra se ha tendido con esmero a lo largo de tu brazo, alrededor del pecho y por la entrepierna, y ya se retira. No te muevas para la última medida, o parte el tallo y no sepas nunca qué te estaban haciendo.
windfall-pears:
  name: Peras caídas
  text: Unos golpes blandos te llevan a un peral silvestre que suelta su cosecha sobre el musgo. Puedes recoger comida para un día antes que las babosas, o para dos con una prueba de [[/check ability=dex skill=slt dc=10]] entre las avispas adormiladas.
charcoal-burner:
  name: La carbonera
  text: Una carbonera, que pasea para no dormirse entre turno y turno, por poco te pisa. A cambio de noticias te explica las marcas de los árboles, lo que te da ventaja en tu próxima prueba para orientarte en este bosque.
bracken-parting:
  name: Se abren los helechos
  text: Un enemigo se arrastra entre los helechos hacia el campamento, a 12 m. Todo lo que hay en ellos tiene cobertura media, y el único claro es el que elegiste para dormir.
pigeons-put-up:
  name: Palomas espantadas
  text: Las torcaces salen con estrépito de un árbol, luego de otro más cercano y luego del tuyo. El enemigo viene 9 m detrás. Durante el primer asalto el aire es todo alas, y los ataques a distancia tienen desventaja.
across-the-brook:
  name: Desde la otra orilla
  text: El enemigo cruza el arroyo, a 9 m, donde el único paso seco es un tronco resbaladizo y quien reciba un golpe sobre él debe superar una tirada de salvación de [[/save ability=dex dc=12]] o irse al agua.
your-pack-moves:
  name: Tu mochila se va
  text: Un enemigo arrastra una mochila por la correa hacia un matorral a 4,5 m. Su dueño puede recuperarla con una acción y una prueba de [[/check ability=str skill=ath dc=12]]. Eso supone ponerse al alcance del ladrón. A los dos asaltos está entre los espinos, y la pelea también.
widow-maker:
  name: La rama traicionera
  text: "El enemigo choca con el olmo muerto, a 6 m, y la rama que hay sobre el campamento cruje. Cae al final del segundo asalto: quien siga junto a las mantas debe superar una tirada de salvación de [[/save ability=dex dc=12]] o sufrir daño ([[/damage formula=2d6 type=bludgeoning]])."
hornets-as-well:
  name: Y encima, avispones
  text: En sus últimos 7,5 m, el enemigo atraviesa un nido de avispones. Los avispones culpan a todo el mundo. Quien termine su turno sin haberse movido 3 m sufre daño ([[/damage formula=1d4 type=piercing]]), sea del bando que sea.
puffball-ring:
  name: Corro de bejines
  text: El enemigo carga desde 9 m por un corro de bejines maduros, y todos en el campamento deben superar una tirada de salvación de [[/save ability=con dc=11]] o quedar cegados hasta el final de su primer turno.
poachers-wires:
  name: Los lazos del furtivo
  text: El enemigo está a 12 m y se acerca con curiosa cautela. Un furtivo ha puesto lazos en cada hueco de esta espesura. Quien salga del campamento debe superar una prueba de [[/check ability=wis skill=prc dc=12]] o quedar apresado por el tobillo hasta que dedique una acción al nudo. Entraste de pura suerte.
pigs-at-pannage:
  name: Cerdos en montanera
  text: Cuarenta cerdos de orejas marcadas llenan el camino mascando hayucos, mientras el porquero ronca contra un tronco. Ábrete paso y déjate olfatear a conciencia, o despiértalo y escucha el linaje de cada uno.
borrowed-tune:
  name: La tonada prestada
  text: Un arrendajo te sigue de rama en rama imitando un carro que chirría y la tos de un hombre. Sílbale algo; con una prueba de [[/check ability=cha skill=prf dc=12]], tu tonada entra en el repertorio.
fallen-giant:
  name: Gigante caído
  text: Un tilo derribado corta el camino. El rodeo es todo ortigas. Por debajo se va a rastras, junto a las iniciales de todos a los que tampoco les gustaban las ortigas.
door-in-the-yew:
  name: La puerta del tejo
  text: En un tejo vivo hay una puerta pintada, con limpiabarros y sin picaporte. Si llamas, una voz pregunta si ha terminado la guerra; parece dispuesta a creer lo que le digas.
one-winter-tree:
  name: Un solo árbol en invierno
  text: Un fresno se alza desnudo y afelpado de escarcha, sea cual sea la estación a su alrededor. Si metes la mano en su hueco, haz una tirada de salvación de [[/save ability=con dc=12]] y sufre daño ([[/damage formula=1d4 type=cold]]) si fallas; en cualquier caso, sacas una llave de hierro.
antlers-in-rows:
  name: Cuernas en hileras
  text: En un claro hay cuernas plantadas en hileras, escardadas y con tutores como judías, y algunas echan yemas. Una regadera llena espera junto a la última hilera, que empieza a marchitarse.
split-bee-tree:
  name: El árbol de las abejas
  text: Una rama rota ha dejado al aire una colmena silvestre. Con una prueba de [[/check ability=wis skill=ani dc=12]] sacas panal que vale por la comida de un día; si fallas, lo consigues igual, junto con daño ([[/damage formula=1d4 type=piercing]]).
fletchers-coppice:
  name: El soto del flechero
  text: Un flechero se afana en atar más varas de avellano de las que puede levantar. Ayúdale a echarse el haz al hombro y te paga, a tu elección, con diez flechas, diez virotes o un bastón bien curado.
sunken-lane:
  name: El camino hundido
  text: La senda se hunde entre taludes de 3 m llenos de raíces, y un enemigo acecha en lo alto, 9 m más adelante. Ahí arriba tiene cobertura media. Con una prueba de [[/check ability=str skill=ath dc=12]] trepas por las raíces; si fallas, se sueltan y dan contigo en el suelo.
clearing-already-taken:
  name: Claro ocupado
  text: Un carro de mano yace destrozado a 18 m, y el enemigo que lo destrozó sigue ocupado con la carga. Su dueña está debajo, muy calladita. La encontrarán en tres asaltos. Con una prueba de [[/check ability=dex skill=ste dc=12]] llegas antes hasta ella, o pasas de largo a salvo.
trail-gone-double:
  name: Rastro doble
  text: Al volver atrás por un desvío que te saltaste, te topas a 12 m con lo que te venía siguiendo, entre endrinos que causan daño ([[/damage formula=1d4 type=piercing]]) por cada 1,5 m que se avance a través de ellos.
round-the-timber-stack:
  name: Tras la pila de troncos
  text: "Rodeas una pila de troncos y te das con el enemigo a 4,5 m. Una sola cuña sujeta la pila: una acción y una prueba de [[/check ability=str dc=13]] la echan a rodar, con daño ([[/damage formula=2d6 type=bludgeoning]]) para quien esté cuesta abajo, que de momento eres tú."
charcoal-mound:
  name: El horno de carbón
  text: El enemigo sale de los árboles a 12 m, al otro lado de un montículo de césped que humea discretamente. Es un horno de carbón. Quien lo pise debe superar una tirada de salvación de [[/save ability=dex dc=12]] o hundirse y sufrir daño ([[/damage formula=2d4 type=fire]]).
somebodys-pit:
  name: El foso de alguien
  text: El enemigo espera a 9 m, tras un manto de hojas sospechosamente ordenado donde el primero que pase debe superar una tirada de salvación de [[/save ability=dex dc=13]] o caer 3 m y sufrir daño ([[/damage formula=1d6 type=bludgeoning]]).
treed:
  name: Subido al árbol
  text: Un buscador de setas te avisa con educación desde lo alto de un abedul. El enemigo que lo hizo subir espera al pie, a 15 m de ti. El abedul es fino y se va doblando. En [[/r 1d4]] asaltos lo dejará en el suelo.
rookery-tells:
  name: Las grajas se chivan
  text: Una colonia de grajas te sigue anunciando tu posición a todo el bosque, y un enemigo que las ha oído está ya a 18 m. Nadie puede esconderse hasta sobornar a las aves con la comida de un día o con una prueba de [[/check ability=wis skill=ani dc=13]].
