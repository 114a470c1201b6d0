leafcutter-road:
  name: Estrada das saúvas
  text: Uma coluna de saúvas cruza o seu peito, cada uma com sua velinha verde. Ultimamente algumas velas têm a cor do seu cobertor.
dawn-chorus-early:
  name: Alvorada adiantada
  text: Um bugio confundiu a lua com a manhã e está contando isso a dez quilômetros quadrados.
frog-in-the-cup:
  name: Perereca na caneca
  text: Um macho de perereca descobriu que na sua caneca soa com o dobro do tamanho. Despeje-o com um teste de [[/check ability=dex skill=slt dc=10]]. Senão dá certo, e à meia-noite há cinco admiradoras.
figs-rehearsal:
  name: O ensaio do mata-pau
  text: Um mata-pau fez crescer ao seu lado uma treliça oca, com a sua forma exata e na sua posição de dormir. Deixou a lateral aberta e pôs um pouco de musgo onde vai a cabeça.
yesterdays-parrots:
  name: Os papagaios de ontem
  text: Lá em cima, papagaios fazem conselho em voz baixa numa língua que morreu junto com a cidade. Um tem o papel do rei, e todos param e olham para você quando chega a vez do embaixador.
orchids-likeness:
  name: O retrato da orquídea
  text: Uma orquídea se abre junto ao seu ouvido com uma tossezinha úmida, e tem o seu rosto. Um teste de [[/check ability=int skill=nat dc=12]] diz que essas flores imitam o que esperam atrair; há mais quarenta botões.
tipping-leaves:
  name: As folhas entornam
  text: Uma bromélia do tamanho de uma tina se inclina devagar e começa a se esvaziar nos seus pés. Corra, e é água para dois dias, descontados os girinos.
rubber-tapper:
  name: A extratora de látex
  text: Uma extratora de látex na ronda da noite passa por cima de você, de lamparina no chapéu. Segure a escada e ela pinta suas botas com a seiva. Até gastar, amanhã à noite, lama não é terreno difícil para você.
army-arrives:
  name: Chega a correição
  text: Tudo o que é pequeno na selva atravessa o acampamento correndo, e depois, de 9 m, algo grande e hostil. Tudo isso foge das formigas de correição. Elas chegam em três rodadas. Quem ainda estiver no chão sofre então dano ([[/damage formula=2d4 type=piercing]]) a cada rodada.
down-the-lianas:
  name: Cipó abaixo
  text: O inimigo despenca das copas, 9 m acima, trazendo tanto cipó que todos devem passar em uma salvaguarda de [[/save ability=dex dc=12]] ou ficar contidos até gastar uma ação cortando.
cannonball-tree:
  name: Abricó-de-macaco
  text: O inimigo bate no tronco acima do acampamento, a 4,5 m, e os frutos estão maduros e pesam como as balas de canhão que parecem. No fim de cada rodada, um combatente sorteado deve passar em uma salvaguarda de [[/save ability=dex dc=11]] ou sofrer dano ([[/damage formula=1d6 type=bludgeoning]]).
between-the-buttresses:
  name: Entre as sapopemas
  text: O acampamento fica entre duas raízes de 3 m de altura, e o inimigo acaba de fechar o lado aberto. Nada pega você pelas costas. Você também não sai, a não ser com um teste de [[/check ability=str skill=ath dc=13]].
river-comes-in:
  name: O rio entra
  text: O rio subiu entre as árvores sem um ruído, e o inimigo veio junto, a 12 m. Em duas rodadas o acampamento é terreno difícil. Em quatro, tudo o que não estiver pendurado está a caminho do mar.
little-bright-frogs:
  name: Sapinhos coloridos
  text: O inimigo, de 7,5 m, sacode das folhas dezenas de sapinhos lindos, e quem terminar o turno deitado deve passar em uma salvaguarda de [[/save ability=con dc=12]] ou sofrer dano ([[/damage formula=2d4 type=poison]]).
cicadas:
  name: Cigarras
  text: As cigarras disparam como uma serraria bem quando o inimigo chega a 9 m. Todos ficam surdos, e quem dorme só acorda se for sacudido.
game-trail:
  name: O carreiro
  text: Aquela faixa tão limpinha onde você acampou é um carreiro, e o inimigo vem por ele, a 12 m. Os caçadores também o conhecem. Junto às cobertas há uma arvoreta vergada e amarrada, cheia de espetos. Um teste de [[/check ability=wis skill=prc dc=12]] acha o cordão; quem o disparar sofre dano ([[/damage formula=2d4 type=piercing]]).
sloth-crossing:
  name: Travessia de preguiça
  text: Uma preguiça está atravessando a trilha, já faz algum tempo.
dancing-floor:
  name: A pista de dança
  text: Um passarinho preto varreu com perfeição um pedaço de chão, e você pisou nele. Ele encara a pegada. Arrume com um teste de [[/check ability=dex skill=slt dc=10]] e ele executa a dança inteira, para você, com frieza.
salt-for-butterflies:
  name: Sal para borboletas
  text: Centenas de borboletas azuis pousam em você para beber o suor. Por alguns minutos você é a coisa mais linda da selva, e não pode se coçar.
swept-road:
  name: A estrada varrida
  text: Quarenta passos de estrada calçada correm entre as árvores, com um marco, e não há neles uma folha sequer. O marco dá a distância até uma cidade como “ainda não”.
monkeys-customs-post:
  name: A alfândega dos macacos
  text: Macacos baixaram uma vara de bambu sobre a trilha, e um usa os restos de um quepe. Declare alguma coisa com um teste de [[/check ability=cha skill=per dc=12]] e ele carimba sua mão com uma fruta; o bando seguinte pede para ver.
stone-heads-cold:
  name: O resfriado da cabeça de pedra
  text: Uma cabeça de pedra da altura de uma casa jaz entre as samambaias, com uma muda saindo da narina e os olhos apertados. Você poderia arrancar a muda, mas convém ficar de lado.
lost-garden:
  name: A roça perdida
  text: As cabanas voltaram a ser mata, mas ninguém avisou as bananeiras. Corte comida para dois dias. Com um teste de [[/check ability=wis skill=prc dc=10]] você não leva a aranha.
water-vine:
  name: Cipó-d'água
  text: Um caçador de passagem vê você suar por um tempo, depois corta um cipó e o segura sobre o seu cantil até você ter água para um dia.
green-wall:
  name: A parede verde
  text: Você corta uma parede de folhas e dá com o inimigo a 1,5 m, com a sua lâmina presa num caule até você passar em um teste de [[/check ability=str dc=11]].
log-over-the-gorge:
  name: O tronco sobre a garganta
  text: Um tronco musgoso atravessa uma garganta, e o inimigo começa a cruzar da outra ponta, a 12 m. Os cupins chegaram primeiro. Ele aguenta dois por três rodadas. Depois são 6 m até o rio, e dano ([[/damage formula=2d6 type=bludgeoning]]).
busy-ford:
  name: O vau movimentado
  text: O inimigo chega à margem 9 m atrás quando você está com um rio barrento pelas coxas. Os peixinhos não incomodaram até agora. Quem terminar o turno ferido na água sofre dano ([[/damage formula=1d6 type=piercing]]).
wait-a-while:
  name: Espera-aí
  text: O inimigo vem de 9 m por um emaranhado de cipó cheio de ganchos. Quem se mover deve passar em uma salvaguarda de [[/save ability=dex dc=12]] ou escolher entre parar e sofrer dano ([[/damage formula=1d4 type=slashing]]).
temple-stair:
  name: A escadaria do templo
  text: O inimigo ocupa o alto de uma escadaria em ruínas, a 12 m, ao lado de uma bola de pedra que espera um empurrãozinho há séculos. Ela desce na segunda rodada. Quem estiver nos degraus deve passar em uma salvaguarda de [[/save ability=dex dc=13]] ou sofrer dano ([[/damage formula=2d6 type=bludgeoning]]).
corpse-flower:
  name: A flor-cadáver
  text: Uma flor do tamanho de uma roda de carroça atraiu o inimigo, a 9 m, e quem chegar a 4,5 m do cheiro deve passar em uma salvaguarda de [[/save ability=con dc=12]] ou ficar envenenado até se afastar.
mudslide:
  name: Deslizamento
  text: A encosta cede, e quem falhar em uma salvaguarda de [[/save ability=dex dc=12]] desce 18 m de costas. O inimigo está lá embaixo, assim como, em algum lugar, o que a pessoa tinha nas mãos.
botanist:
  name: O botânico
  text: Um botânico desenha uma orquídea a 15 m e pede que você não faça sombra. Ele não olhou para trás. O inimigo o alcança em duas rodadas. É preciso um teste de [[/check ability=cha skill=itm dc=12]] para fazê-lo sair antes de terminar a folha.
