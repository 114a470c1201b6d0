patient-drip:
  name: A goteira paciente
  text: Uma goteira achou a sua testa e está começando ali uma estalagmite.
crickets-inspection:
  name: A inspeção do grilo
  text: Um grilo de caverna examina o seu rosto com antenas do tamanho da sua mão. Não se mexa e ele passa a auditar a bagagem; estremeça, e mais duzentos saltam do teto.
bats-changing-shift:
  name: Troca de turno dos morcegos
  text: Uma colônia de morcegos volta para casa a um palmo do seu nariz, e leva dez minutos inteiros nisso. Não se levante e conte-os, e depois decida se as cobertas precisam ser sacudidas ou lavadas.
early-echo:
  name: O eco adiantado
  text: Você acorda com a própria voz perguntando quem está aí, mais adiante no túnel. O silêncio que se segue parece esperar algo; você pode fornecer as palavras, ou descobrir o que acontece se não fornecer.
knocking-from-within:
  name: Batem por dentro
  text: Três batidas soam dentro da rocha maciça junto à sua cabeça, depois uma pausa, depois mais três. Bata de volta e se abre uma fresta fina como linha, por onde alguém passa uma fatura minúscula e molhada.
painted-hunt:
  name: A caçada pintada
  text: Cervos de ocre correm pela parede com um leve tropel, perseguidos por caçadores de ocre. Um filhote para ao seu lado, tremendo; você poderia cobri-lo com a mão até eles passarem.
glow-worm-harvest:
  name: Colheita de larvas luminosas
  text: O teto vai se acendendo de azul enquanto larvas luminosas descem seus fios. Atraia algumas para um frasco com um teste de [[/check ability=dex skill=slt dc=10]], e elas emitem meia-luz num raio de 3 m por um dia.
warm-draught:
  name: Uma corrente morna
  text: Um ar morno começa a soprar na sua nuca, vindo de uma fenda atrás do entulho. Afaste as pedras e você acha um fio de água quente e um nicho de mineiro com um frasco de óleo, cinco velas e uma lasca de sabão.
ripples-on-the-pool:
  name: Ondas no poço
  text: "O poço parado junto ao acampamento começa a lamber a borda, porque o inimigo vem atravessando de 15 m. A água derramada deixa a calcita lisa como vidro: quem usar mais da metade do deslocamento deve passar em uma salvaguarda de [[/save ability=dex dc=11]] ou escorregar para dentro."
grit-from-the-shaft:
  name: Areia da chaminé
  text: Da chaminé acima do acampamento cai areia, depois cascalho, depois o próprio ataque, e quem estiver embaixo deve passar em uma salvaguarda de [[/save ability=dex dc=12]] ou sofrer dano ([[/damage formula=1d6 type=bludgeoning]]).
way-you-came:
  name: Por onde você veio
  text: Um inimigo tomou a passagem por onde você entrou, a 12 m. Atrás de você há um túnel de rastejo que ninguém explorou. Passa-se com um teste de [[/check ability=dex skill=acr dc=12]]. Com mochila não se passa.
thin-partition:
  name: Divisória fina
  text: A cortina de calcita junto ao acampamento ressoa com os golpes de um inimigo e racha de alto a baixo. Aguenta mais uma rodada. Depois estoura, causando dano ([[/damage formula=2d4 type=slashing]]) a todos a até 3 m deste lado.
bad-air:
  name: Ar viciado
  text: O inimigo, a 9 m, rompeu um bolsão de ar viciado, que vai empoçando no chão. As chamas se apagam, e quem começar o turno deitado deve passar em uma salvaguarda de [[/save ability=con dc=12]] ou ficar envenenado até o seguinte.
ceiling-of-needles:
  name: Um teto de agulhas
  text: O inimigo está a 12 m, sob as mesmas dez mil agulhas de pedra que você. Elas estão zumbindo. Qualquer grito, trovão ou pancada em metal derruba algumas. Quem fez o barulho sofre dano ([[/damage formula=1d6 type=piercing]]).
sump-rises:
  name: O sifão sobe
  text: O riacho subiu e empurrou o inimigo para a sua saliência, que tem 9 m e perde 1,5 m para a água a cada rodada.
every-tunnel-at-once:
  name: Todos os túneis ao mesmo tempo
  text: Cinco túneis se encontram no acampamento, e o som de um inimigo em investida sai de todos. Um teste de [[/check ability=wis skill=prc dc=13]] aponta o certo. Quem errar é atacado com vantagem na primeira rodada.
stone-organ:
  name: Órgão de pedra
  text: Uma fileira de estalactites soa em notas diferentes quando seu equipamento roça nelas, e o desgaste de cinco revela uma melodia favorita. Com um teste de [[/check ability=cha skill=prf dc=12]] você a tira; é uma canção de taverna.
blind-fish:
  name: Peixes cegos
  text: Peixes brancos e sem olhos se juntam na beira de um poço e seguem seus passos pela margem. Ofereça uma migalha. Ofereça um dedo. Eles aceitam os dois com a mesma grave cortesia.
disputed-arrows:
  name: Setas em disputa
  text: Numa bifurcação, setas de giz apontam para os dois lados, anotadas por dois exploradores que se suportam cada vez menos. Tome partido; as passagens se reencontram em cem passos, onde a discussão termina num coração desenhado.
rooted-from-below:
  name: Raízes de baixo
  text: Raízes sobem do chão desta caverna e tateiam o ar, como se por baixo crescesse uma floresta de ponta-cabeça. Encoste o ouvido numa e você ouve passarinhos; puxe, e algo puxa de volta.
dripstone-dinner:
  name: O jantar petrificado
  text: Uma mesa posta para seis jaz sob dois dedos de calcita, assim como cinco dos comensais. A sexta cadeira está limpa e afastada, e a sopa diante dela fumega.
pool-on-the-ceiling:
  name: Poça no teto
  text: Há uma poça no teto, com gotas caindo para cima e uma moeda brilhando no fundo. Com um teste de [[/check ability=str skill=ath dc=13]] você escala até a peça de prata; se falhar, cai no sentido de costume e sofre dano ([[/damage formula=1d4 type=bludgeoning]]).
abandoned-rigging:
  name: A corda abandonada
  text: Uma corda pende ao lado de uma descida fácil, deixada por alguém que não a notou. Um teste de [[/check ability=int skill=inv dc=10]] diz quais 15 m estão bons; de todo modo, dá para soltar três pítons.
fungus-terrace:
  name: O terraço dos fungos
  text: Cogumelos pálidos crescem em canteiros bem cuidados, junto a uma tigela de pedra e um aviso em quatro alfabetos. Deixe um cobre ou qualquer coisa que apodreça, e você pode cortar comida para um dia e tirar água para um dia da cisterna do jardineiro.
span-over-nothing:
  name: Arco sobre o nada
  text: Uma costela de pedra de 1,5 m de largura cruza um abismo, e a outra ponta, a 15 m, está tomada por um inimigo. Quem for atingido nela deve passar em uma salvaguarda de [[/save ability=dex dc=11]] ou ficar pendurado pelas duas mãos. O que elas seguravam demora muito a chegar embaixo.
below-the-gallery:
  name: Abaixo da galeria
  text: Sua saliência passa 6 m acima de um inimigo em seu covil, e cruzá-la exige um teste de [[/check ability=dex skill=ste dc=11]] e luz nenhuma. Se falhar, você pode escolher entre fazer barulho e cair, sofrendo dano ([[/damage formula=2d6 type=bludgeoning]]).
extra-echo:
  name: Um eco a mais
  text: Você para, e o eco dos seus passos continua um pouco além da conta. A perseguição está 18 m atrás. Logo adiante, uma única escora velha segura o teto. Uma ação e um teste de [[/check ability=str dc=13]] fecham o túnel de vez, com dano ([[/damage formula=2d6 type=bludgeoning]]) para quem falhar então em uma salvaguarda de [[/save ability=dex dc=11]].
out-of-the-squeeze:
  name: Saindo do aperto
  text: O túnel despeja você numa câmara ocupada, a 6 m do inimigo, no chão, de cabeça e à razão de uma pessoa por rodada.
firedamp:
  name: Grisu
  text: Um inimigo está a 12 m numa galeria onde o ar tem gosto de pederneira e as chamas queimam altas e azuis. O primeiro dano de fogo causado aqui explode tudo, com dano ([[/damage formula=2d6 type=fire]]) para todos.
ore-cart:
  name: O vagonete
  text: Os trilhos aos seus pés começam a cantar. Um vagonete carregado desce o túnel, 18 m à frente do inimigo que o soltou. Todos devem passar em uma salvaguarda de [[/save ability=dex dc=12]] ou sofrer dano ([[/damage formula=2d4 type=bludgeoning]]). A linha sobe atrás de você, então em duas rodadas ele volta.
crust-of-floor:
  name: Chão de casquinha
  text: O inimigo vem de 9 m sobre um chão fino como massa de empada, que deixa cair 3 m quaisquer dois que fiquem lado a lado, com dano ([[/damage formula=1d6 type=bludgeoning]]).
spore-garden:
  name: Jardim de esporos
  text: O inimigo se ergue de um canteiro de fungos na altura da cintura, a 7,5 m. Cada golpe dado ali levanta uma nuvenzinha dourada. Quem golpeou deve passar em uma salvaguarda de [[/save ability=con dc=11]] ou ver dobrado, com desvantagem no próximo ataque.
