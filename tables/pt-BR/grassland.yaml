corncrake:
  name: O codornizão
  text: Um codornizão começa a raspar bem ao lado da sua cabeça, como unha passando num pente. Com um teste de [[/check ability=wis skill=prc dc=13]] você o acha e espanta; senão, ele está sempre logo atrás de você.
licked-for-salt:
  name: Lambida pelo sal
  text: Uma língua como um capacho molhado passa pela sua testa, e um bezerro selvagem recua para refletir sobre o sabor.
hares-boxing:
  name: Boxe de lebres
  text: Duas lebres lutam boxe ao pé da sua cama, socando o chão e soltando tufos de pelo. Aposte numa e role [[/r 1d6]]. Se der par, a sua fica dona do campo.
unseen-mower:
  name: O ceifador invisível
  text: Uma gadanha passa zunindo no escuro sem ninguém segurando, deita o capim em faixas e poupa o seu contorno. Ela para junto a uma pedra de amolar e espera, com a lâmina inclinada para você.
plaited-in:
  name: Dentro da trança
  text: Todos os talos à sua volta foram trançados numa espiral apertada, com uma mecha do seu cabelo no centro. Corte-a, ou desfaça a trança com um teste de [[/check ability=dex dc=12]] e fique com um cordão que sempre pende para o norte.
fireflies-in-formation:
  name: Vaga-lumes em formação
  text: Vaga-lumes pairam em linhas retas sobre a planície, marcando as ruas e portas de uma cidade que não está lá. Você dorme na cozinha de alguém, e uma luzinha bate à porta.
mushrooms-shouldering-up:
  name: Cogumelos abrindo caminho
  text: "Algo fresco cutuca o seu pulso: cogumelos estão brotando por toda a volta. Os que não deixam dúvida dão comida para um dia, e um teste de [[/check ability=int skill=nat dc=10]] separa a de outro dentre os que amarelam."
night-herder:
  name: A vaqueira da noite
  text: Uma vaqueira que ronda o gado para e pergunta se você viu uma novilha vermelha. Ajude a chamá-la e ela enche sua caneca de leite e conta onde fica o vau, o que lhe dá vantagem no próximo teste para se orientar aqui.
crickets-fall-quiet:
  name: Os grilos se calam
  text: Um inimigo espreita você no capim, 15 m ao norte, e os grilos se calam por onde ele passa. O capim esconde quem fica abaixado, dos dois lados, até um teste de [[/check ability=wis skill=prc dc=13]] localizar o silêncio.
drumming-in-the-ground:
  name: Tambores no chão
  text: O chão está rufando. Vêm cavalos selvagens, com o inimigo 18 m atrás. No fim da primeira rodada, quem não estiver no barreiro a 4,5 m deve passar em uma salvaguarda de [[/save ability=dex dc=12]] ou sofrer dano ([[/damage formula=2d6 type=bludgeoning]]). Em seguida chega o inimigo.
your-own-trail:
  name: Seu próprio rastro
  text: O corredor pisado no capim ao anoitecer leva direto à sua cama, e o inimigo, a 9 m, tem nele pista livre, enquanto todo o resto é terreno difícil.
under-the-lone-tree:
  name: Sob a árvore solitária
  text: A única árvore da planície é de um inimigo, que está a 6 m e vem reclamar. Com um teste de [[/check ability=str skill=ath dc=10]] você sobe nos galhos. Eles aguentam uma pessoa, e duas por mais ou menos uma rodada, depois do que é dano ([[/damage formula=1d6 type=bludgeoning]]) para cada uma.
red-line:
  name: Uma linha vermelha
  text: Um incêndio risca uma linha vermelha na noite, e o inimigo, a 12 m, foge dele pelo meio do seu acampamento. As chamas chegam em quatro rodadas, causando dano ([[/damage formula=2d6 type=fire]]). Duas ações arrancando capim deixam um pedaço seguro. Todo mundo vai querer.
anthill:
  name: O formigueiro
  text: O inimigo, de 6 m, arranca o topo de um formigueiro, e quem começar o turno deitado sofre dano ([[/damage formula=1d4 type=piercing]]).
seed-heads:
  name: Capim em flor
  text: Um inimigo vem de 12 m numa nuvem de pólen. Todos devem passar em uma salvaguarda de [[/save ability=con dc=11]] ou espirrar por um minuto, sem poder se esconder nem usar reações.
dragging-tether:
  name: A corda de arrasto
  text: Um pônei fugido galopa em volta do acampamento, arrastando 9 m de corda e uma estaca. O inimigo de que ele foge vem 15 m atrás. A cada rodada, quem estiver de pé deve passar em uma salvaguarda de [[/save ability=dex dc=10]] ou levar uma rasteira, até alguém pará-lo com um teste de [[/check ability=wis skill=ani dc=12]].
sentries-of-the-burrows:
  name: Sentinelas das tocas
  text: Uma cidade de esquilos-da-terra avisa da sua chegada de monte em monte, com guinchos indignados. Atravesse com um teste de [[/check ability=dex skill=acr dc=10]], ou enfie a perna até o joelho na sala de alguém.
great-crossing:
  name: A grande travessia
  text: Uma manada de antílopes cruza o seu caminho, e você não vê nem o começo nem o fim. Dá para sentar uma hora e assistir. Ou entrar devagar na correnteza e deixar que ela se abra à sua volta.
bustard-in-display:
  name: Abetarda se exibindo
  text: Um macho de abetarda quase vira do avesso, todo plumas brancas e papo inchado, e você percebe aos poucos que é para você. Faça uma mesura, bata os braços ou dispense-o com jeitinho.
endless-furrow:
  name: O sulco sem fim
  text: Um sulco fresco corre de horizonte a horizonte, semeado a cada passo com um dente de leite. O lavrador é um ponto a leste, e deixou cair o saco de sementes aos seus pés.
wind-in-a-pen:
  name: Vento no cercado
  text: Um cercado redondo fecha um trecho de capim que se debate como num vendaval. O portão está amarrado com uma fita, e quando você chega perto, o vento lá dentro choraminga e se encosta nele.
kite-without-a-flyer:
  name: Pipa sem dono
  text: A linha de uma pipa sobe de um buraco da largura de um dedo, solta e recolhida com evidente habilidade. Dê um puxão, e uma vozinha lá embaixo pergunta o que a pipa está vendo.
clutch-of-eggs:
  name: Uma ninhada
  text: Uma galinha-d'angola explode de debaixo dos seus pés, deixando um ninho coletivo com trinta ovos. Leve comida para um dia sem que deem falta, ou vasculhe as touceiras com um teste de [[/check ability=wis skill=sur dc=12]] para achar a de outro.
shed-wheel:
  name: A roda solta
  text: Uma carroceira está sentada junto a uma carroça sem roda e não vê ninguém desde ontem. Erga o eixo com um teste de [[/check ability=str skill=ath dc=12]] e ela paga 2 po. Se falhar, ela lhe dá uma cebola pelo esforço.
against-the-wind:
  name: Contra o vento
  text: O vento deita todo o capim para um lado, menos onde um inimigo o atravessa na sua direção, a 18 m. Ataques para dentro do capim têm desvantagem, e o único morrote pelado fica a 12 m de cada lado.
waiting-vultures:
  name: Abutres à espera
  text: Abutres fazem uma roda paciente em volta de um boi morto e do inimigo que o matou, a 18 m. Com um teste de [[/check ability=dex skill=ste dc=12]] você passa pelo leito de um córrego. Se houver briga, eles não são exigentes. Quem cair leva bicadas e dano ([[/damage formula=1d4 type=piercing]]).
burnt-strip:
  name: A faixa queimada
  text: Um inimigo avista você de 27 m numa faixa queimada, ainda quente sob a cinza, onde quem terminar o turno sem se mover sofre dano ([[/damage formula=1d4 type=fire]]).
at-the-cattle-ford:
  name: No vau do gado
  text: Um inimigo fecha a saída de um vau lamacento, a 9 m, com você no meio. A água é terreno difícil. Em [[/r 1d4]] rodadas, duzentas cabeças de gado sedento descem a margem atrás de você, causando dano ([[/damage formula=2d4 type=bludgeoning]]) a quem ainda estiver dentro da bebida delas.
locusts:
  name: Gafanhotos
  text: O inimigo chega de 9 m dentro de uma nuvem de gafanhotos, e por três rodadas ninguém enxerga a mais de 3 m. Depois, quem falhar em um teste de [[/check ability=wis skill=sur dc=11]] descobre que a comida de um dia foi embora com a nuvem.
buffalo-jump:
  name: O salto dos búfalos
  text: Um inimigo vai fechando a sua retaguarda, a 18 m, e não tem pressa. Velhos marcos de pedra ladeiam o caminho, cada vez mais próximos. Um teste de [[/check ability=int skill=his dc=12]] lembra para que serviam. Senão, o primeiro a correr descobre o despenhadeiro de 6 m, e dano ([[/damage formula=2d6 type=bludgeoning]]).
sword-grass:
  name: Capim-navalha
  text: O inimigo vem de 7,5 m por um capim mais alto que você, que causa dano ([[/damage formula=1d4 type=slashing]]) a quem o cruza a mais da metade do deslocamento.
beekeepers-wagon:
  name: A carroça da apicultora
  text: O inimigo parou uma carroça de colmeias a 15 m, e a condutora implora delicadeza a todos. Qualquer ataque que errar a até 3 m dela quebra uma colmeia, com dano ([[/damage formula=1d6 type=piercing]]) para todos a essa distância. Ela paga 5 po se nenhuma quebrar.
