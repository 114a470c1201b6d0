flying-fish:
  name: Pez volador
  text: Un pez volador llega a tus mantas a toda velocidad, y parece opinar que la culpa es tuya.
stowaway-booby:
  name: El piquero polizón
  text: Un piquero se te ha posado en los pies y se ha dormido. Si lo apartas, vuelve andando. Ha volado seiscientos kilómetros y no piensa discutirlo.
something-rolling:
  name: Algo rueda
  text: En algún lugar de a bordo, una cosa pequeña rueda, se para y vuelve a rodar con cada ola. Una prueba de [[/check ability=int skill=inv dc=12]] la encuentra; es una nuez moscada, y nadie trajo ninguna.
other-stars:
  name: Las otras estrellas
  text: Las estrellas del agua no son las del cielo, y entre ellas cuelga la panza de otro barco. Alguien se asoma por su borda con un sextante y te toma la altura.
bells-for-a-birth:
  name: Campanas de bautizo
  text: Repican campanas muy por debajo de la quilla, y al poco sube flotando una peladilla, y luego docenas. Sería de buena educación dejar caer algo para el bebé.
island-tiptoes:
  name: La isla de puntillas
  text: Una isla se desliza contra la corriente con su único faro tapado. La farera se lleva un dedo a los labios; una prueba de [[/check ability=wis skill=ins dc=12]] te dice que es la isla de al lado la que no quiere que se despierte.
squid-to-the-light:
  name: Calamares a la luz
  text: Los calamares se lanzan a bordo tras el brillo de la luna en las tablas mojadas. Recoge comida para dos días. La tinta acabará saliendo.
spring-in-the-sea:
  name: La fuente en el mar
  text: El casco se pone a gorgotear sobre un borbotón liso, que resulta ser un manantial dulce que sube del fondo, y sacas agua para dos días antes de que te aleje la deriva.
over-the-side:
  name: Por la borda
  text: El enemigo sube por la borda, a 3 m, y la cubierta se escora tanto que todos deben superar una tirada de salvación de [[/save ability=dex dc=11]] o resbalar a su encuentro, derribados.
knock-from-below:
  name: Llaman desde abajo
  text: Un golpe desde abajo suelta una tabla, y el enemigo vira para dar otro. El mar está entrando. Una acción y una prueba de [[/check ability=str dc=12]] tapan la vía de agua. Tras cuatro asaltos sin taparla, la cubierta queda anegada y se echa a perder la comida de un día.
anchor-line:
  name: El cabo del ancla
  text: El enemigo se ha enredado en el cabo del ancla y te remolca hacia el arrecife. Chocarás en tres asaltos, con daño ([[/damage formula=2d4 type=bludgeoning]]) para todos a bordo. Cortar el cabo cuesta una acción, y un ancla.
loose-spar:
  name: La percha suelta
  text: El enemigo sube a bordo a 4,5 m y rompe una trinca. Al final de cada asalto una percha barre la cubierta, y quien esté de pie debe superar una tirada de salvación de [[/save ability=dex dc=11]] o sufrir daño ([[/damage formula=1d6 type=bludgeoning]]).
burning-wake:
  name: Una estela ardiente
  text: El mar arde con fuego verde, y un enemigo viene derecho hacia ti desde 27 m. A los 9 se sumerge. Una prueba de [[/check ability=wis skill=prc dc=13]] dice por qué banda saldrá, y a quien la falle lo atacan con ventaja en el primer asalto.
stinging-tide:
  name: Marea urticante
  text: El enemigo se acerca desde 9 m entre un banco de medusas, así que caer por la borda ahora supone además daño ([[/damage formula=2d4 type=poison]]).
water-cask:
  name: El barril de agua
  text: Un enemigo embiste desde 6 m y tira el barril de agua por la borda. Flota, y de momento el tapón aguanta. Se aleja 3 m cada asalto. Rescátalo con una prueba de [[/check ability=str skill=ath dc=12]], o a todos les faltará el agua de un día.
into-the-weed:
  name: Entre sargazos
  text: La deriva te ha metido en un prado de algas flotantes, tan espeso que se puede gatear por él, y el enemigo está ahí, a 12 m. No hay forma de irse hasta que alguien gaste tres acciones en liberar el casco.
dolphins-verdict:
  name: El veredicto de los delfines
  text: Unos delfines acuden a cabalgar tu ola de proa, esperan un rato a que empiece y se van.
turtles-passenger:
  name: El pasajero de la tortuga
  text: Pasa una tortuga con un charrán de pie sobre el caparazón. El charrán mira tu embarcación y luego la suya. Parece satisfecho.
shouted-news:
  name: Noticias a gritos
  text: Una canoa de balancín pasa de vuelta encontrada, y su tripulación vocea todas las noticias de las islas en once segundos. Con una prueba de [[/check ability=wis skill=prc dc=12]] entiendes que alguien se ha casado con un jerife o con un arrecife.
hole-in-the-sea:
  name: El agujero en el mar
  text: Hay en el mar un agujero redondo, ancho como un barril, con las paredes secas y una escalera. Un cartel sobre un corcho pide disculpas por las molestias.
line-on-the-chart:
  name: La línea de la carta
  text: Una línea discontinua cruza el agua de horizonte a horizonte, con cada trazo largo como un remo. Un hombre en un bote la está repintando, y te pide que cruces por un hueco.
becalmed-wind:
  name: El viento encalmado
  text: Un vientecillo yace agotado sobre el agua y riza un trozo del tamaño de un mantel. Súbelo a bordo en una camisa con una prueba de [[/check ability=dex dc=12]], y suspirará en tu vela hasta que vea una isla conocida.
coconuts-adrift:
  name: Cocos a la deriva
  text: Una ristra de cocos verdes pasa cabeceando, de camino a fundar una isla, y da comida para un día y agua para un día.
swell-reader:
  name: La lectora de olas
  text: Una anciana tumbada en el fondo de una canoa te dice, sin abrir los ojos, que vas en dirección equivocada. Túmbate y deja que te explique el mar de fondo. Tienes ventaja en tu próxima prueba para orientarte en el mar.
gap-in-the-reef:
  name: El paso del arrecife
  text: El arrecife tiene un solo paso, y en él está el enemigo, a 18 m. Las olas te llevarán allí en dos asaltos, quieras o no. Quien gobierne debe superar una prueba de [[/check ability=wis skill=sur dc=12]], o el coral causa daño ([[/damage formula=1d6 type=slashing]]) a todos.
derelict:
  name: El barco abandonado
  text: Un barco desarbolado se te abarloa a la deriva y engancha sus restos a tu embarcación. Trae un enemigo a bordo, a 6 m. Además, se hunde. Tienes cuatro asaltos para soltarte, con una acción y una prueba de [[/check ability=str dc=13]], antes de que te arrastre consigo.
whirlpool:
  name: El remolino
  text: Giras a 12 m del enemigo, en lados opuestos de un remolino, y 3 m más cerca cada asalto hasta que alguien se zafe con una prueba de [[/check ability=str skill=ath dc=14]].
man-on-a-barrel:
  name: Hombre en un barril
  text: Un náufrago agita los brazos sobre un barril, a 24 m, y no es por saludar. El enemigo lo alcanzará en tres asaltos. Una prueba de [[/check ability=dex dc=12]] le hace llegar un cabo desde 9 m, y se trae al enemigo detrás.
bait-ball:
  name: La bola de sardinas
  text: "Diez mil sardinas han decidido esconderse debajo de ti, y el enemigo del que se esconden está a 9 m. Los alcatraces se zambullen igual: cada asalto, quien no tenga cobertura debe superar una tirada de salvación de [[/save ability=dex dc=10]] o sufrir daño ([[/damage formula=1d4 type=piercing]])."
hard-aground:
  name: Varada
  text: Encallas en un banco de arena, lo que derriba a quien falle una tirada de salvación de [[/save ability=dex dc=11]], a 15 m de un enemigo que sabía que estaba ahí.
waterspout:
  name: La tromba marina
  text: El enemigo se acerca por una banda, desde 18 m, y una tromba por la otra. La tromba llega en [[/r 1d4]] asaltos. Quien no esté agarrado debe superar entonces una tirada de salvación de [[/save ability=str dc=13]] o salir despedido 6 m al mar. Después llueven peces un rato.
smoking-sea:
  name: El mar humeante
  text: El enemigo llega desde 12 m entre vapor y piedra pómez flotante, donde está subiendo una isla nueva. Nadie ve más allá de 4,5 m, y un turno en el agua supone daño ([[/damage formula=1d6 type=fire]]).
