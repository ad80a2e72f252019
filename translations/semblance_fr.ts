<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>Lessons</name>
    <message>
        <source>Your first synthesis</source>
        <translation>Votre première synthèse</translation>
    </message>
    <message>
        <source>From reported data with errors and gaps to synthetic files that you have compared and signed off.</source>
        <translation>Des données déclarées, avec erreurs et manquants, à des fichiers synthétiques que vous avez comparés et visés.</translation>
    </message>
    <message>
        <source>Meet the data</source>
        <translation>Découvrir les données</translation>
    </message>
    <message>
        <source>These are the reports of {records} fictional furniture makers. Real reports are confidential, so an agency publishes synthetic records instead: invented businesses that behave like the real ones.

An orange ring marks what to use next. In the marked list, choose **Failing records**.</source>
        <translation>Voici les déclarations de {records} fabricants de meubles fictifs. Les vraies déclarations étant confidentielles, un institut publie à leur place des enregistrements synthétiques&#xa0;: des entreprises inventées qui se comportent comme les vraies.

Un anneau orange indique quoi utiliser ensuite. Dans la liste indiquée, choisissez **Enregistrements en échec**.</translation>
    </message>
    <message>
        <source>{failing} records break a rule. A cross marks each value that is involved, and a dash each one that is missing.</source>
        <translation>{failing} enregistrements enfreignent une règle. Une croix marque chaque valeur en cause, et un tiret chaque valeur manquante.</translation>
    </message>
    <message>
        <source>Edits say what is plausible</source>
        <translation>Les contrôles disent ce qui est plausible</translation>
    </message>
    <message>
        <source>An edit is a rule that every record must pass. Go to the **Edits** page and choose the rule **wage**, which limits the payroll for each employee. Each point is a business, and the band is what the rule allows.</source>
        <translation>Un contrôle est une règle que tout enregistrement doit respecter. Allez à la page **Contrôles** et choisissez la règle **wage**, qui borne la masse salariale par salarié. Chaque point est une entreprise, et la bande est ce que la règle permet.</translation>
    </message>
    <message>
        <source>How many records fail this rule?</source>
        <translation>Combien d’enregistrements enfreignent cette règle&#xa0;?</translation>
    </message>
    <message>
        <source>The list of rules counts them, in the column **Fail**.</source>
        <translation>La liste des règles les compte, dans la colonne **Échecs**.</translation>
    </message>
    <message>
        <source>The crosses far above the band are about 1,000 times too high: those businesses reported dollars where the form asked for thousands.</source>
        <translation>Les croix loin au-dessus de la bande sont environ 1&#xa0;000 fois trop hautes&#xa0;: ces entreprises ont déclaré des dollars là où le questionnaire demandait des milliers.</translation>
    </message>
    <message>
        <source>Make a run</source>
        <translation>Lancer une exécution</translation>
    </message>
    <message>
        <source>A run works in two steps. It repairs the faulty records, which gives **imputed** files. It then draws new records from a model of those, which gives **synthetic** files.

Go to **Synthesize** and press **Run**. The default settings suit this data.</source>
        <translation>Une exécution procède en deux temps. Elle corrige les enregistrements erronés, ce qui donne des fichiers **imputés**. Puis elle tire de nouveaux enregistrements d’un modèle de ceux-ci, ce qui donne des fichiers **synthétiques**.

Allez à **Synthèse** et appuyez sur **Lancer**. Les paramètres par défaut conviennent à ces données.</translation>
    </message>
    <message>
        <source>Every imputed and synthetic record passes every edit.</source>
        <translation>Tout enregistrement imputé ou synthétique respecte tous les contrôles.</translation>
    </message>
    <message>
        <source>See what was repaired</source>
        <translation>Voir ce qui a été corrigé</translation>
    </message>
    <message>
        <source>The tab **Repairs** lists each value that was replaced. Those that move a total most come first, so these are the ones to check with the business.</source>
        <translation>L’onglet **Corrections** liste chaque valeur remplacée. Celles qui modifient le plus un total viennent en premier&#xa0;: ce sont elles qu’il faut vérifier auprès de l’entreprise.</translation>
    </message>
    <message>
        <source>A business confirms a value that the run replaced. What do you do?</source>
        <translation>Une entreprise confirme une valeur que l’exécution a remplacée. Que faites-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Delete its record</source>
        <translation>Supprimer son enregistrement</translation>
    </message>
    <message>
        <source>Lock the value, and run again</source>
        <translation>Verrouiller la valeur et relancer</translation>
    </message>
    <message>
        <source>Correct the synthetic files by hand</source>
        <translation>Corriger les fichiers synthétiques à la main</translation>
    </message>
    <message>
        <source>Rest the pointer on the first column&apos;s heading.</source>
        <translation>Laissez le pointeur sur l’en-tête de la première colonne.</translation>
    </message>
    <message>
        <source>No run changes a locked value. If the record still fails an edit, another of its values gives way.</source>
        <translation>Aucune exécution ne modifie une valeur verrouillée. Si l’enregistrement enfreint encore un contrôle, une autre de ses valeurs cède.</translation>
    </message>
    <message>
        <source>Are the files useful?</source>
        <translation>Les fichiers sont-ils utiles&#xa0;?</translation>
    </message>
    <message>
        <source>Go to **Compare**. The original is on the left and a synthetic file on the right. Tick **Overlay** to see both in one plot, and try some items. Then turn to the tab **Totals**.</source>
        <translation>Allez à **Comparaison**. L’original est à gauche, un fichier synthétique à droite. Cochez **Superposer** pour voir les deux dans un même graphique, et essayez quelques variables. Passez ensuite à l’onglet **Totaux**.</translation>
    </message>
    <message>
        <source>The totals are close, although no synthetic record belongs to a real business. They are not equal, because the largest companies were disguised before the synthesis.</source>
        <translation>Les totaux sont proches, bien qu’aucun enregistrement synthétique n’appartienne à une entreprise réelle. Ils ne sont pas égaux, car les plus grandes entreprises ont été brouillées avant la synthèse.</translation>
    </message>
    <message>
        <source>Are the files safe?</source>
        <translation>Les fichiers sont-ils sûrs&#xa0;?</translation>
    </message>
    <message>
        <source>Go to **Review**. It attacks the files in several ways, and gives its verdict at the top. Click some of the rules to see what each looks for. Then press **Sign Off** to vouch for the files.</source>
        <translation>Allez à **Examen**. Il attaque les fichiers de plusieurs façons et rend son verdict en haut. Cliquez sur quelques règles pour voir ce que chacune cherche. Appuyez ensuite sur **Viser** pour répondre des fichiers.</translation>
    </message>
    <message>
        <source>The sign-off holds for exactly these files. If one byte of them changes, it lapses.</source>
        <translation>Le visa vaut pour ces fichiers exactement. Si un seul octet change, il devient caduc.</translation>
    </message>
    <message>
        <source>What may leave the building?</source>
        <translation>Qu’est-ce qui peut sortir&#xa0;?</translation>
    </message>
    <message>
        <source>You have been through the whole flow: data, edits, synthesis, comparison and review.</source>
        <translation>Vous avez parcouru toute la chaîne&#xa0;: données, contrôles, synthèse, comparaison et examen.</translation>
    </message>
    <message>
        <source>Which files may be published?</source>
        <translation>Quels fichiers peuvent être publiés&#xa0;?</translation>
    </message>
    <message>
        <source>The imputed files, as their errors are repaired</source>
        <translation>Les fichiers imputés, puisque leurs erreurs sont corrigées</translation>
    </message>
    <message>
        <source>Everything that a run saves</source>
        <translation>Tout ce qu’une exécution enregistre</translation>
    </message>
    <message>
        <source>Only those that Release writes</source>
        <translation>Seulement ceux qu’écrit «&#xa0;Diffuser&#xa0;»</translation>
    </message>
    <message>
        <source>Imputed files are real records with repairs. They, the reports, the plots and the project are as confidential as the data.</source>
        <translation>Les fichiers imputés sont de vrais enregistrements corrigés. Comme les rapports, les graphiques et le projet, ils sont aussi confidentiels que les données.</translation>
    </message>
    <message>
        <source>Tuning ratio and balance edits</source>
        <translation>Régler les contrôles de ratio et d’équilibre</translation>
    </message>
    <message>
        <source>Widen a ratio that rejects good reports, narrow one that lets errors through, and build a balance.</source>
        <translation>Élargissez un ratio qui rejette de bonnes déclarations, resserrez-en un qui laisse passer des erreurs, et construisez un équilibre.</translation>
    </message>
    <message>
        <source>Read a ratio edit</source>
        <translation>Lire un contrôle de ratio</translation>
    </message>
    <message>
        <source>A colleague has drafted edits for the furniture makers, and you are to tune them. Go to **Edits** and choose the rule **wage**. It rejects {wage_failing} records. Look at where their crosses lie.</source>
        <translation>Une collègue a ébauché des contrôles pour les fabricants de meubles, et vous devez les régler. Allez à **Contrôles** et choisissez la règle **wage**. Elle rejette {wage_failing} enregistrements. Regardez où se trouvent leurs croix.</translation>
    </message>
    <message>
        <source>What is wrong with this edit?</source>
        <translation>Quel est le défaut de ce contrôle&#xa0;?</translation>
    </message>
    <message>
        <source>Its upper bound cuts through the cloud of ordinary businesses</source>
        <translation>Sa borne supérieure coupe le nuage des entreprises ordinaires</translation>
    </message>
    <message>
        <source>Its lower bound is too high</source>
        <translation>Sa borne inférieure est trop haute</translation>
    </message>
    <message>
        <source>Nothing: that many reports are wrong</source>
        <translation>Aucun&#xa0;: autant de déclarations sont fausses</translation>
    </message>
    <message>
        <source>Errors lie apart from the cloud. Do most of these crosses?</source>
        <translation>Les erreurs sont à l’écart du nuage. Est-ce le cas de la plupart de ces croix&#xa0;?</translation>
    </message>
    <message>
        <source>A run would replace all those correct values. The synthetic files would then have no well-paying businesses.</source>
        <translation>Une exécution remplacerait toutes ces valeurs correctes. Les fichiers synthétiques n’auraient alors aucune entreprise qui paie bien.</translation>
    </message>
    <message>
        <source>Widen the band</source>
        <translation>Élargir la bande</translation>
    </message>
    <message>
        <source>Drag the upper edge of the band until it clears the cloud, but stays below the scattered crosses. You can also type the bound.

The bound is now {wage_upper}. Records that fail: {wage_failing}.</source>
        <translation>Faites glisser le bord supérieur de la bande au-delà du nuage, en restant sous les croix éparses. Vous pouvez aussi saisir la borne.

La borne vaut maintenant {wage_upper}. Enregistrements en échec&#xa0;: {wage_failing}.</translation>
    </message>
    <message>
        <source>Any upper bound from 80 to 250 will do.</source>
        <translation>Toute borne supérieure de 80 à 250 convient.</translation>
    </message>
    <message>
        <source>The orange points are a quick synthesis under your new rule. They should cover the grey cloud, and no more.</source>
        <translation>Les points orange sont une synthèse rapide sous votre nouvelle règle. Ils devraient couvrir le nuage gris, et pas davantage.</translation>
    </message>
    <message>
        <source>Narrow a loose edit</source>
        <translation>Resserrer un contrôle trop large</translation>
    </message>
    <message>
        <source>Choose **sales_to_payroll**. Its band is so wide that stray points pass, and a value that passes is taken as true. Press **Suggest** and take the resistant fences, which the errors themselves hardly move.

Records that fail: {sales_failing}.</source>
        <translation>Choisissez **sales_to_payroll**. Sa bande est si large que des points aberrants passent, et une valeur qui passe est tenue pour vraie. Appuyez sur **Suggérer** et prenez les barrières résistantes, que les erreurs elles-mêmes déplacent à peine.

Enregistrements en échec&#xa0;: {sales_failing}.</translation>
    </message>
    <message>
        <source>By hand, put the lower bound between 0.3 and 2, and the upper between 9 and 40.</source>
        <translation>À la main, placez la borne inférieure entre 0,3 et 2, et la supérieure entre 9 et 40.</translation>
    </message>
    <message>
        <source>A suggestion is a start. Someone who knows the industry should still look at what it rejects.</source>
        <translation>Une suggestion est un point de départ. Quelqu’un qui connaît le secteur devrait tout de même regarder ce qu’elle rejette.</translation>
    </message>
    <message>
        <source>Build a balance</source>
        <translation>Construire un équilibre</translation>
    </message>
    <message>
        <source>On the form, **materials** is the sum of **timber** and **energy**, but no edit says so yet.

Press **+ Balance**. Drag materials into the tree as the total, and then drop its two parts on it.</source>
        <translation>Dans le questionnaire, **materials** est la somme de **timber** et **energy**, mais aucun contrôle ne le dit encore.

Appuyez sur **+ Équilibre**. Faites glisser materials dans l’arbre comme total, puis déposez-y ses deux parties.</translation>
    </message>
    <message>
        <source>Without a mouse, choose each item in the list and press Enter, the total first. Or write this on the tab **Text**: materials == timber + energy</source>
        <translation>Sans souris, choisissez chaque variable dans la liste et appuyez sur Entrée, le total d’abord. Ou écrivez ceci dans l’onglet **Texte**&#xa0;: materials == timber + energy</translation>
    </message>
    <message>
        <source>Without this edit, the parts of a synthetic record would not add up to their total.</source>
        <translation>Sans ce contrôle, la somme des parties d’un enregistrement synthétique ne ferait pas leur total.</translation>
    </message>
    <message>
        <source>Let the edits work</source>
        <translation>Faire agir les contrôles</translation>
    </message>
    <message>
        <source>{failing} records now fail an edit. Go to **Synthesize** and press **Run**.</source>
        <translation>{failing} enregistrements enfreignent maintenant un contrôle. Allez à **Synthèse** et appuyez sur **Lancer**.</translation>
    </message>
    <message>
        <source>A run keeps the edits that it was made with. If you change them again, it is marked as stale.</source>
        <translation>Une exécution garde les contrôles avec lesquels elle a été faite. Si vous les modifiez encore, elle est marquée comme périmée.</translation>
    </message>
    <message>
        <source>Check the ratios</source>
        <translation>Vérifier les ratios</translation>
    </message>
    <message>
        <source>Go to **Compare** and turn to **Estimates**. Each row is the typical ratio of one edit, in the original and in the synthetic files.</source>
        <translation>Allez à **Comparaison** et passez à **Estimations**. Chaque ligne est le ratio typique d’un contrôle, dans l’original et dans les fichiers synthétiques.</translation>
    </message>
    <message>
        <source>Would this page have warned you of the tight wage edit, with the passing records as the original?</source>
        <translation>Cette page vous aurait-elle signalé le contrôle wage trop serré, avec les enregistrements conformes pour original&#xa0;?</translation>
    </message>
    <message>
        <source>Yes: the wage ratio would differ</source>
        <translation>Oui&#xa0;: le ratio wage différerait</translation>
    </message>
    <message>
        <source>No: both sides would lack the same businesses</source>
        <translation>Non&#xa0;: les mêmes entreprises manqueraient des deux côtés</translation>
    </message>
    <message>
        <source>Synthetic data can be no better than its edits. Always look at what an edit rejects before you run it.</source>
        <translation>Des données synthétiques ne valent pas mieux que leurs contrôles. Regardez toujours ce qu’un contrôle rejette avant de l’appliquer.</translation>
    </message>
    <message>
        <source>Births and deaths</source>
        <translation>Créations et cessations</translation>
    </message>
    <message>
        <source>Derive fair edits for businesses that opened or closed during the year.</source>
        <translation>Dérivez des contrôles équitables pour les entreprises ouvertes ou fermées en cours d’année.</translation>
    </message>
    <message>
        <source>Who fails the edits?</source>
        <translation>Qui enfreint les contrôles&#xa0;?</translation>
    </message>
    <message>
        <source>In this census of wholesalers, some businesses opened during the year (births) and some closed (deaths). The columns **reporter** and **months** say which, and how long they traded.

Of {full_year} full-year reporters, {full_year_failing} fail an edit. Of {births} births, {births_failing} do.</source>
        <translation>Dans ce recensement de grossistes, des entreprises ont ouvert en cours d’année (créations) et d’autres ont fermé (cessations). Les colonnes **reporter** et **months** disent lesquelles, et leur durée d’activité.

Sur {full_year} déclarants de l’année entière, {full_year_failing} enfreignent un contrôle. Sur {births} créations, {births_failing}.</translation>
    </message>
    <message>
        <source>Why do so many births fail?</source>
        <translation>Pourquoi tant de créations échouent-elles&#xa0;?</translation>
    </message>
    <message>
        <source>New businesses fill in forms carelessly</source>
        <translation>Les nouvelles entreprises répondent sans soin</translation>
    </message>
    <message>
        <source>The edits expect twelve months of trade</source>
        <translation>Les contrôles attendent douze mois d’activité</translation>
    </message>
    <message>
        <source>Their values are missing</source>
        <translation>Leurs valeurs manquent</translation>
    </message>
    <message>
        <source>Show the failing records, and look at the months and the first quarter&apos;s payroll of a birth.</source>
        <translation>Affichez les enregistrements en échec, et regardez les mois et la masse salariale du premier trimestre d’une création.</translation>
    </message>
    <message>
        <source>Three months of payroll look like a very low wage, and a business that opened in July has no first quarter. A run would &quot;repair&quot; these correct reports.</source>
        <translation>Trois mois de masse salariale ressemblent à un salaire très bas, et une entreprise ouverte en juillet n’a pas de premier trimestre. Une exécution «&#xa0;corrigerait&#xa0;» ces déclarations exactes.</translation>
    </message>
    <message>
        <source>Name the reporter type</source>
        <translation>Indiquer le type de déclarant</translation>
    </message>
    <message>
        <source>Go to **Edits** and turn to **Reporter Types**. As the type, choose the column **reporter**.</source>
        <translation>Allez à **Contrôles** et passez à **Types de déclarant**. Comme type, choisissez la colonne **reporter**.</translation>
    </message>
    <message>
        <source>The meaning of each label was guessed from its name. With your own data, check the guesses.</source>
        <translation>Le sens de chaque modalité a été deviné d’après son nom. Avec vos propres données, vérifiez-le.</translation>
    </message>
    <message>
        <source>Name the months</source>
        <translation>Indiquer les mois</translation>
    </message>
    <message>
        <source>Now choose the column that holds the months in business.</source>
        <translation>Choisissez maintenant la colonne des mois d’activité.</translation>
    </message>
    <message>
        <source>The type and the months are released as they are, so they must not give a business away.</source>
        <translation>Le type et les mois sont diffusés tels quels&#xa0;: ils ne doivent donc trahir aucune entreprise.</translation>
    </message>
    <message>
        <source>Mark the flows</source>
        <translation>Marquer les flux</translation>
    </message>
    <message>
        <source>A flow builds up over the year, so it shrinks with the months. A head count does not. In the column **Flow**, tick **payroll** and **sales**.

Records that fail: {failing}.</source>
        <translation>Un flux s’accumule sur l’année, et diminue donc avec les mois. Un effectif, non. Dans la colonne **Flux**, cochez **payroll** et **sales**.

Enregistrements en échec&#xa0;: {failing}.</translation>
    </message>
    <message>
        <source>The wage limits of a part-year reporter are now prorated. The ratio of sales to payroll needs no change, as both shrink alike.</source>
        <translation>Les bornes de salaire d’un déclarant d’une partie de l’année sont maintenant proratisées. Le ratio des ventes à la masse salariale reste tel quel, car les deux diminuent de même.</translation>
    </message>
    <message>
        <source>Mark the first quarter</source>
        <translation>Marquer le premier trimestre</translation>
    </message>
    <message>
        <source>In the column **1st quarter**, tick **payroll_q1**.

Records that fail: {failing}.</source>
        <translation>Dans la colonne **1er trim.**, cochez **payroll_q1**.

Enregistrements en échec&#xa0;: {failing}.</translation>
    </message>
    <message>
        <source>Of the {births} births, only {births_failing} still fail. The derived edits are listed under their full-year rules, and follow them when you change a bound.</source>
        <translation>Sur les {births} créations, seules {births_failing} échouent encore. Les contrôles dérivés figurent sous leurs règles de l’année entière, et les suivent quand vous modifiez une borne.</translation>
    </message>
    <message>
        <source>Read a derived edit</source>
        <translation>Lire un contrôle dérivé</translation>
    </message>
    <message>
        <source>Under **quarter**, the edit for deaths in the first quarter was dropped. A new one at the end of the list takes its place. Rest the pointer on it to read all of it.</source>
        <translation>Sous **quarter**, le contrôle des cessations au premier trimestre a été abandonné. Un nouveau, en fin de liste, le remplace. Laissez le pointeur dessus pour le lire en entier.</translation>
    </message>
    <message>
        <source>What must hold for a business that closed in the first quarter?</source>
        <translation>Que doit vérifier une entreprise fermée au premier trimestre&#xa0;?</translation>
    </message>
    <message>
        <source>Its payroll is four times that of the first quarter</source>
        <translation>Sa masse salariale vaut quatre fois celle du premier trimestre</translation>
    </message>
    <message>
        <source>It has no payroll</source>
        <translation>Elle n’a pas de masse salariale</translation>
    </message>
    <message>
        <source>Its payroll equals that of the first quarter</source>
        <translation>Sa masse salariale égale celle du premier trimestre</translation>
    </message>
    <message>
        <source>Its first quarter was its whole year.</source>
        <translation>Son premier trimestre a été toute son année.</translation>
    </message>
    <message>
        <source>Synthesize all types together</source>
        <translation>Synthétiser tous les types ensemble</translation>
    </message>
    <message>
        <source>Go to **Synthesize** and press **Run**. Births and deaths are few, so they share a model with the full-year reporters of their industry, but keep their own edits.</source>
        <translation>Allez à **Synthèse** et appuyez sur **Lancer**. Peu nombreuses, les créations et cessations partagent un modèle avec les déclarants de l’année entière de leur activité, mais gardent leurs propres contrôles.</translation>
    </message>
    <message>
        <source>Compare the births</source>
        <translation>Comparer les créations</translation>
    </message>
    <message>
        <source>Go to **Compare**, and choose **birth** as the reporter type. Look at some items.</source>
        <translation>Allez à **Comparaison** et choisissez **birth** comme type de déclarant. Regardez quelques variables.</translation>
    </message>
    <message>
        <source>The synthetic births look like births, not like small full-year businesses. Most have no payroll in the first quarter.</source>
        <translation>Les créations synthétiques ressemblent à des créations, non à de petites entreprises actives toute l’année. La plupart n’ont pas de masse salariale au premier trimestre.</translation>
    </message>
    <message>
        <source>Reviewing a release</source>
        <translation>Examiner une diffusion</translation>
    </message>
    <message>
        <source>Play the second-largest firm and estimate the largest. Then, as the officer, catch a leaky file.</source>
        <translation>Jouez la deuxième entreprise et estimez la première. Puis, comme responsable de l’examen, repérez un fichier qui fuit.</translation>
    </message>
    <message>
        <source>Our run</source>
        <translation>Notre exécution</translation>
    </message>
    <message>
        <source>Contractor&apos;s file</source>
        <translation>Fichier du prestataire</translation>
    </message>
    <message>
        <source>You are the runner-up</source>
        <translation>Vous êtes le numéro deux</translation>
    </message>
    <message>
        <source>You own the second-largest warehouse company, with {own} employees, and want to know the size of the largest. No peeking at the Data page!

The agency has published the synthetic file that you see here. In it, the warehouses employ {synthetic_total} people. The largest has {synthetic_largest}, and all but the two largest have {synthetic_rest}.</source>
        <translation>Vous possédez la deuxième entreprise d’entreposage, avec {own} salariés, et voulez connaître la taille de la première. Sans regarder la page Données&#xa0;!

L’institut a publié le fichier synthétique que voici. Les entrepôts y emploient {synthetic_total} personnes. Le plus grand en a {synthetic_largest}, et tous sauf les deux plus grands en ont {synthetic_rest}.</translation>
    </message>
    <message>
        <source>How many employees does your largest rival have?</source>
        <translation>Combien de salariés a votre plus grand concurrent&#xa0;?</translation>
    </message>
    <message>
        <source>Take the largest synthetic value. Or take the total, less your own employees, less all the smaller firms.</source>
        <translation>Prenez la plus grande valeur synthétique. Ou prenez le total, moins vos propres salariés, moins toutes les entreprises plus petites.</translation>
    </message>
    <message>
        <source>Subtraction gives {by_synthetic}, and the largest synthetic value is {synthetic_largest}. Neither can be right, as your rival is larger than you. You said {answer}, and will learn the truth in a moment.</source>
        <translation>La différence donne {by_synthetic}, et la plus grande valeur synthétique est {synthetic_largest}. Ni l’une ni l’autre ne peut être juste, car votre concurrent est plus grand que vous. Vous avez dit {answer}, et saurez la vérité dans un instant.</translation>
    </message>
    <message>
        <source>One more number</source>
        <translation>Un nombre de plus</translation>
    </message>
    <message>
        <source>Now suppose that the agency also prints the true total in a table: warehouses employ {total} people.

You still have {own}, and the synthetic file still says that all but the two largest have {synthetic_rest}.</source>
        <translation>Supposez maintenant que l’institut publie aussi le vrai total dans un tableau&#xa0;: les entrepôts emploient {total} personnes.

Vous en avez toujours {own}, et le fichier synthétique dit toujours que tous sauf les deux plus grands en ont {synthetic_rest}.</translation>
    </message>
    <message>
        <source>Work out {total} − {own} − {synthetic_rest}.</source>
        <translation>Calculez {total} − {own} − {synthetic_rest}.</translation>
    </message>
    <message>
        <source>The truth is {largest}, so you are off by {error}. The synthetic file alone told you little. With the true total it gives your rival away. That is why a total that one company dominates is neither published nor copied into the synthetic files.</source>
        <translation>La vérité est {largest}&#xa0;: votre écart est de {error}. Le fichier synthétique seul vous apprenait peu. Avec le vrai total, il trahit votre concurrent. C’est pourquoi un total dominé par une entreprise n’est ni publié ni reproduit dans les fichiers synthétiques.</translation>
    </message>
    <message>
        <source>Change sides</source>
        <translation>Changer de camp</translation>
    </message>
    <message>
        <source>You are now the review officer. Go to **Review**, choose the agency&apos;s own run at the top, and then the rule **Largest company**.</source>
        <translation>Vous êtes maintenant responsable de l’examen. Allez à **Examen**, choisissez en haut l’exécution de l’institut, puis la règle **Plus grande entreprise**.</translation>
    </message>
    <message>
        <source>The review plays your game for every item and cell, with all the synthetic files. The table shows the errors of both estimates, with the rival&apos;s best cases first.</source>
        <translation>L’examen joue votre jeu pour chaque variable et chaque cellule, avec tous les fichiers synthétiques. Le tableau montre les erreurs des deux estimations, les meilleurs cas du concurrent en premier.</translation>
    </message>
    <message>
        <source>A file from a contractor</source>
        <translation>Un fichier d’un prestataire</translation>
    </message>
    <message>
        <source>A contractor has made a synthetic file with another program. Go to **Compare**, choose that file at the top, and look at some items.</source>
        <translation>Un prestataire a produit un fichier synthétique avec un autre programme. Allez à **Comparaison**, choisissez ce fichier en haut, et regardez quelques variables.</translation>
    </message>
    <message>
        <source>The plots match well. What does that say about safety?</source>
        <translation>Les graphiques concordent bien. Qu’en conclure sur la sûreté&#xa0;?</translation>
    </message>
    <message>
        <source>The file is safe</source>
        <translation>Le fichier est sûr</translation>
    </message>
    <message>
        <source>Nothing: a copy of the data would match best of all</source>
        <translation>Rien&#xa0;: une copie des données concorderait mieux que tout</translation>
    </message>
    <message>
        <source>Usefulness and safety are separate questions, and each has its own page.</source>
        <translation>L’utilité et la sûreté sont deux questions distinctes, et chacune a sa page.</translation>
    </message>
    <message>
        <source>Catch the leak</source>
        <translation>Repérer la fuite</translation>
    </message>
    <message>
        <source>Go to **Review** and choose the contractor&apos;s file. Rules that fail come first. Choose **Copied records**, and click a case to see the real and the synthetic record side by side.</source>
        <translation>Allez à **Examen** et choisissez le fichier du prestataire. Les règles enfreintes viennent en premier. Choisissez **Enregistrements copiés**, et cliquez sur un cas pour voir côte à côte l’enregistrement réel et le synthétique.</translation>
    </message>
    <message>
        <source>What has gone wrong?</source>
        <translation>Que s’est-il passé&#xa0;?</translation>
    </message>
    <message>
        <source>Some small records match by chance</source>
        <translation>Quelques petits enregistrements coïncident par hasard</translation>
    </message>
    <message>
        <source>The real records of the largest businesses are in the file</source>
        <translation>Les vrais enregistrements des plus grandes entreprises sont dans le fichier</translation>
    </message>
    <message>
        <source>The file has too few records</source>
        <translation>Le fichier a trop peu d’enregistrements</translation>
    </message>
    <message>
        <source>Look at the employment of the first cases.</source>
        <translation>Regardez l’effectif des premiers cas.</translation>
    </message>
    <message>
        <source>Its largest warehouse has {leaky_largest} employees. A rival would not even have to subtract.</source>
        <translation>Son plus grand entrepôt a {leaky_largest} salariés. Un concurrent n’aurait même pas à soustraire.</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Décider</translation>
    </message>
    <message>
        <source>The contractor points out that nearly all of the records are invented, and asks you to override the rule.</source>
        <translation>Le prestataire fait valoir que presque tous les enregistrements sont inventés, et vous demande de déroger à la règle.</translation>
    </message>
    <message>
        <source>What do you do?</source>
        <translation>Que faites-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Override it: so few records do no harm</source>
        <translation>Déroger&#xa0;: si peu d’enregistrements ne nuisent pas</translation>
    </message>
    <message>
        <source>Take the names out, and release the file</source>
        <translation>Retirer les noms et diffuser le fichier</translation>
    </message>
    <message>
        <source>Refuse the file</source>
        <translation>Refuser le fichier</translation>
    </message>
    <message>
        <source>The file has no names, and needs none: everyone knows who is the largest. An override is for a finding that does no harm, such as a value that is already public. It goes on record under your account.</source>
        <translation>Le fichier n’a pas de noms, et n’en a pas besoin&#xa0;: tout le monde sait qui est le plus grand. Une dérogation sert à un constat sans danger, comme une valeur déjà publique. Elle est consignée sous votre compte.</translation>
    </message>
    <message>
        <source>Sign off the sound run</source>
        <translation>Viser l’exécution saine</translation>
    </message>
    <message>
        <source>Choose the agency&apos;s own run again, read its verdict, and press **Sign Off**.</source>
        <translation>Choisissez de nouveau l’exécution de l’institut, lisez son verdict et appuyez sur **Viser**.</translation>
    </message>
    <message>
        <source>These rules look for known kinds of disclosure, and are no guarantee. The next lesson shows a method that gives one.</source>
        <translation>Ces règles cherchent des formes connues de divulgation, et ne sont pas une garantie. La leçon suivante montre une méthode qui en donne une.</translation>
    </message>
    <message>
        <source>Formal privacy against suppression</source>
        <translation>Confidentialité formelle ou masquage</translation>
    </message>
    <message>
        <source>Set a privacy budget, and compare a noisy table that has every cell with an exact one that hides many.</source>
        <translation>Fixez un budget de confidentialité, et comparez un tableau bruité qui a toutes ses cases à un tableau exact qui en masque beaucoup.</translation>
    </message>
    <message>
        <source>A promise instead of a test</source>
        <translation>Une promesse plutôt qu’un test</translation>
    </message>
    <message>
        <source>A state wants to publish employment by county and industry for {records} establishments. Many cells hold only one or two. Formal privacy adds noise, and promises a limit on what any attacker can learn.

Go to **Synthesize**, and read the promise under the slider.</source>
        <translation>Un État veut publier l’emploi par comté et par activité pour {records} établissements. Beaucoup de cases n’en comptent qu’un ou deux. La confidentialité formelle ajoute du bruit, et promet une limite à ce que tout attaquant peut apprendre.

Allez à **Synthèse** et lisez la promesse sous le curseur.</translation>
    </message>
    <message>
        <source>What does it protect?</source>
        <translation>Que protège-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>That an establishment exists</source>
        <translation>L’existence d’un établissement</translation>
    </message>
    <message>
        <source>Its county and industry</source>
        <translation>Son comté et son activité</translation>
    </message>
    <message>
        <source>Its amounts, against values that are near them</source>
        <translation>Ses montants, face aux valeurs voisines</translation>
    </message>
    <message>
        <source>Read the line that says what is not protected.</source>
        <translation>Lisez la ligne qui dit ce qui n’est pas protégé.</translation>
    </message>
    <message>
        <source>An attacker may learn that a plant is large, but can hardly tell its true size from a neighbouring one.</source>
        <translation>Un attaquant peut apprendre qu’une usine est grande, mais distingue à peine sa vraie taille d’une taille voisine.</translation>
    </message>
    <message>
        <source>Spend more</source>
        <translation>Dépenser plus</translation>
    </message>
    <message>
        <source>The budget, mu, is now {mu}. Move the slider to 2 or more. Watch the attacker&apos;s chance in the promise, and the errors in the table below it.</source>
        <translation>Le budget, mu, vaut maintenant {mu}. Placez le curseur sur 2 ou plus. Observez la chance de l’attaquant dans la promesse, et les erreurs dans le tableau en dessous.</translation>
    </message>
    <message>
        <source>Twice the budget halves the errors, and the attacker is right more often. No setting improves both.</source>
        <translation>Doubler le budget divise les erreurs par deux, et l’attaquant a plus souvent raison. Aucun réglage n’améliore les deux.</translation>
    </message>
    <message>
        <source>Keep to the policy</source>
        <translation>Respecter la politique</translation>
    </message>
    <message>
        <source>The default policy allows 1.5 for all releases of this data together. Leave some for later: set mu to 1.</source>
        <translation>La politique par défaut permet 1,5 pour l’ensemble des diffusions de ces données. Gardez-en pour plus tard&#xa0;: réglez mu sur 1.</translation>
    </message>
    <message>
        <source>The arrow keys move the slider in small steps. You can also type the number in the settings on the left.</source>
        <translation>Les flèches déplacent le curseur par petits pas. Vous pouvez aussi saisir le nombre dans les paramètres, à gauche.</translation>
    </message>
    <message>
        <source>Make the private file</source>
        <translation>Produire le fichier protégé</translation>
    </message>
    <message>
        <source>Press **Run**.</source>
        <translation>Appuyez sur **Lancer**.</translation>
    </message>
    <message>
        <source>The run warns that its noise follows from a seed. A lesson sets one, so that the whole class sees the same numbers. Otherwise the noise is new each time, and nobody can repeat it.</source>
        <translation>L’exécution avertit que son bruit découle d’une graine. Une leçon en fixe une, pour que toute la classe voie les mêmes nombres. Sinon, le bruit est nouveau à chaque fois, et personne ne peut le reproduire.</translation>
    </message>
    <message>
        <source>The usual way</source>
        <translation>La voie habituelle</translation>
    </message>
    <message>
        <source>Suppression publishes exact values, but hides sensitive cells, and further cells so that those cannot be worked out. Go to **Compare** and turn to **Suppression**, which protects the same table in both ways.</source>
        <translation>Le masquage publie des valeurs exactes, mais cache les cases sensibles, et d’autres encore pour qu’on ne puisse les recalculer. Allez à **Comparaison** et passez à **Masquage**, qui protège le même tableau des deux façons.</translation>
    </message>
    <message>
        <source>What does a reader learn about a cell with two establishments?</source>
        <translation>Qu’apprend un lecteur d’une case à deux établissements&#xa0;?</translation>
    </message>
    <message>
        <source>Suppression nearly always hides it, and formal privacy gives a rough value</source>
        <translation>Le masquage la cache presque toujours, et la confidentialité formelle donne une valeur approchée</translation>
    </message>
    <message>
        <source>Both give its exact value</source>
        <translation>Les deux donnent sa valeur exacte</translation>
    </message>
    <message>
        <source>Both hide it</source>
        <translation>Les deux la cachent</translation>
    </message>
    <message>
        <source>Read the second row of the upper table.</source>
        <translation>Lisez la deuxième ligne du tableau du haut.</translation>
    </message>
    <message>
        <source>The private table has every cell, but a small one can be far off. Its readers must be told so.</source>
        <translation>Le tableau bruité a toutes ses cases, mais une petite peut être très fausse. Il faut en avertir ses lecteurs.</translation>
    </message>
    <message>
        <source>And the large cells?</source>
        <translation>Et les grandes cases&#xa0;?</translation>
    </message>
    <message>
        <source>Now read the row for cells with 10 or more establishments.</source>
        <translation>Lisez maintenant la ligne des cases à 10 établissements ou plus.</translation>
    </message>
    <message>
        <source>Which table serves someone who needs only those cells?</source>
        <translation>Quel tableau sert à qui n’a besoin que de ces cases&#xa0;?</translation>
    </message>
    <message>
        <source>The private one</source>
        <translation>Le tableau bruité</translation>
    </message>
    <message>
        <source>The suppressed one</source>
        <translation>Le tableau masqué</translation>
    </message>
    <message>
        <source>Suppression publishes most of them exactly, while noise touches every cell. In return, formal privacy covers small places too, and its promise holds whatever else an attacker knows.</source>
        <translation>Le masquage publie exactement la plupart d’entre elles, alors que le bruit touche chaque case. En retour, la confidentialité formelle couvre aussi les petits territoires, et sa promesse tient quoi que l’attaquant sache par ailleurs.</translation>
    </message>
    <message>
        <source>Why this run cannot be released</source>
        <translation>Pourquoi cette exécution n’est pas diffusable</translation>
    </message>
    <message>
        <source>Go to **Review**. A private run is judged by its promise. Choose the rule **Secret noise**.</source>
        <translation>Allez à **Examen**. Une exécution à confidentialité formelle est jugée sur sa promesse. Choisissez la règle **Bruit secret**.</translation>
    </message>
    <message>
        <source>Why can nobody override this rule?</source>
        <translation>Pourquoi personne ne peut-il déroger à cette règle&#xa0;?</translation>
    </message>
    <message>
        <source>The budget is used up</source>
        <translation>Le budget est épuisé</translation>
    </message>
    <message>
        <source>Whoever knows the seed can subtract the noise</source>
        <translation>Qui connaît la graine peut soustraire le bruit</translation>
    </message>
    <message>
        <source>With real data, leave the seed empty. A lesson&apos;s seed applies to its fictional sample alone, and is not kept in the project&apos;s plan.</source>
        <translation>Avec de vraies données, laissez la graine vide. Celle d’une leçon ne vaut que pour son exemple fictif, et n’est pas gardée dans le plan du projet.</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>Finance, insurance, real estate, transportation, communication, utilities and retail</source>
        <translation>Finance, assurance, immobilier, transports, communication, réseaux et commerce de détail</translation>
    </message>
    <message>
        <source>Annual payroll</source>
        <translation>Masse salariale annuelle</translation>
    </message>
    <message>
        <source>First-quarter payroll</source>
        <translation>Masse salariale du 1er trimestre</translation>
    </message>
    <message>
        <source>First-quarter employment</source>
        <translation>Effectif du 1er trimestre</translation>
    </message>
    <message>
        <source>Total receipts</source>
        <translation>Chiffre d’affaires</translation>
    </message>
    <message>
        <source>Operating expenses</source>
        <translation>Charges d’exploitation</translation>
    </message>
    <message>
        <source>Beginning inventories</source>
        <translation>Stocks initiaux</translation>
    </message>
    <message>
        <source>Ending inventories</source>
        <translation>Stocks finaux</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Services</translation>
    </message>
    <message>
        <source>Wholesale trade</source>
        <translation>Commerce de gros</translation>
    </message>
    <message>
        <source>Cost of purchases</source>
        <translation>Coût des achats</translation>
    </message>
    <message>
        <source>Manufacturing and mining</source>
        <translation>Industries manufacturières et extractives</translation>
    </message>
    <message>
        <source>Production workers</source>
        <translation>Personnel de production</translation>
    </message>
    <message>
        <source>Other employees</source>
        <translation>Autres salariés</translation>
    </message>
    <message>
        <source>Production workers&apos; wages</source>
        <translation>Salaires du personnel de production</translation>
    </message>
    <message>
        <source>Other employees&apos; wages</source>
        <translation>Salaires des autres salariés</translation>
    </message>
    <message>
        <source>Hours worked</source>
        <translation>Heures travaillées</translation>
    </message>
    <message>
        <source>Benefits</source>
        <translation>Charges sociales</translation>
    </message>
    <message>
        <source>Capital expenditures</source>
        <translation>Investissements</translation>
    </message>
    <message>
        <source>Total cost of materials</source>
        <translation>Coût total des matières</translation>
    </message>
    <message>
        <source>Materials and parts</source>
        <translation>Matières et pièces</translation>
    </message>
    <message>
        <source>Goods for resale</source>
        <translation>Marchandises</translation>
    </message>
    <message>
        <source>Fuels</source>
        <translation>Combustibles</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Électricité</translation>
    </message>
    <message>
        <source>Contract work</source>
        <translation>Sous-traitance</translation>
    </message>
    <message>
        <source>Finished goods at the beginning</source>
        <translation>Produits finis en début d’année</translation>
    </message>
    <message>
        <source>Work in progress at the beginning</source>
        <translation>En-cours en début d’année</translation>
    </message>
    <message>
        <source>Supplies at the beginning</source>
        <translation>Approvisionnements en début d’année</translation>
    </message>
    <message>
        <source>Finished goods at the end</source>
        <translation>Produits finis en fin d’année</translation>
    </message>
    <message>
        <source>Work in progress at the end</source>
        <translation>En-cours en fin d’année</translation>
    </message>
    <message>
        <source>Supplies at the end</source>
        <translation>Approvisionnements en fin d’année</translation>
    </message>
</context>
<context>
    <name>semblance::BalanceEditor</name>
    <message>
        <source>Total against the sum of its parts</source>
        <translation>Total et somme de ses parties</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Résidus</translation>
    </message>
    <message>
        <source>Drag an item onto a total to add it. Drag one onto a part to break that part down further.</source>
        <translation>Glissez une variable sur un total pour l’y ajouter, ou sur une partie pour la détailler.</translation>
    </message>
    <message>
        <source>Drag the total into the empty tree, and then each of its parts onto it.</source>
        <translation>Glissez le total dans l’arbre vide, puis chacune de ses parties dessus.</translation>
    </message>
    <message>
        <source>Sum of parts</source>
        <translation>Somme des parties</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Total less sum, where they differ</source>
        <translation>Total moins somme, s’ils diffèrent</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Déclaré</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Égalité</translation>
    </message>
</context>
<context>
    <name>semblance::BalanceTree</name>
    <message>
        <source>Items</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Totals and their parts</source>
        <translation>Totaux et leurs parties</translation>
    </message>
    <message>
        <source>+ / −</source>
        <translation>+ / −</translation>
    </message>
    <message>
        <source>Add or subtract</source>
        <translation>Ajouter ou soustraire</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Total and parts</source>
        <translation>Total et parties</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Facteur</translation>
    </message>
    <message>
        <source>“%1” is not a number, so the coefficient stays.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre&#xa0;; le coefficient reste inchangé.</translation>
    </message>
    <message>
        <source>Subtract the part instead of adding it, or the reverse. Double-click a part for its coefficient.</source>
        <translation>Soustraire la partie au lieu de l’ajouter, ou l’inverse. Double-cliquez sur une partie pour son coefficient.</translation>
    </message>
    <message>
        <source>Make Total</source>
        <translation>Comme total</translation>
    </message>
    <message>
        <source>Add as Part</source>
        <translation>Comme partie</translation>
    </message>
    <message>
        <source>Put the chosen item under the one that is chosen in the tree</source>
        <translation>Placer la variable choisie sous celle choisie dans l’arbre</translation>
    </message>
    <message>
        <source>%1 is in this balance already.</source>
        <translation>%1 est déjà dans cet équilibre.</translation>
    </message>
    <message>
        <source>Make %1 a part of %2</source>
        <translation>Faire de %1 une partie de %2</translation>
    </message>
    <message>
        <source>Change the parts of %1</source>
        <translation>Modifier les parties de %1</translation>
    </message>
    <message>
        <source>A derived edit cannot be deleted. Switch it off instead.</source>
        <translation>Un contrôle dérivé ne peut être supprimé. Désactivez-le plutôt.</translation>
    </message>
</context>
<context>
    <name>semblance::BandEditor</name>
    <message>
        <source>Live &amp;preview</source>
        <translation>A&amp;perçu</translation>
    </message>
    <message>
        <source>Su&amp;ggest</source>
        <translation>Su&amp;ggérer</translation>
    </message>
    <message>
        <source>After each change of the limits, show a quick synthesis under the new rule</source>
        <translation>Après chaque changement de bornes, montrer une synthèse rapide sous la nouvelle règle</translation>
    </message>
    <message>
        <source>For each cell</source>
        <translation>Pour chaque cellule</translation>
    </message>
    <message>
        <source>For the records shown</source>
        <translation>Pour les enregistrements affichés</translation>
    </message>
    <message>
        <source>%1, by cell</source>
        <translation>%1, par cellule</translation>
    </message>
    <message>
        <source>These limits can be changed only as text</source>
        <translation>Ces bornes ne se modifient qu’en texte</translation>
    </message>
    <message>
        <source>Synthesizing a preview…</source>
        <translation>Synthèse d’un aperçu…</translation>
    </message>
    <message>
        <source>No preview. %1</source>
        <translation>Pas d’aperçu. %1</translation>
    </message>
    <message>
        <source>The rule applies to none of these records.</source>
        <translation>La règle ne s’applique à aucun de ces enregistrements.</translation>
    </message>
    <message>
        <source>The bounds differ by cell. Show one cell to drag its bounds.</source>
        <translation>Bornes par cellule&#xa0;: choisissez-en une pour les déplacer.</translation>
    </message>
    <message>
        <source>These limits can be changed only as text.</source>
        <translation>Ces bornes ne se modifient qu’en texte.</translation>
    </message>
    <message>
        <source>The band is drawn before prorating. Each record is judged by its own limits.</source>
        <translation>La bande est tracée avant proratisation. Chaque enregistrement est jugé selon ses propres bornes.</translation>
    </message>
    <message>
        <source>A change holds for this cell, in every rule that uses these bounds.</source>
        <translation>Un changement vaut pour cette cellule, dans toute règle qui utilise ces bornes.</translation>
    </message>
    <message>
        <source>Move the limits of %1</source>
        <translation>Déplacer les bornes de %1</translation>
    </message>
    <message>
        <source>Choose the items of a rule</source>
        <translation>Choisir les variables d’une règle</translation>
    </message>
    <message>
        <source>Suggest bounds for each cell</source>
        <translation>Suggérer des bornes pour chaque cellule</translation>
    </message>
    <message>
        <source>It takes five records with a value to suggest bounds.</source>
        <translation>Il faut cinq enregistrements renseignés pour suggérer des bornes.</translation>
    </message>
    <message>
        <source>Drag an edge of the band, or type a bound. In a plot, Space picks an edge and the arrow keys move it.</source>
        <translation>Faites glisser un bord, ou utilisez Espace et les flèches.</translation>
    </message>
</context>
<context>
    <name>semblance::BandFields</name>
    <message>
        <source>Item or numerator</source>
        <translation>Variable ou numérateur</translation>
    </message>
    <message>
        <source>Denominator</source>
        <translation>Dénominateur</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Borne inférieure</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Borne supérieure</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>variable</translation>
    </message>
    <message>
        <source>“%1” is not a number, so the bound stays as it was.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre&#xa0;; la borne reste inchangée.</translation>
    </message>
    <message>
        <source>The item that the rule limits; of a ratio, the one above the line.</source>
        <translation>La variable que la règle borne&#xa0;; pour un ratio, le numérateur.</translation>
    </message>
    <message>
        <source>The item that it is divided by.</source>
        <translation>La variable par laquelle on divise.</translation>
    </message>
    <message>
        <source>The least that passes. Leave it empty for no limit.</source>
        <translation>La plus petite valeur permise. Laissez vide pour ne pas borner.</translation>
    </message>
    <message>
        <source>The most that passes. Leave it empty for no limit.</source>
        <translation>La plus grande valeur permise. Laissez vide pour ne pas borner.</translation>
    </message>
</context>
<context>
    <name>semblance::BandPlots</name>
    <message>
        <source>Numerator against denominator</source>
        <translation>Numérateur et dénominateur</translation>
    </message>
    <message>
        <source>Histogram with the limits</source>
        <translation>Histogramme avec les bornes</translation>
    </message>
    <message>
        <source>Share of records</source>
        <translation>Part des enregistrements</translation>
    </message>
    <message>
        <source>WLS %1</source>
        <translation>MCP %1</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Déclaré</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthétique</translation>
    </message>
</context>
<context>
    <name>semblance::BlockMap</name>
    <message>
        <source>Workplaces</source>
        <translation>Lieux de travail</translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln actif</numerusform>
            <numerusform>%Ln actifs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2: home to %3</source>
        <translation>%1 %2&#xa0;: domicile de %3</translation>
    </message>
</context>
<context>
    <name>semblance::BoundsPanel</name>
    <message>
        <source>Bounds by cell</source>
        <translation>Bornes par cellule</translation>
    </message>
    <message>
        <source>Su&amp;ggest for All Cells</source>
        <translation>Su&amp;ggérer pour toutes les cellules</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>No bounds by cell</source>
        <translation>Aucune borne par cellule</translation>
    </message>
    <message>
        <source>One rule can have other limits in each industry. Let the data suggest them for the cells chosen on the Data page, or import a CSV table with the cell columns and numerator, denominator, lower and upper.</source>
        <translation>Une règle peut avoir d’autres bornes dans chaque activité. Laissez les données les suggérer pour les cellules choisies à la page Données, ou importez une table CSV avec les colonnes de cellule et numerator, denominator, lower et upper.</translation>
    </message>
    <message>
        <source>Rules use these columns by name. An empty bound takes the one for any other cell.</source>
        <translation>Les règles citent ces colonnes par leur nom. Une borne vide prend celle de toute autre cellule.</translation>
    </message>
    <message>
        <source>Import Bounds</source>
        <translation>Importer des bornes</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tables (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Clear the bounds by cell</source>
        <translation>Effacer les bornes par cellule</translation>
    </message>
    <message>
        <source>Import the bounds of %1</source>
        <translation>Importer les bornes de %1</translation>
    </message>
    <message>
        <source>bounds</source>
        <translation>bornes</translation>
    </message>
    <message>
        <source>Suggest bounds for all cells</source>
        <translation>Suggérer des bornes pour toutes les cellules</translation>
    </message>
    <message>
        <source>“%1” is not a number, so the bound stays as it was.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre&#xa0;; la borne reste inchangée.</translation>
    </message>
    <message>
        <source>Change %1 in one cell</source>
        <translation>Modifier %1 dans une cellule</translation>
    </message>
</context>
<context>
    <name>semblance::BudgetEditor</name>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1&#xa0;: %2 à %3</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>More private</source>
        <translation>Plus protégé</translation>
    </message>
    <message>
        <source>More exact</source>
        <translation>Plus précis</translation>
    </message>
    <message>
        <source>Privacy budget</source>
        <translation>Budget de confidentialité</translation>
    </message>
    <message>
        <source>the budget</source>
        <translation>le budget</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>A typical establishment</source>
        <translation>Un établissement type</translation>
    </message>
    <message>
        <source>A large one</source>
        <translation>Un grand</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>Le plus grand</translation>
    </message>
    <message>
        <source>Totals of</source>
        <translation>Totaux de</translation>
    </message>
    <message>
        <source>Budget (%)</source>
        <translation>Budget (%)</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Typical error</source>
        <translation>Erreur typique</translation>
    </message>
    <message>
        <source>Worst tenth</source>
        <translation>Pire dixième</translation>
    </message>
    <message>
        <source>What error to expect in</source>
        <translation>Erreur attendue sur</translation>
    </message>
    <message>
        <source>Standard errors, as shares of the totals. These figures come from the confidential data: do not publish them.</source>
        <translation>Erreurs-types, en part des totaux. Ces chiffres viennent des données confidentielles&#xa0;: ne les publiez pas.</translation>
    </message>
    <message>
        <source>Reset the Shares</source>
        <translation>Réinitialiser les parts</translation>
    </message>
    <message>
        <source>the shares</source>
        <translation>les parts</translation>
    </message>
    <message>
        <source>Neighbouring values, which are hard to tell apart</source>
        <translation>Valeurs voisines, difficiles à distinguer</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>requise</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>a distance</source>
        <translation>une distance</translation>
    </message>
    <message>
        <source>epsilon = %1</source>
        <translation>epsilon = %1</translation>
    </message>
    <message>
        <source>mu = %1</source>
        <translation>mu = %1</translation>
    </message>
    <message>
        <source>Not protected: %1. A company&apos;s establishments are protected one by one, not together.</source>
        <translation>Non protégé&#xa0;: %1. Les établissements d’une entreprise sont protégés un à un, non ensemble.</translation>
    </message>
    <message>
        <source>that an establishment exists</source>
        <translation>l’existence d’un établissement</translation>
    </message>
    <message>
        <source>Not protected: the number of jobs by %1.</source>
        <translation>Non protégé&#xa0;: le nombre d’emplois par %1.</translation>
    </message>
    <message>
        <source>Each year and each synthetic file spends the budget again, since a worker may keep one home throughout.</source>
        <translation>Chaque année et chaque fichier synthétique dépense à nouveau le budget, car une personne peut garder le même domicile.</translation>
    </message>
    <message>
        <source>The classic draw adds no noise: its epsilon follows from the largest workplace and the least prior count.</source>
        <translation>Le tirage classique n’ajoute pas de bruit&#xa0;: son epsilon découle du plus grand lieu de travail et de l’effectif a priori minimal.</translation>
    </message>
    <message>
        <source>For each workplace and stratum, the count in each home block gets noise of about ±%1 jobs.</source>
        <translation>Par lieu de travail et strate, l’effectif de chaque îlot de résidence reçoit un bruit d’environ ±%1 emplois.</translation>
    </message>
    <message>
        <source>The count in each home tract gets about ±%1.</source>
        <translation>L’effectif de chaque secteur de résidence reçoit environ ±%1.</translation>
    </message>
    <message>
        <source>Distance of %1</source>
        <translation>Distance de %1</translation>
    </message>
    <message>
        <source>⚠ barely protected, %1</source>
        <translation>⚠ à peine protégé, %1</translation>
    </message>
    <message>
        <source>Each establishment</source>
        <translation>Chaque établissement</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Tout le fichier</translation>
    </message>
    <message>
        <source> by </source>
        <translation> × </translation>
    </message>
    <message>
        <source>Share of the budget for %1</source>
        <translation>Part du budget pour %1</translation>
    </message>
    <message>
        <source>Plan the Budget</source>
        <translation>Planifier le budget</translation>
    </message>
    <message>
        <source>How much the release may tell. A larger budget gives less noise and less protection.</source>
        <translation>Ce que la diffusion peut révéler. Un budget plus grand donne moins de bruit et moins de protection.</translation>
    </message>
    <message>
        <source>Its value, and the range of values that an attacker can hardly tell from it.</source>
        <translation>Sa valeur, et la plage des valeurs qu’un attaquant en distingue à peine.</translation>
    </message>
    <message>
        <source>How many totals this grouping has.</source>
        <translation>Le nombre de totaux de ce regroupement.</translation>
    </message>
    <message>
        <source>Half of the totals have a smaller standard error than this.</source>
        <translation>La moitié des totaux ont une erreur type plus petite.</translation>
    </message>
    <message>
        <source>A tenth of the totals have a larger standard error than this.</source>
        <translation>Un dixième des totaux ont une erreur type plus grande.</translation>
    </message>
    <message>
        <source>The item whose errors are forecast below.</source>
        <translation>La variable dont les erreurs sont prévues ci-dessous.</translation>
    </message>
    <message>
        <source>The share of the budget that these totals get. A larger share makes them more exact, and the others less.</source>
        <translation>La part du budget que reçoivent ces totaux. Une part plus grande les rend plus précis, et les autres moins.</translation>
    </message>
    <message>
        <source>How far apart two values may be and still be hard to tell apart. A larger distance protects more, and adds more noise.</source>
        <translation>L’écart jusqu’auquel deux valeurs restent difficiles à distinguer. Une distance plus grande protège plus, et ajoute plus de bruit.</translation>
    </message>
</context>
<context>
    <name>semblance::CellChooser</name>
    <message>
        <source>Cell to show</source>
        <translation>Cellule à afficher</translation>
    </message>
    <message>
        <source>Sh&amp;ow</source>
        <translation>V&amp;oir</translation>
    </message>
    <message>
        <source>All cells</source>
        <translation>Toutes les cellules</translation>
    </message>
    <message>
        <source>Narrows the plots and the failing records to one cell.</source>
        <translation>Limite les graphiques et les enregistrements en échec à une cellule.</translation>
    </message>
</context>
<context>
    <name>semblance::CellCursor</name>
    <message>
        <source>The arrow keys pick a pair of items, and Enter opens it.</source>
        <translation>Les flèches choisissent une paire de variables, et Entrée l’ouvre.</translation>
    </message>
</context>
<context>
    <name>semblance::CellsModel</name>
    <message>
        <source>All records</source>
        <translation>Tous les enregistrements</translation>
    </message>
    <message>
        <source>Imputation cell</source>
        <translation>Cellule d’imputation</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>En échec</translation>
    </message>
    <message>
        <source>Collect %1 in %2</source>
        <translation>Collecter %1 dans %2</translation>
    </message>
    <message>
        <source>Do not collect %1 in %2</source>
        <translation>Ne pas collecter %1 dans %2</translation>
    </message>
    <message>
        <source>How many records the cell has.</source>
        <translation>Le nombre d’enregistrements de la cellule.</translation>
    </message>
    <message>
        <source>How many of them fail an edit.</source>
        <translation>Combien d’entre eux enfreignent un contrôle.</translation>
    </message>
    <message>
        <source>Ticked where the cell collects this item. Elsewhere it stays a gap.</source>
        <translation>Coché là où la cellule collecte cette variable. Ailleurs, elle reste manquante.</translation>
    </message>
</context>
<context>
    <name>semblance::CellsTab</name>
    <message>
        <source>Imputation cells and the items that they collect</source>
        <translation>Cellules d’imputation et variables qu’elles collectent</translation>
    </message>
    <message>
        <source>Columns with the role Cell or Reporter type split the records into imputation cells. Untick an item that a cell does not ask for: it stays empty there, and its edits do not apply.</source>
        <translation>Les colonnes de rôle Cellule ou Type de déclarant répartissent les enregistrements en cellules d’imputation. Décochez une variable qu’une cellule ne demande pas&#xa0;: elle y reste vide, et ses contrôles ne s’appliquent pas.</translation>
    </message>
</context>
<context>
    <name>semblance::ColumnsModel</name>
    <message>
        <source>learned</source>
        <translation>apprise</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>What the column is for. It is suggested from the data and the rules until you choose.</source>
        <translation>À quoi sert la colonne. Suggéré d’après les données et les règles tant que vous ne choisissez pas.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Monétaire</translation>
    </message>
    <message>
        <source>Items that are all 1,000 times too large when a form is filled in dollars instead of thousands.</source>
        <translation>Variables toutes 1 000 fois trop grandes quand un questionnaire est rempli en unités au lieu de milliers.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flux</translation>
    </message>
    <message>
        <source>Items that accrue over the year, and so shrink with the months in business.</source>
        <translation>Variables qui s’accumulent sur l’année, et diminuent donc avec les mois d’activité.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Localisation</translation>
    </message>
    <message>
        <source>The two coordinates, in metres or degrees. Tick the one that runs east first.</source>
        <translation>Les deux coordonnées, en mètres ou en degrés. Cochez d’abord celle qui va vers l’est.</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Publique</translation>
    </message>
    <message>
        <source>Cells and kept columns whose values anyone may know, even where they single out a unit.</source>
        <translation>Cellules et colonnes conservées dont chacun peut connaître les valeurs, même si elles isolent une unité.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>The step in which the item is reported, such as 1 or 0.01. Leave it empty to infer it.</source>
        <translation>Le pas de déclaration de la variable, comme 1 ou 0,01. Laissez vide pour le déduire.</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Fiabilité</translation>
    </message>
    <message>
        <source>The share of faulty records in which you expect this item to be right, between 0 and 1. Leave it empty to learn it from the data.</source>
        <translation>La part des enregistrements erronés où vous pensez cette variable juste, entre 0 et 1. Laissez vide pour l’apprendre des données.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Manquants</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Zéros</translation>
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
        <translation>Marquer %1 comme monétaire</translation>
    </message>
    <message>
        <source>Unmark %1 as money</source>
        <translation>Ne plus marquer %1 comme monétaire</translation>
    </message>
    <message>
        <source>Mark %1 as a flow</source>
        <translation>Marquer %1 comme flux</translation>
    </message>
    <message>
        <source>Unmark %1 as a flow</source>
        <translation>Ne plus marquer %1 comme flux</translation>
    </message>
    <message>
        <source>Mark %1 as a location</source>
        <translation>Marquer %1 comme localisation</translation>
    </message>
    <message>
        <source>Unmark %1 as a location</source>
        <translation>Ne plus marquer %1 comme localisation</translation>
    </message>
    <message>
        <source>Mark %1 as public</source>
        <translation>Marquer %1 comme publique</translation>
    </message>
    <message>
        <source>Unmark %1 as public</source>
        <translation>Ne plus marquer %1 comme publique</translation>
    </message>
    <message>
        <source>The unit of %1 must be a number above 0, not &quot;%2&quot;.</source>
        <translation>L’unité de %1 doit être un nombre supérieur à 0, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The reliability of %1 must lie between 0 and 1, not at &quot;%2&quot;.</source>
        <translation>La fiabilité de %1 doit être entre 0 et 1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Set the unit of %1</source>
        <translation>Fixer l’unité de %1</translation>
    </message>
    <message>
        <source>Set the reliability of %1</source>
        <translation>Fixer la fiabilité de %1</translation>
    </message>
    <message>
        <source>How many records have no value.</source>
        <translation>Le nombre d’enregistrements sans valeur.</translation>
    </message>
    <message>
        <source>How many records have the value zero.</source>
        <translation>Le nombre d’enregistrements de valeur zéro.</translation>
    </message>
    <message>
        <source>The smallest reported value, errors included.</source>
        <translation>La plus petite valeur déclarée, erreurs comprises.</translation>
    </message>
    <message>
        <source>The largest reported value, errors included.</source>
        <translation>La plus grande valeur déclarée, erreurs comprises.</translation>
    </message>
</context>
<context>
    <name>semblance::ColumnsTab</name>
    <message>
        <source>Columns and their roles</source>
        <translation>Colonnes et leurs rôles</translation>
    </message>
    <message>
        <source>Click a type, role, unit or reliability to change it. Only items, cells and kept columns reach a synthetic file.</source>
        <translation>Cliquez sur un type, un rôle, une unité ou une fiabilité pour les modifier. Seules les variables, les cellules et les colonnes conservées passent dans un fichier synthétique.</translation>
    </message>
</context>
<context>
    <name>semblance::CommutingView</name>
    <message>
        <source>Commuting</source>
        <translation>Navettes</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Jobs in</source>
        <translation>Emplois dans</translation>
    </message>
    <message>
        <source>Homes</source>
        <translation>Domiciles</translation>
    </message>
    <message>
        <source>Code of the area</source>
        <translation>Code de la zone</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>partout</translation>
    </message>
    <message>
        <source>Homes by</source>
        <translation>Domiciles par</translation>
    </message>
    <message>
        <source>Original homes</source>
        <translation>Domiciles originaux</translation>
    </message>
    <message>
        <source>Synthetic homes</source>
        <translation>Domiciles synthétiques</translation>
    </message>
    <message>
        <source>Click a map to choose the area.</source>
        <translation>Cliquez sur une carte pour choisir la zone.</translation>
    </message>
    <message>
        <source>For a map, give the geography columns x and y.</source>
        <translation>Pour une carte, donnez à la géographie des colonnes x et y.</translation>
    </message>
    <message>
        <source>Home %1</source>
        <translation>Domicile (%1)</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthétique</translation>
    </message>
    <message>
        <source>No jobs are in this %1.</source>
        <translation>Il n’y a aucun emploi dans cette zone (%1).</translation>
    </message>
    <message>
        <source>Of %1 workers, %2 would have to move to another %3 for the two files to agree.</source>
        <translation>Sur %1 actifs, %2 devraient changer de zone (%3) pour que les deux fichiers concordent.</translation>
    </message>
    <message>
        <source>The mean commute is %1 in the original and %2 in the synthetic file.</source>
        <translation>Le trajet moyen est de %1 dans l’original et de %2 dans le fichier synthétique.</translation>
    </message>
    <message>
        <source>The year whose jobs are shown.</source>
        <translation>L’année dont les emplois sont affichés.</translation>
    </message>
    <message>
        <source>The kind of area in which to pick the workplaces.</source>
        <translation>Le type de zone où choisir les lieux de travail.</translation>
    </message>
    <message>
        <source>The code of the area whose workers are shown. Leave it empty for all of them.</source>
        <translation>Le code de la zone dont les travailleurs sont affichés. Laissez vide pour tous les voir.</translation>
    </message>
    <message>
        <source>The kind of area by which homes are counted.</source>
        <translation>Le type de zone par lequel les domiciles sont comptés.</translation>
    </message>
    <message>
        <source>How many of these workers really live there.</source>
        <translation>Combien de ces travailleurs y habitent réellement.</translation>
    </message>
    <message>
        <source>How many of these workers the synthetic file puts there.</source>
        <translation>Combien de ces travailleurs le fichier synthétique y place.</translation>
    </message>
</context>
<context>
    <name>semblance::ComparePage</name>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(manquant)</translation>
    </message>
    <message>
        <source>Go to Synthesize</source>
        <translation>Aller à Synthèse</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécution</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Implicate</source>
        <translation>Réplique</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Cellule</translation>
    </message>
    <message>
        <source>Reporter type</source>
        <translation>Type de déclarant</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Superposer</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vues</translation>
    </message>
    <message>
        <source>Distributions</source>
        <translation>Distributions</translation>
    </message>
    <message>
        <source>Scatterplots</source>
        <translation>Nuages</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrice</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>Corrélations</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Estimations</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Worst fit</source>
        <translation>Pires écarts</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Exécutions</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Rien à comparer pour l’instant</translation>
    </message>
    <message>
        <source>Make a run on the Synthesize page, or open synthetic files from another program.</source>
        <translation>Lancez une exécution à la page Synthèse, ou ouvrez des fichiers synthétiques d’un autre programme.</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Lecture de l’exécution…</translation>
    </message>
    <message>
        <source>This cannot be compared</source>
        <translation>Comparaison impossible</translation>
    </message>
    <message>
        <source>Imputation %1, file %2</source>
        <translation>Imputation %1, fichier %2</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>Fichier %1</translation>
    </message>
    <message>
        <source>The run to compare with its original.</source>
        <translation>L’exécution à comparer à son original.</translation>
    </message>
    <message>
        <source>Which real records stand for the original. Totals, means and small classes are always compared with the imputed files.</source>
        <translation>Les enregistrements réels qui tiennent lieu d’original. Les totaux, moyennes et petites classes sont toujours comparés aux fichiers imputés.</translation>
    </message>
    <message>
        <source>The synthetic file that the plots show. The measures use all of them.</source>
        <translation>Le fichier synthétique que montrent les graphiques. Les mesures les utilisent tous.</translation>
    </message>
    <message>
        <source>Compares only the records of one imputation cell.</source>
        <translation>Ne compare que les enregistrements d’une cellule d’imputation.</translation>
    </message>
    <message>
        <source>Compares only the records of one reporter type.</source>
        <translation>Ne compare que les enregistrements d’un type de déclarant.</translation>
    </message>
    <message>
        <source>Draws the original and the synthetic data in one plot.</source>
        <translation>Trace l’original et les données synthétiques dans un même graphique.</translation>
    </message>
</context>
<context>
    <name>semblance::CompareView</name>
    <message>
        <source>&amp;Plots as PNG, SVG or PDF…</source>
        <translation>&amp;Graphiques en PNG, SVG ou PDF…</translation>
    </message>
    <message>
        <source>%1 as CSV…</source>
        <translation>%1 en CSV…</translation>
    </message>
    <message>
        <source>Nothing to save</source>
        <translation>Rien à enregistrer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Mesure…</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthétique</translation>
    </message>
</context>
<context>
    <name>semblance::CorrelationView</name>
    <message>
        <source>Correlations</source>
        <translation>Corrélations</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthétique</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>Difference, %1 on average</source>
        <translation>Différence, %1 en moyenne</translation>
    </message>
    <message>
        <source>Pearson measures straight lines, and follows the largest units unless logs are taken. Spearman measures ranks.</source>
        <translation>Pearson mesure les liaisons linéaires, et suit les plus grandes unités sauf en logarithmes. Spearman mesure les rangs.</translation>
    </message>
</context>
<context>
    <name>semblance::DataPage</name>
    <message>
        <source>%1  ·  Records: %2  ·  Columns: %3</source>
        <translation>%1  ·  Enregistrements&#xa0;: %2  ·  Colonnes&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1  ·  No edits yet</source>
        <translation>%1  ·  Pas encore de contrôles</translation>
    </message>
    <message>
        <source>%1  ·  Passing: %2  ·  Failing: %3  ·  Undetermined: %4</source>
        <translation>%1  ·  Conformes&#xa0;: %2  ·  En échec&#xa0;: %3  ·  Indéterminés&#xa0;: %4</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>Pas encore de données</translation>
    </message>
    <message>
        <source>Open a CSV file of reported data, or drop one on this window.</source>
        <translation>Ouvrez un fichier CSV de données déclarées, ou déposez-en un sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Open Data…</source>
        <translation>Ouvrir des données…</translation>
    </message>
    <message>
        <source>Replace Data…</source>
        <translation>Remplacer les données…</translation>
    </message>
    <message>
        <source>Use a corrected extract, and keep the rules, roles and locks</source>
        <translation>Utiliser un extrait corrigé, en gardant règles, rôles et verrous</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Published totals</source>
        <translation>Totaux publiés</translation>
    </message>
    <message>
        <source>Replace the Data with a Corrected Extract</source>
        <translation>Remplacer les données par un extrait corrigé</translation>
    </message>
    <message>
        <source>Matching the new data with the plan</source>
        <translation>Rapprochement des nouvelles données et du plan</translation>
    </message>
    <message>
        <source>Replace the data with %1</source>
        <translation>Remplacer les données par %1</translation>
    </message>
    <message>
        <source>%1 is now the data. Rules, roles and locks are kept.</source>
        <translation>Les données sont désormais %1. Règles, rôles et verrous sont conservés.</translation>
    </message>
</context>
<context>
    <name>semblance::DistributionView</name>
    <message>
        <source>Distributions</source>
        <translation>Distributions</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Cumulé</translation>
    </message>
    <message>
        <source>Quantiles</source>
        <translation>Quantiles</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linéaire</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmique</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Original and synthetic</source>
        <translation>Original et synthétique</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthétique</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1 (échelle log.)</translation>
    </message>
    <message>
        <source>Share of records</source>
        <translation>Part des enregistrements</translation>
    </message>
    <message>
        <source>Share of records up to the value</source>
        <translation>Part des enregistrements jusqu’à la valeur</translation>
    </message>
    <message>
        <source>One of the two files has no values of %1 here.</source>
        <translation>L’un des deux fichiers n’a ici aucune valeur de %1.</translation>
    </message>
    <message>
        <source>Share of records (%)</source>
        <translation>Part des enregistrements (%)</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>La colonne à comparer entre l’original et les données synthétiques.</translation>
    </message>
    <message>
        <source>A histogram shows the shape, a cumulative plot the widest gap, and a quantile plot the tails.</source>
        <translation>Un histogramme montre la forme, une courbe cumulée le plus grand écart, et un graphique des quantiles les queues.</translation>
    </message>
    <message>
        <source>A logarithmic scale spreads out skewed amounts, so that small and large units can both be seen.</source>
        <translation>Une échelle logarithmique étale les montants asymétriques, pour qu’on voie les petites unités comme les grandes.</translation>
    </message>
</context>
<context>
    <name>semblance::EditsPage</name>
    <message>
        <source>Edits</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>Views of the rules</source>
        <translation>Vues des règles</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>Pas encore de données</translation>
    </message>
    <message>
        <source>Edits are drawn on the data. Open a data file or a sample first.</source>
        <translation>Les contrôles se tracent sur les données. Ouvrez d’abord un fichier de données ou un exemple.</translation>
    </message>
    <message>
        <source>Open Data…</source>
        <translation>Ouvrir des données…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Sector Template…</source>
        <translation>Modèle sectoriel…</translation>
    </message>
    <message>
        <source>Suggest Balances…</source>
        <translation>Suggérer des équilibres…</translation>
    </message>
    <message>
        <source>Open Rules…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Open Rules</source>
        <translation>Ouvrir des règles</translation>
    </message>
    <message>
        <source>Edit rules and tables (%1);;All files (*)</source>
        <translation>Règles de contrôle et tables (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save Rules…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>+ Ratio</source>
        <translation>+ Ratio</translation>
    </message>
    <message>
        <source>Add a ratio edit</source>
        <translation>Ajouter un contrôle de ratio</translation>
    </message>
    <message>
        <source>+ Range</source>
        <translation>+ Plage</translation>
    </message>
    <message>
        <source>Add a range edit</source>
        <translation>Ajouter un contrôle de plage</translation>
    </message>
    <message>
        <source>+ Balance</source>
        <translation>+ Équilibre</translation>
    </message>
    <message>
        <source>Add a balance edit</source>
        <translation>Ajouter un contrôle d’équilibre</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Bounds by Cell</source>
        <translation>Bornes par cellule</translation>
    </message>
    <message>
        <source>Reporter Types</source>
        <translation>Types de déclarant</translation>
    </message>
    <message>
        <source>Rule Sets</source>
        <translation>Jeux de règles</translation>
    </message>
    <message>
        <source>Passing: %1  ·  Failing: %2  ·  Undetermined: %3</source>
        <translation>Conformes&#xa0;: %1  ·  En échec&#xa0;: %2  ·  Indéterminés&#xa0;: %3</translation>
    </message>
    <message>
        <source>The rules that every imputed and synthetic record must pass</source>
        <translation>Les règles que doit satisfaire chaque enregistrement imputé ou synthétique</translation>
    </message>
    <message>
        <source>Open the rules of %1</source>
        <translation>Ouvrir les règles de %1</translation>
    </message>
    <message>
        <source>These rules replace the earlier ones, which Undo brings back.</source>
        <translation>Ces règles remplacent les précédentes, que la commande Annuler rétablit.</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>regles</translation>
    </message>
    <message>
        <source>Edit rules (*.edits)</source>
        <translation>Règles de contrôle (*.edits)</translation>
    </message>
    <message>
        <source>Rules for validate, as YAML (*.yaml)</source>
        <translation>Règles pour validate, en YAML (*.yaml)</translation>
    </message>
    <message>
        <source>Rules for validate, as text (*.R)</source>
        <translation>Règles pour validate, en texte (*.R)</translation>
    </message>
</context>
<context>
    <name>semblance::EstimatesPanel</name>
    <message>
        <source>Estimates</source>
        <translation>Estimations</translation>
    </message>
    <message>
        <source>Standard errors from the original</source>
        <translation>Écart à l’original, en erreurs-types</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Grandeur</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Conformes</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthétique</translation>
    </message>
    <message>
        <source>%1
95% ±</source>
        <translation>%1
95&#xa0;% ±</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Recouvrement</translation>
    </message>
    <message>
        <source>The %1 furthest apart</source>
        <translation>Les %1 plus éloignées</translation>
    </message>
    <message>
        <source>95% intervals</source>
        <translation>Intervalles à 95&#xa0;%</translation>
    </message>
    <message>
        <source>The estimate that an analyst would get from these files.</source>
        <translation>L’estimation qu’un analyste tirerait de ces fichiers.</translation>
    </message>
    <message>
        <source>Half the width of the 95% interval around the estimate.</source>
        <translation>La demi-largeur de l’intervalle à 95&#xa0;% autour de l’estimation.</translation>
    </message>
    <message>
        <source>How much of the two intervals is shared: 100% if they are equal, and below 0 if they lie apart.</source>
        <translation>La part commune aux deux intervalles&#xa0;: 100&#xa0;% s’ils sont égaux, et moins de 0 s’ils sont disjoints.</translation>
    </message>
</context>
<context>
    <name>semblance::EstimatesView</name>
    <message>
        <source>Estimates</source>
        <translation>Estimations</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Ratio slopes</source>
        <translation>Pentes des ratios</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Moyennes</translation>
    </message>
    <message>
        <source>Small classes</source>
        <translation>Petites classes</translation>
    </message>
    <message>
        <source>There are no ratio edits.</source>
        <translation>Il n’y a aucun contrôle de ratio.</translation>
    </message>
    <message>
        <source>There is no numeric column.</source>
        <translation>Il n’y a aucune colonne numérique.</translation>
    </message>
    <message>
        <source>No category has under 5% of the records.</source>
        <translation>Aucune catégorie n’a moins de 5&#xa0;% des enregistrements.</translation>
    </message>
    <message>
        <source>Which kind of estimate to make from both files.</source>
        <translation>La sorte d’estimation à tirer des deux fichiers.</translation>
    </message>
</context>
<context>
    <name>semblance::FailingRecords</name>
    <message>
        <source>Failing records</source>
        <translation>Enregistrements en échec</translation>
    </message>
    <message>
        <source>This rule is switched off</source>
        <translation>Cette règle est désactivée</translation>
    </message>
    <message>
        <source>No record fails this rule</source>
        <translation>Aucun enregistrement n’enfreint cette règle</translation>
    </message>
    <message>
        <source>1 record fails this rule</source>
        <translation>1 enregistrement enfreint cette règle</translation>
    </message>
    <message numerus="yes">
        <source>%Ln records fail this rule</source>
        <translation>
            <numerusform>%Ln enregistrement enfreint cette règle</numerusform>
            <numerusform>%Ln enregistrements enfreignent cette règle</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the cell shown</source>
        <translation>%1 dans la cellule affichée</translation>
    </message>
    <message>
        <source>The numerator over the denominator, as reported.</source>
        <translation>Le numérateur sur le dénominateur, tels que déclarés.</translation>
    </message>
    <message>
        <source>The total less the sum of its parts.</source>
        <translation>Le total moins la somme de ses parties.</translation>
    </message>
</context>
<context>
    <name>semblance::FindingPane</name>
    <message>
        <source>Override…</source>
        <translation>Déroger…</translation>
    </message>
    <message>
        <source>Withdraw Override</source>
        <translation>Retirer la dérogation</translation>
    </message>
    <message>
        <source>Worst cases</source>
        <translation>Pires cas</translation>
    </message>
    <message>
        <source>Records behind a case</source>
        <translation>Enregistrements d’un cas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is no case to show.</source>
        <translation>Il n’y a aucun cas à montrer.</translation>
    </message>
    <message>
        <source>This rule has several tables to show.</source>
        <translation>Cette règle a plusieurs tableaux à montrer.</translation>
    </message>
</context>
<context>
    <name>semblance::FitView</name>
    <message>
        <source>Worst fit</source>
        <translation>Pires écarts</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Classer</translation>
    </message>
    <message>
        <source>Items and pairs</source>
        <translation>Variables et paires</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>Propensity</source>
        <translation>Propension</translation>
    </message>
    <message>
        <source>Open a row to see its plot.</source>
        <translation>Ouvrez une ligne pour voir son graphique.</translation>
    </message>
    <message>
        <source>Worst kept</source>
        <translation>Les moins bien conservés</translation>
    </message>
    <message>
        <source>S_pMSE</source>
        <translation>S_pMSE</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistique</translation>
    </message>
    <message>
        <source>Tree (CART)</source>
        <translation>Arbre (CART)</translation>
    </message>
    <message>
        <source>pMSE</source>
        <translation>pMSE</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>No model could try to tell the files apart. %1</source>
        <translation>Aucun modèle n’a pu tenter de distinguer les fichiers. %1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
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
        <translation>ddl</translation>
    </message>
    <message>
        <source>Whether to rank single items, pairs of items, or both.</source>
        <translation>Classer les variables seules, les paires, ou les deux.</translation>
    </message>
    <message>
        <source>How well the model tells synthetic records from original ones: 0 for not at all, and at most 0.25.</source>
        <translation>À quel point le modèle distingue les enregistrements synthétiques des originaux&#xa0;: 0 pour pas du tout, et au plus 0,25.</translation>
    </message>
    <message>
        <source>The pMSE to expect if the synthetic records came from the right distribution.</source>
        <translation>Le pMSE attendu si les enregistrements synthétiques venaient de la bonne distribution.</translation>
    </message>
    <message>
        <source>The pMSE over what chance gives. About 1 or 2 is good.</source>
        <translation>Le pMSE rapporté à ce que donne le hasard. Environ 1 ou 2 est bon.</translation>
    </message>
    <message>
        <source>VW for each degree of freedom. About 1 or 2 is good, and above 10 is poor.</source>
        <translation>VW par degré de liberté. Environ 1 ou 2 est bon, plus de 10 est mauvais.</translation>
    </message>
    <message>
        <source>Voas and Williamson&apos;s chi-squared distance between the original and the synthetic counts.</source>
        <translation>La distance du khi-deux de Voas et Williamson entre les effectifs originaux et synthétiques.</translation>
    </message>
    <message>
        <source>The likelihood-ratio distance between the original and the synthetic counts.</source>
        <translation>La distance du rapport de vraisemblance entre les effectifs originaux et synthétiques.</translation>
    </message>
    <message>
        <source>Degrees of freedom: the number of the table&apos;s cells that hold records, less one.</source>
        <translation>Degrés de liberté&#xa0;: le nombre de cases non vides du tableau, moins un.</translation>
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
        <translation>%1 et %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>non défini</translation>
    </message>
</context>
<context>
    <name>semblance::HelpWindow</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Semblance Manual</source>
        <translation>Manuel de Semblance</translation>
    </message>
    <message>
        <source>Search the manual, in English</source>
        <translation>Chercher dans le manuel, en anglais</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Page du manuel</translation>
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
        <translation>Automatique&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tables (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Lecture du fichier</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barre verticale</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Selon le fichier</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europe occidentale</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>such as -999; unknown</source>
        <translation>comme -999; inconnu</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Jour d’abord</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mois d’abord</translation>
    </message>
    <message>
        <source>Read categories as their &amp;labels</source>
        <translation>Lire les catégories par leurs &amp;libellés</translation>
    </message>
    <message>
        <source>&amp;Keep missing codes apart from gaps</source>
        <translation>Distinguer les codes de &amp;non-réponse des manquants</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Feuille</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Séparateur</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>Séparateur &amp;décimal</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>Encoda&amp;ge</translation>
    </message>
    <message>
        <source>&amp;Names on line</source>
        <translation>N&amp;oms à la ligne</translation>
    </message>
    <message>
        <source>&amp;Names in row</source>
        <translation>N&amp;oms à la ligne</translation>
    </message>
    <message>
        <source>Codes for a &amp;gap</source>
        <translation>Codes de &amp;manquant</translation>
    </message>
    <message>
        <source>Da&amp;tes</source>
        <translation>D&amp;ates</translation>
    </message>
    <message>
        <source>&amp;Read column</source>
        <translation>Lire la &amp;colonne</translation>
    </message>
    <message>
        <source>&amp;as</source>
        <translation>comm&amp;e</translation>
    </message>
    <message>
        <source>Columns of numbers: %1. Columns of text: %2.</source>
        <translation>Colonnes numériques&#xa0;: %1. Colonnes de texte&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Records: %1. %2</source>
        <translation>Enregistrements&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>The first %1 records. %2</source>
        <translation>Les %1 premiers enregistrements. %2</translation>
    </message>
    <message>
        <source>Automatic: numbers</source>
        <translation>Automatique&#xa0;: nombres</translation>
    </message>
    <message>
        <source>Automatic: text</source>
        <translation>Automatique&#xa0;: texte</translation>
    </message>
</context>
<context>
    <name>semblance::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Steps done</source>
        <translation>Étapes accomplies</translation>
    </message>
    <message>
        <source>Reset the lesson</source>
        <translation>Réinitialiser la leçon</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>Quitter la leçon</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Go to the control that this step is about</source>
        <translation>Aller à l’élément dont parle cette étape</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>C’est fait.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>Saisissez un nombre.</translation>
    </message>
    <message>
        <source>Choose an answer.</source>
        <translation>Choisissez une réponse.</translation>
    </message>
    <message>
        <source>Not quite. Try again.</source>
        <translation>Pas tout à fait. Réessayez.</translation>
    </message>
</context>
<context>
    <name>semblance::LimitEditor</name>
    <message>
        <source>Space picks the lower or upper bound, and the arrow keys move it.</source>
        <translation>Espace choisit la borne inférieure ou supérieure, et les flèches la déplacent.</translation>
    </message>
    <message>
        <source>no max</source>
        <translation>sans max.</translation>
    </message>
    <message>
        <source>no min</source>
        <translation>sans min.</translation>
    </message>
    <message>
        <source>Upper bound: %1</source>
        <translation>Borne supérieure&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lower bound: %1</source>
        <translation>Borne inférieure&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>semblance::LogDialog</name>
    <message>
        <source>Project Log</source>
        <translation>Journal du projet</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
</context>
<context>
    <name>semblance::MainWindow</name>
    <message>
        <source>&amp;Welcome</source>
        <translation>Acc&amp;ueil</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>&amp;Données</translation>
    </message>
    <message>
        <source>&amp;Edits</source>
        <translation>&amp;Contrôles</translation>
    </message>
    <message>
        <source>&amp;Synthesize</source>
        <translation>&amp;Synthèse</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>Com&amp;paraison</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Exame&amp;n</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Keep It Open</source>
        <translation>Laisser ouvert</translation>
    </message>
    <message>
        <source>This project will close when its runs have finished.</source>
        <translation>Ce projet se fermera à la fin de ses exécutions.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New from Data or Plan…</source>
        <translation>&amp;Nouveau depuis des données ou un plan…</translation>
    </message>
    <message>
        <source>New from &amp;Batch Run…</source>
        <translation>Nouveau depuis une exécution par &amp;lot…</translation>
    </message>
    <message>
        <source>New from Sa&amp;mple</source>
        <translation>Nouveau depuis un exe&amp;mple</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>&amp;Ouvrir un projet…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Projets &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vider la liste</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>&amp;Enregistrer le projet</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>Chaque modification est enregistrée aussitôt.</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Enregistrer le projet &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Import Edit Rules…</source>
        <translation>&amp;Importer des règles de contrôle…</translation>
    </message>
    <message>
        <source>&amp;Export Plan…</source>
        <translation>E&amp;xporter le plan…</translation>
    </message>
    <message>
        <source>Project &amp;Log…</source>
        <translation>&amp;Journal du projet…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>&amp;Fermer le projet</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo:</source>
        <translation>&amp;Annuler&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Redo:</source>
        <translation>&amp;Rétablir&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Exéc&amp;ution</translation>
    </message>
    <message>
        <source>&amp;Start a Run</source>
        <translation>&amp;Lancer une exécution</translation>
    </message>
    <message>
        <source>&amp;Cancel the Run Under Way</source>
        <translation>&amp;Annuler l’exécution en cours</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>Cla&amp;ir</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>Som&amp;bre</translation>
    </message>
    <message>
        <source>&amp;As the Desktop</source>
        <translation>C&amp;omme le bureau</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;About Semblance</source>
        <translation>À propos de &amp;Semblance</translation>
    </message>
    <message>
        <source>About Semblance</source>
        <translation>À propos de Semblance</translation>
    </message>
    <message>
        <source>Semblance %1

Turns confidential business microdata into synthetic data that passes its edits.

Free software under the GNU General Public License, version 3, with no warranty.</source>
        <translation>Semblance %1

Transforme des microdonnées d’entreprises confidentielles en données synthétiques conformes à leurs contrôles.

Logiciel libre sous licence publique générale GNU, version 3, sans garantie.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>À propos de &amp;Qt</translation>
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
        <translation>Ce projet n’est qu’en mémoire. Fichier &gt; Enregistrer le projet le conserve.</translation>
    </message>
    <message>
        <source>Saving to %1…</source>
        <translation>Enregistrement dans %1…</translation>
    </message>
    <message>
        <source>Not all changes could be saved to %1</source>
        <translation>Certaines modifications n’ont pu être enregistrées dans %1</translation>
    </message>
    <message>
        <source>Saved in %1 (confidential)</source>
        <translation>Enregistré dans %1 (confidentiel)</translation>
    </message>
    <message>
        <source>&amp;Help on This Page</source>
        <translation>&amp;Aide sur cette page</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Leçons</translation>
    </message>
</context>
<context>
    <name>semblance::MapView</name>
    <message>
        <source>Maps</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Carreaux</translation>
    </message>
    <message>
        <source>A map needs an item, and two columns of coordinates in metres or degrees. Mark them as the location on the Data page, and run again.</source>
        <translation>Une carte exige une variable, et deux colonnes de coordonnées en mètres ou en degrés. Marquez-les comme localisation à la page Données, puis relancez.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Share of %1</source>
        <translation>Part de %1</translation>
    </message>
    <message>
        <source>Fewer than %1 records</source>
        <translation>Moins de %1 enregistrements</translation>
    </message>
    <message>
        <source>Original: %1, of %2 records
Synthetic: %3</source>
        <translation>Original&#xa0;: %1, sur %2 enregistrements
Synthétique&#xa0;: %3</translation>
    </message>
    <message>
        <source>No square has %1 records. Choose larger squares.</source>
        <translation>Aucun carreau n’a %1 enregistrements. Choisissez de plus grands carreaux.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthétique</translation>
    </message>
    <message>
        <source>Synthetic less original</source>
        <translation>Synthétique moins original</translation>
    </message>
    <message>
        <source>Over %1 squares, the figures differ by %2 on average. A dot is a square with fewer than %3 records. The synthetic files are taken together.</source>
        <translation>Sur %1 carreaux, les valeurs diffèrent de %2 en moyenne. Un point est un carreau de moins de %3 enregistrements. Les fichiers synthétiques sont réunis.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>La colonne à comparer entre l’original et les données synthétiques.</translation>
    </message>
    <message>
        <source>What the colour of a square stands for.</source>
        <translation>Ce que représente la couleur d’un carreau.</translation>
    </message>
    <message>
        <source>The side of a square. Smaller squares show more detail, and more chance.</source>
        <translation>Le côté d’un carreau. De plus petits carreaux montrent plus de détail, et plus de hasard.</translation>
    </message>
</context>
<context>
    <name>semblance::MatrixView</name>
    <message>
        <source>Scatter matrix</source>
        <translation>Matrice de nuages</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Every pair of the ticked items. Click a panel to open it as a scatterplot.</source>
        <translation>Chaque paire de variables cochées. Cliquez sur un panneau pour l’ouvrir en nuage de points.</translation>
    </message>
    <message>
        <source>A scatter matrix needs two numeric columns.</source>
        <translation>Une matrice de nuages exige deux colonnes numériques.</translation>
    </message>
    <message>
        <source>Tick at least two items.</source>
        <translation>Cochez au moins deux variables.</translation>
    </message>
    <message>
        <source>The first %1 of the ticked items are shown.</source>
        <translation>Les %1 premières variables cochées sont affichées.</translation>
    </message>
</context>
<context>
    <name>semblance::MethodsDialog</name>
    <message>
        <source>Utility and risk</source>
        <translation>Utilité et risque</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaisons</translation>
    </message>
    <message>
        <source>Compare Methods</source>
        <translation>Comparer les méthodes</translation>
    </message>
    <message>
        <source>Small class</source>
        <translation>Petite classe</translation>
    </message>
    <message>
        <source>No category has under 5% of the records</source>
        <translation>Aucune catégorie n’a moins de 5&#xa0;% des enregistrements</translation>
    </message>
    <message>
        <source>Percentage points from the original&apos;s share</source>
        <translation>Écart à la part originale, en points</translation>
    </message>
    <message>
        <source>Small classes</source>
        <translation>Petites classes</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>One file from each method, with the seed %1. No run is kept.</source>
        <translation>Un fichier par méthode, avec la graine %1. Aucune exécution n’est conservée.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 sur %3)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Combinations are counted over categorical keys, and there are none.</source>
        <translation>Les combinaisons se comptent sur des clés catégorielles, et il n’y en a pas.</translation>
    </message>
    <message>
        <source>Combinations of %1. One is critical if only one or two records have it. A method that leaves nearly all of those unchanged has copied the data.</source>
        <translation>Combinaisons de %1. Est critique celle que seuls un ou deux enregistrements ont. Une méthode qui les laisse presque toutes inchangées a copié les données.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthétique</translation>
    </message>
    <message>
        <source>95% intervals of the share, which is %1 in the original</source>
        <translation>Intervalles à 95&#xa0;% de la part, qui vaut %1 dans l’original</translation>
    </message>
    <message>
        <source>Compare Methods…</source>
        <translation>Comparer les méthodes…</translation>
    </message>
    <message>
        <source>Run each method for mixed data once, and tabulate their utility and risk</source>
        <translation>Exécuter une fois chaque méthode pour données mixtes, et comparer leur utilité et leur risque</translation>
    </message>
    <message>
        <source>The rare category whose share is plotted for each method.</source>
        <translation>La catégorie rare dont la part est tracée pour chaque méthode.</translation>
    </message>
</context>
<context>
    <name>semblance::ModelView</name>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prédire</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Comme</translation>
    </message>
    <message>
        <source>Numbers as logs</source>
        <translation>Nombres en logarithmes</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>Prédicteurs</translation>
    </message>
    <message>
        <source>A number (linear)</source>
        <translation>Un nombre (linéaire)</translation>
    </message>
    <message>
        <source>Above zero (logistic)</source>
        <translation>Positif (logistique)</translation>
    </message>
    <message>
        <source>Linear model. R² is %1 in the original and %2 in the synthetic files.</source>
        <translation>Modèle linéaire. Le R² vaut %1 dans l’original et %2 dans les fichiers synthétiques.</translation>
    </message>
    <message>
        <source>Logistic model. McFadden&apos;s R² is %1 in the original and %2 in the synthetic files.</source>
        <translation>Modèle logistique. Le R² de McFadden vaut %1 dans l’original et %2 dans les fichiers synthétiques.</translation>
    </message>
    <message>
        <source>The column that the regression explains.</source>
        <translation>La colonne que la régression explique.</translation>
    </message>
    <message>
        <source>Whether to predict its amount, or the chance of one outcome.</source>
        <translation>Prédire son montant, ou la probabilité d’une issue.</translation>
    </message>
    <message>
        <source>Takes logarithms first, so that a few large units do not decide the fit.</source>
        <translation>Passe d’abord aux logarithmes, pour que quelques grandes unités ne décident pas de l’ajustement.</translation>
    </message>
</context>
<context>
    <name>semblance::NumberField</name>
    <message>
        <source>give a whole number from %1 to %2</source>
        <translation>indiquez un entier de %1 à %2</translation>
    </message>
    <message>
        <source>give a number from %1 to %2</source>
        <translation>indiquez un nombre de %1 à %2</translation>
    </message>
</context>
<context>
    <name>semblance::PageRail</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
</context>
<context>
    <name>semblance::Plot</name>
    <message>
        <source>&amp;Save Plot…</source>
        <translation>&amp;Enregistrer le graphique…</translation>
    </message>
    <message>
        <source>&amp;Copy Plot</source>
        <translation>&amp;Copier le graphique</translation>
    </message>
    <message>
        <source>Save the plot as PNG, SVG or PDF</source>
        <translation>Enregistrer le graphique en PNG, SVG ou PDF</translation>
    </message>
    <message>
        <source>Save plot</source>
        <translation>Enregistrer le graphique</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 en fonction de %2</translation>
    </message>
</context>
<context>
    <name>semblance::ProfileHeader</name>
    <message>
        <source>no gaps</source>
        <translation>0 manquant</translation>
    </message>
    <message>
        <source>1 gap</source>
        <translation>1 manquant</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gaps</source>
        <translation>
            <numerusform>%Ln manquant</numerusform>
            <numerusform>%Ln manquants</numerusform>
        </translation>
    </message>
    <message>
        <source>1 label</source>
        <translation>1 modalité</translation>
    </message>
    <message numerus="yes">
        <source>%Ln labels</source>
        <translation>
            <numerusform>%Ln modalité</numerusform>
            <numerusform>%Ln modalités</numerusform>
        </translation>
    </message>
    <message>
        <source>no zeros</source>
        <translation>aucun zéro</translation>
    </message>
    <message>
        <source>1 zero</source>
        <translation>1 zéro</translation>
    </message>
    <message numerus="yes">
        <source>%Ln zeros</source>
        <translation>
            <numerusform>%Ln zéro</numerusform>
            <numerusform>%Ln zéros</numerusform>
        </translation>
    </message>
    <message>
        <source>num</source>
        <translation>num.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texte</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>From %1 to %2, drawn on a log scale</source>
        <translation>De %1 à %2, en échelle logarithmique</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 à %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>semblance::ProgressView</name>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>With the plan that this run was given</source>
        <translation>Avec le plan donné à cette exécution</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>Avancement de l’exécution</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Itération</translation>
    </message>
    <message>
        <source>Mean log density</source>
        <translation>Log-densité moyenne</translation>
    </message>
    <message>
        <source>Progress by model</source>
        <translation>Avancement par modèle</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Démarrage</translation>
    </message>
    <message>
        <source>It starts when the runs before it have ended.</source>
        <translation>Elle démarre à la fin des exécutions précédentes.</translation>
    </message>
    <message>
        <source>The project was closed before this run had ended.</source>
        <translation>Le projet a été fermé avant la fin de cette exécution.</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>Modèle %1</translation>
    </message>
</context>
<context>
    <name>semblance::ProjectCommands</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Le fichier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Ouvrir un projet</translation>
    </message>
    <message>
        <source>Open Data or a Plan</source>
        <translation>Ouvrir des données ou un plan</translation>
    </message>
    <message>
        <source>Data and plans (%1 *.toml);;All files (*)</source>
        <translation>Données et plans (%1 *.toml);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Projects (*.semblance)</source>
        <translation>Projets (*.semblance)</translation>
    </message>
    <message>
        <source>Import Edit Rules</source>
        <translation>Importer des règles de contrôle</translation>
    </message>
    <message>
        <source>Edit rules and tables (%1);;All files (*)</source>
        <translation>Règles de contrôle et tables (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open the Folder of a Batch Run</source>
        <translation>Ouvrir le dossier d’une exécution par lot</translation>
    </message>
    <message>
        <source>New Project from Data</source>
        <translation>Nouveau projet depuis des données</translation>
    </message>
    <message>
        <source>New Project from a Plan</source>
        <translation>Nouveau projet depuis un plan</translation>
    </message>
    <message>
        <source>Reading the plan and its data</source>
        <translation>Lecture du plan et de ses données</translation>
    </message>
    <message>
        <source>Reading the run</source>
        <translation>Lecture de l’exécution</translation>
    </message>
    <message>
        <source>New Project from a Batch Run</source>
        <translation>Nouveau projet depuis une exécution par lot</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Nouveau projet</translation>
    </message>
    <message>
        <source>Open the data first, and then its rules.</source>
        <translation>Ouvrez d’abord les données, puis leurs règles.</translation>
    </message>
    <message>
        <source>Reading the rules</source>
        <translation>Lecture des règles</translation>
    </message>
    <message>
        <source>Import the rules of %1</source>
        <translation>Importer les règles de %1</translation>
    </message>
    <message>
        <source>The rules of %1 replace the earlier ones, which Undo brings back.</source>
        <translation>Les règles de %1 remplacent les précédentes, que la commande Annuler rétablit.</translation>
    </message>
    <message>
        <source>The rules of %1 are on the Edits page.</source>
        <translation>Les règles de %1 sont à la page Contrôles.</translation>
    </message>
    <message>
        <source>Opening the sample</source>
        <translation>Ouverture de l’exemple</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Enregistrer le projet</translation>
    </message>
    <message>
        <source>A Run Is Under Way</source>
        <translation>Une exécution est en cours</translation>
    </message>
    <message>
        <source>A run has not finished.</source>
        <translation>Une exécution n’est pas terminée.</translation>
    </message>
    <message>
        <source>You can let it finish first. If you stop it, the project keeps its plan, and you can start it again later.</source>
        <translation>Vous pouvez la laisser finir. Si vous l’arrêtez, le projet garde son plan, et vous pourrez la relancer plus tard.</translation>
    </message>
    <message>
        <source>Let It &amp;Finish</source>
        <translation>La laisser &amp;finir</translation>
    </message>
    <message>
        <source>&amp;Stop It</source>
        <translation>L’a&amp;rrêter</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>Your changes and runs are not all in a project file. Save them?</source>
        <translation>Vos modifications et exécutions ne sont pas toutes dans un fichier de projet. Les enregistrer&#xa0;?</translation>
    </message>
</context>
<context>
    <name>semblance::ProjectLocation</name>
    <message>
        <source>Save Project (Confidential)</source>
        <translation>Enregistrer le projet (confidentiel)</translation>
    </message>
    <message>
        <source>Project (*.semblance)</source>
        <translation>Projet (*.semblance)</translation>
    </message>
    <message>
        <source>Write nothing yet: keep the project in &amp;memory until I save it</source>
        <translation>Ne rien écrire&#xa0;: garder le projet en mémo&amp;ire jusqu’à son enregistrement</translation>
    </message>
    <message>
        <source>&amp;Project file</source>
        <translation>Fichier de &amp;projet</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>Parco&amp;urir…</translation>
    </message>
    <message>
        <source>It will hold a copy of the confidential data and all your work, saved as you go. Only you can read it.</source>
        <translation>Il contiendra une copie des données confidentielles et tout votre travail, enregistré au fur et à mesure. Vous seul pouvez le lire.</translation>
    </message>
    <message>
        <source>Say where the project file is to be kept.</source>
        <translation>Indiquez où conserver le fichier de projet.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name for the project.</source>
        <translation>%1 existe déjà. Choisissez un autre nom pour le projet.</translation>
    </message>
    <message>
        <source>The folder %1 is not there, or you may not write to it. Choose another for the project.</source>
        <translation>Le dossier %1 n’existe pas, ou vous ne pouvez y écrire. Choisissez-en un autre pour le projet.</translation>
    </message>
</context>
<context>
    <name>semblance::QuantilePlot</name>
    <message>
        <source>Quantiles</source>
        <translation>Quantiles</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Égalité</translation>
    </message>
</context>
<context>
    <name>semblance::QuestionBox</name>
    <message>
        <source>Type a number, and press Enter.</source>
        <translation>Un nombre, puis Entrée</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
</context>
<context>
    <name>semblance::RecordsModel</name>
    <message>
        <source>Missing</source>
        <translation>Manquant</translation>
    </message>
    <message>
        <source>Not collected in this cell</source>
        <translation>Non collecté dans cette cellule</translation>
    </message>
    <message>
        <source>Fails %1</source>
        <translation>Enfreint %1</translation>
    </message>
    <message>
        <source>Locked: no run changes this value.</source>
        <translation>Verrouillée&#xa0;: aucune exécution ne change cette valeur.</translation>
    </message>
</context>
<context>
    <name>semblance::RecordsTab</name>
    <message>
        <source>Reported records</source>
        <translation>Enregistrements déclarés</translation>
    </message>
    <message>
        <source>Records to show</source>
        <translation>Enregistrements à afficher</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Tous les enregistrements</translation>
    </message>
    <message>
        <source>Failing records</source>
        <translation>Enregistrements en échec</translation>
    </message>
    <message>
        <source>Records with gaps</source>
        <translation>Avec valeurs manquantes</translation>
    </message>
    <message>
        <source>Passing records</source>
        <translation>Enregistrements conformes</translation>
    </message>
    <message>
        <source>Records with locks</source>
        <translation>Avec verrous</translation>
    </message>
    <message>
        <source>Column to filter</source>
        <translation>Colonne à filtrer</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Filter: text, &gt; 100 or 10 .. 20</source>
        <translation>Filtre&#xa0;: texte, &gt; 100 ou 10 .. 20</translation>
    </message>
    <message>
        <source>Vouch for the selected values, so that no run changes them (Ctrl+L)</source>
        <translation>Confirmer les valeurs sélectionnées, pour qu’aucune exécution ne les change (Ctrl+L)</translation>
    </message>
    <message>
        <source>Any column</source>
        <translation>Toute colonne</translation>
    </message>
    <message>
        <source>%1 of %2 shown</source>
        <translation>Affichés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Unlock Values</source>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Lock Values</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Up to %1 values can be locked at once. To trust a whole item more, raise its reliability on the Columns tab.</source>
        <translation>On peut verrouiller jusqu’à %1 valeurs à la fois. Pour se fier davantage à toute une variable, augmentez sa fiabilité dans l’onglet Colonnes.</translation>
    </message>
    <message>
        <source>Shows all records, or only those of one kind.</source>
        <translation>Affiche tous les enregistrements, ou seulement ceux d’une sorte.</translation>
    </message>
    <message>
        <source>The column that the filter looks in.</source>
        <translation>La colonne où le filtre cherche.</translation>
    </message>
    <message>
        <source>Shows only records with this text, this number, or a number in this range.</source>
        <translation>N’affiche que les enregistrements ayant ce texte, ce nombre, ou un nombre de cette plage.</translation>
    </message>
</context>
<context>
    <name>semblance::RepairsModel</name>
    <message>
        <source>Lock</source>
        <translation>Verrou</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enreg.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Déclaré</translation>
    </message>
    <message>
        <source>Imputed</source>
        <translation>Imputé</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Proba.</translation>
    </message>
    <message>
        <source>Effect on total</source>
        <translation>Effet sur le total</translation>
    </message>
    <message>
        <source>Tick a reported value that you know is right. Later runs leave it as it is.</source>
        <translation>Cochez une valeur déclarée que vous savez juste. Les exécutions suivantes la laissent telle quelle.</translation>
    </message>
    <message>
        <source>The mean over the imputed files.</source>
        <translation>La moyenne sur les fichiers imputés.</translation>
    </message>
    <message>
        <source>How sure the model is that the reported value is wrong.</source>
        <translation>À quel point le modèle est sûr que la valeur déclarée est fausse.</translation>
    </message>
    <message>
        <source>The change, as a share of the item&apos;s imputed total in the whole file.</source>
        <translation>Le changement, en part du total imputé de la variable dans tout le fichier.</translation>
    </message>
    <message>
        <source>The value as it was reported; empty for a gap.</source>
        <translation>La valeur telle que déclarée&#xa0;; vide si elle manquait.</translation>
    </message>
</context>
<context>
    <name>semblance::RepairsView</name>
    <message>
        <source>Kind of fault</source>
        <translation>Sorte d’erreur</translation>
    </message>
    <message>
        <source>All faults</source>
        <translation>Toutes les erreurs</translation>
    </message>
    <message>
        <source>Find a record or item</source>
        <translation>Enreg., variable</translation>
    </message>
    <message>
        <source>Values replaced: %1</source>
        <translation>Valeurs remplacées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Repairs, largest effect on a total first</source>
        <translation>Corrections, par effet décroissant sur un total</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrou</translation>
    </message>
    <message>
        <source>Lists only the repairs of one kind of fault.</source>
        <translation>Ne liste que les corrections d’une sorte d’erreur.</translation>
    </message>
    <message>
        <source>Lists only the repairs whose record or item contains this text.</source>
        <translation>Ne liste que les corrections dont l’enregistrement ou la variable contient ce texte.</translation>
    </message>
</context>
<context>
    <name>semblance::ReporterPanel</name>
    <message>
        <source>Column of the reporter type</source>
        <translation>Colonne du type de déclarant</translation>
    </message>
    <message>
        <source>Column of the months in business</source>
        <translation>Colonne des mois d’activité</translation>
    </message>
    <message>
        <source>Narrowing of profit ratios</source>
        <translation>Resserrement des ratios de profit</translation>
    </message>
    <message>
        <source>What each label means</source>
        <translation>Sens de chaque modalité</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Modalité</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Signifie</translation>
    </message>
    <message>
        <source>Kinds of item</source>
        <translation>Sortes de variables</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flux</translation>
    </message>
    <message>
        <source>1st quarter</source>
        <translation>1er trim.</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Profit</translation>
    </message>
    <message>
        <source>1st quarter of</source>
        <translation>1er trim. de</translation>
    </message>
    <message>
        <source>It accrues over the year. Its ratios to other items are prorated by the months.</source>
        <translation>Elle s’accumule sur l’année. Ses ratios aux autres variables sont proratisés selon les mois.</translation>
    </message>
    <message>
        <source>It is measured in the first quarter. Edits on it are dropped for births.</source>
        <translation>Elle est mesurée au premier trimestre. Ses contrôles sont abandonnés pour les créations.</translation>
    </message>
    <message>
        <source>It bears on profit. Its ratios narrow for deaths, and over payroll rise for births.</source>
        <translation>Elle pèse sur le profit. Ses ratios se resserrent pour les cessations&#xa0;; ceux à la masse salariale montent pour les créations.</translation>
    </message>
    <message>
        <source>The annual item that equals it after a death in the first quarter.</source>
        <translation>La variable annuelle qui lui est égale après une cessation au premier trimestre.</translation>
    </message>
    <message>
        <source>The share of its width by which a limit of a profit ratio moves inwards</source>
        <translation>La part de sa largeur dont se resserre une borne d’un ratio de profit</translation>
    </message>
    <message>
        <source>T&amp;ype</source>
        <translation>T&amp;ype</translation>
    </message>
    <message>
        <source>&amp;Months</source>
        <translation>&amp;Mois</translation>
    </message>
    <message>
        <source>&amp;Narrow profit ratios by</source>
        <translation>&amp;Resserrer les ratios de profit de</translation>
    </message>
    <message>
        <source>Narrow the profit ratios</source>
        <translation>Resserrer les ratios de profit</translation>
    </message>
    <message>
        <source>“%1” has too many different values to be the reporter type.</source>
        <translation>«&#xa0;%1&#xa0;» a trop de valeurs différentes pour être le type de déclarant.</translation>
    </message>
    <message>
        <source>Choose the column of the reporter type</source>
        <translation>Choisir la colonne du type de déclarant</translation>
    </message>
    <message>
        <source>Choose the column of the months</source>
        <translation>Choisir la colonne des mois</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Choose the column that tells full-year reporters from births and deaths.</source>
        <translation>Choisissez la colonne qui distingue les déclarants de l’année entière des créations et cessations.</translation>
    </message>
    <message>
        <source>The derived edits are listed under their full-year rules, and follow them until you change one. The type and the months are released as they are.</source>
        <translation>Les contrôles dérivés figurent sous leurs règles annuelles, et les suivent tant que vous ne les modifiez pas. Le type et les mois sont diffusés tels quels.</translation>
    </message>
    <message>
        <source>Say which labels are births and deaths, choose the months, and tick the flow items. Edits are then derived from your ratios.</source>
        <translation>Indiquez quelles modalités sont des créations et des cessations, choisissez les mois, et cochez les variables de flux. Des contrôles sont alors dérivés de vos ratios.</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>Sens de %1</translation>
    </message>
    <message>
        <source>Full year</source>
        <translation>Année entière</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>1st-quarter death</source>
        <translation>Cessation au 1er trim.</translation>
    </message>
    <message>
        <source>Later death</source>
        <translation>Cessation ultérieure</translation>
    </message>
    <message>
        <source>Say what %1 means</source>
        <translation>Indiquer le sens de %1</translation>
    </message>
    <message>
        <source>%1 is the first quarter of</source>
        <translation>%1 est le premier trimestre de</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Marquer %1</translation>
    </message>
    <message>
        <source>Pair %1 with its annual item</source>
        <translation>Associer %1 à sa variable annuelle</translation>
    </message>
    <message>
        <source>The column that tells full-year reporters from births and deaths.</source>
        <translation>La colonne qui distingue les déclarants de l’année entière des créations et cessations.</translation>
    </message>
    <message>
        <source>The column that says for how many months of the year a unit was in business.</source>
        <translation>La colonne qui dit combien de mois de l’année une unité a été active.</translation>
    </message>
    <message>
        <source>Records with this label get the edits of this type of reporter.</source>
        <translation>Les enregistrements de cette modalité reçoivent les contrôles de ce type de déclarant.</translation>
    </message>
</context>
<context>
    <name>semblance::ResultView</name>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Erronés</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Itérations</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Composantes</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetés</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Plafonnés</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Grandeur</translation>
    </message>
    <message>
        <source>R-hat</source>
        <translation>R-chapeau</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Tirages</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publié</translation>
    </message>
    <message>
        <source>The data&apos;s own</source>
        <translation>Celui des données</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Largest gap</source>
        <translation>Écart maximal</translation>
    </message>
    <message>
        <source>Every record made passes the edits.</source>
        <translation>Chaque enregistrement produit satisfait les contrôles.</translation>
    </message>
    <message>
        <source>The run has converged, and every record made passes the edits.</source>
        <translation>L’exécution a convergé, et chaque enregistrement produit satisfait les contrôles.</translation>
    </message>
    <message>
        <source>Every record made passes the edits, but the model has not converged, so another seed may give other repairs.</source>
        <translation>Tout enregistrement produit respecte les contrôles, mais le modèle n’a pas convergé&#xa0;: une autre graine peut donner d’autres corrections.</translation>
    </message>
    <message>
        <source>Every record made passes the edits, but 1 of %1 models has not converged, so another seed may give other repairs.</source>
        <translation>Tout enregistrement produit respecte les contrôles, mais 1 modèle sur %1 n’a pas convergé&#xa0;: une autre graine peut donner d’autres corrections.</translation>
    </message>
    <message numerus="yes">
        <source>Every record made passes the edits, but %Ln of %1 models have not converged, so another seed may give other repairs.</source>
        <translation>
            <numerusform>Tout enregistrement produit respecte les contrôles, mais %Ln modèle sur %1 n’a pas convergé&#xa0;: une autre graine peut donner d’autres corrections.</numerusform>
            <numerusform>Tout enregistrement produit respecte les contrôles, mais %Ln modèles sur %1 n’ont pas convergé&#xa0;: une autre graine peut donner d’autres corrections.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more sweeps under Advanced settings.</source>
        <translation>Autorisez plus d’itérations dans «&#xa0;Paramètres avancés&#xa0;».</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>The run has nothing to add.</source>
        <translation>L’exécution n’a rien à signaler.</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Corrections</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Convergence</translation>
    </message>
    <message>
        <source>Totals and protection</source>
        <translation>Totaux et protection</translation>
    </message>
    <message>
        <source>The first synthetic file</source>
        <translation>Le premier fichier synthétique</translation>
    </message>
    <message>
        <source>Synthetic records</source>
        <translation>Données synthétiques</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Save Files…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Write the imputed and synthetic files and the report to a confidential folder</source>
        <translation>Écrire les fichiers imputés et synthétiques et le rapport dans un dossier confidentiel</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>&amp;Export Its Plan and Seed…</source>
        <translation>&amp;Exporter son plan et sa graine…</translation>
    </message>
    <message>
        <source>&amp;Go Back to Its Data, Edits and Settings</source>
        <translation>&amp;Revenir à ses données, contrôles et paramètres</translation>
    </message>
    <message>
        <source>Save &amp;One File for Excel, SAS, Stata or SPSS…</source>
        <translation>Enregistrer &amp;un fichier pour Excel, SAS, Stata ou SPSS…</translation>
    </message>
    <message>
        <source>&amp;Delete This Run…</source>
        <translation>&amp;Supprimer cette exécution…</translation>
    </message>
    <message>
        <source>The mean number of normal components in use.</source>
        <translation>Le nombre moyen de composantes normales utilisées.</translation>
    </message>
    <message>
        <source>Of draws from the unrestricted mixture, those that fail an edit.</source>
        <translation>Parmi les tirages du mélange non contraint, ceux qui échouent à un contrôle.</translation>
    </message>
    <message>
        <source>How often the limit on those draws was reached.</source>
        <translation>La fréquence à laquelle le plafond de ces tirages a été atteint.</translation>
    </message>
    <message>
        <source>Split R-hat: near 1 if the halves of the chains agree.</source>
        <translation>R-chapeau scindé&#xa0;: proche de 1 si les moitiés des chaînes concordent.</translation>
    </message>
    <message>
        <source>The effective sample size: how many independent draws the chain is worth.</source>
        <translation>La taille effective&#xa0;: le nombre de tirages indépendants que vaut la chaîne.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Itération</translation>
    </message>
    <message>
        <source>Mean log density</source>
        <translation>Log-densité moyenne</translation>
    </message>
    <message>
        <source>Mixing of the chosen model</source>
        <translation>Mélange des chaînes du modèle choisi</translation>
    </message>
    <message>
        <source>Between a synthetic total and its target, over all items and files.</source>
        <translation>Entre un total synthétique et sa cible, sur toutes les variables et tous les fichiers.</translation>
    </message>
    <message>
        <source>Calibration of totals</source>
        <translation>Calage des totaux</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>Synthetic files from another program: %1</source>
        <translation>Fichiers synthétiques d’un autre programme&#xa0;: %1</translation>
    </message>
    <message>
        <source>Files: %1 imputed, %2 synthetic  ·  Seed %3</source>
        <translation>Imputés&#xa0;: %1, synthétiques&#xa0;: %2  ·  Graine %3</translation>
    </message>
    <message>
        <source>Stale: the data, roles, locks or edits have changed since this run.</source>
        <translation>Périmée&#xa0;: les données, rôles, verrous ou contrôles ont changé depuis cette exécution.</translation>
    </message>
    <message>
        <source>The largest companies of each cell were scaled by a secret factor, at least %1 from 1, before synthesis.</source>
        <translation>Avant la synthèse, les plus grandes entreprises de chaque cellule ont été multipliées par un facteur secret, éloigné de 1 d’au moins %1.</translation>
    </message>
    <message>
        <source>⚠ The largest companies were not protected in this run.</source>
        <translation>⚠ Les plus grandes entreprises n’ont pas été protégées dans cette exécution.</translation>
    </message>
    <message>
        <source>No totals were calibrated.</source>
        <translation>Aucun total n’a été calé.</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Notes (%1)</translation>
    </message>
    <message>
        <source>Go back to the plan of %1</source>
        <translation>Revenir au plan de %1</translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation>Supprimer l’exécution</translation>
    </message>
    <message>
        <source>Delete %1 and its files from the project? This cannot be undone.</source>
        <translation>Supprimer du projet %1 et ses fichiers&#xa0;? C’est irréversible.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>How many records the model was fitted to.</source>
        <translation>Le nombre d’enregistrements sur lesquels le modèle a été ajusté.</translation>
    </message>
    <message>
        <source>Records that fail an edit or have a gap.</source>
        <translation>Les enregistrements qui enfreignent un contrôle ou ont un manquant.</translation>
    </message>
    <message>
        <source>How many times each chain went through all the records.</source>
        <translation>Combien de fois chaque chaîne a parcouru tous les enregistrements.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>How much it varies over the sweeps. Up to 0.005, or 0.05 for the log density, is too little to matter, and counts as converged.</source>
        <translation>Sa variation au fil des itérations. Jusqu’à 0,005, ou 0,05 pour la log-densité, elle est négligeable et vaut convergence.</translation>
    </message>
</context>
<context>
    <name>semblance::ReviewPage</name>
    <message>
        <source>Load a Policy</source>
        <translation>Charger une politique</translation>
    </message>
    <message>
        <source>Policy (*.toml)</source>
        <translation>Politique (*.toml)</translation>
    </message>
    <message>
        <source>Reading the policy</source>
        <translation>Lecture de la politique</translation>
    </message>
    <message>
        <source>Judge run %1 by: %2</source>
        <translation>Juger l’exécution %1 selon&#xa0;: %2</translation>
    </message>
    <message>
        <source>policy</source>
        <translation>politique</translation>
    </message>
    <message>
        <source>Saving the policy</source>
        <translation>Enregistrement de la politique</translation>
    </message>
    <message>
        <source>Override %1 for run %2: %3</source>
        <translation>Déroger à %1 pour l’exécution %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Withdraw the override of %1 for run %2</source>
        <translation>Retirer la dérogation à %1 pour l’exécution %2</translation>
    </message>
    <message>
        <source>Sign off run %1</source>
        <translation>Viser l’exécution %1</translation>
    </message>
    <message>
        <source>review of run %1</source>
        <translation>examen exécution %1</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Page web (*.html)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Écriture du rapport</translation>
    </message>
    <message>
        <source>Save the report on run %1 to %2</source>
        <translation>Enregistrer le rapport de l’exécution %1 dans %2</translation>
    </message>
    <message>
        <source>The confidential report is in %1.</source>
        <translation>Le rapport confidentiel est dans %1.</translation>
    </message>
    <message>
        <source>Save a Bundle for the Reviewer (Confidential)</source>
        <translation>Enregistrer un dossier d’examen (confidentiel)</translation>
    </message>
    <message>
        <source>confidential-run-%1-for-review</source>
        <translation>confidentiel-execution-%1-pour-examen</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Exécution %1</translation>
    </message>
    <message>
        <source>Writing the bundle</source>
        <translation>Écriture du dossier d’examen</translation>
    </message>
    <message>
        <source>Send run %1 for review in %2</source>
        <translation>Envoyer l’exécution %1 pour examen dans %2</translation>
    </message>
    <message>
        <source>The bundle is in %1. It holds the reported data, and only you can read it: hand it to the reviewer as you would the data. They open it as a project.</source>
        <translation>Le dossier d’examen est dans %1. Il contient les données déclarées, et vous seul pouvez le lire&#xa0;: transmettez-le comme les données elles-mêmes. Il s’ouvre comme un projet.</translation>
    </message>
    <message>
        <source>Name a New Folder for the Files to Publish</source>
        <translation>Nommer un nouveau dossier pour les fichiers à publier</translation>
    </message>
    <message>
        <source>release</source>
        <translation>diffusion</translation>
    </message>
    <message>
        <source>Releasing the files</source>
        <translation>Diffusion des fichiers</translation>
    </message>
    <message>
        <source>Release run %1 to %2</source>
        <translation>Diffuser l’exécution %1 dans %2</translation>
    </message>
    <message>
        <source>The files in %1 may be published. The release is entered in the ledger.</source>
        <translation>Les fichiers de %1 peuvent être publiés. La diffusion est inscrite au registre.</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Politique</translation>
    </message>
    <message>
        <source>Go to Synthesize</source>
        <translation>Aller à Synthèse</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécution</translation>
    </message>
    <message>
        <source>Load a Policy…</source>
        <translation>Charger une politique…</translation>
    </message>
    <message>
        <source>Use the Default Policy</source>
        <translation>Utiliser la politique par défaut</translation>
    </message>
    <message>
        <source>Save This Policy…</source>
        <translation>Enregistrer cette politique…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Examen</translation>
    </message>
    <message>
        <source>Rules of the policy</source>
        <translation>Règles de la politique</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Notes for the report</source>
        <translation>Notes pour le rapport</translation>
    </message>
    <message>
        <source>Write notes on run %1</source>
        <translation>Annoter l’exécution %1</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Rapport…</translation>
    </message>
    <message>
        <source>Save the confidential report as PDF or HTML</source>
        <translation>Enregistrer le rapport confidentiel en PDF ou HTML</translation>
    </message>
    <message>
        <source>Send for Review…</source>
        <translation>Transmettre…</translation>
    </message>
    <message>
        <source>Save this run as a confidential project that a reviewer can open</source>
        <translation>Enregistrer cette exécution comme projet confidentiel, à ouvrir pour l’examen</translation>
    </message>
    <message>
        <source>Sign Off…</source>
        <translation>Viser…</translation>
    </message>
    <message>
        <source>Vouch for these files, once they fail no rule</source>
        <translation>Se porter garant de ces fichiers, dès qu’ils n’enfreignent aucune règle</translation>
    </message>
    <message>
        <source>Two Files…</source>
        <translation>Deux fichiers…</translation>
    </message>
    <message>
        <source>For controlled access: the synthetic files, and apart from them the real records without their locations</source>
        <translation>En accès contrôlé&#xa0;: les fichiers synthétiques et, à part, les enregistrements réels sans leur localisation</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Diffuser…</translation>
    </message>
    <message>
        <source>Write the files for publication, once the verdict allows it</source>
        <translation>Écrire les fichiers à publier, dès que le verdict le permet</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Rien à examiner pour l’instant</translation>
    </message>
    <message>
        <source>Make a run on the Synthesize page, or open synthetic files from another program.</source>
        <translation>Lancez une exécution à la page Synthèse, ou ouvrez des fichiers synthétiques d’un autre programme.</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Lecture de l’exécution…</translation>
    </message>
    <message>
        <source>The review</source>
        <translation>L’examen</translation>
    </message>
    <message>
        <source>This cannot be reviewed</source>
        <translation>Examen impossible</translation>
    </message>
    <message>
        <source>Measuring risk…</source>
        <translation>Mesure du risque…</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1&#xa0;% effectués</translation>
    </message>
    <message>
        <source>This cannot be judged</source>
        <translation>Jugement impossible</translation>
    </message>
    <message>
        <source>These files are judged by their formal guarantee, not by how the noise fell.</source>
        <translation>Ces fichiers sont jugés sur leur garantie formelle, non sur le bruit effectivement tiré.</translation>
    </message>
    <message>
        <source>Signed Off</source>
        <translation>Visé</translation>
    </message>
    <message>
        <source>Two-File Release</source>
        <translation>Diffusion en deux fichiers</translation>
    </message>
    <message>
        <source>This writes two folders: the synthetic files with their locations, and the real records without them. Both are for controlled access, and nobody may have both at the same time. The real records must never be published.

Tick any other column of fine geography, to leave it out of the real records.</source>
        <translation>Deux dossiers sont écrits&#xa0;: les fichiers synthétiques avec leur localisation, et les enregistrements réels sans elle. Tous deux sont en accès contrôlé, et personne ne doit avoir les deux à la fois. Les enregistrements réels ne doivent jamais être publiés.

Cochez toute autre colonne de géographie fine à retirer des enregistrements réels.</translation>
    </message>
    <message>
        <source>Columns to leave out</source>
        <translation>Colonnes à retirer</translation>
    </message>
    <message>
        <source>Name the Folders…</source>
        <translation>Nommer les dossiers…</translation>
    </message>
    <message>
        <source>Name a New Folder for the Synthetic Files</source>
        <translation>Nommer un nouveau dossier pour les fichiers synthétiques</translation>
    </message>
    <message>
        <source>synthetic-with-locations</source>
        <translation>synthetique-avec-localisation</translation>
    </message>
    <message>
        <source>Name a New Folder for the Real Records (Confidential)</source>
        <translation>Nommer un nouveau dossier pour les enregistrements réels (confidentiel)</translation>
    </message>
    <message>
        <source>confidential-without-locations</source>
        <translation>confidentiel-sans-localisation</translation>
    </message>
    <message>
        <source>Release run %1 to %2, and its real records to %3</source>
        <translation>Diffuser l’exécution %1 dans %2, et ses enregistrements réels dans %3</translation>
    </message>
    <message>
        <source>The synthetic files are in %1, and the real records in %2. Give access to one at a time, and never publish the second.</source>
        <translation>Les fichiers synthétiques sont dans %1, et les enregistrements réels dans %2. Ne donnez accès qu’à un dossier à la fois, et ne publiez jamais le second.</translation>
    </message>
    <message>
        <source>The run whose files are judged.</source>
        <translation>L’exécution dont les fichiers sont jugés.</translation>
    </message>
</context>
<context>
    <name>semblance::RiskUtilityPlot</name>
    <message>
        <source>Risk against utility: the lower left is best</source>
        <translation>Risque et utilité&#xa0;: le mieux est en bas à gauche</translation>
    </message>
    <message>
        <source>Misfit: mean S_pMSE of all one- and two-way tables</source>
        <translation>Écart&#xa0;: S_pMSE moyen des tableaux à une et deux dimensions</translation>
    </message>
    <message>
        <source>Likeness to a copy (%)</source>
        <translation>Proximité d’une copie (%)</translation>
    </message>
    <message>
        <source>Passes the policy</source>
        <translation>Respecte la politique</translation>
    </message>
    <message>
        <source>Fails it</source>
        <translation>L’enfreint</translation>
    </message>
</context>
<context>
    <name>semblance::RuleList</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>Undet.</source>
        <translation>Indét.</translation>
    </message>
    <message>
        <source>A record passes a rule that does not apply to it</source>
        <translation>Un enregistrement satisfait une règle qui ne s’applique pas à lui</translation>
    </message>
    <message>
        <source>Undetermined: a gap keeps the rule from being judged</source>
        <translation>Indéterminé&#xa0;: une valeur manquante empêche de juger la règle</translation>
    </message>
    <message>
        <source>Delete Rule</source>
        <translation>Supprimer la règle</translation>
    </message>
    <message>
        <source>Switch on %1</source>
        <translation>Activer %1</translation>
    </message>
    <message>
        <source>Switch off %1</source>
        <translation>Désactiver %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>conflit</translation>
    </message>
    <message>
        <source>It contradicts other rules.</source>
        <translation>Elle contredit d’autres règles.</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>dérivée</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>abandonnée</translation>
    </message>
    <message>
        <source>It follows from the reporter types until you change it.</source>
        <translation>Elle découle des types de déclarant tant que vous ne la modifiez pas.</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>remplacée</translation>
    </message>
    <message>
        <source>It no longer follows the full-year rule.</source>
        <translation>Elle ne suit plus la règle annuelle.</translation>
    </message>
    <message>
        <source>redundant</source>
        <translation>redondante</translation>
    </message>
    <message>
        <source>The other rules imply it.</source>
        <translation>Les autres règles l’impliquent.</translation>
    </message>
    <message>
        <source>Records that break the rule, and that a run will repair</source>
        <translation>Les enregistrements qui enfreignent la règle, et qu’une exécution corrigera</translation>
    </message>
    <message>
        <source>birth</source>
        <translation>création</translation>
    </message>
    <message>
        <source>first quarter death</source>
        <translation>cessation T1</translation>
    </message>
    <message>
        <source>later death</source>
        <translation>cessation ultérieure</translation>
    </message>
</context>
<context>
    <name>semblance::RulePane</name>
    <message>
        <source>Name of the rule</source>
        <translation>Nom de la règle</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nom (facultatif)</translation>
    </message>
    <message>
        <source>Checking the records…</source>
        <translation>Contrôle des enregistrements…</translation>
    </message>
    <message>
        <source>The rules cannot be checked</source>
        <translation>Les règles ne peuvent être vérifiées</translation>
    </message>
    <message>
        <source>No edits yet</source>
        <translation>Pas encore de contrôles</translation>
    </message>
    <message>
        <source>No rule is chosen</source>
        <translation>Aucune règle choisie</translation>
    </message>
    <message>
        <source>Add a ratio, a range or a balance on the left. Or start from a sector&apos;s template, let the data suggest balances, or open a rule file.</source>
        <translation>Ajoutez à gauche un ratio, une plage ou un équilibre. Ou partez d’un modèle sectoriel, laissez les données suggérer des équilibres, ou ouvrez un fichier de règles.</translation>
    </message>
    <message>
        <source>Line %1 has an error</source>
        <translation>La ligne %1 contient une erreur</translation>
    </message>
    <message>
        <source>This rule has no picture</source>
        <translation>Cette règle n’a pas de graphique</translation>
    </message>
    <message>
        <source>Add a Ratio</source>
        <translation>Ajouter un ratio</translation>
    </message>
    <message>
        <source>Edit as Text</source>
        <translation>Modifier en texte</translation>
    </message>
    <message>
        <source>Derived from the full-year rule: %1</source>
        <translation>Dérivée de la règle annuelle&#xa0;: %1</translation>
    </message>
    <message>
        <source>In place of the derived edit: %1</source>
        <translation>À la place du contrôle dérivé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Applies if %1</source>
        <translation>S’applique si %1</translation>
    </message>
    <message>
        <source>Applies to full-year reporters</source>
        <translation>Pour les déclarants de l’année entière</translation>
    </message>
    <message>
        <source>Applies to all records</source>
        <translation>Pour tous les enregistrements</translation>
    </message>
    <message>
        <source>Follow Parent</source>
        <translation>Dériver à nouveau</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Give up your change, and derive this edit from the full-year rule again</source>
        <translation>Abandonner votre modification, et dériver à nouveau ce contrôle de la règle annuelle</translation>
    </message>
    <message>
        <source>Another rule has the name “%1”.</source>
        <translation>Une autre règle s’appelle déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Name a rule</source>
        <translation>Nommer une règle</translation>
    </message>
    <message>
        <source>Change where a rule applies</source>
        <translation>Modifier le champ d’une règle</translation>
    </message>
    <message>
        <source>What lists, messages and reports call this rule.</source>
        <translation>Le nom de cette règle dans les listes, les messages et les rapports.</translation>
    </message>
</context>
<context>
    <name>semblance::RuleSession</name>
    <message>
        <source>Delete the rule %1</source>
        <translation>Supprimer la règle %1</translation>
    </message>
    <message>
        <source>“%1” was not done, because the project changed meanwhile.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été fait, car le projet a changé entre-temps.</translation>
    </message>
</context>
<context>
    <name>semblance::RuleSetsPanel</name>
    <message>
        <source>Name for the present rules</source>
        <translation>Nom des règles actuelles</translation>
    </message>
    <message>
        <source>Saved rule sets</source>
        <translation>Jeux de règles enregistrés</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>Restore the rule set %1</source>
        <translation>Rétablir le jeu de règles %1</translation>
    </message>
    <message>
        <source>Delete the rule set %1</source>
        <translation>Supprimer le jeu de règles %1</translation>
    </message>
    <message>
        <source>Save the rule set %1</source>
        <translation>Enregistrer le jeu de règles %1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save the rules under a name before you try something. You can then compare with them, and go back.</source>
        <translation>Enregistrez les règles sous un nom avant un essai. Vous pourrez alors comparer, et revenir en arrière.</translation>
    </message>
    <message>
        <source>Saves the present rules and bounds under this name, to compare or restore later.</source>
        <translation>Enregistre les règles et bornes actuelles sous ce nom, pour les comparer ou les rétablir plus tard.</translation>
    </message>
</context>
<context>
    <name>semblance::RuleTextEdit</name>
    <message>
        <source>One rule a line, such as  wage: 6 &lt;= payroll / employment &lt;= 120</source>
        <translation>Une règle par ligne, comme  wage: 6 &lt;= payroll / employment &lt;= 120</translation>
    </message>
</context>
<context>
    <name>semblance::RunQueue</name>
    <message>
        <source>Start a run</source>
        <translation>Lancer une exécution</translation>
    </message>
    <message>
        <source>Cancel a run</source>
        <translation>Annuler une exécution</translation>
    </message>
    <message>
        <source>Set the roles that the method needs</source>
        <translation>Définir les rôles qu’exige la méthode</translation>
    </message>
</context>
<context>
    <name>semblance::RunsPanel</name>
    <message>
        <source>None yet. Start one on the Synthesize page.</source>
        <translation>Aucune. Lancez-en une à la page Synthèse.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Exécutions</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>En file d’attente</translation>
    </message>
    <message>
        <source>No results</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Cancel this run</source>
        <translation>Annuler cette exécution</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Retirer de la liste</translation>
    </message>
    <message>
        <source>%1, took %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>⚠ stale</source>
        <translation>⚠ périmée</translation>
    </message>
    <message>
        <source>The data or the edits have changed since this run.</source>
        <translation>Les données ou les contrôles ont changé depuis cette exécution.</translation>
    </message>
</context>
<context>
    <name>semblance::RunsView</name>
    <message>
        <source>Runs</source>
        <translation>Exécutions</translation>
    </message>
    <message>
        <source>Each run against the data that it was made from. Lower is better, except for the overlap. The likeness is 0% for an independent sample and 100% for a copy.</source>
        <translation>Chaque exécution face aux données dont elle est issue. Plus c’est bas, mieux c’est, sauf pour le recouvrement. La proximité est de 0&#xa0;% pour un échantillon indépendant et de 100&#xa0;% pour une copie.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Mesure…</translation>
    </message>
    <message>
        <source>The review</source>
        <translation>L’examen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécution</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Politique</translation>
    </message>
    <message>
        <source>✓ Passes</source>
        <translation>✓ Respectée</translation>
    </message>
    <message>
        <source>✕ Fails</source>
        <translation>✕ Enfreinte</translation>
    </message>
    <message>
        <source>Likeness
to a copy</source>
        <translation>Proximité
d’une copie</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Largest gap
in a total</source>
        <translation>Écart max.
d’un total</translation>
    </message>
    <message>
        <source>Mean KS
distance</source>
        <translation>Distance KS
moyenne</translation>
    </message>
    <message>
        <source>Correlation
difference</source>
        <translation>Écart de
corrélation</translation>
    </message>
    <message>
        <source>Overlap
of slopes</source>
        <translation>Recouvrement
des pentes</translation>
    </message>
    <message>
        <source>Mean
S_pMSE</source>
        <translation>S_pMSE
moyen</translation>
    </message>
    <message>
        <source>Worst
S_pMSE</source>
        <translation>Pire
S_pMSE</translation>
    </message>
    <message>
        <source>Logistic
pMSE ratio</source>
        <translation>Rapport pMSE
logistique</translation>
    </message>
    <message>
        <source>Tree
pMSE ratio</source>
        <translation>Rapport pMSE
arbre</translation>
    </message>
    <message>
        <source>How far the run lies on the way from an independent sample (0%) to a copy (100%).</source>
        <translation>Où se situe l’exécution entre un échantillon indépendant (0&#xa0;%) et une copie (100&#xa0;%).</translation>
    </message>
    <message>
        <source>How many synthetic files the run has.</source>
        <translation>Le nombre de fichiers synthétiques de l’exécution.</translation>
    </message>
    <message>
        <source>The widest gap between a synthetic and an original total, over all items.</source>
        <translation>Le plus grand écart entre un total synthétique et un total original, sur toutes les variables.</translation>
    </message>
    <message>
        <source>The widest gap between the two cumulative distributions, averaged over the items.</source>
        <translation>Le plus grand écart entre les deux fonctions de répartition, en moyenne sur les variables.</translation>
    </message>
    <message>
        <source>The mean difference between original and synthetic correlations of logarithms.</source>
        <translation>La différence moyenne entre les corrélations originales et synthétiques des logarithmes.</translation>
    </message>
    <message>
        <source>The mean overlap of the 95% intervals for the ratios of the edits. Higher is better.</source>
        <translation>Le recouvrement moyen des intervalles à 95&#xa0;% des ratios des contrôles. Plus il est élevé, mieux c’est.</translation>
    </message>
    <message>
        <source>The mean misfit of all one- and two-way tables. About 1 or 2 is good.</source>
        <translation>L’écart moyen de tous les tableaux à une et deux dimensions. Environ 1 ou 2 est bon.</translation>
    </message>
    <message>
        <source>The misfit of the worst table. Above 10 is poor.</source>
        <translation>L’écart du pire tableau. Plus de 10 est mauvais.</translation>
    </message>
    <message>
        <source>How much better than chance a logistic model tells the files apart. About 1 or 2 is good.</source>
        <translation>À quel point un modèle logistique distingue les fichiers mieux que le hasard. Environ 1 ou 2 est bon.</translation>
    </message>
    <message>
        <source>How much better than chance a tree tells the files apart. About 1 or 2 is good.</source>
        <translation>À quel point un arbre distingue les fichiers mieux que le hasard. Environ 1 ou 2 est bon.</translation>
    </message>
</context>
<context>
    <name>semblance::ScatterMatrix</name>
    <message>
        <source>Failing</source>
        <translation>En échec</translation>
    </message>
</context>
<context>
    <name>semblance::ScatterPlot</name>
    <message>
        <source>Failing</source>
        <translation>En échec</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permis</translation>
    </message>
    <message>
        <source>Implied</source>
        <translation>Implicite</translation>
    </message>
    <message>
        <source>The arrow keys move a box that selects records. With Shift they change its size.</source>
        <translation>Les flèches déplacent un cadre qui sélectionne des enregistrements. Avec Maj, elles changent sa taille.</translation>
    </message>
</context>
<context>
    <name>semblance::ScatterView</name>
    <message>
        <source>Scatterplots</source>
        <translation>Nuages</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Axe Y</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Axe X</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmique</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linéaire</translation>
    </message>
    <message>
        <source>Drag over points to list their records.</source>
        <translation>Faites glisser sur des points pour lister leurs enregistrements.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Selected original records</source>
        <translation>Enregistrements originaux sélectionnés</translation>
    </message>
    <message>
        <source>Selected synthetic records</source>
        <translation>Enregistrements synthétiques sélectionnés</translation>
    </message>
    <message>
        <source>A scatterplot needs two numeric columns.</source>
        <translation>Un nuage de points exige deux colonnes numériques.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthétique</translation>
    </message>
    <message>
        <source>%1: %2 of %3 selected</source>
        <translation>%1&#xa0;: sélection de %2 sur %3</translation>
    </message>
    <message>
        <source>Plots the two items of a ratio edit, with the band that it allows.</source>
        <translation>Trace les deux variables d’un contrôle de ratio, avec la bande qu’il permet.</translation>
    </message>
    <message>
        <source>The item on the vertical axis.</source>
        <translation>La variable de l’axe vertical.</translation>
    </message>
    <message>
        <source>The item on the horizontal axis.</source>
        <translation>La variable de l’axe horizontal.</translation>
    </message>
    <message>
        <source>A logarithmic scale spreads out skewed amounts, so that small and large units can both be seen.</source>
        <translation>Une échelle logarithmique étale les montants asymétriques, pour qu’on voie les petites unités comme les grandes.</translation>
    </message>
</context>
<context>
    <name>semblance::ScopeDialog</name>
    <message>
        <source>Cells</source>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Where the Rule Applies</source>
        <translation>Champ de la règle</translation>
    </message>
    <message>
        <source>None: the rule applies to all records</source>
        <translation>Aucune&#xa0;: la règle s’applique à tous les enregistrements</translation>
    </message>
    <message>
        <source>Tick the labels that the rule is for, or type any condition.</source>
        <translation>Cochez les modalités visées par la règle, ou saisissez une condition.</translation>
    </message>
    <message>
        <source>Type a condition, such as employment &gt; 0. To tick cells or reporter types here, give a column the role of a cell on the Data page.</source>
        <translation>Saisissez une condition, comme employment &gt; 0. Pour cocher ici des cellules ou des types de déclarant, donnez à une colonne le rôle Cellule à la page Données.</translation>
    </message>
    <message>
        <source>This is not a condition.</source>
        <translation>Ce n’est pas une condition.</translation>
    </message>
</context>
<context>
    <name>semblance::SettingsForm</name>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Advanced settings</source>
        <translation>Paramètres avancés</translation>
    </message>
    <message>
        <source>Change the setting &quot;%1&quot;</source>
        <translation>Modifier le paramètre «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>random</source>
        <translation>aléatoire</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Balance tolerance</source>
        <translation>Tolérance d’équilibre</translation>
    </message>
    <message>
        <source>Balance tolerance (units)</source>
        <translation>Tolérance d’équilibre (unités)</translation>
    </message>
    <message>
        <source>How far a reported balance may be out and still pass. Its total is then recomputed.</source>
        <translation>L’écart qu’un équilibre déclaré peut avoir tout en restant conforme. Son total est alors recalculé.</translation>
    </message>
    <message>
        <source>from the data</source>
        <translation>d’après les données</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>The key to the scaling of the largest companies. Keep it the same for every release of these companies, even from corrected data, or the releases can be averaged.</source>
        <translation>La clé de la modification des plus grandes entreprises. Gardez la même pour toute diffusion de ces entreprises, même à partir de données corrigées, sinon on peut faire la moyenne des diffusions.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatique</translation>
    </message>
    <message>
        <source>give a list of numbers, as in %1</source>
        <translation>donnez une liste de nombres, comme %1</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tables (%1)</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lecture de %1</translation>
    </message>
    <message>
        <source>How the synthetic records are made. Each card says what its method is for.</source>
        <translation>Comment les enregistrements synthétiques sont produits. Chaque carte dit à quoi sert sa méthode.</translation>
    </message>
    <message>
        <source>The same plan and seed give the same files. Each run records the seed that it used. Leave it empty for a release: whoever knows a seed can repeat the random draws.</source>
        <translation>Le même plan et la même graine donnent les mêmes fichiers. Chaque exécution consigne sa graine. Laissez-la vide pour une diffusion&#xa0;: qui la connaît peut refaire les tirages aléatoires.</translation>
    </message>
</context>
<context>
    <name>semblance::SmallAreaView</name>
    <message>
        <source>Small areas</source>
        <translation>Petits domaines</translation>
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
        <translation>4 ou plus</translation>
    </message>
    <message>
        <source>Establishments</source>
        <translation>Établissements</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Directe</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimation</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Errors by size of area</source>
        <translation>Erreurs par taille de domaine</translation>
    </message>
    <message>
        <source>The model weighs each noisy total against what similar areas and the public covariates suggest. It spends no budget.</source>
        <translation>Le modèle confronte chaque total bruité à ce que suggèrent les domaines semblables et les covariables publiques. Il ne dépense aucun budget.</translation>
    </message>
    <message>
        <source>90% intervals</source>
        <translation>Intervalles à 90&#xa0;%</translation>
    </message>
    <message>
        <source>Direct error</source>
        <translation>Erreur directe</translation>
    </message>
    <message>
        <source>The root mean squared error of the noisy totals.</source>
        <translation>La racine de l’erreur quadratique moyenne des totaux bruités.</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>Intervals that hold the true total. About 90% should.</source>
        <translation>Intervalles qui contiennent le vrai total. Il en faut environ 90&#xa0;%.</translation>
    </message>
    <message>
        <source>This run made no estimates. Choose &quot;Small areas&quot; on the Synthesize page, and run again.</source>
        <translation>Cette exécution n’a rien estimé. Choisissez «&#xa0;Petits domaines&#xa0;» à la page Synthèse, puis relancez.</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Zones</translation>
    </message>
    <message>
        <source>Model&apos;s error</source>
        <translation>Erreur du modèle</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>La colonne à comparer entre l’original et les données synthétiques.</translation>
    </message>
    <message>
        <source>How many establishments the total is made of.</source>
        <translation>Le nombre d’établissements qui composent le total.</translation>
    </message>
    <message>
        <source>The true total, which is confidential.</source>
        <translation>Le vrai total, qui est confidentiel.</translation>
    </message>
    <message>
        <source>The noisy total, before the model.</source>
        <translation>Le total bruité, avant le modèle.</translation>
    </message>
    <message>
        <source>The noisy total, drawn towards what similar areas suggest.</source>
        <translation>Le total bruité, rapproché de ce que suggèrent des domaines semblables.</translation>
    </message>
    <message>
        <source>The lower end of the 90% interval.</source>
        <translation>La borne inférieure de l’intervalle à 90&#xa0;%.</translation>
    </message>
    <message>
        <source>The upper end of the 90% interval.</source>
        <translation>La borne supérieure de l’intervalle à 90&#xa0;%.</translation>
    </message>
    <message>
        <source>How many areas are of this size.</source>
        <translation>Le nombre de domaines de cette taille.</translation>
    </message>
    <message>
        <source>The root mean squared error of the model&apos;s estimates.</source>
        <translation>La racine de l’erreur quadratique moyenne des estimations du modèle.</translation>
    </message>
</context>
<context>
    <name>semblance::StudyEditor</name>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Set the role of %1 to %2</source>
        <translation>Donner à %1 le rôle %2</translation>
    </message>
    <message>
        <source>Set the type of %1 to %2</source>
        <translation>Donner à %1 le type %2</translation>
    </message>
</context>
<context>
    <name>semblance::SuppressionView</name>
    <message>
        <source>Suppression</source>
        <translation>Masquage</translation>
    </message>
    <message>
        <source>1 establishment</source>
        <translation>1 établissement</translation>
    </message>
    <message>
        <source>2 establishments</source>
        <translation>2 établissements</translation>
    </message>
    <message>
        <source>3 establishments</source>
        <translation>3 établissements</translation>
    </message>
    <message>
        <source>4 to 9</source>
        <translation>4 à 9</translation>
    </message>
    <message>
        <source>10 or more</source>
        <translation>10 ou plus</translation>
    </message>
    <message>
        <source>3 or more, one has %1+</source>
        <translation>3 ou plus, un à %1+</translation>
    </message>
    <message>
        <source>Totals of cells</source>
        <translation>Marges</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Of cells with three establishments, suppression publishes %1; formal privacy publishes all, typically %2 off.</source>
        <translation>Des cases à trois établissements, le masquage publie %1&#xa0;; la confidentialité formelle les publie toutes, avec une erreur typique de %2.</translation>
    </message>
    <message>
        <source>Of cells with one dominant plant, suppression publishes %1; formal privacy publishes all, typically %2 off.</source>
        <translation>Des cases à un établissement dominant, le masquage publie %1&#xa0;; la confidentialité formelle les publie toutes, avec une erreur typique de %2.</translation>
    </message>
    <message>
        <source>The audit can work out no hidden cell to within its protection.</source>
        <translation>L’audit ne retrouve aucune case masquée plus précisément que sa protection.</translation>
    </message>
    <message numerus="yes">
        <source>The audit can work out %Ln hidden cells to within their protection.</source>
        <translation>
            <numerusform>L’audit retrouve %Ln case masquée plus précisément que sa protection.</numerusform>
            <numerusform>L’audit retrouve %Ln cases masquées plus précisément que leur protection.</numerusform>
        </translation>
    </message>
    <message>
        <source>Establishments</source>
        <translation>Établissements</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Le plus grand</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Bruité</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Protection</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>published</source>
        <translation>publiée</translation>
    </message>
    <message>
        <source>hidden: sensitive</source>
        <translation>secret primaire</translation>
    </message>
    <message>
        <source>hidden: shields others</source>
        <translation>secret secondaire</translation>
    </message>
    <message>
        <source>✕ exposed</source>
        <translation>✕ exposée</translation>
    </message>
    <message>
        <source>all</source>
        <translation>ensemble</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Zones</translation>
    </message>
    <message>
        <source>Industries</source>
        <translation>Activités</translation>
    </message>
    <message>
        <source>Both ways, by kind of cell</source>
        <translation>Les deux voies, par sorte de case</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>Suppression publishes</source>
        <translation>Le masquage publie</translation>
    </message>
    <message>
        <source>The share of cells that are published. Those are exact.</source>
        <translation>La part des cases publiées. Celles-ci sont exactes.</translation>
    </message>
    <message>
        <source>Hidden ones known to ±</source>
        <translation>Masquées connues à ±</translation>
    </message>
    <message>
        <source>How closely the published cells fix a hidden one: the median.</source>
        <translation>La précision avec laquelle les cases publiées cernent une case masquée&#xa0;: la médiane.</translation>
    </message>
    <message>
        <source>Private: typical error</source>
        <translation>Bruité&#xa0;: erreur typique</translation>
    </message>
    <message>
        <source>The median error of the private table, which has every cell.</source>
        <translation>L’erreur médiane du tableau bruité, qui a toutes ses cases.</translation>
    </message>
    <message>
        <source>How uncertain a sensitive cell must stay, up and down.</source>
        <translation>L’incertitude que doit garder une case sensible, vers le haut et le bas.</translation>
    </message>
    <message>
        <source>A table needs kept columns, such as county and industry.</source>
        <translation>Un tableau exige des colonnes conservées, comme le comté et l’activité.</translation>
    </message>
    <message>
        <source>Cells with</source>
        <translation>Cases à</translation>
    </message>
    <message>
        <source>Private: within 10%</source>
        <translation>Bruité&#xa0;: à 10&#xa0;% près</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>La colonne à comparer entre l’original et les données synthétiques.</translation>
    </message>
    <message>
        <source>The columns that divide the table by area, coarsest first.</source>
        <translation>Les colonnes qui ventilent le tableau par zone, la plus agrégée d’abord.</translation>
    </message>
    <message>
        <source>The columns that divide the table by industry, coarsest first.</source>
        <translation>Les colonnes qui ventilent le tableau par activité, la plus agrégée d’abord.</translation>
    </message>
    <message>
        <source>How many establishments the total is made of.</source>
        <translation>Le nombre d’établissements qui composent le total.</translation>
    </message>
    <message>
        <source>The share of the total that its largest establishment holds.</source>
        <translation>La part du total que détient son plus grand établissement.</translation>
    </message>
    <message>
        <source>The true total, which is confidential.</source>
        <translation>Le vrai total, qui est confidentiel.</translation>
    </message>
    <message>
        <source>The total of the formally private records.</source>
        <translation>Le total des enregistrements à confidentialité formelle.</translation>
    </message>
    <message>
        <source>The least that the published cells allow a hidden one to be.</source>
        <translation>Le minimum que les cases publiées permettent pour une case masquée.</translation>
    </message>
    <message>
        <source>The most that the published cells allow a hidden one to be.</source>
        <translation>Le maximum que les cases publiées permettent pour une case masquée.</translation>
    </message>
    <message>
        <source>How many cells of the table are of this kind.</source>
        <translation>Le nombre de cases du tableau qui sont de cette sorte.</translation>
    </message>
    <message>
        <source>The share of cells whose private value is within 10% of the true one.</source>
        <translation>La part des cases dont la valeur bruitée est à 10&#xa0;% près de la vraie.</translation>
    </message>
</context>
<context>
    <name>semblance::SynthesizePage</name>
    <message>
        <source>Nothing to synthesize yet</source>
        <translation>Rien à synthétiser pour l’instant</translation>
    </message>
    <message>
        <source>Open reported data first.</source>
        <translation>Ouvrez d’abord des données déclarées.</translation>
    </message>
    <message>
        <source>Open Data…</source>
        <translation>Ouvrir des données…</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Pas encore d’exécution</translation>
    </message>
    <message>
        <source>The defaults suit most data: press Run. It works in the background, so you can go on editing, and queue more runs.</source>
        <translation>Les réglages par défaut conviennent à la plupart des données&#xa0;: appuyez sur Lancer. Le calcul se fait en arrière-plan&#xa0;; vous pouvez continuer à travailler, et ajouter d’autres exécutions.</translation>
    </message>
    <message>
        <source>Start a run in the background (Ctrl+R)</source>
        <translation>Lancer une exécution en arrière-plan (Ctrl+R)</translation>
    </message>
    <message>
        <source>Synthesize</source>
        <translation>Synthèse</translation>
    </message>
    <message>
        <source>Queue Another Run</source>
        <translation>Ajouter une exécution</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation>Lancer</translation>
    </message>
</context>
<context>
    <name>semblance::TableView</name>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Save Table…</source>
        <translation>&amp;Enregistrer la table…</translation>
    </message>
    <message>
        <source>table</source>
        <translation>table</translation>
    </message>
    <message>
        <source>S&amp;ort by This Column</source>
        <translation>&amp;Trier par cette colonne</translation>
    </message>
</context>
<context>
    <name>semblance::TextPanel</name>
    <message>
        <source>The rules as text</source>
        <translation>Les règles en texte</translation>
    </message>
    <message>
        <source>Type in the rules</source>
        <translation>Saisie dans les règles</translation>
    </message>
</context>
<context>
    <name>semblance::TotalsTab</name>
    <message>
        <source>No published totals</source>
        <translation>Aucun total publié</translation>
    </message>
    <message>
        <source>Synthetic totals are calibrated to the data&apos;s own where that is safe. To match a published table instead, import it: one row for each group of cells, with its labels and then the totals of any items.</source>
        <translation>Les totaux synthétiques sont calés sur ceux des données là où c’est sans risque. Pour suivre plutôt un tableau publié, importez-le&#xa0;: une ligne par groupe de cellules, avec ses modalités puis les totaux des variables voulues.</translation>
    </message>
    <message>
        <source>Import Totals…</source>
        <translation>Importer des totaux…</translation>
    </message>
    <message>
        <source>Import Others…</source>
        <translation>En importer d’autres…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove the published totals</source>
        <translation>Retirer les totaux publiés</translation>
    </message>
    <message>
        <source>Published totals</source>
        <translation>Totaux publiés</translation>
    </message>
    <message>
        <source>Runs calibrate to these totals. Each run says how near it came.</source>
        <translation>Les exécutions se calent sur ces totaux. Chacune indique l’écart restant.</translation>
    </message>
    <message>
        <source>Import Published Totals</source>
        <translation>Importer des totaux publiés</translation>
    </message>
    <message>
        <source>Import published totals</source>
        <translation>Importer des totaux publiés</translation>
    </message>
</context>
<context>
    <name>semblance::TotalsView</name>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Totals and zeros</source>
        <translation>Totaux et zéros</translation>
    </message>
    <message>
        <source>Mean and deviation</source>
        <translation>Moyenne et écart-type</translation>
    </message>
    <message>
        <source>Quantiles</source>
        <translation>Quantiles</translation>
    </message>
    <message>
        <source>Largest gaps in totals</source>
        <translation>Plus grands écarts des totaux</translation>
    </message>
    <message>
        <source>There is no numeric column to add up.</source>
        <translation>Il n’y a aucune colonne numérique à totaliser.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthétique</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>zéros</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>deviation</source>
        <translation>écart-type</translation>
    </message>
    <message>
        <source>KS
distance</source>
        <translation>Distance
KS</translation>
    </message>
    <message>
        <source>Gap (%)</source>
        <translation>Écart (%)</translation>
    </message>
    <message>
        <source>Which figures of each item to set side by side.</source>
        <translation>Les chiffres de chaque variable à mettre côte à côte.</translation>
    </message>
    <message>
        <source>The sum over all records, averaged over the files.</source>
        <translation>La somme de tous les enregistrements, en moyenne sur les fichiers.</translation>
    </message>
    <message>
        <source>How far the synthetic total is above or below the original one, as a share of that.</source>
        <translation>L’écart du total synthétique au total original, en part de celui-ci.</translation>
    </message>
    <message>
        <source>The share of the values that are zero.</source>
        <translation>La part des valeurs nulles.</translation>
    </message>
    <message>
        <source>The mean of the values, without the gaps.</source>
        <translation>La moyenne des valeurs, hors manquants.</translation>
    </message>
    <message>
        <source>The standard deviation: how far values typically lie from their mean.</source>
        <translation>L’écart-type&#xa0;: la distance habituelle des valeurs à leur moyenne.</translation>
    </message>
    <message>
        <source>This share of the records has a value up to the one shown.</source>
        <translation>Cette part des enregistrements a au plus la valeur affichée.</translation>
    </message>
    <message>
        <source>The widest gap between the two cumulative distributions: 0 if they are equal, and at most 1.</source>
        <translation>Le plus grand écart entre les deux fonctions de répartition&#xa0;: 0 si elles sont égales, et au plus 1.</translation>
    </message>
    <message>
        <source>Some cells were not calibrated, so totals can be far off. The Synthesize page says why.</source>
        <translation>Certaines cellules n’ont pas été calées&#xa0;: les totaux peuvent s’écarter fortement. La page Synthèse en donne la raison.</translation>
    </message>
</context>
<context>
    <name>semblance::Tr</name>
    <message>
        <source>--%1 must be a whole number from %2 to %3.</source>
        <translation>--%1 doit être un entier de %2 à %3.</translation>
    </message>
    <message>
        <source>report.json, repairs.csv and traces.csv are not as their run wrote them.</source>
        <translation>report.json, repairs.csv et traces.csv ne sont pas tels que leur exécution les a écrits.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds text of more than the 32,767 characters that an Excel cell can hold. Choose another format.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» contient un texte qui dépasse les 32 767 caractères d’une cellule Excel. Choisissez un autre format.</translation>
    </message>
    <message>
        <source>The table of the setting %1 has no column &quot;%2&quot;.</source>
        <translation>La table du paramètre %1 n’a pas de colonne «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; is missing in every record, so it cannot be imputed. Leave it out of the items, or leave the records that fail an edit out of the fit.</source>
        <translation>La variable «&#xa0;%1&#xa0;» manque dans tous les enregistrements et ne peut être imputée. Retirez-la des variables, ou excluez de l’ajustement les enregistrements en échec.</translation>
    </message>
    <message>
        <source>a whole number, 0 or more</source>
        <translation>un entier positif ou nul</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: this is not valid TOML (%4). Text needs straight quotes, as in data = &quot;folder/reported.csv&quot;.</source>
        <translation>%1, ligne %2, colonne %3&#xa0;: ce n’est pas du TOML valide (%4). Le texte exige des guillemets droits, comme dans data = &quot;folder/reported.csv&quot;.</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>Enregistrement %1</translation>
    </message>
    <message>
        <source>An independent sample</source>
        <translation>Un échantillon indépendant</translation>
    </message>
    <message>
        <source>These files</source>
        <translation>Ces fichiers</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Judged by: %1.</source>
        <translation>Jugé selon&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Matches against chance</source>
        <translation>Correspondances face au hasard</translation>
    </message>
    <message>
        <source>passing</source>
        <translation>conformes</translation>
    </message>
    <message>
        <source>failing</source>
        <translation>en échec</translation>
    </message>
    <message>
        <source>undetermined</source>
        <translation>indéterminés</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>règle</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (désactivée)</translation>
    </message>
    <message>
        <source>all rules (records: %1)</source>
        <translation>toutes les règles (enregistrements&#xa0;: %1)</translation>
    </message>
    <message>
        <source>Count the records that pass and fail each edit.</source>
        <translation>Compte les enregistrements conformes et en échec pour chaque contrôle.</translation>
    </message>
    <message>
        <source>The data: CSV, a workbook, or a file of SAS, Stata or SPSS.</source>
        <translation>Les données&#xa0;: CSV, classeur, ou fichier SAS, Stata ou SPSS.</translation>
    </message>
    <message>
        <source>The edit rules; it may be repeated. Default: those of the plan.</source>
        <translation>Les règles de contrôle&#xa0;; peut être répétée. Par défaut&#xa0;: celles du plan.</translation>
    </message>
    <message>
        <source>A plan to take roles, units, bounds and import options from.</source>
        <translation>Un plan où prendre rôles, unités, bornes et options d’import.</translation>
    </message>
    <message>
        <source>Print JSON instead of a table.</source>
        <translation>Afficher du JSON au lieu d’un tableau.</translation>
    </message>
    <message>
        <source>  %1: original %2, synthetic %3</source>
        <translation>  %1&#xa0;: original %2, synthétique %3</translation>
    </message>
    <message>
        <source>Measure the utility and risk of synthetic files from any program.</source>
        <translation>Mesure l’utilité et le risque de fichiers synthétiques de toute origine.</translation>
    </message>
    <message>
        <source>A plan to take roles, edits and import options from.</source>
        <translation>Un plan où prendre rôles, contrôles et options d’import.</translation>
    </message>
    <message>
        <source>Print every measure as JSON.</source>
        <translation>Afficher toutes les mesures en JSON.</translation>
    </message>
    <message>
        <source>Also write a confidential folder that review and release take.</source>
        <translation>Écrire aussi un dossier confidentiel pour review et release.</translation>
    </message>
    <message>
        <source>The name of the new file must end in .csv, .xlsx, .dta, .sav or .xpt for data, or in .edits, .yaml or .R for rules.</source>
        <translation>Le nom du nouveau fichier doit finir par .csv, .xlsx, .dta, .sav ou .xpt pour des données, ou par .edits, .yaml ou .R pour des règles.</translation>
    </message>
    <message>
        <source>The sheet of a workbook, by name or number.</source>
        <translation>La feuille d’un classeur, par son nom ou son numéro.</translation>
    </message>
    <message>
        <source>The encoding of the data, such as windows-1252.</source>
        <translation>L’encodage des données, par exemple windows-1252.</translation>
    </message>
    <message>
        <source>The decimal mark of the data: . or ,</source>
        <translation>Le séparateur décimal des données&#xa0;: . ou ,</translation>
    </message>
    <message>
        <source>--decimal-mark must be &quot;.&quot; or &quot;,&quot;.</source>
        <translation>--decimal-mark doit valoir «&#xa0;.&#xa0;» ou «&#xa0;,&#xa0;».</translation>
    </message>
    <message>
        <source>The format of the data files: csv, xlsx, dta, sav, xpt or xpt5.</source>
        <translation>Le format des fichiers de données&#xa0;: csv, xlsx, dta, sav, xpt ou xpt5.</translation>
    </message>
    <message>
        <source>--format must be csv, xlsx, dta, sav, xpt or xpt5.</source>
        <translation>--format doit valoir csv, xlsx, dta, sav, xpt ou xpt5.</translation>
    </message>
    <message>
        <source>Write data or rules in another format.</source>
        <translation>Écrit des données ou des règles dans un autre format.</translation>
    </message>
    <message>
        <source>Data, rules, or a plan that names them.</source>
        <translation>Des données, des règles, ou un plan qui les désigne.</translation>
    </message>
    <message>
        <source>The new file, whose suffix chooses the format. It is as confidential as FILE.</source>
        <translation>Le nouveau fichier, dont l’extension fixe le format. Il est aussi confidentiel que FILE.</translation>
    </message>
    <message>
        <source>A plan to take import options, labels, reporter types and bounds from.</source>
        <translation>Un plan où prendre options d’import, libellés, types de déclarant et bornes.</translation>
    </message>
    <message>
        <source>The data that the rules are for.</source>
        <translation>Les données auxquelles s’appliquent les règles.</translation>
    </message>
    <message>
        <source>Usage: semblance-cli COMMAND [options]
Makes synthetic business data that passes its edits.

Commands:
</source>
        <translation>Usage&#xa0;: semblance-cli COMMANDE [options]
Produit des données d’entreprises synthétiques conformes à leurs contrôles.

Commandes&#xa0;:
</translation>
    </message>
    <message>
        <source>
&quot;semblance-cli COMMAND --help&quot; lists the options of a command.</source>
        <translation>
«&#xa0;semblance-cli COMMANDE --help&#xa0;» liste les options d’une commande.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Usage: semblance-cli %1 %2 [options]</source>
        <translation>Usage&#xa0;: semblance-cli %1 %2 [options]</translation>
    </message>
    <message>
        <source>%1 takes %2: %3</source>
        <translation>%1 attend %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Il faut une commande.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>The option --%1 is needed.</source>
        <translation>L’option --%1 est requise.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Note&#xa0;: %1</translation>
    </message>
    <message>
        <source>See &quot;semblance-cli --help&quot;.</source>
        <translation>Voir «&#xa0;semblance-cli --help&#xa0;».</translation>
    </message>
    <message>
        <source>Interrupted. No output was written.</source>
        <translation>Interrompu. Rien n’a été écrit.</translation>
    </message>
    <message>
        <source>There is not enough memory. Use fewer files or records at a time.</source>
        <translation>La mémoire est insuffisante. Traitez moins de fichiers ou d’enregistrements à la fois.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Erreur interne&#xa0;: %1</translation>
    </message>
    <message>
        <source>--only takes some of %1, and not &quot;%2&quot;.</source>
        <translation>--only attend des valeurs parmi %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Seed %1. %2</source>
        <translation>Graine %1. %2</translation>
    </message>
    <message>
        <source>Run the methods for mixed data on a plan, and tabulate their utility and risk.</source>
        <translation>Applique à un plan les méthodes pour données mixtes, et compare leur utilité et leur risque.</translation>
    </message>
    <message>
        <source>The plan, a TOML file.</source>
        <translation>Le plan, un fichier TOML.</translation>
    </message>
    <message>
        <source>The methods to run, with commas between them.</source>
        <translation>Les méthodes à exécuter, séparées par des virgules.</translation>
    </message>
    <message>
        <source>The seed. Default: the plan&apos;s, or else a random one.</source>
        <translation>La graine. Par défaut&#xa0;: celle du plan, sinon une graine aléatoire.</translation>
    </message>
    <message>
        <source>Released to %1, and entered in %2.</source>
        <translation>Diffusé dans %1, et inscrit dans %2.</translation>
    </message>
    <message>
        <source>The real records without their locations are in %1. Both folders are for controlled access, one at a time.</source>
        <translation>Les enregistrements réels sans leur localisation sont dans %1. Les deux dossiers sont en accès contrôlé, un seul à la fois.</translation>
    </message>
    <message>
        <source>Measure a run afresh, and write files for publication if the policy allows.</source>
        <translation>Mesure à nouveau une exécution, et écrit les fichiers à publier si la politique le permet.</translation>
    </message>
    <message>
        <source>The folder of a run.</source>
        <translation>Le dossier d’une exécution.</translation>
    </message>
    <message>
        <source>The new folder for the files that may be published.</source>
        <translation>Le nouveau dossier des fichiers publiables.</translation>
    </message>
    <message>
        <source>Makes it a two-file release: the new folder for the real records without their locations.</source>
        <translation>Pour une diffusion en deux fichiers&#xa0;: le nouveau dossier des enregistrements réels sans leur localisation.</translation>
    </message>
    <message>
        <source>Another column of fine geography to leave out of those. May be repeated.</source>
        <translation>Une autre colonne de géographie fine à en retirer. Peut être répétée.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Judge a run, override a rule, sign off, or write a report.</source>
        <translation>Juge une exécution, déroge à une règle, vise, ou écrit un rapport.</translation>
    </message>
    <message>
        <source>Override a rule that fails. It needs --reason.</source>
        <translation>Déroger à une règle en échec. Exige --reason.</translation>
    </message>
    <message>
        <source>Why the rule is overridden. It goes on record.</source>
        <translation>Le motif de la dérogation. Il est consigné.</translation>
    </message>
    <message>
        <source>Add to the reviewer&apos;s notes.</source>
        <translation>Compléter les notes d’examen.</translation>
    </message>
    <message>
        <source>Sign the files off under your account.</source>
        <translation>Viser les fichiers sous votre compte.</translation>
    </message>
    <message>
        <source>Write the confidential report: PDF if the name ends in .pdf, else HTML.</source>
        <translation>Écrire le rapport confidentiel&#xa0;: PDF si le nom finit par .pdf, sinon HTML.</translation>
    </message>
    <message>
        <source>Write a confidential project for a reviewer to open.</source>
        <translation>Écrire un projet confidentiel à ouvrir pour l’examen.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>%1 (with errors or gaps: %2)</source>
        <translation>%1 (avec erreurs ou valeurs manquantes&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Models converged</source>
        <translation>Convergence</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>Garantie</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>%1 imputed, %2 synthetic; every record passes the edits</source>
        <translation>imputés&#xa0;: %1, synthétiques&#xa0;: %2&#xa0;; chaque enregistrement satisfait les contrôles</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Impute and synthesize as a plan says.</source>
        <translation>Impute et synthétise selon un plan.</translation>
    </message>
    <message>
        <source>The new folder for the results. It is confidential.</source>
        <translation>Le nouveau dossier des résultats. Il est confidentiel.</translation>
    </message>
    <message>
        <source>The most threads to use. Default: one for each core.</source>
        <translation>Le nombre maximal de threads. Par défaut&#xa0;: un par cœur.</translation>
    </message>
    <message>
        <source>Leave utility and risk for review or release to measure.</source>
        <translation>Laisser review ou release mesurer l’utilité et le risque.</translation>
    </message>
    <message>
        <source>Write a fictional sample with its rules, plan and true values.</source>
        <translation>Écrit un exemple fictif avec ses règles, son plan et ses vraies valeurs.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The new folder for the files.</source>
        <translation>Le nouveau dossier des fichiers.</translation>
    </message>
    <message>
        <source>How many records. Default: the sample&apos;s usual size.</source>
        <translation>Le nombre d’enregistrements. Par défaut&#xa0;: la taille habituelle de l’exemple.</translation>
    </message>
    <message>
        <source>Another seed gives other records. Default: 1.</source>
        <translation>Une autre graine donne d’autres enregistrements. Par défaut&#xa0;: 1.</translation>
    </message>
    <message>
        <source>Job array %1, tasks: %2</source>
        <translation>Tableau de jobs %1, tâches&#xa0;: %2</translation>
    </message>
    <message>
        <source>Merge job %1</source>
        <translation>Job de fusion %1</translation>
    </message>
    <message>
        <source>Logs, until the run is whole: %1</source>
        <translation>Journaux, jusqu’à la fin de l’exécution&#xa0;: %1</translation>
    </message>
    <message>
        <source>Run a plan on a Slurm cluster, as a job array over its cells.</source>
        <translation>Exécute un plan sur une grappe Slurm, en tableau de jobs sur ses cellules.</translation>
    </message>
    <message>
        <source>The most tasks to share the cells among. Default: 20.</source>
        <translation>Le nombre maximal de tâches entre lesquelles répartir les cellules. Par défaut&#xa0;: 20.</translation>
    </message>
    <message>
        <source>An option for sbatch, such as --sbatch=--mem=8G. It may be repeated.</source>
        <translation>Une option pour sbatch, comme --sbatch=--mem=8G. Peut être répétée.</translation>
    </message>
    <message>
        <source>Do not measure utility and risk.</source>
        <translation>Ne pas mesurer l’utilité et le risque.</translation>
    </message>
    <message>
        <source>, %1 s left</source>
        <translation>, reste %1 s</translation>
    </message>
    <message>
        <source>, %1 min left</source>
        <translation>, reste %1 min</translation>
    </message>
    <message>
        <source>The release policy, a TOML file. Default: the run&apos;s, or else the default one.</source>
        <translation>La politique de diffusion, un fichier TOML. Par défaut&#xa0;: celle de l’exécution, sinon celle par défaut.</translation>
    </message>
    <message>
        <source>The original for relationships: passing (default), imputed or reported.</source>
        <translation>L’original pour les relations&#xa0;: passing (par défaut), imputed ou reported.</translation>
    </message>
    <message>
        <source>A regression to compare, such as &quot;sales ~ payroll, on logs&quot;. It may be repeated.</source>
        <translation>Une régression à comparer, comme &quot;sales ~ payroll, on logs&quot;. Peut être répétée.</translation>
    </message>
    <message>
        <source>--baseline must be passing, imputed or reported.</source>
        <translation>--baseline doit valoir passing, imputed ou reported.</translation>
    </message>
    <message>
        <source>Usage: semblance [FILE]

FILE is a project (.semblance), a plan (.toml) or a data file.
Without one, the workbench opens on a fictional sample.</source>
        <translation>Usage&#xa0;: semblance [FICHIER]

FICHIER est un projet (.semblance), un plan (.toml) ou un fichier de données.
À défaut, l’atelier s’ouvre sur un exemple fictif.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>noun</source>
        <comment>any noun inside a sentence: with a capital if the language gives nouns one</comment>
        <translation>nom</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>The rules differ with each value of %1, which makes more than 2 million edits. Round these columns, or make them items.</source>
        <translation>Les règles changent avec chaque valeur de %1, ce qui fait plus de 2 millions de contrôles. Arrondissez ces colonnes, ou faites-en des variables.</translation>
    </message>
    <message>
        <source>The table of bounds has no column in common with the data, so its rows name no cells.</source>
        <translation>La table des bornes n’a aucune colonne commune avec les données&#xa0;; ses lignes ne désignent donc aucune cellule.</translation>
    </message>
    <message>
        <source>The table of bounds lists %1 twice. Keep one row for it.</source>
        <translation>La table des bornes cite %1 deux fois. Ne gardez qu’une ligne.</translation>
    </message>
    <message>
        <source>derived for a reporter type: %1</source>
        <translation>dérivée pour un type de déclarant&#xa0;: %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source> in the cell %1</source>
        <translation> dans la cellule %1</translation>
    </message>
    <message>
        <source>This rule contradicts itself%1: %2. Change it.</source>
        <translation>Cette règle se contredit%1&#xa0;: %2. Modifiez-la.</translation>
    </message>
    <message>
        <source>These rules conflict%1: %2. Change one of them.</source>
        <translation>Ces règles sont incompatibles%1&#xa0;: %2. Modifiez l’une d’elles.</translation>
    </message>
    <message>
        <source>no record can pass</source>
        <translation>aucun enregistrement ne peut être conforme</translation>
    </message>
    <message>
        <source>no record with %1 can pass</source>
        <translation>aucun enregistrement avec %1 ne peut être conforme</translation>
    </message>
    <message>
        <source>a record can pass only with zero for %1</source>
        <translation>un enregistrement n’est conforme qu’avec zéro pour %1</translation>
    </message>
    <message>
        <source>This is not a linear rule: !=, !, | and %in% on items work only in a condition, as in if (a != 0) b &gt;= 1.</source>
        <translation>Cette règle n’est pas linéaire&#xa0;: sur des variables, !=, !, | et %in% ne valent que dans une condition, comme dans if (a != 0) b &gt;= 1.</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Did you mean “%2”?</source>
        <translation>La colonne «&#xa0;%1&#xa0;» n’existe pas. Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The column “%1” holds text, so it cannot be used as a number.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» contient du texte et ne peut servir de nombre.</translation>
    </message>
    <message>
        <source>This is not linear in the items. An item may be multiplied only by a number or a kept column, and a ratio compared only with those.</source>
        <translation>Ceci n’est pas linéaire en les variables. Une variable ne peut être multipliée que par un nombre ou une colonne conservée, et un ratio comparé qu’à ceux-ci.</translation>
    </message>
    <message>
        <source>The text “%1” is used as a number. If it is the name of a column, put it in backticks.</source>
        <translation>Le texte «&#xa0;%1&#xa0;» est utilisé comme un nombre. Si c’est un nom de colonne, mettez-le entre accents graves.</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>Ceci divise par zéro.</translation>
    </message>
    <message>
        <source>The condition after “if” goes in parentheses.</source>
        <translation>La condition après «&#xa0;if&#xa0;» se met entre parenthèses.</translation>
    </message>
    <message>
        <source>An operator is missing before this, or the name needs backticks.</source>
        <translation>Il manque un opérateur avant ceci, ou le nom doit être entre accents graves.</translation>
    </message>
    <message>
        <source>Write numbers with a decimal point and no separators, and one rule a line.</source>
        <translation>Écrivez les nombres avec un point décimal et sans séparateur, et une règle par ligne.</translation>
    </message>
    <message>
        <source>Write one rule a line.</source>
        <translation>Écrivez une règle par ligne.</translation>
    </message>
    <message>
        <source>This parenthesis closes nothing.</source>
        <translation>Cette parenthèse ne ferme rien.</translation>
    </message>
    <message>
        <source>Write &amp; for “and”, | for “or”, and a second rule for “else”.</source>
        <translation>Écrivez &amp; pour «&#xa0;et&#xa0;», | pour «&#xa0;ou&#xa0;», et une seconde règle pour «&#xa0;sinon&#xa0;».</translation>
    </message>
    <message>
        <source>A closing “%1” is missing here.</source>
        <translation>Il manque ici un «&#xa0;%1&#xa0;» fermant.</translation>
    </message>
    <message>
        <source>A rule may nest at most %1 levels deep.</source>
        <translation>Une règle admet au plus %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>This must be compared with something, by &lt;=, &gt;= or ==.</source>
        <translation>Ceci doit être comparé à quelque chose, par &lt;=, &gt;= ou ==.</translation>
    </message>
    <message>
        <source>A comparison cannot be used as a number.</source>
        <translation>Une comparaison ne peut servir de nombre.</translation>
    </message>
    <message>
        <source>A sequence runs upwards over at most %1 numbers.</source>
        <translation>Une suite est croissante et compte au plus %1 nombres.</translation>
    </message>
    <message>
        <source>A column name or a number is missing here.</source>
        <translation>Il manque ici un nom de colonne ou un nombre.</translation>
    </message>
    <message>
        <source>A rule must be linear in the items, so it cannot use the function %1().</source>
        <translation>Une règle doit être linéaire en les variables&#xa0;; elle ne peut donc utiliser la fonction %1().</translation>
    </message>
    <message>
        <source>Rules, line %1, column %2: %3</source>
        <translation>Règles, ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>A rule set may hold at most 10,000 rules.</source>
        <translation>Un jeu de règles en compte au plus 10 000.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Ce guillemet n’est jamais fermé.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Write * to multiply, and put a name that starts with a digit in backticks.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre. Écrivez * pour multiplier, et mettez entre accents graves un nom qui commence par un chiffre.</translation>
    </message>
    <message>
        <source>The number %1 is out of range.</source>
        <translation>Le nombre %1 est hors limites.</translation>
    </message>
    <message>
        <source>This character cannot be read. Save the rules as UTF-8.</source>
        <translation>Ce caractère est illisible. Enregistrez les règles en UTF-8.</translation>
    </message>
    <message>
        <source>“%1” has no meaning in a rule. If it is part of a name, put the name in backticks.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de sens dans une règle. S’il fait partie d’un nom, mettez ce nom entre accents graves.</translation>
    </message>
    <message>
        <source>Cannot start sbatch: %1. Submit from a machine of the cluster.</source>
        <translation>Impossible de lancer sbatch&#xa0;: %1. Soumettez depuis une machine de la grappe.</translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation>Slurm a refusé le job&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only edit-synthesis with several models divides into tasks. Give &quot;semblance-cli run&quot; to sbatch instead.</source>
        <translation>Seule edit-synthesis avec plusieurs modèles se divise en tâches. Passez plutôt «&#xa0;semblance-cli run&#xa0;» à sbatch.</translation>
    </message>
    <message>
        <source>The plan, its files or the program have changed since the run to %1 was submitted. Submit it again.</source>
        <translation>Le plan, ses fichiers ou le programme ont changé depuis la soumission de l’exécution vers %1. Soumettez-la à nouveau.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 has no records.</source>
        <translation>%1 n’a aucun enregistrement.</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; holds text, and %2 synthesizes numbers only. Choose another method, make the item an imputation cell, or leave it out of the items. If it should hold numbers, give it the type number.</source>
        <translation>La variable «&#xa0;%1&#xa0;» contient du texte, et %2 ne synthétise que des nombres. Choisissez une autre méthode, faites-en une cellule d’imputation, ou retirez-la des variables. Si elle doit contenir des nombres, donnez-lui le type number.</translation>
    </message>
    <message>
        <source>There is nothing to synthesize: no column is an item.</source>
        <translation>Il n’y a rien à synthétiser&#xa0;: aucune colonne n’est une variable.</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; is missing in every record, and no balance determines it. Leave it out of the items.</source>
        <translation>La variable «&#xa0;%1&#xa0;» manque dans tous les enregistrements, et aucun équilibre ne la détermine. Retirez-la des variables.</translation>
    </message>
    <message>
        <source>The rules use &quot;%1&quot;, which synthetic files will not have. Make it an item, a cell or a kept column, or switch off the rules that use it.</source>
        <translation>Les règles utilisent «&#xa0;%1&#xa0;», que les fichiers synthétiques n’auront pas. Faites-en une variable, une cellule ou une colonne conservée, ou désactivez ces règles.</translation>
    </message>
    <message>
        <source>The run is withheld, because its output did not pass the final check. %1</source>
        <translation>L’exécution est retenue, car son résultat a échoué à la vérification finale. %1</translation>
    </message>
    <message>
        <source>synthetic file %1.%2</source>
        <translation>le fichier synthétique %1.%2</translation>
    </message>
    <message>
        <source>Checking the output</source>
        <translation>Vérification du résultat</translation>
    </message>
    <message>
        <source>imputed file %1</source>
        <translation>le fichier imputé %1</translation>
    </message>
    <message>
        <source>The published totals have a column &quot;%1&quot;, which is neither a cell nor an item.</source>
        <translation>Les totaux publiés ont une colonne «&#xa0;%1&#xa0;», qui n’est ni une cellule ni une variable.</translation>
    </message>
    <message>
        <source>The published totals of &quot;%1&quot; are not numbers.</source>
        <translation>Les totaux publiés de «&#xa0;%1&#xa0;» ne sont pas des nombres.</translation>
    </message>
    <message>
        <source>Checking the plan</source>
        <translation>Vérification du plan</translation>
    </message>
    <message>
        <source>MEAC, unrestricted</source>
        <translation>MEAC, sans restriction</translation>
    </message>
    <message>
        <source>Unique in both (%)</source>
        <translation>Uniques dans les deux (%)</translation>
    </message>
    <message>
        <source>Located (%)</source>
        <translation>Localisés (%)</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Lower is better. pMSE says how well a tree tells synthetic records from real ones, from 0 to 0.25. G, VW and S_pMSE are the mean misfit of all one- and two-way tables. Unique in both: real records that are unique, and so is an equal synthetic record.</source>
        <translation>Plus c’est bas, mieux c’est. Le pMSE dit à quel point un arbre distingue les enregistrements synthétiques des réels, de 0 à 0,25. G, VW et S_pMSE sont l’écart moyen de tous les tableaux à une et deux dimensions. Uniques dans les deux&#xa0;: enregistrements réels uniques, tout comme un enregistrement synthétique identique.</translation>
    </message>
    <message>
        <source>Located: real records that a forest, having learnt from the synthetic file, places within %1; having learnt from other real records, it places %L2%.</source>
        <translation>Localisés&#xa0;: enregistrements réels qu’une forêt entraînée sur le fichier synthétique situe à moins de %1&#xa0;; entraînée sur d’autres enregistrements réels, elle en situe %L2&#xa0;%.</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaisons</translation>
    </message>
    <message>
        <source>Critical combinations</source>
        <translation>Combinaisons critiques</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Tous les enregistrements</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>One for each imputation cell, or pool of cells.</source>
        <translation>Un par cellule d’imputation, ou groupe de cellules.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Convergé</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Erronés</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Itérations</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Composantes</translation>
    </message>
    <message>
        <source>Worst R-hat</source>
        <translation>Pire R-chapeau</translation>
    </message>
    <message>
        <source>Least effective size</source>
        <translation>Plus petite taille effective</translation>
    </message>
    <message>
        <source>Repairs that move a total most</source>
        <translation>Corrections qui déplacent le plus un total</translation>
    </message>
    <message>
        <source>Lock a value in the plan if you know it to be right. repairs.csv lists them all.</source>
        <translation>Verrouillez une valeur dans le plan si vous la savez juste. repairs.csv les liste toutes.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Cause</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Déclaré</translation>
    </message>
    <message>
        <source>Imputed</source>
        <translation>Imputé</translation>
    </message>
    <message>
        <source>Effect on total</source>
        <translation>Effet sur le total</translation>
    </message>
    <message>
        <source>Published totals</source>
        <translation>Totaux publiés</translation>
    </message>
    <message>
        <source>Own totals</source>
        <translation>Totaux propres</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Calage</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Cellule</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Largest gap</source>
        <translation>Écart maximal</translation>
    </message>
    <message>
        <source>Edits on the reported data</source>
        <translation>Contrôles sur les données déclarées</translation>
    </message>
    <message>
        <source>Every imputed and synthetic record passes them all.</source>
        <translation>Chaque enregistrement imputé ou synthétique les satisfait tous.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Conformes</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>Undetermined</source>
        <translation>Indéterminés</translation>
    </message>
    <message>
        <source>Synthesis of %1</source>
        <translation>Synthèse de %1</translation>
    </message>
    <message>
        <source>Confidential. This page and its folder hold reported values: do not publish them.</source>
        <translation>Confidentiel. Cette page et son dossier contiennent des valeurs déclarées&#xa0;: ne les publiez pas.</translation>
    </message>
    <message>
        <source>Not every model converged: see Models below. A longer run may help.</source>
        <translation>Tous les modèles n’ont pas convergé&#xa0;: voir Modèles ci-dessous. Une exécution plus longue peut aider.</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>L’exécution</translation>
    </message>
    <message>
        <source>Reported records</source>
        <translation>Enregistrements déclarés</translation>
    </message>
    <message>
        <source>%1 (pass: %2, fail: %3, undetermined: %4)</source>
        <translation>%1 (conformes&#xa0;: %2, en échec&#xa0;: %3, indéterminés&#xa0;: %4)</translation>
    </message>
    <message>
        <source>Imputed files</source>
        <translation>Fichiers imputés</translation>
    </message>
    <message>
        <source>Synthetic files</source>
        <translation>Fichiers synthétiques</translation>
    </message>
    <message>
        <source>Released columns</source>
        <translation>Colonnes diffusées</translation>
    </message>
    <message>
        <source>Largest companies</source>
        <translation>Plus grandes entreprises</translation>
    </message>
    <message>
        <source>Scaled by at least %1%</source>
        <translation>Modifiées d’au moins %1&#xa0;%</translation>
    </message>
    <message>
        <source>Not scaled</source>
        <translation>Non modifiées</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>%1 UTC, in %2 s, by Semblance %3</source>
        <translation>%1 UTC, en %2 s, par Semblance %3</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Means over the files.</source>
        <translation>Moyennes sur les fichiers.</translation>
    </message>
    <message>
        <source>Means over the files. Reported and imputed totals are weighted.</source>
        <translation>Moyennes sur les fichiers. Les totaux déclarés et imputés sont pondérés.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthétique</translation>
    </message>
    <message>
        <source>Synthetic against imputed</source>
        <translation>Synthétique contre imputé</translation>
    </message>
    <message>
        <source>%1 has changed since the run wrote it.</source>
        <translation>%1 a changé depuis que l’exécution l’a écrit.</translation>
    </message>
    <message>
        <source>Writing files</source>
        <translation>Écriture des fichiers</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 est endommagé.</translation>
    </message>
    <message>
        <source>%1 is not the folder of a run, which has plan.toml, report.json and synthetic files.</source>
        <translation>%1 n’est pas le dossier d’une exécution, qui contient plan.toml, report.json et des fichiers synthétiques.</translation>
    </message>
    <message>
        <source>%1 does not have the records and columns of the original.</source>
        <translation>%1 n’a pas les enregistrements et les colonnes de l’original.</translation>
    </message>
    <message>
        <source>Furniture makers</source>
        <translation>Fabricants de meubles</translation>
    </message>
    <message>
        <source>One industry with ratio, range and nested balance edits. It has gaps, errors, zeros and losses.</source>
        <translation>Une activité avec des contrôles de ratio, de plage et d’équilibres imbriqués. Avec valeurs manquantes, erreurs, zéros et pertes.</translation>
    </message>
    <message>
        <source>Wholesale census</source>
        <translation>Recensement du commerce de gros</translation>
    </message>
    <message>
        <source>Five industries that collect different items, with births and deaths, small cells, companies, a giant, bounds by cell, locks and published totals.</source>
        <translation>Cinq activités aux variables différentes, avec créations et cessations, petites cellules, entreprises, un géant, bornes par cellule, verrous et totaux publiés.</translation>
    </message>
    <message>
        <source>National census</source>
        <translation>Recensement national</translation>
    </message>
    <message>
        <source>400 industries of very unequal size, with 4 or 8 items. A third of the records are faulty.</source>
        <translation>400 activités de tailles très inégales, à 4 ou 8 variables. Un tiers des enregistrements sont erronés.</translation>
    </message>
    <message>
        <source>Services survey</source>
        <translation>Enquête sur les services</translation>
    </message>
    <message>
        <source>A sample that favours large businesses, with sampling weights.</source>
        <translation>Un échantillon qui favorise les grandes entreprises, avec poids de sondage.</translation>
    </message>
    <message>
        <source>A county&apos;s residents</source>
        <translation>Habitants d’un comté</translation>
    </message>
    <message>
        <source>Persons with the coordinates of their homes, categories, gaps and special codes.</source>
        <translation>Des personnes, avec coordonnées du domicile, catégories, valeurs manquantes et codes spéciaux.</translation>
    </message>
    <message>
        <source>Manufacturing</source>
        <translation>Industrie manufacturière</translation>
    </message>
    <message>
        <source>25 items under 10 ratio edits and 5 balances, with many zeros.</source>
        <translation>25 variables sous 10 contrôles de ratio et 5 équilibres, avec beaucoup de zéros.</translation>
    </message>
    <message>
        <source>A state&apos;s establishments</source>
        <translation>Établissements d’un État</translation>
    </message>
    <message>
        <source>Monthly employment and quarterly wages by county and industry, for formal privacy. Many cells are tiny, and one plant dominates its county.</source>
        <translation>Emploi mensuel et salaires trimestriels par comté et activité, pour la confidentialité formelle. Beaucoup de cellules sont minuscules, et une usine domine son comté.</translation>
    </message>
    <message>
        <source>A region&apos;s commuters</source>
        <translation>Navetteurs d’une région</translation>
    </message>
    <message>
        <source>The workplace and home of each job over three years, with public flows and a map.</source>
        <translation>Lieu de travail et domicile de chaque emploi sur trois ans, avec des flux publics et une carte.</translation>
    </message>
    <message>
        <source>There is no sample &quot;%1&quot;. The samples are: %2.</source>
        <translation>L’exemple «&#xa0;%1&#xa0;» n’existe pas. Les exemples sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Another run is writing to %1. If it was on a machine that has since gone down, delete %2.</source>
        <translation>Une autre exécution écrit dans %1. Si sa machine s’est arrêtée depuis, supprimez %2.</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2.</source>
        <translation>Impossible d’écrire dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Le plan</translation>
    </message>
    <message>
        <source>%1 names no data. Add a line such as data = &quot;reported.csv&quot; at its top.</source>
        <translation>%1 ne désigne aucune donnée. Ajoutez en tête une ligne comme data = &quot;reported.csv&quot;.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1. Check that there is room, and that you may write there.</source>
        <translation>Impossible de créer le dossier %1. Vérifiez qu’il y a de la place et que vous pouvez y écrire.</translation>
    </message>
    <message>
        <source>%1 already exists, and a run overwrites nothing. Choose a new folder.</source>
        <translation>%1 existe déjà, et une exécution n’écrase rien. Choisissez un nouveau dossier.</translation>
    </message>
    <message>
        <source>%1 is in the way, and was not left by a run. Move it, or choose another folder.</source>
        <translation>%1 gêne, et ne provient pas d’une exécution. Déplacez-le, ou choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2 is not a folder that you may write to.</source>
        <translation>Impossible de créer %1&#xa0;: %2 n’est pas un dossier où vous pouvez écrire.</translation>
    </message>
    <message>
        <source>Another run is writing to %1.</source>
        <translation>Une autre exécution écrit dans %1.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>Impossible de créer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: this should be the names of the columns, but it holds numbers. Add a header, or set the import option header_line.</source>
        <translation>%1&#xa0;: on attend ici les noms des colonnes, mais ce sont des nombres. Ajoutez un en-tête, ou réglez l’option d’import header_line.</translation>
    </message>
    <message>
        <source>%1: there is no header here. Check the import option header_line.</source>
        <translation>%1&#xa0;: il n’y a pas d’en-tête ici. Vérifiez l’option d’import header_line.</translation>
    </message>
    <message>
        <source>%1: columns %2 and %3 are both named &quot;%4&quot;. Rename one.</source>
        <translation>%1&#xa0;: les colonnes %2 et %3 s’appellent toutes deux «&#xa0;%4&#xa0;». Renommez-en une.</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; below the data was not read as a record.</source>
        <translation>La ligne «&#xa0;%1&#xa0;» sous les données n’a pas été lue comme un enregistrement.</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>%1 is empty, or starts with a quote that is never closed.</source>
        <translation>%1 est vide, ou commence par un guillemet jamais fermé.</translation>
    </message>
    <message>
        <source>The header is row %1. What stands above it was not read as data.</source>
        <translation>L’en-tête est à la ligne %1. Ce qui précède n’a pas été lu comme des données.</translation>
    </message>
    <message>
        <source>The header is line %1. What stands above it was not read as data.</source>
        <translation>L’en-tête est à la ligne %1. Ce qui précède n’a pas été lu comme des données.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lecture de %1</translation>
    </message>
    <message>
        <source>the number of cells is %1, but the header has %2. Look for a missing or an unquoted separator.</source>
        <translation>le nombre de champs est %1, mais l’en-tête en a %2. Cherchez un séparateur manquant ou hors guillemets.</translation>
    </message>
    <message>
        <source>a quote opens here and is never closed.</source>
        <translation>un guillemet s’ouvre ici et n’est jamais fermé.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; %3</source>
        <translation>«&#xa0;%1&#xa0;» dans la colonne «&#xa0;%2&#xa0;» %3</translation>
    </message>
    <message>
        <source>is not a number. Correct it, list it in the import option missing, or give the column the type text.</source>
        <translation>n’est pas un nombre. Corrigez-le, citez-le dans l’option d’import missing, ou donnez à la colonne le type text.</translation>
    </message>
    <message>
        <source>does not fit the decimal mark &quot;%1&quot; of this file. Correct it, or set the import option decimal_mark.</source>
        <translation>ne suit pas le séparateur décimal «&#xa0;%1&#xa0;» de ce fichier. Corrigez-le, ou réglez l’option d’import decimal_mark.</translation>
    </message>
    <message>
        <source>may have decimals or a thousands separator. Set the import option decimal_mark to &quot;.&quot; or &quot;,&quot;.</source>
        <translation>peut avoir des décimales ou un séparateur de milliers. Réglez l’option d’import decimal_mark sur «&#xa0;.&#xa0;» ou «&#xa0;,&#xa0;».</translation>
    </message>
    <message>
        <source>Column %1 has no name, so it is called &quot;%2&quot;.</source>
        <translation>La colonne %1 n’a pas de nom&#xa0;; elle est appelée «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The dates in &quot;%1&quot;, such as %2, may have the day or the month first, so they keep their spelling. The import option date_order settles it.</source>
        <translation>Les dates de «&#xa0;%1&#xa0;», comme %2, peuvent commencer par le jour ou le mois&#xa0;; elles restent donc telles quelles. L’option d’import date_order tranche.</translation>
    </message>
    <message>
        <source>Cannot write the table: %1.</source>
        <translation>Impossible d’écrire la table&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as CSV or plain text, in UTF-8.</source>
        <translation>%1 n’est pas un fichier texte. Enregistrez-le en CSV ou en texte brut, en UTF-8.</translation>
    </message>
    <message>
        <source>%1, line %2: the text is not valid UTF-8. Save the file as UTF-8 or, for data, set the import option encoding, for example to &quot;windows-1252&quot;.</source>
        <translation>%1, ligne %2&#xa0;: le texte n’est pas de l’UTF-8 valide. Enregistrez le fichier en UTF-8 ou, pour des données, réglez l’option d’import encoding, par exemple sur «&#xa0;windows-1252&#xa0;».</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder.</source>
        <translation>Impossible de lire %1&#xa0;: c’est un dossier.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown. Examples are &quot;UTF-8&quot; and &quot;windows-1252&quot;.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu. Exemples&#xa0;: «&#xa0;UTF-8&#xa0;» et «&#xa0;windows-1252&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not valid text in the encoding &quot;%2&quot;.</source>
        <translation>%1 n’est pas un texte valide dans l’encodage «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 already exists, and is left as it is. Choose a new name.</source>
        <translation>%1 existe déjà, et reste tel quel. Choisissez un nouveau nom.</translation>
    </message>
    <message>
        <source>%1 has more records than the limit of 20 million.</source>
        <translation>%1 dépasse la limite de 20 millions d’enregistrements.</translation>
    </message>
    <message>
        <source>%1 has more columns than the limit of 2,000.</source>
        <translation>%1 dépasse la limite de 2 000 colonnes.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;, which the import option types names.</source>
        <translation>%1 n’a pas la colonne «&#xa0;%2&#xa0;», que cite l’option d’import types.</translation>
    </message>
    <message>
        <source>this names an item, but has no limit that can be read.</source>
        <translation>une variable est citée, mais sans borne lisible.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have decimals or a thousands separator. Write it with a decimal point and no separator.</source>
        <translation>«&#xa0;%1&#xa0;» peut avoir des décimales ou un séparateur de milliers. Écrivez-le avec un point décimal et sans séparateur.</translation>
    </message>
    <message>
        <source>%1 holds neither rules nor a table of ratios, ranges or balances.</source>
        <translation>%1 ne contient ni règles ni table de ratios, de plages ou d’équilibres.</translation>
    </message>
    <message>
        <source>a ratio should be two names and the upper limit of their quotient.</source>
        <translation>un ratio se compose de deux noms et de la borne supérieure de leur quotient.</translation>
    </message>
    <message>
        <source>a range should be a name, its lower limit and its upper limit.</source>
        <translation>une plage se compose d’un nom, de sa borne inférieure et de sa borne supérieure.</translation>
    </message>
    <message>
        <source>%1 has %2 coefficients in a row, but the data has %3 columns of amounts. Put the names of the items above the coefficients.</source>
        <translation>%1 a %2 coefficients par ligne, mais les données ont %3 colonnes de montants. Mettez les noms des variables au-dessus des coefficients.</translation>
    </message>
    <message>
        <source>The columns of %1 were taken to be %2.</source>
        <translation>Les colonnes de %1 ont été prises pour %2.</translation>
    </message>
    <message>
        <source>a balance should be one coefficient for each of %1 items.</source>
        <translation>un équilibre demande un coefficient pour chacune des %1 variables.</translation>
    </message>
    <message>
        <source>a balance needs two coefficients that are not 0.</source>
        <translation>un équilibre demande deux coefficients non nuls.</translation>
    </message>
    <message>
        <source>The rule %1 checks types, gaps or keys, not values, so it is switched off.</source>
        <translation>La règle %1 contrôle des types, des valeurs manquantes ou des clés, non des valeurs&#xa0;; elle est donc désactivée.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>this should be options, include, or a list of rules.</source>
        <translation>on attend ici options, include, ou une liste de règles.</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1).</source>
        <translation>ce n’est pas du YAML valide (%1).</translation>
    </message>
    <message>
        <source>this rule has no expr.</source>
        <translation>cette règle n’a pas d’expr.</translation>
    </message>
    <message>
        <source>a rule that starts with ! needs quotes around it.</source>
        <translation>une règle qui commence par ! doit être entre guillemets.</translation>
    </message>
    <message>
        <source>the rule %1 cannot be used as an edit. %2</source>
        <translation>la règle %1 ne peut servir de contrôle. %2</translation>
    </message>
    <message>
        <source>%1, row %2: the cells are out of order, so the file is damaged.</source>
        <translation>%1, ligne %2&#xa0;: les cellules sont en désordre&#xa0;; le fichier est endommagé.</translation>
    </message>
    <message>
        <source>%1, sheet &quot;%2&quot;</source>
        <translation>%1, feuille «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 has no sheet &quot;%2&quot;. Its sheets are %3.</source>
        <translation>%1 n’a pas de feuille «&#xa0;%2&#xa0;». Ses feuilles sont %3.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; was read. The import option sheet chooses another: %2.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» a été lue. L’option d’import sheet en choisit une autre&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, row %2, column %3: the file lacks the value of this cell. Open it in a spreadsheet, recalculate and save it.</source>
        <translation>%1, ligne %2, colonne %3&#xa0;: la valeur de cette cellule manque dans le fichier. Ouvrez-le dans un tableur, recalculez et enregistrez.</translation>
    </message>
    <message>
        <source>An Excel sheet holds at most 1,048,575 records, and this table has %L1. Choose another format.</source>
        <translation>Une feuille Excel contient au plus 1 048 575 enregistrements, et cette table en a %L1. Choisissez un autre format.</translation>
    </message>
    <message>
        <source>%1 is damaged, is protected by a password, or is not the workbook that its name says. Open it in a spreadsheet and save it again.</source>
        <translation>%1 est endommagé, protégé par mot de passe, ou n’est pas le classeur qu’indique son nom. Ouvrez-le dans un tableur et réenregistrez-le.</translation>
    </message>
    <message>
        <source>%1 is damaged, incomplete, or not the kind of file that its name says (%2).</source>
        <translation>%1 est endommagé, incomplet, ou n’est pas du type qu’indique son nom (%2).</translation>
    </message>
    <message>
        <source>%1, at or before record %2: the text is not valid in its encoding. Set the import option encoding, for example to &quot;windows-1252&quot;.</source>
        <translation>%1, à l’enregistrement %2 ou avant&#xa0;: le texte n’est pas valide dans son encodage. Réglez l’option d’import encoding, par exemple sur «&#xa0;windows-1252&#xa0;».</translation>
    </message>
    <message>
        <source>Value labels were taken from %1.</source>
        <translation>Les libellés de valeurs proviennent de %1.</translation>
    </message>
    <message>
        <source>%1 was made by PROC CPORT, which only SAS reads. Save the data as sas7bdat, or with the XPORT engine.</source>
        <translation>%1 a été produit par PROC CPORT, que seul SAS lit. Enregistrez les données en sas7bdat, ou avec le moteur XPORT.</translation>
    </message>
    <message>
        <source>%1 is incomplete, or is not a SAS transport file. Copy it again.</source>
        <translation>%1 est incomplet, ou n’est pas un fichier de transport SAS. Copiez-le à nouveau.</translation>
    </message>
    <message>
        <source>%1 holds %2 data sets. Export the one that you need to a file of its own.</source>
        <translation>%1 contient %2 tables. Exportez celle qu’il vous faut dans un fichier à part.</translation>
    </message>
    <message>
        <source>%1 still holds rows that were deleted in SAS (%2), and they would be read as live. Copy it in SAS, as with &quot;data clean; set old; run;&quot;, and open the copy.</source>
        <translation>%1 contient encore des lignes supprimées dans SAS (%2), qui seraient lues comme valides. Copiez-le dans SAS, par exemple avec &quot;data clean; set old; run;&quot;, et ouvrez la copie.</translation>
    </message>
    <message>
        <source>%1: the column &quot;%2&quot; holds both %3 and the number %4 that would stand for it. Read its missing codes as gaps, or recode it.</source>
        <translation>%1&#xa0;: la colonne «&#xa0;%2&#xa0;» contient à la fois %3 et le nombre %4 qui le représenterait. Lisez ses codes de non-réponse comme valeurs manquantes, ou recodez-la.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, these missing codes were read as gaps: %2.</source>
        <translation>Dans «&#xa0;%1&#xa0;», ces codes de non-réponse ont été lus comme valeurs manquantes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, these labelled values were read as numbers: %2. List any that means no answer in the import option missing, or give the column the type text.</source>
        <translation>Dans «&#xa0;%1&#xa0;», ces valeurs libellées ont été lues comme des nombres&#xa0;: %2. Citez celles qui signifient une non-réponse dans l’option d’import missing, ou donnez à la colonne le type text.</translation>
    </message>
    <message>
        <source>%1, record %2: &quot;%3&quot; in column &quot;%4&quot; cannot be read as a number. Correct it, or set the import option missing or decimal_mark.</source>
        <translation>%1, enregistrement %2&#xa0;: «&#xa0;%3&#xa0;» dans la colonne «&#xa0;%4&#xa0;» ne se lit pas comme un nombre. Corrigez-le, ou réglez l’option d’import missing ou decimal_mark.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is named &quot;%2&quot; in this format.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» s’appelle «&#xa0;%2&#xa0;» dans ce format.</translation>
    </message>
    <message>
        <source>A label of &quot;%1&quot; was cut to the %2 bytes that this format holds.</source>
        <translation>Un libellé de «&#xa0;%1&#xa0;» a été tronqué aux %2 octets qu’admet ce format.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds text of %2 bytes, and this format holds at most %3. Choose another format.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» contient un texte de %2 octets, et ce format en admet au plus %3. Choisissez un autre format.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds %2, which this format cannot. Choose another format.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» contient %2, que ce format n’admet pas. Choisissez un autre format.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has more than three missing codes, with answers between them, which SPSS cannot declare. Choose another format.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» a plus de trois codes de non-réponse, avec des réponses entre eux, ce que SPSS ne peut déclarer. Choisissez un autre format.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has more missing codes than this format has letters.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» a plus de codes de non-réponse que ce format n’a de lettres.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the missing code %2 is .%3 in this format.</source>
        <translation>Dans «&#xa0;%1&#xa0;», le code de non-réponse %2 s’écrit .%3 dans ce format.</translation>
    </message>
    <message>
        <source>The last record is blank, so a SAS transport file would lose it. Choose another format.</source>
        <translation>Le dernier enregistrement est vide&#xa0;; un fichier de transport SAS le perdrait. Choisissez un autre format.</translation>
    </message>
    <message>
        <source>%1 is in a binary Excel format. Save it as xlsx or CSV.</source>
        <translation>%1 est dans un format Excel binaire. Enregistrez-le en xlsx ou en CSV.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Table CSV</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Classeur Excel</translation>
    </message>
    <message>
        <source>Stata data</source>
        <translation>Données Stata</translation>
    </message>
    <message>
        <source>SPSS data</source>
        <translation>Données SPSS</translation>
    </message>
    <message>
        <source>SAS transport, version 8</source>
        <translation>Transport SAS, version 8</translation>
    </message>
    <message>
        <source>SAS transport, version 5</source>
        <translation>Transport SAS, version 5</translation>
    </message>
    <message>
        <source>Changes of blocks need years that are numbers, and &quot;%1&quot; has others.</source>
        <translation>Les changements d’îlots exigent des années numériques, et «&#xa0;%1&#xa0;» en a d’autres.</translation>
    </message>
    <message>
        <source>Commuting flows</source>
        <translation>Flux domicile-travail</translation>
    </message>
    <message>
        <source>Synthetic homes for the workers of each workplace, year by year, with a formal guarantee. Counts of jobs by workplace and stratum are not protected.</source>
        <translation>Des domiciles synthétiques pour les actifs de chaque lieu de travail, année par année, avec garantie formelle. Les emplois par lieu de travail et strate ne sont pas protégés.</translation>
    </message>
    <message>
        <source>The rules use a column that commuting does not release. Switch those rules off.</source>
        <translation>Les règles utilisent une colonne que commuting ne diffuse pas. Désactivez ces règles.</translation>
    </message>
    <message>
        <source>Reading the geography</source>
        <translation>Lecture de la géographie</translation>
    </message>
    <message>
        <source>prior_years leaves none of the %1 years to release.</source>
        <translation>prior_years ne laisse aucune des %1 années à diffuser.</translation>
    </message>
    <message>
        <source>Drawing homes</source>
        <translation>Tirage des domiciles</translation>
    </message>
    <message>
        <source>Adding up areas</source>
        <translation>Agrégation des zones</translation>
    </message>
    <message>
        <source>Workplace block</source>
        <translation>Îlot de travail</translation>
    </message>
    <message>
        <source>The block that a job is in.</source>
        <translation>L’îlot où se trouve un emploi.</translation>
    </message>
    <message>
        <source>Home block</source>
        <translation>Îlot de résidence</translation>
    </message>
    <message>
        <source>The block that its worker lives in. This is what is protected.</source>
        <translation>L’îlot où habite la personne. C’est ce qui est protégé.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Each year&apos;s synthetic jobs inform the next year&apos;s. Unless set, all jobs are of one year.</source>
        <translation>Les emplois synthétiques d’une année éclairent la suivante. À défaut, tous sont d’une même année.</translation>
    </message>
    <message>
        <source>Number of jobs</source>
        <translation>Nombre d’emplois</translation>
    </message>
    <message>
        <source>How many jobs a row stands for. Unless set, one.</source>
        <translation>Le nombre d’emplois que représente une ligne. À défaut, un.</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Strates</translation>
    </message>
    <message>
        <source>Classes of worker, such as age. Counts by year, workplace and stratum are released as they are.</source>
        <translation>Classes d’actifs, par âge par exemple. Les effectifs par année, lieu de travail et strate sont diffusés tels quels.</translation>
    </message>
    <message>
        <source>Public flows</source>
        <translation>Flux publics</translation>
    </message>
    <message>
        <source>An earlier, public table with the columns work, home and jobs, and any of the strata. Only its homes can be drawn.</source>
        <translation>Une table publique antérieure, avec les colonnes work, home et jobs, et éventuellement des strates. Seuls ses domiciles peuvent être tirés.</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>Géographie</translation>
    </message>
    <message>
        <source>A public table with a column block, layers such as tract and county, and coordinates x and y if known.</source>
        <translation>Une table publique avec une colonne block, des niveaux comme tract et county, et les coordonnées x et y si elles sont connues.</translation>
    </message>
    <message>
        <source>Changes of blocks</source>
        <translation>Changements d’îlots</translation>
    </message>
    <message>
        <source>A public table with the columns year, from, to and share: from that year, so much of an old block is a new one.</source>
        <translation>Une table publique avec les colonnes year, from, to et share&#xa0;: dès cette année, telle part d’un ancien îlot passe à un nouveau.</translation>
    </message>
    <message>
        <source>Budget (epsilon)</source>
        <translation>Budget (epsilon)</translation>
    </message>
    <message>
        <source>For each year and synthetic file. A job&apos;s home changes the odds of any output by at most exp(epsilon).</source>
        <translation>Par année et par fichier synthétique. Le domicile d’un emploi change les chances de tout résultat d’un facteur exp(epsilon) au plus.</translation>
    </message>
    <message>
        <source>Files with independent noise. Each spends the budget again.</source>
        <translation>Fichiers à bruits indépendants. Chacun dépense à nouveau le budget.</translation>
    </message>
    <message>
        <source>Years to leave out</source>
        <translation>Années à omettre</translation>
    </message>
    <message>
        <source>So many of the first years only inform the later ones. They spend the budget all the same.</source>
        <translation>Ce nombre de premières années ne sert qu’à éclairer les suivantes. Elles dépensent tout de même le budget.</translation>
    </message>
    <message>
        <source>Protect by</source>
        <translation>Protéger par</translation>
    </message>
    <message>
        <source>Noise on the counts gives the epsilon that is asked for. The classic draw alone has the epsilon ln(1 + most jobs / floor).</source>
        <translation>Le bruit sur les effectifs donne l’epsilon demandé. Le tirage classique seul a pour epsilon ln(1 + maximum d’emplois / plancher).</translation>
    </message>
    <message>
        <source>noise on the counts</source>
        <translation>bruit sur les effectifs</translation>
    </message>
    <message>
        <source>the draw alone</source>
        <translation>le tirage seul</translation>
    </message>
    <message>
        <source>Share for tracts</source>
        <translation>Part des secteurs</translation>
    </message>
    <message>
        <source>The share of epsilon for counts by home tract. Counts by home block get the rest.</source>
        <translation>La part d’epsilon pour les effectifs par secteur de résidence. Ceux par îlot ont le reste.</translation>
    </message>
    <message>
        <source>Weight of the prior</source>
        <translation>Poids de l’a priori</translation>
    </message>
    <message>
        <source>The prior&apos;s counts in the Dirichlet draw, as a multiple of a workplace&apos;s jobs.</source>
        <translation>Les effectifs a priori du tirage de Dirichlet, en multiple des emplois d’un lieu de travail.</translation>
    </message>
    <message>
        <source>Least prior count</source>
        <translation>Effectif a priori minimal</translation>
    </message>
    <message>
        <source>Added to the prior count of every home that can be drawn. Unless set, 0.001, or 0.1 for the classic draw.</source>
        <translation>Ajouté à l’effectif a priori de chaque domicile possible. À défaut, 0,001, ou 0,1 pour le tirage classique.</translation>
    </message>
    <message>
        <source>Noise in the prior</source>
        <translation>Bruit de l’a priori</translation>
    </message>
    <message>
        <source>The coefficient of variation of a secret factor on each public flow. The guarantee does not count on it.</source>
        <translation>Le coefficient de variation d’un facteur secret sur chaque flux public. La garantie n’en dépend pas.</translation>
    </message>
    <message>
        <source>Weight of the year before</source>
        <translation>Poids de l’année précédente</translation>
    </message>
    <message>
        <source>The share of the prior that is the last year&apos;s synthetic jobs. The public flows make up the rest.</source>
        <translation>La part de l’a priori formée des emplois synthétiques de l’année précédente. Les flux publics font le reste.</translation>
    </message>
    <message>
        <source>commuting needs the settings work and home: the columns of workplace and home blocks.</source>
        <translation>commuting exige les paramètres work et home&#xa0;: les colonnes des îlots de travail et de résidence.</translation>
    </message>
    <message>
        <source>commuting needs the setting prior: a public table of flows, with the columns work, home and jobs.</source>
        <translation>commuting exige le paramètre prior&#xa0;: une table publique de flux, avec les colonnes work, home et jobs.</translation>
    </message>
    <message>
        <source>The settings year, work, home, count and strata must name different columns.</source>
        <translation>Les paramètres year, work, home, count et strata doivent désigner des colonnes différentes.</translation>
    </message>
    <message>
        <source>A workplace has more than 16 million jobs in one stratum and year.</source>
        <translation>Un lieu de travail a plus de 16 millions d’emplois dans une strate et une année.</translation>
    </message>
    <message>
        <source>Row %1 of %2 has no &quot;%3&quot;.</source>
        <translation>La ligne %1 (%2) n’a pas de «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>In row %1 of %2, &quot;%3&quot; is not a whole number from 0 to 16 million.</source>
        <translation>À la ligne %1 (%2), «&#xa0;%3&#xa0;» n’est pas un entier de 0 à 16 millions.</translation>
    </message>
    <message>
        <source>In row %1 of %2, &quot;%3&quot; is not a number from 0 to 16 million.</source>
        <translation>À la ligne %1 (%2), «&#xa0;%3&#xa0;» n’est pas un nombre de 0 à 16 millions.</translation>
    </message>
    <message>
        <source>the data</source>
        <translation>données</translation>
    </message>
    <message>
        <source>the prior</source>
        <translation>a priori</translation>
    </message>
    <message>
        <source>The prior has no jobs.</source>
        <translation>L’a priori n’a aucun emploi.</translation>
    </message>
    <message>
        <source>the changes of blocks</source>
        <translation>changements d’îlots</translation>
    </message>
    <message>
        <source>Row %1 of the changes of blocks needs a year, and a share above 0.</source>
        <translation>La ligne %1 des changements d’îlots exige une année, et une part supérieure à 0.</translation>
    </message>
    <message>
        <source>The geography has the block &quot;%1&quot; twice.</source>
        <translation>La géographie contient deux fois l’îlot «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The coordinate &quot;%1&quot; of the geography holds text.</source>
        <translation>La coordonnée «&#xa0;%1&#xa0;» de la géographie contient du texte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 categories, too many for indicators. It is coded by frequency.</source>
        <translation>«&#xa0;%1&#xa0;» a plus de %2 catégories, trop pour des indicatrices. Elle est codée par fréquence.</translation>
    </message>
    <message>
        <source>Copula, one-hot</source>
        <translation>Copule, indicatrices</translation>
    </message>
    <message>
        <source>Copula, frequency</source>
        <translation>Copule, fréquence</translation>
    </message>
    <message>
        <source>One multivariate normal model, with an indicator for each category. Keeps broad relationships, also between categories, and no local detail.</source>
        <translation>Un modèle normal multivarié, avec une indicatrice par catégorie. Conserve les grandes relations, même entre catégories, et aucun détail local.</translation>
    </message>
    <message>
        <source>One multivariate normal model, with categories lined up by frequency. Suits amounts; loses most relationships between categories.</source>
        <translation>Un modèle normal multivarié, aux catégories rangées par fréquence. Convient aux montants&#xa0;; perd la plupart des relations entre catégories.</translation>
    </message>
    <message>
        <source>log density</source>
        <translation>log-densité</translation>
    </message>
    <message>
        <source>total of %1</source>
        <translation>total de %1</translation>
    </message>
    <message>
        <source>Edit-synthesis</source>
        <translation>Apurement-synthèse</translation>
    </message>
    <message>
        <source>For numeric business data with edits. Finds and replaces wrong values, fills gaps, then draws new records that pass every edit and belong to no real company.</source>
        <translation>Pour des données d’entreprises numériques avec contrôles. Repère et remplace les valeurs fausses, comble les manques, puis tire de nouveaux enregistrements conformes, qui ne sont ceux d’aucune entreprise réelle.</translation>
    </message>
    <message>
        <source>%1 was read as dollars for thousands, which is only %2% likely. If it really is that large, lock its values.</source>
        <translation>%1 a été lu comme déclaré en unités au lieu de milliers, ce qui n’est probable qu’à %2&#xa0;%. S’il est vraiment si grand, verrouillez ses valeurs.</translation>
    </message>
    <message>
        <source>%1 was taken to be as large as reported, but it is %2% likely to be in dollars for thousands. Check it.</source>
        <translation>%1 a été pris pour aussi grand que déclaré, mais il est probable à %2&#xa0;% qu’il soit en unités au lieu de milliers. Vérifiez-le.</translation>
    </message>
    <message>
        <source>%1 cannot pass the edits with its locked values. Unlock one, or change the edits.</source>
        <translation>%1 ne peut satisfaire les contrôles avec ses valeurs verrouillées. Déverrouillez-en une, ou modifiez les contrôles.</translation>
    </message>
    <message>
        <source>%1 cannot pass the edits with any values in the items&apos; reporting units. Widen the edits, or set finer units.</source>
        <translation>%1 ne peut satisfaire les contrôles avec aucune valeur dans les unités de déclaration. Élargissez les contrôles, ou choisissez des unités plus fines.</translation>
    </message>
    <message>
        <source>How many edit-imputed files to draw. Their spread shows how sure the repairs are.</source>
        <translation>Le nombre de fichiers apurés et imputés à tirer. Leur dispersion montre la certitude des corrections.</translation>
    </message>
    <message>
        <source>Synthetic files for each</source>
        <translation>Synthétiques pour chacun</translation>
    </message>
    <message>
        <source>How many synthetic files to draw from each imputed file.</source>
        <translation>Le nombre de fichiers synthétiques à tirer de chaque fichier imputé.</translation>
    </message>
    <message>
        <source>Protect the largest companies by (%)</source>
        <translation>Protéger les plus grandes entreprises de (%)</translation>
    </message>
    <message>
        <source>Before synthesis, each cell&apos;s largest companies are scaled by a secret factor that is at least this far from 1. Zero turns the protection off.</source>
        <translation>Avant la synthèse, les plus grandes entreprises de chaque cellule sont multipliées par un facteur secret au moins aussi éloigné de 1. Zéro désactive la protection.</translation>
    </message>
    <message>
        <source>Calibrate totals</source>
        <translation>Caler les totaux</translation>
    </message>
    <message>
        <source>Brings synthetic totals to the published ones, or else to the data&apos;s own, in the cells where that is safe.</source>
        <translation>Ramène les totaux synthétiques aux totaux publiés, sinon à ceux des données, dans les cellules où c’est sans risque.</translation>
    </message>
    <message>
        <source>With sampling weights, make</source>
        <translation>Avec des poids, produire</translation>
    </message>
    <message>
        <source>A simple random sample as large as the data, or a population as large as the sum of the weights.</source>
        <translation>Un échantillon aléatoire simple de la taille des données, ou une population de la taille de la somme des poids.</translation>
    </message>
    <message>
        <source>a simple sample</source>
        <translation>un échantillon simple</translation>
    </message>
    <message>
        <source>a population</source>
        <translation>une population</translation>
    </message>
    <message>
        <source>Pool cells with fewer companies than</source>
        <translation>Regrouper sous ce nombre d’entreprises</translation>
    </message>
    <message>
        <source>A smaller cell shares a model with its nearest neighbour, and the reporter types of a cell share one. Zero gives every cell a model of its own.</source>
        <translation>Une cellule plus petite partage un modèle avec sa plus proche voisine, de même que les types de déclarant d’une cellule. Zéro donne à chaque cellule son modèle.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chaînes</translation>
    </message>
    <message>
        <source>Independent chains for each model. The imputed files are taken from them in turn.</source>
        <translation>Chaînes indépendantes par modèle. Les fichiers imputés y sont pris à tour de rôle.</translation>
    </message>
    <message>
        <source>Burn-in sweeps</source>
        <translation>Itérations de chauffe</translation>
    </message>
    <message>
        <source>Sweeps before those that count. With neither this nor the thinning set, a chain starts with 500 and runs on until it has converged.</source>
        <translation>Itérations avant celles qui comptent. Sans ce réglage ni l’espacement, une chaîne commence par 500 et continue jusqu’à convergence.</translation>
    </message>
    <message>
        <source>Sweeps for each imputed file</source>
        <translation>Itérations par fichier imputé</translation>
    </message>
    <message>
        <source>Sweeps from one imputed file to the next; 100 at first, unless set.</source>
        <translation>Itérations d’un fichier imputé au suivant&#xa0;; à défaut, 100 au départ.</translation>
    </message>
    <message>
        <source>Most components</source>
        <translation>Composantes au plus</translation>
    </message>
    <message>
        <source>The most normal components that a model may use. It uses only those that it needs.</source>
        <translation>Le nombre maximal de composantes normales d’un modèle. Il n’utilise que celles qu’il lui faut.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>There are %1 items, and the limit for one edit-synthesis model is %2.</source>
        <translation>Il y a %1 variables, et la limite pour un modèle d’apurement-synthèse est %2.</translation>
    </message>
    <message>
        <source>%1: too few records to synthesize. A model needs those of at least %2 companies, or it would copy them, and this one has %3. Add records, or pool it with other cells.</source>
        <translation>%1&#xa0;: trop peu d’enregistrements pour synthétiser. Un modèle exige ceux d’au moins %2 entreprises, sinon il les copierait, et celui-ci en a %3. Ajoutez des enregistrements, ou regroupez des cellules.</translation>
    </message>
    <message>
        <source>%1: the edits leave so little room that no synthetic record could be found. Widen them, or set finer units.</source>
        <translation>%1&#xa0;: les contrôles laissent si peu de marge qu’aucun enregistrement synthétique n’a été trouvé. Élargissez-les, ou choisissez des unités plus fines.</translation>
    </message>
    <message>
        <source>Editing and imputing</source>
        <translation>Apurement et imputation</translation>
    </message>
    <message>
        <source>Synthesizing</source>
        <translation>Synthèse</translation>
    </message>
    <message>
        <source>The weights add up to a population of %1 records, and the limit is 20 million. Make a simple sample instead.</source>
        <translation>Les poids donnent une population de %1 enregistrements, et la limite est de 20 millions. Produisez plutôt un échantillon simple.</translation>
    </message>
    <message>
        <source>The published totals of &quot;%1&quot; are not all numbers. Leave a suppressed total empty.</source>
        <translation>Les totaux publiés de «&#xa0;%1&#xa0;» ne sont pas tous des nombres. Laissez vide un total masqué.</translation>
    </message>
    <message>
        <source>Row %1 of the published totals (%2) matches no record.</source>
        <translation>La ligne %1 des totaux publiés (%2) ne correspond à aucun enregistrement.</translation>
    </message>
    <message>
        <source>Row %1 of the published totals is for the same records as an earlier row. Give each row the cell columns that tell them apart.</source>
        <translation>La ligne %1 des totaux publiés porte sur les mêmes enregistrements qu’une ligne précédente. Donnez à chaque ligne les colonnes de cellule qui les distinguent.</translation>
    </message>
    <message>
        <source>table_areas and table_industries name the same column.</source>
        <translation>table_areas et table_industries désignent la même colonne.</translation>
    </message>
    <message>
        <source>table_digits needs rising whole numbers from 1 to 20, and table_industries.</source>
        <translation>table_digits exige des entiers croissants de 1 à 20, et table_industries.</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is not an item.</source>
        <translation>%1 cite «&#xa0;%2&#xa0;», qui n’est pas une variable.</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; has no distance, which says how closely it may be known. Give it one, such as distance = { %1 = %2 }, or give the column another role.</source>
        <translation>La variable «&#xa0;%1&#xa0;» n’a pas de distance, qui dit avec quelle précision elle peut être connue. Donnez-en une, comme distance = { %1 = %2 }, ou changez le rôle de la colonne.</translation>
    </message>
    <message>
        <source>query_weights needs one positive number for each of the %1 queries.</source>
        <translation>query_weights exige un nombre positif pour chacune des %1 requêtes.</translation>
    </message>
    <message>
        <source>The budget is spread so thin that the answers for &quot;%1&quot; would be noise alone. Ask for fewer queries or files, lower its distance, or raise mu.</source>
        <translation>Le budget est si dispersé que les réponses pour «&#xa0;%1&#xa0;» ne seraient que du bruit. Demandez moins de requêtes ou de fichiers, baissez sa distance, ou augmentez mu.</translation>
    </message>
    <message>
        <source>establishment-privacy takes a census, in which it is public who is in the file. It cannot use the weight &quot;%1&quot;.</source>
        <translation>establishment-privacy suppose un recensement, où l’on sait publiquement qui figure dans le fichier. Le poids «&#xa0;%1&#xa0;» ne peut être utilisé.</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is not public. Make it a kept column, if it may be released as it is.</source>
        <translation>%1 cite «&#xa0;%2&#xa0;», qui n’est pas publique. Faites-en une colonne conservée, si elle peut être diffusée telle quelle.</translation>
    </message>
    <message>
        <source>%1 has no value for &quot;%2&quot;. Formal privacy needs complete items: impute the gaps first, or write 0 for none.</source>
        <translation>%1 n’a pas de valeur pour «&#xa0;%2&#xa0;». La confidentialité formelle exige des variables complètes&#xa0;: imputez d’abord les valeurs manquantes, ou écrivez 0 pour néant.</translation>
    </message>
    <message>
        <source>%1 has a negative &quot;%2&quot;. Formal privacy takes amounts of zero or more: correct it, or leave the item out.</source>
        <translation>Pour %1, «&#xa0;%2&#xa0;» est négatif. La confidentialité formelle exige des montants positifs ou nuls&#xa0;: corrigez-le, ou retirez la variable.</translation>
    </message>
    <message>
        <source>Establishment privacy</source>
        <translation>Confidentialité des établissements</translation>
    </message>
    <message>
        <source>A record for every establishment, with a formal guarantee. Existence, cells and kept columns are public; amounts get noise, and every table can be published.</source>
        <translation>Un enregistrement par établissement, avec garantie formelle. Existence, cellules et colonnes conservées sont publiques&#xa0;; les montants sont bruités, et tout tableau est publiable.</translation>
    </message>
    <message>
        <source>Adding noise</source>
        <translation>Ajout du bruit</translation>
    </message>
    <message>
        <source>Fitting records to the answers</source>
        <translation>Ajustement des enregistrements aux réponses</translation>
    </message>
    <message>
        <source>Suppressing cells, for comparison</source>
        <translation>Masquage de cases, pour comparaison</translation>
    </message>
    <message>
        <source>Items with no unit in the plan are written in whole numbers.</source>
        <translation>Les variables sans unité dans le plan sont écrites en entiers.</translation>
    </message>
    <message>
        <source>No record passes the edits with items of zero or more in whole units. If an item has decimals, give its unit in the plan.</source>
        <translation>Aucun enregistrement ne satisfait les contrôles avec des variables positives ou nulles en unités entières. Si une variable a des décimales, donnez son unité dans le plan.</translation>
    </message>
    <message>
        <source>Budget (mu)</source>
        <translation>Budget (mu)</translation>
    </message>
    <message>
        <source>For the whole release. Two neighbouring files are as hard to tell apart as N(0, 1) and N(mu, 1).</source>
        <translation>Pour toute la diffusion. Deux fichiers voisins sont aussi difficiles à distinguer que N(0, 1) et N(mu, 1).</translation>
    </message>
    <message>
        <source>Protection grows with</source>
        <translation>La protection croît avec</translation>
    </message>
    <message>
        <source>The scale on which distances are measured. The square root protects a giant by a small share of its size, and the logarithm by the same share as others.</source>
        <translation>L’échelle où se mesurent les distances. La racine carrée protège un géant d’une petite part de sa taille, le logarithme de la même part que les autres.</translation>
    </message>
    <message>
        <source>the square root</source>
        <translation>la racine carrée</translation>
    </message>
    <message>
        <source>size (logarithm)</source>
        <translation>la taille (logarithme)</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distances</translation>
    </message>
    <message>
        <source>For every item, how far apart on that scale two values may be and still be neighbours.</source>
        <translation>Pour chaque variable, l’écart sur cette échelle jusqu’auquel deux valeurs restent voisines.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>The groupings whose totals get answers of their own. Unless set: the whole file, each public code, and all of those crossed.</source>
        <translation>Les regroupements dont les totaux ont leurs propres réponses. À défaut&#xa0;: tout le fichier, chaque code public, et leur croisement.</translation>
    </message>
    <message>
        <source>Files with independent noise. They share the budget, so each is less exact.</source>
        <translation>Fichiers à bruits indépendants. Ils se partagent le budget&#xa0;; chacun est donc moins précis.</translation>
    </message>
    <message>
        <source>Share for establishments</source>
        <translation>Part des établissements</translation>
    </message>
    <message>
        <source>The share of the squared budget that goes to each establishment&apos;s own answer. The tables get the rest. Unless set, 0.25, or 0.5 with the logarithm.</source>
        <translation>La part du carré du budget qui va à la réponse propre de chaque établissement. Les tableaux ont le reste. À défaut, 0,25, ou 0,5 avec le logarithme.</translation>
    </message>
    <message>
        <source>Weights of tables</source>
        <translation>Poids des tableaux</translation>
    </message>
    <message>
        <source>How the tables split their share: a number for each, in order. Equal unless set.</source>
        <translation>Comment les tableaux se partagent leur part&#xa0;: un nombre chacun, dans l’ordre. À défaut, à égalité.</translation>
    </message>
    <message>
        <source>Weights of items</source>
        <translation>Poids des variables</translation>
    </message>
    <message>
        <source>How the items split the squared budget. Each has 1 unless set.</source>
        <translation>Comment les variables se partagent le carré du budget. À défaut, chacune a 1.</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>Décalages</translation>
    </message>
    <message>
        <source>What is added to an item before its logarithm is taken; 1 unless set. A larger one protects zeros better.</source>
        <translation>Ce qui s’ajoute à une variable avant d’en prendre le logarithme&#xa0;; 1 à défaut. Un décalage plus grand protège mieux les zéros.</translation>
    </message>
    <message>
        <source>Totals are answered by</source>
        <translation>Répondre aux totaux par</translation>
    </message>
    <message>
        <source>Clipped sums suit large groups, and transformed sums small ones. The best is chosen for each group from noisy answers.</source>
        <translation>Les sommes écrêtées conviennent aux grands groupes, les sommes transformées aux petits. La meilleure est choisie par groupe d’après des réponses bruitées.</translation>
    </message>
    <message>
        <source>the best of both</source>
        <translation>la meilleure des deux</translation>
    </message>
    <message>
        <source>clipped sums</source>
        <translation>sommes écrêtées</translation>
    </message>
    <message>
        <source>transformed sums</source>
        <translation>sommes transformées</translation>
    </message>
    <message>
        <source>Small areas</source>
        <translation>Petits domaines</translation>
    </message>
    <message>
        <source>Each combination of these columns gets a Bayesian estimate with an interval, at no cost to the budget.</source>
        <translation>Chaque combinaison de ces colonnes reçoit une estimation bayésienne avec intervalle, sans coût pour le budget.</translation>
    </message>
    <message>
        <source>Their covariates</source>
        <translation>Leurs covariables</translation>
    </message>
    <message>
        <source>Public columns that help to predict the totals of small areas.</source>
        <translation>Colonnes publiques qui aident à prédire les totaux des petits domaines.</translation>
    </message>
    <message>
        <source>Bordering areas</source>
        <translation>Zones limitrophes</translation>
    </message>
    <message>
        <source>Pairs of areas that border each other, and so are alike. The first column is named as in the data.</source>
        <translation>Paires de zones limitrophes, donc semblables. La première colonne porte le même nom que dans les données.</translation>
    </message>
    <message>
        <source>Suppress by areas</source>
        <translation>Masquer par zones</translation>
    </message>
    <message>
        <source>The levels of area, coarsest first, of a table to protect by cell suppression for comparison.</source>
        <translation>Les niveaux de zone, du plus agrégé au plus fin, d’un tableau à protéger par masquage de cases pour comparaison.</translation>
    </message>
    <message>
        <source>And by industries</source>
        <translation>Et par activités</translation>
    </message>
    <message>
        <source>The levels of industry of that table, coarsest first.</source>
        <translation>Les niveaux d’activité de ce tableau, du plus agrégé au plus fin.</translation>
    </message>
    <message>
        <source>Digits of industry levels</source>
        <translation>Chiffres des niveaux d’activité</translation>
    </message>
    <message>
        <source>Further levels, made of so many leading digits of the first industry column.</source>
        <translation>Niveaux supplémentaires, formés de ce nombre de premiers chiffres de la première colonne d’activité.</translation>
    </message>
    <message>
        <source>The table of neighbours needs two columns, the first named as one of these: %1.</source>
        <translation>La table des voisins exige deux colonnes, la première nommée comme l’une de celles-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No row of the table of neighbours names two values of &quot;%1&quot;.</source>
        <translation>Aucune ligne de la table des voisins ne cite deux valeurs de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The covariate &quot;%1&quot; has missing values. Fill them in, or leave it out.</source>
        <translation>La covariable «&#xa0;%1&#xa0;» a des valeurs manquantes. Complétez-les, ou retirez-la.</translation>
    </message>
    <message>
        <source>The covariate &quot;%1&quot; holds text that differs within a small area.</source>
        <translation>La covariable «&#xa0;%1&#xa0;» contient un texte qui varie au sein d’un petit domaine.</translation>
    </message>
    <message>
        <source>How many masked files to draw. Several can be averaged to find the true locations.</source>
        <translation>Le nombre de fichiers masqués à tirer. La moyenne de plusieurs peut révéler les vraies localisations.</translation>
    </message>
    <message>
        <source>Least move (m)</source>
        <translation>Déplacement minimal (m)</translation>
    </message>
    <message>
        <source>The inner radius of the ring, in metres.</source>
        <translation>Le rayon intérieur de l’anneau, en mètres.</translation>
    </message>
    <message>
        <source>Largest move (m)</source>
        <translation>Déplacement maximal (m)</translation>
    </message>
    <message>
        <source>The outer radius of the ring, in metres.</source>
        <translation>Le rayon extérieur de l’anneau, en mètres.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>The unit of the location columns. By default their names and values decide.</source>
        <translation>L’unité des colonnes de localisation. Par défaut, leurs noms et valeurs en décident.</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Mètres</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Degrés</translation>
    </message>
    <message>
        <source>Geomasking needs two location columns of numbers that are kept or items. In a plan, write location = [&quot;x&quot;, &quot;y&quot;] under [columns].</source>
        <translation>Le géomasquage exige deux colonnes de localisation numériques, conservées ou variables. Dans un plan, écrivez location = [&quot;x&quot;, &quot;y&quot;] sous [columns].</translation>
    </message>
    <message>
        <source>The largest move (%1 m) must be larger than the least (%2 m).</source>
        <translation>Le déplacement maximal (%1 m) doit dépasser le minimal (%2 m).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are taken as degrees of longitude and latitude.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» sont prises pour des degrés de longitude et de latitude.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are taken as metres east and north.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» sont prises pour des mètres vers l’est et le nord.</translation>
    </message>
    <message>
        <source>Only they are changed: every other value is real.</source>
        <translation>Elles seules changent&#xa0;: toute autre valeur est réelle.</translation>
    </message>
    <message>
        <source>No point in the ring around %1 passes the edits. Change the ring, or the rules on the location.</source>
        <translation>Aucun point de l’anneau autour de %1 ne satisfait les contrôles. Modifiez l’anneau, ou les règles sur la localisation.</translation>
    </message>
    <message>
        <source>The coordinates are too coarse for a move of %1 to %2 m. Widen the ring.</source>
        <translation>Les coordonnées sont trop grossières pour un déplacement de %1 à %2 m. Élargissez l’anneau.</translation>
    </message>
    <message>
        <source>Geomasking</source>
        <translation>Géomasquage</translation>
    </message>
    <message>
        <source>A baseline, and no synthesis: moves each location within a ring, and leaves every other value real.</source>
        <translation>Une référence, sans synthèse&#xa0;: déplace chaque localisation dans un anneau, et laisse réelle toute autre valeur.</translation>
    </message>
    <message>
        <source>Every record fails an edit, so none is left to mask.</source>
        <translation>Chaque enregistrement échoue à un contrôle&#xa0;; il n’en reste aucun à masquer.</translation>
    </message>
    <message>
        <source>The masked records are those of the sample, without their weights.</source>
        <translation>Les enregistrements masqués sont ceux de l’échantillon, sans leurs poids.</translation>
    </message>
    <message>
        <source>Moving the locations</source>
        <translation>Déplacement des localisations</translation>
    </message>
    <message>
        <source>Most conditions</source>
        <translation>Conditions au plus</translation>
    </message>
    <message>
        <source>How many earlier columns an item may depend on. With all of them, as in the paper, the file is a copy of the original.</source>
        <translation>De combien de colonnes précédentes une variable peut dépendre. Avec toutes, comme dans l’article, le fichier est une copie de l’original.</translation>
    </message>
    <message>
        <source>Classes of an amount</source>
        <translation>Classes d’un montant</translation>
    </message>
    <message>
        <source>Amounts are counted in this many classes of about equal size, and drawn within them.</source>
        <translation>Les montants sont comptés dans ce nombre de classes de taille voisine, et tirés en leur sein.</translation>
    </message>
    <message>
        <source>MEAC</source>
        <translation>MEAC</translation>
    </message>
    <message>
        <source>For categorical data. Generates counts item by item, given the few earlier items that reproduce the original table best.</source>
        <translation>Pour données catégorielles. Génère les effectifs variable par variable, selon les quelques variables précédentes qui reproduisent le mieux le tableau original.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, these are special codes and no amounts: %2.</source>
        <translation>Dans «&#xa0;%1&#xa0;», ce sont des codes spéciaux et non des montants&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No record with the cell and the kept values of %1 could be made to pass the edits. Correct those values, or the rules on them.</source>
        <translation>Aucun enregistrement ayant la cellule et les valeurs conservées de %1 n’a pu satisfaire les contrôles. Corrigez ces valeurs, ou les règles qui les concernent.</translation>
    </message>
    <message>
        <source>How many synthetic files to draw.</source>
        <translation>Le nombre de fichiers synthétiques à tirer.</translation>
    </message>
    <message>
        <source>Records that fail an edit</source>
        <translation>Enregistrements en échec</translation>
    </message>
    <message>
        <source>Imputed first, or left out of the fit. By default they are imputed if all items are amounts with no special codes.</source>
        <translation>Imputés d’abord, ou exclus de l’ajustement. Par défaut, imputés si toutes les variables sont des montants sans codes spéciaux.</translation>
    </message>
    <message>
        <source>Impute first</source>
        <translation>Imputer d’abord</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Order of the items</source>
        <translation>Ordre des variables</translation>
    </message>
    <message>
        <source>These items are drawn first, in this order. The others follow as in the data.</source>
        <translation>Ces variables sont tirées d’abord, dans cet ordre. Les autres suivent comme dans les données.</translation>
    </message>
    <message>
        <source>Special codes</source>
        <translation>Codes spéciaux</translation>
    </message>
    <message>
        <source>Numbers that are no amounts in any item. Codes such as -8 and 999 are found without this.</source>
        <translation>Nombres qui ne sont des montants dans aucune variable. Des codes comme -8 et 999 sont repérés sans cela.</translation>
    </message>
    <message>
        <source>Numbers that are categories</source>
        <translation>Nombres catégoriels</translation>
    </message>
    <message>
        <source>Numeric columns whose values are codes. Names such as naics and zip are known without this.</source>
        <translation>Colonnes numériques dont les valeurs sont des codes. Des noms comme naics et zip sont reconnus sans cela.</translation>
    </message>
    <message>
        <source>Smooth rare amounts</source>
        <translation>Lisser les montants rares</translation>
    </message>
    <message>
        <source>Blurs amounts that fewer than five records share, and draws the largest and smallest from a fitted tail. Without it, real values are released.</source>
        <translation>Brouille les montants que partagent moins de cinq enregistrements, et tire les extrêmes d’une queue ajustée. Sinon, des valeurs réelles sont diffusées.</translation>
    </message>
    <message>
        <source>Pool cells smaller than</source>
        <translation>Regrouper les cellules sous</translation>
    </message>
    <message>
        <source>Smaller cells share one model, in which the cell is a predictor.</source>
        <translation>Les cellules plus petites partagent un modèle, où la cellule est un prédicteur.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 records fail an edit.</source>
        <translation>
            <numerusform>%Ln enregistrement sur %L1 échoue à un contrôle.</numerusform>
            <numerusform>%Ln enregistrements sur %L1 échouent à un contrôle.</numerusform>
        </translation>
    </message>
    <message>
        <source>They were left out of the fit.</source>
        <translation>De tels enregistrements ont été exclus de l’ajustement.</translation>
    </message>
    <message>
        <source>They were imputed first, by edit-synthesis, which also fills gaps.</source>
        <translation>De tels enregistrements ont d’abord été imputés par apurement-synthèse, qui comble aussi les manques.</translation>
    </message>
    <message>
        <source>The order of the items names &quot;%1&quot;, which is no item.</source>
        <translation>L’ordre des variables cite «&#xa0;%1&#xa0;», qui n’est pas une variable.</translation>
    </message>
    <message>
        <source>These totals are derived from their parts: %1.</source>
        <translation>Ces totaux sont déduits de leurs parties&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This method needs at least %1 records that fail no edit, and there are %2.</source>
        <translation>Cette méthode exige au moins %1 enregistrements sans échec aux contrôles, et il y en a %2.</translation>
    </message>
    <message>
        <source>%1 pooled cells</source>
        <translation>%1 cellules regroupées</translation>
    </message>
    <message>
        <source>%1 cells share one model, because some are too small for their own.</source>
        <translation>%1 cellules partagent un modèle, car certaines sont trop petites pour en avoir un.</translation>
    </message>
    <message>
        <source>Fitting the models</source>
        <translation>Ajustement des modèles</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>Dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This method does not calibrate to the published totals.</source>
        <translation>Cette méthode ne cale pas sur les totaux publiés.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 synthetic records still failed an edit after further draws, and were moved to the nearest passing point.</source>
        <translation>
            <numerusform>%Ln enregistrement synthétique sur %L1 échouait encore après d’autres tirages, et a été ramené au point conforme le plus proche.</numerusform>
            <numerusform>%Ln enregistrements synthétiques sur %L1 échouaient encore après d’autres tirages, et ont été ramenés au point conforme le plus proche.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has fewer than %2 amounts, too few to model without giving them away. None is drawn.</source>
        <translation>«&#xa0;%1&#xa0;» a moins de %2 montants, trop peu pour les modéliser sans les révéler. Aucun n’est tiré.</translation>
    </message>
    <message>
        <source>Drawing the synthetic files</source>
        <translation>Tirage des fichiers synthétiques</translation>
    </message>
    <message>
        <source>The system&apos;s source of random numbers is not available.</source>
        <translation>La source de nombres aléatoires du système est indisponible.</translation>
    </message>
    <message>
        <source>The noise is too small beside the values to protect them. Raise the distance.</source>
        <translation>Le bruit est trop faible face aux valeurs pour les protéger. Augmentez la distance.</translation>
    </message>
    <message>
        <source>The logit model of &quot;%1&quot; did not converge. Its last estimates are used.</source>
        <translation>Le modèle logit de «&#xa0;%1&#xa0;» n’a pas convergé. Ses dernières estimations sont utilisées.</translation>
    </message>
    <message>
        <source>The parametric model of &quot;%1&quot; cannot be fitted: it has %L2 coefficients for %L3 records. A tree takes its place.</source>
        <translation>Le modèle paramétrique de «&#xa0;%1&#xa0;» ne peut être ajusté&#xa0;: il a %L2 coefficients pour %L3 enregistrements. Un arbre le remplace.</translation>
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
        <translation>Forêt aléatoire</translation>
    </message>
    <message>
        <source>Parametric</source>
        <translation>Paramétrique</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Tirage simple</translation>
    </message>
    <message>
        <source>Ordered logit</source>
        <translation>Logit ordonné</translation>
    </message>
    <message>
        <source>Models of single items</source>
        <translation>Modèles par variable</translation>
    </message>
    <message>
        <source>Another model than the method&apos;s for some items. An ordered logit takes text in the order of its labels.</source>
        <translation>Un autre modèle que celui de la méthode pour certaines variables. Un logit ordonné prend le texte dans l’ordre de ses modalités.</translation>
    </message>
    <message>
        <source>Draws from a leaf</source>
        <translation>Tirages dans une feuille</translation>
    </message>
    <message>
        <source>Balanced draws use each donor once before any twice. The Bayesian bootstrap adds the uncertainty of the original sample.</source>
        <translation>Les tirages équilibrés utilisent chaque donneur une fois avant d’en reprendre un. Le bootstrap bayésien ajoute l’incertitude de l’échantillon d’origine.</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Indépendants</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Équilibrés</translation>
    </message>
    <message>
        <source>Bayesian bootstrap</source>
        <translation>Bootstrap bayésien</translation>
    </message>
    <message>
        <source>Fewest records in a leaf</source>
        <translation>Taille minimale d’une feuille</translation>
    </message>
    <message>
        <source>Larger leaves protect more and keep less detail. By default 5, and more in very large files.</source>
        <translation>De plus grandes feuilles protègent plus et gardent moins de détail. Par défaut 5, et plus dans les très grands fichiers.</translation>
    </message>
    <message>
        <source>Significance (CTREE)</source>
        <translation>Significativité (CTREE)</translation>
    </message>
    <message>
        <source>A node is split only if a predictor is significant at this level, allowing for their number.</source>
        <translation>Un nœud n’est scindé que si un prédicteur est significatif à ce seuil, compte tenu de leur nombre.</translation>
    </message>
    <message>
        <source>Trees (forest)</source>
        <translation>Arbres (forêt)</translation>
    </message>
    <message>
        <source>How many trees the forest of each item has.</source>
        <translation>Le nombre d’arbres de la forêt de chaque variable.</translation>
    </message>
    <message>
        <source>A model is given for &quot;%1&quot;, which is no item.</source>
        <translation>Un modèle est donné pour «&#xa0;%1&#xa0;», qui n’est pas une variable.</translation>
    </message>
    <message>
        <source>For mixed data. Draws each item from similar real records, found by a tree on the items before it. Keeps the most detail.</source>
        <translation>Pour données mixtes. Tire chaque variable d’enregistrements réels semblables, trouvés par un arbre sur les variables précédentes. Garde le plus de détail.</translation>
    </message>
    <message>
        <source>Like CART, but a tree splits only where a test finds a dependence. Smaller trees, less detail, more protection.</source>
        <translation>Comme CART, mais un arbre ne se scinde que si un test trouve une dépendance. Arbres plus petits, moins de détail, plus de protection.</translation>
    </message>
    <message>
        <source>Like CART, with many trees. A record draws only from trees that never saw it, which protects kept locations better.</source>
        <translation>Comme CART, avec de nombreux arbres. Un enregistrement ne tire que d’arbres qui ne l’ont jamais vu, ce qui protège mieux les localisations conservées.</translation>
    </message>
    <message>
        <source>Draws each item from a linear or logit model on the items before it. Keeps main effects and no interactions.</source>
        <translation>Tire chaque variable d’un modèle linéaire ou logit sur les précédentes. Garde les effets principaux, sans interactions.</translation>
    </message>
    <message>
        <source>Draws each item on its own. Keeps each column&apos;s distribution and no relationship: a baseline, or test data.</source>
        <translation>Tire chaque variable isolément. Garde la distribution de chaque colonne, sans relation&#xa0;: une référence, ou des données de test.</translation>
    </message>
    <message>
        <source>not_collected names cells by &quot;%1&quot;, which is not one of the cell columns.</source>
        <translation>not_collected désigne des cellules par «&#xa0;%1&#xa0;», qui n’est pas une colonne de cellule.</translation>
    </message>
    <message>
        <source>The plan says that %1 does not collect &quot;%2&quot;, but %3 reports it.</source>
        <translation>Selon le plan, %1 ne collecte pas «&#xa0;%2&#xa0;», mais %3 la déclare.</translation>
    </message>
    <message>
        <source>not_collected names %1, but the data has no such cell.</source>
        <translation>not_collected cite %1, mais les données n’ont pas cette cellule.</translation>
    </message>
    <message>
        <source>Taken as not collected where %1, as no record there has a value: %2.</source>
        <translation>Tenu pour non collecté où %1, car aucun enregistrement n’y a de valeur&#xa0;: %2.</translation>
    </message>
    <message>
        <source>With epsilon = %1 in all, an attacker who knows everything else, and must choose between two homes for one worker, %2.</source>
        <translation>Avec epsilon = %1 au total, un attaquant qui sait tout le reste, et doit choisir entre deux domiciles pour une personne, %2.</translation>
    </message>
    <message>
        <source>With mu = %1, an attacker who knows everything else, and must choose between two neighbouring sets of values for one establishment, %2.</source>
        <translation>Avec mu = %1, un attaquant qui sait tout le reste, et doit choisir entre deux jeux de valeurs voisins pour un établissement, %2.</translation>
    </message>
    <message>
        <source>is right at most %L1% of the time, against 50% by chance</source>
        <translation>a raison dans au plus %L1&#xa0;% des cas, contre 50&#xa0;% au hasard</translation>
    </message>
    <message>
        <source>may in the worst case be right almost always, against 50% by chance: the promise is weak</source>
        <translation>peut au pire avoir presque toujours raison, contre 50&#xa0;% au hasard&#xa0;: la promesse est faible</translation>
    </message>
    <message>
        <source>The noise follows from a seed that was given, so it is no secret and the run cannot be released.</source>
        <translation>Le bruit découle d’une graine fournie&#xa0;; il n’est donc pas secret, et l’exécution ne peut être diffusée.</translation>
    </message>
    <message>
        <source>This version has no method &quot;%1&quot;. It has: %2.</source>
        <translation>Cette version n’a pas de méthode «&#xa0;%1&#xa0;». Elle a&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The setting %1 has no effect: %2, the method for these items, does not have it.</source>
        <translation>Le paramètre %1 est sans effet&#xa0;: %2, la méthode pour ces variables, ne l’a pas.</translation>
    </message>
    <message>
        <source>a template needs the key sector.</source>
        <translation>un modèle sectoriel exige la clé sector.</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>une liste de nombres</translation>
    </message>
    <message>
        <source>a lock needs the keys id and items.</source>
        <translation>un verrou exige les clés id et items.</translation>
    </message>
    <message>
        <source>not_collected needs the keys cell and items.</source>
        <translation>not_collected exige les clés cell et items.</translation>
    </message>
    <message>
        <source>a number of reporting units, 0.5 or more</source>
        <translation>un nombre d’unités de déclaration, 0.5 ou plus</translation>
    </message>
    <message>
        <source>a positive number, such as 1 or 0.01</source>
        <translation>un nombre positif, comme 1 ou 0.01</translation>
    </message>
    <message>
        <source>a number above 0 and below 1</source>
        <translation>un nombre strictement compris entre 0 et 1</translation>
    </message>
    <message>
        <source>The plan names &quot;%1&quot; under %2, but %3 has no such column.</source>
        <translation>Le plan cite «&#xa0;%1&#xa0;» sous %2, mais %3 n’a pas cette colonne.</translation>
    </message>
    <message>
        <source>there is no such record</source>
        <translation>cet enregistrement n’existe pas</translation>
    </message>
    <message>
        <source>there is no such item</source>
        <translation>cette variable n’existe pas</translation>
    </message>
    <message>
        <source>the value is missing</source>
        <translation>la valeur manque</translation>
    </message>
    <message>
        <source>The lock on &quot;%1&quot; of %2 has no effect: %3.</source>
        <translation>Le verrou sur «&#xa0;%1&#xa0;» de %2 est sans effet&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 has the cell %2, which the data has not.</source>
        <translation>%1 a la cellule %2, absente des données.</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>enregistrement %1</translation>
    </message>
    <message>
        <source>%1 has a header, but no records.</source>
        <translation>%1 a un en-tête, mais aucun enregistrement.</translation>
    </message>
    <message>
        <source>In %1, record %2 has no valid &quot;%3&quot;.</source>
        <translation>Dans %1, l’enregistrement %2 n’a pas de «&#xa0;%3&#xa0;» valide.</translation>
    </message>
    <message>
        <source>In %1, record %2 fails the rule %3.</source>
        <translation>Dans %1, l’enregistrement %2 enfreint la règle %3.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is gone, and its role with it.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» a disparu, et son rôle avec elle.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; held numbers, and now holds text.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» contenait des nombres, et contient maintenant du texte.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; held text, and now holds numbers.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» contenait du texte, et contient maintenant des nombres.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is new. Check its role.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» est nouvelle. Vérifiez son rôle.</translation>
    </message>
    <message>
        <source>The locked &quot;%1&quot; of %2 was %3, and is now %4.</source>
        <translation>La valeur verrouillée «&#xa0;%1&#xa0;» de %2 était %3, et vaut maintenant %4.</translation>
    </message>
    <message>
        <source>No edits are derived for births and deaths: no column has the role reporter.</source>
        <translation>Aucun contrôle n’est dérivé pour les créations et cessations&#xa0;: aucune colonne n’a le rôle reporter.</translation>
    </message>
    <message>
        <source>The label &quot;%1&quot; is listed twice among the reporter types.</source>
        <translation>La modalité «&#xa0;%1&#xa0;» figure deux fois parmi les types de déclarant.</translation>
    </message>
    <message>
        <source>No record has the reporter type &quot;%1&quot;.</source>
        <translation>Aucun enregistrement n’a le type de déclarant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No limit is prorated for births and deaths: that needs the months and the flow items.</source>
        <translation>Aucune borne n’est proratisée pour les créations et cessations&#xa0;: il faut pour cela les mois et les variables de flux.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has two roles, %2 and %3. Choose one.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» a deux rôles, %2 et %3. Choisissez-en un.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken as the id, and is not released.</source>
        <translation>«&#xa0;%1&#xa0;» est prise pour identifiant, et n’est pas diffusée.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like an identifier, and is not released. It cannot be the id: records %2 and %3 both have %4.</source>
        <translation>«&#xa0;%1&#xa0;» ressemble à un identifiant, et n’est pas diffusée. Elle ne peut servir d’identifiant&#xa0;: les enregistrements %2 et %3 ont tous deux %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like an identifier, and is not released.</source>
        <translation>«&#xa0;%1&#xa0;» ressemble à un identifiant, et n’est pas diffusée.</translation>
    </message>
    <message>
        <source>The rules depend on &quot;%1&quot;, so it defines imputation cells and its labels are released.</source>
        <translation>Les règles dépendent de «&#xa0;%1&#xa0;»&#xa0;; elle définit donc des cellules d’imputation, et ses modalités sont diffusées.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; scales a bound, so it is kept: it is released as it is.</source>
        <translation>«&#xa0;%1&#xa0;» module une borne&#xa0;; elle est donc conservée et diffusée telle quelle.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a code. Edit-synthesis takes it as an amount, unless it is a cell.</source>
        <translation>«&#xa0;%1&#xa0;» ressemble à un code. L’apurement-synthèse la prend pour un montant, sauf si c’est une cellule.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>une valeur manquante</translation>
    </message>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>Record %1 has %2 in &quot;%3&quot;. %4</source>
        <translation>L’enregistrement %1 a %2 dans «&#xa0;%3&#xa0;». %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed under %2, but is no numeric item.</source>
        <translation>«&#xa0;%1&#xa0;» figure sous %2, mais n’est pas une variable numérique.</translation>
    </message>
    <message>
        <source>Records %1 and %2 have the duplicate id %3. Remove one, or add a column to the id.</source>
        <translation>Les enregistrements %1 et %2 ont le même identifiant %3. Retirez-en un, ou ajoutez une colonne à l’identifiant.</translation>
    </message>
    <message>
        <source>The cell column &quot;%1&quot; is empty in every record.</source>
        <translation>La colonne de cellule «&#xa0;%1&#xa0;» est vide dans tous les enregistrements.</translation>
    </message>
    <message>
        <source>A weight must be a positive number.</source>
        <translation>Un poids doit être un nombre positif.</translation>
    </message>
    <message>
        <source>Months in business must be above 0 and at most 12, or missing.</source>
        <translation>Les mois d’activité doivent dépasser 0 et valoir au plus 12, ou manquer.</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is no column of numbers in the data.</source>
        <translation>%1 cite «&#xa0;%2&#xa0;», qui n’est pas une colonne numérique des données.</translation>
    </message>
    <message>
        <source>The table of bounds</source>
        <translation>La table des bornes</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of the bounds holds text.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» des bornes contient du texte.</translation>
    </message>
    <message>
        <source>The template</source>
        <translation>Le modèle sectoriel</translation>
    </message>
    <message>
        <source>The template needs columns for its items: %1.</source>
        <translation>Le modèle sectoriel exige des colonnes pour ses variables&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The template&apos;s edits on these items are left out, as they have no column: %1.</source>
        <translation>Les contrôles du modèle sectoriel sur ces variables sont omis, faute de colonne&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The table of bounds needs a column that names the cells, with the same heading as in the data. Its columns are: %1.</source>
        <translation>La table des bornes exige une colonne désignant les cellules, de même en-tête que dans les données. Ses colonnes sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The table of bounds has no column of numbers, such as lower or upper.</source>
        <translation>La table des bornes n’a aucune colonne numérique, comme lower ou upper.</translation>
    </message>
    <message>
        <source>Too few records have a value for %1 to suggest bounds.</source>
        <translation>Trop peu d’enregistrements ont une valeur pour %1 pour suggérer des bornes.</translation>
    </message>
    <message>
        <source>any other cell</source>
        <translation>toute autre cellule</translation>
    </message>
    <message>
        <source>%1 is %2 for %3</source>
        <translation>%1 vaut %2 pour %3</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Manquant</translation>
    </message>
    <message>
        <source>Wrong value</source>
        <translation>Valeur fausse</translation>
    </message>
    <message>
        <source>Slipped decimal</source>
        <translation>Virgule décalée</translation>
    </message>
    <message>
        <source>Wrong unit</source>
        <translation>Unité fausse</translation>
    </message>
    <message>
        <source>Total off by rounding</source>
        <translation>Total mal arrondi</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Calé</translation>
    </message>
    <message>
        <source>Missed the target</source>
        <translation>Cible manquée</translation>
    </message>
    <message>
        <source>Left alone: too few companies, or a dominant one</source>
        <translation>Non calé&#xa0;: trop peu d’entreprises, ou une dominante</translation>
    </message>
    <message>
        <source>Left alone, so that a sensitive cell does not follow by subtraction</source>
        <translation>Non calé, pour qu’une cellule sensible ne se déduise pas par différence</translation>
    </message>
    <message>
        <source>Left alone: the published total already discloses a company</source>
        <translation>Non calé&#xa0;: le total publié révèle déjà une entreprise</translation>
    </message>
    <message>
        <source>That id would be the same for two records, so the locked values could not be told apart. Add the other columns of the id first, or unlock the values.</source>
        <translation>Cet identifiant serait le même pour deux enregistrements&#xa0;; les valeurs verrouillées seraient indiscernables. Ajoutez d’abord les autres colonnes de l’identifiant, ou déverrouillez les valeurs.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be numbers: record %2 has &quot;%3&quot;. If that stands for a gap, replace the data and give it as a code for a gap.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut être numérique&#xa0;: l’enregistrement %2 a «&#xa0;%3&#xa0;». Si cela signifie une valeur manquante, remplacez les données en le donnant comme code de valeur manquante.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the only item. Make another column an item first.</source>
        <translation>«&#xa0;%1&#xa0;» est la seule variable. Faites d’abord d’une autre colonne une variable.</translation>
    </message>
    <message>
        <source>Locked values are found by &quot;%1&quot;. Unlock them before you change its type.</source>
        <translation>Les valeurs verrouillées sont repérées par «&#xa0;%1&#xa0;». Déverrouillez-les avant de changer son type.</translation>
    </message>
    <message>
        <source>No record of %1 has a value of &quot;%2&quot;, so there is nothing to impute it from.</source>
        <translation>Aucun enregistrement de %1 n’a de valeur pour «&#xa0;%2&#xa0;»&#xa0;; rien ne permet donc de l’imputer.</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 doit être %2.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>un texte entre guillemets</translation>
    </message>
    <message>
        <source>a single column</source>
        <translation>une seule colonne</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un entier de %1 à %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un nombre de %1 à %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>one of &quot;%1&quot;</source>
        <translation>l’un de &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a table, as under a heading [%1]</source>
        <translation>une table, comme sous un titre [%1]</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown.</source>
        <translation>la clé «&#xa0;%1&#xa0;» est inconnue.</translation>
    </message>
    <message>
        <source>The keys here are: %1.</source>
        <translation>Les clés possibles ici sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. If it was copied, copy it again; otherwise restore it from a backup.</source>
        <translation>%1 est endommagé ou incomplet. S’il a été copié, copiez-le à nouveau&#xa0;; sinon, restaurez une sauvegarde.</translation>
    </message>
    <message>
        <source>%1 is not a Semblance project.</source>
        <translation>%1 n’est pas un projet Semblance.</translation>
    </message>
    <message>
        <source>The unsaved project</source>
        <translation>Le projet non enregistré</translation>
    </message>
    <message>
        <source>%1 is already open, in another window or by someone else. Close it there first.</source>
        <translation>%1 est déjà ouvert, dans une autre fenêtre ou par quelqu’un d’autre. Fermez-le d’abord là-bas.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing. Check that the file and its folder are still there, and that you may write to both.</source>
        <translation>%1 ne peut être ouvert en écriture. Vérifiez que le fichier et son dossier existent encore, et que vous pouvez écrire dans les deux.</translation>
    </message>
    <message>
        <source>%1 cannot grow, because the disk is full.</source>
        <translation>%1 ne peut grandir, car le disque est plein.</translation>
    </message>
    <message>
        <source>%1 cannot be read or written: %2.</source>
        <translation>%1 ne peut être lu ou écrit&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 already exists, and a project never replaces a file. Choose another name.</source>
        <translation>%1 existe déjà, et un projet ne remplace jamais un fichier. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 cannot be created: %2.</source>
        <translation>%1 ne peut être créé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Le fichier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because you may not both read and write it.</source>
        <translation>%1 ne peut être ouvert, car vous n’avez pas à la fois les droits de lecture et d’écriture.</translation>
    </message>
    <message>
        <source>%1 was made by a newer release of Semblance: it has format %2, and this release reads up to format %3. Update Semblance to open it.</source>
        <translation>%1 provient d’une version plus récente de Semblance&#xa0;: il est au format %2, et cette version lit jusqu’au format %3. Mettez Semblance à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The project has no run %1.</source>
        <translation>Le projet n’a pas d’exécution %1.</translation>
    </message>
    <message>
        <source>Create the project</source>
        <translation>Créer le projet</translation>
    </message>
    <message>
        <source>Open the project</source>
        <translation>Ouvrir le projet</translation>
    </message>
    <message>
        <source>Save the project as %1</source>
        <translation>Enregistrer le projet sous %1</translation>
    </message>
    <message>
        <source>Delete run %1</source>
        <translation>Supprimer l’exécution %1</translation>
    </message>
    <message>
        <source>Finish run %1</source>
        <translation>Terminer l’exécution %1</translation>
    </message>
    <message>
        <source>Send %1 for review</source>
        <translation>Envoyer %1 pour examen</translation>
    </message>
    <message>
        <source>File %1.%2, record %3</source>
        <translation>Fichier %1.%2, enregistrement %3</translation>
    </message>
    <message>
        <source>Whole file</source>
        <translation>Tout le fichier</translation>
    </message>
    <message>
        <source>Real unit</source>
        <translation>Unité réelle</translation>
    </message>
    <message>
        <source>Someone who knows a few values of %1 could pick this synthetic record, and read the others roughly. Some records come this near by chance.</source>
        <translation>Qui connaît quelques valeurs de %1 pourrait repérer cet enregistrement synthétique, et y lire à peu près les autres. Certains enregistrements sont aussi proches par hasard.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>To the next real unit</source>
        <translation>À l’unité réelle suivante</translation>
    </message>
    <message>
        <source>Extreme values</source>
        <translation>Valeurs extrêmes</translation>
    </message>
    <message>
        <source>The largest value, or the worst loss, in a cell belongs to a unit that others can name, so it should appear in no synthetic file.</source>
        <translation>La plus grande valeur, ou la pire perte, d’une cellule appartient à une unité que d’autres peuvent nommer&#xa0;; elle ne doit figurer dans aucun fichier synthétique.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Chance of a match</source>
        <translation>Probabilité d’égalité</translation>
    </message>
    <message>
        <source>Anyone who knows that %1 is at the extreme of &quot;%2&quot; can read its value, %3.</source>
        <translation>Quiconque sait que %1 est à l’extrême de «&#xa0;%2&#xa0;» peut lire sa valeur, %3.</translation>
    </message>
    <message>
        <source>Largest company</source>
        <translation>Plus grande entreprise</translation>
    </message>
    <message>
        <source>A rival estimates the largest company from the synthetic maximum, or by subtracting itself and the rest from the total; the larger its errors, the better. Each error shown is the least of three ways to pool the files.</source>
        <translation>Un concurrent estime la plus grande entreprise par le maximum synthétique, ou en retranchant du total sa part et le reste&#xa0;; plus ses erreurs sont grandes, mieux c’est. Chaque erreur affichée est la moindre de trois façons de combiner les fichiers.</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Entreprise</translation>
    </message>
    <message>
        <source>Real value</source>
        <translation>Valeur réelle</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Deuxième</translation>
    </message>
    <message>
        <source>By maximum</source>
        <translation>Par maximum</translation>
    </message>
    <message>
        <source>By subtraction</source>
        <translation>Par différence</translation>
    </message>
    <message>
        <source>The best of a rival&apos;s six estimates of &quot;%1&quot; for %2 is off by %3. The rival does not know which is the best.</source>
        <translation>La meilleure des six estimations de «&#xa0;%1&#xa0;» pour %2 par un concurrent s’écarte de %3. Il ignore laquelle est la meilleure.</translation>
    </message>
    <message>
        <source>Few companies</source>
        <translation>Peu d’entreprises</translation>
    </message>
    <message>
        <source>Dominance</source>
        <translation>Dominance</translation>
    </message>
    <message>
        <source>p% rule</source>
        <translation>Règle du p%</translation>
    </message>
    <message>
        <source>Sensitive cells</source>
        <translation>Cellules sensibles</translation>
    </message>
    <message>
        <source>A table would suppress these totals, so the synthetic ones should differ from them. The error is a share of the largest company&apos;s value.</source>
        <translation>Un tableau masquerait ces totaux&#xa0;; les totaux synthétiques doivent donc s’en écarter. L’erreur est une part de la valeur de la plus grande entreprise.</translation>
    </message>
    <message>
        <source>Companies</source>
        <translation>Entreprises</translation>
    </message>
    <message>
        <source>Real total</source>
        <translation>Total réel</translation>
    </message>
    <message>
        <source>Synthetic total</source>
        <translation>Total synthétique</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>A company that subtracts its own &quot;%1&quot; from the synthetic total learns that of the largest, with an error of %2 from the synthesis.</source>
        <translation>Une entreprise qui retranche son propre «&#xa0;%1&#xa0;» du total synthétique apprend celui de la plus grande, avec une erreur de %2 due à la synthèse.</translation>
    </message>
    <message>
        <source>Kept values</source>
        <translation>Valeurs conservées</translation>
    </message>
    <message>
        <source>Cell labels and kept columns are real, so each combination of them should be shared by several companies.</source>
        <translation>Les modalités des cellules et les colonnes conservées sont réelles&#xa0;; chaque combinaison doit donc être commune à plusieurs entreprises.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Anyone who knows these values of %1 learns that it is in the data, and finds the synthetic record that stands for it.</source>
        <translation>Quiconque connaît ces valeurs de %1 apprend que l’unité est dans les données, et trouve l’enregistrement synthétique qui la représente.</translation>
    </message>
    <message>
        <source>%1 of the real records are unique on the keys (%2), and %3 are also unique, with the same keys, in a synthetic file; the fewer, the better.</source>
        <translation>%1 des enregistrements réels sont uniques sur les clés (%2), et %3 le sont aussi, avec les mêmes clés, dans un fichier synthétique&#xa0;; moins il y en a, mieux c’est.</translation>
    </message>
    <message>
        <source>Unique keys</source>
        <translation>Clés uniques</translation>
    </message>
    <message>
        <source>Someone who knows the keys of %1 finds this synthetic record, and may take it for real.</source>
        <translation>Qui connaît les clés de %1 trouve cet enregistrement synthétique, et peut le croire réel.</translation>
    </message>
    <message>
        <source>A combination of the categorical keys is critical when one or two records have it; few should be critical in both files. Counts are means over the files.</source>
        <translation>Une combinaison des clés catégorielles est critique quand un ou deux enregistrements l’ont&#xa0;; peu doivent l’être dans les deux fichiers. Les effectifs sont des moyennes sur les fichiers.</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>Attribution</translation>
    </message>
    <message>
        <source>An attacker looks up a unit&apos;s keys in a synthetic file and reads off an item, or its decile. That should be right little more often than a guess (CAP), and seldom both certain and right (DiSCO; TCAP among the units that are found).</source>
        <translation>Un attaquant cherche les clés d’une unité dans un fichier synthétique et y lit une variable, ou son décile. Cela ne doit guère être plus souvent juste qu’une supposition (CAP), et rarement à la fois certain et juste (DiSCO&#xa0;; TCAP parmi les unités trouvées).</translation>
    </message>
    <message>
        <source>By guessing</source>
        <translation>Au jugé</translation>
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
        <translation>Pour %1 des unités réelles, tous les enregistrements synthétiques ayant leurs clés s’accordent sur «&#xa0;%2&#xa0;» et ont raison. Une supposition est juste pour %3.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Localisation</translation>
    </message>
    <message>
        <source>A forest learns location from the other columns and places the real units. It should do little better from the synthetic files than from other real units.</source>
        <translation>Une forêt apprend la localisation à partir des autres colonnes et situe les unités réelles. Elle ne doit guère mieux réussir avec les fichiers synthétiques qu’avec d’autres unités réelles.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>À moins de</translation>
    </message>
    <message>
        <source>From the synthetic files</source>
        <translation>D’après les fichiers synthétiques</translation>
    </message>
    <message>
        <source>From other real units</source>
        <translation>D’après d’autres unités réelles</translation>
    </message>
    <message>
        <source>Copied records</source>
        <translation>Enregistrements copiés</translation>
    </message>
    <message>
        <source>A synthetic record that equals a unique real one in every item gives it away. Small values match now and then by chance; the least likely come first.</source>
        <translation>Un enregistrement synthétique égal en toute variable à un enregistrement réel unique le révèle. Les petites valeurs coïncident parfois par hasard&#xa0;; les cas les moins probables sont en tête.</translation>
    </message>
    <message>
        <source>Someone who recognizes %1 by a few of its values learns all the others exactly.</source>
        <translation>Qui reconnaît %1 à quelques valeurs apprend exactement toutes les autres.</translation>
    </message>
    <message>
        <source>Synthetic records lie %1 times as far from real ones as those do from each other; about 1 is good.</source>
        <translation>Les enregistrements synthétiques sont %1 fois plus loin des réels que ceux-ci entre eux&#xa0;; environ 1 est bon.</translation>
    </message>
    <message>
        <source>Near copies</source>
        <translation>Quasi-copies</translation>
    </message>
    <message>
        <source>A near copy is under half as far from one real record as from the next.</source>
        <translation>Une quasi-copie est plus de deux fois plus proche d’un enregistrement réel que du suivant.</translation>
    </message>
    <message>
        <source>A near copy lies within a quarter of the distance to the next real unit.</source>
        <translation>Une quasi-copie se trouve à moins du quart de la distance à l’unité réelle suivante.</translation>
    </message>
    <message>
        <source>Large units</source>
        <translation>Grandes unités</translation>
    </message>
    <message>
        <source>The largest units are the easiest to recognize, so each file is searched for each.</source>
        <translation>Les plus grandes unités sont les plus faciles à reconnaître&#xa0;; chacune est donc cherchée dans chaque fichier.</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Valeurs atypiques</translation>
    </message>
    <message>
        <source>An extreme ratio, profit or loss marks a unit, so each file is searched for each.</source>
        <translation>Un ratio, un bénéfice ou une perte extrême signale une unité&#xa0;; chacune est donc cherchée dans chaque fichier.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>reported</source>
        <translation>déclaré</translation>
    </message>
    <message>
        <source>imputed</source>
        <translation>imputé</translation>
    </message>
    <message>
        <source>Line %1 of the ledger %2 is damaged. Mend it, or restore the file from a backup.</source>
        <translation>La ligne %1 du registre %2 est endommagée. Réparez-la, ou restaurez une sauvegarde du fichier.</translation>
    </message>
    <message>
        <source>Another release is using the ledger %1. Try again when it has ended.</source>
        <translation>Une autre diffusion utilise le registre %1. Réessayez quand elle sera terminée.</translation>
    </message>
    <message>
        <source>Cannot write the ledger %1, and nothing is released without an entry in it.</source>
        <translation>Impossible d’écrire le registre %1, et rien n’est diffusé sans y être inscrit.</translation>
    </message>
    <message>
        <source>Cannot write the ledger %1: %2. Nothing was released.</source>
        <translation>Impossible d’écrire le registre %1&#xa0;: %2. Rien n’a été diffusé.</translation>
    </message>
    <message>
        <source>Default policy</source>
        <translation>Politique par défaut</translation>
    </message>
    <message>
        <source>Unnamed policy</source>
        <translation>Politique sans nom</translation>
    </message>
    <message>
        <source>Run again without a seed.</source>
        <translation>Relancez sans graine.</translation>
    </message>
    <message>
        <source>The noise came from the system&apos;s secure source, and was not kept.</source>
        <translation>Le bruit vient de la source sûre du système, et n’a pas été conservé.</translation>
    </message>
    <message>
        <source>The guarantee does not cover %1, whose real values are released. Declare them public in the plan, if they are.</source>
        <translation>La garantie ne couvre pas %1, dont les valeurs réelles sont diffusées. Déclarez-les publiques dans le plan, si elles le sont.</translation>
    </message>
    <message>
        <source>The number of records for each value of the public columns (%1) is released as it is. The plan and its edits count as public too.</source>
        <translation>Le nombre d’enregistrements par valeur des colonnes publiques (%1) est diffusé tel quel. Le plan et ses contrôles sont aussi tenus pour publics.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>The distance of &quot;%1&quot; is %2, and the policy demands %3.</source>
        <translation>La distance de «&#xa0;%1&#xa0;» est %2, et la politique exige %3.</translation>
    </message>
    <message>
        <source>At a size of %1, &quot;%2&quot; is protected by %3%, and the policy demands %4%. Raise its distance, or measure it on the logarithm.</source>
        <translation>À une taille de %1, «&#xa0;%2&#xa0;» est protégée de %3&#xa0;%, et la politique exige %4&#xa0;%. Augmentez sa distance, ou mesurez-la sur le logarithme.</translation>
    </message>
    <message>
        <source>Any two homes are neighbours.</source>
        <translation>Deux domiciles quelconques sont voisins.</translation>
    </message>
    <message>
        <source>Each item has the least distance, and is protected by %1% or more at its reference size.</source>
        <translation>Chaque variable a la distance minimale, et est protégée d’au moins %1&#xa0;% à sa taille de référence.</translation>
    </message>
    <message>
        <source>These files spend %1, which with earlier releases of this data makes %2. The policy allows %3.</source>
        <translation>Ces fichiers dépensent %1, soit %2 avec les diffusions antérieures de ces données. La politique permet %3.</translation>
    </message>
    <message>
        <source>These files spend %1, and the policy allows %2 for all releases of this data.</source>
        <translation>Ces fichiers dépensent %1, et la politique permet %2 pour toutes les diffusions de ces données.</translation>
    </message>
    <message>
        <source>A run with a seed is no trial.</source>
        <translation>Une exécution avec graine n’est pas un essai.</translation>
    </message>
    <message>
        <source>%1 ran these settings on this data on %2 UTC. Only that first run can be released: picking the one that fits best would give away more than the guarantee says.</source>
        <translation>%1 a exécuté ces paramètres sur ces données le %2 UTC. Seule cette première exécution est diffusable&#xa0;: choisir la mieux ajustée révélerait plus que ne le dit la garantie.</translation>
    </message>
    <message>
        <source>The ledger has no record of this run, so it may be one of several. Ask its author.</source>
        <translation>Le registre ne connaît pas cette exécution&#xa0;; elle peut être une parmi d’autres. Demandez à son auteur.</translation>
    </message>
    <message>
        <source>This is the only trial on this data.</source>
        <translation>C’est le seul essai sur ces données.</translation>
    </message>
    <message>
        <source>This is the first run with its settings, and one of %1 trials on this data. The guarantee does not cover choosing among them by their results.</source>
        <translation>C’est la première exécution avec ces paramètres, et l’un des %1 essais sur ces données. La garantie ne couvre pas un choix fait d’après leurs résultats.</translation>
    </message>
    <message>
        <source>Privacy budget</source>
        <translation>Budget de confidentialité</translation>
    </message>
    <message>
        <source>Least protection</source>
        <translation>Protection minimale</translation>
    </message>
    <message>
        <source>Public columns</source>
        <translation>Colonnes publiques</translation>
    </message>
    <message>
        <source>Secret noise</source>
        <translation>Bruit secret</translation>
    </message>
    <message>
        <source>First run</source>
        <translation>Première exécution</translation>
    </message>
    <message>
        <source>Protected by</source>
        <translation>Protégée de</translation>
    </message>
    <message>
        <source>Neighbouring values</source>
        <translation>Valeurs voisines</translation>
    </message>
    <message>
        <source>An attacker can hardly tell a value from any one other in its range.</source>
        <translation>Un attaquant distingue à peine une valeur de toute autre de sa plage.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Formally private data</source>
        <translation>Données à confidentialité formelle</translation>
    </message>
    <message>
        <source>The homes are synthetic. The numbers of jobs by year, workplace and stratum are real. The flows files add up the first synthetic file by area.</source>
        <translation>Les domiciles sont synthétiques. Les nombres d’emplois par année, lieu de travail et strate sont réels. Les fichiers flows agrègent par zone le premier fichier synthétique.</translation>
    </message>
    <message>
        <source>Two values are neighbours when they differ by no more than this:</source>
        <translation>Deux valeurs sont voisines si elles ne diffèrent pas de plus que ceci&#xa0;:</translation>
    </message>
    <message>
        <source>There is one record for each establishment. Its amounts carry heavy noise, which largely cancels in the totals of large groups: use totals, not single records. Where there is a small_areas.csv, it has model estimates with 90% intervals.</source>
        <translation>Il y a un enregistrement par établissement. Ses montants sont fortement bruités, ce qui se compense largement dans les totaux de grands groupes&#xa0;: utilisez les totaux, non les enregistrements isolés. S’il existe, small_areas.csv contient des estimations par modèle avec intervalles à 90&#xa0;%.</translation>
    </message>
    <message>
        <source>Do not stack several synthetic files: average your results over them. codebook.csv describes the columns. Check the files with: sha256sum -c SHA256SUMS</source>
        <translation>N’empilez pas plusieurs fichiers synthétiques&#xa0;: faites la moyenne de vos résultats. codebook.csv décrit les colonnes. Vérifiez les fichiers avec&#xa0;: sha256sum -c SHA256SUMS</translation>
    </message>
    <message>
        <source>The release is refused, and nothing was written.</source>
        <translation>La diffusion est refusée, et rien n’a été écrit.</translation>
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
        <translation>Données synthétiques

Les valeurs synthétiques de ces fichiers sont tirées d’un modèle.
codebook.csv décrit les colonnes&#xa0;; un champ vide est une valeur
manquante. Vérifiez les fichiers avec&#xa0;: sha256sum -c SHA256SUMS

Combiner les fichiers

N’empilez pas les fichiers. Dans chacun, calculez votre estimation q et sa variance u comme
sur des données réelles. Votre estimation est la moyenne de tous les q.

</translation>
    </message>
    <message>
        <source>With a single file, take twice u as its variance.
</source>
        <translation>Avec un seul fichier, prenez le double de u pour variance.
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
        <translation>synthetic_i_j est la synthèse j de l’imputation i. Avec m imputations de r synthèses&#xa0;:

  B  la variance, entre imputations, de leurs moyennes de q
  b  la moyenne, sur les imputations, de la variance de q dans chacune
  U  la moyenne de tous les u

  variance           T = (1 + 1/m) B - b/r + U
  degrés de liberté  T^2 / (((1 + 1/m) B)^2 / (m - 1) + (b/r)^2 / (m (r - 1)))

Si T n’est pas positif, ou si r vaut 1, omettez b/r dans les deux. Utilisez une loi de Student.
</translation>
    </message>
    <message>
        <source>With r files, b the variance of q between them and U the mean of the u:

  variance            T = U + b/r
  degrees of freedom  (r - 1) (1 + r U / b)^2

Use a t distribution.
</source>
        <translation>Avec r fichiers, b la variance de q entre eux et U la moyenne des u&#xa0;:

  variance           T = U + b/r
  degrés de liberté  (r - 1) (1 + r U / b)^2

Utilisez une loi de Student.
</translation>
    </message>
    <message>
        <source>
The files stand for a weighted sample. First multiply each u by the number of records in
its file, over the effective size of that sample. Ask the publisher for that size, and for
the size of the population if you need totals.
</source>
        <translation>
Les fichiers représentent un échantillon pondéré. Multipliez d’abord chaque u par le nombre
d’enregistrements de son fichier, divisé par la taille effective de l’échantillon. Demandez
au producteur cette taille, et celle de la population s’il vous faut des totaux.
</translation>
    </message>
    <message>
        <source>
Changes for the file format

%1
</source>
        <translation>
Modifications dues au format de fichier

%1
</translation>
    </message>
    <message>
        <source>A two-file release hands out real records, which would void the guarantee of these files.</source>
        <translation>Une diffusion en deux fichiers livre des enregistrements réels, ce qui annulerait la garantie de ces fichiers.</translation>
    </message>
    <message>
        <source>The sign-off by %1 is void: the files, the policy or the overrides have changed since.</source>
        <translation>Le visa de %1 est caduc&#xa0;: les fichiers, la politique ou les dérogations ont changé depuis.</translation>
    </message>
    <message>
        <source>Signed off by %1.</source>
        <translation>Visé par %1.</translation>
    </message>
    <message>
        <source>Nobody has signed off, and the policy does not demand it.</source>
        <translation>Personne n’a visé, et la politique ne l’exige pas.</translation>
    </message>
    <message>
        <source>The policy demands a sign-off.</source>
        <translation>La politique exige un visa.</translation>
    </message>
    <message>
        <source>The policy demands a sign-off by someone other than the author, %1.</source>
        <translation>La politique exige le visa d’une autre personne que l’auteur, %1.</translation>
    </message>
    <message>
        <source>These files may not be released. They fail on: %1.</source>
        <translation>Ces fichiers ne peuvent être diffusés. Ils échouent sur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These files may not be released until they are signed off.</source>
        <translation>Ces fichiers ne peuvent être diffusés avant d’être visés.</translation>
    </message>
    <message>
        <source>These files may be released, because a reviewer overrode: %1.</source>
        <translation>Ces fichiers peuvent être diffusés, par dérogation à&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These files may be released: they fail no rule of the policy.</source>
        <translation>Ces fichiers peuvent être diffusés&#xa0;: ils n’enfreignent aucune règle de la politique.</translation>
    </message>
    <message>
        <source>Mind the caution on: %1.</source>
        <translation>Notez la mise en garde sur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Overridden by %1: %2</source>
        <translation>Dérogation de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>Visa</translation>
    </message>
    <message>
        <source>Noise that is no secret protects nothing, so this rule cannot be overridden.</source>
        <translation>Un bruit qui n’est pas secret ne protège rien&#xa0;; on ne peut donc déroger à cette règle.</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot; to override.</source>
        <translation>Il n’existe pas de règle «&#xa0;%1&#xa0;» à laquelle déroger.</translation>
    </message>
    <message>
        <source>The policy allows no overrides.</source>
        <translation>La politique ne permet aucune dérogation.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; does not fail, so there is nothing to override.</source>
        <translation>La règle «&#xa0;%1&#xa0;» n’est pas en échec&#xa0;; il n’y a pas lieu d’y déroger.</translation>
    </message>
    <message>
        <source>An override needs a reason, which goes on record.</source>
        <translation>Une dérogation exige un motif, qui est consigné.</translation>
    </message>
    <message>
        <source>Files that fail a rule cannot be signed off.</source>
        <translation>Des fichiers qui enfreignent une règle ne peuvent être visés.</translation>
    </message>
    <message>
        <source>You made these files, and the policy demands that someone else signs them off.</source>
        <translation>Vous avez produit ces fichiers, et la politique exige qu’une autre personne les vise.</translation>
    </message>
    <message>
        <source>Pass</source>
        <comment>the outcome of a rule</comment>
        <translation>Respectée</translation>
    </message>
    <message>
        <source>Fail</source>
        <comment>the outcome of a rule</comment>
        <translation>Enfreinte</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Sans objet</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Prudence</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>Dérogation</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivée</translation>
    </message>
    <message>
        <source>%1 on %2 UTC</source>
        <translation>%1 le %2 UTC</translation>
    </message>
    <message>
        <source>%1: the worst cases</source>
        <translation>%1&#xa0;: les pires cas</translation>
    </message>
    <message>
        <source>The first case. %1</source>
        <translation>Le premier cas. %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>All defaults.</source>
        <translation>Tout par défaut.</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Politique</translation>
    </message>
    <message>
        <source>Measured by</source>
        <translation>Mesuré par</translation>
    </message>
    <message>
        <source>Semblance %1</source>
        <translation>Semblance %1</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>%1, by %2: %3</source>
        <translation>%1, par %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Override</source>
        <comment>noun</comment>
        <translation>Dérogation</translation>
    </message>
    <message>
        <source>Void override</source>
        <translation>Dérogation caduque</translation>
    </message>
    <message>
        <source>Record of the review</source>
        <translation>Procès-verbal de l’examen</translation>
    </message>
    <message>
        <source>Disclosure review of %1</source>
        <translation>Examen de confidentialité de %1</translation>
    </message>
    <message>
        <source>Confidential. This report holds reported values: do not publish it.</source>
        <translation>Confidentiel. Ce rapport contient des valeurs déclarées&#xa0;: ne le publiez pas.</translation>
    </message>
    <message>
        <source>Synthetic files: %1, made by Semblance with %2.</source>
        <translation>Fichiers synthétiques&#xa0;: %1, produits par Semblance avec %2.</translation>
    </message>
    <message>
        <source>Synthetic files: %1, made or changed by another program.</source>
        <translation>Fichiers synthétiques&#xa0;: %1, produits ou modifiés par un autre programme.</translation>
    </message>
    <message>
        <source>Original records: %1. Columns to be released: %2.</source>
        <translation>Enregistrements originaux&#xa0;: %1. Colonnes à diffuser&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The reviewer&apos;s notes</source>
        <translation>Notes d’examen</translation>
    </message>
    <message>
        <source>These rules look for known kinds of disclosure. None of them is a formal guarantee.</source>
        <translation>Ces règles cherchent des formes connues de divulgation. Aucune n’est une garantie formelle.</translation>
    </message>
    <message>
        <source>File %1.%2: </source>
        <translation>Fichier %1.%2&#xa0;: </translation>
    </message>
    <message>
        <source>An independent sample would give about %1, and the limit is %2.</source>
        <translation>Un échantillon indépendant en donnerait environ %1, et la limite est %2.</translation>
    </message>
    <message>
        <source>This cannot be measured. %1</source>
        <translation>Ceci ne peut être mesuré. %1</translation>
    </message>
    <message>
        <source>The synthetic files have no records.</source>
        <translation>Les fichiers synthétiques n’ont aucun enregistrement.</translation>
    </message>
    <message>
        <source>%1 of %2 synthetic records are exact copies of a unique real record.</source>
        <translation>Copies exactes d’un enregistrement réel unique&#xa0;: %1 sur %2 enregistrements synthétiques.</translation>
    </message>
    <message>
        <source>Real records are copied exactly, in more detail than chance can explain: %1 of them.</source>
        <translation>Des enregistrements réels sont copiés exactement, plus en détail que le hasard ne l’explique. Nombre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A synthetic file is close to a copy: it has %1 of the %2 kinds of real record exactly as often as the original. The limit is %3.</source>
        <translation>Un fichier synthétique est presque une copie&#xa0;: il contient %1 des %2 sortes d’enregistrements réels exactement aussi souvent que l’original. La limite est %3.</translation>
    </message>
    <message>
        <source>None is in more detail than chance can explain.</source>
        <translation>Aucune n’est plus détaillée que le hasard ne l’explique.</translation>
    </message>
    <message>
        <source>None of the %1 most extreme real values is in the synthetic files.</source>
        <translation>Aucune des %1 valeurs réelles les plus extrêmes n’est dans les fichiers synthétiques.</translation>
    </message>
    <message>
        <source>The synthetic files hold %1 of the %2 most extreme real values, among them that of &quot;%3&quot;. Chance does not explain this.</source>
        <translation>Les fichiers synthétiques contiennent %1 des %2 valeurs réelles les plus extrêmes, dont celle de «&#xa0;%3&#xa0;». Le hasard ne l’explique pas.</translation>
    </message>
    <message>
        <source>The synthetic files hold %1 of the %2 most extreme real values, among them that of &quot;%3&quot;, as an independent sample may by chance.</source>
        <translation>Les fichiers synthétiques contiennent %1 des %2 valeurs réelles les plus extrêmes, dont celle de «&#xa0;%3&#xa0;», comme un échantillon indépendant le peut par hasard.</translation>
    </message>
    <message>
        <source>%1 of %2 sampled synthetic records are near copies of one real record.</source>
        <translation>Quasi-copies d’un enregistrement réel&#xa0;: %1 sur %2 enregistrements synthétiques tirés.</translation>
    </message>
    <message>
        <source>In %1 of %2 searches, a large unit has a near copy in a synthetic file.</source>
        <translation>Dans %1 des %2 recherches, une grande unité a une quasi-copie dans un fichier synthétique.</translation>
    </message>
    <message>
        <source>In %1 of %2 searches, a unit with an extreme ratio, profit or loss has a near copy in a synthetic file.</source>
        <translation>Dans %1 des %2 recherches, une unité au ratio, au bénéfice ou à la perte extrême a une quasi-copie dans un fichier synthétique.</translation>
    </message>
    <message>
        <source>The largest companies were scaled by a secret factor of at least %1%, so an estimate that comes close does so by chance.</source>
        <translation>Les plus grandes entreprises ont été modifiées d’au moins %1&#xa0;% par un facteur secret&#xa0;; une estimation proche l’est donc par hasard.</translation>
    </message>
    <message>
        <source>No largest company stands out from the second by more than %1%.</source>
        <translation>Aucune plus grande entreprise ne dépasse la deuxième de plus de %1&#xa0;%.</translation>
    </message>
    <message>
        <source>A rival can estimate the largest company of a cell within %1% in %2 of the %3 cases where it stands out. The limit is %4.</source>
        <translation>Un concurrent peut estimer à %1&#xa0;% près la plus grande entreprise d’une cellule dans %2 des %3 cas où elle se détache. La limite est %4.</translation>
    </message>
    <message>
        <source>A rival can estimate the largest company within %1% in %2 of the %3 items where it stands out. The limit is %4.</source>
        <translation>Un concurrent peut estimer à %1&#xa0;% près la plus grande entreprise pour %2 des %3 variables où elle se détache. La limite est %4.</translation>
    </message>
    <message>
        <source>Some estimates are within %1%, as happens by chance.</source>
        <translation>Certaines estimations sont à %1&#xa0;% près, comme il arrive par hasard.</translation>
    </message>
    <message>
        <source>None of the %1 totals has too few companies, or dominant ones.</source>
        <translation>Aucun des %1 totaux n’a trop peu d’entreprises, ni d’entreprise dominante.</translation>
    </message>
    <message>
        <source>The synthetic files reproduce %1 of the %2 totals that have too few companies, or dominant ones. The limit is half.</source>
        <translation>Les fichiers synthétiques reproduisent %1 des %2 totaux ayant trop peu d’entreprises, ou des dominantes. La limite est la moitié.</translation>
    </message>
    <message>
        <source>At least %1 companies share each released value of %2.</source>
        <translation>Au moins %1 entreprises partagent chaque valeur diffusée de %2.</translation>
    </message>
    <message>
        <source>Real values of %1 are released as they are, and %2 of them belong to fewer than %3 companies. Coarsen them, or declare the columns public if they are.</source>
        <translation>Les valeurs réelles de %1 sont diffusées telles quelles&#xa0;; celles qui concernent moins de %3 entreprises sont au nombre de %2. Agrégez-les, ou déclarez les colonnes publiques si elles le sont.</translation>
    </message>
    <message>
        <source>No key is synthesized: see the kept values.</source>
        <translation>Aucune clé n’est synthétisée&#xa0;: voir les valeurs conservées.</translation>
    </message>
    <message>
        <source>%1 of %2 synthetic records have the keys of a real record that is unique on them.</source>
        <translation>Avec les clés d’un enregistrement réel unique sur celles-ci&#xa0;: %1 sur %2 enregistrements synthétiques.</translation>
    </message>
    <message>
        <source>%1 of %2 synthetic records whose keys point to one real unit give its value.</source>
        <translation>Pour %1 des %2 enregistrements synthétiques dont les clés désignent une seule unité réelle, la valeur est la sienne.</translation>
    </message>
    <message>
        <source>At worst, for &quot;%1&quot;: %2</source>
        <translation>Au pire, pour «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>No synthetic record has keys that point to one real unit.</source>
        <translation>Aucun enregistrement synthétique n’a de clés désignant une seule unité réelle.</translation>
    </message>
    <message>
        <source>No location is released.</source>
        <translation>Aucune localisation n’est diffusée.</translation>
    </message>
    <message>
        <source>A model learnt from the synthetic files places %1 of %2 real units within a distance of %3.</source>
        <translation>Un modèle appris sur les fichiers synthétiques situe %1 des %2 unités réelles à moins de %3.</translation>
    </message>
    <message>
        <source>In %1 of %2 searches, the synthetic record most like a real one lies within a distance of %3 of it.</source>
        <translation>Dans %1 des %2 recherches, l’enregistrement synthétique le plus semblable à un réel en est à moins de %3.</translation>
    </message>
    <message>
        <source>The ledger has no other release of this data.</source>
        <translation>Le registre ne contient aucune autre diffusion de ces données.</translation>
    </message>
    <message>
        <source>Other releases of this data in the ledger: %1, the last on %2 by %3. Each adds to the risk, which is measured here for these files alone.</source>
        <translation>Autres diffusions de ces données au registre&#xa0;: %1, la dernière le %2 par %3. Chacune accroît le risque, mesuré ici pour ces seuls fichiers.</translation>
    </message>
    <message>
        <source>The policy allows %1 in all.</source>
        <translation>La politique en permet %1 en tout.</translation>
    </message>
    <message>
        <source>Linkage</source>
        <translation>Appariement</translation>
    </message>
    <message>
        <source>Earlier releases</source>
        <translation>Diffusions antérieures</translation>
    </message>
    <message>
        <source>A two-file release needs location columns in the synthetic files.</source>
        <translation>Une diffusion en deux fichiers exige des colonnes de localisation dans les fichiers synthétiques.</translation>
    </message>
    <message>
        <source>The two files of a release need separate folders, and neither may lie in the other.</source>
        <translation>Les deux fichiers d’une diffusion exigent des dossiers distincts, dont aucun n’est dans l’autre.</translation>
    </message>
    <message>
        <source>The synthetic files have no column &quot;%1&quot;.</source>
        <translation>Les fichiers synthétiques n’ont pas de colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Without its geography, the original has no column left.</source>
        <translation>Sans sa géographie, l’original n’a plus aucune colonne.</translation>
    </message>
    <message>
        <source>CONFIDENTIAL: real records. Never publish this folder.

They have no ids and no fine geography, and are in random order.

</source>
        <translation>CONFIDENTIEL&#xa0;: enregistrements réels. Ne publiez jamais ce dossier.

Ils n’ont ni identifiant ni géographie fine, et sont dans un ordre aléatoire.

</translation>
    </message>
    <message>
        <source>This is one half of a two-file release, for controlled access. One half has the real records
without their locations, and the other has synthetic records with locations. Nobody may have
access to both at the same time.
</source>
        <translation>Ceci est une moitié d’une diffusion en deux fichiers, en accès contrôlé. L’une contient les
enregistrements réels sans localisation, l’autre des enregistrements synthétiques localisés.
Personne ne doit avoir accès aux deux en même temps.
</translation>
    </message>
    <message>
        <source>The worst-fitting distributions, on a log scale</source>
        <translation>Les distributions les moins bien ajustées, en échelle logarithmique</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Original total</source>
        <translation>Total original</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>Original median</source>
        <translation>Médiane originale</translation>
    </message>
    <message>
        <source>Synthetic median</source>
        <translation>Médiane synthétique</translation>
    </message>
    <message>
        <source>KS</source>
        <translation>KS</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 à %3)</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Grandeur</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Recouvrement</translation>
    </message>
    <message>
        <source>The worst-fitting tables</source>
        <translation>Les tableaux les moins bien ajustés</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Degrees of freedom</source>
        <translation>Degrés de liberté</translation>
    </message>
    <message>
        <source>Largest gap in a total</source>
        <translation>Écart maximal d’un total</translation>
    </message>
    <message>
        <source>Mean KS distance</source>
        <translation>Distance KS moyenne</translation>
    </message>
    <message>
        <source>Mean difference in correlation, on logs</source>
        <translation>Écart moyen de corrélation, en logarithmes</translation>
    </message>
    <message>
        <source>Mean overlap of ratio slopes</source>
        <translation>Recouvrement moyen des pentes</translation>
    </message>
    <message>
        <source>Mean S_pMSE of the tables</source>
        <translation>S_pMSE moyen des tableaux</translation>
    </message>
    <message>
        <source>Logistic propensity ratio</source>
        <translation>Rapport de propension logistique</translation>
    </message>
    <message>
        <source>CART propensity ratio</source>
        <translation>Rapport de propension CART</translation>
    </message>
    <message>
        <source>The original for relationships: %1; for totals: %2.</source>
        <translation>L’original pour les relations&#xa0;: %1&#xa0;; pour les totaux&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Utility</source>
        <translation>Utilité</translation>
    </message>
    <message>
        <source>Ratio slopes</source>
        <translation>Pentes des ratios</translation>
    </message>
    <message>
        <source>A model of %1</source>
        <translation>Un modèle de %1</translation>
    </message>
    <message>
        <source>Small classes</source>
        <translation>Petites classes</translation>
    </message>
    <message>
        <source>There is no item besides the key.</source>
        <translation>Il n’y a pas de variable hormis la clé.</translation>
    </message>
    <message>
        <source>No synthesized item varies in the original.</source>
        <translation>Aucune variable synthétisée ne varie dans l’original.</translation>
    </message>
    <message>
        <source>It needs at least three original records.</source>
        <translation>Il faut au moins trois enregistrements originaux.</translation>
    </message>
    <message>
        <source>No record stands out in the numeric items.</source>
        <translation>Aucun enregistrement ne se détache sur les variables numériques.</translation>
    </message>
    <message>
        <source>No synthesized item is an amount.</source>
        <translation>Aucune variable synthétisée n’est un montant.</translation>
    </message>
    <message>
        <source>No item has a rare extreme value.</source>
        <translation>Aucune variable n’a de valeur extrême rare.</translation>
    </message>
    <message>
        <source>No column is released as it is, apart from any that are declared public.</source>
        <translation>Aucune colonne n’est diffusée telle quelle, hormis celles déclarées publiques.</translation>
    </message>
    <message>
        <source>No key is categorical.</source>
        <translation>Aucune clé n’est catégorielle.</translation>
    </message>
    <message>
        <source>In the original</source>
        <translation>Dans l’original</translation>
    </message>
    <message>
        <source>In a synthetic file</source>
        <translation>Dans un fichier synthétique</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouvelles</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Disparues</translation>
    </message>
    <message>
        <source>Critical in the original</source>
        <translation>Critiques dans l’original</translation>
    </message>
    <message>
        <source>Critical in a synthetic file</source>
        <translation>Critiques dans un fichier synthétique</translation>
    </message>
    <message>
        <source>Critical in both</source>
        <translation>Critiques dans les deux</translation>
    </message>
    <message>
        <source>Critical, and now absent</source>
        <translation>Critiques, désormais absentes</translation>
    </message>
    <message>
        <source>Critical, and now common</source>
        <translation>Critiques, désormais courantes</translation>
    </message>
    <message>
        <source>Common, and now critical</source>
        <translation>Courantes, désormais critiques</translation>
    </message>
    <message>
        <source>New and critical</source>
        <translation>Nouvelles et critiques</translation>
    </message>
    <message>
        <source>The synthetic files have no key: no column that an attacker is taken to know.</source>
        <translation>Les fichiers synthétiques n’ont pas de clé&#xa0;: aucune colonne supposée connue d’un attaquant.</translation>
    </message>
    <message>
        <source>The records differ in nothing but their locations.</source>
        <translation>Les enregistrements ne diffèrent que par leur localisation.</translation>
    </message>
    <message>
        <source>The files have no pair of coordinates with other columns beside it.</source>
        <translation>Les fichiers n’ont pas de paire de coordonnées accompagnée d’autres colonnes.</translation>
    </message>
    <message>
        <source>It needs at least %1 records with a location.</source>
        <translation>Il faut au moins %1 enregistrements localisés.</translation>
    </message>
    <message>
        <source>Measuring risk</source>
        <translation>Mesure du risque</translation>
    </message>
    <message>
        <source>The linear program of the table could not be solved. Try a table with fewer levels.</source>
        <translation>Le programme linéaire du tableau n’a pu être résolu. Essayez un tableau à moins de niveaux.</translation>
    </message>
    <message>
        <source>The table has %L1 cells, and cell suppression takes at most %L2. Choose coarser areas or industries.</source>
        <translation>Le tableau a %L1 cases, et le masquage en traite au plus %L2. Choisissez des zones ou des activités plus agrégées.</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;.</source>
        <translation>Deux colonnes s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no column named &quot;%1&quot;.</source>
        <translation>Aucune colonne ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Areas need two location columns that every file has.</source>
        <translation>Les zones exigent deux colonnes de localisation présentes dans chaque fichier.</translation>
    </message>
    <message>
        <source>Areas need an item that every file has, besides the location.</source>
        <translation>Les zones exigent, outre la localisation, une variable présente dans chaque fichier.</translation>
    </message>
    <message>
        <source>An area has no figure in a file that has no records there.</source>
        <translation>Une zone n’a pas de valeur dans un fichier qui n’y a aucun enregistrement.</translation>
    </message>
    <message>
        <source>A file has no records to estimate it from.</source>
        <translation>Un fichier n’a aucun enregistrement pour l’estimer.</translation>
    </message>
    <message>
        <source>A file has too few records for an interval.</source>
        <translation>Un fichier a trop peu d’enregistrements pour un intervalle.</translation>
    </message>
    <message>
        <source>An interval needs at least two synthetic files.</source>
        <translation>Un intervalle exige au moins deux fichiers synthétiques.</translation>
    </message>
    <message>
        <source>An interval needs at least two imputations, each with the same number of synthetic files, at least two.</source>
        <translation>Un intervalle exige au moins deux imputations, ayant chacune le même nombre de fichiers synthétiques, au moins deux.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds numbers in the original, but &quot;%2&quot; in record %3 of a synthetic file.</source>
        <translation>«&#xa0;%1&#xa0;» contient des nombres dans l’original, mais «&#xa0;%2&#xa0;» à l’enregistrement %3 d’un fichier synthétique.</translation>
    </message>
    <message>
        <source>Every weight in &quot;%1&quot; must be a number above zero.</source>
        <translation>Chaque poids de «&#xa0;%1&#xa0;» doit être un nombre supérieur à zéro.</translation>
    </message>
    <message>
        <source>There is no synthetic file to compare.</source>
        <translation>Il n’y a aucun fichier synthétique à comparer.</translation>
    </message>
    <message>
        <source>The synthetic files have no column in common with the original, which has %1.</source>
        <translation>Les fichiers synthétiques n’ont aucune colonne commune avec l’original, qui a %1.</translation>
    </message>
    <message>
        <source>Not compared, because a synthetic file lacks them: %1.</source>
        <translation>Non comparées, car absentes d’un fichier synthétique&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Synthetic totals are scaled to the size of the original.</source>
        <translation>Les totaux synthétiques sont ramenés à la taille de l’original.</translation>
    </message>
    <message>
        <source>Synthetic totals are scaled to the weighted population.</source>
        <translation>Les totaux synthétiques sont extrapolés à la population pondérée.</translation>
    </message>
    <message>
        <source>Passing records</source>
        <translation>Enreg. conformes</translation>
    </message>
    <message>
        <source>A pair has no correlation where one of its items does not vary in the records that have both.</source>
        <translation>Une paire n’a pas de corrélation si l’une de ses variables ne varie pas dans les enregistrements qui ont les deux.</translation>
    </message>
    <message>
        <source>Correlations need two numeric columns.</source>
        <translation>Les corrélations exigent deux colonnes numériques.</translation>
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
        <translation>«&#xa0;%1&#xa0;» n’est pas une colonne présente dans chaque fichier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot predict itself.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut se prédire elle-même.</translation>
    </message>
    <message>
        <source>A linear model needs numbers to predict, and &quot;%1&quot; holds categories.</source>
        <translation>Un modèle linéaire prédit des nombres, et «&#xa0;%1&#xa0;» contient des catégories.</translation>
    </message>
    <message>
        <source>A file has no more complete records than the model has coefficients.</source>
        <translation>Un fichier n’a pas plus d’enregistrements complets que le modèle n’a de coefficients.</translation>
    </message>
    <message>
        <source>What the model predicts does not vary in a file.</source>
        <translation>Ce que prédit le modèle ne varie pas dans un fichier.</translation>
    </message>
    <message>
        <source>In a file the predictors tell some outcomes with certainty, so the coefficients are not finite.</source>
        <translation>Dans un fichier, les prédicteurs déterminent certains résultats à coup sûr&#xa0;; les coefficients ne sont donc pas finis.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no model. Write one such as &quot;sales ~ payroll + employment&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un modèle. Écrivez par exemple &quot;sales ~ payroll + employment&quot;.</translation>
    </message>
    <message>
        <source>The model has %1 coefficients, and the limit is %2.</source>
        <translation>Le modèle a %1 coefficients, et la limite est %2.</translation>
    </message>
    <message>
        <source>In a file it is constant, or follows from the predictors before it.</source>
        <translation>Dans un fichier, il est constant ou découle des prédicteurs précédents.</translation>
    </message>
    <message>
        <source>The original has no values of it.</source>
        <translation>L’original n’en a aucune valeur.</translation>
    </message>
    <message>
        <source>The synthetic files have no values of it.</source>
        <translation>Les fichiers synthétiques n’en ont aucune valeur.</translation>
    </message>
    <message>
        <source>One value has no deviation.</source>
        <translation>Une valeur seule n’a pas d’écart-type.</translation>
    </message>
    <message>
        <source>The original total is zero, so no gap relates to it.</source>
        <translation>Le total original est nul&#xa0;; il n’y a donc pas d’écart relatif.</translation>
    </message>
    <message>
        <source>It needs at least %1 records in each file.</source>
        <translation>Il faut au moins %1 enregistrements dans chaque fichier.</translation>
    </message>
    <message>
        <source>The logistic model would have %1 terms, and these records allow %2.</source>
        <translation>Le modèle logistique aurait %1 termes, et ces enregistrements en permettent %2.</translation>
    </message>
    <message>
        <source>No column varies, so nothing could tell the files apart.</source>
        <translation>Aucune colonne ne varie&#xa0;; rien ne pourrait distinguer les fichiers.</translation>
    </message>
    <message>
        <source>With shuffled labels no tree found a split, so there is nothing to compare with.</source>
        <translation>Avec des étiquettes permutées, aucun arbre n’a trouvé de coupure&#xa0;; il n’y a donc rien à quoi comparer.</translation>
    </message>
    <message>
        <source>The original or the synthetic files have no records here.</source>
        <translation>L’original ou les fichiers synthétiques n’ont ici aucun enregistrement.</translation>
    </message>
    <message>
        <source>All records are in one cell of the table.</source>
        <translation>Tous les enregistrements sont dans une seule case du tableau.</translation>
    </message>
    <message>
        <source>No cell has records of both files, so G is not defined.</source>
        <translation>Aucune case n’a d’enregistrements des deux fichiers&#xa0;; G n’est donc pas défini.</translation>
    </message>
    <message>
        <source>No reported record passes every edit, so relationships are compared with all records.</source>
        <translation>Aucun enregistrement déclaré ne satisfait tous les contrôles&#xa0;; les relations sont donc comparées à tous les enregistrements.</translation>
    </message>
    <message>
        <source>Measuring utility</source>
        <translation>Mesure de l’utilité</translation>
    </message>
    <message>
        <source>Each item&apos;s total, centre and spread should be close in both files, and its KS distance, the widest gap between the two distributions, near 0.</source>
        <translation>Le total, le centre et la dispersion de chaque variable doivent être proches dans les deux fichiers, et sa distance KS, l’écart maximal entre les deux distributions, proche de 0.</translation>
    </message>
    <message>
        <source>A correlation says how closely two items move together; differences near 0 mean that the synthetic files keep those relationships.</source>
        <translation>Une corrélation dit à quel point deux variables vont de pair&#xa0;; des différences proches de 0 signifient que les fichiers synthétiques gardent ces relations.</translation>
    </message>
    <message>
        <source>An analyst&apos;s 95% interval for each mean should be much the same from both files: an overlap of 100% is perfect, and one below 0 means that they lie apart.</source>
        <translation>L’intervalle à 95&#xa0;% de chaque moyenne doit être à peu près le même dans les deux fichiers&#xa0;: un recouvrement de 100&#xa0;% est parfait&#xa0;; sous 0, ils sont disjoints.</translation>
    </message>
    <message>
        <source>A slope is the typical ratio of the two items of an edit; the more its 95% intervals overlap, the better the synthetic files keep it.</source>
        <translation>Une pente est le ratio typique des deux variables d’un contrôle&#xa0;; plus ses intervalles à 95&#xa0;% se recouvrent, mieux les fichiers synthétiques la gardent.</translation>
    </message>
    <message>
        <source>The same regression is fitted to both files; the more the 95% intervals of its coefficients overlap, the surer an analyst reaches the same conclusion.</source>
        <translation>La même régression est ajustée aux deux fichiers&#xa0;; plus les intervalles à 95&#xa0;% des coefficients se recouvrent, plus sûrement une analyse conclut de même.</translation>
    </message>
    <message>
        <source>A model tries to tell synthetic records from original ones; a ratio of about 1 or 2 means that it does no better than chance, and one near 0 that the files agree more closely than two samples would.</source>
        <translation>Un modèle tente de distinguer les enregistrements synthétiques des originaux&#xa0;; à un rapport d’environ 1 ou 2, il ne fait pas mieux que le hasard&#xa0;; près de 0, les fichiers se ressemblent plus que deux échantillons.</translation>
    </message>
    <message>
        <source>S_pMSE compares the counts of each one- and two-way table; chance gives about 1 or 2, or more if the original has fewer records, and above 10 the table is poorly kept.</source>
        <translation>Le S_pMSE compare les effectifs de chaque tableau à une ou deux dimensions&#xa0;; le hasard donne environ 1 ou 2, plus si l’original est plus petit, et au-delà de 10 le tableau est mal conservé.</translation>
    </message>
    <message>
        <source>A category with under 5% of the records should have overlapping intervals for its share in both files.</source>
        <translation>Pour une catégorie de moins de 5&#xa0;% des enregistrements, les intervalles de sa part dans les deux fichiers doivent se recouvrir.</translation>
    </message>
    <message>
        <source>The mean or rate in each cell of a grid should be close in both files wherever the cell has many records.</source>
        <translation>La moyenne ou le taux de chaque carreau doit être proche dans les deux fichiers partout où il a beaucoup d’enregistrements.</translation>
    </message>
    <message>
        <source>Pearson</source>
        <translation>Pearson</translation>
    </message>
    <message>
        <source>Pearson on logs</source>
        <translation>Pearson, en logarithmes</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>Spearman</translation>
    </message>
    <message>
        <source>It does not vary, so its interval has no width.</source>
        <translation>Elle ne varie pas&#xa0;; son intervalle est donc de largeur nulle.</translation>
    </message>
    <message>
        <source>(%1 others)</source>
        <translation>(%1 autres)</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(manquant)</translation>
    </message>
    <message>
        <source>Original and synthetic</source>
        <translation>Original et synthétique</translation>
    </message>
    <message>
        <source>Original, n = %1</source>
        <translation>Original, n = %1</translation>
    </message>
    <message>
        <source>Synthetic, n = %1</source>
        <translation>Synthétique, n = %1</translation>
    </message>
    <message>
        <source>Edited, imputed and synthesized.</source>
        <translation>Apurée, imputée et synthétisée.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Names a record, alone or with other columns. Never released.</source>
        <translation>Désigne un enregistrement, seule ou avec d’autres colonnes. Jamais diffusée.</translation>
    </message>
    <message>
        <source>Groups the establishments of one owner. Never released.</source>
        <translation>Regroupe les établissements d’un même propriétaire. Jamais diffusée.</translation>
    </message>
    <message>
        <source>Splits the records into imputation cells. Its labels are released.</source>
        <translation>Répartit les enregistrements en cellules d’imputation. Ses modalités sont diffusées.</translation>
    </message>
    <message>
        <source>Reporter type</source>
        <translation>Type de déclarant</translation>
    </message>
    <message>
        <source>Full-year reporters, births and deaths. It splits the cells, and its labels are released.</source>
        <translation>Déclarants de l’année entière, créations et cessations. Scinde les cellules&#xa0;; ses modalités sont diffusées.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservée</translation>
    </message>
    <message>
        <source>Released as it is. The model conditions on it.</source>
        <translation>Diffusée telle quelle. Le modèle lui est conditionnel.</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Months in business, which scale the flows. Released as it is.</source>
        <translation>Mois d’activité, qui proratisent les flux. Diffusée telle quelle.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>The sampling weight. Never released.</source>
        <translation>Le poids de sondage. Jamais diffusé.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Non utilisée</translation>
    </message>
    <message>
        <source>Left out of the model, and never released.</source>
        <translation>Exclue du modèle, et jamais diffusée.</translation>
    </message>
    <message>
        <source>(any other)</source>
        <translation>(toute autre)</translation>
    </message>
    <message>
        <source>There is no ratio rule with enough records to suggest bounds for. Add a ratio first.</source>
        <translation>Aucune règle de ratio n’a assez d’enregistrements pour suggérer des bornes. Ajoutez d’abord un ratio.</translation>
    </message>
    <message>
        <source>Resistant fences</source>
        <translation>Barrières résistantes</translation>
    </message>
    <message>
        <source>Quantiles (middle 99%)</source>
        <translation>Quantiles (99&#xa0;% centraux)</translation>
    </message>
    <message>
        <source>Hidiroglou-Berthelot</source>
        <translation>Hidiroglou-Berthelot</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Ratio</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Résidu</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Failing records: %1 under “%2”, %3 now. Newly failing: %4. No longer failing: %5.</source>
        <translation>Enregistrements en échec&#xa0;: %1 sous «&#xa0;%2&#xa0;», %3 à présent. Nouveaux échecs&#xa0;: %4. Échecs levés&#xa0;: %5.</translation>
    </message>
    <message>
        <source>“%1” says the same as the present rules.</source>
        <translation>«&#xa0;%1&#xa0;» dit la même chose que les règles actuelles.</translation>
    </message>
    <message>
        <source>The failing records cannot be compared. %1</source>
        <translation>Les enregistrements en échec ne peuvent être comparés. %1</translation>
    </message>
    <message>
        <source>Add Rules</source>
        <translation>Ajouter les règles</translation>
    </message>
    <message>
        <source>Sector Template</source>
        <translation>Modèle sectoriel</translation>
    </message>
    <message>
        <source>Item of the template</source>
        <translation>Variable du modèle</translation>
    </message>
    <message>
        <source>Your column</source>
        <translation>Votre colonne</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Secteur</translation>
    </message>
    <message>
        <source>Add the rules of a sector template</source>
        <translation>Ajouter les règles d’un modèle sectoriel</translation>
    </message>
    <message>
        <source>Not collected</source>
        <translation>Non collectée</translation>
    </message>
    <message>
        <source>A column can stand for one item only.</source>
        <translation>Une colonne ne peut représenter qu’une variable.</translation>
    </message>
    <message>
        <source>Ratios: %1 of %2, with bounds suggested from your data. Balances: %3 of %4. No item may be negative. Rules that you have already stay as they are.</source>
        <translation>Ratios&#xa0;: %1 sur %2, avec des bornes suggérées par vos données. Équilibres&#xa0;: %3 sur %4. Aucune variable ne peut être négative. Vos règles existantes restent inchangées.</translation>
    </message>
    <message>
        <source>Suggested Balances</source>
        <translation>Équilibres suggérés</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Équilibre</translation>
    </message>
    <message>
        <source>Records that meet it</source>
        <translation>Enregistrements conformes</translation>
    </message>
    <message>
        <source>Looking for sums that the data nearly satisfy…</source>
        <translation>Recherche de sommes que les données vérifient presque…</translation>
    </message>
    <message>
        <source>Add suggested balances</source>
        <translation>Ajouter les équilibres suggérés</translation>
    </message>
    <message>
        <source>No new balance was found: no other item is a sum of items in at least half the records.</source>
        <translation>Aucun nouvel équilibre&#xa0;: aucune autre variable n’est une somme de variables dans au moins la moitié des enregistrements.</translation>
    </message>
    <message>
        <source>Tick those that must hold by definition.</source>
        <translation>Cochez ceux qui doivent être vrais par définition.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: its name must end in .png, .svg or .pdf.</source>
        <translation>%1 ne peut être enregistré&#xa0;: son nom doit finir par .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>%1 ne peut être enregistré&#xa0;: %2.</translation>
    </message>
    <message>
        <source>plot</source>
        <translation>graphique</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dessin SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>CONFIDENTIAL</source>
        <translation>CONFIDENTIEL</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Override: %1</source>
        <translation>Dérogation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Why may these files be released all the same? Your reason goes into the report and the ledger, under the account %1.</source>
        <translation>Pourquoi ces fichiers peuvent-ils tout de même être diffusés&#xa0;? Votre motif figure au rapport et au registre, sous le compte %1.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Déroger</translation>
    </message>
    <message>
        <source>Sign Off</source>
        <translation>Viser</translation>
    </message>
    <message>
        <source>Sign these files off as fit to publish, under the account %1?

The sign-off lapses if the files, the policy or the overrides change.</source>
        <translation>Viser ces fichiers comme publiables, sous le compte %1&#xa0;?

Le visa devient caduc si les fichiers, la politique ou les dérogations changent.</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <comment>add the English word, for those who cannot read this</comment>
        <translation>Lan&amp;gue (Language)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language changes when you next start Semblance.</source>
        <translation>La langue changera au prochain démarrage de Semblance.</translation>
    </message>
    <message>
        <source>&amp;As the System</source>
        <translation>&amp;Comme le système</translation>
    </message>
    <message>
        <source>%1 of record %2</source>
        <translation>%1 de l’enregistrement %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln values</source>
        <translation>
            <numerusform>%Ln valeur</numerusform>
            <numerusform>%Ln valeurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>Verrouiller %1</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>Déverrouiller %1</translation>
    </message>
    <message>
        <source>Open Synthetic Files</source>
        <translation>Ouvrir des fichiers synthétiques</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tables (%1);;Tous les fichiers (*)</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 et %n autre</numerusform>
            <numerusform>%1 et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the synthetic files</source>
        <translation>Lecture des fichiers synthétiques</translation>
    </message>
    <message>
        <source>Open Synthetic Files…</source>
        <translation>Ouvrir des fichiers…</translation>
    </message>
    <message>
        <source>Add CSV files that another program made from the data of this project</source>
        <translation>Ajouter des fichiers CSV qu’un autre programme a produits à partir des données de ce projet</translation>
    </message>
    <message>
        <source>Export Plan with Its Data (Confidential)</source>
        <translation>Exporter le plan avec ses données (confidentiel)</translation>
    </message>
    <message>
        <source>Plan (*.toml)</source>
        <translation>Plan (*.toml)</translation>
    </message>
    <message>
        <source>Exporting the plan</source>
        <translation>Export du plan</translation>
    </message>
    <message>
        <source>Export a plan and its data to %1</source>
        <translation>Exporter un plan et ses données vers %1</translation>
    </message>
    <message>
        <source>The plan is in %1, with its confidential data beside it.</source>
        <translation>Le plan est dans %1, avec ses données confidentielles à côté.</translation>
    </message>
    <message>
        <source>Name a New Folder for the Run&apos;s Files (Confidential)</source>
        <translation>Nommer un nouveau dossier pour les fichiers de l’exécution (confidentiel)</translation>
    </message>
    <message>
        <source>run-%1-confidential</source>
        <translation>execution-%1-confidentiel</translation>
    </message>
    <message>
        <source>Saving the run&apos;s files</source>
        <translation>Enregistrement des fichiers de l’exécution</translation>
    </message>
    <message>
        <source>Save the files of run %1 to %2</source>
        <translation>Enregistrer les fichiers de l’exécution %1 dans %2</translation>
    </message>
    <message>
        <source>The files are in %1. All of that folder is confidential: it holds the reported data.</source>
        <translation>Les fichiers sont dans %1. Tout ce dossier est confidentiel&#xa0;: il contient les données déclarées.</translation>
    </message>
    <message>
        <source>Save One File</source>
        <translation>Enregistrer un fichier</translation>
    </message>
    <message>
        <source>File to save:</source>
        <translation>Fichier à enregistrer&#xa0;:</translation>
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
        <translation>En attente</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulée</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échouée</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrompue</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, reste %2</translation>
    </message>
    <message>
        <source>✓ Converged</source>
        <translation>✓ Convergé</translation>
    </message>
    <message>
        <source>⚠ Not converged</source>
        <translation>⚠ Non convergé</translation>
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
        <translation>tout le fichier</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>&amp;Tout cocher</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>Tout dé&amp;cocher</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>A&amp;jouter…</translation>
    </message>
    <message>
        <source>Tick the columns to cross. None stands for the whole file.</source>
        <translation>Cochez les colonnes à croiser. Aucune désigne tout le fichier.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatique</translation>
    </message>
    <message>
        <source>%1T</source>
        <comment>trillions</comment>
        <translation>%1 Bn</translation>
    </message>
    <message>
        <source>%1B</source>
        <comment>billions</comment>
        <translation>%1 Md</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1 M</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1 k</translation>
    </message>
    <message>
        <source>Save as a confidential file</source>
        <translation>Enregistrer comme fichier confidentiel</translation>
    </message>
    <message>
        <source>confidential-%1</source>
        <translation>confidentiel-%1</translation>
    </message>
    <message>
        <source>Saved with changes</source>
        <translation>Enregistré avec des modifications</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Special codes count as gaps, not as amounts: %1.</source>
        <translation>Les codes spéciaux comptent comme des manquants, non comme des montants&#xa0;: %1.</translation>
    </message>
    <message>
        <source>How unlike the two records are, over all items: 0 for a copy.</source>
        <translation>À quel point les deux enregistrements diffèrent, sur toutes les variables&#xa0;: 0 pour une copie.</translation>
    </message>
    <message>
        <source>The distance that it is set against: that of the next real record.</source>
        <translation>La distance de référence&#xa0;: celle de l’enregistrement réel suivant.</translation>
    </message>
    <message>
        <source>The real extreme value, which a synthetic record has too.</source>
        <translation>La valeur extrême réelle, qu’a aussi un enregistrement synthétique.</translation>
    </message>
    <message>
        <source>How often an independent sample would hold this very value.</source>
        <translation>La fréquence à laquelle un échantillon indépendant aurait cette valeur même.</translation>
    </message>
    <message>
        <source>The largest company&apos;s value, added up over its establishments.</source>
        <translation>La valeur de la plus grande entreprise, sommée sur ses établissements.</translation>
    </message>
    <message>
        <source>The value of the second-largest company, which knows its own.</source>
        <translation>La valeur de la deuxième entreprise, qui connaît la sienne.</translation>
    </message>
    <message>
        <source>The error of taking the largest synthetic value for the real one.</source>
        <translation>L’erreur commise en prenant la plus grande valeur synthétique pour la vraie.</translation>
    </message>
    <message>
        <source>The error of taking the total, less the rival&apos;s own value and the smaller synthetic ones.</source>
        <translation>L’erreur commise en prenant le total, moins la valeur du concurrent et les valeurs synthétiques plus petites.</translation>
    </message>
    <message>
        <source>How many companies contribute to the total.</source>
        <translation>Le nombre d’entreprises qui contribuent au total.</translation>
    </message>
    <message>
        <source>The true total, which is confidential.</source>
        <translation>Le vrai total, qui est confidentiel.</translation>
    </message>
    <message>
        <source>The same total, averaged over the synthetic files.</source>
        <translation>Le même total, en moyenne sur les fichiers synthétiques.</translation>
    </message>
    <message>
        <source>The gap between the two, as a share of the largest company&apos;s value.</source>
        <translation>L’écart entre les deux, en part de la valeur de la plus grande entreprise.</translation>
    </message>
    <message>
        <source>How many companies have these values.</source>
        <translation>Le nombre d’entreprises qui ont ces valeurs.</translation>
    </message>
    <message>
        <source>How many records have these values.</source>
        <translation>Le nombre d’enregistrements qui ont ces valeurs.</translation>
    </message>
    <message>
        <source>How many combinations of the keys are of this kind.</source>
        <translation>Le nombre de combinaisons des clés qui sont de cette sorte.</translation>
    </message>
    <message>
        <source>How often a guess without the keys is right.</source>
        <translation>La fréquence à laquelle on devine juste sans les clés.</translation>
    </message>
    <message>
        <source>Correct attribution probability: how often the synthetic records with the keys of a real unit have its value.</source>
        <translation>Probabilité d’attribution correcte&#xa0;: la fréquence à laquelle les enregistrements synthétiques ayant les clés d’une unité réelle ont sa valeur.</translation>
    </message>
    <message>
        <source>The share of real units for which all synthetic records with their keys agree, and are right.</source>
        <translation>La part des unités réelles pour lesquelles tous les enregistrements synthétiques ayant leurs clés concordent, et sont justes.</translation>
    </message>
    <message>
        <source>The same share, among the units whose keys are in the synthetic file.</source>
        <translation>La même part, parmi les unités dont les clés sont dans le fichier synthétique.</translation>
    </message>
    <message>
        <source>How near to its true location a unit must be placed.</source>
        <translation>À quelle distance de sa vraie localisation une unité doit être placée.</translation>
    </message>
    <message>
        <source>The share of real units that a model learnt from the synthetic files places that near.</source>
        <translation>La part des unités réelles qu’un modèle appris sur les fichiers synthétiques place aussi près.</translation>
    </message>
    <message>
        <source>The share that a model learnt from other real units places that near.</source>
        <translation>La part qu’un modèle appris sur d’autres unités réelles place aussi près.</translation>
    </message>
    <message>
        <source>The share that a guess places that near.</source>
        <translation>La part que l’on place aussi près au jugé.</translation>
    </message>
    <message>
        <source>An example of a true value.</source>
        <translation>Un exemple de vraie valeur.</translation>
    </message>
    <message>
        <source>The smallest value that is hard to tell from it.</source>
        <translation>La plus petite valeur difficile à en distinguer.</translation>
    </message>
    <message>
        <source>The largest value that is hard to tell from it.</source>
        <translation>La plus grande valeur difficile à en distinguer.</translation>
    </message>
    <message>
        <source>How far that range reaches above the value, as a share of it.</source>
        <translation>Jusqu’où cette plage dépasse la valeur, en part de celle-ci.</translation>
    </message>
    <message>
        <source>The sample has no column &quot;%1&quot;.</source>
        <translation>L’exemple n’a pas de colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The sample has no numeric item &quot;%1&quot;.</source>
        <translation>L’exemple n’a pas de variable numérique «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No method has a setting &quot;%1&quot;.</source>
        <translation>Aucune méthode n’a de paramètre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The sample has no cell &quot;%1&quot;.</source>
        <translation>L’exemple n’a pas de cellule «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A leak takes the largest records, so it needs a numeric item.</source>
        <translation>Une fuite prend les plus grands enregistrements&#xa0;: il lui faut donc une variable numérique.</translation>
    </message>
    <message>
        <source>%1 does not fit the sample &quot;%2&quot;. %3</source>
        <translation>%1 ne convient pas à l’exemple «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is needed here.</source>
        <translation>la clé «&#xa0;%1&#xa0;» est requise ici.</translation>
    </message>
    <message>
        <source>the window has no control &quot;%1&quot;.</source>
        <translation>la fenêtre n’a pas d’élément «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>a balance, such as &quot;total == a + b&quot;</source>
        <translation>un équilibre, comme «&#xa0;total == a + b&#xa0;»</translation>
    </message>
    <message>
        <source>the plan of a lesson cannot name files, locks or a template. A lesson works on its fictional sample alone.</source>
        <translation>le plan d’une leçon ne peut désigner ni fichiers, ni verrous, ni modèle sectoriel. Une leçon ne porte que sur son exemple fictif.</translation>
    </message>
    <message>
        <source>the plan of a lesson cannot hold a seed or a secret, which would stay with the project. Give the seed at the top of the lesson.</source>
        <translation>le plan d’une leçon ne peut contenir ni graine ni secret, qui resteraient dans le projet. Donnez la graine en tête de la leçon.</translation>
    </message>
    <message>
        <source>a step that asks for an estimate has no answer and no choices.</source>
        <translation>une étape avec estimate n’a ni answer ni choices.</translation>
    </message>
    <message>
        <source>there is no figure &quot;%1&quot; under [figures].</source>
        <translation>il n’y a pas de chiffre «&#xa0;%1&#xa0;» sous [figures].</translation>
    </message>
    <message>
        <source>the control &quot;%1&quot; has no entries to choose from.</source>
        <translation>l’élément «&#xa0;%1&#xa0;» n’a pas d’entrées à choisir.</translation>
    </message>
    <message>
        <source>the least and the most, as in [80, 150]</source>
        <translation>le minimum et le maximum, comme [80, 150]</translation>
    </message>
    <message>
        <source>the number of one of the lesson&apos;s own runs, each under [[run]]</source>
        <translation>le numéro d’une des exécutions de la leçon, chacune sous [[run]]</translation>
    </message>
    <message>
        <source>a figure that is &quot;%1&quot; has no &quot;%2&quot;.</source>
        <translation>un chiffre de type «&#xa0;%1&#xa0;» n’a pas de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is kept for what the learner answers.</source>
        <translation>le nom «&#xa0;%1&#xa0;» est réservé à la réponse de l’élève.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a sum, and so cannot be part of one.</source>
        <translation>«&#xa0;%1&#xa0;» est une somme, et ne peut donc faire partie d’une autre.</translation>
    </message>
    <message>
        <source>a lesson needs at least one [[step]].</source>
        <translation>une leçon doit avoir au moins un [[step]].</translation>
    </message>
    <message>
        <source>No real record may be copied, beyond what chance explains.</source>
        <translation>Aucun enregistrement réel ne doit être copié, au-delà de ce qu’explique le hasard.</translation>
    </message>
    <message>
        <source>The largest value and the worst loss of a cell may not appear as they are.</source>
        <translation>La plus grande valeur et la pire perte d’une cellule ne doivent pas apparaître telles quelles.</translation>
    </message>
    <message>
        <source>Synthetic records may lie no nearer to real ones than chance explains.</source>
        <translation>Les enregistrements synthétiques ne doivent pas être plus proches des réels que ne l’explique le hasard.</translation>
    </message>
    <message>
        <source>The largest units may have no near copies, beyond what chance explains.</source>
        <translation>Les plus grandes unités ne doivent pas avoir de quasi-copies, au-delà de ce qu’explique le hasard.</translation>
    </message>
    <message>
        <source>Units with extreme ratios may have no near copies, beyond what chance explains.</source>
        <translation>Les unités aux ratios extrêmes ne doivent pas avoir de quasi-copies, au-delà de ce qu’explique le hasard.</translation>
    </message>
    <message>
        <source>A rival may not be able to estimate the largest company closely.</source>
        <translation>Un concurrent ne doit pas pouvoir estimer de près la plus grande entreprise.</translation>
    </message>
    <message>
        <source>Totals that a table would suppress may not be reproduced closely.</source>
        <translation>Les totaux qu’un tableau masquerait ne doivent pas être reproduits de près.</translation>
    </message>
    <message>
        <source>Real values that are released as they are may not single out a company.</source>
        <translation>Les valeurs réelles diffusées telles quelles ne doivent pas isoler une entreprise.</translation>
    </message>
    <message>
        <source>Keys that only one real unit has may recur no more often than by chance.</source>
        <translation>Les clés propres à une seule unité réelle ne doivent pas réapparaître plus souvent qu’au hasard.</translation>
    </message>
    <message>
        <source>Knowing a unit&apos;s keys may not give away its other values.</source>
        <translation>Connaître les clés d’une unité ne doit pas révéler ses autres valeurs.</translation>
    </message>
    <message>
        <source>A model learnt from the synthetic files may not find where real units are.</source>
        <translation>Un modèle appris sur les fichiers synthétiques ne doit pas trouver où sont les unités réelles.</translation>
    </message>
    <message>
        <source>The synthetic record most like a real one may not give away its location.</source>
        <translation>L’enregistrement synthétique le plus semblable à un réel ne doit pas révéler sa localisation.</translation>
    </message>
    <message>
        <source>Each release of the same data adds to the risk, so the ledger counts them.</source>
        <translation>Chaque diffusion des mêmes données ajoute au risque&#xa0;: le registre les compte donc.</translation>
    </message>
    <message>
        <source>All releases of this data together must keep within the policy&apos;s budget.</source>
        <translation>L’ensemble des diffusions de ces données doit tenir dans le budget de la politique.</translation>
    </message>
    <message>
        <source>The range within which a value is hidden must be wide enough to matter.</source>
        <translation>La plage dans laquelle une valeur est cachée doit être assez large pour compter.</translation>
    </message>
    <message>
        <source>The guarantee leaves some columns as they are, so those must be declared public.</source>
        <translation>La garantie laisse certaines colonnes telles quelles&#xa0;: elles doivent donc être déclarées publiques.</translation>
    </message>
    <message>
        <source>Nobody may be able to repeat the noise, and so subtract it.</source>
        <translation>Personne ne doit pouvoir reproduire le bruit, et ainsi le soustraire.</translation>
    </message>
    <message>
        <source>Picking the best of several runs would tell of the data, so only the first counts.</source>
        <translation>Choisir la meilleure de plusieurs exécutions renseignerait sur les données&#xa0;: seule la première compte.</translation>
    </message>
    <message>
        <source>The policy may ask that a person vouches for exactly these files.</source>
        <translation>La politique peut exiger qu’une personne réponde de ces fichiers exactement.</translation>
    </message>
    <message>
        <source>The original and its synthetic files.</source>
        <translation>L’original et ses fichiers synthétiques.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>La mémoire est insuffisante pour cela.</translation>
    </message>
    <message>
        <source>It failed, and no reason was given.</source>
        <translation>L’opération a échoué, sans raison indiquée.</translation>
    </message>
    <message>
        <source>%1 has none of the items: %2.</source>
        <translation>%1 ne contient aucune des variables&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The rules use &quot;%1&quot;, so it is released. Switch off those rules first.</source>
        <translation>Les règles utilisent «&#xa0;%1&#xa0;», qui est donc diffusée. Désactivez d’abord ces règles.</translation>
    </message>
    <message>
        <source>Take at least m - 1 degrees of freedom.</source>
        <translation>Prenez au moins m - 1 degrés de liberté.</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (périmée)</translation>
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
        <translation>Itération</translation>
    </message>
</context>
<context>
    <name>semblance::Tutor</name>
    <message>
        <source>&amp;Open a Lesson File…</source>
        <translation>&amp;Ouvrir un fichier de leçon…</translation>
    </message>
    <message>
        <source>&amp;Go to the Lesson</source>
        <translation>&amp;Aller à la leçon</translation>
    </message>
    <message>
        <source>&amp;Hide the Lesson</source>
        <translation>&amp;Masquer la leçon</translation>
    </message>
    <message>
        <source>&amp;Reset the Lesson…</source>
        <translation>&amp;Réinitialiser la leçon…</translation>
    </message>
    <message>
        <source>&amp;Save a Copy of the Lesson&apos;s File…</source>
        <translation>&amp;Enregistrer une copie du fichier de la leçon…</translation>
    </message>
    <message>
        <source>&amp;End the Lesson</source>
        <translation>&amp;Quitter la leçon</translation>
    </message>
    <message>
        <source>Preparing the lesson</source>
        <translation>Préparation de la leçon</translation>
    </message>
    <message>
        <source>Open a Lesson File</source>
        <translation>Ouvrir un fichier de leçon</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>Leçons (*.toml)</translation>
    </message>
    <message>
        <source>Save a Copy of the Lesson&apos;s File</source>
        <translation>Enregistrer une copie du fichier de la leçon</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Reset the Lesson</source>
        <translation>Réinitialiser la leçon</translation>
    </message>
    <message>
        <source>Begin this lesson again? The changes and runs that you made in it are dropped.</source>
        <translation>Recommencer cette leçon&#xa0;? Les modifications et exécutions que vous y avez faites seront perdues.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Réinitialiser</translation>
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
        <translation>Transformez des microdonnées d’entreprises confidentielles en données synthétiques conformes à vos contrôles. Rien ne quitte cet ordinateur.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Open data…</source>
        <translation>Ouvrir des données…</translation>
    </message>
    <message>
        <source>Begin a project from a CSV file, or from a plan with its data and rules. You can also drop a file on this window.</source>
        <translation>Commencer un projet depuis un fichier CSV, ou un plan avec ses données et règles. Vous pouvez aussi déposer un fichier ici.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Ouvrir un projet…</translation>
    </message>
    <message>
        <source>Go on with the data, edits and runs of earlier work.</source>
        <translation>Reprendre les données, contrôles et exécutions d’un travail antérieur.</translation>
    </message>
    <message>
        <source>Fictional samples</source>
        <translation>Exemples fictifs</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Projets récents</translation>
    </message>
    <message>
        <source>The projects that you open will be listed here.</source>
        <translation>Les projets que vous ouvrez figureront ici.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
</context>
<context>
    <name>semblance::Workspace</name>
    <message>
        <source>Undo: %1</source>
        <translation>Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your latest work is not saved. %1</source>
        <translation>Votre dernier travail n’est pas enregistré. %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Exécution %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
</context>
</TS>
