crab-with-a-spoon:
  name: Cangrejo con cuchara
  text: Un tintineo constante resulta ser un cangrejo que arrastra por los guijarros una cuchara, puede que la tuya. Discútesela, o síguelo hasta una grieta donde hay once más.
seals-snore:
  name: La foca ronca
  text: Una foca se ha varado a unos pasos y ronca como una sierra en madera mojada. Da una palmada y se va con cara de ofendida. Déjala y vienen otras dos.
shearwaters-come-home:
  name: Vuelven las pardelas
  text: La hierba estalla en cacareos bajo tu cuerpo cuando las pardelas regresan a sus huras. Una se planta en tu pecho y espera a que deduzcas sobre la puerta de quién te has acostado.
roll-call-offshore:
  name: Pasan lista mar adentro
  text: Más allá de las olas un contramaestre pasa lista, y a cada nombre contestan desde debajo del agua. El último es el tuyo, y lo repite dos veces con creciente impaciencia.
tide-waits:
  name: La marea espera
  text: "Te despierta el silencio: una ola se ha detenido en plena rompiente, con un arenque suspendido dentro. Tienes cosa de un minuto para tocarla, llevarte el pez o apartarte bien lejos."
folded-sealskin:
  name: Una piel de foca doblada
  text: Alguien te ha puesto bajo la cabeza una piel de foca húmeda y doblada, y unos faroles registran el otro extremo de la playa. Escóndela hasta que pasen, o llámalos y pregunta de quién es.
sprats-ashore:
  name: Espadines a tierra
  text: Lo que suena a aplausos es un banco de espadines que se lanza a la arena huyendo de las caballas. Date prisa y tendrás comida para un día, o para dos con una prueba de [[/check ability=dex dc=10]].
bait-digger:
  name: La mariscadora
  text: Una mariscadora te toca con el mango de la horca para avisarte de que esta noche la marea llegará a tu lecho. Si tras mudarte le llevas los cubos, te da sedal y anzuelos de repuesto, que valen como aparejos de pesca.
crunch-of-shingle:
  name: Crujen los guijarros
  text: Un enemigo se acerca por los guijarros, a 12 m, y solo avanza cuando una ola tapa el crujido. El pedregal es terreno difícil, y en él nadie puede ser sigiloso, tú tampoco.
out-of-the-surf:
  name: De entre las olas
  text: Un enemigo que tomabas por algas a la deriva llega a la orilla a 9 m y sigue avanzando. La ola de detrás también. Al final de uno de cada dos asaltos, todos en la playa deben superar una tirada de salvación de [[/save ability=str dc=11]] o ser arrastrados 3 m mar adentro.
on-the-cliff-path:
  name: En la senda del acantilado
  text: El enemigo está a 15 m de altura en la única senda que sale de esta playa, y manda por delante tanta caliza que todos en el campamento deben superar una tirada de salvación de [[/save ability=dex dc=11]] o sufrir daño ([[/damage formula=1d6 type=bludgeoning]]).
cave-was-occupied:
  name: La cueva estaba ocupada
  text: La bajamar ha destapado una cueva a 9 m del campamento. De ella sale a rastras algo húmedo y hostil. Un madero podrido apuntala el techo. Una acción y una prueba de [[/check ability=str dc=14]] lo arrancan, y lo que haya en la entrada sufre daño ([[/damage formula=2d6 type=bludgeoning]]).
spring-tide:
  name: Marea viva
  text: El mar ha rodeado el campamento y lo ha vuelto isla, y el enemigo ha desembarcado en la otra punta. La isla mide 12 m. Pierde 3 m por asalto, hasta que todos pelean con el agua por la rodilla entre tu equipaje flotante.
blowhole:
  name: El bufadero
  text: El enemigo llega desde 9 m, junto a un agujero de las rocas que ha empezado a hacer gárgaras. En [[/r 1d4]] asaltos bufa y causa daño ([[/damage formula=1d8 type=bludgeoning]]) a todos los que estén a 3 m o menos.
lit-by-the-sea:
  name: A la luz del mar
  text: Esta noche la arena mojada destella en azul a cada paso, así que el enemigo, a 18 m, no puede esconderse, y tú tampoco.
nets-on-the-poles:
  name: Redes tendidas
  text: El enemigo se lleva por delante el tendedero de un pescador, a 6 m. 30 m de red arenquera caen sobre el campamento. Todos deben superar una tirada de salvación de [[/save ability=dex dc=12]] o quedar apresados hasta que gasten una acción en salir. Por una red cortada habrá preguntas mañana.
gull-artillery:
  name: Artillería de gaviotas
  text: Las gaviotas sueltan mejillones sobre las rocas para abrirlos, y una ha decidido que tu cabeza sirve.
beached-figurehead:
  name: Mascarón varado
  text: Un mascarón de proa yace entre las algas y señala con severidad una poza. Ponlo otra vez de cara al mar, o mira en la poza, donde un blenio te devuelve la mirada.
seaweed-harvest:
  name: Cosecha de algas
  text: Una familia carga algas en un trineo y canta un canon al que le falta una voz. Hazla tú, y una prueba de [[/check ability=cha skill=prf dc=10]] decide si te vitorean o tienen la bondad de cantar más alto.
anchor-from-above:
  name: Un ancla desde arriba
  text: Un ancla ara despacio la playa, con la cadena tensa hacia el cielo. Bajan tres tirones por los eslabones; puedes devolverlos, o engancharla bajo una roca y ver quién protesta.
bottles-in-order:
  name: Botellas por orden
  text: Nueve botellas con corcho yacen a intervalos iguales en la orilla, cada una con una nota que describe lo que hiciste al leer la anterior. La novena está sellada con lacre negro, y no hace falta que la abras.
low-water-staircase:
  name: Escalera de bajamar
  text: La bajamar descubre una escalera alfombrada que se hunde en la arena, con las varillas de latón recién pulidas. Doce peldaños más abajo hay un ojo de buey cerrado con tirador de campanilla, y la marea ya ha cambiado.
wreck-pickings:
  name: Restos de naufragio
  text: Un cofre marinero está encajado entre dos rocas, justo por encima del oleaje. Una prueba de [[/check ability=str skill=ath dc=12]] lo libera y te da 15 m de buena cuerda y [[/r 1d4]] po; si fallas, solo salvas la cuerda.
sweet-water:
  name: Agua dulce
  text: Unas zancudas se bañan en un punto de la marisma donde el agua dulce borbotea entre la arena. Saca agua para un día. Cava al lado, si no te importa el frío en las manos, y los berberechos dan comida para un día.
closing-causeway:
  name: La calzada se cierra
  text: Vas por la mitad de una calzada de marea cuando un enemigo te corta el final, a 18 m. El agua te llega a los tobillos. En dos asaltos será terreno difícil. A partir del cuarto, quien siga aquí debe superar cada asalto una tirada de salvación de [[/save ability=str dc=12]] o ser arrastrado.
ribs-of-the-wreck:
  name: Las costillas del pecio
  text: El enemigo se ha instalado en un casco varado a 18 m, donde tiene cobertura media gracias a un solo puntal. Túmbalo con una prueba de [[/check ability=str skill=ath dc=13]] y la cubierta se viene abajo causando daño ([[/damage formula=2d6 type=bludgeoning]]).
hunted-through-dunes:
  name: Cacería entre dunas
  text: Cae arena de la cresta de tu izquierda, y luego de la de delante. Un enemigo te está cortando el paso, a 9 m. Una prueba de [[/check ability=wis skill=sur dc=12]] encuentra la salida a la playa firme; si no, peleas en el fondo de un cuenco de terreno difícil.
round-the-headland:
  name: Al doblar el cabo
  text: Doblas el cabo y te das con el enemigo a 6 m, en una repisa con tanto verdín que quien corra o reciba un golpe debe superar una tirada de salvación de [[/save ability=dex dc=10]] o caer derribado.
shining-sand:
  name: La arena que brilla
  text: El enemigo está a 15 m y da un largo rodeo para evitar una mancha de arena brillante. Quien ataje debe superar una tirada de salvación de [[/save ability=str dc=12]] o quedar apresado hasta que lo saquen.
egg-collector:
  name: La recolectora de huevos
  text: Una recolectora de huevos cuelga a medio acantilado, dando voces. El enemigo ha encontrado el otro cabo de su cuerda, a 18 m de ti por la senda. La cuerda cederá en tres asaltos. Ella sigue sin soltar los huevos.
urchin-pools:
  name: Pozas de erizos
  text: El enemigo llega desde 9 m por una rasa llena de pozas, donde los erizos causan daño ([[/damage formula=1d6 type=piercing]]) a quien sea empujado o derribado.
dead-whale:
  name: La ballena muerta
  text: El enemigo se ha adueñado, a 12 m, de una ballena varada y tensa como un tambor. El primer ataque a distancia que falle le da a la ballena. Todos los que estén a 9 m o menos de ella deben superar entonces una tirada de salvación de [[/save ability=con dc=12]] o quedar envenenados un minuto.
