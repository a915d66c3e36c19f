<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name></name>
    <message>
        <source>Board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Sounds are unavailable: a library is missing ({detail}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Os sons estão indisponíveis: falta uma biblioteca ({detail}).</translation>
    </message>
    <message>
        <source>Sounds are unavailable: no audio device was found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Os sons estão indisponíveis: nenhum dispositivo de áudio foi encontrado.</translation>
    </message>
    <message>
        <source>Voice off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voz desligada.</translation>
    </message>
    <message>
        <source>The built-in voice stays off while a screen reader runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A voz integrada fica desligada enquanto há um leitor de tela em uso.</translation>
    </message>
    <message>
        <source>Voice on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voz ligada.</translation>
    </message>
    <message>
        <source>The voice is unavailable: a library is missing ({detail}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A voz está indisponível: falta uma biblioteca ({detail}).</translation>
    </message>
    <message>
        <source>The voice is unavailable: no speech engine answers. It needs an audio device, and on Linux the package speech-dispatcher.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A voz está indisponível: nenhum sintetizador responde. Ela precisa de um dispositivo de áudio e, no Linux, do pacote speech-dispatcher.</translation>
    </message>
    <message>
        <source>on</source>
        <extracomment>The state of a check box.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ligado</translation>
    </message>
    <message>
        <source>off</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>desligado</translation>
    </message>
    <message>
        <source>Back to the board.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>De volta à mesa.</translation>
    </message>
    <message>
        <source>Shown large: {place}. {key} or a click goes back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ampliado: {place}. Para voltar, {key} ou um clique.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>Search cancelled.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Busca cancelada.</translation>
    </message>
    <message>
        <source>The search stopped unexpectedly. You can play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A busca parou de forma inesperada. Você pode continuar jogando.</translation>
    </message>
    <message>
        <source>You are playing {mode} already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você já está no modo {mode}.</translation>
    </message>
    <message>
        <source>There is no game before this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não há partida anterior.</translation>
    </message>
    <message>
        <source>Exported to “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Posição exportada para “{name}”.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não há nada para desfazer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não há nada para refazer.</translation>
    </message>
    <message>
        <source>The game is at its start already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A partida já está no início.</translation>
    </message>
    <message>
        <source>There is a way forward again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Já é possível avançar de novo.</translation>
    </message>
    <message>
        <source>Hint cleared.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dica removida.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nenhuma carta na mão.</translation>
    </message>
    <message>
        <source>No card is safe to send to the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nenhuma carta pode subir para as bases sem risco.</translation>
    </message>
    <message>
        <source>There is no card here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não há carta aqui.</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dica: {move}</translation>
    </message>
    <message>
        <source>The game is not saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A partida não está salva.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Já é possível salvar de novo.</translation>
    </message>
    <message>
        <source>The tutorial is not running.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O tutorial não está em andamento.</translation>
    </message>
    <message>
        <source>Well done.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Muito bem.</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Esse arquivo ou pasta não existe.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O disco está cheio.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>É uma pasta, não um arquivo.</translation>
    </message>
    <message>
        <source>Permission was denied.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A permissão foi negada.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O disco é somente para leitura.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O sistema informa: {reason}.</translation>
    </message>
    <message>
        <source>Line {line}: {problem}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Linha {line}: {problem}</translation>
    </message>
    <message>
        <source>“{name}” could not be opened. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não foi possível abrir “{name}”. {cause}</translation>
    </message>
    <message>
        <source>“{name}” could not be written. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não foi possível gravar “{name}”. {cause}</translation>
    </message>
    <message>
        <source>Saving failed. {cause} You can play on, and saving resumes when it can.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não foi possível salvar. {cause} Você pode continuar jogando; o jogo volta a salvar assim que puder.</translation>
    </message>
    <message>
        <source>A saved file was damaged, so its last good copy is used. The damaged one is kept as “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um arquivo salvo estava danificado, por isso foi usada a última cópia boa. O danificado foi mantido como “{name}”.</translation>
    </message>
    <message>
        <source>A saved file was damaged and there was no good copy. It is kept as “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um arquivo salvo estava danificado e não havia cópia boa. Ele foi mantido como “{name}”.</translation>
    </message>
    <message>
        <source>“{name}” comes from a newer version of this game. It is left as it is, so nothing is saved to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“{name}” vem de uma versão mais nova do jogo. O arquivo fica como está, e nada é salvo nele.</translation>
    </message>
    <message>
        <source>“{name}” could not be read. It is left as it is, so nothing is saved to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não foi possível ler “{name}”. O arquivo fica como está, e nada é salvo nele.</translation>
    </message>
    <message>
        <source>Daily deal of {date}, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogo do dia de {date}, {mode}</translation>
    </message>
    <message>
        <source>Deal {number}, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogo {number}, {mode}</translation>
    </message>
    <message>
        <source>Position “{name}”, {mode}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Posição “{name}”, {mode}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) made.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln jogada feita.</numerusform>
            <numerusform>%Ln jogadas feitas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) on the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n carta nas bases.</numerusform>
            <numerusform>%n cartas nas bases.</numerusform>
        </translation>
    </message>
    <message>
        <source>New game: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nova partida: {title}.</translation>
    </message>
    <message>
        <source>Back to your game: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>De volta à sua partida: {title}.</translation>
    </message>
    <message>
        <source>{key} brings back the game before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} traz de volta a partida anterior.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partida reiniciada.</translation>
    </message>
    <message>
        <source>{key} takes this back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} desfaz isso.</translation>
    </message>
    <message>
        <source>The next daily deal comes at {time}, your time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Próximo jogo do dia: {time}, no seu horário.</translation>
    </message>
    <message>
        <source>Welcome! {help} opens the help, {tutorial} starts a tutorial, and {voice} switches the voice on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Boas-vindas! {help} abre a ajuda, {tutorial} inicia um tutorial e {voice} liga a voz.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %Ln move(s) and {time}!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Você venceu em %Ln jogada e {time}!</numerusform>
            <numerusform>Você venceu em %Ln jogadas e {time}!</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} começa uma nova partida.</translation>
    </message>
    <message>
        <source>You are stuck: no move leads forward. {undo} takes a move back, {restart} restarts, and {new} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sem saída: nenhuma jogada faz avançar. {undo} desfaz uma jogada, {restart} reinicia e {new} começa uma nova partida.</translation>
    </message>
    <message>
        <source>All cards are face up. {key} finishes the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Todas as cartas estão abertas. {key} conclui a partida.</translation>
    </message>
    <message>
        <source>Score: {points}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pontos: {points}.</translation>
    </message>
    <message>
        <source>Picked up {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Na mão: {card}.</translation>
    </message>
    <message>
        <source>Playing: {title}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partida atual: {title}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Resta %n carta no monte.</numerusform>
            <numerusform>Restam %n cartas no monte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tempo: {time}.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As regras</translation>
    </message>
    <message>
        <source>Moving cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mover as cartas</translation>
    </message>
    <message>
        <source>Turn 1 and Turn 3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Virar 1 e Virar 3</translation>
    </message>
    <message>
        <source>When a game is lost</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Quando a partida está perdida</translation>
    </message>
    <message>
        <source>Tips for beginners</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dicas para iniciantes</translation>
    </message>
    <message>
        <source>Playing by ear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogar de ouvido</translation>
    </message>
    <message>
        <source>Playing with large cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogar com cartas grandes</translation>
    </message>
    <message>
        <source>Saved games and records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partidas salvas e estatísticas</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. Each starts with an ace and goes up in that suit: 2 to 10, then jack, queen and king.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você vence ao levar as 52 cartas para as quatro bases. Cada uma começa com um ás e sobe no mesmo naipe: do 2 ao 10, depois valete, dama e rei.</translation>
    </message>
    <message>
        <source>The deal makes seven columns of one to seven cards, with only the top card face up. The other 24 cards are the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As cartas são distribuídas em sete colunas de uma a sete cartas, só com a de cima aberta. As outras 24 formam o monte.</translation>
    </message>
    <message>
        <source>Columns build down in alternating colours: a red 7 goes on a black 8. Hearts and diamonds are red; clubs and spades are black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As colunas descem em cores alternadas: um 7 vermelho vai sobre um 8 preto. Copas e ouros são naipes vermelhos; paus e espadas são pretos.</translation>
    </message>
    <message>
        <source>Face-up cards in sequence are a run, and any part of a run moves together. A face-down card turns up when you uncover it. Only a king, alone or leading a run, may enter an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas abertas em ordem formam uma sequência, e qualquer parte dela se move em bloco. Uma carta fechada se abre quando fica livre. Numa coluna vazia só entra um rei, sozinho ou com sua sequência.</translation>
    </message>
    <message>
        <source>Draw from the stock to the waste, whose top card can be played. When the stock is empty, turn the waste over and go through it again, as often as you like.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Compre do monte para o descarte, cuja carta de cima pode ser jogada. Quando o monte acabar, vire o descarte e passe por ele de novo, quantas vezes quiser.</translation>
    </message>
    <message>
        <source>The top card of a foundation may come back to a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A carta de cima de uma base pode voltar para uma coluna.</translation>
    </message>
    <message>
        <source>{tutorial} starts a tutorial of about five minutes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{tutorial} inicia um tutorial de cerca de cinco minutos.</translation>
    </message>
    <message>
        <source>With the mouse or a finger, click a card and then its destination, or drag it there. A double click plays a card to its best place, and a right click sends up every card that is safe.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Com o mouse ou o dedo, clique em uma carta e depois no destino, ou arraste-a até lá. Um clique duplo joga a carta no melhor lugar, e um clique direito sobe todas as cartas seguras.</translation>
    </message>
    <message>
        <source>With the keyboard, press a column’s key, then {pick_up}, then the key of another column. The game moves as much of the run as fits. {best_place} plays a card to its best place, {to_foundation} sends it to its foundation, and {draw} draws.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Com o teclado, pressione a tecla de uma coluna, depois {pick_up} e depois a tecla de outra coluna. O jogo move a parte da sequência que couber. {best_place} joga uma carta no melhor lugar, {to_foundation} a envia para a base e {draw} compra.</translation>
    </message>
    <message>
        <source>{hint} gives a hint, and {best_place} then plays it. {undo} takes back any move. When the stock and waste are empty and all cards are face up, {finish} finishes the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{hint} dá uma dica, e {best_place} faz a jogada. {undo} desfaz qualquer jogada. Quando o monte e o descarte estão vazios e todas as cartas estão abertas, {finish} conclui a partida.</translation>
    </message>
    <message>
        <source>In Turn 1 you draw one card at a time, so you can reach every card of the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>No modo Virar 1, você compra uma carta por vez e, assim, alcança todas as cartas do monte.</translation>
    </message>
    <message>
        <source>In Turn 3 you draw three at a time, and only the top one can be played. Playing it frees the next, and changes which cards come up on the next pass. It is the harder mode. Choose the mode in the Game menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>No modo Virar 3, você compra três por vez, e só a de cima pode ser jogada. Jogá-la libera a seguinte e muda as cartas que saem na próxima passada. É o modo mais difícil. Escolha o modo no menu “Partida”.</translation>
    </message>
    <message>
        <source>You are stuck when no moves can turn up a card, play a card from the waste, or add to the foundations. The game tells you, and you can undo, restart or deal again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você fica sem saída quando nenhuma jogada permite abrir uma carta, jogar uma do descarte ou aumentar as bases. O jogo avisa, e você pode desfazer, reiniciar ou começar outra partida.</translation>
    </message>
    <message>
        <source>Some shuffles cannot be won however well you play: about one in ten in Turn 1, and one in five in Turn 3. New games and daily deals can always be won, unless you choose “Any shuffle” in the Preferences. A wrong move can still lose them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alguns jogos não podem ser vencidos, por melhor que você jogue: cerca de um em dez no Virar 1 e um em cinco no Virar 3. Novas partidas e jogos do dia sempre têm solução, a menos que você escolha “Ao acaso” nas Preferências. Ainda assim, uma jogada errada pode pôr tudo a perder.</translation>
    </message>
    <message>
        <source>The solver looks at the hidden cards. {can_win} asks it whether you can still win, {winning_move} shows a winning move, and {rewind} goes back to where you could still win. The records count such wins apart.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O solucionador olha as cartas ocultas. {can_win} pergunta a ele se você ainda pode vencer, {winning_move} mostra uma jogada vencedora e {rewind} volta para onde você ainda podia vencer. As estatísticas contam essas vitórias à parte.</translation>
    </message>
    <message>
        <source>Look through the stock first. It costs nothing but a little score.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Passe pelo monte primeiro. Isso só custa alguns pontos.</translation>
    </message>
    <message>
        <source>Prefer moves that turn up a card, above all in columns with many face down.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Prefira jogadas que abrem uma carta, principalmente em colunas com muitas fechadas.</translation>
    </message>
    <message>
        <source>Empty a column only when a king is ready to move in.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Só esvazie uma coluna quando houver um rei pronto para ocupá-la.</translation>
    </message>
    <message>
        <source>Do not rush cards to the foundations. Aces and twos can always go, but you may need higher cards to build on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não tenha pressa de subir cartas para as bases. Ases e dois sempre podem ir, mas você pode precisar das cartas mais altas para apoiar outras.</translation>
    </message>
    <message>
        <source>The game speaks through your screen reader. Without one, {voice} switches on the built-in voice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O jogo fala pelo seu leitor de tela. Se você não usa um, {voice} liga a voz integrada.</translation>
    </message>
    <message>
        <source>A card is named with its pile. “2 of 3” is its place in the run, counted from the deepest face-up card. “Fits here” means that the picked-up card may go there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cada carta é anunciada com sua pilha. “2 de 3” é o lugar dela na sequência, contando da carta aberta mais funda. “Cabe aqui” quer dizer que a carta na mão pode ir para lá.</translation>
    </message>
    <message>
        <source>{say_tops} says the top card of each column, and {say_deepest} the deepest face-up cards. {say_pile} says the current pile, {say_foundations} the foundations, and {say_board} the whole board.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_tops} diz a carta de cima de cada coluna, e {say_deepest}, as cartas abertas mais fundas. {say_pile} diz a pilha atual; {say_foundations}, as bases; e {say_board}, a mesa inteira.</translation>
    </message>
    <message>
        <source>{say_moves} says the useful moves, and {move_list} lists them to choose from. {say_destinations} says where this card can go, {say_stock} the stock cards seen so far, and {say_status} how the game stands. {find} finds a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_moves} diz as jogadas úteis, e {move_list} as lista para você escolher. {say_destinations} diz aonde esta carta pode ir; {say_stock}, as cartas do monte já vistas; e {say_status}, como está a partida. {find} localiza uma carta.</translation>
    </message>
    <message>
        <source>{repeat} repeats the last message, and {messages} lists them all. The Preferences have fuller speech, short card names for braille, and sound cues.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{repeat} repete a última mensagem, e {messages} lista todas. As Preferências têm fala mais completa, nomes curtos de cartas para braille e sinais sonoros.</translation>
    </message>
    <message>
        <source>The cards grow with the window, and {full_screen} gives them the whole screen. {zoom_in} and {zoom_out} zoom up to 400%, and {zoom_fit} shows the whole board again. {magnify} shows one card as large as the window.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As cartas crescem com a janela, e {full_screen} dá a elas a tela inteira. {zoom_in} e {zoom_out} ajustam o zoom até 400%, e {zoom_fit} volta a mostrar a mesa inteira. {magnify} mostra uma carta do tamanho da janela.</translation>
    </message>
    <message>
        <source>The Preferences have larger text, themes with high contrast and a four-colour deck. Red suits are outlined and black suits are solid, so you need not see the colour.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As Preferências têm texto maior, temas de alto contraste e um baralho de quatro cores. Os naipes vermelhos são vazados e os pretos são cheios, então você não precisa ver a cor.</translation>
    </message>
    <message>
        <source>For an unsteady hand, a click anywhere in a column counts. In the Preferences you can switch dragging off, play with one click, and have repeated clicks or keys ignored for up to a second.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Para mãos trêmulas, vale um clique em qualquer ponto da coluna. Nas Preferências, você pode desligar o arrastar, jogar com um só clique e ignorar cliques ou teclas repetidos por até um segundo.</translation>
    </message>
    <message>
        <source>Every move is saved, and the game goes on from there at the next start. {back} brings back the game before, and {recent} lists the recent ones.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cada jogada é salva, e a partida continua dali na próxima vez. {back} traz de volta a partida anterior, e {recent} lista as recentes.</translation>
    </message>
    <message>
        <source>A game counts from its first move. If you leave it, it counts as lost until you come back and win it. {daily} starts the daily deal, which is the same for everybody.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma partida conta desde a primeira jogada. Se você a deixar, ela conta como perdida até você voltar e vencê-la. {daily} inicia o jogo do dia, que é o mesmo para todos.</translation>
    </message>
    <message>
        <source>The score, if you show it: 5 for a card from the waste to a column, 5 for turning a card up, 10 for a card to a foundation, and minus 15 for taking one back. Turning the waste over costs 100 in Turn 1, and 20 from the fourth pass in Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Os pontos, se você os exibir: 5 por uma carta do descarte para uma coluna, 5 por abrir uma carta, 10 por uma carta na base e menos 15 por tirar uma de lá. Virar o descarte custa 100 no modo Virar 1, e 20 a partir da quarta passada no Virar 3.</translation>
    </message>
    <message>
        <source>Winning move: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogada vencedora: {move}</translation>
    </message>
    <message>
        <source>{key} plays it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} faz a jogada.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is %n draw(s) away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card:subject} sai em %n compra.</numerusform>
            <numerusform>{card:subject} sai em %n compras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A card to play is %n draw(s) away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Uma carta jogável sai em %n compra.</numerusform>
            <numerusform>Uma carta jogável sai em %n compras.</numerusform>
        </translation>
    </message>
    <message>
        <source>It turns up a card in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso abre uma carta na coluna {number}.</translation>
    </message>
    <message>
        <source>It builds up a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso aumenta uma base.</translation>
    </message>
    <message>
        <source>It frees column {number} for a king.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso libera a coluna {number} para um rei.</translation>
    </message>
    <message>
        <source>It helps to turn up a card in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso ajuda a abrir uma carta na coluna {number}.</translation>
    </message>
    <message>
        <source>It brings a card from the waste into play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso põe em jogo uma carta do descarte.</translation>
    </message>
    <message>
        <source>It makes room for the next move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso abre espaço para a próxima jogada.</translation>
    </message>
    <message>
        <source>Yes, you can still win. {key} shows the next winning move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sim, você ainda pode vencer. {key} mostra a próxima jogada vencedora.</translation>
    </message>
    <message>
        <source>No, this game cannot be won from here. {key} goes back to where it could.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não, daqui não é possível vencer. {key} volta para onde ainda era.</translation>
    </message>
    <message>
        <source>It is not known whether you can still win: the search gave up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não se sabe se você ainda pode vencer: a busca desistiu.</translation>
    </message>
    <message>
        <source>This answer looks at the hidden cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Esta resposta leva em conta as cartas ocultas.</translation>
    </message>
    <message>
        <source>This game could not be won from the start. {key} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Esta partida não tinha solução desde o início. {key} começa uma nova.</translation>
    </message>
    <message>
        <source>No earlier position was found that can be won. {key} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não foi encontrada uma posição anterior com solução. {key} começa uma nova partida.</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n move(s), to where you can still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Você voltou %n jogada, até onde ainda pode vencer.</numerusform>
            <numerusform>Você voltou %n jogadas, até onde ainda pode vencer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching. {key} cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Buscando. {key} cancela.</translation>
    </message>
    <message>
        <source>The aim is to build all cards up on the four foundations, from ace to king. Most play happens in the seven columns. {left} and {right} move between the piles, and each column has its own key. Go to column 3: press {column_3}, or click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O objetivo é subir todas as cartas para as quatro bases, do ás ao rei. Quase tudo acontece nas sete colunas. {left} e {right} mudam de pilha, e cada coluna tem sua tecla. Vá para a coluna 3: pressione {column_3} ou clique nela.</translation>
    </message>
    <message>
        <source>Columns build down, red on black and black on red. Put the red 7 from column 3 on the black 8 in column 1: press {column_3}, {pick_up}, {column_1}. With the mouse, click the 7 and then column 1, or drag it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As colunas descem, vermelho sobre preto e preto sobre vermelho. Ponha o 7 vermelho da coluna 3 sobre o 8 preto da coluna 1: pressione {column_3}, {pick_up}, {column_1}. Com o mouse, clique no 7 e depois na coluna 1, ou arraste-o.</translation>
    </message>
    <message>
        <source>Cards in sequence are a run, and move together; {up} and {down} go along one. Move the run from column 1 onto the red 9 in column 5: press {column_1}, {pick_up}, {column_5}, or click the two columns. The game takes as many cards as fit.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas em ordem formam uma sequência e se movem juntas; {up} e {down} a percorrem. Leve a sequência da coluna 1 para o 9 vermelho da coluna 5: pressione {column_1}, {pick_up}, {column_5}, ou clique nas duas colunas. O jogo leva as cartas que couberem.</translation>
    </message>
    <message>
        <source>A face-down card turns up when you uncover it, and that is how games are won. Move the black 6 out of column 4: press {column_4} and then {best_place}, which finds the best place for a card. A double click does the same.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma carta fechada se abre quando fica livre, e é assim que se vence. Tire o 6 preto da coluna 4: pressione {column_4} e depois {best_place}, que acha o melhor lugar para a carta. Um clique duplo faz o mesmo.</translation>
    </message>
    <message>
        <source>Only a king may enter an empty column. Move the king from column 6 to the empty column 1: press {column_6}, {pick_up}, {column_1}, or click the two columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Numa coluna vazia só entra um rei. Leve o rei da coluna 6 para a coluna 1, que está vazia: pressione {column_6}, {pick_up}, {column_1}, ou clique nas duas colunas.</translation>
    </message>
    <message>
        <source>When nothing moves, draw a card from the stock to the waste. You may go through the stock as often as you like. Press {draw}, or click the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Quando não houver jogada, compre uma carta do monte para o descarte. Você pode passar pelo monte quantas vezes quiser. Pressione {draw} ou clique no monte.</translation>
    </message>
    <message>
        <source>An ace starts a foundation, and the 2 of its suit comes next. Send the ace from the waste to a foundation: with the focus on it press {to_foundation}, or double-click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um ás começa uma base, e depois vem o 2 do mesmo naipe. Envie o ás do descarte para uma base: com o foco nele, pressione {to_foundation}, ou dê um clique duplo nele.</translation>
    </message>
    <message>
        <source>Every move can be taken back. Press {undo}, or click Undo in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Toda jogada pode ser desfeita. Pressione {undo} ou clique em “Desfazer”, na barra de ferramentas.</translation>
    </message>
    <message>
        <source>A hint shows a good move and says why. Press {hint}, or click Hint in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma dica mostra uma boa jogada e diz por quê. Pressione {hint} ou clique em “Dica”, na barra de ferramentas.</translation>
    </message>
    <message>
        <source>You can ask about the board at any time. {say_tops} tells the top card of every column, {say_moves} the useful moves, and {repeat} repeats a message. Ask a question now, by key or from the Ask menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você pode perguntar sobre a mesa a qualquer momento. {say_tops} diz a carta de cima de cada coluna; {say_moves}, as jogadas úteis; e {repeat} repete uma mensagem. Faça uma pergunta agora, por tecla ou pelo menu “Consultar”.</translation>
    </message>
    <message>
        <source>That is all you need. {help} opens the rules and tips, and {tutorial} takes you back to your game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>É tudo de que você precisa. {help} abre as regras e dicas, e {tutorial} leva você de volta à sua partida.</translation>
    </message>
    <message>
        <source>Tutorial. Your game is kept. {repeat_step} repeats a step, and {tutorial} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tutorial. Sua partida fica guardada. {repeat_step} repete um passo e {tutorial} sai.</translation>
    </message>
    <message>
        <source>Step {step} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Passo {step} de {count}.</translation>
    </message>
    <message>
        <source>No harm done, but this step asks for something else.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sem problema, mas este passo pede outra coisa.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) went to the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n carta subiu para as bases.</numerusform>
            <numerusform>%n cartas subiram para as bases.</numerusform>
        </translation>
    </message>
    <message>
        <source>To the foundations: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Para as bases: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over: %n card(s) in the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Descarte virado: %n carta no monte.</numerusform>
            <numerusform>Descarte virado: %n cartas no monte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recycled %n card(s).</source>
        <extracomment>The waste was turned over and is the stock again. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Monte refeito, %n carta.</numerusform>
            <numerusform>Monte refeito, %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved {card} to foundation {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} subiu para a base {number}.</translation>
    </message>
    <message>
        <source>{card} to foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} para a base.</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %n more to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card} e mais %n para coluna {number}.</numerusform>
            <numerusform>{card} e mais %n para coluna {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} para coluna {number}.</translation>
    </message>
    <message>
        <source>Moved.</source>
        <extracomment>Follows the name of the card that has just been moved.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Feito.</translation>
    </message>
    <message>
        <source>It lies on {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fica sobre {card:object}.</translation>
    </message>
    <message>
        <source>Drew {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Saiu {card}.</translation>
    </message>
    <message>
        <source>Drew {card}, over {cards}.</source>
        <extracomment>A draw in Turn 3: the playable card, and the other fanned ones.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Saiu {card}, sobre {cards}.</translation>
    </message>
    <message>
        <source>{card}; {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}; {cards}.</translation>
    </message>
    <message>
        <source>Over {cards}.</source>
        <extracomment>Follows the name of the playable card of the waste.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sobre {cards}.</translation>
    </message>
    <message>
        <source>Stock empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Monte vazio.</translation>
    </message>
    <message>
        <source>{key} turns the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} vira o descarte.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Descarte: {card}.</translation>
    </message>
    <message>
        <source>Waste empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Descarte vazio.</translation>
    </message>
    <message>
        <source>Third in the fan: {card}.</source>
        <extracomment>A card of the waste that was hidden under the fan of three until now.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Terceira do leque: {card}.</translation>
    </message>
    <message>
        <source>Column {number} is empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coluna {number} vazia.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coluna {number} mostra {card}.</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fica {card}.</translation>
    </message>
    <message>
        <source>Turned up {card} in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Abriu {card:subject} na coluna {number}.</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <extracomment>The focus has named the turned-up card, and then the move was told.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Abriu {card}.</translation>
    </message>
    <message>
        <source>That turned a card up here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso abriu uma carta aqui.</translation>
    </message>
    <message>
        <source>Restart undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Reinício desfeito.</translation>
    </message>
    <message>
        <source>Going back undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Retorno desfeito.</translation>
    </message>
    <message>
        <source>Turning the waste over undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Virada do descarte desfeita.</translation>
    </message>
    <message>
        <source>Draw undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Compra desfeita.</translation>
    </message>
    <message>
        <source>Undone: {card} back to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfeito: {card} volta para a coluna {number}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to foundation {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfeito: {card} volta para a base {number}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfeito: {card} volta para o descarte.</translation>
    </message>
    <message>
        <source>Move undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogada desfeita.</translation>
    </message>
    <message>
        <source>The card under it is face down again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A carta de baixo está fechada de novo.</translation>
    </message>
    <message numerus="yes">
        <source>%n more card(s) came back from the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Mais %n carta voltou das bases.</numerusform>
            <numerusform>Mais %n cartas voltaram das bases.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restart redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Reinício refeito.</translation>
    </message>
    <message>
        <source>Going back redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Retorno refeito.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Refeito.</translation>
    </message>
    <message>
        <source>AJQK</source>
        <extracomment>The letters printed on the ace, jack, queen and king: exactly four.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>AJQK</translation>
    </message>
    <message>
        <source>clubs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>paus</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ouros</translation>
    </message>
    <message>
        <source>hearts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>copas</translation>
    </message>
    <message>
        <source>spades</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>espadas</translation>
    </message>
    <message>
        <source>CDHS</source>
        <extracomment>A letter each for clubs, diamonds, hearts and spades, as in 9H: exactly four, all different.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>POCE</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <comment>subject</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>o ás de {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <comment>subject</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>o valete de {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <comment>subject</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>a dama de {suit}</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <comment>subject</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>o rei de {suit}</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <comment>subject</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>o {rank} de {suit}</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <comment>object</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>o ás de {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <comment>object</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>o valete de {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <comment>object</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>a dama de {suit}</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <comment>object</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>o rei de {suit}</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <comment>object</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>o {rank} de {suit}</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ás de {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>valete de {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>dama de {suit}</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>rei de {suit}</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{rank} de {suit}</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Coluna {number}</translation>
    </message>
    <message>
        <source>Foundation {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Base {number}</translation>
    </message>
    <message>
        <source>Stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Monte</translation>
    </message>
    <message>
        <source>Waste</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>two three four five six seven eight nine ten</source>
        <extracomment>The ranks 2 to 10 as words, which a player may type: exactly nine, separated by spaces.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>dois três quatro cinco seis sete oito nove dez</translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <extracomment>Cards that lie face down in a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n fechada</numerusform>
            <numerusform>%n fechadas</numerusform>
        </translation>
    </message>
    <message>
        <source>empty, takes a king</source>
        <extracomment>Said of a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vazia, aceita um rei</translation>
    </message>
    <message>
        <source>empty, takes an ace</source>
        <extracomment>Said of a foundation.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vazia, aceita um ás</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>the waste</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vazio</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>empty, turns the waste over</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vazio, vira o descarte</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>the stock</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vazio</translation>
    </message>
    <message>
        <source>picked up</source>
        <extracomment>Said of a card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>na mão</translation>
    </message>
    <message>
        <source>fits here</source>
        <extracomment>The picked-up card may be put on this pile.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>cabe aqui</translation>
    </message>
    <message>
        <source>covered</source>
        <extracomment>Said of a card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>carta coberta</translation>
    </message>
    <message>
        <source>{place} of {count}</source>
        <extracomment>The card&apos;s place in its run, counted from the deepest face-up card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{place} de {count}</translation>
    </message>
    <message>
        <source>This is the first pile.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Esta é a primeira pilha.</translation>
    </message>
    <message>
        <source>This is the last pile.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Esta é a última pilha.</translation>
    </message>
    <message>
        <source>Nothing further down.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nada mais abaixo.</translation>
    </message>
    <message numerus="yes">
        <source>Further up: %n face-down card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Mais acima: %n carta fechada.</numerusform>
            <numerusform>Mais acima: %n cartas fechadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing further up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nada mais acima.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card} and %n more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Na mão: {card} e mais %n.</numerusform>
            <numerusform>Na mão: {card} e mais %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up.</source>
        <extracomment>Follows the name of the card.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Na mão.</translation>
    </message>
    <message>
        <source>The card is red.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A carta é vermelha.</translation>
    </message>
    <message>
        <source>The card is black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A carta é preta.</translation>
    </message>
    <message>
        <source>{first} to {last} puts it on a column, {foundation} on its foundation, and {cancel} puts it back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>De {first} a {last} você a põe numa coluna, com {foundation} na base, e {cancel} a devolve.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <extracomment>The picked-up card returns to its pile.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carta devolvida.</translation>
    </message>
    <message>
        <source>{pile}: {contents}.</source>
        <extracomment>A pile or a column&apos;s number, and what is in it.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: {contents}.</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a column</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vazia</translation>
    </message>
    <message numerus="yes">
        <source>%n more beneath</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>mais %n embaixo</numerusform>
            <numerusform>mais %n embaixo</numerusform>
        </translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As bases estão vazias.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty</source>
        <extracomment>How many of the four foundations are empty.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n vazia</numerusform>
            <numerusform>%n vazias</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bases</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Compre do monte.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vire o descarte.</translation>
    </message>
    <message>
        <source>{card} from the waste to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, do descarte para a coluna {target}.</translation>
    </message>
    <message>
        <source>{card} from the waste to its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, do descarte para a base.</translation>
    </message>
    <message>
        <source>{card} from its foundation to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, da base para a coluna {target}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, da coluna {source} para a {target}.</translation>
    </message>
    <message>
        <source>{card} from column {source} to its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, da coluna {source} para a base.</translation>
    </message>
    <message numerus="yes">
        <source>%n useful move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n jogada útil.</numerusform>
            <numerusform>%n jogadas úteis.</numerusform>
        </translation>
    </message>
    <message>
        <source>No useful move on the table.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nenhuma jogada útil na mesa.</translation>
    </message>
    <message>
        <source>{card} cannot go anywhere.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} não tem para onde ir.</translation>
    </message>
    <message>
        <source>Stock and waste are both empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O monte e o descarte estão vazios.</translation>
    </message>
    <message>
        <source>In the stock, next first: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>No monte, por ordem de saída: {cards}.</translation>
    </message>
    <message>
        <source>In the waste, top first: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>No descarte, de cima para baixo: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n carta ainda não vista.</numerusform>
            <numerusform>%n cartas ainda não vistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} está na base.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, under %n card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card:subject} está na coluna {number}, sob %n carta.</numerusform>
            <numerusform>{card:subject} está na coluna {number}, sob %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} está no topo da coluna {number}.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} está no topo do descarte.</translation>
    </message>
    <message>
        <source>{card} is not in sight.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} não está à vista.</translation>
    </message>
    <message>
        <source>{card} is in the stock or waste, but no draw brings it to the top.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} está no monte ou no descarte, mas não fica no topo em nenhuma compra.</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %Ln daily deal(s) won in a row.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}: série de %Ln jogo do dia vencido.</numerusform>
            <numerusform>{mode}: série de %Ln jogos do dia vencidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: not played</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{date}: não jogado</translation>
    </message>
    <message>
        <source>{date}: not won yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{date}: ainda não vencido</translation>
    </message>
    <message>
        <source>{date}: won</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{date}: vencido</translation>
    </message>
    <message>
        <source>{date}: won with the solver’s help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{date}: vencido com ajuda do solucionador</translation>
    </message>
    <message>
        <source>{mode}: no games played yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: nenhuma partida jogada ainda.</translation>
    </message>
    <message>
        <source>{mode}: played {played}, won {won}, which is {percent}%.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: partidas {played}, vitórias {won}, ou seja, {percent}%.</translation>
    </message>
    <message>
        <source>{mode}: wins with the solver’s help: {helped}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: vitórias com ajuda do solucionador: {helped}.</translation>
    </message>
    <message>
        <source>{mode}: current streak {current}, longest streak {longest}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: série atual {current}, maior série {longest}.</translation>
    </message>
    <message>
        <source>{mode}: best time {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: melhor tempo {time}.</translation>
    </message>
    <message>
        <source>{mode}: fewest moves {moves}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: mínimo de jogadas {moves}.</translation>
    </message>
    <message>
        <source>Cards cannot be put on the stock or the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não se pode pôr cartas no monte nem no descarte.</translation>
    </message>
    <message>
        <source>Cards do not move between foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As cartas não passam de uma base para outra.</translation>
    </message>
    <message>
        <source>Only a king can go to an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Só um rei pode ir para uma coluna vazia.</translation>
    </message>
    <message>
        <source>Only an ace can start a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Só um ás pode começar uma base.</translation>
    </message>
    <message>
        <source>Wrong suit: this foundation takes {suit}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Naipe errado: esta base é de {suit}.</translation>
    </message>
    <message>
        <source>Wrong rank: no card of this run is one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Valor errado: nenhuma carta desta sequência vale um a menos que {onto:subject}.</translation>
    </message>
    <message>
        <source>Wrong rank: {card} is not one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Valor errado: {card:subject} não vale um a menos que {onto:subject}.</translation>
    </message>
    <message>
        <source>Wrong colour: {card} and {onto} are both red.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cor errada: {card} e {onto} são cartas vermelhas.</translation>
    </message>
    <message>
        <source>Wrong colour: {card} and {onto} are both black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cor errada: {card} e {onto} são cartas pretas.</translation>
    </message>
    <message>
        <source>Not yet: the foundation needs {card} next.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ainda não: a base espera {card:object}.</translation>
    </message>
    <message>
        <source>{card} is on its foundation already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} já está na base.</translation>
    </message>
    <message>
        <source>Another card covers {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Outra carta cobre {card:object}.</translation>
    </message>
    <message>
        <source>To take a card off a foundation, pick it up and put it on a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Para tirar uma carta da base, pegue-a e ponha-a numa coluna.</translation>
    </message>
    <message>
        <source>There is no better place for {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não há lugar melhor para {card:object}.</translation>
    </message>
    <message>
        <source>Possible instead: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Outra opção: {move}</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln minuto</numerusform>
            <numerusform>%Ln minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <extracomment>The mode in which one card is drawn at a time, or three.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Virar {turn}</translation>
    </message>
    <message>
        <source>Zoom {percent}%.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zoom de {percent}%.</translation>
    </message>
    <message>
        <source>New game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Previous</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Leave</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>You are stuck: no move leads forward.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sem saída: nenhuma jogada faz avançar.</translation>
    </message>
    <message>
        <source>All cards are face up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Todas as cartas estão abertas.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Concluir a partida</translation>
    </message>
    <message>
        <source>What next</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O que fazer agora</translation>
    </message>
    <message>
        <source>Turn &amp;{turn}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Virar &amp;{turn}</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Nova partida</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Voltar à partida anterior</translation>
    </message>
    <message>
        <source>Recent &amp;games…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partidas re&amp;centes…</translation>
    </message>
    <message>
        <source>Deal by n&amp;umber…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogo por nú&amp;mero…</translation>
    </message>
    <message>
        <source>&amp;Daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Jogo do dia</translation>
    </message>
    <message>
        <source>D&amp;aily deals by date…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogos do dia por &amp;data…</translation>
    </message>
    <message>
        <source>&amp;Open position…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Abrir posição…</translation>
    </message>
    <message>
        <source>&amp;Export position…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>E&amp;xportar posição…</translation>
    </message>
    <message>
        <source>Re&amp;cords…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Estatísticas…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Preferências…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Teclas…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Jogada</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Comprar</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>D&amp;ica</translation>
    </message>
    <message>
        <source>&amp;Auto-finish</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Concluir a &amp;partida</translation>
    </message>
    <message>
        <source>&amp;Send up safe cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Subir as cartas seguras</translation>
    </message>
    <message>
        <source>&amp;List of moves…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Lista de jogadas…</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Ainda posso vencer?</translation>
    </message>
    <message>
        <source>&amp;Winning move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Jogada vencedora</translation>
    </message>
    <message>
        <source>&amp;Go back to where I could still win</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Voltar para onde eu podia vencer</translation>
    </message>
    <message>
        <source>Say column &amp;{number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dizer a coluna &amp;{number}</translation>
    </message>
    <message>
        <source>&amp;Ask</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Consultar</translation>
    </message>
    <message>
        <source>&amp;Top card of each column</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carta de c&amp;ima de cada coluna</translation>
    </message>
    <message>
        <source>&amp;Deepest face-up cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas abertas mais &amp;fundas</translation>
    </message>
    <message>
        <source>&amp;Current pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Pilha atual</translation>
    </message>
    <message>
        <source>&amp;A column</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma &amp;coluna</translation>
    </message>
    <message>
        <source>Whole &amp;board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Mesa inteira</translation>
    </message>
    <message>
        <source>F&amp;oundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Bases</translation>
    </message>
    <message>
        <source>Useful &amp;moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Jogadas úteis</translation>
    </message>
    <message>
        <source>Where this card can &amp;go</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Aonde esta carta pode ir</translation>
    </message>
    <message>
        <source>Stoc&amp;k cards seen so far</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas do monte já &amp;vistas</translation>
    </message>
    <message>
        <source>&amp;Status</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Situação</translation>
    </message>
    <message>
        <source>&amp;Find a card…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>L&amp;ocalizar uma carta…</translation>
    </message>
    <message>
        <source>&amp;Repeat the last message</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Repetir a última mensagem</translation>
    </message>
    <message>
        <source>&amp;List of messages…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Lista de mensagens…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>Fit to the &amp;window</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ajustar à &amp;janela</translation>
    </message>
    <message>
        <source>Show the card &amp;large</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mostrar a carta &amp;grande</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>Built-in &amp;voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Voz integrada</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Rules and help…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Regras e ajuda…</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>Repeat this &amp;step</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Repetir este &amp;passo</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Passo &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;About Klondike Qt…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Sobre o Klondike Qt…</translation>
    </message>
    <message>
        <source>Pile to the left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pilha à esquerda</translation>
    </message>
    <message>
        <source>Pile to the right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pilha à direita</translation>
    </message>
    <message>
        <source>Card above</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carta acima</translation>
    </message>
    <message>
        <source>Card below</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carta abaixo</translation>
    </message>
    <message>
        <source>First pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Primeira pilha</translation>
    </message>
    <message>
        <source>Last pile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Última pilha</translation>
    </message>
    <message>
        <source>Go to or put on column {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ir para a coluna {number} ou pôr nela</translation>
    </message>
    <message>
        <source>Go to the waste</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ir para o descarte</translation>
    </message>
    <message>
        <source>Go to or put on the foundations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ir para as bases ou pôr nelas</translation>
    </message>
    <message>
        <source>Go to or put on foundation {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ir para a base {number} ou pôr nela</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pegar ou soltar</translation>
    </message>
    <message>
        <source>Put back or cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Devolver ou cancelar</translation>
    </message>
    <message>
        <source>Play to the best place</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogar no melhor lugar</translation>
    </message>
    <message>
        <source>Send to the foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Enviar para a base</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rolar para cima</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rolar para baixo</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rolar para a esquerda</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rolar para a direita</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Algo deu errado</translation>
    </message>
    <message>
        <source>Klondike Qt met an error that it did not expect.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O Klondike Qt encontrou um erro inesperado.</translation>
    </message>
    <message>
        <source>Your game is saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sua partida está salva.</translation>
    </message>
    <message>
        <source>Your last move could not be saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não foi possível salvar sua última jogada.</translation>
    </message>
    <message>
        <source>You can play on. If the game behaves oddly, quit and start it again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você pode continuar jogando. Se o jogo se comportar de forma estranha, saia e abra-o de novo.</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Os detalhes estão em {file}.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O que aconteceu</translation>
    </message>
    <message>
        <source>Help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Tab goes to the stock, the columns, the foundations, and then the buttons.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A tecla Tab vai para o monte, as colunas, as bases e depois os botões.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Topic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tópico</translation>
    </message>
    <message>
        <source>Help text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Texto da ajuda</translation>
    </message>
    <message>
        <source>About Klondike Qt</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sobre o Klondike Qt</translation>
    </message>
    <message>
        <source>Solitaire for people who cannot see well, or at all, and for everybody else.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Paciência para quem enxerga pouco ou nada, e para todo mundo.</translation>
    </message>
    <message>
        <source>Klondike Qt is free software under the MIT licence. It never uses the network.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O Klondike Qt é software livre sob a licença MIT. Ele nunca usa a rede.</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6 {version} under the GNU Lesser General Public License, version 3; Python under the PSF licence; platformdirs under the MIT licence; and tqdm under the MPL 2.0 and MIT licences. Their full texts come with the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ele usa Qt e PySide6 {version} sob a GNU Lesser General Public License, versão 3; Python sob a licença PSF; platformdirs sob a licença MIT; e tqdm sob as licenças MPL 2.0 e MIT. Os textos completos acompanham o jogo.</translation>
    </message>
    <message>
        <source>The translations are model-translated. Corrections from native speakers are welcome.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As traduções foram feitas por um modelo de linguagem. Correções de falantes nativos são bem-vindas.</translation>
    </message>
    <message>
        <source>New key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nova tecla</translation>
    </message>
    <message>
        <source>Press the new key for “{command}”. Escape cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione a nova tecla para “{command}”. Esc cancela.</translation>
    </message>
    <message>
        <source>Keys with Alt open the menus. Press another key.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Teclas com Alt abrem os menus. Pressione outra tecla.</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Comandos e suas teclas</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Alterar…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Limpar</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Padrão</translation>
    </message>
    <message>
        <source>&amp;Reset all…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Redefinir todas…</translation>
    </message>
    <message>
        <source>{key} is already the key for “{other}”. Take it for “{command}”?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} já é a tecla de “{other}”. Usá-la para “{command}”?</translation>
    </message>
    <message>
        <source>&amp;Take the key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Usar a tecla</translation>
    </message>
    <message>
        <source>All keys are back to their defaults.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Todas as teclas voltaram ao padrão.</translation>
    </message>
    <message>
        <source>Set all keys back to their defaults?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voltar todas as teclas ao padrão?</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Redefinir</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mensagens, da mais nova à mais antiga</translation>
    </message>
    <message>
        <source>Messages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mensagens</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogadas úteis</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>Won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partida vencida.</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partidas recentes</translation>
    </message>
    <message>
        <source>Look</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>preferences</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Hands</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fala e som</translation>
    </message>
    <message>
        <source>As the system</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Como no sistema</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Dark cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas escuras</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Preto no branco</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Amarelo no preto</translation>
    </message>
    <message>
        <source>Large print</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Letras grandes</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tradicional</translation>
    </message>
    <message>
        <source>By the window’s shape</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Conforme a janela</translation>
    </message>
    <message>
        <source>Wide</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Larga</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>layout</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clássica</translation>
    </message>
    <message>
        <source>None</source>
        <comment>animation</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Fast</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Normal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Text size, in percent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tamanho do texto, em porcentagem</translation>
    </message>
    <message>
        <source>Theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desenho das cartas</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Naipes vermelhos vazados</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Baralho de quatro cores</translation>
    </message>
    <message>
        <source>Layout</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Disposição</translation>
    </message>
    <message>
        <source>Stock on the right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Monte à direita</translation>
    </message>
    <message>
        <source>Animation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Animação</translation>
    </message>
    <message>
        <source>Easy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fáceis</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Com solução</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ao acaso</translation>
    </message>
    <message>
        <source>Language</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>New games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Novas partidas</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mostrar o relógio</translation>
    </message>
    <message>
        <source>Show the move count</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mostrar o número de jogadas</translation>
    </message>
    <message>
        <source>Show the score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mostrar os pontos</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um só clique joga a carta</translation>
    </message>
    <message>
        <source>Cards can be dragged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As cartas podem ser arrastadas</translation>
    </message>
    <message>
        <source>Safe cards go up by themselves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas seguras sobem sozinhas</translation>
    </message>
    <message>
        <source>Ignore a repeated click for (milliseconds)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ignorar clique repetido (milissegundos)</translation>
    </message>
    <message>
        <source>Ignore a repeated key for (milliseconds)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ignorar tecla repetida (milissegundos)</translation>
    </message>
    <message>
        <source>Speech</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fala</translation>
    </message>
    <message>
        <source>Brief</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Breve</translation>
    </message>
    <message>
        <source>Full</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Short card names, for braille</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nomes curtos de cartas, para braille</translation>
    </message>
    <message>
        <source>Built-in voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voz integrada</translation>
    </message>
    <message>
        <source>Voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Voice speed, from −10 to 10</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Velocidade da voz, de −10 a 10</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sinais sonoros</translation>
    </message>
    <message>
        <source>Volume, in percent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Volume, em porcentagem</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>Pages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Deal by number</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogo por número</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number from 1 to {last}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“{text}” não é um número inteiro de 1 a {last}.</translation>
    </message>
    <message>
        <source>Deal number, from 1 to {last}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Número do jogo, de 1 a {last}</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Localizar uma carta</translation>
    </message>
    <message>
        <source>Card to find, such as {short} or {long}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carta a localizar, como {short} ou {long}</translation>
    </message>
    <message>
        <source>Card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“{text}” não é uma carta.</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Localizar</translation>
    </message>
    <message>
        <source>Positions (*.json *.jsonl)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Posições (*.json *.jsonl)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Open position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Abrir posição</translation>
    </message>
    <message>
        <source>Export position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Exportar posição</translation>
    </message>
    <message>
        <source>Records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>The records were reset.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As estatísticas foram redefinidas.</translation>
    </message>
    <message>
        <source>Reset all records, with those of the daily deals? This cannot be undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Redefinir todas as estatísticas, inclusive as dos jogos do dia? Isso não pode ser desfeito.</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Redefinir…</translation>
    </message>
    <message>
        <source>Daily deals by date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogos do dia por data</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Escape</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“{name}”</translation>
    </message>
    <message>
        <source>no key</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sem tecla</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{command}: {keys}</translation>
    </message>
    <message>
        <source>There is no message yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ainda não há mensagem.</translation>
    </message>
    <message>
        <source>Full screen. {key} leaves it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tela cheia. {key} para sair.</translation>
    </message>
    <message>
        <source>Left full screen.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tela cheia desativada.</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Barra de menus</translation>
    </message>
    <message>
        <source>Message bar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Barra de mensagens</translation>
    </message>
    <message>
        <source>Searching</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não salvo</translation>
    </message>
    <message>
        <source>Moves {count}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogadas {count}</translation>
    </message>
    <message>
        <source>Score {points}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pontos {points}</translation>
    </message>
    <message>
        <source>Less</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Whole message</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mensagem completa</translation>
    </message>
    <message>
        <source>New</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Large card</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carta grande</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sair da tela cheia</translation>
    </message>
    <message>
        <source>Full screen</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Preferences</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Barra de ferramentas</translation>
    </message>
    <message>
        <source>The view goes no further.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A visão não vai além daqui.</translation>
    </message>
    <message>
        <source>Scrolled.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Visão deslocada.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file holds no position.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O arquivo não contém nenhuma posição.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O arquivo não é texto UTF-8 nem UTF-16.</translation>
    </message>
    <message>
        <source>The position is longer than {limit} characters.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A posição tem mais de {limit} caracteres.</translation>
    </message>
    <message>
        <source>Brackets are nested more than {limit} deep.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Há mais de {limit} níveis de colchetes aninhados.</translation>
    </message>
    <message>
        <source>The position is cut off: its JSON does not end.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A posição está cortada: o JSON não termina.</translation>
    </message>
    <message>
        <source>This is not valid JSON, at character {column}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O JSON não é válido, no caractere {column}.</translation>
    </message>
    <message>
        <source>A position must be a JSON object, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma posição deve ser um objeto JSON, não {value}.</translation>
    </message>
    <message>
        <source>The field {field} is given twice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O campo {field} aparece duas vezes.</translation>
    </message>
    <message>
        <source>The field {field} is missing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Falta o campo {field}.</translation>
    </message>
    <message>
        <source>The field {field} must be text, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O campo {field} deve ser texto, não {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be 1 or 3, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O campo {field} deve ser 1 ou 3, não {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be a list of {count} piles.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O campo {field} deve ser uma lista de {count} pilhas.</translation>
    </message>
    <message>
        <source>{pile} must have the lists &quot;down&quot; and &quot;up&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: deve ter as listas &quot;down&quot; e &quot;up&quot;.</translation>
    </message>
    <message>
        <source>{pile} must be a list of cards, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: deve ser uma lista de cartas, não {value}.</translation>
    </message>
    <message>
        <source>{pile}: {value} is not a card, such as 9H or TD.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: {value} não é uma carta, como 9H ou TD.</translation>
    </message>
    <message>
        <source>{pile}: {card} appears twice. First place: {other}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: {card} aparece duas vezes. Primeiro lugar: {other}.</translation>
    </message>
    <message>
        <source>Cards are missing: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Faltam cartas: {cards}.</translation>
    </message>
    <message>
        <source>{pile} has face-down cards but none face up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: há cartas fechadas, mas nenhuma aberta.</translation>
    </message>
    <message>
        <source>{pile}: {card} cannot lie on {onto}. A run goes down in alternating colours.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: {card} não pode ficar sobre {onto}. Uma sequência desce em cores alternadas.</translation>
    </message>
    <message>
        <source>{pile}: {card} is out of order. A foundation goes up in one suit from the ace.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{pile}: {card} está fora de ordem. Uma base sobe em um só naipe a partir do ás.</translation>
    </message>
</context>
</TS>
