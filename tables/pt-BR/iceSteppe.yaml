lemming-traffic:
  name: Trânsito de lemingues
  text: Um lemingue sai da neve por dentro da sua manga e grita com você por estar ali.
ice-sings:
  name: O gelo canta
  text: Um lago congelado se retesa no frio e manda longos uivos e zunidos de margem a margem. Faça uma pedra deslizar por ele e ele responde, ou cubra as orelhas com alguma coisa.
frozen-to-the-ground:
  name: Grudado no chão
  text: Você tenta se virar e não consegue, porque o seu hálito congelou a gola no chão. Arranque-a com um teste de [[/check ability=str dc=10]], ou descongele-a na mão enquanto uma raposa branca se senta para assistir.
last-years-words:
  name: Palavras de outros anos
  text: Continhas de gelo derretem com o seu calor, cada uma soltando uma palavra dita aqui há muito tempo. Até agora você tem “enterrado”, “embaixo” e “nunca conte”; há mais uma dúzia ao alcance, em ordem nenhuma.
lantern-under-ice:
  name: Lanterna sob o gelo
  text: Uma lanterna passa sob o gelo em que você se deita, levada por alguém que anda de cabeça para baixo na outra face. A figura para, se ajoelha e esfrega um pedaço para olhar você; dá para acenar, ou bater.
snow-sentry:
  name: A sentinela de neve
  text: Alguém fez ao seu lado um boneco de neve virado para fora, com as suas feições bem caprichadas. O braço acaba de cair, e há unhadas recentes na frente; conserte-o, ou descubra o que acontece sem ele.
musk-ox-wool:
  name: Lã de boi-almiscarado
  text: Bois-almiscarados se perfilaram à sua volta, grunhindo, e se coçam nas pedras. Junte a lã que soltam com um teste de [[/check ability=wis skill=ani dc=11]] para ter vantagem na sua próxima salvaguarda contra o frio.
foxs-larder:
  name: A despensa da raposa
  text: Um cavar furioso acorda você, e uma raposa foge de um buraco de trutas congeladas, caídas de algum trenó perdido. Há comida para dois dias, mesmo deixando a parte de quem achou.
squeaking-snow:
  name: Neve que range
  text: "A neve está tão fria que range, e está rangendo sob um inimigo, a 18 m. Numa noite assim o aço morde dos dois lados: quem agarrar metal sem antes gastar uma ação com as luvas sofre dano ([[/damage formula=1d4 type=cold]])."
ring-tightens:
  name: O cerco se fecha
  text: Abriram uma vala na neve em volta do acampamento, e outra por dentro da primeira. A terceira está sendo feita agora, a 9 m. Nas valas o inimigo tem meia cobertura e pista livre. O resto dá na coxa e é terreno difícil.
cracks-running-ahead:
  name: Rachaduras na frente
  text: O lugar bem planinho onde você acampou é uma lagoa congelada. Um inimigo vem atravessando de 18 m, com rachaduras correndo na frente. A partir da segunda rodada, quem terminar o turno ao lado de alguém deve passar em uma salvaguarda de [[/save ability=dex dc=12]] ou afundar e sofrer dano ([[/damage formula=2d4 type=cold]]).
through-the-drift:
  name: Através do monte de neve
  text: O inimigo atravessa em cheio o monte de neve que abriga o acampamento, e todos devem passar em uma salvaguarda de [[/save ability=str dc=11]] ou ficar contidos embaixo até gastar uma ação cavando.
frozen-laces:
  name: Cadarços congelados
  text: O inimigo está a 15 m, e todas as botas do acampamento congelaram, duras como baldes. Calçar um par custa uma ação. Ficar sem rende dano ([[/damage formula=1d4 type=cold]]) a cada rodada.
ground-blizzard:
  name: Nevasca rasteira
  text: Um inimigo vem de 9 m dentro de um rio de neve soprada que dá na cintura, esconde tudo o que se agacha e leva tudo o que se larga.
lead-opens:
  name: O gelo se abre
  text: Com um longo gemido o gelo se parte, deixando você e o inimigo de um lado e as mochilas do outro. O vão tem 1,5 m. Cresce 1,5 m por rodada. Saltar exige um teste de [[/check ability=str skill=ath dc=12]], e errar rende dano ([[/damage formula=2d4 type=cold]]).
cold-itself:
  name: O próprio frio
  text: O inimigo fica a 18 m, bem agasalhado no escuro, e deixa a noite trabalhar. A cada três rodadas, quem estiver fora das cobertas deve passar em uma salvaguarda de [[/save ability=con dc=11]] ou sofrer dano ([[/damage formula=1d6 type=cold]]).
snow-takes-off:
  name: A neve decola
  text: Um trecho de neve pisca, resmunga e se revela trinta perdizes-brancas. Com um teste de [[/check ability=wis skill=prc dc=13]] você passa sem espantar nenhuma; senão, o bando todo voa na sua cara.
wind-rolled-snow:
  name: Rolos de neve
  text: O vento enrolou a neve em centenas de pergaminhos ocos, espalhados pela planície como uma biblioteca derramada. Passe com cuidado entre eles, ou veja de que tamanho consegue deixar um antes que quebre.
reindeer-in-tow:
  name: Rena a reboque
  text: Uma rena jovem entra na fila atrás de você, estalando os tornozelos, para não ter de abrir trilha. Saia da frente e encare-a. Depois de um longo minuto, ela assume a ponta de má vontade.
circle-of-summer:
  name: Um círculo de verão
  text: Dez passos de campina florida, com abelhas e tudo, ficam no meio da neve, em torno de um prego fincado no chão. Aproveite um minuto, ou arranque o prego com um teste de [[/check ability=str dc=12]] e leve uma coisa que fica quente por um dia.
footprints-in-advance:
  name: Pegadas adiantadas
  text: Rastros iguaizinhos aos seus seguem à frente, já meio cobertos. Eles param, hesitam e dão uma grande volta em torno de um trecho de neve perfeitamente liso; você pode fazer o mesmo, ou não.
mammoths-eye:
  name: O olho do mamute
  text: Um mamute selado está de pé dentro de uma parede de gelo azul, e o olho dele segue você. Há uma mensagem enrolada no arreio, a um braço de fundura; uma hora picando gelo lhe rende um pedido de reforços.
fishing-holes:
  name: Os buracos de pesca
  text: Uma pescadora com mais buracos no gelo do que mãos aponta para você uma linha que dá puxões. Ela paga a ajuda com comida para um dia. Tire o peixe com um teste de [[/check ability=dex dc=10]], e já são dois.
wrecked-sledge:
  name: O trenó destroçado
  text: Um patim quebrado desponta da neve, marcando um trenó abandonado há invernos. Cave uns minutos e você leva um cobertor, um frasco de óleo e óculos de osso com fendas que valem 1 po.
nowhere-to-hide:
  name: Sem onde se esconder
  text: Você e o inimigo se avistam através de 60 m de branco plano, num clarão que dá desvantagem nos ataques à distância a quem falhar em uma salvaguarda de [[/save ability=con dc=11]].
between-gusts:
  name: Entre rajadas
  text: Uma rajada larga a neve e mostra o inimigo a 9 m, antes que a próxima o esconda. Todos ficam cegos rodada sim, rodada não, quando um teste de [[/check ability=dex skill=ste dc=12]] permite que você esteja em outro lugar ao clarear.
red-drag-mark:
  name: O rastro vermelho
  text: Um rastro vermelho cruza a neve e termina atrás de um monte gelado, a 18 m. Ao lado há uma luva. Atrás do monte, um inimigo agarrou um viajante, que solta palavrões bem baixinho. Os palavrões duram mais [[/r 1d4]] rodadas.
river-road:
  name: A estrada do rio
  text: Você vai em bom ritmo por um rio congelado quando uma emboscada sai de sob o barranco, a 12 m. O difícil é parar. Todos devem passar em uma salvaguarda de [[/save ability=dex dc=11]] ou chegar lá na mesma hora, caídos.
snow-bridges:
  name: Pontes de neve
  text: O inimigo está a 15 m, depois de umas depressões compridas e azuladas na neve. Um teste de [[/check ability=wis skill=sur dc=12]] acha caminho entre elas; quem cruzar sem isso cai numa fenda e sofre dano ([[/damage formula=2d6 type=bludgeoning]]).
icicle-gallery:
  name: A galeria de pingentes
  text: O inimigo, de 9 m, encurrala você contra uma cachoeira congelada, onde cada golpe errado faz chover dano ([[/damage formula=1d6 type=piercing]]) em quem o desferiu.
empty-sledge:
  name: O trenó vazio
  text: Oito cães passam voando com um trenó sem condutor. O inimigo que pegou o condutor vem 24 m atrás. Com um teste de [[/check ability=dex skill=acr dc=13]] você embarca, e cabem seis que não sejam orgulhosos. Se errar, você recebe a perseguição do chão.
overflow:
  name: Água sob a neve
  text: "Um inimigo se aproxima de 12 m, e a neve fica cinzenta sob os pés: há água embaixo. Quem ficar um turno parado se molha até a canela. Se não se secar em uma hora, deve passar em uma salvaguarda de [[/save ability=con dc=12]] ou ganhar um nível de exaustão."
