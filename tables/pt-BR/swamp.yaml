lead-frog:
  name: O sapo puxador
  text: Um sapo-boi, sentado na sua mochila, puxa o coro do brejo inteiro toda vez que se faz silêncio. Pegue-o com um teste de [[/check ability=dex dc=12]] e leve-o para outro lugar, ou espere que ele fique rouco.
bog-belches:
  name: O brejo arrota
  text: A poça ao lado incha e solta uma bolha longa e molhada, com cheiro de ovo do ano passado. Já vem outra. Você pode furá-la com um graveto ou mudar para o lado de onde vem o vento.
eels-crossing:
  name: Travessia de enguias
  text: Dezenas de enguias viajam por terra entre duas poças, e a rota passa pelas suas canelas. Erga as pernas para fazer um arco, ou fique imóvel e seja parte da paisagem.
leather-sleeper:
  name: O adormecido de couro
  text: Um corpo pardo de turfa veio à tona ao seu lado, com um cordão no pescoço, e pergunta sonolento se a colheita foi boa. Diga que sim e ele afunda, sorrindo; diga que não e ele começa a sair para pedir desculpas.
island-wanders:
  name: A ilha passeia
  text: Os juncos vão passando, porque a sua ilhota recolheu as raízes e está remando. Salte, ou pegue carona enquanto ela visita outra ilhota, se encosta nela um pouco e volta ao seu lugar.
lights-gone-astray:
  name: Luzes desgarradas
  text: Três fogos-fátuos pairam à sua cabeceira, fraquinhos e claramente sem graça, porque os perdidos são eles. Aponte a água funda ou a terra firme, e pense em quem eles podem encontrar lá.
rattling-trap:
  name: O covo que bate
  text: Um covo de vime esquecido bate numa raiz, lotado de lagostins. Esvazie-o e tenha comida para um dia; um teste de [[/check ability=dex skill=slt dc=10]] poupa você de um beliscão e do dano ([[/damage formula=1 type=piercing]]).
leech-gatherer:
  name: O catador de sanguessugas
  text: Um velho de pernas nuas cata sanguessugas no raso e pede desculpas pelo barulho. Segure o pote e ele lhe dá uma banha amarga, que vale vantagem na sua próxima salvaguarda contra veneno dentro de um dia.
wake-in-the-duckweed:
  name: Rastro nos aguapés
  text: Um inimigo nada entre os aguapés, a 12 m, rumo ao acampamento. Daqui, planta e chão parecem iguais, e quem se mover mais de 3 m deve passar em um teste de [[/check ability=wis skill=prc dc=12]] ou pisar onde não dá pé.
sucking-mud:
  name: Lama que suga
  text: Um inimigo chapinha na lama em sua direção, a 9 m, atrás dos juncos. Ele fica atolado por mais duas rodadas. Você poderia ir lá e aproveitar. É preciso uma salvaguarda de [[/save ability=str dc=12]] para não acabar contido ao lado.
mat-dips:
  name: O tapete afunda
  text: O musgo flutuante se inclina quando um inimigo embarca, a 7,5 m. Ele aguenta todos por [[/r 1d4]] rodadas. Depois, quem não tiver chegado à margem, 4,5 m atrás, está nadando, e a bagagem também.
herons-alarm:
  name: O alarme da garça
  text: Uma garça levanta voo aos gritos quando o inimigo derruba o salgueiro morto, a 9 m, e todos no acampamento devem passar em uma salvaguarda de [[/save ability=dex dc=11]] ou sofrer dano ([[/damage formula=1d8 type=bludgeoning]]) com a árvore.
marsh-gas:
  name: Gás do pântano
  text: Um inimigo revolve a poça a 9 m, e a superfície toda começou a borbulhar. Qualquer chama a até 3 m da água a acende, com dano ([[/damage formula=2d4 type=fire]]) para todos a essa distância, e o acampamento está a essa distância.
midges-first:
  name: Primeiro, os borrachudos
  text: O inimigo, a 12 m, traz sua nuvem particular de borrachudos, e quem começar o turno a até 1,5 m deve passar em uma salvaguarda de [[/save ability=con dc=10]] ou atacar com desvantagem.
leech-pool:
  name: A poça das sanguessugas
  text: O inimigo tomou a única saída seca desta ilhota, a 6 m. As outras dão no joelho e se contorcem. Quem terminar o turno na água sofre dano ([[/damage formula=1d4 type=piercing]]).
camp-sinks:
  name: O acampamento afunda
  text: O acampamento vem afundando desde o anoitecer, tão de leve que ninguém se incomodou. Agora o inimigo está a 12 m. Levantar exige um teste de [[/check ability=str skill=ath dc=10]]. Toda arma deixada no chão está debaixo dele, e achá-la custa uma ação.
boot-collector:
  name: A colecionadora de botas
  text: A lama agarra o seu pé e não quer conversa. Um teste de [[/check ability=str dc=10]] solta você na hora; senão, você cava, e desenterra a bota esquerda de outras três pessoas.
turtles-in-a-row:
  name: Tartarugas em fila
  text: O tronco de que você precisa para atravessar está ocupado por tartarugas, que se deixam cair uma a uma, por ordem de antiguidade.
bittern-in-hiding:
  name: Socó disfarçado
  text: Um socó está no meio da trilha, de bico para o céu, balançando, convencido de que é um junco. Entre na brincadeira e passe de lado, ou dê bom-dia e mate-o de vergonha.
smoke-from-the-water:
  name: Fumaça na água
  text: Uma chaminé desponta de uma poça negra, fumegando, e há cheiro de toucinho. Grite por ela e uma mulher pede que você mande uns gravetos secos, prometendo lembrar a gentileza.
wrong-reflection:
  name: O reflexo errado
  text: Esta poça reflete um trigal, com um peão olhando horrorizado para você. Ele ergue uma lousa que diz “Quanto tempo nos resta?” e espera a sua resposta.
houses-old-legs:
  name: As velhas pernas da casa
  text: Quatro estacas de palafita passam marchando pela água, com pregos tortos no alto e nenhuma casa. Param e se agacham esperançosas ao seu lado; enxote-as, ou vá atrás enquanto elas a procuram nos juncos.
sunken-trackway:
  name: A estiva submersa
  text: Seu pé encontra tábuas a um palmo debaixo d'água, postas por gente que se foi há muito. Siga as estacas com um teste de [[/check ability=wis skill=sur dc=11]] e você ignora o terreno difícil do pântano pela próxima meia hora.
cranberry-hollow:
  name: A baixada dos oxicocos
  text: Uma baixada de musgo vermelho está salpicada de frutinhas, mas treme quando você se apoia. Colha da beira comida para um dia, ou rasteje com um teste de [[/check ability=dex skill=acr dc=12]] para ter a de três, arriscando só um banho.
broken-boardwalk:
  name: Passarela quebrada
  text: A passarela acaba de ser destruída, e um inimigo espreita nos juncos ao lado do vão, a 9 m. Com um teste de [[/check ability=str skill=ath dc=12]] você salta. Se não alcançar, fica com lama até o peito, contido até gastar uma ação, exatamente onde esperavam você.
drowned-chapel:
  name: A capela afogada
  text: Um inimigo chapinha numa capela meio afundada que fica no único aterro, a 18 m. Com um teste de [[/check ability=dex skill=ste dc=13]] você se esgueira sob as janelas. O sino ainda pende lá dentro, de uma corda tão podre quanto o resto. Corte-a, e o que estiver na porta sofre dano ([[/damage formula=2d8 type=bludgeoning]]).
caught-waist-deep:
  name: Com água na cintura
  text: A perseguição irrompe do capinzal 15 m atrás quando você está com água na cintura e o equipamento sobre a cabeça, e soltar uma mão antes da margem encharca a comida de um dia.
behind-the-moss:
  name: Atrás do musgo
  text: Você atravessa uma cortina de musgo e dá com o inimigo a 4,5 m. Um cipreste podre se inclina sobre os dois lados; uma ação e um teste de [[/check ability=str dc=13]] o derrubam, com dano ([[/damage formula=2d6 type=bludgeoning]]) para o lado que você escolher.
tussock-to-tussock:
  name: De touceira em touceira
  text: O inimigo se aproxima de 12 m por um atoleiro onde só se pisa em touceiras do tamanho de banquinhos. Quem for atingido deve passar em uma salvaguarda de [[/save ability=dex dc=11]] ou ficar caído no lodo.
eel-catcher:
  name: A pescadora de enguias
  text: Uma pescadora de enguias vem na sua direção o mais rápido que uma canoa de vara permite. Um inimigo está a 6 m dela e a 18 de você. A canoa está furada e dura mais três rodadas. Há lugar para um passageiro, de preferência com balde.
fever-water:
  name: Água de febre
  text: O inimigo irrompe de uma poça verde a 6 m, encharcando todos, e quem falhar em uma salvaguarda de [[/save ability=con dc=11]] fica envenenado por uma hora.
moved-markers:
  name: As estacas trocadas
  text: As estacas que marcam o caminho seguro levaram você a uma ponta de terra com brejo de três lados. O inimigo agora está no quarto, a 12 m. Uma ação e um teste de [[/check ability=wis skill=sur dc=13]] acham o caminho verdadeiro sob a água.
