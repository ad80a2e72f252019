<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>Lessons</name>
    <message>
        <source>Your first synthesis</source>
        <translation>A sua primeira síntese</translation>
    </message>
    <message>
        <source>From reported data with errors and gaps to synthetic files that you have compared and signed off.</source>
        <translation>De dados declarados com erros e valores em falta a ficheiros sintéticos que comparou e aprovou.</translation>
    </message>
    <message>
        <source>Meet the data</source>
        <translation>Conheça os dados</translation>
    </message>
    <message>
        <source>These are the reports of {records} fictional furniture makers. Real reports are confidential, so an agency publishes synthetic records instead: invented businesses that behave like the real ones.

An orange ring marks what to use next. In the marked list, choose **Failing records**.</source>
        <translation>Estas são as declarações de {records} fabricantes de mobiliário fictícios. As reais são confidenciais, pelo que um instituto publica em seu lugar registos sintéticos: empresas inventadas que se comportam como as reais.

Um anel laranja indica o que usar a seguir. Na lista indicada, escolha **Registos que falham**.</translation>
    </message>
    <message>
        <source>{failing} records break a rule. A cross marks each value that is involved, and a dash each one that is missing.</source>
        <translation>{failing} registos falham uma regra. Uma cruz marca cada valor envolvido, e um traço cada valor em falta.</translation>
    </message>
    <message>
        <source>Edits say what is plausible</source>
        <translation>As validações dizem o que é plausível</translation>
    </message>
    <message>
        <source>An edit is a rule that every record must pass. Go to the **Edits** page and choose the rule **wage**, which limits the payroll for each employee. Each point is a business, and the band is what the rule allows.</source>
        <translation>Uma validação é uma regra que todos os registos têm de cumprir. Vá à página **Validações** e escolha a regra **wage**, que limita a remuneração por trabalhador. Cada ponto é uma empresa, e a banda é o que a regra permite.</translation>
    </message>
    <message>
        <source>How many records fail this rule?</source>
        <translation>Quantos registos falham esta regra?</translation>
    </message>
    <message>
        <source>The list of rules counts them, in the column **Fail**.</source>
        <translation>A lista de regras conta-os na coluna **Falham**.</translation>
    </message>
    <message>
        <source>The crosses far above the band are about 1,000 times too high: those businesses reported dollars where the form asked for thousands.</source>
        <translation>As cruzes muito acima da banda são cerca de 1000 vezes demasiado altas: essas empresas declararam dólares onde o questionário pedia milhares.</translation>
    </message>
    <message>
        <source>Make a run</source>
        <translation>Faça uma execução</translation>
    </message>
    <message>
        <source>A run works in two steps. It repairs the faulty records, which gives **imputed** files. It then draws new records from a model of those, which gives **synthetic** files.

Go to **Synthesize** and press **Run**. The default settings suit this data.</source>
        <translation>Uma execução tem dois passos. Corrige os registos com erros, o que dá ficheiros **imputados**. Depois gera novos registos a partir de um modelo desses, o que dá ficheiros **sintéticos**.

Vá a **Síntese** e prima **Executar**. Os parâmetros por omissão servem para estes dados.</translation>
    </message>
    <message>
        <source>Every imputed and synthetic record passes every edit.</source>
        <translation>Todos os registos imputados e sintéticos cumprem todas as validações.</translation>
    </message>
    <message>
        <source>See what was repaired</source>
        <translation>Veja o que foi corrigido</translation>
    </message>
    <message>
        <source>The tab **Repairs** lists each value that was replaced. Those that move a total most come first, so these are the ones to check with the business.</source>
        <translation>O separador **Correções** lista cada valor substituído. Primeiro vêm os que mais alteram um total: são esses a confirmar com a empresa.</translation>
    </message>
    <message>
        <source>A business confirms a value that the run replaced. What do you do?</source>
        <translation>Uma empresa confirma um valor que a execução substituiu. O que faz?</translation>
    </message>
    <message>
        <source>Delete its record</source>
        <translation>Apagar o seu registo</translation>
    </message>
    <message>
        <source>Lock the value, and run again</source>
        <translation>Bloquear o valor e executar de novo</translation>
    </message>
    <message>
        <source>Correct the synthetic files by hand</source>
        <translation>Corrigir à mão os ficheiros sintéticos</translation>
    </message>
    <message>
        <source>Rest the pointer on the first column&apos;s heading.</source>
        <translation>Pare o ponteiro sobre o cabeçalho da primeira coluna.</translation>
    </message>
    <message>
        <source>No run changes a locked value. If the record still fails an edit, another of its values gives way.</source>
        <translation>Nenhuma execução altera um valor bloqueado. Se o registo ainda falhar uma validação, cede outro dos seus valores.</translation>
    </message>
    <message>
        <source>Are the files useful?</source>
        <translation>Os ficheiros são úteis?</translation>
    </message>
    <message>
        <source>Go to **Compare**. The original is on the left and a synthetic file on the right. Tick **Overlay** to see both in one plot, and try some items. Then turn to the tab **Totals**.</source>
        <translation>Vá a **Comparação**. O original está à esquerda e um ficheiro sintético à direita. Assinale **Sobrepor** para ver ambos num gráfico e experimente algumas variáveis. Passe depois ao separador **Totais**.</translation>
    </message>
    <message>
        <source>The totals are close, although no synthetic record belongs to a real business. They are not equal, because the largest companies were disguised before the synthesis.</source>
        <translation>Os totais são próximos, embora nenhum registo sintético pertença a uma empresa real. Não são iguais porque as maiores empresas foram mascaradas antes da síntese.</translation>
    </message>
    <message>
        <source>Are the files safe?</source>
        <translation>Os ficheiros são seguros?</translation>
    </message>
    <message>
        <source>Go to **Review**. It attacks the files in several ways, and gives its verdict at the top. Click some of the rules to see what each looks for. Then press **Sign Off** to vouch for the files.</source>
        <translation>Vá a **Revisão**. Ela ataca os ficheiros de várias formas e dá o seu parecer no topo. Clique em algumas regras para ver o que cada uma procura. Prima depois **Aprovar** para responder pelos ficheiros.</translation>
    </message>
    <message>
        <source>The sign-off holds for exactly these files. If one byte of them changes, it lapses.</source>
        <translation>A aprovação vale exatamente para estes ficheiros. Se mudar um só byte, caduca.</translation>
    </message>
    <message>
        <source>What may leave the building?</source>
        <translation>O que pode sair do instituto?</translation>
    </message>
    <message>
        <source>You have been through the whole flow: data, edits, synthesis, comparison and review.</source>
        <translation>Percorreu todo o processo: dados, validações, síntese, comparação e revisão.</translation>
    </message>
    <message>
        <source>Which files may be published?</source>
        <translation>Que ficheiros podem ser publicados?</translation>
    </message>
    <message>
        <source>The imputed files, as their errors are repaired</source>
        <translation>Os imputados, pois os seus erros estão corrigidos</translation>
    </message>
    <message>
        <source>Everything that a run saves</source>
        <translation>Tudo o que uma execução guarda</translation>
    </message>
    <message>
        <source>Only those that Release writes</source>
        <translation>Só os que «Divulgar» escreve</translation>
    </message>
    <message>
        <source>Imputed files are real records with repairs. They, the reports, the plots and the project are as confidential as the data.</source>
        <translation>Os ficheiros imputados são registos reais com correções. Eles, os relatórios, os gráficos e o projeto são tão confidenciais como os dados.</translation>
    </message>
    <message>
        <source>Tuning ratio and balance edits</source>
        <translation>Afinar validações de rácio e de balanço</translation>
    </message>
    <message>
        <source>Widen a ratio that rejects good reports, narrow one that lets errors through, and build a balance.</source>
        <translation>Alargue um rácio que rejeita boas declarações, estreite outro que deixa passar erros e construa um balanço.</translation>
    </message>
    <message>
        <source>Read a ratio edit</source>
        <translation>Leia uma validação de rácio</translation>
    </message>
    <message>
        <source>A colleague has drafted edits for the furniture makers, and you are to tune them. Go to **Edits** and choose the rule **wage**. It rejects {wage_failing} records. Look at where their crosses lie.</source>
        <translation>Uma colega esboçou validações para os fabricantes de mobiliário, e cabe-lhe afiná-las. Vá a **Validações** e escolha a regra **wage**. Ela rejeita {wage_failing} registos. Veja onde ficam as suas cruzes.</translation>
    </message>
    <message>
        <source>What is wrong with this edit?</source>
        <translation>O que está mal nesta validação?</translation>
    </message>
    <message>
        <source>Its upper bound cuts through the cloud of ordinary businesses</source>
        <translation>O limite superior corta a nuvem das empresas comuns</translation>
    </message>
    <message>
        <source>Its lower bound is too high</source>
        <translation>O limite inferior é demasiado alto</translation>
    </message>
    <message>
        <source>Nothing: that many reports are wrong</source>
        <translation>Nada: todas essas declarações estão erradas</translation>
    </message>
    <message>
        <source>Errors lie apart from the cloud. Do most of these crosses?</source>
        <translation>Os erros ficam afastados da nuvem. É o caso da maioria destas cruzes?</translation>
    </message>
    <message>
        <source>A run would replace all those correct values. The synthetic files would then have no well-paying businesses.</source>
        <translation>Uma execução substituiria todos esses valores corretos. Os ficheiros sintéticos não teriam então empresas que pagam bem.</translation>
    </message>
    <message>
        <source>Widen the band</source>
        <translation>Alargue a banda</translation>
    </message>
    <message>
        <source>Drag the upper edge of the band until it clears the cloud, but stays below the scattered crosses. You can also type the bound.

The bound is now {wage_upper}. Records that fail: {wage_failing}.</source>
        <translation>Arraste a margem superior da banda até passar a nuvem, sem chegar às cruzes dispersas. Também pode escrever o limite.

O limite é agora {wage_upper}. Registos que falham: {wage_failing}.</translation>
    </message>
    <message>
        <source>Any upper bound from 80 to 250 will do.</source>
        <translation>Serve qualquer limite superior de 80 a 250.</translation>
    </message>
    <message>
        <source>The orange points are a quick synthesis under your new rule. They should cover the grey cloud, and no more.</source>
        <translation>Os pontos laranja são uma síntese rápida com a sua nova regra. Devem cobrir a nuvem cinzenta, e nada mais.</translation>
    </message>
    <message>
        <source>Narrow a loose edit</source>
        <translation>Estreite uma validação frouxa</translation>
    </message>
    <message>
        <source>Choose **sales_to_payroll**. Its band is so wide that stray points pass, and a value that passes is taken as true. Press **Suggest** and take the resistant fences, which the errors themselves hardly move.

Records that fail: {sales_failing}.</source>
        <translation>Escolha **sales_to_payroll**. A banda é tão larga que passam pontos isolados, e um valor que passa é tido por verdadeiro. Prima **Sugerir** e use as barreiras resistentes, que os próprios erros mal deslocam.

Registos que falham: {sales_failing}.</translation>
    </message>
    <message>
        <source>By hand, put the lower bound between 0.3 and 2, and the upper between 9 and 40.</source>
        <translation>À mão, ponha o limite inferior entre 0,3 e 2, e o superior entre 9 e 40.</translation>
    </message>
    <message>
        <source>A suggestion is a start. Someone who knows the industry should still look at what it rejects.</source>
        <translation>Uma sugestão é um ponto de partida. Quem conheça o setor deve ainda assim ver o que ela rejeita.</translation>
    </message>
    <message>
        <source>Build a balance</source>
        <translation>Construa um balanço</translation>
    </message>
    <message>
        <source>On the form, **materials** is the sum of **timber** and **energy**, but no edit says so yet.

Press **+ Balance**. Drag materials into the tree as the total, and then drop its two parts on it.</source>
        <translation>No questionário, **materials** é a soma de **timber** e **energy**, mas nenhuma validação o diz ainda.

Prima **+ Balanço**. Arraste materials para a árvore como total e largue depois sobre ele as duas parcelas.</translation>
    </message>
    <message>
        <source>Without a mouse, choose each item in the list and press Enter, the total first. Or write this on the tab **Text**: materials == timber + energy</source>
        <translation>Sem rato, escolha cada variável na lista e prima Enter, primeiro o total. Ou escreva isto no separador **Texto**: materials == timber + energy</translation>
    </message>
    <message>
        <source>Without this edit, the parts of a synthetic record would not add up to their total.</source>
        <translation>Sem esta validação, as parcelas de um registo sintético não somariam o seu total.</translation>
    </message>
    <message>
        <source>Let the edits work</source>
        <translation>Ponha as validações a trabalhar</translation>
    </message>
    <message>
        <source>{failing} records now fail an edit. Go to **Synthesize** and press **Run**.</source>
        <translation>Agora {failing} registos falham uma validação. Vá a **Síntese** e prima **Executar**.</translation>
    </message>
    <message>
        <source>A run keeps the edits that it was made with. If you change them again, it is marked as stale.</source>
        <translation>Uma execução guarda as validações com que foi feita. Se voltar a alterá-las, fica marcada como desatualizada.</translation>
    </message>
    <message>
        <source>Check the ratios</source>
        <translation>Verifique os rácios</translation>
    </message>
    <message>
        <source>Go to **Compare** and turn to **Estimates**. Each row is the typical ratio of one edit, in the original and in the synthetic files.</source>
        <translation>Vá a **Comparação** e passe a **Estimativas**. Cada linha é o rácio típico de uma validação, no original e nos ficheiros sintéticos.</translation>
    </message>
    <message>
        <source>Would this page have warned you of the tight wage edit, with the passing records as the original?</source>
        <translation>Esta página teria alertado para a validação wage demasiado estreita, com os registos válidos como original?</translation>
    </message>
    <message>
        <source>Yes: the wage ratio would differ</source>
        <translation>Sim: o rácio wage seria diferente</translation>
    </message>
    <message>
        <source>No: both sides would lack the same businesses</source>
        <translation>Não: faltariam as mesmas empresas dos dois lados</translation>
    </message>
    <message>
        <source>Synthetic data can be no better than its edits. Always look at what an edit rejects before you run it.</source>
        <translation>Os dados sintéticos não podem ser melhores do que as suas validações. Veja sempre o que uma validação rejeita antes de a aplicar.</translation>
    </message>
    <message>
        <source>Births and deaths</source>
        <translation>Nascimentos e mortes</translation>
    </message>
    <message>
        <source>Derive fair edits for businesses that opened or closed during the year.</source>
        <translation>Derive validações justas para as empresas que abriram ou fecharam durante o ano.</translation>
    </message>
    <message>
        <source>Who fails the edits?</source>
        <translation>Quem falha as validações?</translation>
    </message>
    <message>
        <source>In this census of wholesalers, some businesses opened during the year (births) and some closed (deaths). The columns **reporter** and **months** say which, and how long they traded.

Of {full_year} full-year reporters, {full_year_failing} fail an edit. Of {births} births, {births_failing} do.</source>
        <translation>Neste censo de grossistas, umas empresas abriram durante o ano (nascimentos) e outras fecharam (mortes). As colunas **reporter** e **months** dizem quais, e quanto tempo estiveram ativas.

De {full_year} respondentes de ano completo, {full_year_failing} falham uma validação. De {births} nascimentos, {births_failing}.</translation>
    </message>
    <message>
        <source>Why do so many births fail?</source>
        <translation>Porque falham tantos nascimentos?</translation>
    </message>
    <message>
        <source>New businesses fill in forms carelessly</source>
        <translation>As empresas novas respondem sem cuidado</translation>
    </message>
    <message>
        <source>The edits expect twelve months of trade</source>
        <translation>As validações esperam doze meses de atividade</translation>
    </message>
    <message>
        <source>Their values are missing</source>
        <translation>Os seus valores estão em falta</translation>
    </message>
    <message>
        <source>Show the failing records, and look at the months and the first quarter&apos;s payroll of a birth.</source>
        <translation>Mostre os registos que falham e veja os meses e as remunerações do primeiro trimestre de um nascimento.</translation>
    </message>
    <message>
        <source>Three months of payroll look like a very low wage, and a business that opened in July has no first quarter. A run would &quot;repair&quot; these correct reports.</source>
        <translation>Três meses de remunerações parecem um salário muito baixo, e uma empresa que abriu em julho não tem primeiro trimestre. Uma execução «corrigiria» estas declarações corretas.</translation>
    </message>
    <message>
        <source>Name the reporter type</source>
        <translation>Indique o tipo de respondente</translation>
    </message>
    <message>
        <source>Go to **Edits** and turn to **Reporter Types**. As the type, choose the column **reporter**.</source>
        <translation>Vá a **Validações** e passe a **Tipos de respondente**. Como tipo, escolha a coluna **reporter**.</translation>
    </message>
    <message>
        <source>The meaning of each label was guessed from its name. With your own data, check the guesses.</source>
        <translation>O significado de cada etiqueta foi deduzido do seu nome. Com os seus próprios dados, verifique-o.</translation>
    </message>
    <message>
        <source>Name the months</source>
        <translation>Indique os meses</translation>
    </message>
    <message>
        <source>Now choose the column that holds the months in business.</source>
        <translation>Escolha agora a coluna dos meses de atividade.</translation>
    </message>
    <message>
        <source>The type and the months are released as they are, so they must not give a business away.</source>
        <translation>O tipo e os meses são divulgados tal como estão, pelo que não podem revelar nenhuma empresa.</translation>
    </message>
    <message>
        <source>Mark the flows</source>
        <translation>Marque os fluxos</translation>
    </message>
    <message>
        <source>A flow builds up over the year, so it shrinks with the months. A head count does not. In the column **Flow**, tick **payroll** and **sales**.

Records that fail: {failing}.</source>
        <translation>Um fluxo acumula-se ao longo do ano, pelo que diminui com os meses. O número de pessoas, não. Na coluna **Fluxo**, assinale **payroll** e **sales**.

Registos que falham: {failing}.</translation>
    </message>
    <message>
        <source>The wage limits of a part-year reporter are now prorated. The ratio of sales to payroll needs no change, as both shrink alike.</source>
        <translation>Os limites salariais de um respondente de parte do ano ficam rateados. O rácio entre vendas e remunerações não muda, pois ambas diminuem por igual.</translation>
    </message>
    <message>
        <source>Mark the first quarter</source>
        <translation>Marque o primeiro trimestre</translation>
    </message>
    <message>
        <source>In the column **1st quarter**, tick **payroll_q1**.

Records that fail: {failing}.</source>
        <translation>Na coluna **1.º trim.**, assinale **payroll_q1**.

Registos que falham: {failing}.</translation>
    </message>
    <message>
        <source>Of the {births} births, only {births_failing} still fail. The derived edits are listed under their full-year rules, and follow them when you change a bound.</source>
        <translation>Dos {births} nascimentos, só {births_failing} ainda falham. As validações derivadas aparecem sob as suas regras de ano completo e seguem-nas quando altera um limite.</translation>
    </message>
    <message>
        <source>Read a derived edit</source>
        <translation>Leia uma validação derivada</translation>
    </message>
    <message>
        <source>Under **quarter**, the edit for deaths in the first quarter was dropped. A new one at the end of the list takes its place. Rest the pointer on it to read all of it.</source>
        <translation>Sob **quarter**, a validação das mortes no primeiro trimestre foi omitida. Substitui-a uma nova no fim da lista. Pare o ponteiro sobre ela para a ler toda.</translation>
    </message>
    <message>
        <source>What must hold for a business that closed in the first quarter?</source>
        <translation>O que tem de cumprir uma empresa que fechou no primeiro trimestre?</translation>
    </message>
    <message>
        <source>Its payroll is four times that of the first quarter</source>
        <translation>As remunerações são o quádruplo das do primeiro trimestre</translation>
    </message>
    <message>
        <source>It has no payroll</source>
        <translation>Não tem remunerações</translation>
    </message>
    <message>
        <source>Its payroll equals that of the first quarter</source>
        <translation>As remunerações são iguais às do primeiro trimestre</translation>
    </message>
    <message>
        <source>Its first quarter was its whole year.</source>
        <translation>O primeiro trimestre foi todo o seu ano.</translation>
    </message>
    <message>
        <source>Synthesize all types together</source>
        <translation>Sintetize todos os tipos juntos</translation>
    </message>
    <message>
        <source>Go to **Synthesize** and press **Run**. Births and deaths are few, so they share a model with the full-year reporters of their industry, but keep their own edits.</source>
        <translation>Vá a **Síntese** e prima **Executar**. Os nascimentos e as mortes são poucos, pelo que partilham um modelo com os respondentes de ano completo da sua atividade, mas mantêm as suas validações.</translation>
    </message>
    <message>
        <source>Compare the births</source>
        <translation>Compare os nascimentos</translation>
    </message>
    <message>
        <source>Go to **Compare**, and choose **birth** as the reporter type. Look at some items.</source>
        <translation>Vá a **Comparação** e escolha **birth** como tipo de respondente. Veja algumas variáveis.</translation>
    </message>
    <message>
        <source>The synthetic births look like births, not like small full-year businesses. Most have no payroll in the first quarter.</source>
        <translation>Os nascimentos sintéticos parecem nascimentos, e não pequenas empresas de ano completo. A maioria não tem remunerações no primeiro trimestre.</translation>
    </message>
    <message>
        <source>Reviewing a release</source>
        <translation>Rever uma divulgação</translation>
    </message>
    <message>
        <source>Play the second-largest firm and estimate the largest. Then, as the officer, catch a leaky file.</source>
        <translation>Faça de segunda maior empresa e estime a maior. Depois, como responsável pela revisão, apanhe um ficheiro com fugas.</translation>
    </message>
    <message>
        <source>Our run</source>
        <translation>A nossa execução</translation>
    </message>
    <message>
        <source>Contractor&apos;s file</source>
        <translation>Ficheiro do prestador</translation>
    </message>
    <message>
        <source>You are the runner-up</source>
        <translation>A sua empresa é a segunda</translation>
    </message>
    <message>
        <source>You own the second-largest warehouse company, with {own} employees, and want to know the size of the largest. No peeking at the Data page!

The agency has published the synthetic file that you see here. In it, the warehouses employ {synthetic_total} people. The largest has {synthetic_largest}, and all but the two largest have {synthetic_rest}.</source>
        <translation>É sua a segunda maior empresa de armazenagem, com {own} trabalhadores, e quer saber a dimensão da maior. Não espreite a página Dados!

O instituto publicou o ficheiro sintético que vê aqui. Nele, os armazéns empregam {synthetic_total} pessoas. O maior tem {synthetic_largest}, e todos menos os dois maiores somam {synthetic_rest}.</translation>
    </message>
    <message>
        <source>How many employees does your largest rival have?</source>
        <translation>Quantos trabalhadores tem o seu maior concorrente?</translation>
    </message>
    <message>
        <source>Take the largest synthetic value. Or take the total, less your own employees, less all the smaller firms.</source>
        <translation>Use o maior valor sintético. Ou use o total, menos os seus trabalhadores, menos todas as empresas mais pequenas.</translation>
    </message>
    <message>
        <source>Subtraction gives {by_synthetic}, and the largest synthetic value is {synthetic_largest}. Neither can be right, as your rival is larger than you. You said {answer}, and will learn the truth in a moment.</source>
        <translation>A diferença dá {by_synthetic}, e o maior valor sintético é {synthetic_largest}. Nenhum pode estar certo, pois o concorrente é maior do que a sua empresa. Disse {answer}, e já vai saber a verdade.</translation>
    </message>
    <message>
        <source>One more number</source>
        <translation>Mais um número</translation>
    </message>
    <message>
        <source>Now suppose that the agency also prints the true total in a table: warehouses employ {total} people.

You still have {own}, and the synthetic file still says that all but the two largest have {synthetic_rest}.</source>
        <translation>Suponha agora que o instituto publica também o total verdadeiro num quadro: os armazéns empregam {total} pessoas.

Continua a ter {own}, e o ficheiro sintético continua a dizer que todos menos os dois maiores somam {synthetic_rest}.</translation>
    </message>
    <message>
        <source>Work out {total} − {own} − {synthetic_rest}.</source>
        <translation>Calcule {total} − {own} − {synthetic_rest}.</translation>
    </message>
    <message>
        <source>The truth is {largest}, so you are off by {error}. The synthetic file alone told you little. With the true total it gives your rival away. That is why a total that one company dominates is neither published nor copied into the synthetic files.</source>
        <translation>A verdade é {largest}, pelo que erra em {error}. O ficheiro sintético sozinho dizia-lhe pouco. Com o total verdadeiro, revela o seu concorrente. Por isso, um total dominado por uma empresa não é publicado nem copiado para os ficheiros sintéticos.</translation>
    </message>
    <message>
        <source>Change sides</source>
        <translation>Mude de lado</translation>
    </message>
    <message>
        <source>You are now the review officer. Go to **Review**, choose the agency&apos;s own run at the top, and then the rule **Largest company**.</source>
        <translation>Agora é responsável pela revisão. Vá a **Revisão**, escolha no topo a execução do instituto e depois a regra **Maior empresa**.</translation>
    </message>
    <message>
        <source>The review plays your game for every item and cell, with all the synthetic files. The table shows the errors of both estimates, with the rival&apos;s best cases first.</source>
        <translation>A revisão repete o seu jogo para cada variável e célula, com todos os ficheiros sintéticos. A tabela mostra os erros das duas estimativas, começando pelos melhores casos do concorrente.</translation>
    </message>
    <message>
        <source>A file from a contractor</source>
        <translation>Um ficheiro de um prestador</translation>
    </message>
    <message>
        <source>A contractor has made a synthetic file with another program. Go to **Compare**, choose that file at the top, and look at some items.</source>
        <translation>Um prestador de serviços gerou um ficheiro sintético com outro programa. Vá a **Comparação**, escolha esse ficheiro no topo e veja algumas variáveis.</translation>
    </message>
    <message>
        <source>The plots match well. What does that say about safety?</source>
        <translation>Os gráficos coincidem bem. O que diz isso da segurança?</translation>
    </message>
    <message>
        <source>The file is safe</source>
        <translation>O ficheiro é seguro</translation>
    </message>
    <message>
        <source>Nothing: a copy of the data would match best of all</source>
        <translation>Nada: uma cópia dos dados coincidiria melhor do que tudo</translation>
    </message>
    <message>
        <source>Usefulness and safety are separate questions, and each has its own page.</source>
        <translation>Utilidade e segurança são questões distintas, e cada uma tem a sua página.</translation>
    </message>
    <message>
        <source>Catch the leak</source>
        <translation>Apanhe a fuga</translation>
    </message>
    <message>
        <source>Go to **Review** and choose the contractor&apos;s file. Rules that fail come first. Choose **Copied records**, and click a case to see the real and the synthetic record side by side.</source>
        <translation>Vá a **Revisão** e escolha o ficheiro do prestador. As regras que falham vêm primeiro. Escolha **Registos copiados** e clique num caso para ver lado a lado o registo real e o sintético.</translation>
    </message>
    <message>
        <source>What has gone wrong?</source>
        <translation>O que correu mal?</translation>
    </message>
    <message>
        <source>Some small records match by chance</source>
        <translation>Alguns registos pequenos coincidem por acaso</translation>
    </message>
    <message>
        <source>The real records of the largest businesses are in the file</source>
        <translation>Os registos reais das maiores empresas estão no ficheiro</translation>
    </message>
    <message>
        <source>The file has too few records</source>
        <translation>O ficheiro tem poucos registos</translation>
    </message>
    <message>
        <source>Look at the employment of the first cases.</source>
        <translation>Veja o pessoal ao serviço dos primeiros casos.</translation>
    </message>
    <message>
        <source>Its largest warehouse has {leaky_largest} employees. A rival would not even have to subtract.</source>
        <translation>O seu maior armazém tem {leaky_largest} trabalhadores. Um concorrente nem teria de subtrair.</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Decida</translation>
    </message>
    <message>
        <source>The contractor points out that nearly all of the records are invented, and asks you to override the rule.</source>
        <translation>O prestador salienta que quase todos os registos são inventados e pede-lhe que derrogue a regra.</translation>
    </message>
    <message>
        <source>What do you do?</source>
        <translation>O que faz?</translation>
    </message>
    <message>
        <source>Override it: so few records do no harm</source>
        <translation>Derrogar: tão poucos registos não fazem mal</translation>
    </message>
    <message>
        <source>Take the names out, and release the file</source>
        <translation>Retirar os nomes e divulgar o ficheiro</translation>
    </message>
    <message>
        <source>Refuse the file</source>
        <translation>Recusar o ficheiro</translation>
    </message>
    <message>
        <source>The file has no names, and needs none: everyone knows who is the largest. An override is for a finding that does no harm, such as a value that is already public. It goes on record under your account.</source>
        <translation>O ficheiro não tem nomes, nem precisa: todos sabem quem é o maior. Uma derrogação serve para uma constatação inofensiva, como um valor que já é público. Fica registada com a sua conta.</translation>
    </message>
    <message>
        <source>Sign off the sound run</source>
        <translation>Aprove a execução correta</translation>
    </message>
    <message>
        <source>Choose the agency&apos;s own run again, read its verdict, and press **Sign Off**.</source>
        <translation>Escolha de novo a execução do instituto, leia o parecer e prima **Aprovar**.</translation>
    </message>
    <message>
        <source>These rules look for known kinds of disclosure, and are no guarantee. The next lesson shows a method that gives one.</source>
        <translation>Estas regras procuram formas conhecidas de revelação e não são uma garantia. A próxima lição mostra um método que a dá.</translation>
    </message>
    <message>
        <source>Formal privacy against suppression</source>
        <translation>Privacidade formal face à supressão</translation>
    </message>
    <message>
        <source>Set a privacy budget, and compare a noisy table that has every cell with an exact one that hides many.</source>
        <translation>Defina um orçamento de privacidade e compare um quadro com ruído que tem todas as células com um exato que suprime muitas.</translation>
    </message>
    <message>
        <source>A promise instead of a test</source>
        <translation>Uma promessa em vez de um teste</translation>
    </message>
    <message>
        <source>A state wants to publish employment by county and industry for {records} establishments. Many cells hold only one or two. Formal privacy adds noise, and promises a limit on what any attacker can learn.

Go to **Synthesize**, and read the promise under the slider.</source>
        <translation>Um estado quer publicar o emprego por concelho e atividade de {records} estabelecimentos. Muitas células só têm um ou dois. A privacidade formal adiciona ruído e promete um limite ao que qualquer atacante pode saber.

Vá a **Síntese** e leia a promessa sob o cursor.</translation>
    </message>
    <message>
        <source>What does it protect?</source>
        <translation>O que protege?</translation>
    </message>
    <message>
        <source>That an establishment exists</source>
        <translation>A existência de um estabelecimento</translation>
    </message>
    <message>
        <source>Its county and industry</source>
        <translation>O seu concelho e a sua atividade</translation>
    </message>
    <message>
        <source>Its amounts, against values that are near them</source>
        <translation>Os seus montantes, face a valores próximos</translation>
    </message>
    <message>
        <source>Read the line that says what is not protected.</source>
        <translation>Leia a linha que diz o que não está protegido.</translation>
    </message>
    <message>
        <source>An attacker may learn that a plant is large, but can hardly tell its true size from a neighbouring one.</source>
        <translation>Um atacante pode saber que uma fábrica é grande, mas mal distingue a sua dimensão real de outra vizinha.</translation>
    </message>
    <message>
        <source>Spend more</source>
        <translation>Gaste mais</translation>
    </message>
    <message>
        <source>The budget, mu, is now {mu}. Move the slider to 2 or more. Watch the attacker&apos;s chance in the promise, and the errors in the table below it.</source>
        <translation>O orçamento, mu, é agora {mu}. Leve o cursor até 2 ou mais. Observe a probabilidade do atacante na promessa e os erros na tabela por baixo.</translation>
    </message>
    <message>
        <source>Twice the budget halves the errors, and the attacker is right more often. No setting improves both.</source>
        <translation>O dobro do orçamento reduz os erros a metade, e o atacante acerta mais vezes. Nenhum parâmetro melhora as duas coisas.</translation>
    </message>
    <message>
        <source>Keep to the policy</source>
        <translation>Respeite a política</translation>
    </message>
    <message>
        <source>The default policy allows 1.5 for all releases of this data together. Leave some for later: set mu to 1.</source>
        <translation>A política predefinida permite 1,5 para o conjunto das divulgações destes dados. Deixe algum para depois: ponha mu em 1.</translation>
    </message>
    <message>
        <source>The arrow keys move the slider in small steps. You can also type the number in the settings on the left.</source>
        <translation>As setas movem o cursor em pequenos passos. Também pode escrever o número nos parâmetros, à esquerda.</translation>
    </message>
    <message>
        <source>Make the private file</source>
        <translation>Gere o ficheiro protegido</translation>
    </message>
    <message>
        <source>Press **Run**.</source>
        <translation>Prima **Executar**.</translation>
    </message>
    <message>
        <source>The run warns that its noise follows from a seed. A lesson sets one, so that the whole class sees the same numbers. Otherwise the noise is new each time, and nobody can repeat it.</source>
        <translation>A execução avisa que o seu ruído decorre de uma semente. Uma lição define uma, para que toda a turma veja os mesmos números. De outro modo, o ruído é sempre novo e ninguém o pode repetir.</translation>
    </message>
    <message>
        <source>The usual way</source>
        <translation>A via habitual</translation>
    </message>
    <message>
        <source>Suppression publishes exact values, but hides sensitive cells, and further cells so that those cannot be worked out. Go to **Compare** and turn to **Suppression**, which protects the same table in both ways.</source>
        <translation>A supressão publica valores exatos, mas oculta as células sensíveis, e outras ainda para que não possam ser deduzidas. Vá a **Comparação** e passe a **Supressão**, que protege o mesmo quadro das duas formas.</translation>
    </message>
    <message>
        <source>What does a reader learn about a cell with two establishments?</source>
        <translation>O que fica um leitor a saber de uma célula com dois estabelecimentos?</translation>
    </message>
    <message>
        <source>Suppression nearly always hides it, and formal privacy gives a rough value</source>
        <translation>A supressão oculta-a quase sempre, e a privacidade formal dá um valor aproximado</translation>
    </message>
    <message>
        <source>Both give its exact value</source>
        <translation>Ambas dão o valor exato</translation>
    </message>
    <message>
        <source>Both hide it</source>
        <translation>Ambas a ocultam</translation>
    </message>
    <message>
        <source>Read the second row of the upper table.</source>
        <translation>Leia a segunda linha da tabela de cima.</translation>
    </message>
    <message>
        <source>The private table has every cell, but a small one can be far off. Its readers must be told so.</source>
        <translation>O quadro com ruído tem todas as células, mas uma pequena pode desviar-se muito. É preciso avisar os leitores.</translation>
    </message>
    <message>
        <source>And the large cells?</source>
        <translation>E as células grandes?</translation>
    </message>
    <message>
        <source>Now read the row for cells with 10 or more establishments.</source>
        <translation>Leia agora a linha das células com 10 ou mais estabelecimentos.</translation>
    </message>
    <message>
        <source>Which table serves someone who needs only those cells?</source>
        <translation>Que quadro serve a quem só precisa dessas células?</translation>
    </message>
    <message>
        <source>The private one</source>
        <translation>O que tem ruído</translation>
    </message>
    <message>
        <source>The suppressed one</source>
        <translation>O que tem supressões</translation>
    </message>
    <message>
        <source>Suppression publishes most of them exactly, while noise touches every cell. In return, formal privacy covers small places too, and its promise holds whatever else an attacker knows.</source>
        <translation>A supressão publica a maioria delas com exatidão, ao passo que o ruído afeta todas as células. Em troca, a privacidade formal cobre também os lugares pequenos, e a sua promessa vale saiba o atacante o que souber.</translation>
    </message>
    <message>
        <source>Why this run cannot be released</source>
        <translation>Porque não se pode divulgar esta execução</translation>
    </message>
    <message>
        <source>Go to **Review**. A private run is judged by its promise. Choose the rule **Secret noise**.</source>
        <translation>Vá a **Revisão**. Uma execução com privacidade formal é avaliada pela sua promessa. Escolha a regra **Ruído secreto**.</translation>
    </message>
    <message>
        <source>Why can nobody override this rule?</source>
        <translation>Porque não pode ninguém derrogar esta regra?</translation>
    </message>
    <message>
        <source>The budget is used up</source>
        <translation>O orçamento está esgotado</translation>
    </message>
    <message>
        <source>Whoever knows the seed can subtract the noise</source>
        <translation>Quem conhece a semente pode subtrair o ruído</translation>
    </message>
    <message>
        <source>With real data, leave the seed empty. A lesson&apos;s seed applies to its fictional sample alone, and is not kept in the project&apos;s plan.</source>
        <translation>Com dados reais, deixe a semente vazia. A de uma lição só vale para o seu exemplo fictício e não fica no plano do projeto.</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>Finance, insurance, real estate, transportation, communication, utilities and retail</source>
        <translation>Finanças, seguros, imobiliário, transportes, comunicações, energia e água, e retalho</translation>
    </message>
    <message>
        <source>Annual payroll</source>
        <translation>Remunerações anuais</translation>
    </message>
    <message>
        <source>First-quarter payroll</source>
        <translation>Remunerações do 1.º trimestre</translation>
    </message>
    <message>
        <source>First-quarter employment</source>
        <translation>Pessoal ao serviço no 1.º trimestre</translation>
    </message>
    <message>
        <source>Total receipts</source>
        <translation>Volume de negócios</translation>
    </message>
    <message>
        <source>Operating expenses</source>
        <translation>Gastos de exploração</translation>
    </message>
    <message>
        <source>Beginning inventories</source>
        <translation>Inventários iniciais</translation>
    </message>
    <message>
        <source>Ending inventories</source>
        <translation>Inventários finais</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Serviços</translation>
    </message>
    <message>
        <source>Wholesale trade</source>
        <translation>Comércio por grosso</translation>
    </message>
    <message>
        <source>Cost of purchases</source>
        <translation>Custo das compras</translation>
    </message>
    <message>
        <source>Manufacturing and mining</source>
        <translation>Indústrias transformadoras e extrativas</translation>
    </message>
    <message>
        <source>Production workers</source>
        <translation>Pessoal de produção</translation>
    </message>
    <message>
        <source>Other employees</source>
        <translation>Outro pessoal</translation>
    </message>
    <message>
        <source>Production workers&apos; wages</source>
        <translation>Remunerações do pessoal de produção</translation>
    </message>
    <message>
        <source>Other employees&apos; wages</source>
        <translation>Remunerações do outro pessoal</translation>
    </message>
    <message>
        <source>Hours worked</source>
        <translation>Horas trabalhadas</translation>
    </message>
    <message>
        <source>Benefits</source>
        <translation>Encargos sociais</translation>
    </message>
    <message>
        <source>Capital expenditures</source>
        <translation>Investimento</translation>
    </message>
    <message>
        <source>Total cost of materials</source>
        <translation>Custo total dos materiais</translation>
    </message>
    <message>
        <source>Materials and parts</source>
        <translation>Materiais e peças</translation>
    </message>
    <message>
        <source>Goods for resale</source>
        <translation>Mercadorias</translation>
    </message>
    <message>
        <source>Fuels</source>
        <translation>Combustíveis</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Eletricidade</translation>
    </message>
    <message>
        <source>Contract work</source>
        <translation>Subcontratos</translation>
    </message>
    <message>
        <source>Finished goods at the beginning</source>
        <translation>Produtos acabados no início</translation>
    </message>
    <message>
        <source>Work in progress at the beginning</source>
        <translation>Produtos em curso no início</translation>
    </message>
    <message>
        <source>Supplies at the beginning</source>
        <translation>Matérias-primas no início</translation>
    </message>
    <message>
        <source>Finished goods at the end</source>
        <translation>Produtos acabados no fim</translation>
    </message>
    <message>
        <source>Work in progress at the end</source>
        <translation>Produtos em curso no fim</translation>
    </message>
    <message>
        <source>Supplies at the end</source>
        <translation>Matérias-primas no fim</translation>
    </message>
</context>
<context>
    <name>semblance::BalanceEditor</name>
    <message>
        <source>Total against the sum of its parts</source>
        <translation>Total face à soma das parcelas</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Resíduos</translation>
    </message>
    <message>
        <source>Drag an item onto a total to add it. Drag one onto a part to break that part down further.</source>
        <translation>Arraste uma variável para um total para a acrescentar, ou para uma parcela para a decompor.</translation>
    </message>
    <message>
        <source>Drag the total into the empty tree, and then each of its parts onto it.</source>
        <translation>Arraste o total para a árvore vazia e depois cada parcela para cima dele.</translation>
    </message>
    <message>
        <source>Sum of parts</source>
        <translation>Soma das parcelas</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Total less sum, where they differ</source>
        <translation>Total menos soma, se diferem</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporção</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Declarado</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Igualdade</translation>
    </message>
</context>
<context>
    <name>semblance::BalanceTree</name>
    <message>
        <source>Items</source>
        <translation>Variáveis</translation>
    </message>
    <message>
        <source>Totals and their parts</source>
        <translation>Totais e as suas parcelas</translation>
    </message>
    <message>
        <source>+ / −</source>
        <translation>+ / −</translation>
    </message>
    <message>
        <source>Add or subtract</source>
        <translation>Somar ou subtrair</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Total and parts</source>
        <translation>Total e parcelas</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Fator</translation>
    </message>
    <message>
        <source>“%1” is not a number, so the coefficient stays.</source>
        <translation>«%1» não é um número; o coeficiente não muda.</translation>
    </message>
    <message>
        <source>Subtract the part instead of adding it, or the reverse. Double-click a part for its coefficient.</source>
        <translation>Subtrair a parcela em vez de a somar, ou o inverso. Faça duplo clique numa parcela para ver o coeficiente.</translation>
    </message>
    <message>
        <source>Make Total</source>
        <translation>Como total</translation>
    </message>
    <message>
        <source>Add as Part</source>
        <translation>Como parcela</translation>
    </message>
    <message>
        <source>Put the chosen item under the one that is chosen in the tree</source>
        <translation>Pôr a variável escolhida sob a escolhida na árvore</translation>
    </message>
    <message>
        <source>%1 is in this balance already.</source>
        <translation>%1 já está neste balanço.</translation>
    </message>
    <message>
        <source>Make %1 a part of %2</source>
        <translation>Tornar %1 uma parcela de %2</translation>
    </message>
    <message>
        <source>Change the parts of %1</source>
        <translation>Alterar as parcelas de %1</translation>
    </message>
    <message>
        <source>A derived edit cannot be deleted. Switch it off instead.</source>
        <translation>Uma validação derivada não pode ser apagada. Desative-a.</translation>
    </message>
</context>
<context>
    <name>semblance::BandEditor</name>
    <message>
        <source>Live &amp;preview</source>
        <translation>&amp;Pré-visualizar</translation>
    </message>
    <message>
        <source>Su&amp;ggest</source>
        <translation>Su&amp;gerir</translation>
    </message>
    <message>
        <source>After each change of the limits, show a quick synthesis under the new rule</source>
        <translation>Após cada alteração dos limites, mostrar uma síntese rápida com a nova regra</translation>
    </message>
    <message>
        <source>For each cell</source>
        <translation>Para cada célula</translation>
    </message>
    <message>
        <source>For the records shown</source>
        <translation>Para os registos mostrados</translation>
    </message>
    <message>
        <source>%1, by cell</source>
        <translation>%1, por célula</translation>
    </message>
    <message>
        <source>These limits can be changed only as text</source>
        <translation>Estes limites só podem ser alterados como texto</translation>
    </message>
    <message>
        <source>Synthesizing a preview…</source>
        <translation>A sintetizar uma pré-visualização…</translation>
    </message>
    <message>
        <source>No preview. %1</source>
        <translation>Sem pré-visualização. %1</translation>
    </message>
    <message>
        <source>The rule applies to none of these records.</source>
        <translation>A regra não se aplica a nenhum destes registos.</translation>
    </message>
    <message>
        <source>The bounds differ by cell. Show one cell to drag its bounds.</source>
        <translation>Limites por célula: escolha uma para os arrastar.</translation>
    </message>
    <message>
        <source>These limits can be changed only as text.</source>
        <translation>Estes limites só podem ser alterados como texto.</translation>
    </message>
    <message>
        <source>The band is drawn before prorating. Each record is judged by its own limits.</source>
        <translation>A banda é desenhada antes do rateio. Cada registo é avaliado pelos seus próprios limites.</translation>
    </message>
    <message>
        <source>A change holds for this cell, in every rule that uses these bounds.</source>
        <translation>Uma alteração vale para esta célula, em todas as regras que usem estes limites.</translation>
    </message>
    <message>
        <source>Move the limits of %1</source>
        <translation>Mover os limites de %1</translation>
    </message>
    <message>
        <source>Choose the items of a rule</source>
        <translation>Escolher as variáveis de uma regra</translation>
    </message>
    <message>
        <source>Suggest bounds for each cell</source>
        <translation>Sugerir limites para cada célula</translation>
    </message>
    <message>
        <source>It takes five records with a value to suggest bounds.</source>
        <translation>São precisos cinco registos com valor para sugerir limites.</translation>
    </message>
    <message>
        <source>Drag an edge of the band, or type a bound. In a plot, Space picks an edge and the arrow keys move it.</source>
        <translation>Arraste uma margem, ou use Espaço e as setas.</translation>
    </message>
</context>
<context>
    <name>semblance::BandFields</name>
    <message>
        <source>Item or numerator</source>
        <translation>Variável ou numerador</translation>
    </message>
    <message>
        <source>Denominator</source>
        <translation>Denominador</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Limite inferior</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Limite superior</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>varia</translation>
    </message>
    <message>
        <source>“%1” is not a number, so the bound stays as it was.</source>
        <translation>«%1» não é um número; o limite não muda.</translation>
    </message>
    <message>
        <source>The item that the rule limits; of a ratio, the one above the line.</source>
        <translation>A variável que a regra limita; num rácio, o numerador.</translation>
    </message>
    <message>
        <source>The item that it is divided by.</source>
        <translation>A variável pela qual se divide.</translation>
    </message>
    <message>
        <source>The least that passes. Leave it empty for no limit.</source>
        <translation>O menor valor permitido. Deixe vazio para não limitar.</translation>
    </message>
    <message>
        <source>The most that passes. Leave it empty for no limit.</source>
        <translation>O maior valor permitido. Deixe vazio para não limitar.</translation>
    </message>
</context>
<context>
    <name>semblance::BandPlots</name>
    <message>
        <source>Numerator against denominator</source>
        <translation>Numerador face ao denominador</translation>
    </message>
    <message>
        <source>Histogram with the limits</source>
        <translation>Histograma com os limites</translation>
    </message>
    <message>
        <source>Share of records</source>
        <translation>Proporção de registos</translation>
    </message>
    <message>
        <source>WLS %1</source>
        <translation>MQP %1</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Declarado</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
</context>
<context>
    <name>semblance::BlockMap</name>
    <message>
        <source>Workplaces</source>
        <translation>Locais de trabalho</translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln trabalhador</numerusform>
            <numerusform>%Ln trabalhadores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2: home to %3</source>
        <translation>%1 %2: residência de %3</translation>
    </message>
</context>
<context>
    <name>semblance::BoundsPanel</name>
    <message>
        <source>Bounds by cell</source>
        <translation>Limites por célula</translation>
    </message>
    <message>
        <source>Su&amp;ggest for All Cells</source>
        <translation>Su&amp;gerir para todas as células</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>No bounds by cell</source>
        <translation>Sem limites por célula</translation>
    </message>
    <message>
        <source>One rule can have other limits in each industry. Let the data suggest them for the cells chosen on the Data page, or import a CSV table with the cell columns and numerator, denominator, lower and upper.</source>
        <translation>Uma regra pode ter outros limites em cada atividade. Deixe que os dados os sugiram para as células escolhidas na página Dados, ou importe uma tabela CSV com as colunas de célula e numerator, denominator, lower e upper.</translation>
    </message>
    <message>
        <source>Rules use these columns by name. An empty bound takes the one for any other cell.</source>
        <translation>As regras usam estas colunas pelo nome. Um limite vazio toma o de qualquer outra célula.</translation>
    </message>
    <message>
        <source>Import Bounds</source>
        <translation>Importar limites</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tabelas (%1);;Todos os ficheiros (*)</translation>
    </message>
    <message>
        <source>Clear the bounds by cell</source>
        <translation>Limpar os limites por célula</translation>
    </message>
    <message>
        <source>Import the bounds of %1</source>
        <translation>Importar os limites de %1</translation>
    </message>
    <message>
        <source>bounds</source>
        <translation>limites</translation>
    </message>
    <message>
        <source>Suggest bounds for all cells</source>
        <translation>Sugerir limites para todas as células</translation>
    </message>
    <message>
        <source>“%1” is not a number, so the bound stays as it was.</source>
        <translation>«%1» não é um número; o limite não muda.</translation>
    </message>
    <message>
        <source>Change %1 in one cell</source>
        <translation>Alterar %1 numa célula</translation>
    </message>
</context>
<context>
    <name>semblance::BudgetEditor</name>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 a %3</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Orçamento</translation>
    </message>
    <message>
        <source>More private</source>
        <translation>Mais privado</translation>
    </message>
    <message>
        <source>More exact</source>
        <translation>Mais exato</translation>
    </message>
    <message>
        <source>Privacy budget</source>
        <translation>Orçamento de privacidade</translation>
    </message>
    <message>
        <source>the budget</source>
        <translation>o orçamento</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variável</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>A typical establishment</source>
        <translation>Um estabelecimento típico</translation>
    </message>
    <message>
        <source>A large one</source>
        <translation>Um grande</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>O maior</translation>
    </message>
    <message>
        <source>Totals of</source>
        <translation>Totais de</translation>
    </message>
    <message>
        <source>Budget (%)</source>
        <translation>Orçamento (%)</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totais</translation>
    </message>
    <message>
        <source>Typical error</source>
        <translation>Erro típico</translation>
    </message>
    <message>
        <source>Worst tenth</source>
        <translation>Pior décimo</translation>
    </message>
    <message>
        <source>What error to expect in</source>
        <translation>Erro a esperar em</translation>
    </message>
    <message>
        <source>Standard errors, as shares of the totals. These figures come from the confidential data: do not publish them.</source>
        <translation>Erros-padrão, em proporção dos totais. Estes valores vêm dos dados confidenciais: não os publique.</translation>
    </message>
    <message>
        <source>Reset the Shares</source>
        <translation>Repor as partes</translation>
    </message>
    <message>
        <source>the shares</source>
        <translation>as partes</translation>
    </message>
    <message>
        <source>Neighbouring values, which are hard to tell apart</source>
        <translation>Valores vizinhos, difíceis de distinguir</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>necessária</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Alterar %1</translation>
    </message>
    <message>
        <source>a distance</source>
        <translation>uma distância</translation>
    </message>
    <message>
        <source>epsilon = %1</source>
        <translation>épsilon = %1</translation>
    </message>
    <message>
        <source>mu = %1</source>
        <translation>mu = %1</translation>
    </message>
    <message>
        <source>Not protected: %1. A company&apos;s establishments are protected one by one, not together.</source>
        <translation>Não protegido: %1. Os estabelecimentos de uma empresa são protegidos um a um, não em conjunto.</translation>
    </message>
    <message>
        <source>that an establishment exists</source>
        <translation>a existência de um estabelecimento</translation>
    </message>
    <message>
        <source>Not protected: the number of jobs by %1.</source>
        <translation>Não protegido: o número de empregos por %1.</translation>
    </message>
    <message>
        <source>Each year and each synthetic file spends the budget again, since a worker may keep one home throughout.</source>
        <translation>Cada ano e cada ficheiro sintético volta a gastar o orçamento, pois um trabalhador pode manter sempre a mesma residência.</translation>
    </message>
    <message>
        <source>The classic draw adds no noise: its epsilon follows from the largest workplace and the least prior count.</source>
        <translation>A extração clássica não acrescenta ruído: o seu épsilon decorre do maior local de trabalho e da contagem a priori mínima.</translation>
    </message>
    <message>
        <source>For each workplace and stratum, the count in each home block gets noise of about ±%1 jobs.</source>
        <translation>Por local de trabalho e estrato, a contagem de cada quarteirão de residência recebe um ruído de cerca de ±%1 empregos.</translation>
    </message>
    <message>
        <source>The count in each home tract gets about ±%1.</source>
        <translation>A contagem de cada secção de residência recebe cerca de ±%1.</translation>
    </message>
    <message>
        <source>Distance of %1</source>
        <translation>Distância de %1</translation>
    </message>
    <message>
        <source>⚠ barely protected, %1</source>
        <translation>⚠ mal protegido, %1</translation>
    </message>
    <message>
        <source>Each establishment</source>
        <translation>Cada estabelecimento</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Todo o ficheiro</translation>
    </message>
    <message>
        <source> by </source>
        <translation> × </translation>
    </message>
    <message>
        <source>Share of the budget for %1</source>
        <translation>Parte do orçamento para %1</translation>
    </message>
    <message>
        <source>Plan the Budget</source>
        <translation>Planear o orçamento</translation>
    </message>
    <message>
        <source>How much the release may tell. A larger budget gives less noise and less protection.</source>
        <translation>Quanto a divulgação pode revelar. Um orçamento maior dá menos ruído e menos proteção.</translation>
    </message>
    <message>
        <source>Its value, and the range of values that an attacker can hardly tell from it.</source>
        <translation>O seu valor, e o intervalo de valores que um atacante mal distingue dele.</translation>
    </message>
    <message>
        <source>How many totals this grouping has.</source>
        <translation>Quantos totais tem este agrupamento.</translation>
    </message>
    <message>
        <source>Half of the totals have a smaller standard error than this.</source>
        <translation>Metade dos totais tem um erro-padrão menor.</translation>
    </message>
    <message>
        <source>A tenth of the totals have a larger standard error than this.</source>
        <translation>Um décimo dos totais tem um erro-padrão maior.</translation>
    </message>
    <message>
        <source>The item whose errors are forecast below.</source>
        <translation>A variável cujos erros se preveem abaixo.</translation>
    </message>
    <message>
        <source>The share of the budget that these totals get. A larger share makes them more exact, and the others less.</source>
        <translation>A parte do orçamento que estes totais recebem. Uma parte maior torna-os mais exatos, e os outros menos.</translation>
    </message>
    <message>
        <source>How far apart two values may be and still be hard to tell apart. A larger distance protects more, and adds more noise.</source>
        <translation>Quanto podem distar dois valores e continuar difíceis de distinguir. Uma distância maior protege mais e adiciona mais ruído.</translation>
    </message>
</context>
<context>
    <name>semblance::CellChooser</name>
    <message>
        <source>Cell to show</source>
        <translation>Célula a mostrar</translation>
    </message>
    <message>
        <source>Sh&amp;ow</source>
        <translation>M&amp;ostrar</translation>
    </message>
    <message>
        <source>All cells</source>
        <translation>Todas as células</translation>
    </message>
    <message>
        <source>Narrows the plots and the failing records to one cell.</source>
        <translation>Limita os gráficos e os registos que falham a uma célula.</translation>
    </message>
</context>
<context>
    <name>semblance::CellCursor</name>
    <message>
        <source>The arrow keys pick a pair of items, and Enter opens it.</source>
        <translation>As setas escolhem um par de variáveis, e Enter abre-o.</translation>
    </message>
</context>
<context>
    <name>semblance::CellsModel</name>
    <message>
        <source>All records</source>
        <translation>Todos os registos</translation>
    </message>
    <message>
        <source>Imputation cell</source>
        <translation>Célula de imputação</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registos</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Falham</translation>
    </message>
    <message>
        <source>Collect %1 in %2</source>
        <translation>Recolher %1 em %2</translation>
    </message>
    <message>
        <source>Do not collect %1 in %2</source>
        <translation>Não recolher %1 em %2</translation>
    </message>
    <message>
        <source>How many records the cell has.</source>
        <translation>Quantos registos tem a célula.</translation>
    </message>
    <message>
        <source>How many of them fail an edit.</source>
        <translation>Quantos deles falham uma validação.</translation>
    </message>
    <message>
        <source>Ticked where the cell collects this item. Elsewhere it stays a gap.</source>
        <translation>Assinalada onde a célula recolhe esta variável. Nas outras fica em falta.</translation>
    </message>
</context>
<context>
    <name>semblance::CellsTab</name>
    <message>
        <source>Imputation cells and the items that they collect</source>
        <translation>Células de imputação e variáveis que recolhem</translation>
    </message>
    <message>
        <source>Columns with the role Cell or Reporter type split the records into imputation cells. Untick an item that a cell does not ask for: it stays empty there, and its edits do not apply.</source>
        <translation>As colunas com o papel Célula ou Tipo de respondente dividem os registos em células de imputação. Desmarque uma variável que uma célula não pede: fica aí vazia e as suas validações não se aplicam.</translation>
    </message>
</context>
<context>
    <name>semblance::ColumnsModel</name>
    <message>
        <source>learned</source>
        <translation>aprendida</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>What the column is for. It is suggested from the data and the rules until you choose.</source>
        <translation>Para que serve a coluna. É sugerido a partir dos dados e das regras até que escolha.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Monetária</translation>
    </message>
    <message>
        <source>Items that are all 1,000 times too large when a form is filled in dollars instead of thousands.</source>
        <translation>Variáveis que ficam todas 1000 vezes maiores se um questionário for preenchido em unidades em vez de milhares.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluxo</translation>
    </message>
    <message>
        <source>Items that accrue over the year, and so shrink with the months in business.</source>
        <translation>Variáveis que se acumulam ao longo do ano e diminuem com os meses de atividade.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Localização</translation>
    </message>
    <message>
        <source>The two coordinates, in metres or degrees. Tick the one that runs east first.</source>
        <translation>As duas coordenadas, em metros ou graus. Assinale primeiro a que cresce para leste.</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Pública</translation>
    </message>
    <message>
        <source>Cells and kept columns whose values anyone may know, even where they single out a unit.</source>
        <translation>Células e colunas mantidas cujos valores qualquer um pode conhecer, mesmo que isolem uma unidade.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>The step in which the item is reported, such as 1 or 0.01. Leave it empty to infer it.</source>
        <translation>O passo em que a variável é declarada, como 1 ou 0,01. Deixe vazio para o inferir.</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Fiabilidade</translation>
    </message>
    <message>
        <source>The share of faulty records in which you expect this item to be right, between 0 and 1. Leave it empty to learn it from the data.</source>
        <translation>A proporção de registos com erros em que espera que esta variável esteja certa, entre 0 e 1. Deixe vazio para a aprender dos dados.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Em falta</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Zeros</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Mark %1 as money</source>
        <translation>Marcar %1 como monetária</translation>
    </message>
    <message>
        <source>Unmark %1 as money</source>
        <translation>Desmarcar %1 como monetária</translation>
    </message>
    <message>
        <source>Mark %1 as a flow</source>
        <translation>Marcar %1 como fluxo</translation>
    </message>
    <message>
        <source>Unmark %1 as a flow</source>
        <translation>Desmarcar %1 como fluxo</translation>
    </message>
    <message>
        <source>Mark %1 as a location</source>
        <translation>Marcar %1 como localização</translation>
    </message>
    <message>
        <source>Unmark %1 as a location</source>
        <translation>Desmarcar %1 como localização</translation>
    </message>
    <message>
        <source>Mark %1 as public</source>
        <translation>Marcar %1 como pública</translation>
    </message>
    <message>
        <source>Unmark %1 as public</source>
        <translation>Desmarcar %1 como pública</translation>
    </message>
    <message>
        <source>The unit of %1 must be a number above 0, not &quot;%2&quot;.</source>
        <translation>A unidade de %1 tem de ser um número superior a 0, e não «%2».</translation>
    </message>
    <message>
        <source>The reliability of %1 must lie between 0 and 1, not at &quot;%2&quot;.</source>
        <translation>A fiabilidade de %1 tem de estar entre 0 e 1, e não em «%2».</translation>
    </message>
    <message>
        <source>Set the unit of %1</source>
        <translation>Definir a unidade de %1</translation>
    </message>
    <message>
        <source>Set the reliability of %1</source>
        <translation>Definir a fiabilidade de %1</translation>
    </message>
    <message>
        <source>How many records have no value.</source>
        <translation>Quantos registos não têm valor.</translation>
    </message>
    <message>
        <source>How many records have the value zero.</source>
        <translation>Quantos registos têm o valor zero.</translation>
    </message>
    <message>
        <source>The smallest reported value, errors included.</source>
        <translation>O menor valor declarado, erros incluídos.</translation>
    </message>
    <message>
        <source>The largest reported value, errors included.</source>
        <translation>O maior valor declarado, erros incluídos.</translation>
    </message>
</context>
<context>
    <name>semblance::ColumnsTab</name>
    <message>
        <source>Columns and their roles</source>
        <translation>Colunas e os seus papéis</translation>
    </message>
    <message>
        <source>Click a type, role, unit or reliability to change it. Only items, cells and kept columns reach a synthetic file.</source>
        <translation>Clique num tipo, papel, unidade ou fiabilidade para o alterar. Só as variáveis, as células e as colunas mantidas chegam a um ficheiro sintético.</translation>
    </message>
</context>
<context>
    <name>semblance::CommutingView</name>
    <message>
        <source>Commuting</source>
        <translation>Pendularidade</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Ano</translation>
    </message>
    <message>
        <source>Jobs in</source>
        <translation>Empregos em</translation>
    </message>
    <message>
        <source>Homes</source>
        <translation>Residências</translation>
    </message>
    <message>
        <source>Code of the area</source>
        <translation>Código da área</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>qualquer lugar</translation>
    </message>
    <message>
        <source>Homes by</source>
        <translation>Residências por</translation>
    </message>
    <message>
        <source>Original homes</source>
        <translation>Residências originais</translation>
    </message>
    <message>
        <source>Synthetic homes</source>
        <translation>Residências sintéticas</translation>
    </message>
    <message>
        <source>Click a map to choose the area.</source>
        <translation>Clique num mapa para escolher a área.</translation>
    </message>
    <message>
        <source>For a map, give the geography columns x and y.</source>
        <translation>Para ver um mapa, dê à geografia as colunas x e y.</translation>
    </message>
    <message>
        <source>Home %1</source>
        <translation>Residência (%1)</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>No jobs are in this %1.</source>
        <translation>Não há empregos nesta área (%1).</translation>
    </message>
    <message>
        <source>Of %1 workers, %2 would have to move to another %3 for the two files to agree.</source>
        <translation>De %1 trabalhadores, %2 teriam de mudar para outra área (%3) para os dois ficheiros coincidirem.</translation>
    </message>
    <message>
        <source>The mean commute is %1 in the original and %2 in the synthetic file.</source>
        <translation>O trajeto médio é %1 no original e %2 no ficheiro sintético.</translation>
    </message>
    <message>
        <source>The year whose jobs are shown.</source>
        <translation>O ano cujos empregos são mostrados.</translation>
    </message>
    <message>
        <source>The kind of area in which to pick the workplaces.</source>
        <translation>O tipo de área onde escolher os locais de trabalho.</translation>
    </message>
    <message>
        <source>The code of the area whose workers are shown. Leave it empty for all of them.</source>
        <translation>O código da área cujos trabalhadores são mostrados. Deixe vazio para ver todos.</translation>
    </message>
    <message>
        <source>The kind of area by which homes are counted.</source>
        <translation>O tipo de área pelo qual se contam as residências.</translation>
    </message>
    <message>
        <source>How many of these workers really live there.</source>
        <translation>Quantos destes trabalhadores lá vivem realmente.</translation>
    </message>
    <message>
        <source>How many of these workers the synthetic file puts there.</source>
        <translation>Quantos destes trabalhadores o ficheiro sintético lá coloca.</translation>
    </message>
</context>
<context>
    <name>semblance::ComparePage</name>
    <message>
        <source>All</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(em falta)</translation>
    </message>
    <message>
        <source>Go to Synthesize</source>
        <translation>Ir para Síntese</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparação</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Implicate</source>
        <translation>Réplica</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Célula</translation>
    </message>
    <message>
        <source>Reporter type</source>
        <translation>Tipo de respondente</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Sobrepor</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Distributions</source>
        <translation>Distribuições</translation>
    </message>
    <message>
        <source>Scatterplots</source>
        <translation>Dispersão</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totais</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>Correlações</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Estimativas</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Worst fit</source>
        <translation>Pior ajuste</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Ainda nada para comparar</translation>
    </message>
    <message>
        <source>Make a run on the Synthesize page, or open synthetic files from another program.</source>
        <translation>Faça uma execução na página Síntese ou abra ficheiros sintéticos de outro programa.</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>A ler a execução…</translation>
    </message>
    <message>
        <source>This cannot be compared</source>
        <translation>Isto não pode ser comparado</translation>
    </message>
    <message>
        <source>Imputation %1, file %2</source>
        <translation>Imputação %1, ficheiro %2</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>Ficheiro %1</translation>
    </message>
    <message>
        <source>The run to compare with its original.</source>
        <translation>A execução a comparar com o seu original.</translation>
    </message>
    <message>
        <source>Which real records stand for the original. Totals, means and small classes are always compared with the imputed files.</source>
        <translation>Que registos reais servem de original. Os totais, as médias e as classes pequenas comparam-se sempre com os ficheiros imputados.</translation>
    </message>
    <message>
        <source>The synthetic file that the plots show. The measures use all of them.</source>
        <translation>O ficheiro sintético que os gráficos mostram. As medidas usam todos.</translation>
    </message>
    <message>
        <source>Compares only the records of one imputation cell.</source>
        <translation>Compara só os registos de uma célula de imputação.</translation>
    </message>
    <message>
        <source>Compares only the records of one reporter type.</source>
        <translation>Compara só os registos de um tipo de respondente.</translation>
    </message>
    <message>
        <source>Draws the original and the synthetic data in one plot.</source>
        <translation>Desenha o original e os dados sintéticos num só gráfico.</translation>
    </message>
</context>
<context>
    <name>semblance::CompareView</name>
    <message>
        <source>&amp;Plots as PNG, SVG or PDF…</source>
        <translation>&amp;Gráficos como PNG, SVG ou PDF…</translation>
    </message>
    <message>
        <source>%1 as CSV…</source>
        <translation>%1 como CSV…</translation>
    </message>
    <message>
        <source>Nothing to save</source>
        <translation>Nada a guardar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>A medir…</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
</context>
<context>
    <name>semblance::CorrelationView</name>
    <message>
        <source>Correlations</source>
        <translation>Correlações</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferença</translation>
    </message>
    <message>
        <source>Difference, %1 on average</source>
        <translation>Diferença, %1 em média</translation>
    </message>
    <message>
        <source>Pearson measures straight lines, and follows the largest units unless logs are taken. Spearman measures ranks.</source>
        <translation>Pearson mede relações lineares e, sem logaritmos, segue as maiores unidades. Spearman mede ordens.</translation>
    </message>
</context>
<context>
    <name>semblance::DataPage</name>
    <message>
        <source>%1  ·  Records: %2  ·  Columns: %3</source>
        <translation>%1  ·  Registos: %2  ·  Colunas: %3</translation>
    </message>
    <message>
        <source>%1  ·  No edits yet</source>
        <translation>%1  ·  Ainda sem validações</translation>
    </message>
    <message>
        <source>%1  ·  Passing: %2  ·  Failing: %3  ·  Undetermined: %4</source>
        <translation>%1  ·  Cumprem: %2  ·  Falham: %3  ·  Indeterminados: %4</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>Ainda sem dados</translation>
    </message>
    <message>
        <source>Open a CSV file of reported data, or drop one on this window.</source>
        <translation>Abra um ficheiro CSV de dados declarados ou largue um nesta janela.</translation>
    </message>
    <message>
        <source>Open Data…</source>
        <translation>Abrir dados…</translation>
    </message>
    <message>
        <source>Replace Data…</source>
        <translation>Substituir dados…</translation>
    </message>
    <message>
        <source>Use a corrected extract, and keep the rules, roles and locks</source>
        <translation>Usar um extrato corrigido e manter regras, papéis e bloqueios</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registos</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Células</translation>
    </message>
    <message>
        <source>Published totals</source>
        <translation>Totais publicados</translation>
    </message>
    <message>
        <source>Replace the Data with a Corrected Extract</source>
        <translation>Substituir os dados por um extrato corrigido</translation>
    </message>
    <message>
        <source>Matching the new data with the plan</source>
        <translation>A confrontar os novos dados com o plano</translation>
    </message>
    <message>
        <source>Replace the data with %1</source>
        <translation>Substituir os dados por %1</translation>
    </message>
    <message>
        <source>%1 is now the data. Rules, roles and locks are kept.</source>
        <translation>Os dados são agora %1. Mantêm-se regras, papéis e bloqueios.</translation>
    </message>
</context>
<context>
    <name>semblance::DistributionView</name>
    <message>
        <source>Distributions</source>
        <translation>Distribuições</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variável</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Acumulado</translation>
    </message>
    <message>
        <source>Quantiles</source>
        <translation>Quantis</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarítmica</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Original and synthetic</source>
        <translation>Original e sintético</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1 (escala log.)</translation>
    </message>
    <message>
        <source>Share of records</source>
        <translation>Proporção de registos</translation>
    </message>
    <message>
        <source>Share of records up to the value</source>
        <translation>Proporção de registos até ao valor</translation>
    </message>
    <message>
        <source>One of the two files has no values of %1 here.</source>
        <translation>Um dos dois ficheiros não tem aqui valores de %1.</translation>
    </message>
    <message>
        <source>Share of records (%)</source>
        <translation>Proporção de registos (%)</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>A coluna a comparar entre o original e os dados sintéticos.</translation>
    </message>
    <message>
        <source>A histogram shows the shape, a cumulative plot the widest gap, and a quantile plot the tails.</source>
        <translation>Um histograma mostra a forma; um gráfico acumulado, o maior desvio; e um de quantis, as caudas.</translation>
    </message>
    <message>
        <source>A logarithmic scale spreads out skewed amounts, so that small and large units can both be seen.</source>
        <translation>Uma escala logarítmica espalha os montantes assimétricos, para que se vejam as unidades pequenas e as grandes.</translation>
    </message>
</context>
<context>
    <name>semblance::EditsPage</name>
    <message>
        <source>Edits</source>
        <translation>Validações</translation>
    </message>
    <message>
        <source>Views of the rules</source>
        <translation>Vistas das regras</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>Ainda sem dados</translation>
    </message>
    <message>
        <source>Edits are drawn on the data. Open a data file or a sample first.</source>
        <translation>As validações desenham-se sobre os dados. Abra primeiro um ficheiro de dados ou um exemplo.</translation>
    </message>
    <message>
        <source>Open Data…</source>
        <translation>Abrir dados…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Sector Template…</source>
        <translation>Modelo setorial…</translation>
    </message>
    <message>
        <source>Suggest Balances…</source>
        <translation>Sugerir balanços…</translation>
    </message>
    <message>
        <source>Open Rules…</source>
        <translation>Abrir regras…</translation>
    </message>
    <message>
        <source>Open Rules</source>
        <translation>Abrir regras</translation>
    </message>
    <message>
        <source>Edit rules and tables (%1);;All files (*)</source>
        <translation>Regras de validação e tabelas (%1);;Todos os ficheiros (*)</translation>
    </message>
    <message>
        <source>Save Rules…</source>
        <translation>Guardar regras…</translation>
    </message>
    <message>
        <source>+ Ratio</source>
        <translation>+ Rácio</translation>
    </message>
    <message>
        <source>Add a ratio edit</source>
        <translation>Acrescentar uma validação de rácio</translation>
    </message>
    <message>
        <source>+ Range</source>
        <translation>+ Intervalo</translation>
    </message>
    <message>
        <source>Add a range edit</source>
        <translation>Acrescentar uma validação de intervalo</translation>
    </message>
    <message>
        <source>+ Balance</source>
        <translation>+ Balanço</translation>
    </message>
    <message>
        <source>Add a balance edit</source>
        <translation>Acrescentar uma validação de balanço</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Bounds by Cell</source>
        <translation>Limites por célula</translation>
    </message>
    <message>
        <source>Reporter Types</source>
        <translation>Tipos de respondente</translation>
    </message>
    <message>
        <source>Rule Sets</source>
        <translation>Conjuntos</translation>
    </message>
    <message>
        <source>Passing: %1  ·  Failing: %2  ·  Undetermined: %3</source>
        <translation>Cumprem: %1  ·  Falham: %2  ·  Indeterminados: %3</translation>
    </message>
    <message>
        <source>The rules that every imputed and synthetic record must pass</source>
        <translation>As regras que cada registo imputado ou sintético tem de cumprir</translation>
    </message>
    <message>
        <source>Open the rules of %1</source>
        <translation>Abrir as regras de %1</translation>
    </message>
    <message>
        <source>These rules replace the earlier ones, which Undo brings back.</source>
        <translation>Estas regras substituem as anteriores, que Anular recupera.</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>regras</translation>
    </message>
    <message>
        <source>Edit rules (*.edits)</source>
        <translation>Regras de validação (*.edits)</translation>
    </message>
    <message>
        <source>Rules for validate, as YAML (*.yaml)</source>
        <translation>Regras para o validate, em YAML (*.yaml)</translation>
    </message>
    <message>
        <source>Rules for validate, as text (*.R)</source>
        <translation>Regras para o validate, em texto (*.R)</translation>
    </message>
</context>
<context>
    <name>semblance::EstimatesPanel</name>
    <message>
        <source>Estimates</source>
        <translation>Estimativas</translation>
    </message>
    <message>
        <source>Standard errors from the original</source>
        <translation>Erros-padrão face ao original</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Grandeza</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Válidos</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>%1
95% ±</source>
        <translation>%1
95% ±</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Sobreposição</translation>
    </message>
    <message>
        <source>The %1 furthest apart</source>
        <translation>As %1 mais afastadas</translation>
    </message>
    <message>
        <source>95% intervals</source>
        <translation>Intervalos a 95%</translation>
    </message>
    <message>
        <source>The estimate that an analyst would get from these files.</source>
        <translation>A estimativa que um analista obteria destes ficheiros.</translation>
    </message>
    <message>
        <source>Half the width of the 95% interval around the estimate.</source>
        <translation>A semiamplitude do intervalo a 95% em torno da estimativa.</translation>
    </message>
    <message>
        <source>How much of the two intervals is shared: 100% if they are equal, and below 0 if they lie apart.</source>
        <translation>Quanto partilham os dois intervalos: 100% se forem iguais, e menos de 0 se estiverem separados.</translation>
    </message>
</context>
<context>
    <name>semblance::EstimatesView</name>
    <message>
        <source>Estimates</source>
        <translation>Estimativas</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Ratio slopes</source>
        <translation>Declives dos rácios</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Médias</translation>
    </message>
    <message>
        <source>Small classes</source>
        <translation>Classes pequenas</translation>
    </message>
    <message>
        <source>There are no ratio edits.</source>
        <translation>Não há validações de rácio.</translation>
    </message>
    <message>
        <source>There is no numeric column.</source>
        <translation>Não há colunas numéricas.</translation>
    </message>
    <message>
        <source>No category has under 5% of the records.</source>
        <translation>Nenhuma categoria tem menos de 5% dos registos.</translation>
    </message>
    <message>
        <source>Which kind of estimate to make from both files.</source>
        <translation>Que tipo de estimativa obter dos dois ficheiros.</translation>
    </message>
</context>
<context>
    <name>semblance::FailingRecords</name>
    <message>
        <source>Failing records</source>
        <translation>Registos que falham</translation>
    </message>
    <message>
        <source>This rule is switched off</source>
        <translation>Esta regra está desativada</translation>
    </message>
    <message>
        <source>No record fails this rule</source>
        <translation>Nenhum registo falha esta regra</translation>
    </message>
    <message>
        <source>1 record fails this rule</source>
        <translation>1 registo falha esta regra</translation>
    </message>
    <message numerus="yes">
        <source>%Ln records fail this rule</source>
        <translation>
            <numerusform>%Ln registo falha esta regra</numerusform>
            <numerusform>%Ln registos falham esta regra</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the cell shown</source>
        <translation>%1 na célula mostrada</translation>
    </message>
    <message>
        <source>The numerator over the denominator, as reported.</source>
        <translation>O numerador sobre o denominador, tal como declarados.</translation>
    </message>
    <message>
        <source>The total less the sum of its parts.</source>
        <translation>O total menos a soma das suas parcelas.</translation>
    </message>
</context>
<context>
    <name>semblance::FindingPane</name>
    <message>
        <source>Override…</source>
        <translation>Derrogar…</translation>
    </message>
    <message>
        <source>Withdraw Override</source>
        <translation>Retirar a derrogação</translation>
    </message>
    <message>
        <source>Worst cases</source>
        <translation>Piores casos</translation>
    </message>
    <message>
        <source>Records behind a case</source>
        <translation>Registos de um caso</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Quadro</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is no case to show.</source>
        <translation>Não há nenhum caso a mostrar.</translation>
    </message>
    <message>
        <source>This rule has several tables to show.</source>
        <translation>Esta regra tem várias tabelas a mostrar.</translation>
    </message>
</context>
<context>
    <name>semblance::FitView</name>
    <message>
        <source>Worst fit</source>
        <translation>Pior ajuste</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Items and pairs</source>
        <translation>Variáveis e pares</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Variáveis</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Quadros</translation>
    </message>
    <message>
        <source>Propensity</source>
        <translation>Propensão</translation>
    </message>
    <message>
        <source>Open a row to see its plot.</source>
        <translation>Abra uma linha para ver o seu gráfico.</translation>
    </message>
    <message>
        <source>Worst kept</source>
        <translation>Pior mantidos</translation>
    </message>
    <message>
        <source>S_pMSE</source>
        <translation>S_pMSE</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logístico</translation>
    </message>
    <message>
        <source>Tree (CART)</source>
        <translation>Árvore (CART)</translation>
    </message>
    <message>
        <source>pMSE</source>
        <translation>pMSE</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Ao acaso</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Razão</translation>
    </message>
    <message>
        <source>No model could try to tell the files apart. %1</source>
        <translation>Nenhum modelo pôde tentar distinguir os ficheiros. %1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Quadro</translation>
    </message>
    <message>
        <source>VW</source>
        <translation>VW</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>df</source>
        <translation>gl</translation>
    </message>
    <message>
        <source>Whether to rank single items, pairs of items, or both.</source>
        <translation>Se ordenar variáveis isoladas, pares ou ambos.</translation>
    </message>
    <message>
        <source>How well the model tells synthetic records from original ones: 0 for not at all, and at most 0.25.</source>
        <translation>Quanto o modelo distingue os registos sintéticos dos originais: 0 se nada, e no máximo 0,25.</translation>
    </message>
    <message>
        <source>The pMSE to expect if the synthetic records came from the right distribution.</source>
        <translation>O pMSE a esperar se os registos sintéticos viessem da distribuição certa.</translation>
    </message>
    <message>
        <source>The pMSE over what chance gives. About 1 or 2 is good.</source>
        <translation>O pMSE sobre o que o acaso dá. Cerca de 1 ou 2 é bom.</translation>
    </message>
    <message>
        <source>VW for each degree of freedom. About 1 or 2 is good, and above 10 is poor.</source>
        <translation>VW por grau de liberdade. Cerca de 1 ou 2 é bom, e acima de 10 é mau.</translation>
    </message>
    <message>
        <source>Voas and Williamson&apos;s chi-squared distance between the original and the synthetic counts.</source>
        <translation>A distância do qui-quadrado de Voas e Williamson entre as contagens originais e as sintéticas.</translation>
    </message>
    <message>
        <source>The likelihood-ratio distance between the original and the synthetic counts.</source>
        <translation>A distância da razão de verosimilhanças entre as contagens originais e as sintéticas.</translation>
    </message>
    <message>
        <source>Degrees of freedom: the number of the table&apos;s cells that hold records, less one.</source>
        <translation>Graus de liberdade: o número de células do quadro com registos, menos um.</translation>
    </message>
</context>
<context>
    <name>semblance::GridMap</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
</context>
<context>
    <name>semblance::HeatMap</name>
    <message>
        <source>%1 and %2: %3</source>
        <translation>%1 e %2: %3</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>não definido</translation>
    </message>
</context>
<context>
    <name>semblance::HelpWindow</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Semblance Manual</source>
        <translation>Manual do Semblance</translation>
    </message>
    <message>
        <source>Search the manual, in English</source>
        <translation>Procurar no manual, em inglês</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Página do manual</translation>
    </message>
</context>
<context>
    <name>semblance::HistogramPlot</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>semblance::ImportDialog</name>
    <message>
        <source>Automatic: %1</source>
        <translation>Automático: %1</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tabelas (%1);;Todos os ficheiros (*)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Pré-visualização</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>A ler o ficheiro</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Vírgula</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Ponto e vírgula</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulação</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Ponto</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Conforme o ficheiro</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europa Ocidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa Central</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonês</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>Chinês simplificado</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>Chinês tradicional</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>such as -999; unknown</source>
        <translation>como -999; desconhecido</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Dia primeiro</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mês primeiro</translation>
    </message>
    <message>
        <source>Read categories as their &amp;labels</source>
        <translation>Ler as categorias pelas suas e&amp;tiquetas</translation>
    </message>
    <message>
        <source>&amp;Keep missing codes apart from gaps</source>
        <translation>Distinguir os códigos de não &amp;resposta dos valores em falta</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Folha</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Separador</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>Separador &amp;decimal</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Codificação</translation>
    </message>
    <message>
        <source>&amp;Names on line</source>
        <translation>&amp;Nomes na linha</translation>
    </message>
    <message>
        <source>&amp;Names in row</source>
        <translation>&amp;Nomes na linha</translation>
    </message>
    <message>
        <source>Codes for a &amp;gap</source>
        <translation>Códigos de &amp;valor em falta</translation>
    </message>
    <message>
        <source>Da&amp;tes</source>
        <translation>D&amp;atas</translation>
    </message>
    <message>
        <source>&amp;Read column</source>
        <translation>&amp;Ler a coluna</translation>
    </message>
    <message>
        <source>&amp;as</source>
        <translation>c&amp;omo</translation>
    </message>
    <message>
        <source>Columns of numbers: %1. Columns of text: %2.</source>
        <translation>Colunas numéricas: %1. Colunas de texto: %2.</translation>
    </message>
    <message>
        <source>Records: %1. %2</source>
        <translation>Registos: %1. %2</translation>
    </message>
    <message>
        <source>The first %1 records. %2</source>
        <translation>Os primeiros %1 registos. %2</translation>
    </message>
    <message>
        <source>Automatic: numbers</source>
        <translation>Automático: números</translation>
    </message>
    <message>
        <source>Automatic: text</source>
        <translation>Automático: texto</translation>
    </message>
</context>
<context>
    <name>semblance::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Steps done</source>
        <translation>Passos concluídos</translation>
    </message>
    <message>
        <source>Reset the lesson</source>
        <translation>Reiniciar a lição</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>Terminar a lição</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Go to the control that this step is about</source>
        <translation>Ir para o elemento de que trata este passo</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Passo %1 de %2</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Feito.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguinte</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Lição seguinte</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>Escreva um número.</translation>
    </message>
    <message>
        <source>Choose an answer.</source>
        <translation>Escolha uma resposta.</translation>
    </message>
    <message>
        <source>Not quite. Try again.</source>
        <translation>Não é bem isso. Tente de novo.</translation>
    </message>
</context>
<context>
    <name>semblance::LimitEditor</name>
    <message>
        <source>Space picks the lower or upper bound, and the arrow keys move it.</source>
        <translation>Espaço escolhe o limite inferior ou superior, e as setas movem-no.</translation>
    </message>
    <message>
        <source>no max</source>
        <translation>sem máx.</translation>
    </message>
    <message>
        <source>no min</source>
        <translation>sem mín.</translation>
    </message>
    <message>
        <source>Upper bound: %1</source>
        <translation>Limite superior: %1</translation>
    </message>
    <message>
        <source>Lower bound: %1</source>
        <translation>Limite inferior: %1</translation>
    </message>
</context>
<context>
    <name>semblance::LogDialog</name>
    <message>
        <source>Project Log</source>
        <translation>Diário do projeto</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quem</translation>
    </message>
    <message>
        <source>What</source>
        <translation>O quê</translation>
    </message>
</context>
<context>
    <name>semblance::MainWindow</name>
    <message>
        <source>&amp;Welcome</source>
        <translation>I&amp;nício</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>&amp;Dados</translation>
    </message>
    <message>
        <source>&amp;Edits</source>
        <translation>Va&amp;lidações</translation>
    </message>
    <message>
        <source>&amp;Synthesize</source>
        <translation>&amp;Síntese</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparação</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisão</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Keep It Open</source>
        <translation>Manter aberto</translation>
    </message>
    <message>
        <source>This project will close when its runs have finished.</source>
        <translation>Este projeto fecha quando as suas execuções terminarem.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Ficheiro</translation>
    </message>
    <message>
        <source>&amp;New from Data or Plan…</source>
        <translation>&amp;Novo a partir de dados ou plano…</translation>
    </message>
    <message>
        <source>New from &amp;Batch Run…</source>
        <translation>Novo a partir de uma execução em &amp;lote…</translation>
    </message>
    <message>
        <source>New from Sa&amp;mple</source>
        <translation>Novo a partir de um exe&amp;mplo</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>&amp;Abrir projeto…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Limpar a lista</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>&amp;Guardar projeto</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>Cada alteração é guardada de imediato.</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Guardar projeto &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Import Edit Rules…</source>
        <translation>&amp;Importar regras de validação…</translation>
    </message>
    <message>
        <source>&amp;Export Plan…</source>
        <translation>&amp;Exportar plano…</translation>
    </message>
    <message>
        <source>Project &amp;Log…</source>
        <translation>&amp;Diário do projeto…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>&amp;Fechar projeto</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo:</source>
        <translation>&amp;Anular:</translation>
    </message>
    <message>
        <source>&amp;Redo:</source>
        <translation>&amp;Refazer:</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Anular: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Anular</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Refazer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Exe&amp;cução</translation>
    </message>
    <message>
        <source>&amp;Start a Run</source>
        <translation>&amp;Iniciar uma execução</translation>
    </message>
    <message>
        <source>&amp;Cancel the Run Under Way</source>
        <translation>&amp;Cancelar a execução em curso</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>Clar&amp;o</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>Esc&amp;uro</translation>
    </message>
    <message>
        <source>&amp;As the Desktop</source>
        <translation>Como o a&amp;mbiente de trabalho</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ajuda</translation>
    </message>
    <message>
        <source>&amp;About Semblance</source>
        <translation>Acerca do &amp;Semblance</translation>
    </message>
    <message>
        <source>About Semblance</source>
        <translation>Acerca do Semblance</translation>
    </message>
    <message>
        <source>Semblance %1

Turns confidential business microdata into synthetic data that passes its edits.

Free software under the GNU General Public License, version 3, with no warranty.</source>
        <translation>Semblance %1

Transforma microdados confidenciais de empresas em dados sintéticos que cumprem as suas validações.

Software livre sob a Licença Pública Geral GNU, versão 3, sem garantia.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca do &amp;Qt</translation>
    </message>
    <message>
        <source>Semblance</source>
        <translation>Semblance</translation>
    </message>
    <message>
        <source>%1 – Semblance</source>
        <translation>%1 – Semblance</translation>
    </message>
    <message>
        <source>This project is in memory only. File &gt; Save Project keeps it.</source>
        <translation>Este projeto só está em memória. Ficheiro &gt; Guardar projeto conserva-o.</translation>
    </message>
    <message>
        <source>Saving to %1…</source>
        <translation>A guardar em %1…</translation>
    </message>
    <message>
        <source>Not all changes could be saved to %1</source>
        <translation>Nem todas as alterações foram guardadas em %1</translation>
    </message>
    <message>
        <source>Saved in %1 (confidential)</source>
        <translation>Guardado em %1 (confidencial)</translation>
    </message>
    <message>
        <source>&amp;Help on This Page</source>
        <translation>&amp;Ajuda desta página</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lições</translation>
    </message>
</context>
<context>
    <name>semblance::MapView</name>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variável</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrículas</translation>
    </message>
    <message>
        <source>A map needs an item, and two columns of coordinates in metres or degrees. Mark them as the location on the Data page, and run again.</source>
        <translation>Um mapa precisa de uma variável e de duas colunas de coordenadas em metros ou graus. Marque-as como localização na página Dados e execute de novo.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Share of %1</source>
        <translation>Proporção de %1</translation>
    </message>
    <message>
        <source>Fewer than %1 records</source>
        <translation>Menos de %1 registos</translation>
    </message>
    <message>
        <source>Original: %1, of %2 records
Synthetic: %3</source>
        <translation>Original: %1, de %2 registos
Sintético: %3</translation>
    </message>
    <message>
        <source>No square has %1 records. Choose larger squares.</source>
        <translation>Nenhuma quadrícula tem %1 registos. Escolha quadrículas maiores.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>Synthetic less original</source>
        <translation>Sintético menos original</translation>
    </message>
    <message>
        <source>Over %1 squares, the figures differ by %2 on average. A dot is a square with fewer than %3 records. The synthetic files are taken together.</source>
        <translation>Em %1 quadrículas, os valores diferem em média %2. Um ponto é uma quadrícula com menos de %3 registos. Os ficheiros sintéticos são tomados em conjunto.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 pontos</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>A coluna a comparar entre o original e os dados sintéticos.</translation>
    </message>
    <message>
        <source>What the colour of a square stands for.</source>
        <translation>O que representa a cor de uma quadrícula.</translation>
    </message>
    <message>
        <source>The side of a square. Smaller squares show more detail, and more chance.</source>
        <translation>O lado de uma quadrícula. As mais pequenas mostram mais pormenor, e mais acaso.</translation>
    </message>
</context>
<context>
    <name>semblance::MatrixView</name>
    <message>
        <source>Scatter matrix</source>
        <translation>Matriz de dispersão</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Variáveis</translation>
    </message>
    <message>
        <source>Every pair of the ticked items. Click a panel to open it as a scatterplot.</source>
        <translation>Cada par das variáveis assinaladas. Clique num painel para o abrir como diagrama de dispersão.</translation>
    </message>
    <message>
        <source>A scatter matrix needs two numeric columns.</source>
        <translation>Uma matriz de dispersão exige duas colunas numéricas.</translation>
    </message>
    <message>
        <source>Tick at least two items.</source>
        <translation>Assinale pelo menos duas variáveis.</translation>
    </message>
    <message>
        <source>The first %1 of the ticked items are shown.</source>
        <translation>Mostram-se as primeiras %1 variáveis assinaladas.</translation>
    </message>
</context>
<context>
    <name>semblance::MethodsDialog</name>
    <message>
        <source>Utility and risk</source>
        <translation>Utilidade e risco</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinações</translation>
    </message>
    <message>
        <source>Compare Methods</source>
        <translation>Comparar métodos</translation>
    </message>
    <message>
        <source>Small class</source>
        <translation>Classe pequena</translation>
    </message>
    <message>
        <source>No category has under 5% of the records</source>
        <translation>Nenhuma categoria tem menos de 5% dos registos</translation>
    </message>
    <message>
        <source>Percentage points from the original&apos;s share</source>
        <translation>Pontos percentuais face ao original</translation>
    </message>
    <message>
        <source>Small classes</source>
        <translation>Classes pequenas</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>One file from each method, with the seed %1. No run is kept.</source>
        <translation>Um ficheiro por método, com a semente %1. Nenhuma execução é guardada.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Combinations are counted over categorical keys, and there are none.</source>
        <translation>As combinações contam-se sobre chaves categóricas, e não há nenhuma.</translation>
    </message>
    <message>
        <source>Combinations of %1. One is critical if only one or two records have it. A method that leaves nearly all of those unchanged has copied the data.</source>
        <translation>Combinações de %1. Uma é crítica se só um ou dois registos a têm. Um método que deixa quase todas inalteradas copiou os dados.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>95% intervals of the share, which is %1 in the original</source>
        <translation>Intervalos a 95% da proporção, que é %1 no original</translation>
    </message>
    <message>
        <source>Compare Methods…</source>
        <translation>Comparar métodos…</translation>
    </message>
    <message>
        <source>Run each method for mixed data once, and tabulate their utility and risk</source>
        <translation>Executar uma vez cada método para dados mistos e tabelar a sua utilidade e risco</translation>
    </message>
    <message>
        <source>The rare category whose share is plotted for each method.</source>
        <translation>A categoria rara cuja proporção é desenhada para cada método.</translation>
    </message>
</context>
<context>
    <name>semblance::ModelView</name>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prever</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Como</translation>
    </message>
    <message>
        <source>Numbers as logs</source>
        <translation>Números em logaritmos</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>Preditores</translation>
    </message>
    <message>
        <source>A number (linear)</source>
        <translation>Um número (linear)</translation>
    </message>
    <message>
        <source>Above zero (logistic)</source>
        <translation>Acima de zero (logístico)</translation>
    </message>
    <message>
        <source>Linear model. R² is %1 in the original and %2 in the synthetic files.</source>
        <translation>Modelo linear. O R² é %1 no original e %2 nos ficheiros sintéticos.</translation>
    </message>
    <message>
        <source>Logistic model. McFadden&apos;s R² is %1 in the original and %2 in the synthetic files.</source>
        <translation>Modelo logístico. O R² de McFadden é %1 no original e %2 nos ficheiros sintéticos.</translation>
    </message>
    <message>
        <source>The column that the regression explains.</source>
        <translation>A coluna que a regressão explica.</translation>
    </message>
    <message>
        <source>Whether to predict its amount, or the chance of one outcome.</source>
        <translation>Se prever o seu montante ou a probabilidade de um resultado.</translation>
    </message>
    <message>
        <source>Takes logarithms first, so that a few large units do not decide the fit.</source>
        <translation>Aplica primeiro logaritmos, para que poucas unidades grandes não decidam o ajuste.</translation>
    </message>
</context>
<context>
    <name>semblance::NumberField</name>
    <message>
        <source>give a whole number from %1 to %2</source>
        <translation>indique um inteiro de %1 a %2</translation>
    </message>
    <message>
        <source>give a number from %1 to %2</source>
        <translation>indique um número de %1 a %2</translation>
    </message>
</context>
<context>
    <name>semblance::PageRail</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>semblance::Plot</name>
    <message>
        <source>&amp;Save Plot…</source>
        <translation>&amp;Guardar gráfico…</translation>
    </message>
    <message>
        <source>&amp;Copy Plot</source>
        <translation>&amp;Copiar gráfico</translation>
    </message>
    <message>
        <source>Save the plot as PNG, SVG or PDF</source>
        <translation>Guardar o gráfico como PNG, SVG ou PDF</translation>
    </message>
    <message>
        <source>Save plot</source>
        <translation>Guardar gráfico</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 face a %2</translation>
    </message>
</context>
<context>
    <name>semblance::ProfileHeader</name>
    <message>
        <source>no gaps</source>
        <translation>0 em falta</translation>
    </message>
    <message>
        <source>1 gap</source>
        <translation>1 em falta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gaps</source>
        <translation>
            <numerusform>%Ln em falta</numerusform>
            <numerusform>%Ln em falta</numerusform>
        </translation>
    </message>
    <message>
        <source>1 label</source>
        <translation>1 etiqueta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln labels</source>
        <translation>
            <numerusform>%Ln etiqueta</numerusform>
            <numerusform>%Ln etiquetas</numerusform>
        </translation>
    </message>
    <message>
        <source>no zeros</source>
        <translation>sem zeros</translation>
    </message>
    <message>
        <source>1 zero</source>
        <translation>1 zero</translation>
    </message>
    <message numerus="yes">
        <source>%Ln zeros</source>
        <translation>
            <numerusform>%Ln zero</numerusform>
            <numerusform>%Ln zeros</numerusform>
        </translation>
    </message>
    <message>
        <source>num</source>
        <translation>núm.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>From %1 to %2, drawn on a log scale</source>
        <translation>De %1 a %2, em escala logarítmica</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>semblance::ProgressView</name>
    <message>
        <source>Waiting</source>
        <translation>Em espera</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>A amostrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>With the plan that this run was given</source>
        <translation>Com o plano que esta execução recebeu</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>Progresso da execução</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Parecer</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Iteração</translation>
    </message>
    <message>
        <source>Mean log density</source>
        <translation>Log-densidade média</translation>
    </message>
    <message>
        <source>Progress by model</source>
        <translation>Progresso por modelo</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>A iniciar</translation>
    </message>
    <message>
        <source>It starts when the runs before it have ended.</source>
        <translation>Começa quando terminarem as execuções anteriores.</translation>
    </message>
    <message>
        <source>The project was closed before this run had ended.</source>
        <translation>O projeto foi fechado antes de esta execução terminar.</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>Modelo %1</translation>
    </message>
</context>
<context>
    <name>semblance::ProjectCommands</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Não existe o ficheiro %1.</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Abrir projeto</translation>
    </message>
    <message>
        <source>Open Data or a Plan</source>
        <translation>Abrir dados ou um plano</translation>
    </message>
    <message>
        <source>Data and plans (%1 *.toml);;All files (*)</source>
        <translation>Dados e planos (%1 *.toml);;Todos os ficheiros (*)</translation>
    </message>
    <message>
        <source>Projects (*.semblance)</source>
        <translation>Projetos (*.semblance)</translation>
    </message>
    <message>
        <source>Import Edit Rules</source>
        <translation>Importar regras de validação</translation>
    </message>
    <message>
        <source>Edit rules and tables (%1);;All files (*)</source>
        <translation>Regras de validação e tabelas (%1);;Todos os ficheiros (*)</translation>
    </message>
    <message>
        <source>Open the Folder of a Batch Run</source>
        <translation>Abrir a pasta de uma execução em lote</translation>
    </message>
    <message>
        <source>New Project from Data</source>
        <translation>Novo projeto a partir de dados</translation>
    </message>
    <message>
        <source>New Project from a Plan</source>
        <translation>Novo projeto a partir de um plano</translation>
    </message>
    <message>
        <source>Reading the plan and its data</source>
        <translation>A ler o plano e os seus dados</translation>
    </message>
    <message>
        <source>Reading the run</source>
        <translation>A ler a execução</translation>
    </message>
    <message>
        <source>New Project from a Batch Run</source>
        <translation>Novo projeto a partir de uma execução em lote</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Novo projeto</translation>
    </message>
    <message>
        <source>Open the data first, and then its rules.</source>
        <translation>Abra primeiro os dados e depois as suas regras.</translation>
    </message>
    <message>
        <source>Reading the rules</source>
        <translation>A ler as regras</translation>
    </message>
    <message>
        <source>Import the rules of %1</source>
        <translation>Importar as regras de %1</translation>
    </message>
    <message>
        <source>The rules of %1 replace the earlier ones, which Undo brings back.</source>
        <translation>As regras de %1 substituem as anteriores, que Anular recupera.</translation>
    </message>
    <message>
        <source>The rules of %1 are on the Edits page.</source>
        <translation>As regras de %1 estão na página Validações.</translation>
    </message>
    <message>
        <source>Opening the sample</source>
        <translation>A abrir o exemplo</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Guardar projeto</translation>
    </message>
    <message>
        <source>A Run Is Under Way</source>
        <translation>Há uma execução em curso</translation>
    </message>
    <message>
        <source>A run has not finished.</source>
        <translation>Uma execução ainda não terminou.</translation>
    </message>
    <message>
        <source>You can let it finish first. If you stop it, the project keeps its plan, and you can start it again later.</source>
        <translation>Pode deixá-la terminar. Se a parar, o projeto mantém o seu plano e poderá reiniciá-la mais tarde.</translation>
    </message>
    <message>
        <source>Let It &amp;Finish</source>
        <translation>Deixar &amp;terminar</translation>
    </message>
    <message>
        <source>&amp;Stop It</source>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Trabalho não guardado</translation>
    </message>
    <message>
        <source>Your changes and runs are not all in a project file. Save them?</source>
        <translation>Nem todas as suas alterações e execuções estão num ficheiro de projeto. Guardá-las?</translation>
    </message>
</context>
<context>
    <name>semblance::ProjectLocation</name>
    <message>
        <source>Save Project (Confidential)</source>
        <translation>Guardar projeto (confidencial)</translation>
    </message>
    <message>
        <source>Project (*.semblance)</source>
        <translation>Projeto (*.semblance)</translation>
    </message>
    <message>
        <source>Write nothing yet: keep the project in &amp;memory until I save it</source>
        <translation>Não escrever ainda: manter o projeto em &amp;memória até o guardar</translation>
    </message>
    <message>
        <source>&amp;Project file</source>
        <translation>Ficheiro de &amp;projeto</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>Proc&amp;urar…</translation>
    </message>
    <message>
        <source>It will hold a copy of the confidential data and all your work, saved as you go. Only you can read it.</source>
        <translation>Terá uma cópia dos dados confidenciais e todo o seu trabalho, guardado à medida que avança. Só a sua conta o pode ler.</translation>
    </message>
    <message>
        <source>Say where the project file is to be kept.</source>
        <translation>Indique onde guardar o ficheiro de projeto.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name for the project.</source>
        <translation>%1 já existe. Escolha outro nome para o projeto.</translation>
    </message>
    <message>
        <source>The folder %1 is not there, or you may not write to it. Choose another for the project.</source>
        <translation>A pasta %1 não existe ou não pode escrever nela. Escolha outra para o projeto.</translation>
    </message>
</context>
<context>
    <name>semblance::QuantilePlot</name>
    <message>
        <source>Quantiles</source>
        <translation>Quantis</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Igualdade</translation>
    </message>
</context>
<context>
    <name>semblance::QuestionBox</name>
    <message>
        <source>Type a number, and press Enter.</source>
        <translation>Um número, e depois Enter</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Verificar</translation>
    </message>
</context>
<context>
    <name>semblance::RecordsModel</name>
    <message>
        <source>Missing</source>
        <translation>Em falta</translation>
    </message>
    <message>
        <source>Not collected in this cell</source>
        <translation>Não recolhido nesta célula</translation>
    </message>
    <message>
        <source>Fails %1</source>
        <translation>Falha %1</translation>
    </message>
    <message>
        <source>Locked: no run changes this value.</source>
        <translation>Bloqueado: nenhuma execução altera este valor.</translation>
    </message>
</context>
<context>
    <name>semblance::RecordsTab</name>
    <message>
        <source>Reported records</source>
        <translation>Registos declarados</translation>
    </message>
    <message>
        <source>Records to show</source>
        <translation>Registos a mostrar</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Todos os registos</translation>
    </message>
    <message>
        <source>Failing records</source>
        <translation>Registos que falham</translation>
    </message>
    <message>
        <source>Records with gaps</source>
        <translation>Com valores em falta</translation>
    </message>
    <message>
        <source>Passing records</source>
        <translation>Registos válidos</translation>
    </message>
    <message>
        <source>Records with locks</source>
        <translation>Registos com bloqueios</translation>
    </message>
    <message>
        <source>Column to filter</source>
        <translation>Coluna a filtrar</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Filter: text, &gt; 100 or 10 .. 20</source>
        <translation>Filtro: texto, &gt; 100 ou 10 .. 20</translation>
    </message>
    <message>
        <source>Vouch for the selected values, so that no run changes them (Ctrl+L)</source>
        <translation>Confirmar os valores selecionados, para que nenhuma execução os altere (Ctrl+L)</translation>
    </message>
    <message>
        <source>Any column</source>
        <translation>Qualquer coluna</translation>
    </message>
    <message>
        <source>%1 of %2 shown</source>
        <translation>Mostrados: %1 de %2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Unlock Values</source>
        <translation>Desbloquear valores</translation>
    </message>
    <message>
        <source>Lock Values</source>
        <translation>Bloquear valores</translation>
    </message>
    <message>
        <source>Up to %1 values can be locked at once. To trust a whole item more, raise its reliability on the Columns tab.</source>
        <translation>Podem bloquear-se até %1 valores de cada vez. Para confiar mais numa variável inteira, aumente a sua fiabilidade no separador Colunas.</translation>
    </message>
    <message>
        <source>Shows all records, or only those of one kind.</source>
        <translation>Mostra todos os registos, ou só os de um tipo.</translation>
    </message>
    <message>
        <source>The column that the filter looks in.</source>
        <translation>A coluna onde o filtro procura.</translation>
    </message>
    <message>
        <source>Shows only records with this text, this number, or a number in this range.</source>
        <translation>Mostra só os registos com este texto, este número ou um número deste intervalo.</translation>
    </message>
</context>
<context>
    <name>semblance::RepairsModel</name>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registo</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variável</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Declarado</translation>
    </message>
    <message>
        <source>Imputed</source>
        <translation>Imputado</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Prob.</translation>
    </message>
    <message>
        <source>Effect on total</source>
        <translation>Efeito no total</translation>
    </message>
    <message>
        <source>Tick a reported value that you know is right. Later runs leave it as it is.</source>
        <translation>Assinale um valor declarado que saiba estar certo. As execuções seguintes deixam-no como está.</translation>
    </message>
    <message>
        <source>The mean over the imputed files.</source>
        <translation>A média dos ficheiros imputados.</translation>
    </message>
    <message>
        <source>How sure the model is that the reported value is wrong.</source>
        <translation>A certeza do modelo de que o valor declarado está errado.</translation>
    </message>
    <message>
        <source>The change, as a share of the item&apos;s imputed total in the whole file.</source>
        <translation>A alteração, em proporção do total imputado da variável em todo o ficheiro.</translation>
    </message>
    <message>
        <source>The value as it was reported; empty for a gap.</source>
        <translation>O valor tal como foi declarado; vazio se estava em falta.</translation>
    </message>
</context>
<context>
    <name>semblance::RepairsView</name>
    <message>
        <source>Kind of fault</source>
        <translation>Tipo de erro</translation>
    </message>
    <message>
        <source>All faults</source>
        <translation>Todos os erros</translation>
    </message>
    <message>
        <source>Find a record or item</source>
        <translation>Registo, variável</translation>
    </message>
    <message>
        <source>Values replaced: %1</source>
        <translation>Valores substituídos: %1</translation>
    </message>
    <message>
        <source>Repairs, largest effect on a total first</source>
        <translation>Correções, do maior para o menor efeito num total</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Lists only the repairs of one kind of fault.</source>
        <translation>Lista só as correções de um tipo de erro.</translation>
    </message>
    <message>
        <source>Lists only the repairs whose record or item contains this text.</source>
        <translation>Lista só as correções cujo registo ou variável contém este texto.</translation>
    </message>
</context>
<context>
    <name>semblance::ReporterPanel</name>
    <message>
        <source>Column of the reporter type</source>
        <translation>Coluna do tipo de respondente</translation>
    </message>
    <message>
        <source>Column of the months in business</source>
        <translation>Coluna dos meses de atividade</translation>
    </message>
    <message>
        <source>Narrowing of profit ratios</source>
        <translation>Estreitamento dos rácios de lucro</translation>
    </message>
    <message>
        <source>What each label means</source>
        <translation>O que significa cada etiqueta</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Significa</translation>
    </message>
    <message>
        <source>Kinds of item</source>
        <translation>Tipos de variável</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variável</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluxo</translation>
    </message>
    <message>
        <source>1st quarter</source>
        <translation>1.º trim.</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Lucro</translation>
    </message>
    <message>
        <source>1st quarter of</source>
        <translation>1.º trim. de</translation>
    </message>
    <message>
        <source>It accrues over the year. Its ratios to other items are prorated by the months.</source>
        <translation>Acumula-se ao longo do ano. Os seus rácios com outras variáveis são rateados pelos meses.</translation>
    </message>
    <message>
        <source>It is measured in the first quarter. Edits on it are dropped for births.</source>
        <translation>É medida no primeiro trimestre. As suas validações são omitidas para os nascimentos.</translation>
    </message>
    <message>
        <source>It bears on profit. Its ratios narrow for deaths, and over payroll rise for births.</source>
        <translation>Influi no lucro. Os seus rácios estreitam-se para as mortes; os relativos às remunerações sobem para os nascimentos.</translation>
    </message>
    <message>
        <source>The annual item that equals it after a death in the first quarter.</source>
        <translation>A variável anual que lhe é igual após uma morte no primeiro trimestre.</translation>
    </message>
    <message>
        <source>The share of its width by which a limit of a profit ratio moves inwards</source>
        <translation>A parte da sua amplitude em que se aproxima um limite de um rácio de lucro</translation>
    </message>
    <message>
        <source>T&amp;ype</source>
        <translation>&amp;Tipo</translation>
    </message>
    <message>
        <source>&amp;Months</source>
        <translation>&amp;Meses</translation>
    </message>
    <message>
        <source>&amp;Narrow profit ratios by</source>
        <translation>Est&amp;reitar os rácios de lucro em</translation>
    </message>
    <message>
        <source>Narrow the profit ratios</source>
        <translation>Estreitar os rácios de lucro</translation>
    </message>
    <message>
        <source>“%1” has too many different values to be the reporter type.</source>
        <translation>«%1» tem demasiados valores diferentes para ser o tipo de respondente.</translation>
    </message>
    <message>
        <source>Choose the column of the reporter type</source>
        <translation>Escolher a coluna do tipo de respondente</translation>
    </message>
    <message>
        <source>Choose the column of the months</source>
        <translation>Escolher a coluna dos meses</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Choose the column that tells full-year reporters from births and deaths.</source>
        <translation>Escolha a coluna que distingue os respondentes de ano completo dos nascimentos e mortes.</translation>
    </message>
    <message>
        <source>The derived edits are listed under their full-year rules, and follow them until you change one. The type and the months are released as they are.</source>
        <translation>As validações derivadas aparecem sob as regras de ano completo e seguem-nas até que altere uma. O tipo e os meses são divulgados tal como estão.</translation>
    </message>
    <message>
        <source>Say which labels are births and deaths, choose the months, and tick the flow items. Edits are then derived from your ratios.</source>
        <translation>Indique que etiquetas são nascimentos e mortes, escolha os meses e assinale as variáveis de fluxo. Derivam-se então validações dos seus rácios.</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>Significado de %1</translation>
    </message>
    <message>
        <source>Full year</source>
        <translation>Ano completo</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Nascimento</translation>
    </message>
    <message>
        <source>1st-quarter death</source>
        <translation>Morte no 1.º trim.</translation>
    </message>
    <message>
        <source>Later death</source>
        <translation>Morte posterior</translation>
    </message>
    <message>
        <source>Say what %1 means</source>
        <translation>Indicar o que significa %1</translation>
    </message>
    <message>
        <source>%1 is the first quarter of</source>
        <translation>%1 é o primeiro trimestre de</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Marcar %1</translation>
    </message>
    <message>
        <source>Pair %1 with its annual item</source>
        <translation>Associar %1 à sua variável anual</translation>
    </message>
    <message>
        <source>The column that tells full-year reporters from births and deaths.</source>
        <translation>A coluna que distingue os respondentes de ano completo dos nascimentos e mortes.</translation>
    </message>
    <message>
        <source>The column that says for how many months of the year a unit was in business.</source>
        <translation>A coluna que diz quantos meses do ano uma unidade esteve ativa.</translation>
    </message>
    <message>
        <source>Records with this label get the edits of this type of reporter.</source>
        <translation>Os registos com esta etiqueta recebem as validações deste tipo de respondente.</translation>
    </message>
</context>
<context>
    <name>semblance::ResultView</name>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Parecer</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registos</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Com erros</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Iterações</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejeitados</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>No limite</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Grandeza</translation>
    </message>
    <message>
        <source>R-hat</source>
        <translation>R-hat</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Extrações</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Células</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicado</translation>
    </message>
    <message>
        <source>The data&apos;s own</source>
        <translation>O dos dados</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Largest gap</source>
        <translation>Maior desvio</translation>
    </message>
    <message>
        <source>Every record made passes the edits.</source>
        <translation>Todos os registos gerados cumprem as validações.</translation>
    </message>
    <message>
        <source>The run has converged, and every record made passes the edits.</source>
        <translation>A execução convergiu e todos os registos gerados cumprem as validações.</translation>
    </message>
    <message>
        <source>Every record made passes the edits, but the model has not converged, so another seed may give other repairs.</source>
        <translation>Todos os registos gerados cumprem as validações, mas o modelo não convergiu: outra semente pode dar outras correções.</translation>
    </message>
    <message>
        <source>Every record made passes the edits, but 1 of %1 models has not converged, so another seed may give other repairs.</source>
        <translation>Todos os registos gerados cumprem as validações, mas 1 de %1 modelos não convergiu: outra semente pode dar outras correções.</translation>
    </message>
    <message numerus="yes">
        <source>Every record made passes the edits, but %Ln of %1 models have not converged, so another seed may give other repairs.</source>
        <translation>
            <numerusform>Todos os registos gerados cumprem as validações, mas %Ln de %1 modelos não convergiu: outra semente pode dar outras correções.</numerusform>
            <numerusform>Todos os registos gerados cumprem as validações, mas %Ln de %1 modelos não convergiram: outra semente pode dar outras correções.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more sweeps under Advanced settings.</source>
        <translation>Permita mais iterações em «Parâmetros avançados».</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>The run has nothing to add.</source>
        <translation>A execução nada tem a acrescentar.</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Correções</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Convergência</translation>
    </message>
    <message>
        <source>Totals and protection</source>
        <translation>Totais e proteção</translation>
    </message>
    <message>
        <source>The first synthetic file</source>
        <translation>O primeiro ficheiro sintético</translation>
    </message>
    <message>
        <source>Synthetic records</source>
        <translation>Registos sintéticos</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Save Files…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Write the imputed and synthetic files and the report to a confidential folder</source>
        <translation>Escrever os ficheiros imputados e sintéticos e o relatório numa pasta confidencial</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>&amp;Export Its Plan and Seed…</source>
        <translation>&amp;Exportar o plano e a semente…</translation>
    </message>
    <message>
        <source>&amp;Go Back to Its Data, Edits and Settings</source>
        <translation>&amp;Voltar aos seus dados, validações e parâmetros</translation>
    </message>
    <message>
        <source>Save &amp;One File for Excel, SAS, Stata or SPSS…</source>
        <translation>Guardar &amp;um ficheiro para Excel, SAS, Stata ou SPSS…</translation>
    </message>
    <message>
        <source>&amp;Delete This Run…</source>
        <translation>&amp;Apagar esta execução…</translation>
    </message>
    <message>
        <source>The mean number of normal components in use.</source>
        <translation>O número médio de componentes normais em uso.</translation>
    </message>
    <message>
        <source>Of draws from the unrestricted mixture, those that fail an edit.</source>
        <translation>Das extrações da mistura sem restrições, as que falham uma validação.</translation>
    </message>
    <message>
        <source>How often the limit on those draws was reached.</source>
        <translation>Com que frequência se atingiu o limite dessas extrações.</translation>
    </message>
    <message>
        <source>Split R-hat: near 1 if the halves of the chains agree.</source>
        <translation>R-hat dividido: perto de 1 se as metades das cadeias concordarem.</translation>
    </message>
    <message>
        <source>The effective sample size: how many independent draws the chain is worth.</source>
        <translation>A dimensão amostral efetiva: a quantas extrações independentes equivale a cadeia.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Iteração</translation>
    </message>
    <message>
        <source>Mean log density</source>
        <translation>Log-densidade média</translation>
    </message>
    <message>
        <source>Mixing of the chosen model</source>
        <translation>Mistura das cadeias do modelo escolhido</translation>
    </message>
    <message>
        <source>Between a synthetic total and its target, over all items and files.</source>
        <translation>Entre um total sintético e o seu alvo, em todas as variáveis e ficheiros.</translation>
    </message>
    <message>
        <source>Calibration of totals</source>
        <translation>Calibração dos totais</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>A carregar…</translation>
    </message>
    <message>
        <source>Synthetic files from another program: %1</source>
        <translation>Ficheiros sintéticos de outro programa: %1</translation>
    </message>
    <message>
        <source>Files: %1 imputed, %2 synthetic  ·  Seed %3</source>
        <translation>Imputados: %1, sintéticos: %2  ·  Semente %3</translation>
    </message>
    <message>
        <source>Stale: the data, roles, locks or edits have changed since this run.</source>
        <translation>Desatualizada: os dados, papéis, bloqueios ou validações mudaram desde esta execução.</translation>
    </message>
    <message>
        <source>The largest companies of each cell were scaled by a secret factor, at least %1 from 1, before synthesis.</source>
        <translation>Antes da síntese, as maiores empresas de cada célula foram reescaladas por um fator secreto, afastado de 1 pelo menos %1.</translation>
    </message>
    <message>
        <source>⚠ The largest companies were not protected in this run.</source>
        <translation>⚠ As maiores empresas não foram protegidas nesta execução.</translation>
    </message>
    <message>
        <source>No totals were calibrated.</source>
        <translation>Nenhum total foi calibrado.</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Notas (%1)</translation>
    </message>
    <message>
        <source>Go back to the plan of %1</source>
        <translation>Voltar ao plano de %1</translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation>Apagar a execução</translation>
    </message>
    <message>
        <source>Delete %1 and its files from the project? This cannot be undone.</source>
        <translation>Apagar do projeto %1 e os seus ficheiros? Não pode ser anulado.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Apagar</translation>
    </message>
    <message>
        <source>How many records the model was fitted to.</source>
        <translation>A quantos registos o modelo foi ajustado.</translation>
    </message>
    <message>
        <source>Records that fail an edit or have a gap.</source>
        <translation>Registos que falham uma validação ou têm um valor em falta.</translation>
    </message>
    <message>
        <source>How many times each chain went through all the records.</source>
        <translation>Quantas vezes cada cadeia percorreu todos os registos.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersão</translation>
    </message>
    <message>
        <source>How much it varies over the sweeps. Up to 0.005, or 0.05 for the log density, is too little to matter, and counts as converged.</source>
        <translation>Quanto varia ao longo das iterações. Até 0,005, ou 0,05 para a log-densidade, é irrelevante e conta como convergência.</translation>
    </message>
</context>
<context>
    <name>semblance::ReviewPage</name>
    <message>
        <source>Load a Policy</source>
        <translation>Carregar uma política</translation>
    </message>
    <message>
        <source>Policy (*.toml)</source>
        <translation>Política (*.toml)</translation>
    </message>
    <message>
        <source>Reading the policy</source>
        <translation>A ler a política</translation>
    </message>
    <message>
        <source>Judge run %1 by: %2</source>
        <translation>Avaliar a execução %1 segundo: %2</translation>
    </message>
    <message>
        <source>policy</source>
        <translation>politica</translation>
    </message>
    <message>
        <source>Saving the policy</source>
        <translation>A guardar a política</translation>
    </message>
    <message>
        <source>Override %1 for run %2: %3</source>
        <translation>Derrogar %1 para a execução %2: %3</translation>
    </message>
    <message>
        <source>Withdraw the override of %1 for run %2</source>
        <translation>Retirar a derrogação de %1 para a execução %2</translation>
    </message>
    <message>
        <source>Sign off run %1</source>
        <translation>Aprovar a execução %1</translation>
    </message>
    <message>
        <source>review of run %1</source>
        <translation>revisão da execução %1</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>A escrever o relatório</translation>
    </message>
    <message>
        <source>Save the report on run %1 to %2</source>
        <translation>Guardar o relatório da execução %1 em %2</translation>
    </message>
    <message>
        <source>The confidential report is in %1.</source>
        <translation>O relatório confidencial está em %1.</translation>
    </message>
    <message>
        <source>Save a Bundle for the Reviewer (Confidential)</source>
        <translation>Guardar um pacote para revisão (confidencial)</translation>
    </message>
    <message>
        <source>confidential-run-%1-for-review</source>
        <translation>confidencial-execucao-%1-para-revisao</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Execução %1</translation>
    </message>
    <message>
        <source>Writing the bundle</source>
        <translation>A escrever o pacote</translation>
    </message>
    <message>
        <source>Send run %1 for review in %2</source>
        <translation>Enviar a execução %1 para revisão em %2</translation>
    </message>
    <message>
        <source>The bundle is in %1. It holds the reported data, and only you can read it: hand it to the reviewer as you would the data. They open it as a project.</source>
        <translation>O pacote está em %1. Contém os dados declarados e só a sua conta o pode ler: entregue-o a quem revê como faria com os dados. Abre-se como projeto.</translation>
    </message>
    <message>
        <source>Name a New Folder for the Files to Publish</source>
        <translation>Indicar uma nova pasta para os ficheiros a publicar</translation>
    </message>
    <message>
        <source>release</source>
        <translation>divulgacao</translation>
    </message>
    <message>
        <source>Releasing the files</source>
        <translation>A divulgar os ficheiros</translation>
    </message>
    <message>
        <source>Release run %1 to %2</source>
        <translation>Divulgar a execução %1 em %2</translation>
    </message>
    <message>
        <source>The files in %1 may be published. The release is entered in the ledger.</source>
        <translation>Os ficheiros em %1 podem ser publicados. A divulgação está inscrita no livro de divulgações.</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Política</translation>
    </message>
    <message>
        <source>Go to Synthesize</source>
        <translation>Ir para Síntese</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Load a Policy…</source>
        <translation>Carregar uma política…</translation>
    </message>
    <message>
        <source>Use the Default Policy</source>
        <translation>Usar a política predefinida</translation>
    </message>
    <message>
        <source>Save This Policy…</source>
        <translation>Guardar esta política…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Rules of the policy</source>
        <translation>Regras da política</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Notes for the report</source>
        <translation>Notas para o relatório</translation>
    </message>
    <message>
        <source>Write notes on run %1</source>
        <translation>Escrever notas sobre a execução %1</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Relatório…</translation>
    </message>
    <message>
        <source>Save the confidential report as PDF or HTML</source>
        <translation>Guardar o relatório confidencial como PDF ou HTML</translation>
    </message>
    <message>
        <source>Send for Review…</source>
        <translation>Enviar para revisão…</translation>
    </message>
    <message>
        <source>Save this run as a confidential project that a reviewer can open</source>
        <translation>Guardar esta execução como projeto confidencial que quem revê possa abrir</translation>
    </message>
    <message>
        <source>Sign Off…</source>
        <translation>Aprovar…</translation>
    </message>
    <message>
        <source>Vouch for these files, once they fail no rule</source>
        <translation>Responder por estes ficheiros quando não falharem nenhuma regra</translation>
    </message>
    <message>
        <source>Two Files…</source>
        <translation>Dois ficheiros…</translation>
    </message>
    <message>
        <source>For controlled access: the synthetic files, and apart from them the real records without their locations</source>
        <translation>Para acesso controlado: os ficheiros sintéticos e, à parte, os registos reais sem a localização</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Divulgar…</translation>
    </message>
    <message>
        <source>Write the files for publication, once the verdict allows it</source>
        <translation>Escrever os ficheiros a publicar quando o parecer o permitir</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Ainda nada para rever</translation>
    </message>
    <message>
        <source>Make a run on the Synthesize page, or open synthetic files from another program.</source>
        <translation>Faça uma execução na página Síntese ou abra ficheiros sintéticos de outro programa.</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>A ler a execução…</translation>
    </message>
    <message>
        <source>The review</source>
        <translation>A revisão</translation>
    </message>
    <message>
        <source>This cannot be reviewed</source>
        <translation>Isto não pode ser revisto</translation>
    </message>
    <message>
        <source>Measuring risk…</source>
        <translation>A medir o risco…</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1% concluído</translation>
    </message>
    <message>
        <source>This cannot be judged</source>
        <translation>Isto não pode ser avaliado</translation>
    </message>
    <message>
        <source>These files are judged by their formal guarantee, not by how the noise fell.</source>
        <translation>Estes ficheiros são avaliados pela sua garantia formal, não pelo ruído que calhou.</translation>
    </message>
    <message>
        <source>Signed Off</source>
        <translation>Aprovado</translation>
    </message>
    <message>
        <source>Two-File Release</source>
        <translation>Divulgação em dois ficheiros</translation>
    </message>
    <message>
        <source>This writes two folders: the synthetic files with their locations, and the real records without them. Both are for controlled access, and nobody may have both at the same time. The real records must never be published.

Tick any other column of fine geography, to leave it out of the real records.</source>
        <translation>São escritas duas pastas: os ficheiros sintéticos com a localização e os registos reais sem ela. Ambas são de acesso controlado e ninguém pode ter as duas ao mesmo tempo. Os registos reais nunca podem ser publicados.

Assinale qualquer outra coluna de geografia fina para a omitir dos registos reais.</translation>
    </message>
    <message>
        <source>Columns to leave out</source>
        <translation>Colunas a omitir</translation>
    </message>
    <message>
        <source>Name the Folders…</source>
        <translation>Indicar as pastas…</translation>
    </message>
    <message>
        <source>Name a New Folder for the Synthetic Files</source>
        <translation>Indicar uma nova pasta para os ficheiros sintéticos</translation>
    </message>
    <message>
        <source>synthetic-with-locations</source>
        <translation>sintetico-com-localizacao</translation>
    </message>
    <message>
        <source>Name a New Folder for the Real Records (Confidential)</source>
        <translation>Indicar uma nova pasta para os registos reais (confidencial)</translation>
    </message>
    <message>
        <source>confidential-without-locations</source>
        <translation>confidencial-sem-localizacao</translation>
    </message>
    <message>
        <source>Release run %1 to %2, and its real records to %3</source>
        <translation>Divulgar a execução %1 em %2, e os registos reais em %3</translation>
    </message>
    <message>
        <source>The synthetic files are in %1, and the real records in %2. Give access to one at a time, and never publish the second.</source>
        <translation>Os ficheiros sintéticos estão em %1 e os registos reais em %2. Dê acesso a um de cada vez e nunca publique o segundo.</translation>
    </message>
    <message>
        <source>The run whose files are judged.</source>
        <translation>A execução cujos ficheiros são avaliados.</translation>
    </message>
</context>
<context>
    <name>semblance::RiskUtilityPlot</name>
    <message>
        <source>Risk against utility: the lower left is best</source>
        <translation>Risco e utilidade: o melhor é em baixo à esquerda</translation>
    </message>
    <message>
        <source>Misfit: mean S_pMSE of all one- and two-way tables</source>
        <translation>Desajuste: S_pMSE médio dos quadros de uma e duas dimensões</translation>
    </message>
    <message>
        <source>Likeness to a copy (%)</source>
        <translation>Semelhança a uma cópia (%)</translation>
    </message>
    <message>
        <source>Passes the policy</source>
        <translation>Cumpre a política</translation>
    </message>
    <message>
        <source>Fails it</source>
        <translation>Não a cumpre</translation>
    </message>
</context>
<context>
    <name>semblance::RuleList</name>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regra</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Falham</translation>
    </message>
    <message>
        <source>Undet.</source>
        <translation>Indet.</translation>
    </message>
    <message>
        <source>A record passes a rule that does not apply to it</source>
        <translation>Um registo cumpre uma regra que não se lhe aplica</translation>
    </message>
    <message>
        <source>Undetermined: a gap keeps the rule from being judged</source>
        <translation>Indeterminado: um valor em falta impede avaliar a regra</translation>
    </message>
    <message>
        <source>Delete Rule</source>
        <translation>Apagar a regra</translation>
    </message>
    <message>
        <source>Switch on %1</source>
        <translation>Ativar %1</translation>
    </message>
    <message>
        <source>Switch off %1</source>
        <translation>Desativar %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Linha %1</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erro</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>conflito</translation>
    </message>
    <message>
        <source>It contradicts other rules.</source>
        <translation>Contradiz outras regras.</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>derivada</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>omitida</translation>
    </message>
    <message>
        <source>It follows from the reporter types until you change it.</source>
        <translation>Decorre dos tipos de respondente até que a altere.</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>alterada</translation>
    </message>
    <message>
        <source>It no longer follows the full-year rule.</source>
        <translation>Já não segue a regra de ano completo.</translation>
    </message>
    <message>
        <source>redundant</source>
        <translation>redundante</translation>
    </message>
    <message>
        <source>The other rules imply it.</source>
        <translation>As outras regras implicam-na.</translation>
    </message>
    <message>
        <source>Records that break the rule, and that a run will repair</source>
        <translation>Registos que falham a regra e que uma execução corrigirá</translation>
    </message>
    <message>
        <source>birth</source>
        <translation>nascimento</translation>
    </message>
    <message>
        <source>first quarter death</source>
        <translation>morte T1</translation>
    </message>
    <message>
        <source>later death</source>
        <translation>morte posterior</translation>
    </message>
</context>
<context>
    <name>semblance::RulePane</name>
    <message>
        <source>Name of the rule</source>
        <translation>Nome da regra</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nome (opcional)</translation>
    </message>
    <message>
        <source>Checking the records…</source>
        <translation>A verificar os registos…</translation>
    </message>
    <message>
        <source>The rules cannot be checked</source>
        <translation>As regras não podem ser verificadas</translation>
    </message>
    <message>
        <source>No edits yet</source>
        <translation>Ainda sem validações</translation>
    </message>
    <message>
        <source>No rule is chosen</source>
        <translation>Nenhuma regra escolhida</translation>
    </message>
    <message>
        <source>Add a ratio, a range or a balance on the left. Or start from a sector&apos;s template, let the data suggest balances, or open a rule file.</source>
        <translation>Acrescente à esquerda um rácio, um intervalo ou um balanço. Ou parta de um modelo setorial, deixe que os dados sugiram balanços ou abra um ficheiro de regras.</translation>
    </message>
    <message>
        <source>Line %1 has an error</source>
        <translation>A linha %1 tem um erro</translation>
    </message>
    <message>
        <source>This rule has no picture</source>
        <translation>Esta regra não tem gráfico</translation>
    </message>
    <message>
        <source>Add a Ratio</source>
        <translation>Acrescentar um rácio</translation>
    </message>
    <message>
        <source>Edit as Text</source>
        <translation>Editar como texto</translation>
    </message>
    <message>
        <source>Derived from the full-year rule: %1</source>
        <translation>Derivada da regra de ano completo: %1</translation>
    </message>
    <message>
        <source>In place of the derived edit: %1</source>
        <translation>Em vez da validação derivada: %1</translation>
    </message>
    <message>
        <source>Applies if %1</source>
        <translation>Aplica-se se %1</translation>
    </message>
    <message>
        <source>Applies to full-year reporters</source>
        <translation>Para respondentes de ano completo</translation>
    </message>
    <message>
        <source>Applies to all records</source>
        <translation>Para todos os registos</translation>
    </message>
    <message>
        <source>Follow Parent</source>
        <translation>Voltar a derivar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Give up your change, and derive this edit from the full-year rule again</source>
        <translation>Descartar a sua alteração e voltar a derivar esta validação da regra de ano completo</translation>
    </message>
    <message>
        <source>Another rule has the name “%1”.</source>
        <translation>Outra regra já se chama «%1».</translation>
    </message>
    <message>
        <source>Name a rule</source>
        <translation>Dar nome a uma regra</translation>
    </message>
    <message>
        <source>Change where a rule applies</source>
        <translation>Alterar o âmbito de uma regra</translation>
    </message>
    <message>
        <source>What lists, messages and reports call this rule.</source>
        <translation>O nome desta regra em listas, mensagens e relatórios.</translation>
    </message>
</context>
<context>
    <name>semblance::RuleSession</name>
    <message>
        <source>Delete the rule %1</source>
        <translation>Apagar a regra %1</translation>
    </message>
    <message>
        <source>“%1” was not done, because the project changed meanwhile.</source>
        <translation>«%1» não foi feito porque o projeto mudou entretanto.</translation>
    </message>
</context>
<context>
    <name>semblance::RuleSetsPanel</name>
    <message>
        <source>Name for the present rules</source>
        <translation>Nome para as regras atuais</translation>
    </message>
    <message>
        <source>Saved rule sets</source>
        <translation>Conjuntos de regras guardados</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Repor</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferenças</translation>
    </message>
    <message>
        <source>Restore the rule set %1</source>
        <translation>Repor o conjunto de regras %1</translation>
    </message>
    <message>
        <source>Delete the rule set %1</source>
        <translation>Apagar o conjunto de regras %1</translation>
    </message>
    <message>
        <source>Save the rule set %1</source>
        <translation>Guardar o conjunto de regras %1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save the rules under a name before you try something. You can then compare with them, and go back.</source>
        <translation>Guarde as regras com um nome antes de experimentar algo. Poderá então comparar com elas e voltar atrás.</translation>
    </message>
    <message>
        <source>Saves the present rules and bounds under this name, to compare or restore later.</source>
        <translation>Guarda as regras e os limites atuais com este nome, para os comparar ou repor mais tarde.</translation>
    </message>
</context>
<context>
    <name>semblance::RuleTextEdit</name>
    <message>
        <source>One rule a line, such as  wage: 6 &lt;= payroll / employment &lt;= 120</source>
        <translation>Uma regra por linha, como  wage: 6 &lt;= payroll / employment &lt;= 120</translation>
    </message>
</context>
<context>
    <name>semblance::RunQueue</name>
    <message>
        <source>Start a run</source>
        <translation>Iniciar uma execução</translation>
    </message>
    <message>
        <source>Cancel a run</source>
        <translation>Cancelar uma execução</translation>
    </message>
    <message>
        <source>Set the roles that the method needs</source>
        <translation>Definir os papéis de que o método precisa</translation>
    </message>
</context>
<context>
    <name>semblance::RunsPanel</name>
    <message>
        <source>None yet. Start one on the Synthesize page.</source>
        <translation>Ainda nenhuma. Inicie uma na página Síntese.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>Na fila</translation>
    </message>
    <message>
        <source>No results</source>
        <translation>Sem resultados</translation>
    </message>
    <message>
        <source>Cancel this run</source>
        <translation>Cancelar esta execução</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Remover da lista</translation>
    </message>
    <message>
        <source>%1, took %2</source>
        <translation>%1, em %2</translation>
    </message>
    <message>
        <source>⚠ stale</source>
        <translation>⚠ desatualizada</translation>
    </message>
    <message>
        <source>The data or the edits have changed since this run.</source>
        <translation>Os dados ou as validações mudaram desde esta execução.</translation>
    </message>
</context>
<context>
    <name>semblance::RunsView</name>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Each run against the data that it was made from. Lower is better, except for the overlap. The likeness is 0% for an independent sample and 100% for a copy.</source>
        <translation>Cada execução face aos dados de que resultou. Menos é melhor, exceto na sobreposição. A semelhança é de 0% para uma amostra independente e de 100% para uma cópia.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>A medir…</translation>
    </message>
    <message>
        <source>The review</source>
        <translation>A revisão</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Política</translation>
    </message>
    <message>
        <source>✓ Passes</source>
        <translation>✓ Cumpre</translation>
    </message>
    <message>
        <source>✕ Fails</source>
        <translation>✕ Falha</translation>
    </message>
    <message>
        <source>Likeness
to a copy</source>
        <translation>Semelhança
a cópia</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Ficheiros</translation>
    </message>
    <message>
        <source>Largest gap
in a total</source>
        <translation>Maior desvio
de um total</translation>
    </message>
    <message>
        <source>Mean KS
distance</source>
        <translation>Distância
KS média</translation>
    </message>
    <message>
        <source>Correlation
difference</source>
        <translation>Diferença de
correlação</translation>
    </message>
    <message>
        <source>Overlap
of slopes</source>
        <translation>Sobreposição
de declives</translation>
    </message>
    <message>
        <source>Mean
S_pMSE</source>
        <translation>S_pMSE
médio</translation>
    </message>
    <message>
        <source>Worst
S_pMSE</source>
        <translation>Pior
S_pMSE</translation>
    </message>
    <message>
        <source>Logistic
pMSE ratio</source>
        <translation>Razão pMSE
logística</translation>
    </message>
    <message>
        <source>Tree
pMSE ratio</source>
        <translation>Razão pMSE
árvore</translation>
    </message>
    <message>
        <source>How far the run lies on the way from an independent sample (0%) to a copy (100%).</source>
        <translation>Onde fica a execução entre uma amostra independente (0%) e uma cópia (100%).</translation>
    </message>
    <message>
        <source>How many synthetic files the run has.</source>
        <translation>Quantos ficheiros sintéticos tem a execução.</translation>
    </message>
    <message>
        <source>The widest gap between a synthetic and an original total, over all items.</source>
        <translation>O maior desvio entre um total sintético e um original, em todas as variáveis.</translation>
    </message>
    <message>
        <source>The widest gap between the two cumulative distributions, averaged over the items.</source>
        <translation>A maior distância entre as duas distribuições acumuladas, em média sobre as variáveis.</translation>
    </message>
    <message>
        <source>The mean difference between original and synthetic correlations of logarithms.</source>
        <translation>A diferença média entre as correlações originais e sintéticas dos logaritmos.</translation>
    </message>
    <message>
        <source>The mean overlap of the 95% intervals for the ratios of the edits. Higher is better.</source>
        <translation>A sobreposição média dos intervalos a 95% dos rácios das validações. Quanto maior, melhor.</translation>
    </message>
    <message>
        <source>The mean misfit of all one- and two-way tables. About 1 or 2 is good.</source>
        <translation>O desajuste médio de todos os quadros de uma e duas entradas. Cerca de 1 ou 2 é bom.</translation>
    </message>
    <message>
        <source>The misfit of the worst table. Above 10 is poor.</source>
        <translation>O desajuste do pior quadro. Acima de 10 é mau.</translation>
    </message>
    <message>
        <source>How much better than chance a logistic model tells the files apart. About 1 or 2 is good.</source>
        <translation>Quanto melhor do que o acaso um modelo logístico distingue os ficheiros. Cerca de 1 ou 2 é bom.</translation>
    </message>
    <message>
        <source>How much better than chance a tree tells the files apart. About 1 or 2 is good.</source>
        <translation>Quanto melhor do que o acaso uma árvore distingue os ficheiros. Cerca de 1 ou 2 é bom.</translation>
    </message>
</context>
<context>
    <name>semblance::ScatterMatrix</name>
    <message>
        <source>Failing</source>
        <translation>Falham</translation>
    </message>
</context>
<context>
    <name>semblance::ScatterPlot</name>
    <message>
        <source>Failing</source>
        <translation>Falham</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitido</translation>
    </message>
    <message>
        <source>Implied</source>
        <translation>Implícito</translation>
    </message>
    <message>
        <source>The arrow keys move a box that selects records. With Shift they change its size.</source>
        <translation>As setas movem uma caixa que seleciona registos. Com Shift alteram o seu tamanho.</translation>
    </message>
</context>
<context>
    <name>semblance::ScatterView</name>
    <message>
        <source>Scatterplots</source>
        <translation>Dispersão</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Validação</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Eixo Y</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Eixo X</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarítmica</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Drag over points to list their records.</source>
        <translation>Arraste sobre os pontos para listar os seus registos.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Selected original records</source>
        <translation>Registos originais selecionados</translation>
    </message>
    <message>
        <source>Selected synthetic records</source>
        <translation>Registos sintéticos selecionados</translation>
    </message>
    <message>
        <source>A scatterplot needs two numeric columns.</source>
        <translation>Um diagrama de dispersão exige duas colunas numéricas.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>%1: %2 of %3 selected</source>
        <translation>%1: seleção de %2 de %3</translation>
    </message>
    <message>
        <source>Plots the two items of a ratio edit, with the band that it allows.</source>
        <translation>Desenha as duas variáveis de uma validação de rácio, com a banda que ela permite.</translation>
    </message>
    <message>
        <source>The item on the vertical axis.</source>
        <translation>A variável do eixo vertical.</translation>
    </message>
    <message>
        <source>The item on the horizontal axis.</source>
        <translation>A variável do eixo horizontal.</translation>
    </message>
    <message>
        <source>A logarithmic scale spreads out skewed amounts, so that small and large units can both be seen.</source>
        <translation>Uma escala logarítmica espalha os montantes assimétricos, para que se vejam as unidades pequenas e as grandes.</translation>
    </message>
</context>
<context>
    <name>semblance::ScopeDialog</name>
    <message>
        <source>Cells</source>
        <translation>Células</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condição</translation>
    </message>
    <message>
        <source>Where the Rule Applies</source>
        <translation>Âmbito da regra</translation>
    </message>
    <message>
        <source>None: the rule applies to all records</source>
        <translation>Nenhuma: a regra aplica-se a todos os registos</translation>
    </message>
    <message>
        <source>Tick the labels that the rule is for, or type any condition.</source>
        <translation>Assinale as etiquetas a que a regra se aplica ou escreva uma condição.</translation>
    </message>
    <message>
        <source>Type a condition, such as employment &gt; 0. To tick cells or reporter types here, give a column the role of a cell on the Data page.</source>
        <translation>Escreva uma condição, como employment &gt; 0. Para assinalar aqui células ou tipos de respondente, dê a uma coluna o papel Célula na página Dados.</translation>
    </message>
    <message>
        <source>This is not a condition.</source>
        <translation>Isto não é uma condição.</translation>
    </message>
</context>
<context>
    <name>semblance::SettingsForm</name>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Advanced settings</source>
        <translation>Parâmetros avançados</translation>
    </message>
    <message>
        <source>Change the setting &quot;%1&quot;</source>
        <translation>Alterar o parâmetro «%1»</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>random</source>
        <translation>aleatória</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Balance tolerance</source>
        <translation>Tolerância de balanço</translation>
    </message>
    <message>
        <source>Balance tolerance (units)</source>
        <translation>Tolerância de balanço (unidades)</translation>
    </message>
    <message>
        <source>How far a reported balance may be out and still pass. Its total is then recomputed.</source>
        <translation>Quanto um balanço declarado pode diferir e ainda cumprir. O total é então recalculado.</translation>
    </message>
    <message>
        <source>from the data</source>
        <translation>dos dados</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Segredo</translation>
    </message>
    <message>
        <source>The key to the scaling of the largest companies. Keep it the same for every release of these companies, even from corrected data, or the releases can be averaged.</source>
        <translation>A chave do reescalonamento das maiores empresas. Mantenha-a em todas as divulgações destas empresas, mesmo com dados corrigidos, ou poderá fazer-se a média das divulgações.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>give a list of numbers, as in %1</source>
        <translation>indique uma lista de números, como %1</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>não definido</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhuma</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tabelas (%1)</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>A ler %1</translation>
    </message>
    <message>
        <source>How the synthetic records are made. Each card says what its method is for.</source>
        <translation>Como são gerados os registos sintéticos. Cada cartão diz para que serve o seu método.</translation>
    </message>
    <message>
        <source>The same plan and seed give the same files. Each run records the seed that it used. Leave it empty for a release: whoever knows a seed can repeat the random draws.</source>
        <translation>O mesmo plano e a mesma semente dão os mesmos ficheiros. Cada execução regista a sua semente. Deixe-a vazia para uma divulgação: quem a conhece pode repetir as extrações aleatórias.</translation>
    </message>
</context>
<context>
    <name>semblance::SmallAreaView</name>
    <message>
        <source>Small areas</source>
        <translation>Pequenos domínios</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>4 or more</source>
        <translation>4 ou mais</translation>
    </message>
    <message>
        <source>Establishments</source>
        <translation>Estabelecimentos</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direta</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimativa</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variável</translation>
    </message>
    <message>
        <source>Errors by size of area</source>
        <translation>Erros por dimensão do domínio</translation>
    </message>
    <message>
        <source>The model weighs each noisy total against what similar areas and the public covariates suggest. It spends no budget.</source>
        <translation>O modelo pondera cada total com ruído face ao que sugerem domínios parecidos e as covariáveis públicas. Não gasta orçamento.</translation>
    </message>
    <message>
        <source>90% intervals</source>
        <translation>Intervalos a 90%</translation>
    </message>
    <message>
        <source>Direct error</source>
        <translation>Erro direto</translation>
    </message>
    <message>
        <source>The root mean squared error of the noisy totals.</source>
        <translation>A raiz do erro quadrático médio dos totais com ruído.</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Intervals that hold the true total. About 90% should.</source>
        <translation>Intervalos que contêm o total verdadeiro. Devem ser cerca de 90%.</translation>
    </message>
    <message>
        <source>This run made no estimates. Choose &quot;Small areas&quot; on the Synthesize page, and run again.</source>
        <translation>Esta execução não fez estimativas. Escolha «Pequenos domínios» na página Síntese e execute de novo.</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Áreas</translation>
    </message>
    <message>
        <source>Model&apos;s error</source>
        <translation>Erro do modelo</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>A coluna a comparar entre o original e os dados sintéticos.</translation>
    </message>
    <message>
        <source>How many establishments the total is made of.</source>
        <translation>Quantos estabelecimentos compõem o total.</translation>
    </message>
    <message>
        <source>The true total, which is confidential.</source>
        <translation>O total verdadeiro, que é confidencial.</translation>
    </message>
    <message>
        <source>The noisy total, before the model.</source>
        <translation>O total com ruído, antes do modelo.</translation>
    </message>
    <message>
        <source>The noisy total, drawn towards what similar areas suggest.</source>
        <translation>O total com ruído, aproximado do que sugerem domínios semelhantes.</translation>
    </message>
    <message>
        <source>The lower end of the 90% interval.</source>
        <translation>O extremo inferior do intervalo a 90%.</translation>
    </message>
    <message>
        <source>The upper end of the 90% interval.</source>
        <translation>O extremo superior do intervalo a 90%.</translation>
    </message>
    <message>
        <source>How many areas are of this size.</source>
        <translation>Quantos domínios têm esta dimensão.</translation>
    </message>
    <message>
        <source>The root mean squared error of the model&apos;s estimates.</source>
        <translation>A raiz do erro quadrático médio das estimativas do modelo.</translation>
    </message>
</context>
<context>
    <name>semblance::StudyEditor</name>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Set the role of %1 to %2</source>
        <translation>Dar a %1 o papel %2</translation>
    </message>
    <message>
        <source>Set the type of %1 to %2</source>
        <translation>Dar a %1 o tipo %2</translation>
    </message>
</context>
<context>
    <name>semblance::SuppressionView</name>
    <message>
        <source>Suppression</source>
        <translation>Supressão</translation>
    </message>
    <message>
        <source>1 establishment</source>
        <translation>1 estabelecimento</translation>
    </message>
    <message>
        <source>2 establishments</source>
        <translation>2 estabelecimentos</translation>
    </message>
    <message>
        <source>3 establishments</source>
        <translation>3 estabelecimentos</translation>
    </message>
    <message>
        <source>4 to 9</source>
        <translation>4 a 9</translation>
    </message>
    <message>
        <source>10 or more</source>
        <translation>10 ou mais</translation>
    </message>
    <message>
        <source>3 or more, one has %1+</source>
        <translation>3 ou mais, um com %1+</translation>
    </message>
    <message>
        <source>Totals of cells</source>
        <translation>Totais marginais</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Of cells with three establishments, suppression publishes %1; formal privacy publishes all, typically %2 off.</source>
        <translation>Das células com três estabelecimentos, a supressão publica %1; a privacidade formal publica todas, com um erro típico de %2.</translation>
    </message>
    <message>
        <source>Of cells with one dominant plant, suppression publishes %1; formal privacy publishes all, typically %2 off.</source>
        <translation>Das células com um estabelecimento dominante, a supressão publica %1; a privacidade formal publica todas, com um erro típico de %2.</translation>
    </message>
    <message>
        <source>The audit can work out no hidden cell to within its protection.</source>
        <translation>A auditoria não consegue deduzir nenhuma célula suprimida com mais precisão do que a sua proteção.</translation>
    </message>
    <message numerus="yes">
        <source>The audit can work out %Ln hidden cells to within their protection.</source>
        <translation>
            <numerusform>A auditoria deduz %Ln célula suprimida com mais precisão do que a sua proteção.</numerusform>
            <numerusform>A auditoria deduz %Ln células suprimidas com mais precisão do que a sua proteção.</numerusform>
        </translation>
    </message>
    <message>
        <source>Establishments</source>
        <translation>Estabelecimentos</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>O maior</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Com ruído</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Proteção</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>No mínimo</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>No máximo</translation>
    </message>
    <message>
        <source>published</source>
        <translation>publicada</translation>
    </message>
    <message>
        <source>hidden: sensitive</source>
        <translation>supressão primária</translation>
    </message>
    <message>
        <source>hidden: shields others</source>
        <translation>supressão secundária</translation>
    </message>
    <message>
        <source>✕ exposed</source>
        <translation>✕ exposta</translation>
    </message>
    <message>
        <source>all</source>
        <translation>total</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variável</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Áreas</translation>
    </message>
    <message>
        <source>Industries</source>
        <translation>Atividades</translation>
    </message>
    <message>
        <source>Both ways, by kind of cell</source>
        <translation>As duas vias, por tipo de célula</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Células</translation>
    </message>
    <message>
        <source>Suppression publishes</source>
        <translation>A supressão publica</translation>
    </message>
    <message>
        <source>The share of cells that are published. Those are exact.</source>
        <translation>A proporção de células publicadas. Essas são exatas.</translation>
    </message>
    <message>
        <source>Hidden ones known to ±</source>
        <translation>Suprimidas conhecidas a ±</translation>
    </message>
    <message>
        <source>How closely the published cells fix a hidden one: the median.</source>
        <translation>Com que precisão as células publicadas delimitam uma suprimida: a mediana.</translation>
    </message>
    <message>
        <source>Private: typical error</source>
        <translation>Com ruído: erro típico</translation>
    </message>
    <message>
        <source>The median error of the private table, which has every cell.</source>
        <translation>O erro mediano do quadro com ruído, que tem todas as células.</translation>
    </message>
    <message>
        <source>How uncertain a sensitive cell must stay, up and down.</source>
        <translation>A incerteza que uma célula sensível tem de manter, para cima e para baixo.</translation>
    </message>
    <message>
        <source>A table needs kept columns, such as county and industry.</source>
        <translation>Um quadro precisa de colunas mantidas, como o concelho e a atividade.</translation>
    </message>
    <message>
        <source>Cells with</source>
        <translation>Células com</translation>
    </message>
    <message>
        <source>Private: within 10%</source>
        <translation>Com ruído: até 10%</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>A coluna a comparar entre o original e os dados sintéticos.</translation>
    </message>
    <message>
        <source>The columns that divide the table by area, coarsest first.</source>
        <translation>As colunas que dividem o quadro por área, primeiro a mais agregada.</translation>
    </message>
    <message>
        <source>The columns that divide the table by industry, coarsest first.</source>
        <translation>As colunas que dividem o quadro por atividade, primeiro a mais agregada.</translation>
    </message>
    <message>
        <source>How many establishments the total is made of.</source>
        <translation>Quantos estabelecimentos compõem o total.</translation>
    </message>
    <message>
        <source>The share of the total that its largest establishment holds.</source>
        <translation>A proporção do total que cabe ao seu maior estabelecimento.</translation>
    </message>
    <message>
        <source>The true total, which is confidential.</source>
        <translation>O total verdadeiro, que é confidencial.</translation>
    </message>
    <message>
        <source>The total of the formally private records.</source>
        <translation>O total dos registos com privacidade formal.</translation>
    </message>
    <message>
        <source>The least that the published cells allow a hidden one to be.</source>
        <translation>O mínimo que as células publicadas permitem a uma suprimida.</translation>
    </message>
    <message>
        <source>The most that the published cells allow a hidden one to be.</source>
        <translation>O máximo que as células publicadas permitem a uma suprimida.</translation>
    </message>
    <message>
        <source>How many cells of the table are of this kind.</source>
        <translation>Quantas células do quadro são deste tipo.</translation>
    </message>
    <message>
        <source>The share of cells whose private value is within 10% of the true one.</source>
        <translation>A proporção de células cujo valor com ruído dista no máximo 10% do verdadeiro.</translation>
    </message>
</context>
<context>
    <name>semblance::SynthesizePage</name>
    <message>
        <source>Nothing to synthesize yet</source>
        <translation>Ainda nada para sintetizar</translation>
    </message>
    <message>
        <source>Open reported data first.</source>
        <translation>Abra primeiro dados declarados.</translation>
    </message>
    <message>
        <source>Open Data…</source>
        <translation>Abrir dados…</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Ainda sem execuções</translation>
    </message>
    <message>
        <source>The defaults suit most data: press Run. It works in the background, so you can go on editing, and queue more runs.</source>
        <translation>Os valores predefinidos servem para a maioria dos dados: prima Executar. Corre em segundo plano, pelo que pode continuar a editar e pôr mais execuções na fila.</translation>
    </message>
    <message>
        <source>Start a run in the background (Ctrl+R)</source>
        <translation>Iniciar uma execução em segundo plano (Ctrl+R)</translation>
    </message>
    <message>
        <source>Synthesize</source>
        <translation>Síntese</translation>
    </message>
    <message>
        <source>Queue Another Run</source>
        <translation>Pôr outra na fila</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation>Executar</translation>
    </message>
</context>
<context>
    <name>semblance::TableView</name>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Save Table…</source>
        <translation>&amp;Guardar tabela…</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tabela</translation>
    </message>
    <message>
        <source>S&amp;ort by This Column</source>
        <translation>&amp;Ordenar por esta coluna</translation>
    </message>
</context>
<context>
    <name>semblance::TextPanel</name>
    <message>
        <source>The rules as text</source>
        <translation>As regras como texto</translation>
    </message>
    <message>
        <source>Type in the rules</source>
        <translation>Escrever nas regras</translation>
    </message>
</context>
<context>
    <name>semblance::TotalsTab</name>
    <message>
        <source>No published totals</source>
        <translation>Sem totais publicados</translation>
    </message>
    <message>
        <source>Synthetic totals are calibrated to the data&apos;s own where that is safe. To match a published table instead, import it: one row for each group of cells, with its labels and then the totals of any items.</source>
        <translation>Os totais sintéticos são calibrados para os dos dados onde é seguro. Para seguir antes um quadro publicado, importe-o: uma linha por grupo de células, com as etiquetas e os totais das variáveis que quiser.</translation>
    </message>
    <message>
        <source>Import Totals…</source>
        <translation>Importar totais…</translation>
    </message>
    <message>
        <source>Import Others…</source>
        <translation>Importar outros…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Remove the published totals</source>
        <translation>Remover os totais publicados</translation>
    </message>
    <message>
        <source>Published totals</source>
        <translation>Totais publicados</translation>
    </message>
    <message>
        <source>Runs calibrate to these totals. Each run says how near it came.</source>
        <translation>As execuções são calibradas para estes totais. Cada uma indica quanto se aproximou.</translation>
    </message>
    <message>
        <source>Import Published Totals</source>
        <translation>Importar totais publicados</translation>
    </message>
    <message>
        <source>Import published totals</source>
        <translation>Importar totais publicados</translation>
    </message>
</context>
<context>
    <name>semblance::TotalsView</name>
    <message>
        <source>Totals</source>
        <translation>Totais</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Totals and zeros</source>
        <translation>Totais e zeros</translation>
    </message>
    <message>
        <source>Mean and deviation</source>
        <translation>Média e desvio-padrão</translation>
    </message>
    <message>
        <source>Quantiles</source>
        <translation>Quantis</translation>
    </message>
    <message>
        <source>Largest gaps in totals</source>
        <translation>Maiores desvios dos totais</translation>
    </message>
    <message>
        <source>There is no numeric column to add up.</source>
        <translation>Não há colunas numéricas para somar.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variável</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Desvio</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>zeros</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>média</translation>
    </message>
    <message>
        <source>deviation</source>
        <translation>desvio-padrão</translation>
    </message>
    <message>
        <source>KS
distance</source>
        <translation>Distância
KS</translation>
    </message>
    <message>
        <source>Gap (%)</source>
        <translation>Desvio (%)</translation>
    </message>
    <message>
        <source>Which figures of each item to set side by side.</source>
        <translation>Que números de cada variável pôr lado a lado.</translation>
    </message>
    <message>
        <source>The sum over all records, averaged over the files.</source>
        <translation>A soma de todos os registos, em média sobre os ficheiros.</translation>
    </message>
    <message>
        <source>How far the synthetic total is above or below the original one, as a share of that.</source>
        <translation>Quanto o total sintético fica acima ou abaixo do original, em proporção deste.</translation>
    </message>
    <message>
        <source>The share of the values that are zero.</source>
        <translation>A proporção de valores que são zero.</translation>
    </message>
    <message>
        <source>The mean of the values, without the gaps.</source>
        <translation>A média dos valores, sem os que estão em falta.</translation>
    </message>
    <message>
        <source>The standard deviation: how far values typically lie from their mean.</source>
        <translation>O desvio-padrão: quanto os valores costumam distar da sua média.</translation>
    </message>
    <message>
        <source>This share of the records has a value up to the one shown.</source>
        <translation>Esta proporção dos registos tem no máximo o valor mostrado.</translation>
    </message>
    <message>
        <source>The widest gap between the two cumulative distributions: 0 if they are equal, and at most 1.</source>
        <translation>A maior distância entre as duas distribuições acumuladas: 0 se forem iguais, e no máximo 1.</translation>
    </message>
    <message>
        <source>Some cells were not calibrated, so totals can be far off. The Synthesize page says why.</source>
        <translation>Algumas células não foram calibradas, pelo que os totais podem afastar-se muito. A página Síntese explica porquê.</translation>
    </message>
</context>
<context>
    <name>semblance::Tr</name>
    <message>
        <source>--%1 must be a whole number from %2 to %3.</source>
        <translation>--%1 deve ser um inteiro de %2 a %3.</translation>
    </message>
    <message>
        <source>report.json, repairs.csv and traces.csv are not as their run wrote them.</source>
        <translation>report.json, repairs.csv e traces.csv não estão como a sua execução os escreveu.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds text of more than the 32,767 characters that an Excel cell can hold. Choose another format.</source>
        <translation>A coluna «%1» contém texto com mais do que os 32 767 carateres de uma célula do Excel. Escolha outro formato.</translation>
    </message>
    <message>
        <source>The table of the setting %1 has no column &quot;%2&quot;.</source>
        <translation>A tabela do parâmetro %1 não tem a coluna «%2».</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; is missing in every record, so it cannot be imputed. Leave it out of the items, or leave the records that fail an edit out of the fit.</source>
        <translation>A variável «%1» falta em todos os registos e não pode ser imputada. Retire-a das variáveis ou exclua do ajustamento os registos que falham.</translation>
    </message>
    <message>
        <source>a whole number, 0 or more</source>
        <translation>um inteiro, 0 ou mais</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: this is not valid TOML (%4). Text needs straight quotes, as in data = &quot;folder/reported.csv&quot;.</source>
        <translation>%1, linha %2, coluna %3: isto não é TOML válido (%4). O texto precisa de aspas direitas, como em data = &quot;folder/reported.csv&quot;.</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>Registo %1</translation>
    </message>
    <message>
        <source>An independent sample</source>
        <translation>Uma amostra independente</translation>
    </message>
    <message>
        <source>These files</source>
        <translation>Estes ficheiros</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Judged by: %1.</source>
        <translation>Avaliado segundo: %1.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Matches against chance</source>
        <translation>Coincidências face ao acaso</translation>
    </message>
    <message>
        <source>passing</source>
        <translation>cumprem</translation>
    </message>
    <message>
        <source>failing</source>
        <translation>falham</translation>
    </message>
    <message>
        <source>undetermined</source>
        <translation>indeterminados</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>regra</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (desativada)</translation>
    </message>
    <message>
        <source>all rules (records: %1)</source>
        <translation>todas as regras (registos: %1)</translation>
    </message>
    <message>
        <source>Count the records that pass and fail each edit.</source>
        <translation>Conta os registos que cumprem e falham cada validação.</translation>
    </message>
    <message>
        <source>The data: CSV, a workbook, or a file of SAS, Stata or SPSS.</source>
        <translation>Os dados: CSV, um livro ou um ficheiro de SAS, Stata ou SPSS.</translation>
    </message>
    <message>
        <source>The edit rules; it may be repeated. Default: those of the plan.</source>
        <translation>As regras de validação; pode repetir-se. Por omissão: as do plano.</translation>
    </message>
    <message>
        <source>A plan to take roles, units, bounds and import options from.</source>
        <translation>Um plano de onde tirar papéis, unidades, limites e opções de importação.</translation>
    </message>
    <message>
        <source>Print JSON instead of a table.</source>
        <translation>Mostrar JSON em vez de um quadro.</translation>
    </message>
    <message>
        <source>  %1: original %2, synthetic %3</source>
        <translation>  %1: original %2, sintético %3</translation>
    </message>
    <message>
        <source>Measure the utility and risk of synthetic files from any program.</source>
        <translation>Mede a utilidade e o risco de ficheiros sintéticos de qualquer programa.</translation>
    </message>
    <message>
        <source>A plan to take roles, edits and import options from.</source>
        <translation>Um plano de onde tirar papéis, validações e opções de importação.</translation>
    </message>
    <message>
        <source>Print every measure as JSON.</source>
        <translation>Mostrar todas as medidas em JSON.</translation>
    </message>
    <message>
        <source>Also write a confidential folder that review and release take.</source>
        <translation>Escrever também uma pasta confidencial para review e release.</translation>
    </message>
    <message>
        <source>The name of the new file must end in .csv, .xlsx, .dta, .sav or .xpt for data, or in .edits, .yaml or .R for rules.</source>
        <translation>O nome do novo ficheiro deve terminar em .csv, .xlsx, .dta, .sav ou .xpt para dados, ou em .edits, .yaml ou .R para regras.</translation>
    </message>
    <message>
        <source>The sheet of a workbook, by name or number.</source>
        <translation>A folha de um livro, por nome ou número.</translation>
    </message>
    <message>
        <source>The encoding of the data, such as windows-1252.</source>
        <translation>A codificação dos dados, como windows-1252.</translation>
    </message>
    <message>
        <source>The decimal mark of the data: . or ,</source>
        <translation>O separador decimal dos dados: . ou ,</translation>
    </message>
    <message>
        <source>--decimal-mark must be &quot;.&quot; or &quot;,&quot;.</source>
        <translation>--decimal-mark deve ser «.» ou «,».</translation>
    </message>
    <message>
        <source>The format of the data files: csv, xlsx, dta, sav, xpt or xpt5.</source>
        <translation>O formato dos ficheiros de dados: csv, xlsx, dta, sav, xpt ou xpt5.</translation>
    </message>
    <message>
        <source>--format must be csv, xlsx, dta, sav, xpt or xpt5.</source>
        <translation>--format deve ser csv, xlsx, dta, sav, xpt ou xpt5.</translation>
    </message>
    <message>
        <source>Write data or rules in another format.</source>
        <translation>Escreve dados ou regras noutro formato.</translation>
    </message>
    <message>
        <source>Data, rules, or a plan that names them.</source>
        <translation>Dados, regras ou um plano que os indique.</translation>
    </message>
    <message>
        <source>The new file, whose suffix chooses the format. It is as confidential as FILE.</source>
        <translation>O novo ficheiro, cuja extensão define o formato. É tão confidencial como FILE.</translation>
    </message>
    <message>
        <source>A plan to take import options, labels, reporter types and bounds from.</source>
        <translation>Um plano de onde tirar opções de importação, etiquetas, tipos de respondente e limites.</translation>
    </message>
    <message>
        <source>The data that the rules are for.</source>
        <translation>Os dados a que se aplicam as regras.</translation>
    </message>
    <message>
        <source>Usage: semblance-cli COMMAND [options]
Makes synthetic business data that passes its edits.

Commands:
</source>
        <translation>Utilização: semblance-cli COMANDO [opções]
Gera dados sintéticos de empresas que cumprem as suas validações.

Comandos:
</translation>
    </message>
    <message>
        <source>
&quot;semblance-cli COMMAND --help&quot; lists the options of a command.</source>
        <translation>
«semblance-cli COMANDO --help» mostra as opções de um comando.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ajuda.</translation>
    </message>
    <message>
        <source>Usage: semblance-cli %1 %2 [options]</source>
        <translation>Utilização: semblance-cli %1 %2 [opções]</translation>
    </message>
    <message>
        <source>%1 takes %2: %3</source>
        <translation>%1 espera %2: %3</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Falta um comando.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Não existe o comando «%1».</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Não é possível escrever na saída padrão.</translation>
    </message>
    <message>
        <source>The option --%1 is needed.</source>
        <translation>Falta a opção --%1.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>See &quot;semblance-cli --help&quot;.</source>
        <translation>Consulte «semblance-cli --help».</translation>
    </message>
    <message>
        <source>Interrupted. No output was written.</source>
        <translation>Interrompido. Nada foi escrito.</translation>
    </message>
    <message>
        <source>There is not enough memory. Use fewer files or records at a time.</source>
        <translation>Não há memória suficiente. Use menos ficheiros ou registos de cada vez.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Erro interno: %1</translation>
    </message>
    <message>
        <source>--only takes some of %1, and not &quot;%2&quot;.</source>
        <translation>--only aceita valores de %1, e não «%2».</translation>
    </message>
    <message>
        <source>Seed %1. %2</source>
        <translation>Semente %1. %2</translation>
    </message>
    <message>
        <source>Run the methods for mixed data on a plan, and tabulate their utility and risk.</source>
        <translation>Aplica a um plano os métodos para dados mistos e tabela a sua utilidade e risco.</translation>
    </message>
    <message>
        <source>The plan, a TOML file.</source>
        <translation>O plano, um ficheiro TOML.</translation>
    </message>
    <message>
        <source>The methods to run, with commas between them.</source>
        <translation>Os métodos a executar, separados por vírgulas.</translation>
    </message>
    <message>
        <source>The seed. Default: the plan&apos;s, or else a random one.</source>
        <translation>A semente. Por omissão: a do plano ou, senão, uma aleatória.</translation>
    </message>
    <message>
        <source>Released to %1, and entered in %2.</source>
        <translation>Divulgado em %1 e inscrito em %2.</translation>
    </message>
    <message>
        <source>The real records without their locations are in %1. Both folders are for controlled access, one at a time.</source>
        <translation>Os registos reais sem a localização estão em %1. Ambas as pastas são de acesso controlado, uma de cada vez.</translation>
    </message>
    <message>
        <source>Measure a run afresh, and write files for publication if the policy allows.</source>
        <translation>Volta a medir uma execução e escreve os ficheiros a publicar se a política o permitir.</translation>
    </message>
    <message>
        <source>The folder of a run.</source>
        <translation>A pasta de uma execução.</translation>
    </message>
    <message>
        <source>The new folder for the files that may be published.</source>
        <translation>A nova pasta dos ficheiros publicáveis.</translation>
    </message>
    <message>
        <source>Makes it a two-file release: the new folder for the real records without their locations.</source>
        <translation>Para uma divulgação em dois ficheiros: a nova pasta dos registos reais sem a localização.</translation>
    </message>
    <message>
        <source>Another column of fine geography to leave out of those. May be repeated.</source>
        <translation>Outra coluna de geografia fina a omitir neles. Pode repetir-se.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Não é possível escrever %1: %2.</translation>
    </message>
    <message>
        <source>Judge a run, override a rule, sign off, or write a report.</source>
        <translation>Avalia uma execução, derroga uma regra, aprova ou escreve um relatório.</translation>
    </message>
    <message>
        <source>Override a rule that fails. It needs --reason.</source>
        <translation>Derrogar uma regra que falha. Exige --reason.</translation>
    </message>
    <message>
        <source>Why the rule is overridden. It goes on record.</source>
        <translation>O motivo da derrogação. Fica registado.</translation>
    </message>
    <message>
        <source>Add to the reviewer&apos;s notes.</source>
        <translation>Acrescentar às notas de revisão.</translation>
    </message>
    <message>
        <source>Sign the files off under your account.</source>
        <translation>Aprovar os ficheiros com a sua conta.</translation>
    </message>
    <message>
        <source>Write the confidential report: PDF if the name ends in .pdf, else HTML.</source>
        <translation>Escrever o relatório confidencial: PDF se o nome terminar em .pdf; senão, HTML.</translation>
    </message>
    <message>
        <source>Write a confidential project for a reviewer to open.</source>
        <translation>Escrever um projeto confidencial para quem revê.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registos</translation>
    </message>
    <message>
        <source>%1 (with errors or gaps: %2)</source>
        <translation>%1 (com erros ou valores em falta: %2)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Models converged</source>
        <translation>Convergência</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>Garantia</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Ficheiros</translation>
    </message>
    <message>
        <source>%1 imputed, %2 synthetic; every record passes the edits</source>
        <translation>imputados: %1, sintéticos: %2; todos os registos cumprem as validações</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Parecer</translation>
    </message>
    <message>
        <source>Impute and synthesize as a plan says.</source>
        <translation>Imputa e sintetiza segundo um plano.</translation>
    </message>
    <message>
        <source>The new folder for the results. It is confidential.</source>
        <translation>A nova pasta dos resultados. É confidencial.</translation>
    </message>
    <message>
        <source>The most threads to use. Default: one for each core.</source>
        <translation>O máximo de threads. Por omissão: uma por núcleo.</translation>
    </message>
    <message>
        <source>Leave utility and risk for review or release to measure.</source>
        <translation>Deixar que review ou release meçam a utilidade e o risco.</translation>
    </message>
    <message>
        <source>Write a fictional sample with its rules, plan and true values.</source>
        <translation>Escreve um exemplo fictício com as suas regras, plano e valores verdadeiros.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Um de: %1.</translation>
    </message>
    <message>
        <source>The new folder for the files.</source>
        <translation>A nova pasta dos ficheiros.</translation>
    </message>
    <message>
        <source>How many records. Default: the sample&apos;s usual size.</source>
        <translation>O número de registos. Por omissão: a dimensão habitual do exemplo.</translation>
    </message>
    <message>
        <source>Another seed gives other records. Default: 1.</source>
        <translation>Outra semente dá outros registos. Por omissão: 1.</translation>
    </message>
    <message>
        <source>Job array %1, tasks: %2</source>
        <translation>Matriz de trabalhos %1, tarefas: %2</translation>
    </message>
    <message>
        <source>Merge job %1</source>
        <translation>Trabalho de junção %1</translation>
    </message>
    <message>
        <source>Logs, until the run is whole: %1</source>
        <translation>Diários, até a execução estar completa: %1</translation>
    </message>
    <message>
        <source>Run a plan on a Slurm cluster, as a job array over its cells.</source>
        <translation>Executa um plano num cluster Slurm, como matriz de trabalhos sobre as suas células.</translation>
    </message>
    <message>
        <source>The most tasks to share the cells among. Default: 20.</source>
        <translation>O máximo de tarefas pelas quais repartir as células. Por omissão: 20.</translation>
    </message>
    <message>
        <source>An option for sbatch, such as --sbatch=--mem=8G. It may be repeated.</source>
        <translation>Uma opção para o sbatch, como --sbatch=--mem=8G. Pode repetir-se.</translation>
    </message>
    <message>
        <source>Do not measure utility and risk.</source>
        <translation>Não medir a utilidade nem o risco.</translation>
    </message>
    <message>
        <source>, %1 s left</source>
        <translation>, faltam %1 s</translation>
    </message>
    <message>
        <source>, %1 min left</source>
        <translation>, faltam %1 min</translation>
    </message>
    <message>
        <source>The release policy, a TOML file. Default: the run&apos;s, or else the default one.</source>
        <translation>A política de divulgação, um ficheiro TOML. Por omissão: a da execução ou, senão, a predefinida.</translation>
    </message>
    <message>
        <source>The original for relationships: passing (default), imputed or reported.</source>
        <translation>O original para as relações: passing (por omissão), imputed ou reported.</translation>
    </message>
    <message>
        <source>A regression to compare, such as &quot;sales ~ payroll, on logs&quot;. It may be repeated.</source>
        <translation>Uma regressão a comparar, como &quot;sales ~ payroll, on logs&quot;. Pode repetir-se.</translation>
    </message>
    <message>
        <source>--baseline must be passing, imputed or reported.</source>
        <translation>--baseline deve ser passing, imputed ou reported.</translation>
    </message>
    <message>
        <source>Usage: semblance [FILE]

FILE is a project (.semblance), a plan (.toml) or a data file.
Without one, the workbench opens on a fictional sample.</source>
        <translation>Utilização: semblance [FICHEIRO]

FICHEIRO é um projeto (.semblance), um plano (.toml) ou um ficheiro de dados.
Sem ele, abre-se um exemplo fictício.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Queria dizer «%1»?</translation>
    </message>
    <message>
        <source>noun</source>
        <comment>any noun inside a sentence: with a capital if the language gives nouns one</comment>
        <translation>substantivo</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>The rules differ with each value of %1, which makes more than 2 million edits. Round these columns, or make them items.</source>
        <translation>As regras mudam com cada valor de %1, o que dá mais de 2 milhões de validações. Arredonde estas colunas ou torne-as variáveis.</translation>
    </message>
    <message>
        <source>The table of bounds has no column in common with the data, so its rows name no cells.</source>
        <translation>A tabela de limites não tem colunas em comum com os dados, pelo que as suas linhas não designam células.</translation>
    </message>
    <message>
        <source>The table of bounds lists %1 twice. Keep one row for it.</source>
        <translation>A tabela de limites indica %1 duas vezes. Mantenha só uma linha.</translation>
    </message>
    <message>
        <source>derived for a reporter type: %1</source>
        <translation>derivada para um tipo de respondente: %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>linha %1: %2</translation>
    </message>
    <message>
        <source> in the cell %1</source>
        <translation> na célula %1</translation>
    </message>
    <message>
        <source>This rule contradicts itself%1: %2. Change it.</source>
        <translation>Esta regra contradiz-se%1: %2. Altere-a.</translation>
    </message>
    <message>
        <source>These rules conflict%1: %2. Change one of them.</source>
        <translation>Estas regras são incompatíveis%1: %2. Altere uma delas.</translation>
    </message>
    <message>
        <source>no record can pass</source>
        <translation>nenhum registo pode cumprir</translation>
    </message>
    <message>
        <source>no record with %1 can pass</source>
        <translation>nenhum registo com %1 pode cumprir</translation>
    </message>
    <message>
        <source>a record can pass only with zero for %1</source>
        <translation>um registo só cumpre com zero em %1</translation>
    </message>
    <message>
        <source>This is not a linear rule: !=, !, | and %in% on items work only in a condition, as in if (a != 0) b &gt;= 1.</source>
        <translation>Esta regra não é linear: com variáveis, !=, !, | e %in% só funcionam numa condição, como em if (a != 0) b &gt;= 1.</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>Não existe a coluna «%1».</translation>
    </message>
    <message>
        <source>There is no column “%1”. Did you mean “%2”?</source>
        <translation>Não existe a coluna «%1». Queria dizer «%2»?</translation>
    </message>
    <message>
        <source>The column “%1” holds text, so it cannot be used as a number.</source>
        <translation>A coluna «%1» contém texto e não pode ser usada como número.</translation>
    </message>
    <message>
        <source>This is not linear in the items. An item may be multiplied only by a number or a kept column, and a ratio compared only with those.</source>
        <translation>Isto não é linear nas variáveis. Uma variável só pode ser multiplicada por um número ou uma coluna mantida, e um rácio só comparado com estes.</translation>
    </message>
    <message>
        <source>The text “%1” is used as a number. If it is the name of a column, put it in backticks.</source>
        <translation>O texto «%1» é usado como número. Se for o nome de uma coluna, ponha-o entre acentos graves.</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>Isto divide por zero.</translation>
    </message>
    <message>
        <source>The condition after “if” goes in parentheses.</source>
        <translation>A condição depois de «if» fica entre parênteses.</translation>
    </message>
    <message>
        <source>An operator is missing before this, or the name needs backticks.</source>
        <translation>Falta um operador antes disto, ou o nome precisa de acentos graves.</translation>
    </message>
    <message>
        <source>Write numbers with a decimal point and no separators, and one rule a line.</source>
        <translation>Escreva os números com ponto decimal e sem separadores, e uma regra por linha.</translation>
    </message>
    <message>
        <source>Write one rule a line.</source>
        <translation>Escreva uma regra por linha.</translation>
    </message>
    <message>
        <source>This parenthesis closes nothing.</source>
        <translation>Este parêntese não fecha nada.</translation>
    </message>
    <message>
        <source>Write &amp; for “and”, | for “or”, and a second rule for “else”.</source>
        <translation>Escreva &amp; para «e», | para «ou» e uma segunda regra para «senão».</translation>
    </message>
    <message>
        <source>A closing “%1” is missing here.</source>
        <translation>Falta aqui um «%1» de fecho.</translation>
    </message>
    <message>
        <source>A rule may nest at most %1 levels deep.</source>
        <translation>Uma regra admite no máximo %1 níveis de encaixe.</translation>
    </message>
    <message>
        <source>This must be compared with something, by &lt;=, &gt;= or ==.</source>
        <translation>Isto tem de ser comparado com algo, por &lt;=, &gt;= ou ==.</translation>
    </message>
    <message>
        <source>A comparison cannot be used as a number.</source>
        <translation>Uma comparação não pode ser usada como número.</translation>
    </message>
    <message>
        <source>A sequence runs upwards over at most %1 numbers.</source>
        <translation>Uma sequência é crescente e tem no máximo %1 números.</translation>
    </message>
    <message>
        <source>A column name or a number is missing here.</source>
        <translation>Falta aqui um nome de coluna ou um número.</translation>
    </message>
    <message>
        <source>A rule must be linear in the items, so it cannot use the function %1().</source>
        <translation>Uma regra tem de ser linear nas variáveis, pelo que não pode usar a função %1().</translation>
    </message>
    <message>
        <source>Rules, line %1, column %2: %3</source>
        <translation>Regras, linha %1, coluna %2: %3</translation>
    </message>
    <message>
        <source>A rule set may hold at most 10,000 rules.</source>
        <translation>Um conjunto admite no máximo 10 000 regras.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Estas aspas nunca são fechadas.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Write * to multiply, and put a name that starts with a digit in backticks.</source>
        <translation>«%1» não é um número. Escreva * para multiplicar e ponha entre acentos graves os nomes que comecem por um algarismo.</translation>
    </message>
    <message>
        <source>The number %1 is out of range.</source>
        <translation>O número %1 está fora dos limites.</translation>
    </message>
    <message>
        <source>This character cannot be read. Save the rules as UTF-8.</source>
        <translation>Este carácter não pode ser lido. Guarde as regras em UTF-8.</translation>
    </message>
    <message>
        <source>“%1” has no meaning in a rule. If it is part of a name, put the name in backticks.</source>
        <translation>«%1» não tem significado numa regra. Se fizer parte de um nome, ponha-o entre acentos graves.</translation>
    </message>
    <message>
        <source>Cannot start sbatch: %1. Submit from a machine of the cluster.</source>
        <translation>Não é possível iniciar o sbatch: %1. Submeta a partir de uma máquina do cluster.</translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation>O Slurm recusou o trabalho: %1</translation>
    </message>
    <message>
        <source>Only edit-synthesis with several models divides into tasks. Give &quot;semblance-cli run&quot; to sbatch instead.</source>
        <translation>Só edit-synthesis com vários modelos se divide em tarefas. Passe antes «semblance-cli run» ao sbatch.</translation>
    </message>
    <message>
        <source>The plan, its files or the program have changed since the run to %1 was submitted. Submit it again.</source>
        <translation>O plano, os seus ficheiros ou o programa mudaram desde que a execução para %1 foi submetida. Submeta-a de novo.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 has no records.</source>
        <translation>%1 não tem registos.</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; holds text, and %2 synthesizes numbers only. Choose another method, make the item an imputation cell, or leave it out of the items. If it should hold numbers, give it the type number.</source>
        <translation>A variável «%1» contém texto, e %2 só sintetiza números. Escolha outro método, torne-a célula de imputação ou retire-a das variáveis. Se deve conter números, dê-lhe o tipo number.</translation>
    </message>
    <message>
        <source>There is nothing to synthesize: no column is an item.</source>
        <translation>Não há nada a sintetizar: nenhuma coluna é uma variável.</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; is missing in every record, and no balance determines it. Leave it out of the items.</source>
        <translation>A variável «%1» falta em todos os registos e nenhum balanço a determina. Retire-a das variáveis.</translation>
    </message>
    <message>
        <source>The rules use &quot;%1&quot;, which synthetic files will not have. Make it an item, a cell or a kept column, or switch off the rules that use it.</source>
        <translation>As regras usam «%1», que os ficheiros sintéticos não terão. Torne-a variável, célula ou coluna mantida, ou desative essas regras.</translation>
    </message>
    <message>
        <source>The run is withheld, because its output did not pass the final check. %1</source>
        <translation>A execução fica retida porque o resultado não passou na verificação final. %1</translation>
    </message>
    <message>
        <source>synthetic file %1.%2</source>
        <translation>ficheiro sintético %1.%2</translation>
    </message>
    <message>
        <source>Checking the output</source>
        <translation>A verificar o resultado</translation>
    </message>
    <message>
        <source>imputed file %1</source>
        <translation>ficheiro imputado %1</translation>
    </message>
    <message>
        <source>The published totals have a column &quot;%1&quot;, which is neither a cell nor an item.</source>
        <translation>Os totais publicados têm uma coluna «%1» que não é célula nem variável.</translation>
    </message>
    <message>
        <source>The published totals of &quot;%1&quot; are not numbers.</source>
        <translation>Os totais publicados de «%1» não são números.</translation>
    </message>
    <message>
        <source>Checking the plan</source>
        <translation>A verificar o plano</translation>
    </message>
    <message>
        <source>MEAC, unrestricted</source>
        <translation>MEAC, sem restrição</translation>
    </message>
    <message>
        <source>Unique in both (%)</source>
        <translation>Únicos em ambos (%)</translation>
    </message>
    <message>
        <source>Located (%)</source>
        <translation>Localizados (%)</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Lower is better. pMSE says how well a tree tells synthetic records from real ones, from 0 to 0.25. G, VW and S_pMSE are the mean misfit of all one- and two-way tables. Unique in both: real records that are unique, and so is an equal synthetic record.</source>
        <translation>Menos é melhor. O pMSE indica até que ponto uma árvore distingue os registos sintéticos dos reais, de 0 a 0,25. G, VW e S_pMSE são o desajuste médio de todos os quadros de uma e duas dimensões. Únicos em ambos: registos reais únicos, tal como um registo sintético igual.</translation>
    </message>
    <message>
        <source>Located: real records that a forest, having learnt from the synthetic file, places within %1; having learnt from other real records, it places %L2%.</source>
        <translation>Localizados: registos reais que uma floresta treinada no ficheiro sintético situa a menos de %1; treinada noutros registos reais, situa %L2%.</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinações</translation>
    </message>
    <message>
        <source>Critical combinations</source>
        <translation>Combinações críticas</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contagem</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Todos os registos</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>One for each imputation cell, or pool of cells.</source>
        <translation>Um por célula de imputação ou grupo de células.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Convergiu</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Com erros</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Iterações</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>Worst R-hat</source>
        <translation>Pior R-hat</translation>
    </message>
    <message>
        <source>Least effective size</source>
        <translation>Menor dimensão efetiva</translation>
    </message>
    <message>
        <source>Repairs that move a total most</source>
        <translation>Correções que mais alteram um total</translation>
    </message>
    <message>
        <source>Lock a value in the plan if you know it to be right. repairs.csv lists them all.</source>
        <translation>Bloqueie um valor no plano se souber que está certo. repairs.csv lista-as todas.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registo</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variável</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidade</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Declarado</translation>
    </message>
    <message>
        <source>Imputed</source>
        <translation>Imputado</translation>
    </message>
    <message>
        <source>Effect on total</source>
        <translation>Efeito no total</translation>
    </message>
    <message>
        <source>Published totals</source>
        <translation>Totais publicados</translation>
    </message>
    <message>
        <source>Own totals</source>
        <translation>Totais próprios</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Calibração</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Célula</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>Largest gap</source>
        <translation>Maior desvio</translation>
    </message>
    <message>
        <source>Edits on the reported data</source>
        <translation>Validações sobre os dados declarados</translation>
    </message>
    <message>
        <source>Every imputed and synthetic record passes them all.</source>
        <translation>Cada registo imputado ou sintético cumpre-as todas.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Cumprem</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Falham</translation>
    </message>
    <message>
        <source>Undetermined</source>
        <translation>Indeterminados</translation>
    </message>
    <message>
        <source>Synthesis of %1</source>
        <translation>Síntese de %1</translation>
    </message>
    <message>
        <source>Confidential. This page and its folder hold reported values: do not publish them.</source>
        <translation>Confidencial. Esta página e a sua pasta contêm valores declarados: não as publique.</translation>
    </message>
    <message>
        <source>Not every model converged: see Models below. A longer run may help.</source>
        <translation>Nem todos os modelos convergiram: ver Modelos abaixo. Uma execução mais longa pode ajudar.</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>A execução</translation>
    </message>
    <message>
        <source>Reported records</source>
        <translation>Registos declarados</translation>
    </message>
    <message>
        <source>%1 (pass: %2, fail: %3, undetermined: %4)</source>
        <translation>%1 (cumprem: %2, falham: %3, indeterminados: %4)</translation>
    </message>
    <message>
        <source>Imputed files</source>
        <translation>Ficheiros imputados</translation>
    </message>
    <message>
        <source>Synthetic files</source>
        <translation>Ficheiros sintéticos</translation>
    </message>
    <message>
        <source>Released columns</source>
        <translation>Colunas divulgadas</translation>
    </message>
    <message>
        <source>Largest companies</source>
        <translation>Maiores empresas</translation>
    </message>
    <message>
        <source>Scaled by at least %1%</source>
        <translation>Reescaladas em pelo menos %1%</translation>
    </message>
    <message>
        <source>Not scaled</source>
        <translation>Não reescaladas</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Criação</translation>
    </message>
    <message>
        <source>%1 UTC, in %2 s, by Semblance %3</source>
        <translation>%1 UTC, em %2 s, com o Semblance %3</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totais</translation>
    </message>
    <message>
        <source>Means over the files.</source>
        <translation>Médias dos ficheiros.</translation>
    </message>
    <message>
        <source>Means over the files. Reported and imputed totals are weighted.</source>
        <translation>Médias dos ficheiros. Os totais declarados e imputados são ponderados.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>Synthetic against imputed</source>
        <translation>Sintético face a imputado</translation>
    </message>
    <message>
        <source>%1 has changed since the run wrote it.</source>
        <translation>%1 mudou desde que a execução o escreveu.</translation>
    </message>
    <message>
        <source>Writing files</source>
        <translation>A escrever os ficheiros</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está danificado.</translation>
    </message>
    <message>
        <source>%1 is not the folder of a run, which has plan.toml, report.json and synthetic files.</source>
        <translation>%1 não é a pasta de uma execução, que contém plan.toml, report.json e ficheiros sintéticos.</translation>
    </message>
    <message>
        <source>%1 does not have the records and columns of the original.</source>
        <translation>%1 não tem os registos e as colunas do original.</translation>
    </message>
    <message>
        <source>Furniture makers</source>
        <translation>Fabricantes de mobiliário</translation>
    </message>
    <message>
        <source>One industry with ratio, range and nested balance edits. It has gaps, errors, zeros and losses.</source>
        <translation>Uma atividade com validações de rácio, de intervalo e de balanços encaixados. Tem valores em falta, erros, zeros e prejuízos.</translation>
    </message>
    <message>
        <source>Wholesale census</source>
        <translation>Censo do comércio por grosso</translation>
    </message>
    <message>
        <source>Five industries that collect different items, with births and deaths, small cells, companies, a giant, bounds by cell, locks and published totals.</source>
        <translation>Cinco atividades com variáveis diferentes, com nascimentos e mortes, células pequenas, empresas, um gigante, limites por célula, bloqueios e totais publicados.</translation>
    </message>
    <message>
        <source>National census</source>
        <translation>Censo nacional</translation>
    </message>
    <message>
        <source>400 industries of very unequal size, with 4 or 8 items. A third of the records are faulty.</source>
        <translation>400 atividades de dimensão muito desigual, com 4 ou 8 variáveis. Um terço dos registos tem erros.</translation>
    </message>
    <message>
        <source>Services survey</source>
        <translation>Inquérito aos serviços</translation>
    </message>
    <message>
        <source>A sample that favours large businesses, with sampling weights.</source>
        <translation>Uma amostra que favorece as grandes empresas, com ponderadores.</translation>
    </message>
    <message>
        <source>A county&apos;s residents</source>
        <translation>Residentes de um concelho</translation>
    </message>
    <message>
        <source>Persons with the coordinates of their homes, categories, gaps and special codes.</source>
        <translation>Pessoas com as coordenadas da residência, categorias, valores em falta e códigos especiais.</translation>
    </message>
    <message>
        <source>Manufacturing</source>
        <translation>Indústria transformadora</translation>
    </message>
    <message>
        <source>25 items under 10 ratio edits and 5 balances, with many zeros.</source>
        <translation>25 variáveis com 10 validações de rácio e 5 balanços, e muitos zeros.</translation>
    </message>
    <message>
        <source>A state&apos;s establishments</source>
        <translation>Estabelecimentos de um estado</translation>
    </message>
    <message>
        <source>Monthly employment and quarterly wages by county and industry, for formal privacy. Many cells are tiny, and one plant dominates its county.</source>
        <translation>Emprego mensal e salários trimestrais por concelho e atividade, para a privacidade formal. Muitas células são ínfimas e uma fábrica domina o seu concelho.</translation>
    </message>
    <message>
        <source>A region&apos;s commuters</source>
        <translation>Pendulares de uma região</translation>
    </message>
    <message>
        <source>The workplace and home of each job over three years, with public flows and a map.</source>
        <translation>Local de trabalho e residência de cada emprego em três anos, com fluxos públicos e um mapa.</translation>
    </message>
    <message>
        <source>There is no sample &quot;%1&quot;. The samples are: %2.</source>
        <translation>Não existe o exemplo «%1». Os exemplos são: %2.</translation>
    </message>
    <message>
        <source>Another run is writing to %1. If it was on a machine that has since gone down, delete %2.</source>
        <translation>Outra execução está a escrever em %1. Se a sua máquina entretanto parou, apague %2.</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2.</source>
        <translation>Não é possível escrever em %1: %2.</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>O plano</translation>
    </message>
    <message>
        <source>%1 names no data. Add a line such as data = &quot;reported.csv&quot; at its top.</source>
        <translation>%1 não indica dados. Acrescente no início uma linha como data = &quot;reported.csv&quot;.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1. Check that there is room, and that you may write there.</source>
        <translation>Não é possível criar a pasta %1. Verifique se há espaço e se pode escrever aí.</translation>
    </message>
    <message>
        <source>%1 already exists, and a run overwrites nothing. Choose a new folder.</source>
        <translation>%1 já existe, e uma execução não substitui nada. Escolha uma pasta nova.</translation>
    </message>
    <message>
        <source>%1 is in the way, and was not left by a run. Move it, or choose another folder.</source>
        <translation>%1 está no caminho e não provém de uma execução. Mova-o ou escolha outra pasta.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2 is not a folder that you may write to.</source>
        <translation>Não é possível criar %1: %2 não é uma pasta onde possa escrever.</translation>
    </message>
    <message>
        <source>Another run is writing to %1.</source>
        <translation>Outra execução está a escrever em %1.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>Não é possível criar %1: %2.</translation>
    </message>
    <message>
        <source>%1: this should be the names of the columns, but it holds numbers. Add a header, or set the import option header_line.</source>
        <translation>%1: deviam estar aqui os nomes das colunas, mas há números. Acrescente um cabeçalho ou defina a opção de importação header_line.</translation>
    </message>
    <message>
        <source>%1: there is no header here. Check the import option header_line.</source>
        <translation>%1: não há aqui cabeçalho. Verifique a opção de importação header_line.</translation>
    </message>
    <message>
        <source>%1: columns %2 and %3 are both named &quot;%4&quot;. Rename one.</source>
        <translation>%1: as colunas %2 e %3 chamam-se ambas «%4». Mude o nome de uma.</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; below the data was not read as a record.</source>
        <translation>A linha «%1» abaixo dos dados não foi lida como registo.</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, linha %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linha %2</translation>
    </message>
    <message>
        <source>%1 is empty, or starts with a quote that is never closed.</source>
        <translation>%1 está vazio ou começa com aspas que nunca são fechadas.</translation>
    </message>
    <message>
        <source>The header is row %1. What stands above it was not read as data.</source>
        <translation>O cabeçalho é a linha %1. O que está acima não foi lido como dados.</translation>
    </message>
    <message>
        <source>The header is line %1. What stands above it was not read as data.</source>
        <translation>O cabeçalho é a linha %1. O que está acima não foi lido como dados.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>A ler %1</translation>
    </message>
    <message>
        <source>the number of cells is %1, but the header has %2. Look for a missing or an unquoted separator.</source>
        <translation>o número de campos é %1, mas o cabeçalho tem %2. Procure um separador em falta ou fora de aspas.</translation>
    </message>
    <message>
        <source>a quote opens here and is never closed.</source>
        <translation>abrem-se aqui aspas que nunca são fechadas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; %3</source>
        <translation>«%1» na coluna «%2» %3</translation>
    </message>
    <message>
        <source>is not a number. Correct it, list it in the import option missing, or give the column the type text.</source>
        <translation>não é um número. Corrija-o, inclua-o na opção de importação missing ou dê à coluna o tipo text.</translation>
    </message>
    <message>
        <source>does not fit the decimal mark &quot;%1&quot; of this file. Correct it, or set the import option decimal_mark.</source>
        <translation>não segue o separador decimal «%1» deste ficheiro. Corrija-o ou defina a opção de importação decimal_mark.</translation>
    </message>
    <message>
        <source>may have decimals or a thousands separator. Set the import option decimal_mark to &quot;.&quot; or &quot;,&quot;.</source>
        <translation>pode ter decimais ou um separador de milhares. Defina a opção de importação decimal_mark como «.» ou «,».</translation>
    </message>
    <message>
        <source>Column %1 has no name, so it is called &quot;%2&quot;.</source>
        <translation>A coluna %1 não tem nome, pelo que se chama «%2».</translation>
    </message>
    <message>
        <source>The dates in &quot;%1&quot;, such as %2, may have the day or the month first, so they keep their spelling. The import option date_order settles it.</source>
        <translation>As datas de «%1», como %2, podem começar pelo dia ou pelo mês, pelo que ficam como estão. A opção de importação date_order decide.</translation>
    </message>
    <message>
        <source>Cannot write the table: %1.</source>
        <translation>Não é possível escrever a tabela: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Não é possível ler %1: %2.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as CSV or plain text, in UTF-8.</source>
        <translation>%1 não é um ficheiro de texto. Guarde-o como CSV ou texto simples, em UTF-8.</translation>
    </message>
    <message>
        <source>%1, line %2: the text is not valid UTF-8. Save the file as UTF-8 or, for data, set the import option encoding, for example to &quot;windows-1252&quot;.</source>
        <translation>%1, linha %2: o texto não é UTF-8 válido. Guarde o ficheiro em UTF-8 ou, se forem dados, defina a opção de importação encoding, por exemplo como «windows-1252».</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder.</source>
        <translation>Não é possível ler %1: é uma pasta.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown. Examples are &quot;UTF-8&quot; and &quot;windows-1252&quot;.</source>
        <translation>A codificação «%1» é desconhecida. Exemplos: «UTF-8» e «windows-1252».</translation>
    </message>
    <message>
        <source>%1 is not valid text in the encoding &quot;%2&quot;.</source>
        <translation>%1 não é texto válido na codificação «%2».</translation>
    </message>
    <message>
        <source>%1 already exists, and is left as it is. Choose a new name.</source>
        <translation>%1 já existe e fica como está. Escolha outro nome.</translation>
    </message>
    <message>
        <source>%1 has more records than the limit of 20 million.</source>
        <translation>%1 excede o limite de 20 milhões de registos.</translation>
    </message>
    <message>
        <source>%1 has more columns than the limit of 2,000.</source>
        <translation>%1 excede o limite de 2000 colunas.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;, which the import option types names.</source>
        <translation>%1 não tem a coluna «%2», indicada na opção de importação types.</translation>
    </message>
    <message>
        <source>this names an item, but has no limit that can be read.</source>
        <translation>indica-se uma variável, mas sem limite legível.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have decimals or a thousands separator. Write it with a decimal point and no separator.</source>
        <translation>«%1» pode ter decimais ou um separador de milhares. Escreva-o com ponto decimal e sem separador.</translation>
    </message>
    <message>
        <source>%1 holds neither rules nor a table of ratios, ranges or balances.</source>
        <translation>%1 não contém regras nem uma tabela de rácios, intervalos ou balanços.</translation>
    </message>
    <message>
        <source>a ratio should be two names and the upper limit of their quotient.</source>
        <translation>um rácio consiste em dois nomes e no limite superior do seu quociente.</translation>
    </message>
    <message>
        <source>a range should be a name, its lower limit and its upper limit.</source>
        <translation>um intervalo consiste num nome, no seu limite inferior e no superior.</translation>
    </message>
    <message>
        <source>%1 has %2 coefficients in a row, but the data has %3 columns of amounts. Put the names of the items above the coefficients.</source>
        <translation>%1 tem %2 coeficientes por linha, mas os dados têm %3 colunas de montantes. Ponha os nomes das variáveis acima dos coeficientes.</translation>
    </message>
    <message>
        <source>The columns of %1 were taken to be %2.</source>
        <translation>As colunas de %1 foram tomadas como %2.</translation>
    </message>
    <message>
        <source>a balance should be one coefficient for each of %1 items.</source>
        <translation>um balanço precisa de um coeficiente para cada uma das %1 variáveis.</translation>
    </message>
    <message>
        <source>a balance needs two coefficients that are not 0.</source>
        <translation>um balanço precisa de dois coeficientes diferentes de 0.</translation>
    </message>
    <message>
        <source>The rule %1 checks types, gaps or keys, not values, so it is switched off.</source>
        <translation>A regra %1 verifica tipos, valores em falta ou chaves, e não valores, pelo que fica desativada.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>this should be options, include, or a list of rules.</source>
        <translation>devia estar aqui options, include ou uma lista de regras.</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1).</source>
        <translation>isto não é YAML válido (%1).</translation>
    </message>
    <message>
        <source>this rule has no expr.</source>
        <translation>esta regra não tem expr.</translation>
    </message>
    <message>
        <source>a rule that starts with ! needs quotes around it.</source>
        <translation>uma regra que começa por ! tem de estar entre aspas.</translation>
    </message>
    <message>
        <source>the rule %1 cannot be used as an edit. %2</source>
        <translation>a regra %1 não pode ser usada como validação. %2</translation>
    </message>
    <message>
        <source>%1, row %2: the cells are out of order, so the file is damaged.</source>
        <translation>%1, linha %2: as células estão fora de ordem; o ficheiro está danificado.</translation>
    </message>
    <message>
        <source>%1, sheet &quot;%2&quot;</source>
        <translation>%1, folha «%2»</translation>
    </message>
    <message>
        <source>%1 has no sheet &quot;%2&quot;. Its sheets are %3.</source>
        <translation>%1 não tem a folha «%2». As suas folhas são %3.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vazio.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; was read. The import option sheet chooses another: %2.</source>
        <translation>Foi lida a folha «%1». A opção de importação sheet escolhe outra: %2.</translation>
    </message>
    <message>
        <source>%1, row %2, column %3: the file lacks the value of this cell. Open it in a spreadsheet, recalculate and save it.</source>
        <translation>%1, linha %2, coluna %3: falta no ficheiro o valor desta célula. Abra-o numa folha de cálculo, recalcule e guarde.</translation>
    </message>
    <message>
        <source>An Excel sheet holds at most 1,048,575 records, and this table has %L1. Choose another format.</source>
        <translation>Uma folha do Excel admite no máximo 1 048 575 registos, e esta tabela tem %L1. Escolha outro formato.</translation>
    </message>
    <message>
        <source>%1 is damaged, is protected by a password, or is not the workbook that its name says. Open it in a spreadsheet and save it again.</source>
        <translation>%1 está danificado, protegido por palavra-passe ou não é o livro que o nome indica. Abra-o numa folha de cálculo e guarde-o de novo.</translation>
    </message>
    <message>
        <source>%1 is damaged, incomplete, or not the kind of file that its name says (%2).</source>
        <translation>%1 está danificado, incompleto ou não é do tipo que o nome indica (%2).</translation>
    </message>
    <message>
        <source>%1, at or before record %2: the text is not valid in its encoding. Set the import option encoding, for example to &quot;windows-1252&quot;.</source>
        <translation>%1, no registo %2 ou antes: o texto não é válido na sua codificação. Defina a opção de importação encoding, por exemplo como «windows-1252».</translation>
    </message>
    <message>
        <source>Value labels were taken from %1.</source>
        <translation>As etiquetas de valores foram tiradas de %1.</translation>
    </message>
    <message>
        <source>%1 was made by PROC CPORT, which only SAS reads. Save the data as sas7bdat, or with the XPORT engine.</source>
        <translation>%1 foi criado por PROC CPORT, que só o SAS lê. Guarde os dados como sas7bdat ou com o motor XPORT.</translation>
    </message>
    <message>
        <source>%1 is incomplete, or is not a SAS transport file. Copy it again.</source>
        <translation>%1 está incompleto ou não é um ficheiro de transporte SAS. Copie-o de novo.</translation>
    </message>
    <message>
        <source>%1 holds %2 data sets. Export the one that you need to a file of its own.</source>
        <translation>%1 contém %2 conjuntos de dados. Exporte aquele de que precisa para um ficheiro próprio.</translation>
    </message>
    <message>
        <source>%1 still holds rows that were deleted in SAS (%2), and they would be read as live. Copy it in SAS, as with &quot;data clean; set old; run;&quot;, and open the copy.</source>
        <translation>%1 ainda contém linhas apagadas no SAS (%2), que seriam lidas como válidas. Copie-o no SAS, por exemplo com &quot;data clean; set old; run;&quot;, e abra a cópia.</translation>
    </message>
    <message>
        <source>%1: the column &quot;%2&quot; holds both %3 and the number %4 that would stand for it. Read its missing codes as gaps, or recode it.</source>
        <translation>%1: a coluna «%2» contém %3 e também o número %4 que o representaria. Leia os códigos de não resposta como valores em falta ou recodifique-a.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, these missing codes were read as gaps: %2.</source>
        <translation>Em «%1», estes códigos de não resposta foram lidos como valores em falta: %2.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, these labelled values were read as numbers: %2. List any that means no answer in the import option missing, or give the column the type text.</source>
        <translation>Em «%1», estes valores etiquetados foram lidos como números: %2. Inclua os que significam não resposta na opção de importação missing, ou dê à coluna o tipo text.</translation>
    </message>
    <message>
        <source>%1, record %2: &quot;%3&quot; in column &quot;%4&quot; cannot be read as a number. Correct it, or set the import option missing or decimal_mark.</source>
        <translation>%1, registo %2: «%3» na coluna «%4» não pode ser lido como número. Corrija-o ou defina a opção de importação missing ou decimal_mark.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is named &quot;%2&quot; in this format.</source>
        <translation>A coluna «%1» chama-se «%2» neste formato.</translation>
    </message>
    <message>
        <source>A label of &quot;%1&quot; was cut to the %2 bytes that this format holds.</source>
        <translation>Uma etiqueta de «%1» foi cortada para os %2 bytes que este formato admite.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds text of %2 bytes, and this format holds at most %3. Choose another format.</source>
        <translation>A coluna «%1» contém texto de %2 bytes, e este formato admite no máximo %3. Escolha outro formato.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds %2, which this format cannot. Choose another format.</source>
        <translation>A coluna «%1» contém %2, que este formato não admite. Escolha outro formato.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has more than three missing codes, with answers between them, which SPSS cannot declare. Choose another format.</source>
        <translation>A coluna «%1» tem mais de três códigos de não resposta com respostas entre eles, o que o SPSS não consegue declarar. Escolha outro formato.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has more missing codes than this format has letters.</source>
        <translation>A coluna «%1» tem mais códigos de não resposta do que este formato tem letras.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the missing code %2 is .%3 in this format.</source>
        <translation>Em «%1», o código de não resposta %2 é .%3 neste formato.</translation>
    </message>
    <message>
        <source>The last record is blank, so a SAS transport file would lose it. Choose another format.</source>
        <translation>O último registo está em branco e um ficheiro de transporte SAS perdê-lo-ia. Escolha outro formato.</translation>
    </message>
    <message>
        <source>%1 is in a binary Excel format. Save it as xlsx or CSV.</source>
        <translation>%1 está num formato binário do Excel. Guarde-o como xlsx ou CSV.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabela CSV</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Livro do Excel</translation>
    </message>
    <message>
        <source>Stata data</source>
        <translation>Dados Stata</translation>
    </message>
    <message>
        <source>SPSS data</source>
        <translation>Dados SPSS</translation>
    </message>
    <message>
        <source>SAS transport, version 8</source>
        <translation>Transporte SAS, versão 8</translation>
    </message>
    <message>
        <source>SAS transport, version 5</source>
        <translation>Transporte SAS, versão 5</translation>
    </message>
    <message>
        <source>Changes of blocks need years that are numbers, and &quot;%1&quot; has others.</source>
        <translation>As alterações de quarteirões exigem anos numéricos, e «%1» tem outros.</translation>
    </message>
    <message>
        <source>Commuting flows</source>
        <translation>Movimentos pendulares</translation>
    </message>
    <message>
        <source>Synthetic homes for the workers of each workplace, year by year, with a formal guarantee. Counts of jobs by workplace and stratum are not protected.</source>
        <translation>Residências sintéticas para os trabalhadores de cada local de trabalho, ano a ano, com garantia formal. Os empregos por local de trabalho e estrato não são protegidos.</translation>
    </message>
    <message>
        <source>The rules use a column that commuting does not release. Switch those rules off.</source>
        <translation>As regras usam uma coluna que commuting não divulga. Desative essas regras.</translation>
    </message>
    <message>
        <source>Reading the geography</source>
        <translation>A ler a geografia</translation>
    </message>
    <message>
        <source>prior_years leaves none of the %1 years to release.</source>
        <translation>prior_years não deixa nenhum dos %1 anos para divulgar.</translation>
    </message>
    <message>
        <source>Drawing homes</source>
        <translation>A gerar residências</translation>
    </message>
    <message>
        <source>Adding up areas</source>
        <translation>A agregar áreas</translation>
    </message>
    <message>
        <source>Workplace block</source>
        <translation>Quarteirão de trabalho</translation>
    </message>
    <message>
        <source>The block that a job is in.</source>
        <translation>O quarteirão onde fica um emprego.</translation>
    </message>
    <message>
        <source>Home block</source>
        <translation>Quarteirão de residência</translation>
    </message>
    <message>
        <source>The block that its worker lives in. This is what is protected.</source>
        <translation>O quarteirão onde vive o trabalhador. É isto que se protege.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Ano</translation>
    </message>
    <message>
        <source>Each year&apos;s synthetic jobs inform the next year&apos;s. Unless set, all jobs are of one year.</source>
        <translation>Os empregos sintéticos de cada ano informam o seguinte. Se omitido, são todos do mesmo ano.</translation>
    </message>
    <message>
        <source>Number of jobs</source>
        <translation>Número de empregos</translation>
    </message>
    <message>
        <source>How many jobs a row stands for. Unless set, one.</source>
        <translation>Quantos empregos uma linha representa. Se omitido, um.</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Estratos</translation>
    </message>
    <message>
        <source>Classes of worker, such as age. Counts by year, workplace and stratum are released as they are.</source>
        <translation>Classes de trabalhador, como a idade. As contagens por ano, local de trabalho e estrato são divulgadas tal como estão.</translation>
    </message>
    <message>
        <source>Public flows</source>
        <translation>Fluxos públicos</translation>
    </message>
    <message>
        <source>An earlier, public table with the columns work, home and jobs, and any of the strata. Only its homes can be drawn.</source>
        <translation>Uma tabela pública anterior com as colunas work, home e jobs, e quaisquer dos estratos. Só as suas residências podem ser geradas.</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>Geografia</translation>
    </message>
    <message>
        <source>A public table with a column block, layers such as tract and county, and coordinates x and y if known.</source>
        <translation>Uma tabela pública com uma coluna block, níveis como tract e county e, se conhecidas, as coordenadas x e y.</translation>
    </message>
    <message>
        <source>Changes of blocks</source>
        <translation>Alterações de quarteirões</translation>
    </message>
    <message>
        <source>A public table with the columns year, from, to and share: from that year, so much of an old block is a new one.</source>
        <translation>Uma tabela pública com as colunas year, from, to e share: a partir desse ano, essa parte de um quarteirão antigo é um novo.</translation>
    </message>
    <message>
        <source>Budget (epsilon)</source>
        <translation>Orçamento (épsilon)</translation>
    </message>
    <message>
        <source>For each year and synthetic file. A job&apos;s home changes the odds of any output by at most exp(epsilon).</source>
        <translation>Por ano e ficheiro sintético. A residência de um emprego altera as chances de qualquer resultado no máximo por um fator exp(épsilon).</translation>
    </message>
    <message>
        <source>Files with independent noise. Each spends the budget again.</source>
        <translation>Ficheiros com ruído independente. Cada um volta a gastar o orçamento.</translation>
    </message>
    <message>
        <source>Years to leave out</source>
        <translation>Anos a omitir</translation>
    </message>
    <message>
        <source>So many of the first years only inform the later ones. They spend the budget all the same.</source>
        <translation>Este número de anos iniciais só informa os seguintes. Gastam o orçamento na mesma.</translation>
    </message>
    <message>
        <source>Protect by</source>
        <translation>Proteger com</translation>
    </message>
    <message>
        <source>Noise on the counts gives the epsilon that is asked for. The classic draw alone has the epsilon ln(1 + most jobs / floor).</source>
        <translation>O ruído nas contagens dá o épsilon pedido. A extração clássica, só por si, tem o épsilon ln(1 + máximo de empregos / mínimo).</translation>
    </message>
    <message>
        <source>noise on the counts</source>
        <translation>ruído nas contagens</translation>
    </message>
    <message>
        <source>the draw alone</source>
        <translation>só a extração</translation>
    </message>
    <message>
        <source>Share for tracts</source>
        <translation>Parte para secções</translation>
    </message>
    <message>
        <source>The share of epsilon for counts by home tract. Counts by home block get the rest.</source>
        <translation>A parte de épsilon para as contagens por secção de residência. As por quarteirão recebem o resto.</translation>
    </message>
    <message>
        <source>Weight of the prior</source>
        <translation>Peso da a priori</translation>
    </message>
    <message>
        <source>The prior&apos;s counts in the Dirichlet draw, as a multiple of a workplace&apos;s jobs.</source>
        <translation>As contagens a priori da extração de Dirichlet, como múltiplo dos empregos de um local de trabalho.</translation>
    </message>
    <message>
        <source>Least prior count</source>
        <translation>Contagem a priori mínima</translation>
    </message>
    <message>
        <source>Added to the prior count of every home that can be drawn. Unless set, 0.001, or 0.1 for the classic draw.</source>
        <translation>Soma-se à contagem a priori de cada residência possível. Se omitido, 0,001, ou 0,1 na extração clássica.</translation>
    </message>
    <message>
        <source>Noise in the prior</source>
        <translation>Ruído da a priori</translation>
    </message>
    <message>
        <source>The coefficient of variation of a secret factor on each public flow. The guarantee does not count on it.</source>
        <translation>O coeficiente de variação de um fator secreto sobre cada fluxo público. A garantia não depende dele.</translation>
    </message>
    <message>
        <source>Weight of the year before</source>
        <translation>Peso do ano anterior</translation>
    </message>
    <message>
        <source>The share of the prior that is the last year&apos;s synthetic jobs. The public flows make up the rest.</source>
        <translation>A parte da a priori formada pelos empregos sintéticos do ano anterior. Os fluxos públicos formam o resto.</translation>
    </message>
    <message>
        <source>commuting needs the settings work and home: the columns of workplace and home blocks.</source>
        <translation>commuting precisa dos parâmetros work e home: as colunas dos quarteirões de trabalho e de residência.</translation>
    </message>
    <message>
        <source>commuting needs the setting prior: a public table of flows, with the columns work, home and jobs.</source>
        <translation>commuting precisa do parâmetro prior: uma tabela pública de fluxos com as colunas work, home e jobs.</translation>
    </message>
    <message>
        <source>The settings year, work, home, count and strata must name different columns.</source>
        <translation>Os parâmetros year, work, home, count e strata têm de indicar colunas diferentes.</translation>
    </message>
    <message>
        <source>A workplace has more than 16 million jobs in one stratum and year.</source>
        <translation>Um local de trabalho tem mais de 16 milhões de empregos num estrato e ano.</translation>
    </message>
    <message>
        <source>Row %1 of %2 has no &quot;%3&quot;.</source>
        <translation>A linha %1 %2 não tem «%3».</translation>
    </message>
    <message>
        <source>In row %1 of %2, &quot;%3&quot; is not a whole number from 0 to 16 million.</source>
        <translation>Na linha %1 %2, «%3» não é um inteiro de 0 a 16 milhões.</translation>
    </message>
    <message>
        <source>In row %1 of %2, &quot;%3&quot; is not a number from 0 to 16 million.</source>
        <translation>Na linha %1 %2, «%3» não é um número de 0 a 16 milhões.</translation>
    </message>
    <message>
        <source>the data</source>
        <translation>dos dados</translation>
    </message>
    <message>
        <source>the prior</source>
        <translation>da a priori</translation>
    </message>
    <message>
        <source>The prior has no jobs.</source>
        <translation>A tabela a priori não tem empregos.</translation>
    </message>
    <message>
        <source>the changes of blocks</source>
        <translation>das alterações de quarteirões</translation>
    </message>
    <message>
        <source>Row %1 of the changes of blocks needs a year, and a share above 0.</source>
        <translation>A linha %1 das alterações de quarteirões precisa de um ano e de uma parte superior a 0.</translation>
    </message>
    <message>
        <source>The geography has the block &quot;%1&quot; twice.</source>
        <translation>A geografia contém duas vezes o quarteirão «%1».</translation>
    </message>
    <message>
        <source>The coordinate &quot;%1&quot; of the geography holds text.</source>
        <translation>A coordenada «%1» da geografia contém texto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 categories, too many for indicators. It is coded by frequency.</source>
        <translation>«%1» tem mais de %2 categorias, demasiadas para indicatrizes. É codificada por frequência.</translation>
    </message>
    <message>
        <source>Copula, one-hot</source>
        <translation>Cópula, indicatrizes</translation>
    </message>
    <message>
        <source>Copula, frequency</source>
        <translation>Cópula, frequência</translation>
    </message>
    <message>
        <source>One multivariate normal model, with an indicator for each category. Keeps broad relationships, also between categories, and no local detail.</source>
        <translation>Um modelo normal multivariado, com uma indicatriz por categoria. Mantém as relações gerais, também entre categorias, e nenhum detalhe local.</translation>
    </message>
    <message>
        <source>One multivariate normal model, with categories lined up by frequency. Suits amounts; loses most relationships between categories.</source>
        <translation>Um modelo normal multivariado, com as categorias ordenadas por frequência. Adequado a montantes; perde a maioria das relações entre categorias.</translation>
    </message>
    <message>
        <source>log density</source>
        <translation>log-densidade</translation>
    </message>
    <message>
        <source>total of %1</source>
        <translation>total de %1</translation>
    </message>
    <message>
        <source>Edit-synthesis</source>
        <translation>Edição-síntese</translation>
    </message>
    <message>
        <source>For numeric business data with edits. Finds and replaces wrong values, fills gaps, then draws new records that pass every edit and belong to no real company.</source>
        <translation>Para dados numéricos de empresas com validações. Localiza e substitui valores errados, imputa os em falta e gera novos registos que cumprem todas as validações e não são de nenhuma empresa real.</translation>
    </message>
    <message>
        <source>%1 was read as dollars for thousands, which is only %2% likely. If it really is that large, lock its values.</source>
        <translation>%1 foi lido como declarado em unidades em vez de milhares, o que só tem %2% de probabilidade. Se for mesmo tão grande, bloqueie os seus valores.</translation>
    </message>
    <message>
        <source>%1 was taken to be as large as reported, but it is %2% likely to be in dollars for thousands. Check it.</source>
        <translation>%1 foi tomado como tão grande quanto declarado, mas tem %2% de probabilidade de estar em unidades em vez de milhares. Verifique-o.</translation>
    </message>
    <message>
        <source>%1 cannot pass the edits with its locked values. Unlock one, or change the edits.</source>
        <translation>%1 não pode cumprir as validações com os valores bloqueados. Desbloqueie um ou altere as validações.</translation>
    </message>
    <message>
        <source>%1 cannot pass the edits with any values in the items&apos; reporting units. Widen the edits, or set finer units.</source>
        <translation>%1 não pode cumprir as validações com nenhum valor nas unidades de declaração. Alargue as validações ou defina unidades mais finas.</translation>
    </message>
    <message>
        <source>How many edit-imputed files to draw. Their spread shows how sure the repairs are.</source>
        <translation>Quantos ficheiros editados e imputados gerar. A sua dispersão mostra a certeza das correções.</translation>
    </message>
    <message>
        <source>Synthetic files for each</source>
        <translation>Sintéticos por cada um</translation>
    </message>
    <message>
        <source>How many synthetic files to draw from each imputed file.</source>
        <translation>Quantos ficheiros sintéticos gerar de cada ficheiro imputado.</translation>
    </message>
    <message>
        <source>Protect the largest companies by (%)</source>
        <translation>Proteger as maiores empresas em (%)</translation>
    </message>
    <message>
        <source>Before synthesis, each cell&apos;s largest companies are scaled by a secret factor that is at least this far from 1. Zero turns the protection off.</source>
        <translation>Antes da síntese, as maiores empresas de cada célula são reescaladas por um fator secreto pelo menos a esta distância de 1. Zero desativa a proteção.</translation>
    </message>
    <message>
        <source>Calibrate totals</source>
        <translation>Calibrar os totais</translation>
    </message>
    <message>
        <source>Brings synthetic totals to the published ones, or else to the data&apos;s own, in the cells where that is safe.</source>
        <translation>Leva os totais sintéticos aos publicados ou, senão, aos dos dados, nas células onde é seguro.</translation>
    </message>
    <message>
        <source>With sampling weights, make</source>
        <translation>Com ponderadores, gerar</translation>
    </message>
    <message>
        <source>A simple random sample as large as the data, or a population as large as the sum of the weights.</source>
        <translation>Uma amostra aleatória simples da dimensão dos dados, ou uma população da dimensão da soma dos ponderadores.</translation>
    </message>
    <message>
        <source>a simple sample</source>
        <translation>uma amostra simples</translation>
    </message>
    <message>
        <source>a population</source>
        <translation>uma população</translation>
    </message>
    <message>
        <source>Pool cells with fewer companies than</source>
        <translation>Agrupar células com menos empresas que</translation>
    </message>
    <message>
        <source>A smaller cell shares a model with its nearest neighbour, and the reporter types of a cell share one. Zero gives every cell a model of its own.</source>
        <translation>Uma célula menor partilha um modelo com a vizinha mais próxima, tal como os tipos de respondente de uma célula. Zero dá a cada célula o seu modelo.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadeias</translation>
    </message>
    <message>
        <source>Independent chains for each model. The imputed files are taken from them in turn.</source>
        <translation>Cadeias independentes por modelo. Os ficheiros imputados são tirados delas à vez.</translation>
    </message>
    <message>
        <source>Burn-in sweeps</source>
        <translation>Iterações de aquecimento</translation>
    </message>
    <message>
        <source>Sweeps before those that count. With neither this nor the thinning set, a chain starts with 500 and runs on until it has converged.</source>
        <translation>Iterações antes das que contam. Sem isto nem o espaçamento, uma cadeia começa com 500 e continua até convergir.</translation>
    </message>
    <message>
        <source>Sweeps for each imputed file</source>
        <translation>Iterações por ficheiro imputado</translation>
    </message>
    <message>
        <source>Sweeps from one imputed file to the next; 100 at first, unless set.</source>
        <translation>Iterações de um ficheiro imputado ao seguinte; se omitido, 100 de início.</translation>
    </message>
    <message>
        <source>Most components</source>
        <translation>Máximo de componentes</translation>
    </message>
    <message>
        <source>The most normal components that a model may use. It uses only those that it needs.</source>
        <translation>O máximo de componentes normais de um modelo. Só usa as de que precisa.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>There are %1 items, and the limit for one edit-synthesis model is %2.</source>
        <translation>Há %1 variáveis, e o limite de um modelo de edição-síntese é %2.</translation>
    </message>
    <message>
        <source>%1: too few records to synthesize. A model needs those of at least %2 companies, or it would copy them, and this one has %3. Add records, or pool it with other cells.</source>
        <translation>%1: registos insuficientes para sintetizar. Um modelo precisa dos de pelo menos %2 empresas, ou copiá-los-ia, e este tem %3. Acrescente registos ou agrupe-o com outras células.</translation>
    </message>
    <message>
        <source>%1: the edits leave so little room that no synthetic record could be found. Widen them, or set finer units.</source>
        <translation>%1: as validações deixam tão pouca margem que não se encontrou nenhum registo sintético. Alargue-as ou defina unidades mais finas.</translation>
    </message>
    <message>
        <source>Editing and imputing</source>
        <translation>A editar e imputar</translation>
    </message>
    <message>
        <source>Synthesizing</source>
        <translation>A sintetizar</translation>
    </message>
    <message>
        <source>The weights add up to a population of %1 records, and the limit is 20 million. Make a simple sample instead.</source>
        <translation>Os ponderadores somam uma população de %1 registos, e o limite é 20 milhões. Gere antes uma amostra simples.</translation>
    </message>
    <message>
        <source>The published totals of &quot;%1&quot; are not all numbers. Leave a suppressed total empty.</source>
        <translation>Nem todos os totais publicados de «%1» são números. Deixe vazio um total suprimido.</translation>
    </message>
    <message>
        <source>Row %1 of the published totals (%2) matches no record.</source>
        <translation>A linha %1 dos totais publicados (%2) não corresponde a nenhum registo.</translation>
    </message>
    <message>
        <source>Row %1 of the published totals is for the same records as an earlier row. Give each row the cell columns that tell them apart.</source>
        <translation>A linha %1 dos totais publicados refere-se aos mesmos registos que outra anterior. Dê a cada linha as colunas de célula que as distinguem.</translation>
    </message>
    <message>
        <source>table_areas and table_industries name the same column.</source>
        <translation>table_areas e table_industries indicam a mesma coluna.</translation>
    </message>
    <message>
        <source>table_digits needs rising whole numbers from 1 to 20, and table_industries.</source>
        <translation>table_digits precisa de inteiros crescentes de 1 a 20, e de table_industries.</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is not an item.</source>
        <translation>%1 indica «%2», que não é uma variável.</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; has no distance, which says how closely it may be known. Give it one, such as distance = { %1 = %2 }, or give the column another role.</source>
        <translation>A variável «%1» não tem distância, que indica com que precisão pode ser conhecida. Dê-lhe uma, como distance = { %1 = %2 }, ou dê outro papel à coluna.</translation>
    </message>
    <message>
        <source>query_weights needs one positive number for each of the %1 queries.</source>
        <translation>query_weights precisa de um número positivo para cada uma das %1 consultas.</translation>
    </message>
    <message>
        <source>The budget is spread so thin that the answers for &quot;%1&quot; would be noise alone. Ask for fewer queries or files, lower its distance, or raise mu.</source>
        <translation>O orçamento está tão repartido que as respostas de «%1» seriam só ruído. Peça menos consultas ou ficheiros, baixe a distância ou aumente mu.</translation>
    </message>
    <message>
        <source>establishment-privacy takes a census, in which it is public who is in the file. It cannot use the weight &quot;%1&quot;.</source>
        <translation>establishment-privacy pressupõe um censo, em que é público quem consta do ficheiro. Não pode usar o ponderador «%1».</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is not public. Make it a kept column, if it may be released as it is.</source>
        <translation>%1 indica «%2», que não é pública. Torne-a coluna mantida, se puder ser divulgada tal como está.</translation>
    </message>
    <message>
        <source>%1 has no value for &quot;%2&quot;. Formal privacy needs complete items: impute the gaps first, or write 0 for none.</source>
        <translation>%1 não tem valor em «%2». A privacidade formal exige variáveis completas: impute primeiro os valores em falta ou escreva 0 para nada.</translation>
    </message>
    <message>
        <source>%1 has a negative &quot;%2&quot;. Formal privacy takes amounts of zero or more: correct it, or leave the item out.</source>
        <translation>Em %1, «%2» é negativo. A privacidade formal aceita montantes de zero ou mais: corrija-o ou retire a variável.</translation>
    </message>
    <message>
        <source>Establishment privacy</source>
        <translation>Privacidade de estabelecimentos</translation>
    </message>
    <message>
        <source>A record for every establishment, with a formal guarantee. Existence, cells and kept columns are public; amounts get noise, and every table can be published.</source>
        <translation>Um registo por estabelecimento, com garantia formal. A existência, as células e as colunas mantidas são públicas; os montantes levam ruído e qualquer quadro pode ser publicado.</translation>
    </message>
    <message>
        <source>Adding noise</source>
        <translation>A adicionar ruído</translation>
    </message>
    <message>
        <source>Fitting records to the answers</source>
        <translation>A ajustar os registos às respostas</translation>
    </message>
    <message>
        <source>Suppressing cells, for comparison</source>
        <translation>A suprimir células, para comparação</translation>
    </message>
    <message>
        <source>Items with no unit in the plan are written in whole numbers.</source>
        <translation>As variáveis sem unidade no plano são escritas em inteiros.</translation>
    </message>
    <message>
        <source>No record passes the edits with items of zero or more in whole units. If an item has decimals, give its unit in the plan.</source>
        <translation>Nenhum registo cumpre as validações com variáveis de zero ou mais em unidades inteiras. Se uma variável tiver decimais, indique a sua unidade no plano.</translation>
    </message>
    <message>
        <source>Budget (mu)</source>
        <translation>Orçamento (mu)</translation>
    </message>
    <message>
        <source>For the whole release. Two neighbouring files are as hard to tell apart as N(0, 1) and N(mu, 1).</source>
        <translation>Para toda a divulgação. Dois ficheiros vizinhos são tão difíceis de distinguir como N(0, 1) e N(mu, 1).</translation>
    </message>
    <message>
        <source>Protection grows with</source>
        <translation>A proteção cresce com</translation>
    </message>
    <message>
        <source>The scale on which distances are measured. The square root protects a giant by a small share of its size, and the logarithm by the same share as others.</source>
        <translation>A escala em que se medem as distâncias. A raiz quadrada protege um gigante numa pequena parte da sua dimensão; o logaritmo, na mesma parte que os outros.</translation>
    </message>
    <message>
        <source>the square root</source>
        <translation>a raiz quadrada</translation>
    </message>
    <message>
        <source>size (logarithm)</source>
        <translation>a dimensão (logaritmo)</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distâncias</translation>
    </message>
    <message>
        <source>For every item, how far apart on that scale two values may be and still be neighbours.</source>
        <translation>Para cada variável, quanto podem distar dois valores nessa escala e continuar vizinhos.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Quadros</translation>
    </message>
    <message>
        <source>The groupings whose totals get answers of their own. Unless set: the whole file, each public code, and all of those crossed.</source>
        <translation>Os agrupamentos cujos totais têm resposta própria. Se omitido: todo o ficheiro, cada código público e o cruzamento de todos.</translation>
    </message>
    <message>
        <source>Files with independent noise. They share the budget, so each is less exact.</source>
        <translation>Ficheiros com ruído independente. Partilham o orçamento, pelo que cada um é menos exato.</translation>
    </message>
    <message>
        <source>Share for establishments</source>
        <translation>Parte para estabelecimentos</translation>
    </message>
    <message>
        <source>The share of the squared budget that goes to each establishment&apos;s own answer. The tables get the rest. Unless set, 0.25, or 0.5 with the logarithm.</source>
        <translation>A parte do quadrado do orçamento para a resposta própria de cada estabelecimento. Os quadros recebem o resto. Se omitido, 0,25, ou 0,5 com o logaritmo.</translation>
    </message>
    <message>
        <source>Weights of tables</source>
        <translation>Pesos dos quadros</translation>
    </message>
    <message>
        <source>How the tables split their share: a number for each, in order. Equal unless set.</source>
        <translation>Como os quadros repartem a sua parte: um número para cada, por ordem. Se omitido, por igual.</translation>
    </message>
    <message>
        <source>Weights of items</source>
        <translation>Pesos das variáveis</translation>
    </message>
    <message>
        <source>How the items split the squared budget. Each has 1 unless set.</source>
        <translation>Como as variáveis repartem o quadrado do orçamento. Se omitido, cada uma tem 1.</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>Deslocamentos</translation>
    </message>
    <message>
        <source>What is added to an item before its logarithm is taken; 1 unless set. A larger one protects zeros better.</source>
        <translation>O que se soma a uma variável antes de tomar o logaritmo; 1 se omitido. Um maior protege melhor os zeros.</translation>
    </message>
    <message>
        <source>Totals are answered by</source>
        <translation>Responder aos totais com</translation>
    </message>
    <message>
        <source>Clipped sums suit large groups, and transformed sums small ones. The best is chosen for each group from noisy answers.</source>
        <translation>As somas truncadas convêm a grupos grandes, e as transformadas aos pequenos. A melhor é escolhida por grupo a partir de respostas com ruído.</translation>
    </message>
    <message>
        <source>the best of both</source>
        <translation>a melhor das duas</translation>
    </message>
    <message>
        <source>clipped sums</source>
        <translation>somas truncadas</translation>
    </message>
    <message>
        <source>transformed sums</source>
        <translation>somas transformadas</translation>
    </message>
    <message>
        <source>Small areas</source>
        <translation>Pequenos domínios</translation>
    </message>
    <message>
        <source>Each combination of these columns gets a Bayesian estimate with an interval, at no cost to the budget.</source>
        <translation>Cada combinação destas colunas recebe uma estimativa bayesiana com intervalo, sem custo para o orçamento.</translation>
    </message>
    <message>
        <source>Their covariates</source>
        <translation>As suas covariáveis</translation>
    </message>
    <message>
        <source>Public columns that help to predict the totals of small areas.</source>
        <translation>Colunas públicas que ajudam a prever os totais dos pequenos domínios.</translation>
    </message>
    <message>
        <source>Bordering areas</source>
        <translation>Áreas limítrofes</translation>
    </message>
    <message>
        <source>Pairs of areas that border each other, and so are alike. The first column is named as in the data.</source>
        <translation>Pares de áreas limítrofes e, por isso, parecidas. A primeira coluna tem o mesmo nome que nos dados.</translation>
    </message>
    <message>
        <source>Suppress by areas</source>
        <translation>Suprimir por áreas</translation>
    </message>
    <message>
        <source>The levels of area, coarsest first, of a table to protect by cell suppression for comparison.</source>
        <translation>Os níveis de área, do mais agregado ao mais fino, de um quadro a proteger por supressão de células para comparação.</translation>
    </message>
    <message>
        <source>And by industries</source>
        <translation>E por atividades</translation>
    </message>
    <message>
        <source>The levels of industry of that table, coarsest first.</source>
        <translation>Os níveis de atividade desse quadro, do mais agregado ao mais fino.</translation>
    </message>
    <message>
        <source>Digits of industry levels</source>
        <translation>Dígitos dos níveis de atividade</translation>
    </message>
    <message>
        <source>Further levels, made of so many leading digits of the first industry column.</source>
        <translation>Mais níveis, formados por esse número de dígitos iniciais da primeira coluna de atividade.</translation>
    </message>
    <message>
        <source>The table of neighbours needs two columns, the first named as one of these: %1.</source>
        <translation>A tabela de vizinhos precisa de duas colunas, a primeira com um destes nomes: %1.</translation>
    </message>
    <message>
        <source>No row of the table of neighbours names two values of &quot;%1&quot;.</source>
        <translation>Nenhuma linha da tabela de vizinhos indica dois valores de «%1».</translation>
    </message>
    <message>
        <source>The covariate &quot;%1&quot; has missing values. Fill them in, or leave it out.</source>
        <translation>A covariável «%1» tem valores em falta. Preencha-os ou retire-a.</translation>
    </message>
    <message>
        <source>The covariate &quot;%1&quot; holds text that differs within a small area.</source>
        <translation>A covariável «%1» contém texto que varia dentro de um pequeno domínio.</translation>
    </message>
    <message>
        <source>How many masked files to draw. Several can be averaged to find the true locations.</source>
        <translation>Quantos ficheiros mascarados gerar. A média de vários pode revelar as localizações reais.</translation>
    </message>
    <message>
        <source>Least move (m)</source>
        <translation>Deslocação mínima (m)</translation>
    </message>
    <message>
        <source>The inner radius of the ring, in metres.</source>
        <translation>O raio interior do anel, em metros.</translation>
    </message>
    <message>
        <source>Largest move (m)</source>
        <translation>Deslocação máxima (m)</translation>
    </message>
    <message>
        <source>The outer radius of the ring, in metres.</source>
        <translation>O raio exterior do anel, em metros.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>The unit of the location columns. By default their names and values decide.</source>
        <translation>A unidade das colunas de localização. Por omissão, decidem os seus nomes e valores.</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Metros</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Graus</translation>
    </message>
    <message>
        <source>Geomasking needs two location columns of numbers that are kept or items. In a plan, write location = [&quot;x&quot;, &quot;y&quot;] under [columns].</source>
        <translation>O geomascaramento precisa de duas colunas numéricas de localização, mantidas ou variáveis. Num plano, escreva location = [&quot;x&quot;, &quot;y&quot;] sob [columns].</translation>
    </message>
    <message>
        <source>The largest move (%1 m) must be larger than the least (%2 m).</source>
        <translation>A deslocação máxima (%1 m) tem de exceder a mínima (%2 m).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are taken as degrees of longitude and latitude.</source>
        <translation>«%1» e «%2» são tomadas como graus de longitude e latitude.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are taken as metres east and north.</source>
        <translation>«%1» e «%2» são tomadas como metros para leste e norte.</translation>
    </message>
    <message>
        <source>Only they are changed: every other value is real.</source>
        <translation>Só elas mudam: todos os outros valores são reais.</translation>
    </message>
    <message>
        <source>No point in the ring around %1 passes the edits. Change the ring, or the rules on the location.</source>
        <translation>Nenhum ponto do anel em torno de %1 cumpre as validações. Altere o anel ou as regras de localização.</translation>
    </message>
    <message>
        <source>The coordinates are too coarse for a move of %1 to %2 m. Widen the ring.</source>
        <translation>As coordenadas são demasiado grosseiras para uma deslocação de %1 a %2 m. Alargue o anel.</translation>
    </message>
    <message>
        <source>Geomasking</source>
        <translation>Geomascaramento</translation>
    </message>
    <message>
        <source>A baseline, and no synthesis: moves each location within a ring, and leaves every other value real.</source>
        <translation>Uma referência, sem síntese: desloca cada localização dentro de um anel e deixa reais os outros valores.</translation>
    </message>
    <message>
        <source>Every record fails an edit, so none is left to mask.</source>
        <translation>Todos os registos falham alguma validação; não resta nenhum para mascarar.</translation>
    </message>
    <message>
        <source>The masked records are those of the sample, without their weights.</source>
        <translation>Os registos mascarados são os da amostra, sem os ponderadores.</translation>
    </message>
    <message>
        <source>Moving the locations</source>
        <translation>A deslocar as localizações</translation>
    </message>
    <message>
        <source>Most conditions</source>
        <translation>Máximo de condições</translation>
    </message>
    <message>
        <source>How many earlier columns an item may depend on. With all of them, as in the paper, the file is a copy of the original.</source>
        <translation>De quantas colunas anteriores uma variável pode depender. Com todas, como no artigo, o ficheiro é uma cópia do original.</translation>
    </message>
    <message>
        <source>Classes of an amount</source>
        <translation>Classes de um montante</translation>
    </message>
    <message>
        <source>Amounts are counted in this many classes of about equal size, and drawn within them.</source>
        <translation>Os montantes são contados neste número de classes de dimensão semelhante e gerados dentro delas.</translation>
    </message>
    <message>
        <source>MEAC</source>
        <translation>MEAC</translation>
    </message>
    <message>
        <source>For categorical data. Generates counts item by item, given the few earlier items that reproduce the original table best.</source>
        <translation>Para dados categóricos. Gera contagens variável a variável, dadas as poucas anteriores que melhor reproduzem o quadro original.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, these are special codes and no amounts: %2.</source>
        <translation>Em «%1», estes são códigos especiais e não montantes: %2.</translation>
    </message>
    <message>
        <source>No record with the cell and the kept values of %1 could be made to pass the edits. Correct those values, or the rules on them.</source>
        <translation>Nenhum registo com a célula e os valores mantidos de %1 conseguiu cumprir as validações. Corrija esses valores ou as suas regras.</translation>
    </message>
    <message>
        <source>How many synthetic files to draw.</source>
        <translation>Quantos ficheiros sintéticos gerar.</translation>
    </message>
    <message>
        <source>Records that fail an edit</source>
        <translation>Registos que falham</translation>
    </message>
    <message>
        <source>Imputed first, or left out of the fit. By default they are imputed if all items are amounts with no special codes.</source>
        <translation>Imputados primeiro ou excluídos do ajustamento. Por omissão, são imputados se todas as variáveis forem montantes sem códigos especiais.</translation>
    </message>
    <message>
        <source>Impute first</source>
        <translation>Imputar primeiro</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Order of the items</source>
        <translation>Ordem das variáveis</translation>
    </message>
    <message>
        <source>These items are drawn first, in this order. The others follow as in the data.</source>
        <translation>Estas variáveis são geradas primeiro, por esta ordem. As outras seguem como nos dados.</translation>
    </message>
    <message>
        <source>Special codes</source>
        <translation>Códigos especiais</translation>
    </message>
    <message>
        <source>Numbers that are no amounts in any item. Codes such as -8 and 999 are found without this.</source>
        <translation>Números que não são montantes em nenhuma variável. Códigos como -8 e 999 são detetados sem isto.</translation>
    </message>
    <message>
        <source>Numbers that are categories</source>
        <translation>Números que são categorias</translation>
    </message>
    <message>
        <source>Numeric columns whose values are codes. Names such as naics and zip are known without this.</source>
        <translation>Colunas numéricas cujos valores são códigos. Nomes como naics e zip são reconhecidos sem isto.</translation>
    </message>
    <message>
        <source>Smooth rare amounts</source>
        <translation>Suavizar montantes raros</translation>
    </message>
    <message>
        <source>Blurs amounts that fewer than five records share, and draws the largest and smallest from a fitted tail. Without it, real values are released.</source>
        <translation>Esbate os montantes partilhados por menos de cinco registos e gera os extremos de uma cauda ajustada. Sem isto, divulgam-se valores reais.</translation>
    </message>
    <message>
        <source>Pool cells smaller than</source>
        <translation>Agrupar células menores que</translation>
    </message>
    <message>
        <source>Smaller cells share one model, in which the cell is a predictor.</source>
        <translation>As células menores partilham um modelo em que a célula é um preditor.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 records fail an edit.</source>
        <translation>
            <numerusform>%Ln de %L1 registos falha uma validação.</numerusform>
            <numerusform>%Ln de %L1 registos falham uma validação.</numerusform>
        </translation>
    </message>
    <message>
        <source>They were left out of the fit.</source>
        <translation>Tais registos foram excluídos do ajustamento.</translation>
    </message>
    <message>
        <source>They were imputed first, by edit-synthesis, which also fills gaps.</source>
        <translation>Tais registos foram primeiro imputados por edição-síntese, que também imputa valores em falta.</translation>
    </message>
    <message>
        <source>The order of the items names &quot;%1&quot;, which is no item.</source>
        <translation>A ordem das variáveis indica «%1», que não é uma variável.</translation>
    </message>
    <message>
        <source>These totals are derived from their parts: %1.</source>
        <translation>Estes totais são derivados das suas parcelas: %1.</translation>
    </message>
    <message>
        <source>This method needs at least %1 records that fail no edit, and there are %2.</source>
        <translation>Este método precisa de pelo menos %1 registos que não falhem nenhuma validação, e há %2.</translation>
    </message>
    <message>
        <source>%1 pooled cells</source>
        <translation>%1 células agrupadas</translation>
    </message>
    <message>
        <source>%1 cells share one model, because some are too small for their own.</source>
        <translation>%1 células partilham um modelo, porque algumas são demasiado pequenas para ter um próprio.</translation>
    </message>
    <message>
        <source>Fitting the models</source>
        <translation>A ajustar os modelos</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>Em %1: %2</translation>
    </message>
    <message>
        <source>This method does not calibrate to the published totals.</source>
        <translation>Este método não calibra para os totais publicados.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 synthetic records still failed an edit after further draws, and were moved to the nearest passing point.</source>
        <translation>
            <numerusform>%Ln de %L1 registos sintéticos ainda falhava após mais extrações e foi movido para o ponto válido mais próximo.</numerusform>
            <numerusform>%Ln de %L1 registos sintéticos ainda falhavam após mais extrações e foram movidos para o ponto válido mais próximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has fewer than %2 amounts, too few to model without giving them away. None is drawn.</source>
        <translation>«%1» tem menos de %2 montantes, poucos para modelar sem os revelar. Nenhum é gerado.</translation>
    </message>
    <message>
        <source>Drawing the synthetic files</source>
        <translation>A gerar os ficheiros sintéticos</translation>
    </message>
    <message>
        <source>The system&apos;s source of random numbers is not available.</source>
        <translation>A fonte de números aleatórios do sistema não está disponível.</translation>
    </message>
    <message>
        <source>The noise is too small beside the values to protect them. Raise the distance.</source>
        <translation>O ruído é demasiado pequeno face aos valores para os proteger. Aumente a distância.</translation>
    </message>
    <message>
        <source>The logit model of &quot;%1&quot; did not converge. Its last estimates are used.</source>
        <translation>O modelo logit de «%1» não convergiu. Usam-se as últimas estimativas.</translation>
    </message>
    <message>
        <source>The parametric model of &quot;%1&quot; cannot be fitted: it has %L2 coefficients for %L3 records. A tree takes its place.</source>
        <translation>O modelo paramétrico de «%1» não pode ser ajustado: tem %L2 coeficientes para %L3 registos. É substituído por uma árvore.</translation>
    </message>
    <message>
        <source>CART</source>
        <translation>CART</translation>
    </message>
    <message>
        <source>CTREE</source>
        <translation>CTREE</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Floresta aleatória</translation>
    </message>
    <message>
        <source>Parametric</source>
        <translation>Paramétrico</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Amostragem</translation>
    </message>
    <message>
        <source>Ordered logit</source>
        <translation>Logit ordenado</translation>
    </message>
    <message>
        <source>Models of single items</source>
        <translation>Modelos por variável</translation>
    </message>
    <message>
        <source>Another model than the method&apos;s for some items. An ordered logit takes text in the order of its labels.</source>
        <translation>Um modelo diferente do do método para algumas variáveis. Um logit ordenado toma o texto pela ordem das etiquetas.</translation>
    </message>
    <message>
        <source>Draws from a leaf</source>
        <translation>Extrações de uma folha</translation>
    </message>
    <message>
        <source>Balanced draws use each donor once before any twice. The Bayesian bootstrap adds the uncertainty of the original sample.</source>
        <translation>As extrações equilibradas usam cada dador uma vez antes de repetir. O bootstrap bayesiano acrescenta a incerteza da amostra original.</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Independentes</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Equilibradas</translation>
    </message>
    <message>
        <source>Bayesian bootstrap</source>
        <translation>Bootstrap bayesiano</translation>
    </message>
    <message>
        <source>Fewest records in a leaf</source>
        <translation>Mínimo de registos por folha</translation>
    </message>
    <message>
        <source>Larger leaves protect more and keep less detail. By default 5, and more in very large files.</source>
        <translation>Folhas maiores protegem mais e mantêm menos detalhe. Por omissão 5, e mais em ficheiros muito grandes.</translation>
    </message>
    <message>
        <source>Significance (CTREE)</source>
        <translation>Significância (CTREE)</translation>
    </message>
    <message>
        <source>A node is split only if a predictor is significant at this level, allowing for their number.</source>
        <translation>Um nó só é dividido se um preditor for significativo a este nível, tendo em conta o seu número.</translation>
    </message>
    <message>
        <source>Trees (forest)</source>
        <translation>Árvores (floresta)</translation>
    </message>
    <message>
        <source>How many trees the forest of each item has.</source>
        <translation>Quantas árvores tem a floresta de cada variável.</translation>
    </message>
    <message>
        <source>A model is given for &quot;%1&quot;, which is no item.</source>
        <translation>Indica-se um modelo para «%1», que não é uma variável.</translation>
    </message>
    <message>
        <source>For mixed data. Draws each item from similar real records, found by a tree on the items before it. Keeps the most detail.</source>
        <translation>Para dados mistos. Gera cada variável a partir de registos reais parecidos, encontrados por uma árvore sobre as anteriores. Mantém o maior detalhe.</translation>
    </message>
    <message>
        <source>Like CART, but a tree splits only where a test finds a dependence. Smaller trees, less detail, more protection.</source>
        <translation>Como CART, mas uma árvore só se divide onde um teste encontra dependência. Árvores menores, menos detalhe, mais proteção.</translation>
    </message>
    <message>
        <source>Like CART, with many trees. A record draws only from trees that never saw it, which protects kept locations better.</source>
        <translation>Como CART, com muitas árvores. Um registo só usa árvores que nunca o viram, o que protege melhor as localizações mantidas.</translation>
    </message>
    <message>
        <source>Draws each item from a linear or logit model on the items before it. Keeps main effects and no interactions.</source>
        <translation>Gera cada variável com um modelo linear ou logit sobre as anteriores. Mantém os efeitos principais, sem interações.</translation>
    </message>
    <message>
        <source>Draws each item on its own. Keeps each column&apos;s distribution and no relationship: a baseline, or test data.</source>
        <translation>Gera cada variável isoladamente. Mantém a distribuição de cada coluna, sem relações: uma referência ou dados de teste.</translation>
    </message>
    <message>
        <source>not_collected names cells by &quot;%1&quot;, which is not one of the cell columns.</source>
        <translation>not_collected designa células por «%1», que não é uma coluna de célula.</translation>
    </message>
    <message>
        <source>The plan says that %1 does not collect &quot;%2&quot;, but %3 reports it.</source>
        <translation>Segundo o plano, %1 não recolhe «%2», mas %3 declara-a.</translation>
    </message>
    <message>
        <source>not_collected names %1, but the data has no such cell.</source>
        <translation>not_collected indica %1, mas os dados não têm essa célula.</translation>
    </message>
    <message>
        <source>Taken as not collected where %1, as no record there has a value: %2.</source>
        <translation>Tomado como não recolhido onde %1, pois nenhum registo tem aí valor: %2.</translation>
    </message>
    <message>
        <source>With epsilon = %1 in all, an attacker who knows everything else, and must choose between two homes for one worker, %2.</source>
        <translation>Com épsilon = %1 no total, um atacante que sabe tudo o resto e tem de escolher entre duas residências de um trabalhador %2.</translation>
    </message>
    <message>
        <source>With mu = %1, an attacker who knows everything else, and must choose between two neighbouring sets of values for one establishment, %2.</source>
        <translation>Com mu = %1, um atacante que sabe tudo o resto e tem de escolher entre dois conjuntos vizinhos de valores de um estabelecimento %2.</translation>
    </message>
    <message>
        <source>is right at most %L1% of the time, against 50% by chance</source>
        <translation>acerta no máximo em %L1% das vezes, contra 50% ao acaso</translation>
    </message>
    <message>
        <source>may in the worst case be right almost always, against 50% by chance: the promise is weak</source>
        <translation>pode no pior caso acertar quase sempre, contra 50% ao acaso: a promessa é fraca</translation>
    </message>
    <message>
        <source>The noise follows from a seed that was given, so it is no secret and the run cannot be released.</source>
        <translation>O ruído decorre de uma semente dada, pelo que não é secreto e a execução não pode ser divulgada.</translation>
    </message>
    <message>
        <source>This version has no method &quot;%1&quot;. It has: %2.</source>
        <translation>Esta versão não tem o método «%1». Tem: %2.</translation>
    </message>
    <message>
        <source>The setting %1 has no effect: %2, the method for these items, does not have it.</source>
        <translation>O parâmetro %1 não tem efeito: %2, o método para estas variáveis, não o tem.</translation>
    </message>
    <message>
        <source>a template needs the key sector.</source>
        <translation>um modelo setorial precisa da chave sector.</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>uma lista de números</translation>
    </message>
    <message>
        <source>a lock needs the keys id and items.</source>
        <translation>um bloqueio precisa das chaves id e items.</translation>
    </message>
    <message>
        <source>not_collected needs the keys cell and items.</source>
        <translation>not_collected precisa das chaves cell e items.</translation>
    </message>
    <message>
        <source>a number of reporting units, 0.5 or more</source>
        <translation>um número de unidades de declaração, 0.5 ou mais</translation>
    </message>
    <message>
        <source>a positive number, such as 1 or 0.01</source>
        <translation>um número positivo, como 1 ou 0.01</translation>
    </message>
    <message>
        <source>a number above 0 and below 1</source>
        <translation>um número superior a 0 e inferior a 1</translation>
    </message>
    <message>
        <source>The plan names &quot;%1&quot; under %2, but %3 has no such column.</source>
        <translation>O plano indica «%1» em %2, mas %3 não tem essa coluna.</translation>
    </message>
    <message>
        <source>there is no such record</source>
        <translation>esse registo não existe</translation>
    </message>
    <message>
        <source>there is no such item</source>
        <translation>essa variável não existe</translation>
    </message>
    <message>
        <source>the value is missing</source>
        <translation>o valor está em falta</translation>
    </message>
    <message>
        <source>The lock on &quot;%1&quot; of %2 has no effect: %3.</source>
        <translation>O bloqueio de «%1» em %2 não tem efeito: %3.</translation>
    </message>
    <message>
        <source>%1 has the cell %2, which the data has not.</source>
        <translation>%1 tem a célula %2, que não existe nos dados.</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>registo %1</translation>
    </message>
    <message>
        <source>%1 has a header, but no records.</source>
        <translation>%1 tem cabeçalho, mas não tem registos.</translation>
    </message>
    <message>
        <source>In %1, record %2 has no valid &quot;%3&quot;.</source>
        <translation>Em %1, o registo %2 não tem um valor válido de «%3».</translation>
    </message>
    <message>
        <source>In %1, record %2 fails the rule %3.</source>
        <translation>Em %1, o registo %2 falha a regra %3.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is gone, and its role with it.</source>
        <translation>A coluna «%1» desapareceu, e com ela o seu papel.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; held numbers, and now holds text.</source>
        <translation>A coluna «%1» continha números e agora contém texto.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; held text, and now holds numbers.</source>
        <translation>A coluna «%1» continha texto e agora contém números.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is new. Check its role.</source>
        <translation>A coluna «%1» é nova. Verifique o seu papel.</translation>
    </message>
    <message>
        <source>The locked &quot;%1&quot; of %2 was %3, and is now %4.</source>
        <translation>O valor bloqueado «%1» de %2 era %3 e agora é %4.</translation>
    </message>
    <message>
        <source>No edits are derived for births and deaths: no column has the role reporter.</source>
        <translation>Não se derivam validações para nascimentos e mortes: nenhuma coluna tem o papel reporter.</translation>
    </message>
    <message>
        <source>The label &quot;%1&quot; is listed twice among the reporter types.</source>
        <translation>A etiqueta «%1» consta duas vezes dos tipos de respondente.</translation>
    </message>
    <message>
        <source>No record has the reporter type &quot;%1&quot;.</source>
        <translation>Nenhum registo tem o tipo de respondente «%1».</translation>
    </message>
    <message>
        <source>No limit is prorated for births and deaths: that needs the months and the flow items.</source>
        <translation>Nenhum limite é rateado para nascimentos e mortes: são precisos os meses e as variáveis de fluxo.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has two roles, %2 and %3. Choose one.</source>
        <translation>A coluna «%1» tem dois papéis, %2 e %3. Escolha um.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken as the id, and is not released.</source>
        <translation>«%1» é tomada como identificador e não é divulgada.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like an identifier, and is not released. It cannot be the id: records %2 and %3 both have %4.</source>
        <translation>«%1» parece um identificador e não é divulgada. Não pode servir como tal: os registos %2 e %3 têm ambos %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like an identifier, and is not released.</source>
        <translation>«%1» parece um identificador e não é divulgada.</translation>
    </message>
    <message>
        <source>The rules depend on &quot;%1&quot;, so it defines imputation cells and its labels are released.</source>
        <translation>As regras dependem de «%1», pelo que define células de imputação e as suas etiquetas são divulgadas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; scales a bound, so it is kept: it is released as it is.</source>
        <translation>«%1» escala um limite, pelo que é mantida: é divulgada tal como está.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a code. Edit-synthesis takes it as an amount, unless it is a cell.</source>
        <translation>«%1» parece um código. A edição-síntese toma-a como montante, a menos que seja uma célula.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>um valor em falta</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>Record %1 has %2 in &quot;%3&quot;. %4</source>
        <translation>O registo %1 tem %2 em «%3». %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed under %2, but is no numeric item.</source>
        <translation>«%1» consta de %2, mas não é uma variável numérica.</translation>
    </message>
    <message>
        <source>Records %1 and %2 have the duplicate id %3. Remove one, or add a column to the id.</source>
        <translation>Os registos %1 e %2 têm o mesmo identificador %3. Retire um ou acrescente uma coluna ao identificador.</translation>
    </message>
    <message>
        <source>The cell column &quot;%1&quot; is empty in every record.</source>
        <translation>A coluna de célula «%1» está vazia em todos os registos.</translation>
    </message>
    <message>
        <source>A weight must be a positive number.</source>
        <translation>Um ponderador tem de ser um número positivo.</translation>
    </message>
    <message>
        <source>Months in business must be above 0 and at most 12, or missing.</source>
        <translation>Os meses de atividade têm de ser mais de 0 e no máximo 12, ou estar em falta.</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is no column of numbers in the data.</source>
        <translation>%1 indica «%2», que não é uma coluna numérica dos dados.</translation>
    </message>
    <message>
        <source>The table of bounds</source>
        <translation>A tabela de limites</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of the bounds holds text.</source>
        <translation>A coluna «%1» dos limites contém texto.</translation>
    </message>
    <message>
        <source>The template</source>
        <translation>O modelo setorial</translation>
    </message>
    <message>
        <source>The template needs columns for its items: %1.</source>
        <translation>O modelo setorial precisa de colunas para as suas variáveis: %1.</translation>
    </message>
    <message>
        <source>The template&apos;s edits on these items are left out, as they have no column: %1.</source>
        <translation>Omitem-se as validações do modelo setorial sobre estas variáveis, que não têm coluna: %1.</translation>
    </message>
    <message>
        <source>The table of bounds needs a column that names the cells, with the same heading as in the data. Its columns are: %1.</source>
        <translation>A tabela de limites precisa de uma coluna que designe as células, com o mesmo cabeçalho que nos dados. As suas colunas são: %1.</translation>
    </message>
    <message>
        <source>The table of bounds has no column of numbers, such as lower or upper.</source>
        <translation>A tabela de limites não tem colunas numéricas, como lower ou upper.</translation>
    </message>
    <message>
        <source>Too few records have a value for %1 to suggest bounds.</source>
        <translation>Há poucos registos com valor em %1 para sugerir limites.</translation>
    </message>
    <message>
        <source>any other cell</source>
        <translation>qualquer outra célula</translation>
    </message>
    <message>
        <source>%1 is %2 for %3</source>
        <translation>%1 é %2 para %3</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Em falta</translation>
    </message>
    <message>
        <source>Wrong value</source>
        <translation>Valor errado</translation>
    </message>
    <message>
        <source>Slipped decimal</source>
        <translation>Vírgula deslocada</translation>
    </message>
    <message>
        <source>Wrong unit</source>
        <translation>Unidade errada</translation>
    </message>
    <message>
        <source>Total off by rounding</source>
        <translation>Total mal arredondado</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Calibrado</translation>
    </message>
    <message>
        <source>Missed the target</source>
        <translation>Alvo não atingido</translation>
    </message>
    <message>
        <source>Left alone: too few companies, or a dominant one</source>
        <translation>Inalterado: poucas empresas, ou uma dominante</translation>
    </message>
    <message>
        <source>Left alone, so that a sensitive cell does not follow by subtraction</source>
        <translation>Inalterado, para que uma célula sensível não se deduza por diferença</translation>
    </message>
    <message>
        <source>Left alone: the published total already discloses a company</source>
        <translation>Inalterado: o total publicado já revela uma empresa</translation>
    </message>
    <message>
        <source>That id would be the same for two records, so the locked values could not be told apart. Add the other columns of the id first, or unlock the values.</source>
        <translation>Esse identificador seria igual em dois registos e os valores bloqueados não se distinguiriam. Acrescente primeiro as outras colunas do identificador ou desbloqueie os valores.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be numbers: record %2 has &quot;%3&quot;. If that stands for a gap, replace the data and give it as a code for a gap.</source>
        <translation>«%1» não pode ser numérica: o registo %2 tem «%3». Se significar um valor em falta, substitua os dados e indique-o como código de valor em falta.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the only item. Make another column an item first.</source>
        <translation>«%1» é a única variável. Torne primeiro outra coluna variável.</translation>
    </message>
    <message>
        <source>Locked values are found by &quot;%1&quot;. Unlock them before you change its type.</source>
        <translation>Os valores bloqueados são localizados por «%1». Desbloqueie-os antes de mudar o tipo.</translation>
    </message>
    <message>
        <source>No record of %1 has a value of &quot;%2&quot;, so there is nothing to impute it from.</source>
        <translation>Nenhum registo de %1 tem valor em «%2», pelo que não há base para a imputar.</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 tem de ser %2.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre aspas</translation>
    </message>
    <message>
        <source>a single column</source>
        <translation>uma única coluna</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>um inteiro de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>um número de %1 a %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>one of &quot;%1&quot;</source>
        <translation>um de &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a table, as under a heading [%1]</source>
        <translation>uma tabela, como sob um título [%1]</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown.</source>
        <translation>a chave «%1» é desconhecida.</translation>
    </message>
    <message>
        <source>The keys here are: %1.</source>
        <translation>As chaves aqui são: %1.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. If it was copied, copy it again; otherwise restore it from a backup.</source>
        <translation>%1 está danificado ou incompleto. Se foi copiado, copie-o de novo; senão, reponha uma cópia de segurança.</translation>
    </message>
    <message>
        <source>%1 is not a Semblance project.</source>
        <translation>%1 não é um projeto do Semblance.</translation>
    </message>
    <message>
        <source>The unsaved project</source>
        <translation>O projeto não guardado</translation>
    </message>
    <message>
        <source>%1 is already open, in another window or by someone else. Close it there first.</source>
        <translation>%1 já está aberto, noutra janela ou por outra pessoa. Feche-o primeiro aí.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing. Check that the file and its folder are still there, and that you may write to both.</source>
        <translation>%1 não pode ser aberto para escrita. Verifique se o ficheiro e a pasta ainda existem e se pode escrever em ambos.</translation>
    </message>
    <message>
        <source>%1 cannot grow, because the disk is full.</source>
        <translation>%1 não pode crescer porque o disco está cheio.</translation>
    </message>
    <message>
        <source>%1 cannot be read or written: %2.</source>
        <translation>%1 não pode ser lido ou escrito: %2.</translation>
    </message>
    <message>
        <source>%1 already exists, and a project never replaces a file. Choose another name.</source>
        <translation>%1 já existe, e um projeto nunca substitui um ficheiro. Escolha outro nome.</translation>
    </message>
    <message>
        <source>%1 cannot be created: %2.</source>
        <translation>%1 não pode ser criado: %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Não existe o ficheiro %1.</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because you may not both read and write it.</source>
        <translation>%1 não pode ser aberto porque não tem permissão de leitura e de escrita.</translation>
    </message>
    <message>
        <source>%1 was made by a newer release of Semblance: it has format %2, and this release reads up to format %3. Update Semblance to open it.</source>
        <translation>%1 foi criado por uma versão mais recente do Semblance: tem o formato %2 e esta lê até ao %3. Atualize o Semblance para o abrir.</translation>
    </message>
    <message>
        <source>The project has no run %1.</source>
        <translation>O projeto não tem a execução %1.</translation>
    </message>
    <message>
        <source>Create the project</source>
        <translation>Criar o projeto</translation>
    </message>
    <message>
        <source>Open the project</source>
        <translation>Abrir o projeto</translation>
    </message>
    <message>
        <source>Save the project as %1</source>
        <translation>Guardar o projeto como %1</translation>
    </message>
    <message>
        <source>Delete run %1</source>
        <translation>Apagar a execução %1</translation>
    </message>
    <message>
        <source>Finish run %1</source>
        <translation>Concluir a execução %1</translation>
    </message>
    <message>
        <source>Send %1 for review</source>
        <translation>Enviar %1 para revisão</translation>
    </message>
    <message>
        <source>File %1.%2, record %3</source>
        <translation>Ficheiro %1.%2, registo %3</translation>
    </message>
    <message>
        <source>Whole file</source>
        <translation>Todo o ficheiro</translation>
    </message>
    <message>
        <source>Real unit</source>
        <translation>Unidade real</translation>
    </message>
    <message>
        <source>Someone who knows a few values of %1 could pick this synthetic record, and read the others roughly. Some records come this near by chance.</source>
        <translation>Quem conheça alguns valores de %1 poderia escolher este registo sintético e ler aproximadamente os outros. Alguns registos ficam assim tão perto por acaso.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>To the next real unit</source>
        <translation>À unidade real seguinte</translation>
    </message>
    <message>
        <source>Extreme values</source>
        <translation>Valores extremos</translation>
    </message>
    <message>
        <source>The largest value, or the worst loss, in a cell belongs to a unit that others can name, so it should appear in no synthetic file.</source>
        <translation>O maior valor, ou o pior prejuízo, de uma célula pertence a uma unidade que outros sabem nomear, pelo que não deve constar de nenhum ficheiro sintético.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Chance of a match</source>
        <translation>Probabilidade de coincidir</translation>
    </message>
    <message>
        <source>Anyone who knows that %1 is at the extreme of &quot;%2&quot; can read its value, %3.</source>
        <translation>Quem saiba que %1 está no extremo de «%2» pode ler o seu valor, %3.</translation>
    </message>
    <message>
        <source>Largest company</source>
        <translation>Maior empresa</translation>
    </message>
    <message>
        <source>A rival estimates the largest company from the synthetic maximum, or by subtracting itself and the rest from the total; the larger its errors, the better. Each error shown is the least of three ways to pool the files.</source>
        <translation>Um concorrente estima a maior empresa pelo máximo sintético, ou subtraindo ao total a sua parte e o resto; quanto maiores os seus erros, melhor. Cada erro mostrado é o menor de três formas de combinar os ficheiros.</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Empresa</translation>
    </message>
    <message>
        <source>Real value</source>
        <translation>Valor real</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segunda</translation>
    </message>
    <message>
        <source>By maximum</source>
        <translation>Por máximo</translation>
    </message>
    <message>
        <source>By subtraction</source>
        <translation>Por diferença</translation>
    </message>
    <message>
        <source>The best of a rival&apos;s six estimates of &quot;%1&quot; for %2 is off by %3. The rival does not know which is the best.</source>
        <translation>A melhor das seis estimativas de «%1» para %2 de um concorrente erra em %3. Ele não sabe qual é a melhor.</translation>
    </message>
    <message>
        <source>Few companies</source>
        <translation>Poucas empresas</translation>
    </message>
    <message>
        <source>Dominance</source>
        <translation>Dominância</translation>
    </message>
    <message>
        <source>p% rule</source>
        <translation>Regra do p%</translation>
    </message>
    <message>
        <source>Sensitive cells</source>
        <translation>Células sensíveis</translation>
    </message>
    <message>
        <source>A table would suppress these totals, so the synthetic ones should differ from them. The error is a share of the largest company&apos;s value.</source>
        <translation>Um quadro suprimiria estes totais, pelo que os sintéticos devem diferir deles. O erro é uma proporção do valor da maior empresa.</translation>
    </message>
    <message>
        <source>Companies</source>
        <translation>Empresas</translation>
    </message>
    <message>
        <source>Real total</source>
        <translation>Total real</translation>
    </message>
    <message>
        <source>Synthetic total</source>
        <translation>Total sintético</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>A company that subtracts its own &quot;%1&quot; from the synthetic total learns that of the largest, with an error of %2 from the synthesis.</source>
        <translation>Uma empresa que subtrai o seu «%1» ao total sintético fica a saber o da maior, com um erro de %2 devido à síntese.</translation>
    </message>
    <message>
        <source>Kept values</source>
        <translation>Valores mantidos</translation>
    </message>
    <message>
        <source>Cell labels and kept columns are real, so each combination of them should be shared by several companies.</source>
        <translation>As etiquetas das células e as colunas mantidas são reais, pelo que cada combinação deve ser comum a várias empresas.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Anyone who knows these values of %1 learns that it is in the data, and finds the synthetic record that stands for it.</source>
        <translation>Quem conheça estes valores de %1 fica a saber que consta dos dados e encontra o registo sintético que a representa.</translation>
    </message>
    <message>
        <source>%1 of the real records are unique on the keys (%2), and %3 are also unique, with the same keys, in a synthetic file; the fewer, the better.</source>
        <translation>%1 dos registos reais são únicos nas chaves (%2), e %3 também o são, com as mesmas chaves, num ficheiro sintético; quantos menos, melhor.</translation>
    </message>
    <message>
        <source>Unique keys</source>
        <translation>Chaves únicas</translation>
    </message>
    <message>
        <source>Someone who knows the keys of %1 finds this synthetic record, and may take it for real.</source>
        <translation>Quem conheça as chaves de %1 encontra este registo sintético e pode tomá-lo por real.</translation>
    </message>
    <message>
        <source>A combination of the categorical keys is critical when one or two records have it; few should be critical in both files. Counts are means over the files.</source>
        <translation>Uma combinação das chaves categóricas é crítica quando um ou dois registos a têm; poucas devem sê-lo em ambos os ficheiros. As contagens são médias dos ficheiros.</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>Atribuição</translation>
    </message>
    <message>
        <source>An attacker looks up a unit&apos;s keys in a synthetic file and reads off an item, or its decile. That should be right little more often than a guess (CAP), and seldom both certain and right (DiSCO; TCAP among the units that are found).</source>
        <translation>Um atacante procura as chaves de uma unidade num ficheiro sintético e lê uma variável ou o seu decil. Deve acertar pouco mais do que a adivinhar (CAP), e raramente com certeza (DiSCO; TCAP entre as unidades encontradas).</translation>
    </message>
    <message>
        <source>By guessing</source>
        <translation>A adivinhar</translation>
    </message>
    <message>
        <source>CAP</source>
        <translation>CAP</translation>
    </message>
    <message>
        <source>DiSCO</source>
        <translation>DiSCO</translation>
    </message>
    <message>
        <source>TCAP</source>
        <translation>TCAP</translation>
    </message>
    <message>
        <source>For %1 of the real units, all synthetic records with their keys agree on &quot;%2&quot; and are right. A guess is right for %3.</source>
        <translation>Para %1 das unidades reais, todos os registos sintéticos com as suas chaves coincidem em «%2» e acertam. A adivinhar acerta-se em %3.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Localização</translation>
    </message>
    <message>
        <source>A forest learns location from the other columns and places the real units. It should do little better from the synthetic files than from other real units.</source>
        <translation>Uma floresta aprende a localização a partir das outras colunas e situa as unidades reais. Não deve sair-se muito melhor com os ficheiros sintéticos do que com outras unidades reais.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>A menos de</translation>
    </message>
    <message>
        <source>From the synthetic files</source>
        <translation>Com os ficheiros sintéticos</translation>
    </message>
    <message>
        <source>From other real units</source>
        <translation>Com outras unidades reais</translation>
    </message>
    <message>
        <source>Copied records</source>
        <translation>Registos copiados</translation>
    </message>
    <message>
        <source>A synthetic record that equals a unique real one in every item gives it away. Small values match now and then by chance; the least likely come first.</source>
        <translation>Um registo sintético igual em todas as variáveis a um real único revela-o. Os valores pequenos coincidem por vezes por acaso; os menos prováveis vêm primeiro.</translation>
    </message>
    <message>
        <source>Someone who recognizes %1 by a few of its values learns all the others exactly.</source>
        <translation>Quem reconheça %1 por alguns valores fica a saber exatamente todos os outros.</translation>
    </message>
    <message>
        <source>Synthetic records lie %1 times as far from real ones as those do from each other; about 1 is good.</source>
        <translation>Os registos sintéticos distam dos reais %1 vezes o que estes distam entre si; cerca de 1 é bom.</translation>
    </message>
    <message>
        <source>Near copies</source>
        <translation>Quase cópias</translation>
    </message>
    <message>
        <source>A near copy is under half as far from one real record as from the next.</source>
        <translation>Uma quase cópia dista de um registo real menos de metade do que do seguinte.</translation>
    </message>
    <message>
        <source>A near copy lies within a quarter of the distance to the next real unit.</source>
        <translation>Uma quase cópia fica a menos de um quarto da distância à unidade real seguinte.</translation>
    </message>
    <message>
        <source>Large units</source>
        <translation>Unidades grandes</translation>
    </message>
    <message>
        <source>The largest units are the easiest to recognize, so each file is searched for each.</source>
        <translation>As maiores unidades são as mais fáceis de reconhecer, pelo que se procura cada uma em cada ficheiro.</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Valores atípicos</translation>
    </message>
    <message>
        <source>An extreme ratio, profit or loss marks a unit, so each file is searched for each.</source>
        <translation>Um rácio, lucro ou prejuízo extremo assinala uma unidade, pelo que se procura cada uma em cada ficheiro.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>reported</source>
        <translation>declarado</translation>
    </message>
    <message>
        <source>imputed</source>
        <translation>imputado</translation>
    </message>
    <message>
        <source>Line %1 of the ledger %2 is damaged. Mend it, or restore the file from a backup.</source>
        <translation>A linha %1 do livro de divulgações %2 está danificada. Repare-a ou reponha uma cópia de segurança.</translation>
    </message>
    <message>
        <source>Another release is using the ledger %1. Try again when it has ended.</source>
        <translation>Outra divulgação está a usar o livro de divulgações %1. Tente quando terminar.</translation>
    </message>
    <message>
        <source>Cannot write the ledger %1, and nothing is released without an entry in it.</source>
        <translation>Não é possível escrever o livro de divulgações %1, e nada é divulgado sem lá ser inscrito.</translation>
    </message>
    <message>
        <source>Cannot write the ledger %1: %2. Nothing was released.</source>
        <translation>Não é possível escrever o livro de divulgações %1: %2. Nada foi divulgado.</translation>
    </message>
    <message>
        <source>Default policy</source>
        <translation>Política predefinida</translation>
    </message>
    <message>
        <source>Unnamed policy</source>
        <translation>Política sem nome</translation>
    </message>
    <message>
        <source>Run again without a seed.</source>
        <translation>Execute de novo sem semente.</translation>
    </message>
    <message>
        <source>The noise came from the system&apos;s secure source, and was not kept.</source>
        <translation>O ruído veio da fonte segura do sistema e não foi guardado.</translation>
    </message>
    <message>
        <source>The guarantee does not cover %1, whose real values are released. Declare them public in the plan, if they are.</source>
        <translation>A garantia não cobre %1, cujos valores reais são divulgados. Declare-os públicos no plano, se o forem.</translation>
    </message>
    <message>
        <source>The number of records for each value of the public columns (%1) is released as it is. The plan and its edits count as public too.</source>
        <translation>O número de registos por valor das colunas públicas (%1) é divulgado tal como está. O plano e as suas validações também contam como públicos.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhuma</translation>
    </message>
    <message>
        <source>The distance of &quot;%1&quot; is %2, and the policy demands %3.</source>
        <translation>A distância de «%1» é %2, e a política exige %3.</translation>
    </message>
    <message>
        <source>At a size of %1, &quot;%2&quot; is protected by %3%, and the policy demands %4%. Raise its distance, or measure it on the logarithm.</source>
        <translation>Com uma dimensão de %1, «%2» é protegida em %3%, e a política exige %4%. Aumente a distância ou meça-a no logaritmo.</translation>
    </message>
    <message>
        <source>Any two homes are neighbours.</source>
        <translation>Quaisquer duas residências são vizinhas.</translation>
    </message>
    <message>
        <source>Each item has the least distance, and is protected by %1% or more at its reference size.</source>
        <translation>Cada variável tem a distância mínima e é protegida em %1% ou mais na sua dimensão de referência.</translation>
    </message>
    <message>
        <source>These files spend %1, which with earlier releases of this data makes %2. The policy allows %3.</source>
        <translation>Estes ficheiros gastam %1, o que com as divulgações anteriores destes dados dá %2. A política permite %3.</translation>
    </message>
    <message>
        <source>These files spend %1, and the policy allows %2 for all releases of this data.</source>
        <translation>Estes ficheiros gastam %1, e a política permite %2 para todas as divulgações destes dados.</translation>
    </message>
    <message>
        <source>A run with a seed is no trial.</source>
        <translation>Uma execução com semente não conta como tentativa.</translation>
    </message>
    <message>
        <source>%1 ran these settings on this data on %2 UTC. Only that first run can be released: picking the one that fits best would give away more than the guarantee says.</source>
        <translation>%1 executou estes parâmetros sobre estes dados em %2 UTC. Só essa primeira execução pode ser divulgada: escolher a que melhor se ajusta revelaria mais do que a garantia diz.</translation>
    </message>
    <message>
        <source>The ledger has no record of this run, so it may be one of several. Ask its author.</source>
        <translation>O livro de divulgações não regista esta execução, que pode ser uma de várias. Pergunte ao autor.</translation>
    </message>
    <message>
        <source>This is the only trial on this data.</source>
        <translation>Esta é a única tentativa com estes dados.</translation>
    </message>
    <message>
        <source>This is the first run with its settings, and one of %1 trials on this data. The guarantee does not cover choosing among them by their results.</source>
        <translation>É a primeira execução com estes parâmetros e uma de %1 tentativas com estes dados. A garantia não cobre escolher entre elas pelos resultados.</translation>
    </message>
    <message>
        <source>Privacy budget</source>
        <translation>Orçamento de privacidade</translation>
    </message>
    <message>
        <source>Least protection</source>
        <translation>Proteção mínima</translation>
    </message>
    <message>
        <source>Public columns</source>
        <translation>Colunas públicas</translation>
    </message>
    <message>
        <source>Secret noise</source>
        <translation>Ruído secreto</translation>
    </message>
    <message>
        <source>First run</source>
        <translation>Primeira execução</translation>
    </message>
    <message>
        <source>Protected by</source>
        <translation>Protegida em</translation>
    </message>
    <message>
        <source>Neighbouring values</source>
        <translation>Valores vizinhos</translation>
    </message>
    <message>
        <source>An attacker can hardly tell a value from any one other in its range.</source>
        <translation>Um atacante mal distingue um valor de qualquer outro do seu intervalo.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Formally private data</source>
        <translation>Dados com privacidade formal</translation>
    </message>
    <message>
        <source>The homes are synthetic. The numbers of jobs by year, workplace and stratum are real. The flows files add up the first synthetic file by area.</source>
        <translation>As residências são sintéticas. Os números de empregos por ano, local de trabalho e estrato são reais. Os ficheiros flows agregam por área o primeiro ficheiro sintético.</translation>
    </message>
    <message>
        <source>Two values are neighbours when they differ by no more than this:</source>
        <translation>Dois valores são vizinhos se não diferirem mais do que isto:</translation>
    </message>
    <message>
        <source>There is one record for each establishment. Its amounts carry heavy noise, which largely cancels in the totals of large groups: use totals, not single records. Where there is a small_areas.csv, it has model estimates with 90% intervals.</source>
        <translation>Há um registo por estabelecimento. Os montantes têm muito ruído, que se anula em grande parte nos totais de grupos grandes: use totais, não registos isolados. Se existir, small_areas.csv contém estimativas por modelo com intervalos a 90%.</translation>
    </message>
    <message>
        <source>Do not stack several synthetic files: average your results over them. codebook.csv describes the columns. Check the files with: sha256sum -c SHA256SUMS</source>
        <translation>Não empilhe vários ficheiros sintéticos: faça a média dos resultados. codebook.csv descreve as colunas. Verifique os ficheiros com: sha256sum -c SHA256SUMS</translation>
    </message>
    <message>
        <source>The release is refused, and nothing was written.</source>
        <translation>A divulgação é recusada e nada foi escrito.</translation>
    </message>
    <message>
        <source>Synthetic data

The synthetic values in these files were drawn from a model.
codebook.csv describes the columns, and an empty cell is a missing value.
Check the files with: sha256sum -c SHA256SUMS

Combining the files

Do not stack the files. In each, compute your estimate q and its variance u as you would
in real data. Your estimate is the mean of all the q.

</source>
        <translation>Dados sintéticos

Os valores sintéticos destes ficheiros foram gerados por um modelo.
codebook.csv descreve as colunas; um campo vazio é um valor em falta.
Verifique os ficheiros com: sha256sum -c SHA256SUMS

Combinar os ficheiros

Não empilhe os ficheiros. Em cada um, calcule a sua estimativa q e a variância u como faria
com dados reais. A sua estimativa é a média de todos os q.

</translation>
    </message>
    <message>
        <source>With a single file, take twice u as its variance.
</source>
        <translation>Com um único ficheiro, tome o dobro de u como variância.
</translation>
    </message>
    <message>
        <source>synthetic_i_j is synthesis j of imputation i. With m imputations of r syntheses each:

  B  the variance, between imputations, of their means of q
  b  the mean, over imputations, of the variance of q within each
  U  the mean of all the u

  variance            T = (1 + 1/m) B - b/r + U
  degrees of freedom  T^2 / (((1 + 1/m) B)^2 / (m - 1) + (b/r)^2 / (m (r - 1)))

If T is not positive, or r is 1, leave out b/r in both. Use a t distribution.
</source>
        <translation>synthetic_i_j é a síntese j da imputação i. Com m imputações de r sínteses:

  B  a variância, entre imputações, das suas médias de q
  b  a média, sobre as imputações, da variância de q em cada uma
  U  a média de todos os u

  variância           T = (1 + 1/m) B - b/r + U
  graus de liberdade  T^2 / (((1 + 1/m) B)^2 / (m - 1) + (b/r)^2 / (m (r - 1)))

Se T não for positiva, ou r for 1, omita b/r em ambas. Use uma distribuição t.
</translation>
    </message>
    <message>
        <source>With r files, b the variance of q between them and U the mean of the u:

  variance            T = U + b/r
  degrees of freedom  (r - 1) (1 + r U / b)^2

Use a t distribution.
</source>
        <translation>Com r ficheiros, b a variância de q entre eles e U a média dos u:

  variância           T = U + b/r
  graus de liberdade  (r - 1) (1 + r U / b)^2

Use uma distribuição t.
</translation>
    </message>
    <message>
        <source>
The files stand for a weighted sample. First multiply each u by the number of records in
its file, over the effective size of that sample. Ask the publisher for that size, and for
the size of the population if you need totals.
</source>
        <translation>
Os ficheiros representam uma amostra ponderada. Multiplique primeiro cada u pelo número de
registos do seu ficheiro, dividido pela dimensão efetiva da amostra. Peça ao produtor essa
dimensão, e a da população se precisar de totais.
</translation>
    </message>
    <message>
        <source>
Changes for the file format

%1
</source>
        <translation>
Alterações devidas ao formato de ficheiro

%1
</translation>
    </message>
    <message>
        <source>A two-file release hands out real records, which would void the guarantee of these files.</source>
        <translation>Uma divulgação em dois ficheiros entrega registos reais, o que anularia a garantia destes ficheiros.</translation>
    </message>
    <message>
        <source>The sign-off by %1 is void: the files, the policy or the overrides have changed since.</source>
        <translation>A aprovação de %1 caducou: os ficheiros, a política ou as derrogações mudaram entretanto.</translation>
    </message>
    <message>
        <source>Signed off by %1.</source>
        <translation>Aprovado por %1.</translation>
    </message>
    <message>
        <source>Nobody has signed off, and the policy does not demand it.</source>
        <translation>Ninguém aprovou, e a política não o exige.</translation>
    </message>
    <message>
        <source>The policy demands a sign-off.</source>
        <translation>A política exige uma aprovação.</translation>
    </message>
    <message>
        <source>The policy demands a sign-off by someone other than the author, %1.</source>
        <translation>A política exige a aprovação de alguém que não o autor, %1.</translation>
    </message>
    <message>
        <source>These files may not be released. They fail on: %1.</source>
        <translation>Estes ficheiros não podem ser divulgados. Falham em: %1.</translation>
    </message>
    <message>
        <source>These files may not be released until they are signed off.</source>
        <translation>Estes ficheiros não podem ser divulgados antes de aprovados.</translation>
    </message>
    <message>
        <source>These files may be released, because a reviewer overrode: %1.</source>
        <translation>Estes ficheiros podem ser divulgados, por derrogação de: %1.</translation>
    </message>
    <message>
        <source>These files may be released: they fail no rule of the policy.</source>
        <translation>Estes ficheiros podem ser divulgados: não falham nenhuma regra da política.</translation>
    </message>
    <message>
        <source>Mind the caution on: %1.</source>
        <translation>Atenção ao aviso sobre: %1.</translation>
    </message>
    <message>
        <source>Overridden by %1: %2</source>
        <translation>Derrogação de %1: %2</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>Aprovação</translation>
    </message>
    <message>
        <source>Noise that is no secret protects nothing, so this rule cannot be overridden.</source>
        <translation>Um ruído que não é secreto nada protege, pelo que esta regra não pode ser derrogada.</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot; to override.</source>
        <translation>Não existe a regra «%1» para derrogar.</translation>
    </message>
    <message>
        <source>The policy allows no overrides.</source>
        <translation>A política não permite derrogações.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; does not fail, so there is nothing to override.</source>
        <translation>A regra «%1» não falha, pelo que não há nada a derrogar.</translation>
    </message>
    <message>
        <source>An override needs a reason, which goes on record.</source>
        <translation>Uma derrogação exige um motivo, que fica registado.</translation>
    </message>
    <message>
        <source>Files that fail a rule cannot be signed off.</source>
        <translation>Ficheiros que falham uma regra não podem ser aprovados.</translation>
    </message>
    <message>
        <source>You made these files, and the policy demands that someone else signs them off.</source>
        <translation>Criou estes ficheiros, e a política exige que outra pessoa os aprove.</translation>
    </message>
    <message>
        <source>Pass</source>
        <comment>the outcome of a rule</comment>
        <translation>Cumpre</translation>
    </message>
    <message>
        <source>Fail</source>
        <comment>the outcome of a rule</comment>
        <translation>Falha</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Dispensada</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>Derrogada</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desativada</translation>
    </message>
    <message>
        <source>%1 on %2 UTC</source>
        <translation>%1 em %2 UTC</translation>
    </message>
    <message>
        <source>%1: the worst cases</source>
        <translation>%1: os piores casos</translation>
    </message>
    <message>
        <source>The first case. %1</source>
        <translation>O primeiro caso. %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>All defaults.</source>
        <translation>Tudo por omissão.</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Política</translation>
    </message>
    <message>
        <source>Measured by</source>
        <translation>Medido com</translation>
    </message>
    <message>
        <source>Semblance %1</source>
        <translation>Semblance %1</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>%1, by %2: %3</source>
        <translation>%1, por %2: %3</translation>
    </message>
    <message>
        <source>Override</source>
        <comment>noun</comment>
        <translation>Derrogação</translation>
    </message>
    <message>
        <source>Void override</source>
        <translation>Derrogação caducada</translation>
    </message>
    <message>
        <source>Record of the review</source>
        <translation>Ata da revisão</translation>
    </message>
    <message>
        <source>Disclosure review of %1</source>
        <translation>Revisão de confidencialidade de %1</translation>
    </message>
    <message>
        <source>Confidential. This report holds reported values: do not publish it.</source>
        <translation>Confidencial. Este relatório contém valores declarados: não o publique.</translation>
    </message>
    <message>
        <source>Synthetic files: %1, made by Semblance with %2.</source>
        <translation>Ficheiros sintéticos: %1, gerados pelo Semblance com %2.</translation>
    </message>
    <message>
        <source>Synthetic files: %1, made or changed by another program.</source>
        <translation>Ficheiros sintéticos: %1, gerados ou alterados por outro programa.</translation>
    </message>
    <message>
        <source>Original records: %1. Columns to be released: %2.</source>
        <translation>Registos originais: %1. Colunas a divulgar: %2.</translation>
    </message>
    <message>
        <source>The reviewer&apos;s notes</source>
        <translation>Notas da revisão</translation>
    </message>
    <message>
        <source>These rules look for known kinds of disclosure. None of them is a formal guarantee.</source>
        <translation>Estas regras procuram formas conhecidas de revelação. Nenhuma é uma garantia formal.</translation>
    </message>
    <message>
        <source>File %1.%2: </source>
        <translation>Ficheiro %1.%2: </translation>
    </message>
    <message>
        <source>An independent sample would give about %1, and the limit is %2.</source>
        <translation>Uma amostra independente daria cerca de %1, e o limite é %2.</translation>
    </message>
    <message>
        <source>This cannot be measured. %1</source>
        <translation>Isto não pode ser medido. %1</translation>
    </message>
    <message>
        <source>The synthetic files have no records.</source>
        <translation>Os ficheiros sintéticos não têm registos.</translation>
    </message>
    <message>
        <source>%1 of %2 synthetic records are exact copies of a unique real record.</source>
        <translation>Cópias exatas de um registo real único: %1 de %2 registos sintéticos.</translation>
    </message>
    <message>
        <source>Real records are copied exactly, in more detail than chance can explain: %1 of them.</source>
        <translation>Há registos reais copiados exatamente, com mais detalhe do que o acaso explica. Número: %1.</translation>
    </message>
    <message>
        <source>A synthetic file is close to a copy: it has %1 of the %2 kinds of real record exactly as often as the original. The limit is %3.</source>
        <translation>Um ficheiro sintético é quase uma cópia: tem %1 dos %2 tipos de registo real exatamente tantas vezes como o original. O limite é %3.</translation>
    </message>
    <message>
        <source>None is in more detail than chance can explain.</source>
        <translation>Nenhuma tem mais detalhe do que o acaso explica.</translation>
    </message>
    <message>
        <source>None of the %1 most extreme real values is in the synthetic files.</source>
        <translation>Nenhum dos %1 valores reais mais extremos está nos ficheiros sintéticos.</translation>
    </message>
    <message>
        <source>The synthetic files hold %1 of the %2 most extreme real values, among them that of &quot;%3&quot;. Chance does not explain this.</source>
        <translation>Os ficheiros sintéticos contêm %1 dos %2 valores reais mais extremos, entre eles o de «%3». O acaso não o explica.</translation>
    </message>
    <message>
        <source>The synthetic files hold %1 of the %2 most extreme real values, among them that of &quot;%3&quot;, as an independent sample may by chance.</source>
        <translation>Os ficheiros sintéticos contêm %1 dos %2 valores reais mais extremos, entre eles o de «%3», como pode suceder por acaso numa amostra independente.</translation>
    </message>
    <message>
        <source>%1 of %2 sampled synthetic records are near copies of one real record.</source>
        <translation>Quase cópias de um registo real: %1 de %2 registos sintéticos amostrados.</translation>
    </message>
    <message>
        <source>In %1 of %2 searches, a large unit has a near copy in a synthetic file.</source>
        <translation>Em %1 de %2 pesquisas, uma unidade grande tem uma quase cópia num ficheiro sintético.</translation>
    </message>
    <message>
        <source>In %1 of %2 searches, a unit with an extreme ratio, profit or loss has a near copy in a synthetic file.</source>
        <translation>Em %1 de %2 pesquisas, uma unidade com rácio, lucro ou prejuízo extremo tem uma quase cópia num ficheiro sintético.</translation>
    </message>
    <message>
        <source>The largest companies were scaled by a secret factor of at least %1%, so an estimate that comes close does so by chance.</source>
        <translation>As maiores empresas foram reescaladas em pelo menos %1% por um fator secreto, pelo que uma estimativa próxima o é por acaso.</translation>
    </message>
    <message>
        <source>No largest company stands out from the second by more than %1%.</source>
        <translation>Nenhuma maior empresa excede a segunda em mais de %1%.</translation>
    </message>
    <message>
        <source>A rival can estimate the largest company of a cell within %1% in %2 of the %3 cases where it stands out. The limit is %4.</source>
        <translation>Um concorrente consegue estimar a maior empresa de uma célula com erro inferior a %1% em %2 dos %3 casos em que se destaca. O limite é %4.</translation>
    </message>
    <message>
        <source>A rival can estimate the largest company within %1% in %2 of the %3 items where it stands out. The limit is %4.</source>
        <translation>Um concorrente consegue estimar a maior empresa com erro inferior a %1% em %2 das %3 variáveis em que se destaca. O limite é %4.</translation>
    </message>
    <message>
        <source>Some estimates are within %1%, as happens by chance.</source>
        <translation>Algumas estimativas erram menos de %1%, como sucede por acaso.</translation>
    </message>
    <message>
        <source>None of the %1 totals has too few companies, or dominant ones.</source>
        <translation>Nenhum dos %1 totais tem poucas empresas, ou dominantes.</translation>
    </message>
    <message>
        <source>The synthetic files reproduce %1 of the %2 totals that have too few companies, or dominant ones. The limit is half.</source>
        <translation>Os ficheiros sintéticos reproduzem %1 dos %2 totais com poucas empresas, ou dominantes. O limite é metade.</translation>
    </message>
    <message>
        <source>At least %1 companies share each released value of %2.</source>
        <translation>Pelo menos %1 empresas partilham cada valor divulgado de %2.</translation>
    </message>
    <message>
        <source>Real values of %1 are released as they are, and %2 of them belong to fewer than %3 companies. Coarsen them, or declare the columns public if they are.</source>
        <translation>Os valores reais de %1 são divulgados tal como estão; os que pertencem a menos de %3 empresas somam %2. Agregue-os ou declare as colunas públicas, se o forem.</translation>
    </message>
    <message>
        <source>No key is synthesized: see the kept values.</source>
        <translation>Nenhuma chave é sintetizada: ver os valores mantidos.</translation>
    </message>
    <message>
        <source>%1 of %2 synthetic records have the keys of a real record that is unique on them.</source>
        <translation>Com as chaves de um registo real único nelas: %1 de %2 registos sintéticos.</translation>
    </message>
    <message>
        <source>%1 of %2 synthetic records whose keys point to one real unit give its value.</source>
        <translation>Em %1 de %2 registos sintéticos cujas chaves apontam para uma só unidade real, o valor é o dela.</translation>
    </message>
    <message>
        <source>At worst, for &quot;%1&quot;: %2</source>
        <translation>No pior caso, para «%1»: %2</translation>
    </message>
    <message>
        <source>No synthetic record has keys that point to one real unit.</source>
        <translation>Nenhum registo sintético tem chaves que apontem para uma só unidade real.</translation>
    </message>
    <message>
        <source>No location is released.</source>
        <translation>Nenhuma localização é divulgada.</translation>
    </message>
    <message>
        <source>A model learnt from the synthetic files places %1 of %2 real units within a distance of %3.</source>
        <translation>Um modelo treinado nos ficheiros sintéticos situa %1 de %2 unidades reais a menos de %3.</translation>
    </message>
    <message>
        <source>In %1 of %2 searches, the synthetic record most like a real one lies within a distance of %3 of it.</source>
        <translation>Em %1 de %2 pesquisas, o registo sintético mais parecido com um real fica a menos de %3 dele.</translation>
    </message>
    <message>
        <source>The ledger has no other release of this data.</source>
        <translation>O livro de divulgações não tem outra divulgação destes dados.</translation>
    </message>
    <message>
        <source>Other releases of this data in the ledger: %1, the last on %2 by %3. Each adds to the risk, which is measured here for these files alone.</source>
        <translation>Outras divulgações destes dados no livro: %1, a última em %2 por %3. Cada uma aumenta o risco, aqui medido só para estes ficheiros.</translation>
    </message>
    <message>
        <source>The policy allows %1 in all.</source>
        <translation>A política permite %1 no total.</translation>
    </message>
    <message>
        <source>Linkage</source>
        <translation>Ligação</translation>
    </message>
    <message>
        <source>Earlier releases</source>
        <translation>Divulgações anteriores</translation>
    </message>
    <message>
        <source>A two-file release needs location columns in the synthetic files.</source>
        <translation>Uma divulgação em dois ficheiros exige colunas de localização nos ficheiros sintéticos.</translation>
    </message>
    <message>
        <source>The two files of a release need separate folders, and neither may lie in the other.</source>
        <translation>Os dois ficheiros de uma divulgação exigem pastas separadas, sem que uma fique dentro da outra.</translation>
    </message>
    <message>
        <source>The synthetic files have no column &quot;%1&quot;.</source>
        <translation>Os ficheiros sintéticos não têm a coluna «%1».</translation>
    </message>
    <message>
        <source>Without its geography, the original has no column left.</source>
        <translation>Sem a geografia, não resta ao original nenhuma coluna.</translation>
    </message>
    <message>
        <source>CONFIDENTIAL: real records. Never publish this folder.

They have no ids and no fine geography, and are in random order.

</source>
        <translation>CONFIDENCIAL: registos reais. Nunca publique esta pasta.

Não têm identificadores nem geografia fina, e estão por ordem aleatória.

</translation>
    </message>
    <message>
        <source>This is one half of a two-file release, for controlled access. One half has the real records
without their locations, and the other has synthetic records with locations. Nobody may have
access to both at the same time.
</source>
        <translation>Esta é metade de uma divulgação em dois ficheiros, de acesso controlado. Uma contém os
registos reais sem localização, e a outra, registos sintéticos com localização. Ninguém pode
ter acesso a ambas ao mesmo tempo.
</translation>
    </message>
    <message>
        <source>The worst-fitting distributions, on a log scale</source>
        <translation>As distribuições pior ajustadas, em escala logarítmica</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Variáveis</translation>
    </message>
    <message>
        <source>Original total</source>
        <translation>Total original</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferença</translation>
    </message>
    <message>
        <source>Original median</source>
        <translation>Mediana original</translation>
    </message>
    <message>
        <source>Synthetic median</source>
        <translation>Mediana sintética</translation>
    </message>
    <message>
        <source>KS</source>
        <translation>KS</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 a %3)</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Grandeza</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Sobreposição</translation>
    </message>
    <message>
        <source>The worst-fitting tables</source>
        <translation>Os quadros pior ajustados</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Quadro</translation>
    </message>
    <message>
        <source>Degrees of freedom</source>
        <translation>Graus de liberdade</translation>
    </message>
    <message>
        <source>Largest gap in a total</source>
        <translation>Maior desvio de um total</translation>
    </message>
    <message>
        <source>Mean KS distance</source>
        <translation>Distância KS média</translation>
    </message>
    <message>
        <source>Mean difference in correlation, on logs</source>
        <translation>Diferença média de correlação, em logaritmos</translation>
    </message>
    <message>
        <source>Mean overlap of ratio slopes</source>
        <translation>Sobreposição média dos declives</translation>
    </message>
    <message>
        <source>Mean S_pMSE of the tables</source>
        <translation>S_pMSE médio dos quadros</translation>
    </message>
    <message>
        <source>Logistic propensity ratio</source>
        <translation>Razão de propensão logística</translation>
    </message>
    <message>
        <source>CART propensity ratio</source>
        <translation>Razão de propensão CART</translation>
    </message>
    <message>
        <source>The original for relationships: %1; for totals: %2.</source>
        <translation>O original para as relações: %1; para os totais: %2.</translation>
    </message>
    <message>
        <source>Utility</source>
        <translation>Utilidade</translation>
    </message>
    <message>
        <source>Ratio slopes</source>
        <translation>Declives dos rácios</translation>
    </message>
    <message>
        <source>A model of %1</source>
        <translation>Um modelo de %1</translation>
    </message>
    <message>
        <source>Small classes</source>
        <translation>Classes pequenas</translation>
    </message>
    <message>
        <source>There is no item besides the key.</source>
        <translation>Não há variável além da chave.</translation>
    </message>
    <message>
        <source>No synthesized item varies in the original.</source>
        <translation>Nenhuma variável sintetizada varia no original.</translation>
    </message>
    <message>
        <source>It needs at least three original records.</source>
        <translation>São precisos pelo menos três registos originais.</translation>
    </message>
    <message>
        <source>No record stands out in the numeric items.</source>
        <translation>Nenhum registo se destaca nas variáveis numéricas.</translation>
    </message>
    <message>
        <source>No synthesized item is an amount.</source>
        <translation>Nenhuma variável sintetizada é um montante.</translation>
    </message>
    <message>
        <source>No item has a rare extreme value.</source>
        <translation>Nenhuma variável tem um valor extremo raro.</translation>
    </message>
    <message>
        <source>No column is released as it is, apart from any that are declared public.</source>
        <translation>Nenhuma coluna é divulgada tal como está, salvo as declaradas públicas.</translation>
    </message>
    <message>
        <source>No key is categorical.</source>
        <translation>Nenhuma chave é categórica.</translation>
    </message>
    <message>
        <source>In the original</source>
        <translation>No original</translation>
    </message>
    <message>
        <source>In a synthetic file</source>
        <translation>Num ficheiro sintético</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Novas</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminadas</translation>
    </message>
    <message>
        <source>Critical in the original</source>
        <translation>Críticas no original</translation>
    </message>
    <message>
        <source>Critical in a synthetic file</source>
        <translation>Críticas num ficheiro sintético</translation>
    </message>
    <message>
        <source>Critical in both</source>
        <translation>Críticas em ambos</translation>
    </message>
    <message>
        <source>Critical, and now absent</source>
        <translation>Críticas, agora ausentes</translation>
    </message>
    <message>
        <source>Critical, and now common</source>
        <translation>Críticas, agora comuns</translation>
    </message>
    <message>
        <source>Common, and now critical</source>
        <translation>Comuns, agora críticas</translation>
    </message>
    <message>
        <source>New and critical</source>
        <translation>Novas e críticas</translation>
    </message>
    <message>
        <source>The synthetic files have no key: no column that an attacker is taken to know.</source>
        <translation>Os ficheiros sintéticos não têm chave: nenhuma coluna que se suponha conhecida de um atacante.</translation>
    </message>
    <message>
        <source>The records differ in nothing but their locations.</source>
        <translation>Os registos só diferem na localização.</translation>
    </message>
    <message>
        <source>The files have no pair of coordinates with other columns beside it.</source>
        <translation>Os ficheiros não têm um par de coordenadas acompanhado de outras colunas.</translation>
    </message>
    <message>
        <source>It needs at least %1 records with a location.</source>
        <translation>São precisos pelo menos %1 registos com localização.</translation>
    </message>
    <message>
        <source>Measuring risk</source>
        <translation>A medir o risco</translation>
    </message>
    <message>
        <source>The linear program of the table could not be solved. Try a table with fewer levels.</source>
        <translation>Não foi possível resolver o programa linear do quadro. Tente com menos níveis.</translation>
    </message>
    <message>
        <source>The table has %L1 cells, and cell suppression takes at most %L2. Choose coarser areas or industries.</source>
        <translation>O quadro tem %L1 células, e a supressão admite no máximo %L2. Escolha áreas ou atividades mais agregadas.</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;.</source>
        <translation>Duas colunas chamam-se «%1».</translation>
    </message>
    <message>
        <source>There is no column named &quot;%1&quot;.</source>
        <translation>Nenhuma coluna se chama «%1».</translation>
    </message>
    <message>
        <source>Areas need two location columns that every file has.</source>
        <translation>As áreas exigem duas colunas de localização presentes em todos os ficheiros.</translation>
    </message>
    <message>
        <source>Areas need an item that every file has, besides the location.</source>
        <translation>As áreas exigem, além da localização, uma variável presente em todos os ficheiros.</translation>
    </message>
    <message>
        <source>An area has no figure in a file that has no records there.</source>
        <translation>Uma área não tem valor num ficheiro sem registos nela.</translation>
    </message>
    <message>
        <source>A file has no records to estimate it from.</source>
        <translation>Um ficheiro não tem registos para o estimar.</translation>
    </message>
    <message>
        <source>A file has too few records for an interval.</source>
        <translation>Um ficheiro tem poucos registos para um intervalo.</translation>
    </message>
    <message>
        <source>An interval needs at least two synthetic files.</source>
        <translation>Um intervalo exige pelo menos dois ficheiros sintéticos.</translation>
    </message>
    <message>
        <source>An interval needs at least two imputations, each with the same number of synthetic files, at least two.</source>
        <translation>Um intervalo exige pelo menos duas imputações, cada uma com o mesmo número de ficheiros sintéticos, no mínimo dois.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds numbers in the original, but &quot;%2&quot; in record %3 of a synthetic file.</source>
        <translation>«%1» contém números no original, mas «%2» no registo %3 de um ficheiro sintético.</translation>
    </message>
    <message>
        <source>Every weight in &quot;%1&quot; must be a number above zero.</source>
        <translation>Cada ponderador de «%1» tem de ser um número superior a zero.</translation>
    </message>
    <message>
        <source>There is no synthetic file to compare.</source>
        <translation>Não há nenhum ficheiro sintético para comparar.</translation>
    </message>
    <message>
        <source>The synthetic files have no column in common with the original, which has %1.</source>
        <translation>Os ficheiros sintéticos não têm colunas em comum com o original, que tem %1.</translation>
    </message>
    <message>
        <source>Not compared, because a synthetic file lacks them: %1.</source>
        <translation>Não comparadas, por faltarem num ficheiro sintético: %1.</translation>
    </message>
    <message>
        <source>Synthetic totals are scaled to the size of the original.</source>
        <translation>Os totais sintéticos são extrapolados para a dimensão do original.</translation>
    </message>
    <message>
        <source>Synthetic totals are scaled to the weighted population.</source>
        <translation>Os totais sintéticos são extrapolados para a população ponderada.</translation>
    </message>
    <message>
        <source>Passing records</source>
        <translation>Registos válidos</translation>
    </message>
    <message>
        <source>A pair has no correlation where one of its items does not vary in the records that have both.</source>
        <translation>Um par não tem correlação se uma das variáveis não variar nos registos que têm ambas.</translation>
    </message>
    <message>
        <source>Correlations need two numeric columns.</source>
        <translation>As correlações exigem duas colunas numéricas.</translation>
    </message>
    <message>
        <source>(intercept)</source>
        <translation>(constante)</translation>
    </message>
    <message>
        <source>log %1</source>
        <translation>log %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a column that every file has.</source>
        <translation>«%1» não é uma coluna presente em todos os ficheiros.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot predict itself.</source>
        <translation>«%1» não pode prever-se a si própria.</translation>
    </message>
    <message>
        <source>A linear model needs numbers to predict, and &quot;%1&quot; holds categories.</source>
        <translation>Um modelo linear prevê números, e «%1» contém categorias.</translation>
    </message>
    <message>
        <source>A file has no more complete records than the model has coefficients.</source>
        <translation>Um ficheiro não tem mais registos completos do que o modelo tem coeficientes.</translation>
    </message>
    <message>
        <source>What the model predicts does not vary in a file.</source>
        <translation>O que o modelo prevê não varia num ficheiro.</translation>
    </message>
    <message>
        <source>In a file the predictors tell some outcomes with certainty, so the coefficients are not finite.</source>
        <translation>Num ficheiro os preditores determinam alguns resultados com certeza, pelo que os coeficientes não são finitos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no model. Write one such as &quot;sales ~ payroll + employment&quot;.</source>
        <translation>«%1» não é um modelo. Escreva um como &quot;sales ~ payroll + employment&quot;.</translation>
    </message>
    <message>
        <source>The model has %1 coefficients, and the limit is %2.</source>
        <translation>O modelo tem %1 coeficientes, e o limite é %2.</translation>
    </message>
    <message>
        <source>In a file it is constant, or follows from the predictors before it.</source>
        <translation>Num ficheiro é constante ou decorre dos preditores anteriores.</translation>
    </message>
    <message>
        <source>The original has no values of it.</source>
        <translation>O original não tem valores dela.</translation>
    </message>
    <message>
        <source>The synthetic files have no values of it.</source>
        <translation>Os ficheiros sintéticos não têm valores dela.</translation>
    </message>
    <message>
        <source>One value has no deviation.</source>
        <translation>Um único valor não tem desvio-padrão.</translation>
    </message>
    <message>
        <source>The original total is zero, so no gap relates to it.</source>
        <translation>O total original é zero, pelo que não há desvio relativo.</translation>
    </message>
    <message>
        <source>It needs at least %1 records in each file.</source>
        <translation>São precisos pelo menos %1 registos em cada ficheiro.</translation>
    </message>
    <message>
        <source>The logistic model would have %1 terms, and these records allow %2.</source>
        <translation>O modelo logístico teria %1 termos, e estes registos permitem %2.</translation>
    </message>
    <message>
        <source>No column varies, so nothing could tell the files apart.</source>
        <translation>Nenhuma coluna varia, pelo que nada distinguiria os ficheiros.</translation>
    </message>
    <message>
        <source>With shuffled labels no tree found a split, so there is nothing to compare with.</source>
        <translation>Com as etiquetas permutadas nenhuma árvore encontrou uma divisão, pelo que não há com que comparar.</translation>
    </message>
    <message>
        <source>The original or the synthetic files have no records here.</source>
        <translation>O original ou os ficheiros sintéticos não têm registos aqui.</translation>
    </message>
    <message>
        <source>All records are in one cell of the table.</source>
        <translation>Todos os registos estão numa só célula do quadro.</translation>
    </message>
    <message>
        <source>No cell has records of both files, so G is not defined.</source>
        <translation>Nenhuma célula tem registos de ambos os ficheiros, pelo que G não está definido.</translation>
    </message>
    <message>
        <source>No reported record passes every edit, so relationships are compared with all records.</source>
        <translation>Nenhum registo declarado cumpre todas as validações, pelo que as relações são comparadas com todos os registos.</translation>
    </message>
    <message>
        <source>Measuring utility</source>
        <translation>A medir a utilidade</translation>
    </message>
    <message>
        <source>Each item&apos;s total, centre and spread should be close in both files, and its KS distance, the widest gap between the two distributions, near 0.</source>
        <translation>O total, o centro e a dispersão de cada variável devem ser próximos em ambos os ficheiros, e a distância KS, o maior afastamento entre as duas distribuições, perto de 0.</translation>
    </message>
    <message>
        <source>A correlation says how closely two items move together; differences near 0 mean that the synthetic files keep those relationships.</source>
        <translation>Uma correlação indica até que ponto duas variáveis variam juntas; diferenças perto de 0 significam que os ficheiros sintéticos mantêm essas relações.</translation>
    </message>
    <message>
        <source>An analyst&apos;s 95% interval for each mean should be much the same from both files: an overlap of 100% is perfect, and one below 0 means that they lie apart.</source>
        <translation>O intervalo a 95% de cada média deve ser quase igual em ambos os ficheiros: uma sobreposição de 100% é perfeita, e abaixo de 0 estão separados.</translation>
    </message>
    <message>
        <source>A slope is the typical ratio of the two items of an edit; the more its 95% intervals overlap, the better the synthetic files keep it.</source>
        <translation>Um declive é o rácio típico das duas variáveis de uma validação; quanto mais os intervalos a 95% se sobrepõem, melhor os ficheiros sintéticos o mantêm.</translation>
    </message>
    <message>
        <source>The same regression is fitted to both files; the more the 95% intervals of its coefficients overlap, the surer an analyst reaches the same conclusion.</source>
        <translation>Ajusta-se a mesma regressão a ambos os ficheiros; quanto mais os intervalos a 95% dos coeficientes se sobrepõem, mais seguro é chegar à mesma conclusão.</translation>
    </message>
    <message>
        <source>A model tries to tell synthetic records from original ones; a ratio of about 1 or 2 means that it does no better than chance, and one near 0 that the files agree more closely than two samples would.</source>
        <translation>Um modelo tenta distinguir os registos sintéticos dos originais; com uma razão de 1 ou 2 não supera o acaso, e perto de 0 os ficheiros parecem-se mais do que duas amostras.</translation>
    </message>
    <message>
        <source>S_pMSE compares the counts of each one- and two-way table; chance gives about 1 or 2, or more if the original has fewer records, and above 10 the table is poorly kept.</source>
        <translation>O S_pMSE compara as contagens de cada quadro de uma e duas dimensões; o acaso dá 1 ou 2, ou mais se o original for menor, e acima de 10 o quadro é mal mantido.</translation>
    </message>
    <message>
        <source>A category with under 5% of the records should have overlapping intervals for its share in both files.</source>
        <translation>Numa categoria com menos de 5% dos registos, os intervalos da sua proporção em ambos os ficheiros devem sobrepor-se.</translation>
    </message>
    <message>
        <source>The mean or rate in each cell of a grid should be close in both files wherever the cell has many records.</source>
        <translation>A média ou taxa de cada célula de uma grelha deve ser próxima em ambos os ficheiros onde haja muitos registos.</translation>
    </message>
    <message>
        <source>Pearson</source>
        <translation>Pearson</translation>
    </message>
    <message>
        <source>Pearson on logs</source>
        <translation>Pearson, em logaritmos</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>Spearman</translation>
    </message>
    <message>
        <source>It does not vary, so its interval has no width.</source>
        <translation>Não varia, pelo que o intervalo não tem amplitude.</translation>
    </message>
    <message>
        <source>(%1 others)</source>
        <translation>(outras %1)</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(em falta)</translation>
    </message>
    <message>
        <source>Original and synthetic</source>
        <translation>Original e sintético</translation>
    </message>
    <message>
        <source>Original, n = %1</source>
        <translation>Original, n = %1</translation>
    </message>
    <message>
        <source>Synthetic, n = %1</source>
        <translation>Sintético, n = %1</translation>
    </message>
    <message>
        <source>Edited, imputed and synthesized.</source>
        <translation>Editada, imputada e sintetizada.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id.</translation>
    </message>
    <message>
        <source>Names a record, alone or with other columns. Never released.</source>
        <translation>Designa um registo, sozinha ou com outras colunas. Nunca é divulgada.</translation>
    </message>
    <message>
        <source>Groups the establishments of one owner. Never released.</source>
        <translation>Agrupa os estabelecimentos de um mesmo titular. Nunca é divulgada.</translation>
    </message>
    <message>
        <source>Splits the records into imputation cells. Its labels are released.</source>
        <translation>Divide os registos em células de imputação. As suas etiquetas são divulgadas.</translation>
    </message>
    <message>
        <source>Reporter type</source>
        <translation>Tipo de respondente</translation>
    </message>
    <message>
        <source>Full-year reporters, births and deaths. It splits the cells, and its labels are released.</source>
        <translation>Respondentes de ano completo, nascimentos e mortes. Divide as células e as suas etiquetas são divulgadas.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Mantida</translation>
    </message>
    <message>
        <source>Released as it is. The model conditions on it.</source>
        <translation>Divulgada tal como está. O modelo é condicionado por ela.</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Meses</translation>
    </message>
    <message>
        <source>Months in business, which scale the flows. Released as it is.</source>
        <translation>Meses de atividade, que escalam os fluxos. Divulgada tal como está.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Ponderador</translation>
    </message>
    <message>
        <source>The sampling weight. Never released.</source>
        <translation>O ponderador amostral. Nunca é divulgado.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Não usada</translation>
    </message>
    <message>
        <source>Left out of the model, and never released.</source>
        <translation>Fica fora do modelo e nunca é divulgada.</translation>
    </message>
    <message>
        <source>(any other)</source>
        <translation>(qualquer outra)</translation>
    </message>
    <message>
        <source>There is no ratio rule with enough records to suggest bounds for. Add a ratio first.</source>
        <translation>Nenhuma regra de rácio tem registos suficientes para sugerir limites. Acrescente primeiro um rácio.</translation>
    </message>
    <message>
        <source>Resistant fences</source>
        <translation>Barreiras resistentes</translation>
    </message>
    <message>
        <source>Quantiles (middle 99%)</source>
        <translation>Quantis (99% centrais)</translation>
    </message>
    <message>
        <source>Hidiroglou-Berthelot</source>
        <translation>Hidiroglou-Berthelot</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Rácio</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Resíduo</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Agora</translation>
    </message>
    <message>
        <source>Failing records: %1 under “%2”, %3 now. Newly failing: %4. No longer failing: %5.</source>
        <translation>Registos que falham: %1 com «%2», %3 agora. Novas falhas: %4. Já não falham: %5.</translation>
    </message>
    <message>
        <source>“%1” says the same as the present rules.</source>
        <translation>«%1» diz o mesmo que as regras atuais.</translation>
    </message>
    <message>
        <source>The failing records cannot be compared. %1</source>
        <translation>Os registos que falham não podem ser comparados. %1</translation>
    </message>
    <message>
        <source>Add Rules</source>
        <translation>Acrescentar regras</translation>
    </message>
    <message>
        <source>Sector Template</source>
        <translation>Modelo setorial</translation>
    </message>
    <message>
        <source>Item of the template</source>
        <translation>Variável do modelo</translation>
    </message>
    <message>
        <source>Your column</source>
        <translation>A sua coluna</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Setor</translation>
    </message>
    <message>
        <source>Add the rules of a sector template</source>
        <translation>Acrescentar as regras de um modelo setorial</translation>
    </message>
    <message>
        <source>Not collected</source>
        <translation>Não recolhida</translation>
    </message>
    <message>
        <source>A column can stand for one item only.</source>
        <translation>Uma coluna só pode representar uma variável.</translation>
    </message>
    <message>
        <source>Ratios: %1 of %2, with bounds suggested from your data. Balances: %3 of %4. No item may be negative. Rules that you have already stay as they are.</source>
        <translation>Rácios: %1 de %2, com limites sugeridos pelos seus dados. Balanços: %3 de %4. Nenhuma variável pode ser negativa. As regras que já tem não mudam.</translation>
    </message>
    <message>
        <source>Suggested Balances</source>
        <translation>Balanços sugeridos</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balanço</translation>
    </message>
    <message>
        <source>Records that meet it</source>
        <translation>Registos que o cumprem</translation>
    </message>
    <message>
        <source>Looking for sums that the data nearly satisfy…</source>
        <translation>A procurar somas que os dados quase cumprem…</translation>
    </message>
    <message>
        <source>Add suggested balances</source>
        <translation>Acrescentar os balanços sugeridos</translation>
    </message>
    <message>
        <source>No new balance was found: no other item is a sum of items in at least half the records.</source>
        <translation>Não se encontrou nenhum balanço novo: nenhuma outra variável é soma de variáveis em pelo menos metade dos registos.</translation>
    </message>
    <message>
        <source>Tick those that must hold by definition.</source>
        <translation>Assinale os que têm de se verificar por definição.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: its name must end in .png, .svg or .pdf.</source>
        <translation>%1 não pode ser guardado: o nome tem de terminar em .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>%1 não pode ser guardado: %2.</translation>
    </message>
    <message>
        <source>plot</source>
        <translation>grafico</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Imagem PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Desenho SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>CONFIDENTIAL</source>
        <translation>CONFIDENCIAL</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Override: %1</source>
        <translation>Derrogação: %1</translation>
    </message>
    <message>
        <source>Why may these files be released all the same? Your reason goes into the report and the ledger, under the account %1.</source>
        <translation>Porque podem estes ficheiros ser divulgados mesmo assim? O seu motivo fica no relatório e no livro de divulgações, com a conta %1.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Derrogar</translation>
    </message>
    <message>
        <source>Sign Off</source>
        <translation>Aprovar</translation>
    </message>
    <message>
        <source>Sign these files off as fit to publish, under the account %1?

The sign-off lapses if the files, the policy or the overrides change.</source>
        <translation>Aprovar estes ficheiros para publicação, com a conta %1?

A aprovação caduca se os ficheiros, a política ou as derrogações mudarem.</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <comment>add the English word, for those who cannot read this</comment>
        <translation>Idioma (Lan&amp;guage)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language changes when you next start Semblance.</source>
        <translation>O idioma muda da próxima vez que iniciar o Semblance.</translation>
    </message>
    <message>
        <source>&amp;As the System</source>
        <translation>&amp;Como o sistema</translation>
    </message>
    <message>
        <source>%1 of record %2</source>
        <translation>%1 do registo %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln values</source>
        <translation>
            <numerusform>%Ln valor</numerusform>
            <numerusform>%Ln valores</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>Bloquear %1</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>Desbloquear %1</translation>
    </message>
    <message>
        <source>Open Synthetic Files</source>
        <translation>Abrir ficheiros sintéticos</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tabelas (%1);;Todos os ficheiros (*)</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 e mais %n</numerusform>
            <numerusform>%1 e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the synthetic files</source>
        <translation>A ler os ficheiros sintéticos</translation>
    </message>
    <message>
        <source>Open Synthetic Files…</source>
        <translation>Abrir ficheiros…</translation>
    </message>
    <message>
        <source>Add CSV files that another program made from the data of this project</source>
        <translation>Acrescentar ficheiros CSV que outro programa gerou com os dados deste projeto</translation>
    </message>
    <message>
        <source>Export Plan with Its Data (Confidential)</source>
        <translation>Exportar o plano com os seus dados (confidencial)</translation>
    </message>
    <message>
        <source>Plan (*.toml)</source>
        <translation>Plano (*.toml)</translation>
    </message>
    <message>
        <source>Exporting the plan</source>
        <translation>A exportar o plano</translation>
    </message>
    <message>
        <source>Export a plan and its data to %1</source>
        <translation>Exportar um plano e os seus dados para %1</translation>
    </message>
    <message>
        <source>The plan is in %1, with its confidential data beside it.</source>
        <translation>O plano está em %1, com os seus dados confidenciais ao lado.</translation>
    </message>
    <message>
        <source>Name a New Folder for the Run&apos;s Files (Confidential)</source>
        <translation>Indicar uma nova pasta para os ficheiros da execução (confidencial)</translation>
    </message>
    <message>
        <source>run-%1-confidential</source>
        <translation>execucao-%1-confidencial</translation>
    </message>
    <message>
        <source>Saving the run&apos;s files</source>
        <translation>A guardar os ficheiros da execução</translation>
    </message>
    <message>
        <source>Save the files of run %1 to %2</source>
        <translation>Guardar os ficheiros da execução %1 em %2</translation>
    </message>
    <message>
        <source>The files are in %1. All of that folder is confidential: it holds the reported data.</source>
        <translation>Os ficheiros estão em %1. Toda essa pasta é confidencial: contém os dados declarados.</translation>
    </message>
    <message>
        <source>Save One File</source>
        <translation>Guardar um ficheiro</translation>
    </message>
    <message>
        <source>File to save:</source>
        <translation>Ficheiro a guardar:</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Em espera</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Em curso</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrompida</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, faltam %2</translation>
    </message>
    <message>
        <source>✓ Converged</source>
        <translation>✓ Convergiu</translation>
    </message>
    <message>
        <source>⚠ Not converged</source>
        <translation>⚠ Não convergiu</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>the whole file</source>
        <translation>todo o ficheiro</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>&amp;Descer</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>Assinalar &amp;tudo</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>Des&amp;marcar tudo</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Acrescentar…</translation>
    </message>
    <message>
        <source>Tick the columns to cross. None stands for the whole file.</source>
        <translation>Assinale as colunas a cruzar. Nenhuma equivale a todo o ficheiro.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>%1T</source>
        <comment>trillions</comment>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1B</source>
        <comment>billions</comment>
        <translation>%1 mM</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1 M</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1 mil</translation>
    </message>
    <message>
        <source>Save as a confidential file</source>
        <translation>Guardar como ficheiro confidencial</translation>
    </message>
    <message>
        <source>confidential-%1</source>
        <translation>confidencial-%1</translation>
    </message>
    <message>
        <source>Saved with changes</source>
        <translation>Guardado com alterações</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não guardado</translation>
    </message>
    <message>
        <source>Special codes count as gaps, not as amounts: %1.</source>
        <translation>Os códigos especiais contam como valores em falta, não como montantes: %1.</translation>
    </message>
    <message>
        <source>How unlike the two records are, over all items: 0 for a copy.</source>
        <translation>Quanto diferem os dois registos em todas as variáveis: 0 se for uma cópia.</translation>
    </message>
    <message>
        <source>The distance that it is set against: that of the next real record.</source>
        <translation>A distância de referência: a do registo real seguinte.</translation>
    </message>
    <message>
        <source>The real extreme value, which a synthetic record has too.</source>
        <translation>O valor extremo real, que um registo sintético também tem.</translation>
    </message>
    <message>
        <source>How often an independent sample would hold this very value.</source>
        <translation>Com que frequência uma amostra independente teria este mesmo valor.</translation>
    </message>
    <message>
        <source>The largest company&apos;s value, added up over its establishments.</source>
        <translation>O valor da maior empresa, somado sobre os seus estabelecimentos.</translation>
    </message>
    <message>
        <source>The value of the second-largest company, which knows its own.</source>
        <translation>O valor da segunda maior empresa, que conhece o seu.</translation>
    </message>
    <message>
        <source>The error of taking the largest synthetic value for the real one.</source>
        <translation>O erro de tomar o maior valor sintético pelo real.</translation>
    </message>
    <message>
        <source>The error of taking the total, less the rival&apos;s own value and the smaller synthetic ones.</source>
        <translation>O erro de tomar o total, menos o valor do concorrente e os sintéticos menores.</translation>
    </message>
    <message>
        <source>How many companies contribute to the total.</source>
        <translation>Quantas empresas contribuem para o total.</translation>
    </message>
    <message>
        <source>The true total, which is confidential.</source>
        <translation>O total verdadeiro, que é confidencial.</translation>
    </message>
    <message>
        <source>The same total, averaged over the synthetic files.</source>
        <translation>O mesmo total, em média sobre os ficheiros sintéticos.</translation>
    </message>
    <message>
        <source>The gap between the two, as a share of the largest company&apos;s value.</source>
        <translation>O desvio entre os dois, em proporção do valor da maior empresa.</translation>
    </message>
    <message>
        <source>How many companies have these values.</source>
        <translation>Quantas empresas têm estes valores.</translation>
    </message>
    <message>
        <source>How many records have these values.</source>
        <translation>Quantos registos têm estes valores.</translation>
    </message>
    <message>
        <source>How many combinations of the keys are of this kind.</source>
        <translation>Quantas combinações das chaves são deste tipo.</translation>
    </message>
    <message>
        <source>How often a guess without the keys is right.</source>
        <translation>Com que frequência se acerta sem as chaves.</translation>
    </message>
    <message>
        <source>Correct attribution probability: how often the synthetic records with the keys of a real unit have its value.</source>
        <translation>Probabilidade de atribuição correta: com que frequência os registos sintéticos com as chaves de uma unidade real têm o seu valor.</translation>
    </message>
    <message>
        <source>The share of real units for which all synthetic records with their keys agree, and are right.</source>
        <translation>A proporção de unidades reais para as quais todos os registos sintéticos com as suas chaves concordam e acertam.</translation>
    </message>
    <message>
        <source>The same share, among the units whose keys are in the synthetic file.</source>
        <translation>A mesma proporção, entre as unidades cujas chaves estão no ficheiro sintético.</translation>
    </message>
    <message>
        <source>How near to its true location a unit must be placed.</source>
        <translation>A que distância da sua localização real uma unidade tem de ser colocada.</translation>
    </message>
    <message>
        <source>The share of real units that a model learnt from the synthetic files places that near.</source>
        <translation>A proporção de unidades reais que um modelo aprendido dos ficheiros sintéticos coloca tão perto.</translation>
    </message>
    <message>
        <source>The share that a model learnt from other real units places that near.</source>
        <translation>A proporção que um modelo aprendido de outras unidades reais coloca tão perto.</translation>
    </message>
    <message>
        <source>The share that a guess places that near.</source>
        <translation>A proporção que se coloca tão perto a adivinhar.</translation>
    </message>
    <message>
        <source>An example of a true value.</source>
        <translation>Um exemplo de valor verdadeiro.</translation>
    </message>
    <message>
        <source>The smallest value that is hard to tell from it.</source>
        <translation>O menor valor difícil de distinguir dele.</translation>
    </message>
    <message>
        <source>The largest value that is hard to tell from it.</source>
        <translation>O maior valor difícil de distinguir dele.</translation>
    </message>
    <message>
        <source>How far that range reaches above the value, as a share of it.</source>
        <translation>Quanto esse intervalo ultrapassa o valor, em proporção deste.</translation>
    </message>
    <message>
        <source>The sample has no column &quot;%1&quot;.</source>
        <translation>O exemplo não tem a coluna «%1».</translation>
    </message>
    <message>
        <source>The sample has no numeric item &quot;%1&quot;.</source>
        <translation>O exemplo não tem a variável numérica «%1».</translation>
    </message>
    <message>
        <source>No method has a setting &quot;%1&quot;.</source>
        <translation>Nenhum método tem o parâmetro «%1».</translation>
    </message>
    <message>
        <source>The sample has no cell &quot;%1&quot;.</source>
        <translation>O exemplo não tem a célula «%1».</translation>
    </message>
    <message>
        <source>A leak takes the largest records, so it needs a numeric item.</source>
        <translation>Uma fuga usa os maiores registos, pelo que precisa de uma variável numérica.</translation>
    </message>
    <message>
        <source>%1 does not fit the sample &quot;%2&quot;. %3</source>
        <translation>%1 não se ajusta ao exemplo «%2». %3</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is needed here.</source>
        <translation>aqui é necessária a chave «%1».</translation>
    </message>
    <message>
        <source>the window has no control &quot;%1&quot;.</source>
        <translation>a janela não tem o elemento «%1».</translation>
    </message>
    <message>
        <source>a balance, such as &quot;total == a + b&quot;</source>
        <translation>um balanço, como «total == a + b»</translation>
    </message>
    <message>
        <source>the plan of a lesson cannot name files, locks or a template. A lesson works on its fictional sample alone.</source>
        <translation>o plano de uma lição não pode indicar ficheiros, bloqueios nem modelo setorial. Uma lição só trabalha com o seu exemplo fictício.</translation>
    </message>
    <message>
        <source>the plan of a lesson cannot hold a seed or a secret, which would stay with the project. Give the seed at the top of the lesson.</source>
        <translation>o plano de uma lição não pode ter semente nem segredo, que ficariam no projeto. Indique a semente no início da lição.</translation>
    </message>
    <message>
        <source>a step that asks for an estimate has no answer and no choices.</source>
        <translation>um passo com estimate não tem answer nem choices.</translation>
    </message>
    <message>
        <source>there is no figure &quot;%1&quot; under [figures].</source>
        <translation>não há nenhum número «%1» em [figures].</translation>
    </message>
    <message>
        <source>the control &quot;%1&quot; has no entries to choose from.</source>
        <translation>o elemento «%1» não tem entradas a escolher.</translation>
    </message>
    <message>
        <source>the least and the most, as in [80, 150]</source>
        <translation>o mínimo e o máximo, como [80, 150]</translation>
    </message>
    <message>
        <source>the number of one of the lesson&apos;s own runs, each under [[run]]</source>
        <translation>o número de uma das execuções da lição, cada uma em [[run]]</translation>
    </message>
    <message>
        <source>a figure that is &quot;%1&quot; has no &quot;%2&quot;.</source>
        <translation>um número do tipo «%1» não tem «%2».</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is kept for what the learner answers.</source>
        <translation>o nome «%1» está reservado para a resposta do formando.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a sum, and so cannot be part of one.</source>
        <translation>«%1» é uma soma, pelo que não pode fazer parte de outra.</translation>
    </message>
    <message>
        <source>a lesson needs at least one [[step]].</source>
        <translation>uma lição precisa de pelo menos um [[step]].</translation>
    </message>
    <message>
        <source>No real record may be copied, beyond what chance explains.</source>
        <translation>Nenhum registo real pode estar copiado, além do que o acaso explica.</translation>
    </message>
    <message>
        <source>The largest value and the worst loss of a cell may not appear as they are.</source>
        <translation>O maior valor e o pior prejuízo de uma célula não podem aparecer tal como são.</translation>
    </message>
    <message>
        <source>Synthetic records may lie no nearer to real ones than chance explains.</source>
        <translation>Os registos sintéticos não podem estar mais perto dos reais do que o acaso explica.</translation>
    </message>
    <message>
        <source>The largest units may have no near copies, beyond what chance explains.</source>
        <translation>As maiores unidades não podem ter quase cópias, além do que o acaso explica.</translation>
    </message>
    <message>
        <source>Units with extreme ratios may have no near copies, beyond what chance explains.</source>
        <translation>As unidades com rácios extremos não podem ter quase cópias, além do que o acaso explica.</translation>
    </message>
    <message>
        <source>A rival may not be able to estimate the largest company closely.</source>
        <translation>Um concorrente não deve conseguir estimar com precisão a maior empresa.</translation>
    </message>
    <message>
        <source>Totals that a table would suppress may not be reproduced closely.</source>
        <translation>Os totais que um quadro suprimiria não podem ser reproduzidos com precisão.</translation>
    </message>
    <message>
        <source>Real values that are released as they are may not single out a company.</source>
        <translation>Os valores reais divulgados tal como são não podem individualizar uma empresa.</translation>
    </message>
    <message>
        <source>Keys that only one real unit has may recur no more often than by chance.</source>
        <translation>As chaves que só uma unidade real tem não podem repetir-se mais do que por acaso.</translation>
    </message>
    <message>
        <source>Knowing a unit&apos;s keys may not give away its other values.</source>
        <translation>Conhecer as chaves de uma unidade não pode revelar os seus outros valores.</translation>
    </message>
    <message>
        <source>A model learnt from the synthetic files may not find where real units are.</source>
        <translation>Um modelo aprendido dos ficheiros sintéticos não deve descobrir onde estão as unidades reais.</translation>
    </message>
    <message>
        <source>The synthetic record most like a real one may not give away its location.</source>
        <translation>O registo sintético mais parecido com um real não pode revelar a sua localização.</translation>
    </message>
    <message>
        <source>Each release of the same data adds to the risk, so the ledger counts them.</source>
        <translation>Cada divulgação dos mesmos dados aumenta o risco, pelo que o livro de divulgações as conta.</translation>
    </message>
    <message>
        <source>All releases of this data together must keep within the policy&apos;s budget.</source>
        <translation>O conjunto das divulgações destes dados tem de caber no orçamento da política.</translation>
    </message>
    <message>
        <source>The range within which a value is hidden must be wide enough to matter.</source>
        <translation>O intervalo em que um valor fica oculto tem de ser largo o bastante para contar.</translation>
    </message>
    <message>
        <source>The guarantee leaves some columns as they are, so those must be declared public.</source>
        <translation>A garantia deixa algumas colunas como estão, pelo que têm de ser declaradas públicas.</translation>
    </message>
    <message>
        <source>Nobody may be able to repeat the noise, and so subtract it.</source>
        <translation>Ninguém deve conseguir repetir o ruído, e assim subtraí-lo.</translation>
    </message>
    <message>
        <source>Picking the best of several runs would tell of the data, so only the first counts.</source>
        <translation>Escolher a melhor de várias execuções revelaria algo dos dados, pelo que só conta a primeira.</translation>
    </message>
    <message>
        <source>The policy may ask that a person vouches for exactly these files.</source>
        <translation>A política pode exigir que uma pessoa responda exatamente por estes ficheiros.</translation>
    </message>
    <message>
        <source>The original and its synthetic files.</source>
        <translation>O original e os seus ficheiros sintéticos.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Não há memória suficiente para isto.</translation>
    </message>
    <message>
        <source>It failed, and no reason was given.</source>
        <translation>Falhou, sem indicar o motivo.</translation>
    </message>
    <message>
        <source>%1 has none of the items: %2.</source>
        <translation>%1 não contém nenhuma das variáveis: %2.</translation>
    </message>
    <message>
        <source>The rules use &quot;%1&quot;, so it is released. Switch off those rules first.</source>
        <translation>As regras usam «%1», pelo que é divulgada. Desative primeiro essas regras.</translation>
    </message>
    <message>
        <source>Take at least m - 1 degrees of freedom.</source>
        <translation>Use pelo menos m - 1 graus de liberdade.</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (desatualizada)</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
</context>
<context>
    <name>semblance::TracePlot</name>
    <message>
        <source>Sweep</source>
        <translation>Iteração</translation>
    </message>
</context>
<context>
    <name>semblance::Tutor</name>
    <message>
        <source>&amp;Open a Lesson File…</source>
        <translation>&amp;Abrir um ficheiro de lição…</translation>
    </message>
    <message>
        <source>&amp;Go to the Lesson</source>
        <translation>&amp;Ir para a lição</translation>
    </message>
    <message>
        <source>&amp;Hide the Lesson</source>
        <translation>&amp;Ocultar a lição</translation>
    </message>
    <message>
        <source>&amp;Reset the Lesson…</source>
        <translation>&amp;Reiniciar a lição…</translation>
    </message>
    <message>
        <source>&amp;Save a Copy of the Lesson&apos;s File…</source>
        <translation>&amp;Guardar uma cópia do ficheiro da lição…</translation>
    </message>
    <message>
        <source>&amp;End the Lesson</source>
        <translation>&amp;Terminar a lição</translation>
    </message>
    <message>
        <source>Preparing the lesson</source>
        <translation>A preparar a lição</translation>
    </message>
    <message>
        <source>Open a Lesson File</source>
        <translation>Abrir um ficheiro de lição</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>Lições (*.toml)</translation>
    </message>
    <message>
        <source>Save a Copy of the Lesson&apos;s File</source>
        <translation>Guardar uma cópia do ficheiro da lição</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Não é possível escrever %1: %2.</translation>
    </message>
    <message>
        <source>Reset the Lesson</source>
        <translation>Reiniciar a lição</translation>
    </message>
    <message>
        <source>Begin this lesson again? The changes and runs that you made in it are dropped.</source>
        <translation>Recomeçar esta lição? As alterações e execuções que nela fez são descartadas.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Reiniciar</translation>
    </message>
</context>
<context>
    <name>semblance::WelcomePage</name>
    <message>
        <source>Semblance</source>
        <translation>Semblance</translation>
    </message>
    <message>
        <source>Turn confidential business microdata into synthetic data that passes your edits. Nothing leaves this computer.</source>
        <translation>Transforme microdados confidenciais de empresas em dados sintéticos que cumprem as suas validações. Nada sai deste computador.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Open data…</source>
        <translation>Abrir dados…</translation>
    </message>
    <message>
        <source>Begin a project from a CSV file, or from a plan with its data and rules. You can also drop a file on this window.</source>
        <translation>Começar um projeto com um ficheiro CSV, ou um plano com os seus dados e regras. Também pode largar um ficheiro nesta janela.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Abrir um projeto…</translation>
    </message>
    <message>
        <source>Go on with the data, edits and runs of earlier work.</source>
        <translation>Continuar com os dados, validações e execuções de um trabalho anterior.</translation>
    </message>
    <message>
        <source>Fictional samples</source>
        <translation>Exemplos fictícios</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Projetos recentes</translation>
    </message>
    <message>
        <source>The projects that you open will be listed here.</source>
        <translation>Os projetos que abrir aparecem aqui.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
</context>
<context>
    <name>semblance::Workspace</name>
    <message>
        <source>Undo: %1</source>
        <translation>Anular: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Refazer: %1</translation>
    </message>
    <message>
        <source>Your latest work is not saved. %1</source>
        <translation>O seu trabalho mais recente não está guardado. %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Execução %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
</context>
</TS>
