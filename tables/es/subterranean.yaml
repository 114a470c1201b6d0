patient-drip:
  name: La gota paciente
  text: Una gota ha encontrado tu frente y está empezando allí una estalagmita.
crickets-inspection:
  name: La inspección del grillo
  text: Un grillo de cueva te repasa la cara con unas antenas largas como tu mano. No te muevas y pasará a auditar tu equipaje; da un respingo, y saltarán del techo doscientos más.
bats-changing-shift:
  name: Cambio de turno de murciélagos
  text: Una colonia de murciélagos vuelve a casa a un palmo de tu nariz, y se toma para ello diez minutos largos. No te levantes y cuéntalos, y decide luego si tus mantas necesitan sacudida o colada.
early-echo:
  name: El eco adelantado
  text: Te despierta tu propia voz preguntando quién anda ahí, túnel abajo. El silencio que sigue parece esperar algo; puedes poner tú las palabras, o averiguar qué pasa si no lo haces.
knocking-from-within:
  name: Llaman desde dentro
  text: Suenan tres golpes dentro de la roca maciza junto a tu cabeza, luego una pausa y luego otros tres. Contesta, y se abre una grieta fina como un hilo por la que alguien desliza una factura diminuta y mojada.
painted-hunt:
  name: La cacería pintada
  text: Unos ciervos de ocre corren por la pared con un leve repiqueteo, perseguidos por cazadores de ocre. Un cervato se para a tu lado, temblando; podrías taparlo con la mano hasta que pasen.
glow-worm-harvest:
  name: Cosecha de gusanos de luz
  text: El techo se va encendiendo de azul a medida que los gusanos de luz descuelgan sus hilos. Atrae unos cuantos a un frasco con una prueba de [[/check ability=dex skill=slt dc=10]], y darán luz tenue en un radio de 3 m durante un día.
warm-draught:
  name: Una corriente tibia
  text: Un aire tibio te sopla en la nuca desde una grieta tras unos escombros. Aparta las piedras y hallarás un hilo de agua caliente y un nicho de minero con un frasco de aceite, cinco velas y una lasca de jabón.
ripples-on-the-pool:
  name: Ondas en la poza
  text: "La poza quieta junto al campamento empieza a lamer el borde, porque el enemigo la cruza desde 15 m. El agua vertida deja la colada como un cristal: quien vaya a más de la mitad de su velocidad debe superar una tirada de salvación de [[/save ability=dex dc=11]] o resbalar adentro."
grit-from-the-shaft:
  name: Arenilla del pozo
  text: Del pozo que hay sobre el campamento cae arenilla, luego grava y luego el enemigo en persona, y quien esté debajo debe superar una tirada de salvación de [[/save ability=dex dc=12]] o sufrir daño ([[/damage formula=1d6 type=bludgeoning]]).
way-you-came:
  name: Por donde viniste
  text: El enemigo ha llenado el pasadizo por el que entraste, a 12 m. Detrás tienes una gatera que nadie ha explorado. Se pasa con una prueba de [[/check ability=dex skill=acr dc=12]]. Con mochila no se pasa.
thin-partition:
  name: Tabique fino
  text: La cortina de calcita junto al campamento resuena bajo los golpes de un enemigo y se raja de arriba abajo. Aguantará un asalto más. Luego revienta y causa daño ([[/damage formula=2d4 type=slashing]]) a todos los que estén a 3 m o menos de este lado.
bad-air:
  name: Aire viciado
  text: El enemigo, a 9 m, ha abierto una bolsa de aire viciado, que se va encharcando en el suelo. Las llamas se apagan, y quien empiece su turno tumbado debe superar una tirada de salvación de [[/save ability=con dc=12]] o quedar envenenado hasta el siguiente.
ceiling-of-needles:
  name: Un techo de agujas
  text: El enemigo está a 12 m, bajo las mismas diez mil agujas de piedra que tú. Están zumbando. Cualquier grito, trueno o golpe sonoro en metal hace caer unas cuantas. El autor del ruido sufre daño ([[/damage formula=1d6 type=piercing]]).
sump-rises:
  name: Sube el sifón
  text: El arroyo ha crecido y ha empujado al enemigo a tu repisa, que mide 9 m y cede 1,5 m al agua cada asalto.
every-tunnel-at-once:
  name: Todos los túneles a la vez
  text: En el campamento confluyen cinco túneles, y el ruido de un enemigo que carga sale de todos. Una prueba de [[/check ability=wis skill=prc dc=13]] acierta con el bueno. A quien se equivoque lo atacan con ventaja en el primer asalto.
stone-organ:
  name: Órgano de piedra
  text: Una fila de estalactitas da distintas notas cuando tu equipo las roza, y el desgaste de cinco de ellas delata una melodía favorita. Con una prueba de [[/check ability=cha skill=prf dc=12]] la sacas; es una canción de taberna.
blind-fish:
  name: Peces ciegos
  text: Unos peces blancos y sin ojos se juntan al borde de una poza y siguen tus pasos por la orilla. Ofrece una miga. Ofrece un dedo. Aceptan ambas cosas con la misma grave cortesía.
disputed-arrows:
  name: Flechas en disputa
  text: En una bifurcación hay flechas de tiza hacia ambos lados, anotadas por dos exploradores que se aguantan cada vez menos. Toma partido; los pasadizos se reúnen a los cien pasos, donde la discusión acaba en un corazón dibujado.
rooted-from-below:
  name: Raíces desde abajo
  text: Del suelo de esta caverna salen raíces que tantean el aire, como si debajo creciera un bosque hacia abajo. Pega el oído a una y oirás pájaros; tira de ella y algo tira a su vez.
dripstone-dinner:
  name: La cena petrificada
  text: Una mesa puesta para seis yace bajo dos dedos de calcita, igual que cinco de los comensales. La sexta silla está limpia y retirada, y la sopa que tiene delante humea.
pool-on-the-ceiling:
  name: Una poza en el techo
  text: Hay una poza en el techo, con gotas que caen hacia arriba y una moneda que brilla en el fondo. Con una prueba de [[/check ability=str skill=ath dc=13]] trepas hasta la pieza de plata; si fallas, caes en el sentido habitual y sufres daño ([[/damage formula=1d4 type=bludgeoning]]).
abandoned-rigging:
  name: La cuerda abandonada
  text: Una cuerda cuelga junto a una bajada fácil, dejada por alguien que no la vio. Una prueba de [[/check ability=int skill=inv dc=10]] te dice qué 15 m están sanos; en cualquier caso, puedes sacar tres pitones.
fungus-terrace:
  name: El bancal de hongos
  text: Unas setas pálidas crecen en bancales cuidados, junto a un cuenco de piedra y un aviso en cuatro alfabetos. Deja un cobre o cualquier cosa que se pudra, y puedes cortar comida para un día y sacar agua para un día del aljibe del hortelano.
span-over-nothing:
  name: Un arco sobre la nada
  text: Una costilla de piedra de 1,5 m de ancho cruza un abismo, y un enemigo ocupa el otro extremo, a 15 m. Quien reciba un golpe en ella debe superar una tirada de salvación de [[/save ability=dex dc=11]] o quedar colgando de ambas manos. Lo que sujetaban tarda mucho en llegar abajo.
below-the-gallery:
  name: Bajo la galería
  text: Tu repisa pasa 6 m por encima de un enemigo en su guarida, y cruzarla exige una prueba de [[/check ability=dex skill=ste dc=11]] y nada de luz. Si fallas, puedes elegir entre que te oigan o caer y sufrir daño ([[/damage formula=2d6 type=bludgeoning]]).
extra-echo:
  name: Un eco de más
  text: Te paras, y el eco de tus pasos sigue un poco más de la cuenta. Te persiguen a 18 m. Justo delante, un solo puntal viejo sostiene el techo. Una acción y una prueba de [[/check ability=str dc=13]] cierran el túnel para siempre, con daño ([[/damage formula=2d6 type=bludgeoning]]) para quien falle entonces una tirada de salvación de [[/save ability=dex dc=11]].
out-of-the-squeeze:
  name: Al salir de la gatera
  text: La gatera te suelta en una cámara ocupada, a 6 m del enemigo, por los suelos, de cabeza y a razón de una persona por asalto.
firedamp:
  name: Grisú
  text: El enemigo está a 12 m por una galería donde el aire sabe a pedernal y las llamas arden altas y azules. El primer daño de fuego que se cause aquí lo hace estallar, con daño ([[/damage formula=2d6 type=fire]]) para todos.
ore-cart:
  name: La vagoneta
  text: Los raíles empiezan a cantar a tus pies. Una vagoneta cargada baja por el túnel, 18 m por delante del enemigo que la soltó. Todos deben superar una tirada de salvación de [[/save ability=dex dc=12]] o sufrir daño ([[/damage formula=2d4 type=bludgeoning]]). La vía sube a tu espalda, así que en dos asaltos estará de vuelta.
crust-of-floor:
  name: Suelo de hojaldre
  text: El enemigo llega desde 9 m sobre un suelo fino como el hojaldre, que deja caer 3 m a dos que se pongan juntos, con daño ([[/damage formula=1d6 type=bludgeoning]]).
spore-garden:
  name: Jardín de esporas
  text: El enemigo se alza de un macizo de hongos que llegan a la cintura, a 7,5 m. Cada golpe dado entre ellos levanta una nubecilla dorada. Quien lo dio debe superar una tirada de salvación de [[/save ability=con dc=11]] o ver doble, con desventaja en su próximo ataque.
