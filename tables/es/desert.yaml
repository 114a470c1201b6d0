jerboa-in-residence:
  name: Un jerbo se instala
  text: Un jerbo se está mudando a tu ropa de repuesto, bocado de hierba a bocado de hierba. Sacúdelo ahora, o déjalo terminar y negocia por la mañana.
dune-hums:
  name: La duna canta
  text: La duna de encima empieza a retumbar con una nota grave que notas en los dientes. Solo es arena que resbala; sube, baja sobre los talones y podrás tocarla tú.
boulder-cracks:
  name: Se raja un peñasco
  text: Un chasquido de tablón partido te incorpora de golpe. El frío de la noche ha rajado un peñasco. Nadie antes que tú ha visto la conchita de piedra que guardaba en el corazón.
vanished-sea:
  name: El mar desaparecido
  text: Te despierta un crujir de remos, y la quilla de una galera se desliza 9 m por encima, donde antes estaba el mar. Una sonda pasa junto a tu mano, lo bastante despacio para agarrarla.
sand-keeps-accounts:
  name: La arena lleva las cuentas
  text: Con un rasgueo seco, unas columnas de cifras se escriben solas en la arena. Una prueba de [[/check ability=int skill=inv dc=12]] revela que son todos los tragos de agua que has bebido aquí, con un hueco para tu firma.
salt-guest:
  name: El huésped de sal
  text: Junto a tu lecho ha aparecido una figura de sal arrodillada, que tiende una copa vacía. Échale un poco de agua y susurra el nombre de una ciudad enterrada antes de desmoronarse; niégate, y se vuelve hacia el siguiente horizonte.
one-nights-flowering:
  name: Flor de una noche
  text: Un aroma a melón frío te despierta cuando un cactus abre sus flores, con los frutos de la temporada pasada aún colgando. Hay comida para un día, y con una prueba de [[/check ability=wis skill=sur dc=10]] la recoges sin sufrir daño ([[/damage formula=1 type=piercing]]).
wild-asses-digging:
  name: Los onagros cavan
  text: Unos onagros han escarbado un hoyo en el recodo de una rambla, y si esperas tu turno dará agua para un día.
down-the-slip-face:
  name: Duna abajo
  text: El enemigo baja la duna desde 12 m y se trae la duna consigo. Todos en el campamento deben superar una tirada de salvación de [[/save ability=str dc=11]] o quedar enterrados hasta la cintura, apresados hasta que gasten una acción en cavar.
salt-crust-breaking:
  name: Se quiebra la costra de sal
  text: Un enemigo cruza el salar, a 18 m del campamento, y la costra cruje a cada paso. Debajo hay salmuera. Quien pase dos turnos en el mismo sitio se hunde y sufre daño ([[/damage formula=1d4 type=slashing]]) con los bordes.
buried-and-waiting:
  name: Al acecho bajo la arena
  text: Un montículo que no estaba al anochecer se sacude la arena y resulta ser un enemigo, a 4,5 m, entre tú y el sitio donde dejaste el agua.
along-the-ruined-wall:
  name: Junto al muro en ruinas
  text: Un enemigo avanza raspando por el otro lado del muro de adobe que resguarda el campamento. Se dirige a una brecha, a 7,5 m. El muro es muy viejo. Una acción y una prueba de [[/check ability=str skill=ath dc=13]] lo vuelcan, causando daño ([[/damage formula=2d6 type=bludgeoning]]); si fallas, cae de tu lado.
cholla-in-the-dark:
  name: Choyas a oscuras
  text: El enemigo llega desde 9 m a través de unos cactus saltarines y esparce sus pencas por todo el campamento. Quien se mueva sin luz sufre daño ([[/damage formula=1d4 type=piercing]]) cada 3 m.
rain-somewhere-else:
  name: Llovió en otra parte
  text: El enemigo baja corriendo por la rambla seca, a 18 m del campamento, y algo retumba detrás. Ha llovido en los montes. En tres asaltos, quien no haya subido al ribazo debe superar una tirada de salvación de [[/save ability=str dc=13]] o sufrir daño ([[/damage formula=2d6 type=bludgeoning]]). La mochila que quede abajo acaba muy lejos.
smell-of-water:
  name: El olor del agua
  text: El enemigo ha olido tu agua desde muy lejos y está ya a 9 m de los odres, donde derramará la ración de un día cada asalto hasta que lo ahuyenten.
stars-go-out:
  name: Se apagan las estrellas
  text: Un muro de polvo va apagando las estrellas, y el enemigo corre justo delante, a 15 m. Desde el segundo asalto nadie ve más allá de 3 m. Quien lleve la cara descubierta debe superar entonces una tirada de salvación de [[/save ability=con dc=11]] o perder una acción tosiendo.
beetles-labour:
  name: Los trabajos del escarabajo
  text: Un escarabajo empuja una bola de estiércol duna arriba, y por las huellas es su noveno intento. Podrías subirle la bola, aunque quizá entonces empiece a bajarla.
rolling-thornbushes:
  name: Matas rodantes
  text: Docenas de espinos secos vienen rodando por el llano, uno de ellos con sombrero de paja. Con una prueba de [[/check ability=dex dc=10]] lo cazas al pasar, y casi es de tu talla.
distant-tower:
  name: La torre lejana
  text: La atalaya a la que llevas una hora acercándote resulta ser un termitero que te llega al hombro.
glass-footprints:
  name: Huellas de vidrio
  text: Una hilera de huellas cruza tu camino, cada una fundida en vidrio verde, y la más reciente aún crepita de calor. Arranca una con una prueba de [[/check ability=dex dc=12]], o sufre daño ([[/damage formula=1d4 type=fire]]) y déjala hecha añicos.
stranded-ferry:
  name: La barca varada
  text: Un barquero, sentado en su barca sobre un mar de grava, pide un cobre por el pasaje. Paga, y rema un minuto en el sitio con gran pericia; pasa de largo, y te descubres chorreando hasta el cuello.
ear-of-sandstone:
  name: Una oreja de arenisca
  text: El viento ha destapado una oreja tallada, grande como un carro, con el conducto cegado de arena. Despéjalo, y una voz muy por debajo de tus pies te pide que repitas los últimos cuatrocientos años.
capped-cistern:
  name: El aljibe tapado
  text: Tres piedras apiladas señalan una losa de borde gastado por las manos, y debajo hay un aljibe. Un trapo mojado con paciencia por la rendija te da agua para dos días. Una prueba de [[/check ability=str dc=10]] corre la losa y te da además un baño.
salt-caravan:
  name: Caravana de sal
  text: Una recua de camellos se detiene mientras los camelleros bregan con una carga torcida. Arrima el hombro y te dan dátiles, comida para un día, y un turbante que da ventaja en tu próxima tirada de salvación contra el calor.
held-waterhole:
  name: La aguada tomada
  text: La única aguada a la vista está 24 m más abajo, en un cuenco de roca roja, y un enemigo la vigila. Con una prueba de [[/check ability=dex skill=ste dc=13]] bajas por una grieta sin que te vean. El rodeo le cuesta a cada uno el agua de un día.
keeping-pace:
  name: Al mismo paso
  text: El enemigo que te sigue ha dejado de disimular y está a 45 m. Hay una roca plana con una sola subida 27 m más adelante, y quien corra con este calor debe superar una tirada de salvación de [[/save ability=con dc=10]] o sumar un nivel de cansancio.
slot-canyon:
  name: El desfiladero
  text: El enemigo dobla el recodo a 9 m en un cañón del ancho de un cuerpo, donde solo se adelanta a alguien pasándole por encima de la cabeza, con una prueba de [[/check ability=str skill=ath dc=12]].
among-the-tomb-fronts:
  name: Entre las tumbas
  text: El enemigo sale de una tumba excavada que ya habías dejado atrás, a 10,5 m. La siguiente puerta sería fácil de defender. Su umbral está sospechosamente poco gastado. Una prueba de [[/check ability=int skill=inv dc=12]] encuentra la placa antes de que los dardos causen daño ([[/damage formula=2d4 type=piercing]]).
nearer-than-it-looks:
  name: Más cerca de lo que parece
  text: El espejismo pone al enemigo muy lejos y cabeza abajo, pero son 12 m. Todo ataque a más de 3 m tiene desventaja hasta que su autor gaste una acción y supere una prueba de [[/check ability=wis skill=prc dc=12]].
dust-devil:
  name: El remolino
  text: El enemigo llega desde 15 m, y también llega un remolino de polvo. Al final de cada asalto pasa sobre un combatiente elegido al azar. Este debe superar una tirada de salvación de [[/save ability=str dc=12]] o salir despedido 3 m y caer derribado.
black-glass:
  name: Vidrio negro
  text: El enemigo se acerca desde 12 m por un campo de obsidiana rota, donde cada caída supone daño ([[/damage formula=1d6 type=slashing]]).
last-camel:
  name: El último camello
  text: Una mercader, de pie sobre su camello arrodillado, reparte sombrillazos. El enemigo la rodea, a 24 m de ti. En tres asaltos el camello saldrá huyendo. Lleva toda su agua, y entonces ella necesitará la mitad de la tuya.
