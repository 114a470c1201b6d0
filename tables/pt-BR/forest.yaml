acorn-barrage:
  name: Chuva de bolotas
  text: Bolotas quicam nas suas costelas, uma a uma, da despensa abarrotada de um arganaz no galho acima. Mude a cama de lugar, ou junte o que caiu e deixe ao alcance do dono.
badgers-right-of-way:
  name: Direito de passagem
  text: Um texugo passa por cima de você, resmungando, para não sair da trilha que a família dele usa há um século.
groaning-beeches:
  name: Faias que gemem
  text: Duas faias cresceram cruzadas e gemem como dobradiça ruim a cada sopro de ar. Com um teste de [[/check ability=str skill=ath dc=10]] você sobe e forra a junta com musgo; se falhar, aprende a melodia.
green-footprints:
  name: Pegadas verdes
  text: Pegadas de pés descalços, brilhando de fungos, rodeiam sua cama e levam a um olmo oco. Siga-as e você acha o tamanco de uma criança, ainda morno, e ao lado o lugar do outro.
midnight-axe:
  name: O machado da meia-noite
  text: Um machado morde, uma árvore desaba, e então a mesma árvore cai de novo. O som leva a um toco antiquíssimo com uma lâmina enferrujada cravada; um teste de [[/check ability=str dc=12]] a solta, e alguém suspira de alívio.
ivy-measurements:
  name: A hera tira medidas
  text: A hera se estendeu com capricho pelo seu braço, em volta do peito e por dentro da perna, e agora está se recolhendo. Não se mexa para a última medida, ou quebre o caule e nunca saiba o que estava sendo feito.
windfall-pears:
  name: Peras caídas
  text: Baques macios levam você a uma pereira-brava que larga a safra no musgo. Dá para juntar comida para um dia antes das lesmas, ou para dois com um teste de [[/check ability=dex skill=slt dc=10]] entre as vespas sonolentas.
charcoal-burner:
  name: A carvoeira
  text: Uma carvoeira, andando para não dormir entre os turnos no forno, quase pisa em você. Em troca de notícias ela explica as marcas nas árvores, o que lhe dá vantagem no próximo teste para se orientar nesta mata.
bracken-parting:
  name: As samambaias se abrem
  text: Um inimigo rasteja pelas samambaias rumo ao acampamento, a 12 m. Tudo o que está nelas tem meia cobertura, e o único chão limpo é o que você escolheu para dormir.
pigeons-put-up:
  name: Revoada de pombos
  text: Pombos saem com estardalhaço de uma árvore, depois de outra mais perto, depois da sua. O inimigo vem 9 m atrás. Na primeira rodada o ar é só asas, e ataques à distância têm desvantagem.
across-the-brook:
  name: Do outro lado do riacho
  text: O inimigo cruza o riacho, a 9 m, onde a única passagem seca é um tronco limoso e quem for atingido nele deve passar em uma salvaguarda de [[/save ability=dex dc=12]] ou cair na água.
your-pack-moves:
  name: Sua mochila vai embora
  text: Um inimigo arrasta uma mochila pela alça para uma moita a 4,5 m. O dono pode recuperá-la com uma ação e um teste de [[/check ability=str skill=ath dc=12]]. Isso significa ficar ao alcance do ladrão. Em duas rodadas ela está no espinheiro, e a luta também.
widow-maker:
  name: O galho traiçoeiro
  text: "Um inimigo tromba no olmo morto, a 6 m, e o galho sobre o acampamento estala. Ele cai no fim da segunda rodada: quem ainda estiver junto das cobertas deve passar em uma salvaguarda de [[/save ability=dex dc=12]] ou sofrer dano ([[/damage formula=2d6 type=bludgeoning]])."
hornets-as-well:
  name: E ainda marimbondos
  text: Nos últimos 7,5 m, o inimigo atravessa uma casa de marimbondos. Os marimbondos culpam todo mundo. Quem terminar o turno sem ter se movido 3 m sofre dano ([[/damage formula=1d4 type=piercing]]), seja de que lado for.
puffball-ring:
  name: Roda de bufas-de-lobo
  text: O inimigo investe de 9 m por um canteiro de cogumelos cheios de pó, e todos no acampamento devem passar em uma salvaguarda de [[/save ability=con dc=11]] ou ficar cegos até o fim do seu primeiro turno.
poachers-wires:
  name: Os laços do caçador
  text: O inimigo está a 12 m e se aproxima com um cuidado curioso. Um caçador clandestino armou laços em cada brecha deste matagal. Quem sair do acampamento deve passar em um teste de [[/check ability=wis skill=prc dc=12]] ou ficar contido pelo tornozelo até gastar uma ação no nó. Você entrou por pura sorte.
pigs-at-pannage:
  name: Porcos na engorda
  text: Quarenta porcos de orelha marcada enchem a trilha, mastigando frutos de faia, enquanto o porqueiro ronca encostado num tronco. Passe no meio e deixe-se farejar a fundo, ou acorde-o e ouça a linhagem de cada um.
borrowed-tune:
  name: A melodia emprestada
  text: Um gaio segue você de galho em galho, imitando uma carroça que range e a tosse de um homem. Assobie alguma coisa; com um teste de [[/check ability=cha skill=prf dc=12]], sua melodia entra no repertório.
fallen-giant:
  name: Gigante caída
  text: Uma tília tombada bloqueia o caminho. A volta é só urtiga. Por baixo se vai de barriga, ao lado das iniciais de todos os outros que não gostavam de urtiga.
door-in-the-yew:
  name: A porta no teixo
  text: Há uma porta pintada num teixo vivo, com limpa-botas e sem maçaneta. Bata, e uma voz pergunta se a guerra acabou; parece disposta a acreditar no que você disser.
one-winter-tree:
  name: Uma só árvore no inverno
  text: Um único freixo está nu e felpudo de geada, seja qual for a estação em volta. Enfie a mão no oco e faça uma salvaguarda de [[/save ability=con dc=12]], sofrendo dano ([[/damage formula=1d4 type=cold]]) se falhar; de todo modo, você tira uma chave de ferro.
antlers-in-rows:
  name: Galhadas em fileiras
  text: Há galhadas plantadas em fileiras numa clareira, capinadas e estaqueadas como feijão, e algumas estão brotando. Um regador cheio espera junto à última fileira, que começa a murchar.
split-bee-tree:
  name: A árvore das abelhas
  text: Um galho quebrado expôs uma colmeia silvestre. Com um teste de [[/check ability=wis skill=ani dc=12]] você tira favos que valem a comida de um dia; se falhar, leva do mesmo jeito, junto com dano ([[/damage formula=1d4 type=piercing]]).
fletchers-coppice:
  name: O bosque do flecheiro
  text: Um flecheiro pena para amarrar mais varas de aveleira do que consegue erguer. Ajude a pôr o feixe no ombro e ele paga, à sua escolha, com dez flechas, dez virotes ou um cajado bem curado.
sunken-lane:
  name: O caminho fundo
  text: A trilha afunda entre barrancos de 3 m cheios de raízes, e um inimigo espreita no alto, 9 m adiante. Lá em cima, ele tem meia cobertura. Com um teste de [[/check ability=str skill=ath dc=12]] você sobe pelas raízes; se falhar, elas se soltam e deixam você no chão.
clearing-already-taken:
  name: Clareira ocupada
  text: Um carrinho de mão está em pedaços a 18 m, e o inimigo que o destruiu continua ocupado com a carga. A dona está embaixo, bem quietinha. Vai ser achada em três rodadas. Com um teste de [[/check ability=dex skill=ste dc=12]] você chega a ela antes, ou passa em segurança.
trail-gone-double:
  name: Rastro em dobro
  text: Ao voltar atrás de um desvio perdido, você dá a 12 m com o que vinha no seu encalço, entre espinheiros que causam dano ([[/damage formula=1d4 type=piercing]]) a cada 1,5 m forçado por dentro deles.
round-the-timber-stack:
  name: Atrás da pilha de toras
  text: "Você contorna uma pilha de toras e dá com o inimigo a 4,5 m. Uma só cunha segura a pilha: uma ação e um teste de [[/check ability=str dc=13]] a fazem rolar, com dano ([[/damage formula=2d6 type=bludgeoning]]) para quem estiver morro abaixo, que no momento é você."
charcoal-mound:
  name: O forno de carvão
  text: O inimigo sai das árvores a 12 m, do outro lado de um montinho gramado que fumega em silêncio. É um forno de carvão. Quem pisar nele deve passar em uma salvaguarda de [[/save ability=dex dc=12]] ou afundar e sofrer dano ([[/damage formula=2d4 type=fire]]).
somebodys-pit:
  name: O fosso de alguém
  text: O inimigo espera a 9 m, depois de um tapete de folhas arrumadinho demais, onde o primeiro a cruzar deve passar em uma salvaguarda de [[/save ability=dex dc=13]] ou cair 3 m e sofrer dano ([[/damage formula=1d6 type=bludgeoning]]).
treed:
  name: Empoleirado
  text: Um catador de cogumelos dá um aviso educado do alto de uma bétula. O inimigo que o fez subir espera ao pé dela, a 15 m de você. A bétula é fina, e está vergando. Em [[/r 1d4]] rodadas ela o põe no chão.
rookery-tells:
  name: As gralhas deduram
  text: Um bando de gralhas segue você anunciando sua posição à mata inteira, e um inimigo que as ouviu já está a 18 m. Ninguém pode se esconder até as aves serem compradas com a comida de um dia ou com um teste de [[/check ability=wis skill=ani dc=13]].
