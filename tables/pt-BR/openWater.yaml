flying-fish:
  name: Peixe-voador
  text: Um peixe-voador chega às suas cobertas em alta velocidade, e parece achar que a culpa é sua.
stowaway-booby:
  name: O atobá clandestino
  text: Um atobá pousou nos seus pés e dormiu. Se você o tira, ele volta andando. Voou seiscentos quilômetros e não vai discutir o assunto.
something-rolling:
  name: Alguma coisa rola
  text: Em algum lugar a bordo, uma coisinha rola, para e rola de volta a cada onda. Um teste de [[/check ability=int skill=inv dc=12]] a encontra; é uma noz-moscada, e ninguém trouxe nenhuma.
other-stars:
  name: As outras estrelas
  text: As estrelas na água não são as do céu, e entre elas paira o fundo de outro barco. Alguém se debruça dele com um sextante e mede a sua altura.
bells-for-a-birth:
  name: Sinos de batizado
  text: Sinos tocam muito abaixo da quilha, e logo sobe boiando uma amêndoa confeitada, depois dezenas. Seria de bom-tom jogar alguma coisa para o bebê.
island-tiptoes:
  name: A ilha na ponta dos pés
  text: Uma ilha desliza contra a corrente com seu único farol tapado. A faroleira põe o dedo nos lábios; um teste de [[/check ability=wis skill=ins dc=12]] diz que é a ilha vizinha que ela não quer acordar.
squid-to-the-light:
  name: Lulas na luz
  text: Lulas se atiram a bordo atrás do brilho da lua nas tábuas molhadas. Recolha comida para dois dias. A tinta um dia sai.
spring-in-the-sea:
  name: A fonte no mar
  text: O casco começa a gorgolejar sobre um borbulhão liso, que se revela uma fonte de água doce subindo do fundo, e você tira água para dois dias antes de a corrente levar o barco.
over-the-side:
  name: Pela amurada
  text: O inimigo sobe pela amurada, a 3 m, e o convés aderna tanto que todos devem passar em uma salvaguarda de [[/save ability=dex dc=11]] ou escorregar ao encontro dele, caídos.
knock-from-below:
  name: Batem por baixo
  text: Um golpe por baixo solta uma tábua, e o inimigo faz a volta para dar outro. O mar está entrando. Uma ação e um teste de [[/check ability=str dc=12]] estancam o rombo. Depois de quatro rodadas sem isso, o convés está alagado e a comida de um dia se estraga.
anchor-line:
  name: O cabo da âncora
  text: O inimigo se enroscou no cabo da âncora e reboca você para o recife. A batida é em três rodadas, com dano ([[/damage formula=2d4 type=bludgeoning]]) para todos a bordo. Cortar o cabo custa uma ação, e uma âncora.
loose-spar:
  name: A retranca solta
  text: Um inimigo sobe a bordo a 4,5 m e arrebenta uma amarra. No fim de cada rodada uma retranca varre o convés, e quem estiver de pé deve passar em uma salvaguarda de [[/save ability=dex dc=11]] ou sofrer dano ([[/damage formula=1d6 type=bludgeoning]]).
burning-wake:
  name: Uma esteira em chamas
  text: O mar arde em fogo verde, e um inimigo vem direto para você, de 27 m. Aos 9, mergulha. Um teste de [[/check ability=wis skill=prc dc=13]] diz de que lado vai subir, e quem falhar é atacado com vantagem na primeira rodada.
stinging-tide:
  name: Maré que queima
  text: O inimigo se aproxima de 9 m por um banco de águas-vivas, de modo que cair no mar agora rende também dano ([[/damage formula=2d4 type=poison]]).
water-cask:
  name: O barril de água
  text: Um inimigo investe de 6 m e joga o barril de água no mar. Ele boia, e por enquanto a rolha está no lugar. Afasta-se 3 m por rodada. Resgate-o com um teste de [[/check ability=str skill=ath dc=12]], ou todos ficam sem a água de um dia.
into-the-weed:
  name: No sargaço
  text: A deriva levou você a um campo de algas flutuantes, tão grosso que dá para engatinhar nele, e o inimigo está ali, a 12 m. Ninguém sai até alguém gastar três ações soltando o casco.
dolphins-verdict:
  name: O veredito dos golfinhos
  text: Golfinhos chegam correndo para pegar a onda da sua proa, esperam um pouco que ela comece e vão embora.
turtles-passenger:
  name: O passageiro da tartaruga
  text: Uma tartaruga passa com um trinta-réis de pé no casco. A ave olha para a sua embarcação, depois para a dela. Parece satisfeita.
shouted-news:
  name: Notícias aos berros
  text: Uma canoa passa no bordo contrário, e a tripulação berra todas as notícias das ilhas em onze segundos. Com um teste de [[/check ability=wis skill=prc dc=12]] você entende que alguém se casou com um xerife ou com um recife.
hole-in-the-sea:
  name: O buraco no mar
  text: Há no mar um buraco redondo, largo como um barril, com paredes secas e uma escada. Uma placa numa boia de cortiça pede desculpas pelo transtorno.
line-on-the-chart:
  name: A linha da carta
  text: Uma linha tracejada cruza a água de horizonte a horizonte, cada traço do tamanho de um remo. Um homem num bote a está repintando, e pede que você cruze num intervalo.
becalmed-wind:
  name: O vento na calmaria
  text: Um ventinho jaz exausto na água, encrespando um trecho do tamanho de uma toalha de mesa. Traga-o a bordo numa camisa com um teste de [[/check ability=dex dc=12]], e ele suspira na sua vela até ver uma ilha conhecida.
coconuts-adrift:
  name: Cocos à deriva
  text: Uma fieira de cocos verdes vem boiando, a caminho de fundar uma ilha, e rende comida para um dia e água para um dia.
swell-reader:
  name: A leitora de ondas
  text: Uma velha deitada no fundo de uma canoa diz, sem abrir os olhos, que você está indo para o lado errado. Deite-se e deixe que ela explique as ondulações. Você tem vantagem no próximo teste para se orientar no mar.
gap-in-the-reef:
  name: A passagem no recife
  text: O recife tem uma só passagem, e o inimigo está nela, a 18 m. As ondas levam você até lá em duas rodadas, queira ou não. Quem estiver no leme deve passar em um teste de [[/check ability=wis skill=sur dc=12]], ou o coral causa dano ([[/damage formula=1d6 type=slashing]]) a todos.
derelict:
  name: O navio abandonado
  text: Um navio sem mastros encosta à deriva e engancha os destroços na sua embarcação. Há um inimigo a bordo, a 6 m. Além disso, ele está afundando. Você tem quatro rodadas para se soltar, com uma ação e um teste de [[/check ability=str dc=13]], antes de ir junto.
whirlpool:
  name: O redemoinho
  text: Você e o inimigo giram a 12 m um do outro, em lados opostos de um redemoinho, e 3 m mais perto a cada rodada até alguém se safar com um teste de [[/check ability=str skill=ath dc=14]].
man-on-a-barrel:
  name: Homem no barril
  text: Um náufrago acena de cima de um barril, a 24 m, e não é para cumprimentar. O inimigo o alcança em três rodadas. Um teste de [[/check ability=dex dc=12]] faz um cabo chegar a ele de 9 m, e traz o inimigo logo atrás.
bait-ball:
  name: A bola de sardinhas
  text: "Dez mil sardinhas decidiram se esconder debaixo de você, e o inimigo de que se escondem está a 9 m. Os atobás mergulham assim mesmo: a cada rodada, quem não tiver cobertura deve passar em uma salvaguarda de [[/save ability=dex dc=10]] ou sofrer dano ([[/damage formula=1d4 type=piercing]])."
hard-aground:
  name: Encalhe
  text: Você encalha num banco de areia, o que derruba quem falhar em uma salvaguarda de [[/save ability=dex dc=11]], a 15 m de um inimigo que sabia dele.
waterspout:
  name: A tromba-d'água
  text: Um inimigo se aproxima por um bordo, de 18 m, e uma tromba-d'água pelo outro. A tromba chega em [[/r 1d4]] rodadas. Quem não estiver se segurando deve então passar em uma salvaguarda de [[/save ability=str dc=13]] ou ser atirado ao mar, a 6 m. Depois chove peixe por um tempo.
smoking-sea:
  name: O mar fumegante
  text: O inimigo vem de 12 m entre vapor e pedra-pomes boiando, onde uma ilha nova está subindo. Ninguém enxerga além de 4,5 m, e um turno na água rende dano ([[/damage formula=1d6 type=fire]]).
