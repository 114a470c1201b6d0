leafcutter-road:
  name: Camino de cortadoras
  text: Una columna de hormigas cortadoras te cruza el pecho, cada una con su pulcra vela verde. Últimamente algunas velas son del color de tu manta.
dawn-chorus-early:
  name: Alborada antes de hora
  text: Un mono aullador ha confundido la luna con la mañana y se lo está contando a diez kilómetros cuadrados.
frog-in-the-cup:
  name: Rana en la taza
  text: Un macho de rana arborícola ha descubierto que en tu taza suena el doble de grande. Desahúcialo con una prueba de [[/check ability=dex skill=slt dc=10]]. Si no, le funciona, y a medianoche hay cinco admiradoras.
figs-rehearsal:
  name: El ensayo de la higuera
  text: Una higuera estranguladora ha criado a tu lado una celosía hueca, con tu forma exacta y tu postura de dormir. Ha dejado el costado abierto y ha puesto algo de musgo donde va la cabeza.
yesterdays-parrots:
  name: Los loros de ayer
  text: Sobre ti, unos loros celebran consejo en voz baja en una lengua que murió con su ciudad. Uno hace el papel del rey, y todos callan y te miran cuando le toca al embajador.
orchids-likeness:
  name: El retrato de la orquídea
  text: Una orquídea se abre junto a tu oreja con una tosecilla húmeda, y tiene tu cara. Una prueba de [[/check ability=int skill=nat dc=12]] te dice que estas flores imitan lo que esperan atraer; quedan cuarenta capullos.
tipping-leaves:
  name: Las hojas se vuelcan
  text: Una bromelia grande como un barreño se inclina despacio y empieza a vaciarse sobre tus pies. Date prisa y será agua para dos días, descontando los renacuajos.
rubber-tapper:
  name: La cauchera
  text: Una cauchera en su ronda nocturna pasa por encima de ti, con una lámpara en el sombrero. Sujétale la escalera y te pinta las botas de látex. Hasta que se gaste, mañana por la noche, el barro no es terreno difícil para ti.
army-arrives:
  name: Llega la marabunta
  text: Todo lo pequeño de la selva cruza corriendo el campamento, y luego, desde 9 m, algo grande y hostil. Todo ello huye de la marabunta. Las hormigas llegan en tres asaltos. Quien siga entonces en el suelo sufre daño ([[/damage formula=2d4 type=piercing]]) cada asalto.
down-the-lianas:
  name: Lianas abajo
  text: El enemigo cae del dosel, 9 m más arriba, y arrastra tanta liana que todos deben superar una tirada de salvación de [[/save ability=dex dc=12]] o quedar apresados hasta que gasten una acción en cortar.
cannonball-tree:
  name: El árbol bala de cañón
  text: El enemigo embiste el tronco que hay sobre el campamento, a 4,5 m, y los frutos están maduros y pesan lo que aparentan. Al final de cada asalto, un combatiente elegido al azar debe superar una tirada de salvación de [[/save ability=dex dc=11]] o sufrir daño ([[/damage formula=1d6 type=bludgeoning]]).
between-the-buttresses:
  name: Entre contrafuertes
  text: El campamento está entre dos raíces de 3 m de alto, y el enemigo acaba de cerrar el lado abierto. Nada puede pillarte por la espalda. Tampoco puedes salir, salvo con una prueba de [[/check ability=str skill=ath dc=13]].
river-comes-in:
  name: Entra el río
  text: El río ha crecido entre los árboles sin hacer ruido, y con él ha venido el enemigo, a 12 m. En dos asaltos el campamento es terreno difícil. En cuatro, todo lo que no esté colgado va camino del mar.
little-bright-frogs:
  name: Ranitas de colores
  text: El enemigo, desde 7,5 m, sacude de las hojas docenas de ranitas preciosas, y quien termine su turno tumbado debe superar una tirada de salvación de [[/save ability=con dc=12]] o sufrir daño ([[/damage formula=2d4 type=poison]]).
cicadas:
  name: Chicharras
  text: Las chicharras arrancan como un aserradero justo cuando el enemigo llega a 9 m. Todos quedan ensordecidos, y a quien duerma solo se le despierta a sacudidas.
game-trail:
  name: La trocha
  text: Esa franja tan despejada donde acampaste es una trocha, y el enemigo viene por ella, a 12 m. Los cazadores también la conocen. Junto a las mantas hay un arbolillo doblado y atado, erizado de púas. Una prueba de [[/check ability=wis skill=prc dc=12]] encuentra el cordel; quien lo dispare sufre daño ([[/damage formula=2d4 type=piercing]]).
sloth-crossing:
  name: Paso de perezosos
  text: Un perezoso está cruzando el camino, desde hace ya un tiempo.
dancing-floor:
  name: La pista de baile
  text: Un pajarito negro ha barrido a la perfección un trozo de suelo, y tú lo has pisado. Se queda mirando la huella. Arréglalo con una prueba de [[/check ability=dex skill=slt dc=10]] y te baila la danza entera, con frialdad.
salt-for-butterflies:
  name: Sal para mariposas
  text: Cientos de mariposas azules se te posan encima para beberte el sudor. Durante unos minutos eres lo más hermoso de la selva, y no puedes rascarte.
swept-road:
  name: La calzada barrida
  text: Cuarenta pasos de calzada empedrada corren entre los árboles, con su mojón, y no hay en ellos ni una hoja. El mojón da la distancia a una ciudad como «todavía no».
monkeys-customs-post:
  name: La aduana de los monos
  text: Unos monos han bajado una caña de bambú sobre el camino, y uno lleva los restos de una gorra de plato. Declara algo con una prueba de [[/check ability=cha skill=per dc=12]] y te sella la mano con una fruta; la siguiente tropa pide ver el sello.
stone-heads-cold:
  name: La cabeza de piedra acatarrada
  text: Una cabeza de piedra alta como una casa yace entre los helechos, con un arbolillo saliéndole de la nariz y los ojos entrecerrados. Podrías arrancarlo, pero convendría ponerse a un lado.
lost-garden:
  name: El huerto perdido
  text: Las chozas han vuelto a ser selva, pero nadie avisó a los plátanos. Corta comida para dos días. Con una prueba de [[/check ability=wis skill=prc dc=10]] no te llevas la araña.
water-vine:
  name: Bejuco de agua
  text: Un cazador que pasa te mira sudar un rato, y luego corta un bejuco y lo sostiene sobre tu cantimplora hasta que tienes agua para un día.
green-wall:
  name: El muro verde
  text: Cortas un muro de hojas y encuentras al enemigo a 1,5 m, con tu acero atascado en un tallo hasta que superes una prueba de [[/check ability=str dc=11]].
log-over-the-gorge:
  name: El tronco sobre la garganta
  text: Un tronco musgoso salva una garganta, y el enemigo empieza a cruzar desde el otro lado, a 12 m. Las termitas llegaron primero. Aguantará a dos durante tres asaltos. Después son 6 m hasta el río, y daño ([[/damage formula=2d6 type=bludgeoning]]).
busy-ford:
  name: El vado concurrido
  text: El enemigo llega a la orilla 9 m por detrás cuando vas con un río pardo por los muslos. Los pececillos no han molestado hasta ahora. Quien termine su turno herido en el agua sufre daño ([[/damage formula=1d6 type=piercing]]).
wait-a-while:
  name: Espérate-un-poco
  text: El enemigo llega desde 9 m por una maraña de ratán ganchudo. Quien se mueva debe superar una tirada de salvación de [[/save ability=dex dc=12]] o elegir entre pararse y sufrir daño ([[/damage formula=1d4 type=slashing]]).
temple-stair:
  name: La escalinata del templo
  text: El enemigo ocupa lo alto de una escalinata en ruinas, a 12 m, junto a una bola de piedra que lleva siglos esperando un empujoncito. Baja en el segundo asalto. Quien esté en los peldaños debe superar una tirada de salvación de [[/save ability=dex dc=13]] o sufrir daño ([[/damage formula=2d6 type=bludgeoning]]).
corpse-flower:
  name: La flor cadáver
  text: Una flor grande como una rueda de carro ha atraído al enemigo, a 9 m, y quien se acerque a 4,5 m del olor debe superar una tirada de salvación de [[/save ability=con dc=12]] o quedar envenenado hasta que se aleje.
mudslide:
  name: Alud de barro
  text: La ladera cede, y quien falle una tirada de salvación de [[/save ability=dex dc=12]] baja 18 m de espaldas. Abajo está el enemigo, y también, en alguna parte, lo que uno llevara en las manos.
botanist:
  name: El botánico
  text: Un botánico dibuja una orquídea a 15 m y te pide que no le tapes la luz. No ha mirado a su espalda. El enemigo lo alcanzará en dos asaltos. Hace falta una prueba de [[/check ability=cha skill=itm dc=12]] para que se vaya antes de terminar la hoja.
