<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Lessons</name>
    <message>
        <source>Your first synthesis</source>
        <translation>Ihre erste Synthese</translation>
    </message>
    <message>
        <source>From reported data with errors and gaps to synthetic files that you have compared and signed off.</source>
        <translation>Von gemeldeten Daten mit Fehlern und Lücken zu synthetischen Dateien, die Sie verglichen und abgezeichnet haben.</translation>
    </message>
    <message>
        <source>Meet the data</source>
        <translation>Die Daten kennenlernen</translation>
    </message>
    <message>
        <source>These are the reports of {records} fictional furniture makers. Real reports are confidential, so an agency publishes synthetic records instead: invented businesses that behave like the real ones.

An orange ring marks what to use next. In the marked list, choose **Failing records**.</source>
        <translation>Dies sind die Meldungen von {records} fiktiven Möbelherstellern. Echte Meldungen sind vertraulich, daher veröffentlicht ein Amt stattdessen synthetische Datensätze: erfundene Betriebe, die sich wie die echten verhalten.

Ein oranger Ring markiert, was als Nächstes zu bedienen ist. Wählen Sie in der markierten Liste **Unplausible Datensätze**.</translation>
    </message>
    <message>
        <source>{failing} records break a rule. A cross marks each value that is involved, and a dash each one that is missing.</source>
        <translation>{failing} Datensätze verletzen eine Regel. Ein Kreuz markiert jeden beteiligten Wert, ein Strich jeden fehlenden.</translation>
    </message>
    <message>
        <source>Edits say what is plausible</source>
        <translation>Prüfregeln sagen, was plausibel ist</translation>
    </message>
    <message>
        <source>An edit is a rule that every record must pass. Go to the **Edits** page and choose the rule **wage**, which limits the payroll for each employee. Each point is a business, and the band is what the rule allows.</source>
        <translation>Eine Prüfregel muss jeder Datensatz erfüllen. Gehen Sie zur Seite **Prüfregeln** und wählen Sie die Regel **wage**, die das Entgelt je Beschäftigten begrenzt. Jeder Punkt ist ein Betrieb, und das Band zeigt, was die Regel zulässt.</translation>
    </message>
    <message>
        <source>How many records fail this rule?</source>
        <translation>Wie viele Datensätze verletzen diese Regel?</translation>
    </message>
    <message>
        <source>The list of rules counts them, in the column **Fail**.</source>
        <translation>Die Liste der Regeln zählt sie in der Spalte **Verletzt**.</translation>
    </message>
    <message>
        <source>The crosses far above the band are about 1,000 times too high: those businesses reported dollars where the form asked for thousands.</source>
        <translation>Die Kreuze weit über dem Band sind etwa 1.000-mal zu hoch: Diese Betriebe haben Dollar gemeldet, wo der Fragebogen Tausend verlangte.</translation>
    </message>
    <message>
        <source>Make a run</source>
        <translation>Einen Lauf starten</translation>
    </message>
    <message>
        <source>A run works in two steps. It repairs the faulty records, which gives **imputed** files. It then draws new records from a model of those, which gives **synthetic** files.

Go to **Synthesize** and press **Run**. The default settings suit this data.</source>
        <translation>Ein Lauf hat zwei Schritte. Er korrigiert die fehlerhaften Datensätze; das ergibt **imputierte** Dateien. Dann zieht er aus einem Modell dieser Dateien neue Datensätze; das ergibt **synthetische** Dateien.

Gehen Sie zu **Synthese** und drücken Sie **Starten**. Die Standardwerte passen zu diesen Daten.</translation>
    </message>
    <message>
        <source>Every imputed and synthetic record passes every edit.</source>
        <translation>Jeder imputierte und jeder synthetische Datensatz erfüllt alle Prüfregeln.</translation>
    </message>
    <message>
        <source>See what was repaired</source>
        <translation>Sehen, was korrigiert wurde</translation>
    </message>
    <message>
        <source>The tab **Repairs** lists each value that was replaced. Those that move a total most come first, so these are the ones to check with the business.</source>
        <translation>Der Reiter **Korrekturen** nennt jeden ersetzten Wert. Zuerst kommen jene, die eine Summe am stärksten ändern; bei diesen lohnt die Rückfrage beim Betrieb.</translation>
    </message>
    <message>
        <source>A business confirms a value that the run replaced. What do you do?</source>
        <translation>Ein Betrieb bestätigt einen Wert, den der Lauf ersetzt hat. Was tun Sie?</translation>
    </message>
    <message>
        <source>Delete its record</source>
        <translation>Seinen Datensatz löschen</translation>
    </message>
    <message>
        <source>Lock the value, and run again</source>
        <translation>Den Wert fixieren und den Lauf wiederholen</translation>
    </message>
    <message>
        <source>Correct the synthetic files by hand</source>
        <translation>Die synthetischen Dateien von Hand korrigieren</translation>
    </message>
    <message>
        <source>Rest the pointer on the first column&apos;s heading.</source>
        <translation>Halten Sie den Mauszeiger über die Überschrift der ersten Spalte.</translation>
    </message>
    <message>
        <source>No run changes a locked value. If the record still fails an edit, another of its values gives way.</source>
        <translation>Kein Lauf ändert einen fixierten Wert. Verletzt der Datensatz weiterhin eine Prüfregel, wird ein anderer seiner Werte ersetzt.</translation>
    </message>
    <message>
        <source>Are the files useful?</source>
        <translation>Sind die Dateien brauchbar?</translation>
    </message>
    <message>
        <source>Go to **Compare**. The original is on the left and a synthetic file on the right. Tick **Overlay** to see both in one plot, and try some items. Then turn to the tab **Totals**.</source>
        <translation>Gehen Sie zu **Vergleich**. Links steht das Original, rechts eine synthetische Datei. Haken Sie **Überlagern** an, um beide in einem Diagramm zu sehen, und probieren Sie einige Merkmale. Wechseln Sie dann zum Reiter **Summen**.</translation>
    </message>
    <message>
        <source>The totals are close, although no synthetic record belongs to a real business. They are not equal, because the largest companies were disguised before the synthesis.</source>
        <translation>Die Summen liegen nah beieinander, obwohl kein synthetischer Datensatz zu einem echten Betrieb gehört. Gleich sind sie nicht, weil die größten Unternehmen vor der Synthese verfremdet wurden.</translation>
    </message>
    <message>
        <source>Are the files safe?</source>
        <translation>Sind die Dateien sicher?</translation>
    </message>
    <message>
        <source>Go to **Review**. It attacks the files in several ways, and gives its verdict at the top. Click some of the rules to see what each looks for. Then press **Sign Off** to vouch for the files.</source>
        <translation>Gehen Sie zu **Prüfung**. Sie greift die Dateien auf mehreren Wegen an und nennt oben ihr Urteil. Klicken Sie einige Regeln an, um zu sehen, wonach sie suchen. Drücken Sie dann **Abzeichnen**, um für die Dateien einzustehen.</translation>
    </message>
    <message>
        <source>The sign-off holds for exactly these files. If one byte of them changes, it lapses.</source>
        <translation>Die Abzeichnung gilt für genau diese Dateien. Ändert sich ein Byte, erlischt sie.</translation>
    </message>
    <message>
        <source>What may leave the building?</source>
        <translation>Was darf das Haus verlassen?</translation>
    </message>
    <message>
        <source>You have been through the whole flow: data, edits, synthesis, comparison and review.</source>
        <translation>Sie haben den ganzen Ablauf durchlaufen: Daten, Prüfregeln, Synthese, Vergleich und Prüfung.</translation>
    </message>
    <message>
        <source>Which files may be published?</source>
        <translation>Welche Dateien dürfen veröffentlicht werden?</translation>
    </message>
    <message>
        <source>The imputed files, as their errors are repaired</source>
        <translation>Die imputierten, denn ihre Fehler sind korrigiert</translation>
    </message>
    <message>
        <source>Everything that a run saves</source>
        <translation>Alles, was ein Lauf speichert</translation>
    </message>
    <message>
        <source>Only those that Release writes</source>
        <translation>Nur jene, die „Freigeben“ schreibt</translation>
    </message>
    <message>
        <source>Imputed files are real records with repairs. They, the reports, the plots and the project are as confidential as the data.</source>
        <translation>Imputierte Dateien sind echte Datensätze mit Korrekturen. Sie sind so vertraulich wie die Daten, ebenso die Berichte, die Diagramme und das Projekt.</translation>
    </message>
    <message>
        <source>Tuning ratio and balance edits</source>
        <translation>Quotienten- und Summenregeln einstellen</translation>
    </message>
    <message>
        <source>Widen a ratio that rejects good reports, narrow one that lets errors through, and build a balance.</source>
        <translation>Weiten Sie einen Quotienten, der gute Meldungen verwirft, verengen Sie einen, der Fehler durchlässt, und bauen Sie eine Summenregel.</translation>
    </message>
    <message>
        <source>Read a ratio edit</source>
        <translation>Eine Quotientenregel lesen</translation>
    </message>
    <message>
        <source>A colleague has drafted edits for the furniture makers, and you are to tune them. Go to **Edits** and choose the rule **wage**. It rejects {wage_failing} records. Look at where their crosses lie.</source>
        <translation>Eine Kollegin hat Prüfregeln für die Möbelhersteller entworfen, und Sie sollen sie einstellen. Gehen Sie zu **Prüfregeln** und wählen Sie die Regel **wage**. Sie verwirft {wage_failing} Datensätze. Sehen Sie sich an, wo deren Kreuze liegen.</translation>
    </message>
    <message>
        <source>What is wrong with this edit?</source>
        <translation>Was stimmt an dieser Prüfregel nicht?</translation>
    </message>
    <message>
        <source>Its upper bound cuts through the cloud of ordinary businesses</source>
        <translation>Ihre Obergrenze schneidet durch die Wolke gewöhnlicher Betriebe</translation>
    </message>
    <message>
        <source>Its lower bound is too high</source>
        <translation>Ihre Untergrenze ist zu hoch</translation>
    </message>
    <message>
        <source>Nothing: that many reports are wrong</source>
        <translation>Nichts: So viele Meldungen sind falsch</translation>
    </message>
    <message>
        <source>Errors lie apart from the cloud. Do most of these crosses?</source>
        <translation>Fehler liegen abseits der Wolke. Gilt das für die meisten dieser Kreuze?</translation>
    </message>
    <message>
        <source>A run would replace all those correct values. The synthetic files would then have no well-paying businesses.</source>
        <translation>Ein Lauf würde all diese richtigen Werte ersetzen. In den synthetischen Dateien gäbe es dann keine gut zahlenden Betriebe.</translation>
    </message>
    <message>
        <source>Widen the band</source>
        <translation>Das Band weiten</translation>
    </message>
    <message>
        <source>Drag the upper edge of the band until it clears the cloud, but stays below the scattered crosses. You can also type the bound.

The bound is now {wage_upper}. Records that fail: {wage_failing}.</source>
        <translation>Ziehen Sie den oberen Rand des Bandes über die Wolke hinaus, aber nicht bis zu den verstreuten Kreuzen. Sie können die Grenze auch eintippen.

Die Grenze ist jetzt {wage_upper}. Unplausible Datensätze: {wage_failing}.</translation>
    </message>
    <message>
        <source>Any upper bound from 80 to 250 will do.</source>
        <translation>Jede Obergrenze von 80 bis 250 genügt.</translation>
    </message>
    <message>
        <source>The orange points are a quick synthesis under your new rule. They should cover the grey cloud, and no more.</source>
        <translation>Die orangen Punkte sind eine schnelle Synthese unter Ihrer neuen Regel. Sie sollten die graue Wolke bedecken, und nicht mehr.</translation>
    </message>
    <message>
        <source>Narrow a loose edit</source>
        <translation>Eine zu weite Regel verengen</translation>
    </message>
    <message>
        <source>Choose **sales_to_payroll**. Its band is so wide that stray points pass, and a value that passes is taken as true. Press **Suggest** and take the resistant fences, which the errors themselves hardly move.

Records that fail: {sales_failing}.</source>
        <translation>Wählen Sie **sales_to_payroll**. Das Band ist so weit, dass Ausreißer bestehen, und ein Wert, der besteht, gilt als wahr. Drücken Sie **Vorschlagen** und nehmen Sie die robusten Zäune, die von den Fehlern selbst kaum verschoben werden.

Unplausible Datensätze: {sales_failing}.</translation>
    </message>
    <message>
        <source>By hand, put the lower bound between 0.3 and 2, and the upper between 9 and 40.</source>
        <translation>Von Hand: Setzen Sie die Untergrenze zwischen 0,3 und 2 und die Obergrenze zwischen 9 und 40.</translation>
    </message>
    <message>
        <source>A suggestion is a start. Someone who knows the industry should still look at what it rejects.</source>
        <translation>Ein Vorschlag ist ein Anfang. Wer die Branche kennt, sollte sich dennoch ansehen, was er verwirft.</translation>
    </message>
    <message>
        <source>Build a balance</source>
        <translation>Eine Summenregel bauen</translation>
    </message>
    <message>
        <source>On the form, **materials** is the sum of **timber** and **energy**, but no edit says so yet.

Press **+ Balance**. Drag materials into the tree as the total, and then drop its two parts on it.</source>
        <translation>Im Fragebogen ist **materials** die Summe aus **timber** und **energy**, aber noch keine Prüfregel sagt das.

Drücken Sie **+ Summe**. Ziehen Sie materials als Summe in den Baum, und legen Sie dann die beiden Teile darauf ab.</translation>
    </message>
    <message>
        <source>Without a mouse, choose each item in the list and press Enter, the total first. Or write this on the tab **Text**: materials == timber + energy</source>
        <translation>Ohne Maus: Wählen Sie jedes Merkmal in der Liste und drücken Sie die Eingabetaste, die Summe zuerst. Oder schreiben Sie im Reiter **Text**: materials == timber + energy</translation>
    </message>
    <message>
        <source>Without this edit, the parts of a synthetic record would not add up to their total.</source>
        <translation>Ohne diese Prüfregel ergäben die Teile eines synthetischen Datensatzes nicht ihre Summe.</translation>
    </message>
    <message>
        <source>Let the edits work</source>
        <translation>Die Prüfregeln wirken lassen</translation>
    </message>
    <message>
        <source>{failing} records now fail an edit. Go to **Synthesize** and press **Run**.</source>
        <translation>Jetzt verletzen {failing} Datensätze eine Prüfregel. Gehen Sie zu **Synthese** und drücken Sie **Starten**.</translation>
    </message>
    <message>
        <source>A run keeps the edits that it was made with. If you change them again, it is marked as stale.</source>
        <translation>Ein Lauf behält die Prüfregeln, mit denen er erstellt wurde. Ändern Sie diese wieder, wird er als veraltet markiert.</translation>
    </message>
    <message>
        <source>Check the ratios</source>
        <translation>Die Quotienten prüfen</translation>
    </message>
    <message>
        <source>Go to **Compare** and turn to **Estimates**. Each row is the typical ratio of one edit, in the original and in the synthetic files.</source>
        <translation>Gehen Sie zu **Vergleich** und wechseln Sie zu **Schätzungen**. Jede Zeile zeigt den typischen Quotienten einer Prüfregel, im Original und in den synthetischen Dateien.</translation>
    </message>
    <message>
        <source>Would this page have warned you of the tight wage edit, with the passing records as the original?</source>
        <translation>Hätte diese Seite Sie vor der zu engen Regel wage gewarnt, mit den plausiblen Datensätzen als Original?</translation>
    </message>
    <message>
        <source>Yes: the wage ratio would differ</source>
        <translation>Ja: Der Quotient wage wiche ab</translation>
    </message>
    <message>
        <source>No: both sides would lack the same businesses</source>
        <translation>Nein: Beiden Seiten fehlten dieselben Betriebe</translation>
    </message>
    <message>
        <source>Synthetic data can be no better than its edits. Always look at what an edit rejects before you run it.</source>
        <translation>Synthetische Daten können nicht besser sein als ihre Prüfregeln. Sehen Sie sich vor dem Lauf immer an, was eine Regel verwirft.</translation>
    </message>
    <message>
        <source>Births and deaths</source>
        <translation>Gründungen und Schließungen</translation>
    </message>
    <message>
        <source>Derive fair edits for businesses that opened or closed during the year.</source>
        <translation>Leiten Sie faire Prüfregeln für Betriebe ab, die im Lauf des Jahres öffneten oder schlossen.</translation>
    </message>
    <message>
        <source>Who fails the edits?</source>
        <translation>Wer verletzt die Prüfregeln?</translation>
    </message>
    <message>
        <source>In this census of wholesalers, some businesses opened during the year (births) and some closed (deaths). The columns **reporter** and **months** say which, and how long they traded.

Of {full_year} full-year reporters, {full_year_failing} fail an edit. Of {births} births, {births_failing} do.</source>
        <translation>In diesem Großhandelszensus haben einige Betriebe im Lauf des Jahres geöffnet (Gründungen) und einige geschlossen (Schließungen). Die Spalten **reporter** und **months** sagen, welche es sind und wie lange sie tätig waren.

Von {full_year} Ganzjahresmeldern verletzen {full_year_failing} eine Prüfregel. Von {births} Gründungen sind es {births_failing}.</translation>
    </message>
    <message>
        <source>Why do so many births fail?</source>
        <translation>Warum sind so viele Gründungen unplausibel?</translation>
    </message>
    <message>
        <source>New businesses fill in forms carelessly</source>
        <translation>Neue Betriebe füllen Fragebogen nachlässig aus</translation>
    </message>
    <message>
        <source>The edits expect twelve months of trade</source>
        <translation>Die Prüfregeln erwarten zwölf Geschäftsmonate</translation>
    </message>
    <message>
        <source>Their values are missing</source>
        <translation>Ihre Werte fehlen</translation>
    </message>
    <message>
        <source>Show the failing records, and look at the months and the first quarter&apos;s payroll of a birth.</source>
        <translation>Zeigen Sie die unplausiblen Datensätze, und sehen Sie sich bei einer Gründung die Monate und die Entgelte im ersten Quartal an.</translation>
    </message>
    <message>
        <source>Three months of payroll look like a very low wage, and a business that opened in July has no first quarter. A run would &quot;repair&quot; these correct reports.</source>
        <translation>Entgelte für drei Monate sehen wie ein sehr niedriger Lohn aus, und wer im Juli öffnete, hat kein erstes Quartal. Ein Lauf würde diese richtigen Meldungen „korrigieren“.</translation>
    </message>
    <message>
        <source>Name the reporter type</source>
        <translation>Den Meldertyp angeben</translation>
    </message>
    <message>
        <source>Go to **Edits** and turn to **Reporter Types**. As the type, choose the column **reporter**.</source>
        <translation>Gehen Sie zu **Prüfregeln** und wechseln Sie zu **Meldertypen**. Wählen Sie als Typ die Spalte **reporter**.</translation>
    </message>
    <message>
        <source>The meaning of each label was guessed from its name. With your own data, check the guesses.</source>
        <translation>Die Bedeutung jeder Ausprägung wurde aus ihrem Namen erraten. Prüfen Sie das bei Ihren eigenen Daten nach.</translation>
    </message>
    <message>
        <source>Name the months</source>
        <translation>Die Monate angeben</translation>
    </message>
    <message>
        <source>Now choose the column that holds the months in business.</source>
        <translation>Wählen Sie nun die Spalte mit den Geschäftsmonaten.</translation>
    </message>
    <message>
        <source>The type and the months are released as they are, so they must not give a business away.</source>
        <translation>Typ und Monate werden unverändert freigegeben; sie dürfen also keinen Betrieb verraten.</translation>
    </message>
    <message>
        <source>Mark the flows</source>
        <translation>Die Stromgrößen markieren</translation>
    </message>
    <message>
        <source>A flow builds up over the year, so it shrinks with the months. A head count does not. In the column **Flow**, tick **payroll** and **sales**.

Records that fail: {failing}.</source>
        <translation>Eine Stromgröße fällt übers Jahr an und schrumpft daher mit den Monaten, eine Kopfzahl nicht. Haken Sie in der Spalte **Stromgröße** die Merkmale **payroll** und **sales** an.

Unplausible Datensätze: {failing}.</translation>
    </message>
    <message>
        <source>The wage limits of a part-year reporter are now prorated. The ratio of sales to payroll needs no change, as both shrink alike.</source>
        <translation>Die Lohngrenzen eines unterjährigen Melders werden nun anteilig umgerechnet. Der Quotient aus Umsatz und Entgelten bleibt, da beide gleich schrumpfen.</translation>
    </message>
    <message>
        <source>Mark the first quarter</source>
        <translation>Das erste Quartal markieren</translation>
    </message>
    <message>
        <source>In the column **1st quarter**, tick **payroll_q1**.

Records that fail: {failing}.</source>
        <translation>Haken Sie in der Spalte **1. Quartal** das Merkmal **payroll_q1** an.

Unplausible Datensätze: {failing}.</translation>
    </message>
    <message>
        <source>Of the {births} births, only {births_failing} still fail. The derived edits are listed under their full-year rules, and follow them when you change a bound.</source>
        <translation>Von den {births} Gründungen sind nur noch {births_failing} unplausibel. Die abgeleiteten Prüfregeln stehen unter ihren Ganzjahresregeln und folgen ihnen, wenn Sie eine Grenze ändern.</translation>
    </message>
    <message>
        <source>Read a derived edit</source>
        <translation>Eine abgeleitete Regel lesen</translation>
    </message>
    <message>
        <source>Under **quarter**, the edit for deaths in the first quarter was dropped. A new one at the end of the list takes its place. Rest the pointer on it to read all of it.</source>
        <translation>Unter **quarter** entfällt die Prüfregel für Schließungen im ersten Quartal. Eine neue am Ende der Liste tritt an ihre Stelle. Halten Sie den Mauszeiger darüber, um sie ganz zu lesen.</translation>
    </message>
    <message>
        <source>What must hold for a business that closed in the first quarter?</source>
        <translation>Was muss für einen Betrieb gelten, der im ersten Quartal schloss?</translation>
    </message>
    <message>
        <source>Its payroll is four times that of the first quarter</source>
        <translation>Seine Entgelte sind viermal so hoch wie im ersten Quartal</translation>
    </message>
    <message>
        <source>It has no payroll</source>
        <translation>Er hat keine Entgelte</translation>
    </message>
    <message>
        <source>Its payroll equals that of the first quarter</source>
        <translation>Seine Entgelte gleichen denen des ersten Quartals</translation>
    </message>
    <message>
        <source>Its first quarter was its whole year.</source>
        <translation>Sein erstes Quartal war sein ganzes Jahr.</translation>
    </message>
    <message>
        <source>Synthesize all types together</source>
        <translation>Alle Typen gemeinsam synthetisieren</translation>
    </message>
    <message>
        <source>Go to **Synthesize** and press **Run**. Births and deaths are few, so they share a model with the full-year reporters of their industry, but keep their own edits.</source>
        <translation>Gehen Sie zu **Synthese** und drücken Sie **Starten**. Gründungen und Schließungen sind selten. Sie teilen daher ein Modell mit den Ganzjahresmeldern ihres Wirtschaftszweigs, behalten aber ihre eigenen Prüfregeln.</translation>
    </message>
    <message>
        <source>Compare the births</source>
        <translation>Die Gründungen vergleichen</translation>
    </message>
    <message>
        <source>Go to **Compare**, and choose **birth** as the reporter type. Look at some items.</source>
        <translation>Gehen Sie zu **Vergleich** und wählen Sie **birth** als Meldertyp. Sehen Sie sich einige Merkmale an.</translation>
    </message>
    <message>
        <source>The synthetic births look like births, not like small full-year businesses. Most have no payroll in the first quarter.</source>
        <translation>Die synthetischen Gründungen sehen wie Gründungen aus, nicht wie kleine Ganzjahresbetriebe. Die meisten haben im ersten Quartal keine Entgelte.</translation>
    </message>
    <message>
        <source>Reviewing a release</source>
        <translation>Eine Freigabe prüfen</translation>
    </message>
    <message>
        <source>Play the second-largest firm and estimate the largest. Then, as the officer, catch a leaky file.</source>
        <translation>Schätzen Sie als zweitgrößtes Unternehmen das größte. Entlarven Sie dann in der Geheimhaltungsprüfung eine undichte Datei.</translation>
    </message>
    <message>
        <source>Our run</source>
        <translation>Unser Lauf</translation>
    </message>
    <message>
        <source>Contractor&apos;s file</source>
        <translation>Dienstleister-Datei</translation>
    </message>
    <message>
        <source>You are the runner-up</source>
        <translation>Sie sind die Nummer zwei</translation>
    </message>
    <message>
        <source>You own the second-largest warehouse company, with {own} employees, and want to know the size of the largest. No peeking at the Data page!

The agency has published the synthetic file that you see here. In it, the warehouses employ {synthetic_total} people. The largest has {synthetic_largest}, and all but the two largest have {synthetic_rest}.</source>
        <translation>Ihnen gehört das zweitgrößte Lagerunternehmen, mit {own} Beschäftigten, und Sie wollen wissen, wie groß das größte ist. Nicht auf der Seite Daten spicken!

Das Amt hat die synthetische Datei veröffentlicht, die Sie hier sehen. Darin beschäftigen die Lagerunternehmen {synthetic_total} Personen. Das größte hat {synthetic_largest}, alle außer den zwei größten zusammen {synthetic_rest}.</translation>
    </message>
    <message>
        <source>How many employees does your largest rival have?</source>
        <translation>Wie viele Beschäftigte hat Ihr größter Konkurrent?</translation>
    </message>
    <message>
        <source>Take the largest synthetic value. Or take the total, less your own employees, less all the smaller firms.</source>
        <translation>Nehmen Sie den größten synthetischen Wert. Oder ziehen Sie von der Summe Ihre eigenen Beschäftigten und alle kleineren Unternehmen ab.</translation>
    </message>
    <message>
        <source>Subtraction gives {by_synthetic}, and the largest synthetic value is {synthetic_largest}. Neither can be right, as your rival is larger than you. You said {answer}, and will learn the truth in a moment.</source>
        <translation>Die Differenz ergibt {by_synthetic}, und der größte synthetische Wert ist {synthetic_largest}. Beides kann nicht stimmen, denn Ihr Konkurrent ist größer als Sie. Sie sagten {answer}; gleich erfahren Sie die Wahrheit.</translation>
    </message>
    <message>
        <source>One more number</source>
        <translation>Eine Zahl mehr</translation>
    </message>
    <message>
        <source>Now suppose that the agency also prints the true total in a table: warehouses employ {total} people.

You still have {own}, and the synthetic file still says that all but the two largest have {synthetic_rest}.</source>
        <translation>Nehmen Sie nun an, das Amt druckt in einer Tabelle auch die wahre Summe: Die Lagerunternehmen beschäftigen {total} Personen.

Sie haben weiterhin {own}, und laut synthetischer Datei haben alle außer den zwei größten weiterhin {synthetic_rest}.</translation>
    </message>
    <message>
        <source>Work out {total} − {own} − {synthetic_rest}.</source>
        <translation>Rechnen Sie {total} − {own} − {synthetic_rest}.</translation>
    </message>
    <message>
        <source>The truth is {largest}, so you are off by {error}. The synthetic file alone told you little. With the true total it gives your rival away. That is why a total that one company dominates is neither published nor copied into the synthetic files.</source>
        <translation>In Wahrheit sind es {largest}; Sie liegen um {error} daneben. Die synthetische Datei allein sagte Ihnen wenig. Mit der wahren Summe verrät sie Ihren Konkurrenten. Darum wird eine Summe, die ein Unternehmen dominiert, weder veröffentlicht noch in die synthetischen Dateien übernommen.</translation>
    </message>
    <message>
        <source>Change sides</source>
        <translation>Die Seite wechseln</translation>
    </message>
    <message>
        <source>You are now the review officer. Go to **Review**, choose the agency&apos;s own run at the top, and then the rule **Largest company**.</source>
        <translation>Jetzt prüfen Sie die Geheimhaltung. Gehen Sie zu **Prüfung**, wählen Sie oben den eigenen Lauf des Amtes und dann die Regel **Größtes Unternehmen**.</translation>
    </message>
    <message>
        <source>The review plays your game for every item and cell, with all the synthetic files. The table shows the errors of both estimates, with the rival&apos;s best cases first.</source>
        <translation>Die Prüfung spielt Ihr Spiel für jedes Merkmal und jede Zelle, mit allen synthetischen Dateien. Die Tabelle zeigt die Fehler beider Schätzungen, die besten Fälle des Konkurrenten zuerst.</translation>
    </message>
    <message>
        <source>A file from a contractor</source>
        <translation>Eine Datei vom Dienstleister</translation>
    </message>
    <message>
        <source>A contractor has made a synthetic file with another program. Go to **Compare**, choose that file at the top, and look at some items.</source>
        <translation>Ein Dienstleister hat mit einem anderen Programm eine synthetische Datei erstellt. Gehen Sie zu **Vergleich**, wählen Sie oben diese Datei und sehen Sie sich einige Merkmale an.</translation>
    </message>
    <message>
        <source>The plots match well. What does that say about safety?</source>
        <translation>Die Diagramme passen gut. Was sagt das über die Sicherheit?</translation>
    </message>
    <message>
        <source>The file is safe</source>
        <translation>Die Datei ist sicher</translation>
    </message>
    <message>
        <source>Nothing: a copy of the data would match best of all</source>
        <translation>Nichts: Eine Kopie der Daten passte am allerbesten</translation>
    </message>
    <message>
        <source>Usefulness and safety are separate questions, and each has its own page.</source>
        <translation>Brauchbarkeit und Sicherheit sind zwei Fragen, und jede hat ihre eigene Seite.</translation>
    </message>
    <message>
        <source>Catch the leak</source>
        <translation>Das Leck finden</translation>
    </message>
    <message>
        <source>Go to **Review** and choose the contractor&apos;s file. Rules that fail come first. Choose **Copied records**, and click a case to see the real and the synthetic record side by side.</source>
        <translation>Gehen Sie zu **Prüfung** und wählen Sie die Datei des Dienstleisters. Verletzte Regeln stehen zuerst. Wählen Sie **Kopierte Datensätze** und klicken Sie einen Fall an, um den echten und den synthetischen Datensatz nebeneinander zu sehen.</translation>
    </message>
    <message>
        <source>What has gone wrong?</source>
        <translation>Was ist schiefgegangen?</translation>
    </message>
    <message>
        <source>Some small records match by chance</source>
        <translation>Einige kleine Datensätze stimmen zufällig überein</translation>
    </message>
    <message>
        <source>The real records of the largest businesses are in the file</source>
        <translation>Die echten Datensätze der größten Betriebe stehen in der Datei</translation>
    </message>
    <message>
        <source>The file has too few records</source>
        <translation>Die Datei hat zu wenige Datensätze</translation>
    </message>
    <message>
        <source>Look at the employment of the first cases.</source>
        <translation>Sehen Sie sich die Beschäftigtenzahl der ersten Fälle an.</translation>
    </message>
    <message>
        <source>Its largest warehouse has {leaky_largest} employees. A rival would not even have to subtract.</source>
        <translation>Ihr größtes Lagerunternehmen hat {leaky_largest} Beschäftigte. Ein Konkurrent müsste nicht einmal rechnen.</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>The contractor points out that nearly all of the records are invented, and asks you to override the rule.</source>
        <translation>Der Dienstleister weist darauf hin, dass fast alle Datensätze erfunden sind, und bittet Sie um eine Ausnahme von der Regel.</translation>
    </message>
    <message>
        <source>What do you do?</source>
        <translation>Was tun Sie?</translation>
    </message>
    <message>
        <source>Override it: so few records do no harm</source>
        <translation>Die Ausnahme erteilen: So wenige Datensätze schaden nicht</translation>
    </message>
    <message>
        <source>Take the names out, and release the file</source>
        <translation>Die Namen entfernen und die Datei freigeben</translation>
    </message>
    <message>
        <source>Refuse the file</source>
        <translation>Die Datei ablehnen</translation>
    </message>
    <message>
        <source>The file has no names, and needs none: everyone knows who is the largest. An override is for a finding that does no harm, such as a value that is already public. It goes on record under your account.</source>
        <translation>Die Datei hat keine Namen und braucht keine: Jeder weiß, wer der Größte ist. Eine Ausnahme ist für einen Befund gedacht, der nicht schadet, etwa einen schon öffentlichen Wert. Sie wird unter Ihrem Konto protokolliert.</translation>
    </message>
    <message>
        <source>Sign off the sound run</source>
        <translation>Den einwandfreien Lauf abzeichnen</translation>
    </message>
    <message>
        <source>Choose the agency&apos;s own run again, read its verdict, and press **Sign Off**.</source>
        <translation>Wählen Sie wieder den eigenen Lauf des Amtes, lesen Sie das Urteil und drücken Sie **Abzeichnen**.</translation>
    </message>
    <message>
        <source>These rules look for known kinds of disclosure, and are no guarantee. The next lesson shows a method that gives one.</source>
        <translation>Diese Regeln suchen nach bekannten Arten der Aufdeckung und sind keine Garantie. Die nächste Lektion zeigt ein Verfahren, das eine gibt.</translation>
    </message>
    <message>
        <source>Formal privacy against suppression</source>
        <translation>Formaler Schutz oder Zellsperrung</translation>
    </message>
    <message>
        <source>Set a privacy budget, and compare a noisy table that has every cell with an exact one that hides many.</source>
        <translation>Setzen Sie ein Schutzbudget und vergleichen Sie eine verrauschte Tabelle mit allen Zellen mit einer exakten, die viele sperrt.</translation>
    </message>
    <message>
        <source>A promise instead of a test</source>
        <translation>Eine Zusage statt eines Tests</translation>
    </message>
    <message>
        <source>A state wants to publish employment by county and industry for {records} establishments. Many cells hold only one or two. Formal privacy adds noise, and promises a limit on what any attacker can learn.

Go to **Synthesize**, and read the promise under the slider.</source>
        <translation>Ein Land will für {records} Betriebe die Beschäftigten nach Kreis und Wirtschaftszweig veröffentlichen. Viele Zellen enthalten nur einen oder zwei Betriebe. Formaler Schutz fügt Rauschen hinzu und sagt eine Grenze dafür zu, was ein Angreifer erfahren kann.

Gehen Sie zu **Synthese** und lesen Sie die Zusage unter dem Schieberegler.</translation>
    </message>
    <message>
        <source>What does it protect?</source>
        <translation>Was schützt sie?</translation>
    </message>
    <message>
        <source>That an establishment exists</source>
        <translation>Dass ein Betrieb existiert</translation>
    </message>
    <message>
        <source>Its county and industry</source>
        <translation>Seinen Kreis und Wirtschaftszweig</translation>
    </message>
    <message>
        <source>Its amounts, against values that are near them</source>
        <translation>Seine Beträge, gegenüber Werten in ihrer Nähe</translation>
    </message>
    <message>
        <source>Read the line that says what is not protected.</source>
        <translation>Lesen Sie die Zeile, die sagt, was nicht geschützt ist.</translation>
    </message>
    <message>
        <source>An attacker may learn that a plant is large, but can hardly tell its true size from a neighbouring one.</source>
        <translation>Ein Angreifer kann erfahren, dass ein Werk groß ist, aber dessen wahre Größe kaum von einer benachbarten unterscheiden.</translation>
    </message>
    <message>
        <source>Spend more</source>
        <translation>Mehr ausgeben</translation>
    </message>
    <message>
        <source>The budget, mu, is now {mu}. Move the slider to 2 or more. Watch the attacker&apos;s chance in the promise, and the errors in the table below it.</source>
        <translation>Das Budget mu ist jetzt {mu}. Schieben Sie den Regler auf 2 oder mehr. Beobachten Sie in der Zusage die Chance des Angreifers und in der Tabelle darunter die Fehler.</translation>
    </message>
    <message>
        <source>Twice the budget halves the errors, and the attacker is right more often. No setting improves both.</source>
        <translation>Das doppelte Budget halbiert die Fehler, und der Angreifer liegt öfter richtig. Keine Einstellung verbessert beides.</translation>
    </message>
    <message>
        <source>Keep to the policy</source>
        <translation>Die Richtlinie einhalten</translation>
    </message>
    <message>
        <source>The default policy allows 1.5 for all releases of this data together. Leave some for later: set mu to 1.</source>
        <translation>Die Standardrichtlinie erlaubt 1,5 für alle Freigaben dieser Daten zusammen. Lassen Sie etwas für später übrig: Setzen Sie mu auf 1.</translation>
    </message>
    <message>
        <source>The arrow keys move the slider in small steps. You can also type the number in the settings on the left.</source>
        <translation>Die Pfeiltasten bewegen den Regler in kleinen Schritten. Sie können die Zahl auch links in den Einstellungen eintippen.</translation>
    </message>
    <message>
        <source>Make the private file</source>
        <translation>Die geschützte Datei erzeugen</translation>
    </message>
    <message>
        <source>Press **Run**.</source>
        <translation>Drücken Sie **Starten**.</translation>
    </message>
    <message>
        <source>The run warns that its noise follows from a seed. A lesson sets one, so that the whole class sees the same numbers. Otherwise the noise is new each time, and nobody can repeat it.</source>
        <translation>Der Lauf warnt, dass sein Rauschen aus einem Startwert folgt. Eine Lektion setzt einen, damit der ganze Kurs dieselben Zahlen sieht. Sonst ist das Rauschen jedes Mal neu, und niemand kann es wiederholen.</translation>
    </message>
    <message>
        <source>The usual way</source>
        <translation>Der übliche Weg</translation>
    </message>
    <message>
        <source>Suppression publishes exact values, but hides sensitive cells, and further cells so that those cannot be worked out. Go to **Compare** and turn to **Suppression**, which protects the same table in both ways.</source>
        <translation>Die Zellsperrung veröffentlicht exakte Werte, sperrt aber sensible Zellen und weitere dazu, damit sich jene nicht errechnen lassen. Gehen Sie zu **Vergleich** und wechseln Sie zu **Zellsperrung**; dort wird dieselbe Tabelle auf beide Arten geschützt.</translation>
    </message>
    <message>
        <source>What does a reader learn about a cell with two establishments?</source>
        <translation>Was erfährt man über eine Zelle mit zwei Betrieben?</translation>
    </message>
    <message>
        <source>Suppression nearly always hides it, and formal privacy gives a rough value</source>
        <translation>Die Zellsperrung verbirgt sie fast immer, formaler Schutz nennt einen groben Wert</translation>
    </message>
    <message>
        <source>Both give its exact value</source>
        <translation>Beide nennen ihren exakten Wert</translation>
    </message>
    <message>
        <source>Both hide it</source>
        <translation>Beide verbergen sie</translation>
    </message>
    <message>
        <source>Read the second row of the upper table.</source>
        <translation>Lesen Sie die zweite Zeile der oberen Tabelle.</translation>
    </message>
    <message>
        <source>The private table has every cell, but a small one can be far off. Its readers must be told so.</source>
        <translation>Die verrauschte Tabelle hat jede Zelle, doch eine kleine kann weit danebenliegen. Das muss man ihren Lesern sagen.</translation>
    </message>
    <message>
        <source>And the large cells?</source>
        <translation>Und die großen Zellen?</translation>
    </message>
    <message>
        <source>Now read the row for cells with 10 or more establishments.</source>
        <translation>Lesen Sie nun die Zeile für Zellen mit 10 oder mehr Betrieben.</translation>
    </message>
    <message>
        <source>Which table serves someone who needs only those cells?</source>
        <translation>Welche Tabelle nützt jemandem, der nur diese Zellen braucht?</translation>
    </message>
    <message>
        <source>The private one</source>
        <translation>Die verrauschte</translation>
    </message>
    <message>
        <source>The suppressed one</source>
        <translation>Die mit Sperrungen</translation>
    </message>
    <message>
        <source>Suppression publishes most of them exactly, while noise touches every cell. In return, formal privacy covers small places too, and its promise holds whatever else an attacker knows.</source>
        <translation>Die Zellsperrung veröffentlicht die meisten davon exakt, während Rauschen jede Zelle trifft. Dafür deckt formaler Schutz auch kleine Orte ab, und seine Zusage gilt, was immer ein Angreifer sonst weiß.</translation>
    </message>
    <message>
        <source>Why this run cannot be released</source>
        <translation>Warum dieser Lauf nicht freigegeben werden kann</translation>
    </message>
    <message>
        <source>Go to **Review**. A private run is judged by its promise. Choose the rule **Secret noise**.</source>
        <translation>Gehen Sie zu **Prüfung**. Ein formal geschützter Lauf wird nach seiner Zusage beurteilt. Wählen Sie die Regel **Geheimes Rauschen**.</translation>
    </message>
    <message>
        <source>Why can nobody override this rule?</source>
        <translation>Warum kann niemand eine Ausnahme von dieser Regel erteilen?</translation>
    </message>
    <message>
        <source>The budget is used up</source>
        <translation>Das Budget ist aufgebraucht</translation>
    </message>
    <message>
        <source>Whoever knows the seed can subtract the noise</source>
        <translation>Wer den Startwert kennt, kann das Rauschen abziehen</translation>
    </message>
    <message>
        <source>With real data, leave the seed empty. A lesson&apos;s seed applies to its fictional sample alone, and is not kept in the project&apos;s plan.</source>
        <translation>Lassen Sie den Startwert bei echten Daten leer. Der Startwert einer Lektion gilt nur für ihr fiktives Beispiel und steht nicht im Plan des Projekts.</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>Finance, insurance, real estate, transportation, communication, utilities and retail</source>
        <translation>Finanzen, Versicherungen, Immobilien, Verkehr, Kommunikation, Versorgung und Einzelhandel</translation>
    </message>
    <message>
        <source>Annual payroll</source>
        <translation>Jährliche Entgelte</translation>
    </message>
    <message>
        <source>First-quarter payroll</source>
        <translation>Entgelte im 1. Quartal</translation>
    </message>
    <message>
        <source>First-quarter employment</source>
        <translation>Beschäftigte im 1. Quartal</translation>
    </message>
    <message>
        <source>Total receipts</source>
        <translation>Gesamtumsatz</translation>
    </message>
    <message>
        <source>Operating expenses</source>
        <translation>Betriebliche Aufwendungen</translation>
    </message>
    <message>
        <source>Beginning inventories</source>
        <translation>Anfangsbestände</translation>
    </message>
    <message>
        <source>Ending inventories</source>
        <translation>Endbestände</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienstleistungen</translation>
    </message>
    <message>
        <source>Wholesale trade</source>
        <translation>Großhandel</translation>
    </message>
    <message>
        <source>Cost of purchases</source>
        <translation>Wareneinkauf</translation>
    </message>
    <message>
        <source>Manufacturing and mining</source>
        <translation>Verarbeitendes Gewerbe und Bergbau</translation>
    </message>
    <message>
        <source>Production workers</source>
        <translation>Beschäftigte in der Produktion</translation>
    </message>
    <message>
        <source>Other employees</source>
        <translation>Übrige Beschäftigte</translation>
    </message>
    <message>
        <source>Production workers&apos; wages</source>
        <translation>Entgelte in der Produktion</translation>
    </message>
    <message>
        <source>Other employees&apos; wages</source>
        <translation>Entgelte der übrigen Beschäftigten</translation>
    </message>
    <message>
        <source>Hours worked</source>
        <translation>Geleistete Arbeitsstunden</translation>
    </message>
    <message>
        <source>Benefits</source>
        <translation>Sozialaufwendungen</translation>
    </message>
    <message>
        <source>Capital expenditures</source>
        <translation>Investitionen</translation>
    </message>
    <message>
        <source>Total cost of materials</source>
        <translation>Materialaufwand insgesamt</translation>
    </message>
    <message>
        <source>Materials and parts</source>
        <translation>Material und Teile</translation>
    </message>
    <message>
        <source>Goods for resale</source>
        <translation>Handelsware</translation>
    </message>
    <message>
        <source>Fuels</source>
        <translation>Brennstoffe</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Contract work</source>
        <translation>Lohnarbeiten</translation>
    </message>
    <message>
        <source>Finished goods at the beginning</source>
        <translation>Fertige Erzeugnisse am Anfang</translation>
    </message>
    <message>
        <source>Work in progress at the beginning</source>
        <translation>Unfertige Erzeugnisse am Anfang</translation>
    </message>
    <message>
        <source>Supplies at the beginning</source>
        <translation>Roh- und Hilfsstoffe am Anfang</translation>
    </message>
    <message>
        <source>Finished goods at the end</source>
        <translation>Fertige Erzeugnisse am Ende</translation>
    </message>
    <message>
        <source>Work in progress at the end</source>
        <translation>Unfertige Erzeugnisse am Ende</translation>
    </message>
    <message>
        <source>Supplies at the end</source>
        <translation>Roh- und Hilfsstoffe am Ende</translation>
    </message>
</context>
<context>
    <name>semblance::BalanceEditor</name>
    <message>
        <source>Total against the sum of its parts</source>
        <translation>Gesamtwert gegen Summe der Teile</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>Drag an item onto a total to add it. Drag one onto a part to break that part down further.</source>
        <translation>Ziehen Sie ein Merkmal auf eine Summe, um es hinzuzufügen, oder auf einen Teil, um diesen weiter aufzugliedern.</translation>
    </message>
    <message>
        <source>Drag the total into the empty tree, and then each of its parts onto it.</source>
        <translation>Ziehen Sie die Summe in den leeren Baum und dann jeden ihrer Teile darauf.</translation>
    </message>
    <message>
        <source>Sum of parts</source>
        <translation>Summe der Teile</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamtwert</translation>
    </message>
    <message>
        <source>Total less sum, where they differ</source>
        <translation>Gesamtwert minus Teile, wo ungleich</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Gleich</translation>
    </message>
</context>
<context>
    <name>semblance::BalanceTree</name>
    <message>
        <source>Items</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Totals and their parts</source>
        <translation>Summen und ihre Teile</translation>
    </message>
    <message>
        <source>+ / −</source>
        <translation>+ / −</translation>
    </message>
    <message>
        <source>Add or subtract</source>
        <translation>Addieren oder subtrahieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Total and parts</source>
        <translation>Summe und Teile</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>“%1” is not a number, so the coefficient stays.</source>
        <translation>„%1“ ist keine Zahl; der Koeffizient bleibt.</translation>
    </message>
    <message>
        <source>Subtract the part instead of adding it, or the reverse. Double-click a part for its coefficient.</source>
        <translation>Den Teil subtrahieren statt addieren, oder umgekehrt. Ein Doppelklick auf einen Teil öffnet seinen Koeffizienten.</translation>
    </message>
    <message>
        <source>Make Total</source>
        <translation>Als Summe</translation>
    </message>
    <message>
        <source>Add as Part</source>
        <translation>Als Teil</translation>
    </message>
    <message>
        <source>Put the chosen item under the one that is chosen in the tree</source>
        <translation>Das gewählte Merkmal unter das im Baum gewählte setzen</translation>
    </message>
    <message>
        <source>%1 is in this balance already.</source>
        <translation>%1 ist schon in dieser Summenregel.</translation>
    </message>
    <message>
        <source>Make %1 a part of %2</source>
        <translation>%1 zum Teil von %2 machen</translation>
    </message>
    <message>
        <source>Change the parts of %1</source>
        <translation>Teile von %1 ändern</translation>
    </message>
    <message>
        <source>A derived edit cannot be deleted. Switch it off instead.</source>
        <translation>Eine abgeleitete Prüfregel lässt sich nicht löschen. Schalten Sie sie stattdessen aus.</translation>
    </message>
</context>
<context>
    <name>semblance::BandEditor</name>
    <message>
        <source>Live &amp;preview</source>
        <translation>Vorscha&amp;u</translation>
    </message>
    <message>
        <source>Su&amp;ggest</source>
        <translation>Vorschla&amp;gen</translation>
    </message>
    <message>
        <source>After each change of the limits, show a quick synthesis under the new rule</source>
        <translation>Nach jeder Änderung der Grenzen eine schnelle Synthese unter der neuen Regel zeigen</translation>
    </message>
    <message>
        <source>For each cell</source>
        <translation>Für jede Zelle</translation>
    </message>
    <message>
        <source>For the records shown</source>
        <translation>Für die angezeigten Datensätze</translation>
    </message>
    <message>
        <source>%1, by cell</source>
        <translation>%1, je Zelle</translation>
    </message>
    <message>
        <source>These limits can be changed only as text</source>
        <translation>Diese Grenzen lassen sich nur als Text ändern</translation>
    </message>
    <message>
        <source>Synthesizing a preview…</source>
        <translation>Vorschau wird synthetisiert…</translation>
    </message>
    <message>
        <source>No preview. %1</source>
        <translation>Keine Vorschau. %1</translation>
    </message>
    <message>
        <source>The rule applies to none of these records.</source>
        <translation>Die Regel gilt für keinen dieser Datensätze.</translation>
    </message>
    <message>
        <source>The bounds differ by cell. Show one cell to drag its bounds.</source>
        <translation>Grenzen je Zelle: Wählen Sie eine, um sie zu ziehen.</translation>
    </message>
    <message>
        <source>These limits can be changed only as text.</source>
        <translation>Diese Grenzen lassen sich nur als Text ändern.</translation>
    </message>
    <message>
        <source>The band is drawn before prorating. Each record is judged by its own limits.</source>
        <translation>Das Band zeigt die Grenzen vor der anteiligen Umrechnung. Für jeden Datensatz gelten seine eigenen.</translation>
    </message>
    <message>
        <source>A change holds for this cell, in every rule that uses these bounds.</source>
        <translation>Eine Änderung gilt für diese Zelle, in jeder Regel mit diesen Grenzen.</translation>
    </message>
    <message>
        <source>Move the limits of %1</source>
        <translation>Grenzen von %1 verschieben</translation>
    </message>
    <message>
        <source>Choose the items of a rule</source>
        <translation>Merkmale einer Regel wählen</translation>
    </message>
    <message>
        <source>Suggest bounds for each cell</source>
        <translation>Grenzen für jede Zelle vorschlagen</translation>
    </message>
    <message>
        <source>It takes five records with a value to suggest bounds.</source>
        <translation>Für einen Vorschlag braucht es fünf Datensätze mit einem Wert.</translation>
    </message>
    <message>
        <source>Drag an edge of the band, or type a bound. In a plot, Space picks an edge and the arrow keys move it.</source>
        <translation>Ziehen Sie einen Rand, oder nutzen Sie Leer- und Pfeiltasten.</translation>
    </message>
</context>
<context>
    <name>semblance::BandFields</name>
    <message>
        <source>Item or numerator</source>
        <translation>Merkmal oder Zähler</translation>
    </message>
    <message>
        <source>Denominator</source>
        <translation>Nenner</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>variiert</translation>
    </message>
    <message>
        <source>“%1” is not a number, so the bound stays as it was.</source>
        <translation>„%1“ ist keine Zahl; die Grenze bleibt, wie sie war.</translation>
    </message>
    <message>
        <source>The item that the rule limits; of a ratio, the one above the line.</source>
        <translation>Das Merkmal, das die Regel begrenzt; bei einem Quotienten der Zähler.</translation>
    </message>
    <message>
        <source>The item that it is divided by.</source>
        <translation>Das Merkmal, durch das geteilt wird.</translation>
    </message>
    <message>
        <source>The least that passes. Leave it empty for no limit.</source>
        <translation>Der kleinste zulässige Wert. Leer heißt: keine Grenze.</translation>
    </message>
    <message>
        <source>The most that passes. Leave it empty for no limit.</source>
        <translation>Der größte zulässige Wert. Leer heißt: keine Grenze.</translation>
    </message>
</context>
<context>
    <name>semblance::BandPlots</name>
    <message>
        <source>Numerator against denominator</source>
        <translation>Zähler gegen Nenner</translation>
    </message>
    <message>
        <source>Histogram with the limits</source>
        <translation>Histogramm mit den Grenzen</translation>
    </message>
    <message>
        <source>Share of records</source>
        <translation>Anteil der Datensätze</translation>
    </message>
    <message>
        <source>WLS %1</source>
        <translation>WLS %1</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
</context>
<context>
    <name>semblance::BlockMap</name>
    <message>
        <source>Workplaces</source>
        <translation>Arbeitsorte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln Person</numerusform>
            <numerusform>%Ln Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2: home to %3</source>
        <translation>%1 %2: Wohnort von %3</translation>
    </message>
</context>
<context>
    <name>semblance::BoundsPanel</name>
    <message>
        <source>Bounds by cell</source>
        <translation>Grenzen je Zelle</translation>
    </message>
    <message>
        <source>Su&amp;ggest for All Cells</source>
        <translation>Für alle Zellen vorschla&amp;gen</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>No bounds by cell</source>
        <translation>Keine Grenzen je Zelle</translation>
    </message>
    <message>
        <source>One rule can have other limits in each industry. Let the data suggest them for the cells chosen on the Data page, or import a CSV table with the cell columns and numerator, denominator, lower and upper.</source>
        <translation>Eine Regel kann je Wirtschaftszweig andere Grenzen haben. Lassen Sie sie aus den Daten für die auf der Seite Daten gewählten Zellen vorschlagen, oder importieren Sie eine CSV-Tabelle mit den Zellenspalten sowie numerator, denominator, lower und upper.</translation>
    </message>
    <message>
        <source>Rules use these columns by name. An empty bound takes the one for any other cell.</source>
        <translation>Regeln nennen diese Spalten beim Namen. Eine leere Grenze übernimmt die für alle übrigen Zellen.</translation>
    </message>
    <message>
        <source>Import Bounds</source>
        <translation>Grenzen importieren</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tabellen (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Clear the bounds by cell</source>
        <translation>Grenzen je Zelle leeren</translation>
    </message>
    <message>
        <source>Import the bounds of %1</source>
        <translation>Grenzen aus %1 importieren</translation>
    </message>
    <message>
        <source>bounds</source>
        <translation>grenzen</translation>
    </message>
    <message>
        <source>Suggest bounds for all cells</source>
        <translation>Grenzen für alle Zellen vorschlagen</translation>
    </message>
    <message>
        <source>“%1” is not a number, so the bound stays as it was.</source>
        <translation>„%1“ ist keine Zahl; die Grenze bleibt, wie sie war.</translation>
    </message>
    <message>
        <source>Change %1 in one cell</source>
        <translation>%1 in einer Zelle ändern</translation>
    </message>
</context>
<context>
    <name>semblance::BudgetEditor</name>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 bis %3</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>More private</source>
        <translation>Mehr Schutz</translation>
    </message>
    <message>
        <source>More exact</source>
        <translation>Genauer</translation>
    </message>
    <message>
        <source>Privacy budget</source>
        <translation>Schutzbudget</translation>
    </message>
    <message>
        <source>the budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>A typical establishment</source>
        <translation>Ein typischer Betrieb</translation>
    </message>
    <message>
        <source>A large one</source>
        <translation>Ein großer</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>Der größte</translation>
    </message>
    <message>
        <source>Totals of</source>
        <translation>Summen für</translation>
    </message>
    <message>
        <source>Budget (%)</source>
        <translation>Budget (%)</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Typical error</source>
        <translation>Typischer Fehler</translation>
    </message>
    <message>
        <source>Worst tenth</source>
        <translation>Schlechtestes Zehntel</translation>
    </message>
    <message>
        <source>What error to expect in</source>
        <translation>Zu erwartender Fehler bei</translation>
    </message>
    <message>
        <source>Standard errors, as shares of the totals. These figures come from the confidential data: do not publish them.</source>
        <translation>Standardfehler als Anteil der Summen. Diese Zahlen stammen aus den vertraulichen Daten: Veröffentlichen Sie sie nicht.</translation>
    </message>
    <message>
        <source>Reset the Shares</source>
        <translation>Anteile zurücksetzen</translation>
    </message>
    <message>
        <source>the shares</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Neighbouring values, which are hard to tell apart</source>
        <translation>Benachbarte Werte, die schwer zu unterscheiden sind</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>nötig</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>a distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>epsilon = %1</source>
        <translation>Epsilon = %1</translation>
    </message>
    <message>
        <source>mu = %1</source>
        <translation>mu = %1</translation>
    </message>
    <message>
        <source>Not protected: %1. A company&apos;s establishments are protected one by one, not together.</source>
        <translation>Nicht geschützt: %1. Die Betriebe eines Unternehmens werden einzeln geschützt, nicht gemeinsam.</translation>
    </message>
    <message>
        <source>that an establishment exists</source>
        <translation>die Existenz eines Betriebs</translation>
    </message>
    <message>
        <source>Not protected: the number of jobs by %1.</source>
        <translation>Nicht geschützt: die Zahl der Stellen nach %1.</translation>
    </message>
    <message>
        <source>Each year and each synthetic file spends the budget again, since a worker may keep one home throughout.</source>
        <translation>Jedes Jahr und jede synthetische Datei verbraucht das Budget erneut, da eine Person durchgehend denselben Wohnort haben kann.</translation>
    </message>
    <message>
        <source>The classic draw adds no noise: its epsilon follows from the largest workplace and the least prior count.</source>
        <translation>Die klassische Ziehung fügt kein Rauschen hinzu: Ihr Epsilon folgt aus dem größten Arbeitsort und der Mindestzahl im Prior.</translation>
    </message>
    <message>
        <source>For each workplace and stratum, the count in each home block gets noise of about ±%1 jobs.</source>
        <translation>Je Arbeitsort und Schicht erhält die Zahl in jedem Wohnblock ein Rauschen von etwa ±%1 Stellen.</translation>
    </message>
    <message>
        <source>The count in each home tract gets about ±%1.</source>
        <translation>Die Zahl in jedem Wohnbezirk erhält etwa ±%1.</translation>
    </message>
    <message>
        <source>Distance of %1</source>
        <translation>Distanz von %1</translation>
    </message>
    <message>
        <source>⚠ barely protected, %1</source>
        <translation>⚠ kaum geschützt, %1</translation>
    </message>
    <message>
        <source>Each establishment</source>
        <translation>Jeder Betrieb</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Die ganze Datei</translation>
    </message>
    <message>
        <source> by </source>
        <translation> × </translation>
    </message>
    <message>
        <source>Share of the budget for %1</source>
        <translation>Budgetanteil für %1</translation>
    </message>
    <message>
        <source>Plan the Budget</source>
        <translation>Budget planen</translation>
    </message>
    <message>
        <source>How much the release may tell. A larger budget gives less noise and less protection.</source>
        <translation>Wie viel die Freigabe verraten darf. Ein größeres Budget bedeutet weniger Rauschen und weniger Schutz.</translation>
    </message>
    <message>
        <source>Its value, and the range of values that an attacker can hardly tell from it.</source>
        <translation>Sein Wert und der Bereich der Werte, die ein Angreifer kaum davon unterscheiden kann.</translation>
    </message>
    <message>
        <source>How many totals this grouping has.</source>
        <translation>Wie viele Summen diese Gliederung hat.</translation>
    </message>
    <message>
        <source>Half of the totals have a smaller standard error than this.</source>
        <translation>Die Hälfte der Summen hat einen kleineren Standardfehler.</translation>
    </message>
    <message>
        <source>A tenth of the totals have a larger standard error than this.</source>
        <translation>Ein Zehntel der Summen hat einen größeren Standardfehler.</translation>
    </message>
    <message>
        <source>The item whose errors are forecast below.</source>
        <translation>Das Merkmal, dessen Fehler unten vorhergesagt werden.</translation>
    </message>
    <message>
        <source>The share of the budget that these totals get. A larger share makes them more exact, and the others less.</source>
        <translation>Der Anteil des Budgets für diese Summen. Ein größerer Anteil macht sie genauer und die anderen ungenauer.</translation>
    </message>
    <message>
        <source>How far apart two values may be and still be hard to tell apart. A larger distance protects more, and adds more noise.</source>
        <translation>Wie weit zwei Werte auseinanderliegen dürfen und doch kaum zu unterscheiden sind. Eine größere Distanz schützt mehr und erzeugt mehr Rauschen.</translation>
    </message>
</context>
<context>
    <name>semblance::CellChooser</name>
    <message>
        <source>Cell to show</source>
        <translation>Anzuzeigende Zelle</translation>
    </message>
    <message>
        <source>Sh&amp;ow</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>All cells</source>
        <translation>Alle Zellen</translation>
    </message>
    <message>
        <source>Narrows the plots and the failing records to one cell.</source>
        <translation>Beschränkt die Diagramme und die unplausiblen Datensätze auf eine Zelle.</translation>
    </message>
</context>
<context>
    <name>semblance::CellCursor</name>
    <message>
        <source>The arrow keys pick a pair of items, and Enter opens it.</source>
        <translation>Die Pfeiltasten wählen ein Merkmalspaar, die Eingabetaste öffnet es.</translation>
    </message>
</context>
<context>
    <name>semblance::CellsModel</name>
    <message>
        <source>All records</source>
        <translation>Alle Datensätze</translation>
    </message>
    <message>
        <source>Imputation cell</source>
        <translation>Imputationszelle</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Unplausibel</translation>
    </message>
    <message>
        <source>Collect %1 in %2</source>
        <translation>%1 in %2 erheben</translation>
    </message>
    <message>
        <source>Do not collect %1 in %2</source>
        <translation>%1 in %2 nicht erheben</translation>
    </message>
    <message>
        <source>How many records the cell has.</source>
        <translation>Wie viele Datensätze die Zelle hat.</translation>
    </message>
    <message>
        <source>How many of them fail an edit.</source>
        <translation>Wie viele davon eine Prüfregel verletzen.</translation>
    </message>
    <message>
        <source>Ticked where the cell collects this item. Elsewhere it stays a gap.</source>
        <translation>Angehakt, wo die Zelle dieses Merkmal erhebt. Sonst bleibt es eine Lücke.</translation>
    </message>
</context>
<context>
    <name>semblance::CellsTab</name>
    <message>
        <source>Imputation cells and the items that they collect</source>
        <translation>Imputationszellen und die Merkmale, die sie erheben</translation>
    </message>
    <message>
        <source>Columns with the role Cell or Reporter type split the records into imputation cells. Untick an item that a cell does not ask for: it stays empty there, and its edits do not apply.</source>
        <translation>Spalten mit der Rolle Zelle oder Meldertyp teilen die Datensätze in Imputationszellen. Entfernen Sie den Haken bei einem Merkmal, das eine Zelle nicht erhebt: Es bleibt dort leer, und seine Prüfregeln gelten nicht.</translation>
    </message>
</context>
<context>
    <name>semblance::ColumnsModel</name>
    <message>
        <source>learned</source>
        <translation>gelernt</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>What the column is for. It is suggested from the data and the rules until you choose.</source>
        <translation>Wozu die Spalte dient. Bis Sie wählen, wird das aus Daten und Regeln vorgeschlagen.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Items that are all 1,000 times too large when a form is filled in dollars instead of thousands.</source>
        <translation>Merkmale, die alle 1.000-mal zu groß sind, wenn ein Bogen in Einheiten statt Tausend ausgefüllt wird.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Stromgröße</translation>
    </message>
    <message>
        <source>Items that accrue over the year, and so shrink with the months in business.</source>
        <translation>Merkmale, die übers Jahr anfallen und daher mit den Geschäftsmonaten schrumpfen.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>The two coordinates, in metres or degrees. Tick the one that runs east first.</source>
        <translation>Die zwei Koordinaten, in Metern oder Grad. Haken Sie zuerst die nach Osten laufende an.</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Öffentlich</translation>
    </message>
    <message>
        <source>Cells and kept columns whose values anyone may know, even where they single out a unit.</source>
        <translation>Zellen und übernommene Spalten, deren Werte jeder kennen darf, auch wo sie eine Einheit herausheben.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>The step in which the item is reported, such as 1 or 0.01. Leave it empty to infer it.</source>
        <translation>Der Schritt, in dem das Merkmal gemeldet wird, etwa 1 oder 0,01. Leer lassen, um ihn abzuleiten.</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Zuverlässigkeit</translation>
    </message>
    <message>
        <source>The share of faulty records in which you expect this item to be right, between 0 and 1. Leave it empty to learn it from the data.</source>
        <translation>Der Anteil fehlerhafter Datensätze, in denen dieses Merkmal vermutlich stimmt, zwischen 0 und 1. Leer lassen, um ihn aus den Daten zu lernen.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Mark %1 as money</source>
        <translation>%1 als Geldbetrag markieren</translation>
    </message>
    <message>
        <source>Unmark %1 as money</source>
        <translation>%1 nicht mehr als Geldbetrag markieren</translation>
    </message>
    <message>
        <source>Mark %1 as a flow</source>
        <translation>%1 als Stromgröße markieren</translation>
    </message>
    <message>
        <source>Unmark %1 as a flow</source>
        <translation>%1 nicht mehr als Stromgröße markieren</translation>
    </message>
    <message>
        <source>Mark %1 as a location</source>
        <translation>%1 als Standort markieren</translation>
    </message>
    <message>
        <source>Unmark %1 as a location</source>
        <translation>%1 nicht mehr als Standort markieren</translation>
    </message>
    <message>
        <source>Mark %1 as public</source>
        <translation>%1 als öffentlich markieren</translation>
    </message>
    <message>
        <source>Unmark %1 as public</source>
        <translation>%1 nicht mehr als öffentlich markieren</translation>
    </message>
    <message>
        <source>The unit of %1 must be a number above 0, not &quot;%2&quot;.</source>
        <translation>Die Einheit von %1 muss eine Zahl über 0 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>The reliability of %1 must lie between 0 and 1, not at &quot;%2&quot;.</source>
        <translation>Die Zuverlässigkeit von %1 muss zwischen 0 und 1 liegen, nicht bei „%2“.</translation>
    </message>
    <message>
        <source>Set the unit of %1</source>
        <translation>Einheit von %1 setzen</translation>
    </message>
    <message>
        <source>Set the reliability of %1</source>
        <translation>Zuverlässigkeit von %1 setzen</translation>
    </message>
    <message>
        <source>How many records have no value.</source>
        <translation>Wie viele Datensätze keinen Wert haben.</translation>
    </message>
    <message>
        <source>How many records have the value zero.</source>
        <translation>Wie viele Datensätze den Wert null haben.</translation>
    </message>
    <message>
        <source>The smallest reported value, errors included.</source>
        <translation>Der kleinste gemeldete Wert, Fehler eingeschlossen.</translation>
    </message>
    <message>
        <source>The largest reported value, errors included.</source>
        <translation>Der größte gemeldete Wert, Fehler eingeschlossen.</translation>
    </message>
</context>
<context>
    <name>semblance::ColumnsTab</name>
    <message>
        <source>Columns and their roles</source>
        <translation>Spalten und ihre Rollen</translation>
    </message>
    <message>
        <source>Click a type, role, unit or reliability to change it. Only items, cells and kept columns reach a synthetic file.</source>
        <translation>Klicken Sie auf Typ, Rolle, Einheit oder Zuverlässigkeit, um sie zu ändern. Nur Merkmale, Zellen und übernommene Spalten gelangen in eine synthetische Datei.</translation>
    </message>
</context>
<context>
    <name>semblance::CommutingView</name>
    <message>
        <source>Commuting</source>
        <translation>Pendeln</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Jobs in</source>
        <translation>Stellen in</translation>
    </message>
    <message>
        <source>Homes</source>
        <translation>Wohnorte</translation>
    </message>
    <message>
        <source>Code of the area</source>
        <translation>Code des Gebiets</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>überall</translation>
    </message>
    <message>
        <source>Homes by</source>
        <translation>Wohnorte nach</translation>
    </message>
    <message>
        <source>Original homes</source>
        <translation>Wohnorte im Original</translation>
    </message>
    <message>
        <source>Synthetic homes</source>
        <translation>Synthetische Wohnorte</translation>
    </message>
    <message>
        <source>Click a map to choose the area.</source>
        <translation>Klicken Sie in eine Karte, um das Gebiet zu wählen.</translation>
    </message>
    <message>
        <source>For a map, give the geography columns x and y.</source>
        <translation>Für eine Karte braucht die Gebietsgliederung die Spalten x und y.</translation>
    </message>
    <message>
        <source>Home %1</source>
        <translation>Wohnort (%1)</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
    <message>
        <source>No jobs are in this %1.</source>
        <translation>In diesem Gebiet (%1) gibt es keine Stellen.</translation>
    </message>
    <message>
        <source>Of %1 workers, %2 would have to move to another %3 for the two files to agree.</source>
        <translation>Von %1 Personen müssten %2 in ein anderes Gebiet (%3) ziehen, damit beide Dateien übereinstimmen.</translation>
    </message>
    <message>
        <source>The mean commute is %1 in the original and %2 in the synthetic file.</source>
        <translation>Der mittlere Arbeitsweg ist %1 im Original und %2 in der synthetischen Datei.</translation>
    </message>
    <message>
        <source>The year whose jobs are shown.</source>
        <translation>Das Jahr, dessen Stellen gezeigt werden.</translation>
    </message>
    <message>
        <source>The kind of area in which to pick the workplaces.</source>
        <translation>Die Art des Gebiets, in dem die Arbeitsorte gewählt werden.</translation>
    </message>
    <message>
        <source>The code of the area whose workers are shown. Leave it empty for all of them.</source>
        <translation>Der Code des Gebiets, dessen Beschäftigte gezeigt werden. Leer heißt: alle.</translation>
    </message>
    <message>
        <source>The kind of area by which homes are counted.</source>
        <translation>Die Art des Gebiets, nach dem die Wohnorte gezählt werden.</translation>
    </message>
    <message>
        <source>How many of these workers really live there.</source>
        <translation>Wie viele dieser Beschäftigten wirklich dort wohnen.</translation>
    </message>
    <message>
        <source>How many of these workers the synthetic file puts there.</source>
        <translation>Wie viele dieser Beschäftigten laut synthetischer Datei dort wohnen.</translation>
    </message>
</context>
<context>
    <name>semblance::ComparePage</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(fehlend)</translation>
    </message>
    <message>
        <source>Go to Synthesize</source>
        <translation>Zur Synthese</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Implicate</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Reporter type</source>
        <translation>Meldertyp</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagern</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Distributions</source>
        <translation>Verteilungen</translation>
    </message>
    <message>
        <source>Scatterplots</source>
        <translation>Punktwolken</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>Korrelationen</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Schätzungen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Worst fit</source>
        <translation>Schwächen</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Noch nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Make a run on the Synthesize page, or open synthetic files from another program.</source>
        <translation>Starten Sie einen Lauf auf der Seite Synthese oder öffnen Sie synthetische Dateien eines anderen Programms.</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Lauf wird gelesen…</translation>
    </message>
    <message>
        <source>This cannot be compared</source>
        <translation>Dies lässt sich nicht vergleichen</translation>
    </message>
    <message>
        <source>Imputation %1, file %2</source>
        <translation>Imputation %1, Datei %2</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>Datei %1</translation>
    </message>
    <message>
        <source>The run to compare with its original.</source>
        <translation>Der Lauf, der mit seinem Original verglichen wird.</translation>
    </message>
    <message>
        <source>Which real records stand for the original. Totals, means and small classes are always compared with the imputed files.</source>
        <translation>Welche echten Datensätze für das Original stehen. Summen, Mittelwerte und kleine Klassen werden immer mit den imputierten Dateien verglichen.</translation>
    </message>
    <message>
        <source>The synthetic file that the plots show. The measures use all of them.</source>
        <translation>Die synthetische Datei, die die Diagramme zeigen. Die Maße verwenden alle.</translation>
    </message>
    <message>
        <source>Compares only the records of one imputation cell.</source>
        <translation>Vergleicht nur die Datensätze einer Imputationszelle.</translation>
    </message>
    <message>
        <source>Compares only the records of one reporter type.</source>
        <translation>Vergleicht nur die Datensätze eines Meldertyps.</translation>
    </message>
    <message>
        <source>Draws the original and the synthetic data in one plot.</source>
        <translation>Zeichnet das Original und die synthetischen Daten in ein Diagramm.</translation>
    </message>
</context>
<context>
    <name>semblance::CompareView</name>
    <message>
        <source>&amp;Plots as PNG, SVG or PDF…</source>
        <translation>&amp;Diagramme als PNG, SVG oder PDF…</translation>
    </message>
    <message>
        <source>%1 as CSV…</source>
        <translation>%1 als CSV…</translation>
    </message>
    <message>
        <source>Nothing to save</source>
        <translation>Nichts zu speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
</context>
<context>
    <name>semblance::CorrelationView</name>
    <message>
        <source>Correlations</source>
        <translation>Korrelationen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Difference, %1 on average</source>
        <translation>Differenz, im Mittel %1</translation>
    </message>
    <message>
        <source>Pearson measures straight lines, and follows the largest units unless logs are taken. Spearman measures ranks.</source>
        <translation>Pearson misst lineare Zusammenhänge und folgt ohne Logarithmen den größten Einheiten. Spearman misst Ränge.</translation>
    </message>
</context>
<context>
    <name>semblance::DataPage</name>
    <message>
        <source>%1  ·  Records: %2  ·  Columns: %3</source>
        <translation>%1  ·  Datensätze: %2  ·  Spalten: %3</translation>
    </message>
    <message>
        <source>%1  ·  No edits yet</source>
        <translation>%1  ·  Noch keine Prüfregeln</translation>
    </message>
    <message>
        <source>%1  ·  Passing: %2  ·  Failing: %3  ·  Undetermined: %4</source>
        <translation>%1  ·  Plausibel: %2  ·  Unplausibel: %3  ·  Unbestimmt: %4</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>Noch keine Daten</translation>
    </message>
    <message>
        <source>Open a CSV file of reported data, or drop one on this window.</source>
        <translation>Öffnen Sie eine CSV-Datei mit gemeldeten Daten oder ziehen Sie eine in dieses Fenster.</translation>
    </message>
    <message>
        <source>Open Data…</source>
        <translation>Daten öffnen…</translation>
    </message>
    <message>
        <source>Replace Data…</source>
        <translation>Daten ersetzen…</translation>
    </message>
    <message>
        <source>Use a corrected extract, and keep the rules, roles and locks</source>
        <translation>Einen berichtigten Auszug verwenden und Regeln, Rollen und Fixierungen behalten</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Published totals</source>
        <translation>Veröffentlichte Summen</translation>
    </message>
    <message>
        <source>Replace the Data with a Corrected Extract</source>
        <translation>Daten durch einen berichtigten Auszug ersetzen</translation>
    </message>
    <message>
        <source>Matching the new data with the plan</source>
        <translation>Neue Daten werden mit dem Plan abgeglichen</translation>
    </message>
    <message>
        <source>Replace the data with %1</source>
        <translation>Daten durch %1 ersetzen</translation>
    </message>
    <message>
        <source>%1 is now the data. Rules, roles and locks are kept.</source>
        <translation>Die Daten stammen jetzt aus %1. Regeln, Rollen und Fixierungen bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>semblance::DistributionView</name>
    <message>
        <source>Distributions</source>
        <translation>Verteilungen</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Kumuliert</translation>
    </message>
    <message>
        <source>Quantiles</source>
        <translation>Quantile</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Original and synthetic</source>
        <translation>Original und synthetisch</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1 (log. Skala)</translation>
    </message>
    <message>
        <source>Share of records</source>
        <translation>Anteil der Datensätze</translation>
    </message>
    <message>
        <source>Share of records up to the value</source>
        <translation>Anteil der Datensätze bis zum Wert</translation>
    </message>
    <message>
        <source>One of the two files has no values of %1 here.</source>
        <translation>Eine der beiden Dateien hat hier keine Werte für %1.</translation>
    </message>
    <message>
        <source>Share of records (%)</source>
        <translation>Anteil der Datensätze (%)</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>Die Spalte, die zwischen Original und synthetischen Daten verglichen wird.</translation>
    </message>
    <message>
        <source>A histogram shows the shape, a cumulative plot the widest gap, and a quantile plot the tails.</source>
        <translation>Ein Histogramm zeigt die Form, ein kumuliertes Diagramm den größten Abstand und ein Quantildiagramm die Ränder.</translation>
    </message>
    <message>
        <source>A logarithmic scale spreads out skewed amounts, so that small and large units can both be seen.</source>
        <translation>Eine logarithmische Skala entzerrt schiefe Beträge, sodass kleine wie große Einheiten zu sehen sind.</translation>
    </message>
</context>
<context>
    <name>semblance::EditsPage</name>
    <message>
        <source>Edits</source>
        <translation>Prüfregeln</translation>
    </message>
    <message>
        <source>Views of the rules</source>
        <translation>Ansichten der Regeln</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>Noch keine Daten</translation>
    </message>
    <message>
        <source>Edits are drawn on the data. Open a data file or a sample first.</source>
        <translation>Prüfregeln werden auf den Daten gezeichnet. Öffnen Sie zuerst eine Datendatei oder ein Beispiel.</translation>
    </message>
    <message>
        <source>Open Data…</source>
        <translation>Daten öffnen…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Sector Template…</source>
        <translation>Vorlage…</translation>
    </message>
    <message>
        <source>Suggest Balances…</source>
        <translation>Summen finden…</translation>
    </message>
    <message>
        <source>Open Rules…</source>
        <translation>Regeln öffnen…</translation>
    </message>
    <message>
        <source>Open Rules</source>
        <translation>Regeln öffnen</translation>
    </message>
    <message>
        <source>Edit rules and tables (%1);;All files (*)</source>
        <translation>Prüfregeln und Tabellen (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save Rules…</source>
        <translation>Regeln speichern…</translation>
    </message>
    <message>
        <source>+ Ratio</source>
        <translation>+ Quotient</translation>
    </message>
    <message>
        <source>Add a ratio edit</source>
        <translation>Quotientenregel hinzufügen</translation>
    </message>
    <message>
        <source>+ Range</source>
        <translation>+ Bereich</translation>
    </message>
    <message>
        <source>Add a range edit</source>
        <translation>Bereichsregel hinzufügen</translation>
    </message>
    <message>
        <source>+ Balance</source>
        <translation>+ Summe</translation>
    </message>
    <message>
        <source>Add a balance edit</source>
        <translation>Summenregel hinzufügen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Bounds by Cell</source>
        <translation>Grenzen je Zelle</translation>
    </message>
    <message>
        <source>Reporter Types</source>
        <translation>Meldertypen</translation>
    </message>
    <message>
        <source>Rule Sets</source>
        <translation>Regelsätze</translation>
    </message>
    <message>
        <source>Passing: %1  ·  Failing: %2  ·  Undetermined: %3</source>
        <translation>Plausibel: %1  ·  Unplausibel: %2  ·  Unbestimmt: %3</translation>
    </message>
    <message>
        <source>The rules that every imputed and synthetic record must pass</source>
        <translation>Die Regeln, die jeder imputierte und synthetische Datensatz erfüllen muss</translation>
    </message>
    <message>
        <source>Open the rules of %1</source>
        <translation>Regeln aus %1 öffnen</translation>
    </message>
    <message>
        <source>These rules replace the earlier ones, which Undo brings back.</source>
        <translation>Diese Regeln ersetzen die bisherigen; Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>regeln</translation>
    </message>
    <message>
        <source>Edit rules (*.edits)</source>
        <translation>Prüfregeln (*.edits)</translation>
    </message>
    <message>
        <source>Rules for validate, as YAML (*.yaml)</source>
        <translation>Regeln für validate, als YAML (*.yaml)</translation>
    </message>
    <message>
        <source>Rules for validate, as text (*.R)</source>
        <translation>Regeln für validate, als Text (*.R)</translation>
    </message>
</context>
<context>
    <name>semblance::EstimatesPanel</name>
    <message>
        <source>Estimates</source>
        <translation>Schätzungen</translation>
    </message>
    <message>
        <source>Standard errors from the original</source>
        <translation>Standardfehler Abstand zum Original</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Plausibel</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
    <message>
        <source>%1
95% ±</source>
        <translation>%1
95&#xa0;% ±</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>The %1 furthest apart</source>
        <translation>Die %1 größten Abstände</translation>
    </message>
    <message>
        <source>95% intervals</source>
        <translation>95-%-Intervalle</translation>
    </message>
    <message>
        <source>The estimate that an analyst would get from these files.</source>
        <translation>Die Schätzung, die eine Analyse dieser Dateien ergäbe.</translation>
    </message>
    <message>
        <source>Half the width of the 95% interval around the estimate.</source>
        <translation>Die halbe Breite des 95-%-Intervalls um die Schätzung.</translation>
    </message>
    <message>
        <source>How much of the two intervals is shared: 100% if they are equal, and below 0 if they lie apart.</source>
        <translation>Wie weit sich die beiden Intervalle decken: 100&#xa0;%, wenn sie gleich sind, und unter 0, wenn sie getrennt liegen.</translation>
    </message>
</context>
<context>
    <name>semblance::EstimatesView</name>
    <message>
        <source>Estimates</source>
        <translation>Schätzungen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Ratio slopes</source>
        <translation>Steigungen der Quotienten</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Mittelwerte</translation>
    </message>
    <message>
        <source>Small classes</source>
        <translation>Kleine Klassen</translation>
    </message>
    <message>
        <source>There are no ratio edits.</source>
        <translation>Es gibt keine Quotientenregeln.</translation>
    </message>
    <message>
        <source>There is no numeric column.</source>
        <translation>Es gibt keine numerische Spalte.</translation>
    </message>
    <message>
        <source>No category has under 5% of the records.</source>
        <translation>Keine Kategorie hat unter 5&#xa0;% der Datensätze.</translation>
    </message>
    <message>
        <source>Which kind of estimate to make from both files.</source>
        <translation>Welche Art von Schätzung aus beiden Dateien berechnet wird.</translation>
    </message>
</context>
<context>
    <name>semblance::FailingRecords</name>
    <message>
        <source>Failing records</source>
        <translation>Unplausible Datensätze</translation>
    </message>
    <message>
        <source>This rule is switched off</source>
        <translation>Diese Regel ist ausgeschaltet</translation>
    </message>
    <message>
        <source>No record fails this rule</source>
        <translation>Kein Datensatz verletzt diese Regel</translation>
    </message>
    <message>
        <source>1 record fails this rule</source>
        <translation>1 Datensatz verletzt diese Regel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln records fail this rule</source>
        <translation>
            <numerusform>%Ln Datensatz verletzt diese Regel</numerusform>
            <numerusform>%Ln Datensätze verletzen diese Regel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the cell shown</source>
        <translation>%1 in der angezeigten Zelle</translation>
    </message>
    <message>
        <source>The numerator over the denominator, as reported.</source>
        <translation>Zähler durch Nenner, wie gemeldet.</translation>
    </message>
    <message>
        <source>The total less the sum of its parts.</source>
        <translation>Der Gesamtwert minus die Summe seiner Teile.</translation>
    </message>
</context>
<context>
    <name>semblance::FindingPane</name>
    <message>
        <source>Override…</source>
        <translation>Ausnahme…</translation>
    </message>
    <message>
        <source>Withdraw Override</source>
        <translation>Ausnahme widerrufen</translation>
    </message>
    <message>
        <source>Worst cases</source>
        <translation>Schlimmste Fälle</translation>
    </message>
    <message>
        <source>Records behind a case</source>
        <translation>Datensätze hinter einem Fall</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is no case to show.</source>
        <translation>Es gibt keinen Fall zu zeigen.</translation>
    </message>
    <message>
        <source>This rule has several tables to show.</source>
        <translation>Zu dieser Regel gibt es mehrere Tabellen.</translation>
    </message>
</context>
<context>
    <name>semblance::FitView</name>
    <message>
        <source>Worst fit</source>
        <translation>Schwächen</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>Items and pairs</source>
        <translation>Merkmale und Paare</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Propensity</source>
        <translation>Propensity</translation>
    </message>
    <message>
        <source>Open a row to see its plot.</source>
        <translation>Öffnen Sie eine Zeile, um ihr Diagramm zu sehen.</translation>
    </message>
    <message>
        <source>Worst kept</source>
        <translation>Am schlechtesten erhalten</translation>
    </message>
    <message>
        <source>S_pMSE</source>
        <translation>S_pMSE</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistisch</translation>
    </message>
    <message>
        <source>Tree (CART)</source>
        <translation>Baum (CART)</translation>
    </message>
    <message>
        <source>pMSE</source>
        <translation>pMSE</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Per Zufall</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>No model could try to tell the files apart. %1</source>
        <translation>Kein Modell konnte versuchen, die Dateien zu unterscheiden. %1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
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
        <translation>FG</translation>
    </message>
    <message>
        <source>Whether to rank single items, pairs of items, or both.</source>
        <translation>Ob einzelne Merkmale, Paare oder beide gereiht werden.</translation>
    </message>
    <message>
        <source>How well the model tells synthetic records from original ones: 0 for not at all, and at most 0.25.</source>
        <translation>Wie gut das Modell synthetische von originalen Datensätzen unterscheidet: 0 für gar nicht, höchstens 0,25.</translation>
    </message>
    <message>
        <source>The pMSE to expect if the synthetic records came from the right distribution.</source>
        <translation>Der zu erwartende pMSE, wenn die synthetischen Datensätze aus der richtigen Verteilung stammten.</translation>
    </message>
    <message>
        <source>The pMSE over what chance gives. About 1 or 2 is good.</source>
        <translation>Der pMSE im Verhältnis zum Zufall. Etwa 1 oder 2 ist gut.</translation>
    </message>
    <message>
        <source>VW for each degree of freedom. About 1 or 2 is good, and above 10 is poor.</source>
        <translation>VW je Freiheitsgrad. Etwa 1 oder 2 ist gut, über 10 ist schlecht.</translation>
    </message>
    <message>
        <source>Voas and Williamson&apos;s chi-squared distance between the original and the synthetic counts.</source>
        <translation>Die Chi-Quadrat-Distanz nach Voas und Williamson zwischen originalen und synthetischen Fallzahlen.</translation>
    </message>
    <message>
        <source>The likelihood-ratio distance between the original and the synthetic counts.</source>
        <translation>Die Likelihood-Quotienten-Distanz zwischen originalen und synthetischen Fallzahlen.</translation>
    </message>
    <message>
        <source>Degrees of freedom: the number of the table&apos;s cells that hold records, less one.</source>
        <translation>Freiheitsgrade: die Zahl der besetzten Tabellenzellen minus eins.</translation>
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
        <translation>%1 und %2: %3</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>nicht definiert</translation>
    </message>
</context>
<context>
    <name>semblance::HelpWindow</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Semblance Manual</source>
        <translation>Semblance-Handbuch</translation>
    </message>
    <message>
        <source>Search the manual, in English</source>
        <translation>Im Handbuch suchen, auf Englisch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
</context>
<context>
    <name>semblance::HistogramPlot</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>semblance::ImportDialog</name>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatisch: %1</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tabellen (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Datei wird gelesen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Laut Datei</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>Chinesisch, vereinfacht</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>Chinesisch, traditionell</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>such as -999; unknown</source>
        <translation>etwa -999; unbekannt</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Read categories as their &amp;labels</source>
        <translation>Kategorien als ihre &amp;Labels lesen</translation>
    </message>
    <message>
        <source>&amp;Keep missing codes apart from gaps</source>
        <translation>&amp;Missing-Codes von Lücken getrennt halten</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Trennzeichen</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>&amp;Dezimalzeichen</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Kodierung</translation>
    </message>
    <message>
        <source>&amp;Names on line</source>
        <translation>&amp;Namen in Zeile</translation>
    </message>
    <message>
        <source>&amp;Names in row</source>
        <translation>&amp;Namen in Zeile</translation>
    </message>
    <message>
        <source>Codes for a &amp;gap</source>
        <translation>&amp;Codes für Lücken</translation>
    </message>
    <message>
        <source>Da&amp;tes</source>
        <translation>Dat&amp;um</translation>
    </message>
    <message>
        <source>&amp;Read column</source>
        <translation>&amp;Spalte</translation>
    </message>
    <message>
        <source>&amp;as</source>
        <translation>&amp;als</translation>
    </message>
    <message>
        <source>Columns of numbers: %1. Columns of text: %2.</source>
        <translation>Zahlenspalten: %1. Textspalten: %2.</translation>
    </message>
    <message>
        <source>Records: %1. %2</source>
        <translation>Datensätze: %1. %2</translation>
    </message>
    <message>
        <source>The first %1 records. %2</source>
        <translation>Die ersten %1 Datensätze. %2</translation>
    </message>
    <message>
        <source>Automatic: numbers</source>
        <translation>Automatisch: Zahlen</translation>
    </message>
    <message>
        <source>Automatic: text</source>
        <translation>Automatisch: Text</translation>
    </message>
</context>
<context>
    <name>semblance::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Steps done</source>
        <translation>Erledigte Schritte</translation>
    </message>
    <message>
        <source>Reset the lesson</source>
        <translation>Lektion zurücksetzen</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>Lektion beenden</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Go to the control that this step is about</source>
        <translation>Zum Bedienelement dieses Schritts gehen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Erledigt.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>Geben Sie eine Zahl ein.</translation>
    </message>
    <message>
        <source>Choose an answer.</source>
        <translation>Wählen Sie eine Antwort.</translation>
    </message>
    <message>
        <source>Not quite. Try again.</source>
        <translation>Nicht ganz. Versuchen Sie es noch einmal.</translation>
    </message>
</context>
<context>
    <name>semblance::LimitEditor</name>
    <message>
        <source>Space picks the lower or upper bound, and the arrow keys move it.</source>
        <translation>Die Leertaste wählt die Unter- oder Obergrenze, die Pfeiltasten verschieben sie.</translation>
    </message>
    <message>
        <source>no max</source>
        <translation>kein Max.</translation>
    </message>
    <message>
        <source>no min</source>
        <translation>kein Min.</translation>
    </message>
    <message>
        <source>Upper bound: %1</source>
        <translation>Obergrenze: %1</translation>
    </message>
    <message>
        <source>Lower bound: %1</source>
        <translation>Untergrenze: %1</translation>
    </message>
</context>
<context>
    <name>semblance::LogDialog</name>
    <message>
        <source>Project Log</source>
        <translation>Projektprotokoll</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
</context>
<context>
    <name>semblance::MainWindow</name>
    <message>
        <source>&amp;Welcome</source>
        <translation>S&amp;tart</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>Date&amp;n</translation>
    </message>
    <message>
        <source>&amp;Edits</source>
        <translation>Prüf&amp;regeln</translation>
    </message>
    <message>
        <source>&amp;Synthesize</source>
        <translation>&amp;Synthese</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Prüfung</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Keep It Open</source>
        <translation>Offen lassen</translation>
    </message>
    <message>
        <source>This project will close when its runs have finished.</source>
        <translation>Dieses Projekt wird geschlossen, sobald seine Läufe beendet sind.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New from Data or Plan…</source>
        <translation>&amp;Neu aus Daten oder Plan…</translation>
    </message>
    <message>
        <source>New from &amp;Batch Run…</source>
        <translation>Neu aus S&amp;tapellauf…</translation>
    </message>
    <message>
        <source>New from Sa&amp;mple</source>
        <translation>Neu aus Be&amp;ispiel</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>Projekt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>Jede Änderung wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Import Edit Rules…</source>
        <translation>Prüf&amp;regeln importieren…</translation>
    </message>
    <message>
        <source>&amp;Export Plan…</source>
        <translation>Plan &amp;exportieren…</translation>
    </message>
    <message>
        <source>Project &amp;Log…</source>
        <translation>Projekt&amp;protokoll…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo:</source>
        <translation>&amp;Rückgängig:</translation>
    </message>
    <message>
        <source>&amp;Redo:</source>
        <translation>&amp;Wiederholen:</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;Start a Run</source>
        <translation>Lauf &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Cancel the Run Under Way</source>
        <translation>Aktuellen Lauf &amp;abbrechen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>H&amp;ell</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>Dun&amp;kel</translation>
    </message>
    <message>
        <source>&amp;As the Desktop</source>
        <translation>&amp;Wie der Desktop</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Semblance</source>
        <translation>Über &amp;Semblance</translation>
    </message>
    <message>
        <source>About Semblance</source>
        <translation>Über Semblance</translation>
    </message>
    <message>
        <source>Semblance %1

Turns confidential business microdata into synthetic data that passes its edits.

Free software under the GNU General Public License, version 3, with no warranty.</source>
        <translation>Semblance %1

Macht aus vertraulichen Unternehmensmikrodaten synthetische Daten, die ihre Prüfregeln erfüllen.

Freie Software unter der GNU General Public License, Version 3, ohne Gewährleistung.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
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
        <translation>Dieses Projekt liegt nur im Arbeitsspeicher. Datei &gt; Projekt speichern sichert es.</translation>
    </message>
    <message>
        <source>Saving to %1…</source>
        <translation>Wird in %1 gespeichert…</translation>
    </message>
    <message>
        <source>Not all changes could be saved to %1</source>
        <translation>Nicht alle Änderungen konnten in %1 gespeichert werden</translation>
    </message>
    <message>
        <source>Saved in %1 (confidential)</source>
        <translation>Gespeichert in %1 (vertraulich)</translation>
    </message>
    <message>
        <source>&amp;Help on This Page</source>
        <translation>&amp;Hilfe zu dieser Seite</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
</context>
<context>
    <name>semblance::MapView</name>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>A map needs an item, and two columns of coordinates in metres or degrees. Mark them as the location on the Data page, and run again.</source>
        <translation>Eine Karte braucht ein Merkmal und zwei Koordinatenspalten in Metern oder Grad. Markieren Sie diese auf der Seite Daten als Standort und starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Share of %1</source>
        <translation>Anteil von %1</translation>
    </message>
    <message>
        <source>Fewer than %1 records</source>
        <translation>Weniger als %1 Datensätze</translation>
    </message>
    <message>
        <source>Original: %1, of %2 records
Synthetic: %3</source>
        <translation>Original: %1, aus %2 Datensätzen
Synthetisch: %3</translation>
    </message>
    <message>
        <source>No square has %1 records. Choose larger squares.</source>
        <translation>Keine Gitterzelle hat %1 Datensätze. Wählen Sie ein gröberes Gitter.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
    <message>
        <source>Synthetic less original</source>
        <translation>Synthetisch minus Original</translation>
    </message>
    <message>
        <source>Over %1 squares, the figures differ by %2 on average. A dot is a square with fewer than %3 records. The synthetic files are taken together.</source>
        <translation>Über %1 Gitterzellen weichen die Werte im Mittel um %2 ab. Ein Punkt ist eine Zelle mit weniger als %3 Datensätzen. Die synthetischen Dateien sind zusammengefasst.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Prozentpunkte</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>Die Spalte, die zwischen Original und synthetischen Daten verglichen wird.</translation>
    </message>
    <message>
        <source>What the colour of a square stands for.</source>
        <translation>Wofür die Farbe einer Gitterzelle steht.</translation>
    </message>
    <message>
        <source>The side of a square. Smaller squares show more detail, and more chance.</source>
        <translation>Die Seitenlänge einer Gitterzelle. Kleinere zeigen mehr Einzelheiten und mehr Zufall.</translation>
    </message>
</context>
<context>
    <name>semblance::MatrixView</name>
    <message>
        <source>Scatter matrix</source>
        <translation>Streudiagramm-Matrix</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Every pair of the ticked items. Click a panel to open it as a scatterplot.</source>
        <translation>Jedes Paar der angehakten Merkmale. Ein Klick auf ein Feld öffnet es als Streudiagramm.</translation>
    </message>
    <message>
        <source>A scatter matrix needs two numeric columns.</source>
        <translation>Eine Streudiagramm-Matrix braucht zwei numerische Spalten.</translation>
    </message>
    <message>
        <source>Tick at least two items.</source>
        <translation>Haken Sie mindestens zwei Merkmale an.</translation>
    </message>
    <message>
        <source>The first %1 of the ticked items are shown.</source>
        <translation>Gezeigt werden die ersten %1 der angehakten Merkmale.</translation>
    </message>
</context>
<context>
    <name>semblance::MethodsDialog</name>
    <message>
        <source>Utility and risk</source>
        <translation>Analysepotenzial und Risiko</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinationen</translation>
    </message>
    <message>
        <source>Compare Methods</source>
        <translation>Verfahren vergleichen</translation>
    </message>
    <message>
        <source>Small class</source>
        <translation>Kleine Klasse</translation>
    </message>
    <message>
        <source>No category has under 5% of the records</source>
        <translation>Keine Kategorie hat unter 5&#xa0;% der Datensätze</translation>
    </message>
    <message>
        <source>Percentage points from the original&apos;s share</source>
        <translation>Prozentpunkte Abstand zum Anteil im Original</translation>
    </message>
    <message>
        <source>Small classes</source>
        <translation>Kleine Klassen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>One file from each method, with the seed %1. No run is kept.</source>
        <translation>Eine Datei je Verfahren, mit dem Startwert %1. Kein Lauf wird aufbewahrt.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Combinations are counted over categorical keys, and there are none.</source>
        <translation>Kombinationen werden über kategoriale Schlüssel gezählt, und es gibt keine.</translation>
    </message>
    <message>
        <source>Combinations of %1. One is critical if only one or two records have it. A method that leaves nearly all of those unchanged has copied the data.</source>
        <translation>Kombinationen von %1. Kritisch ist eine, die nur ein oder zwei Datensätze haben. Ein Verfahren, das fast alle davon unverändert lässt, hat die Daten kopiert.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
    <message>
        <source>95% intervals of the share, which is %1 in the original</source>
        <translation>95-%-Intervalle des Anteils, der im Original %1 beträgt</translation>
    </message>
    <message>
        <source>Compare Methods…</source>
        <translation>Verfahren vergleichen…</translation>
    </message>
    <message>
        <source>Run each method for mixed data once, and tabulate their utility and risk</source>
        <translation>Jedes Verfahren für gemischte Daten einmal ausführen und Analysepotenzial und Risiko gegenüberstellen</translation>
    </message>
    <message>
        <source>The rare category whose share is plotted for each method.</source>
        <translation>Die seltene Kategorie, deren Anteil für jedes Verfahren gezeigt wird.</translation>
    </message>
</context>
<context>
    <name>semblance::ModelView</name>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>Numbers as logs</source>
        <translation>Zahlen logarithmieren</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>Prädiktoren</translation>
    </message>
    <message>
        <source>A number (linear)</source>
        <translation>Zahl (linear)</translation>
    </message>
    <message>
        <source>Above zero (logistic)</source>
        <translation>Über null (logistisch)</translation>
    </message>
    <message>
        <source>Linear model. R² is %1 in the original and %2 in the synthetic files.</source>
        <translation>Lineares Modell. R² ist %1 im Original und %2 in den synthetischen Dateien.</translation>
    </message>
    <message>
        <source>Logistic model. McFadden&apos;s R² is %1 in the original and %2 in the synthetic files.</source>
        <translation>Logistisches Modell. McFaddens R² ist %1 im Original und %2 in den synthetischen Dateien.</translation>
    </message>
    <message>
        <source>The column that the regression explains.</source>
        <translation>Die Spalte, die die Regression erklärt.</translation>
    </message>
    <message>
        <source>Whether to predict its amount, or the chance of one outcome.</source>
        <translation>Ob ihr Betrag oder die Wahrscheinlichkeit einer Ausprägung vorhergesagt wird.</translation>
    </message>
    <message>
        <source>Takes logarithms first, so that a few large units do not decide the fit.</source>
        <translation>Logarithmiert zuerst, damit nicht wenige große Einheiten die Anpassung bestimmen.</translation>
    </message>
</context>
<context>
    <name>semblance::NumberField</name>
    <message>
        <source>give a whole number from %1 to %2</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 an</translation>
    </message>
    <message>
        <source>give a number from %1 to %2</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 an</translation>
    </message>
</context>
<context>
    <name>semblance::PageRail</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>semblance::Plot</name>
    <message>
        <source>&amp;Save Plot…</source>
        <translation>Diagramm &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy Plot</source>
        <translation>Diagramm &amp;kopieren</translation>
    </message>
    <message>
        <source>Save the plot as PNG, SVG or PDF</source>
        <translation>Das Diagramm als PNG, SVG oder PDF speichern</translation>
    </message>
    <message>
        <source>Save plot</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
</context>
<context>
    <name>semblance::ProfileHeader</name>
    <message>
        <source>no gaps</source>
        <translation>0 Lücken</translation>
    </message>
    <message>
        <source>1 gap</source>
        <translation>1 Lücke</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gaps</source>
        <translation>
            <numerusform>%Ln Lücke</numerusform>
            <numerusform>%Ln Lücken</numerusform>
        </translation>
    </message>
    <message>
        <source>1 label</source>
        <translation>1 Wert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln labels</source>
        <translation>
            <numerusform>%Ln Wert</numerusform>
            <numerusform>%Ln Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>no zeros</source>
        <translation>0 Nullen</translation>
    </message>
    <message>
        <source>1 zero</source>
        <translation>1 Null</translation>
    </message>
    <message numerus="yes">
        <source>%Ln zeros</source>
        <translation>
            <numerusform>%Ln Null</numerusform>
            <numerusform>%Ln Nullen</numerusform>
        </translation>
    </message>
    <message>
        <source>num</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>From %1 to %2, drawn on a log scale</source>
        <translation>Von %1 bis %2, logarithmisch dargestellt</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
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
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Ziehung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>With the plan that this run was given</source>
        <translation>Mit dem Plan, den dieser Lauf erhalten hat</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>Fortschritt des Laufs</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Iteration</translation>
    </message>
    <message>
        <source>Mean log density</source>
        <translation>Mittlere Log-Dichte</translation>
    </message>
    <message>
        <source>Progress by model</source>
        <translation>Fortschritt je Modell</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>It starts when the runs before it have ended.</source>
        <translation>Er startet, wenn die Läufe davor beendet sind.</translation>
    </message>
    <message>
        <source>The project was closed before this run had ended.</source>
        <translation>Das Projekt wurde geschlossen, bevor dieser Lauf beendet war.</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>Modell %1</translation>
    </message>
</context>
<context>
    <name>semblance::ProjectCommands</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Open Data or a Plan</source>
        <translation>Daten oder Plan öffnen</translation>
    </message>
    <message>
        <source>Data and plans (%1 *.toml);;All files (*)</source>
        <translation>Daten und Pläne (%1 *.toml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Projects (*.semblance)</source>
        <translation>Projekte (*.semblance)</translation>
    </message>
    <message>
        <source>Import Edit Rules</source>
        <translation>Prüfregeln importieren</translation>
    </message>
    <message>
        <source>Edit rules and tables (%1);;All files (*)</source>
        <translation>Prüfregeln und Tabellen (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open the Folder of a Batch Run</source>
        <translation>Ordner eines Stapellaufs öffnen</translation>
    </message>
    <message>
        <source>New Project from Data</source>
        <translation>Neues Projekt aus Daten</translation>
    </message>
    <message>
        <source>New Project from a Plan</source>
        <translation>Neues Projekt aus einem Plan</translation>
    </message>
    <message>
        <source>Reading the plan and its data</source>
        <translation>Plan und Daten werden gelesen</translation>
    </message>
    <message>
        <source>Reading the run</source>
        <translation>Lauf wird gelesen</translation>
    </message>
    <message>
        <source>New Project from a Batch Run</source>
        <translation>Neues Projekt aus einem Stapellauf</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Open the data first, and then its rules.</source>
        <translation>Öffnen Sie zuerst die Daten, dann ihre Regeln.</translation>
    </message>
    <message>
        <source>Reading the rules</source>
        <translation>Regeln werden gelesen</translation>
    </message>
    <message>
        <source>Import the rules of %1</source>
        <translation>Regeln aus %1 importieren</translation>
    </message>
    <message>
        <source>The rules of %1 replace the earlier ones, which Undo brings back.</source>
        <translation>Die Regeln aus %1 ersetzen die bisherigen; Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>The rules of %1 are on the Edits page.</source>
        <translation>Die Regeln aus %1 stehen auf der Seite Prüfregeln.</translation>
    </message>
    <message>
        <source>Opening the sample</source>
        <translation>Beispiel wird geöffnet</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>A Run Is Under Way</source>
        <translation>Ein Lauf ist im Gange</translation>
    </message>
    <message>
        <source>A run has not finished.</source>
        <translation>Ein Lauf ist noch nicht beendet.</translation>
    </message>
    <message>
        <source>You can let it finish first. If you stop it, the project keeps its plan, and you can start it again later.</source>
        <translation>Sie können ihn erst zu Ende laufen lassen. Wenn Sie ihn anhalten, behält das Projekt seinen Plan, und Sie können ihn später neu starten.</translation>
    </message>
    <message>
        <source>Let It &amp;Finish</source>
        <translation>&amp;Zu Ende laufen lassen</translation>
    </message>
    <message>
        <source>&amp;Stop It</source>
        <translation>An&amp;halten</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Your changes and runs are not all in a project file. Save them?</source>
        <translation>Nicht alle Ihre Änderungen und Läufe stehen in einer Projektdatei. Speichern?</translation>
    </message>
</context>
<context>
    <name>semblance::ProjectLocation</name>
    <message>
        <source>Save Project (Confidential)</source>
        <translation>Projekt speichern (vertraulich)</translation>
    </message>
    <message>
        <source>Project (*.semblance)</source>
        <translation>Projekt (*.semblance)</translation>
    </message>
    <message>
        <source>Write nothing yet: keep the project in &amp;memory until I save it</source>
        <translation>Noch nichts schreiben: Projekt bis zum Speichern im A&amp;rbeitsspeicher halten</translation>
    </message>
    <message>
        <source>&amp;Project file</source>
        <translation>&amp;Projektdatei</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>It will hold a copy of the confidential data and all your work, saved as you go. Only you can read it.</source>
        <translation>Sie enthält eine Kopie der vertraulichen Daten und Ihre ganze Arbeit, laufend gespeichert. Nur Sie können sie lesen.</translation>
    </message>
    <message>
        <source>Say where the project file is to be kept.</source>
        <translation>Geben Sie an, wo die Projektdatei liegen soll.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name for the project.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Namen für das Projekt.</translation>
    </message>
    <message>
        <source>The folder %1 is not there, or you may not write to it. Choose another for the project.</source>
        <translation>Der Ordner %1 fehlt, oder Sie dürfen nicht hineinschreiben. Wählen Sie einen anderen für das Projekt.</translation>
    </message>
</context>
<context>
    <name>semblance::QuantilePlot</name>
    <message>
        <source>Quantiles</source>
        <translation>Quantile</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Gleich</translation>
    </message>
</context>
<context>
    <name>semblance::QuestionBox</name>
    <message>
        <source>Type a number, and press Enter.</source>
        <translation>Zahl, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
</context>
<context>
    <name>semblance::RecordsModel</name>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Not collected in this cell</source>
        <translation>In dieser Zelle nicht erhoben</translation>
    </message>
    <message>
        <source>Fails %1</source>
        <translation>Verletzt %1</translation>
    </message>
    <message>
        <source>Locked: no run changes this value.</source>
        <translation>Fixiert: Kein Lauf ändert diesen Wert.</translation>
    </message>
</context>
<context>
    <name>semblance::RecordsTab</name>
    <message>
        <source>Reported records</source>
        <translation>Gemeldete Datensätze</translation>
    </message>
    <message>
        <source>Records to show</source>
        <translation>Anzuzeigende Datensätze</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Alle Datensätze</translation>
    </message>
    <message>
        <source>Failing records</source>
        <translation>Unplausible Datensätze</translation>
    </message>
    <message>
        <source>Records with gaps</source>
        <translation>Datensätze mit Lücken</translation>
    </message>
    <message>
        <source>Passing records</source>
        <translation>Plausible Datensätze</translation>
    </message>
    <message>
        <source>Records with locks</source>
        <translation>Mit fixierten Werten</translation>
    </message>
    <message>
        <source>Column to filter</source>
        <translation>Zu filternde Spalte</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter: text, &gt; 100 or 10 .. 20</source>
        <translation>Filter: Text, &gt; 100 oder 10 .. 20</translation>
    </message>
    <message>
        <source>Vouch for the selected values, so that no run changes them (Ctrl+L)</source>
        <translation>Die gewählten Werte bestätigen, sodass kein Lauf sie ändert (Strg+L)</translation>
    </message>
    <message>
        <source>Any column</source>
        <translation>Alle Spalten</translation>
    </message>
    <message>
        <source>%1 of %2 shown</source>
        <translation>%1 von %2 angezeigt</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Unlock Values</source>
        <translation>Werte lösen</translation>
    </message>
    <message>
        <source>Lock Values</source>
        <translation>Werte fixieren</translation>
    </message>
    <message>
        <source>Up to %1 values can be locked at once. To trust a whole item more, raise its reliability on the Columns tab.</source>
        <translation>Bis zu %1 Werte lassen sich auf einmal fixieren. Um einem ganzen Merkmal mehr zu trauen, erhöhen Sie seine Zuverlässigkeit im Reiter Spalten.</translation>
    </message>
    <message>
        <source>Shows all records, or only those of one kind.</source>
        <translation>Zeigt alle Datensätze oder nur die einer Art.</translation>
    </message>
    <message>
        <source>The column that the filter looks in.</source>
        <translation>Die Spalte, in der der Filter sucht.</translation>
    </message>
    <message>
        <source>Shows only records with this text, this number, or a number in this range.</source>
        <translation>Zeigt nur Datensätze mit diesem Text, dieser Zahl oder einer Zahl in diesem Bereich.</translation>
    </message>
</context>
<context>
    <name>semblance::RepairsModel</name>
    <message>
        <source>Lock</source>
        <translation>Fixieren</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehlerart</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Imputed</source>
        <translation>Imputiert</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>Effect on total</source>
        <translation>Summeneffekt</translation>
    </message>
    <message>
        <source>Tick a reported value that you know is right. Later runs leave it as it is.</source>
        <translation>Haken Sie einen gemeldeten Wert an, von dem Sie wissen, dass er stimmt. Spätere Läufe lassen ihn unverändert.</translation>
    </message>
    <message>
        <source>The mean over the imputed files.</source>
        <translation>Der Mittelwert über die imputierten Dateien.</translation>
    </message>
    <message>
        <source>How sure the model is that the reported value is wrong.</source>
        <translation>Wie sicher das Modell ist, dass der gemeldete Wert falsch ist.</translation>
    </message>
    <message>
        <source>The change, as a share of the item&apos;s imputed total in the whole file.</source>
        <translation>Die Änderung als Anteil an der imputierten Summe des Merkmals in der ganzen Datei.</translation>
    </message>
    <message>
        <source>The value as it was reported; empty for a gap.</source>
        <translation>Der Wert, wie er gemeldet wurde; bei einer Lücke leer.</translation>
    </message>
</context>
<context>
    <name>semblance::RepairsView</name>
    <message>
        <source>Kind of fault</source>
        <translation>Art des Fehlers</translation>
    </message>
    <message>
        <source>All faults</source>
        <translation>Alle Fehler</translation>
    </message>
    <message>
        <source>Find a record or item</source>
        <translation>Datensatz, Merkmal</translation>
    </message>
    <message>
        <source>Values replaced: %1</source>
        <translation>Ersetzte Werte: %1</translation>
    </message>
    <message>
        <source>Repairs, largest effect on a total first</source>
        <translation>Korrekturen, größte Wirkung auf eine Summe zuerst</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Fixieren</translation>
    </message>
    <message>
        <source>Lists only the repairs of one kind of fault.</source>
        <translation>Nennt nur die Korrekturen einer Fehlerart.</translation>
    </message>
    <message>
        <source>Lists only the repairs whose record or item contains this text.</source>
        <translation>Nennt nur die Korrekturen, deren Datensatz oder Merkmal diesen Text enthält.</translation>
    </message>
</context>
<context>
    <name>semblance::ReporterPanel</name>
    <message>
        <source>Column of the reporter type</source>
        <translation>Spalte des Meldertyps</translation>
    </message>
    <message>
        <source>Column of the months in business</source>
        <translation>Spalte der Geschäftsmonate</translation>
    </message>
    <message>
        <source>Narrowing of profit ratios</source>
        <translation>Verengung der Gewinnquotienten</translation>
    </message>
    <message>
        <source>What each label means</source>
        <translation>Was jede Ausprägung bedeutet</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Ausprägung</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Kinds of item</source>
        <translation>Arten von Merkmalen</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Stromgröße</translation>
    </message>
    <message>
        <source>1st quarter</source>
        <translation>1. Quartal</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>1st quarter of</source>
        <translation>1. Quartal von</translation>
    </message>
    <message>
        <source>It accrues over the year. Its ratios to other items are prorated by the months.</source>
        <translation>Fällt übers Jahr an. Quotienten zu anderen Merkmalen werden nach Monaten umgerechnet.</translation>
    </message>
    <message>
        <source>It is measured in the first quarter. Edits on it are dropped for births.</source>
        <translation>Wird im ersten Quartal gemessen. Prüfregeln dazu entfallen für Gründungen.</translation>
    </message>
    <message>
        <source>It bears on profit. Its ratios narrow for deaths, and over payroll rise for births.</source>
        <translation>Wirkt auf den Gewinn. Seine Quotienten verengen sich für Schließungen; die zu den Entgelten steigen für Gründungen.</translation>
    </message>
    <message>
        <source>The annual item that equals it after a death in the first quarter.</source>
        <translation>Das Jahresmerkmal, das ihm nach einer Schließung im ersten Quartal gleicht.</translation>
    </message>
    <message>
        <source>The share of its width by which a limit of a profit ratio moves inwards</source>
        <translation>Der Anteil seiner Breite, um den die Grenze eines Gewinnquotienten nach innen rückt</translation>
    </message>
    <message>
        <source>T&amp;ype</source>
        <translation>T&amp;yp</translation>
    </message>
    <message>
        <source>&amp;Months</source>
        <translation>&amp;Monate</translation>
    </message>
    <message>
        <source>&amp;Narrow profit ratios by</source>
        <translation>&amp;Gewinngrenzen enger um</translation>
    </message>
    <message>
        <source>Narrow the profit ratios</source>
        <translation>Gewinnquotienten verengen</translation>
    </message>
    <message>
        <source>“%1” has too many different values to be the reporter type.</source>
        <translation>„%1“ hat zu viele verschiedene Werte für einen Meldertyp.</translation>
    </message>
    <message>
        <source>Choose the column of the reporter type</source>
        <translation>Spalte des Meldertyps wählen</translation>
    </message>
    <message>
        <source>Choose the column of the months</source>
        <translation>Spalte der Monate wählen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Choose the column that tells full-year reporters from births and deaths.</source>
        <translation>Wählen Sie die Spalte, die Ganzjahresmelder von Gründungen und Schließungen unterscheidet.</translation>
    </message>
    <message>
        <source>The derived edits are listed under their full-year rules, and follow them until you change one. The type and the months are released as they are.</source>
        <translation>Die abgeleiteten Prüfregeln stehen unter ihren Ganzjahresregeln und folgen ihnen, bis Sie eine ändern. Typ und Monate werden unverändert freigegeben.</translation>
    </message>
    <message>
        <source>Say which labels are births and deaths, choose the months, and tick the flow items. Edits are then derived from your ratios.</source>
        <translation>Geben Sie an, welche Ausprägungen Gründungen und Schließungen sind, wählen Sie die Monate und haken Sie die Stromgrößen an. Dann werden Prüfregeln aus Ihren Quotienten abgeleitet.</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>Bedeutung von %1</translation>
    </message>
    <message>
        <source>Full year</source>
        <translation>Ganzes Jahr</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Gründung</translation>
    </message>
    <message>
        <source>1st-quarter death</source>
        <translation>Schließung im 1. Quartal</translation>
    </message>
    <message>
        <source>Later death</source>
        <translation>Spätere Schließung</translation>
    </message>
    <message>
        <source>Say what %1 means</source>
        <translation>Bedeutung von %1 angeben</translation>
    </message>
    <message>
        <source>%1 is the first quarter of</source>
        <translation>%1 ist das erste Quartal von</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>%1 markieren</translation>
    </message>
    <message>
        <source>Pair %1 with its annual item</source>
        <translation>%1 seinem Jahresmerkmal zuordnen</translation>
    </message>
    <message>
        <source>The column that tells full-year reporters from births and deaths.</source>
        <translation>Die Spalte, die Ganzjahresmelder von Gründungen und Schließungen unterscheidet.</translation>
    </message>
    <message>
        <source>The column that says for how many months of the year a unit was in business.</source>
        <translation>Die Spalte, die sagt, wie viele Monate des Jahres eine Einheit tätig war.</translation>
    </message>
    <message>
        <source>Records with this label get the edits of this type of reporter.</source>
        <translation>Datensätze mit dieser Ausprägung erhalten die Prüfregeln dieses Meldertyps.</translation>
    </message>
</context>
<context>
    <name>semblance::ResultView</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Gekappt</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>R-hat</source>
        <translation>R-Dach</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>The data&apos;s own</source>
        <translation>Aus den Daten</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Largest gap</source>
        <translation>Größte Abweichung</translation>
    </message>
    <message>
        <source>Every record made passes the edits.</source>
        <translation>Jeder erzeugte Datensatz erfüllt die Prüfregeln.</translation>
    </message>
    <message>
        <source>The run has converged, and every record made passes the edits.</source>
        <translation>Der Lauf ist konvergiert, und jeder erzeugte Datensatz erfüllt die Prüfregeln.</translation>
    </message>
    <message>
        <source>Every record made passes the edits, but the model has not converged, so another seed may give other repairs.</source>
        <translation>Jeder erzeugte Datensatz erfüllt die Prüfregeln, aber das Modell ist nicht konvergiert; ein anderer Startwert kann andere Korrekturen ergeben.</translation>
    </message>
    <message>
        <source>Every record made passes the edits, but 1 of %1 models has not converged, so another seed may give other repairs.</source>
        <translation>Jeder erzeugte Datensatz erfüllt die Prüfregeln, aber 1 von %1 Modellen ist nicht konvergiert; ein anderer Startwert kann andere Korrekturen ergeben.</translation>
    </message>
    <message numerus="yes">
        <source>Every record made passes the edits, but %Ln of %1 models have not converged, so another seed may give other repairs.</source>
        <translation>
            <numerusform>Jeder erzeugte Datensatz erfüllt die Prüfregeln, aber %Ln von %1 Modellen ist nicht konvergiert; ein anderer Startwert kann andere Korrekturen ergeben.</numerusform>
            <numerusform>Jeder erzeugte Datensatz erfüllt die Prüfregeln, aber %Ln von %1 Modellen sind nicht konvergiert; ein anderer Startwert kann andere Korrekturen ergeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more sweeps under Advanced settings.</source>
        <translation>Erlauben Sie unter „Erweiterte Einstellungen“ mehr Iterationen.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>The run has nothing to add.</source>
        <translation>Der Lauf hat keine Hinweise.</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Konvergenz</translation>
    </message>
    <message>
        <source>Totals and protection</source>
        <translation>Summen und Schutz</translation>
    </message>
    <message>
        <source>The first synthetic file</source>
        <translation>Die erste synthetische Datei</translation>
    </message>
    <message>
        <source>Synthetic records</source>
        <translation>Synthetische Daten</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Save Files…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Write the imputed and synthetic files and the report to a confidential folder</source>
        <translation>Die imputierten und synthetischen Dateien und den Bericht in einen vertraulichen Ordner schreiben</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>&amp;Export Its Plan and Seed…</source>
        <translation>Plan und Startwert &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Go Back to Its Data, Edits and Settings</source>
        <translation>&amp;Zurück zu seinen Daten, Prüfregeln und Einstellungen</translation>
    </message>
    <message>
        <source>Save &amp;One File for Excel, SAS, Stata or SPSS…</source>
        <translation>Eine &amp;Datei für Excel, SAS, Stata oder SPSS speichern…</translation>
    </message>
    <message>
        <source>&amp;Delete This Run…</source>
        <translation>Diesen Lauf &amp;löschen…</translation>
    </message>
    <message>
        <source>The mean number of normal components in use.</source>
        <translation>Die mittlere Zahl der genutzten Normalkomponenten.</translation>
    </message>
    <message>
        <source>Of draws from the unrestricted mixture, those that fail an edit.</source>
        <translation>Von den Ziehungen aus der unbeschränkten Mischung die, die eine Prüfregel verletzen.</translation>
    </message>
    <message>
        <source>How often the limit on those draws was reached.</source>
        <translation>Wie oft die Obergrenze für diese Ziehungen erreicht wurde.</translation>
    </message>
    <message>
        <source>Split R-hat: near 1 if the halves of the chains agree.</source>
        <translation>Geteiltes R-Dach: nahe 1, wenn die Hälften der Ketten übereinstimmen.</translation>
    </message>
    <message>
        <source>The effective sample size: how many independent draws the chain is worth.</source>
        <translation>Der effektive Stichprobenumfang: wie vielen unabhängigen Ziehungen die Kette entspricht.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Iteration</translation>
    </message>
    <message>
        <source>Mean log density</source>
        <translation>Mittlere Log-Dichte</translation>
    </message>
    <message>
        <source>Mixing of the chosen model</source>
        <translation>Durchmischung des gewählten Modells</translation>
    </message>
    <message>
        <source>Between a synthetic total and its target, over all items and files.</source>
        <translation>Zwischen einer synthetischen Summe und ihrem Ziel, über alle Merkmale und Dateien.</translation>
    </message>
    <message>
        <source>Calibration of totals</source>
        <translation>Kalibrierung der Summen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Synthetic files from another program: %1</source>
        <translation>Synthetische Dateien eines anderen Programms: %1</translation>
    </message>
    <message>
        <source>Files: %1 imputed, %2 synthetic  ·  Seed %3</source>
        <translation>Dateien: %1 imputiert, %2 synthetisch  ·  Startwert %3</translation>
    </message>
    <message>
        <source>Stale: the data, roles, locks or edits have changed since this run.</source>
        <translation>Veraltet: Daten, Rollen, Fixierungen oder Prüfregeln haben sich seit diesem Lauf geändert.</translation>
    </message>
    <message>
        <source>The largest companies of each cell were scaled by a secret factor, at least %1 from 1, before synthesis.</source>
        <translation>Die größten Unternehmen jeder Zelle wurden vor der Synthese mit einem geheimen Faktor skaliert, der mindestens %1 von 1 abweicht.</translation>
    </message>
    <message>
        <source>⚠ The largest companies were not protected in this run.</source>
        <translation>⚠ Die größten Unternehmen wurden in diesem Lauf nicht geschützt.</translation>
    </message>
    <message>
        <source>No totals were calibrated.</source>
        <translation>Es wurden keine Summen kalibriert.</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
    <message>
        <source>Go back to the plan of %1</source>
        <translation>Zum Plan von %1 zurückkehren</translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation>Lauf löschen</translation>
    </message>
    <message>
        <source>Delete %1 and its files from the project? This cannot be undone.</source>
        <translation>%1 samt Dateien aus dem Projekt löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>How many records the model was fitted to.</source>
        <translation>An wie viele Datensätze das Modell angepasst wurde.</translation>
    </message>
    <message>
        <source>Records that fail an edit or have a gap.</source>
        <translation>Datensätze, die eine Prüfregel verletzen oder eine Lücke haben.</translation>
    </message>
    <message>
        <source>How many times each chain went through all the records.</source>
        <translation>Wie oft jede Kette alle Datensätze durchlaufen hat.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>How much it varies over the sweeps. Up to 0.005, or 0.05 for the log density, is too little to matter, and counts as converged.</source>
        <translation>Wie stark die Größe über die Iterationen schwankt. Bis 0,005, bei der Log-Dichte bis 0,05, ist das unerheblich und gilt als konvergiert.</translation>
    </message>
</context>
<context>
    <name>semblance::ReviewPage</name>
    <message>
        <source>Load a Policy</source>
        <translation>Richtlinie laden</translation>
    </message>
    <message>
        <source>Policy (*.toml)</source>
        <translation>Richtlinie (*.toml)</translation>
    </message>
    <message>
        <source>Reading the policy</source>
        <translation>Richtlinie wird gelesen</translation>
    </message>
    <message>
        <source>Judge run %1 by: %2</source>
        <translation>Lauf %1 beurteilen nach: %2</translation>
    </message>
    <message>
        <source>policy</source>
        <translation>richtlinie</translation>
    </message>
    <message>
        <source>Saving the policy</source>
        <translation>Richtlinie wird gespeichert</translation>
    </message>
    <message>
        <source>Override %1 for run %2: %3</source>
        <translation>Ausnahme von %1 für Lauf %2: %3</translation>
    </message>
    <message>
        <source>Withdraw the override of %1 for run %2</source>
        <translation>Ausnahme von %1 für Lauf %2 widerrufen</translation>
    </message>
    <message>
        <source>Sign off run %1</source>
        <translation>Lauf %1 abzeichnen</translation>
    </message>
    <message>
        <source>review of run %1</source>
        <translation>Prüfung von Lauf %1</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Save the report on run %1 to %2</source>
        <translation>Bericht zu Lauf %1 in %2 speichern</translation>
    </message>
    <message>
        <source>The confidential report is in %1.</source>
        <translation>Der vertrauliche Bericht liegt in %1.</translation>
    </message>
    <message>
        <source>Save a Bundle for the Reviewer (Confidential)</source>
        <translation>Paket für die Prüfung speichern (vertraulich)</translation>
    </message>
    <message>
        <source>confidential-run-%1-for-review</source>
        <translation>vertraulich-lauf-%1-zur-pruefung</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Writing the bundle</source>
        <translation>Paket wird geschrieben</translation>
    </message>
    <message>
        <source>Send run %1 for review in %2</source>
        <translation>Lauf %1 in %2 zur Prüfung senden</translation>
    </message>
    <message>
        <source>The bundle is in %1. It holds the reported data, and only you can read it: hand it to the reviewer as you would the data. They open it as a project.</source>
        <translation>Das Paket liegt in %1. Es enthält die gemeldeten Daten, und nur Sie können es lesen: Übergeben Sie es zur Prüfung wie die Daten selbst. Es wird als Projekt geöffnet.</translation>
    </message>
    <message>
        <source>Name a New Folder for the Files to Publish</source>
        <translation>Neuen Ordner für die zu veröffentlichenden Dateien benennen</translation>
    </message>
    <message>
        <source>release</source>
        <translation>freigabe</translation>
    </message>
    <message>
        <source>Releasing the files</source>
        <translation>Dateien werden freigegeben</translation>
    </message>
    <message>
        <source>Release run %1 to %2</source>
        <translation>Lauf %1 nach %2 freigeben</translation>
    </message>
    <message>
        <source>The files in %1 may be published. The release is entered in the ledger.</source>
        <translation>Die Dateien in %1 dürfen veröffentlicht werden. Die Freigabe ist im Freigaberegister eingetragen.</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Go to Synthesize</source>
        <translation>Zur Synthese</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Load a Policy…</source>
        <translation>Richtlinie laden…</translation>
    </message>
    <message>
        <source>Use the Default Policy</source>
        <translation>Standardrichtlinie verwenden</translation>
    </message>
    <message>
        <source>Save This Policy…</source>
        <translation>Diese Richtlinie speichern…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Rules of the policy</source>
        <translation>Regeln der Richtlinie</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Notes for the report</source>
        <translation>Notizen für den Bericht</translation>
    </message>
    <message>
        <source>Write notes on run %1</source>
        <translation>Notizen zu Lauf %1 schreiben</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Save the confidential report as PDF or HTML</source>
        <translation>Den vertraulichen Bericht als PDF oder HTML speichern</translation>
    </message>
    <message>
        <source>Send for Review…</source>
        <translation>Zur Prüfung…</translation>
    </message>
    <message>
        <source>Save this run as a confidential project that a reviewer can open</source>
        <translation>Diesen Lauf als vertrauliches Projekt speichern, das zur Prüfung geöffnet werden kann</translation>
    </message>
    <message>
        <source>Sign Off…</source>
        <translation>Abzeichnen…</translation>
    </message>
    <message>
        <source>Vouch for these files, once they fail no rule</source>
        <translation>Für diese Dateien einstehen, sobald sie keine Regel verletzen</translation>
    </message>
    <message>
        <source>Two Files…</source>
        <translation>Zwei Dateien…</translation>
    </message>
    <message>
        <source>For controlled access: the synthetic files, and apart from them the real records without their locations</source>
        <translation>Für kontrollierten Zugang: die synthetischen Dateien und getrennt davon die echten Datensätze ohne Standorte</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Freigeben…</translation>
    </message>
    <message>
        <source>Write the files for publication, once the verdict allows it</source>
        <translation>Die Dateien zur Veröffentlichung schreiben, sobald das Urteil es erlaubt</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Noch nichts zu prüfen</translation>
    </message>
    <message>
        <source>Make a run on the Synthesize page, or open synthetic files from another program.</source>
        <translation>Starten Sie einen Lauf auf der Seite Synthese oder öffnen Sie synthetische Dateien eines anderen Programms.</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Lauf wird gelesen…</translation>
    </message>
    <message>
        <source>The review</source>
        <translation>Die Prüfung</translation>
    </message>
    <message>
        <source>This cannot be reviewed</source>
        <translation>Dies lässt sich nicht prüfen</translation>
    </message>
    <message>
        <source>Measuring risk…</source>
        <translation>Risiko wird gemessen…</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1&#xa0;% erledigt</translation>
    </message>
    <message>
        <source>This cannot be judged</source>
        <translation>Dies lässt sich nicht beurteilen</translation>
    </message>
    <message>
        <source>These files are judged by their formal guarantee, not by how the noise fell.</source>
        <translation>Diese Dateien werden nach ihrer formalen Garantie beurteilt, nicht danach, wie das Rauschen fiel.</translation>
    </message>
    <message>
        <source>Signed Off</source>
        <translation>Abgezeichnet</translation>
    </message>
    <message>
        <source>Two-File Release</source>
        <translation>Zwei-Dateien-Freigabe</translation>
    </message>
    <message>
        <source>This writes two folders: the synthetic files with their locations, and the real records without them. Both are for controlled access, and nobody may have both at the same time. The real records must never be published.

Tick any other column of fine geography, to leave it out of the real records.</source>
        <translation>Es werden zwei Ordner geschrieben: die synthetischen Dateien mit Standorten und die echten Datensätze ohne. Beide sind für den kontrollierten Zugang, und niemand darf beide zugleich haben. Die echten Datensätze dürfen nie veröffentlicht werden.

Haken Sie weitere kleinräumige Spalten an, die in den echten Datensätzen entfallen sollen.</translation>
    </message>
    <message>
        <source>Columns to leave out</source>
        <translation>Wegzulassende Spalten</translation>
    </message>
    <message>
        <source>Name the Folders…</source>
        <translation>Ordner benennen…</translation>
    </message>
    <message>
        <source>Name a New Folder for the Synthetic Files</source>
        <translation>Neuen Ordner für die synthetischen Dateien benennen</translation>
    </message>
    <message>
        <source>synthetic-with-locations</source>
        <translation>synthetisch-mit-standorten</translation>
    </message>
    <message>
        <source>Name a New Folder for the Real Records (Confidential)</source>
        <translation>Neuen Ordner für die echten Datensätze benennen (vertraulich)</translation>
    </message>
    <message>
        <source>confidential-without-locations</source>
        <translation>vertraulich-ohne-standorte</translation>
    </message>
    <message>
        <source>Release run %1 to %2, and its real records to %3</source>
        <translation>Lauf %1 nach %2 freigeben, die echten Datensätze nach %3</translation>
    </message>
    <message>
        <source>The synthetic files are in %1, and the real records in %2. Give access to one at a time, and never publish the second.</source>
        <translation>Die synthetischen Dateien liegen in %1, die echten Datensätze in %2. Gewähren Sie nie Zugang zu beiden zugleich und veröffentlichen Sie die echten nie.</translation>
    </message>
    <message>
        <source>The run whose files are judged.</source>
        <translation>Der Lauf, dessen Dateien beurteilt werden.</translation>
    </message>
</context>
<context>
    <name>semblance::RiskUtilityPlot</name>
    <message>
        <source>Risk against utility: the lower left is best</source>
        <translation>Risiko und Analysepotenzial: links unten ist am besten</translation>
    </message>
    <message>
        <source>Misfit: mean S_pMSE of all one- and two-way tables</source>
        <translation>Abweichung: mittleres S_pMSE aller ein- und zweidimensionalen Tabellen</translation>
    </message>
    <message>
        <source>Likeness to a copy (%)</source>
        <translation>Nähe zur Kopie (%)</translation>
    </message>
    <message>
        <source>Passes the policy</source>
        <translation>Erfüllt die Richtlinie</translation>
    </message>
    <message>
        <source>Fails it</source>
        <translation>Verletzt sie</translation>
    </message>
</context>
<context>
    <name>semblance::RuleList</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>Undet.</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>A record passes a rule that does not apply to it</source>
        <translation>Ein Datensatz erfüllt eine Regel, die für ihn nicht gilt</translation>
    </message>
    <message>
        <source>Undetermined: a gap keeps the rule from being judged</source>
        <translation>Unbestimmt: Wegen einer Lücke lässt sich die Regel nicht beurteilen</translation>
    </message>
    <message>
        <source>Delete Rule</source>
        <translation>Regel löschen</translation>
    </message>
    <message>
        <source>Switch on %1</source>
        <translation>%1 einschalten</translation>
    </message>
    <message>
        <source>Switch off %1</source>
        <translation>%1 ausschalten</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>It contradicts other rules.</source>
        <translation>Sie widerspricht anderen Regeln.</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>abgel.</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>It follows from the reporter types until you change it.</source>
        <translation>Sie folgt aus den Meldertypen, bis Sie sie ändern.</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>angepasst</translation>
    </message>
    <message>
        <source>It no longer follows the full-year rule.</source>
        <translation>Sie folgt der Ganzjahresregel nicht mehr.</translation>
    </message>
    <message>
        <source>redundant</source>
        <translation>redundant</translation>
    </message>
    <message>
        <source>The other rules imply it.</source>
        <translation>Sie folgt aus den anderen Regeln.</translation>
    </message>
    <message>
        <source>Records that break the rule, and that a run will repair</source>
        <translation>Datensätze, die die Regel verletzen und die ein Lauf korrigiert</translation>
    </message>
    <message>
        <source>birth</source>
        <translation>Gründung</translation>
    </message>
    <message>
        <source>first quarter death</source>
        <translation>Schließung Q1</translation>
    </message>
    <message>
        <source>later death</source>
        <translation>spätere Schließung</translation>
    </message>
</context>
<context>
    <name>semblance::RulePane</name>
    <message>
        <source>Name of the rule</source>
        <translation>Name der Regel</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Name (optional)</translation>
    </message>
    <message>
        <source>Checking the records…</source>
        <translation>Datensätze werden geprüft…</translation>
    </message>
    <message>
        <source>The rules cannot be checked</source>
        <translation>Die Regeln lassen sich nicht prüfen</translation>
    </message>
    <message>
        <source>No edits yet</source>
        <translation>Noch keine Prüfregeln</translation>
    </message>
    <message>
        <source>No rule is chosen</source>
        <translation>Keine Regel gewählt</translation>
    </message>
    <message>
        <source>Add a ratio, a range or a balance on the left. Or start from a sector&apos;s template, let the data suggest balances, or open a rule file.</source>
        <translation>Fügen Sie links einen Quotienten, einen Bereich oder eine Summe hinzu. Oder beginnen Sie mit einer Branchenvorlage, lassen Sie Summenregeln aus den Daten vorschlagen oder öffnen Sie eine Regeldatei.</translation>
    </message>
    <message>
        <source>Line %1 has an error</source>
        <translation>Zeile %1 enthält einen Fehler</translation>
    </message>
    <message>
        <source>This rule has no picture</source>
        <translation>Diese Regel hat keine Grafik</translation>
    </message>
    <message>
        <source>Add a Ratio</source>
        <translation>Quotient hinzufügen</translation>
    </message>
    <message>
        <source>Edit as Text</source>
        <translation>Als Text bearbeiten</translation>
    </message>
    <message>
        <source>Derived from the full-year rule: %1</source>
        <translation>Aus der Ganzjahresregel abgeleitet: %1</translation>
    </message>
    <message>
        <source>In place of the derived edit: %1</source>
        <translation>Anstelle der abgeleiteten Prüfregel: %1</translation>
    </message>
    <message>
        <source>Applies if %1</source>
        <translation>Gilt, wenn %1</translation>
    </message>
    <message>
        <source>Applies to full-year reporters</source>
        <translation>Gilt für Ganzjahresmelder</translation>
    </message>
    <message>
        <source>Applies to all records</source>
        <translation>Gilt für alle Datensätze</translation>
    </message>
    <message>
        <source>Follow Parent</source>
        <translation>Wieder ableiten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Give up your change, and derive this edit from the full-year rule again</source>
        <translation>Ihre Änderung verwerfen und diese Prüfregel wieder aus der Ganzjahresregel ableiten</translation>
    </message>
    <message>
        <source>Another rule has the name “%1”.</source>
        <translation>Eine andere Regel heißt schon „%1“.</translation>
    </message>
    <message>
        <source>Name a rule</source>
        <translation>Regel benennen</translation>
    </message>
    <message>
        <source>Change where a rule applies</source>
        <translation>Geltungsbereich einer Regel ändern</translation>
    </message>
    <message>
        <source>What lists, messages and reports call this rule.</source>
        <translation>Wie diese Regel in Listen, Meldungen und Berichten heißt.</translation>
    </message>
</context>
<context>
    <name>semblance::RuleSession</name>
    <message>
        <source>Delete the rule %1</source>
        <translation>Regel %1 löschen</translation>
    </message>
    <message>
        <source>“%1” was not done, because the project changed meanwhile.</source>
        <translation>„%1“ wurde nicht ausgeführt, weil sich das Projekt inzwischen geändert hat.</translation>
    </message>
</context>
<context>
    <name>semblance::RuleSetsPanel</name>
    <message>
        <source>Name for the present rules</source>
        <translation>Name für die jetzigen Regeln</translation>
    </message>
    <message>
        <source>Saved rule sets</source>
        <translation>Gespeicherte Regelsätze</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Restore the rule set %1</source>
        <translation>Regelsatz %1 wiederherstellen</translation>
    </message>
    <message>
        <source>Delete the rule set %1</source>
        <translation>Regelsatz %1 löschen</translation>
    </message>
    <message>
        <source>Save the rule set %1</source>
        <translation>Regelsatz %1 speichern</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save the rules under a name before you try something. You can then compare with them, and go back.</source>
        <translation>Speichern Sie die Regeln unter einem Namen, bevor Sie etwas ausprobieren. Dann können Sie mit ihnen vergleichen und zurückkehren.</translation>
    </message>
    <message>
        <source>Saves the present rules and bounds under this name, to compare or restore later.</source>
        <translation>Speichert die jetzigen Regeln und Grenzen unter diesem Namen, um sie später zu vergleichen oder wiederherzustellen.</translation>
    </message>
</context>
<context>
    <name>semblance::RuleTextEdit</name>
    <message>
        <source>One rule a line, such as  wage: 6 &lt;= payroll / employment &lt;= 120</source>
        <translation>Eine Regel je Zeile, etwa  wage: 6 &lt;= payroll / employment &lt;= 120</translation>
    </message>
</context>
<context>
    <name>semblance::RunQueue</name>
    <message>
        <source>Start a run</source>
        <translation>Lauf starten</translation>
    </message>
    <message>
        <source>Cancel a run</source>
        <translation>Lauf abbrechen</translation>
    </message>
    <message>
        <source>Set the roles that the method needs</source>
        <translation>Rollen setzen, die das Verfahren braucht</translation>
    </message>
</context>
<context>
    <name>semblance::RunsPanel</name>
    <message>
        <source>None yet. Start one on the Synthesize page.</source>
        <translation>Noch keine. Starten Sie einen auf der Seite Synthese.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>In der Warteschlange</translation>
    </message>
    <message>
        <source>No results</source>
        <translation>Keine Ergebnisse</translation>
    </message>
    <message>
        <source>Cancel this run</source>
        <translation>Diesen Lauf abbrechen</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>%1, took %2</source>
        <translation>%1, Dauer %2</translation>
    </message>
    <message>
        <source>⚠ stale</source>
        <translation>⚠ veraltet</translation>
    </message>
    <message>
        <source>The data or the edits have changed since this run.</source>
        <translation>Daten oder Prüfregeln haben sich seit diesem Lauf geändert.</translation>
    </message>
</context>
<context>
    <name>semblance::RunsView</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Each run against the data that it was made from. Lower is better, except for the overlap. The likeness is 0% for an independent sample and 100% for a copy.</source>
        <translation>Jeder Lauf gegen die Daten, aus denen er entstand. Kleiner ist besser, außer bei der Überlappung. Die Nähe ist 0&#xa0;% für eine unabhängige Stichprobe und 100&#xa0;% für eine Kopie.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>The review</source>
        <translation>Die Prüfung</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>✓ Passes</source>
        <translation>✓ Erfüllt</translation>
    </message>
    <message>
        <source>✕ Fails</source>
        <translation>✕ Verletzt</translation>
    </message>
    <message>
        <source>Likeness
to a copy</source>
        <translation>Nähe zur
Kopie</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Largest gap
in a total</source>
        <translation>Größte Abw.
einer Summe</translation>
    </message>
    <message>
        <source>Mean KS
distance</source>
        <translation>Mittlere
KS-Distanz</translation>
    </message>
    <message>
        <source>Correlation
difference</source>
        <translation>Korrelations-
differenz</translation>
    </message>
    <message>
        <source>Overlap
of slopes</source>
        <translation>Überlappung
Steigungen</translation>
    </message>
    <message>
        <source>Mean
S_pMSE</source>
        <translation>Mittleres
S_pMSE</translation>
    </message>
    <message>
        <source>Worst
S_pMSE</source>
        <translation>Größtes
S_pMSE</translation>
    </message>
    <message>
        <source>Logistic
pMSE ratio</source>
        <translation>pMSE-Verh.
logistisch</translation>
    </message>
    <message>
        <source>Tree
pMSE ratio</source>
        <translation>pMSE-Verh.
Baum</translation>
    </message>
    <message>
        <source>How far the run lies on the way from an independent sample (0%) to a copy (100%).</source>
        <translation>Wo der Lauf zwischen einer unabhängigen Stichprobe (0&#xa0;%) und einer Kopie (100&#xa0;%) liegt.</translation>
    </message>
    <message>
        <source>How many synthetic files the run has.</source>
        <translation>Wie viele synthetische Dateien der Lauf hat.</translation>
    </message>
    <message>
        <source>The widest gap between a synthetic and an original total, over all items.</source>
        <translation>Die größte Abweichung einer synthetischen von einer originalen Summe, über alle Merkmale.</translation>
    </message>
    <message>
        <source>The widest gap between the two cumulative distributions, averaged over the items.</source>
        <translation>Der größte Abstand der beiden Verteilungsfunktionen, gemittelt über die Merkmale.</translation>
    </message>
    <message>
        <source>The mean difference between original and synthetic correlations of logarithms.</source>
        <translation>Die mittlere Differenz zwischen originalen und synthetischen Korrelationen der Logarithmen.</translation>
    </message>
    <message>
        <source>The mean overlap of the 95% intervals for the ratios of the edits. Higher is better.</source>
        <translation>Die mittlere Überlappung der 95-%-Intervalle für die Quotienten der Prüfregeln. Höher ist besser.</translation>
    </message>
    <message>
        <source>The mean misfit of all one- and two-way tables. About 1 or 2 is good.</source>
        <translation>Die mittlere Abweichung aller ein- und zweidimensionalen Tabellen. Etwa 1 oder 2 ist gut.</translation>
    </message>
    <message>
        <source>The misfit of the worst table. Above 10 is poor.</source>
        <translation>Die Abweichung der schlechtesten Tabelle. Über 10 ist schlecht.</translation>
    </message>
    <message>
        <source>How much better than chance a logistic model tells the files apart. About 1 or 2 is good.</source>
        <translation>Wie viel besser als der Zufall ein logistisches Modell die Dateien unterscheidet. Etwa 1 oder 2 ist gut.</translation>
    </message>
    <message>
        <source>How much better than chance a tree tells the files apart. About 1 or 2 is good.</source>
        <translation>Wie viel besser als der Zufall ein Baum die Dateien unterscheidet. Etwa 1 oder 2 ist gut.</translation>
    </message>
</context>
<context>
    <name>semblance::ScatterMatrix</name>
    <message>
        <source>Failing</source>
        <translation>Unplausibel</translation>
    </message>
</context>
<context>
    <name>semblance::ScatterPlot</name>
    <message>
        <source>Failing</source>
        <translation>Unplausibel</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Zulässig</translation>
    </message>
    <message>
        <source>Implied</source>
        <translation>Impliziert</translation>
    </message>
    <message>
        <source>The arrow keys move a box that selects records. With Shift they change its size.</source>
        <translation>Die Pfeiltasten bewegen einen Rahmen, der Datensätze auswählt. Mit der Umschalttaste ändern sie seine Größe.</translation>
    </message>
</context>
<context>
    <name>semblance::ScatterView</name>
    <message>
        <source>Scatterplots</source>
        <translation>Punktwolken</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Prüfregel</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Y-Achse</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>X-Achse</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Drag over points to list their records.</source>
        <translation>Ziehen Sie über Punkte, um ihre Datensätze aufzulisten.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Selected original records</source>
        <translation>Ausgewählte Originaldatensätze</translation>
    </message>
    <message>
        <source>Selected synthetic records</source>
        <translation>Ausgewählte synthetische Datensätze</translation>
    </message>
    <message>
        <source>A scatterplot needs two numeric columns.</source>
        <translation>Ein Streudiagramm braucht zwei numerische Spalten.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
    <message>
        <source>%1: %2 of %3 selected</source>
        <translation>%1: %2 von %3 ausgewählt</translation>
    </message>
    <message>
        <source>Plots the two items of a ratio edit, with the band that it allows.</source>
        <translation>Zeigt die beiden Merkmale einer Quotientenregel mit dem Band, das sie zulässt.</translation>
    </message>
    <message>
        <source>The item on the vertical axis.</source>
        <translation>Das Merkmal auf der senkrechten Achse.</translation>
    </message>
    <message>
        <source>The item on the horizontal axis.</source>
        <translation>Das Merkmal auf der waagerechten Achse.</translation>
    </message>
    <message>
        <source>A logarithmic scale spreads out skewed amounts, so that small and large units can both be seen.</source>
        <translation>Eine logarithmische Skala entzerrt schiefe Beträge, sodass kleine wie große Einheiten zu sehen sind.</translation>
    </message>
</context>
<context>
    <name>semblance::ScopeDialog</name>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Where the Rule Applies</source>
        <translation>Wo die Regel gilt</translation>
    </message>
    <message>
        <source>None: the rule applies to all records</source>
        <translation>Keine: Die Regel gilt für alle Datensätze</translation>
    </message>
    <message>
        <source>Tick the labels that the rule is for, or type any condition.</source>
        <translation>Haken Sie die Ausprägungen an, für die die Regel gilt, oder geben Sie eine Bedingung ein.</translation>
    </message>
    <message>
        <source>Type a condition, such as employment &gt; 0. To tick cells or reporter types here, give a column the role of a cell on the Data page.</source>
        <translation>Geben Sie eine Bedingung ein, etwa employment &gt; 0. Um hier Zellen oder Meldertypen anzuhaken, geben Sie einer Spalte auf der Seite Daten die Rolle Zelle.</translation>
    </message>
    <message>
        <source>This is not a condition.</source>
        <translation>Dies ist keine Bedingung.</translation>
    </message>
</context>
<context>
    <name>semblance::SettingsForm</name>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Advanced settings</source>
        <translation>Erweiterte Einstellungen</translation>
    </message>
    <message>
        <source>Change the setting &quot;%1&quot;</source>
        <translation>Einstellung „%1“ ändern</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Balance tolerance</source>
        <translation>Summentoleranz</translation>
    </message>
    <message>
        <source>Balance tolerance (units)</source>
        <translation>Summentoleranz (Einheiten)</translation>
    </message>
    <message>
        <source>How far a reported balance may be out and still pass. Its total is then recomputed.</source>
        <translation>Wie weit eine gemeldete Summe abweichen darf und noch besteht. Sie wird dann neu berechnet.</translation>
    </message>
    <message>
        <source>from the data</source>
        <translation>aus den Daten</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>The key to the scaling of the largest companies. Keep it the same for every release of these companies, even from corrected data, or the releases can be averaged.</source>
        <translation>Der Schlüssel zur Skalierung der größten Unternehmen. Behalten Sie ihn für jede Freigabe dieser Unternehmen bei, auch aus berichtigten Daten, sonst lassen sich die Freigaben mitteln.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>autom.</translation>
    </message>
    <message>
        <source>give a list of numbers, as in %1</source>
        <translation>Geben Sie eine Liste von Zahlen an, etwa %1</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tabellen (%1)</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>How the synthetic records are made. Each card says what its method is for.</source>
        <translation>Wie die synthetischen Datensätze entstehen. Jede Karte sagt, wozu ihr Verfahren dient.</translation>
    </message>
    <message>
        <source>The same plan and seed give the same files. Each run records the seed that it used. Leave it empty for a release: whoever knows a seed can repeat the random draws.</source>
        <translation>Derselbe Plan und Startwert ergeben dieselben Dateien. Jeder Lauf hält seinen Startwert fest. Lassen Sie ihn für eine Freigabe leer: Wer ihn kennt, kann die Zufallsziehungen wiederholen.</translation>
    </message>
</context>
<context>
    <name>semblance::SmallAreaView</name>
    <message>
        <source>Small areas</source>
        <translation>Kleinräume</translation>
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
        <translation>4 oder mehr</translation>
    </message>
    <message>
        <source>Establishments</source>
        <translation>Betriebe</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Errors by size of area</source>
        <translation>Fehler nach Gebietsgröße</translation>
    </message>
    <message>
        <source>The model weighs each noisy total against what similar areas and the public covariates suggest. It spends no budget.</source>
        <translation>Das Modell wägt jede verrauschte Summe gegen das ab, was ähnliche Gebiete und die öffentlichen Kovariaten nahelegen. Es verbraucht kein Budget.</translation>
    </message>
    <message>
        <source>90% intervals</source>
        <translation>90-%-Intervalle</translation>
    </message>
    <message>
        <source>Direct error</source>
        <translation>Direkter Fehler</translation>
    </message>
    <message>
        <source>The root mean squared error of the noisy totals.</source>
        <translation>Die Wurzel des mittleren quadratischen Fehlers der verrauschten Summen.</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Überdeckt</translation>
    </message>
    <message>
        <source>Intervals that hold the true total. About 90% should.</source>
        <translation>Intervalle, die die wahre Summe enthalten. Etwa 90&#xa0;% sollten es tun.</translation>
    </message>
    <message>
        <source>This run made no estimates. Choose &quot;Small areas&quot; on the Synthesize page, and run again.</source>
        <translation>Dieser Lauf hat nichts geschätzt. Wählen Sie „Kleinräume“ auf der Seite Synthese und starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Gebiete</translation>
    </message>
    <message>
        <source>Model&apos;s error</source>
        <translation>Modellfehler</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>Die Spalte, die zwischen Original und synthetischen Daten verglichen wird.</translation>
    </message>
    <message>
        <source>How many establishments the total is made of.</source>
        <translation>Aus wie vielen Betrieben die Summe besteht.</translation>
    </message>
    <message>
        <source>The true total, which is confidential.</source>
        <translation>Die wahre Summe; sie ist vertraulich.</translation>
    </message>
    <message>
        <source>The noisy total, before the model.</source>
        <translation>Die verrauschte Summe, vor dem Modell.</translation>
    </message>
    <message>
        <source>The noisy total, drawn towards what similar areas suggest.</source>
        <translation>Die verrauschte Summe, an das angenähert, was ähnliche Gebiete nahelegen.</translation>
    </message>
    <message>
        <source>The lower end of the 90% interval.</source>
        <translation>Das untere Ende des 90-%-Intervalls.</translation>
    </message>
    <message>
        <source>The upper end of the 90% interval.</source>
        <translation>Das obere Ende des 90-%-Intervalls.</translation>
    </message>
    <message>
        <source>How many areas are of this size.</source>
        <translation>Wie viele Gebiete diese Größe haben.</translation>
    </message>
    <message>
        <source>The root mean squared error of the model&apos;s estimates.</source>
        <translation>Die Wurzel des mittleren quadratischen Fehlers der Modellschätzungen.</translation>
    </message>
</context>
<context>
    <name>semblance::StudyEditor</name>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Set the role of %1 to %2</source>
        <translation>Rolle von %1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Set the type of %1 to %2</source>
        <translation>Typ von %1 auf %2 setzen</translation>
    </message>
</context>
<context>
    <name>semblance::SuppressionView</name>
    <message>
        <source>Suppression</source>
        <translation>Zellsperrung</translation>
    </message>
    <message>
        <source>1 establishment</source>
        <translation>1 Betrieb</translation>
    </message>
    <message>
        <source>2 establishments</source>
        <translation>2 Betriebe</translation>
    </message>
    <message>
        <source>3 establishments</source>
        <translation>3 Betriebe</translation>
    </message>
    <message>
        <source>4 to 9</source>
        <translation>4 bis 9</translation>
    </message>
    <message>
        <source>10 or more</source>
        <translation>10 oder mehr</translation>
    </message>
    <message>
        <source>3 or more, one has %1+</source>
        <translation>ab 3, einer mit %1+</translation>
    </message>
    <message>
        <source>Totals of cells</source>
        <translation>Randsummen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Of cells with three establishments, suppression publishes %1; formal privacy publishes all, typically %2 off.</source>
        <translation>Von den Zellen mit drei Betrieben veröffentlicht die Zellsperrung %1; der formale Schutz veröffentlicht alle, typisch mit %2 Fehler.</translation>
    </message>
    <message>
        <source>Of cells with one dominant plant, suppression publishes %1; formal privacy publishes all, typically %2 off.</source>
        <translation>Von den Zellen mit einem dominierenden Betrieb veröffentlicht die Zellsperrung %1; der formale Schutz veröffentlicht alle, typisch mit %2 Fehler.</translation>
    </message>
    <message>
        <source>The audit can work out no hidden cell to within its protection.</source>
        <translation>Das Audit kann keine gesperrte Zelle genauer als ihr Schutzintervall zurückrechnen.</translation>
    </message>
    <message numerus="yes">
        <source>The audit can work out %Ln hidden cells to within their protection.</source>
        <translation>
            <numerusform>Das Audit kann %Ln gesperrte Zelle genauer als ihr Schutzintervall zurückrechnen.</numerusform>
            <numerusform>Das Audit kann %Ln gesperrte Zellen genauer als ihr Schutzintervall zurückrechnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Establishments</source>
        <translation>Betriebe</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Größter</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Verrauscht</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>published</source>
        <translation>veröffentlicht</translation>
    </message>
    <message>
        <source>hidden: sensitive</source>
        <translation>primär gesperrt</translation>
    </message>
    <message>
        <source>hidden: shields others</source>
        <translation>sekundär gesperrt</translation>
    </message>
    <message>
        <source>✕ exposed</source>
        <translation>✕ aufgedeckt</translation>
    </message>
    <message>
        <source>all</source>
        <translation>insgesamt</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Gebiete</translation>
    </message>
    <message>
        <source>Industries</source>
        <translation>Wirtschaftszweige</translation>
    </message>
    <message>
        <source>Both ways, by kind of cell</source>
        <translation>Beide Wege, nach Art der Zelle</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Suppression publishes</source>
        <translation>Sperrung zeigt</translation>
    </message>
    <message>
        <source>The share of cells that are published. Those are exact.</source>
        <translation>Der Anteil der Zellen, die veröffentlicht werden. Diese sind exakt.</translation>
    </message>
    <message>
        <source>Hidden ones known to ±</source>
        <translation>Gesperrte bekannt auf ±</translation>
    </message>
    <message>
        <source>How closely the published cells fix a hidden one: the median.</source>
        <translation>Wie eng die veröffentlichten Zellen eine gesperrte eingrenzen: der Median.</translation>
    </message>
    <message>
        <source>Private: typical error</source>
        <translation>Verrauscht: typ. Fehler</translation>
    </message>
    <message>
        <source>The median error of the private table, which has every cell.</source>
        <translation>Der Median des Fehlers der verrauschten Tabelle, die jede Zelle enthält.</translation>
    </message>
    <message>
        <source>How uncertain a sensitive cell must stay, up and down.</source>
        <translation>Wie unsicher eine sensible Zelle nach oben und unten bleiben muss.</translation>
    </message>
    <message>
        <source>A table needs kept columns, such as county and industry.</source>
        <translation>Eine Tabelle braucht übernommene Spalten, etwa Kreis und Wirtschaftszweig.</translation>
    </message>
    <message>
        <source>Cells with</source>
        <translation>Art der Zelle</translation>
    </message>
    <message>
        <source>Private: within 10%</source>
        <translation>Verrauscht: auf 10&#xa0;%</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>Die Spalte, die zwischen Original und synthetischen Daten verglichen wird.</translation>
    </message>
    <message>
        <source>The columns that divide the table by area, coarsest first.</source>
        <translation>Die Spalten, die die Tabelle nach Gebiet gliedern, die gröbste zuerst.</translation>
    </message>
    <message>
        <source>The columns that divide the table by industry, coarsest first.</source>
        <translation>Die Spalten, die die Tabelle nach Wirtschaftszweig gliedern, die gröbste zuerst.</translation>
    </message>
    <message>
        <source>How many establishments the total is made of.</source>
        <translation>Aus wie vielen Betrieben die Summe besteht.</translation>
    </message>
    <message>
        <source>The share of the total that its largest establishment holds.</source>
        <translation>Der Anteil des größten Betriebs an der Summe.</translation>
    </message>
    <message>
        <source>The true total, which is confidential.</source>
        <translation>Die wahre Summe; sie ist vertraulich.</translation>
    </message>
    <message>
        <source>The total of the formally private records.</source>
        <translation>Die Summe der formal geschützten Datensätze.</translation>
    </message>
    <message>
        <source>The least that the published cells allow a hidden one to be.</source>
        <translation>Der kleinste Wert, den die veröffentlichten Zellen für eine gesperrte zulassen.</translation>
    </message>
    <message>
        <source>The most that the published cells allow a hidden one to be.</source>
        <translation>Der größte Wert, den die veröffentlichten Zellen für eine gesperrte zulassen.</translation>
    </message>
    <message>
        <source>How many cells of the table are of this kind.</source>
        <translation>Wie viele Zellen der Tabelle von dieser Art sind.</translation>
    </message>
    <message>
        <source>The share of cells whose private value is within 10% of the true one.</source>
        <translation>Der Anteil der Zellen, deren verrauschter Wert höchstens 10&#xa0;% vom wahren abweicht.</translation>
    </message>
</context>
<context>
    <name>semblance::SynthesizePage</name>
    <message>
        <source>Nothing to synthesize yet</source>
        <translation>Noch nichts zu synthetisieren</translation>
    </message>
    <message>
        <source>Open reported data first.</source>
        <translation>Öffnen Sie zuerst gemeldete Daten.</translation>
    </message>
    <message>
        <source>Open Data…</source>
        <translation>Daten öffnen…</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>The defaults suit most data: press Run. It works in the background, so you can go on editing, and queue more runs.</source>
        <translation>Die Standardwerte passen zu den meisten Daten: Drücken Sie Starten. Der Lauf arbeitet im Hintergrund, sodass Sie weiterarbeiten und weitere Läufe einreihen können.</translation>
    </message>
    <message>
        <source>Start a run in the background (Ctrl+R)</source>
        <translation>Einen Lauf im Hintergrund starten (Strg+R)</translation>
    </message>
    <message>
        <source>Synthesize</source>
        <translation>Synthese</translation>
    </message>
    <message>
        <source>Queue Another Run</source>
        <translation>Weiteren Lauf einreihen</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation>Starten</translation>
    </message>
</context>
<context>
    <name>semblance::TableView</name>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save Table…</source>
        <translation>Tabelle &amp;speichern…</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tabelle</translation>
    </message>
    <message>
        <source>S&amp;ort by This Column</source>
        <translation>Nach dieser Spalte s&amp;ortieren</translation>
    </message>
</context>
<context>
    <name>semblance::TextPanel</name>
    <message>
        <source>The rules as text</source>
        <translation>Die Regeln als Text</translation>
    </message>
    <message>
        <source>Type in the rules</source>
        <translation>Eingabe in den Regeln</translation>
    </message>
</context>
<context>
    <name>semblance::TotalsTab</name>
    <message>
        <source>No published totals</source>
        <translation>Keine veröffentlichten Summen</translation>
    </message>
    <message>
        <source>Synthetic totals are calibrated to the data&apos;s own where that is safe. To match a published table instead, import it: one row for each group of cells, with its labels and then the totals of any items.</source>
        <translation>Synthetische Summen werden auf die der Daten kalibriert, wo das sicher ist. Sollen sie stattdessen einer veröffentlichten Tabelle entsprechen, importieren Sie diese: eine Zeile je Zellengruppe, mit ihren Ausprägungen und den Summen beliebiger Merkmale.</translation>
    </message>
    <message>
        <source>Import Totals…</source>
        <translation>Summen importieren…</translation>
    </message>
    <message>
        <source>Import Others…</source>
        <translation>Andere importieren…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the published totals</source>
        <translation>Veröffentlichte Summen entfernen</translation>
    </message>
    <message>
        <source>Published totals</source>
        <translation>Veröffentlichte Summen</translation>
    </message>
    <message>
        <source>Runs calibrate to these totals. Each run says how near it came.</source>
        <translation>Läufe kalibrieren auf diese Summen. Jeder Lauf gibt an, wie nahe er kam.</translation>
    </message>
    <message>
        <source>Import Published Totals</source>
        <translation>Veröffentlichte Summen importieren</translation>
    </message>
    <message>
        <source>Import published totals</source>
        <translation>Veröffentlichte Summen importieren</translation>
    </message>
</context>
<context>
    <name>semblance::TotalsView</name>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Totals and zeros</source>
        <translation>Summen und Nullen</translation>
    </message>
    <message>
        <source>Mean and deviation</source>
        <translation>Mittelwert und Streuung</translation>
    </message>
    <message>
        <source>Quantiles</source>
        <translation>Quantile</translation>
    </message>
    <message>
        <source>Largest gaps in totals</source>
        <translation>Größte Abweichungen der Summen</translation>
    </message>
    <message>
        <source>There is no numeric column to add up.</source>
        <translation>Es gibt keine numerische Spalte zum Summieren.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>deviation</source>
        <translation>Standardabw.</translation>
    </message>
    <message>
        <source>KS
distance</source>
        <translation>KS-
Distanz</translation>
    </message>
    <message>
        <source>Gap (%)</source>
        <translation>Abweichung (%)</translation>
    </message>
    <message>
        <source>Which figures of each item to set side by side.</source>
        <translation>Welche Kennzahlen jedes Merkmals nebeneinanderstehen.</translation>
    </message>
    <message>
        <source>The sum over all records, averaged over the files.</source>
        <translation>Die Summe über alle Datensätze, gemittelt über die Dateien.</translation>
    </message>
    <message>
        <source>How far the synthetic total is above or below the original one, as a share of that.</source>
        <translation>Wie weit die synthetische Summe über oder unter der originalen liegt, als Anteil an dieser.</translation>
    </message>
    <message>
        <source>The share of the values that are zero.</source>
        <translation>Der Anteil der Werte, die null sind.</translation>
    </message>
    <message>
        <source>The mean of the values, without the gaps.</source>
        <translation>Der Mittelwert der Werte, ohne die Lücken.</translation>
    </message>
    <message>
        <source>The standard deviation: how far values typically lie from their mean.</source>
        <translation>Die Standardabweichung: wie weit die Werte typischerweise vom Mittelwert entfernt liegen.</translation>
    </message>
    <message>
        <source>This share of the records has a value up to the one shown.</source>
        <translation>Dieser Anteil der Datensätze hat höchstens den gezeigten Wert.</translation>
    </message>
    <message>
        <source>The widest gap between the two cumulative distributions: 0 if they are equal, and at most 1.</source>
        <translation>Der größte Abstand der beiden Verteilungsfunktionen: 0, wenn sie gleich sind, und höchstens 1.</translation>
    </message>
    <message>
        <source>Some cells were not calibrated, so totals can be far off. The Synthesize page says why.</source>
        <translation>Einige Zellen wurden nicht kalibriert, daher können Summen stark abweichen. Die Seite Synthese nennt den Grund.</translation>
    </message>
</context>
<context>
    <name>semblance::Tr</name>
    <message>
        <source>--%1 must be a whole number from %2 to %3.</source>
        <translation>--%1 muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>report.json, repairs.csv and traces.csv are not as their run wrote them.</source>
        <translation>report.json, repairs.csv und traces.csv sind nicht so, wie ihr Lauf sie geschrieben hat.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds text of more than the 32,767 characters that an Excel cell can hold. Choose another format.</source>
        <translation>Die Spalte „%1“ enthält Text mit mehr als den 32.767 Zeichen, die eine Excel-Zelle fasst. Wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>The table of the setting %1 has no column &quot;%2&quot;.</source>
        <translation>Die Tabelle der Einstellung %1 hat keine Spalte „%2“.</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; is missing in every record, so it cannot be imputed. Leave it out of the items, or leave the records that fail an edit out of the fit.</source>
        <translation>Das Merkmal „%1“ fehlt in jedem Datensatz und lässt sich nicht imputieren. Nehmen Sie es aus den Merkmalen oder lassen Sie die unplausiblen Datensätze bei der Anpassung aus.</translation>
    </message>
    <message>
        <source>a whole number, 0 or more</source>
        <translation>eine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: this is not valid TOML (%4). Text needs straight quotes, as in data = &quot;folder/reported.csv&quot;.</source>
        <translation>%1, Zeile %2, Spalte %3: Dies ist kein gültiges TOML (%4). Text braucht gerade Anführungszeichen, wie in data = &quot;folder/reported.csv&quot;.</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>Datensatz %1</translation>
    </message>
    <message>
        <source>An independent sample</source>
        <translation>Eine unabhängige Stichprobe</translation>
    </message>
    <message>
        <source>These files</source>
        <translation>Diese Dateien</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Judged by: %1.</source>
        <translation>Beurteilt nach: %1.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Matches against chance</source>
        <translation>Treffer im Vergleich zum Zufall</translation>
    </message>
    <message>
        <source>passing</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>failing</source>
        <translation>verletzt</translation>
    </message>
    <message>
        <source>undetermined</source>
        <translation>unbestimmt</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (aus)</translation>
    </message>
    <message>
        <source>all rules (records: %1)</source>
        <translation>alle Regeln (Datensätze: %1)</translation>
    </message>
    <message>
        <source>Count the records that pass and fail each edit.</source>
        <translation>Zählt je Prüfregel die Datensätze, die sie erfüllen und verletzen.</translation>
    </message>
    <message>
        <source>The data: CSV, a workbook, or a file of SAS, Stata or SPSS.</source>
        <translation>Die Daten: CSV, eine Arbeitsmappe oder eine Datei von SAS, Stata oder SPSS.</translation>
    </message>
    <message>
        <source>The edit rules; it may be repeated. Default: those of the plan.</source>
        <translation>Die Prüfregeln; mehrfach möglich. Standard: die des Plans.</translation>
    </message>
    <message>
        <source>A plan to take roles, units, bounds and import options from.</source>
        <translation>Ein Plan, der Rollen, Einheiten, Grenzen und Importoptionen liefert.</translation>
    </message>
    <message>
        <source>Print JSON instead of a table.</source>
        <translation>JSON statt einer Tabelle ausgeben.</translation>
    </message>
    <message>
        <source>  %1: original %2, synthetic %3</source>
        <translation>  %1: Original %2, synthetisch %3</translation>
    </message>
    <message>
        <source>Measure the utility and risk of synthetic files from any program.</source>
        <translation>Misst Analysepotenzial und Risiko synthetischer Dateien beliebiger Herkunft.</translation>
    </message>
    <message>
        <source>A plan to take roles, edits and import options from.</source>
        <translation>Ein Plan, der Rollen, Prüfregeln und Importoptionen liefert.</translation>
    </message>
    <message>
        <source>Print every measure as JSON.</source>
        <translation>Alle Maße als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Also write a confidential folder that review and release take.</source>
        <translation>Auch einen vertraulichen Ordner für review und release schreiben.</translation>
    </message>
    <message>
        <source>The name of the new file must end in .csv, .xlsx, .dta, .sav or .xpt for data, or in .edits, .yaml or .R for rules.</source>
        <translation>Der Name der neuen Datei muss für Daten auf .csv, .xlsx, .dta, .sav oder .xpt enden, für Regeln auf .edits, .yaml oder .R.</translation>
    </message>
    <message>
        <source>The sheet of a workbook, by name or number.</source>
        <translation>Das Blatt einer Arbeitsmappe, als Name oder Nummer.</translation>
    </message>
    <message>
        <source>The encoding of the data, such as windows-1252.</source>
        <translation>Die Zeichenkodierung der Daten, etwa windows-1252.</translation>
    </message>
    <message>
        <source>The decimal mark of the data: . or ,</source>
        <translation>Das Dezimalzeichen der Daten: . oder ,</translation>
    </message>
    <message>
        <source>--decimal-mark must be &quot;.&quot; or &quot;,&quot;.</source>
        <translation>--decimal-mark muss „.“ oder „,“ sein.</translation>
    </message>
    <message>
        <source>The format of the data files: csv, xlsx, dta, sav, xpt or xpt5.</source>
        <translation>Das Format der Datendateien: csv, xlsx, dta, sav, xpt oder xpt5.</translation>
    </message>
    <message>
        <source>--format must be csv, xlsx, dta, sav, xpt or xpt5.</source>
        <translation>--format muss csv, xlsx, dta, sav, xpt oder xpt5 sein.</translation>
    </message>
    <message>
        <source>Write data or rules in another format.</source>
        <translation>Schreibt Daten oder Regeln in einem anderen Format.</translation>
    </message>
    <message>
        <source>Data, rules, or a plan that names them.</source>
        <translation>Daten, Regeln oder ein Plan, der sie nennt.</translation>
    </message>
    <message>
        <source>The new file, whose suffix chooses the format. It is as confidential as FILE.</source>
        <translation>Die neue Datei; ihre Endung bestimmt das Format. Sie ist so vertraulich wie FILE.</translation>
    </message>
    <message>
        <source>A plan to take import options, labels, reporter types and bounds from.</source>
        <translation>Ein Plan, der Importoptionen, Labels, Meldertypen und Grenzen liefert.</translation>
    </message>
    <message>
        <source>The data that the rules are for.</source>
        <translation>Die Daten, für die die Regeln gelten.</translation>
    </message>
    <message>
        <source>Usage: semblance-cli COMMAND [options]
Makes synthetic business data that passes its edits.

Commands:
</source>
        <translation>Aufruf: semblance-cli BEFEHL [Optionen]
Erzeugt synthetische Unternehmensdaten, die ihre Prüfregeln erfüllen.

Befehle:
</translation>
    </message>
    <message>
        <source>
&quot;semblance-cli COMMAND --help&quot; lists the options of a command.</source>
        <translation>
„semblance-cli BEFEHL --help“ nennt die Optionen eines Befehls.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Usage: semblance-cli %1 %2 [options]</source>
        <translation>Aufruf: semblance-cli %1 %2 [Optionen]</translation>
    </message>
    <message>
        <source>%1 takes %2: %3</source>
        <translation>%1 erwartet %2: %3</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Ein Befehl fehlt.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Auf die Standardausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The option --%1 is needed.</source>
        <translation>Die Option --%1 fehlt.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>See &quot;semblance-cli --help&quot;.</source>
        <translation>Siehe „semblance-cli --help“.</translation>
    </message>
    <message>
        <source>Interrupted. No output was written.</source>
        <translation>Unterbrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>There is not enough memory. Use fewer files or records at a time.</source>
        <translation>Der Arbeitsspeicher reicht nicht. Verwenden Sie weniger Dateien oder Datensätze auf einmal.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
    <message>
        <source>--only takes some of %1, and not &quot;%2&quot;.</source>
        <translation>--only erwartet eine Auswahl aus %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>Seed %1. %2</source>
        <translation>Startwert %1. %2</translation>
    </message>
    <message>
        <source>Run the methods for mixed data on a plan, and tabulate their utility and risk.</source>
        <translation>Wendet die Verfahren für gemischte Daten auf einen Plan an und vergleicht Analysepotenzial und Risiko.</translation>
    </message>
    <message>
        <source>The plan, a TOML file.</source>
        <translation>Der Plan, eine TOML-Datei.</translation>
    </message>
    <message>
        <source>The methods to run, with commas between them.</source>
        <translation>Die Verfahren, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The seed. Default: the plan&apos;s, or else a random one.</source>
        <translation>Der Startwert. Standard: der des Plans, sonst ein zufälliger.</translation>
    </message>
    <message>
        <source>Released to %1, and entered in %2.</source>
        <translation>Freigegeben nach %1 und eingetragen in %2.</translation>
    </message>
    <message>
        <source>The real records without their locations are in %1. Both folders are for controlled access, one at a time.</source>
        <translation>Die echten Datensätze ohne Standorte liegen in %1. Beide Ordner sind für den kontrollierten Zugang bestimmt, nie gleichzeitig.</translation>
    </message>
    <message>
        <source>Measure a run afresh, and write files for publication if the policy allows.</source>
        <translation>Misst einen Lauf neu und schreibt Dateien zur Veröffentlichung, wenn die Richtlinie es erlaubt.</translation>
    </message>
    <message>
        <source>The folder of a run.</source>
        <translation>Der Ordner eines Laufs.</translation>
    </message>
    <message>
        <source>The new folder for the files that may be published.</source>
        <translation>Der neue Ordner für die Dateien, die veröffentlicht werden dürfen.</translation>
    </message>
    <message>
        <source>Makes it a two-file release: the new folder for the real records without their locations.</source>
        <translation>Für eine Zwei-Dateien-Freigabe: der neue Ordner für die echten Datensätze ohne Standorte.</translation>
    </message>
    <message>
        <source>Another column of fine geography to leave out of those. May be repeated.</source>
        <translation>Eine weitere kleinräumige Spalte, die dort entfällt. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Judge a run, override a rule, sign off, or write a report.</source>
        <translation>Beurteilt einen Lauf, erteilt eine Ausnahme, zeichnet ab oder schreibt einen Bericht.</translation>
    </message>
    <message>
        <source>Override a rule that fails. It needs --reason.</source>
        <translation>Eine Ausnahme von einer verletzten Regel erteilen. Erfordert --reason.</translation>
    </message>
    <message>
        <source>Why the rule is overridden. It goes on record.</source>
        <translation>Der Grund für die Ausnahme. Er wird protokolliert.</translation>
    </message>
    <message>
        <source>Add to the reviewer&apos;s notes.</source>
        <translation>Die Prüfnotizen ergänzen.</translation>
    </message>
    <message>
        <source>Sign the files off under your account.</source>
        <translation>Die Dateien unter Ihrem Konto abzeichnen.</translation>
    </message>
    <message>
        <source>Write the confidential report: PDF if the name ends in .pdf, else HTML.</source>
        <translation>Den vertraulichen Bericht schreiben: PDF, wenn der Name auf .pdf endet, sonst HTML.</translation>
    </message>
    <message>
        <source>Write a confidential project for a reviewer to open.</source>
        <translation>Ein vertrauliches Projekt für die prüfende Person schreiben.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>%1 (with errors or gaps: %2)</source>
        <translation>%1 (mit Fehlern oder Lücken: %2)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Models converged</source>
        <translation>Konvergiert</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>Garantie</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>%1 imputed, %2 synthetic; every record passes the edits</source>
        <translation>imputiert: %1, synthetisch: %2; jeder Datensatz erfüllt die Prüfregeln</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Impute and synthesize as a plan says.</source>
        <translation>Imputiert und synthetisiert nach einem Plan.</translation>
    </message>
    <message>
        <source>The new folder for the results. It is confidential.</source>
        <translation>Der neue Ordner für die Ergebnisse. Er ist vertraulich.</translation>
    </message>
    <message>
        <source>The most threads to use. Default: one for each core.</source>
        <translation>Die Höchstzahl der Threads. Standard: einer je Kern.</translation>
    </message>
    <message>
        <source>Leave utility and risk for review or release to measure.</source>
        <translation>Analysepotenzial und Risiko erst bei review oder release messen.</translation>
    </message>
    <message>
        <source>Write a fictional sample with its rules, plan and true values.</source>
        <translation>Schreibt ein fiktives Beispiel mit Regeln, Plan und wahren Werten.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Eines von: %1.</translation>
    </message>
    <message>
        <source>The new folder for the files.</source>
        <translation>Der neue Ordner für die Dateien.</translation>
    </message>
    <message>
        <source>How many records. Default: the sample&apos;s usual size.</source>
        <translation>Die Zahl der Datensätze. Standard: die übliche Größe des Beispiels.</translation>
    </message>
    <message>
        <source>Another seed gives other records. Default: 1.</source>
        <translation>Ein anderer Startwert ergibt andere Datensätze. Standard: 1.</translation>
    </message>
    <message>
        <source>Job array %1, tasks: %2</source>
        <translation>Job-Array %1, Aufgaben: %2</translation>
    </message>
    <message>
        <source>Merge job %1</source>
        <translation>Job zum Zusammenführen %1</translation>
    </message>
    <message>
        <source>Logs, until the run is whole: %1</source>
        <translation>Protokolle, bis der Lauf vollständig ist: %1</translation>
    </message>
    <message>
        <source>Run a plan on a Slurm cluster, as a job array over its cells.</source>
        <translation>Führt einen Plan auf einem Slurm-Cluster aus, als Job-Array über seine Zellen.</translation>
    </message>
    <message>
        <source>The most tasks to share the cells among. Default: 20.</source>
        <translation>Die Höchstzahl der Aufgaben, auf die die Zellen verteilt werden. Standard: 20.</translation>
    </message>
    <message>
        <source>An option for sbatch, such as --sbatch=--mem=8G. It may be repeated.</source>
        <translation>Eine Option für sbatch, etwa --sbatch=--mem=8G. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Do not measure utility and risk.</source>
        <translation>Analysepotenzial und Risiko nicht messen.</translation>
    </message>
    <message>
        <source>, %1 s left</source>
        <translation>, noch %1 s</translation>
    </message>
    <message>
        <source>, %1 min left</source>
        <translation>, noch %1 min</translation>
    </message>
    <message>
        <source>The release policy, a TOML file. Default: the run&apos;s, or else the default one.</source>
        <translation>Die Freigaberichtlinie, eine TOML-Datei. Standard: die des Laufs, sonst die Standardrichtlinie.</translation>
    </message>
    <message>
        <source>The original for relationships: passing (default), imputed or reported.</source>
        <translation>Das Original für Zusammenhänge: passing (Standard), imputed oder reported.</translation>
    </message>
    <message>
        <source>A regression to compare, such as &quot;sales ~ payroll, on logs&quot;. It may be repeated.</source>
        <translation>Eine zu vergleichende Regression, etwa &quot;sales ~ payroll, on logs&quot;. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>--baseline must be passing, imputed or reported.</source>
        <translation>--baseline muss passing, imputed oder reported sein.</translation>
    </message>
    <message>
        <source>Usage: semblance [FILE]

FILE is a project (.semblance), a plan (.toml) or a data file.
Without one, the workbench opens on a fictional sample.</source>
        <translation>Aufruf: semblance [DATEI]

DATEI ist ein Projekt (.semblance), ein Plan (.toml) oder eine Datendatei.
Ohne sie öffnet sich ein fiktives Beispiel.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>noun</source>
        <comment>any noun inside a sentence: with a capital if the language gives nouns one</comment>
        <translation>Substantiv</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>The rules differ with each value of %1, which makes more than 2 million edits. Round these columns, or make them items.</source>
        <translation>Die Regeln ändern sich mit jedem Wert von %1; das ergibt über 2 Millionen Prüfregeln. Runden Sie diese Spalten oder machen Sie sie zu Merkmalen.</translation>
    </message>
    <message>
        <source>The table of bounds has no column in common with the data, so its rows name no cells.</source>
        <translation>Die Grenzentabelle hat keine Spalte mit den Daten gemeinsam, daher nennen ihre Zeilen keine Zellen.</translation>
    </message>
    <message>
        <source>The table of bounds lists %1 twice. Keep one row for it.</source>
        <translation>Die Grenzentabelle nennt %1 zweimal. Behalten Sie nur eine Zeile dafür.</translation>
    </message>
    <message>
        <source>derived for a reporter type: %1</source>
        <translation>für einen Meldertyp abgeleitet: %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source> in the cell %1</source>
        <translation> in der Zelle %1</translation>
    </message>
    <message>
        <source>This rule contradicts itself%1: %2. Change it.</source>
        <translation>Diese Regel widerspricht sich selbst%1: %2. Ändern Sie sie.</translation>
    </message>
    <message>
        <source>These rules conflict%1: %2. Change one of them.</source>
        <translation>Diese Regeln widersprechen sich%1: %2. Ändern Sie eine davon.</translation>
    </message>
    <message>
        <source>no record can pass</source>
        <translation>Kein Datensatz kann bestehen</translation>
    </message>
    <message>
        <source>no record with %1 can pass</source>
        <translation>Kein Datensatz mit %1 kann bestehen</translation>
    </message>
    <message>
        <source>a record can pass only with zero for %1</source>
        <translation>Ein Datensatz besteht nur mit null für %1</translation>
    </message>
    <message>
        <source>This is not a linear rule: !=, !, | and %in% on items work only in a condition, as in if (a != 0) b &gt;= 1.</source>
        <translation>Diese Regel ist nicht linear: !=, !, | und %in% sind für Merkmale nur in einer Bedingung erlaubt, wie in if (a != 0) b &gt;= 1.</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>Es gibt keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Did you mean “%2”?</source>
        <translation>Es gibt keine Spalte „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>The column “%1” holds text, so it cannot be used as a number.</source>
        <translation>Die Spalte „%1“ enthält Text und kann nicht als Zahl dienen.</translation>
    </message>
    <message>
        <source>This is not linear in the items. An item may be multiplied only by a number or a kept column, and a ratio compared only with those.</source>
        <translation>Dies ist nicht linear in den Merkmalen. Ein Merkmal darf nur mit einer Zahl oder einer übernommenen Spalte multipliziert und ein Quotient nur mit diesen verglichen werden.</translation>
    </message>
    <message>
        <source>The text “%1” is used as a number. If it is the name of a column, put it in backticks.</source>
        <translation>Der Text „%1“ wird als Zahl verwendet. Ist er ein Spaltenname, setzen Sie ihn in Backticks.</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>Hier wird durch null geteilt.</translation>
    </message>
    <message>
        <source>The condition after “if” goes in parentheses.</source>
        <translation>Die Bedingung nach „if“ gehört in Klammern.</translation>
    </message>
    <message>
        <source>An operator is missing before this, or the name needs backticks.</source>
        <translation>Davor fehlt ein Operator, oder der Name braucht Backticks.</translation>
    </message>
    <message>
        <source>Write numbers with a decimal point and no separators, and one rule a line.</source>
        <translation>Schreiben Sie Zahlen mit Dezimalpunkt und ohne Trennzeichen, und eine Regel je Zeile.</translation>
    </message>
    <message>
        <source>Write one rule a line.</source>
        <translation>Schreiben Sie eine Regel je Zeile.</translation>
    </message>
    <message>
        <source>This parenthesis closes nothing.</source>
        <translation>Diese Klammer schließt nichts.</translation>
    </message>
    <message>
        <source>Write &amp; for “and”, | for “or”, and a second rule for “else”.</source>
        <translation>Schreiben Sie &amp; für „und“, | für „oder“ und eine zweite Regel für „sonst“.</translation>
    </message>
    <message>
        <source>A closing “%1” is missing here.</source>
        <translation>Hier fehlt ein schließendes „%1“.</translation>
    </message>
    <message>
        <source>A rule may nest at most %1 levels deep.</source>
        <translation>Eine Regel darf höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>This must be compared with something, by &lt;=, &gt;= or ==.</source>
        <translation>Dies muss mit &lt;=, &gt;= oder == mit etwas verglichen werden.</translation>
    </message>
    <message>
        <source>A comparison cannot be used as a number.</source>
        <translation>Ein Vergleich kann nicht als Zahl dienen.</translation>
    </message>
    <message>
        <source>A sequence runs upwards over at most %1 numbers.</source>
        <translation>Eine Folge steigt an und umfasst höchstens %1 Zahlen.</translation>
    </message>
    <message>
        <source>A column name or a number is missing here.</source>
        <translation>Hier fehlt ein Spaltenname oder eine Zahl.</translation>
    </message>
    <message>
        <source>A rule must be linear in the items, so it cannot use the function %1().</source>
        <translation>Eine Regel muss in den Merkmalen linear sein und kann die Funktion %1() daher nicht verwenden.</translation>
    </message>
    <message>
        <source>Rules, line %1, column %2: %3</source>
        <translation>Regeln, Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>A rule set may hold at most 10,000 rules.</source>
        <translation>Ein Regelsatz fasst höchstens 10.000 Regeln.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Write * to multiply, and put a name that starts with a digit in backticks.</source>
        <translation>„%1“ ist keine Zahl. Schreiben Sie * zum Multiplizieren und setzen Sie Namen, die mit einer Ziffer beginnen, in Backticks.</translation>
    </message>
    <message>
        <source>The number %1 is out of range.</source>
        <translation>Die Zahl %1 liegt außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>This character cannot be read. Save the rules as UTF-8.</source>
        <translation>Dieses Zeichen ist nicht lesbar. Speichern Sie die Regeln als UTF-8.</translation>
    </message>
    <message>
        <source>“%1” has no meaning in a rule. If it is part of a name, put the name in backticks.</source>
        <translation>„%1“ hat in einer Regel keine Bedeutung. Gehört es zu einem Namen, setzen Sie diesen in Backticks.</translation>
    </message>
    <message>
        <source>Cannot start sbatch: %1. Submit from a machine of the cluster.</source>
        <translation>sbatch lässt sich nicht starten: %1. Reichen Sie den Job von einem Rechner des Clusters ein.</translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation>Slurm hat den Job abgelehnt: %1</translation>
    </message>
    <message>
        <source>Only edit-synthesis with several models divides into tasks. Give &quot;semblance-cli run&quot; to sbatch instead.</source>
        <translation>Nur edit-synthesis mit mehreren Modellen lässt sich in Aufgaben teilen. Übergeben Sie stattdessen „semblance-cli run“ an sbatch.</translation>
    </message>
    <message>
        <source>The plan, its files or the program have changed since the run to %1 was submitted. Submit it again.</source>
        <translation>Der Plan, seine Dateien oder das Programm haben sich geändert, seit der Lauf nach %1 eingereicht wurde. Reichen Sie ihn erneut ein.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 has no records.</source>
        <translation>%1 hat keine Datensätze.</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; holds text, and %2 synthesizes numbers only. Choose another method, make the item an imputation cell, or leave it out of the items. If it should hold numbers, give it the type number.</source>
        <translation>Das Merkmal „%1“ enthält Text, und %2 synthetisiert nur Zahlen. Wählen Sie ein anderes Verfahren, machen Sie es zu einer Imputationszelle oder nehmen Sie es aus den Merkmalen. Sollte es Zahlen enthalten, geben Sie ihm den Typ number.</translation>
    </message>
    <message>
        <source>There is nothing to synthesize: no column is an item.</source>
        <translation>Es gibt nichts zu synthetisieren: Keine Spalte ist ein Merkmal.</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; is missing in every record, and no balance determines it. Leave it out of the items.</source>
        <translation>Das Merkmal „%1“ fehlt in jedem Datensatz, und keine Summenregel bestimmt es. Nehmen Sie es aus den Merkmalen.</translation>
    </message>
    <message>
        <source>The rules use &quot;%1&quot;, which synthetic files will not have. Make it an item, a cell or a kept column, or switch off the rules that use it.</source>
        <translation>Die Regeln verwenden „%1“, das synthetische Dateien nicht enthalten werden. Machen Sie es zu einem Merkmal, einer Zelle oder einer übernommenen Spalte, oder schalten Sie diese Regeln aus.</translation>
    </message>
    <message>
        <source>The run is withheld, because its output did not pass the final check. %1</source>
        <translation>Der Lauf wird zurückgehalten, weil sein Ergebnis die Endkontrolle nicht bestanden hat. %1</translation>
    </message>
    <message>
        <source>synthetic file %1.%2</source>
        <translation>der synthetischen Datei %1.%2</translation>
    </message>
    <message>
        <source>Checking the output</source>
        <translation>Ergebnis wird geprüft</translation>
    </message>
    <message>
        <source>imputed file %1</source>
        <translation>der imputierten Datei %1</translation>
    </message>
    <message>
        <source>The published totals have a column &quot;%1&quot;, which is neither a cell nor an item.</source>
        <translation>Die veröffentlichten Summen haben eine Spalte „%1“, die weder Zelle noch Merkmal ist.</translation>
    </message>
    <message>
        <source>The published totals of &quot;%1&quot; are not numbers.</source>
        <translation>Die veröffentlichten Summen von „%1“ sind keine Zahlen.</translation>
    </message>
    <message>
        <source>Checking the plan</source>
        <translation>Plan wird geprüft</translation>
    </message>
    <message>
        <source>MEAC, unrestricted</source>
        <translation>MEAC, unbeschränkt</translation>
    </message>
    <message>
        <source>Unique in both (%)</source>
        <translation>In beiden einzigartig (%)</translation>
    </message>
    <message>
        <source>Located (%)</source>
        <translation>Geortet (%)</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Lower is better. pMSE says how well a tree tells synthetic records from real ones, from 0 to 0.25. G, VW and S_pMSE are the mean misfit of all one- and two-way tables. Unique in both: real records that are unique, and so is an equal synthetic record.</source>
        <translation>Kleiner ist besser. pMSE sagt, wie gut ein Baum synthetische von echten Datensätzen unterscheidet, von 0 bis 0,25. G, VW und S_pMSE sind die mittlere Abweichung aller ein- und zweidimensionalen Tabellen. In beiden einzigartig: echte Datensätze, die einzigartig sind, ebenso wie ein gleicher synthetischer.</translation>
    </message>
    <message>
        <source>Located: real records that a forest, having learnt from the synthetic file, places within %1; having learnt from other real records, it places %L2%.</source>
        <translation>Geortet: echte Datensätze, die ein an der synthetischen Datei trainierter Random Forest auf %1 genau ortet; an anderen echten Datensätzen trainiert, ortet er %L2&#xa0;%.</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinationen</translation>
    </message>
    <message>
        <source>Critical combinations</source>
        <translation>Kritische Kombinationen</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Alle Datensätze</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>One for each imputation cell, or pool of cells.</source>
        <translation>Eines je Imputationszelle oder Zellengruppe.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Konvergiert</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Worst R-hat</source>
        <translation>Größtes R-Dach</translation>
    </message>
    <message>
        <source>Least effective size</source>
        <translation>Kleinster effektiver Umfang</translation>
    </message>
    <message>
        <source>Repairs that move a total most</source>
        <translation>Korrekturen mit der größten Wirkung auf eine Summe</translation>
    </message>
    <message>
        <source>Lock a value in the plan if you know it to be right. repairs.csv lists them all.</source>
        <translation>Fixieren Sie einen Wert im Plan, wenn Sie wissen, dass er stimmt. repairs.csv nennt alle.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Imputed</source>
        <translation>Imputiert</translation>
    </message>
    <message>
        <source>Effect on total</source>
        <translation>Wirkung auf Summe</translation>
    </message>
    <message>
        <source>Published totals</source>
        <translation>Veröffentlichte Summen</translation>
    </message>
    <message>
        <source>Own totals</source>
        <translation>Eigene Summen</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Largest gap</source>
        <translation>Größte Abweichung</translation>
    </message>
    <message>
        <source>Edits on the reported data</source>
        <translation>Prüfregeln auf den gemeldeten Daten</translation>
    </message>
    <message>
        <source>Every imputed and synthetic record passes them all.</source>
        <translation>Jeder imputierte und synthetische Datensatz erfüllt sie alle.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>Undetermined</source>
        <translation>Unbestimmt</translation>
    </message>
    <message>
        <source>Synthesis of %1</source>
        <translation>Synthese von %1</translation>
    </message>
    <message>
        <source>Confidential. This page and its folder hold reported values: do not publish them.</source>
        <translation>Vertraulich. Diese Seite und ihr Ordner enthalten gemeldete Werte: Veröffentlichen Sie sie nicht.</translation>
    </message>
    <message>
        <source>Not every model converged: see Models below. A longer run may help.</source>
        <translation>Nicht jedes Modell ist konvergiert, siehe Modelle unten. Ein längerer Lauf kann helfen.</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Der Lauf</translation>
    </message>
    <message>
        <source>Reported records</source>
        <translation>Gemeldete Datensätze</translation>
    </message>
    <message>
        <source>%1 (pass: %2, fail: %3, undetermined: %4)</source>
        <translation>%1 (plausibel: %2, unplausibel: %3, unbestimmt: %4)</translation>
    </message>
    <message>
        <source>Imputed files</source>
        <translation>Imputierte Dateien</translation>
    </message>
    <message>
        <source>Synthetic files</source>
        <translation>Synthetische Dateien</translation>
    </message>
    <message>
        <source>Released columns</source>
        <translation>Freigegebene Spalten</translation>
    </message>
    <message>
        <source>Largest companies</source>
        <translation>Größte Unternehmen</translation>
    </message>
    <message>
        <source>Scaled by at least %1%</source>
        <translation>Um mindestens %1&#xa0;% skaliert</translation>
    </message>
    <message>
        <source>Not scaled</source>
        <translation>Nicht skaliert</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>%1 UTC, in %2 s, by Semblance %3</source>
        <translation>%1 UTC, in %2 s, mit Semblance %3</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Means over the files.</source>
        <translation>Mittelwerte über die Dateien.</translation>
    </message>
    <message>
        <source>Means over the files. Reported and imputed totals are weighted.</source>
        <translation>Mittelwerte über die Dateien. Gemeldete und imputierte Summen sind gewichtet.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
    <message>
        <source>Synthetic against imputed</source>
        <translation>Synthetisch zu imputiert</translation>
    </message>
    <message>
        <source>%1 has changed since the run wrote it.</source>
        <translation>%1 wurde geändert, seit der Lauf die Datei geschrieben hat.</translation>
    </message>
    <message>
        <source>Writing files</source>
        <translation>Dateien werden geschrieben</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 is not the folder of a run, which has plan.toml, report.json and synthetic files.</source>
        <translation>%1 ist nicht der Ordner eines Laufs; ein solcher enthält plan.toml, report.json und synthetische Dateien.</translation>
    </message>
    <message>
        <source>%1 does not have the records and columns of the original.</source>
        <translation>%1 hat nicht die Datensätze und Spalten des Originals.</translation>
    </message>
    <message>
        <source>Furniture makers</source>
        <translation>Möbelhersteller</translation>
    </message>
    <message>
        <source>One industry with ratio, range and nested balance edits. It has gaps, errors, zeros and losses.</source>
        <translation>Ein Wirtschaftszweig mit Quotienten-, Bereichs- und verschachtelten Summenregeln. Mit Lücken, Fehlern, Nullen und Verlusten.</translation>
    </message>
    <message>
        <source>Wholesale census</source>
        <translation>Großhandelszensus</translation>
    </message>
    <message>
        <source>Five industries that collect different items, with births and deaths, small cells, companies, a giant, bounds by cell, locks and published totals.</source>
        <translation>Fünf Wirtschaftszweige mit verschiedenen Merkmalen, Gründungen und Schließungen, kleinen Zellen, Unternehmen, einem Riesen, Grenzen je Zelle, fixierten Werten und veröffentlichten Summen.</translation>
    </message>
    <message>
        <source>National census</source>
        <translation>Landesweiter Zensus</translation>
    </message>
    <message>
        <source>400 industries of very unequal size, with 4 or 8 items. A third of the records are faulty.</source>
        <translation>400 sehr ungleich große Wirtschaftszweige mit 4 oder 8 Merkmalen. Ein Drittel der Datensätze ist fehlerhaft.</translation>
    </message>
    <message>
        <source>Services survey</source>
        <translation>Dienstleistungserhebung</translation>
    </message>
    <message>
        <source>A sample that favours large businesses, with sampling weights.</source>
        <translation>Eine Stichprobe, die große Unternehmen bevorzugt, mit Hochrechnungsfaktoren.</translation>
    </message>
    <message>
        <source>A county&apos;s residents</source>
        <translation>Einwohner eines Kreises</translation>
    </message>
    <message>
        <source>Persons with the coordinates of their homes, categories, gaps and special codes.</source>
        <translation>Personen mit den Koordinaten ihrer Wohnungen, Kategorien, Lücken und Sondercodes.</translation>
    </message>
    <message>
        <source>Manufacturing</source>
        <translation>Verarbeitendes Gewerbe</translation>
    </message>
    <message>
        <source>25 items under 10 ratio edits and 5 balances, with many zeros.</source>
        <translation>25 Merkmale unter 10 Quotienten- und 5 Summenregeln, mit vielen Nullen.</translation>
    </message>
    <message>
        <source>A state&apos;s establishments</source>
        <translation>Betriebe eines Landes</translation>
    </message>
    <message>
        <source>Monthly employment and quarterly wages by county and industry, for formal privacy. Many cells are tiny, and one plant dominates its county.</source>
        <translation>Monatliche Beschäftigung und Quartalsentgelte nach Kreis und Wirtschaftszweig, für formalen Schutz. Viele Zellen sind winzig, und ein Werk dominiert seinen Kreis.</translation>
    </message>
    <message>
        <source>A region&apos;s commuters</source>
        <translation>Pendler einer Region</translation>
    </message>
    <message>
        <source>The workplace and home of each job over three years, with public flows and a map.</source>
        <translation>Arbeits- und Wohnort jeder Stelle über drei Jahre, mit öffentlichen Strömen und einer Karte.</translation>
    </message>
    <message>
        <source>There is no sample &quot;%1&quot;. The samples are: %2.</source>
        <translation>Es gibt kein Beispiel „%1“. Die Beispiele sind: %2.</translation>
    </message>
    <message>
        <source>Another run is writing to %1. If it was on a machine that has since gone down, delete %2.</source>
        <translation>Ein anderer Lauf schreibt nach %1. Lief er auf einem inzwischen ausgefallenen Rechner, löschen Sie %2.</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2.</source>
        <translation>Nach %1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Der Plan</translation>
    </message>
    <message>
        <source>%1 names no data. Add a line such as data = &quot;reported.csv&quot; at its top.</source>
        <translation>%1 nennt keine Daten. Fügen Sie oben eine Zeile wie data = &quot;reported.csv&quot; ein.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1. Check that there is room, and that you may write there.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen. Prüfen Sie, ob Platz frei ist und Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>%1 already exists, and a run overwrites nothing. Choose a new folder.</source>
        <translation>%1 existiert bereits, und ein Lauf überschreibt nichts. Wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>%1 is in the way, and was not left by a run. Move it, or choose another folder.</source>
        <translation>%1 ist im Weg und stammt nicht von einem Lauf. Verschieben Sie es oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2 is not a folder that you may write to.</source>
        <translation>%1 lässt sich nicht anlegen: %2 ist kein Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>Another run is writing to %1.</source>
        <translation>Ein anderer Lauf schreibt nach %1.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>%1 lässt sich nicht anlegen: %2.</translation>
    </message>
    <message>
        <source>%1: this should be the names of the columns, but it holds numbers. Add a header, or set the import option header_line.</source>
        <translation>%1: Hier sollten die Spaltennamen stehen, es sind aber Zahlen. Ergänzen Sie eine Kopfzeile oder setzen Sie die Importoption header_line.</translation>
    </message>
    <message>
        <source>%1: there is no header here. Check the import option header_line.</source>
        <translation>%1: Hier steht keine Kopfzeile. Prüfen Sie die Importoption header_line.</translation>
    </message>
    <message>
        <source>%1: columns %2 and %3 are both named &quot;%4&quot;. Rename one.</source>
        <translation>%1: Die Spalten %2 und %3 heißen beide „%4“. Benennen Sie eine um.</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; below the data was not read as a record.</source>
        <translation>Die Zeile „%1“ unter den Daten wurde nicht als Datensatz gelesen.</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1 is empty, or starts with a quote that is never closed.</source>
        <translation>%1 ist leer oder beginnt mit einem Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>The header is row %1. What stands above it was not read as data.</source>
        <translation>Die Kopfzeile ist Zeile %1. Was darüber steht, wurde nicht als Daten gelesen.</translation>
    </message>
    <message>
        <source>The header is line %1. What stands above it was not read as data.</source>
        <translation>Die Kopfzeile ist Zeile %1. Was darüber steht, wurde nicht als Daten gelesen.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>the number of cells is %1, but the header has %2. Look for a missing or an unquoted separator.</source>
        <translation>Die Zahl der Felder ist %1, die Kopfzeile hat aber %2. Suchen Sie ein fehlendes oder nicht in Anführungszeichen gesetztes Trennzeichen.</translation>
    </message>
    <message>
        <source>a quote opens here and is never closed.</source>
        <translation>Hier beginnt ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; %3</source>
        <translation>„%1“ in der Spalte „%2“ %3</translation>
    </message>
    <message>
        <source>is not a number. Correct it, list it in the import option missing, or give the column the type text.</source>
        <translation>ist keine Zahl. Berichtigen Sie den Wert, nennen Sie ihn in der Importoption missing oder geben Sie der Spalte den Typ text.</translation>
    </message>
    <message>
        <source>does not fit the decimal mark &quot;%1&quot; of this file. Correct it, or set the import option decimal_mark.</source>
        <translation>passt nicht zum Dezimalzeichen „%1“ dieser Datei. Berichtigen Sie den Wert oder setzen Sie die Importoption decimal_mark.</translation>
    </message>
    <message>
        <source>may have decimals or a thousands separator. Set the import option decimal_mark to &quot;.&quot; or &quot;,&quot;.</source>
        <translation>kann Nachkommastellen oder ein Tausendertrennzeichen haben. Setzen Sie die Importoption decimal_mark auf „.“ oder „,“.</translation>
    </message>
    <message>
        <source>Column %1 has no name, so it is called &quot;%2&quot;.</source>
        <translation>Spalte %1 hat keinen Namen und heißt daher „%2“.</translation>
    </message>
    <message>
        <source>The dates in &quot;%1&quot;, such as %2, may have the day or the month first, so they keep their spelling. The import option date_order settles it.</source>
        <translation>Bei den Datumsangaben in „%1“, etwa %2, kann der Tag oder der Monat vorn stehen; sie bleiben daher, wie sie sind. Die Importoption date_order entscheidet das.</translation>
    </message>
    <message>
        <source>Cannot write the table: %1.</source>
        <translation>Die Tabelle kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as CSV or plain text, in UTF-8.</source>
        <translation>%1 ist keine Textdatei. Speichern Sie sie als CSV oder reinen Text in UTF-8.</translation>
    </message>
    <message>
        <source>%1, line %2: the text is not valid UTF-8. Save the file as UTF-8 or, for data, set the import option encoding, for example to &quot;windows-1252&quot;.</source>
        <translation>%1, Zeile %2: Der Text ist kein gültiges UTF-8. Speichern Sie die Datei als UTF-8 oder setzen Sie bei Daten die Importoption encoding, etwa auf „windows-1252“.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder.</source>
        <translation>%1 kann nicht gelesen werden: Es ist ein Ordner.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown. Examples are &quot;UTF-8&quot; and &quot;windows-1252&quot;.</source>
        <translation>Die Kodierung „%1“ ist unbekannt. Beispiele sind „UTF-8“ und „windows-1252“.</translation>
    </message>
    <message>
        <source>%1 is not valid text in the encoding &quot;%2&quot;.</source>
        <translation>%1 ist in der Kodierung „%2“ kein gültiger Text.</translation>
    </message>
    <message>
        <source>%1 already exists, and is left as it is. Choose a new name.</source>
        <translation>%1 existiert bereits und bleibt unverändert. Wählen Sie einen neuen Namen.</translation>
    </message>
    <message>
        <source>%1 has more records than the limit of 20 million.</source>
        <translation>%1 hat mehr als die zulässigen 20 Millionen Datensätze.</translation>
    </message>
    <message>
        <source>%1 has more columns than the limit of 2,000.</source>
        <translation>%1 hat mehr als die zulässigen 2.000 Spalten.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;, which the import option types names.</source>
        <translation>%1 hat keine Spalte „%2“, die die Importoption types nennt.</translation>
    </message>
    <message>
        <source>this names an item, but has no limit that can be read.</source>
        <translation>Hier steht ein Merkmal, aber keine lesbare Grenze.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have decimals or a thousands separator. Write it with a decimal point and no separator.</source>
        <translation>„%1“ kann Nachkommastellen oder ein Tausendertrennzeichen haben. Schreiben Sie die Zahl mit Dezimalpunkt und ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>%1 holds neither rules nor a table of ratios, ranges or balances.</source>
        <translation>%1 enthält weder Regeln noch eine Tabelle von Quotienten, Bereichen oder Summenregeln.</translation>
    </message>
    <message>
        <source>a ratio should be two names and the upper limit of their quotient.</source>
        <translation>Eine Quotientenregel besteht aus zwei Namen und der Obergrenze ihres Quotienten.</translation>
    </message>
    <message>
        <source>a range should be a name, its lower limit and its upper limit.</source>
        <translation>Ein Bereich besteht aus einem Namen, seiner Unter- und seiner Obergrenze.</translation>
    </message>
    <message>
        <source>%1 has %2 coefficients in a row, but the data has %3 columns of amounts. Put the names of the items above the coefficients.</source>
        <translation>%1 hat %2 Koeffizienten je Zeile, die Daten haben aber %3 Spalten mit Beträgen. Schreiben Sie die Namen der Merkmale über die Koeffizienten.</translation>
    </message>
    <message>
        <source>The columns of %1 were taken to be %2.</source>
        <translation>Die Spalten von %1 wurden als %2 aufgefasst.</translation>
    </message>
    <message>
        <source>a balance should be one coefficient for each of %1 items.</source>
        <translation>Eine Summenregel braucht einen Koeffizienten für jedes der %1 Merkmale.</translation>
    </message>
    <message>
        <source>a balance needs two coefficients that are not 0.</source>
        <translation>Eine Summenregel braucht zwei Koeffizienten ungleich 0.</translation>
    </message>
    <message>
        <source>The rule %1 checks types, gaps or keys, not values, so it is switched off.</source>
        <translation>Die Regel %1 prüft Typen, Lücken oder Schlüssel statt Werte und ist daher ausgeschaltet.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>this should be options, include, or a list of rules.</source>
        <translation>Hier sollte options, include oder eine Liste von Regeln stehen.</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1).</source>
        <translation>Dies ist kein gültiges YAML (%1).</translation>
    </message>
    <message>
        <source>this rule has no expr.</source>
        <translation>Diese Regel hat kein expr.</translation>
    </message>
    <message>
        <source>a rule that starts with ! needs quotes around it.</source>
        <translation>Eine Regel, die mit ! beginnt, gehört in Anführungszeichen.</translation>
    </message>
    <message>
        <source>the rule %1 cannot be used as an edit. %2</source>
        <translation>Die Regel %1 ist nicht als Prüfregel verwendbar. %2</translation>
    </message>
    <message>
        <source>%1, row %2: the cells are out of order, so the file is damaged.</source>
        <translation>%1, Zeile %2: Die Zellen stehen in falscher Reihenfolge; die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>%1, sheet &quot;%2&quot;</source>
        <translation>%1, Blatt „%2“</translation>
    </message>
    <message>
        <source>%1 has no sheet &quot;%2&quot;. Its sheets are %3.</source>
        <translation>%1 hat kein Blatt „%2“. Die Blätter sind %3.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; was read. The import option sheet chooses another: %2.</source>
        <translation>Das Blatt „%1“ wurde gelesen. Die Importoption sheet wählt ein anderes: %2.</translation>
    </message>
    <message>
        <source>%1, row %2, column %3: the file lacks the value of this cell. Open it in a spreadsheet, recalculate and save it.</source>
        <translation>%1, Zeile %2, Spalte %3: Der Wert dieser Zelle fehlt in der Datei. Öffnen Sie sie in einer Tabellenkalkulation, berechnen Sie neu und speichern Sie.</translation>
    </message>
    <message>
        <source>An Excel sheet holds at most 1,048,575 records, and this table has %L1. Choose another format.</source>
        <translation>Ein Excel-Blatt fasst höchstens 1.048.575 Datensätze, diese Tabelle hat %L1. Wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>%1 is damaged, is protected by a password, or is not the workbook that its name says. Open it in a spreadsheet and save it again.</source>
        <translation>%1 ist beschädigt, kennwortgeschützt oder nicht die Arbeitsmappe, die der Name angibt. Öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie neu.</translation>
    </message>
    <message>
        <source>%1 is damaged, incomplete, or not the kind of file that its name says (%2).</source>
        <translation>%1 ist beschädigt, unvollständig oder nicht die Art von Datei, die der Name angibt (%2).</translation>
    </message>
    <message>
        <source>%1, at or before record %2: the text is not valid in its encoding. Set the import option encoding, for example to &quot;windows-1252&quot;.</source>
        <translation>%1, bei oder vor Datensatz %2: Der Text ist in seiner Kodierung ungültig. Setzen Sie die Importoption encoding, etwa auf „windows-1252“.</translation>
    </message>
    <message>
        <source>Value labels were taken from %1.</source>
        <translation>Die Wertelabels stammen aus %1.</translation>
    </message>
    <message>
        <source>%1 was made by PROC CPORT, which only SAS reads. Save the data as sas7bdat, or with the XPORT engine.</source>
        <translation>%1 stammt von PROC CPORT, das nur SAS liest. Speichern Sie die Daten als sas7bdat oder mit der XPORT-Engine.</translation>
    </message>
    <message>
        <source>%1 is incomplete, or is not a SAS transport file. Copy it again.</source>
        <translation>%1 ist unvollständig oder keine SAS-Transportdatei. Kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 holds %2 data sets. Export the one that you need to a file of its own.</source>
        <translation>%1 enthält %2 Datenbestände. Exportieren Sie den benötigten in eine eigene Datei.</translation>
    </message>
    <message>
        <source>%1 still holds rows that were deleted in SAS (%2), and they would be read as live. Copy it in SAS, as with &quot;data clean; set old; run;&quot;, and open the copy.</source>
        <translation>%1 enthält noch in SAS gelöschte Zeilen (%2), die als gültig gelesen würden. Kopieren Sie die Datei in SAS, etwa mit &quot;data clean; set old; run;&quot;, und öffnen Sie die Kopie.</translation>
    </message>
    <message>
        <source>%1: the column &quot;%2&quot; holds both %3 and the number %4 that would stand for it. Read its missing codes as gaps, or recode it.</source>
        <translation>%1: Die Spalte „%2“ enthält sowohl %3 als auch die Zahl %4, die dafür stehen würde. Lesen Sie ihre Missing-Codes als Lücken oder kodieren Sie sie um.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, these missing codes were read as gaps: %2.</source>
        <translation>In „%1“ wurden diese Missing-Codes als Lücken gelesen: %2.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, these labelled values were read as numbers: %2. List any that means no answer in the import option missing, or give the column the type text.</source>
        <translation>In „%1“ wurden diese Werte mit Label als Zahlen gelesen: %2. Nennen Sie solche, die keine Angabe bedeuten, in der Importoption missing, oder geben Sie der Spalte den Typ text.</translation>
    </message>
    <message>
        <source>%1, record %2: &quot;%3&quot; in column &quot;%4&quot; cannot be read as a number. Correct it, or set the import option missing or decimal_mark.</source>
        <translation>%1, Datensatz %2: „%3“ in der Spalte „%4“ ist nicht als Zahl lesbar. Berichtigen Sie den Wert oder setzen Sie die Importoption missing oder decimal_mark.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is named &quot;%2&quot; in this format.</source>
        <translation>Die Spalte „%1“ heißt in diesem Format „%2“.</translation>
    </message>
    <message>
        <source>A label of &quot;%1&quot; was cut to the %2 bytes that this format holds.</source>
        <translation>Ein Label von „%1“ wurde auf die %2 Bytes gekürzt, die dieses Format fasst.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds text of %2 bytes, and this format holds at most %3. Choose another format.</source>
        <translation>Die Spalte „%1“ enthält Text von %2 Bytes, dieses Format fasst höchstens %3. Wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds %2, which this format cannot. Choose another format.</source>
        <translation>Die Spalte „%1“ enthält %2, was dieses Format nicht fasst. Wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has more than three missing codes, with answers between them, which SPSS cannot declare. Choose another format.</source>
        <translation>Die Spalte „%1“ hat mehr als drei Missing-Codes mit Antworten dazwischen, was SPSS nicht deklarieren kann. Wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has more missing codes than this format has letters.</source>
        <translation>Die Spalte „%1“ hat mehr Missing-Codes, als dieses Format Buchstaben hat.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the missing code %2 is .%3 in this format.</source>
        <translation>In „%1“ lautet der Missing-Code %2 in diesem Format .%3.</translation>
    </message>
    <message>
        <source>The last record is blank, so a SAS transport file would lose it. Choose another format.</source>
        <translation>Der letzte Datensatz ist leer und ginge in einer SAS-Transportdatei verloren. Wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>%1 is in a binary Excel format. Save it as xlsx or CSV.</source>
        <translation>%1 hat ein binäres Excel-Format. Speichern Sie die Datei als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>Stata data</source>
        <translation>Stata-Daten</translation>
    </message>
    <message>
        <source>SPSS data</source>
        <translation>SPSS-Daten</translation>
    </message>
    <message>
        <source>SAS transport, version 8</source>
        <translation>SAS-Transport, Version 8</translation>
    </message>
    <message>
        <source>SAS transport, version 5</source>
        <translation>SAS-Transport, Version 5</translation>
    </message>
    <message>
        <source>Changes of blocks need years that are numbers, and &quot;%1&quot; has others.</source>
        <translation>Blockänderungen brauchen Jahre als Zahlen, und „%1“ enthält anderes.</translation>
    </message>
    <message>
        <source>Commuting flows</source>
        <translation>Pendlerströme</translation>
    </message>
    <message>
        <source>Synthetic homes for the workers of each workplace, year by year, with a formal guarantee. Counts of jobs by workplace and stratum are not protected.</source>
        <translation>Synthetische Wohnorte für die Beschäftigten jedes Arbeitsorts, Jahr für Jahr, mit formaler Garantie. Die Stellenzahlen nach Arbeitsort und Schicht sind nicht geschützt.</translation>
    </message>
    <message>
        <source>The rules use a column that commuting does not release. Switch those rules off.</source>
        <translation>Die Regeln verwenden eine Spalte, die commuting nicht freigibt. Schalten Sie diese Regeln aus.</translation>
    </message>
    <message>
        <source>Reading the geography</source>
        <translation>Gebietsgliederung wird gelesen</translation>
    </message>
    <message>
        <source>prior_years leaves none of the %1 years to release.</source>
        <translation>prior_years lässt keines der %1 Jahre zur Freigabe übrig.</translation>
    </message>
    <message>
        <source>Drawing homes</source>
        <translation>Wohnorte werden gezogen</translation>
    </message>
    <message>
        <source>Adding up areas</source>
        <translation>Gebiete werden summiert</translation>
    </message>
    <message>
        <source>Workplace block</source>
        <translation>Block des Arbeitsorts</translation>
    </message>
    <message>
        <source>The block that a job is in.</source>
        <translation>Der Block, in dem eine Stelle liegt.</translation>
    </message>
    <message>
        <source>Home block</source>
        <translation>Block des Wohnorts</translation>
    </message>
    <message>
        <source>The block that its worker lives in. This is what is protected.</source>
        <translation>Der Block, in dem die Person wohnt. Er wird geschützt.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Each year&apos;s synthetic jobs inform the next year&apos;s. Unless set, all jobs are of one year.</source>
        <translation>Die synthetischen Stellen eines Jahres fließen ins nächste ein. Ohne Angabe gehören alle zu einem Jahr.</translation>
    </message>
    <message>
        <source>Number of jobs</source>
        <translation>Zahl der Stellen</translation>
    </message>
    <message>
        <source>How many jobs a row stands for. Unless set, one.</source>
        <translation>Für wie viele Stellen eine Zeile steht. Ohne Angabe für eine.</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Classes of worker, such as age. Counts by year, workplace and stratum are released as they are.</source>
        <translation>Gruppen von Beschäftigten, etwa nach Alter. Fallzahlen nach Jahr, Arbeitsort und Schicht werden unverändert freigegeben.</translation>
    </message>
    <message>
        <source>Public flows</source>
        <translation>Öffentliche Ströme</translation>
    </message>
    <message>
        <source>An earlier, public table with the columns work, home and jobs, and any of the strata. Only its homes can be drawn.</source>
        <translation>Eine frühere, öffentliche Tabelle mit den Spalten work, home und jobs und beliebigen der Schichten. Nur ihre Wohnorte können gezogen werden.</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>Gebietsgliederung</translation>
    </message>
    <message>
        <source>A public table with a column block, layers such as tract and county, and coordinates x and y if known.</source>
        <translation>Eine öffentliche Tabelle mit einer Spalte block, Ebenen wie tract und county und, falls bekannt, den Koordinaten x und y.</translation>
    </message>
    <message>
        <source>Changes of blocks</source>
        <translation>Blockänderungen</translation>
    </message>
    <message>
        <source>A public table with the columns year, from, to and share: from that year, so much of an old block is a new one.</source>
        <translation>Eine öffentliche Tabelle mit den Spalten year, from, to und share: Ab diesem Jahr gehört dieser Anteil eines alten Blocks zu einem neuen.</translation>
    </message>
    <message>
        <source>Budget (epsilon)</source>
        <translation>Budget (Epsilon)</translation>
    </message>
    <message>
        <source>For each year and synthetic file. A job&apos;s home changes the odds of any output by at most exp(epsilon).</source>
        <translation>Je Jahr und synthetischer Datei. Der Wohnort einer Stelle ändert die Chance jedes Ergebnisses höchstens um den Faktor exp(Epsilon).</translation>
    </message>
    <message>
        <source>Files with independent noise. Each spends the budget again.</source>
        <translation>Dateien mit unabhängigem Rauschen. Jede verbraucht das Budget erneut.</translation>
    </message>
    <message>
        <source>Years to leave out</source>
        <translation>Auszulassende Jahre</translation>
    </message>
    <message>
        <source>So many of the first years only inform the later ones. They spend the budget all the same.</source>
        <translation>So viele der ersten Jahre fließen nur in die späteren ein. Budget verbrauchen sie dennoch.</translation>
    </message>
    <message>
        <source>Protect by</source>
        <translation>Schutz durch</translation>
    </message>
    <message>
        <source>Noise on the counts gives the epsilon that is asked for. The classic draw alone has the epsilon ln(1 + most jobs / floor).</source>
        <translation>Rauschen auf den Fallzahlen ergibt das verlangte Epsilon. Die klassische Ziehung allein hat das Epsilon ln(1 + größte Stellenzahl / Mindestzahl).</translation>
    </message>
    <message>
        <source>noise on the counts</source>
        <translation>Rauschen auf den Fallzahlen</translation>
    </message>
    <message>
        <source>the draw alone</source>
        <translation>die Ziehung allein</translation>
    </message>
    <message>
        <source>Share for tracts</source>
        <translation>Anteil für Bezirke</translation>
    </message>
    <message>
        <source>The share of epsilon for counts by home tract. Counts by home block get the rest.</source>
        <translation>Der Anteil von Epsilon für Fallzahlen nach Wohnbezirk. Die nach Wohnblock erhalten den Rest.</translation>
    </message>
    <message>
        <source>Weight of the prior</source>
        <translation>Gewicht des Priors</translation>
    </message>
    <message>
        <source>The prior&apos;s counts in the Dirichlet draw, as a multiple of a workplace&apos;s jobs.</source>
        <translation>Die Fallzahlen des Priors in der Dirichlet-Ziehung, als Vielfaches der Stellen eines Arbeitsorts.</translation>
    </message>
    <message>
        <source>Least prior count</source>
        <translation>Mindestzahl im Prior</translation>
    </message>
    <message>
        <source>Added to the prior count of every home that can be drawn. Unless set, 0.001, or 0.1 for the classic draw.</source>
        <translation>Wird im Prior zu jedem ziehbaren Wohnort addiert. Ohne Angabe 0,001, bei der klassischen Ziehung 0,1.</translation>
    </message>
    <message>
        <source>Noise in the prior</source>
        <translation>Rauschen im Prior</translation>
    </message>
    <message>
        <source>The coefficient of variation of a secret factor on each public flow. The guarantee does not count on it.</source>
        <translation>Der Variationskoeffizient eines geheimen Faktors auf jedem öffentlichen Strom. Die Garantie stützt sich nicht darauf.</translation>
    </message>
    <message>
        <source>Weight of the year before</source>
        <translation>Gewicht des Vorjahres</translation>
    </message>
    <message>
        <source>The share of the prior that is the last year&apos;s synthetic jobs. The public flows make up the rest.</source>
        <translation>Der Anteil der synthetischen Stellen des Vorjahres am Prior. Die öffentlichen Ströme bilden den Rest.</translation>
    </message>
    <message>
        <source>commuting needs the settings work and home: the columns of workplace and home blocks.</source>
        <translation>commuting braucht die Einstellungen work und home: die Spalten der Arbeits- und Wohnblöcke.</translation>
    </message>
    <message>
        <source>commuting needs the setting prior: a public table of flows, with the columns work, home and jobs.</source>
        <translation>commuting braucht die Einstellung prior: eine öffentliche Tabelle von Strömen mit den Spalten work, home und jobs.</translation>
    </message>
    <message>
        <source>The settings year, work, home, count and strata must name different columns.</source>
        <translation>Die Einstellungen year, work, home, count und strata müssen verschiedene Spalten nennen.</translation>
    </message>
    <message>
        <source>A workplace has more than 16 million jobs in one stratum and year.</source>
        <translation>Ein Arbeitsort hat in einer Schicht und einem Jahr über 16 Millionen Stellen.</translation>
    </message>
    <message>
        <source>Row %1 of %2 has no &quot;%3&quot;.</source>
        <translation>In Zeile %1 %2 fehlt „%3“.</translation>
    </message>
    <message>
        <source>In row %1 of %2, &quot;%3&quot; is not a whole number from 0 to 16 million.</source>
        <translation>In Zeile %1 %2 ist „%3“ keine ganze Zahl von 0 bis 16 Millionen.</translation>
    </message>
    <message>
        <source>In row %1 of %2, &quot;%3&quot; is not a number from 0 to 16 million.</source>
        <translation>In Zeile %1 %2 ist „%3“ keine Zahl von 0 bis 16 Millionen.</translation>
    </message>
    <message>
        <source>the data</source>
        <translation>der Daten</translation>
    </message>
    <message>
        <source>the prior</source>
        <translation>des Priors</translation>
    </message>
    <message>
        <source>The prior has no jobs.</source>
        <translation>Der Prior enthält keine Stellen.</translation>
    </message>
    <message>
        <source>the changes of blocks</source>
        <translation>der Blockänderungen</translation>
    </message>
    <message>
        <source>Row %1 of the changes of blocks needs a year, and a share above 0.</source>
        <translation>Zeile %1 der Blockänderungen braucht ein Jahr und einen Anteil über 0.</translation>
    </message>
    <message>
        <source>The geography has the block &quot;%1&quot; twice.</source>
        <translation>Die Gebietsgliederung enthält den Block „%1“ zweimal.</translation>
    </message>
    <message>
        <source>The coordinate &quot;%1&quot; of the geography holds text.</source>
        <translation>Die Koordinate „%1“ der Gebietsgliederung enthält Text.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 categories, too many for indicators. It is coded by frequency.</source>
        <translation>„%1“ hat mehr als %2 Kategorien, zu viele für Indikatoren. Es wird nach Häufigkeit kodiert.</translation>
    </message>
    <message>
        <source>Copula, one-hot</source>
        <translation>Copula, Indikatoren</translation>
    </message>
    <message>
        <source>Copula, frequency</source>
        <translation>Copula, Häufigkeit</translation>
    </message>
    <message>
        <source>One multivariate normal model, with an indicator for each category. Keeps broad relationships, also between categories, and no local detail.</source>
        <translation>Ein multivariates Normalmodell mit einem Indikator je Kategorie. Erhält grobe Zusammenhänge, auch zwischen Kategorien, aber keine lokalen Details.</translation>
    </message>
    <message>
        <source>One multivariate normal model, with categories lined up by frequency. Suits amounts; loses most relationships between categories.</source>
        <translation>Ein multivariates Normalmodell mit nach Häufigkeit gereihten Kategorien. Passt zu Beträgen; verliert die meisten Zusammenhänge zwischen Kategorien.</translation>
    </message>
    <message>
        <source>log density</source>
        <translation>Log-Dichte</translation>
    </message>
    <message>
        <source>total of %1</source>
        <translation>Summe von %1</translation>
    </message>
    <message>
        <source>Edit-synthesis</source>
        <translation>Edit-Synthese</translation>
    </message>
    <message>
        <source>For numeric business data with edits. Finds and replaces wrong values, fills gaps, then draws new records that pass every edit and belong to no real company.</source>
        <translation>Für numerische Unternehmensdaten mit Prüfregeln. Findet und ersetzt falsche Werte, füllt Lücken und zieht dann neue Datensätze, die jede Prüfregel erfüllen und zu keinem echten Unternehmen gehören.</translation>
    </message>
    <message>
        <source>%1 was read as dollars for thousands, which is only %2% likely. If it really is that large, lock its values.</source>
        <translation>%1 wurde als Meldung in Einheiten statt Tausend gelesen, was nur zu %2&#xa0;% wahrscheinlich ist. Ist es wirklich so groß, fixieren Sie die Werte.</translation>
    </message>
    <message>
        <source>%1 was taken to be as large as reported, but it is %2% likely to be in dollars for thousands. Check it.</source>
        <translation>%1 wurde so groß wie gemeldet übernommen, ist aber zu %2&#xa0;% wahrscheinlich in Einheiten statt Tausend gemeldet. Prüfen Sie das.</translation>
    </message>
    <message>
        <source>%1 cannot pass the edits with its locked values. Unlock one, or change the edits.</source>
        <translation>%1 kann die Prüfregeln mit den fixierten Werten nicht erfüllen. Lösen Sie einen oder ändern Sie die Prüfregeln.</translation>
    </message>
    <message>
        <source>%1 cannot pass the edits with any values in the items&apos; reporting units. Widen the edits, or set finer units.</source>
        <translation>%1 kann die Prüfregeln mit keinen Werten in den Meldeeinheiten der Merkmale erfüllen. Lockern Sie die Prüfregeln oder wählen Sie feinere Einheiten.</translation>
    </message>
    <message>
        <source>How many edit-imputed files to draw. Their spread shows how sure the repairs are.</source>
        <translation>Wie viele plausibilisierte und imputierte Dateien gezogen werden. Ihre Streuung zeigt, wie sicher die Korrekturen sind.</translation>
    </message>
    <message>
        <source>Synthetic files for each</source>
        <translation>Synthetische je Datei</translation>
    </message>
    <message>
        <source>How many synthetic files to draw from each imputed file.</source>
        <translation>Wie viele synthetische Dateien aus jeder imputierten gezogen werden.</translation>
    </message>
    <message>
        <source>Protect the largest companies by (%)</source>
        <translation>Größte Unternehmen schützen um (%)</translation>
    </message>
    <message>
        <source>Before synthesis, each cell&apos;s largest companies are scaled by a secret factor that is at least this far from 1. Zero turns the protection off.</source>
        <translation>Vor der Synthese werden die größten Unternehmen jeder Zelle mit einem geheimen Faktor skaliert, der mindestens so weit von 1 abweicht. Null schaltet den Schutz aus.</translation>
    </message>
    <message>
        <source>Calibrate totals</source>
        <translation>Summen kalibrieren</translation>
    </message>
    <message>
        <source>Brings synthetic totals to the published ones, or else to the data&apos;s own, in the cells where that is safe.</source>
        <translation>Bringt synthetische Summen auf die veröffentlichten, sonst auf die der Daten, in den Zellen, wo das sicher ist.</translation>
    </message>
    <message>
        <source>With sampling weights, make</source>
        <translation>Bei Gewichten erzeugen</translation>
    </message>
    <message>
        <source>A simple random sample as large as the data, or a population as large as the sum of the weights.</source>
        <translation>Eine einfache Zufallsstichprobe so groß wie die Daten, oder eine Grundgesamtheit so groß wie die Summe der Gewichte.</translation>
    </message>
    <message>
        <source>a simple sample</source>
        <translation>einfache Stichprobe</translation>
    </message>
    <message>
        <source>a population</source>
        <translation>Grundgesamtheit</translation>
    </message>
    <message>
        <source>Pool cells with fewer companies than</source>
        <translation>Mindestzahl Unternehmen je Modell</translation>
    </message>
    <message>
        <source>A smaller cell shares a model with its nearest neighbour, and the reporter types of a cell share one. Zero gives every cell a model of its own.</source>
        <translation>Eine kleinere Zelle teilt ein Modell mit ihrer nächsten Nachbarin, ebenso die Meldertypen einer Zelle. Null gibt jeder Zelle ein eigenes Modell.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Independent chains for each model. The imputed files are taken from them in turn.</source>
        <translation>Unabhängige Ketten je Modell. Die imputierten Dateien werden ihnen reihum entnommen.</translation>
    </message>
    <message>
        <source>Burn-in sweeps</source>
        <translation>Burn-in-Iterationen</translation>
    </message>
    <message>
        <source>Sweeps before those that count. With neither this nor the thinning set, a chain starts with 500 and runs on until it has converged.</source>
        <translation>Iterationen vor denen, die zählen. Ist weder dies noch die Ausdünnung gesetzt, beginnt eine Kette mit 500 und läuft bis zur Konvergenz.</translation>
    </message>
    <message>
        <source>Sweeps for each imputed file</source>
        <translation>Iterationen je imputierter Datei</translation>
    </message>
    <message>
        <source>Sweeps from one imputed file to the next; 100 at first, unless set.</source>
        <translation>Iterationen von einer imputierten Datei zur nächsten; ohne Angabe zunächst 100.</translation>
    </message>
    <message>
        <source>Most components</source>
        <translation>Höchstzahl Komponenten</translation>
    </message>
    <message>
        <source>The most normal components that a model may use. It uses only those that it needs.</source>
        <translation>Die Höchstzahl der Normalkomponenten eines Modells. Es nutzt nur die nötigen.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>There are %1 items, and the limit for one edit-synthesis model is %2.</source>
        <translation>Es gibt %1 Merkmale; die Grenze für ein Modell der Edit-Synthese ist %2.</translation>
    </message>
    <message>
        <source>%1: too few records to synthesize. A model needs those of at least %2 companies, or it would copy them, and this one has %3. Add records, or pool it with other cells.</source>
        <translation>%1: zu wenige Datensätze für eine Synthese. Ein Modell braucht die von mindestens %2 Unternehmen, sonst würde es sie kopieren; dieses hat %3. Ergänzen Sie Datensätze oder legen Sie Zellen zusammen.</translation>
    </message>
    <message>
        <source>%1: the edits leave so little room that no synthetic record could be found. Widen them, or set finer units.</source>
        <translation>%1: Die Prüfregeln lassen so wenig Spielraum, dass kein synthetischer Datensatz gefunden wurde. Lockern Sie sie oder wählen Sie feinere Einheiten.</translation>
    </message>
    <message>
        <source>Editing and imputing</source>
        <translation>Plausibilisieren und Imputieren</translation>
    </message>
    <message>
        <source>Synthesizing</source>
        <translation>Synthetisieren</translation>
    </message>
    <message>
        <source>The weights add up to a population of %1 records, and the limit is 20 million. Make a simple sample instead.</source>
        <translation>Die Gewichte ergeben eine Grundgesamtheit von %1 Datensätzen; die Grenze ist 20 Millionen. Erzeugen Sie stattdessen eine einfache Stichprobe.</translation>
    </message>
    <message>
        <source>The published totals of &quot;%1&quot; are not all numbers. Leave a suppressed total empty.</source>
        <translation>Die veröffentlichten Summen von „%1“ sind nicht alle Zahlen. Lassen Sie eine gesperrte Summe leer.</translation>
    </message>
    <message>
        <source>Row %1 of the published totals (%2) matches no record.</source>
        <translation>Zeile %1 der veröffentlichten Summen (%2) passt zu keinem Datensatz.</translation>
    </message>
    <message>
        <source>Row %1 of the published totals is for the same records as an earlier row. Give each row the cell columns that tell them apart.</source>
        <translation>Zeile %1 der veröffentlichten Summen gilt für dieselben Datensätze wie eine frühere. Geben Sie jeder Zeile die Zellenspalten, die sie unterscheiden.</translation>
    </message>
    <message>
        <source>table_areas and table_industries name the same column.</source>
        <translation>table_areas und table_industries nennen dieselbe Spalte.</translation>
    </message>
    <message>
        <source>table_digits needs rising whole numbers from 1 to 20, and table_industries.</source>
        <translation>table_digits braucht aufsteigende ganze Zahlen von 1 bis 20 sowie table_industries.</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is not an item.</source>
        <translation>%1 nennt „%2“, das kein Merkmal ist.</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; has no distance, which says how closely it may be known. Give it one, such as distance = { %1 = %2 }, or give the column another role.</source>
        <translation>Das Merkmal „%1“ hat keine Distanz, die sagt, wie genau es bekannt werden darf. Geben Sie eine an, etwa distance = { %1 = %2 }, oder geben Sie der Spalte eine andere Rolle.</translation>
    </message>
    <message>
        <source>query_weights needs one positive number for each of the %1 queries.</source>
        <translation>query_weights braucht eine positive Zahl für jede der %1 Abfragen.</translation>
    </message>
    <message>
        <source>The budget is spread so thin that the answers for &quot;%1&quot; would be noise alone. Ask for fewer queries or files, lower its distance, or raise mu.</source>
        <translation>Das Budget ist so dünn verteilt, dass die Antworten für „%1“ reines Rauschen wären. Verlangen Sie weniger Abfragen oder Dateien, senken Sie die Distanz oder erhöhen Sie mu.</translation>
    </message>
    <message>
        <source>establishment-privacy takes a census, in which it is public who is in the file. It cannot use the weight &quot;%1&quot;.</source>
        <translation>establishment-privacy setzt eine Vollerhebung voraus, bei der öffentlich ist, wer in der Datei steht. Das Gewicht „%1“ ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is not public. Make it a kept column, if it may be released as it is.</source>
        <translation>%1 nennt „%2“, das nicht öffentlich ist. Machen Sie es zu einer übernommenen Spalte, wenn es unverändert freigegeben werden darf.</translation>
    </message>
    <message>
        <source>%1 has no value for &quot;%2&quot;. Formal privacy needs complete items: impute the gaps first, or write 0 for none.</source>
        <translation>%1 hat keinen Wert für „%2“. Formaler Schutz braucht vollständige Merkmale: Imputieren Sie zuerst die Lücken oder schreiben Sie 0 für nichts.</translation>
    </message>
    <message>
        <source>%1 has a negative &quot;%2&quot;. Formal privacy takes amounts of zero or more: correct it, or leave the item out.</source>
        <translation>Bei %1 ist „%2“ negativ. Formaler Schutz verlangt Beträge ab null: Berichtigen Sie den Wert oder lassen Sie das Merkmal weg.</translation>
    </message>
    <message>
        <source>Establishment privacy</source>
        <translation>Formaler Schutz für Betriebe</translation>
    </message>
    <message>
        <source>A record for every establishment, with a formal guarantee. Existence, cells and kept columns are public; amounts get noise, and every table can be published.</source>
        <translation>Ein Datensatz für jeden Betrieb, mit formaler Garantie. Existenz, Zellen und übernommene Spalten sind öffentlich; Beträge werden verrauscht, und jede Tabelle darf veröffentlicht werden.</translation>
    </message>
    <message>
        <source>Adding noise</source>
        <translation>Rauschen wird hinzugefügt</translation>
    </message>
    <message>
        <source>Fitting records to the answers</source>
        <translation>Datensätze werden an die Antworten angepasst</translation>
    </message>
    <message>
        <source>Suppressing cells, for comparison</source>
        <translation>Zellen werden zum Vergleich gesperrt</translation>
    </message>
    <message>
        <source>Items with no unit in the plan are written in whole numbers.</source>
        <translation>Merkmale ohne Einheit im Plan werden in ganzen Zahlen geschrieben.</translation>
    </message>
    <message>
        <source>No record passes the edits with items of zero or more in whole units. If an item has decimals, give its unit in the plan.</source>
        <translation>Kein Datensatz erfüllt die Prüfregeln mit Merkmalen ab null in ganzen Einheiten. Hat ein Merkmal Nachkommastellen, nennen Sie seine Einheit im Plan.</translation>
    </message>
    <message>
        <source>Budget (mu)</source>
        <translation>Budget (mu)</translation>
    </message>
    <message>
        <source>For the whole release. Two neighbouring files are as hard to tell apart as N(0, 1) and N(mu, 1).</source>
        <translation>Für die ganze Freigabe. Zwei benachbarte Dateien sind so schwer zu unterscheiden wie N(0, 1) und N(mu, 1).</translation>
    </message>
    <message>
        <source>Protection grows with</source>
        <translation>Schutz wächst mit</translation>
    </message>
    <message>
        <source>The scale on which distances are measured. The square root protects a giant by a small share of its size, and the logarithm by the same share as others.</source>
        <translation>Die Skala, auf der Distanzen gemessen werden. Die Quadratwurzel schützt einen Riesen um einen kleinen Anteil seiner Größe, der Logarithmus um denselben Anteil wie andere.</translation>
    </message>
    <message>
        <source>the square root</source>
        <translation>der Quadratwurzel</translation>
    </message>
    <message>
        <source>size (logarithm)</source>
        <translation>der Größe (Logarithmus)</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distanzen</translation>
    </message>
    <message>
        <source>For every item, how far apart on that scale two values may be and still be neighbours.</source>
        <translation>Für jedes Merkmal: wie weit zwei Werte auf dieser Skala auseinanderliegen dürfen und noch Nachbarn sind.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>The groupings whose totals get answers of their own. Unless set: the whole file, each public code, and all of those crossed.</source>
        <translation>Die Gliederungen, deren Summen eigene Antworten erhalten. Ohne Angabe: die ganze Datei, jeder öffentliche Code und deren Kreuzung.</translation>
    </message>
    <message>
        <source>Files with independent noise. They share the budget, so each is less exact.</source>
        <translation>Dateien mit unabhängigem Rauschen. Sie teilen sich das Budget, daher ist jede ungenauer.</translation>
    </message>
    <message>
        <source>Share for establishments</source>
        <translation>Anteil für Betriebe</translation>
    </message>
    <message>
        <source>The share of the squared budget that goes to each establishment&apos;s own answer. The tables get the rest. Unless set, 0.25, or 0.5 with the logarithm.</source>
        <translation>Der Anteil des quadrierten Budgets für die eigene Antwort jedes Betriebs. Die Tabellen erhalten den Rest. Ohne Angabe 0,25, beim Logarithmus 0,5.</translation>
    </message>
    <message>
        <source>Weights of tables</source>
        <translation>Gewichte der Tabellen</translation>
    </message>
    <message>
        <source>How the tables split their share: a number for each, in order. Equal unless set.</source>
        <translation>Wie die Tabellen ihren Anteil aufteilen: je eine Zahl, der Reihe nach. Ohne Angabe gleich.</translation>
    </message>
    <message>
        <source>Weights of items</source>
        <translation>Gewichte der Merkmale</translation>
    </message>
    <message>
        <source>How the items split the squared budget. Each has 1 unless set.</source>
        <translation>Wie die Merkmale das quadrierte Budget aufteilen. Ohne Angabe hat jedes 1.</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>Verschiebungen</translation>
    </message>
    <message>
        <source>What is added to an item before its logarithm is taken; 1 unless set. A larger one protects zeros better.</source>
        <translation>Was vor dem Logarithmieren zu einem Merkmal addiert wird; ohne Angabe 1. Mehr schützt Nullen besser.</translation>
    </message>
    <message>
        <source>Totals are answered by</source>
        <translation>Summen beantworten mit</translation>
    </message>
    <message>
        <source>Clipped sums suit large groups, and transformed sums small ones. The best is chosen for each group from noisy answers.</source>
        <translation>Gekappte Summen passen zu großen Gruppen, transformierte zu kleinen. Die bessere wird je Gruppe anhand verrauschter Antworten gewählt.</translation>
    </message>
    <message>
        <source>the best of both</source>
        <translation>der besseren Art</translation>
    </message>
    <message>
        <source>clipped sums</source>
        <translation>gekappten Summen</translation>
    </message>
    <message>
        <source>transformed sums</source>
        <translation>transformierten Summen</translation>
    </message>
    <message>
        <source>Small areas</source>
        <translation>Kleinräume</translation>
    </message>
    <message>
        <source>Each combination of these columns gets a Bayesian estimate with an interval, at no cost to the budget.</source>
        <translation>Jede Kombination dieser Spalten erhält eine Bayes-Schätzung mit Intervall, ohne Budget zu kosten.</translation>
    </message>
    <message>
        <source>Their covariates</source>
        <translation>Deren Kovariaten</translation>
    </message>
    <message>
        <source>Public columns that help to predict the totals of small areas.</source>
        <translation>Öffentliche Spalten, die helfen, die Summen der Kleinräume vorherzusagen.</translation>
    </message>
    <message>
        <source>Bordering areas</source>
        <translation>Angrenzende Gebiete</translation>
    </message>
    <message>
        <source>Pairs of areas that border each other, and so are alike. The first column is named as in the data.</source>
        <translation>Paare von Gebieten, die aneinandergrenzen und sich daher ähneln. Die erste Spalte heißt wie in den Daten.</translation>
    </message>
    <message>
        <source>Suppress by areas</source>
        <translation>Sperren nach Gebieten</translation>
    </message>
    <message>
        <source>The levels of area, coarsest first, of a table to protect by cell suppression for comparison.</source>
        <translation>Die Gebietsebenen, gröbste zuerst, einer Tabelle, die zum Vergleich durch Zellsperrung geschützt wird.</translation>
    </message>
    <message>
        <source>And by industries</source>
        <translation>Und nach Wirtschaftszweigen</translation>
    </message>
    <message>
        <source>The levels of industry of that table, coarsest first.</source>
        <translation>Die Ebenen der Wirtschaftszweige dieser Tabelle, gröbste zuerst.</translation>
    </message>
    <message>
        <source>Digits of industry levels</source>
        <translation>Stellen der WZ-Ebenen</translation>
    </message>
    <message>
        <source>Further levels, made of so many leading digits of the first industry column.</source>
        <translation>Weitere Ebenen aus so vielen führenden Stellen der ersten Wirtschaftszweigspalte.</translation>
    </message>
    <message>
        <source>The table of neighbours needs two columns, the first named as one of these: %1.</source>
        <translation>Die Nachbartabelle braucht zwei Spalten; die erste muss wie eine von diesen heißen: %1.</translation>
    </message>
    <message>
        <source>No row of the table of neighbours names two values of &quot;%1&quot;.</source>
        <translation>Keine Zeile der Nachbartabelle nennt zwei Werte von „%1“.</translation>
    </message>
    <message>
        <source>The covariate &quot;%1&quot; has missing values. Fill them in, or leave it out.</source>
        <translation>Die Kovariate „%1“ hat fehlende Werte. Ergänzen Sie diese oder lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>The covariate &quot;%1&quot; holds text that differs within a small area.</source>
        <translation>Die Kovariate „%1“ enthält Text, der innerhalb eines Kleinraums variiert.</translation>
    </message>
    <message>
        <source>How many masked files to draw. Several can be averaged to find the true locations.</source>
        <translation>Wie viele maskierte Dateien gezogen werden. Aus mehreren lassen sich die wahren Standorte mitteln.</translation>
    </message>
    <message>
        <source>Least move (m)</source>
        <translation>Kleinster Versatz (m)</translation>
    </message>
    <message>
        <source>The inner radius of the ring, in metres.</source>
        <translation>Der innere Radius des Rings in Metern.</translation>
    </message>
    <message>
        <source>Largest move (m)</source>
        <translation>Größter Versatz (m)</translation>
    </message>
    <message>
        <source>The outer radius of the ring, in metres.</source>
        <translation>Der äußere Radius des Rings in Metern.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>The unit of the location columns. By default their names and values decide.</source>
        <translation>Die Einheit der Standortspalten. Standardmäßig entscheiden ihre Namen und Werte.</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Geomasking needs two location columns of numbers that are kept or items. In a plan, write location = [&quot;x&quot;, &quot;y&quot;] under [columns].</source>
        <translation>Geomaskierung braucht zwei numerische Standortspalten, die übernommen oder Merkmale sind. Schreiben Sie im Plan location = [&quot;x&quot;, &quot;y&quot;] unter [columns].</translation>
    </message>
    <message>
        <source>The largest move (%1 m) must be larger than the least (%2 m).</source>
        <translation>Der größte Versatz (%1 m) muss größer sein als der kleinste (%2 m).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are taken as degrees of longitude and latitude.</source>
        <translation>„%1“ und „%2“ gelten als Längen- und Breitengrade.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are taken as metres east and north.</source>
        <translation>„%1“ und „%2“ gelten als Meter nach Osten und Norden.</translation>
    </message>
    <message>
        <source>Only they are changed: every other value is real.</source>
        <translation>Nur sie werden verändert: Alle anderen Werte sind echt.</translation>
    </message>
    <message>
        <source>No point in the ring around %1 passes the edits. Change the ring, or the rules on the location.</source>
        <translation>Kein Punkt im Ring um %1 erfüllt die Prüfregeln. Ändern Sie den Ring oder die Regeln zum Standort.</translation>
    </message>
    <message>
        <source>The coordinates are too coarse for a move of %1 to %2 m. Widen the ring.</source>
        <translation>Die Koordinaten sind zu grob für einen Versatz von %1 bis %2 m. Verbreitern Sie den Ring.</translation>
    </message>
    <message>
        <source>Geomasking</source>
        <translation>Geomaskierung</translation>
    </message>
    <message>
        <source>A baseline, and no synthesis: moves each location within a ring, and leaves every other value real.</source>
        <translation>Ein Vergleichsmaßstab, keine Synthese: Versetzt jeden Standort innerhalb eines Rings und lässt alle anderen Werte echt.</translation>
    </message>
    <message>
        <source>Every record fails an edit, so none is left to mask.</source>
        <translation>Jeder Datensatz verletzt eine Prüfregel; es bleibt keiner zum Maskieren.</translation>
    </message>
    <message>
        <source>The masked records are those of the sample, without their weights.</source>
        <translation>Die maskierten Datensätze sind die der Stichprobe, ohne ihre Gewichte.</translation>
    </message>
    <message>
        <source>Moving the locations</source>
        <translation>Standorte werden versetzt</translation>
    </message>
    <message>
        <source>Most conditions</source>
        <translation>Höchstzahl Bedingungen</translation>
    </message>
    <message>
        <source>How many earlier columns an item may depend on. With all of them, as in the paper, the file is a copy of the original.</source>
        <translation>Von wie vielen früheren Spalten ein Merkmal abhängen darf. Mit allen, wie im Artikel, ist die Datei eine Kopie des Originals.</translation>
    </message>
    <message>
        <source>Classes of an amount</source>
        <translation>Klassen je Betrag</translation>
    </message>
    <message>
        <source>Amounts are counted in this many classes of about equal size, and drawn within them.</source>
        <translation>Beträge werden in so vielen etwa gleich großen Klassen gezählt und darin gezogen.</translation>
    </message>
    <message>
        <source>MEAC</source>
        <translation>MEAC</translation>
    </message>
    <message>
        <source>For categorical data. Generates counts item by item, given the few earlier items that reproduce the original table best.</source>
        <translation>Für kategoriale Daten. Erzeugt Fallzahlen Merkmal für Merkmal, bedingt auf die wenigen früheren, die die Originaltabelle am besten wiedergeben.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, these are special codes and no amounts: %2.</source>
        <translation>In „%1“ sind dies Sondercodes und keine Beträge: %2.</translation>
    </message>
    <message>
        <source>No record with the cell and the kept values of %1 could be made to pass the edits. Correct those values, or the rules on them.</source>
        <translation>Kein Datensatz mit der Zelle und den übernommenen Werten von %1 ließ sich regelkonform erzeugen. Berichtigen Sie diese Werte oder die Regeln dazu.</translation>
    </message>
    <message>
        <source>How many synthetic files to draw.</source>
        <translation>Wie viele synthetische Dateien gezogen werden.</translation>
    </message>
    <message>
        <source>Records that fail an edit</source>
        <translation>Unplausible Datensätze</translation>
    </message>
    <message>
        <source>Imputed first, or left out of the fit. By default they are imputed if all items are amounts with no special codes.</source>
        <translation>Zuerst imputiert oder bei der Anpassung ausgelassen. Standardmäßig imputiert, wenn alle Merkmale Beträge ohne Sondercodes sind.</translation>
    </message>
    <message>
        <source>Impute first</source>
        <translation>Zuerst imputieren</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Order of the items</source>
        <translation>Reihenfolge der Merkmale</translation>
    </message>
    <message>
        <source>These items are drawn first, in this order. The others follow as in the data.</source>
        <translation>Diese Merkmale werden zuerst gezogen, in dieser Reihenfolge. Die übrigen folgen wie in den Daten.</translation>
    </message>
    <message>
        <source>Special codes</source>
        <translation>Sondercodes</translation>
    </message>
    <message>
        <source>Numbers that are no amounts in any item. Codes such as -8 and 999 are found without this.</source>
        <translation>Zahlen, die in keinem Merkmal Beträge sind. Codes wie -8 und 999 werden auch so erkannt.</translation>
    </message>
    <message>
        <source>Numbers that are categories</source>
        <translation>Zahlen als Kategorien</translation>
    </message>
    <message>
        <source>Numeric columns whose values are codes. Names such as naics and zip are known without this.</source>
        <translation>Numerische Spalten, deren Werte Codes sind. Namen wie naics und zip werden auch so erkannt.</translation>
    </message>
    <message>
        <source>Smooth rare amounts</source>
        <translation>Seltene Beträge glätten</translation>
    </message>
    <message>
        <source>Blurs amounts that fewer than five records share, and draws the largest and smallest from a fitted tail. Without it, real values are released.</source>
        <translation>Verwischt Beträge, die weniger als fünf Datensätze teilen, und zieht die größten und kleinsten aus einem angepassten Verteilungsrand. Sonst werden echte Werte freigegeben.</translation>
    </message>
    <message>
        <source>Pool cells smaller than</source>
        <translation>Zellen zusammenlegen unter</translation>
    </message>
    <message>
        <source>Smaller cells share one model, in which the cell is a predictor.</source>
        <translation>Kleinere Zellen teilen ein Modell, in dem die Zelle ein Prädiktor ist.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 records fail an edit.</source>
        <translation>
            <numerusform>%Ln von %L1 Datensätzen verletzt eine Prüfregel.</numerusform>
            <numerusform>%Ln von %L1 Datensätzen verletzen eine Prüfregel.</numerusform>
        </translation>
    </message>
    <message>
        <source>They were left out of the fit.</source>
        <translation>Solche Datensätze wurden bei der Anpassung ausgelassen.</translation>
    </message>
    <message>
        <source>They were imputed first, by edit-synthesis, which also fills gaps.</source>
        <translation>Solche Datensätze wurden zuerst per Edit-Synthese imputiert, die auch Lücken füllt.</translation>
    </message>
    <message>
        <source>The order of the items names &quot;%1&quot;, which is no item.</source>
        <translation>Die Reihenfolge der Merkmale nennt „%1“, das kein Merkmal ist.</translation>
    </message>
    <message>
        <source>These totals are derived from their parts: %1.</source>
        <translation>Diese Summen werden aus ihren Teilen abgeleitet: %1.</translation>
    </message>
    <message>
        <source>This method needs at least %1 records that fail no edit, and there are %2.</source>
        <translation>Dieses Verfahren braucht mindestens %1 Datensätze, die keine Prüfregel verletzen; vorhanden: %2.</translation>
    </message>
    <message>
        <source>%1 pooled cells</source>
        <translation>%1 zusammengelegte Zellen</translation>
    </message>
    <message>
        <source>%1 cells share one model, because some are too small for their own.</source>
        <translation>%1 Zellen teilen ein Modell, weil einige für ein eigenes zu klein sind.</translation>
    </message>
    <message>
        <source>Fitting the models</source>
        <translation>Modelle werden angepasst</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>This method does not calibrate to the published totals.</source>
        <translation>Dieses Verfahren kalibriert nicht auf die veröffentlichten Summen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 synthetic records still failed an edit after further draws, and were moved to the nearest passing point.</source>
        <translation>
            <numerusform>%Ln von %L1 synthetischen Datensätzen verletzte auch nach weiteren Ziehungen eine Prüfregel und wurde zum nächsten zulässigen Punkt verschoben.</numerusform>
            <numerusform>%Ln von %L1 synthetischen Datensätzen verletzten auch nach weiteren Ziehungen eine Prüfregel und wurden zum nächsten zulässigen Punkt verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has fewer than %2 amounts, too few to model without giving them away. None is drawn.</source>
        <translation>„%1“ hat weniger als %2 Beträge, zu wenige für ein Modell, das sie nicht verrät. Es wird keiner gezogen.</translation>
    </message>
    <message>
        <source>Drawing the synthetic files</source>
        <translation>Synthetische Dateien werden gezogen</translation>
    </message>
    <message>
        <source>The system&apos;s source of random numbers is not available.</source>
        <translation>Die Zufallszahlenquelle des Systems ist nicht verfügbar.</translation>
    </message>
    <message>
        <source>The noise is too small beside the values to protect them. Raise the distance.</source>
        <translation>Das Rauschen ist neben den Werten zu klein, um sie zu schützen. Erhöhen Sie die Distanz.</translation>
    </message>
    <message>
        <source>The logit model of &quot;%1&quot; did not converge. Its last estimates are used.</source>
        <translation>Das Logit-Modell von „%1“ ist nicht konvergiert. Seine letzten Schätzwerte werden verwendet.</translation>
    </message>
    <message>
        <source>The parametric model of &quot;%1&quot; cannot be fitted: it has %L2 coefficients for %L3 records. A tree takes its place.</source>
        <translation>Das parametrische Modell von „%1“ lässt sich nicht anpassen: Es hat %L2 Koeffizienten für %L3 Datensätze. Ein Baum ersetzt es.</translation>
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
        <translation>Random Forest</translation>
    </message>
    <message>
        <source>Parametric</source>
        <translation>Parametrisch</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Zufallsziehung</translation>
    </message>
    <message>
        <source>Ordered logit</source>
        <translation>Ordinales Logit</translation>
    </message>
    <message>
        <source>Models of single items</source>
        <translation>Modelle einzelner Merkmale</translation>
    </message>
    <message>
        <source>Another model than the method&apos;s for some items. An ordered logit takes text in the order of its labels.</source>
        <translation>Für einzelne Merkmale ein anderes Modell als das des Verfahrens. Ein ordinales Logit ordnet Text nach seinen Ausprägungen.</translation>
    </message>
    <message>
        <source>Draws from a leaf</source>
        <translation>Ziehungen aus einem Blatt</translation>
    </message>
    <message>
        <source>Balanced draws use each donor once before any twice. The Bayesian bootstrap adds the uncertainty of the original sample.</source>
        <translation>Ausgewogene Ziehungen nutzen jeden Spender einmal, bevor einer zweimal drankommt. Der Bayes-Bootstrap fügt die Unsicherheit der Originalstichprobe hinzu.</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Unabhängig</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Ausgewogen</translation>
    </message>
    <message>
        <source>Bayesian bootstrap</source>
        <translation>Bayes-Bootstrap</translation>
    </message>
    <message>
        <source>Fewest records in a leaf</source>
        <translation>Mindestgröße eines Blatts</translation>
    </message>
    <message>
        <source>Larger leaves protect more and keep less detail. By default 5, and more in very large files.</source>
        <translation>Größere Blätter schützen mehr und erhalten weniger Details. Standard ist 5, in sehr großen Dateien mehr.</translation>
    </message>
    <message>
        <source>Significance (CTREE)</source>
        <translation>Signifikanz (CTREE)</translation>
    </message>
    <message>
        <source>A node is split only if a predictor is significant at this level, allowing for their number.</source>
        <translation>Ein Knoten wird nur geteilt, wenn ein Prädiktor auf diesem Niveau signifikant ist, bereinigt um ihre Anzahl.</translation>
    </message>
    <message>
        <source>Trees (forest)</source>
        <translation>Bäume (Forest)</translation>
    </message>
    <message>
        <source>How many trees the forest of each item has.</source>
        <translation>Wie viele Bäume der Forest jedes Merkmals hat.</translation>
    </message>
    <message>
        <source>A model is given for &quot;%1&quot;, which is no item.</source>
        <translation>Für „%1“ ist ein Modell angegeben, es ist aber kein Merkmal.</translation>
    </message>
    <message>
        <source>For mixed data. Draws each item from similar real records, found by a tree on the items before it. Keeps the most detail.</source>
        <translation>Für gemischte Daten. Zieht jedes Merkmal aus ähnlichen echten Datensätzen, die ein Baum über die vorigen Merkmale findet. Erhält die meisten Details.</translation>
    </message>
    <message>
        <source>Like CART, but a tree splits only where a test finds a dependence. Smaller trees, less detail, more protection.</source>
        <translation>Wie CART, aber ein Baum teilt nur, wo ein Test eine Abhängigkeit findet. Kleinere Bäume, weniger Details, mehr Schutz.</translation>
    </message>
    <message>
        <source>Like CART, with many trees. A record draws only from trees that never saw it, which protects kept locations better.</source>
        <translation>Wie CART, mit vielen Bäumen. Ein Datensatz zieht nur aus Bäumen, die ihn nie sahen; das schützt übernommene Standorte besser.</translation>
    </message>
    <message>
        <source>Draws each item from a linear or logit model on the items before it. Keeps main effects and no interactions.</source>
        <translation>Zieht jedes Merkmal aus einem linearen oder Logit-Modell über die vorigen. Erhält Haupteffekte, keine Wechselwirkungen.</translation>
    </message>
    <message>
        <source>Draws each item on its own. Keeps each column&apos;s distribution and no relationship: a baseline, or test data.</source>
        <translation>Zieht jedes Merkmal für sich. Erhält die Verteilung jeder Spalte, keinen Zusammenhang: ein Vergleichsmaßstab oder Testdaten.</translation>
    </message>
    <message>
        <source>not_collected names cells by &quot;%1&quot;, which is not one of the cell columns.</source>
        <translation>not_collected nennt Zellen nach „%1“, das keine der Zellenspalten ist.</translation>
    </message>
    <message>
        <source>The plan says that %1 does not collect &quot;%2&quot;, but %3 reports it.</source>
        <translation>Laut Plan wird „%2“ in %1 nicht erhoben, aber %3 meldet es.</translation>
    </message>
    <message>
        <source>not_collected names %1, but the data has no such cell.</source>
        <translation>not_collected nennt %1, die Daten haben aber keine solche Zelle.</translation>
    </message>
    <message>
        <source>Taken as not collected where %1, as no record there has a value: %2.</source>
        <translation>Gilt bei %1 als nicht erhoben, da dort kein Datensatz einen Wert hat: %2.</translation>
    </message>
    <message>
        <source>With epsilon = %1 in all, an attacker who knows everything else, and must choose between two homes for one worker, %2.</source>
        <translation>Bei insgesamt Epsilon = %1 gilt für einen Angreifer, der alles andere weiß und zwischen zwei Wohnorten einer Person wählen muss: %2.</translation>
    </message>
    <message>
        <source>With mu = %1, an attacker who knows everything else, and must choose between two neighbouring sets of values for one establishment, %2.</source>
        <translation>Bei mu = %1 gilt für einen Angreifer, der alles andere weiß und zwischen zwei benachbarten Wertesätzen eines Betriebs wählen muss: %2.</translation>
    </message>
    <message>
        <source>is right at most %L1% of the time, against 50% by chance</source>
        <translation>Er liegt in höchstens %L1&#xa0;% der Fälle richtig, gegenüber 50&#xa0;% durch Raten</translation>
    </message>
    <message>
        <source>may in the worst case be right almost always, against 50% by chance: the promise is weak</source>
        <translation>Er kann schlimmstenfalls fast immer richtig liegen, gegenüber 50&#xa0;% durch Raten; die Zusage ist schwach</translation>
    </message>
    <message>
        <source>The noise follows from a seed that was given, so it is no secret and the run cannot be released.</source>
        <translation>Das Rauschen folgt aus einem vorgegebenen Startwert, ist also nicht geheim, und der Lauf kann nicht freigegeben werden.</translation>
    </message>
    <message>
        <source>This version has no method &quot;%1&quot;. It has: %2.</source>
        <translation>Diese Version hat kein Verfahren „%1“. Sie hat: %2.</translation>
    </message>
    <message>
        <source>The setting %1 has no effect: %2, the method for these items, does not have it.</source>
        <translation>Die Einstellung %1 ist wirkungslos: %2, das Verfahren für diese Merkmale, kennt sie nicht.</translation>
    </message>
    <message>
        <source>a template needs the key sector.</source>
        <translation>Eine Vorlage braucht den Schlüssel sector.</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>eine Liste von Zahlen</translation>
    </message>
    <message>
        <source>a lock needs the keys id and items.</source>
        <translation>Eine Fixierung braucht die Schlüssel id und items.</translation>
    </message>
    <message>
        <source>not_collected needs the keys cell and items.</source>
        <translation>not_collected braucht die Schlüssel cell und items.</translation>
    </message>
    <message>
        <source>a number of reporting units, 0.5 or more</source>
        <translation>eine Zahl von Meldeeinheiten ab 0.5</translation>
    </message>
    <message>
        <source>a positive number, such as 1 or 0.01</source>
        <translation>eine positive Zahl wie 1 oder 0.01</translation>
    </message>
    <message>
        <source>a number above 0 and below 1</source>
        <translation>eine Zahl über 0 und unter 1</translation>
    </message>
    <message>
        <source>The plan names &quot;%1&quot; under %2, but %3 has no such column.</source>
        <translation>Der Plan nennt „%1“ unter %2, aber %3 hat keine solche Spalte.</translation>
    </message>
    <message>
        <source>there is no such record</source>
        <translation>Diesen Datensatz gibt es nicht</translation>
    </message>
    <message>
        <source>there is no such item</source>
        <translation>Dieses Merkmal gibt es nicht</translation>
    </message>
    <message>
        <source>the value is missing</source>
        <translation>Der Wert fehlt</translation>
    </message>
    <message>
        <source>The lock on &quot;%1&quot; of %2 has no effect: %3.</source>
        <translation>Die Fixierung von „%1“ bei %2 ist wirkungslos: %3.</translation>
    </message>
    <message>
        <source>%1 has the cell %2, which the data has not.</source>
        <translation>%1 enthält die Zelle %2, die es in den Daten nicht gibt.</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>Datensatz %1</translation>
    </message>
    <message>
        <source>%1 has a header, but no records.</source>
        <translation>%1 hat eine Kopfzeile, aber keine Datensätze.</translation>
    </message>
    <message>
        <source>In %1, record %2 has no valid &quot;%3&quot;.</source>
        <translation>In %1 hat Datensatz %2 keinen gültigen Wert für „%3“.</translation>
    </message>
    <message>
        <source>In %1, record %2 fails the rule %3.</source>
        <translation>In %1 verletzt Datensatz %2 die Regel %3.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is gone, and its role with it.</source>
        <translation>Die Spalte „%1“ ist entfallen, und mit ihr ihre Rolle.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; held numbers, and now holds text.</source>
        <translation>Die Spalte „%1“ enthielt Zahlen und enthält jetzt Text.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; held text, and now holds numbers.</source>
        <translation>Die Spalte „%1“ enthielt Text und enthält jetzt Zahlen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is new. Check its role.</source>
        <translation>Die Spalte „%1“ ist neu. Prüfen Sie ihre Rolle.</translation>
    </message>
    <message>
        <source>The locked &quot;%1&quot; of %2 was %3, and is now %4.</source>
        <translation>Der fixierte Wert „%1“ von %2 war %3 und ist jetzt %4.</translation>
    </message>
    <message>
        <source>No edits are derived for births and deaths: no column has the role reporter.</source>
        <translation>Für Gründungen und Schließungen werden keine Prüfregeln abgeleitet: Keine Spalte hat die Rolle reporter.</translation>
    </message>
    <message>
        <source>The label &quot;%1&quot; is listed twice among the reporter types.</source>
        <translation>Die Ausprägung „%1“ steht zweimal unter den Meldertypen.</translation>
    </message>
    <message>
        <source>No record has the reporter type &quot;%1&quot;.</source>
        <translation>Kein Datensatz hat den Meldertyp „%1“.</translation>
    </message>
    <message>
        <source>No limit is prorated for births and deaths: that needs the months and the flow items.</source>
        <translation>Für Gründungen und Schließungen wird keine Grenze anteilig umgerechnet: Dazu braucht es die Monate und die Stromgrößen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has two roles, %2 and %3. Choose one.</source>
        <translation>Die Spalte „%1“ hat zwei Rollen, %2 und %3. Wählen Sie eine.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken as the id, and is not released.</source>
        <translation>„%1“ gilt als Kennung und wird nicht freigegeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like an identifier, and is not released. It cannot be the id: records %2 and %3 both have %4.</source>
        <translation>„%1“ sieht wie ein Identifikator aus und wird nicht freigegeben. Die Kennung kann es nicht sein: Die Datensätze %2 und %3 haben beide %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like an identifier, and is not released.</source>
        <translation>„%1“ sieht wie ein Identifikator aus und wird nicht freigegeben.</translation>
    </message>
    <message>
        <source>The rules depend on &quot;%1&quot;, so it defines imputation cells and its labels are released.</source>
        <translation>Die Regeln hängen von „%1“ ab; es bildet daher Imputationszellen, und seine Ausprägungen werden freigegeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; scales a bound, so it is kept: it is released as it is.</source>
        <translation>„%1“ skaliert eine Grenze und wird daher übernommen, also unverändert freigegeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a code. Edit-synthesis takes it as an amount, unless it is a cell.</source>
        <translation>„%1“ sieht wie ein Code aus. Die Edit-Synthese behandelt es als Betrag, sofern es keine Zelle ist.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>keinen Wert</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Record %1 has %2 in &quot;%3&quot;. %4</source>
        <translation>Datensatz %1 hat %2 in „%3“. %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed under %2, but is no numeric item.</source>
        <translation>„%1“ steht unter %2, ist aber kein numerisches Merkmal.</translation>
    </message>
    <message>
        <source>Records %1 and %2 have the duplicate id %3. Remove one, or add a column to the id.</source>
        <translation>Die Datensätze %1 und %2 haben dieselbe Kennung %3. Entfernen Sie einen oder erweitern Sie die Kennung um eine Spalte.</translation>
    </message>
    <message>
        <source>The cell column &quot;%1&quot; is empty in every record.</source>
        <translation>Die Zellenspalte „%1“ ist in jedem Datensatz leer.</translation>
    </message>
    <message>
        <source>A weight must be a positive number.</source>
        <translation>Ein Gewicht muss eine positive Zahl sein.</translation>
    </message>
    <message>
        <source>Months in business must be above 0 and at most 12, or missing.</source>
        <translation>Die Geschäftsmonate müssen über 0 und höchstens 12 sein oder fehlen.</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is no column of numbers in the data.</source>
        <translation>%1 nennt „%2“, das in den Daten keine Zahlenspalte ist.</translation>
    </message>
    <message>
        <source>The table of bounds</source>
        <translation>Die Grenzentabelle</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of the bounds holds text.</source>
        <translation>Die Spalte „%1“ der Grenzen enthält Text.</translation>
    </message>
    <message>
        <source>The template</source>
        <translation>Die Vorlage</translation>
    </message>
    <message>
        <source>The template needs columns for its items: %1.</source>
        <translation>Die Vorlage braucht Spalten für ihre Merkmale: %1.</translation>
    </message>
    <message>
        <source>The template&apos;s edits on these items are left out, as they have no column: %1.</source>
        <translation>Die Prüfregeln der Vorlage zu diesen Merkmalen entfallen, da sie keine Spalte haben: %1.</translation>
    </message>
    <message>
        <source>The table of bounds needs a column that names the cells, with the same heading as in the data. Its columns are: %1.</source>
        <translation>Die Grenzentabelle braucht eine Spalte, die die Zellen nennt, mit derselben Überschrift wie in den Daten. Ihre Spalten sind: %1.</translation>
    </message>
    <message>
        <source>The table of bounds has no column of numbers, such as lower or upper.</source>
        <translation>Die Grenzentabelle hat keine Zahlenspalte wie lower oder upper.</translation>
    </message>
    <message>
        <source>Too few records have a value for %1 to suggest bounds.</source>
        <translation>Zu wenige Datensätze haben einen Wert für %1, um Grenzen vorzuschlagen.</translation>
    </message>
    <message>
        <source>any other cell</source>
        <translation>jede andere Zelle</translation>
    </message>
    <message>
        <source>%1 is %2 for %3</source>
        <translation>%1 ist %2 für %3</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Wrong value</source>
        <translation>Falscher Wert</translation>
    </message>
    <message>
        <source>Slipped decimal</source>
        <translation>Kommafehler</translation>
    </message>
    <message>
        <source>Wrong unit</source>
        <translation>Maßeinheit</translation>
    </message>
    <message>
        <source>Total off by rounding</source>
        <translation>Rundungsfehler</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Kalibriert</translation>
    </message>
    <message>
        <source>Missed the target</source>
        <translation>Ziel verfehlt</translation>
    </message>
    <message>
        <source>Left alone: too few companies, or a dominant one</source>
        <translation>Belassen: zu wenige Unternehmen oder ein dominierendes</translation>
    </message>
    <message>
        <source>Left alone, so that a sensitive cell does not follow by subtraction</source>
        <translation>Belassen, damit keine sensible Zelle durch Differenzbildung folgt</translation>
    </message>
    <message>
        <source>Left alone: the published total already discloses a company</source>
        <translation>Belassen: Die veröffentlichte Summe deckt bereits ein Unternehmen auf</translation>
    </message>
    <message>
        <source>That id would be the same for two records, so the locked values could not be told apart. Add the other columns of the id first, or unlock the values.</source>
        <translation>Diese Kennung wäre für zwei Datensätze gleich, sodass die fixierten Werte nicht zuzuordnen wären. Ergänzen Sie zuerst die übrigen Spalten der Kennung oder lösen Sie die Werte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be numbers: record %2 has &quot;%3&quot;. If that stands for a gap, replace the data and give it as a code for a gap.</source>
        <translation>„%1“ kann nicht numerisch sein: Datensatz %2 hat „%3“. Steht das für eine Lücke, ersetzen Sie die Daten und geben Sie es als Code für Lücken an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the only item. Make another column an item first.</source>
        <translation>„%1“ ist das einzige Merkmal. Machen Sie zuerst eine andere Spalte zum Merkmal.</translation>
    </message>
    <message>
        <source>Locked values are found by &quot;%1&quot;. Unlock them before you change its type.</source>
        <translation>Fixierte Werte werden über „%1“ gefunden. Lösen Sie sie, bevor Sie den Typ ändern.</translation>
    </message>
    <message>
        <source>No record of %1 has a value of &quot;%2&quot;, so there is nothing to impute it from.</source>
        <translation>Kein Datensatz von %1 hat einen Wert für „%2“; es gibt also keine Grundlage für die Imputation.</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 muss %2 sein.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a single column</source>
        <translation>eine einzelne Spalte</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>one of &quot;%1&quot;</source>
        <translation>eines von &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a table, as under a heading [%1]</source>
        <translation>eine Tabelle wie unter einer Überschrift [%1]</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The keys here are: %1.</source>
        <translation>Die Schlüssel hier sind: %1.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. If it was copied, copy it again; otherwise restore it from a backup.</source>
        <translation>%1 ist beschädigt oder unvollständig. Wurde die Datei kopiert, kopieren Sie sie erneut; sonst stellen Sie sie aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>%1 is not a Semblance project.</source>
        <translation>%1 ist kein Semblance-Projekt.</translation>
    </message>
    <message>
        <source>The unsaved project</source>
        <translation>Das ungespeicherte Projekt</translation>
    </message>
    <message>
        <source>%1 is already open, in another window or by someone else. Close it there first.</source>
        <translation>%1 ist bereits geöffnet, in einem anderen Fenster oder von jemand anderem. Schließen Sie es zuerst dort.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing. Check that the file and its folder are still there, and that you may write to both.</source>
        <translation>%1 lässt sich nicht zum Schreiben öffnen. Prüfen Sie, ob Datei und Ordner noch da sind und Sie in beide schreiben dürfen.</translation>
    </message>
    <message>
        <source>%1 cannot grow, because the disk is full.</source>
        <translation>%1 kann nicht wachsen, weil der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>%1 cannot be read or written: %2.</source>
        <translation>%1 kann nicht gelesen oder geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 already exists, and a project never replaces a file. Choose another name.</source>
        <translation>%1 existiert bereits, und ein Projekt ersetzt nie eine Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot be created: %2.</source>
        <translation>%1 lässt sich nicht anlegen: %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because you may not both read and write it.</source>
        <translation>%1 lässt sich nicht öffnen, weil Sie nicht zugleich Lese- und Schreibrecht haben.</translation>
    </message>
    <message>
        <source>%1 was made by a newer release of Semblance: it has format %2, and this release reads up to format %3. Update Semblance to open it.</source>
        <translation>%1 stammt von einer neueren Semblance-Version: Es hat Format %2, diese Version liest bis Format %3. Aktualisieren Sie Semblance, um es zu öffnen.</translation>
    </message>
    <message>
        <source>The project has no run %1.</source>
        <translation>Das Projekt hat keinen Lauf %1.</translation>
    </message>
    <message>
        <source>Create the project</source>
        <translation>Projekt anlegen</translation>
    </message>
    <message>
        <source>Open the project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Save the project as %1</source>
        <translation>Projekt als %1 speichern</translation>
    </message>
    <message>
        <source>Delete run %1</source>
        <translation>Lauf %1 löschen</translation>
    </message>
    <message>
        <source>Finish run %1</source>
        <translation>Lauf %1 abschließen</translation>
    </message>
    <message>
        <source>Send %1 for review</source>
        <translation>%1 zur Prüfung senden</translation>
    </message>
    <message>
        <source>File %1.%2, record %3</source>
        <translation>Datei %1.%2, Datensatz %3</translation>
    </message>
    <message>
        <source>Whole file</source>
        <translation>Ganze Datei</translation>
    </message>
    <message>
        <source>Real unit</source>
        <translation>Echte Einheit</translation>
    </message>
    <message>
        <source>Someone who knows a few values of %1 could pick this synthetic record, and read the others roughly. Some records come this near by chance.</source>
        <translation>Wer einige Werte von %1 kennt, könnte diesen synthetischen Datensatz auswählen und die übrigen ungefähr ablesen. Manche Datensätze kommen zufällig so nahe.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>To the next real unit</source>
        <translation>Zur nächsten echten Einheit</translation>
    </message>
    <message>
        <source>Extreme values</source>
        <translation>Extremwerte</translation>
    </message>
    <message>
        <source>The largest value, or the worst loss, in a cell belongs to a unit that others can name, so it should appear in no synthetic file.</source>
        <translation>Der größte Wert oder höchste Verlust einer Zelle gehört zu einer Einheit, die andere benennen können; er sollte in keiner synthetischen Datei stehen.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Chance of a match</source>
        <translation>Zufallstreffer</translation>
    </message>
    <message>
        <source>Anyone who knows that %1 is at the extreme of &quot;%2&quot; can read its value, %3.</source>
        <translation>Wer weiß, dass %1 bei „%2“ den Extremwert hat, kann ihn ablesen: %3.</translation>
    </message>
    <message>
        <source>Largest company</source>
        <translation>Größtes Unternehmen</translation>
    </message>
    <message>
        <source>A rival estimates the largest company from the synthetic maximum, or by subtracting itself and the rest from the total; the larger its errors, the better. Each error shown is the least of three ways to pool the files.</source>
        <translation>Ein Konkurrent schätzt das größte Unternehmen aus dem synthetischen Maximum oder indem er sich und den Rest von der Summe abzieht; je größer seine Fehler, desto besser. Gezeigt wird je der kleinste Fehler aus drei Arten, die Dateien zu verbinden.</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Unternehmen</translation>
    </message>
    <message>
        <source>Real value</source>
        <translation>Echter Wert</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweitgrößtes</translation>
    </message>
    <message>
        <source>By maximum</source>
        <translation>Per Maximum</translation>
    </message>
    <message>
        <source>By subtraction</source>
        <translation>Per Differenz</translation>
    </message>
    <message>
        <source>The best of a rival&apos;s six estimates of &quot;%1&quot; for %2 is off by %3. The rival does not know which is the best.</source>
        <translation>Die beste von sechs Schätzungen eines Konkurrenten für „%1“ bei %2 liegt um %3 daneben. Er weiß nicht, welche die beste ist.</translation>
    </message>
    <message>
        <source>Few companies</source>
        <translation>Mindestfallzahl</translation>
    </message>
    <message>
        <source>Dominance</source>
        <translation>Dominanz</translation>
    </message>
    <message>
        <source>p% rule</source>
        <translation>p%-Regel</translation>
    </message>
    <message>
        <source>Sensitive cells</source>
        <translation>Sensible Zellen</translation>
    </message>
    <message>
        <source>A table would suppress these totals, so the synthetic ones should differ from them. The error is a share of the largest company&apos;s value.</source>
        <translation>Eine Tabelle würde diese Summen sperren; die synthetischen sollten daher von ihnen abweichen. Der Fehler ist ein Anteil am Wert des größten Unternehmens.</translation>
    </message>
    <message>
        <source>Companies</source>
        <translation>Unternehmen</translation>
    </message>
    <message>
        <source>Real total</source>
        <translation>Echte Summe</translation>
    </message>
    <message>
        <source>Synthetic total</source>
        <translation>Synthetische Summe</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>A company that subtracts its own &quot;%1&quot; from the synthetic total learns that of the largest, with an error of %2 from the synthesis.</source>
        <translation>Ein Unternehmen, das seinen Wert für „%1“ von der synthetischen Summe abzieht, erfährt den des größten, mit einem Fehler von %2 aus der Synthese.</translation>
    </message>
    <message>
        <source>Kept values</source>
        <translation>Übernommene Werte</translation>
    </message>
    <message>
        <source>Cell labels and kept columns are real, so each combination of them should be shared by several companies.</source>
        <translation>Zellenausprägungen und übernommene Spalten sind echt; jede Kombination daraus sollte daher auf mehrere Unternehmen zutreffen.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Anyone who knows these values of %1 learns that it is in the data, and finds the synthetic record that stands for it.</source>
        <translation>Wer diese Werte von %1 kennt, erfährt, dass die Einheit in den Daten steht, und findet den synthetischen Datensatz, der sie vertritt.</translation>
    </message>
    <message>
        <source>%1 of the real records are unique on the keys (%2), and %3 are also unique, with the same keys, in a synthetic file; the fewer, the better.</source>
        <translation>%1 der echten Datensätze sind in den Schlüsselmerkmalen (%2) einzigartig, und %3 sind es mit denselben Schlüsseln auch in einer synthetischen Datei; je weniger, desto besser.</translation>
    </message>
    <message>
        <source>Unique keys</source>
        <translation>Einzigartige Schlüssel</translation>
    </message>
    <message>
        <source>Someone who knows the keys of %1 finds this synthetic record, and may take it for real.</source>
        <translation>Wer die Schlüssel von %1 kennt, findet diesen synthetischen Datensatz und hält ihn womöglich für echt.</translation>
    </message>
    <message>
        <source>A combination of the categorical keys is critical when one or two records have it; few should be critical in both files. Counts are means over the files.</source>
        <translation>Eine Kombination der kategorialen Schlüssel ist kritisch, wenn ein oder zwei Datensätze sie haben; wenige sollten in beiden Dateien kritisch sein. Die Zahlen sind Mittelwerte über die Dateien.</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>Merkmalszuschreibung</translation>
    </message>
    <message>
        <source>An attacker looks up a unit&apos;s keys in a synthetic file and reads off an item, or its decile. That should be right little more often than a guess (CAP), and seldom both certain and right (DiSCO; TCAP among the units that are found).</source>
        <translation>Ein Angreifer sucht die Schlüssel einer Einheit in einer synthetischen Datei und liest ein Merkmal oder dessen Dezil ab. Das sollte kaum öfter stimmen als Raten (CAP) und selten zugleich sicher und richtig sein (DiSCO; TCAP unter den gefundenen Einheiten).</translation>
    </message>
    <message>
        <source>By guessing</source>
        <translation>Durch Raten</translation>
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
        <translation>Für %1 der echten Einheiten stimmen alle synthetischen Datensätze mit ihren Schlüsseln in „%2“ überein und liegen richtig. Raten trifft bei %3.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>A forest learns location from the other columns and places the real units. It should do little better from the synthetic files than from other real units.</source>
        <translation>Ein Random Forest lernt den Standort aus den übrigen Spalten und ortet die echten Einheiten. Mit den synthetischen Dateien sollte das kaum besser gelingen als mit anderen echten Einheiten.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Im Umkreis</translation>
    </message>
    <message>
        <source>From the synthetic files</source>
        <translation>Aus den synthetischen Dateien</translation>
    </message>
    <message>
        <source>From other real units</source>
        <translation>Aus anderen echten Einheiten</translation>
    </message>
    <message>
        <source>Copied records</source>
        <translation>Kopierte Datensätze</translation>
    </message>
    <message>
        <source>A synthetic record that equals a unique real one in every item gives it away. Small values match now and then by chance; the least likely come first.</source>
        <translation>Ein synthetischer Datensatz, der einem einzigartigen echten in jedem Merkmal gleicht, verrät ihn. Kleine Werte stimmen ab und zu zufällig überein; die unwahrscheinlichsten stehen oben.</translation>
    </message>
    <message>
        <source>Someone who recognizes %1 by a few of its values learns all the others exactly.</source>
        <translation>Wer %1 an einigen Werten erkennt, erfährt alle übrigen genau.</translation>
    </message>
    <message>
        <source>Synthetic records lie %1 times as far from real ones as those do from each other; about 1 is good.</source>
        <translation>Synthetische Datensätze liegen %1-mal so weit von echten entfernt wie diese voneinander; etwa 1 ist gut.</translation>
    </message>
    <message>
        <source>Near copies</source>
        <translation>Beinahe-Kopien</translation>
    </message>
    <message>
        <source>A near copy is under half as far from one real record as from the next.</source>
        <translation>Eine Beinahe-Kopie liegt weniger als halb so weit von einem echten Datensatz entfernt wie vom nächsten.</translation>
    </message>
    <message>
        <source>A near copy lies within a quarter of the distance to the next real unit.</source>
        <translation>Eine Beinahe-Kopie liegt innerhalb eines Viertels der Distanz zur nächsten echten Einheit.</translation>
    </message>
    <message>
        <source>Large units</source>
        <translation>Große Einheiten</translation>
    </message>
    <message>
        <source>The largest units are the easiest to recognize, so each file is searched for each.</source>
        <translation>Die größten Einheiten sind am leichtesten zu erkennen; jede Datei wird daher nach jeder durchsucht.</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>An extreme ratio, profit or loss marks a unit, so each file is searched for each.</source>
        <translation>Ein extremer Quotient, Gewinn oder Verlust kennzeichnet eine Einheit; jede Datei wird daher nach jeder durchsucht.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>reported</source>
        <translation>gemeldet</translation>
    </message>
    <message>
        <source>imputed</source>
        <translation>imputiert</translation>
    </message>
    <message>
        <source>Line %1 of the ledger %2 is damaged. Mend it, or restore the file from a backup.</source>
        <translation>Zeile %1 des Freigaberegisters %2 ist beschädigt. Reparieren Sie sie oder stellen Sie die Datei aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Another release is using the ledger %1. Try again when it has ended.</source>
        <translation>Eine andere Freigabe nutzt gerade das Freigaberegister %1. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>Cannot write the ledger %1, and nothing is released without an entry in it.</source>
        <translation>Das Freigaberegister %1 kann nicht geschrieben werden, und ohne Eintrag wird nichts freigegeben.</translation>
    </message>
    <message>
        <source>Cannot write the ledger %1: %2. Nothing was released.</source>
        <translation>Das Freigaberegister %1 kann nicht geschrieben werden: %2. Es wurde nichts freigegeben.</translation>
    </message>
    <message>
        <source>Default policy</source>
        <translation>Standardrichtlinie</translation>
    </message>
    <message>
        <source>Unnamed policy</source>
        <translation>Unbenannte Richtlinie</translation>
    </message>
    <message>
        <source>Run again without a seed.</source>
        <translation>Wiederholen Sie den Lauf ohne Startwert.</translation>
    </message>
    <message>
        <source>The noise came from the system&apos;s secure source, and was not kept.</source>
        <translation>Das Rauschen stammt aus der sicheren Quelle des Systems und wurde nicht aufbewahrt.</translation>
    </message>
    <message>
        <source>The guarantee does not cover %1, whose real values are released. Declare them public in the plan, if they are.</source>
        <translation>Die Garantie deckt %1 nicht ab; die echten Werte werden freigegeben. Erklären Sie sie im Plan für öffentlich, wenn sie es sind.</translation>
    </message>
    <message>
        <source>The number of records for each value of the public columns (%1) is released as it is. The plan and its edits count as public too.</source>
        <translation>Die Zahl der Datensätze je Wert der öffentlichen Spalten (%1) wird unverändert freigegeben. Auch der Plan und seine Prüfregeln gelten als öffentlich.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The distance of &quot;%1&quot; is %2, and the policy demands %3.</source>
        <translation>Die Distanz von „%1“ ist %2, die Richtlinie verlangt %3.</translation>
    </message>
    <message>
        <source>At a size of %1, &quot;%2&quot; is protected by %3%, and the policy demands %4%. Raise its distance, or measure it on the logarithm.</source>
        <translation>Bei einer Größe von %1 ist „%2“ um %3&#xa0;% geschützt, die Richtlinie verlangt %4&#xa0;%. Erhöhen Sie die Distanz oder messen Sie sie logarithmisch.</translation>
    </message>
    <message>
        <source>Any two homes are neighbours.</source>
        <translation>Je zwei Wohnorte sind Nachbarn.</translation>
    </message>
    <message>
        <source>Each item has the least distance, and is protected by %1% or more at its reference size.</source>
        <translation>Jedes Merkmal hat die Mindestdistanz und ist bei seiner Referenzgröße um mindestens %1&#xa0;% geschützt.</translation>
    </message>
    <message>
        <source>These files spend %1, which with earlier releases of this data makes %2. The policy allows %3.</source>
        <translation>Diese Dateien verbrauchen %1, mit früheren Freigaben dieser Daten zusammen %2. Die Richtlinie erlaubt %3.</translation>
    </message>
    <message>
        <source>These files spend %1, and the policy allows %2 for all releases of this data.</source>
        <translation>Diese Dateien verbrauchen %1; die Richtlinie erlaubt %2 für alle Freigaben dieser Daten.</translation>
    </message>
    <message>
        <source>A run with a seed is no trial.</source>
        <translation>Ein Lauf mit Startwert zählt nicht als Versuch.</translation>
    </message>
    <message>
        <source>%1 ran these settings on this data on %2 UTC. Only that first run can be released: picking the one that fits best would give away more than the guarantee says.</source>
        <translation>%1 hat diese Einstellungen am %2 UTC auf diese Daten angewandt. Nur jener erste Lauf kann freigegeben werden: Den am besten passenden auszuwählen, verriete mehr, als die Garantie sagt.</translation>
    </message>
    <message>
        <source>The ledger has no record of this run, so it may be one of several. Ask its author.</source>
        <translation>Das Freigaberegister kennt diesen Lauf nicht; er kann einer von mehreren sein. Fragen Sie, wer ihn erstellt hat.</translation>
    </message>
    <message>
        <source>This is the only trial on this data.</source>
        <translation>Dies ist der einzige Versuch mit diesen Daten.</translation>
    </message>
    <message>
        <source>This is the first run with its settings, and one of %1 trials on this data. The guarantee does not cover choosing among them by their results.</source>
        <translation>Dies ist der erste Lauf mit seinen Einstellungen und einer von %1 Versuchen mit diesen Daten. Die Garantie deckt keine Auswahl nach Ergebnissen ab.</translation>
    </message>
    <message>
        <source>Privacy budget</source>
        <translation>Schutzbudget</translation>
    </message>
    <message>
        <source>Least protection</source>
        <translation>Mindestschutz</translation>
    </message>
    <message>
        <source>Public columns</source>
        <translation>Öffentliche Spalten</translation>
    </message>
    <message>
        <source>Secret noise</source>
        <translation>Geheimes Rauschen</translation>
    </message>
    <message>
        <source>First run</source>
        <translation>Erster Lauf</translation>
    </message>
    <message>
        <source>Protected by</source>
        <translation>Geschützt um</translation>
    </message>
    <message>
        <source>Neighbouring values</source>
        <translation>Benachbarte Werte</translation>
    </message>
    <message>
        <source>An attacker can hardly tell a value from any one other in its range.</source>
        <translation>Ein Angreifer kann einen Wert kaum von einem anderen in seinem Bereich unterscheiden.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Formally private data</source>
        <translation>Formal geschützte Daten</translation>
    </message>
    <message>
        <source>The homes are synthetic. The numbers of jobs by year, workplace and stratum are real. The flows files add up the first synthetic file by area.</source>
        <translation>Die Wohnorte sind synthetisch. Die Stellenzahlen nach Jahr, Arbeitsort und Schicht sind echt. Die flows-Dateien summieren die erste synthetische Datei nach Gebiet.</translation>
    </message>
    <message>
        <source>Two values are neighbours when they differ by no more than this:</source>
        <translation>Zwei Werte sind Nachbarn, wenn sie sich höchstens hierum unterscheiden:</translation>
    </message>
    <message>
        <source>There is one record for each establishment. Its amounts carry heavy noise, which largely cancels in the totals of large groups: use totals, not single records. Where there is a small_areas.csv, it has model estimates with 90% intervals.</source>
        <translation>Es gibt einen Datensatz je Betrieb. Seine Beträge sind stark verrauscht, was sich in den Summen großer Gruppen weitgehend aufhebt: Verwenden Sie Summen, keine einzelnen Datensätze. Eine etwaige small_areas.csv enthält Modellschätzungen mit 90-%-Intervallen.</translation>
    </message>
    <message>
        <source>Do not stack several synthetic files: average your results over them. codebook.csv describes the columns. Check the files with: sha256sum -c SHA256SUMS</source>
        <translation>Stapeln Sie mehrere synthetische Dateien nicht, sondern mitteln Sie Ihre Ergebnisse über sie. codebook.csv beschreibt die Spalten. Prüfen Sie die Dateien mit: sha256sum -c SHA256SUMS</translation>
    </message>
    <message>
        <source>The release is refused, and nothing was written.</source>
        <translation>Die Freigabe wird verweigert; es wurde nichts geschrieben.</translation>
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
        <translation>Synthetische Daten

Die synthetischen Werte in diesen Dateien wurden aus einem Modell gezogen.
codebook.csv beschreibt die Spalten; ein leeres Feld ist ein
fehlender Wert. Prüfen Sie die Dateien mit: sha256sum -c SHA256SUMS

Die Dateien kombinieren

Stapeln Sie die Dateien nicht. Berechnen Sie in jeder Ihre Schätzung q und deren Varianz u
wie in echten Daten. Ihre Schätzung ist der Mittelwert aller q.

</translation>
    </message>
    <message>
        <source>With a single file, take twice u as its variance.
</source>
        <translation>Bei einer einzelnen Datei nehmen Sie das Doppelte von u als Varianz.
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
        <translation>synthetic_i_j ist Synthese j der Imputation i. Bei m Imputationen mit je r Synthesen:

  B  die Varianz ihrer Mittelwerte von q zwischen den Imputationen
  b  das Mittel der Varianz von q innerhalb jeder Imputation
  U  der Mittelwert aller u

  Varianz         T = (1 + 1/m) B - b/r + U
  Freiheitsgrade  T^2 / (((1 + 1/m) B)^2 / (m - 1) + (b/r)^2 / (m (r - 1)))

Ist T nicht positiv oder r gleich 1, lassen Sie b/r in beiden weg. Verwenden Sie eine
t-Verteilung.
</translation>
    </message>
    <message>
        <source>With r files, b the variance of q between them and U the mean of the u:

  variance            T = U + b/r
  degrees of freedom  (r - 1) (1 + r U / b)^2

Use a t distribution.
</source>
        <translation>Bei r Dateien, mit b als Varianz von q zwischen ihnen und U als Mittelwert der u:

  Varianz         T = U + b/r
  Freiheitsgrade  (r - 1) (1 + r U / b)^2

Verwenden Sie eine t-Verteilung.
</translation>
    </message>
    <message>
        <source>
The files stand for a weighted sample. First multiply each u by the number of records in
its file, over the effective size of that sample. Ask the publisher for that size, and for
the size of the population if you need totals.
</source>
        <translation>
Die Dateien stehen für eine gewichtete Stichprobe. Multiplizieren Sie zuerst jedes u mit der
Zahl der Datensätze seiner Datei, geteilt durch den effektiven Stichprobenumfang. Erfragen Sie
diesen beim Herausgeber, ebenso den Umfang der Grundgesamtheit, wenn Sie Summen brauchen.
</translation>
    </message>
    <message>
        <source>
Changes for the file format

%1
</source>
        <translation>
Änderungen für das Dateiformat

%1
</translation>
    </message>
    <message>
        <source>A two-file release hands out real records, which would void the guarantee of these files.</source>
        <translation>Eine Zwei-Dateien-Freigabe gibt echte Datensätze heraus, was die Garantie dieser Dateien aufheben würde.</translation>
    </message>
    <message>
        <source>The sign-off by %1 is void: the files, the policy or the overrides have changed since.</source>
        <translation>Die Abzeichnung durch %1 ist ungültig: Dateien, Richtlinie oder Ausnahmen haben sich seither geändert.</translation>
    </message>
    <message>
        <source>Signed off by %1.</source>
        <translation>Abgezeichnet von %1.</translation>
    </message>
    <message>
        <source>Nobody has signed off, and the policy does not demand it.</source>
        <translation>Niemand hat abgezeichnet, und die Richtlinie verlangt es nicht.</translation>
    </message>
    <message>
        <source>The policy demands a sign-off.</source>
        <translation>Die Richtlinie verlangt eine Abzeichnung.</translation>
    </message>
    <message>
        <source>The policy demands a sign-off by someone other than the author, %1.</source>
        <translation>Die Richtlinie verlangt die Abzeichnung durch jemand anderen als die erstellende Person, %1.</translation>
    </message>
    <message>
        <source>These files may not be released. They fail on: %1.</source>
        <translation>Diese Dateien dürfen nicht freigegeben werden. Nicht bestanden: %1.</translation>
    </message>
    <message>
        <source>These files may not be released until they are signed off.</source>
        <translation>Diese Dateien dürfen erst nach der Abzeichnung freigegeben werden.</translation>
    </message>
    <message>
        <source>These files may be released, because a reviewer overrode: %1.</source>
        <translation>Diese Dateien dürfen freigegeben werden, weil Ausnahmen erteilt wurden für: %1.</translation>
    </message>
    <message>
        <source>These files may be released: they fail no rule of the policy.</source>
        <translation>Diese Dateien dürfen freigegeben werden: Sie verletzen keine Regel der Richtlinie.</translation>
    </message>
    <message>
        <source>Mind the caution on: %1.</source>
        <translation>Beachten Sie die Warnung zu: %1.</translation>
    </message>
    <message>
        <source>Overridden by %1: %2</source>
        <translation>Ausnahme durch %1: %2</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>Abzeichnung</translation>
    </message>
    <message>
        <source>Noise that is no secret protects nothing, so this rule cannot be overridden.</source>
        <translation>Rauschen, das nicht geheim ist, schützt nichts; von dieser Regel gibt es daher keine Ausnahme.</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot; to override.</source>
        <translation>Es gibt keine Regel „%1“ für eine Ausnahme.</translation>
    </message>
    <message>
        <source>The policy allows no overrides.</source>
        <translation>Die Richtlinie erlaubt keine Ausnahmen.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; does not fail, so there is nothing to override.</source>
        <translation>Die Regel „%1“ ist nicht verletzt; eine Ausnahme erübrigt sich.</translation>
    </message>
    <message>
        <source>An override needs a reason, which goes on record.</source>
        <translation>Eine Ausnahme braucht einen Grund, der protokolliert wird.</translation>
    </message>
    <message>
        <source>Files that fail a rule cannot be signed off.</source>
        <translation>Dateien, die eine Regel verletzen, können nicht abgezeichnet werden.</translation>
    </message>
    <message>
        <source>You made these files, and the policy demands that someone else signs them off.</source>
        <translation>Sie haben diese Dateien erstellt, und die Richtlinie verlangt, dass jemand anderes sie abzeichnet.</translation>
    </message>
    <message>
        <source>Pass</source>
        <comment>the outcome of a rule</comment>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Fail</source>
        <comment>the outcome of a rule</comment>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Entfällt</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>%1 on %2 UTC</source>
        <translation>%1 am %2 UTC</translation>
    </message>
    <message>
        <source>%1: the worst cases</source>
        <translation>%1: die schlimmsten Fälle</translation>
    </message>
    <message>
        <source>The first case. %1</source>
        <translation>Der erste Fall. %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>All defaults.</source>
        <translation>Alles Standardwerte.</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Measured by</source>
        <translation>Gemessen mit</translation>
    </message>
    <message>
        <source>Semblance %1</source>
        <translation>Semblance %1</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>%1, by %2: %3</source>
        <translation>%1, von %2: %3</translation>
    </message>
    <message>
        <source>Override</source>
        <comment>noun</comment>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>Void override</source>
        <translation>Ungültige Ausnahme</translation>
    </message>
    <message>
        <source>Record of the review</source>
        <translation>Protokoll der Prüfung</translation>
    </message>
    <message>
        <source>Disclosure review of %1</source>
        <translation>Geheimhaltungsprüfung von %1</translation>
    </message>
    <message>
        <source>Confidential. This report holds reported values: do not publish it.</source>
        <translation>Vertraulich. Dieser Bericht enthält gemeldete Werte: Veröffentlichen Sie ihn nicht.</translation>
    </message>
    <message>
        <source>Synthetic files: %1, made by Semblance with %2.</source>
        <translation>Synthetische Dateien: %1, erzeugt von Semblance mit %2.</translation>
    </message>
    <message>
        <source>Synthetic files: %1, made or changed by another program.</source>
        <translation>Synthetische Dateien: %1, von einem anderen Programm erzeugt oder verändert.</translation>
    </message>
    <message>
        <source>Original records: %1. Columns to be released: %2.</source>
        <translation>Originaldatensätze: %1. Freizugebende Spalten: %2.</translation>
    </message>
    <message>
        <source>The reviewer&apos;s notes</source>
        <translation>Prüfnotizen</translation>
    </message>
    <message>
        <source>These rules look for known kinds of disclosure. None of them is a formal guarantee.</source>
        <translation>Diese Regeln suchen nach bekannten Arten der Aufdeckung. Keine davon ist eine formale Garantie.</translation>
    </message>
    <message>
        <source>File %1.%2: </source>
        <translation>Datei %1.%2: </translation>
    </message>
    <message>
        <source>An independent sample would give about %1, and the limit is %2.</source>
        <translation>Eine unabhängige Stichprobe ergäbe etwa %1; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>This cannot be measured. %1</source>
        <translation>Dies lässt sich nicht messen. %1</translation>
    </message>
    <message>
        <source>The synthetic files have no records.</source>
        <translation>Die synthetischen Dateien haben keine Datensätze.</translation>
    </message>
    <message>
        <source>%1 of %2 synthetic records are exact copies of a unique real record.</source>
        <translation>Exakte Kopien eines einzigartigen echten Datensatzes: %1 von %2 synthetischen Datensätzen.</translation>
    </message>
    <message>
        <source>Real records are copied exactly, in more detail than chance can explain: %1 of them.</source>
        <translation>Echte Datensätze sind exakt kopiert, genauer, als der Zufall erklärt. Anzahl: %1.</translation>
    </message>
    <message>
        <source>A synthetic file is close to a copy: it has %1 of the %2 kinds of real record exactly as often as the original. The limit is %3.</source>
        <translation>Eine synthetische Datei ist fast eine Kopie: Sie enthält %1 der %2 Arten echter Datensätze genau so oft wie das Original. Die Grenze ist %3.</translation>
    </message>
    <message>
        <source>None is in more detail than chance can explain.</source>
        <translation>Keine ist genauer, als der Zufall erklärt.</translation>
    </message>
    <message>
        <source>None of the %1 most extreme real values is in the synthetic files.</source>
        <translation>Keiner der %1 extremsten echten Werte steht in den synthetischen Dateien.</translation>
    </message>
    <message>
        <source>The synthetic files hold %1 of the %2 most extreme real values, among them that of &quot;%3&quot;. Chance does not explain this.</source>
        <translation>Die synthetischen Dateien enthalten %1 der %2 extremsten echten Werte, darunter den von „%3“. Der Zufall erklärt das nicht.</translation>
    </message>
    <message>
        <source>The synthetic files hold %1 of the %2 most extreme real values, among them that of &quot;%3&quot;, as an independent sample may by chance.</source>
        <translation>Die synthetischen Dateien enthalten %1 der %2 extremsten echten Werte, darunter den von „%3“, wie es auch einer unabhängigen Stichprobe zufällig passieren kann.</translation>
    </message>
    <message>
        <source>%1 of %2 sampled synthetic records are near copies of one real record.</source>
        <translation>Beinahe-Kopien eines echten Datensatzes: %1 von %2 gezogenen synthetischen Datensätzen.</translation>
    </message>
    <message>
        <source>In %1 of %2 searches, a large unit has a near copy in a synthetic file.</source>
        <translation>In %1 von %2 Suchen hat eine große Einheit eine Beinahe-Kopie in einer synthetischen Datei.</translation>
    </message>
    <message>
        <source>In %1 of %2 searches, a unit with an extreme ratio, profit or loss has a near copy in a synthetic file.</source>
        <translation>In %1 von %2 Suchen hat eine Einheit mit extremem Quotienten, Gewinn oder Verlust eine Beinahe-Kopie in einer synthetischen Datei.</translation>
    </message>
    <message>
        <source>The largest companies were scaled by a secret factor of at least %1%, so an estimate that comes close does so by chance.</source>
        <translation>Die größten Unternehmen wurden mit einem geheimen Faktor um mindestens %1&#xa0;% skaliert; eine nahe Schätzung ist daher Zufall.</translation>
    </message>
    <message>
        <source>No largest company stands out from the second by more than %1%.</source>
        <translation>Kein größtes Unternehmen übertrifft das zweitgrößte um mehr als %1&#xa0;%.</translation>
    </message>
    <message>
        <source>A rival can estimate the largest company of a cell within %1% in %2 of the %3 cases where it stands out. The limit is %4.</source>
        <translation>Ein Konkurrent kann das größte Unternehmen einer Zelle in %2 der %3 Fälle, in denen es herausragt, auf %1&#xa0;% genau schätzen. Die Grenze ist %4.</translation>
    </message>
    <message>
        <source>A rival can estimate the largest company within %1% in %2 of the %3 items where it stands out. The limit is %4.</source>
        <translation>Ein Konkurrent kann das größte Unternehmen bei %2 der %3 Merkmale, bei denen es herausragt, auf %1&#xa0;% genau schätzen. Die Grenze ist %4.</translation>
    </message>
    <message>
        <source>Some estimates are within %1%, as happens by chance.</source>
        <translation>Einige Schätzungen liegen innerhalb von %1&#xa0;%, wie es zufällig vorkommt.</translation>
    </message>
    <message>
        <source>None of the %1 totals has too few companies, or dominant ones.</source>
        <translation>Keine der %1 Summen hat zu wenige oder dominierende Unternehmen.</translation>
    </message>
    <message>
        <source>The synthetic files reproduce %1 of the %2 totals that have too few companies, or dominant ones. The limit is half.</source>
        <translation>Die synthetischen Dateien geben %1 der %2 Summen mit zu wenigen oder dominierenden Unternehmen wieder. Die Grenze ist die Hälfte.</translation>
    </message>
    <message>
        <source>At least %1 companies share each released value of %2.</source>
        <translation>Mindestens %1 Unternehmen teilen jeden freigegebenen Wert von %2.</translation>
    </message>
    <message>
        <source>Real values of %1 are released as they are, and %2 of them belong to fewer than %3 companies. Coarsen them, or declare the columns public if they are.</source>
        <translation>Echte Werte von %1 werden unverändert freigegeben; auf weniger als %3 Unternehmen entfallen davon: %2. Vergröbern Sie sie, oder erklären Sie die Spalten für öffentlich, wenn sie es sind.</translation>
    </message>
    <message>
        <source>No key is synthesized: see the kept values.</source>
        <translation>Kein Schlüssel wird synthetisiert: siehe die übernommenen Werte.</translation>
    </message>
    <message>
        <source>%1 of %2 synthetic records have the keys of a real record that is unique on them.</source>
        <translation>Mit den Schlüsseln eines darin einzigartigen echten Datensatzes: %1 von %2 synthetischen Datensätzen.</translation>
    </message>
    <message>
        <source>%1 of %2 synthetic records whose keys point to one real unit give its value.</source>
        <translation>Bei %1 von %2 synthetischen Datensätzen, deren Schlüssel auf eine echte Einheit weisen, stimmt der Wert.</translation>
    </message>
    <message>
        <source>At worst, for &quot;%1&quot;: %2</source>
        <translation>Schlimmstenfalls, bei „%1“: %2</translation>
    </message>
    <message>
        <source>No synthetic record has keys that point to one real unit.</source>
        <translation>Kein synthetischer Datensatz hat Schlüssel, die auf genau eine echte Einheit weisen.</translation>
    </message>
    <message>
        <source>No location is released.</source>
        <translation>Es wird kein Standort freigegeben.</translation>
    </message>
    <message>
        <source>A model learnt from the synthetic files places %1 of %2 real units within a distance of %3.</source>
        <translation>Ein an den synthetischen Dateien trainiertes Modell ortet %1 von %2 echten Einheiten im Umkreis von %3.</translation>
    </message>
    <message>
        <source>In %1 of %2 searches, the synthetic record most like a real one lies within a distance of %3 of it.</source>
        <translation>In %1 von %2 Suchen liegt der synthetische Datensatz, der einem echten am meisten ähnelt, im Umkreis von %3 um ihn.</translation>
    </message>
    <message>
        <source>The ledger has no other release of this data.</source>
        <translation>Das Freigaberegister enthält keine andere Freigabe dieser Daten.</translation>
    </message>
    <message>
        <source>Other releases of this data in the ledger: %1, the last on %2 by %3. Each adds to the risk, which is measured here for these files alone.</source>
        <translation>Andere Freigaben dieser Daten im Freigaberegister: %1, zuletzt am %2 durch %3. Jede erhöht das Risiko, das hier nur für diese Dateien gemessen wird.</translation>
    </message>
    <message>
        <source>The policy allows %1 in all.</source>
        <translation>Die Richtlinie erlaubt insgesamt %1.</translation>
    </message>
    <message>
        <source>Linkage</source>
        <translation>Verknüpfung</translation>
    </message>
    <message>
        <source>Earlier releases</source>
        <translation>Frühere Freigaben</translation>
    </message>
    <message>
        <source>A two-file release needs location columns in the synthetic files.</source>
        <translation>Eine Zwei-Dateien-Freigabe braucht Standortspalten in den synthetischen Dateien.</translation>
    </message>
    <message>
        <source>The two files of a release need separate folders, and neither may lie in the other.</source>
        <translation>Die zwei Dateien einer Freigabe brauchen getrennte Ordner, von denen keiner im anderen liegt.</translation>
    </message>
    <message>
        <source>The synthetic files have no column &quot;%1&quot;.</source>
        <translation>Die synthetischen Dateien haben keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Without its geography, the original has no column left.</source>
        <translation>Ohne die Gebietsangaben bleibt dem Original keine Spalte.</translation>
    </message>
    <message>
        <source>CONFIDENTIAL: real records. Never publish this folder.

They have no ids and no fine geography, and are in random order.

</source>
        <translation>VERTRAULICH: echte Datensätze. Veröffentlichen Sie diesen Ordner nie.

Sie haben keine Kennungen und keine kleinräumigen Angaben und sind zufällig geordnet.

</translation>
    </message>
    <message>
        <source>This is one half of a two-file release, for controlled access. One half has the real records
without their locations, and the other has synthetic records with locations. Nobody may have
access to both at the same time.
</source>
        <translation>Dies ist eine Hälfte einer Zwei-Dateien-Freigabe für den kontrollierten Zugang. Eine Hälfte
enthält die echten Datensätze ohne Standorte, die andere synthetische mit Standorten.
Niemand darf gleichzeitig Zugang zu beiden haben.
</translation>
    </message>
    <message>
        <source>The worst-fitting distributions, on a log scale</source>
        <translation>Die am schlechtesten passenden Verteilungen, logarithmisch</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Original total</source>
        <translation>Summe im Original</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Original median</source>
        <translation>Median im Original</translation>
    </message>
    <message>
        <source>Synthetic median</source>
        <translation>Synthetischer Median</translation>
    </message>
    <message>
        <source>KS</source>
        <translation>KS</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>The worst-fitting tables</source>
        <translation>Die am schlechtesten passenden Tabellen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Degrees of freedom</source>
        <translation>Freiheitsgrade</translation>
    </message>
    <message>
        <source>Largest gap in a total</source>
        <translation>Größte Abweichung einer Summe</translation>
    </message>
    <message>
        <source>Mean KS distance</source>
        <translation>Mittlere KS-Distanz</translation>
    </message>
    <message>
        <source>Mean difference in correlation, on logs</source>
        <translation>Mittlere Korrelationsdifferenz, logarithmiert</translation>
    </message>
    <message>
        <source>Mean overlap of ratio slopes</source>
        <translation>Mittlere Überlappung der Steigungen</translation>
    </message>
    <message>
        <source>Mean S_pMSE of the tables</source>
        <translation>Mittleres S_pMSE der Tabellen</translation>
    </message>
    <message>
        <source>Logistic propensity ratio</source>
        <translation>Propensity-Verhältnis, logistisch</translation>
    </message>
    <message>
        <source>CART propensity ratio</source>
        <translation>Propensity-Verhältnis, CART</translation>
    </message>
    <message>
        <source>The original for relationships: %1; for totals: %2.</source>
        <translation>Das Original für Zusammenhänge: %1; für Summen: %2.</translation>
    </message>
    <message>
        <source>Utility</source>
        <translation>Analysepotenzial</translation>
    </message>
    <message>
        <source>Ratio slopes</source>
        <translation>Steigungen der Quotienten</translation>
    </message>
    <message>
        <source>A model of %1</source>
        <translation>Ein Modell für %1</translation>
    </message>
    <message>
        <source>Small classes</source>
        <translation>Kleine Klassen</translation>
    </message>
    <message>
        <source>There is no item besides the key.</source>
        <translation>Es gibt kein Merkmal außer dem Schlüssel.</translation>
    </message>
    <message>
        <source>No synthesized item varies in the original.</source>
        <translation>Kein synthetisiertes Merkmal variiert im Original.</translation>
    </message>
    <message>
        <source>It needs at least three original records.</source>
        <translation>Es braucht mindestens drei Originaldatensätze.</translation>
    </message>
    <message>
        <source>No record stands out in the numeric items.</source>
        <translation>Kein Datensatz ragt in den numerischen Merkmalen heraus.</translation>
    </message>
    <message>
        <source>No synthesized item is an amount.</source>
        <translation>Kein synthetisiertes Merkmal ist ein Betrag.</translation>
    </message>
    <message>
        <source>No item has a rare extreme value.</source>
        <translation>Kein Merkmal hat einen seltenen Extremwert.</translation>
    </message>
    <message>
        <source>No column is released as it is, apart from any that are declared public.</source>
        <translation>Keine Spalte wird unverändert freigegeben, außer den für öffentlich erklärten.</translation>
    </message>
    <message>
        <source>No key is categorical.</source>
        <translation>Kein Schlüssel ist kategorial.</translation>
    </message>
    <message>
        <source>In the original</source>
        <translation>Im Original</translation>
    </message>
    <message>
        <source>In a synthetic file</source>
        <translation>In einer synthetischen Datei</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>Critical in the original</source>
        <translation>Kritisch im Original</translation>
    </message>
    <message>
        <source>Critical in a synthetic file</source>
        <translation>Kritisch in einer synthetischen Datei</translation>
    </message>
    <message>
        <source>Critical in both</source>
        <translation>Kritisch in beiden</translation>
    </message>
    <message>
        <source>Critical, and now absent</source>
        <translation>Kritisch, jetzt entfallen</translation>
    </message>
    <message>
        <source>Critical, and now common</source>
        <translation>Kritisch, jetzt häufig</translation>
    </message>
    <message>
        <source>Common, and now critical</source>
        <translation>Häufig, jetzt kritisch</translation>
    </message>
    <message>
        <source>New and critical</source>
        <translation>Neu und kritisch</translation>
    </message>
    <message>
        <source>The synthetic files have no key: no column that an attacker is taken to know.</source>
        <translation>Die synthetischen Dateien haben keinen Schlüssel: keine Spalte, die als Zusatzwissen eines Angreifers gilt.</translation>
    </message>
    <message>
        <source>The records differ in nothing but their locations.</source>
        <translation>Die Datensätze unterscheiden sich nur in ihren Standorten.</translation>
    </message>
    <message>
        <source>The files have no pair of coordinates with other columns beside it.</source>
        <translation>Die Dateien haben kein Koordinatenpaar mit weiteren Spalten daneben.</translation>
    </message>
    <message>
        <source>It needs at least %1 records with a location.</source>
        <translation>Es braucht mindestens %1 Datensätze mit Standort.</translation>
    </message>
    <message>
        <source>Measuring risk</source>
        <translation>Risiko wird gemessen</translation>
    </message>
    <message>
        <source>The linear program of the table could not be solved. Try a table with fewer levels.</source>
        <translation>Das lineare Programm der Tabelle ließ sich nicht lösen. Versuchen Sie eine Tabelle mit weniger Ebenen.</translation>
    </message>
    <message>
        <source>The table has %L1 cells, and cell suppression takes at most %L2. Choose coarser areas or industries.</source>
        <translation>Die Tabelle hat %L1 Zellen; die Zellsperrung verarbeitet höchstens %L2. Wählen Sie gröbere Gebiete oder Wirtschaftszweige.</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;.</source>
        <translation>Zwei Spalten heißen „%1“.</translation>
    </message>
    <message>
        <source>There is no column named &quot;%1&quot;.</source>
        <translation>Es gibt keine Spalte namens „%1“.</translation>
    </message>
    <message>
        <source>Areas need two location columns that every file has.</source>
        <translation>Gebiete brauchen zwei Standortspalten, die jede Datei hat.</translation>
    </message>
    <message>
        <source>Areas need an item that every file has, besides the location.</source>
        <translation>Gebiete brauchen neben dem Standort ein Merkmal, das jede Datei hat.</translation>
    </message>
    <message>
        <source>An area has no figure in a file that has no records there.</source>
        <translation>Ein Gebiet hat keinen Wert in einer Datei, die dort keine Datensätze hat.</translation>
    </message>
    <message>
        <source>A file has no records to estimate it from.</source>
        <translation>Eine Datei hat keine Datensätze für diese Schätzung.</translation>
    </message>
    <message>
        <source>A file has too few records for an interval.</source>
        <translation>Eine Datei hat zu wenige Datensätze für ein Intervall.</translation>
    </message>
    <message>
        <source>An interval needs at least two synthetic files.</source>
        <translation>Ein Intervall braucht mindestens zwei synthetische Dateien.</translation>
    </message>
    <message>
        <source>An interval needs at least two imputations, each with the same number of synthetic files, at least two.</source>
        <translation>Ein Intervall braucht mindestens zwei Imputationen mit gleich vielen, mindestens zwei, synthetischen Dateien.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds numbers in the original, but &quot;%2&quot; in record %3 of a synthetic file.</source>
        <translation>„%1“ enthält im Original Zahlen, aber „%2“ in Datensatz %3 einer synthetischen Datei.</translation>
    </message>
    <message>
        <source>Every weight in &quot;%1&quot; must be a number above zero.</source>
        <translation>Jedes Gewicht in „%1“ muss eine Zahl über null sein.</translation>
    </message>
    <message>
        <source>There is no synthetic file to compare.</source>
        <translation>Es gibt keine synthetische Datei zum Vergleichen.</translation>
    </message>
    <message>
        <source>The synthetic files have no column in common with the original, which has %1.</source>
        <translation>Die synthetischen Dateien haben keine Spalte mit dem Original gemeinsam, das %1 hat.</translation>
    </message>
    <message>
        <source>Not compared, because a synthetic file lacks them: %1.</source>
        <translation>Nicht verglichen, weil sie in einer synthetischen Datei fehlen: %1.</translation>
    </message>
    <message>
        <source>Synthetic totals are scaled to the size of the original.</source>
        <translation>Synthetische Summen sind auf die Größe des Originals hochgerechnet.</translation>
    </message>
    <message>
        <source>Synthetic totals are scaled to the weighted population.</source>
        <translation>Synthetische Summen sind auf die gewichtete Grundgesamtheit hochgerechnet.</translation>
    </message>
    <message>
        <source>Passing records</source>
        <translation>Plausible Datensätze</translation>
    </message>
    <message>
        <source>A pair has no correlation where one of its items does not vary in the records that have both.</source>
        <translation>Ein Paar hat keine Korrelation, wenn eines seiner Merkmale in den Datensätzen mit beiden nicht variiert.</translation>
    </message>
    <message>
        <source>Correlations need two numeric columns.</source>
        <translation>Korrelationen brauchen zwei numerische Spalten.</translation>
    </message>
    <message>
        <source>(intercept)</source>
        <translation>(Konstante)</translation>
    </message>
    <message>
        <source>log %1</source>
        <translation>log %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a column that every file has.</source>
        <translation>„%1“ ist keine Spalte, die jede Datei hat.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot predict itself.</source>
        <translation>„%1“ kann sich nicht selbst vorhersagen.</translation>
    </message>
    <message>
        <source>A linear model needs numbers to predict, and &quot;%1&quot; holds categories.</source>
        <translation>Ein lineares Modell sagt Zahlen vorher, und „%1“ enthält Kategorien.</translation>
    </message>
    <message>
        <source>A file has no more complete records than the model has coefficients.</source>
        <translation>Eine Datei hat nicht mehr vollständige Datensätze, als das Modell Koeffizienten hat.</translation>
    </message>
    <message>
        <source>What the model predicts does not vary in a file.</source>
        <translation>Die Zielgröße des Modells variiert in einer Datei nicht.</translation>
    </message>
    <message>
        <source>In a file the predictors tell some outcomes with certainty, so the coefficients are not finite.</source>
        <translation>In einer Datei bestimmen die Prädiktoren manche Ergebnisse sicher; die Koeffizienten sind daher nicht endlich.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no model. Write one such as &quot;sales ~ payroll + employment&quot;.</source>
        <translation>„%1“ ist kein Modell. Schreiben Sie eines wie &quot;sales ~ payroll + employment&quot;.</translation>
    </message>
    <message>
        <source>The model has %1 coefficients, and the limit is %2.</source>
        <translation>Das Modell hat %1 Koeffizienten; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>In a file it is constant, or follows from the predictors before it.</source>
        <translation>In einer Datei ist es konstant oder folgt aus den Prädiktoren davor.</translation>
    </message>
    <message>
        <source>The original has no values of it.</source>
        <translation>Das Original hat keine Werte dafür.</translation>
    </message>
    <message>
        <source>The synthetic files have no values of it.</source>
        <translation>Die synthetischen Dateien haben keine Werte dafür.</translation>
    </message>
    <message>
        <source>One value has no deviation.</source>
        <translation>Ein einzelner Wert hat keine Standardabweichung.</translation>
    </message>
    <message>
        <source>The original total is zero, so no gap relates to it.</source>
        <translation>Die Summe im Original ist null; eine relative Abweichung gibt es daher nicht.</translation>
    </message>
    <message>
        <source>It needs at least %1 records in each file.</source>
        <translation>Es braucht mindestens %1 Datensätze in jeder Datei.</translation>
    </message>
    <message>
        <source>The logistic model would have %1 terms, and these records allow %2.</source>
        <translation>Das logistische Modell hätte %1 Terme; diese Datensätze erlauben %2.</translation>
    </message>
    <message>
        <source>No column varies, so nothing could tell the files apart.</source>
        <translation>Keine Spalte variiert; nichts könnte die Dateien unterscheiden.</translation>
    </message>
    <message>
        <source>With shuffled labels no tree found a split, so there is nothing to compare with.</source>
        <translation>Mit vertauschten Zuordnungen fand kein Baum eine Teilung; es fehlt also ein Vergleichswert.</translation>
    </message>
    <message>
        <source>The original or the synthetic files have no records here.</source>
        <translation>Das Original oder die synthetischen Dateien haben hier keine Datensätze.</translation>
    </message>
    <message>
        <source>All records are in one cell of the table.</source>
        <translation>Alle Datensätze liegen in einer Zelle der Tabelle.</translation>
    </message>
    <message>
        <source>No cell has records of both files, so G is not defined.</source>
        <translation>Keine Zelle hat Datensätze beider Dateien; G ist daher nicht definiert.</translation>
    </message>
    <message>
        <source>No reported record passes every edit, so relationships are compared with all records.</source>
        <translation>Kein gemeldeter Datensatz erfüllt alle Prüfregeln; Zusammenhänge werden daher mit allen Datensätzen verglichen.</translation>
    </message>
    <message>
        <source>Measuring utility</source>
        <translation>Analysepotenzial wird gemessen</translation>
    </message>
    <message>
        <source>Each item&apos;s total, centre and spread should be close in both files, and its KS distance, the widest gap between the two distributions, near 0.</source>
        <translation>Summe, Lage und Streuung jedes Merkmals sollten in beiden Dateien nahe beieinanderliegen, und die KS-Distanz, der größte Abstand der beiden Verteilungen, nahe 0.</translation>
    </message>
    <message>
        <source>A correlation says how closely two items move together; differences near 0 mean that the synthetic files keep those relationships.</source>
        <translation>Eine Korrelation sagt, wie eng zwei Merkmale zusammenhängen; Differenzen nahe 0 bedeuten, dass die synthetischen Dateien diese Zusammenhänge erhalten.</translation>
    </message>
    <message>
        <source>An analyst&apos;s 95% interval for each mean should be much the same from both files: an overlap of 100% is perfect, and one below 0 means that they lie apart.</source>
        <translation>Das 95-%-Intervall jedes Mittelwerts sollte aus beiden Dateien etwa gleich ausfallen: 100&#xa0;% Überlappung ist perfekt, unter 0 liegen sie auseinander.</translation>
    </message>
    <message>
        <source>A slope is the typical ratio of the two items of an edit; the more its 95% intervals overlap, the better the synthetic files keep it.</source>
        <translation>Eine Steigung ist der typische Quotient der zwei Merkmale einer Prüfregel; je mehr ihre 95-%-Intervalle überlappen, desto besser erhalten die synthetischen Dateien sie.</translation>
    </message>
    <message>
        <source>The same regression is fitted to both files; the more the 95% intervals of its coefficients overlap, the surer an analyst reaches the same conclusion.</source>
        <translation>Dieselbe Regression wird an beide Dateien angepasst; je mehr die 95-%-Intervalle der Koeffizienten überlappen, desto sicherer kommt eine Analyse zum selben Schluss.</translation>
    </message>
    <message>
        <source>A model tries to tell synthetic records from original ones; a ratio of about 1 or 2 means that it does no better than chance, and one near 0 that the files agree more closely than two samples would.</source>
        <translation>Ein Modell versucht, synthetische von originalen Datensätzen zu unterscheiden; bei einem Verhältnis von etwa 1 oder 2 ist es nicht besser als der Zufall, nahe 0 ähneln sich die Dateien mehr als zwei Stichproben.</translation>
    </message>
    <message>
        <source>S_pMSE compares the counts of each one- and two-way table; chance gives about 1 or 2, or more if the original has fewer records, and above 10 the table is poorly kept.</source>
        <translation>S_pMSE vergleicht die Fallzahlen jeder ein- und zweidimensionalen Tabelle; der Zufall ergibt etwa 1 oder 2, bei kleinerem Original mehr, und über 10 ist die Tabelle schlecht erhalten.</translation>
    </message>
    <message>
        <source>A category with under 5% of the records should have overlapping intervals for its share in both files.</source>
        <translation>Bei einer Kategorie mit unter 5&#xa0;% der Datensätze sollten die Intervalle ihres Anteils in beiden Dateien überlappen.</translation>
    </message>
    <message>
        <source>The mean or rate in each cell of a grid should be close in both files wherever the cell has many records.</source>
        <translation>Mittelwert oder Quote jeder Gitterzelle sollten in beiden Dateien nahe beieinanderliegen, wo die Zelle viele Datensätze hat.</translation>
    </message>
    <message>
        <source>Pearson</source>
        <translation>Pearson</translation>
    </message>
    <message>
        <source>Pearson on logs</source>
        <translation>Pearson, logarithmiert</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>Spearman</translation>
    </message>
    <message>
        <source>It does not vary, so its interval has no width.</source>
        <translation>Es variiert nicht; sein Intervall hat daher keine Breite.</translation>
    </message>
    <message>
        <source>(%1 others)</source>
        <translation>(%1 weitere)</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(fehlend)</translation>
    </message>
    <message>
        <source>Original and synthetic</source>
        <translation>Original und synthetisch</translation>
    </message>
    <message>
        <source>Original, n = %1</source>
        <translation>Original, n = %1</translation>
    </message>
    <message>
        <source>Synthetic, n = %1</source>
        <translation>Synthetisch, n = %1</translation>
    </message>
    <message>
        <source>Edited, imputed and synthesized.</source>
        <translation>Wird plausibilisiert, imputiert und synthetisiert.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Names a record, alone or with other columns. Never released.</source>
        <translation>Benennt einen Datensatz, allein oder mit anderen Spalten. Wird nie freigegeben.</translation>
    </message>
    <message>
        <source>Groups the establishments of one owner. Never released.</source>
        <translation>Fasst die Betriebe eines Eigentümers zusammen. Wird nie freigegeben.</translation>
    </message>
    <message>
        <source>Splits the records into imputation cells. Its labels are released.</source>
        <translation>Teilt die Datensätze in Imputationszellen. Die Ausprägungen werden freigegeben.</translation>
    </message>
    <message>
        <source>Reporter type</source>
        <translation>Meldertyp</translation>
    </message>
    <message>
        <source>Full-year reporters, births and deaths. It splits the cells, and its labels are released.</source>
        <translation>Ganzjahresmelder, Gründungen und Schließungen. Teilt die Zellen; die Ausprägungen werden freigegeben.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>Released as it is. The model conditions on it.</source>
        <translation>Wird unverändert freigegeben. Das Modell bedingt darauf.</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Months in business, which scale the flows. Released as it is.</source>
        <translation>Geschäftsmonate, die die Stromgrößen skalieren. Wird unverändert freigegeben.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The sampling weight. Never released.</source>
        <translation>Der Hochrechnungsfaktor. Wird nie freigegeben.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Left out of the model, and never released.</source>
        <translation>Bleibt außerhalb des Modells und wird nie freigegeben.</translation>
    </message>
    <message>
        <source>(any other)</source>
        <translation>(alle übrigen)</translation>
    </message>
    <message>
        <source>There is no ratio rule with enough records to suggest bounds for. Add a ratio first.</source>
        <translation>Keine Quotientenregel hat genug Datensätze, um Grenzen vorzuschlagen. Fügen Sie zuerst einen Quotienten hinzu.</translation>
    </message>
    <message>
        <source>Resistant fences</source>
        <translation>Robuste Zäune (Tukey)</translation>
    </message>
    <message>
        <source>Quantiles (middle 99%)</source>
        <translation>Quantile (mittlere 99&#xa0;%)</translation>
    </message>
    <message>
        <source>Hidiroglou-Berthelot</source>
        <translation>Hidiroglou-Berthelot</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Quotient</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Failing records: %1 under “%2”, %3 now. Newly failing: %4. No longer failing: %5.</source>
        <translation>Unplausible Datensätze: %1 unter „%2“, jetzt %3. Neu unplausibel: %4. Nicht mehr unplausibel: %5.</translation>
    </message>
    <message>
        <source>“%1” says the same as the present rules.</source>
        <translation>„%1“ besagt dasselbe wie die jetzigen Regeln.</translation>
    </message>
    <message>
        <source>The failing records cannot be compared. %1</source>
        <translation>Die unplausiblen Datensätze lassen sich nicht vergleichen. %1</translation>
    </message>
    <message>
        <source>Add Rules</source>
        <translation>Regeln hinzufügen</translation>
    </message>
    <message>
        <source>Sector Template</source>
        <translation>Branchenvorlage</translation>
    </message>
    <message>
        <source>Item of the template</source>
        <translation>Merkmal der Vorlage</translation>
    </message>
    <message>
        <source>Your column</source>
        <translation>Ihre Spalte</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Branche</translation>
    </message>
    <message>
        <source>Add the rules of a sector template</source>
        <translation>Regeln einer Branchenvorlage hinzufügen</translation>
    </message>
    <message>
        <source>Not collected</source>
        <translation>Nicht erhoben</translation>
    </message>
    <message>
        <source>A column can stand for one item only.</source>
        <translation>Eine Spalte kann nur für ein Merkmal stehen.</translation>
    </message>
    <message>
        <source>Ratios: %1 of %2, with bounds suggested from your data. Balances: %3 of %4. No item may be negative. Rules that you have already stay as they are.</source>
        <translation>Quotienten: %1 von %2, mit Grenzen aus Ihren Daten. Summenregeln: %3 von %4. Kein Merkmal darf negativ sein. Vorhandene Regeln bleiben unverändert.</translation>
    </message>
    <message>
        <source>Suggested Balances</source>
        <translation>Vorgeschlagene Summenregeln</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Summenregel</translation>
    </message>
    <message>
        <source>Records that meet it</source>
        <translation>Erfüllt von</translation>
    </message>
    <message>
        <source>Looking for sums that the data nearly satisfy…</source>
        <translation>Suche nach Summen, die die Daten fast erfüllen…</translation>
    </message>
    <message>
        <source>Add suggested balances</source>
        <translation>Vorgeschlagene Summenregeln hinzufügen</translation>
    </message>
    <message>
        <source>No new balance was found: no other item is a sum of items in at least half the records.</source>
        <translation>Keine neue Summenregel gefunden: Kein weiteres Merkmal ist in mindestens der Hälfte der Datensätze eine Summe von Merkmalen.</translation>
    </message>
    <message>
        <source>Tick those that must hold by definition.</source>
        <translation>Haken Sie die an, die per Definition gelten müssen.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: its name must end in .png, .svg or .pdf.</source>
        <translation>%1 lässt sich nicht speichern: Der Name muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>%1 lässt sich nicht speichern: %2.</translation>
    </message>
    <message>
        <source>plot</source>
        <translation>diagramm</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>CONFIDENTIAL</source>
        <translation>VERTRAULICH</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Override: %1</source>
        <translation>Ausnahme: %1</translation>
    </message>
    <message>
        <source>Why may these files be released all the same? Your reason goes into the report and the ledger, under the account %1.</source>
        <translation>Warum dürfen diese Dateien dennoch freigegeben werden? Ihr Grund kommt in den Bericht und ins Freigaberegister, unter dem Konto %1.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Ausnahme erteilen</translation>
    </message>
    <message>
        <source>Sign Off</source>
        <translation>Abzeichnen</translation>
    </message>
    <message>
        <source>Sign these files off as fit to publish, under the account %1?

The sign-off lapses if the files, the policy or the overrides change.</source>
        <translation>Diese Dateien unter dem Konto %1 als veröffentlichungsfähig abzeichnen?

Die Abzeichnung erlischt, wenn sich Dateien, Richtlinie oder Ausnahmen ändern.</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <comment>add the English word, for those who cannot read this</comment>
        <translation>Sprache (Lan&amp;guage)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when you next start Semblance.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Semblance.</translation>
    </message>
    <message>
        <source>&amp;As the System</source>
        <translation>&amp;Wie das System</translation>
    </message>
    <message>
        <source>%1 of record %2</source>
        <translation>%1 von Datensatz %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln values</source>
        <translation>
            <numerusform>%Ln Wert</numerusform>
            <numerusform>%Ln Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1 fixieren</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 lösen</translation>
    </message>
    <message>
        <source>Open Synthetic Files</source>
        <translation>Synthetische Dateien öffnen</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tabellen (%1);;Alle Dateien (*)</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the synthetic files</source>
        <translation>Synthetische Dateien werden gelesen</translation>
    </message>
    <message>
        <source>Open Synthetic Files…</source>
        <translation>Fremde Dateien öffnen…</translation>
    </message>
    <message>
        <source>Add CSV files that another program made from the data of this project</source>
        <translation>CSV-Dateien hinzufügen, die ein anderes Programm aus den Daten dieses Projekts erzeugt hat</translation>
    </message>
    <message>
        <source>Export Plan with Its Data (Confidential)</source>
        <translation>Plan mit seinen Daten exportieren (vertraulich)</translation>
    </message>
    <message>
        <source>Plan (*.toml)</source>
        <translation>Plan (*.toml)</translation>
    </message>
    <message>
        <source>Exporting the plan</source>
        <translation>Plan wird exportiert</translation>
    </message>
    <message>
        <source>Export a plan and its data to %1</source>
        <translation>Plan und Daten nach %1 exportieren</translation>
    </message>
    <message>
        <source>The plan is in %1, with its confidential data beside it.</source>
        <translation>Der Plan liegt in %1, seine vertraulichen Daten daneben.</translation>
    </message>
    <message>
        <source>Name a New Folder for the Run&apos;s Files (Confidential)</source>
        <translation>Neuen Ordner für die Dateien des Laufs benennen (vertraulich)</translation>
    </message>
    <message>
        <source>run-%1-confidential</source>
        <translation>lauf-%1-vertraulich</translation>
    </message>
    <message>
        <source>Saving the run&apos;s files</source>
        <translation>Dateien des Laufs werden gespeichert</translation>
    </message>
    <message>
        <source>Save the files of run %1 to %2</source>
        <translation>Dateien von Lauf %1 in %2 speichern</translation>
    </message>
    <message>
        <source>The files are in %1. All of that folder is confidential: it holds the reported data.</source>
        <translation>Die Dateien liegen in %1. Der ganze Ordner ist vertraulich: Er enthält die gemeldeten Daten.</translation>
    </message>
    <message>
        <source>Save One File</source>
        <translation>Eine Datei speichern</translation>
    </message>
    <message>
        <source>File to save:</source>
        <translation>Zu speichernde Datei:</translation>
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
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, noch %2</translation>
    </message>
    <message>
        <source>✓ Converged</source>
        <translation>✓ Konvergiert</translation>
    </message>
    <message>
        <source>⚠ Not converged</source>
        <translation>⚠ Nicht konvergiert</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>the whole file</source>
        <translation>die ganze Datei</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>A&amp;lle anhaken</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>&amp;Keine anhaken</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>Tick the columns to cross. None stands for the whole file.</source>
        <translation>Haken Sie die zu kreuzenden Spalten an. Keine steht für die ganze Datei.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>autom.</translation>
    </message>
    <message>
        <source>%1T</source>
        <comment>trillions</comment>
        <translation>%1 Bio.</translation>
    </message>
    <message>
        <source>%1B</source>
        <comment>billions</comment>
        <translation>%1 Mrd.</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1 Mio.</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1 Tsd.</translation>
    </message>
    <message>
        <source>Save as a confidential file</source>
        <translation>Als vertrauliche Datei speichern</translation>
    </message>
    <message>
        <source>confidential-%1</source>
        <translation>vertraulich-%1</translation>
    </message>
    <message>
        <source>Saved with changes</source>
        <translation>Mit Änderungen gespeichert</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Special codes count as gaps, not as amounts: %1.</source>
        <translation>Sondercodes zählen als Lücken, nicht als Beträge: %1.</translation>
    </message>
    <message>
        <source>How unlike the two records are, over all items: 0 for a copy.</source>
        <translation>Wie verschieden die beiden Datensätze über alle Merkmale sind: 0 bei einer Kopie.</translation>
    </message>
    <message>
        <source>The distance that it is set against: that of the next real record.</source>
        <translation>Die Vergleichsdistanz: die zum nächsten echten Datensatz.</translation>
    </message>
    <message>
        <source>The real extreme value, which a synthetic record has too.</source>
        <translation>Der echte Extremwert, den auch ein synthetischer Datensatz hat.</translation>
    </message>
    <message>
        <source>How often an independent sample would hold this very value.</source>
        <translation>Wie oft eine unabhängige Stichprobe genau diesen Wert enthielte.</translation>
    </message>
    <message>
        <source>The largest company&apos;s value, added up over its establishments.</source>
        <translation>Der Wert des größten Unternehmens, summiert über seine Betriebe.</translation>
    </message>
    <message>
        <source>The value of the second-largest company, which knows its own.</source>
        <translation>Der Wert des zweitgrößten Unternehmens, das seinen eigenen kennt.</translation>
    </message>
    <message>
        <source>The error of taking the largest synthetic value for the real one.</source>
        <translation>Der Fehler, wenn man den größten synthetischen Wert für den echten nimmt.</translation>
    </message>
    <message>
        <source>The error of taking the total, less the rival&apos;s own value and the smaller synthetic ones.</source>
        <translation>Der Fehler, wenn man von der Summe den eigenen Wert des Konkurrenten und die kleineren synthetischen abzieht.</translation>
    </message>
    <message>
        <source>How many companies contribute to the total.</source>
        <translation>Wie viele Unternehmen zur Summe beitragen.</translation>
    </message>
    <message>
        <source>The true total, which is confidential.</source>
        <translation>Die wahre Summe; sie ist vertraulich.</translation>
    </message>
    <message>
        <source>The same total, averaged over the synthetic files.</source>
        <translation>Dieselbe Summe, gemittelt über die synthetischen Dateien.</translation>
    </message>
    <message>
        <source>The gap between the two, as a share of the largest company&apos;s value.</source>
        <translation>Die Abweichung der beiden, als Anteil am Wert des größten Unternehmens.</translation>
    </message>
    <message>
        <source>How many companies have these values.</source>
        <translation>Wie viele Unternehmen diese Werte haben.</translation>
    </message>
    <message>
        <source>How many records have these values.</source>
        <translation>Wie viele Datensätze diese Werte haben.</translation>
    </message>
    <message>
        <source>How many combinations of the keys are of this kind.</source>
        <translation>Wie viele Kombinationen der Schlüssel von dieser Art sind.</translation>
    </message>
    <message>
        <source>How often a guess without the keys is right.</source>
        <translation>Wie oft Raten ohne die Schlüssel richtig liegt.</translation>
    </message>
    <message>
        <source>Correct attribution probability: how often the synthetic records with the keys of a real unit have its value.</source>
        <translation>Wahrscheinlichkeit richtiger Zuschreibung: wie oft die synthetischen Datensätze mit den Schlüsseln einer echten Einheit deren Wert haben.</translation>
    </message>
    <message>
        <source>The share of real units for which all synthetic records with their keys agree, and are right.</source>
        <translation>Der Anteil der echten Einheiten, bei denen alle synthetischen Datensätze mit ihren Schlüsseln übereinstimmen und richtig liegen.</translation>
    </message>
    <message>
        <source>The same share, among the units whose keys are in the synthetic file.</source>
        <translation>Derselbe Anteil unter den Einheiten, deren Schlüssel in der synthetischen Datei vorkommen.</translation>
    </message>
    <message>
        <source>How near to its true location a unit must be placed.</source>
        <translation>Wie nah an ihrem wahren Standort eine Einheit verortet werden muss.</translation>
    </message>
    <message>
        <source>The share of real units that a model learnt from the synthetic files places that near.</source>
        <translation>Der Anteil der echten Einheiten, die ein aus den synthetischen Dateien gelerntes Modell so nah verortet.</translation>
    </message>
    <message>
        <source>The share that a model learnt from other real units places that near.</source>
        <translation>Der Anteil, den ein aus anderen echten Einheiten gelerntes Modell so nah verortet.</translation>
    </message>
    <message>
        <source>The share that a guess places that near.</source>
        <translation>Der Anteil, den Raten so nah verortet.</translation>
    </message>
    <message>
        <source>An example of a true value.</source>
        <translation>Ein Beispiel für einen wahren Wert.</translation>
    </message>
    <message>
        <source>The smallest value that is hard to tell from it.</source>
        <translation>Der kleinste Wert, der kaum davon zu unterscheiden ist.</translation>
    </message>
    <message>
        <source>The largest value that is hard to tell from it.</source>
        <translation>Der größte Wert, der kaum davon zu unterscheiden ist.</translation>
    </message>
    <message>
        <source>How far that range reaches above the value, as a share of it.</source>
        <translation>Wie weit dieser Bereich über den Wert hinausreicht, als Anteil an ihm.</translation>
    </message>
    <message>
        <source>The sample has no column &quot;%1&quot;.</source>
        <translation>Das Beispiel hat keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>The sample has no numeric item &quot;%1&quot;.</source>
        <translation>Das Beispiel hat kein numerisches Merkmal „%1“.</translation>
    </message>
    <message>
        <source>No method has a setting &quot;%1&quot;.</source>
        <translation>Kein Verfahren hat eine Einstellung „%1“.</translation>
    </message>
    <message>
        <source>The sample has no cell &quot;%1&quot;.</source>
        <translation>Das Beispiel hat keine Zelle „%1“.</translation>
    </message>
    <message>
        <source>A leak takes the largest records, so it needs a numeric item.</source>
        <translation>Ein Leck nimmt die größten Datensätze und braucht daher ein numerisches Merkmal.</translation>
    </message>
    <message>
        <source>%1 does not fit the sample &quot;%2&quot;. %3</source>
        <translation>%1 passt nicht zum Beispiel „%2“. %3</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is needed here.</source>
        <translation>Hier ist der Schlüssel „%1“ nötig.</translation>
    </message>
    <message>
        <source>the window has no control &quot;%1&quot;.</source>
        <translation>Das Fenster hat kein Bedienelement „%1“.</translation>
    </message>
    <message>
        <source>a balance, such as &quot;total == a + b&quot;</source>
        <translation>eine Summenregel wie „total == a + b“</translation>
    </message>
    <message>
        <source>the plan of a lesson cannot name files, locks or a template. A lesson works on its fictional sample alone.</source>
        <translation>Der Plan einer Lektion kann keine Dateien, Fixierungen oder Vorlage nennen. Eine Lektion arbeitet nur mit ihrem fiktiven Beispiel.</translation>
    </message>
    <message>
        <source>the plan of a lesson cannot hold a seed or a secret, which would stay with the project. Give the seed at the top of the lesson.</source>
        <translation>Der Plan einer Lektion kann weder Startwert noch Geheimnis enthalten; beide blieben im Projekt. Geben Sie den Startwert am Anfang der Lektion an.</translation>
    </message>
    <message>
        <source>a step that asks for an estimate has no answer and no choices.</source>
        <translation>Ein Schritt mit estimate hat weder answer noch choices.</translation>
    </message>
    <message>
        <source>there is no figure &quot;%1&quot; under [figures].</source>
        <translation>Unter [figures] gibt es keine Kennzahl „%1“.</translation>
    </message>
    <message>
        <source>the control &quot;%1&quot; has no entries to choose from.</source>
        <translation>Das Bedienelement „%1“ hat keine Einträge zur Auswahl.</translation>
    </message>
    <message>
        <source>the least and the most, as in [80, 150]</source>
        <translation>ein Paar aus Minimum und Maximum wie [80, 150]</translation>
    </message>
    <message>
        <source>the number of one of the lesson&apos;s own runs, each under [[run]]</source>
        <translation>die Nummer eines der Läufe unter [[run]] in dieser Lektion</translation>
    </message>
    <message>
        <source>a figure that is &quot;%1&quot; has no &quot;%2&quot;.</source>
        <translation>Eine Kennzahl der Art „%1“ hat kein „%2“.</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is kept for what the learner answers.</source>
        <translation>Der Name „%1“ ist für die Antwort der Lernenden reserviert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a sum, and so cannot be part of one.</source>
        <translation>„%1“ ist eine Summe und kann daher nicht Teil einer Summe sein.</translation>
    </message>
    <message>
        <source>a lesson needs at least one [[step]].</source>
        <translation>Eine Lektion braucht mindestens einen [[step]].</translation>
    </message>
    <message>
        <source>No real record may be copied, beyond what chance explains.</source>
        <translation>Kein echter Datensatz darf kopiert sein, soweit es nicht der Zufall erklärt.</translation>
    </message>
    <message>
        <source>The largest value and the worst loss of a cell may not appear as they are.</source>
        <translation>Der größte Wert und der größte Verlust einer Zelle dürfen nicht unverändert vorkommen.</translation>
    </message>
    <message>
        <source>Synthetic records may lie no nearer to real ones than chance explains.</source>
        <translation>Synthetische Datensätze dürfen echten nicht näher liegen, als der Zufall erklärt.</translation>
    </message>
    <message>
        <source>The largest units may have no near copies, beyond what chance explains.</source>
        <translation>Die größten Einheiten dürfen keine Beinahe-Kopien haben, soweit es nicht der Zufall erklärt.</translation>
    </message>
    <message>
        <source>Units with extreme ratios may have no near copies, beyond what chance explains.</source>
        <translation>Einheiten mit extremen Quotienten dürfen keine Beinahe-Kopien haben, soweit es nicht der Zufall erklärt.</translation>
    </message>
    <message>
        <source>A rival may not be able to estimate the largest company closely.</source>
        <translation>Ein Konkurrent darf das größte Unternehmen nicht genau schätzen können.</translation>
    </message>
    <message>
        <source>Totals that a table would suppress may not be reproduced closely.</source>
        <translation>Summen, die eine Tabelle sperren würde, dürfen nicht genau wiedergegeben werden.</translation>
    </message>
    <message>
        <source>Real values that are released as they are may not single out a company.</source>
        <translation>Echte Werte, die unverändert freigegeben werden, dürfen kein Unternehmen erkennbar machen.</translation>
    </message>
    <message>
        <source>Keys that only one real unit has may recur no more often than by chance.</source>
        <translation>Schlüssel, die nur eine echte Einheit hat, dürfen nicht öfter als zufällig wiederkehren.</translation>
    </message>
    <message>
        <source>Knowing a unit&apos;s keys may not give away its other values.</source>
        <translation>Die Schlüssel einer Einheit dürfen ihre übrigen Werte nicht verraten.</translation>
    </message>
    <message>
        <source>A model learnt from the synthetic files may not find where real units are.</source>
        <translation>Ein aus den synthetischen Dateien gelerntes Modell darf nicht herausfinden, wo echte Einheiten liegen.</translation>
    </message>
    <message>
        <source>The synthetic record most like a real one may not give away its location.</source>
        <translation>Der synthetische Datensatz, der einem echten am meisten ähnelt, darf dessen Standort nicht verraten.</translation>
    </message>
    <message>
        <source>Each release of the same data adds to the risk, so the ledger counts them.</source>
        <translation>Jede Freigabe derselben Daten erhöht das Risiko; daher zählt das Freigaberegister sie.</translation>
    </message>
    <message>
        <source>All releases of this data together must keep within the policy&apos;s budget.</source>
        <translation>Alle Freigaben dieser Daten zusammen müssen im Budget der Richtlinie bleiben.</translation>
    </message>
    <message>
        <source>The range within which a value is hidden must be wide enough to matter.</source>
        <translation>Der Bereich, in dem ein Wert verborgen ist, muss breit genug sein, um zu schützen.</translation>
    </message>
    <message>
        <source>The guarantee leaves some columns as they are, so those must be declared public.</source>
        <translation>Die Garantie lässt manche Spalten unverändert; diese müssen als öffentlich erklärt sein.</translation>
    </message>
    <message>
        <source>Nobody may be able to repeat the noise, and so subtract it.</source>
        <translation>Niemand darf das Rauschen wiederholen und so abziehen können.</translation>
    </message>
    <message>
        <source>Picking the best of several runs would tell of the data, so only the first counts.</source>
        <translation>Den besten von mehreren Läufen zu wählen, verriete etwas über die Daten; daher zählt nur der erste.</translation>
    </message>
    <message>
        <source>The policy may ask that a person vouches for exactly these files.</source>
        <translation>Die Richtlinie kann verlangen, dass eine Person für genau diese Dateien einsteht.</translation>
    </message>
    <message>
        <source>The original and its synthetic files.</source>
        <translation>Das Original und seine synthetischen Dateien.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>It failed, and no reason was given.</source>
        <translation>Es ist ohne Angabe eines Grundes fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 has none of the items: %2.</source>
        <translation>%1 enthält keines der Merkmale: %2.</translation>
    </message>
    <message>
        <source>The rules use &quot;%1&quot;, so it is released. Switch off those rules first.</source>
        <translation>Die Regeln verwenden „%1“, daher wird die Spalte freigegeben. Schalten Sie diese Regeln zuerst aus.</translation>
    </message>
    <message>
        <source>Take at least m - 1 degrees of freedom.</source>
        <translation>Nehmen Sie mindestens m - 1 Freiheitsgrade.</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (veraltet)</translation>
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
        <translation>Iteration</translation>
    </message>
</context>
<context>
    <name>semblance::Tutor</name>
    <message>
        <source>&amp;Open a Lesson File…</source>
        <translation>Lektionsdatei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Go to the Lesson</source>
        <translation>&amp;Zur Lektion</translation>
    </message>
    <message>
        <source>&amp;Hide the Lesson</source>
        <translation>Lektion &amp;ausblenden</translation>
    </message>
    <message>
        <source>&amp;Reset the Lesson…</source>
        <translation>Lektion zu&amp;rücksetzen…</translation>
    </message>
    <message>
        <source>&amp;Save a Copy of the Lesson&apos;s File…</source>
        <translation>Kopie der Lektionsdatei &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;End the Lesson</source>
        <translation>Lektion &amp;beenden</translation>
    </message>
    <message>
        <source>Preparing the lesson</source>
        <translation>Lektion wird vorbereitet</translation>
    </message>
    <message>
        <source>Open a Lesson File</source>
        <translation>Lektionsdatei öffnen</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>Lektionen (*.toml)</translation>
    </message>
    <message>
        <source>Save a Copy of the Lesson&apos;s File</source>
        <translation>Kopie der Lektionsdatei speichern</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Reset the Lesson</source>
        <translation>Lektion zurücksetzen</translation>
    </message>
    <message>
        <source>Begin this lesson again? The changes and runs that you made in it are dropped.</source>
        <translation>Diese Lektion neu beginnen? Ihre Änderungen und Läufe darin werden verworfen.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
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
        <translation>Machen Sie aus vertraulichen Unternehmensmikrodaten synthetische Daten, die Ihre Prüfregeln erfüllen. Nichts verlässt diesen Rechner.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Loslegen</translation>
    </message>
    <message>
        <source>Open data…</source>
        <translation>Daten öffnen…</translation>
    </message>
    <message>
        <source>Begin a project from a CSV file, or from a plan with its data and rules. You can also drop a file on this window.</source>
        <translation>Ein Projekt aus einer CSV-Datei oder aus einem Plan mit Daten und Regeln beginnen. Sie können auch eine Datei ins Fenster ziehen.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Go on with the data, edits and runs of earlier work.</source>
        <translation>Mit den Daten, Prüfregeln und Läufen früherer Arbeit fortfahren.</translation>
    </message>
    <message>
        <source>Fictional samples</source>
        <translation>Fiktive Beispiele</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>The projects that you open will be listed here.</source>
        <translation>Hier erscheinen die Projekte, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
</context>
<context>
    <name>semblance::Workspace</name>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Your latest work is not saved. %1</source>
        <translation>Ihre letzte Arbeit ist nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
</context>
</TS>
