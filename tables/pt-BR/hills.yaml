ewe-at-your-back:
  name: Ovelha nas costas
  text: Uma ovelha se acomodou contra a sua espinha e rumina alto no seu ouvido. Empurre-a e ouça a opinião do rebanho inteiro, ou aceite o calor e o cheiro.
slow-slide:
  name: A lenta descida
  text: Você acorda 1,5 m abaixo de onde se deitou, com todas as cobertas e ainda em viagem.
molehill-rising:
  name: Toupeira em obras
  text: O chão se ergue sob a sua bochecha e surge uma toupeira, as mãos rosadas primeiro, no meio das suas coisas. Ela desenterrou uma bolinha de barro, que é sua se quiser peneirar o monte.
barrow-supper:
  name: Ceia no túmulo
  text: Talheres tilintam dentro do monte verde atrás de você, e uma voz abafada propõe um brinde ao hóspede do telhado. Responda, ou fique em silêncio e ouça-os tentar adivinhar quem você é.
chalk-horse-missing:
  name: Sumiu o cavalo de giz
  text: Cascos sacodem a relva, e o cavalo branco talhado na encosta em frente não está mais lá. Um rastro de giz molhado passa pela sua cama e desce até o riacho, onde algo muito grande está bebendo.
one-stone-more:
  name: Uma pedra a mais
  text: "Sete menires cercavam esta baixada quando você se deitou, e um rangido acorda você diante de oito. Um teste de [[/check ability=int skill=rel dc=12]] lembra o costume: saudar o recém-chegado pelo nome, inventando um se for preciso."
spring-breaks-out:
  name: Brota uma nascente
  text: Um gorgolejo na relva vira uma nascente clara, a um palmo da sua cabeça. Dá para tirar água para dois dias, sem contar a do seu cobertor.
lost-sheepdog:
  name: A cadela pastora perdida
  text: Uma cadela pastora acorda você com o focinho, arrastando um laço de arame na pata. Solte-a com um teste de [[/check ability=wis skill=ani dc=10]] e ela fica até o amanhecer, dando-lhe nesse tempo vantagem em testes de Sabedoria (Percepção).
flock-in-flight:
  name: Rebanho em fuga
  text: Ovelhas varrem o acampamento sem um balido, 18 m à frente do inimigo que as espantou. Quem estiver no caminho deve passar em uma salvaguarda de [[/save ability=dex dc=11]] ou sofrer dano ([[/damage formula=1d4 type=bludgeoning]]) e ficar caído.
wall-comes-down:
  name: O muro vem abaixo
  text: O inimigo atravessa o muro de pedra a 9 m, e o desabamento corre por ele rumo ao acampamento. Chega no fim da primeira rodada. Quem ainda estiver ao abrigo do muro sofre dano ([[/damage formula=1d6 type=bludgeoning]]).
trouble-from-below:
  name: Encrenca de baixo
  text: O inimigo escala o cascalho 12 m abaixo do acampamento, e o pedregulho que varreria a grota causando dano ([[/damage formula=2d6 type=bludgeoning]]) só precisa de uma ação e um teste de [[/check ability=str skill=ath dc=13]].
working-the-hollows:
  name: De baixada em baixada
  text: Um inimigo vasculha a encosta, uma baixada por vez. Ele chega à sua em duas rodadas. Qualquer um pode escapar pelo topo com um teste de [[/check ability=dex skill=ste dc=12]]. O que ficar para trás será revistado com capricho.
warren-gives:
  name: A toca cede
  text: O acampamento fica no teto de uma toca de coelhos, que vinha aguentando até o inimigo chegar, a 7,5 m. Quem se mover mais de 4,5 m num turno deve passar em uma salvaguarda de [[/save ability=dex dc=11]] ou afundar até o joelho e parar ali.
mist-in-the-dip:
  name: Névoa na baixada
  text: A névoa encheu a baixada até a altura de uma cartola, de modo que ninguém enxerga além de 1,5 m, e você ouve um inimigo respirar a 6 m.
old-lead-shaft:
  name: O velho poço de mina
  text: Um inimigo avança de 9 m, e a relva no meio ressoa como um tambor. Ela cresce sobre tábuas. O segundo a cruzar deve passar em uma salvaguarda de [[/save ability=dex dc=13]] ou cair 6 m num poço de mina e sofrer dano ([[/damage formula=2d6 type=bludgeoning]]).
bulls-field:
  name: O pasto do touro
  text: O inimigo entrou pela porteira, a 15 m. Isso acorda o touro, que ninguém tinha mencionado. No fim de cada rodada ele chifra quem mais se moveu, causando dano ([[/damage formula=1d8 type=bludgeoning]]). Uma ação e um teste de [[/check ability=wis skill=ani dc=13]] o deixam interessado em alguém à sua escolha.
runaway-cheese:
  name: Queijo em fuga
  text: Um queijo passa quicando por você, seguido a certa distância por um queijeiro. Pare-o com um teste de [[/check ability=dex dc=12]] para ganhar a gratidão do homem, ou fique com ele vendo o queijo saltar o rio.
third-false-summit:
  name: Terceiro falso cume
  text: Você chega ao topo e encontra outro topo atrás. Há um monte de pedras, erguido por outros decepcionados. Você pode acrescentar uma. Algumas foram claramente atiradas.
whistled-gossip:
  name: Fofoca assobiada
  text: "Dois pastores conversam por assobios de um lado a outro do vale, e o assunto é obviamente você. Um teste de [[/check ability=wis skill=ins dc=12]] dá a ideia geral: eles apostaram qual passagem da cerca você vai errar."
uphill-stream:
  name: O riacho que sobe
  text: Um riacho sobe a encosta a bom passo, levando gravetos a uma fenda no cume. Passa um barquinho com um bilhete por vela, que diz “Mandem mais barbante”; você poderia pegá-lo e acrescentar uma resposta.
gate-without-walls:
  name: Porteira sem cerca
  text: Uma porteira está sozinha no descampado, e todas as trilhas de ovelha num raio de léguas se desviam para passar por ela. Passe e feche-a depois, ou dê a volta e ouça o trinco se erguer mesmo assim.
breathing-knoll:
  name: O morro que respira
  text: A relva deste morro sobe e desce mais ou menos uma vez por minuto, e as tocas de coelho suspiram ar morno. Alguém deixou uma pá fincada no topo, e a respiração falha toda vez que ela balança.
drovers-shelf:
  name: A prateleira dos tropeiros
  text: Atrás de uma laje marcada no muro, os tropeiros guardam broas de aveia e uma vara de contagem. Pegue comida para um dia e faça um entalhe, para mostrar que deve um favor à estrada.
beacon-platform:
  name: A plataforma do farol
  text: As serras em volta estão entalhadas no parapeito de uma velha plataforma de sinais. Estude-o e faça um teste de [[/check ability=int skill=inv dc=10]]; o sucesso lhe dá vantagem no próximo teste para se orientar nestas colinas.
against-the-skyline:
  name: Contra o céu
  text: Você cruza a crista bem à vista do inimigo, 36 m abaixo, e as velhas muralhas que dariam três quartos de cobertura ficam exatamente no meio do caminho.
packhorse-bridge:
  name: A ponte dos tropeiros
  text: A ponte sobre a grota tem 1,5 m de largura, e a outra ponta, a 12 m, está tomada por um inimigo. Foi feita sem parapeito, para poupar os cestos. Quem for atingido nela deve passar em uma salvaguarda de [[/save ability=str dc=11]] ou cair no riacho e sofrer dano ([[/damage formula=1d6 type=bludgeoning]]).
quarry-floor:
  name: O fundo da pedreira
  text: A trilha beira uma pedreira abandonada com um inimigo rondando no fundo, 6 m abaixo. Com um teste de [[/check ability=dex skill=ste dc=12]] você passa; se falhar, a borda entrega você lá, com dano ([[/damage formula=2d6 type=bludgeoning]]).
behind-the-lime-kiln:
  name: Atrás do forno de cal
  text: Um inimigo irrompe do tojo atrás de um velho forno de cal, a 7,5 m. O arco do forno é estreito o bastante para um só defender. Também tem cal viva até o tornozelo. Quem terminar o turno ali deve passar em uma salvaguarda de [[/save ability=con dc=12]] ou ficar cego até o fim do seguinte.
burning-the-heather:
  name: Queimada
  text: Alguém está queimando a urze, e as chamas tocam o inimigo direto para cima de você, de 18 m. Elas vêm três rodadas atrás e causam dano ([[/damage formula=2d4 type=fire]]) a quem não tiver chegado ao riacho à sua esquerda.
loaded-wain:
  name: A carroça de feno
  text: Uma carroça de feno está calçada na ladeira acima de você, e o inimigo, descendo de 15 m, acaba de derrubar o calço. Todos no caminho devem passar em uma salvaguarda de [[/save ability=dex dc=12]] ou sofrer dano ([[/damage formula=2d4 type=bludgeoning]]). Depois há feno por toda parte, e meia cobertura para todos.
wet-grass:
  name: Capim molhado
  text: O inimigo vem de 12 m por uma encosta tão íngreme e lisa que quem errar um ataque corpo a corpo deve passar em uma salvaguarda de [[/save ability=dex dc=10]] ou escorregar 6 m.
shepherds-boy:
  name: O menino pastor
  text: Um menino segura com as costas a porteira de um curral. Um inimigo está do outro lado, a 21 m de você. Ele aguenta [[/r 1d4]] rodadas. Já gritou por socorro duas vezes nesta semana, e ninguém mais vem.
