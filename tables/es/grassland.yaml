corncrake:
  name: El guion de codornices
  text: Un guion de codornices se pone a carraspear junto a tu cabeza, como una uña sobre un peine. Con una prueba de [[/check ability=wis skill=prc dc=13]] lo encuentras y lo espantas; si no, está siempre justo detrás de ti.
licked-for-salt:
  name: Lametón por la sal
  text: Una lengua como un felpudo mojado te cruza la frente, y un ternero salvaje da un paso atrás para meditar el sabor.
hares-boxing:
  name: Liebres boxeando
  text: Dos liebres boxean a los pies de tu lecho, aporreando el suelo y soltando mechones. Apuesta por una y tira [[/r 1d6]]. Si sale par, la tuya queda dueña del campo.
unseen-mower:
  name: El segador invisible
  text: Una guadaña pasa silbando en la oscuridad sin que nadie la empuñe, tiende la hierba en hileras y respeta tu silueta. Se detiene junto a una piedra de afilar y espera, con la hoja inclinada hacia ti.
plaited-in:
  name: En la trenza
  text: Todos los tallos de tu alrededor están trenzados en una espiral prieta, con un mechón de tu pelo en el centro. Córtalo, o deshazla con una prueba de [[/check ability=dex dc=12]] y quédate un cordel que siempre se inclina al norte.
fireflies-in-formation:
  name: Luciérnagas en formación
  text: Las luciérnagas flotan en líneas rectas sobre el llano y trazan las calles y puertas de un pueblo que no está. Duermes en la cocina de alguien, y una lucecita llama a la puerta.
mushrooms-shouldering-up:
  name: Asoman las setas
  text: "Algo fresco te empuja la muñeca: están saliendo champiñones a tu alrededor. Los que no ofrecen duda dan comida para un día, y una prueba de [[/check ability=int skill=nat dc=10]] separa la de otro de entre los que amarillean."
night-herder:
  name: La vaquera nocturna
  text: Una vaquera que ronda su ganado se para a preguntarte si has visto una novilla colorada. Ayúdala a llamarla y te llena la taza de leche y te dice dónde está el vado, lo que te da ventaja en tu próxima prueba para orientarte aquí.
crickets-fall-quiet:
  name: Callan los grillos
  text: Un enemigo te acecha entre la hierba, 15 m al norte, y los grillos callan a su paso. La hierba oculta a quien vaya agachado, de cualquier bando, hasta que una prueba de [[/check ability=wis skill=prc dc=13]] localice el silencio.
drumming-in-the-ground:
  name: Tambores en el suelo
  text: El suelo redobla. Vienen caballos salvajes, con el enemigo 18 m detrás. Al final del primer asalto, quien no esté en el revolcadero, a 4,5 m, debe superar una tirada de salvación de [[/save ability=dex dc=12]] o sufrir daño ([[/damage formula=2d6 type=bludgeoning]]). Luego llega el enemigo.
your-own-trail:
  name: Tu propio rastro
  text: El pasillo pisoteado en la hierba al anochecer lleva derecho a tu lecho, y el enemigo, a 9 m, tiene en él vía libre mientras todo lo demás es terreno difícil.
under-the-lone-tree:
  name: Bajo el árbol solitario
  text: El único árbol del llano es de un enemigo, que está a 6 m y viene a reclamar. Con una prueba de [[/check ability=str skill=ath dc=10]] subes a las ramas. Aguantan a una persona, y a dos durante un asalto más o menos, tras lo cual hay daño ([[/damage formula=1d6 type=bludgeoning]]) para cada una.
red-line:
  name: Una raya roja
  text: Un incendio traza una raya roja en la noche, y el enemigo, a 12 m, huye de él a través de tu campamento. Las llamas llegan en cuatro asaltos y causan daño ([[/damage formula=2d6 type=fire]]). Dos acciones arrancando hierba dejan un trozo a salvo. Todos lo van a querer.
anthill:
  name: El hormiguero
  text: El enemigo, desde 6 m, descabeza un hormiguero, y quien empiece su turno tumbado sufre daño ([[/damage formula=1d4 type=piercing]]).
seed-heads:
  name: Hierba en flor
  text: El enemigo llega desde 12 m en una nube de polen. Todos deben superar una tirada de salvación de [[/save ability=con dc=11]] o estornudar durante un minuto, sin poder esconderse ni usar reacciones.
dragging-tether:
  name: El ronzal a rastras
  text: Un poni desbocado galopa alrededor del campamento arrastrando 9 m de cuerda y una estaca. El enemigo del que huye viene 15 m detrás. Cada asalto, quien esté de pie debe superar una tirada de salvación de [[/save ability=dex dc=10]] o caer derribado, hasta que alguien lo pare con una prueba de [[/check ability=wis skill=ani dc=12]].
sentries-of-the-burrows:
  name: Centinelas de las madrigueras
  text: Un pueblo de ardillas de tierra da parte de ti de montículo en montículo con chillidos indignados. Crúzalo con una prueba de [[/check ability=dex skill=acr dc=10]], o mete la pierna hasta la rodilla en el recibidor de alguien.
great-crossing:
  name: El gran paso
  text: Una manada de antílopes cruza tu camino, y no le ves ni el principio ni el fin. Podrías sentarte una hora a mirar. O podrías entrar despacio en la corriente y dejar que se abra a tu alrededor.
bustard-in-display:
  name: La rueda de la avutarda
  text: Un macho de avutarda casi se vuelve del revés, todo plumas blancas y garganta hinchada, y caes en la cuenta de que lo hace por ti. Haz una reverencia, aletea o dile que no con delicadeza.
endless-furrow:
  name: El surco sin fin
  text: Un surco reciente corre de horizonte a horizonte, sembrado a cada paso con un diente de leche. El labrador es un punto hacia el este, y se le ha caído a tus pies la bolsa de simiente.
wind-in-a-pen:
  name: Viento en un redil
  text: Un corro de vallas encierra un trozo de hierba que se agita como en un vendaval. La puerta está atada con un lazo, y cuando te acercas, el viento de dentro gime y se aprieta contra ella.
kite-without-a-flyer:
  name: Cometa sin dueño
  text: El hilo de una cometa sale de un agujero no más ancho que un dedo, y alguien lo suelta y lo recoge con evidente maña. Púlsalo, y una vocecita pregunta desde abajo qué ve la cometa.
clutch-of-eggs:
  name: Una nidada
  text: Una pintada estalla bajo tus pies y deja un nido comunal con treinta huevos. Toma comida para un día sin que se note, o registra las matas con una prueba de [[/check ability=wis skill=sur dc=12]] para sacar la de otro.
shed-wheel:
  name: La rueda perdida
  text: Una arriera está sentada junto a un carro sin rueda y no ha visto a nadie desde ayer. Levanta el eje con una prueba de [[/check ability=str skill=ath dc=12]] y te paga 2 po. Si fallas, te da una cebolla por el esfuerzo.
against-the-wind:
  name: Contra el viento
  text: El viento tumba toda la hierba hacia un lado, salvo donde un enemigo la atraviesa hacia ti, a 18 m. Los ataques hacia la hierba tienen desventaja, y el único otero pelado queda a 12 m de ambos bandos.
waiting-vultures:
  name: Buitres a la espera
  text: Unos buitres forman un corro paciente en torno a un buey muerto y al enemigo que lo mató, a 18 m. Con una prueba de [[/check ability=dex skill=ste dc=12]] pasas por el lecho de un arroyo. Si hay pelea, no son remilgados. Quien caiga derribado recibe picotazos y daño ([[/damage formula=1d4 type=piercing]]).
burnt-strip:
  name: La franja quemada
  text: Un enemigo te avista desde 27 m en una franja quemada, aún caliente bajo la ceniza, donde quien termine su turno sin moverse sufre daño ([[/damage formula=1d4 type=fire]]).
at-the-cattle-ford:
  name: En el vado del ganado
  text: Un enemigo te cierra la salida de un vado fangoso, a 9 m, contigo en medio. El agua es terreno difícil. En [[/r 1d4]] asaltos bajan por la orilla de atrás doscientas reses sedientas, que causan daño ([[/damage formula=2d4 type=bludgeoning]]) a quien siga metido en su bebida.
locusts:
  name: Langostas
  text: El enemigo llega desde 9 m dentro de una nube de langostas, y durante tres asaltos nadie ve a más de 3 m. Después, quien falle una prueba de [[/check ability=wis skill=sur dc=11]] descubre que la comida de un día se ha ido con el enjambre.
buffalo-jump:
  name: El salto de los bisontes
  text: El enemigo te va cerrando la retirada, a 18 m, y no tiene prisa. Viejos hitos de piedra flanquean el camino, cada vez más juntos. Con una prueba de [[/check ability=int skill=his dc=12]] recuerdas para qué servían. Si no, el primero que corra encuentra el cortado de 6 m, y daño ([[/damage formula=2d6 type=bludgeoning]]).
sword-grass:
  name: Hierba cortadera
  text: El enemigo llega desde 7,5 m por una hierba más alta que tú, que causa daño ([[/damage formula=1d4 type=slashing]]) a quien la cruce a más de la mitad de su velocidad.
beekeepers-wagon:
  name: El carro de la colmenera
  text: El enemigo ha parado un carro de colmenas a 15 m, y la conductora suplica a todos delicadeza. Todo ataque que falle a 3 m o menos del carro rompe una colmena, con daño ([[/damage formula=1d6 type=piercing]]) para cuantos estén así de cerca. Paga 5 po si no se rompe ninguna.
