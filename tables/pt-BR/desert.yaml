jerboa-in-residence:
  name: Jerboa de mudança
  text: Um jerboa está se mudando para a sua muda de roupa, um bocado de capim por vez. Despeje-o agora, ou deixe-o terminar e negocie de manhã.
dune-hums:
  name: A duna canta
  text: A duna acima começa a ressoar numa nota grave que você sente nos dentes. É só areia deslizando; suba, desça nos calcanhares e você também consegue tocá-la.
boulder-cracks:
  name: Uma rocha racha
  text: Um estalo de tábua partida faz você sentar de repente. Uma rocha rachou no frio da noite. Ninguém antes de você viu a conchinha de pedra no coração dela.
vanished-sea:
  name: O mar que sumiu
  text: Você acorda com um ranger de remos, e a quilha de uma galé desliza 9 m acima, onde ficava o mar. Uma linha de sonda passa pela sua mão, devagar o bastante para ser agarrada.
sand-keeps-accounts:
  name: A areia faz as contas
  text: Com um arranhar seco, colunas de números se escrevem sozinhas na areia. Um teste de [[/check ability=int skill=inv dc=12]] mostra que são todos os goles de água que você bebeu aqui, com um espaço para a sua assinatura.
salt-guest:
  name: O hóspede de sal
  text: Uma figura de sal ajoelhada apareceu junto à sua cama, estendendo uma taça vazia. Ponha um pouco de água e ela sussurra o nome de uma cidade soterrada antes de se desfazer; recuse, e ela se volta para o próximo horizonte.
one-nights-flowering:
  name: Florada de uma noite
  text: Um cheiro de melão gelado acorda você quando um cacto abre as flores, com os frutos da estação passada ainda pendurados. Há comida para um dia, e com um teste de [[/check ability=wis skill=sur dc=10]] você a colhe sem sofrer dano ([[/damage formula=1 type=piercing]]).
wild-asses-digging:
  name: Jumentos selvagens cavando
  text: Jumentos selvagens cavaram uma cacimba na curva de um leito seco, e se você esperar a sua vez ela rende água para um dia.
down-the-slip-face:
  name: Duna abaixo
  text: O inimigo desce a duna de 12 m acima e traz a duna junto. Todos no acampamento devem passar em uma salvaguarda de [[/save ability=str dc=11]] ou ficar enterrados até a cintura, contidos até gastar uma ação cavando.
salt-crust-breaking:
  name: A crosta de sal se quebra
  text: Um inimigo cruza a salina, a 18 m do acampamento, e a crosta estala a cada passo. Embaixo há salmoura. Quem ficar dois turnos no mesmo lugar afunda e sofre dano ([[/damage formula=1d4 type=slashing]]) nas bordas.
buried-and-waiting:
  name: À espreita sob a areia
  text: Um monte que não estava ali ao anoitecer sacode a areia e se revela um inimigo, a 4,5 m, entre você e o lugar onde deixou a água.
along-the-ruined-wall:
  name: Ao longo do muro em ruínas
  text: Um inimigo vai raspando pelo outro lado do muro de adobe que abriga o acampamento. Segue para uma brecha a 7,5 m. O muro é muito velho. Uma ação e um teste de [[/check ability=str skill=ath dc=13]] o derrubam, causando dano ([[/damage formula=2d6 type=bludgeoning]]); se falhar, ele cai do seu lado.
cholla-in-the-dark:
  name: Cactos no escuro
  text: O inimigo vem de 9 m por uma moita de cactos saltadores e espalha os gomos pelo acampamento todo. Quem se mover sem luz sofre dano ([[/damage formula=1d4 type=piercing]]) a cada 3 m.
rain-somewhere-else:
  name: Choveu em outro lugar
  text: O inimigo desce correndo o leito seco, a 18 m do acampamento, e há um ronco atrás. Choveu na serra. Em três rodadas, quem não tiver subido o barranco deve passar em uma salvaguarda de [[/save ability=str dc=13]] ou sofrer dano ([[/damage formula=2d6 type=bludgeoning]]). Mochila que ficar embaixo vai parar bem longe rio abaixo.
smell-of-water:
  name: O cheiro da água
  text: Um inimigo farejou a sua água de muito longe e já está a 9 m dos odres, onde vai derramar a ração de um dia a cada rodada até ser enxotada.
stars-go-out:
  name: As estrelas se apagam
  text: Uma parede de poeira vai apagando as estrelas, e o inimigo corre logo à frente dela, a 15 m. A partir da segunda rodada ninguém enxerga além de 3 m. Quem estiver de rosto descoberto deve então passar em uma salvaguarda de [[/save ability=con dc=11]] ou perder uma ação tossindo.
beetles-labour:
  name: A labuta do besouro
  text: Um besouro rola uma bola de esterco duna acima, e pelos rastros é a nona tentativa. Você poderia levar a bola até o topo, mas talvez ele comece a rolá-la de volta.
rolling-thornbushes:
  name: Moitas rolantes
  text: Dezenas de espinheiros secos vêm rolando pela planície, um deles de chapéu de palha. Com um teste de [[/check ability=dex dc=10]] você o agarra na passagem, e ele quase serve.
distant-tower:
  name: A torre distante
  text: A torre de vigia da qual você se aproxima há uma hora é, afinal, um cupinzeiro da altura do ombro.
glass-footprints:
  name: Pegadas de vidro
  text: Uma fila de pegadas cruza o seu caminho, cada uma fundida em vidro verde, e a mais nova ainda estala de calor. Solte uma com um teste de [[/check ability=dex dc=12]], ou sofra dano ([[/damage formula=1d4 type=fire]]) e deixe-a em cacos.
stranded-ferry:
  name: A balsa encalhada
  text: Um barqueiro, sentado no barco sobre um mar de cascalho, pede um cobre pela travessia. Pague, e ele rema um minuto sem sair do lugar, com grande perícia; passe direto, e você se vê pingando até o pescoço.
ear-of-sandstone:
  name: Uma orelha de arenito
  text: O vento descobriu uma orelha esculpida, do tamanho de uma carroça, com o canal entupido de areia. Limpe-o, e uma voz muito abaixo dos seus pés pede que você repita os últimos quatrocentos anos.
capped-cistern:
  name: A cisterna tampada
  text: Três pedras empilhadas marcam uma laje de borda gasta pelas mãos, e embaixo há uma cisterna. Um trapo molhado com paciência pela fresta rende água para dois dias. Um teste de [[/check ability=str dc=10]] arrasta a laje e rende também um banho.
salt-caravan:
  name: Caravana de sal
  text: Uma fila de camelos para enquanto os cameleiros lutam com uma carga que escorregou. Dê uma força e eles lhe dão tâmaras, comida para um dia, e um turbante que dá vantagem na sua próxima salvaguarda contra o calor.
held-waterhole:
  name: A aguada tomada
  text: A única aguada à vista fica 24 m abaixo, numa bacia de rocha vermelha, e um inimigo a vigia. Com um teste de [[/check ability=dex skill=ste dc=13]] você desce por uma fenda sem que ninguém veja. Dar a volta custa a cada um a água de um dia.
keeping-pace:
  name: No mesmo passo
  text: O inimigo no seu rastro parou de disfarçar e está a 45 m. Uma rocha de topo chato com uma só subida fica 27 m adiante, e quem correr neste calor deve passar em uma salvaguarda de [[/save ability=con dc=10]] ou ganhar um nível de exaustão.
slot-canyon:
  name: O desfiladeiro
  text: Um inimigo dobra a curva a 9 m num cânion da largura de um corpo, onde só se passa por alguém por cima da cabeça, com um teste de [[/check ability=str skill=ath dc=12]].
among-the-tomb-fronts:
  name: Entre as tumbas
  text: O inimigo sai de uma tumba na rocha pela qual você já passou, 10,5 m atrás. A porta seguinte seria fácil de defender. A soleira está pouco gasta demais. Um teste de [[/check ability=int skill=inv dc=12]] acha a placa antes que os dardos causem dano ([[/damage formula=2d4 type=piercing]]).
nearer-than-it-looks:
  name: Mais perto do que parece
  text: A miragem põe o inimigo bem longe e de cabeça para baixo, mas são 12 m. Todo ataque a mais de 3 m tem desvantagem até o atacante gastar uma ação e passar em um teste de [[/check ability=wis skill=prc dc=12]].
dust-devil:
  name: O redemoinho de poeira
  text: O inimigo vem de 15 m, e um redemoinho também está chegando. No fim de cada rodada ele passa por um combatente sorteado. Este deve passar em uma salvaguarda de [[/save ability=str dc=12]] ou ser jogado a 3 m e ficar caído.
black-glass:
  name: Vidro negro
  text: O inimigo se aproxima de 12 m por um campo de obsidiana quebrada, onde cada tombo rende dano ([[/damage formula=1d6 type=slashing]]).
last-camel:
  name: O último camelo
  text: Uma mercadora, de pé sobre o camelo ajoelhado, distribui golpes de sombrinha. Um inimigo a cerca, a 24 m de você. Em três rodadas o camelo dispara. Ele leva toda a água dela, e aí ela vai precisar de metade da sua.
