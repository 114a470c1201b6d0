crab-with-a-spoon:
  name: Caranguejo com colher
  text: Um tinido constante se revela um caranguejo arrastando pelos seixos uma colher, talvez a sua. Conteste, ou siga-o até uma fenda onde há mais onze.
seals-snore:
  name: O ronco da foca
  text: Uma foca saiu da água a poucos passos e ronca como serrote em madeira molhada. Bata palmas, e ela vai embora com ar magoado. Deixe estar, e chegam mais duas.
shearwaters-come-home:
  name: As pardelas voltam
  text: A relva explode em cacarejos debaixo de você quando as pardelas voltam às tocas. Uma fica de pé no seu peito, esperando, até você deduzir na porta de quem se deitou.
roll-call-offshore:
  name: Chamada em alto-mar
  text: Além da arrebentação, um contramestre faz a chamada, e cada nome é respondido de debaixo d'água. O último é o seu, e ele o repete duas vezes, cada vez mais impaciente.
tide-waits:
  name: A maré espera
  text: "O silêncio acorda você: uma onda parou no ato de quebrar, com um arenque suspenso dentro. Você tem cerca de um minuto para tocá-la, pegar o peixe ou ir para bem longe."
folded-sealskin:
  name: Uma pele de foca dobrada
  text: Alguém pôs sob a sua cabeça uma pele de foca úmida e dobrada, e lanternas vasculham a outra ponta da praia. Esconda-a até passarem, ou chame-as e pergunte de quem é.
sprats-ashore:
  name: Manjubas na areia
  text: O que parece aplauso é um cardume de manjubas se atirando na areia para fugir das cavalas. Recolha depressa e você tem comida para um dia, ou para dois com um teste de [[/check ability=dex dc=10]].
bait-digger:
  name: A catadora de iscas
  text: Uma catadora de iscas cutuca você com o cabo do forcado para avisar que a maré de hoje chega à sua cama. Depois de se mudar, ajude com os baldes e ela lhe dá linha e anzóis, que valem como equipamento de pesca.
crunch-of-shingle:
  name: Cascalho rangendo
  text: Um inimigo se esgueira pelo cascalho, a 12 m, e só avança quando uma onda abafa o rangido. A faixa de seixos é terreno difícil, e nela ninguém consegue fazer silêncio, nem você.
out-of-the-surf:
  name: Saindo da arrebentação
  text: Um inimigo que parecia alga à deriva chega ao raso, a 9 m, e continua vindo. A onda de trás também. No fim de cada segunda rodada, todos na praia devem passar em uma salvaguarda de [[/save ability=str dc=11]] ou ser arrastados 3 m para o mar.
on-the-cliff-path:
  name: Na trilha da falésia
  text: O inimigo está a 15 m de altura na única trilha que sai desta praia, e manda tanto calcário na frente que todos no acampamento devem passar em uma salvaguarda de [[/save ability=dex dc=11]] ou sofrer dano ([[/damage formula=1d6 type=bludgeoning]]).
cave-was-occupied:
  name: A gruta tinha dono
  text: A vazante descobriu a boca de uma gruta a 9 m do acampamento. Dela sai rastejando algo molhado e hostil. Uma viga podre escora o teto. Uma ação e um teste de [[/check ability=str dc=14]] a arrancam, e o que estiver na entrada sofre dano ([[/damage formula=2d6 type=bludgeoning]]).
spring-tide:
  name: Maré de lua
  text: O mar deu a volta no acampamento e fez dele uma ilha, e o inimigo desembarcou na outra ponta. A ilha tem 12 m. Perde 3 m por rodada, até estarem todos lutando com água pelo joelho no meio da sua bagagem boiando.
blowhole:
  name: O buraco que sopra
  text: O inimigo vem de 9 m, passando por um buraco nas pedras que começou a gargarejar. Em [[/r 1d4]] rodadas ele esguicha, causando dano ([[/damage formula=1d8 type=bludgeoning]]) a todos a até 3 m.
lit-by-the-sea:
  name: À luz do mar
  text: Hoje a areia molhada acende em azul a cada passo, de modo que o inimigo, a 18 m, não pode se esconder, nem você.
nets-on-the-poles:
  name: Redes no varal
  text: O inimigo atropela o varal de um pescador, a 6 m. 30 m de rede caem sobre o acampamento. Todos devem passar em uma salvaguarda de [[/save ability=dex dc=12]] ou ficar contidos até gastar uma ação para sair. Rede cortada vai render perguntas de manhã.
gull-artillery:
  name: Artilharia de gaivotas
  text: As gaivotas soltam mexilhões nas pedras para quebrá-los, e uma decidiu que a sua cabeça serve.
beached-figurehead:
  name: Figura de proa encalhada
  text: Uma figura de proa jaz no sargaço, apontando com severidade para uma poça. Ponha-a de novo de frente para o mar, ou olhe na poça, de onde um peixinho olha de volta.
seaweed-harvest:
  name: Colheita de algas
  text: Uma família carrega algas num trenó e canta um cânone com uma voz a menos. Assuma a parte que falta, e um teste de [[/check ability=cha skill=prf dc=10]] decide se eles aplaudem ou têm a gentileza de cantar mais alto.
anchor-from-above:
  name: Âncora vinda de cima
  text: Uma âncora ara a praia devagar, com a corrente esticada para o céu. Três puxões descem pelos elos; você pode puxar de volta, ou prendê-la sob uma pedra e ver quem reclama.
bottles-in-order:
  name: Garrafas em ordem
  text: Nove garrafas arrolhadas estão a intervalos iguais na linha da maré, cada uma com um bilhete que descreve o que você fez ao ler o anterior. A nona tem lacre preto, e você não precisa abri-la.
low-water-staircase:
  name: Escada da maré baixa
  text: A vazante revela uma escada acarpetada que desce areia adentro, com as varetas de latão recém-polidas. Doze degraus abaixo há uma escotilha fechada com cordão de campainha, e a maré já virou.
wreck-pickings:
  name: Restos de naufrágio
  text: Um baú de marujo está entalado entre duas pedras, logo acima das ondas. Um teste de [[/check ability=str skill=ath dc=12]] o solta, rendendo 15 m de corda boa e [[/r 1d4]] po; se falhar, você salva só a corda.
sweet-water:
  name: Água doce
  text: Aves pernaltas se banham num ponto do baixio onde a água doce borbulha pela areia. Tire água para um dia. Cave ao lado, se não se importar com as mãos geladas, e os berbigões dão comida para um dia.
closing-causeway:
  name: A passagem se fecha
  text: Você está no meio de uma passagem de maré quando um inimigo bloqueia o fim dela, a 18 m. A água está nos tornozelos. Em duas rodadas será terreno difícil. A partir da quarta, quem ainda estiver aqui deve passar em uma salvaguarda de [[/save ability=str dc=12]] a cada rodada ou ser levado.
ribs-of-the-wreck:
  name: As costelas do naufrágio
  text: Um inimigo se mudou para um casco encalhado a 18 m, onde tem meia cobertura graças a uma única escora. Derrube-a com um teste de [[/check ability=str skill=ath dc=13]] e o convés desaba, causando dano ([[/damage formula=2d6 type=bludgeoning]]).
hunted-through-dunes:
  name: Caçada nas dunas
  text: Escorre areia da crista à sua esquerda, depois da crista à frente. Um inimigo está cortando o seu caminho, a 9 m. Um teste de [[/check ability=wis skill=sur dc=12]] acha a saída para a praia firme; senão, você luta no fundo de uma bacia de terreno difícil.
round-the-headland:
  name: Ao dobrar o costão
  text: Você contorna o costão e dá com o inimigo a 6 m, numa laje tão limosa que quem correr ou for atingido deve passar em uma salvaguarda de [[/save ability=dex dc=10]] ou ficar caído.
shining-sand:
  name: A areia que brilha
  text: O inimigo está a 15 m e dá uma longa volta em torno de um trecho de areia brilhante. Quem cortar caminho deve passar em uma salvaguarda de [[/save ability=str dc=12]] ou ficar contido até ser puxado para fora.
egg-collector:
  name: A catadora de ovos
  text: Uma catadora de ovos está pendurada no meio da falésia, aos gritos. O inimigo achou a ponta de cima da corda, a 18 m de você pela trilha. A corda arrebenta em três rodadas. Ela continua segurando os ovos.
urchin-pools:
  name: Poças de ouriços
  text: O inimigo vem de 9 m por um recife cheio de poças, onde os ouriços causam dano ([[/damage formula=1d6 type=piercing]]) a quem for empurrado ou cair.
dead-whale:
  name: A baleia morta
  text: O inimigo tomou posse, a 12 m, de uma baleia encalhada, esticada como um tambor. O primeiro ataque à distância que errar acerta a baleia. Todos a até 9 m dela devem então passar em uma salvaguarda de [[/save ability=con dc=12]] ou ficar envenenados por um minuto.
