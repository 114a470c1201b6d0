goat-wants-straps:
  name: A cabra quer alças
  text: Uma cabra-montês está comendo a alça da sua mochila, salgada de suor, sem pressa nem vergonha. Recupere-a com um teste de [[/check ability=wis skill=ani dc=10]], ou puxe e receba-a dois dedos mais curta.
far-off-rockfall:
  name: Desmoronamento distante
  text: Um esporão se solta do outro lado do vale, e os blocos tiram faíscas até embaixo. Você está bem longe; assista até o fim, ou levante e dê uma olhada pensativa naquilo sob o qual se deitou.
pikas-haystack:
  name: O feno da lebre-assobiadora
  text: Uma lebre-assobiadora grita com você a um palmo de distância, porque o seu travesseiro é o feno dela para o inverno.
peaks-in-conversation:
  name: Conversa de cúpula
  text: Um ronco do cume acima é respondido por outro pico, no que são sem dúvida frases. Com um teste de [[/check ability=wis skill=ins dc=13]] você entende que o seu reclama de uma coceira, mais ou menos onde você está.
ropes-end:
  name: A ponta da corda
  text: Uma corda congelada cai do escuro ao seu lado, e uma voz animada grita que é a sua vez. Ninguém dá nós assim há um século; suba, e você encontra só um píton e um nome.
stones-going-home:
  name: Pedras voltando para casa
  text: Seixos rolam morro acima junto à sua cabeça, em fila indiana, de volta ao penhasco de onde caíram. Um está preso sob a sua mochila, estalando; solte-o, ou fique com uma pedra que sempre puxa para este cume.
crystal-pocket:
  name: Bolsão de cristal
  text: A geada arranca uma lasca do paredão e abre um bolsão de quartzo fumê. Com um teste de [[/check ability=dex dc=12]] você tira um cristal inteiro que vale 3 po; se falhar, fica com cacos que valem 5 pp.
early-porter:
  name: A carregadora madrugadora
  text: Uma carregadora que saiu muito antes do amanhecer pousa um fardo com o dobro do tamanho dela e pede para dividir a saliência. Abra espaço, e ela ensina um passo de descanso que lhe dá vantagem no próximo teste de Força (Atletismo) para escalar.
along-the-ledge:
  name: Pela saliência
  text: Um inimigo vem pela saliência que leva ao acampamento, a 12 m, derrubando pedras no vazio. A passagem tem 1,5 m de largura. Quem for atingido nela deve passar em uma salvaguarda de [[/save ability=str dc=11]] ou despencar até a seguinte e sofrer dano ([[/damage formula=2d6 type=bludgeoning]]).
scree-running:
  name: O cascalho corre
  text: O cascalho acima do acampamento começa a correr, com o inimigo descendo atrás, de 18 m, e todos devem passar em uma salvaguarda de [[/save ability=dex dc=11]] ou sofrer dano ([[/damage formula=1d6 type=bludgeoning]]) com as primeiras pedras.
gap-goes-dark:
  name: A fresta escurece
  text: O vento para de entrar pelo vão entre as rochas que abrigam você, porque o vão foi preenchido. O inimigo está a 4,5 m. Aqui dentro não há espaço para brandir nada de duas mãos. A outra saída é uma chaminé, e um teste de [[/check ability=str skill=ath dc=12]].
on-the-switchbacks:
  name: No zigue-zague
  text: Um inimigo está na trilha em zigue-zague, 9 m abaixo do acampamento, mas a 45 pelas curvas. Cada pedra rolada com um teste de [[/check ability=str skill=ath dc=12]] causa dano ([[/damage formula=1d8 type=bludgeoning]]) e leva um pedaço do caminho de amanhã.
loaded-slope:
  name: A encosta carregada
  text: O inimigo cruza o campo de neve 18 m acima do acampamento, e o campo de neve começou a ranger. Um trovão, um grito ou o fim da quarta rodada o trazem abaixo. Quem não estiver atrás da pedra grande deve então passar em uma salvaguarda de [[/save ability=str dc=13]] ou sofrer dano ([[/damage formula=2d6 type=bludgeoning]]).
thin-air:
  name: Ar rarefeito
  text: O inimigo vem de 9 m, numa altitude em que quem lutar três rodadas seguidas deve passar em uma salvaguarda de [[/save ability=con dc=11]] ou gastar a quarta só respirando.
over-the-edge:
  name: Na beirada
  text: O inimigo chega de 6 m e faz uma mochila rolar. Ela para na beira, presa por uma alça e um tufo. Cai no fim da segunda rodada. Uma ação e um teste de [[/check ability=dex dc=11]] poupam ao dono duas horas de escalada.
black-ice:
  name: Gelo negro
  text: Desde o anoitecer, a água do degelo se espalhou pelas pedras e congelou, em volta do acampamento e sob o inimigo, a 9 m. Quem se mover mais de 3 m num turno deve passar em uma salvaguarda de [[/save ability=dex dc=12]] ou ficar caído.
chough-escort:
  name: Escolta de gralhas
  text: Duas gralhas dão cambalhotas ao seu lado na corrente ascendente, à altura dos seus joelhos. Jogue uma migalha no vazio e elas a pegam de barriga para cima, depois vão buscar os parentes.
summit-tin:
  name: A lata do cume
  text: Num marco de pedras, uma lata amassada guarda um rolo de nomes e comentários, quase todos sobre joelhos. Há espaço para o seu. Uma pessoa assinou quarenta vezes. Em todas, jura que nunca mais.
waterfall-blown-back:
  name: Cachoeira devolvida
  text: Uma cachoeira fina salta do penhasco, encontra o vento e desaba na trilha aos baldes. Calcule a corrida com um teste de [[/check ability=wis skill=prc dc=11]], ou chegue do outro lado sem um pingo de sono.
ship-on-the-col:
  name: Barco no passo
  text: Um barco de pesca está entalado no passo da montanha, com as redes lançadas e as cracas ainda vivas. O mestre se debruça para perguntar se você acha que a maré demora.
hermits-basket:
  name: O cesto do eremita
  text: Um cesto desce o penhasco por um cordão, com uma lousa que diz “Esqueci a pergunta”. Escreva uma e mande para cima; depois de uma longa pausa, você ouve choro, ou riso.
frozen-shout:
  name: O grito congelado
  text: Uma bolha do tamanho de uma cabeça treme, presa numa língua de gelo antigo. Quebre-a, e uma voz de outrora berra que a prata está sob o terceiro marco; daqui você vê dois.
iron-rungs:
  name: Degraus de ferro
  text: Velhos degraus de mineiros sobem um penhasco que levaria horas para contornar, e no alto há um arpéu para quem quiser. Note o degrau solto com um teste de [[/check ability=wis skill=prc dc=10]], ou escorregue e sofra dano ([[/damage formula=1 type=bludgeoning]]).
pilgrims-niche:
  name: O nicho dos peregrinos
  text: Um oratório de beira de estrada guarda bolos de cevada e luvas de feltro, sob a ordem entalhada de levar o que for preciso. Os bolos são comida para um dia, e as luvas dão vantagem na sua próxima salvaguarda contra o frio.
pass-is-held:
  name: O passo está tomado
  text: Um inimigo ocupa o passo, 27 m acima por uma encosta nua, e já descem pedras. Quem terminar o turno em campo aberto deve passar em uma salvaguarda de [[/save ability=dex dc=11]] ou sofrer dano ([[/damage formula=1d6 type=bludgeoning]]). Uma canaleta à esquerda é protegida, e pede um teste de [[/check ability=str skill=ath dc=13]].
halfway-across:
  name: No meio da travessia
  text: A ponte de corda dá um tranco que não foi você quem deu. Um inimigo subiu nela 12 m atrás, e a rocha está 12 m à frente. As cordas aguentam isso por três rodadas. Quem ainda estiver em cima bate então no paredão e sofre dano ([[/damage formula=2d6 type=bludgeoning]]).
beside-the-tarn:
  name: À beira da lagoa
  text: O inimigo revira a bagagem de alguém à beira de uma lagoa, 21 m abaixo. O alguém está numa pedra no meio, roxo de frio, e nadar até lá rende dano ([[/damage formula=1d6 type=cold]]) na ida e na volta.
over-the-top:
  name: Por cima da borda
  text: Você passa os cotovelos por cima de um degrau de rocha e encontra o terraço tomado, o inimigo a 6 m e um teste de [[/check ability=str skill=ath dc=12]] entre você e as mãos livres.
wind-gap:
  name: A garganta do vento
  text: O inimigo encontra você a 12 m numa sela por onde o vento passa como uma carroça. Ataques à distância têm desvantagem. No fim de cada rodada, quem estiver de pé deve passar em uma salvaguarda de [[/save ability=str dc=10]] ou ser empurrado 3 m rumo ao abismo, que fica a 7,5 m.
humming-ridge:
  name: A crista zumbe
  text: Um inimigo barra a crista a 15 m, bem quando o seu cabelo se arrepia e todas as fivelas começam a zumbir. Em [[/r 1d4]] rodadas, quem estiver mais alto sofre dano ([[/damage formula=2d8 type=lightning]]).
mule-train:
  name: A tropa de mulas
  text: Seis mulas carregadas descem a trilha em disparada, 12 m à frente do inimigo, e quem falhar em uma salvaguarda de [[/save ability=dex dc=12]] é levado 9 m de volta por onde veio.
cloud-comes-down:
  name: A nuvem desce
  text: Você dá uma boa olhada no inimigo, a 18 m pela crista. Aí a nuvem desce. Ninguém enxerga além de 1,5 m. Quem usar mais da metade do deslocamento deve passar em um teste de [[/check ability=wis skill=sur dc=12]] ou despencar de alguma coisa e sofrer dano ([[/damage formula=1d6 type=bludgeoning]]).
