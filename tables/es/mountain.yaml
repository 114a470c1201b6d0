goat-wants-straps:
  name: La cabra quiere correas
  text: Una cabra montés se come la correa de tu mochila, salada de sudor, sin prisa ni vergüenza. Recupérala con una prueba de [[/check ability=wis skill=ani dc=10]], o tira y recóbrala dos dedos más corta.
far-off-rockfall:
  name: Desprendimiento lejano
  text: Un espolón se suelta al otro lado del valle, y los bloques echan chispas hasta abajo. No corres peligro; mira hasta el final, o levántate y contempla con calma debajo de qué te has acostado.
pikas-haystack:
  name: El heno de la pica
  text: Una pica te chilla a un palmo de distancia, porque tu almohada es su heno para el invierno.
peaks-in-conversation:
  name: Conversación en la cumbre
  text: A un retumbo de la cima le contesta otro pico, con lo que son sin duda frases. Con una prueba de [[/check ability=wis skill=ins dc=13]] entiendes que el tuyo se queja de un picor, más o menos donde tú estás.
ropes-end:
  name: El cabo de la cuerda
  text: Una cuerda helada cae a tu lado desde la oscuridad, y una voz alegre grita que te toca. Nadie hace esos nudos desde hace un siglo; si subes, solo encuentras un pitón y un nombre.
stones-going-home:
  name: Las piedras vuelven a casa
  text: Unos guijarros ruedan cuesta arriba junto a tu cabeza, en fila india, de vuelta al risco del que cayeron. Uno chasquea, atrapado bajo tu mochila; libéralo, o quédate una piedra que siempre tira hacia esta cumbre.
crystal-pocket:
  name: Bolsa de cristales
  text: La helada hace saltar una laja de la pared y abre una bolsa de cuarzo ahumado. Con una prueba de [[/check ability=dex dc=12]] sacas un cristal entero que vale 3 po; si fallas, esquirlas que valen 5 pp.
early-porter:
  name: La porteadora madrugadora
  text: Una porteadora que ha salido mucho antes del alba posa una carga del doble de su tamaño y pide compartir tu repisa. Hazle sitio y te enseña un paso de descanso que te da ventaja en tu próxima prueba de Fuerza (Atletismo) para trepar.
along-the-ledge:
  name: Por la cornisa
  text: Un enemigo viene por la cornisa que lleva al campamento, a 12 m, tirando piedras al vacío. La repisa mide 1,5 m de ancho. Quien reciba un golpe en ella debe superar una tirada de salvación de [[/save ability=str dc=11]] o caer a la siguiente y sufrir daño ([[/damage formula=2d6 type=bludgeoning]]).
scree-running:
  name: Corre el pedregal
  text: El pedregal de encima del campamento echa a correr, con el enemigo bajando detrás desde 18 m, y todos deben superar una tirada de salvación de [[/save ability=dex dc=11]] o sufrir daño ([[/damage formula=1d6 type=bludgeoning]]) por las primeras piedras.
gap-goes-dark:
  name: El hueco se oscurece
  text: El viento deja de colarse entre las peñas que te abrigan, porque algo ha llenado el hueco. El enemigo está a 4,5 m. Aquí no hay sitio para blandir nada a dos manos. La otra salida es una chimenea, y una prueba de [[/check ability=str skill=ath dc=12]].
on-the-switchbacks:
  name: En las revueltas
  text: El enemigo sube por el zigzag, 9 m por debajo del campamento pero a 45 por las curvas. Cada roca que eches a rodar con una prueba de [[/check ability=str skill=ath dc=12]] causa daño ([[/damage formula=1d8 type=bludgeoning]]) y se lleva un trozo del camino de mañana.
loaded-slope:
  name: La ladera cargada
  text: El enemigo cruza el nevero 18 m por encima del campamento, y el nevero ha empezado a crujir. Un trueno, un grito o el final del cuarto asalto lo harán caer. Quien no esté tras la roca grande debe superar entonces una tirada de salvación de [[/save ability=str dc=13]] o sufrir daño ([[/damage formula=2d6 type=bludgeoning]]).
thin-air:
  name: Aire enrarecido
  text: El enemigo llega desde 9 m, a una altura en la que quien luche tres asaltos seguidos debe superar una tirada de salvación de [[/save ability=con dc=11]] o dedicar el cuarto a respirar.
over-the-edge:
  name: Al borde
  text: El enemigo llega desde 6 m y echa a rodar una mochila. Se para al filo, sujeta por una correa y un matojo. Caerá al final del segundo asalto. Una acción y una prueba de [[/check ability=dex dc=11]] le ahorran a su dueño dos horas de escalada.
black-ice:
  name: Hielo negro
  text: Desde el anochecer, el agua del deshielo se ha extendido por las rocas y se ha helado, alrededor del campamento y bajo el enemigo, a 9 m. Quien se mueva más de 3 m en un turno debe superar una tirada de salvación de [[/save ability=dex dc=12]] o caer derribado.
chough-escort:
  name: Escolta de chovas
  text: Dos chovas hacen piruetas a tu lado en la corriente ascendente, a la altura de tus rodillas. Lanza una miga al vacío y la atrapan boca arriba, y luego van a por la parentela.
summit-tin:
  name: La lata de la cumbre
  text: En un hito, una lata abollada guarda un rollo de nombres y comentarios, casi todos sobre rodillas. Queda sitio para el tuyo. Una persona ha firmado cuarenta veces. En todas jura que nunca más.
waterfall-blown-back:
  name: Cascada al revés
  text: Una cascada fina salta del risco, choca con el viento y cae a cubos sobre la senda. Calcula la carrera con una prueba de [[/check ability=wis skill=prc dc=11]], o llega al otro lado sin pizca de sueño.
ship-on-the-col:
  name: Un barco en el collado
  text: Un pesquero está encajado en el puerto de montaña, con las redes echadas y los percebes aún vivos. El patrón se asoma a preguntar si crees que tardará mucho la marea.
hermits-basket:
  name: La cesta del ermitaño
  text: Por el risco baja una cesta atada a un cordel, con una pizarra que dice «He olvidado la pregunta». Escribe una y mándala arriba; tras una larga pausa oyes un llanto, o una risa.
frozen-shout:
  name: El grito helado
  text: Una burbuja del tamaño de una cabeza tiembla, atrapada en una lengua de hielo viejo. Rómpela, y una voz de antaño brama que la plata está bajo el tercer hito; desde aquí ves dos.
iron-rungs:
  name: Peldaños de hierro
  text: Unos viejos peldaños de mineros suben un risco que costaría horas rodear, y arriba cuelga un garfio de escalada sin dueño. Detecta el peldaño suelto con una prueba de [[/check ability=wis skill=prc dc=10]], o resbala y sufre daño ([[/damage formula=1 type=bludgeoning]]).
pilgrims-niche:
  name: La hornacina de los peregrinos
  text: Un humilladero guarda tortas de cebada y manoplas de fieltro bajo la orden grabada de tomar lo que se necesite. Las tortas son comida para un día, y las manoplas dan ventaja en tu próxima tirada de salvación contra el frío.
pass-is-held:
  name: El paso está tomado
  text: Un enemigo ocupa el paso, a 27 m por una ladera pelada, y ya bajan piedras. Quien termine su turno al descubierto debe superar una tirada de salvación de [[/save ability=dex dc=11]] o sufrir daño ([[/damage formula=1d6 type=bludgeoning]]). Un canal a la izquierda está resguardado, y pide una prueba de [[/check ability=str skill=ath dc=13]].
halfway-across:
  name: A medio cruzar
  text: El puente de cuerda da un bandazo que no es cosa tuya. El enemigo ha entrado en él 12 m por detrás, y la roca está 12 m por delante. Las cuerdas aguantarán esto tres asaltos. Quien siga encima se estampa entonces contra el risco y sufre daño ([[/damage formula=2d6 type=bludgeoning]]).
beside-the-tarn:
  name: Junto al ibón
  text: El enemigo revuelve el equipaje de alguien junto a un ibón, 21 m más abajo. Ese alguien está en una roca del centro, morado de frío, y nadar hasta allí supone daño ([[/damage formula=1d6 type=cold]]) a la ida y a la vuelta.
over-the-top:
  name: Al asomar
  text: Pasas los codos sobre un resalte y encuentras la terraza tomada, al enemigo a 6 m y una prueba de [[/check ability=str skill=ath dc=12]] entre tú y tener las manos libres.
wind-gap:
  name: El portillo del viento
  text: El enemigo te sale a 12 m en un collado por el que el viento pasa como un carro. Los ataques a distancia tienen desventaja. Al final de cada asalto, quien esté de pie debe superar una tirada de salvación de [[/save ability=str dc=10]] o ser empujado 3 m hacia el vacío, que está a 7,5 m.
humming-ridge:
  name: La cresta zumba
  text: El enemigo corta la cresta a 15 m, justo cuando se te eriza el pelo y todas las hebillas empiezan a zumbar. En [[/r 1d4]] asaltos, quien esté más alto sufre daño ([[/damage formula=2d8 type=lightning]]).
mule-train:
  name: La recua
  text: Seis mulas cargadas bajan desbocadas por la senda, 12 m por delante del enemigo, y a quien falle una tirada de salvación de [[/save ability=dex dc=12]] se lo llevan 9 m por donde vino.
cloud-comes-down:
  name: Baja la nube
  text: Consigues ver bien al enemigo una vez, a 18 m por la cresta. Luego baja la nube. Nadie ve más allá de 1,5 m. Quien vaya a más de la mitad de su velocidad debe superar una prueba de [[/check ability=wis skill=sur dc=12]] o caerse de algo y sufrir daño ([[/damage formula=1d6 type=bludgeoning]]).
