<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name></name>
    <message>
        <source>Board</source>
        <extracomment>The table with all the cards.</extracomment>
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
        <source>The built-in voice stays off while a screen reader runs. Switch it on again to have it all the same.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A voz integrada fica desligada enquanto há um leitor de tela ativo. Para usá-la mesmo assim, ligue-a de novo.</translation>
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
        <source>The voice is unavailable: no speech engine answers. It needs an audio device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A voz está indisponível: nenhum sintetizador responde. Ela precisa de um dispositivo de áudio.</translation>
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
        <source>Shown large: {place}.</source>
        <extracomment>{place} is a pile with its card, as when the focus reaches it.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Em tamanho grande: {place}.</translation>
    </message>
    <message>
        <source>{magnify} or a click goes back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Volte com {magnify} ou com um clique.</translation>
    </message>
    <message>
        <source>A click goes back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clique para voltar.</translation>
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
        <source>No move leads forward from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Daqui nenhuma jogada faz avançar.</translation>
    </message>
    <message>
        <source>The picked-up card went back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A carta que estava na mão voltou ao lugar.</translation>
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
        <source>That game is no longer kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Essa partida não está mais guardada.</translation>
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
        <source>Paused</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Em pausa</translation>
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
        <source>No card is safe to send up</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nenhuma carta sobe sem risco</translation>
    </message>
    <message>
        <source>There is no card here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não há carta aqui.</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <extracomment>Wherever {move} ends a text, it is a whole sentence with its own full stop.</extracomment>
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
        <source>Your settings are saved now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suas configurações já estão salvas.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Próxima lição</translation>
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
        <source>A file cannot have that name.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um arquivo não pode ter esse nome.</translation>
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
        <source>Your settings could not be saved. {cause} They hold until you quit.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não foi possível salvar suas configurações. {cause} Elas valem até você sair.</translation>
    </message>
    <message>
        <source>Another window of this game has taken over saving. Nothing is saved from this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Outra janela deste jogo passou a salvar. Nada é salvo por esta.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, so its last good copy is used.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O arquivo “{name}” estava danificado, então foi usada a última cópia boa.</translation>
    </message>
    <message>
        <source>“{name}” was damaged, and there was no good copy.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O arquivo “{name}” estava danificado, e não havia cópia boa.</translation>
    </message>
    <message>
        <source>The damaged one is kept as “{name}”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O danificado fica guardado como “{name}”.</translation>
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
        <source>Easy</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>level</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Difícil</translation>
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
            <numerusform>Jogadas feitas: %Ln.</numerusform>
            <numerusform>Jogadas feitas: %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) on the foundations.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Cartas nas bases: %n.</numerusform>
            <numerusform>Cartas nas bases: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have won three games, so the levels are mixed from now on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você venceu três partidas, então daqui em diante o nível vai variar.</translation>
    </message>
    <message>
        <source>Mixed levels from now on</source>
        <comment>braille</comment>
        <extracomment>Braille: a new player&apos;s games are no longer all Easy.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Agora, níveis variados</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Boas-vindas!</translation>
    </message>
    <message>
        <source>{help} opens the help, and {tutorial} starts a tutorial.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{help} abre a ajuda e {tutorial} inicia um tutorial.</translation>
    </message>
    <message>
        <source>How do you play?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Como você joga?</translation>
    </message>
    <message>
        <source>{help} opens the help, {tutorial} starts a tutorial, and {voice} switches the voice on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{help} abre a ajuda, {tutorial} inicia um tutorial e {voice} liga a voz.</translation>
    </message>
    <message>
        <source>“How do you play?” in the View menu sets the game up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ajuste o jogo em “Como você joga?”, no menu “Exibir”.</translation>
    </message>
    <message>
        <source>The tutorial shows you how to play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O tutorial ensina a jogar.</translation>
    </message>
    <message>
        <source>{pause} goes on.</source>
        <extracomment>{pause} is the key that ends the pause.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Para continuar, {pause}.</translation>
    </message>
    <message>
        <source>Press the switch to go on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Acione para continuar.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A partida está pausada.</translation>
    </message>
    <message>
        <source>Not begun.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não iniciada.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s) and {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Vencida em %Ln jogada e {time}.</numerusform>
            <numerusform>Vencida em %Ln jogadas e {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played on {date}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogada em {date}.</translation>
    </message>
    <message>
        <source>{home} home</source>
        <comment>braille</comment>
        <extracomment>Braille: the cards on the foundations.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{home} nas bases</translation>
    </message>
    <message>
        <source>not begun</source>
        <comment>braille</comment>
        <extracomment>Braille: a game in which no move was made.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>não iniciada</translation>
    </message>
    <message>
        <source>daily {date}</source>
        <comment>braille</comment>
        <extracomment>Braille: the daily deal of a date.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>dia {date}</translation>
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
        <source>The game goes on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A partida continua.</translation>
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
    <message numerus="yes">
        <source>{key} plays today’s daily deal, for your streak of %Ln day(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{key} abre o jogo do dia, para manter sua série de %Ln dia.</numerusform>
            <numerusform>{key} abre o jogo do dia, para manter sua série de %Ln dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} plays today’s daily deal.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} abre o jogo do dia.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %Ln move(s) and {time}!</source>
        <extracomment>{time} is such as “6 minutes 12 seconds”, and takes no form.</extracomment>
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
        <source>{rewind} goes back to where you could still win, {review} reviews the game, {undo} takes a move back, and {new} deals a new game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{rewind} volta para onde você ainda podia vencer, {review} revisa a partida, {undo} desfaz uma jogada e {new} começa outra partida.</translation>
    </message>
    <message>
        <source>{rewind} back
{review} review
{new} new game</source>
        <comment>braille</comment>
        <extracomment>Braille: the keys for a player who is stuck. Keep the three lines, each as short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{rewind} voltar
{review} revisão
{new} nova partida</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sem saída!</translation>
    </message>
    <message>
        <source>{finish} finishes the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A tecla {finish} conclui a partida.</translation>
    </message>
    <message numerus="yes">
        <source>{home} home, %n move(s)</source>
        <comment>braille</comment>
        <extracomment>Braille: the status, with the cards on the foundations and the moves made.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{home} nas bases, %n jog.</numerusform>
            <numerusform>{home} nas bases, %n jog.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n still face down.</source>
        <extracomment>Cards in the columns.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Cartas fechadas: %n.</numerusform>
            <numerusform>Cartas fechadas: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every column card is face up, and the rest can go up by itself.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Todas as cartas das colunas estão abertas, e o resto pode subir sozinho.</translation>
    </message>
    <message numerus="yes">
        <source>%n more pass(es)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Mais %n passada</numerusform>
            <numerusform>Mais %n passadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Last pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Última passada</translation>
    </message>
    <message>
        <source>Vegas total: {points}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Total de Vegas: {points}.</translation>
    </message>
    <message>
        <source>Total {points}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Total {points}</translation>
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
            <numerusform>Cartas no monte: %n.</numerusform>
            <numerusform>Cartas no monte: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tempo: {time}.</translation>
    </message>
    <message>
        <source>The first ten keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As dez primeiras teclas</translation>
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
        <source>Planning the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Planejar o monte</translation>
    </message>
    <message>
        <source>Choosing a game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Escolher uma partida</translation>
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
        <source>Lessons and practice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lições e treino</translation>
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
        <source>Playing with switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogar com acionadores</translation>
    </message>
    <message>
        <source>Saved games and records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partidas salvas e estatísticas</translation>
    </message>
    <message>
        <source>Any card, or a column’s whole run, may enter an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Qualquer carta, ou a sequência inteira de uma coluna, pode ir para uma coluna vazia.</translation>
    </message>
    <message>
        <source>Only a king, alone or leading a run, may enter an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Só um rei, sozinho ou com sua sequência, pode ir para uma coluna vazia.</translation>
    </message>
    <message>
        <source>When the stock is empty, turn the waste over and go through it again, as often as you like.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Quando o monte acabar, vire o descarte e passe por ele de novo, quantas vezes quiser.</translation>
    </message>
    <message>
        <source>You go through the stock once in Turn 1, and three times in Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você passa pelo monte uma vez no modo Virar 1 e três vezes no Virar 3.</translation>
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
        <source>Face-up cards in sequence are a run, and any part of a run moves together. A face-down card turns up when you uncover it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas abertas em ordem formam uma sequência, e qualquer parte dela se move junto. Uma carta fechada se abre quando fica livre.</translation>
    </message>
    <message>
        <source>Draw from the stock to the waste, whose top card can be played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Compre do monte para o descarte, cuja carta de cima pode ser jogada.</translation>
    </message>
    <message>
        <source>{hint} gives a hint, and {best_place} then plays it. {undo} takes back any move. Once the columns are all face up and drawing alone wins, {finish} finishes the game. {pause} pauses.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{hint} dá uma dica, e depois {best_place} faz essa jogada. {undo} desfaz qualquer jogada. Quando as colunas estão todas abertas e basta comprar para vencer, {finish} conclui a partida. {pause} pausa.</translation>
    </message>
    <message>
        <source>{planner} opens the planner beside the board. It shows the stock cards that you have seen, draw by draw, and lists those that fit first. Right Arrow tells what taking one brings within reach, and Enter draws to it. {second_lesson} starts a lesson on this.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{planner} abre o planejador ao lado da mesa. Ele mostra as cartas do monte que você já viu, compra a compra, e lista primeiro as que cabem. A seta para a direita diz o que fica ao alcance se você pegar uma, e Enter compra até ela. {second_lesson} inicia uma lição sobre isso.</translation>
    </message>
    <message>
        <source>Some shuffles cannot be won however well you play: about one in ten in Turn 1, and one in five in Turn 3. New games and daily deals can always be won, unless you choose “Any shuffle”. A wrong move can still lose them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alguns jogos não têm solução, por melhor que você jogue: cerca de um em dez no modo Virar 1 e um em cinco no Virar 3. As novas partidas e os jogos do dia sempre têm solução, a menos que você escolha “Ao acaso”. Mesmo assim, uma jogada errada pode pôr tudo a perder.</translation>
    </message>
    <message>
        <source>The solver looks at the hidden cards. {can_win} asks it whether you can still win, {winning_move} shows a winning move, and {rewind} goes back to where you could still win. A win with its help extends no streak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O solucionador vê as cartas ocultas. {can_win} pergunta a ele se você ainda pode vencer, {winning_move} mostra uma jogada vencedora e {rewind} volta para onde você ainda podia vencer. Uma vitória com a ajuda dele não aumenta nenhuma série.</translation>
    </message>
    <message>
        <source>{review} reviews the game. It names the move that lost it, and says whether that was a mistake or bad luck. {show_me} shows a better play, {step_back} and {step_forward} step through the moves, and {try_again} plays on from there. The Preferences can also warn you of such a move at once.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{review} revisa a partida. A revisão aponta a jogada que custou a vitória e diz se foi erro ou azar. {show_me} mostra uma jogada melhor, {step_back} e {step_forward} percorrem as jogadas, e {try_again} retoma a partida dali. Nas Preferências, você também pode pedir um aviso logo após uma jogada assim.</translation>
    </message>
    <message>
        <source>Do not rush cards to the foundations: you may need them to build on. Aces and twos can always go from a column. In Turn 3, even taking an ace regroups the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não tenha pressa de subir cartas para as bases: elas podem fazer falta como apoio. Ases e dois sempre podem subir de uma coluna. No modo Virar 3, até pegar um ás reagrupa o monte.</translation>
    </message>
    <message>
        <source>{practice} starts short puzzles, and leaves them. In each you turn up one face-down card, and a natural move makes that impossible. Your game waits, and no record changes. {solution} shows the solution, and {next_puzzle} gives the next puzzle. One that you miss comes back after three days.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{practice} abre e fecha exercícios curtos. Em cada um, você precisa abrir uma carta fechada, e uma jogada que parece natural impede isso. Sua partida espera, e as estatísticas não mudam. {solution} mostra a solução e {next_puzzle} passa ao próximo exercício. Se você errar um, ele volta depois de três dias.</translation>
    </message>
    <message>
        <source>Practice in the Game menu has puzzles for each lesson that a review can name:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“Treino”, no menu “Partida”, tem exercícios para cada lição que uma revisão pode apontar:</translation>
    </message>
    <message>
        <source>{column_1} to {column_7} go to the columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As teclas de {column_1} a {column_7} vão para as colunas.</translation>
    </message>
    <message>
        <source>{waste} goes to the waste, where the drawn card lies.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{waste} vai para o descarte, onde fica a carta comprada.</translation>
    </message>
    <message>
        <source>{best_place} plays the card there to its best place.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{best_place} joga essa carta no melhor lugar.</translation>
    </message>
    <message>
        <source>{pick_up} picks it up instead, and a column’s key then puts it there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Já {pick_up} pega a carta, e depois a tecla de uma coluna a põe lá.</translation>
    </message>
    <message>
        <source>{draw} draws.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{draw} compra.</translation>
    </message>
    <message>
        <source>{draw_until} draws until a card fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{draw_until} compra até uma carta caber.</translation>
    </message>
    <message>
        <source>{say_tops} says the top card of each column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_tops} diz a carta de cima de cada coluna.</translation>
    </message>
    <message>
        <source>{say_moves} says the useful moves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_moves} diz as jogadas úteis.</translation>
    </message>
    <message>
        <source>{hint} gives a hint, and {best_place} then plays it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{hint} dá uma dica, e depois {best_place} faz essa jogada.</translation>
    </message>
    <message>
        <source>{undo} takes a move back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{undo} desfaz uma jogada.</translation>
    </message>
    <message>
        <source>Those are enough to win. {find_command} finds any other command: type what you want to do. {card_menu} lists what can be done with a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Essas bastam para vencer. {find_command} encontra qualquer outro comando: digite o que quer fazer. {card_menu} lista o que dá para fazer com uma carta.</translation>
    </message>
    <message>
        <source>The game speaks through your screen reader. Without one, {voice} switches on the built-in voice. After {describe_keys}, each key says what it does instead of doing it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O jogo fala pelo seu leitor de tela. Sem ele, {voice} liga a voz integrada. Depois de {describe_keys}, cada tecla diz o que faz em vez de fazê-lo.</translation>
    </message>
    <message>
        <source>If letters and arrows do not reach the game, switch off Narrator’s scan mode or VoiceOver’s Quick Nav.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Se as letras e as setas não chegarem ao jogo, desligue o modo de verificação do Narrador ou a Navegação Rápida do VoiceOver.</translation>
    </message>
    <message>
        <source>{say_deepest} says the deepest face-up card of each column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_deepest} diz a carta aberta mais funda de cada coluna.</translation>
    </message>
    <message>
        <source>{say_destinations} says where this card can go, or what it waits for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_destinations} diz aonde esta carta pode ir, ou o que ela espera.</translation>
    </message>
    <message>
        <source>{say_stock} says the stock cards seen so far.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_stock} diz as cartas do monte já vistas.</translation>
    </message>
    <message>
        <source>{say_status} says how the game stands.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_status} diz como está a partida.</translation>
    </message>
    <message>
        <source>{find} finds a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{find} localiza uma carta.</translation>
    </message>
    <message>
        <source>{repeat} repeats the last message, and {messages} lists them all. The Preferences have fuller speech, sound cues and a braille style.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{repeat} repete a última mensagem, e {messages} lista todas. Nas Preferências há fala mais completa, sinais sonoros e um estilo braille.</translation>
    </message>
    <message>
        <source>In the braille style, “7H c2 1dn” is the 7 of hearts in column 2, with one card face down. “7H c2&gt;c1 c2:3S*” is its move to column 1, which turned up the 3 of spades.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>No estilo braille, “7C c2 1fe” é o 7 de copas na coluna 2, com uma carta fechada. “7C c2&gt;c1 c2:3E*” é a jogada dele para a coluna 1, que abriu o 3 de espadas.</translation>
    </message>
    <message>
        <source>“How do you play?” in the View menu shows giant cards, larger text and themes with high contrast. You can also choose your own colours. Red suits are outlined and black suits are solid, so you need not see the colour.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“Como você joga?”, no menu “Exibir”, mostra cartas gigantes, texto maior e temas de alto contraste. Você também pode escolher suas cores. Os naipes vermelhos são vazados e os pretos são cheios, então não é preciso distinguir a cor.</translation>
    </message>
    <message>
        <source>Choose one switch or two in the Preferences. A switch is anything that sends Space, Enter or a click. With one, the game offers the useful moves in turn, from left to right, and a press takes the offer. With two, Space steps and Enter takes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Escolha um ou dois acionadores nas Preferências. Acionador é qualquer coisa que envie Espaço, Enter ou um clique. Com um, o jogo oferece as jogadas úteis uma a uma, da esquerda para a direita, e um toque escolhe. Com dois, Espaço avança e Enter escolhe.</translation>
    </message>
    <message>
        <source>“More” leads to a pause, every possible move, another game, the records, the pace, and closing the game. After three rounds the offers rest until you press.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Em “Mais” ficam a pausa, todas as jogadas possíveis, outra partida, as estatísticas, o ritmo e a opção de fechar o jogo. Depois de três rodadas, a varredura para até você acionar.</translation>
    </message>
    <message>
        <source>A press closes a dialog such as this one. The Preferences turn switches off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um toque fecha uma janela como esta. Os acionadores são desligados nas Preferências.</translation>
    </message>
    <message>
        <source>A game that you leave after a move counts as lost until you come back and win it. Only a win without hints sets a best time. {records} shows your records, and {days} the calendar of daily deals.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma partida que você deixa depois de uma jogada conta como perdida até você voltar e vencê-la. Só uma vitória sem dicas vale como melhor tempo. {records} mostra suas estatísticas, e {days}, o calendário dos jogos do dia.</translation>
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
        <source>{draw_until} draws until a card fits, or to the card that a hint or Find has just named. It is undone in one step.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{draw_until} compra até uma carta caber, ou até a carta que uma dica ou “Localizar uma carta” acabou de indicar. Isso se desfaz em um só passo.</translation>
    </message>
    <message>
        <source>{new} deals at once, and {choose_new} lets you choose the mode, the level and the rules. Easy, medium and hard deals can all be won. Plain play often wins an easy one, and seldom a hard one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{new} dá as cartas na hora, e {choose_new} permite escolher o modo, o nível e as regras. Os jogos fáceis, médios e difíceis têm todos solução. Sem estratégia, é comum vencer um fácil, e raro vencer um difícil.</translation>
    </message>
    <message>
        <source>Under Vegas rules you go through the stock once in Turn 1, and three times in Turn 3. A game costs 52 points, each card on a foundation earns 5, and the score adds up from game to game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nas regras Vegas, você passa pelo monte uma vez no modo Virar 1 e três vezes no Virar 3. Uma partida custa 52 pontos, cada carta na base rende 5, e os pontos se acumulam de uma partida para outra.</translation>
    </message>
    <message>
        <source>Under Relaxed rules an empty column takes a card of any rank, or a column’s whole face-up run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Na variante “Flexível”, uma coluna vazia aceita uma carta de qualquer valor, ou toda a sequência aberta de uma coluna.</translation>
    </message>
    <message>
        <source>{daily} starts the daily deal, which is the same for everybody. {copy} copies a deal to send to a friend, and {paste} plays one that you were sent.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{daily} inicia o jogo do dia, que é igual para todo mundo. {copy} copia um jogo para enviar a alguém, e {paste} abre um que você recebeu.</translation>
    </message>
    <message>
        <source>You are stuck when no moves can turn up a card, play a card from the waste, or add to the foundations. The game tells you, and you can undo, restart or deal again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você fica sem saída quando nenhuma jogada permite abrir uma carta, jogar uma do descarte ou aumentar as bases. O jogo avisa, e você pode desfazer, reiniciar ou começar outra partida.</translation>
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
        <source>An empty column takes any run, so use it to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma coluna vazia aceita qualquer sequência: use-a para abrir uma carta.</translation>
    </message>
    <message>
        <source>Empty a column only when a king is ready to move in.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Só esvazie uma coluna quando houver um rei pronto para ocupá-la.</translation>
    </message>
    <message>
        <source>A card is named with its pile. “2 of 3” is its place in the run, counted from the deepest face-up card. “Fits here” means that the picked-up card may go there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cada carta é anunciada com sua pilha. “2 de 3” é o lugar dela na sequência, contando da carta aberta mais funda. “Cabe aqui” quer dizer que a carta na mão pode ir para lá.</translation>
    </message>
    <message>
        <source>The cards grow with the window, and {full_screen} gives them the whole screen. {zoom_in} and {zoom_out} zoom up to 400%, and {zoom_fit} shows the whole board again. {magnify} shows one card as large as the window. With bold marks, so does a long press.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As cartas crescem com a janela, e {full_screen} dá a elas a tela inteira. {zoom_in} e {zoom_out} mudam o zoom, até 400%, e {zoom_fit} volta a mostrar a mesa inteira. {magnify} mostra uma carta do tamanho da janela. Com as marcas fortes, um toque longo faz o mesmo.</translation>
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
    <message>
        <source>No card that you have seen does better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nenhuma carta já vista é melhor.</translation>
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
        <source>{key} draws that far.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} compra até lá.</translation>
    </message>
    <message>
        <source>Leave {card}: taking it would regroup the stock, and hide that card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não pegue {card:object}: isso reagrupa o monte e esconde aquela carta.</translation>
    </message>
    <message>
        <source>{card} can wait: it comes round again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} pode esperar: vai sair de novo.</translation>
    </message>
    <message>
        <source>The hint rates that card higher than {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Para a dica, essa carta é melhor que {card:subject}.</translation>
    </message>
    <message>
        <source>leave {card}</source>
        <comment>braille</comment>
        <extracomment>Braille: the hint draws past this card on purpose.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>deixe {card}</translation>
    </message>
    <message>
        <source>Play that card first, and then turn up column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogue essa carta primeiro e depois abra a coluna {number}.</translation>
    </message>
    <message>
        <source>Column {number} waits, since this turns up column {other}, where more is hidden.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A coluna {number} espera, pois isso abre a coluna {other}, que tem mais fechadas.</translation>
    </message>
    <message>
        <source>The move from column {number} will still be there afterwards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A jogada da coluna {number} continuará possível depois.</translation>
    </message>
    <message>
        <source>The hint rates that card higher than turning up column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A dica prefere essa carta a abrir a coluna {number}.</translation>
    </message>
    <message>
        <source>{column} waits</source>
        <comment>braille</comment>
        <extracomment>Braille: a card could be turned up in this column, but the hint draws first.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{column} espera</translation>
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
        <source>It frees column {number} for any card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso libera a coluna {number} para qualquer carta.</translation>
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
        <source>Yes, you can still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sim, você ainda pode vencer.</translation>
    </message>
    <message>
        <source>No, this game cannot be won from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não, daqui não é possível vencer.</translation>
    </message>
    <message>
        <source>No, it is lost</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não, está perdida</translation>
    </message>
    <message>
        <source>{key} goes back to where it could.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} volta para onde ainda era possível.</translation>
    </message>
    <message>
        <source>Not known: the search gave up</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não se sabe: a busca desistiu</translation>
    </message>
    <message>
        <source>{key} shows the next winning move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} mostra a próxima jogada vencedora.</translation>
    </message>
    <message>
        <source>This game could not be won from the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Esta partida não tinha solução desde o início.</translation>
    </message>
    <message>
        <source>No earlier position was found that can be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não foi encontrada uma posição anterior com solução.</translation>
    </message>
    <message>
        <source>{key} now leads to the win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Agora {key} guia você até a vitória.</translation>
    </message>
    <message numerus="yes">
        <source>You could still win %n move(s) ago.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Há %n jogada você ainda podia vencer.</numerusform>
            <numerusform>Há %n jogadas você ainda podia vencer.</numerusform>
        </translation>
    </message>
    <message>
        <source>{key} goes back there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} volta para lá.</translation>
    </message>
    <message>
        <source>This review is ready: {game}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A revisão está pronta: {game}.</translation>
    </message>
    <message>
        <source>{key} opens it now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} abre a revisão.</translation>
    </message>
    <message>
        <source>Searching, {percent}% done.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Buscando, {percent}%.</translation>
    </message>
    <message>
        <source>Searching.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Buscando.</translation>
    </message>
    <message>
        <source>{cancel} cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{cancel} cancela.</translation>
    </message>
    <message>
        <source>A press cancels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um toque cancela.</translation>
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
    <message numerus="yes">
        <source>Went back %n move(s), to where you can still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Você voltou %n jogada, até onde ainda pode vencer.</numerusform>
            <numerusform>Você voltou %n jogadas, até onde ainda pode vencer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Or: {way}</source>
        <extracomment>The other way to do a step of the tutorial: a whole sentence, such as &quot;Press D.&quot;</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ou: {way}</translation>
    </message>
    <message>
        <source>The aim is to build all cards up on the four foundations, from ace to king. Most play happens in the seven columns. Go to column 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O objetivo é subir todas as cartas para as quatro bases, do ás ao rei. Quase tudo acontece nas sete colunas. Vá para a coluna 3.</translation>
    </message>
    <message>
        <source>Press {column_3}. Each column has its key, and {left} and {right} go between them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {column_3}. Cada coluna tem sua tecla, e {left} e {right} passam de uma a outra.</translation>
    </message>
    <message>
        <source>Click its card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clique na carta dela.</translation>
    </message>
    <message>
        <source>Columns build down, red on black and black on red. Put the red 7 from column 3 on the black 8 in column 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As colunas descem, vermelho sobre preto e preto sobre vermelho. Ponha o 7 vermelho da coluna 3 sobre o 8 preto da coluna 1.</translation>
    </message>
    <message>
        <source>Press {column_3}, {pick_up}, {column_1}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {column_3}, {pick_up}, {column_1}.</translation>
    </message>
    <message>
        <source>Click the 7 and then the 8, or drag it there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clique no 7 e depois no 8, ou arraste-o até lá.</translation>
    </message>
    <message>
        <source>Cards in sequence are a run, and move together. Move the run from column 1 onto the red 9 in column 5. The game takes as many cards as fit.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas em ordem formam uma sequência e se movem juntas. Leve a da coluna 1 para o 9 vermelho da coluna 5. O jogo move as cartas que couberem.</translation>
    </message>
    <message>
        <source>Press {column_1}, {pick_up}, {column_5}. {up} and {down} go along a run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {column_1}, {pick_up}, {column_5}. {up} e {down} percorrem uma sequência.</translation>
    </message>
    <message>
        <source>Click one column and then the other.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clique em uma coluna e depois na outra.</translation>
    </message>
    <message>
        <source>A face-down card turns up when you uncover it, and that is how games are won. Move the black 6 out of column 4. The game can find its best place.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma carta fechada se abre quando fica livre, e é assim que se vence. Tire o 6 preto da coluna 4. O jogo pode achar o melhor lugar para ele.</translation>
    </message>
    <message>
        <source>Press {column_4} and then {best_place}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {column_4} e depois {best_place}.</translation>
    </message>
    <message>
        <source>Double-click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clique duas vezes nele.</translation>
    </message>
    <message>
        <source>Only a king may enter an empty column. Move the king from column 6 to the empty column 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Só um rei pode ir para uma coluna vazia. Leve o rei da coluna 6 para a coluna 1, que está vazia.</translation>
    </message>
    <message>
        <source>Press {column_6}, {pick_up}, {column_1}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {column_6}, {pick_up}, {column_1}.</translation>
    </message>
    <message>
        <source>When nothing moves, draw a card from the stock to the waste. You may go through the stock as often as you like.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Se não houver o que mover, compre uma carta do monte para o descarte. Você pode passar pelo monte quantas vezes quiser.</translation>
    </message>
    <message>
        <source>Press {draw}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {draw}.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clique no monte.</translation>
    </message>
    <message>
        <source>An ace starts a foundation, and the 2 of its suit comes next. Send the ace from the waste to a foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um ás começa uma base, e depois vem o 2 do mesmo naipe. Envie o ás do descarte para uma base.</translation>
    </message>
    <message>
        <source>Press {waste} to go to the waste, and then {best_place}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {waste} para ir ao descarte, e depois {best_place}.</translation>
    </message>
    <message>
        <source>Choose {draw_until}.</source>
        <extracomment>{draw_until} is the way to a command in the menus, or the name of its button.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Escolha {draw_until}.</translation>
    </message>
    <message>
        <source>That is all you need.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você não precisa de mais nada.</translation>
    </message>
    <message>
        <source>{find_command} finds any other command, and {help} opens the rules and tips. {tutorial} takes you back to your game. {second_lesson} starts a short lesson on planning and Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{find_command} encontra qualquer outro comando, e {help} abre as regras e as dicas. {tutorial} leva você de volta à sua partida. {second_lesson} inicia uma lição curta sobre planejamento e o modo Virar 3.</translation>
    </message>
    <message>
        <source>“Leave” takes you back to your game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“Sair” leva você de volta à sua partida.</translation>
    </message>
    <message>
        <source>Choose {say_deepest}.</source>
        <extracomment>For the mouse: the placeholder is the way to a menu item.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Escolha {say_deepest}.</translation>
    </message>
    <message>
        <source>Click it, and choose {say_destinations}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clique nele e escolha {say_destinations}.</translation>
    </message>
    <message>
        <source>Choose {planner}, and double-click a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Escolha {planner} e clique duas vezes em uma carta.</translation>
    </message>
    <message>
        <source>Taking a card from the waste changes which cards come up on the next pass, so look at the planner again after each.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pegar uma carta do descarte muda as que saem na próxima passada, então consulte o planejador de novo a cada vez.</translation>
    </message>
    <message>
        <source>{tutorial} takes you back to your game. {draw_until} draws until a card fits, and {describe_keys} explains any key.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{tutorial} leva você de volta à sua partida. {draw_until} compra até uma carta caber, e {describe_keys} explica qualquer tecla.</translation>
    </message>
    <message>
        <source>{repeat_step} repeats a step, and {tutorial} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{repeat_step} repete um passo e {tutorial} sai.</translation>
    </message>
    <message>
        <source>The aim is to build all cards up on the four foundations, from ace to king. At each step, wait for the offer that does it, and press the switch.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O objetivo é subir todas as cartas para as quatro bases, do ás ao rei. Em cada passo, espere a opção pedida e use o acionador.</translation>
    </message>
    <message>
        <source>Tutorial. Your game is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tutorial. Sua partida fica salva.</translation>
    </message>
    <message>
        <source>Every move can be taken back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Toda jogada pode ser desfeita.</translation>
    </message>
    <message>
        <source>Press {undo}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {undo}.</translation>
    </message>
    <message>
        <source>Click Undo in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clique em “Desfazer” na barra de ferramentas.</translation>
    </message>
    <message>
        <source>A hint shows a good move and says why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma dica mostra uma boa jogada e diz por quê.</translation>
    </message>
    <message>
        <source>Press {hint}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {hint}.</translation>
    </message>
    <message>
        <source>Click Hint in the toolbar.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clique em “Dica” na barra de ferramentas.</translation>
    </message>
    <message>
        <source>You need not draw card by card. Let the game draw until one fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não é preciso comprar carta por carta. Deixe o jogo comprar até caber uma.</translation>
    </message>
    <message>
        <source>Press {draw_until}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {draw_until}.</translation>
    </message>
    <message>
        <source>You can ask about the board at any time. Ask a question now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você pode consultar a mesa a qualquer momento. Faça uma consulta agora.</translation>
    </message>
    <message>
        <source>{say_tops} tells the top card of every column, and {say_moves} the useful moves. {repeat} repeats a message.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{say_tops} diz a carta de cima de cada coluna, e {say_moves}, as jogadas úteis. {repeat} repete uma mensagem.</translation>
    </message>
    <message>
        <source>Choose one from the Ask menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Escolha uma no menu “Consultar”.</translation>
    </message>
    <message>
        <source>In Turn 3 a draw turns three cards, and only the top one can be played. It is named first. Draw now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>No modo Virar 3, cada compra vira três cartas, e só a de cima pode ser jogada. Ela é dita primeiro. Compre agora.</translation>
    </message>
    <message>
        <source>A whole run moves by its deepest face-up card, so those cards tell which columns can be cleared. Ask for them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma sequência inteira se move pela carta aberta mais funda, então essas cartas mostram quais colunas dá para liberar. Consulte-as.</translation>
    </message>
    <message>
        <source>Press {say_deepest}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {say_deepest}.</translation>
    </message>
    <message>
        <source>You need not try each column in turn. Ask where the black 6 in column 4 can go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não é preciso testar coluna por coluna. Pergunte aonde o 6 preto da coluna 4 pode ir.</translation>
    </message>
    <message>
        <source>Press {column_4} and then {say_destinations}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {column_4} e depois {say_destinations}.</translation>
    </message>
    <message>
        <source>The card that you drew is still on the waste. Go back to it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A carta que você comprou continua no descarte. Volte para ela.</translation>
    </message>
    <message>
        <source>Press {waste}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {waste}.</translation>
    </message>
    <message>
        <source>Click it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clique nela.</translation>
    </message>
    <message>
        <source>The stock planner lists the stock cards that you have seen, here all of them. It tells which can be reached and which fit. Use it to draw to a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O planejador lista as cartas do monte que você já viu; aqui, todas. Ele diz quais estão ao alcance e quais cabem. Use-o para comprar até uma carta.</translation>
    </message>
    <message>
        <source>Press {planner}, choose a card with the arrow keys, and press Enter.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pressione {planner}, escolha uma carta com as setas e pressione Enter.</translation>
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
    <message>
        <source>home:</source>
        <comment>braille</comment>
        <extracomment>Braille: these cards went to the foundations.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sobem:</translation>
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
    <message>
        <source>{card} to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} para a coluna {number}.</translation>
    </message>
    <message>
        <source>It lies on {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fica sobre {card:object}.</translation>
    </message>
    <message>
        <source>Drew {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Saiu {card:subject}.</translation>
    </message>
    <message>
        <source>Drew {card}, over {cards}.</source>
        <extracomment>A draw in Turn 3: the playable card, and the other fanned ones.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Saiu {card:subject}, sobre {cards:object_and}.</translation>
    </message>
    <message>
        <source>{card}; {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}; {cards}.</translation>
    </message>
    <message>
        <source>Over {cards}.</source>
        <extracomment>The card just named lies on these.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sobre {cards:object_and}.</translation>
    </message>
    <message>
        <source>Run from {card} to {last}, onto {onto} in column {number}.</source>
        <extracomment>A run of cards was moved. {card}, {last} and {onto} are cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sequência desde {card:object} até {last:object}, sobre {onto:object} na coluna {number}.</translation>
    </message>
    <message>
        <source>Run from {card} to {last}, into column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sequência desde {card:object} até {last:object}, para a coluna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card}, after %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card}, após %n compra.</numerusform>
            <numerusform>{card}, após %n compras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Monte vazio.</translation>
    </message>
    <message>
        <source>Take care: the waste can be turned over only once more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Atenção: o descarte só pode ser virado mais uma vez.</translation>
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
        <translation>Na coluna {number} fica {card:subject}.</translation>
    </message>
    <message>
        <source>Uncovered {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fica {card:subject}.</translation>
    </message>
    <message>
        <source>Turned up {card} in column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Abriu {card:subject} na coluna {number}.</translation>
    </message>
    <message>
        <source>Turned up {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Abriu {card:subject}.</translation>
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
        <source>Auto-finish undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Conclusão automática desfeita.</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n compra desfeita.</numerusform>
            <numerusform>%n compras desfeitas.</numerusform>
        </translation>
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
        <source>Undone: the run from {card} back to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfeito: a sequência desde {card:object} volta para a coluna {number}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfeito: {card:subject} volta para a coluna {number}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to foundation {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfeito: {card:subject} volta para a base {number}.</translation>
    </message>
    <message>
        <source>Undone: {card} back to the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfeito: {card:subject} volta para o descarte.</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfeito: {move}</translation>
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
    <message numerus="yes">
        <source>%n face down</source>
        <extracomment>Cards that lie face down in a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>fechadas: %n</numerusform>
            <numerusform>fechadas: %n</numerusform>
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
        <source>empty, takes any card</source>
        <extracomment>Said of a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vazia, aceita qualquer carta</translation>
    </message>
    <message>
        <source>empty, turns the waste over for the last time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vazio, vira o descarte pela última vez</translation>
    </message>
    <message>
        <source>empty, no passes left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vazio, sem mais passadas</translation>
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
        <source>{column_1} to {column_7} puts it on a column, {to_foundation} on its foundation, and {cancel} puts it back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As teclas de {column_1} a {column_7} põem a carta em uma coluna, {to_foundation} a envia para a base e {cancel} a devolve.</translation>
    </message>
    <message>
        <source>Click where it should go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clique no destino.</translation>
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
        <extracomment>Cards of the waste that lie under the visible ones.</extracomment>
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
        <source>Possible: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogada possível: {move}</translation>
    </message>
    <message>
        <source>It waits for an empty column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Espera uma coluna vazia.</translation>
    </message>
    <message>
        <source>It waits for {one}.</source>
        <extracomment>“It” is a card, as are {one} and {other}.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Espera {one:object}.</translation>
    </message>
    <message>
        <source>It waits for {one} or {other}.</source>
        <extracomment>“It” is a card, as are {one} and {other}.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Espera {one:object} ou {other:object}.</translation>
    </message>
    <message>
        <source>{card} waits for {what}</source>
        <comment>braille</comment>
        <extracomment>Braille: a card cannot move until one of these cards, or an empty column, is there.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} espera {what}</translation>
    </message>
    <message>
        <source>space</source>
        <comment>braille</comment>
        <extracomment>Braille: an empty column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>vaga</translation>
    </message>
    <message>
        <source>{card} is covered</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}: carta coberta</translation>
    </message>
    <message>
        <source>Its foundation needs {card} next.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Antes, a base espera {card:object}.</translation>
    </message>
    <message>
        <source>{card} out of reach</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} fora de alcance</translation>
    </message>
    <message numerus="yes">
        <source>Not in sight: %n card(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Fora de vista: %n carta.</numerusform>
            <numerusform>Fora de vista: %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in sight: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não estão à vista: {cards}.</translation>
    </message>
    <message>
        <source>Not in sight:</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fora de vista:</translation>
    </message>
    <message>
        <source>Stock or waste</source>
        <extracomment>Stands before a colon and a number of cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Monte ou descarte</translation>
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
    <message>
        <source>{card} from the waste onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, do descarte para a coluna {target}, sobre {onto:object}.</translation>
    </message>
    <message>
        <source>{card} from its foundation onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, da base para a coluna {target}, sobre {onto:object}.</translation>
    </message>
    <message>
        <source>{card} from column {source} onto {onto} in column {target}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, da coluna {source} para a {target}, sobre {onto:object}.</translation>
    </message>
    <message>
        <source>That turns up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso abre uma carta.</translation>
    </message>
    <message>
        <source>That empties column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso esvazia a coluna {number}.</translation>
    </message>
    <message>
        <source>That frees {card} for its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso libera {card:object} para a base.</translation>
    </message>
    <message>
        <source>That opens a way forward.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso abre caminho.</translation>
    </message>
    <message>
        <source>That gains nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso não adianta nada.</translation>
    </message>
    <message>
        <source>{card}, waste to {target}</source>
        <extracomment>A move in a list, in as few words as can be. The numbers are columns.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, do descarte para a {target}</translation>
    </message>
    <message>
        <source>{card}, waste to foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, do descarte para a base</translation>
    </message>
    <message>
        <source>{card}, foundation to {target}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, da base para a {target}</translation>
    </message>
    <message>
        <source>{card}, {source} to {target}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, da {source} para a {target}</translation>
    </message>
    <message>
        <source>{card}, {source} to foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, da {source} para a base</translation>
    </message>
    <message>
        <source>{move}, turns a card.</source>
        <extracomment>{move} is such as &quot;9 of hearts, 3 to 5&quot;. The same goes for the next three texts.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}, abre uma carta.</translation>
    </message>
    <message>
        <source>{move}, empties a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}, esvazia uma coluna.</translation>
    </message>
    <message>
        <source>{move}, frees a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}, libera uma carta.</translation>
    </message>
    <message>
        <source>{move}, opens a way.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{move}, abre caminho.</translation>
    </message>
    <message numerus="yes">
        <source>%n useful move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Jogadas úteis: %n.</numerusform>
            <numerusform>Jogadas úteis: %n.</numerusform>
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
        <source>It fits on its foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cabe na base.</translation>
    </message>
    <message>
        <source>It fits on columns {numbers}.</source>
        <extracomment>“It” is the card just named. {numbers} is a list, which takes a form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cabe nas colunas {numbers:and}.</translation>
    </message>
    <message>
        <source>It fits on column {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cabe na coluna {number}.</translation>
    </message>
    <message>
        <source>{key} draws to {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} compra até {card:object}.</translation>
    </message>
    <message>
        <source>{draw} turns the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{draw} vira o descarte.</translation>
    </message>
    <message>
        <source>A click on the stock turns the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um clique no monte vira o descarte.</translation>
    </message>
    <message numerus="yes">
        <source>%n more pass(es) after this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Mais %n passada depois desta.</numerusform>
            <numerusform>Mais %n passadas depois desta.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the last pass.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Esta é a última passada.</translation>
    </message>
    <message>
        <source>No passes are left: the waste cannot be turned over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não há mais passadas: o descarte não pode ser virado.</translation>
    </message>
    <message>
        <source>No passes left</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sem mais passadas</translation>
    </message>
    <message>
        <source>No card to come fits</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nenhuma das próximas cabe</translation>
    </message>
    <message>
        <source>{card} comes only after you turn the waste over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} só sai depois de virar o descarte.</translation>
    </message>
    <message>
        <source>{card}: next pass</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}: próxima passada</translation>
    </message>
    <message>
        <source>No card that is left on this pass fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não cabe nenhuma das cartas que restam nesta passada.</translation>
    </message>
    <message>
        <source>No card fits but {card}, which is on the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Só cabe {card:subject}, que está no descarte.</translation>
    </message>
    <message>
        <source>Only {card} fits, on the waste</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Só cabe {card}, no descarte</translation>
    </message>
    <message>
        <source>No card that drawing can reach fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não cabe nenhuma carta que possa sair do monte.</translation>
    </message>
    <message>
        <source>Nothing drawn: {card} is on the waste.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nada foi comprado: {card:subject} está no descarte.</translation>
    </message>
    <message>
        <source>Ask again to draw past it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Peça de novo para continuar comprando.</translation>
    </message>
    <message>
        <source>{card} fits! Again draws past it</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} cabe! Repita para seguir</translation>
    </message>
    <message>
        <source>Fitting now: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Para jogar já: {cards}.</translation>
    </message>
    <message>
        <source>Within reach: {cards}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ao alcance: {cards}.</translation>
    </message>
    <message>
        <source>next</source>
        <comment>braille</comment>
        <extracomment>Braille: the stock cards that drawing will bring.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>depois</translation>
    </message>
    <message numerus="yes">
        <source>{key} has %n more.</source>
        <extracomment>{key} opens the stock planner, which lists more cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{key} mostra mais %n.</numerusform>
            <numerusform>{key} mostra mais %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <extracomment>More cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>E mais %n.</numerusform>
            <numerusform>E mais %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unseen</source>
        <comment>braille</comment>
        <extracomment>Braille: how many stock cards have not been seen.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n não vista</numerusform>
            <numerusform>%n não vistas</numerusform>
        </translation>
    </message>
    <message>
        <source>Drawing reaches no more cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Comprando, não sai mais nenhuma carta.</translation>
    </message>
    <message>
        <source>{card} (fits)</source>
        <extracomment>In a list of stock cards: this one could be played now. The list gives it its form.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} (cabe)</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not seen yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n carta ainda não vista.</numerusform>
            <numerusform>%n cartas ainda não vistas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) that you have not seen yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n compra que você ainda não viu.</numerusform>
            <numerusform>%n compras que você ainda não viu.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, on the waste now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card}, no descarte agora.</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s) unseen</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n compra não vista</numerusform>
            <numerusform>%n compras não vistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, in %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{card}, em %n compra.</numerusform>
            <numerusform>{card}, em %n compras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fits column {number}.</source>
        <extracomment>In a row of the stock planner, after a card. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cabe na coluna {number}.</translation>
    </message>
    <message>
        <source>Fits foundation.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cabe na base.</translation>
    </message>
    <message>
        <source>Next pass.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Próxima passada.</translation>
    </message>
    <message>
        <source>next pass</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>próx. passada</translation>
    </message>
    <message>
        <source>Taking it brings {cards} within reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Se pegar esta carta, você alcança {cards:object_and}.</translation>
    </message>
    <message>
        <source>frees</source>
        <comment>braille</comment>
        <extracomment>Braille: before the cards that come within reach.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>libera</translation>
    </message>
    <message>
        <source>Taking it brings no other seen card within reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pegá-la não põe ao alcance nenhuma outra carta já vista.</translation>
    </message>
    <message>
        <source>frees none</source>
        <comment>braille</comment>
        <extracomment>Braille: no card comes within reach.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>não libera nada</translation>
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
            <numerusform>{card:subject} está na coluna {number}. Cartas por cima: %n.</numerusform>
            <numerusform>{card:subject} está na coluna {number}. Cartas por cima: %n.</numerusform>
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
    <message>
        <source>{mode}: not played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: não jogado.</translation>
    </message>
    <message>
        <source>{mode}: not won yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: ainda não vencido.</translation>
    </message>
    <message>
        <source>{mode}: won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: vencido.</translation>
    </message>
    <message>
        <source>Next daily deal: {time}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Próximo jogo do dia: {time}</translation>
    </message>
    <message>
        <source>{mode}: won with hints.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: vencido com dicas.</translation>
    </message>
    <message>
        <source>{mode}: won with the solver’s help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: vencido com ajuda do solucionador.</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day&apos;s daily deals, in both modes.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não jogado.</translation>
    </message>
    <message>
        <source>Today, {date}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Hoje, {date}.</translation>
    </message>
    <message>
        <source>T{turn}</source>
        <comment>braille</comment>
        <extracomment>Braille: Turn 1 or Turn 3.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>V{turn}</translation>
    </message>
    <message>
        <source>begun</source>
        <comment>braille</comment>
        <extracomment>Braille: how a daily deal stands, in six letters at most.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>inic.</translation>
    </message>
    <message>
        <source>won</source>
        <comment>braille</comment>
        <extracomment>Braille: a day&apos;s deal was won unaided.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>venceu</translation>
    </message>
    <message>
        <source>hints</source>
        <comment>braille</comment>
        <extracomment>Braille: won with hints.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>dicas</translation>
    </message>
    <message>
        <source>solver</source>
        <comment>braille</comment>
        <extracomment>Braille: won with the solver&apos;s help.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>soluc.</translation>
    </message>
    <message>
        <source>today</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>hoje</translation>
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
        <source>Daily streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Série diária</translation>
    </message>
    <message>
        <source>Won this month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vencidos no mês</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %n of {days} won this month.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}: você venceu %n de {days} neste mês.</numerusform>
            <numerusform>{mode}: você venceu %n de {days} neste mês.</numerusform>
        </translation>
    </message>
    <message>
        <source>Completed months</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Meses completos</translation>
    </message>
    <message numerus="yes">
        <source>{mode}: %Ln month(s) completed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{mode}: %Ln mês completo.</numerusform>
            <numerusform>{mode}: %Ln meses completos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>A figure of the records and its value, such as &quot;Best time: 4 minutes&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>In place of a best time or the like, before the first win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ainda não há</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Taxa de vitórias</translation>
    </message>
    <message>
        <source>{mode}: no games played yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: nenhuma partida jogada ainda.</translation>
    </message>
    <message>
        <source>{mode}: played {played}, won {won}, which is {percent}%.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: partidas, {played}; vitórias, {won}; ou seja, {percent}%.</translation>
    </message>
    <message>
        <source>Vegas total</source>
        <extracomment>The points of all Vegas games in both modes, added up.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Total de Vegas</translation>
    </message>
    <message>
        <source>Usual time</source>
        <extracomment>The median time of a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tempo habitual</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>How many games were played.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>How many games were won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Série atual</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Maior série</translation>
    </message>
    <message>
        <source>Best time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Menos jogadas</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vitórias com ajuda</translation>
    </message>
    <message>
        <source>{mode}, {level}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}, {level}</translation>
    </message>
    <message>
        <source>First-try wins</source>
        <extracomment>The share of games that were won without help, a restart or an earlier attempt.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vitórias de primeira</translation>
    </message>
    <message>
        <source>First-try wins on your own will be plotted here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aqui vão aparecer suas vitórias de primeira e sem ajuda.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln game(s) from before hints were counted.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Fica de fora %Ln partida de quando as dicas não eram contadas.</numerusform>
            <numerusform>Ficam de fora %Ln partidas de quando as dicas não eram contadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>First-try wins on your own: {last} ({end}).</source>
        <extracomment>{first} and {last} are percentages. {start} and {end} are days, weeks or months.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vitórias de primeira e sem ajuda: {last} ({end}).</translation>
    </message>
    <message>
        <source>First-try wins on your own: {last} ({end}), as at first ({start}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vitórias de primeira e sem ajuda: {last} ({end}), como no início ({start}).</translation>
    </message>
    <message>
        <source>First-try wins on your own went from {first} ({start}) to {last} ({end}).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suas vitórias de primeira e sem ajuda foram de {first} ({start}) para {last} ({end}).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>This plot begins with your next win on your own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Este gráfico começa na sua próxima vitória sem ajuda.</translation>
    </message>
    <message>
        <source>A win on your own usually takes you {time}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você costuma levar {time} para vencer sem ajuda.</translation>
    </message>
    <message>
        <source>{mode}, all games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}, todas as partidas</translation>
    </message>
    <message>
        <source>Other</source>
        <extracomment>In the records, after Easy, Medium and Hard: the games that have no level.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Outras</translation>
    </message>
    <message>
        <source>Games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>A calendar&apos;s heading, such as &quot;March 2026&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{month} de {year}</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A Qt date format, with d for the day and MMM for the month&apos;s short name: &quot;4 Mar&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>d &apos;de&apos; MMM</translation>
    </message>
    <message>
        <source>week of {date}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>semana de {date}</translation>
    </message>
    <message>
        <source>Day</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dia</translation>
    </message>
    <message>
        <source>Week</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Semana</translation>
    </message>
    <message>
        <source>Month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mês</translation>
    </message>
    <message>
        <source>Year</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ano</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) or more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n minuto ou mais</numerusform>
            <numerusform>%n minutos ou mais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} to %n minute(s)</source>
        <extracomment>A range of winning times.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>de {start} a %n minuto</numerusform>
            <numerusform>de {start} a %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Minutes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Only a longer run fits there. It begins with {card}.</source>
        <extracomment>A card was dragged to where only a longer run fits. {card} is the first card of that run.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ali só cabe uma sequência maior, que começa com {card:object}.</translation>
    </message>
    <message>
        <source>No card goes here</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nenhuma carta vai aqui</translation>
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
        <source>Kings only</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Só reis</translation>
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
        <source>Wrong suit</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Naipe errado</translation>
    </message>
    <message>
        <source>Wrong rank: no card of this run is one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Valor errado: nenhuma carta desta sequência pode ir sobre {onto:object}.</translation>
    </message>
    <message>
        <source>Wrong rank: {card} is not one lower than {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Valor errado: {card:subject} não pode ir sobre {onto:object}.</translation>
    </message>
    <message>
        <source>Wrong colour: {card} and {onto} are both red.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cor errada: {card:subject} e {onto:subject} são cartas vermelhas.</translation>
    </message>
    <message>
        <source>Wrong colour: {card} and {onto} are both black.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cor errada: {card:subject} e {onto:subject} são cartas pretas.</translation>
    </message>
    <message>
        <source>Wrong rank: {card} on {onto}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Valor errado: {card} sobre {onto}</translation>
    </message>
    <message>
        <source>Wrong colour: {card} on {onto}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cor errada: {card} sobre {onto}</translation>
    </message>
    <message>
        <source>Not yet: the foundation needs {card} next.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ainda não: a base espera {card:object}.</translation>
    </message>
    <message>
        <source>Foundation needs {card}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A base espera {card}</translation>
    </message>
    <message>
        <source>{card} is on its foundation already.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} já está na base.</translation>
    </message>
    <message>
        <source>Already there</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Já está lá</translation>
    </message>
    <message>
        <source>but {move}</source>
        <comment>braille</comment>
        <extracomment>Braille: another move is possible.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>mas {move}</translation>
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
        <source>Pick it up to take it off</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pegue a carta para tirá-la</translation>
    </message>
    <message>
        <source>There is no better place for {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não há lugar melhor para {card:object}.</translation>
    </message>
    <message>
        <source>No place for {card}</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sem lugar para {card}</translation>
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
        <source>%Ln minute(s) {seconds}</source>
        <extracomment>A length of time, such as &quot;6 minutes 12 seconds&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln minuto {seconds}</numerusform>
            <numerusform>%Ln minutos {seconds}</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>rules</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>deal {number}, {mode}</source>
        <extracomment>Follows &quot;Klondike Qt, &quot; in a copied line.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>jogo {number}, {mode}</translation>
    </message>
    <message>
        <source>daily deal of {date}, {mode}</source>
        <extracomment>Follows &quot;Klondike Qt, &quot; in a copied line. The date is written as 2026-03-01.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>jogo do dia de {date}, {mode}</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <extracomment>The mode in which one card is drawn at a time, or three.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Virar {turn}</translation>
    </message>
    <message>
        <source>Vegas</source>
        <extracomment>A set of rules, with a score in points.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A set of rules: any card may start a column.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Flexível</translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won with help in %Ln move(s), {time}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}: vencido com ajuda em %Ln jogada, {time}</numerusform>
            <numerusform>{deal}: vencido com ajuda em %Ln jogadas, {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won with {hints} in %Ln move(s), {time}</source>
        <extracomment>{hints} is such as &quot;3 hints&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}: vencido com {hints} em %Ln jogada, {time}</numerusform>
            <numerusform>{deal}: vencido com {hints} em %Ln jogadas, {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{deal}: won in %Ln move(s), {time}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>{deal}: vencido em %Ln jogada, {time}</numerusform>
            <numerusform>{deal}: vencido em %Ln jogadas, {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hint(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln dica</numerusform>
            <numerusform>%Ln dicas</numerusform>
        </translation>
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
        <extracomment>A button: the step before.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>This is the start of the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Este é o início da partida.</translation>
    </message>
    <message>
        <source>This is the game’s last move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Esta é a última jogada da partida.</translation>
    </message>
    <message>
        <source>This game has no better play to show.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nesta partida não há jogada melhor para mostrar.</translation>
    </message>
    <message>
        <source>The face-down cards show only once a game is won or lost.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As cartas fechadas só aparecem com a partida vencida ou perdida.</translation>
    </message>
    <message>
        <source>{key} shows that play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} mostra essa jogada.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mostre-me</translation>
    </message>
    <message>
        <source>Move before</source>
        <extracomment>A button in a review: goes to the previous move. “Move” is a noun.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>In a review: go to the puzzles of its lesson. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Face-down cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas fechadas</translation>
    </message>
    <message>
        <source>Next move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>The solution, from the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A solução, desde o início.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Solução</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Próximo exercício</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the tutorial, practice or a review.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sair</translation>
    </message>
    <message>
        <source>That move lost the game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Essa jogada custou a vitória.</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Revisar esta partida</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voltar à minha partida</translation>
    </message>
    <message>
        <source>Go back to where I could still win</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voltar para onde eu podia vencer</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: the same deal from its start.</extracomment>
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
        <source>C&amp;hoose a new game…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Esco&amp;lher uma nova partida…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partidas anteriores</translation>
    </message>
    <message>
        <source>Turn 1 or Turn 3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Virar 1 ou Virar 3</translation>
    </message>
    <message>
        <source>Numbered deals and files</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogos numerados e arquivos</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Voltar à partida anterior</translation>
    </message>
    <message>
        <source>Back to m&amp;y game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voltar à min&amp;ha partida</translation>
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
        <source>Sharing a ga&amp;me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C&amp;ompartilhar uma partida</translation>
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
        <translation>Pre&amp;ferências…</translation>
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
        <source>Pau&amp;se</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Copy this deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Copiar este jogo</translation>
    </message>
    <message>
        <source>&amp;Paste a deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Co&amp;lar um jogo</translation>
    </message>
    <message>
        <source>No clock runs here, so there is nothing to pause.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O relógio não corre aqui, então não há o que pausar.</translation>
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
        <source>Draw until one &amp;fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Comprar até ca&amp;ber uma</translation>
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
        <source>Several moves at once</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Várias jogadas de uma vez</translation>
    </message>
    <message>
        <source>&amp;Send up safe cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Subir as cartas seguras</translation>
    </message>
    <message>
        <source>Planning</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Planejamento</translation>
    </message>
    <message>
        <source>&amp;List of moves…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Lista de jogadas…</translation>
    </message>
    <message>
        <source>Stock &amp;planner…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Planejador do &amp;monte…</translation>
    </message>
    <message>
        <source>Help from the solver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ajuda do solucionador</translation>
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
        <source>Cards in words</source>
        <extracomment>A group of commands that say or list cards.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ler as cartas</translation>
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
        <source>&amp;How do you play?…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>C&amp;omo você joga?…</translation>
    </message>
    <message>
        <source>Car&amp;ds and table…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas e &amp;mesa…</translation>
    </message>
    <message>
        <source>Zoom</source>
        <extracomment>A noun: a group of commands.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zoom</translation>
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
        <source>Text &amp;size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tamanho do te&amp;xto</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>T&amp;ema</translation>
    </message>
    <message>
        <source>My own &amp;colours…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Minhas &amp;cores…</translation>
    </message>
    <message>
        <source>Parts of the window</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partes da janela</translation>
    </message>
    <message>
        <source>Column &amp;numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Números das colunas</translation>
    </message>
    <message>
        <source>Toolba&amp;r</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Barra de ferramentas</translation>
    </message>
    <message>
        <source>Built-in &amp;voice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Voz integrada</translation>
    </message>
    <message>
        <source>Text at {percent}%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Texto em {percent}%</translation>
    </message>
    <message>
        <source>Your own colours stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suas cores são mantidas.</translation>
    </message>
    <message>
        <source>Column numbers on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Números das colunas visíveis.</translation>
    </message>
    <message>
        <source>Column numbers off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Números das colunas ocultos.</translation>
    </message>
    <message>
        <source>Toolbar on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Barra de ferramentas visível.</translation>
    </message>
    <message>
        <source>Toolbar off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Barra de ferramentas oculta.</translation>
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
        <source>&amp;Find a command…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Buscar um comando…</translation>
    </message>
    <message>
        <source>Say what &amp;keys do</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Dizer o que as teclas fazem</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;Lesson on planning</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Lição de planejamento</translation>
    </message>
    <message>
        <source>Steps of the tutorial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Passos do tutorial</translation>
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
        <extracomment>A command that moves the focus.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carta acima</translation>
    </message>
    <message>
        <source>Card below</source>
        <extracomment>A command that moves the focus.</extracomment>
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
        <source>What can be done with this card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O que dá para fazer com esta carta</translation>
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
        <source>The command line cannot be used: {detail}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A linha de comando não é válida: {detail}</translation>
    </message>
    <message>
        <source>The game is running already, but does not answer. Close it and try again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O jogo já está aberto, mas não responde. Feche-o e tente de novo.</translation>
    </message>
    <message>
        <source>Klondike Qt could not start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não foi possível iniciar o Klondike Qt</translation>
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
        <source>Search</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Help text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Texto da ajuda</translation>
    </message>
    <message>
        <source>H and Shift+H go from heading to heading. {key} searches, and F3 again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>H e Shift+H vão de um título a outro. {key} busca, e F3 busca o próximo.</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Buscar &amp;próximo</translation>
    </message>
    <message>
        <source>{title}, heading</source>
        <extracomment>Spoken for a heading in the help.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{title}, título</translation>
    </message>
    <message>
        <source>There is no further heading.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não há mais títulos.</translation>
    </message>
    <message>
        <source>Type what to search for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Digite o que quer buscar.</translation>
    </message>
    <message>
        <source>“{text}” is not in the help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“{text}” não está na ajuda.</translation>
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
        <source>&amp;Copy a report</source>
        <extracomment>A button. It copies details that help to find a fault.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Copiar um relatório</translation>
    </message>
    <message>
        <source>Copied the version, the system and the last messages. Nothing was sent.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A versão, o sistema e as últimas mensagens foram copiados. Nada foi enviado.</translation>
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
        <source>Type a name, or what you want to do</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Digite um nome ou o que quer fazer</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Comandos e suas teclas</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nenhum comando encontrado.</translation>
    </message>
    <message>
        <source>{command}. {place} of {count}.</source>
        <extracomment>A command with its keys, and its place among those that were found.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{command}. {place} de {count}.</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Buscar um comando</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Executar</translation>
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
        <source>No screen reader was found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nenhum leitor de tela foi encontrado.</translation>
    </message>
    <message>
        <source>Screen reader: {name}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Leitor de tela: {name}</translation>
    </message>
    <message>
        <source>A screen reader is running.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Há um leitor de tela ativo.</translation>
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
        <source>Show</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Useful moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogadas úteis</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Stock planner</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Planejador do monte</translation>
    </message>
    <message>
        <source>Choose a new game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Escolher uma nova partida</translation>
    </message>
    <message>
        <source>Today’s daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogo do dia</translation>
    </message>
    <message>
        <source>Empty for any deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vazio: qualquer um</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>Today’s daily deal in {state}</source>
        <extracomment>{state} is such as “Turn 1: not played”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogo do dia em {state}</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partidas recentes</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Revisar</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the preferences: the appearance.</extracomment>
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
        <extracomment>A page of the preferences: mouse, keys and switches.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Controles</translation>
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
        <source>Giant print</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Letras gigantes</translation>
    </message>
    <message>
        <source>Traditional</source>
        <extracomment>A kind of card face.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tradicional</translation>
    </message>
    <message>
        <source>Blue compass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Bússola azul</translation>
    </message>
    <message>
        <source>Red vines</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ramos vermelhos</translation>
    </message>
    <message>
        <source>Green fans</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Leques verdes</translation>
    </message>
    <message>
        <source>Purple sky</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Céu roxo</translation>
    </message>
    <message>
        <source>White</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Branco</translation>
    </message>
    <message>
        <source>Cream</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Creme</translation>
    </message>
    <message>
        <source>Yellow</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Amarelo</translation>
    </message>
    <message>
        <source>Light green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verde-claro</translation>
    </message>
    <message>
        <source>Light blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Azul-claro</translation>
    </message>
    <message>
        <source>Light grey</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cinza-claro</translation>
    </message>
    <message>
        <source>Pink</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Orange</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Dark red</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vermelho-escuro</translation>
    </message>
    <message>
        <source>Dark green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verde-escuro</translation>
    </message>
    <message>
        <source>Brown</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Marrom</translation>
    </message>
    <message>
        <source>Purple</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Roxo</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cinza-escuro</translation>
    </message>
    <message>
        <source>Dark blue</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Azul-escuro</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Preto</translation>
    </message>
    <message>
        <source>By the window’s shape</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Conforme a janela</translation>
    </message>
    <message>
        <source>Wide</source>
        <extracomment>A layout of the board.</extracomment>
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
        <extracomment>A speed of animation.</extracomment>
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
        <source>Bold</source>
        <comment>marks</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fortes</translation>
    </message>
    <message>
        <source>Quiet</source>
        <comment>marks</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Discretas</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>toolbar and menus</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Completos</translation>
    </message>
    <message>
        <source>Simple</source>
        <comment>toolbar and menus</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Simples</translation>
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
        <source>Cards and table</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas e mesa</translation>
    </message>
    <message>
        <source>Card backs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verso das cartas</translation>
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
        <source>Green</source>
        <comment>colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Wood</source>
        <extracomment>A surface for the table.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Madeira</translation>
    </message>
    <message>
        <source>Stock on the right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Monte à direita</translation>
    </message>
    <message>
        <source>Show the column numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mostrar os números das colunas</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mostrar a barra de ferramentas</translation>
    </message>
    <message>
        <source>Animation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Animação</translation>
    </message>
    <message>
        <source>Any shuffle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ao acaso</translation>
    </message>
    <message>
        <source>Any level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Qualquer nível</translation>
    </message>
    <message>
        <source>You draw one card at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você compra uma carta por vez.</translation>
    </message>
    <message>
        <source>You draw three at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você compra três por vez.</translation>
    </message>
    <message>
        <source>Plain play often wins.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>É comum vencer sem estratégia.</translation>
    </message>
    <message>
        <source>It can be won, with some care.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dá para vencer, com algum cuidado.</translation>
    </message>
    <message>
        <source>It can be won, but plain play seldom does.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dá para vencer, mas raramente sem estratégia.</translation>
    </message>
    <message>
        <source>It can be won, and may be of any level.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dá para vencer, e pode ser de qualquer nível.</translation>
    </message>
    <message>
        <source>It may be impossible to win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pode ser impossível vencer.</translation>
    </message>
    <message>
        <source>Only a king starts a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Só um rei começa uma coluna.</translation>
    </message>
    <message>
        <source>You play for points, with few passes through the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você joga por pontos, com poucas passadas pelo monte.</translation>
    </message>
    <message>
        <source>Any card can start a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Qualquer carta começa uma coluna.</translation>
    </message>
    <message>
        <source>{mode}: not played</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: não jogado</translation>
    </message>
    <message>
        <source>{mode}: not won yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: ainda não vencido</translation>
    </message>
    <message>
        <source>{mode}: won</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: vencido</translation>
    </message>
    <message>
        <source>{mode}: won with help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{mode}: vencido com ajuda</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the preferences: speech and sounds.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Áudio</translation>
    </message>
    <message>
        <source>Choose the sounds…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Escolher os sons…</translation>
    </message>
    <message>
        <source>Basics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Básico</translation>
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
        <source>Warn me when a move loses the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Avisar se uma jogada custar a vitória</translation>
    </message>
    <message>
        <source>Mention the daily deal at the start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Lembrar o jogo do dia ao iniciar</translation>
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
        <source>None</source>
        <comment>switches</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>One switch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um acionador</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dois acionadores</translation>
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
        <source>Play with switches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogar com acionadores</translation>
    </message>
    <message>
        <source>Seconds for each offer, with one switch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Segundos por opção, com um acionador</translation>
    </message>
    <message>
        <source>Speech</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fala</translation>
    </message>
    <message>
        <source>Brief</source>
        <extracomment>How much is spoken.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Breve</translation>
    </message>
    <message>
        <source>Full</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Cards and table…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas e mesa…</translation>
    </message>
    <message>
        <source>Marks on the cards</source>
        <extracomment>How a picked-up card, its destinations and a hint are shown.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Marcas nas cartas</translation>
    </message>
    <message>
        <source>Toolbar and menus</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Barra e menus</translation>
    </message>
    <message>
        <source>Order of the offers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ordem das opções</translation>
    </message>
    <message>
        <source>Read out the top cards of a new game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ler as cartas de cima em nova partida</translation>
    </message>
    <message>
        <source>Say where a drawn card fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dizer onde cabe a carta comprada</translation>
    </message>
    <message>
        <source>Say the useful moves after each move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dizer as jogadas úteis após cada jogada</translation>
    </message>
    <message>
        <source>Braille style, for 40 cells</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Estilo braille, para 40 celas</translation>
    </message>
    <message>
        <source>Short card names, such as 9H</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nomes curtos das cartas, como 9C</translation>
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
        <extracomment>The name of a row of tabs.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Deal by number</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogo por número</translation>
    </message>
    <message>
        <source>Copied: {text}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Copiado: {text}.</translation>
    </message>
    <message>
        <source>Copied this game’s starting position.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Posição inicial desta partida copiada.</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a deal first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não há texto para colar. Copie um jogo primeiro.</translation>
    </message>
    <message>
        <source>The daily deal of {date} has not come yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O jogo do dia de {date} ainda não chegou.</translation>
    </message>
    <message>
        <source>pasted</source>
        <comment>name of a position</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>colada</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number from 1 to {last}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“{text}” não é um número inteiro de 1 a {last}.</translation>
    </message>
    <message>
        <source>The copied text names no deal. You can paste a line copied from this game, a deal number, or a position from: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O texto copiado não indica nenhum jogo. Você pode colar uma linha copiada do Klondike Qt, um número de jogo ou uma posição de: {formats}.</translation>
    </message>
    <message>
        <source>The copied position could not be read. {cause}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não foi possível ler a posição copiada. {cause}</translation>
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
        <source>Find</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Localizar</translation>
    </message>
    <message>
        <source>Cards to find, such as {short}, {long}, red 9, kings or hearts</source>
        <extracomment>&quot;red 9&quot;, &quot;kings&quot; and &quot;hearts&quot; are things to type, so use words that Find knows.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas a localizar, como {short}, {long}, 9 vermelho, reis ou copas</translation>
    </message>
    <message>
        <source>“{text}” is not a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“{text}” não é uma carta.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Positions (*.json *.jsonl *.txt)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Posições (*.json *.jsonl *.txt)</translation>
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
        <extracomment>The player&apos;s statistics.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Reset &amp;total…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zerar &amp;total…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>By level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Por nível</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tempos</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Set the Vegas total to 0? The other records stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Zerar o total de Vegas? As outras estatísticas são mantidas.</translation>
    </message>
    <message>
        <source>Export records</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Exportar estatísticas</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Planilhas (*.csv)</translation>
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
        <source>Previous month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Hoje</translation>
    </message>
    <message>
        <source>Play {mode}</source>
        <extracomment>A button that starts the chosen day’s deal in a mode, such as &quot;Turn 1&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogar {mode}</translation>
    </message>
    <message>
        <source>{month}, {mode}</source>
        <extracomment>The calendar&apos;s heading, such as &quot;March 2026, Turn 1&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{month}, {mode}</translation>
    </message>
    <message>
        <source>{month}, completed</source>
        <extracomment>A month of the calendar in which every daily deal of the mode was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{month}, completo</translation>
    </message>
    <message>
        <source>There are no earlier daily deals.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não há jogos do dia anteriores.</translation>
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
        <source>Comma</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vírgula</translation>
    </message>
    <message>
        <source>Full stop</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ponto</translation>
    </message>
    <message>
        <source>Plus</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Minus</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Equals</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Igual</translation>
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
        <source>{key} leaves it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Para sair, {key}.</translation>
    </message>
    <message>
        <source>Full screen.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tela cheia.</translation>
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
        <extracomment>The name of the solver&apos;s progress bar.</extracomment>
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
        <extracomment>A button that puts a long message away.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Repeat the result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Repetir o resultado</translation>
    </message>
    <message>
        <source>Winning move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogada vencedora</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A button or choice that shows the rest.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Draw until one fits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Compre até caber uma.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Every possible move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Todas as jogadas possíveis</translation>
    </message>
    <message>
        <source>Read the board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ler a mesa</translation>
    </message>
    <message>
        <source>Read the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ler o monte</translation>
    </message>
    <message>
        <source>Ask the solver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Perguntar ao solucionador</translation>
    </message>
    <message>
        <source>Another game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Outra partida</translation>
    </message>
    <message>
        <source>Change the scan</source>
        <extracomment>The scan is the offering of choices in turn, for a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mudar a varredura</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fechar o jogo</translation>
    </message>
    <message>
        <source>Choose the mode and level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Escolher modo e nível</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogo do dia</translation>
    </message>
    <message>
        <source>Practise with puzzles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treinar com exercícios</translation>
    </message>
    <message>
        <source>Back to the game before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Voltar à partida anterior</translation>
    </message>
    <message>
        <source>Really close? No, go on playing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fechar mesmo? Não, continuar jogando.</translation>
    </message>
    <message>
        <source>Yes, close. My game is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sim, fechar. Minha partida fica salva.</translation>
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
        <source>Draw to fit</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Comprar até caber</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Choose</source>
        <comment>toolbar</comment>
        <extracomment>Opens the dialog &quot;Choose a new game&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>Calendar</source>
        <comment>toolbar</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Calendário</translation>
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
        <translation>Não dá para rolar mais.</translation>
    </message>
    <message>
        <source>Scrolled.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tela rolada.</translation>
    </message>
    <message>
        <source>c{number}</source>
        <comment>braille</comment>
        <extracomment>Braille: a column, in one letter.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>c{number}</translation>
    </message>
    <message>
        <source>f{number}</source>
        <comment>braille</comment>
        <extracomment>Braille: a foundation, in one letter.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>b{number}</translation>
    </message>
    <message>
        <source>st</source>
        <comment>braille</comment>
        <extracomment>Braille: the stock and the waste, in two letters at most.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>mt</translation>
    </message>
    <message>
        <source>w</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>d</translation>
    </message>
    <message>
        <source>{count}dn</source>
        <comment>braille</comment>
        <extracomment>Braille: how many cards lie face down, as short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{count}fe</translation>
    </message>
    <message>
        <source>{card} in {count}d</source>
        <comment>braille</comment>
        <extracomment>Braille: a stock card is so many draws away. &quot;d&quot; stands for draws.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card} em {count}x</translation>
    </message>
    <message>
        <source>draw</source>
        <comment>braille</comment>
        <extracomment>Braille: the advice to draw from the stock.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>compre</translation>
    </message>
    <message>
        <source>held</source>
        <comment>braille</comment>
        <extracomment>Braille: the card is picked up, or the picked-up card fits here. A short word each.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>mão</translation>
    </message>
    <message>
        <source>fits</source>
        <comment>braille</comment>
        <extracomment>Braille: the card can be played.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>cabe</translation>
    </message>
    <message>
        <source>Not won</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não vencida</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vencida</translation>
    </message>
    <message>
        <source>Won with hints</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vencida com dicas</translation>
    </message>
    <message>
        <source>Won with help from the solver</source>
        <comment>one game</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vencida com ajuda do solucionador</translation>
    </message>
    <message>
        <source>In play</source>
        <extracomment>The result of the game that is on the table.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Data</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>Turn 1 or Turn 3.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Número do jogo</translation>
    </message>
    <message>
        <source>Position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>Columns of a spreadsheet. &quot;Counted&quot; is whether the game counts towards the win rate.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>Counted</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Contabilizada</translation>
    </message>
    <message>
        <source>No</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não</translation>
    </message>
    <message>
        <source>Yes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A jogada {number} custou a vitória: {move}</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Este jogo nunca teve solução.</translation>
    </message>
    <message>
        <source>{undo} takes it back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{undo} desfaz essa jogada.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não é mais possível vencer esta partida.</translation>
    </message>
    <message>
        <source>{rewind} goes back to where you could still win.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{rewind} volta para onde você ainda podia vencer.</translation>
    </message>
    <message>
        <source>No move has lost this game: it can still be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Nenhuma jogada custou a vitória: ainda é possível vencer.</translation>
    </message>
    <message>
        <source>After “Try again”, “Hint” leads to the win.</source>
        <extracomment>“Try again” and “Hint” are the names of buttons.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Depois de “Tentar de novo”, “Dica” guia você até a vitória.</translation>
    </message>
    <message>
        <source>This deal could never be won, so no move of yours lost it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Este jogo nunca teve solução, então a culpa não foi de nenhuma jogada sua.</translation>
    </message>
    <message>
        <source>The solver could not decide whether a move lost this game.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O solucionador não conseguiu decidir se alguma jogada custou a vitória.</translation>
    </message>
    <message>
        <source>It was a mistake.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Foi um erro.</translation>
    </message>
    <message>
        <source>This time, that would have lost too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desta vez, você teria perdido assim também.</translation>
    </message>
    <message>
        <source>It was bad luck.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Foi azar.</translation>
    </message>
    <message>
        <source>It was bad luck: the hint gives that move too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Foi azar: a dica também indica essa jogada.</translation>
    </message>
    <message>
        <source>It is unclear whether that was a mistake or bad luck.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não está claro se foi erro ou azar.</translation>
    </message>
    <message>
        <source>The hint gives that move too, so you are not to blame.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A dica também indica essa jogada, então a culpa não é sua.</translation>
    </message>
    <message>
        <source>A play that would have kept the win begins: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ainda dava para vencer começando assim: {move}</translation>
    </message>
    <message numerus="yes">
        <source>You won this game in %n move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Você venceu esta partida em %n jogada.</numerusform>
            <numerusform>Você venceu esta partida em %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hint needs %n move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Seguindo as dicas, vence-se em %n jogada.</numerusform>
            <numerusform>Seguindo as dicas, são %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hint does not win it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Só com as dicas não dá para vencer.</translation>
    </message>
    <message>
        <source>Move {number} was your riskiest: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sua jogada mais arriscada foi a {number}: {move}</translation>
    </message>
    <message>
        <source>The better play: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seria melhor: {move}</translation>
    </message>
    <message>
        <source>The better play begins: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seria melhor começar assim: {move}</translation>
    </message>
    <message>
        <source>No card was unknown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Todas as cartas eram conhecidas.</translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, and as many after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Embaralhando as cartas ocultas, dá para vencer cerca de %n em 10 jogos após a sua jogada, e o mesmo após a melhor alternativa.</numerusform>
            <numerusform>Embaralhando as cartas ocultas, dá para vencer cerca de %n em 10 jogos após a sua jogada, e o mesmo após a melhor alternativa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, about %n deal(s) in 10 can be won after your move, compared with {best} in 10 after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Embaralhando as cartas ocultas, dá para vencer cerca de %n em 10 jogos após a sua jogada, contra {best} após a melhor alternativa.</numerusform>
            <numerusform>Embaralhando as cartas ocultas, dá para vencer cerca de %n em 10 jogos após a sua jogada, contra {best} após a melhor alternativa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the hidden cards shuffled, hardly any deal can be won after your move, compared with about %n deal(s) in 10 after the best alternative.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Embaralhando as cartas ocultas, quase nenhum jogo tem solução após a sua jogada, contra cerca de %n em 10 após a melhor alternativa.</numerusform>
            <numerusform>Embaralhando as cartas ocultas, quase nenhum jogo tem solução após a sua jogada, contra cerca de %n em 10 após a melhor alternativa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your move blocked {onto}, so {card} had nowhere to go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Após a sua jogada, {card:subject} não podia mais ir sobre {onto:object} e ficou sem lugar.</translation>
    </message>
    <message>
        <source>Your move took the empty column from {card}, which then had nowhere to go.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sua jogada ocupou a coluna vazia, e {card:subject} ficou sem lugar.</translation>
    </message>
    <message>
        <source>After your move, {card} could never be played from the stock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Após a sua jogada, não dava mais para jogar {card:object} do monte.</translation>
    </message>
    <message>
        <source>After your move, {card} could never leave its column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Após a sua jogada, {card:subject} não podia mais sair da coluna.</translation>
    </message>
    <message>
        <source>It could be won at the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>No início era possível vencer.</translation>
    </message>
    <message>
        <source>It could still be won after move {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Após a jogada {number} ainda era possível vencer.</translation>
    </message>
    <message>
        <source>It could not be won after move {number}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Após a jogada {number} não era mais possível vencer.</translation>
    </message>
    <message>
        <source>{onto} was needed for {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} precisava ter {onto:object} como apoio.</translation>
    </message>
    <message>
        <source>Can be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dá para vencer.</translation>
    </message>
    <message>
        <source>Cannot be won.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não dá para vencer.</translation>
    </message>
    <message>
        <source>Not decided.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não se sabe.</translation>
    </message>
    <message>
        <source>Review, at the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Revisão, no início.</translation>
    </message>
    <message>
        <source>Review, after move {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Revisão, após a jogada {number} de {count}.</translation>
    </message>
    <message>
        <source>That was your riskiest move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Essa foi sua jogada mais arriscada.</translation>
    </message>
    <message>
        <source>The start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O início.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogada {number}: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Moves {first} to {last}: %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Jogadas {first} a {last}: %n compra.</numerusform>
            <numerusform>Jogadas {first} a {last}: %n compras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The better play, step {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A melhor jogada, passo {number} de {count}.</translation>
    </message>
    <message>
        <source>The play that keeps the win, step {number} of {count}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O caminho da vitória, passo {number} de {count}.</translation>
    </message>
    <message>
        <source>Going on returns to the moves that you played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ao continuar, você volta às jogadas que fez.</translation>
    </message>
    <message>
        <source>The face-down cards are hidden again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As cartas estão fechadas de novo.</translation>
    </message>
    <message>
        <source>The face-down cards, in the order in which they turn up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As cartas fechadas, na ordem em que se abrem.</translation>
    </message>
    <message>
        <source>No card is face down here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não há carta fechada aqui.</translation>
    </message>
    <message>
        <source>This deal counts as helped from now on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>De agora em diante, este jogo conta como feito com ajuda.</translation>
    </message>
    <message>
        <source>{step_back} and {step_forward} step through the game, {move_list} lists its moves, {try_again} tries again from here, and {review} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{step_back} e {step_forward} percorrem a partida, {move_list} lista as jogadas, {try_again} tenta de novo daqui e {review} sai.</translation>
    </message>
    <message>
        <source>{try_again} plays on from here, and {review} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{try_again} retoma a partida daqui e {review} sai.</translation>
    </message>
    <message>
        <source>“Try again” plays on from here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“Tentar de novo” retoma a partida daqui.</translation>
    </message>
    <message>
        <source>This is a review.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você está em uma revisão.</translation>
    </message>
    <message numerus="yes">
        <source>Your game again, after %n move(s). Play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>De volta à sua partida, após %n jogada. Pode jogar.</numerusform>
            <numerusform>De volta à sua partida, após %n jogadas. Pode jogar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game again, from the start. Play on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>De volta à sua partida, desde o início. Pode jogar.</translation>
    </message>
    <message>
        <source>Playing with switches is off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Acionadores desligados.</translation>
    </message>
    <message>
        <source>One switch: moves are offered in turn, and a press takes one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um acionador: as jogadas são oferecidas uma a uma, e um toque escolhe.</translation>
    </message>
    <message>
        <source>Two switches: one goes to the next offer, and the other takes it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Dois acionadores: um passa para a próxima opção, e o outro a escolhe.</translation>
    </message>
    <message>
        <source>From left to right</source>
        <extracomment>The order in which moves are offered to a player with a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Da esquerda para a direita</translation>
    </message>
    <message>
        <source>Guided: the best move first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Guiada: a melhor primeiro</translation>
    </message>
    <message>
        <source>The hint’s move is now offered first. A win counts as one with hints.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Agora a jogada da dica é oferecida primeiro. Se você vencer, conta como vitória com dicas.</translation>
    </message>
    <message>
        <source>The moves are now offered from left to right.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Agora as jogadas são oferecidas da esquerda para a direita.</translation>
    </message>
    <message>
        <source>Undo the restart.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfazer o reinício.</translation>
    </message>
    <message>
        <source>Undo going back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfazer o retorno.</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n draw(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Desfazer %n compra.</numerusform>
            <numerusform>Desfazer %n compras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the draw.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfazer a compra.</translation>
    </message>
    <message>
        <source>Undo: {move}</source>
        <extracomment>An offer to take a move back, such as &quot;Undo: 8 of spades from column 7 to column 1.&quot;</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Desfazer: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s), to {card}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Compre %n vez, até {card:object}.</numerusform>
            <numerusform>Compre %n vezes, até {card:object}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n time(s) to reach a playable card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Compre %n vez, até uma carta jogável.</numerusform>
            <numerusform>Compre %n vezes, até uma carta jogável.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slower: %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Mais devagar: %n segundo por opção.</numerusform>
            <numerusform>Mais devagar: %n segundos por opção.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Faster: %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Mais rápido: %n segundo por opção.</numerusform>
            <numerusform>Mais rápido: %n segundos por opção.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stay at %n second(s) for each offer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Manter %n segundo por opção.</numerusform>
            <numerusform>Manter %n segundos por opção.</numerusform>
        </translation>
    </message>
    <message>
        <source>A press closes the open dialog or menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um toque fecha a janela ou o menu aberto.</translation>
    </message>
    <message>
        <source>The scan is resting. Press the switch to go on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Varredura parada. Acione para continuar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>série de %Ln vitória</numerusform>
            <numerusform>%Ln vitórias seguidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a daily streak of %Ln day(s)</source>
        <extracomment>A clause in a list after a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>série diária de %Ln dia</numerusform>
            <numerusform>série diária de %Ln dias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your bests are %Ln move(s) and {time}</source>
        <extracomment>A clause in a list after a win. {time} is such as “6 minutes 12 seconds”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>seus recordes são %Ln jogada e {time}</numerusform>
            <numerusform>seus recordes são %Ln jogadas e {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you usually need %Ln move(s) and {time}</source>
        <extracomment>A clause in a list after a win.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>você costuma precisar de %Ln jogada e {time}</numerusform>
            <numerusform>você costuma precisar de %Ln jogadas e {time}</numerusform>
        </translation>
    </message>
    <message>
        <source>with the solver’s help, which sets no record</source>
        <extracomment>How the game was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>com ajuda do solucionador, o que não vale recorde</translation>
    </message>
    <message numerus="yes">
        <source>Won, solver: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Venceu, soluc.: %n jog. {time}</numerusform>
            <numerusform>Venceu, soluc.: %n jog. {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, {hints}: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12, and {hints} such as &quot;2 hints&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Venceu, {hints}: %n jog. {time}</numerusform>
            <numerusform>Venceu, {hints}: %n jog. {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, own: %n move(s) {time}</source>
        <comment>braille</comment>
        <extracomment>Braille, 37 cells at most. {time} is such as 6:12.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Venceu, sem ajuda: %n jog. {time}</numerusform>
            <numerusform>Venceu, sem ajuda: %n jog. {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <comment>braille</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n dica</numerusform>
            <numerusform>%n dicas</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest {value}</source>
        <extracomment>The longest streak of wins.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Recorde {value}</translation>
    </message>
    <message>
        <source>Daily streak {value}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Série diária {value}</translation>
    </message>
    <message>
        <source>from a position, which counts for nothing</source>
        <extracomment>How the game was won: it began from a file.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>posição pronta, por isso não conta</translation>
    </message>
    <message numerus="yes">
        <source>with %Ln hint(s), which sets no record</source>
        <extracomment>How the game was won.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>com %Ln dica, o que não vale recorde</numerusform>
            <numerusform>com %Ln dicas, o que não vale recorde</numerusform>
        </translation>
    </message>
    <message>
        <source>on your own: new records for time and moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sem ajuda: novos recordes de tempo e de jogadas</translation>
    </message>
    <message>
        <source>on your own: a new record for time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sem ajuda: novo recorde de tempo</translation>
    </message>
    <message>
        <source>on your own: a new record for moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sem ajuda: novo recorde de jogadas</translation>
    </message>
    <message>
        <source>on your own</source>
        <extracomment>How the game was won. It follows “You won in 90 moves and 5 minutes!”, and is capitalised.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sem ajuda</translation>
    </message>
    <message>
        <source>Only a deal’s first win counts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Só conta a primeira vitória em cada jogo.</translation>
    </message>
    <message>
        <source>A win after its day adds no day to the streak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vencer depois do dia não aumenta a série.</translation>
    </message>
    <message>
        <source>Not counted</source>
        <comment>braille</comment>
        <extracomment>Braille: this win is not added to the records.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não conta</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long a game took.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Vitórias seguidas</translation>
    </message>
    <message>
        <source>Old best {value}</source>
        <extracomment>The record before this win: a time or a number of moves.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Recorde anterior {value}</translation>
    </message>
    <message>
        <source>Best {value}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Recorde {value}</translation>
    </message>
    <message>
        <source>Usual {value}</source>
        <extracomment>The median: a time or a number of moves.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Habitual {value}</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>R&amp;evisão</translation>
    </message>
    <message>
        <source>&amp;Review this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Revisar esta partida</translation>
    </message>
    <message>
        <source>Move &amp;before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogada &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Próxima jogada</translation>
    </message>
    <message>
        <source>The move that &amp;lost the game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A &amp;jogada que custou a vitória</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Mostre-me</translation>
    </message>
    <message>
        <source>Show the &amp;face-down cards</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mostrar as cartas &amp;fechadas</translation>
    </message>
    <message>
        <source>&amp;Try again from here</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Tentar de novo daqui</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>In practice: play the puzzle&apos;s solution on the board. As short as can be.
----------
In a review: play the better line on the board. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the look back over a game.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>On the button &quot;Copy result&quot;, once it was pressed.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Deixar como está</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>setup</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>By ear</source>
        <extracomment>A way to play: with a screen reader or the built-in voice.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>De ouvido</translation>
    </message>
    <message>
        <source>Braille</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Braille</translation>
    </message>
    <message>
        <source>Traditional cards on a green table.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas tradicionais em mesa verde.</translation>
    </message>
    <message>
        <source>Large ranks and suits, and bold marks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Valores e naipes grandes, e marcas fortes.</translation>
    </message>
    <message>
        <source>The largest ranks and suits, and larger text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Valores e naipes enormes, e texto maior.</translation>
    </message>
    <message>
        <source>Giant print on dark cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Letras gigantes em cartas escuras.</translation>
    </message>
    <message>
        <source>Giant print in two colours, and the largest text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Letras gigantes em duas cores, e o maior texto.</translation>
    </message>
    <message>
        <source>Speech and sounds, with or without a screen reader.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Fala e sons, com ou sem leitor de tela.</translation>
    </message>
    <message>
        <source>Short lines, for a display of 40 cells.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Textos curtos, para uma linha de 40 celas.</translation>
    </message>
    <message>
        <source>Moves are offered in turn, and a press takes one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As jogadas são oferecidas uma a uma, e um toque escolhe.</translation>
    </message>
    <message>
        <source>{look}. You can change this in the View menu.</source>
        <extracomment>{look} is the name of a setup, such as “Large print”.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{look}. Você pode mudar isso no menu “Exibir”.</translation>
    </message>
    <message>
        <source>{look}. Switches stay on until they are turned off in the Preferences.</source>
        <extracomment>{look} is the name of a setup. The switches are those that a player presses.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{look}. Os acionadores continuam ligados até você desligá-los nas Preferências.</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the felt</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>their colour</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Red suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Naipes vermelhos</translation>
    </message>
    <message>
        <source>Black suits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Naipes pretos</translation>
    </message>
    <message>
        <source>Red suits have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Os naipes vermelhos têm contraste de só {ratio} para 1.</translation>
    </message>
    <message>
        <source>Black suits have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Os naipes pretos têm contraste de só {ratio} para 1.</translation>
    </message>
    <message>
        <source>Cards on the table have a contrast of only {ratio} to 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As cartas na mesa têm contraste de só {ratio} para 1.</translation>
    </message>
    <message>
        <source>The contrast is good.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O contraste está bom.</translation>
    </message>
    <message>
        <source>Warning: a contrast below 7 to 1 is hard to see.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Atenção: contraste abaixo de 7 para 1 é difícil de ver.</translation>
    </message>
    <message>
        <source>My own colours</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Minhas cores</translation>
    </message>
    <message>
        <source>Use the &amp;theme’s colours</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Usar as cores do &amp;tema</translation>
    </message>
    <message>
        <source>As the theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Como no tema</translation>
    </message>
    <message>
        <source>The theme’s colours are back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As cores do tema voltaram.</translation>
    </message>
    <message>
        <source>A card reaches a foundation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma carta chega à base</translation>
    </message>
    <message>
        <source>A card is turned up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma carta é aberta</translation>
    </message>
    <message>
        <source>A column is emptied</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma coluna fica vazia</translation>
    </message>
    <message>
        <source>A drawn card fits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A carta comprada cabe</translation>
    </message>
    <message>
        <source>You are stuck</source>
        <comment>sound</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sem saída</translation>
    </message>
    <message>
        <source>A card is picked up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você pega uma carta</translation>
    </message>
    <message>
        <source>A card is put down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você solta uma carta</translation>
    </message>
    <message>
        <source>The stock starts again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O monte recomeça</translation>
    </message>
    <message>
        <source>A move is refused</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogada recusada</translation>
    </message>
    <message>
        <source>The edge of the board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A borda da mesa</translation>
    </message>
    <message>
        <source>The game is won</source>
        <comment>sound</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Partida vencida</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sons</translation>
    </message>
    <message>
        <source>The same in both ears</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Igual nos dois ouvidos</translation>
    </message>
    <message>
        <source>Listen</source>
        <extracomment>A button that plays a sound.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ouvir</translation>
    </message>
    <message>
        <source>Listen: {name}</source>
        <extracomment>A button that plays a sound cue; {name} is what the cue stands for.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ouvir: {name}</translation>
    </message>
    <message>
        <source>Turn 1 or Turn 3?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Virar 1 ou Virar 3?</translation>
    </message>
    <message>
        <source>This deal does not say how many cards are drawn at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Este jogo não diz quantas cartas são compradas por vez.</translation>
    </message>
    <message>
        <source>Keys now say what they do, and do nothing. Escape ends this.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Agora as teclas só dizem o que fazem, sem fazer nada. Esc para sair.</translation>
    </message>
    <message>
        <source>Keys work again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>As teclas voltaram a funcionar.</translation>
    </message>
    <message>
        <source>{key}: {command}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key}: {command}.</translation>
    </message>
    <message>
        <source>{key} does nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{key} não faz nada.</translation>
    </message>
    <message>
        <source>That is for the review of a game, which {review} opens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso é para a revisão de uma partida, que se abre com {review}.</translation>
    </message>
    <message>
        <source>Moves of this game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogadas desta partida</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>In a review: play on from the move that is shown. As short as can be.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>That key works on the cards. Escape goes back to them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Essa tecla funciona nas cartas. Esc volta para elas.</translation>
    </message>
    <message>
        <source>That works only in a game of your own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso só funciona em uma partida sua.</translation>
    </message>
    <message>
        <source>take back, go back, mistake, oops</source>
        <comment>search</comment>
        <extracomment>Each of the strings marked &quot;search&quot; lists what a player might type to find one command, separated by commas. Give your language&apos;s own phrases, as many as are useful.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>voltar, voltar atrás, erro, errei, ops</translation>
    </message>
    <message>
        <source>do again, forward</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fazer de novo, avançar</translation>
    </message>
    <message>
        <source>next card, turn a card, flip, stock, deck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>próxima carta, virar carta, puxar, monte, baralho</translation>
    </message>
    <message>
        <source>skip, next card that fits, go through the stock</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>pular, próxima carta que cabe, passar pelo monte</translation>
    </message>
    <message>
        <source>tip, advice, suggest a move, what now, stuck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>sugestão, conselho, sugerir jogada, e agora, travei</translation>
    </message>
    <message>
        <source>complete, collect, end the game</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>completar, recolher, terminar a partida</translation>
    </message>
    <message>
        <source>move this card, play this card</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>mover esta carta, jogar esta carta</translation>
    </message>
    <message>
        <source>select, grab, drop</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>selecionar, segurar, largar</translation>
    </message>
    <message>
        <source>home, send up, ace pile</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>subir, mandar para cima, pilha de ases, fundação</translation>
    </message>
    <message>
        <source>drawn card, discard pile</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>carta comprada, pilha de descarte, lixo</translation>
    </message>
    <message>
        <source>context menu, actions</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>menu de contexto, ações</translation>
    </message>
    <message>
        <source>choose a move, all moves, history</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>escolher jogada, todas as jogadas, movimentos, histórico</translation>
    </message>
    <message>
        <source>plan, threes, what comes next, deck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>planejar, trios, o que vem agora, baralho</translation>
    </message>
    <message>
        <source>winnable, solvable, lost, stuck</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>dá para ganhar, tem solução, perdida, travei</translation>
    </message>
    <message>
        <source>solve, solution, solver</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>resolver, solução, solucionador</translation>
    </message>
    <message>
        <source>rewind, rescue, lost</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>retroceder, resgatar, perdida</translation>
    </message>
    <message>
        <source>why did I lose, mistake, analyse, coach</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>por que perdi, erro, analisar, treinador</translation>
    </message>
    <message>
        <source>what can I do, possible moves, options</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>o que posso fazer, jogadas possíveis, movimentos, opções</translation>
    </message>
    <message>
        <source>score, time, progress, face down</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>pontos, pontuação, tempo, progresso, fechadas</translation>
    </message>
    <message>
        <source>read the columns, overview</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ler as colunas, resumo</translation>
    </message>
    <message>
        <source>read everything, table, describe</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ler tudo, tabuleiro, descrever</translation>
    </message>
    <message>
        <source>where is, search, locate</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>onde está, cadê, procurar, buscar</translation>
    </message>
    <message>
        <source>say again, what was that</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>falar de novo, o que foi</translation>
    </message>
    <message>
        <source>deal, shuffle, another game, give up</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>dar as cartas, embaralhar, outra partida, novo jogo, desistir</translation>
    </message>
    <message>
        <source>difficulty, level, easy, hard, rules, Vegas</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>dificuldade, nível, fácil, difícil, regras, Vegas</translation>
    </message>
    <message>
        <source>start again, start over, same cards</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>começar de novo, recomeçar, mesmas cartas</translation>
    </message>
    <message>
        <source>calendar, yesterday</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>calendário, ontem</translation>
    </message>
    <message>
        <source>save to a file</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>salvar em arquivo</translation>
    </message>
    <message>
        <source>load a file, import</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>carregar arquivo, importar</translation>
    </message>
    <message>
        <source>share, send to a friend</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>compartilhar, enviar a um amigo</translation>
    </message>
    <message>
        <source>break, stop the clock</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>intervalo, parar o relógio</translation>
    </message>
    <message>
        <source>statistics, results, wins, streak, best time</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>recordes, resultados, vitórias, série, melhor tempo</translation>
    </message>
    <message>
        <source>settings, options, language, sounds, braille, speech</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>configurações, opções, idioma, sons, braille, fala</translation>
    </message>
    <message>
        <source>shortcuts, keyboard, change a key</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>atalhos, teclado, mudar uma tecla</translation>
    </message>
    <message>
        <source>exit, close, leave</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fechar, encerrar</translation>
    </message>
    <message>
        <source>bigger, larger, enlarge</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>maior, aumentar, aproximar</translation>
    </message>
    <message>
        <source>smaller</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>menor, diminuir, afastar</translation>
    </message>
    <message>
        <source>magnify, bigger</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>lupa, maior</translation>
    </message>
    <message>
        <source>speak, speech, talk, mute</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>falar, fala, ler em voz alta, mudo, silenciar</translation>
    </message>
    <message>
        <source>help, how to play, manual</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ajuda, como jogar, manual, instruções</translation>
    </message>
    <message>
        <source>puzzles, exercises, get better</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>desafios, exercícios, praticar, melhorar</translation>
    </message>
    <message>
        <source>setup, large print, screen reader, switch</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>configurar, letras grandes, leitor de tela, acionador</translation>
    </message>
    <message>
        <source>look, colours, theme, card backs</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>aparência, cores, tema, verso das cartas</translation>
    </message>
    <message>
        <source>learn, teach me, beginner</source>
        <comment>search</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>aprender, me ensine, iniciante</translation>
    </message>
    <message>
        <source>Sent up too early</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Subir cedo demais</translation>
    </message>
    <message>
        <source>Two cards, one place</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Duas cartas, um lugar</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O rei errado</translation>
    </message>
    <message>
        <source>Column cards first</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Primeiro as colunas</translation>
    </message>
    <message>
        <source>The order of the stock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A ordem do monte</translation>
    </message>
    <message>
        <source>The right move too soon</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogada certa, hora errada</translation>
    </message>
    <message>
        <source>Look before you play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Olhe antes de jogar</translation>
    </message>
    <message>
        <source>Keep a card off the foundation while another card may need to lie on it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não suba uma carta para a base enquanto outra puder precisar dela como apoio.</translation>
    </message>
    <message>
        <source>When two cards fit one place, give it to the one that frees more face-down cards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Se duas cartas cabem no mesmo lugar, prefira a que libera mais cartas fechadas.</translation>
    </message>
    <message>
        <source>Keep an empty column for a king that helps to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Guarde a coluna vazia para um rei que ajude a abrir uma carta.</translation>
    </message>
    <message>
        <source>Do not give a stock card the place that a column card is waiting for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Não dê a uma carta do monte o lugar que uma carta das colunas está esperando.</translation>
    </message>
    <message>
        <source>In Turn 3 each card you take regroups the stock, so keep those you need in reach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>No modo Virar 3, cada carta que você pega reagrupa o monte: mantenha ao alcance as que vai usar.</translation>
    </message>
    <message>
        <source>Leave a card in the stock until playing it helps to turn up a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Deixe a carta no monte até que jogá-la ajude a abrir outra.</translation>
    </message>
    <message>
        <source>Look through the stock first, and play the cards that you need.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Passe primeiro pelo monte e jogue as cartas de que precisa.</translation>
    </message>
    <message>
        <source>The lesson is “{name}”. {principle}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A lição é “{name}”. {principle}</translation>
    </message>
    <message>
        <source>{card} went up and shut in {other}, which was wanted back in a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} subiu e prendeu {other:object}, que precisava voltar para uma coluna.</translation>
    </message>
    <message>
        <source>{card} went up while {other} still had a use for it in a column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} subiu quando ainda servia de apoio para {other:object} em uma coluna.</translation>
    </message>
    <message>
        <source>{card} took the place on {onto}, where {other} would have freed more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} ocupou o lugar sobre {onto:object}, onde {other:subject} teria liberado mais.</translation>
    </message>
    <message>
        <source>{card} took the empty column, which {other} would have used better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} ocupou a coluna vazia, que {other:subject} teria aproveitado melhor.</translation>
    </message>
    <message>
        <source>{card} came from the stock and took the place of {other} on {onto}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} veio do monte e tomou o lugar que {other:subject} teria sobre {onto:object}.</translation>
    </message>
    <message>
        <source>After that draw, {other} would not come up when it was needed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Depois dessa compra, {other:subject} não sairia mais na hora certa.</translation>
    </message>
    <message>
        <source>Once {card} had left the stock, {other} would not come up when needed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Sem {card:object} no monte, {other:subject} não sairia mais na hora certa.</translation>
    </message>
    <message>
        <source>{card} could have waited. It buried {other}, which could have gone up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} podia esperar. Cobriu {other:object}, que poderia ter subido.</translation>
    </message>
    <message>
        <source>{card} could have waited. The card under {other} can be freed without it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} podia esperar. Dá para liberar a carta sob {other:object} sem essa jogada.</translation>
    </message>
    <message>
        <source>The better play uses a stock card that you had not drawn yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A melhor jogada usa uma carta do monte que você ainda não tinha comprado.</translation>
    </message>
    <message>
        <source>You played the {card} before you had seen a more useful stock card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você jogou {card:object} antes de ver uma carta mais útil do monte.</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Exercício {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}, Turn {turn}: turn up a face-down card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Exercício {number}, Virar {turn}: abra uma carta fechada.</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Você já errou este antes.</translation>
    </message>
    <message>
        <source>{planner} lists the stock, {solution} shows the solution, and {practice} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{planner} lista o monte, {solution} mostra a solução e {practice} sai.</translation>
    </message>
    <message>
        <source>Now no card can be turned up any more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Agora não dá mais para abrir nenhuma carta.</translation>
    </message>
    <message>
        <source>{card} could still have left its column.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{card:subject} ainda podia sair da coluna.</translation>
    </message>
    <message>
        <source>{restart} tries again, {undo} takes the move back, and {solution} shows the solution.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{restart} recomeça, {undo} desfaz a jogada e {solution} mostra a solução.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>That solves it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>É assim que se resolve.</translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ele volta daqui a alguns dias.</translation>
    </message>
    <message>
        <source>{next_puzzle} gives the next puzzle, and {practice} leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{next_puzzle} passa ao próximo exercício e {practice} sai.</translation>
    </message>
    <message>
        <source>submenu</source>
        <extracomment>Spoken after the name of a menu item.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>submenu</translation>
    </message>
    <message>
        <source>That is for the puzzles, which {practice} opens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isso é para os exercícios, que se abrem com {practice}.</translation>
    </message>
    <message>
        <source>Practise &amp;{number}: {lesson}</source>
        <extracomment>A menu item that gives the puzzles of one lesson.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treino &amp;{number}: {lesson}</translation>
    </message>
    <message>
        <source>Prac&amp;tice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Tre&amp;ino</translation>
    </message>
    <message>
        <source>&amp;Practise with puzzles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Treinar com exercícios</translation>
    </message>
    <message>
        <source>&amp;Next puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Próximo exercício</translation>
    </message>
    <message>
        <source>Show the &amp;solution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mostrar a &amp;solução</translation>
    </message>
    <message>
        <source>This card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Esta carta</translation>
    </message>
    <message>
        <source>Do it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Executar</translation>
    </message>
    <message>
        <source>Draw to it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Comprar até ela</translation>
    </message>
    <message>
        <source>More</source>
        <comment>planner</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Right Arrow says more</source>
        <extracomment>It is the arrow that points right in every language.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>A seta para a direita diz mais</translation>
    </message>
    <message>
        <source>All levels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Todos os níveis</translation>
    </message>
    <message>
        <source>Your most frequent lessons</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Suas lições mais frequentes</translation>
    </message>
    <message>
        <source>The lessons that your reviews name will be counted here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Aqui serão contadas as lições apontadas nas suas revisões.</translation>
    </message>
    <message>
        <source>Practise the first</source>
        <extracomment>A button: puzzles for the first lesson in the list.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Treinar a primeira</translation>
    </message>
    <message>
        <source>Next pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Próxima passada</translation>
    </message>
    <message>
        <source>This pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Esta passada</translation>
    </message>
    <message>
        <source>A pass without {card}</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma passada sem {card:object}</translation>
    </message>
    <message>
        <source>Offers</source>
        <extracomment>The list of choices that a player takes with a switch.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Read again</source>
        <extracomment>Buttons under a long text that is shown a page at a time.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Reler</translation>
    </message>
    <message>
        <source>Read on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ler mais</translation>
    </message>
    <message>
        <source>Command</source>
        <comment>key</comment>
        <extracomment>The ⌘ key of a Mac.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Command</translation>
    </message>
    <message>
        <source>Option</source>
        <comment>key</comment>
        <extracomment>The ⌥ key of a Mac.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Option</translation>
    </message>
    <message>
        <source>Control</source>
        <comment>key</comment>
        <extracomment>The ⌃ key of a Mac.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Control</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>key</comment>
        <extracomment>An arrow key, in words. So are the next three.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seta esquerda</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seta direita</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seta para cima</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Seta para baixo</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Home</translation>
    </message>
    <message>
        <source>End</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>End</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>PgDown</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Alt</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>key</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Shift</translation>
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
        <source>The file is not UTF-8 or UTF-16 text. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O arquivo não é texto UTF-8 nem UTF-16. Formatos aceitos: {formats}.</translation>
    </message>
    <message>
        <source>This is not a deal or a position. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Isto não é um jogo nem uma posição. Formatos aceitos: {formats}.</translation>
    </message>
    <message>
        <source>This deal does not say whether it is for Turn 1 or Turn 3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Este jogo não diz se é para Virar 1 ou Virar 3.</translation>
    </message>
    <message>
        <source>A PySolFC deal needs a &quot;Talon:&quot; line and a line for each of the seven columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um jogo do PySolFC precisa de uma linha &quot;Talon:&quot; e de uma linha para cada uma das sete colunas.</translation>
    </message>
    <message>
        <source>A Klondike-Solver deal has {count} digits, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Um jogo do Klondike-Solver tem {count} dígitos, não {value}.</translation>
    </message>
    <message>
        <source>{value} is a number for Klondike-Solver&apos;s own shuffle, which this game cannot repeat. Write out the deal&apos;s cards instead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>{value} é um número do embaralhamento próprio do Klondike-Solver, que este jogo não consegue repetir. Em vez dele, escreva as cartas do jogo.</translation>
    </message>
    <message>
        <source>Card {number}: {value} is not a rank from 01 to 13 and a suit from 1 to 4.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Carta {number}: {value} não é um valor de 01 a 13 e um naipe de 1 a 4.</translation>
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
        <source>A position must be a JSON object, not {value}. Formats that can be read: {formats}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Uma posição deve ser um objeto JSON, não {value}. Formatos aceitos: {formats}.</translation>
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
        <source>The field {field} must be one of {choices}, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O campo {field} deve ser um de {choices}, não {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be a whole number from 0 to {limit}, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O campo {field} deve ser um número inteiro de 0 a {limit}, não {value}.</translation>
    </message>
    <message>
        <source>The field {field} must be a list of moves, not {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>O campo {field} deve ser uma lista de jogadas, não {value}.</translation>
    </message>
    <message>
        <source>Move {number}: {value} is not a move, such as d or w-t3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogada {number}: {value} não é uma jogada, como d ou w-t3.</translation>
    </message>
    <message>
        <source>Move {number}: the rules do not allow {value}.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Jogada {number}: as regras não permitem {value}.</translation>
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
