<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>Lessons</name>
    <message>
        <source>Your first synthesis</source>
        <translation>Su primera síntesis</translation>
    </message>
    <message>
        <source>From reported data with errors and gaps to synthetic files that you have compared and signed off.</source>
        <translation>De datos declarados con errores y faltantes a ficheros sintéticos comparados y con su visto bueno.</translation>
    </message>
    <message>
        <source>Meet the data</source>
        <translation>Conozca los datos</translation>
    </message>
    <message>
        <source>These are the reports of {records} fictional furniture makers. Real reports are confidential, so an agency publishes synthetic records instead: invented businesses that behave like the real ones.

An orange ring marks what to use next. In the marked list, choose **Failing records**.</source>
        <translation>Estas son las declaraciones de {records} fabricantes de muebles ficticios. Las reales son confidenciales, así que un instituto publica en su lugar registros sintéticos: empresas inventadas que se comportan como las reales.

Un anillo naranja señala qué usar a continuación. En la lista señalada, elija **Registros que fallan**.</translation>
    </message>
    <message>
        <source>{failing} records break a rule. A cross marks each value that is involved, and a dash each one that is missing.</source>
        <translation>{failing} registros incumplen una regla. Una cruz marca cada valor implicado, y un guion cada valor faltante.</translation>
    </message>
    <message>
        <source>Edits say what is plausible</source>
        <translation>Los controles dicen qué es plausible</translation>
    </message>
    <message>
        <source>An edit is a rule that every record must pass. Go to the **Edits** page and choose the rule **wage**, which limits the payroll for each employee. Each point is a business, and the band is what the rule allows.</source>
        <translation>Un control es una regla que todo registro debe cumplir. Vaya a la página **Controles** y elija la regla **wage**, que limita el salario por empleado. Cada punto es una empresa, y la banda es lo que la regla permite.</translation>
    </message>
    <message>
        <source>How many records fail this rule?</source>
        <translation>¿Cuántos registros incumplen esta regla?</translation>
    </message>
    <message>
        <source>The list of rules counts them, in the column **Fail**.</source>
        <translation>La lista de reglas los cuenta en la columna **Fallan**.</translation>
    </message>
    <message>
        <source>The crosses far above the band are about 1,000 times too high: those businesses reported dollars where the form asked for thousands.</source>
        <translation>Las cruces muy por encima de la banda son unas 1000 veces demasiado altas: esas empresas declararon dólares donde el cuestionario pedía miles.</translation>
    </message>
    <message>
        <source>Make a run</source>
        <translation>Haga una ejecución</translation>
    </message>
    <message>
        <source>A run works in two steps. It repairs the faulty records, which gives **imputed** files. It then draws new records from a model of those, which gives **synthetic** files.

Go to **Synthesize** and press **Run**. The default settings suit this data.</source>
        <translation>Una ejecución tiene dos pasos. Corrige los registros erróneos, lo que da ficheros **imputados**. Luego genera registros nuevos con un modelo de esos, lo que da ficheros **sintéticos**.

Vaya a **Síntesis** y pulse **Ejecutar**. Los ajustes por defecto sirven para estos datos.</translation>
    </message>
    <message>
        <source>Every imputed and synthetic record passes every edit.</source>
        <translation>Todo registro imputado o sintético cumple todos los controles.</translation>
    </message>
    <message>
        <source>See what was repaired</source>
        <translation>Vea qué se ha corregido</translation>
    </message>
    <message>
        <source>The tab **Repairs** lists each value that was replaced. Those that move a total most come first, so these are the ones to check with the business.</source>
        <translation>La pestaña **Correcciones** enumera cada valor sustituido. Primero van los que más cambian un total: son los que conviene comprobar con la empresa.</translation>
    </message>
    <message>
        <source>A business confirms a value that the run replaced. What do you do?</source>
        <translation>Una empresa confirma un valor que la ejecución sustituyó. ¿Qué hace usted?</translation>
    </message>
    <message>
        <source>Delete its record</source>
        <translation>Borrar su registro</translation>
    </message>
    <message>
        <source>Lock the value, and run again</source>
        <translation>Bloquear el valor y ejecutar de nuevo</translation>
    </message>
    <message>
        <source>Correct the synthetic files by hand</source>
        <translation>Corregir a mano los ficheros sintéticos</translation>
    </message>
    <message>
        <source>Rest the pointer on the first column&apos;s heading.</source>
        <translation>Deje el puntero sobre el encabezado de la primera columna.</translation>
    </message>
    <message>
        <source>No run changes a locked value. If the record still fails an edit, another of its values gives way.</source>
        <translation>Ninguna ejecución cambia un valor bloqueado. Si el registro sigue incumpliendo un control, cede otro de sus valores.</translation>
    </message>
    <message>
        <source>Are the files useful?</source>
        <translation>¿Son útiles los ficheros?</translation>
    </message>
    <message>
        <source>Go to **Compare**. The original is on the left and a synthetic file on the right. Tick **Overlay** to see both in one plot, and try some items. Then turn to the tab **Totals**.</source>
        <translation>Vaya a **Comparación**. El original está a la izquierda y un fichero sintético a la derecha. Marque **Superponer** para ver ambos en un gráfico y pruebe algunas variables. Pase luego a la pestaña **Totales**.</translation>
    </message>
    <message>
        <source>The totals are close, although no synthetic record belongs to a real business. They are not equal, because the largest companies were disguised before the synthesis.</source>
        <translation>Los totales son parecidos, aunque ningún registro sintético pertenece a una empresa real. No son iguales porque las mayores empresas se enmascararon antes de la síntesis.</translation>
    </message>
    <message>
        <source>Are the files safe?</source>
        <translation>¿Son seguros los ficheros?</translation>
    </message>
    <message>
        <source>Go to **Review**. It attacks the files in several ways, and gives its verdict at the top. Click some of the rules to see what each looks for. Then press **Sign Off** to vouch for the files.</source>
        <translation>Vaya a **Revisión**. Ataca los ficheros de varias formas y da su dictamen arriba. Haga clic en algunas reglas para ver qué busca cada una. Pulse luego **Visto bueno** para responder de los ficheros.</translation>
    </message>
    <message>
        <source>The sign-off holds for exactly these files. If one byte of them changes, it lapses.</source>
        <translation>El visto bueno vale exactamente para estos ficheros. Si cambia un solo byte, caduca.</translation>
    </message>
    <message>
        <source>What may leave the building?</source>
        <translation>¿Qué puede salir del instituto?</translation>
    </message>
    <message>
        <source>You have been through the whole flow: data, edits, synthesis, comparison and review.</source>
        <translation>Ha recorrido todo el proceso: datos, controles, síntesis, comparación y revisión.</translation>
    </message>
    <message>
        <source>Which files may be published?</source>
        <translation>¿Qué ficheros pueden publicarse?</translation>
    </message>
    <message>
        <source>The imputed files, as their errors are repaired</source>
        <translation>Los imputados, pues sus errores están corregidos</translation>
    </message>
    <message>
        <source>Everything that a run saves</source>
        <translation>Todo lo que guarda una ejecución</translation>
    </message>
    <message>
        <source>Only those that Release writes</source>
        <translation>Solo los que escribe «Difundir»</translation>
    </message>
    <message>
        <source>Imputed files are real records with repairs. They, the reports, the plots and the project are as confidential as the data.</source>
        <translation>Los ficheros imputados son registros reales con correcciones. Ellos, los informes, los gráficos y el proyecto son tan confidenciales como los datos.</translation>
    </message>
    <message>
        <source>Tuning ratio and balance edits</source>
        <translation>Ajustar controles de ratio y de balance</translation>
    </message>
    <message>
        <source>Widen a ratio that rejects good reports, narrow one that lets errors through, and build a balance.</source>
        <translation>Amplíe una ratio que rechaza declaraciones buenas, estreche otra que deja pasar errores y construya un balance.</translation>
    </message>
    <message>
        <source>Read a ratio edit</source>
        <translation>Lea un control de ratio</translation>
    </message>
    <message>
        <source>A colleague has drafted edits for the furniture makers, and you are to tune them. Go to **Edits** and choose the rule **wage**. It rejects {wage_failing} records. Look at where their crosses lie.</source>
        <translation>Una colega ha esbozado controles para los fabricantes de muebles, y usted debe ajustarlos. Vaya a **Controles** y elija la regla **wage**. Rechaza {wage_failing} registros. Mire dónde están sus cruces.</translation>
    </message>
    <message>
        <source>What is wrong with this edit?</source>
        <translation>¿Qué falla en este control?</translation>
    </message>
    <message>
        <source>Its upper bound cuts through the cloud of ordinary businesses</source>
        <translation>Su límite superior corta la nube de empresas corrientes</translation>
    </message>
    <message>
        <source>Its lower bound is too high</source>
        <translation>Su límite inferior es demasiado alto</translation>
    </message>
    <message>
        <source>Nothing: that many reports are wrong</source>
        <translation>Nada: todas esas declaraciones son erróneas</translation>
    </message>
    <message>
        <source>Errors lie apart from the cloud. Do most of these crosses?</source>
        <translation>Los errores quedan lejos de la nube. ¿Ocurre así con la mayoría de estas cruces?</translation>
    </message>
    <message>
        <source>A run would replace all those correct values. The synthetic files would then have no well-paying businesses.</source>
        <translation>Una ejecución sustituiría todos esos valores correctos. Los ficheros sintéticos no tendrían entonces empresas que paguen bien.</translation>
    </message>
    <message>
        <source>Widen the band</source>
        <translation>Amplíe la banda</translation>
    </message>
    <message>
        <source>Drag the upper edge of the band until it clears the cloud, but stays below the scattered crosses. You can also type the bound.

The bound is now {wage_upper}. Records that fail: {wage_failing}.</source>
        <translation>Arrastre el borde superior de la banda hasta rebasar la nube, sin llegar a las cruces dispersas. También puede escribir el límite.

El límite es ahora {wage_upper}. Registros que fallan: {wage_failing}.</translation>
    </message>
    <message>
        <source>Any upper bound from 80 to 250 will do.</source>
        <translation>Sirve cualquier límite superior de 80 a 250.</translation>
    </message>
    <message>
        <source>The orange points are a quick synthesis under your new rule. They should cover the grey cloud, and no more.</source>
        <translation>Los puntos naranjas son una síntesis rápida con su nueva regla. Deberían cubrir la nube gris, y nada más.</translation>
    </message>
    <message>
        <source>Narrow a loose edit</source>
        <translation>Estreche un control laxo</translation>
    </message>
    <message>
        <source>Choose **sales_to_payroll**. Its band is so wide that stray points pass, and a value that passes is taken as true. Press **Suggest** and take the resistant fences, which the errors themselves hardly move.

Records that fail: {sales_failing}.</source>
        <translation>Elija **sales_to_payroll**. Su banda es tan ancha que pasan puntos aislados, y un valor que pasa se da por cierto. Pulse **Sugerir** y tome las vallas resistentes, que los propios errores apenas mueven.

Registros que fallan: {sales_failing}.</translation>
    </message>
    <message>
        <source>By hand, put the lower bound between 0.3 and 2, and the upper between 9 and 40.</source>
        <translation>A mano, ponga el límite inferior entre 0,3 y 2, y el superior entre 9 y 40.</translation>
    </message>
    <message>
        <source>A suggestion is a start. Someone who knows the industry should still look at what it rejects.</source>
        <translation>Una sugerencia es un punto de partida. Alguien que conozca el sector debería mirar aun así qué rechaza.</translation>
    </message>
    <message>
        <source>Build a balance</source>
        <translation>Construya un balance</translation>
    </message>
    <message>
        <source>On the form, **materials** is the sum of **timber** and **energy**, but no edit says so yet.

Press **+ Balance**. Drag materials into the tree as the total, and then drop its two parts on it.</source>
        <translation>En el cuestionario, **materials** es la suma de **timber** y **energy**, pero ningún control lo dice aún.

Pulse **+ Balance**. Arrastre materials al árbol como total y suelte luego sobre él sus dos partes.</translation>
    </message>
    <message>
        <source>Without a mouse, choose each item in the list and press Enter, the total first. Or write this on the tab **Text**: materials == timber + energy</source>
        <translation>Sin ratón, elija cada variable en la lista y pulse Intro, primero el total. O escriba esto en la pestaña **Texto**: materials == timber + energy</translation>
    </message>
    <message>
        <source>Without this edit, the parts of a synthetic record would not add up to their total.</source>
        <translation>Sin este control, las partes de un registro sintético no sumarían su total.</translation>
    </message>
    <message>
        <source>Let the edits work</source>
        <translation>Ponga los controles a trabajar</translation>
    </message>
    <message>
        <source>{failing} records now fail an edit. Go to **Synthesize** and press **Run**.</source>
        <translation>Ahora {failing} registros incumplen un control. Vaya a **Síntesis** y pulse **Ejecutar**.</translation>
    </message>
    <message>
        <source>A run keeps the edits that it was made with. If you change them again, it is marked as stale.</source>
        <translation>Una ejecución conserva los controles con que se hizo. Si vuelve a cambiarlos, se marca como obsoleta.</translation>
    </message>
    <message>
        <source>Check the ratios</source>
        <translation>Compruebe las ratios</translation>
    </message>
    <message>
        <source>Go to **Compare** and turn to **Estimates**. Each row is the typical ratio of one edit, in the original and in the synthetic files.</source>
        <translation>Vaya a **Comparación** y pase a **Estimaciones**. Cada fila es la ratio típica de un control, en el original y en los ficheros sintéticos.</translation>
    </message>
    <message>
        <source>Would this page have warned you of the tight wage edit, with the passing records as the original?</source>
        <translation>¿Le habría avisado esta página de que el control wage era demasiado estrecho, con los registros válidos como original?</translation>
    </message>
    <message>
        <source>Yes: the wage ratio would differ</source>
        <translation>Sí: la ratio wage sería distinta</translation>
    </message>
    <message>
        <source>No: both sides would lack the same businesses</source>
        <translation>No: en ambos lados faltarían las mismas empresas</translation>
    </message>
    <message>
        <source>Synthetic data can be no better than its edits. Always look at what an edit rejects before you run it.</source>
        <translation>Los datos sintéticos no pueden ser mejores que sus controles. Mire siempre qué rechaza un control antes de aplicarlo.</translation>
    </message>
    <message>
        <source>Births and deaths</source>
        <translation>Altas y bajas</translation>
    </message>
    <message>
        <source>Derive fair edits for businesses that opened or closed during the year.</source>
        <translation>Derive controles justos para las empresas que abrieron o cerraron durante el año.</translation>
    </message>
    <message>
        <source>Who fails the edits?</source>
        <translation>¿Quién incumple los controles?</translation>
    </message>
    <message>
        <source>In this census of wholesalers, some businesses opened during the year (births) and some closed (deaths). The columns **reporter** and **months** say which, and how long they traded.

Of {full_year} full-year reporters, {full_year_failing} fail an edit. Of {births} births, {births_failing} do.</source>
        <translation>En este censo de mayoristas, unas empresas abrieron durante el año (altas) y otras cerraron (bajas). Las columnas **reporter** y **months** dicen cuáles y cuánto tiempo operaron.

De {full_year} informantes de año completo, {full_year_failing} incumplen un control. De {births} altas, {births_failing}.</translation>
    </message>
    <message>
        <source>Why do so many births fail?</source>
        <translation>¿Por qué fallan tantas altas?</translation>
    </message>
    <message>
        <source>New businesses fill in forms carelessly</source>
        <translation>Las empresas nuevas responden sin cuidado</translation>
    </message>
    <message>
        <source>The edits expect twelve months of trade</source>
        <translation>Los controles esperan doce meses de actividad</translation>
    </message>
    <message>
        <source>Their values are missing</source>
        <translation>Faltan sus valores</translation>
    </message>
    <message>
        <source>Show the failing records, and look at the months and the first quarter&apos;s payroll of a birth.</source>
        <translation>Muestre los registros que fallan y mire los meses y los salarios del primer trimestre de un alta.</translation>
    </message>
    <message>
        <source>Three months of payroll look like a very low wage, and a business that opened in July has no first quarter. A run would &quot;repair&quot; these correct reports.</source>
        <translation>Tres meses de salarios parecen un sueldo muy bajo, y una empresa que abrió en julio no tiene primer trimestre. Una ejecución «corregiría» estas declaraciones correctas.</translation>
    </message>
    <message>
        <source>Name the reporter type</source>
        <translation>Indique el tipo de informante</translation>
    </message>
    <message>
        <source>Go to **Edits** and turn to **Reporter Types**. As the type, choose the column **reporter**.</source>
        <translation>Vaya a **Controles** y pase a **Tipos de informante**. Como tipo, elija la columna **reporter**.</translation>
    </message>
    <message>
        <source>The meaning of each label was guessed from its name. With your own data, check the guesses.</source>
        <translation>El significado de cada etiqueta se ha deducido de su nombre. Con sus propios datos, compruébelo.</translation>
    </message>
    <message>
        <source>Name the months</source>
        <translation>Indique los meses</translation>
    </message>
    <message>
        <source>Now choose the column that holds the months in business.</source>
        <translation>Elija ahora la columna de los meses de actividad.</translation>
    </message>
    <message>
        <source>The type and the months are released as they are, so they must not give a business away.</source>
        <translation>El tipo y los meses se difunden tal cual, así que no deben delatar a ninguna empresa.</translation>
    </message>
    <message>
        <source>Mark the flows</source>
        <translation>Marque los flujos</translation>
    </message>
    <message>
        <source>A flow builds up over the year, so it shrinks with the months. A head count does not. In the column **Flow**, tick **payroll** and **sales**.

Records that fail: {failing}.</source>
        <translation>Un flujo se acumula a lo largo del año, así que disminuye con los meses. Una plantilla, no. En la columna **Flujo**, marque **payroll** y **sales**.

Registros que fallan: {failing}.</translation>
    </message>
    <message>
        <source>The wage limits of a part-year reporter are now prorated. The ratio of sales to payroll needs no change, as both shrink alike.</source>
        <translation>Los límites salariales de un informante de parte del año quedan prorrateados. La ratio entre ventas y salarios no cambia, pues ambos disminuyen por igual.</translation>
    </message>
    <message>
        <source>Mark the first quarter</source>
        <translation>Marque el primer trimestre</translation>
    </message>
    <message>
        <source>In the column **1st quarter**, tick **payroll_q1**.

Records that fail: {failing}.</source>
        <translation>En la columna **1.er trim.**, marque **payroll_q1**.

Registros que fallan: {failing}.</translation>
    </message>
    <message>
        <source>Of the {births} births, only {births_failing} still fail. The derived edits are listed under their full-year rules, and follow them when you change a bound.</source>
        <translation>De las {births} altas, solo {births_failing} siguen fallando. Los controles derivados aparecen bajo sus reglas de año completo y las siguen cuando usted cambia un límite.</translation>
    </message>
    <message>
        <source>Read a derived edit</source>
        <translation>Lea un control derivado</translation>
    </message>
    <message>
        <source>Under **quarter**, the edit for deaths in the first quarter was dropped. A new one at the end of the list takes its place. Rest the pointer on it to read all of it.</source>
        <translation>Bajo **quarter** se ha omitido el control de las bajas del primer trimestre. Lo sustituye uno nuevo al final de la lista. Deje el puntero encima para leerlo entero.</translation>
    </message>
    <message>
        <source>What must hold for a business that closed in the first quarter?</source>
        <translation>¿Qué debe cumplir una empresa que cerró en el primer trimestre?</translation>
    </message>
    <message>
        <source>Its payroll is four times that of the first quarter</source>
        <translation>Sus salarios son cuatro veces los del primer trimestre</translation>
    </message>
    <message>
        <source>It has no payroll</source>
        <translation>No tiene salarios</translation>
    </message>
    <message>
        <source>Its payroll equals that of the first quarter</source>
        <translation>Sus salarios son iguales a los del primer trimestre</translation>
    </message>
    <message>
        <source>Its first quarter was its whole year.</source>
        <translation>Su primer trimestre fue todo su año.</translation>
    </message>
    <message>
        <source>Synthesize all types together</source>
        <translation>Sintetice todos los tipos juntos</translation>
    </message>
    <message>
        <source>Go to **Synthesize** and press **Run**. Births and deaths are few, so they share a model with the full-year reporters of their industry, but keep their own edits.</source>
        <translation>Vaya a **Síntesis** y pulse **Ejecutar**. Las altas y bajas son pocas, así que comparten modelo con los informantes de año completo de su actividad, pero conservan sus propios controles.</translation>
    </message>
    <message>
        <source>Compare the births</source>
        <translation>Compare las altas</translation>
    </message>
    <message>
        <source>Go to **Compare**, and choose **birth** as the reporter type. Look at some items.</source>
        <translation>Vaya a **Comparación** y elija **birth** como tipo de informante. Mire algunas variables.</translation>
    </message>
    <message>
        <source>The synthetic births look like births, not like small full-year businesses. Most have no payroll in the first quarter.</source>
        <translation>Las altas sintéticas parecen altas, no pequeñas empresas de año completo. La mayoría no tiene salarios en el primer trimestre.</translation>
    </message>
    <message>
        <source>Reviewing a release</source>
        <translation>Revisar una difusión</translation>
    </message>
    <message>
        <source>Play the second-largest firm and estimate the largest. Then, as the officer, catch a leaky file.</source>
        <translation>Haga de segunda empresa y estime la mayor. Luego, como responsable de la revisión, descubra un fichero con fugas.</translation>
    </message>
    <message>
        <source>Our run</source>
        <translation>Nuestra ejecución</translation>
    </message>
    <message>
        <source>Contractor&apos;s file</source>
        <translation>Fichero del contratista</translation>
    </message>
    <message>
        <source>You are the runner-up</source>
        <translation>Usted es la segunda empresa</translation>
    </message>
    <message>
        <source>You own the second-largest warehouse company, with {own} employees, and want to know the size of the largest. No peeking at the Data page!

The agency has published the synthetic file that you see here. In it, the warehouses employ {synthetic_total} people. The largest has {synthetic_largest}, and all but the two largest have {synthetic_rest}.</source>
        <translation>Usted posee la segunda empresa de almacenamiento, con {own} empleados, y quiere saber el tamaño de la mayor. ¡No mire la página Datos!

El instituto ha publicado el fichero sintético que ve aquí. En él, los almacenes emplean a {synthetic_total} personas. El mayor tiene {synthetic_largest}, y todos salvo los dos mayores suman {synthetic_rest}.</translation>
    </message>
    <message>
        <source>How many employees does your largest rival have?</source>
        <translation>¿Cuántos empleados tiene su mayor competidor?</translation>
    </message>
    <message>
        <source>Take the largest synthetic value. Or take the total, less your own employees, less all the smaller firms.</source>
        <translation>Tome el mayor valor sintético. O tome el total, menos sus propios empleados, menos todas las empresas menores.</translation>
    </message>
    <message>
        <source>Subtraction gives {by_synthetic}, and the largest synthetic value is {synthetic_largest}. Neither can be right, as your rival is larger than you. You said {answer}, and will learn the truth in a moment.</source>
        <translation>La diferencia da {by_synthetic}, y el mayor valor sintético es {synthetic_largest}. Ninguno puede ser cierto, pues su competidor es mayor que usted. Ha dicho {answer}, y enseguida sabrá la verdad.</translation>
    </message>
    <message>
        <source>One more number</source>
        <translation>Un número más</translation>
    </message>
    <message>
        <source>Now suppose that the agency also prints the true total in a table: warehouses employ {total} people.

You still have {own}, and the synthetic file still says that all but the two largest have {synthetic_rest}.</source>
        <translation>Suponga ahora que el instituto publica también el total verdadero en una tabla: los almacenes emplean a {total} personas.

Usted sigue teniendo {own}, y el fichero sintético sigue diciendo que todos salvo los dos mayores suman {synthetic_rest}.</translation>
    </message>
    <message>
        <source>Work out {total} − {own} − {synthetic_rest}.</source>
        <translation>Calcule {total} − {own} − {synthetic_rest}.</translation>
    </message>
    <message>
        <source>The truth is {largest}, so you are off by {error}. The synthetic file alone told you little. With the true total it gives your rival away. That is why a total that one company dominates is neither published nor copied into the synthetic files.</source>
        <translation>La verdad es {largest}, así que yerra en {error}. El fichero sintético solo le decía poco. Con el total verdadero, delata a su competidor. Por eso un total dominado por una empresa ni se publica ni se copia en los ficheros sintéticos.</translation>
    </message>
    <message>
        <source>Change sides</source>
        <translation>Cambie de bando</translation>
    </message>
    <message>
        <source>You are now the review officer. Go to **Review**, choose the agency&apos;s own run at the top, and then the rule **Largest company**.</source>
        <translation>Ahora usted es responsable de la revisión. Vaya a **Revisión**, elija arriba la ejecución del instituto y luego la regla **Mayor empresa**.</translation>
    </message>
    <message>
        <source>The review plays your game for every item and cell, with all the synthetic files. The table shows the errors of both estimates, with the rival&apos;s best cases first.</source>
        <translation>La revisión repite su juego para cada variable y celda, con todos los ficheros sintéticos. La tabla muestra los errores de ambas estimaciones, empezando por los mejores casos del competidor.</translation>
    </message>
    <message>
        <source>A file from a contractor</source>
        <translation>Un fichero de un contratista</translation>
    </message>
    <message>
        <source>A contractor has made a synthetic file with another program. Go to **Compare**, choose that file at the top, and look at some items.</source>
        <translation>Un contratista ha generado un fichero sintético con otro programa. Vaya a **Comparación**, elija arriba ese fichero y mire algunas variables.</translation>
    </message>
    <message>
        <source>The plots match well. What does that say about safety?</source>
        <translation>Los gráficos coinciden bien. ¿Qué dice eso de la seguridad?</translation>
    </message>
    <message>
        <source>The file is safe</source>
        <translation>El fichero es seguro</translation>
    </message>
    <message>
        <source>Nothing: a copy of the data would match best of all</source>
        <translation>Nada: una copia de los datos sería la que mejor coincide</translation>
    </message>
    <message>
        <source>Usefulness and safety are separate questions, and each has its own page.</source>
        <translation>Utilidad y seguridad son cuestiones distintas, y cada una tiene su página.</translation>
    </message>
    <message>
        <source>Catch the leak</source>
        <translation>Descubra la fuga</translation>
    </message>
    <message>
        <source>Go to **Review** and choose the contractor&apos;s file. Rules that fail come first. Choose **Copied records**, and click a case to see the real and the synthetic record side by side.</source>
        <translation>Vaya a **Revisión** y elija el fichero del contratista. Las reglas incumplidas van primero. Elija **Registros copiados** y haga clic en un caso para ver juntos el registro real y el sintético.</translation>
    </message>
    <message>
        <source>What has gone wrong?</source>
        <translation>¿Qué ha salido mal?</translation>
    </message>
    <message>
        <source>Some small records match by chance</source>
        <translation>Algunos registros pequeños coinciden por azar</translation>
    </message>
    <message>
        <source>The real records of the largest businesses are in the file</source>
        <translation>Los registros reales de las mayores empresas están en el fichero</translation>
    </message>
    <message>
        <source>The file has too few records</source>
        <translation>El fichero tiene muy pocos registros</translation>
    </message>
    <message>
        <source>Look at the employment of the first cases.</source>
        <translation>Mire el empleo de los primeros casos.</translation>
    </message>
    <message>
        <source>Its largest warehouse has {leaky_largest} employees. A rival would not even have to subtract.</source>
        <translation>Su mayor almacén tiene {leaky_largest} empleados. Un competidor ni siquiera tendría que restar.</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Decida</translation>
    </message>
    <message>
        <source>The contractor points out that nearly all of the records are invented, and asks you to override the rule.</source>
        <translation>El contratista señala que casi todos los registros son inventados y le pide una excepción a la regla.</translation>
    </message>
    <message>
        <source>What do you do?</source>
        <translation>¿Qué hace usted?</translation>
    </message>
    <message>
        <source>Override it: so few records do no harm</source>
        <translation>Concederla: tan pocos registros no hacen daño</translation>
    </message>
    <message>
        <source>Take the names out, and release the file</source>
        <translation>Quitar los nombres y difundir el fichero</translation>
    </message>
    <message>
        <source>Refuse the file</source>
        <translation>Rechazar el fichero</translation>
    </message>
    <message>
        <source>The file has no names, and needs none: everyone knows who is the largest. An override is for a finding that does no harm, such as a value that is already public. It goes on record under your account.</source>
        <translation>El fichero no tiene nombres ni los necesita: todos saben quién es el mayor. Una excepción es para un hallazgo inocuo, como un valor que ya es público. Queda registrada con su cuenta.</translation>
    </message>
    <message>
        <source>Sign off the sound run</source>
        <translation>Dé el visto bueno a la ejecución correcta</translation>
    </message>
    <message>
        <source>Choose the agency&apos;s own run again, read its verdict, and press **Sign Off**.</source>
        <translation>Elija de nuevo la ejecución del instituto, lea su dictamen y pulse **Visto bueno**.</translation>
    </message>
    <message>
        <source>These rules look for known kinds of disclosure, and are no guarantee. The next lesson shows a method that gives one.</source>
        <translation>Estas reglas buscan formas conocidas de revelación y no son una garantía. La próxima lección muestra un método que sí la da.</translation>
    </message>
    <message>
        <source>Formal privacy against suppression</source>
        <translation>Privacidad formal frente a supresión</translation>
    </message>
    <message>
        <source>Set a privacy budget, and compare a noisy table that has every cell with an exact one that hides many.</source>
        <translation>Fije un presupuesto de privacidad y compare una tabla con ruido que tiene todas las celdas con una exacta que suprime muchas.</translation>
    </message>
    <message>
        <source>A promise instead of a test</source>
        <translation>Una promesa en vez de una prueba</translation>
    </message>
    <message>
        <source>A state wants to publish employment by county and industry for {records} establishments. Many cells hold only one or two. Formal privacy adds noise, and promises a limit on what any attacker can learn.

Go to **Synthesize**, and read the promise under the slider.</source>
        <translation>Un estado quiere publicar el empleo por condado y actividad de {records} establecimientos. Muchas celdas solo tienen uno o dos. La privacidad formal añade ruido y promete un límite a lo que puede averiguar cualquier atacante.

Vaya a **Síntesis** y lea la promesa bajo el deslizador.</translation>
    </message>
    <message>
        <source>What does it protect?</source>
        <translation>¿Qué protege?</translation>
    </message>
    <message>
        <source>That an establishment exists</source>
        <translation>La existencia de un establecimiento</translation>
    </message>
    <message>
        <source>Its county and industry</source>
        <translation>Su condado y su actividad</translation>
    </message>
    <message>
        <source>Its amounts, against values that are near them</source>
        <translation>Sus importes, frente a valores cercanos</translation>
    </message>
    <message>
        <source>Read the line that says what is not protected.</source>
        <translation>Lea la línea que dice qué no está protegido.</translation>
    </message>
    <message>
        <source>An attacker may learn that a plant is large, but can hardly tell its true size from a neighbouring one.</source>
        <translation>Un atacante puede averiguar que una planta es grande, pero apenas distingue su tamaño real de otro vecino.</translation>
    </message>
    <message>
        <source>Spend more</source>
        <translation>Gaste más</translation>
    </message>
    <message>
        <source>The budget, mu, is now {mu}. Move the slider to 2 or more. Watch the attacker&apos;s chance in the promise, and the errors in the table below it.</source>
        <translation>El presupuesto, mu, es ahora {mu}. Lleve el deslizador a 2 o más. Observe la probabilidad del atacante en la promesa y los errores en la tabla de debajo.</translation>
    </message>
    <message>
        <source>Twice the budget halves the errors, and the attacker is right more often. No setting improves both.</source>
        <translation>El doble de presupuesto reduce los errores a la mitad, y el atacante acierta más. Ningún ajuste mejora ambas cosas.</translation>
    </message>
    <message>
        <source>Keep to the policy</source>
        <translation>Respete la política</translation>
    </message>
    <message>
        <source>The default policy allows 1.5 for all releases of this data together. Leave some for later: set mu to 1.</source>
        <translation>La política predeterminada permite 1,5 para todas las difusiones de estos datos juntas. Deje algo para después: ponga mu en 1.</translation>
    </message>
    <message>
        <source>The arrow keys move the slider in small steps. You can also type the number in the settings on the left.</source>
        <translation>Las flechas mueven el deslizador a pasos pequeños. También puede escribir el número en los ajustes de la izquierda.</translation>
    </message>
    <message>
        <source>Make the private file</source>
        <translation>Genere el fichero protegido</translation>
    </message>
    <message>
        <source>Press **Run**.</source>
        <translation>Pulse **Ejecutar**.</translation>
    </message>
    <message>
        <source>The run warns that its noise follows from a seed. A lesson sets one, so that the whole class sees the same numbers. Otherwise the noise is new each time, and nobody can repeat it.</source>
        <translation>La ejecución avisa de que su ruido procede de una semilla. Una lección fija una para que toda la clase vea los mismos números. Si no, el ruido es nuevo cada vez y nadie puede repetirlo.</translation>
    </message>
    <message>
        <source>The usual way</source>
        <translation>La vía habitual</translation>
    </message>
    <message>
        <source>Suppression publishes exact values, but hides sensitive cells, and further cells so that those cannot be worked out. Go to **Compare** and turn to **Suppression**, which protects the same table in both ways.</source>
        <translation>La supresión publica valores exactos, pero oculta las celdas sensibles, y otras más para que no puedan deducirse. Vaya a **Comparación** y pase a **Supresión**, que protege la misma tabla de ambas formas.</translation>
    </message>
    <message>
        <source>What does a reader learn about a cell with two establishments?</source>
        <translation>¿Qué averigua un lector de una celda con dos establecimientos?</translation>
    </message>
    <message>
        <source>Suppression nearly always hides it, and formal privacy gives a rough value</source>
        <translation>La supresión casi siempre la oculta, y la privacidad formal da un valor aproximado</translation>
    </message>
    <message>
        <source>Both give its exact value</source>
        <translation>Ambas dan su valor exacto</translation>
    </message>
    <message>
        <source>Both hide it</source>
        <translation>Ambas la ocultan</translation>
    </message>
    <message>
        <source>Read the second row of the upper table.</source>
        <translation>Lea la segunda fila de la tabla superior.</translation>
    </message>
    <message>
        <source>The private table has every cell, but a small one can be far off. Its readers must be told so.</source>
        <translation>La tabla con ruido tiene todas las celdas, pero una pequeña puede desviarse mucho. Hay que advertirlo a sus lectores.</translation>
    </message>
    <message>
        <source>And the large cells?</source>
        <translation>¿Y las celdas grandes?</translation>
    </message>
    <message>
        <source>Now read the row for cells with 10 or more establishments.</source>
        <translation>Lea ahora la fila de las celdas con 10 o más establecimientos.</translation>
    </message>
    <message>
        <source>Which table serves someone who needs only those cells?</source>
        <translation>¿Qué tabla sirve a quien solo necesita esas celdas?</translation>
    </message>
    <message>
        <source>The private one</source>
        <translation>La que tiene ruido</translation>
    </message>
    <message>
        <source>The suppressed one</source>
        <translation>La que tiene supresiones</translation>
    </message>
    <message>
        <source>Suppression publishes most of them exactly, while noise touches every cell. In return, formal privacy covers small places too, and its promise holds whatever else an attacker knows.</source>
        <translation>La supresión publica exactas casi todas, mientras que el ruido afecta a cada celda. A cambio, la privacidad formal cubre también los lugares pequeños, y su promesa vale sepa lo que sepa un atacante.</translation>
    </message>
    <message>
        <source>Why this run cannot be released</source>
        <translation>Por qué no puede difundirse esta ejecución</translation>
    </message>
    <message>
        <source>Go to **Review**. A private run is judged by its promise. Choose the rule **Secret noise**.</source>
        <translation>Vaya a **Revisión**. Una ejecución con privacidad formal se juzga por su promesa. Elija la regla **Ruido secreto**.</translation>
    </message>
    <message>
        <source>Why can nobody override this rule?</source>
        <translation>¿Por qué nadie puede conceder una excepción a esta regla?</translation>
    </message>
    <message>
        <source>The budget is used up</source>
        <translation>El presupuesto está agotado</translation>
    </message>
    <message>
        <source>Whoever knows the seed can subtract the noise</source>
        <translation>Quien conoce la semilla puede restar el ruido</translation>
    </message>
    <message>
        <source>With real data, leave the seed empty. A lesson&apos;s seed applies to its fictional sample alone, and is not kept in the project&apos;s plan.</source>
        <translation>Con datos reales, deje vacía la semilla. La de una lección solo vale para su ejemplo ficticio y no se guarda en el plan del proyecto.</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>Finance, insurance, real estate, transportation, communication, utilities and retail</source>
        <translation>Finanzas, seguros, inmobiliarias, transporte, comunicaciones, suministros y comercio minorista</translation>
    </message>
    <message>
        <source>Annual payroll</source>
        <translation>Sueldos y salarios anuales</translation>
    </message>
    <message>
        <source>First-quarter payroll</source>
        <translation>Sueldos y salarios del 1.er trimestre</translation>
    </message>
    <message>
        <source>First-quarter employment</source>
        <translation>Empleo del 1.er trimestre</translation>
    </message>
    <message>
        <source>Total receipts</source>
        <translation>Cifra de negocios</translation>
    </message>
    <message>
        <source>Operating expenses</source>
        <translation>Gastos de explotación</translation>
    </message>
    <message>
        <source>Beginning inventories</source>
        <translation>Existencias iniciales</translation>
    </message>
    <message>
        <source>Ending inventories</source>
        <translation>Existencias finales</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Servicios</translation>
    </message>
    <message>
        <source>Wholesale trade</source>
        <translation>Comercio al por mayor</translation>
    </message>
    <message>
        <source>Cost of purchases</source>
        <translation>Coste de las compras</translation>
    </message>
    <message>
        <source>Manufacturing and mining</source>
        <translation>Industria manufacturera y extractiva</translation>
    </message>
    <message>
        <source>Production workers</source>
        <translation>Personal de producción</translation>
    </message>
    <message>
        <source>Other employees</source>
        <translation>Otros asalariados</translation>
    </message>
    <message>
        <source>Production workers&apos; wages</source>
        <translation>Salarios del personal de producción</translation>
    </message>
    <message>
        <source>Other employees&apos; wages</source>
        <translation>Salarios de otros asalariados</translation>
    </message>
    <message>
        <source>Hours worked</source>
        <translation>Horas trabajadas</translation>
    </message>
    <message>
        <source>Benefits</source>
        <translation>Cargas sociales</translation>
    </message>
    <message>
        <source>Capital expenditures</source>
        <translation>Inversión</translation>
    </message>
    <message>
        <source>Total cost of materials</source>
        <translation>Coste total de materiales</translation>
    </message>
    <message>
        <source>Materials and parts</source>
        <translation>Materiales y piezas</translation>
    </message>
    <message>
        <source>Goods for resale</source>
        <translation>Mercaderías</translation>
    </message>
    <message>
        <source>Fuels</source>
        <translation>Combustibles</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Electricidad</translation>
    </message>
    <message>
        <source>Contract work</source>
        <translation>Trabajos subcontratados</translation>
    </message>
    <message>
        <source>Finished goods at the beginning</source>
        <translation>Productos terminados al inicio</translation>
    </message>
    <message>
        <source>Work in progress at the beginning</source>
        <translation>Productos en curso al inicio</translation>
    </message>
    <message>
        <source>Supplies at the beginning</source>
        <translation>Aprovisionamientos al inicio</translation>
    </message>
    <message>
        <source>Finished goods at the end</source>
        <translation>Productos terminados al final</translation>
    </message>
    <message>
        <source>Work in progress at the end</source>
        <translation>Productos en curso al final</translation>
    </message>
    <message>
        <source>Supplies at the end</source>
        <translation>Aprovisionamientos al final</translation>
    </message>
</context>
<context>
    <name>semblance::BalanceEditor</name>
    <message>
        <source>Total against the sum of its parts</source>
        <translation>Total frente a la suma de sus partes</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuos</translation>
    </message>
    <message>
        <source>Drag an item onto a total to add it. Drag one onto a part to break that part down further.</source>
        <translation>Arrastre una variable a un total para añadirla, o a una parte para desglosarla.</translation>
    </message>
    <message>
        <source>Drag the total into the empty tree, and then each of its parts onto it.</source>
        <translation>Arrastre el total al árbol vacío y luego cada una de sus partes sobre él.</translation>
    </message>
    <message>
        <source>Sum of parts</source>
        <translation>Suma de las partes</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Total less sum, where they differ</source>
        <translation>Total menos suma, si difieren</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Declarado</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Igualdad</translation>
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
        <translation>Totales y sus partes</translation>
    </message>
    <message>
        <source>+ / −</source>
        <translation>+ / −</translation>
    </message>
    <message>
        <source>Add or subtract</source>
        <translation>Sumar o restar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Total and parts</source>
        <translation>Total y partes</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Factor</translation>
    </message>
    <message>
        <source>“%1” is not a number, so the coefficient stays.</source>
        <translation>«%1» no es un número; el coeficiente no cambia.</translation>
    </message>
    <message>
        <source>Subtract the part instead of adding it, or the reverse. Double-click a part for its coefficient.</source>
        <translation>Restar la parte en vez de sumarla, o al revés. Haga doble clic en una parte para ver su coeficiente.</translation>
    </message>
    <message>
        <source>Make Total</source>
        <translation>Como total</translation>
    </message>
    <message>
        <source>Add as Part</source>
        <translation>Como parte</translation>
    </message>
    <message>
        <source>Put the chosen item under the one that is chosen in the tree</source>
        <translation>Poner la variable elegida bajo la elegida en el árbol</translation>
    </message>
    <message>
        <source>%1 is in this balance already.</source>
        <translation>%1 ya está en este balance.</translation>
    </message>
    <message>
        <source>Make %1 a part of %2</source>
        <translation>Hacer de %1 una parte de %2</translation>
    </message>
    <message>
        <source>Change the parts of %1</source>
        <translation>Cambiar las partes de %1</translation>
    </message>
    <message>
        <source>A derived edit cannot be deleted. Switch it off instead.</source>
        <translation>Un control derivado no puede borrarse. Desactívelo.</translation>
    </message>
</context>
<context>
    <name>semblance::BandEditor</name>
    <message>
        <source>Live &amp;preview</source>
        <translation>Vista &amp;previa</translation>
    </message>
    <message>
        <source>Su&amp;ggest</source>
        <translation>Su&amp;gerir</translation>
    </message>
    <message>
        <source>After each change of the limits, show a quick synthesis under the new rule</source>
        <translation>Tras cada cambio de límites, mostrar una síntesis rápida con la nueva regla</translation>
    </message>
    <message>
        <source>For each cell</source>
        <translation>Para cada celda</translation>
    </message>
    <message>
        <source>For the records shown</source>
        <translation>Para los registros mostrados</translation>
    </message>
    <message>
        <source>%1, by cell</source>
        <translation>%1, por celda</translation>
    </message>
    <message>
        <source>These limits can be changed only as text</source>
        <translation>Estos límites solo pueden cambiarse como texto</translation>
    </message>
    <message>
        <source>Synthesizing a preview…</source>
        <translation>Sintetizando una vista previa…</translation>
    </message>
    <message>
        <source>No preview. %1</source>
        <translation>Sin vista previa. %1</translation>
    </message>
    <message>
        <source>The rule applies to none of these records.</source>
        <translation>La regla no se aplica a ninguno de estos registros.</translation>
    </message>
    <message>
        <source>The bounds differ by cell. Show one cell to drag its bounds.</source>
        <translation>Límites por celda: elija una para arrastrarlos.</translation>
    </message>
    <message>
        <source>These limits can be changed only as text.</source>
        <translation>Estos límites solo pueden cambiarse como texto.</translation>
    </message>
    <message>
        <source>The band is drawn before prorating. Each record is judged by its own limits.</source>
        <translation>La banda se dibuja antes del prorrateo. Cada registro se evalúa con sus propios límites.</translation>
    </message>
    <message>
        <source>A change holds for this cell, in every rule that uses these bounds.</source>
        <translation>Un cambio vale para esta celda, en toda regla que use estos límites.</translation>
    </message>
    <message>
        <source>Move the limits of %1</source>
        <translation>Mover los límites de %1</translation>
    </message>
    <message>
        <source>Choose the items of a rule</source>
        <translation>Elegir las variables de una regla</translation>
    </message>
    <message>
        <source>Suggest bounds for each cell</source>
        <translation>Sugerir límites para cada celda</translation>
    </message>
    <message>
        <source>It takes five records with a value to suggest bounds.</source>
        <translation>Hacen falta cinco registros con valor para sugerir límites.</translation>
    </message>
    <message>
        <source>Drag an edge of the band, or type a bound. In a plot, Space picks an edge and the arrow keys move it.</source>
        <translation>Arrastre un borde, o use Espacio y las flechas.</translation>
    </message>
</context>
<context>
    <name>semblance::BandFields</name>
    <message>
        <source>Item or numerator</source>
        <translation>Variable o numerador</translation>
    </message>
    <message>
        <source>Denominator</source>
        <translation>Denominador</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Límite inferior</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Límite superior</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>varía</translation>
    </message>
    <message>
        <source>“%1” is not a number, so the bound stays as it was.</source>
        <translation>«%1» no es un número; el límite no cambia.</translation>
    </message>
    <message>
        <source>The item that the rule limits; of a ratio, the one above the line.</source>
        <translation>La variable que la regla limita; en una ratio, el numerador.</translation>
    </message>
    <message>
        <source>The item that it is divided by.</source>
        <translation>La variable por la que se divide.</translation>
    </message>
    <message>
        <source>The least that passes. Leave it empty for no limit.</source>
        <translation>El menor valor permitido. Déjelo vacío para no limitar.</translation>
    </message>
    <message>
        <source>The most that passes. Leave it empty for no limit.</source>
        <translation>El mayor valor permitido. Déjelo vacío para no limitar.</translation>
    </message>
</context>
<context>
    <name>semblance::BandPlots</name>
    <message>
        <source>Numerator against denominator</source>
        <translation>Numerador frente a denominador</translation>
    </message>
    <message>
        <source>Histogram with the limits</source>
        <translation>Histograma con los límites</translation>
    </message>
    <message>
        <source>Share of records</source>
        <translation>Proporción de registros</translation>
    </message>
    <message>
        <source>WLS %1</source>
        <translation>MCP %1</translation>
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
        <translation>Lugares de trabajo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln trabajador</numerusform>
            <numerusform>%Ln trabajadores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2: home to %3</source>
        <translation>%1 %2: domicilio de %3</translation>
    </message>
</context>
<context>
    <name>semblance::BoundsPanel</name>
    <message>
        <source>Bounds by cell</source>
        <translation>Límites por celda</translation>
    </message>
    <message>
        <source>Su&amp;ggest for All Cells</source>
        <translation>Su&amp;gerir para todas las celdas</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>No bounds by cell</source>
        <translation>Sin límites por celda</translation>
    </message>
    <message>
        <source>One rule can have other limits in each industry. Let the data suggest them for the cells chosen on the Data page, or import a CSV table with the cell columns and numerator, denominator, lower and upper.</source>
        <translation>Una regla puede tener otros límites en cada actividad. Deje que los datos los sugieran para las celdas elegidas en la página Datos, o importe una tabla CSV con las columnas de celda y numerator, denominator, lower y upper.</translation>
    </message>
    <message>
        <source>Rules use these columns by name. An empty bound takes the one for any other cell.</source>
        <translation>Las reglas usan estas columnas por su nombre. Un límite vacío toma el de cualquier otra celda.</translation>
    </message>
    <message>
        <source>Import Bounds</source>
        <translation>Importar límites</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tablas (%1);;Todos los ficheros (*)</translation>
    </message>
    <message>
        <source>Clear the bounds by cell</source>
        <translation>Vaciar los límites por celda</translation>
    </message>
    <message>
        <source>Import the bounds of %1</source>
        <translation>Importar los límites de %1</translation>
    </message>
    <message>
        <source>bounds</source>
        <translation>limites</translation>
    </message>
    <message>
        <source>Suggest bounds for all cells</source>
        <translation>Sugerir límites para todas las celdas</translation>
    </message>
    <message>
        <source>“%1” is not a number, so the bound stays as it was.</source>
        <translation>«%1» no es un número; el límite no cambia.</translation>
    </message>
    <message>
        <source>Change %1 in one cell</source>
        <translation>Cambiar %1 en una celda</translation>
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
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>More private</source>
        <translation>Más privado</translation>
    </message>
    <message>
        <source>More exact</source>
        <translation>Más exacto</translation>
    </message>
    <message>
        <source>Privacy budget</source>
        <translation>Presupuesto de privacidad</translation>
    </message>
    <message>
        <source>the budget</source>
        <translation>el presupuesto</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>A typical establishment</source>
        <translation>Un establecimiento típico</translation>
    </message>
    <message>
        <source>A large one</source>
        <translation>Uno grande</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>El mayor</translation>
    </message>
    <message>
        <source>Totals of</source>
        <translation>Totales de</translation>
    </message>
    <message>
        <source>Budget (%)</source>
        <translation>Presupuesto (%)</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Typical error</source>
        <translation>Error habitual</translation>
    </message>
    <message>
        <source>Worst tenth</source>
        <translation>Peor décima parte</translation>
    </message>
    <message>
        <source>What error to expect in</source>
        <translation>Error esperable en</translation>
    </message>
    <message>
        <source>Standard errors, as shares of the totals. These figures come from the confidential data: do not publish them.</source>
        <translation>Errores típicos, como proporción de los totales. Estas cifras proceden de los datos confidenciales: no las publique.</translation>
    </message>
    <message>
        <source>Reset the Shares</source>
        <translation>Restablecer las partes</translation>
    </message>
    <message>
        <source>the shares</source>
        <translation>las partes</translation>
    </message>
    <message>
        <source>Neighbouring values, which are hard to tell apart</source>
        <translation>Valores vecinos, difíciles de distinguir</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>necesaria</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>a distance</source>
        <translation>una distancia</translation>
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
        <translation>No se protege: %1. Los establecimientos de una empresa se protegen uno a uno, no en conjunto.</translation>
    </message>
    <message>
        <source>that an establishment exists</source>
        <translation>la existencia de un establecimiento</translation>
    </message>
    <message>
        <source>Not protected: the number of jobs by %1.</source>
        <translation>No se protege: el número de empleos por %1.</translation>
    </message>
    <message>
        <source>Each year and each synthetic file spends the budget again, since a worker may keep one home throughout.</source>
        <translation>Cada año y cada fichero sintético vuelve a gastar el presupuesto, pues un trabajador puede mantener siempre el mismo domicilio.</translation>
    </message>
    <message>
        <source>The classic draw adds no noise: its epsilon follows from the largest workplace and the least prior count.</source>
        <translation>La extracción clásica no añade ruido: su épsilon se deduce del mayor lugar de trabajo y del recuento a priori mínimo.</translation>
    </message>
    <message>
        <source>For each workplace and stratum, the count in each home block gets noise of about ±%1 jobs.</source>
        <translation>Por lugar de trabajo y estrato, el recuento de cada manzana de residencia recibe un ruido de unos ±%1 empleos.</translation>
    </message>
    <message>
        <source>The count in each home tract gets about ±%1.</source>
        <translation>El recuento de cada sección de residencia recibe unos ±%1.</translation>
    </message>
    <message>
        <source>Distance of %1</source>
        <translation>Distancia de %1</translation>
    </message>
    <message>
        <source>⚠ barely protected, %1</source>
        <translation>⚠ apenas protegido, %1</translation>
    </message>
    <message>
        <source>Each establishment</source>
        <translation>Cada establecimiento</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Todo el fichero</translation>
    </message>
    <message>
        <source> by </source>
        <translation> × </translation>
    </message>
    <message>
        <source>Share of the budget for %1</source>
        <translation>Parte del presupuesto para %1</translation>
    </message>
    <message>
        <source>Plan the Budget</source>
        <translation>Planificar el presupuesto</translation>
    </message>
    <message>
        <source>How much the release may tell. A larger budget gives less noise and less protection.</source>
        <translation>Cuánto puede revelar la difusión. Un presupuesto mayor da menos ruido y menos protección.</translation>
    </message>
    <message>
        <source>Its value, and the range of values that an attacker can hardly tell from it.</source>
        <translation>Su valor, y el rango de valores que un atacante apenas distingue de él.</translation>
    </message>
    <message>
        <source>How many totals this grouping has.</source>
        <translation>Cuántos totales tiene esta agrupación.</translation>
    </message>
    <message>
        <source>Half of the totals have a smaller standard error than this.</source>
        <translation>La mitad de los totales tiene un error estándar menor.</translation>
    </message>
    <message>
        <source>A tenth of the totals have a larger standard error than this.</source>
        <translation>Una décima parte de los totales tiene un error estándar mayor.</translation>
    </message>
    <message>
        <source>The item whose errors are forecast below.</source>
        <translation>La variable cuyos errores se prevén abajo.</translation>
    </message>
    <message>
        <source>The share of the budget that these totals get. A larger share makes them more exact, and the others less.</source>
        <translation>La parte del presupuesto que reciben estos totales. Una parte mayor los hace más exactos, y a los demás menos.</translation>
    </message>
    <message>
        <source>How far apart two values may be and still be hard to tell apart. A larger distance protects more, and adds more noise.</source>
        <translation>Cuánto pueden distar dos valores y seguir siendo difíciles de distinguir. Una distancia mayor protege más y añade más ruido.</translation>
    </message>
</context>
<context>
    <name>semblance::CellChooser</name>
    <message>
        <source>Cell to show</source>
        <translation>Celda que mostrar</translation>
    </message>
    <message>
        <source>Sh&amp;ow</source>
        <translation>M&amp;ostrar</translation>
    </message>
    <message>
        <source>All cells</source>
        <translation>Todas las celdas</translation>
    </message>
    <message>
        <source>Narrows the plots and the failing records to one cell.</source>
        <translation>Limita los gráficos y los registros que fallan a una celda.</translation>
    </message>
</context>
<context>
    <name>semblance::CellCursor</name>
    <message>
        <source>The arrow keys pick a pair of items, and Enter opens it.</source>
        <translation>Las flechas eligen un par de variables, e Intro lo abre.</translation>
    </message>
</context>
<context>
    <name>semblance::CellsModel</name>
    <message>
        <source>All records</source>
        <translation>Todos los registros</translation>
    </message>
    <message>
        <source>Imputation cell</source>
        <translation>Celda de imputación</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Fallan</translation>
    </message>
    <message>
        <source>Collect %1 in %2</source>
        <translation>Recoger %1 en %2</translation>
    </message>
    <message>
        <source>Do not collect %1 in %2</source>
        <translation>No recoger %1 en %2</translation>
    </message>
    <message>
        <source>How many records the cell has.</source>
        <translation>Cuántos registros tiene la celda.</translation>
    </message>
    <message>
        <source>How many of them fail an edit.</source>
        <translation>Cuántos de ellos incumplen un control.</translation>
    </message>
    <message>
        <source>Ticked where the cell collects this item. Elsewhere it stays a gap.</source>
        <translation>Marcada donde la celda recoge esta variable. En las demás queda como faltante.</translation>
    </message>
</context>
<context>
    <name>semblance::CellsTab</name>
    <message>
        <source>Imputation cells and the items that they collect</source>
        <translation>Celdas de imputación y variables que recogen</translation>
    </message>
    <message>
        <source>Columns with the role Cell or Reporter type split the records into imputation cells. Untick an item that a cell does not ask for: it stays empty there, and its edits do not apply.</source>
        <translation>Las columnas con el rol Celda o Tipo de informante dividen los registros en celdas de imputación. Desmarque una variable que una celda no pide: queda vacía ahí y sus controles no se aplican.</translation>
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
        <translation>Columna</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>What the column is for. It is suggested from the data and the rules until you choose.</source>
        <translation>Para qué sirve la columna. Se sugiere a partir de los datos y las reglas hasta que usted elija.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Monetaria</translation>
    </message>
    <message>
        <source>Items that are all 1,000 times too large when a form is filled in dollars instead of thousands.</source>
        <translation>Variables que son todas 1000 veces mayores si un cuestionario se rellena en unidades en vez de miles.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Items that accrue over the year, and so shrink with the months in business.</source>
        <translation>Variables que se acumulan a lo largo del año y disminuyen con los meses de actividad.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>The two coordinates, in metres or degrees. Tick the one that runs east first.</source>
        <translation>Las dos coordenadas, en metros o grados. Marque primero la que va hacia el este.</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Pública</translation>
    </message>
    <message>
        <source>Cells and kept columns whose values anyone may know, even where they single out a unit.</source>
        <translation>Celdas y columnas conservadas cuyos valores puede conocer cualquiera, aunque señalen a una unidad.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>The step in which the item is reported, such as 1 or 0.01. Leave it empty to infer it.</source>
        <translation>El paso en que se declara la variable, como 1 o 0,01. Déjelo vacío para inferirlo.</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Fiabilidad</translation>
    </message>
    <message>
        <source>The share of faulty records in which you expect this item to be right, between 0 and 1. Leave it empty to learn it from the data.</source>
        <translation>La proporción de registros erróneos en los que espera que esta variable sea correcta, entre 0 y 1. Déjela vacía para aprenderla de los datos.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Faltantes</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Ceros</translation>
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
        <translation>Marcar %1 como monetaria</translation>
    </message>
    <message>
        <source>Unmark %1 as money</source>
        <translation>Desmarcar %1 como monetaria</translation>
    </message>
    <message>
        <source>Mark %1 as a flow</source>
        <translation>Marcar %1 como flujo</translation>
    </message>
    <message>
        <source>Unmark %1 as a flow</source>
        <translation>Desmarcar %1 como flujo</translation>
    </message>
    <message>
        <source>Mark %1 as a location</source>
        <translation>Marcar %1 como ubicación</translation>
    </message>
    <message>
        <source>Unmark %1 as a location</source>
        <translation>Desmarcar %1 como ubicación</translation>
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
        <translation>La unidad de %1 debe ser un número mayor que 0, no «%2».</translation>
    </message>
    <message>
        <source>The reliability of %1 must lie between 0 and 1, not at &quot;%2&quot;.</source>
        <translation>La fiabilidad de %1 debe estar entre 0 y 1, no en «%2».</translation>
    </message>
    <message>
        <source>Set the unit of %1</source>
        <translation>Fijar la unidad de %1</translation>
    </message>
    <message>
        <source>Set the reliability of %1</source>
        <translation>Fijar la fiabilidad de %1</translation>
    </message>
    <message>
        <source>How many records have no value.</source>
        <translation>Cuántos registros no tienen valor.</translation>
    </message>
    <message>
        <source>How many records have the value zero.</source>
        <translation>Cuántos registros valen cero.</translation>
    </message>
    <message>
        <source>The smallest reported value, errors included.</source>
        <translation>El menor valor declarado, errores incluidos.</translation>
    </message>
    <message>
        <source>The largest reported value, errors included.</source>
        <translation>El mayor valor declarado, errores incluidos.</translation>
    </message>
</context>
<context>
    <name>semblance::ColumnsTab</name>
    <message>
        <source>Columns and their roles</source>
        <translation>Columnas y sus roles</translation>
    </message>
    <message>
        <source>Click a type, role, unit or reliability to change it. Only items, cells and kept columns reach a synthetic file.</source>
        <translation>Pulse un tipo, rol, unidad o fiabilidad para cambiarlo. Solo las variables, las celdas y las columnas conservadas llegan a un fichero sintético.</translation>
    </message>
</context>
<context>
    <name>semblance::CommutingView</name>
    <message>
        <source>Commuting</source>
        <translation>Movilidad</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Jobs in</source>
        <translation>Empleos en</translation>
    </message>
    <message>
        <source>Homes</source>
        <translation>Domicilios</translation>
    </message>
    <message>
        <source>Code of the area</source>
        <translation>Código del área</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>cualquier lugar</translation>
    </message>
    <message>
        <source>Homes by</source>
        <translation>Domicilios por</translation>
    </message>
    <message>
        <source>Original homes</source>
        <translation>Domicilios originales</translation>
    </message>
    <message>
        <source>Synthetic homes</source>
        <translation>Domicilios sintéticos</translation>
    </message>
    <message>
        <source>Click a map to choose the area.</source>
        <translation>Pulse en un mapa para elegir el área.</translation>
    </message>
    <message>
        <source>For a map, give the geography columns x and y.</source>
        <translation>Para ver un mapa, dé a la geografía las columnas x e y.</translation>
    </message>
    <message>
        <source>Home %1</source>
        <translation>Domicilio (%1)</translation>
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
        <translation>No hay empleos en esta área (%1).</translation>
    </message>
    <message>
        <source>Of %1 workers, %2 would have to move to another %3 for the two files to agree.</source>
        <translation>De %1 trabajadores, el %2 tendría que mudarse a otra área (%3) para que ambos ficheros coincidan.</translation>
    </message>
    <message>
        <source>The mean commute is %1 in the original and %2 in the synthetic file.</source>
        <translation>El trayecto medio es %1 en el original y %2 en el fichero sintético.</translation>
    </message>
    <message>
        <source>The year whose jobs are shown.</source>
        <translation>El año cuyos empleos se muestran.</translation>
    </message>
    <message>
        <source>The kind of area in which to pick the workplaces.</source>
        <translation>El tipo de área en que elegir los lugares de trabajo.</translation>
    </message>
    <message>
        <source>The code of the area whose workers are shown. Leave it empty for all of them.</source>
        <translation>El código del área cuyos trabajadores se muestran. Déjelo vacío para verlos todos.</translation>
    </message>
    <message>
        <source>The kind of area by which homes are counted.</source>
        <translation>El tipo de área por el que se cuentan los domicilios.</translation>
    </message>
    <message>
        <source>How many of these workers really live there.</source>
        <translation>Cuántos de estos trabajadores viven realmente allí.</translation>
    </message>
    <message>
        <source>How many of these workers the synthetic file puts there.</source>
        <translation>Cuántos de estos trabajadores sitúa allí el fichero sintético.</translation>
    </message>
</context>
<context>
    <name>semblance::ComparePage</name>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(faltante)</translation>
    </message>
    <message>
        <source>Go to Synthesize</source>
        <translation>Ir a Síntesis</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparación</translation>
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
        <translation>Celda</translation>
    </message>
    <message>
        <source>Reporter type</source>
        <translation>Tipo de informante</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Superponer</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Distributions</source>
        <translation>Distribuciones</translation>
    </message>
    <message>
        <source>Scatterplots</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>Correlaciones</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Estimaciones</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Worst fit</source>
        <translation>Peor ajuste</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Aún no hay nada que comparar</translation>
    </message>
    <message>
        <source>Make a run on the Synthesize page, or open synthetic files from another program.</source>
        <translation>Haga una ejecución en la página Síntesis o abra ficheros sintéticos de otro programa.</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Leyendo la ejecución…</translation>
    </message>
    <message>
        <source>This cannot be compared</source>
        <translation>Esto no puede compararse</translation>
    </message>
    <message>
        <source>Imputation %1, file %2</source>
        <translation>Imputación %1, fichero %2</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>Fichero %1</translation>
    </message>
    <message>
        <source>The run to compare with its original.</source>
        <translation>La ejecución que comparar con su original.</translation>
    </message>
    <message>
        <source>Which real records stand for the original. Totals, means and small classes are always compared with the imputed files.</source>
        <translation>Qué registros reales hacen de original. Los totales, las medias y las clases pequeñas se comparan siempre con los ficheros imputados.</translation>
    </message>
    <message>
        <source>The synthetic file that the plots show. The measures use all of them.</source>
        <translation>El fichero sintético que muestran los gráficos. Las medidas los usan todos.</translation>
    </message>
    <message>
        <source>Compares only the records of one imputation cell.</source>
        <translation>Compara solo los registros de una celda de imputación.</translation>
    </message>
    <message>
        <source>Compares only the records of one reporter type.</source>
        <translation>Compara solo los registros de un tipo de informante.</translation>
    </message>
    <message>
        <source>Draws the original and the synthetic data in one plot.</source>
        <translation>Dibuja el original y los datos sintéticos en un mismo gráfico.</translation>
    </message>
</context>
<context>
    <name>semblance::CompareView</name>
    <message>
        <source>&amp;Plots as PNG, SVG or PDF…</source>
        <translation>&amp;Gráficos como PNG, SVG o PDF…</translation>
    </message>
    <message>
        <source>%1 as CSV…</source>
        <translation>%1 como CSV…</translation>
    </message>
    <message>
        <source>Nothing to save</source>
        <translation>Nada que guardar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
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
        <translation>Correlaciones</translation>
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
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Difference, %1 on average</source>
        <translation>Diferencia, %1 de media</translation>
    </message>
    <message>
        <source>Pearson measures straight lines, and follows the largest units unless logs are taken. Spearman measures ranks.</source>
        <translation>Pearson mide relaciones lineales y, sin logaritmos, sigue a las mayores unidades. Spearman mide rangos.</translation>
    </message>
</context>
<context>
    <name>semblance::DataPage</name>
    <message>
        <source>%1  ·  Records: %2  ·  Columns: %3</source>
        <translation>%1  ·  Registros: %2  ·  Columnas: %3</translation>
    </message>
    <message>
        <source>%1  ·  No edits yet</source>
        <translation>%1  ·  Aún sin controles</translation>
    </message>
    <message>
        <source>%1  ·  Passing: %2  ·  Failing: %3  ·  Undetermined: %4</source>
        <translation>%1  ·  Cumplen: %2  ·  Fallan: %3  ·  Indeterminados: %4</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>Aún no hay datos</translation>
    </message>
    <message>
        <source>Open a CSV file of reported data, or drop one on this window.</source>
        <translation>Abra un fichero CSV de datos declarados o suelte uno en esta ventana.</translation>
    </message>
    <message>
        <source>Open Data…</source>
        <translation>Abrir datos…</translation>
    </message>
    <message>
        <source>Replace Data…</source>
        <translation>Sustituir datos…</translation>
    </message>
    <message>
        <source>Use a corrected extract, and keep the rules, roles and locks</source>
        <translation>Usar un extracto corregido y conservar reglas, roles y bloqueos</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Published totals</source>
        <translation>Totales publicados</translation>
    </message>
    <message>
        <source>Replace the Data with a Corrected Extract</source>
        <translation>Sustituir los datos por un extracto corregido</translation>
    </message>
    <message>
        <source>Matching the new data with the plan</source>
        <translation>Cotejando los nuevos datos con el plan</translation>
    </message>
    <message>
        <source>Replace the data with %1</source>
        <translation>Sustituir los datos por %1</translation>
    </message>
    <message>
        <source>%1 is now the data. Rules, roles and locks are kept.</source>
        <translation>Los datos son ahora %1. Se conservan reglas, roles y bloqueos.</translation>
    </message>
</context>
<context>
    <name>semblance::DistributionView</name>
    <message>
        <source>Distributions</source>
        <translation>Distribuciones</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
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
        <translation>Cuantiles</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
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
        <translation>Original y sintético</translation>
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
        <translation>Proporción de registros</translation>
    </message>
    <message>
        <source>Share of records up to the value</source>
        <translation>Proporción de registros hasta el valor</translation>
    </message>
    <message>
        <source>One of the two files has no values of %1 here.</source>
        <translation>Uno de los dos ficheros no tiene aquí valores de %1.</translation>
    </message>
    <message>
        <source>Share of records (%)</source>
        <translation>Proporción de registros (%)</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>La columna que comparar entre el original y los datos sintéticos.</translation>
    </message>
    <message>
        <source>A histogram shows the shape, a cumulative plot the widest gap, and a quantile plot the tails.</source>
        <translation>Un histograma muestra la forma; un gráfico acumulado, la mayor desviación; y uno de cuantiles, las colas.</translation>
    </message>
    <message>
        <source>A logarithmic scale spreads out skewed amounts, so that small and large units can both be seen.</source>
        <translation>Una escala logarítmica extiende los importes asimétricos, para que se vean las unidades pequeñas y las grandes.</translation>
    </message>
</context>
<context>
    <name>semblance::EditsPage</name>
    <message>
        <source>Edits</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Views of the rules</source>
        <translation>Vistas de las reglas</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>Aún no hay datos</translation>
    </message>
    <message>
        <source>Edits are drawn on the data. Open a data file or a sample first.</source>
        <translation>Los controles se dibujan sobre los datos. Abra antes un fichero de datos o un ejemplo.</translation>
    </message>
    <message>
        <source>Open Data…</source>
        <translation>Abrir datos…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Sector Template…</source>
        <translation>Plantilla…</translation>
    </message>
    <message>
        <source>Suggest Balances…</source>
        <translation>Sugerir balances…</translation>
    </message>
    <message>
        <source>Open Rules…</source>
        <translation>Abrir reglas…</translation>
    </message>
    <message>
        <source>Open Rules</source>
        <translation>Abrir reglas</translation>
    </message>
    <message>
        <source>Edit rules and tables (%1);;All files (*)</source>
        <translation>Reglas de validación y tablas (%1);;Todos los ficheros (*)</translation>
    </message>
    <message>
        <source>Save Rules…</source>
        <translation>Guardar reglas…</translation>
    </message>
    <message>
        <source>+ Ratio</source>
        <translation>+ Ratio</translation>
    </message>
    <message>
        <source>Add a ratio edit</source>
        <translation>Añadir un control de ratio</translation>
    </message>
    <message>
        <source>+ Range</source>
        <translation>+ Rango</translation>
    </message>
    <message>
        <source>Add a range edit</source>
        <translation>Añadir un control de rango</translation>
    </message>
    <message>
        <source>+ Balance</source>
        <translation>+ Balance</translation>
    </message>
    <message>
        <source>Add a balance edit</source>
        <translation>Añadir un control de balance</translation>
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
        <translation>Límites por celda</translation>
    </message>
    <message>
        <source>Reporter Types</source>
        <translation>Tipos de informante</translation>
    </message>
    <message>
        <source>Rule Sets</source>
        <translation>Conjuntos</translation>
    </message>
    <message>
        <source>Passing: %1  ·  Failing: %2  ·  Undetermined: %3</source>
        <translation>Cumplen: %1  ·  Fallan: %2  ·  Indeterminados: %3</translation>
    </message>
    <message>
        <source>The rules that every imputed and synthetic record must pass</source>
        <translation>Las reglas que debe cumplir cada registro imputado o sintético</translation>
    </message>
    <message>
        <source>Open the rules of %1</source>
        <translation>Abrir las reglas de %1</translation>
    </message>
    <message>
        <source>These rules replace the earlier ones, which Undo brings back.</source>
        <translation>Estas reglas sustituyen a las anteriores, que Deshacer recupera.</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>reglas</translation>
    </message>
    <message>
        <source>Edit rules (*.edits)</source>
        <translation>Reglas de validación (*.edits)</translation>
    </message>
    <message>
        <source>Rules for validate, as YAML (*.yaml)</source>
        <translation>Reglas para validate, en YAML (*.yaml)</translation>
    </message>
    <message>
        <source>Rules for validate, as text (*.R)</source>
        <translation>Reglas para validate, en texto (*.R)</translation>
    </message>
</context>
<context>
    <name>semblance::EstimatesPanel</name>
    <message>
        <source>Estimates</source>
        <translation>Estimaciones</translation>
    </message>
    <message>
        <source>Standard errors from the original</source>
        <translation>Errores típicos respecto al original</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Magnitud</translation>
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
95&#xa0;% ±</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Solapamiento</translation>
    </message>
    <message>
        <source>The %1 furthest apart</source>
        <translation>Las %1 más alejadas</translation>
    </message>
    <message>
        <source>95% intervals</source>
        <translation>Intervalos al 95&#xa0;%</translation>
    </message>
    <message>
        <source>The estimate that an analyst would get from these files.</source>
        <translation>La estimación que un analista obtendría de estos ficheros.</translation>
    </message>
    <message>
        <source>Half the width of the 95% interval around the estimate.</source>
        <translation>La semiamplitud del intervalo al 95&#xa0;% en torno a la estimación.</translation>
    </message>
    <message>
        <source>How much of the two intervals is shared: 100% if they are equal, and below 0 if they lie apart.</source>
        <translation>Cuánto comparten los dos intervalos: 100&#xa0;% si son iguales, y menos de 0 si están separados.</translation>
    </message>
</context>
<context>
    <name>semblance::EstimatesView</name>
    <message>
        <source>Estimates</source>
        <translation>Estimaciones</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Ratio slopes</source>
        <translation>Pendientes de las ratios</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Medias</translation>
    </message>
    <message>
        <source>Small classes</source>
        <translation>Clases pequeñas</translation>
    </message>
    <message>
        <source>There are no ratio edits.</source>
        <translation>No hay controles de ratio.</translation>
    </message>
    <message>
        <source>There is no numeric column.</source>
        <translation>No hay columnas numéricas.</translation>
    </message>
    <message>
        <source>No category has under 5% of the records.</source>
        <translation>Ninguna categoría tiene menos del 5&#xa0;% de los registros.</translation>
    </message>
    <message>
        <source>Which kind of estimate to make from both files.</source>
        <translation>Qué tipo de estimación obtener de ambos ficheros.</translation>
    </message>
</context>
<context>
    <name>semblance::FailingRecords</name>
    <message>
        <source>Failing records</source>
        <translation>Registros que fallan</translation>
    </message>
    <message>
        <source>This rule is switched off</source>
        <translation>Esta regla está desactivada</translation>
    </message>
    <message>
        <source>No record fails this rule</source>
        <translation>Ningún registro incumple esta regla</translation>
    </message>
    <message>
        <source>1 record fails this rule</source>
        <translation>1 registro incumple esta regla</translation>
    </message>
    <message numerus="yes">
        <source>%Ln records fail this rule</source>
        <translation>
            <numerusform>%Ln registro incumple esta regla</numerusform>
            <numerusform>%Ln registros incumplen esta regla</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the cell shown</source>
        <translation>%1 en la celda mostrada</translation>
    </message>
    <message>
        <source>The numerator over the denominator, as reported.</source>
        <translation>El numerador entre el denominador, según lo declarado.</translation>
    </message>
    <message>
        <source>The total less the sum of its parts.</source>
        <translation>El total menos la suma de sus partes.</translation>
    </message>
</context>
<context>
    <name>semblance::FindingPane</name>
    <message>
        <source>Override…</source>
        <translation>Excepción…</translation>
    </message>
    <message>
        <source>Withdraw Override</source>
        <translation>Retirar la excepción</translation>
    </message>
    <message>
        <source>Worst cases</source>
        <translation>Peores casos</translation>
    </message>
    <message>
        <source>Records behind a case</source>
        <translation>Registros de un caso</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is no case to show.</source>
        <translation>No hay ningún caso que mostrar.</translation>
    </message>
    <message>
        <source>This rule has several tables to show.</source>
        <translation>Esta regla tiene varias tablas que mostrar.</translation>
    </message>
</context>
<context>
    <name>semblance::FitView</name>
    <message>
        <source>Worst fit</source>
        <translation>Peor ajuste</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Items and pairs</source>
        <translation>Variables y pares</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Propensity</source>
        <translation>Propensión</translation>
    </message>
    <message>
        <source>Open a row to see its plot.</source>
        <translation>Abra una fila para ver su gráfico.</translation>
    </message>
    <message>
        <source>Worst kept</source>
        <translation>Peor conservados</translation>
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
        <translation>Árbol (CART)</translation>
    </message>
    <message>
        <source>pMSE</source>
        <translation>pMSE</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Por azar</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Razón</translation>
    </message>
    <message>
        <source>No model could try to tell the files apart. %1</source>
        <translation>Ningún modelo ha podido intentar distinguir los ficheros. %1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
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
        <translation>Si ordenar variables sueltas, pares o ambos.</translation>
    </message>
    <message>
        <source>How well the model tells synthetic records from original ones: 0 for not at all, and at most 0.25.</source>
        <translation>Cuánto distingue el modelo los registros sintéticos de los originales: 0 si nada, y como máximo 0,25.</translation>
    </message>
    <message>
        <source>The pMSE to expect if the synthetic records came from the right distribution.</source>
        <translation>El pMSE esperable si los registros sintéticos procedieran de la distribución correcta.</translation>
    </message>
    <message>
        <source>The pMSE over what chance gives. About 1 or 2 is good.</source>
        <translation>El pMSE entre lo que da el azar. En torno a 1 o 2 es bueno.</translation>
    </message>
    <message>
        <source>VW for each degree of freedom. About 1 or 2 is good, and above 10 is poor.</source>
        <translation>VW por grado de libertad. En torno a 1 o 2 es bueno, y más de 10 es malo.</translation>
    </message>
    <message>
        <source>Voas and Williamson&apos;s chi-squared distance between the original and the synthetic counts.</source>
        <translation>La distancia ji cuadrado de Voas y Williamson entre los recuentos originales y los sintéticos.</translation>
    </message>
    <message>
        <source>The likelihood-ratio distance between the original and the synthetic counts.</source>
        <translation>La distancia de razón de verosimilitudes entre los recuentos originales y los sintéticos.</translation>
    </message>
    <message>
        <source>Degrees of freedom: the number of the table&apos;s cells that hold records, less one.</source>
        <translation>Grados de libertad: el número de celdas de la tabla con registros, menos uno.</translation>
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
        <translation>%1 y %2: %3</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>no definido</translation>
    </message>
</context>
<context>
    <name>semblance::HelpWindow</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Semblance Manual</source>
        <translation>Manual de Semblance</translation>
    </message>
    <message>
        <source>Search the manual, in English</source>
        <translation>Buscar en el manual, en inglés</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Página del manual</translation>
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
        <translation>Automático: %1</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tablas (%1);;Todos los ficheros (*)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Leyendo el fichero</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Según el fichero</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europa occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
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
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>such as -999; unknown</source>
        <translation>como -999; desconocido</translation>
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
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>Read categories as their &amp;labels</source>
        <translation>Leer las categorías por sus e&amp;tiquetas</translation>
    </message>
    <message>
        <source>&amp;Keep missing codes apart from gaps</source>
        <translation>Distinguir los códigos de no &amp;respuesta de los faltantes</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Hoja</translation>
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
        <translation>&amp;Codificación</translation>
    </message>
    <message>
        <source>&amp;Names on line</source>
        <translation>&amp;Nombres en la línea</translation>
    </message>
    <message>
        <source>&amp;Names in row</source>
        <translation>&amp;Nombres en la fila</translation>
    </message>
    <message>
        <source>Codes for a &amp;gap</source>
        <translation>Códigos de &amp;faltante</translation>
    </message>
    <message>
        <source>Da&amp;tes</source>
        <translation>F&amp;echas</translation>
    </message>
    <message>
        <source>&amp;Read column</source>
        <translation>&amp;Leer la columna</translation>
    </message>
    <message>
        <source>&amp;as</source>
        <translation>c&amp;omo</translation>
    </message>
    <message>
        <source>Columns of numbers: %1. Columns of text: %2.</source>
        <translation>Columnas numéricas: %1. Columnas de texto: %2.</translation>
    </message>
    <message>
        <source>Records: %1. %2</source>
        <translation>Registros: %1. %2</translation>
    </message>
    <message>
        <source>The first %1 records. %2</source>
        <translation>Los %1 primeros registros. %2</translation>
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
        <translation>Lección</translation>
    </message>
    <message>
        <source>Steps done</source>
        <translation>Pasos hechos</translation>
    </message>
    <message>
        <source>Reset the lesson</source>
        <translation>Reiniciar la lección</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>Terminar la lección</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Go to the control that this step is about</source>
        <translation>Ir al elemento del que trata este paso</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Hecho.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Otra lección</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>Escriba un número.</translation>
    </message>
    <message>
        <source>Choose an answer.</source>
        <translation>Elija una respuesta.</translation>
    </message>
    <message>
        <source>Not quite. Try again.</source>
        <translation>No del todo. Inténtelo de nuevo.</translation>
    </message>
</context>
<context>
    <name>semblance::LimitEditor</name>
    <message>
        <source>Space picks the lower or upper bound, and the arrow keys move it.</source>
        <translation>Espacio elige el límite inferior o superior, y las flechas lo mueven.</translation>
    </message>
    <message>
        <source>no max</source>
        <translation>sin máx.</translation>
    </message>
    <message>
        <source>no min</source>
        <translation>sin mín.</translation>
    </message>
    <message>
        <source>Upper bound: %1</source>
        <translation>Límite superior: %1</translation>
    </message>
    <message>
        <source>Lower bound: %1</source>
        <translation>Límite inferior: %1</translation>
    </message>
</context>
<context>
    <name>semblance::LogDialog</name>
    <message>
        <source>Project Log</source>
        <translation>Diario del proyecto</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
</context>
<context>
    <name>semblance::MainWindow</name>
    <message>
        <source>&amp;Welcome</source>
        <translation>I&amp;nicio</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>&amp;Datos</translation>
    </message>
    <message>
        <source>&amp;Edits</source>
        <translation>&amp;Controles</translation>
    </message>
    <message>
        <source>&amp;Synthesize</source>
        <translation>&amp;Síntesis</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>Com&amp;paración</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisión</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Keep It Open</source>
        <translation>Mantener abierto</translation>
    </message>
    <message>
        <source>This project will close when its runs have finished.</source>
        <translation>Este proyecto se cerrará cuando terminen sus ejecuciones.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New from Data or Plan…</source>
        <translation>&amp;Nuevo a partir de datos o plan…</translation>
    </message>
    <message>
        <source>New from &amp;Batch Run…</source>
        <translation>Nuevo a partir de una ejecución por &amp;lotes…</translation>
    </message>
    <message>
        <source>New from Sa&amp;mple</source>
        <translation>Nuevo a partir de un eje&amp;mplo</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>&amp;Abrir proyecto…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>&amp;Guardar proyecto</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>Cada cambio se guarda al hacerlo.</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Guardar proyecto c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Import Edit Rules…</source>
        <translation>&amp;Importar reglas de validación…</translation>
    </message>
    <message>
        <source>&amp;Export Plan…</source>
        <translation>&amp;Exportar plan…</translation>
    </message>
    <message>
        <source>Project &amp;Log…</source>
        <translation>&amp;Diario del proyecto…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>&amp;Cerrar proyecto</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo:</source>
        <translation>&amp;Deshacer:</translation>
    </message>
    <message>
        <source>&amp;Redo:</source>
        <translation>&amp;Rehacer:</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecución</translation>
    </message>
    <message>
        <source>&amp;Start a Run</source>
        <translation>&amp;Iniciar una ejecución</translation>
    </message>
    <message>
        <source>&amp;Cancel the Run Under Way</source>
        <translation>&amp;Cancelar la ejecución en curso</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>C&amp;laro</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;As the Desktop</source>
        <translation>Como el escri&amp;torio</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;About Semblance</source>
        <translation>Acerca de &amp;Semblance</translation>
    </message>
    <message>
        <source>About Semblance</source>
        <translation>Acerca de Semblance</translation>
    </message>
    <message>
        <source>Semblance %1

Turns confidential business microdata into synthetic data that passes its edits.

Free software under the GNU General Public License, version 3, with no warranty.</source>
        <translation>Semblance %1

Convierte microdatos confidenciales de empresas en datos sintéticos que cumplen sus controles.

Software libre bajo la Licencia Pública General de GNU, versión 3, sin garantía.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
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
        <translation>Este proyecto solo está en memoria. Archivo &gt; Guardar proyecto lo conserva.</translation>
    </message>
    <message>
        <source>Saving to %1…</source>
        <translation>Guardando en %1…</translation>
    </message>
    <message>
        <source>Not all changes could be saved to %1</source>
        <translation>No se han podido guardar todos los cambios en %1</translation>
    </message>
    <message>
        <source>Saved in %1 (confidential)</source>
        <translation>Guardado en %1 (confidencial)</translation>
    </message>
    <message>
        <source>&amp;Help on This Page</source>
        <translation>&amp;Ayuda de esta página</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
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
        <translation>Variable</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cuadrículas</translation>
    </message>
    <message>
        <source>A map needs an item, and two columns of coordinates in metres or degrees. Mark them as the location on the Data page, and run again.</source>
        <translation>Un mapa necesita una variable y dos columnas de coordenadas en metros o grados. Márquelas como ubicación en la página Datos y ejecute de nuevo.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Share of %1</source>
        <translation>Proporción de %1</translation>
    </message>
    <message>
        <source>Fewer than %1 records</source>
        <translation>Menos de %1 registros</translation>
    </message>
    <message>
        <source>Original: %1, of %2 records
Synthetic: %3</source>
        <translation>Original: %1, de %2 registros
Sintético: %3</translation>
    </message>
    <message>
        <source>No square has %1 records. Choose larger squares.</source>
        <translation>Ninguna cuadrícula tiene %1 registros. Elija cuadrículas mayores.</translation>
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
        <translation>En %1 cuadrículas, las cifras difieren en %2 de media. Un punto es una cuadrícula con menos de %3 registros. Los ficheros sintéticos se toman juntos.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>La columna que comparar entre el original y los datos sintéticos.</translation>
    </message>
    <message>
        <source>What the colour of a square stands for.</source>
        <translation>Qué representa el color de una cuadrícula.</translation>
    </message>
    <message>
        <source>The side of a square. Smaller squares show more detail, and more chance.</source>
        <translation>El lado de una cuadrícula. Las menores muestran más detalle, y más azar.</translation>
    </message>
</context>
<context>
    <name>semblance::MatrixView</name>
    <message>
        <source>Scatter matrix</source>
        <translation>Matriz de dispersión</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Every pair of the ticked items. Click a panel to open it as a scatterplot.</source>
        <translation>Cada par de las variables marcadas. Pulse un panel para abrirlo como diagrama de dispersión.</translation>
    </message>
    <message>
        <source>A scatter matrix needs two numeric columns.</source>
        <translation>Una matriz de dispersión necesita dos columnas numéricas.</translation>
    </message>
    <message>
        <source>Tick at least two items.</source>
        <translation>Marque al menos dos variables.</translation>
    </message>
    <message>
        <source>The first %1 of the ticked items are shown.</source>
        <translation>Se muestran las %1 primeras variables marcadas.</translation>
    </message>
</context>
<context>
    <name>semblance::MethodsDialog</name>
    <message>
        <source>Utility and risk</source>
        <translation>Utilidad y riesgo</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaciones</translation>
    </message>
    <message>
        <source>Compare Methods</source>
        <translation>Comparar métodos</translation>
    </message>
    <message>
        <source>Small class</source>
        <translation>Clase pequeña</translation>
    </message>
    <message>
        <source>No category has under 5% of the records</source>
        <translation>Ninguna categoría tiene menos del 5&#xa0;% de los registros</translation>
    </message>
    <message>
        <source>Percentage points from the original&apos;s share</source>
        <translation>Puntos porcentuales respecto al original</translation>
    </message>
    <message>
        <source>Small classes</source>
        <translation>Clases pequeñas</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>One file from each method, with the seed %1. No run is kept.</source>
        <translation>Un fichero por método, con la semilla %1. No se guarda ninguna ejecución.</translation>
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
        <translation>Las combinaciones se cuentan sobre claves categóricas, y no hay ninguna.</translation>
    </message>
    <message>
        <source>Combinations of %1. One is critical if only one or two records have it. A method that leaves nearly all of those unchanged has copied the data.</source>
        <translation>Combinaciones de %1. Una es crítica si solo la tienen uno o dos registros. Un método que deja casi todas sin cambios ha copiado los datos.</translation>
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
        <translation>Intervalos al 95&#xa0;% de la proporción, que es %1 en el original</translation>
    </message>
    <message>
        <source>Compare Methods…</source>
        <translation>Comparar métodos…</translation>
    </message>
    <message>
        <source>Run each method for mixed data once, and tabulate their utility and risk</source>
        <translation>Ejecutar una vez cada método para datos mixtos y tabular su utilidad y riesgo</translation>
    </message>
    <message>
        <source>The rare category whose share is plotted for each method.</source>
        <translation>La categoría rara cuya proporción se dibuja para cada método.</translation>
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
        <translation>Predecir</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Como</translation>
    </message>
    <message>
        <source>Numbers as logs</source>
        <translation>Números en logaritmos</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>Predictores</translation>
    </message>
    <message>
        <source>A number (linear)</source>
        <translation>Un número (lineal)</translation>
    </message>
    <message>
        <source>Above zero (logistic)</source>
        <translation>Mayor que cero (logístico)</translation>
    </message>
    <message>
        <source>Linear model. R² is %1 in the original and %2 in the synthetic files.</source>
        <translation>Modelo lineal. R² es %1 en el original y %2 en los ficheros sintéticos.</translation>
    </message>
    <message>
        <source>Logistic model. McFadden&apos;s R² is %1 in the original and %2 in the synthetic files.</source>
        <translation>Modelo logístico. El R² de McFadden es %1 en el original y %2 en los ficheros sintéticos.</translation>
    </message>
    <message>
        <source>The column that the regression explains.</source>
        <translation>La columna que explica la regresión.</translation>
    </message>
    <message>
        <source>Whether to predict its amount, or the chance of one outcome.</source>
        <translation>Si predecir su importe o la probabilidad de un resultado.</translation>
    </message>
    <message>
        <source>Takes logarithms first, so that a few large units do not decide the fit.</source>
        <translation>Toma antes logaritmos, para que unas pocas unidades grandes no decidan el ajuste.</translation>
    </message>
</context>
<context>
    <name>semblance::NumberField</name>
    <message>
        <source>give a whole number from %1 to %2</source>
        <translation>indique un entero de %1 a %2</translation>
    </message>
    <message>
        <source>give a number from %1 to %2</source>
        <translation>indique un número de %1 a %2</translation>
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
        <translation>Guardar el gráfico como PNG, SVG o PDF</translation>
    </message>
    <message>
        <source>Save plot</source>
        <translation>Guardar gráfico</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
</context>
<context>
    <name>semblance::ProfileHeader</name>
    <message>
        <source>no gaps</source>
        <translation>sin faltantes</translation>
    </message>
    <message>
        <source>1 gap</source>
        <translation>1 faltante</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gaps</source>
        <translation>
            <numerusform>%Ln faltante</numerusform>
            <numerusform>%Ln faltantes</numerusform>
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
        <translation>sin ceros</translation>
    </message>
    <message>
        <source>1 zero</source>
        <translation>1 cero</translation>
    </message>
    <message numerus="yes">
        <source>%Ln zeros</source>
        <translation>
            <numerusform>%Ln cero</numerusform>
            <numerusform>%Ln ceros</numerusform>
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
        <translation>De %1 a %2, en escala logarítmica</translation>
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
        <translation>En espera</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Muestreando</translation>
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
        <translation>Con el plan que recibió esta ejecución</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>Progreso de la ejecución</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Dictamen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Iteración</translation>
    </message>
    <message>
        <source>Mean log density</source>
        <translation>Log-densidad media</translation>
    </message>
    <message>
        <source>Progress by model</source>
        <translation>Progreso por modelo</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>It starts when the runs before it have ended.</source>
        <translation>Empieza cuando terminen las ejecuciones anteriores.</translation>
    </message>
    <message>
        <source>The project was closed before this run had ended.</source>
        <translation>El proyecto se cerró antes de que terminara esta ejecución.</translation>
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
        <translation>No existe el fichero %1.</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Abrir proyecto</translation>
    </message>
    <message>
        <source>Open Data or a Plan</source>
        <translation>Abrir datos o un plan</translation>
    </message>
    <message>
        <source>Data and plans (%1 *.toml);;All files (*)</source>
        <translation>Datos y planes (%1 *.toml);;Todos los ficheros (*)</translation>
    </message>
    <message>
        <source>Projects (*.semblance)</source>
        <translation>Proyectos (*.semblance)</translation>
    </message>
    <message>
        <source>Import Edit Rules</source>
        <translation>Importar reglas de validación</translation>
    </message>
    <message>
        <source>Edit rules and tables (%1);;All files (*)</source>
        <translation>Reglas de validación y tablas (%1);;Todos los ficheros (*)</translation>
    </message>
    <message>
        <source>Open the Folder of a Batch Run</source>
        <translation>Abrir la carpeta de una ejecución por lotes</translation>
    </message>
    <message>
        <source>New Project from Data</source>
        <translation>Nuevo proyecto a partir de datos</translation>
    </message>
    <message>
        <source>New Project from a Plan</source>
        <translation>Nuevo proyecto a partir de un plan</translation>
    </message>
    <message>
        <source>Reading the plan and its data</source>
        <translation>Leyendo el plan y sus datos</translation>
    </message>
    <message>
        <source>Reading the run</source>
        <translation>Leyendo la ejecución</translation>
    </message>
    <message>
        <source>New Project from a Batch Run</source>
        <translation>Nuevo proyecto a partir de una ejecución por lotes</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Open the data first, and then its rules.</source>
        <translation>Abra primero los datos y después sus reglas.</translation>
    </message>
    <message>
        <source>Reading the rules</source>
        <translation>Leyendo las reglas</translation>
    </message>
    <message>
        <source>Import the rules of %1</source>
        <translation>Importar las reglas de %1</translation>
    </message>
    <message>
        <source>The rules of %1 replace the earlier ones, which Undo brings back.</source>
        <translation>Las reglas de %1 sustituyen a las anteriores, que Deshacer recupera.</translation>
    </message>
    <message>
        <source>The rules of %1 are on the Edits page.</source>
        <translation>Las reglas de %1 están en la página Controles.</translation>
    </message>
    <message>
        <source>Opening the sample</source>
        <translation>Abriendo el ejemplo</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Guardar proyecto</translation>
    </message>
    <message>
        <source>A Run Is Under Way</source>
        <translation>Hay una ejecución en curso</translation>
    </message>
    <message>
        <source>A run has not finished.</source>
        <translation>Una ejecución no ha terminado.</translation>
    </message>
    <message>
        <source>You can let it finish first. If you stop it, the project keeps its plan, and you can start it again later.</source>
        <translation>Puede dejar que termine. Si la detiene, el proyecto conserva su plan y podrá reiniciarla más tarde.</translation>
    </message>
    <message>
        <source>Let It &amp;Finish</source>
        <translation>Dejar que &amp;termine</translation>
    </message>
    <message>
        <source>&amp;Stop It</source>
        <translation>&amp;Detenerla</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Your changes and runs are not all in a project file. Save them?</source>
        <translation>No todos sus cambios y ejecuciones están en un fichero de proyecto. ¿Guardarlos?</translation>
    </message>
</context>
<context>
    <name>semblance::ProjectLocation</name>
    <message>
        <source>Save Project (Confidential)</source>
        <translation>Guardar proyecto (confidencial)</translation>
    </message>
    <message>
        <source>Project (*.semblance)</source>
        <translation>Proyecto (*.semblance)</translation>
    </message>
    <message>
        <source>Write nothing yet: keep the project in &amp;memory until I save it</source>
        <translation>No escribir aún: mantener el proyecto en &amp;memoria hasta que lo guarde</translation>
    </message>
    <message>
        <source>&amp;Project file</source>
        <translation>Fichero de &amp;proyecto</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>E&amp;xaminar…</translation>
    </message>
    <message>
        <source>It will hold a copy of the confidential data and all your work, saved as you go. Only you can read it.</source>
        <translation>Contendrá una copia de los datos confidenciales y todo su trabajo, guardado sobre la marcha. Solo usted puede leerlo.</translation>
    </message>
    <message>
        <source>Say where the project file is to be kept.</source>
        <translation>Indique dónde guardar el fichero de proyecto.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name for the project.</source>
        <translation>%1 ya existe. Elija otro nombre para el proyecto.</translation>
    </message>
    <message>
        <source>The folder %1 is not there, or you may not write to it. Choose another for the project.</source>
        <translation>La carpeta %1 no existe o no puede escribir en ella. Elija otra para el proyecto.</translation>
    </message>
</context>
<context>
    <name>semblance::QuantilePlot</name>
    <message>
        <source>Quantiles</source>
        <translation>Cuantiles</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Igualdad</translation>
    </message>
</context>
<context>
    <name>semblance::QuestionBox</name>
    <message>
        <source>Type a number, and press Enter.</source>
        <translation>Un número, y luego Intro</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
</context>
<context>
    <name>semblance::RecordsModel</name>
    <message>
        <source>Missing</source>
        <translation>Faltante</translation>
    </message>
    <message>
        <source>Not collected in this cell</source>
        <translation>No se recoge en esta celda</translation>
    </message>
    <message>
        <source>Fails %1</source>
        <translation>Incumple %1</translation>
    </message>
    <message>
        <source>Locked: no run changes this value.</source>
        <translation>Bloqueado: ninguna ejecución cambia este valor.</translation>
    </message>
</context>
<context>
    <name>semblance::RecordsTab</name>
    <message>
        <source>Reported records</source>
        <translation>Registros declarados</translation>
    </message>
    <message>
        <source>Records to show</source>
        <translation>Registros que mostrar</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Todos los registros</translation>
    </message>
    <message>
        <source>Failing records</source>
        <translation>Registros que fallan</translation>
    </message>
    <message>
        <source>Records with gaps</source>
        <translation>Registros con faltantes</translation>
    </message>
    <message>
        <source>Passing records</source>
        <translation>Registros válidos</translation>
    </message>
    <message>
        <source>Records with locks</source>
        <translation>Registros con bloqueos</translation>
    </message>
    <message>
        <source>Column to filter</source>
        <translation>Columna que filtrar</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Filter: text, &gt; 100 or 10 .. 20</source>
        <translation>Filtro: texto, &gt; 100 o 10 .. 20</translation>
    </message>
    <message>
        <source>Vouch for the selected values, so that no run changes them (Ctrl+L)</source>
        <translation>Confirmar los valores seleccionados, para que ninguna ejecución los cambie (Ctrl+L)</translation>
    </message>
    <message>
        <source>Any column</source>
        <translation>Cualquier columna</translation>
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
        <translation>Pueden bloquearse hasta %1 valores a la vez. Para confiar más en toda una variable, suba su fiabilidad en la pestaña Columnas.</translation>
    </message>
    <message>
        <source>Shows all records, or only those of one kind.</source>
        <translation>Muestra todos los registros, o solo los de un tipo.</translation>
    </message>
    <message>
        <source>The column that the filter looks in.</source>
        <translation>La columna en que busca el filtro.</translation>
    </message>
    <message>
        <source>Shows only records with this text, this number, or a number in this range.</source>
        <translation>Muestra solo los registros con este texto, este número o un número de este rango.</translation>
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
        <translation>Registro</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Error</translation>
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
        <translation>Efecto en el total</translation>
    </message>
    <message>
        <source>Tick a reported value that you know is right. Later runs leave it as it is.</source>
        <translation>Marque un valor declarado que sepa correcto. Las ejecuciones posteriores lo dejan como está.</translation>
    </message>
    <message>
        <source>The mean over the imputed files.</source>
        <translation>La media de los ficheros imputados.</translation>
    </message>
    <message>
        <source>How sure the model is that the reported value is wrong.</source>
        <translation>Lo seguro que está el modelo de que el valor declarado es erróneo.</translation>
    </message>
    <message>
        <source>The change, as a share of the item&apos;s imputed total in the whole file.</source>
        <translation>El cambio, como proporción del total imputado de la variable en todo el fichero.</translation>
    </message>
    <message>
        <source>The value as it was reported; empty for a gap.</source>
        <translation>El valor tal como se declaró; vacío si faltaba.</translation>
    </message>
</context>
<context>
    <name>semblance::RepairsView</name>
    <message>
        <source>Kind of fault</source>
        <translation>Tipo de error</translation>
    </message>
    <message>
        <source>All faults</source>
        <translation>Todos los errores</translation>
    </message>
    <message>
        <source>Find a record or item</source>
        <translation>Registro, variable</translation>
    </message>
    <message>
        <source>Values replaced: %1</source>
        <translation>Valores sustituidos: %1</translation>
    </message>
    <message>
        <source>Repairs, largest effect on a total first</source>
        <translation>Correcciones, de mayor a menor efecto en un total</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Lists only the repairs of one kind of fault.</source>
        <translation>Muestra solo las correcciones de un tipo de error.</translation>
    </message>
    <message>
        <source>Lists only the repairs whose record or item contains this text.</source>
        <translation>Muestra solo las correcciones cuyo registro o variable contiene este texto.</translation>
    </message>
</context>
<context>
    <name>semblance::ReporterPanel</name>
    <message>
        <source>Column of the reporter type</source>
        <translation>Columna del tipo de informante</translation>
    </message>
    <message>
        <source>Column of the months in business</source>
        <translation>Columna de los meses de actividad</translation>
    </message>
    <message>
        <source>Narrowing of profit ratios</source>
        <translation>Estrechamiento de las ratios de beneficio</translation>
    </message>
    <message>
        <source>What each label means</source>
        <translation>Qué significa cada etiqueta</translation>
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
        <translation>Clases de variable</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>1st quarter</source>
        <translation>1.er trim.</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Beneficio</translation>
    </message>
    <message>
        <source>1st quarter of</source>
        <translation>1.er trim. de</translation>
    </message>
    <message>
        <source>It accrues over the year. Its ratios to other items are prorated by the months.</source>
        <translation>Se acumula a lo largo del año. Sus ratios con otras variables se prorratean por meses.</translation>
    </message>
    <message>
        <source>It is measured in the first quarter. Edits on it are dropped for births.</source>
        <translation>Se mide en el primer trimestre. Sus controles se omiten para las altas.</translation>
    </message>
    <message>
        <source>It bears on profit. Its ratios narrow for deaths, and over payroll rise for births.</source>
        <translation>Influye en el beneficio. Sus ratios se estrechan para las bajas; las relativas a los salarios suben para las altas.</translation>
    </message>
    <message>
        <source>The annual item that equals it after a death in the first quarter.</source>
        <translation>La variable anual que la iguala tras una baja en el primer trimestre.</translation>
    </message>
    <message>
        <source>The share of its width by which a limit of a profit ratio moves inwards</source>
        <translation>La parte de su anchura en que se acerca un límite de una ratio de beneficio</translation>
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
        <translation>Est&amp;rechar las ratios de beneficio en</translation>
    </message>
    <message>
        <source>Narrow the profit ratios</source>
        <translation>Estrechar las ratios de beneficio</translation>
    </message>
    <message>
        <source>“%1” has too many different values to be the reporter type.</source>
        <translation>«%1» tiene demasiados valores distintos para ser el tipo de informante.</translation>
    </message>
    <message>
        <source>Choose the column of the reporter type</source>
        <translation>Elegir la columna del tipo de informante</translation>
    </message>
    <message>
        <source>Choose the column of the months</source>
        <translation>Elegir la columna de los meses</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Choose the column that tells full-year reporters from births and deaths.</source>
        <translation>Elija la columna que distingue a los informantes de año completo de las altas y bajas.</translation>
    </message>
    <message>
        <source>The derived edits are listed under their full-year rules, and follow them until you change one. The type and the months are released as they are.</source>
        <translation>Los controles derivados figuran bajo sus reglas de año completo y las siguen hasta que cambie uno. El tipo y los meses se difunden tal cual.</translation>
    </message>
    <message>
        <source>Say which labels are births and deaths, choose the months, and tick the flow items. Edits are then derived from your ratios.</source>
        <translation>Indique qué etiquetas son altas y bajas, elija los meses y marque las variables de flujo. Entonces se derivan controles de sus ratios.</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>Significado de %1</translation>
    </message>
    <message>
        <source>Full year</source>
        <translation>Año completo</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Alta</translation>
    </message>
    <message>
        <source>1st-quarter death</source>
        <translation>Baja en el 1.er trim.</translation>
    </message>
    <message>
        <source>Later death</source>
        <translation>Baja posterior</translation>
    </message>
    <message>
        <source>Say what %1 means</source>
        <translation>Indicar qué significa %1</translation>
    </message>
    <message>
        <source>%1 is the first quarter of</source>
        <translation>%1 es el primer trimestre de</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Marcar %1</translation>
    </message>
    <message>
        <source>Pair %1 with its annual item</source>
        <translation>Emparejar %1 con su variable anual</translation>
    </message>
    <message>
        <source>The column that tells full-year reporters from births and deaths.</source>
        <translation>La columna que distingue a los informantes de año completo de las altas y bajas.</translation>
    </message>
    <message>
        <source>The column that says for how many months of the year a unit was in business.</source>
        <translation>La columna que dice cuántos meses del año estuvo activa una unidad.</translation>
    </message>
    <message>
        <source>Records with this label get the edits of this type of reporter.</source>
        <translation>Los registros con esta etiqueta reciben los controles de este tipo de informante.</translation>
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
        <translation>Dictamen</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Erróneos</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazados</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Con tope</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>R-hat</source>
        <translation>R-hat</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Extracciones</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicado</translation>
    </message>
    <message>
        <source>The data&apos;s own</source>
        <translation>El de los datos</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Largest gap</source>
        <translation>Mayor desviación</translation>
    </message>
    <message>
        <source>Every record made passes the edits.</source>
        <translation>Todos los registros generados cumplen los controles.</translation>
    </message>
    <message>
        <source>The run has converged, and every record made passes the edits.</source>
        <translation>La ejecución ha convergido y todos los registros generados cumplen los controles.</translation>
    </message>
    <message>
        <source>Every record made passes the edits, but the model has not converged, so another seed may give other repairs.</source>
        <translation>Todo registro generado cumple los controles, pero el modelo no ha convergido: otra semilla puede dar otras correcciones.</translation>
    </message>
    <message>
        <source>Every record made passes the edits, but 1 of %1 models has not converged, so another seed may give other repairs.</source>
        <translation>Todo registro generado cumple los controles, pero 1 de %1 modelos no ha convergido: otra semilla puede dar otras correcciones.</translation>
    </message>
    <message numerus="yes">
        <source>Every record made passes the edits, but %Ln of %1 models have not converged, so another seed may give other repairs.</source>
        <translation>
            <numerusform>Todo registro generado cumple los controles, pero %Ln de %1 modelos no ha convergido: otra semilla puede dar otras correcciones.</numerusform>
            <numerusform>Todo registro generado cumple los controles, pero %Ln de %1 modelos no han convergido: otra semilla puede dar otras correcciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow more sweeps under Advanced settings.</source>
        <translation>Permita más iteraciones en «Ajustes avanzados».</translation>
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
        <translation>La ejecución no tiene nada que añadir.</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Correcciones</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Convergencia</translation>
    </message>
    <message>
        <source>Totals and protection</source>
        <translation>Totales y protección</translation>
    </message>
    <message>
        <source>The first synthetic file</source>
        <translation>El primer fichero sintético</translation>
    </message>
    <message>
        <source>Synthetic records</source>
        <translation>Registros sintéticos</translation>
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
        <translation>Escribir los ficheros imputados y sintéticos y el informe en una carpeta confidencial</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>&amp;Export Its Plan and Seed…</source>
        <translation>&amp;Exportar su plan y su semilla…</translation>
    </message>
    <message>
        <source>&amp;Go Back to Its Data, Edits and Settings</source>
        <translation>&amp;Volver a sus datos, controles y ajustes</translation>
    </message>
    <message>
        <source>Save &amp;One File for Excel, SAS, Stata or SPSS…</source>
        <translation>Guardar &amp;un fichero para Excel, SAS, Stata o SPSS…</translation>
    </message>
    <message>
        <source>&amp;Delete This Run…</source>
        <translation>&amp;Borrar esta ejecución…</translation>
    </message>
    <message>
        <source>The mean number of normal components in use.</source>
        <translation>El número medio de componentes normales en uso.</translation>
    </message>
    <message>
        <source>Of draws from the unrestricted mixture, those that fail an edit.</source>
        <translation>De las extracciones de la mixtura sin restricciones, las que incumplen un control.</translation>
    </message>
    <message>
        <source>How often the limit on those draws was reached.</source>
        <translation>Con qué frecuencia se alcanzó el tope de esas extracciones.</translation>
    </message>
    <message>
        <source>Split R-hat: near 1 if the halves of the chains agree.</source>
        <translation>R-hat dividido: cerca de 1 si las mitades de las cadenas concuerdan.</translation>
    </message>
    <message>
        <source>The effective sample size: how many independent draws the chain is worth.</source>
        <translation>El tamaño muestral efectivo: a cuántas extracciones independientes equivale la cadena.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Iteración</translation>
    </message>
    <message>
        <source>Mean log density</source>
        <translation>Log-densidad media</translation>
    </message>
    <message>
        <source>Mixing of the chosen model</source>
        <translation>Mezcla de las cadenas del modelo elegido</translation>
    </message>
    <message>
        <source>Between a synthetic total and its target, over all items and files.</source>
        <translation>Entre un total sintético y su objetivo, en todas las variables y ficheros.</translation>
    </message>
    <message>
        <source>Calibration of totals</source>
        <translation>Calibrado de los totales</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Synthetic files from another program: %1</source>
        <translation>Ficheros sintéticos de otro programa: %1</translation>
    </message>
    <message>
        <source>Files: %1 imputed, %2 synthetic  ·  Seed %3</source>
        <translation>Imputados: %1, sintéticos: %2  ·  Semilla %3</translation>
    </message>
    <message>
        <source>Stale: the data, roles, locks or edits have changed since this run.</source>
        <translation>Obsoleta: los datos, roles, bloqueos o controles han cambiado desde esta ejecución.</translation>
    </message>
    <message>
        <source>The largest companies of each cell were scaled by a secret factor, at least %1 from 1, before synthesis.</source>
        <translation>Antes de la síntesis, las mayores empresas de cada celda se reescalaron con un factor secreto que dista de 1 al menos un %1.</translation>
    </message>
    <message>
        <source>⚠ The largest companies were not protected in this run.</source>
        <translation>⚠ Las mayores empresas no se protegieron en esta ejecución.</translation>
    </message>
    <message>
        <source>No totals were calibrated.</source>
        <translation>No se ha calibrado ningún total.</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Notas (%1)</translation>
    </message>
    <message>
        <source>Go back to the plan of %1</source>
        <translation>Volver al plan de %1</translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation>Borrar la ejecución</translation>
    </message>
    <message>
        <source>Delete %1 and its files from the project? This cannot be undone.</source>
        <translation>¿Borrar del proyecto %1 y sus ficheros? No puede deshacerse.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>How many records the model was fitted to.</source>
        <translation>A cuántos registros se ajustó el modelo.</translation>
    </message>
    <message>
        <source>Records that fail an edit or have a gap.</source>
        <translation>Registros que incumplen un control o tienen un faltante.</translation>
    </message>
    <message>
        <source>How many times each chain went through all the records.</source>
        <translation>Cuántas veces recorrió cada cadena todos los registros.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>How much it varies over the sweeps. Up to 0.005, or 0.05 for the log density, is too little to matter, and counts as converged.</source>
        <translation>Cuánto varía a lo largo de las iteraciones. Hasta 0,005, o 0,05 para la log-densidad, es irrelevante y cuenta como convergencia.</translation>
    </message>
</context>
<context>
    <name>semblance::ReviewPage</name>
    <message>
        <source>Load a Policy</source>
        <translation>Cargar una política</translation>
    </message>
    <message>
        <source>Policy (*.toml)</source>
        <translation>Política (*.toml)</translation>
    </message>
    <message>
        <source>Reading the policy</source>
        <translation>Leyendo la política</translation>
    </message>
    <message>
        <source>Judge run %1 by: %2</source>
        <translation>Evaluar la ejecución %1 según: %2</translation>
    </message>
    <message>
        <source>policy</source>
        <translation>politica</translation>
    </message>
    <message>
        <source>Saving the policy</source>
        <translation>Guardando la política</translation>
    </message>
    <message>
        <source>Override %1 for run %2: %3</source>
        <translation>Excepción a %1 para la ejecución %2: %3</translation>
    </message>
    <message>
        <source>Withdraw the override of %1 for run %2</source>
        <translation>Retirar la excepción a %1 para la ejecución %2</translation>
    </message>
    <message>
        <source>Sign off run %1</source>
        <translation>Dar el visto bueno a la ejecución %1</translation>
    </message>
    <message>
        <source>review of run %1</source>
        <translation>revisión de ejecución %1</translation>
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
        <translation>Escribiendo el informe</translation>
    </message>
    <message>
        <source>Save the report on run %1 to %2</source>
        <translation>Guardar el informe de la ejecución %1 en %2</translation>
    </message>
    <message>
        <source>The confidential report is in %1.</source>
        <translation>El informe confidencial está en %1.</translation>
    </message>
    <message>
        <source>Save a Bundle for the Reviewer (Confidential)</source>
        <translation>Guardar un paquete para revisión (confidencial)</translation>
    </message>
    <message>
        <source>confidential-run-%1-for-review</source>
        <translation>confidencial-ejecucion-%1-para-revision</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ejecución %1</translation>
    </message>
    <message>
        <source>Writing the bundle</source>
        <translation>Escribiendo el paquete</translation>
    </message>
    <message>
        <source>Send run %1 for review in %2</source>
        <translation>Enviar la ejecución %1 a revisión en %2</translation>
    </message>
    <message>
        <source>The bundle is in %1. It holds the reported data, and only you can read it: hand it to the reviewer as you would the data. They open it as a project.</source>
        <translation>El paquete está en %1. Contiene los datos declarados y solo usted puede leerlo: entréguelo a quien revise como haría con los datos. Se abre como proyecto.</translation>
    </message>
    <message>
        <source>Name a New Folder for the Files to Publish</source>
        <translation>Nombrar una carpeta nueva para los ficheros que publicar</translation>
    </message>
    <message>
        <source>release</source>
        <translation>difusion</translation>
    </message>
    <message>
        <source>Releasing the files</source>
        <translation>Difundiendo los ficheros</translation>
    </message>
    <message>
        <source>Release run %1 to %2</source>
        <translation>Difundir la ejecución %1 en %2</translation>
    </message>
    <message>
        <source>The files in %1 may be published. The release is entered in the ledger.</source>
        <translation>Los ficheros de %1 pueden publicarse. La difusión consta en el libro de difusiones.</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Política</translation>
    </message>
    <message>
        <source>Go to Synthesize</source>
        <translation>Ir a Síntesis</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Load a Policy…</source>
        <translation>Cargar una política…</translation>
    </message>
    <message>
        <source>Use the Default Policy</source>
        <translation>Usar la política predeterminada</translation>
    </message>
    <message>
        <source>Save This Policy…</source>
        <translation>Guardar esta política…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Rules of the policy</source>
        <translation>Reglas de la política</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Notes for the report</source>
        <translation>Notas para el informe</translation>
    </message>
    <message>
        <source>Write notes on run %1</source>
        <translation>Escribir notas sobre la ejecución %1</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Informe…</translation>
    </message>
    <message>
        <source>Save the confidential report as PDF or HTML</source>
        <translation>Guardar el informe confidencial como PDF o HTML</translation>
    </message>
    <message>
        <source>Send for Review…</source>
        <translation>Enviar a revisión…</translation>
    </message>
    <message>
        <source>Save this run as a confidential project that a reviewer can open</source>
        <translation>Guardar esta ejecución como proyecto confidencial que pueda abrir quien revise</translation>
    </message>
    <message>
        <source>Sign Off…</source>
        <translation>Visto bueno…</translation>
    </message>
    <message>
        <source>Vouch for these files, once they fail no rule</source>
        <translation>Avalar estos ficheros cuando no incumplan ninguna regla</translation>
    </message>
    <message>
        <source>Two Files…</source>
        <translation>Dos ficheros…</translation>
    </message>
    <message>
        <source>For controlled access: the synthetic files, and apart from them the real records without their locations</source>
        <translation>Para acceso controlado: los ficheros sintéticos y, aparte, los registros reales sin su ubicación</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Difundir…</translation>
    </message>
    <message>
        <source>Write the files for publication, once the verdict allows it</source>
        <translation>Escribir los ficheros para publicar cuando el dictamen lo permita</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Aún no hay nada que revisar</translation>
    </message>
    <message>
        <source>Make a run on the Synthesize page, or open synthetic files from another program.</source>
        <translation>Haga una ejecución en la página Síntesis o abra ficheros sintéticos de otro programa.</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Leyendo la ejecución…</translation>
    </message>
    <message>
        <source>The review</source>
        <translation>La revisión</translation>
    </message>
    <message>
        <source>This cannot be reviewed</source>
        <translation>Esto no puede revisarse</translation>
    </message>
    <message>
        <source>Measuring risk…</source>
        <translation>Midiendo el riesgo…</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1&#xa0;% completado</translation>
    </message>
    <message>
        <source>This cannot be judged</source>
        <translation>Esto no puede evaluarse</translation>
    </message>
    <message>
        <source>These files are judged by their formal guarantee, not by how the noise fell.</source>
        <translation>Estos ficheros se evalúan por su garantía formal, no por cómo salió el ruido.</translation>
    </message>
    <message>
        <source>Signed Off</source>
        <translation>Con visto bueno</translation>
    </message>
    <message>
        <source>Two-File Release</source>
        <translation>Difusión en dos ficheros</translation>
    </message>
    <message>
        <source>This writes two folders: the synthetic files with their locations, and the real records without them. Both are for controlled access, and nobody may have both at the same time. The real records must never be published.

Tick any other column of fine geography, to leave it out of the real records.</source>
        <translation>Se escriben dos carpetas: los ficheros sintéticos con su ubicación y los registros reales sin ella. Ambas son de acceso controlado y nadie puede tener las dos a la vez. Los registros reales no deben publicarse nunca.

Marque cualquier otra columna de geografía detallada para omitirla de los registros reales.</translation>
    </message>
    <message>
        <source>Columns to leave out</source>
        <translation>Columnas que omitir</translation>
    </message>
    <message>
        <source>Name the Folders…</source>
        <translation>Nombrar las carpetas…</translation>
    </message>
    <message>
        <source>Name a New Folder for the Synthetic Files</source>
        <translation>Nombrar una carpeta nueva para los ficheros sintéticos</translation>
    </message>
    <message>
        <source>synthetic-with-locations</source>
        <translation>sintetico-con-ubicacion</translation>
    </message>
    <message>
        <source>Name a New Folder for the Real Records (Confidential)</source>
        <translation>Nombrar una carpeta nueva para los registros reales (confidencial)</translation>
    </message>
    <message>
        <source>confidential-without-locations</source>
        <translation>confidencial-sin-ubicacion</translation>
    </message>
    <message>
        <source>Release run %1 to %2, and its real records to %3</source>
        <translation>Difundir la ejecución %1 en %2, y sus registros reales en %3</translation>
    </message>
    <message>
        <source>The synthetic files are in %1, and the real records in %2. Give access to one at a time, and never publish the second.</source>
        <translation>Los ficheros sintéticos están en %1 y los registros reales en %2. Dé acceso a uno cada vez y no publique nunca el segundo.</translation>
    </message>
    <message>
        <source>The run whose files are judged.</source>
        <translation>La ejecución cuyos ficheros se evalúan.</translation>
    </message>
</context>
<context>
    <name>semblance::RiskUtilityPlot</name>
    <message>
        <source>Risk against utility: the lower left is best</source>
        <translation>Riesgo y utilidad: lo mejor, abajo a la izquierda</translation>
    </message>
    <message>
        <source>Misfit: mean S_pMSE of all one- and two-way tables</source>
        <translation>Desajuste: S_pMSE medio de las tablas de una y dos dimensiones</translation>
    </message>
    <message>
        <source>Likeness to a copy (%)</source>
        <translation>Parecido a una copia (%)</translation>
    </message>
    <message>
        <source>Passes the policy</source>
        <translation>Cumple la política</translation>
    </message>
    <message>
        <source>Fails it</source>
        <translation>La incumple</translation>
    </message>
</context>
<context>
    <name>semblance::RuleList</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Fallan</translation>
    </message>
    <message>
        <source>Undet.</source>
        <translation>Indet.</translation>
    </message>
    <message>
        <source>A record passes a rule that does not apply to it</source>
        <translation>Un registro cumple una regla que no se le aplica</translation>
    </message>
    <message>
        <source>Undetermined: a gap keeps the rule from being judged</source>
        <translation>Indeterminado: un faltante impide evaluar la regla</translation>
    </message>
    <message>
        <source>Delete Rule</source>
        <translation>Borrar la regla</translation>
    </message>
    <message>
        <source>Switch on %1</source>
        <translation>Activar %1</translation>
    </message>
    <message>
        <source>Switch off %1</source>
        <translation>Desactivar %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>conflicto</translation>
    </message>
    <message>
        <source>It contradicts other rules.</source>
        <translation>Contradice otras reglas.</translation>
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
        <translation>Se deriva de los tipos de informante hasta que la cambie.</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>modificada</translation>
    </message>
    <message>
        <source>It no longer follows the full-year rule.</source>
        <translation>Ya no sigue la regla de año completo.</translation>
    </message>
    <message>
        <source>redundant</source>
        <translation>redundante</translation>
    </message>
    <message>
        <source>The other rules imply it.</source>
        <translation>Las demás reglas la implican.</translation>
    </message>
    <message>
        <source>Records that break the rule, and that a run will repair</source>
        <translation>Registros que incumplen la regla y que una ejecución corregirá</translation>
    </message>
    <message>
        <source>birth</source>
        <translation>alta</translation>
    </message>
    <message>
        <source>first quarter death</source>
        <translation>baja T1</translation>
    </message>
    <message>
        <source>later death</source>
        <translation>baja posterior</translation>
    </message>
</context>
<context>
    <name>semblance::RulePane</name>
    <message>
        <source>Name of the rule</source>
        <translation>Nombre de la regla</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nombre (opcional)</translation>
    </message>
    <message>
        <source>Checking the records…</source>
        <translation>Comprobando los registros…</translation>
    </message>
    <message>
        <source>The rules cannot be checked</source>
        <translation>Las reglas no pueden comprobarse</translation>
    </message>
    <message>
        <source>No edits yet</source>
        <translation>Aún no hay controles</translation>
    </message>
    <message>
        <source>No rule is chosen</source>
        <translation>Ninguna regla elegida</translation>
    </message>
    <message>
        <source>Add a ratio, a range or a balance on the left. Or start from a sector&apos;s template, let the data suggest balances, or open a rule file.</source>
        <translation>Añada a la izquierda una ratio, un rango o un balance. O parta de una plantilla sectorial, deje que los datos sugieran balances o abra un fichero de reglas.</translation>
    </message>
    <message>
        <source>Line %1 has an error</source>
        <translation>La línea %1 tiene un error</translation>
    </message>
    <message>
        <source>This rule has no picture</source>
        <translation>Esta regla no tiene gráfico</translation>
    </message>
    <message>
        <source>Add a Ratio</source>
        <translation>Añadir una ratio</translation>
    </message>
    <message>
        <source>Edit as Text</source>
        <translation>Editar como texto</translation>
    </message>
    <message>
        <source>Derived from the full-year rule: %1</source>
        <translation>Derivada de la regla de año completo: %1</translation>
    </message>
    <message>
        <source>In place of the derived edit: %1</source>
        <translation>En lugar del control derivado: %1</translation>
    </message>
    <message>
        <source>Applies if %1</source>
        <translation>Se aplica si %1</translation>
    </message>
    <message>
        <source>Applies to full-year reporters</source>
        <translation>Para informantes de año completo</translation>
    </message>
    <message>
        <source>Applies to all records</source>
        <translation>Para todos los registros</translation>
    </message>
    <message>
        <source>Follow Parent</source>
        <translation>Volver a derivar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Give up your change, and derive this edit from the full-year rule again</source>
        <translation>Descartar su cambio y volver a derivar este control de la regla de año completo</translation>
    </message>
    <message>
        <source>Another rule has the name “%1”.</source>
        <translation>Otra regla ya se llama «%1».</translation>
    </message>
    <message>
        <source>Name a rule</source>
        <translation>Nombrar una regla</translation>
    </message>
    <message>
        <source>Change where a rule applies</source>
        <translation>Cambiar el ámbito de una regla</translation>
    </message>
    <message>
        <source>What lists, messages and reports call this rule.</source>
        <translation>Cómo se llama esta regla en listas, mensajes e informes.</translation>
    </message>
</context>
<context>
    <name>semblance::RuleSession</name>
    <message>
        <source>Delete the rule %1</source>
        <translation>Borrar la regla %1</translation>
    </message>
    <message>
        <source>“%1” was not done, because the project changed meanwhile.</source>
        <translation>«%1» no se ha hecho porque el proyecto cambió entretanto.</translation>
    </message>
</context>
<context>
    <name>semblance::RuleSetsPanel</name>
    <message>
        <source>Name for the present rules</source>
        <translation>Nombre para las reglas actuales</translation>
    </message>
    <message>
        <source>Saved rule sets</source>
        <translation>Conjuntos de reglas guardados</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Restore the rule set %1</source>
        <translation>Restaurar el conjunto de reglas %1</translation>
    </message>
    <message>
        <source>Delete the rule set %1</source>
        <translation>Borrar el conjunto de reglas %1</translation>
    </message>
    <message>
        <source>Save the rule set %1</source>
        <translation>Guardar el conjunto de reglas %1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save the rules under a name before you try something. You can then compare with them, and go back.</source>
        <translation>Guarde las reglas con un nombre antes de probar algo. Así podrá comparar con ellas y volver atrás.</translation>
    </message>
    <message>
        <source>Saves the present rules and bounds under this name, to compare or restore later.</source>
        <translation>Guarda las reglas y los límites actuales con este nombre, para compararlos o restaurarlos después.</translation>
    </message>
</context>
<context>
    <name>semblance::RuleTextEdit</name>
    <message>
        <source>One rule a line, such as  wage: 6 &lt;= payroll / employment &lt;= 120</source>
        <translation>Una regla por línea, como  wage: 6 &lt;= payroll / employment &lt;= 120</translation>
    </message>
</context>
<context>
    <name>semblance::RunQueue</name>
    <message>
        <source>Start a run</source>
        <translation>Iniciar una ejecución</translation>
    </message>
    <message>
        <source>Cancel a run</source>
        <translation>Cancelar una ejecución</translation>
    </message>
    <message>
        <source>Set the roles that the method needs</source>
        <translation>Fijar los roles que necesita el método</translation>
    </message>
</context>
<context>
    <name>semblance::RunsPanel</name>
    <message>
        <source>None yet. Start one on the Synthesize page.</source>
        <translation>Aún ninguna. Inicie una en la página Síntesis.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>No results</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>Cancel this run</source>
        <translation>Cancelar esta ejecución</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Quitar de la lista</translation>
    </message>
    <message>
        <source>%1, took %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>⚠ stale</source>
        <translation>⚠ obsoleta</translation>
    </message>
    <message>
        <source>The data or the edits have changed since this run.</source>
        <translation>Los datos o los controles han cambiado desde esta ejecución.</translation>
    </message>
</context>
<context>
    <name>semblance::RunsView</name>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Each run against the data that it was made from. Lower is better, except for the overlap. The likeness is 0% for an independent sample and 100% for a copy.</source>
        <translation>Cada ejecución frente a los datos de los que salió. Menos es mejor, salvo en el solapamiento. El parecido es del 0&#xa0;% para una muestra independiente y del 100&#xa0;% para una copia.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>The review</source>
        <translation>La revisión</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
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
        <translation>✓ Cumple</translation>
    </message>
    <message>
        <source>✕ Fails</source>
        <translation>✕ Incumple</translation>
    </message>
    <message>
        <source>Likeness
to a copy</source>
        <translation>Parecido
a copia</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Ficheros</translation>
    </message>
    <message>
        <source>Largest gap
in a total</source>
        <translation>Mayor desv.
de un total</translation>
    </message>
    <message>
        <source>Mean KS
distance</source>
        <translation>Distancia
KS media</translation>
    </message>
    <message>
        <source>Correlation
difference</source>
        <translation>Diferencia de
correlación</translation>
    </message>
    <message>
        <source>Overlap
of slopes</source>
        <translation>Solape de
pendientes</translation>
    </message>
    <message>
        <source>Mean
S_pMSE</source>
        <translation>S_pMSE
medio</translation>
    </message>
    <message>
        <source>Worst
S_pMSE</source>
        <translation>Peor
S_pMSE</translation>
    </message>
    <message>
        <source>Logistic
pMSE ratio</source>
        <translation>Razón pMSE
logística</translation>
    </message>
    <message>
        <source>Tree
pMSE ratio</source>
        <translation>Razón pMSE
árbol</translation>
    </message>
    <message>
        <source>How far the run lies on the way from an independent sample (0%) to a copy (100%).</source>
        <translation>Dónde queda la ejecución entre una muestra independiente (0&#xa0;%) y una copia (100&#xa0;%).</translation>
    </message>
    <message>
        <source>How many synthetic files the run has.</source>
        <translation>Cuántos ficheros sintéticos tiene la ejecución.</translation>
    </message>
    <message>
        <source>The widest gap between a synthetic and an original total, over all items.</source>
        <translation>La mayor desviación entre un total sintético y uno original, entre todas las variables.</translation>
    </message>
    <message>
        <source>The widest gap between the two cumulative distributions, averaged over the items.</source>
        <translation>La mayor distancia entre las dos distribuciones acumuladas, promediada sobre las variables.</translation>
    </message>
    <message>
        <source>The mean difference between original and synthetic correlations of logarithms.</source>
        <translation>La diferencia media entre las correlaciones originales y sintéticas de los logaritmos.</translation>
    </message>
    <message>
        <source>The mean overlap of the 95% intervals for the ratios of the edits. Higher is better.</source>
        <translation>El solapamiento medio de los intervalos al 95&#xa0;% de las ratios de los controles. Cuanto mayor, mejor.</translation>
    </message>
    <message>
        <source>The mean misfit of all one- and two-way tables. About 1 or 2 is good.</source>
        <translation>El desajuste medio de todas las tablas de una y dos entradas. En torno a 1 o 2 es bueno.</translation>
    </message>
    <message>
        <source>The misfit of the worst table. Above 10 is poor.</source>
        <translation>El desajuste de la peor tabla. Más de 10 es malo.</translation>
    </message>
    <message>
        <source>How much better than chance a logistic model tells the files apart. About 1 or 2 is good.</source>
        <translation>Cuánto mejor que el azar distingue los ficheros un modelo logístico. En torno a 1 o 2 es bueno.</translation>
    </message>
    <message>
        <source>How much better than chance a tree tells the files apart. About 1 or 2 is good.</source>
        <translation>Cuánto mejor que el azar distingue los ficheros un árbol. En torno a 1 o 2 es bueno.</translation>
    </message>
</context>
<context>
    <name>semblance::ScatterMatrix</name>
    <message>
        <source>Failing</source>
        <translation>Fallan</translation>
    </message>
</context>
<context>
    <name>semblance::ScatterPlot</name>
    <message>
        <source>Failing</source>
        <translation>Fallan</translation>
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
        <translation>Las flechas mueven un recuadro que selecciona registros. Con Mayús cambian su tamaño.</translation>
    </message>
</context>
<context>
    <name>semblance::ScatterView</name>
    <message>
        <source>Scatterplots</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Eje Y</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Eje X</translation>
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
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Drag over points to list their records.</source>
        <translation>Arrastre sobre los puntos para listar sus registros.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Selected original records</source>
        <translation>Registros originales seleccionados</translation>
    </message>
    <message>
        <source>Selected synthetic records</source>
        <translation>Registros sintéticos seleccionados</translation>
    </message>
    <message>
        <source>A scatterplot needs two numeric columns.</source>
        <translation>Un diagrama de dispersión necesita dos columnas numéricas.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>%1: %2 of %3 selected</source>
        <translation>%1: selección de %2 de %3</translation>
    </message>
    <message>
        <source>Plots the two items of a ratio edit, with the band that it allows.</source>
        <translation>Dibuja las dos variables de un control de ratio, con la banda que permite.</translation>
    </message>
    <message>
        <source>The item on the vertical axis.</source>
        <translation>La variable del eje vertical.</translation>
    </message>
    <message>
        <source>The item on the horizontal axis.</source>
        <translation>La variable del eje horizontal.</translation>
    </message>
    <message>
        <source>A logarithmic scale spreads out skewed amounts, so that small and large units can both be seen.</source>
        <translation>Una escala logarítmica extiende los importes asimétricos, para que se vean las unidades pequeñas y las grandes.</translation>
    </message>
</context>
<context>
    <name>semblance::ScopeDialog</name>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Where the Rule Applies</source>
        <translation>Ámbito de la regla</translation>
    </message>
    <message>
        <source>None: the rule applies to all records</source>
        <translation>Ninguna: la regla se aplica a todos los registros</translation>
    </message>
    <message>
        <source>Tick the labels that the rule is for, or type any condition.</source>
        <translation>Marque las etiquetas a las que se aplica la regla o escriba una condición.</translation>
    </message>
    <message>
        <source>Type a condition, such as employment &gt; 0. To tick cells or reporter types here, give a column the role of a cell on the Data page.</source>
        <translation>Escriba una condición, como employment &gt; 0. Para marcar aquí celdas o tipos de informante, dé a una columna el rol Celda en la página Datos.</translation>
    </message>
    <message>
        <source>This is not a condition.</source>
        <translation>Esto no es una condición.</translation>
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
        <translation>Ajustes avanzados</translation>
    </message>
    <message>
        <source>Change the setting &quot;%1&quot;</source>
        <translation>Cambiar el ajuste «%1»</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>random</source>
        <translation>aleatoria</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Balance tolerance</source>
        <translation>Tolerancia de balance</translation>
    </message>
    <message>
        <source>Balance tolerance (units)</source>
        <translation>Tolerancia de balance (unidades)</translation>
    </message>
    <message>
        <source>How far a reported balance may be out and still pass. Its total is then recomputed.</source>
        <translation>Cuánto puede descuadrar un balance declarado y aun así cumplir. Su total se recalcula entonces.</translation>
    </message>
    <message>
        <source>from the data</source>
        <translation>de los datos</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secreto</translation>
    </message>
    <message>
        <source>The key to the scaling of the largest companies. Keep it the same for every release of these companies, even from corrected data, or the releases can be averaged.</source>
        <translation>La clave del reescalado de las mayores empresas. Manténgala en toda difusión de estas empresas, incluso con datos corregidos, o las difusiones podrán promediarse.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>give a list of numbers, as in %1</source>
        <translation>indique una lista de números, como %1</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>sin definir</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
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
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tablas (%1)</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>How the synthetic records are made. Each card says what its method is for.</source>
        <translation>Cómo se generan los registros sintéticos. Cada tarjeta dice para qué sirve su método.</translation>
    </message>
    <message>
        <source>The same plan and seed give the same files. Each run records the seed that it used. Leave it empty for a release: whoever knows a seed can repeat the random draws.</source>
        <translation>El mismo plan y la misma semilla dan los mismos ficheros. Cada ejecución anota su semilla. Déjela vacía para una difusión: quien la conoce puede repetir las extracciones aleatorias.</translation>
    </message>
</context>
<context>
    <name>semblance::SmallAreaView</name>
    <message>
        <source>Small areas</source>
        <translation>Áreas pequeñas</translation>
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
        <translation>4 o más</translation>
    </message>
    <message>
        <source>Establishments</source>
        <translation>Establecimientos</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Directa</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimación</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Errors by size of area</source>
        <translation>Errores por tamaño del área</translation>
    </message>
    <message>
        <source>The model weighs each noisy total against what similar areas and the public covariates suggest. It spends no budget.</source>
        <translation>El modelo pondera cada total con ruido frente a lo que sugieren áreas parecidas y las covariables públicas. No gasta presupuesto.</translation>
    </message>
    <message>
        <source>90% intervals</source>
        <translation>Intervalos al 90&#xa0;%</translation>
    </message>
    <message>
        <source>Direct error</source>
        <translation>Error directo</translation>
    </message>
    <message>
        <source>The root mean squared error of the noisy totals.</source>
        <translation>La raíz del error cuadrático medio de los totales con ruido.</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Intervals that hold the true total. About 90% should.</source>
        <translation>Intervalos que contienen el total verdadero. Deberían ser un 90&#xa0;%.</translation>
    </message>
    <message>
        <source>This run made no estimates. Choose &quot;Small areas&quot; on the Synthesize page, and run again.</source>
        <translation>Esta ejecución no hizo estimaciones. Elija «Áreas pequeñas» en la página Síntesis y ejecute de nuevo.</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Áreas</translation>
    </message>
    <message>
        <source>Model&apos;s error</source>
        <translation>Error del modelo</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>La columna que comparar entre el original y los datos sintéticos.</translation>
    </message>
    <message>
        <source>How many establishments the total is made of.</source>
        <translation>Cuántos establecimientos componen el total.</translation>
    </message>
    <message>
        <source>The true total, which is confidential.</source>
        <translation>El total verdadero, que es confidencial.</translation>
    </message>
    <message>
        <source>The noisy total, before the model.</source>
        <translation>El total con ruido, antes del modelo.</translation>
    </message>
    <message>
        <source>The noisy total, drawn towards what similar areas suggest.</source>
        <translation>El total con ruido, acercado a lo que sugieren áreas parecidas.</translation>
    </message>
    <message>
        <source>The lower end of the 90% interval.</source>
        <translation>El extremo inferior del intervalo al 90&#xa0;%.</translation>
    </message>
    <message>
        <source>The upper end of the 90% interval.</source>
        <translation>El extremo superior del intervalo al 90&#xa0;%.</translation>
    </message>
    <message>
        <source>How many areas are of this size.</source>
        <translation>Cuántas áreas tienen este tamaño.</translation>
    </message>
    <message>
        <source>The root mean squared error of the model&apos;s estimates.</source>
        <translation>La raíz del error cuadrático medio de las estimaciones del modelo.</translation>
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
        <translation>Dar a %1 el rol %2</translation>
    </message>
    <message>
        <source>Set the type of %1 to %2</source>
        <translation>Dar a %1 el tipo %2</translation>
    </message>
</context>
<context>
    <name>semblance::SuppressionView</name>
    <message>
        <source>Suppression</source>
        <translation>Supresión</translation>
    </message>
    <message>
        <source>1 establishment</source>
        <translation>1 establecimiento</translation>
    </message>
    <message>
        <source>2 establishments</source>
        <translation>2 establecimientos</translation>
    </message>
    <message>
        <source>3 establishments</source>
        <translation>3 establecimientos</translation>
    </message>
    <message>
        <source>4 to 9</source>
        <translation>4 a 9</translation>
    </message>
    <message>
        <source>10 or more</source>
        <translation>10 o más</translation>
    </message>
    <message>
        <source>3 or more, one has %1+</source>
        <translation>3 o más, uno con %1+</translation>
    </message>
    <message>
        <source>Totals of cells</source>
        <translation>Totales marginales</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Of cells with three establishments, suppression publishes %1; formal privacy publishes all, typically %2 off.</source>
        <translation>De las celdas con tres establecimientos, la supresión publica el %1; la privacidad formal las publica todas, con un error habitual del %2.</translation>
    </message>
    <message>
        <source>Of cells with one dominant plant, suppression publishes %1; formal privacy publishes all, typically %2 off.</source>
        <translation>De las celdas con un establecimiento dominante, la supresión publica el %1; la privacidad formal las publica todas, con un error habitual del %2.</translation>
    </message>
    <message>
        <source>The audit can work out no hidden cell to within its protection.</source>
        <translation>La auditoría no logra deducir ninguna celda suprimida con más precisión que su protección.</translation>
    </message>
    <message numerus="yes">
        <source>The audit can work out %Ln hidden cells to within their protection.</source>
        <translation>
            <numerusform>La auditoría deduce %Ln celda suprimida con más precisión que su protección.</numerusform>
            <numerusform>La auditoría deduce %Ln celdas suprimidas con más precisión que su protección.</numerusform>
        </translation>
    </message>
    <message>
        <source>Establishments</source>
        <translation>Establecimientos</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>El mayor</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Con ruido</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Protección</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Como mínimo</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>published</source>
        <translation>publicada</translation>
    </message>
    <message>
        <source>hidden: sensitive</source>
        <translation>supresión primaria</translation>
    </message>
    <message>
        <source>hidden: shields others</source>
        <translation>supresión secundaria</translation>
    </message>
    <message>
        <source>✕ exposed</source>
        <translation>✕ expuesta</translation>
    </message>
    <message>
        <source>all</source>
        <translation>total</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Áreas</translation>
    </message>
    <message>
        <source>Industries</source>
        <translation>Actividades</translation>
    </message>
    <message>
        <source>Both ways, by kind of cell</source>
        <translation>Ambas vías, por tipo de celda</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Suppression publishes</source>
        <translation>La supresión publica</translation>
    </message>
    <message>
        <source>The share of cells that are published. Those are exact.</source>
        <translation>La proporción de celdas que se publican. Esas son exactas.</translation>
    </message>
    <message>
        <source>Hidden ones known to ±</source>
        <translation>Suprimidas conocidas a ±</translation>
    </message>
    <message>
        <source>How closely the published cells fix a hidden one: the median.</source>
        <translation>Con qué precisión las celdas publicadas acotan una suprimida: la mediana.</translation>
    </message>
    <message>
        <source>Private: typical error</source>
        <translation>Con ruido: error habitual</translation>
    </message>
    <message>
        <source>The median error of the private table, which has every cell.</source>
        <translation>El error mediano de la tabla con ruido, que tiene todas las celdas.</translation>
    </message>
    <message>
        <source>How uncertain a sensitive cell must stay, up and down.</source>
        <translation>La incertidumbre que debe conservar una celda sensible, hacia arriba y hacia abajo.</translation>
    </message>
    <message>
        <source>A table needs kept columns, such as county and industry.</source>
        <translation>Una tabla necesita columnas conservadas, como el condado y la actividad.</translation>
    </message>
    <message>
        <source>Cells with</source>
        <translation>Celdas con</translation>
    </message>
    <message>
        <source>Private: within 10%</source>
        <translation>Con ruido: dentro del 10&#xa0;%</translation>
    </message>
    <message>
        <source>The column to compare between the original and the synthetic data.</source>
        <translation>La columna que comparar entre el original y los datos sintéticos.</translation>
    </message>
    <message>
        <source>The columns that divide the table by area, coarsest first.</source>
        <translation>Las columnas que dividen la tabla por área, primero la más agregada.</translation>
    </message>
    <message>
        <source>The columns that divide the table by industry, coarsest first.</source>
        <translation>Las columnas que dividen la tabla por actividad, primero la más agregada.</translation>
    </message>
    <message>
        <source>How many establishments the total is made of.</source>
        <translation>Cuántos establecimientos componen el total.</translation>
    </message>
    <message>
        <source>The share of the total that its largest establishment holds.</source>
        <translation>La proporción del total que tiene su mayor establecimiento.</translation>
    </message>
    <message>
        <source>The true total, which is confidential.</source>
        <translation>El total verdadero, que es confidencial.</translation>
    </message>
    <message>
        <source>The total of the formally private records.</source>
        <translation>El total de los registros con privacidad formal.</translation>
    </message>
    <message>
        <source>The least that the published cells allow a hidden one to be.</source>
        <translation>El mínimo que las celdas publicadas permiten a una suprimida.</translation>
    </message>
    <message>
        <source>The most that the published cells allow a hidden one to be.</source>
        <translation>El máximo que las celdas publicadas permiten a una suprimida.</translation>
    </message>
    <message>
        <source>How many cells of the table are of this kind.</source>
        <translation>Cuántas celdas de la tabla son de este tipo.</translation>
    </message>
    <message>
        <source>The share of cells whose private value is within 10% of the true one.</source>
        <translation>La proporción de celdas cuyo valor con ruido dista como mucho un 10&#xa0;% del verdadero.</translation>
    </message>
</context>
<context>
    <name>semblance::SynthesizePage</name>
    <message>
        <source>Nothing to synthesize yet</source>
        <translation>Aún no hay nada que sintetizar</translation>
    </message>
    <message>
        <source>Open reported data first.</source>
        <translation>Abra antes datos declarados.</translation>
    </message>
    <message>
        <source>Open Data…</source>
        <translation>Abrir datos…</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Aún no hay ejecuciones</translation>
    </message>
    <message>
        <source>The defaults suit most data: press Run. It works in the background, so you can go on editing, and queue more runs.</source>
        <translation>Los valores por defecto sirven para casi todos los datos: pulse Ejecutar. Trabaja en segundo plano, así que puede seguir editando y poner más ejecuciones en cola.</translation>
    </message>
    <message>
        <source>Start a run in the background (Ctrl+R)</source>
        <translation>Iniciar una ejecución en segundo plano (Ctrl+R)</translation>
    </message>
    <message>
        <source>Synthesize</source>
        <translation>Síntesis</translation>
    </message>
    <message>
        <source>Queue Another Run</source>
        <translation>Poner otra en cola</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation>Ejecutar</translation>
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
        <translation>&amp;Guardar tabla…</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tabla</translation>
    </message>
    <message>
        <source>S&amp;ort by This Column</source>
        <translation>&amp;Ordenar por esta columna</translation>
    </message>
</context>
<context>
    <name>semblance::TextPanel</name>
    <message>
        <source>The rules as text</source>
        <translation>Las reglas como texto</translation>
    </message>
    <message>
        <source>Type in the rules</source>
        <translation>Escribir en las reglas</translation>
    </message>
</context>
<context>
    <name>semblance::TotalsTab</name>
    <message>
        <source>No published totals</source>
        <translation>Sin totales publicados</translation>
    </message>
    <message>
        <source>Synthetic totals are calibrated to the data&apos;s own where that is safe. To match a published table instead, import it: one row for each group of cells, with its labels and then the totals of any items.</source>
        <translation>Los totales sintéticos se calibran a los de los datos donde es seguro. Para ajustarse a una tabla publicada, impórtela: una fila por grupo de celdas, con sus etiquetas y los totales de las variables que quiera.</translation>
    </message>
    <message>
        <source>Import Totals…</source>
        <translation>Importar totales…</translation>
    </message>
    <message>
        <source>Import Others…</source>
        <translation>Importar otros…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove the published totals</source>
        <translation>Quitar los totales publicados</translation>
    </message>
    <message>
        <source>Published totals</source>
        <translation>Totales publicados</translation>
    </message>
    <message>
        <source>Runs calibrate to these totals. Each run says how near it came.</source>
        <translation>Las ejecuciones se calibran a estos totales. Cada una indica cuánto se acercó.</translation>
    </message>
    <message>
        <source>Import Published Totals</source>
        <translation>Importar totales publicados</translation>
    </message>
    <message>
        <source>Import published totals</source>
        <translation>Importar totales publicados</translation>
    </message>
</context>
<context>
    <name>semblance::TotalsView</name>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Totals and zeros</source>
        <translation>Totales y ceros</translation>
    </message>
    <message>
        <source>Mean and deviation</source>
        <translation>Media y desviación</translation>
    </message>
    <message>
        <source>Quantiles</source>
        <translation>Cuantiles</translation>
    </message>
    <message>
        <source>Largest gaps in totals</source>
        <translation>Mayores desviaciones de los totales</translation>
    </message>
    <message>
        <source>There is no numeric column to add up.</source>
        <translation>No hay columnas numéricas que sumar.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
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
        <translation>Desviación</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>ceros</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>deviation</source>
        <translation>desv. típica</translation>
    </message>
    <message>
        <source>KS
distance</source>
        <translation>Distancia
KS</translation>
    </message>
    <message>
        <source>Gap (%)</source>
        <translation>Desviación (%)</translation>
    </message>
    <message>
        <source>Which figures of each item to set side by side.</source>
        <translation>Qué cifras de cada variable poner lado a lado.</translation>
    </message>
    <message>
        <source>The sum over all records, averaged over the files.</source>
        <translation>La suma de todos los registros, promediada sobre los ficheros.</translation>
    </message>
    <message>
        <source>How far the synthetic total is above or below the original one, as a share of that.</source>
        <translation>Cuánto queda el total sintético por encima o por debajo del original, en proporción a este.</translation>
    </message>
    <message>
        <source>The share of the values that are zero.</source>
        <translation>La proporción de valores que son cero.</translation>
    </message>
    <message>
        <source>The mean of the values, without the gaps.</source>
        <translation>La media de los valores, sin los faltantes.</translation>
    </message>
    <message>
        <source>The standard deviation: how far values typically lie from their mean.</source>
        <translation>La desviación típica: cuánto suelen distar los valores de su media.</translation>
    </message>
    <message>
        <source>This share of the records has a value up to the one shown.</source>
        <translation>Esta proporción de los registros tiene como mucho el valor mostrado.</translation>
    </message>
    <message>
        <source>The widest gap between the two cumulative distributions: 0 if they are equal, and at most 1.</source>
        <translation>La mayor distancia entre las dos distribuciones acumuladas: 0 si son iguales, y como máximo 1.</translation>
    </message>
    <message>
        <source>Some cells were not calibrated, so totals can be far off. The Synthesize page says why.</source>
        <translation>Algunas celdas no se calibraron, así que los totales pueden alejarse mucho. La página Síntesis explica por qué.</translation>
    </message>
</context>
<context>
    <name>semblance::Tr</name>
    <message>
        <source>--%1 must be a whole number from %2 to %3.</source>
        <translation>--%1 debe ser un entero de %2 a %3.</translation>
    </message>
    <message>
        <source>report.json, repairs.csv and traces.csv are not as their run wrote them.</source>
        <translation>report.json, repairs.csv y traces.csv no están como los escribió su ejecución.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds text of more than the 32,767 characters that an Excel cell can hold. Choose another format.</source>
        <translation>La columna «%1» contiene texto de más de los 32.767 caracteres que admite una celda de Excel. Elija otro formato.</translation>
    </message>
    <message>
        <source>The table of the setting %1 has no column &quot;%2&quot;.</source>
        <translation>La tabla del ajuste %1 no tiene la columna «%2».</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; is missing in every record, so it cannot be imputed. Leave it out of the items, or leave the records that fail an edit out of the fit.</source>
        <translation>La variable «%1» falta en todos los registros y no puede imputarse. Quítela de las variables o excluya del ajuste los registros que fallan.</translation>
    </message>
    <message>
        <source>a whole number, 0 or more</source>
        <translation>un entero, 0 o mayor</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: this is not valid TOML (%4). Text needs straight quotes, as in data = &quot;folder/reported.csv&quot;.</source>
        <translation>%1, línea %2, columna %3: esto no es TOML válido (%4). El texto necesita comillas rectas, como en data = &quot;folder/reported.csv&quot;.</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>Registro %1</translation>
    </message>
    <message>
        <source>An independent sample</source>
        <translation>Una muestra independiente</translation>
    </message>
    <message>
        <source>These files</source>
        <translation>Estos ficheros</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Judged by: %1.</source>
        <translation>Evaluado según: %1.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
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
        <translation>Coincidencias frente al azar</translation>
    </message>
    <message>
        <source>passing</source>
        <translation>cumplen</translation>
    </message>
    <message>
        <source>failing</source>
        <translation>incumplen</translation>
    </message>
    <message>
        <source>undetermined</source>
        <translation>indeterminados</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>regla</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (desactivada)</translation>
    </message>
    <message>
        <source>all rules (records: %1)</source>
        <translation>todas las reglas (registros: %1)</translation>
    </message>
    <message>
        <source>Count the records that pass and fail each edit.</source>
        <translation>Cuenta los registros que cumplen e incumplen cada control.</translation>
    </message>
    <message>
        <source>The data: CSV, a workbook, or a file of SAS, Stata or SPSS.</source>
        <translation>Los datos: CSV, un libro o un fichero de SAS, Stata o SPSS.</translation>
    </message>
    <message>
        <source>The edit rules; it may be repeated. Default: those of the plan.</source>
        <translation>Las reglas de validación; puede repetirse. Por defecto: las del plan.</translation>
    </message>
    <message>
        <source>A plan to take roles, units, bounds and import options from.</source>
        <translation>Un plan del que tomar roles, unidades, límites y opciones de importación.</translation>
    </message>
    <message>
        <source>Print JSON instead of a table.</source>
        <translation>Mostrar JSON en lugar de una tabla.</translation>
    </message>
    <message>
        <source>  %1: original %2, synthetic %3</source>
        <translation>  %1: original %2, sintético %3</translation>
    </message>
    <message>
        <source>Measure the utility and risk of synthetic files from any program.</source>
        <translation>Mide la utilidad y el riesgo de ficheros sintéticos de cualquier programa.</translation>
    </message>
    <message>
        <source>A plan to take roles, edits and import options from.</source>
        <translation>Un plan del que tomar roles, controles y opciones de importación.</translation>
    </message>
    <message>
        <source>Print every measure as JSON.</source>
        <translation>Mostrar todas las medidas en JSON.</translation>
    </message>
    <message>
        <source>Also write a confidential folder that review and release take.</source>
        <translation>Escribir también una carpeta confidencial para review y release.</translation>
    </message>
    <message>
        <source>The name of the new file must end in .csv, .xlsx, .dta, .sav or .xpt for data, or in .edits, .yaml or .R for rules.</source>
        <translation>El nombre del nuevo fichero debe acabar en .csv, .xlsx, .dta, .sav o .xpt para datos, o en .edits, .yaml o .R para reglas.</translation>
    </message>
    <message>
        <source>The sheet of a workbook, by name or number.</source>
        <translation>La hoja de un libro, por nombre o número.</translation>
    </message>
    <message>
        <source>The encoding of the data, such as windows-1252.</source>
        <translation>La codificación de los datos, como windows-1252.</translation>
    </message>
    <message>
        <source>The decimal mark of the data: . or ,</source>
        <translation>El separador decimal de los datos: . o ,</translation>
    </message>
    <message>
        <source>--decimal-mark must be &quot;.&quot; or &quot;,&quot;.</source>
        <translation>--decimal-mark debe ser «.» o «,».</translation>
    </message>
    <message>
        <source>The format of the data files: csv, xlsx, dta, sav, xpt or xpt5.</source>
        <translation>El formato de los ficheros de datos: csv, xlsx, dta, sav, xpt o xpt5.</translation>
    </message>
    <message>
        <source>--format must be csv, xlsx, dta, sav, xpt or xpt5.</source>
        <translation>--format debe ser csv, xlsx, dta, sav, xpt o xpt5.</translation>
    </message>
    <message>
        <source>Write data or rules in another format.</source>
        <translation>Escribe datos o reglas en otro formato.</translation>
    </message>
    <message>
        <source>Data, rules, or a plan that names them.</source>
        <translation>Datos, reglas o un plan que los indique.</translation>
    </message>
    <message>
        <source>The new file, whose suffix chooses the format. It is as confidential as FILE.</source>
        <translation>El nuevo fichero, cuya extensión fija el formato. Es tan confidencial como FILE.</translation>
    </message>
    <message>
        <source>A plan to take import options, labels, reporter types and bounds from.</source>
        <translation>Un plan del que tomar opciones de importación, etiquetas, tipos de informante y límites.</translation>
    </message>
    <message>
        <source>The data that the rules are for.</source>
        <translation>Los datos a los que se aplican las reglas.</translation>
    </message>
    <message>
        <source>Usage: semblance-cli COMMAND [options]
Makes synthetic business data that passes its edits.

Commands:
</source>
        <translation>Uso: semblance-cli ORDEN [opciones]
Genera datos sintéticos de empresas que cumplen sus controles.

Órdenes:
</translation>
    </message>
    <message>
        <source>
&quot;semblance-cli COMMAND --help&quot; lists the options of a command.</source>
        <translation>
«semblance-cli ORDEN --help» muestra las opciones de una orden.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>Usage: semblance-cli %1 %2 [options]</source>
        <translation>Uso: semblance-cli %1 %2 [opciones]</translation>
    </message>
    <message>
        <source>%1 takes %2: %3</source>
        <translation>%1 espera %2: %3</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Falta una orden.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>No existe la orden «%1».</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>No se puede escribir en la salida estándar.</translation>
    </message>
    <message>
        <source>The option --%1 is needed.</source>
        <translation>Falta la opción --%1.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>See &quot;semblance-cli --help&quot;.</source>
        <translation>Véase «semblance-cli --help».</translation>
    </message>
    <message>
        <source>Interrupted. No output was written.</source>
        <translation>Interrumpido. No se ha escrito nada.</translation>
    </message>
    <message>
        <source>There is not enough memory. Use fewer files or records at a time.</source>
        <translation>No hay memoria suficiente. Use menos ficheros o registros a la vez.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Error interno: %1</translation>
    </message>
    <message>
        <source>--only takes some of %1, and not &quot;%2&quot;.</source>
        <translation>--only admite valores de %1, y no «%2».</translation>
    </message>
    <message>
        <source>Seed %1. %2</source>
        <translation>Semilla %1. %2</translation>
    </message>
    <message>
        <source>Run the methods for mixed data on a plan, and tabulate their utility and risk.</source>
        <translation>Aplica a un plan los métodos para datos mixtos y tabula su utilidad y riesgo.</translation>
    </message>
    <message>
        <source>The plan, a TOML file.</source>
        <translation>El plan, un fichero TOML.</translation>
    </message>
    <message>
        <source>The methods to run, with commas between them.</source>
        <translation>Los métodos que ejecutar, separados por comas.</translation>
    </message>
    <message>
        <source>The seed. Default: the plan&apos;s, or else a random one.</source>
        <translation>La semilla. Por defecto: la del plan o, si no, una aleatoria.</translation>
    </message>
    <message>
        <source>Released to %1, and entered in %2.</source>
        <translation>Difundido en %1 y anotado en %2.</translation>
    </message>
    <message>
        <source>The real records without their locations are in %1. Both folders are for controlled access, one at a time.</source>
        <translation>Los registros reales sin su ubicación están en %1. Ambas carpetas son de acceso controlado, de una en una.</translation>
    </message>
    <message>
        <source>Measure a run afresh, and write files for publication if the policy allows.</source>
        <translation>Vuelve a medir una ejecución y escribe los ficheros para publicar si la política lo permite.</translation>
    </message>
    <message>
        <source>The folder of a run.</source>
        <translation>La carpeta de una ejecución.</translation>
    </message>
    <message>
        <source>The new folder for the files that may be published.</source>
        <translation>La nueva carpeta de los ficheros publicables.</translation>
    </message>
    <message>
        <source>Makes it a two-file release: the new folder for the real records without their locations.</source>
        <translation>Para una difusión en dos ficheros: la nueva carpeta de los registros reales sin su ubicación.</translation>
    </message>
    <message>
        <source>Another column of fine geography to leave out of those. May be repeated.</source>
        <translation>Otra columna de geografía detallada que omitir en ellos. Puede repetirse.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Judge a run, override a rule, sign off, or write a report.</source>
        <translation>Evalúa una ejecución, concede una excepción, da el visto bueno o escribe un informe.</translation>
    </message>
    <message>
        <source>Override a rule that fails. It needs --reason.</source>
        <translation>Conceder una excepción a una regla incumplida. Requiere --reason.</translation>
    </message>
    <message>
        <source>Why the rule is overridden. It goes on record.</source>
        <translation>El motivo de la excepción. Queda registrado.</translation>
    </message>
    <message>
        <source>Add to the reviewer&apos;s notes.</source>
        <translation>Añadir a las notas de revisión.</translation>
    </message>
    <message>
        <source>Sign the files off under your account.</source>
        <translation>Dar el visto bueno a los ficheros con su cuenta.</translation>
    </message>
    <message>
        <source>Write the confidential report: PDF if the name ends in .pdf, else HTML.</source>
        <translation>Escribir el informe confidencial: PDF si el nombre acaba en .pdf; si no, HTML.</translation>
    </message>
    <message>
        <source>Write a confidential project for a reviewer to open.</source>
        <translation>Escribir un proyecto confidencial para quien revise.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>%1 (with errors or gaps: %2)</source>
        <translation>%1 (con errores o faltantes: %2)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Models converged</source>
        <translation>Convergencia</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>Garantía</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Ficheros</translation>
    </message>
    <message>
        <source>%1 imputed, %2 synthetic; every record passes the edits</source>
        <translation>imputados: %1, sintéticos: %2; todos los registros cumplen los controles</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Dictamen</translation>
    </message>
    <message>
        <source>Impute and synthesize as a plan says.</source>
        <translation>Imputa y sintetiza según un plan.</translation>
    </message>
    <message>
        <source>The new folder for the results. It is confidential.</source>
        <translation>La nueva carpeta de resultados. Es confidencial.</translation>
    </message>
    <message>
        <source>The most threads to use. Default: one for each core.</source>
        <translation>El máximo de hilos. Por defecto: uno por núcleo.</translation>
    </message>
    <message>
        <source>Leave utility and risk for review or release to measure.</source>
        <translation>Dejar que review o release midan la utilidad y el riesgo.</translation>
    </message>
    <message>
        <source>Write a fictional sample with its rules, plan and true values.</source>
        <translation>Escribe un ejemplo ficticio con sus reglas, plan y valores verdaderos.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Uno de: %1.</translation>
    </message>
    <message>
        <source>The new folder for the files.</source>
        <translation>La nueva carpeta de los ficheros.</translation>
    </message>
    <message>
        <source>How many records. Default: the sample&apos;s usual size.</source>
        <translation>El número de registros. Por defecto: el tamaño habitual del ejemplo.</translation>
    </message>
    <message>
        <source>Another seed gives other records. Default: 1.</source>
        <translation>Otra semilla da otros registros. Por defecto: 1.</translation>
    </message>
    <message>
        <source>Job array %1, tasks: %2</source>
        <translation>Matriz de trabajos %1, tareas: %2</translation>
    </message>
    <message>
        <source>Merge job %1</source>
        <translation>Trabajo de fusión %1</translation>
    </message>
    <message>
        <source>Logs, until the run is whole: %1</source>
        <translation>Trazas, hasta completar la ejecución: %1</translation>
    </message>
    <message>
        <source>Run a plan on a Slurm cluster, as a job array over its cells.</source>
        <translation>Ejecuta un plan en un clúster Slurm, como matriz de trabajos sobre sus celdas.</translation>
    </message>
    <message>
        <source>The most tasks to share the cells among. Default: 20.</source>
        <translation>El máximo de tareas entre las que repartir las celdas. Por defecto: 20.</translation>
    </message>
    <message>
        <source>An option for sbatch, such as --sbatch=--mem=8G. It may be repeated.</source>
        <translation>Una opción para sbatch, como --sbatch=--mem=8G. Puede repetirse.</translation>
    </message>
    <message>
        <source>Do not measure utility and risk.</source>
        <translation>No medir la utilidad ni el riesgo.</translation>
    </message>
    <message>
        <source>, %1 s left</source>
        <translation>, faltan %1 s</translation>
    </message>
    <message>
        <source>, %1 min left</source>
        <translation>, faltan %1 min</translation>
    </message>
    <message>
        <source>The release policy, a TOML file. Default: the run&apos;s, or else the default one.</source>
        <translation>La política de difusión, un fichero TOML. Por defecto: la de la ejecución o, si no, la predeterminada.</translation>
    </message>
    <message>
        <source>The original for relationships: passing (default), imputed or reported.</source>
        <translation>El original para las relaciones: passing (por defecto), imputed o reported.</translation>
    </message>
    <message>
        <source>A regression to compare, such as &quot;sales ~ payroll, on logs&quot;. It may be repeated.</source>
        <translation>Una regresión que comparar, como &quot;sales ~ payroll, on logs&quot;. Puede repetirse.</translation>
    </message>
    <message>
        <source>--baseline must be passing, imputed or reported.</source>
        <translation>--baseline debe ser passing, imputed o reported.</translation>
    </message>
    <message>
        <source>Usage: semblance [FILE]

FILE is a project (.semblance), a plan (.toml) or a data file.
Without one, the workbench opens on a fictional sample.</source>
        <translation>Uso: semblance [FICHERO]

FICHERO es un proyecto (.semblance), un plan (.toml) o un fichero de datos.
Sin él, se abre un ejemplo ficticio.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>¿Quería decir «%1»?</translation>
    </message>
    <message>
        <source>noun</source>
        <comment>any noun inside a sentence: with a capital if the language gives nouns one</comment>
        <translation>sustantivo</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>The rules differ with each value of %1, which makes more than 2 million edits. Round these columns, or make them items.</source>
        <translation>Las reglas cambian con cada valor de %1, lo que da más de 2 millones de controles. Redondee estas columnas o conviértalas en variables.</translation>
    </message>
    <message>
        <source>The table of bounds has no column in common with the data, so its rows name no cells.</source>
        <translation>La tabla de límites no tiene columnas en común con los datos, por lo que sus filas no designan celdas.</translation>
    </message>
    <message>
        <source>The table of bounds lists %1 twice. Keep one row for it.</source>
        <translation>La tabla de límites cita %1 dos veces. Deje una sola fila.</translation>
    </message>
    <message>
        <source>derived for a reporter type: %1</source>
        <translation>derivada para un tipo de informante: %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source> in the cell %1</source>
        <translation> en la celda %1</translation>
    </message>
    <message>
        <source>This rule contradicts itself%1: %2. Change it.</source>
        <translation>Esta regla se contradice%1: %2. Modifíquela.</translation>
    </message>
    <message>
        <source>These rules conflict%1: %2. Change one of them.</source>
        <translation>Estas reglas son incompatibles%1: %2. Modifique una de ellas.</translation>
    </message>
    <message>
        <source>no record can pass</source>
        <translation>ningún registro puede cumplir</translation>
    </message>
    <message>
        <source>no record with %1 can pass</source>
        <translation>ningún registro con %1 puede cumplir</translation>
    </message>
    <message>
        <source>a record can pass only with zero for %1</source>
        <translation>un registro solo cumple con cero en %1</translation>
    </message>
    <message>
        <source>This is not a linear rule: !=, !, | and %in% on items work only in a condition, as in if (a != 0) b &gt;= 1.</source>
        <translation>Esta regla no es lineal: con variables, !=, !, | y %in% solo valen en una condición, como en if (a != 0) b &gt;= 1.</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>No existe la columna «%1».</translation>
    </message>
    <message>
        <source>There is no column “%1”. Did you mean “%2”?</source>
        <translation>No existe la columna «%1». ¿Quería decir «%2»?</translation>
    </message>
    <message>
        <source>The column “%1” holds text, so it cannot be used as a number.</source>
        <translation>La columna «%1» contiene texto y no puede usarse como número.</translation>
    </message>
    <message>
        <source>This is not linear in the items. An item may be multiplied only by a number or a kept column, and a ratio compared only with those.</source>
        <translation>Esto no es lineal en las variables. Una variable solo puede multiplicarse por un número o una columna conservada, y una ratio solo compararse con estos.</translation>
    </message>
    <message>
        <source>The text “%1” is used as a number. If it is the name of a column, put it in backticks.</source>
        <translation>El texto «%1» se usa como número. Si es el nombre de una columna, póngalo entre acentos graves.</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>Esto divide por cero.</translation>
    </message>
    <message>
        <source>The condition after “if” goes in parentheses.</source>
        <translation>La condición tras «if» va entre paréntesis.</translation>
    </message>
    <message>
        <source>An operator is missing before this, or the name needs backticks.</source>
        <translation>Falta un operador antes de esto, o el nombre necesita acentos graves.</translation>
    </message>
    <message>
        <source>Write numbers with a decimal point and no separators, and one rule a line.</source>
        <translation>Escriba los números con punto decimal y sin separadores, y una regla por línea.</translation>
    </message>
    <message>
        <source>Write one rule a line.</source>
        <translation>Escriba una regla por línea.</translation>
    </message>
    <message>
        <source>This parenthesis closes nothing.</source>
        <translation>Este paréntesis no cierra nada.</translation>
    </message>
    <message>
        <source>Write &amp; for “and”, | for “or”, and a second rule for “else”.</source>
        <translation>Escriba &amp; para «y», | para «o» y una segunda regla para «si no».</translation>
    </message>
    <message>
        <source>A closing “%1” is missing here.</source>
        <translation>Aquí falta un «%1» de cierre.</translation>
    </message>
    <message>
        <source>A rule may nest at most %1 levels deep.</source>
        <translation>Una regla admite como máximo %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>This must be compared with something, by &lt;=, &gt;= or ==.</source>
        <translation>Esto debe compararse con algo, mediante &lt;=, &gt;= o ==.</translation>
    </message>
    <message>
        <source>A comparison cannot be used as a number.</source>
        <translation>Una comparación no puede usarse como número.</translation>
    </message>
    <message>
        <source>A sequence runs upwards over at most %1 numbers.</source>
        <translation>Una secuencia es creciente y tiene como máximo %1 números.</translation>
    </message>
    <message>
        <source>A column name or a number is missing here.</source>
        <translation>Aquí falta un nombre de columna o un número.</translation>
    </message>
    <message>
        <source>A rule must be linear in the items, so it cannot use the function %1().</source>
        <translation>Una regla debe ser lineal en las variables, por lo que no puede usar la función %1().</translation>
    </message>
    <message>
        <source>Rules, line %1, column %2: %3</source>
        <translation>Reglas, línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>A rule set may hold at most 10,000 rules.</source>
        <translation>Un conjunto admite como máximo 10.000 reglas.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Estas comillas no se cierran.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Write * to multiply, and put a name that starts with a digit in backticks.</source>
        <translation>«%1» no es un número. Escriba * para multiplicar y ponga entre acentos graves los nombres que empiecen por una cifra.</translation>
    </message>
    <message>
        <source>The number %1 is out of range.</source>
        <translation>El número %1 está fuera de rango.</translation>
    </message>
    <message>
        <source>This character cannot be read. Save the rules as UTF-8.</source>
        <translation>Este carácter no se puede leer. Guarde las reglas en UTF-8.</translation>
    </message>
    <message>
        <source>“%1” has no meaning in a rule. If it is part of a name, put the name in backticks.</source>
        <translation>«%1» no tiene sentido en una regla. Si forma parte de un nombre, póngalo entre acentos graves.</translation>
    </message>
    <message>
        <source>Cannot start sbatch: %1. Submit from a machine of the cluster.</source>
        <translation>No se puede iniciar sbatch: %1. Envíe desde una máquina del clúster.</translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation>Slurm ha rechazado el trabajo: %1</translation>
    </message>
    <message>
        <source>Only edit-synthesis with several models divides into tasks. Give &quot;semblance-cli run&quot; to sbatch instead.</source>
        <translation>Solo edit-synthesis con varios modelos se divide en tareas. Pase «semblance-cli run» a sbatch.</translation>
    </message>
    <message>
        <source>The plan, its files or the program have changed since the run to %1 was submitted. Submit it again.</source>
        <translation>El plan, sus ficheros o el programa han cambiado desde que se envió la ejecución a %1. Envíela de nuevo.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 has no records.</source>
        <translation>%1 no tiene registros.</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; holds text, and %2 synthesizes numbers only. Choose another method, make the item an imputation cell, or leave it out of the items. If it should hold numbers, give it the type number.</source>
        <translation>La variable «%1» contiene texto, y %2 solo sintetiza números. Elija otro método, conviértala en celda de imputación o quítela de las variables. Si debe contener números, dele el tipo number.</translation>
    </message>
    <message>
        <source>There is nothing to synthesize: no column is an item.</source>
        <translation>No hay nada que sintetizar: ninguna columna es una variable.</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; is missing in every record, and no balance determines it. Leave it out of the items.</source>
        <translation>La variable «%1» falta en todos los registros y ningún balance la determina. Quítela de las variables.</translation>
    </message>
    <message>
        <source>The rules use &quot;%1&quot;, which synthetic files will not have. Make it an item, a cell or a kept column, or switch off the rules that use it.</source>
        <translation>Las reglas usan «%1», que no estará en los ficheros sintéticos. Conviértala en variable, celda o columna conservada, o desactive esas reglas.</translation>
    </message>
    <message>
        <source>The run is withheld, because its output did not pass the final check. %1</source>
        <translation>La ejecución se retiene porque su resultado no superó la comprobación final. %1</translation>
    </message>
    <message>
        <source>synthetic file %1.%2</source>
        <translation>el fichero sintético %1.%2</translation>
    </message>
    <message>
        <source>Checking the output</source>
        <translation>Comprobando el resultado</translation>
    </message>
    <message>
        <source>imputed file %1</source>
        <translation>el fichero imputado %1</translation>
    </message>
    <message>
        <source>The published totals have a column &quot;%1&quot;, which is neither a cell nor an item.</source>
        <translation>Los totales publicados tienen una columna «%1» que no es celda ni variable.</translation>
    </message>
    <message>
        <source>The published totals of &quot;%1&quot; are not numbers.</source>
        <translation>Los totales publicados de «%1» no son números.</translation>
    </message>
    <message>
        <source>Checking the plan</source>
        <translation>Comprobando el plan</translation>
    </message>
    <message>
        <source>MEAC, unrestricted</source>
        <translation>MEAC, sin restricción</translation>
    </message>
    <message>
        <source>Unique in both (%)</source>
        <translation>Únicos en ambos (%)</translation>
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
        <translation>Menos es mejor. El pMSE indica lo bien que un árbol distingue los registros sintéticos de los reales, de 0 a 0,25. G, VW y S_pMSE son el desajuste medio de todas las tablas de una y dos dimensiones. Únicos en ambos: registros reales únicos, al igual que un registro sintético idéntico.</translation>
    </message>
    <message>
        <source>Located: real records that a forest, having learnt from the synthetic file, places within %1; having learnt from other real records, it places %L2%.</source>
        <translation>Localizados: registros reales que un bosque entrenado con el fichero sintético sitúa a menos de %1; entrenado con otros registros reales, sitúa el %L2&#xa0;%.</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaciones</translation>
    </message>
    <message>
        <source>Critical combinations</source>
        <translation>Combinaciones críticas</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Recuento</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Todos los registros</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>One for each imputation cell, or pool of cells.</source>
        <translation>Uno por celda de imputación o grupo de celdas.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Convergió</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Erróneos</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>Worst R-hat</source>
        <translation>Peor R-hat</translation>
    </message>
    <message>
        <source>Least effective size</source>
        <translation>Menor tamaño efectivo</translation>
    </message>
    <message>
        <source>Repairs that move a total most</source>
        <translation>Correcciones que más mueven un total</translation>
    </message>
    <message>
        <source>Lock a value in the plan if you know it to be right. repairs.csv lists them all.</source>
        <translation>Bloquee un valor en el plan si sabe que es correcto. repairs.csv las recoge todas.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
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
        <translation>Efecto en el total</translation>
    </message>
    <message>
        <source>Published totals</source>
        <translation>Totales publicados</translation>
    </message>
    <message>
        <source>Own totals</source>
        <translation>Totales propios</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Calibrado</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Celda</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Largest gap</source>
        <translation>Mayor desviación</translation>
    </message>
    <message>
        <source>Edits on the reported data</source>
        <translation>Controles sobre los datos declarados</translation>
    </message>
    <message>
        <source>Every imputed and synthetic record passes them all.</source>
        <translation>Cada registro imputado o sintético los cumple todos.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Cumplen</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Fallan</translation>
    </message>
    <message>
        <source>Undetermined</source>
        <translation>Indeterminados</translation>
    </message>
    <message>
        <source>Synthesis of %1</source>
        <translation>Síntesis de %1</translation>
    </message>
    <message>
        <source>Confidential. This page and its folder hold reported values: do not publish them.</source>
        <translation>Confidencial. Esta página y su carpeta contienen valores declarados: no las publique.</translation>
    </message>
    <message>
        <source>Not every model converged: see Models below. A longer run may help.</source>
        <translation>No todos los modelos convergieron: véase Modelos más abajo. Una ejecución más larga puede ayudar.</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>La ejecución</translation>
    </message>
    <message>
        <source>Reported records</source>
        <translation>Registros declarados</translation>
    </message>
    <message>
        <source>%1 (pass: %2, fail: %3, undetermined: %4)</source>
        <translation>%1 (cumplen: %2, fallan: %3, indeterminados: %4)</translation>
    </message>
    <message>
        <source>Imputed files</source>
        <translation>Ficheros imputados</translation>
    </message>
    <message>
        <source>Synthetic files</source>
        <translation>Ficheros sintéticos</translation>
    </message>
    <message>
        <source>Released columns</source>
        <translation>Columnas difundidas</translation>
    </message>
    <message>
        <source>Largest companies</source>
        <translation>Mayores empresas</translation>
    </message>
    <message>
        <source>Scaled by at least %1%</source>
        <translation>Reescaladas al menos un %1&#xa0;%</translation>
    </message>
    <message>
        <source>Not scaled</source>
        <translation>Sin reescalar</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Creación</translation>
    </message>
    <message>
        <source>%1 UTC, in %2 s, by Semblance %3</source>
        <translation>%1 UTC, en %2 s, con Semblance %3</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Means over the files.</source>
        <translation>Medias de los ficheros.</translation>
    </message>
    <message>
        <source>Means over the files. Reported and imputed totals are weighted.</source>
        <translation>Medias de los ficheros. Los totales declarados e imputados están ponderados.</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Sintético</translation>
    </message>
    <message>
        <source>Synthetic against imputed</source>
        <translation>Sintético frente a imputado</translation>
    </message>
    <message>
        <source>%1 has changed since the run wrote it.</source>
        <translation>%1 ha cambiado desde que lo escribió la ejecución.</translation>
    </message>
    <message>
        <source>Writing files</source>
        <translation>Escribiendo los ficheros</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está dañado.</translation>
    </message>
    <message>
        <source>%1 is not the folder of a run, which has plan.toml, report.json and synthetic files.</source>
        <translation>%1 no es la carpeta de una ejecución, que contiene plan.toml, report.json y ficheros sintéticos.</translation>
    </message>
    <message>
        <source>%1 does not have the records and columns of the original.</source>
        <translation>%1 no tiene los registros y columnas del original.</translation>
    </message>
    <message>
        <source>Furniture makers</source>
        <translation>Fabricantes de muebles</translation>
    </message>
    <message>
        <source>One industry with ratio, range and nested balance edits. It has gaps, errors, zeros and losses.</source>
        <translation>Una actividad con controles de ratio, de rango y de balances anidados. Tiene faltantes, errores, ceros y pérdidas.</translation>
    </message>
    <message>
        <source>Wholesale census</source>
        <translation>Censo mayorista</translation>
    </message>
    <message>
        <source>Five industries that collect different items, with births and deaths, small cells, companies, a giant, bounds by cell, locks and published totals.</source>
        <translation>Cinco actividades con variables distintas, con altas y bajas, celdas pequeñas, empresas, un gigante, límites por celda, bloqueos y totales publicados.</translation>
    </message>
    <message>
        <source>National census</source>
        <translation>Censo nacional</translation>
    </message>
    <message>
        <source>400 industries of very unequal size, with 4 or 8 items. A third of the records are faulty.</source>
        <translation>400 actividades de tamaño muy desigual, con 4 u 8 variables. Un tercio de los registros son erróneos.</translation>
    </message>
    <message>
        <source>Services survey</source>
        <translation>Encuesta de servicios</translation>
    </message>
    <message>
        <source>A sample that favours large businesses, with sampling weights.</source>
        <translation>Una muestra que favorece a las grandes empresas, con pesos muestrales.</translation>
    </message>
    <message>
        <source>A county&apos;s residents</source>
        <translation>Residentes de un condado</translation>
    </message>
    <message>
        <source>Persons with the coordinates of their homes, categories, gaps and special codes.</source>
        <translation>Personas con las coordenadas de su domicilio, categorías, faltantes y códigos especiales.</translation>
    </message>
    <message>
        <source>Manufacturing</source>
        <translation>Industria manufacturera</translation>
    </message>
    <message>
        <source>25 items under 10 ratio edits and 5 balances, with many zeros.</source>
        <translation>25 variables con 10 controles de ratio y 5 balances, y muchos ceros.</translation>
    </message>
    <message>
        <source>A state&apos;s establishments</source>
        <translation>Establecimientos de un estado</translation>
    </message>
    <message>
        <source>Monthly employment and quarterly wages by county and industry, for formal privacy. Many cells are tiny, and one plant dominates its county.</source>
        <translation>Empleo mensual y salarios trimestrales por condado y actividad, para la privacidad formal. Muchas celdas son diminutas y una planta domina su condado.</translation>
    </message>
    <message>
        <source>A region&apos;s commuters</source>
        <translation>Movilidad laboral de una región</translation>
    </message>
    <message>
        <source>The workplace and home of each job over three years, with public flows and a map.</source>
        <translation>Lugar de trabajo y domicilio de cada empleo durante tres años, con flujos públicos y un mapa.</translation>
    </message>
    <message>
        <source>There is no sample &quot;%1&quot;. The samples are: %2.</source>
        <translation>No existe el ejemplo «%1». Los ejemplos son: %2.</translation>
    </message>
    <message>
        <source>Another run is writing to %1. If it was on a machine that has since gone down, delete %2.</source>
        <translation>Otra ejecución está escribiendo en %1. Si su máquina se ha caído, borre %2.</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2.</source>
        <translation>No se puede escribir en %1: %2.</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>El plan</translation>
    </message>
    <message>
        <source>%1 names no data. Add a line such as data = &quot;reported.csv&quot; at its top.</source>
        <translation>%1 no indica datos. Añada al principio una línea como data = &quot;reported.csv&quot;.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1. Check that there is room, and that you may write there.</source>
        <translation>No se puede crear la carpeta %1. Compruebe que hay espacio y que puede escribir ahí.</translation>
    </message>
    <message>
        <source>%1 already exists, and a run overwrites nothing. Choose a new folder.</source>
        <translation>%1 ya existe, y una ejecución no sobrescribe nada. Elija una carpeta nueva.</translation>
    </message>
    <message>
        <source>%1 is in the way, and was not left by a run. Move it, or choose another folder.</source>
        <translation>%1 estorba y no procede de una ejecución. Muévalo o elija otra carpeta.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2 is not a folder that you may write to.</source>
        <translation>No se puede crear %1: %2 no es una carpeta en la que pueda escribir.</translation>
    </message>
    <message>
        <source>Another run is writing to %1.</source>
        <translation>Otra ejecución está escribiendo en %1.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>No se puede crear %1: %2.</translation>
    </message>
    <message>
        <source>%1: this should be the names of the columns, but it holds numbers. Add a header, or set the import option header_line.</source>
        <translation>%1: aquí deberían estar los nombres de las columnas, pero hay números. Añada una cabecera o fije la opción de importación header_line.</translation>
    </message>
    <message>
        <source>%1: there is no header here. Check the import option header_line.</source>
        <translation>%1: aquí no hay cabecera. Revise la opción de importación header_line.</translation>
    </message>
    <message>
        <source>%1: columns %2 and %3 are both named &quot;%4&quot;. Rename one.</source>
        <translation>%1: las columnas %2 y %3 se llaman ambas «%4». Cambie el nombre de una.</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; below the data was not read as a record.</source>
        <translation>La línea «%1» bajo los datos no se ha leído como registro.</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, fila %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>%1 is empty, or starts with a quote that is never closed.</source>
        <translation>%1 está vacío o empieza con unas comillas que no se cierran.</translation>
    </message>
    <message>
        <source>The header is row %1. What stands above it was not read as data.</source>
        <translation>La cabecera es la fila %1. Lo anterior no se ha leído como datos.</translation>
    </message>
    <message>
        <source>The header is line %1. What stands above it was not read as data.</source>
        <translation>La cabecera es la línea %1. Lo anterior no se ha leído como datos.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>the number of cells is %1, but the header has %2. Look for a missing or an unquoted separator.</source>
        <translation>el número de campos es %1, pero la cabecera tiene %2. Busque un separador que falte o sin entrecomillar.</translation>
    </message>
    <message>
        <source>a quote opens here and is never closed.</source>
        <translation>aquí se abren unas comillas que no se cierran.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; %3</source>
        <translation>«%1» en la columna «%2» %3</translation>
    </message>
    <message>
        <source>is not a number. Correct it, list it in the import option missing, or give the column the type text.</source>
        <translation>no es un número. Corríjalo, inclúyalo en la opción de importación missing o dé a la columna el tipo text.</translation>
    </message>
    <message>
        <source>does not fit the decimal mark &quot;%1&quot; of this file. Correct it, or set the import option decimal_mark.</source>
        <translation>no se ajusta al separador decimal «%1» de este fichero. Corríjalo o fije la opción de importación decimal_mark.</translation>
    </message>
    <message>
        <source>may have decimals or a thousands separator. Set the import option decimal_mark to &quot;.&quot; or &quot;,&quot;.</source>
        <translation>puede tener decimales o un separador de miles. Fije la opción de importación decimal_mark en «.» o «,».</translation>
    </message>
    <message>
        <source>Column %1 has no name, so it is called &quot;%2&quot;.</source>
        <translation>La columna %1 no tiene nombre, así que se llama «%2».</translation>
    </message>
    <message>
        <source>The dates in &quot;%1&quot;, such as %2, may have the day or the month first, so they keep their spelling. The import option date_order settles it.</source>
        <translation>Las fechas de «%1», como %2, pueden empezar por el día o por el mes, así que se dejan tal cual. La opción de importación date_order lo decide.</translation>
    </message>
    <message>
        <source>Cannot write the table: %1.</source>
        <translation>No se puede escribir la tabla: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as CSV or plain text, in UTF-8.</source>
        <translation>%1 no es un fichero de texto. Guárdelo como CSV o texto plano, en UTF-8.</translation>
    </message>
    <message>
        <source>%1, line %2: the text is not valid UTF-8. Save the file as UTF-8 or, for data, set the import option encoding, for example to &quot;windows-1252&quot;.</source>
        <translation>%1, línea %2: el texto no es UTF-8 válido. Guarde el fichero en UTF-8 o, si son datos, fije la opción de importación encoding, por ejemplo en «windows-1252».</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder.</source>
        <translation>No se puede leer %1: es una carpeta.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown. Examples are &quot;UTF-8&quot; and &quot;windows-1252&quot;.</source>
        <translation>La codificación «%1» es desconocida. Ejemplos: «UTF-8» y «windows-1252».</translation>
    </message>
    <message>
        <source>%1 is not valid text in the encoding &quot;%2&quot;.</source>
        <translation>%1 no es texto válido en la codificación «%2».</translation>
    </message>
    <message>
        <source>%1 already exists, and is left as it is. Choose a new name.</source>
        <translation>%1 ya existe y se deja como está. Elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 has more records than the limit of 20 million.</source>
        <translation>%1 supera el límite de 20 millones de registros.</translation>
    </message>
    <message>
        <source>%1 has more columns than the limit of 2,000.</source>
        <translation>%1 supera el límite de 2000 columnas.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;, which the import option types names.</source>
        <translation>%1 no tiene la columna «%2», que cita la opción de importación types.</translation>
    </message>
    <message>
        <source>this names an item, but has no limit that can be read.</source>
        <translation>se cita una variable, pero sin un límite legible.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have decimals or a thousands separator. Write it with a decimal point and no separator.</source>
        <translation>«%1» puede tener decimales o un separador de miles. Escríbalo con punto decimal y sin separador.</translation>
    </message>
    <message>
        <source>%1 holds neither rules nor a table of ratios, ranges or balances.</source>
        <translation>%1 no contiene reglas ni una tabla de ratios, rangos o balances.</translation>
    </message>
    <message>
        <source>a ratio should be two names and the upper limit of their quotient.</source>
        <translation>una ratio consta de dos nombres y el límite superior de su cociente.</translation>
    </message>
    <message>
        <source>a range should be a name, its lower limit and its upper limit.</source>
        <translation>un rango consta de un nombre, su límite inferior y su límite superior.</translation>
    </message>
    <message>
        <source>%1 has %2 coefficients in a row, but the data has %3 columns of amounts. Put the names of the items above the coefficients.</source>
        <translation>%1 tiene %2 coeficientes por fila, pero los datos tienen %3 columnas de importes. Ponga los nombres de las variables sobre los coeficientes.</translation>
    </message>
    <message>
        <source>The columns of %1 were taken to be %2.</source>
        <translation>Las columnas de %1 se han tomado como %2.</translation>
    </message>
    <message>
        <source>a balance should be one coefficient for each of %1 items.</source>
        <translation>un balance necesita un coeficiente para cada una de las %1 variables.</translation>
    </message>
    <message>
        <source>a balance needs two coefficients that are not 0.</source>
        <translation>un balance necesita dos coeficientes distintos de 0.</translation>
    </message>
    <message>
        <source>The rule %1 checks types, gaps or keys, not values, so it is switched off.</source>
        <translation>La regla %1 comprueba tipos, faltantes o claves, no valores, así que se desactiva.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>this should be options, include, or a list of rules.</source>
        <translation>aquí debería haber options, include o una lista de reglas.</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1).</source>
        <translation>esto no es YAML válido (%1).</translation>
    </message>
    <message>
        <source>this rule has no expr.</source>
        <translation>esta regla no tiene expr.</translation>
    </message>
    <message>
        <source>a rule that starts with ! needs quotes around it.</source>
        <translation>una regla que empieza por ! debe ir entre comillas.</translation>
    </message>
    <message>
        <source>the rule %1 cannot be used as an edit. %2</source>
        <translation>la regla %1 no puede usarse como control. %2</translation>
    </message>
    <message>
        <source>%1, row %2: the cells are out of order, so the file is damaged.</source>
        <translation>%1, fila %2: las celdas están desordenadas; el fichero está dañado.</translation>
    </message>
    <message>
        <source>%1, sheet &quot;%2&quot;</source>
        <translation>%1, hoja «%2»</translation>
    </message>
    <message>
        <source>%1 has no sheet &quot;%2&quot;. Its sheets are %3.</source>
        <translation>%1 no tiene la hoja «%2». Sus hojas son %3.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; was read. The import option sheet chooses another: %2.</source>
        <translation>Se ha leído la hoja «%1». La opción de importación sheet elige otra: %2.</translation>
    </message>
    <message>
        <source>%1, row %2, column %3: the file lacks the value of this cell. Open it in a spreadsheet, recalculate and save it.</source>
        <translation>%1, fila %2, columna %3: al fichero le falta el valor de esta celda. Ábralo en una hoja de cálculo, recalcule y guárdelo.</translation>
    </message>
    <message>
        <source>An Excel sheet holds at most 1,048,575 records, and this table has %L1. Choose another format.</source>
        <translation>Una hoja de Excel admite como máximo 1.048.575 registros, y esta tabla tiene %L1. Elija otro formato.</translation>
    </message>
    <message>
        <source>%1 is damaged, is protected by a password, or is not the workbook that its name says. Open it in a spreadsheet and save it again.</source>
        <translation>%1 está dañado, protegido con contraseña o no es el libro que indica su nombre. Ábralo en una hoja de cálculo y guárdelo de nuevo.</translation>
    </message>
    <message>
        <source>%1 is damaged, incomplete, or not the kind of file that its name says (%2).</source>
        <translation>%1 está dañado, incompleto o no es del tipo que indica su nombre (%2).</translation>
    </message>
    <message>
        <source>%1, at or before record %2: the text is not valid in its encoding. Set the import option encoding, for example to &quot;windows-1252&quot;.</source>
        <translation>%1, en el registro %2 o antes: el texto no es válido en su codificación. Fije la opción de importación encoding, por ejemplo en «windows-1252».</translation>
    </message>
    <message>
        <source>Value labels were taken from %1.</source>
        <translation>Las etiquetas de valor se han tomado de %1.</translation>
    </message>
    <message>
        <source>%1 was made by PROC CPORT, which only SAS reads. Save the data as sas7bdat, or with the XPORT engine.</source>
        <translation>%1 se creó con PROC CPORT, que solo lee SAS. Guarde los datos como sas7bdat o con el motor XPORT.</translation>
    </message>
    <message>
        <source>%1 is incomplete, or is not a SAS transport file. Copy it again.</source>
        <translation>%1 está incompleto o no es un fichero de transporte de SAS. Cópielo de nuevo.</translation>
    </message>
    <message>
        <source>%1 holds %2 data sets. Export the one that you need to a file of its own.</source>
        <translation>%1 contiene %2 conjuntos de datos. Exporte el que necesite a un fichero propio.</translation>
    </message>
    <message>
        <source>%1 still holds rows that were deleted in SAS (%2), and they would be read as live. Copy it in SAS, as with &quot;data clean; set old; run;&quot;, and open the copy.</source>
        <translation>%1 aún contiene filas borradas en SAS (%2), que se leerían como vigentes. Cópielo en SAS, por ejemplo con &quot;data clean; set old; run;&quot;, y abra la copia.</translation>
    </message>
    <message>
        <source>%1: the column &quot;%2&quot; holds both %3 and the number %4 that would stand for it. Read its missing codes as gaps, or recode it.</source>
        <translation>%1: la columna «%2» contiene tanto %3 como el número %4 que lo representaría. Lea sus códigos de no respuesta como faltantes o recodifíquela.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, these missing codes were read as gaps: %2.</source>
        <translation>En «%1», estos códigos de no respuesta se han leído como faltantes: %2.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, these labelled values were read as numbers: %2. List any that means no answer in the import option missing, or give the column the type text.</source>
        <translation>En «%1», estos valores etiquetados se han leído como números: %2. Incluya los que signifiquen no respuesta en la opción de importación missing, o dé a la columna el tipo text.</translation>
    </message>
    <message>
        <source>%1, record %2: &quot;%3&quot; in column &quot;%4&quot; cannot be read as a number. Correct it, or set the import option missing or decimal_mark.</source>
        <translation>%1, registro %2: «%3» en la columna «%4» no puede leerse como número. Corríjalo o fije la opción de importación missing o decimal_mark.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is named &quot;%2&quot; in this format.</source>
        <translation>La columna «%1» se llama «%2» en este formato.</translation>
    </message>
    <message>
        <source>A label of &quot;%1&quot; was cut to the %2 bytes that this format holds.</source>
        <translation>Una etiqueta de «%1» se ha recortado a los %2 bytes que admite este formato.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds text of %2 bytes, and this format holds at most %3. Choose another format.</source>
        <translation>La columna «%1» contiene texto de %2 bytes, y este formato admite como máximo %3. Elija otro formato.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds %2, which this format cannot. Choose another format.</source>
        <translation>La columna «%1» contiene %2, que este formato no admite. Elija otro formato.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has more than three missing codes, with answers between them, which SPSS cannot declare. Choose another format.</source>
        <translation>La columna «%1» tiene más de tres códigos de no respuesta con respuestas entre ellos, lo que SPSS no puede declarar. Elija otro formato.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has more missing codes than this format has letters.</source>
        <translation>La columna «%1» tiene más códigos de no respuesta que letras tiene este formato.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the missing code %2 is .%3 in this format.</source>
        <translation>En «%1», el código de no respuesta %2 es .%3 en este formato.</translation>
    </message>
    <message>
        <source>The last record is blank, so a SAS transport file would lose it. Choose another format.</source>
        <translation>El último registro está en blanco y un fichero de transporte de SAS lo perdería. Elija otro formato.</translation>
    </message>
    <message>
        <source>%1 is in a binary Excel format. Save it as xlsx or CSV.</source>
        <translation>%1 está en un formato binario de Excel. Guárdelo como xlsx o CSV.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Libro de Excel</translation>
    </message>
    <message>
        <source>Stata data</source>
        <translation>Datos de Stata</translation>
    </message>
    <message>
        <source>SPSS data</source>
        <translation>Datos de SPSS</translation>
    </message>
    <message>
        <source>SAS transport, version 8</source>
        <translation>Transporte de SAS, versión 8</translation>
    </message>
    <message>
        <source>SAS transport, version 5</source>
        <translation>Transporte de SAS, versión 5</translation>
    </message>
    <message>
        <source>Changes of blocks need years that are numbers, and &quot;%1&quot; has others.</source>
        <translation>Los cambios de manzanas necesitan años numéricos, y «%1» tiene otros.</translation>
    </message>
    <message>
        <source>Commuting flows</source>
        <translation>Flujos residencia-trabajo</translation>
    </message>
    <message>
        <source>Synthetic homes for the workers of each workplace, year by year, with a formal guarantee. Counts of jobs by workplace and stratum are not protected.</source>
        <translation>Domicilios sintéticos para los trabajadores de cada lugar de trabajo, año a año, con garantía formal. Los empleos por lugar de trabajo y estrato no se protegen.</translation>
    </message>
    <message>
        <source>The rules use a column that commuting does not release. Switch those rules off.</source>
        <translation>Las reglas usan una columna que commuting no difunde. Desactive esas reglas.</translation>
    </message>
    <message>
        <source>Reading the geography</source>
        <translation>Leyendo la geografía</translation>
    </message>
    <message>
        <source>prior_years leaves none of the %1 years to release.</source>
        <translation>prior_years no deja ninguno de los %1 años para difundir.</translation>
    </message>
    <message>
        <source>Drawing homes</source>
        <translation>Generando domicilios</translation>
    </message>
    <message>
        <source>Adding up areas</source>
        <translation>Agregando áreas</translation>
    </message>
    <message>
        <source>Workplace block</source>
        <translation>Manzana de trabajo</translation>
    </message>
    <message>
        <source>The block that a job is in.</source>
        <translation>La manzana en la que está un empleo.</translation>
    </message>
    <message>
        <source>Home block</source>
        <translation>Manzana de residencia</translation>
    </message>
    <message>
        <source>The block that its worker lives in. This is what is protected.</source>
        <translation>La manzana en la que vive el trabajador. Es lo que se protege.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Each year&apos;s synthetic jobs inform the next year&apos;s. Unless set, all jobs are of one year.</source>
        <translation>Los empleos sintéticos de cada año informan el siguiente. Si no se indica, todos son de un año.</translation>
    </message>
    <message>
        <source>Number of jobs</source>
        <translation>Número de empleos</translation>
    </message>
    <message>
        <source>How many jobs a row stands for. Unless set, one.</source>
        <translation>Cuántos empleos representa una fila. Si no se indica, uno.</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Estratos</translation>
    </message>
    <message>
        <source>Classes of worker, such as age. Counts by year, workplace and stratum are released as they are.</source>
        <translation>Clases de trabajador, como la edad. Los recuentos por año, lugar de trabajo y estrato se difunden tal cual.</translation>
    </message>
    <message>
        <source>Public flows</source>
        <translation>Flujos públicos</translation>
    </message>
    <message>
        <source>An earlier, public table with the columns work, home and jobs, and any of the strata. Only its homes can be drawn.</source>
        <translation>Una tabla pública anterior con las columnas work, home y jobs, y cualquiera de los estratos. Solo pueden salir sus domicilios.</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>Geografía</translation>
    </message>
    <message>
        <source>A public table with a column block, layers such as tract and county, and coordinates x and y if known.</source>
        <translation>Una tabla pública con una columna block, niveles como tract y county y, si se conocen, las coordenadas x e y.</translation>
    </message>
    <message>
        <source>Changes of blocks</source>
        <translation>Cambios de manzanas</translation>
    </message>
    <message>
        <source>A public table with the columns year, from, to and share: from that year, so much of an old block is a new one.</source>
        <translation>Una tabla pública con las columnas year, from, to y share: desde ese año, esa parte de una manzana antigua es una nueva.</translation>
    </message>
    <message>
        <source>Budget (epsilon)</source>
        <translation>Presupuesto (épsilon)</translation>
    </message>
    <message>
        <source>For each year and synthetic file. A job&apos;s home changes the odds of any output by at most exp(epsilon).</source>
        <translation>Por año y fichero sintético. El domicilio de un empleo cambia la probabilidad de cualquier resultado como mucho en un factor exp(épsilon).</translation>
    </message>
    <message>
        <source>Files with independent noise. Each spends the budget again.</source>
        <translation>Ficheros con ruido independiente. Cada uno vuelve a gastar el presupuesto.</translation>
    </message>
    <message>
        <source>Years to leave out</source>
        <translation>Años que omitir</translation>
    </message>
    <message>
        <source>So many of the first years only inform the later ones. They spend the budget all the same.</source>
        <translation>Ese número de años iniciales solo informa los posteriores. Aun así gastan presupuesto.</translation>
    </message>
    <message>
        <source>Protect by</source>
        <translation>Proteger con</translation>
    </message>
    <message>
        <source>Noise on the counts gives the epsilon that is asked for. The classic draw alone has the epsilon ln(1 + most jobs / floor).</source>
        <translation>El ruido en los recuentos da el épsilon pedido. La extracción clásica sola tiene el épsilon ln(1 + máximo de empleos / mínimo).</translation>
    </message>
    <message>
        <source>noise on the counts</source>
        <translation>ruido en los recuentos</translation>
    </message>
    <message>
        <source>the draw alone</source>
        <translation>solo la extracción</translation>
    </message>
    <message>
        <source>Share for tracts</source>
        <translation>Parte para secciones</translation>
    </message>
    <message>
        <source>The share of epsilon for counts by home tract. Counts by home block get the rest.</source>
        <translation>La parte de épsilon para los recuentos por sección de residencia. Los de manzana reciben el resto.</translation>
    </message>
    <message>
        <source>Weight of the prior</source>
        <translation>Peso de la a priori</translation>
    </message>
    <message>
        <source>The prior&apos;s counts in the Dirichlet draw, as a multiple of a workplace&apos;s jobs.</source>
        <translation>Los recuentos a priori de la extracción de Dirichlet, como múltiplo de los empleos de un lugar de trabajo.</translation>
    </message>
    <message>
        <source>Least prior count</source>
        <translation>Recuento a priori mínimo</translation>
    </message>
    <message>
        <source>Added to the prior count of every home that can be drawn. Unless set, 0.001, or 0.1 for the classic draw.</source>
        <translation>Se suma al recuento a priori de cada domicilio posible. Si no se indica, 0,001, o 0,1 en la extracción clásica.</translation>
    </message>
    <message>
        <source>Noise in the prior</source>
        <translation>Ruido de la a priori</translation>
    </message>
    <message>
        <source>The coefficient of variation of a secret factor on each public flow. The guarantee does not count on it.</source>
        <translation>El coeficiente de variación de un factor secreto sobre cada flujo público. La garantía no depende de él.</translation>
    </message>
    <message>
        <source>Weight of the year before</source>
        <translation>Peso del año anterior</translation>
    </message>
    <message>
        <source>The share of the prior that is the last year&apos;s synthetic jobs. The public flows make up the rest.</source>
        <translation>La parte de la a priori que son los empleos sintéticos del año anterior. Los flujos públicos forman el resto.</translation>
    </message>
    <message>
        <source>commuting needs the settings work and home: the columns of workplace and home blocks.</source>
        <translation>commuting necesita los ajustes work y home: las columnas de las manzanas de trabajo y de residencia.</translation>
    </message>
    <message>
        <source>commuting needs the setting prior: a public table of flows, with the columns work, home and jobs.</source>
        <translation>commuting necesita el ajuste prior: una tabla pública de flujos con las columnas work, home y jobs.</translation>
    </message>
    <message>
        <source>The settings year, work, home, count and strata must name different columns.</source>
        <translation>Los ajustes year, work, home, count y strata deben indicar columnas distintas.</translation>
    </message>
    <message>
        <source>A workplace has more than 16 million jobs in one stratum and year.</source>
        <translation>Un lugar de trabajo tiene más de 16 millones de empleos en un estrato y año.</translation>
    </message>
    <message>
        <source>Row %1 of %2 has no &quot;%3&quot;.</source>
        <translation>La fila %1 de %2 no tiene «%3».</translation>
    </message>
    <message>
        <source>In row %1 of %2, &quot;%3&quot; is not a whole number from 0 to 16 million.</source>
        <translation>En la fila %1 de %2, «%3» no es un entero de 0 a 16 millones.</translation>
    </message>
    <message>
        <source>In row %1 of %2, &quot;%3&quot; is not a number from 0 to 16 million.</source>
        <translation>En la fila %1 de %2, «%3» no es un número de 0 a 16 millones.</translation>
    </message>
    <message>
        <source>the data</source>
        <translation>los datos</translation>
    </message>
    <message>
        <source>the prior</source>
        <translation>la a priori</translation>
    </message>
    <message>
        <source>The prior has no jobs.</source>
        <translation>La a priori no tiene empleos.</translation>
    </message>
    <message>
        <source>the changes of blocks</source>
        <translation>los cambios de manzanas</translation>
    </message>
    <message>
        <source>Row %1 of the changes of blocks needs a year, and a share above 0.</source>
        <translation>La fila %1 de los cambios de manzanas necesita un año y una parte mayor que 0.</translation>
    </message>
    <message>
        <source>The geography has the block &quot;%1&quot; twice.</source>
        <translation>La geografía contiene dos veces la manzana «%1».</translation>
    </message>
    <message>
        <source>The coordinate &quot;%1&quot; of the geography holds text.</source>
        <translation>La coordenada «%1» de la geografía contiene texto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 categories, too many for indicators. It is coded by frequency.</source>
        <translation>«%1» tiene más de %2 categorías, demasiadas para indicadores. Se codifica por frecuencia.</translation>
    </message>
    <message>
        <source>Copula, one-hot</source>
        <translation>Cópula, indicadores</translation>
    </message>
    <message>
        <source>Copula, frequency</source>
        <translation>Cópula, frecuencia</translation>
    </message>
    <message>
        <source>One multivariate normal model, with an indicator for each category. Keeps broad relationships, also between categories, and no local detail.</source>
        <translation>Un modelo normal multivariante, con un indicador por categoría. Conserva las relaciones generales, también entre categorías, y ningún detalle local.</translation>
    </message>
    <message>
        <source>One multivariate normal model, with categories lined up by frequency. Suits amounts; loses most relationships between categories.</source>
        <translation>Un modelo normal multivariante, con las categorías ordenadas por frecuencia. Sirve para importes; pierde casi todas las relaciones entre categorías.</translation>
    </message>
    <message>
        <source>log density</source>
        <translation>log-densidad</translation>
    </message>
    <message>
        <source>total of %1</source>
        <translation>total de %1</translation>
    </message>
    <message>
        <source>Edit-synthesis</source>
        <translation>Depuración-síntesis</translation>
    </message>
    <message>
        <source>For numeric business data with edits. Finds and replaces wrong values, fills gaps, then draws new records that pass every edit and belong to no real company.</source>
        <translation>Para datos numéricos de empresas con controles. Localiza y sustituye valores erróneos, imputa faltantes y genera nuevos registros que cumplen todos los controles y no son de ninguna empresa real.</translation>
    </message>
    <message>
        <source>%1 was read as dollars for thousands, which is only %2% likely. If it really is that large, lock its values.</source>
        <translation>%1 se ha leído como declarado en unidades en vez de miles, lo que solo tiene un %2&#xa0;% de probabilidad. Si de verdad es tan grande, bloquee sus valores.</translation>
    </message>
    <message>
        <source>%1 was taken to be as large as reported, but it is %2% likely to be in dollars for thousands. Check it.</source>
        <translation>%1 se ha tomado tan grande como se declaró, pero tiene un %2&#xa0;% de probabilidad de estar en unidades en vez de miles. Compruébelo.</translation>
    </message>
    <message>
        <source>%1 cannot pass the edits with its locked values. Unlock one, or change the edits.</source>
        <translation>%1 no puede cumplir los controles con sus valores bloqueados. Desbloquee uno o cambie los controles.</translation>
    </message>
    <message>
        <source>%1 cannot pass the edits with any values in the items&apos; reporting units. Widen the edits, or set finer units.</source>
        <translation>%1 no puede cumplir los controles con ningún valor en las unidades de declaración. Amplíe los controles o fije unidades más finas.</translation>
    </message>
    <message>
        <source>How many edit-imputed files to draw. Their spread shows how sure the repairs are.</source>
        <translation>Cuántos ficheros depurados e imputados generar. Su dispersión muestra lo seguras que son las correcciones.</translation>
    </message>
    <message>
        <source>Synthetic files for each</source>
        <translation>Sintéticos por cada uno</translation>
    </message>
    <message>
        <source>How many synthetic files to draw from each imputed file.</source>
        <translation>Cuántos ficheros sintéticos generar de cada fichero imputado.</translation>
    </message>
    <message>
        <source>Protect the largest companies by (%)</source>
        <translation>Proteger las mayores empresas en (%)</translation>
    </message>
    <message>
        <source>Before synthesis, each cell&apos;s largest companies are scaled by a secret factor that is at least this far from 1. Zero turns the protection off.</source>
        <translation>Antes de la síntesis, las mayores empresas de cada celda se reescalan con un factor secreto que dista al menos esto de 1. Cero desactiva la protección.</translation>
    </message>
    <message>
        <source>Calibrate totals</source>
        <translation>Calibrar los totales</translation>
    </message>
    <message>
        <source>Brings synthetic totals to the published ones, or else to the data&apos;s own, in the cells where that is safe.</source>
        <translation>Lleva los totales sintéticos a los publicados o, si no, a los de los datos, en las celdas donde es seguro.</translation>
    </message>
    <message>
        <source>With sampling weights, make</source>
        <translation>Con pesos, generar</translation>
    </message>
    <message>
        <source>A simple random sample as large as the data, or a population as large as the sum of the weights.</source>
        <translation>Una muestra aleatoria simple del tamaño de los datos, o una población del tamaño de la suma de los pesos.</translation>
    </message>
    <message>
        <source>a simple sample</source>
        <translation>una muestra simple</translation>
    </message>
    <message>
        <source>a population</source>
        <translation>una población</translation>
    </message>
    <message>
        <source>Pool cells with fewer companies than</source>
        <translation>Agrupar celdas con menos empresas que</translation>
    </message>
    <message>
        <source>A smaller cell shares a model with its nearest neighbour, and the reporter types of a cell share one. Zero gives every cell a model of its own.</source>
        <translation>Una celda menor comparte modelo con su vecina más próxima, igual que los tipos de informante de una celda. Cero da a cada celda su propio modelo.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Independent chains for each model. The imputed files are taken from them in turn.</source>
        <translation>Cadenas independientes por modelo. Los ficheros imputados se toman de ellas por turnos.</translation>
    </message>
    <message>
        <source>Burn-in sweeps</source>
        <translation>Iteraciones de calentamiento</translation>
    </message>
    <message>
        <source>Sweeps before those that count. With neither this nor the thinning set, a chain starts with 500 and runs on until it has converged.</source>
        <translation>Iteraciones previas a las que cuentan. Sin este ajuste ni el espaciado, una cadena empieza con 500 y sigue hasta converger.</translation>
    </message>
    <message>
        <source>Sweeps for each imputed file</source>
        <translation>Iteraciones por fichero imputado</translation>
    </message>
    <message>
        <source>Sweeps from one imputed file to the next; 100 at first, unless set.</source>
        <translation>Iteraciones de un fichero imputado al siguiente; si no se indica, 100 al principio.</translation>
    </message>
    <message>
        <source>Most components</source>
        <translation>Máximo de componentes</translation>
    </message>
    <message>
        <source>The most normal components that a model may use. It uses only those that it needs.</source>
        <translation>El máximo de componentes normales de un modelo. Solo usa las que necesita.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>There are %1 items, and the limit for one edit-synthesis model is %2.</source>
        <translation>Hay %1 variables, y el límite de un modelo de depuración-síntesis es %2.</translation>
    </message>
    <message>
        <source>%1: too few records to synthesize. A model needs those of at least %2 companies, or it would copy them, and this one has %3. Add records, or pool it with other cells.</source>
        <translation>%1: muy pocos registros para sintetizar. Un modelo necesita los de al menos %2 empresas, o los copiaría, y este tiene %3. Añada registros o agrúpelo con otras celdas.</translation>
    </message>
    <message>
        <source>%1: the edits leave so little room that no synthetic record could be found. Widen them, or set finer units.</source>
        <translation>%1: los controles dejan tan poco margen que no se ha hallado ningún registro sintético. Amplíelos o fije unidades más finas.</translation>
    </message>
    <message>
        <source>Editing and imputing</source>
        <translation>Depurando e imputando</translation>
    </message>
    <message>
        <source>Synthesizing</source>
        <translation>Sintetizando</translation>
    </message>
    <message>
        <source>The weights add up to a population of %1 records, and the limit is 20 million. Make a simple sample instead.</source>
        <translation>Los pesos suman una población de %1 registros, y el límite es 20 millones. Genere una muestra simple.</translation>
    </message>
    <message>
        <source>The published totals of &quot;%1&quot; are not all numbers. Leave a suppressed total empty.</source>
        <translation>No todos los totales publicados de «%1» son números. Deje vacío un total suprimido.</translation>
    </message>
    <message>
        <source>Row %1 of the published totals (%2) matches no record.</source>
        <translation>La fila %1 de los totales publicados (%2) no corresponde a ningún registro.</translation>
    </message>
    <message>
        <source>Row %1 of the published totals is for the same records as an earlier row. Give each row the cell columns that tell them apart.</source>
        <translation>La fila %1 de los totales publicados es de los mismos registros que otra anterior. Dé a cada fila las columnas de celda que las distinguen.</translation>
    </message>
    <message>
        <source>table_areas and table_industries name the same column.</source>
        <translation>table_areas y table_industries indican la misma columna.</translation>
    </message>
    <message>
        <source>table_digits needs rising whole numbers from 1 to 20, and table_industries.</source>
        <translation>table_digits necesita enteros crecientes de 1 a 20, y table_industries.</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is not an item.</source>
        <translation>%1 cita «%2», que no es una variable.</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; has no distance, which says how closely it may be known. Give it one, such as distance = { %1 = %2 }, or give the column another role.</source>
        <translation>La variable «%1» no tiene distancia, que indica con qué precisión puede conocerse. Dele una, como distance = { %1 = %2 }, o dé otro rol a la columna.</translation>
    </message>
    <message>
        <source>query_weights needs one positive number for each of the %1 queries.</source>
        <translation>query_weights necesita un número positivo para cada una de las %1 consultas.</translation>
    </message>
    <message>
        <source>The budget is spread so thin that the answers for &quot;%1&quot; would be noise alone. Ask for fewer queries or files, lower its distance, or raise mu.</source>
        <translation>El presupuesto está tan repartido que las respuestas de «%1» serían solo ruido. Pida menos consultas o ficheros, baje su distancia o suba mu.</translation>
    </message>
    <message>
        <source>establishment-privacy takes a census, in which it is public who is in the file. It cannot use the weight &quot;%1&quot;.</source>
        <translation>establishment-privacy supone un censo, en el que es público quién está en el fichero. No puede usar el peso «%1».</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is not public. Make it a kept column, if it may be released as it is.</source>
        <translation>%1 cita «%2», que no es pública. Conviértala en columna conservada si puede difundirse tal cual.</translation>
    </message>
    <message>
        <source>%1 has no value for &quot;%2&quot;. Formal privacy needs complete items: impute the gaps first, or write 0 for none.</source>
        <translation>%1 no tiene valor en «%2». La privacidad formal necesita variables completas: impute antes los faltantes o escriba 0 si no hay nada.</translation>
    </message>
    <message>
        <source>%1 has a negative &quot;%2&quot;. Formal privacy takes amounts of zero or more: correct it, or leave the item out.</source>
        <translation>En %1, «%2» es negativo. La privacidad formal admite importes de cero o más: corríjalo o quite la variable.</translation>
    </message>
    <message>
        <source>Establishment privacy</source>
        <translation>Privacidad de establecimientos</translation>
    </message>
    <message>
        <source>A record for every establishment, with a formal guarantee. Existence, cells and kept columns are public; amounts get noise, and every table can be published.</source>
        <translation>Un registro por establecimiento, con garantía formal. La existencia, las celdas y las columnas conservadas son públicas; los importes llevan ruido y toda tabla puede publicarse.</translation>
    </message>
    <message>
        <source>Adding noise</source>
        <translation>Añadiendo ruido</translation>
    </message>
    <message>
        <source>Fitting records to the answers</source>
        <translation>Ajustando los registros a las respuestas</translation>
    </message>
    <message>
        <source>Suppressing cells, for comparison</source>
        <translation>Suprimiendo celdas, para comparar</translation>
    </message>
    <message>
        <source>Items with no unit in the plan are written in whole numbers.</source>
        <translation>Las variables sin unidad en el plan se escriben en enteros.</translation>
    </message>
    <message>
        <source>No record passes the edits with items of zero or more in whole units. If an item has decimals, give its unit in the plan.</source>
        <translation>Ningún registro cumple los controles con variables de cero o más en unidades enteras. Si una variable tiene decimales, indique su unidad en el plan.</translation>
    </message>
    <message>
        <source>Budget (mu)</source>
        <translation>Presupuesto (mu)</translation>
    </message>
    <message>
        <source>For the whole release. Two neighbouring files are as hard to tell apart as N(0, 1) and N(mu, 1).</source>
        <translation>Para toda la difusión. Dos ficheros vecinos son tan difíciles de distinguir como N(0, 1) y N(mu, 1).</translation>
    </message>
    <message>
        <source>Protection grows with</source>
        <translation>La protección crece con</translation>
    </message>
    <message>
        <source>The scale on which distances are measured. The square root protects a giant by a small share of its size, and the logarithm by the same share as others.</source>
        <translation>La escala en que se miden las distancias. La raíz cuadrada protege a un gigante en una pequeña parte de su tamaño; el logaritmo, en la misma parte que a los demás.</translation>
    </message>
    <message>
        <source>the square root</source>
        <translation>la raíz cuadrada</translation>
    </message>
    <message>
        <source>size (logarithm)</source>
        <translation>el tamaño (logaritmo)</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distancias</translation>
    </message>
    <message>
        <source>For every item, how far apart on that scale two values may be and still be neighbours.</source>
        <translation>Para cada variable, cuánto pueden distar dos valores en esa escala y seguir siendo vecinos.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>The groupings whose totals get answers of their own. Unless set: the whole file, each public code, and all of those crossed.</source>
        <translation>Las agrupaciones cuyos totales reciben respuesta propia. Si no se indica: todo el fichero, cada código público y el cruce de todos.</translation>
    </message>
    <message>
        <source>Files with independent noise. They share the budget, so each is less exact.</source>
        <translation>Ficheros con ruido independiente. Se reparten el presupuesto, así que cada uno es menos exacto.</translation>
    </message>
    <message>
        <source>Share for establishments</source>
        <translation>Parte para establecimientos</translation>
    </message>
    <message>
        <source>The share of the squared budget that goes to each establishment&apos;s own answer. The tables get the rest. Unless set, 0.25, or 0.5 with the logarithm.</source>
        <translation>La parte del presupuesto al cuadrado para la respuesta propia de cada establecimiento. Las tablas reciben el resto. Si no se indica, 0,25, o 0,5 con el logaritmo.</translation>
    </message>
    <message>
        <source>Weights of tables</source>
        <translation>Pesos de las tablas</translation>
    </message>
    <message>
        <source>How the tables split their share: a number for each, in order. Equal unless set.</source>
        <translation>Cómo se reparten las tablas su parte: un número para cada una, en orden. Si no se indica, por igual.</translation>
    </message>
    <message>
        <source>Weights of items</source>
        <translation>Pesos de las variables</translation>
    </message>
    <message>
        <source>How the items split the squared budget. Each has 1 unless set.</source>
        <translation>Cómo se reparten las variables el presupuesto al cuadrado. Si no se indica, cada una tiene 1.</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>Desplazamientos</translation>
    </message>
    <message>
        <source>What is added to an item before its logarithm is taken; 1 unless set. A larger one protects zeros better.</source>
        <translation>Lo que se suma a una variable antes de tomar su logaritmo; 1 si no se indica. Uno mayor protege mejor los ceros.</translation>
    </message>
    <message>
        <source>Totals are answered by</source>
        <translation>Responder a los totales con</translation>
    </message>
    <message>
        <source>Clipped sums suit large groups, and transformed sums small ones. The best is chosen for each group from noisy answers.</source>
        <translation>Las sumas acotadas convienen a grupos grandes, y las transformadas a los pequeños. La mejor se elige por grupo a partir de respuestas con ruido.</translation>
    </message>
    <message>
        <source>the best of both</source>
        <translation>la mejor de ambas</translation>
    </message>
    <message>
        <source>clipped sums</source>
        <translation>sumas acotadas</translation>
    </message>
    <message>
        <source>transformed sums</source>
        <translation>sumas transformadas</translation>
    </message>
    <message>
        <source>Small areas</source>
        <translation>Áreas pequeñas</translation>
    </message>
    <message>
        <source>Each combination of these columns gets a Bayesian estimate with an interval, at no cost to the budget.</source>
        <translation>Cada combinación de estas columnas recibe una estimación bayesiana con intervalo, sin coste para el presupuesto.</translation>
    </message>
    <message>
        <source>Their covariates</source>
        <translation>Sus covariables</translation>
    </message>
    <message>
        <source>Public columns that help to predict the totals of small areas.</source>
        <translation>Columnas públicas que ayudan a predecir los totales de las áreas pequeñas.</translation>
    </message>
    <message>
        <source>Bordering areas</source>
        <translation>Áreas limítrofes</translation>
    </message>
    <message>
        <source>Pairs of areas that border each other, and so are alike. The first column is named as in the data.</source>
        <translation>Pares de áreas limítrofes y, por tanto, parecidas. La primera columna se llama como en los datos.</translation>
    </message>
    <message>
        <source>Suppress by areas</source>
        <translation>Suprimir por áreas</translation>
    </message>
    <message>
        <source>The levels of area, coarsest first, of a table to protect by cell suppression for comparison.</source>
        <translation>Los niveles de área, del más agregado al más fino, de una tabla que proteger con supresión de celdas para comparar.</translation>
    </message>
    <message>
        <source>And by industries</source>
        <translation>Y por actividades</translation>
    </message>
    <message>
        <source>The levels of industry of that table, coarsest first.</source>
        <translation>Los niveles de actividad de esa tabla, del más agregado al más fino.</translation>
    </message>
    <message>
        <source>Digits of industry levels</source>
        <translation>Dígitos de los niveles de actividad</translation>
    </message>
    <message>
        <source>Further levels, made of so many leading digits of the first industry column.</source>
        <translation>Más niveles, formados por ese número de dígitos iniciales de la primera columna de actividad.</translation>
    </message>
    <message>
        <source>The table of neighbours needs two columns, the first named as one of these: %1.</source>
        <translation>La tabla de vecinos necesita dos columnas, la primera con uno de estos nombres: %1.</translation>
    </message>
    <message>
        <source>No row of the table of neighbours names two values of &quot;%1&quot;.</source>
        <translation>Ninguna fila de la tabla de vecinos cita dos valores de «%1».</translation>
    </message>
    <message>
        <source>The covariate &quot;%1&quot; has missing values. Fill them in, or leave it out.</source>
        <translation>La covariable «%1» tiene valores faltantes. Complételos o quítela.</translation>
    </message>
    <message>
        <source>The covariate &quot;%1&quot; holds text that differs within a small area.</source>
        <translation>La covariable «%1» contiene texto que varía dentro de un área pequeña.</translation>
    </message>
    <message>
        <source>How many masked files to draw. Several can be averaged to find the true locations.</source>
        <translation>Cuántos ficheros enmascarados generar. Promediando varios pueden hallarse las ubicaciones reales.</translation>
    </message>
    <message>
        <source>Least move (m)</source>
        <translation>Desplazamiento mínimo (m)</translation>
    </message>
    <message>
        <source>The inner radius of the ring, in metres.</source>
        <translation>El radio interior del anillo, en metros.</translation>
    </message>
    <message>
        <source>Largest move (m)</source>
        <translation>Desplazamiento máximo (m)</translation>
    </message>
    <message>
        <source>The outer radius of the ring, in metres.</source>
        <translation>El radio exterior del anillo, en metros.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>The unit of the location columns. By default their names and values decide.</source>
        <translation>La unidad de las columnas de ubicación. Por defecto deciden sus nombres y valores.</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Metros</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grados</translation>
    </message>
    <message>
        <source>Geomasking needs two location columns of numbers that are kept or items. In a plan, write location = [&quot;x&quot;, &quot;y&quot;] under [columns].</source>
        <translation>El geoenmascaramiento necesita dos columnas numéricas de ubicación, conservadas o variables. En un plan, escriba location = [&quot;x&quot;, &quot;y&quot;] bajo [columns].</translation>
    </message>
    <message>
        <source>The largest move (%1 m) must be larger than the least (%2 m).</source>
        <translation>El desplazamiento máximo (%1 m) debe superar al mínimo (%2 m).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are taken as degrees of longitude and latitude.</source>
        <translation>«%1» y «%2» se toman como grados de longitud y latitud.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are taken as metres east and north.</source>
        <translation>«%1» y «%2» se toman como metros al este y al norte.</translation>
    </message>
    <message>
        <source>Only they are changed: every other value is real.</source>
        <translation>Solo ellas cambian: los demás valores son reales.</translation>
    </message>
    <message>
        <source>No point in the ring around %1 passes the edits. Change the ring, or the rules on the location.</source>
        <translation>Ningún punto del anillo en torno a %1 cumple los controles. Cambie el anillo o las reglas de ubicación.</translation>
    </message>
    <message>
        <source>The coordinates are too coarse for a move of %1 to %2 m. Widen the ring.</source>
        <translation>Las coordenadas son demasiado imprecisas para un desplazamiento de %1 a %2 m. Amplíe el anillo.</translation>
    </message>
    <message>
        <source>Geomasking</source>
        <translation>Geoenmascaramiento</translation>
    </message>
    <message>
        <source>A baseline, and no synthesis: moves each location within a ring, and leaves every other value real.</source>
        <translation>Una referencia, sin síntesis: desplaza cada ubicación dentro de un anillo y deja reales los demás valores.</translation>
    </message>
    <message>
        <source>Every record fails an edit, so none is left to mask.</source>
        <translation>Todos los registros incumplen algún control; no queda ninguno que enmascarar.</translation>
    </message>
    <message>
        <source>The masked records are those of the sample, without their weights.</source>
        <translation>Los registros enmascarados son los de la muestra, sin sus pesos.</translation>
    </message>
    <message>
        <source>Moving the locations</source>
        <translation>Desplazando las ubicaciones</translation>
    </message>
    <message>
        <source>Most conditions</source>
        <translation>Máximo de condiciones</translation>
    </message>
    <message>
        <source>How many earlier columns an item may depend on. With all of them, as in the paper, the file is a copy of the original.</source>
        <translation>De cuántas columnas anteriores puede depender una variable. Con todas, como en el artículo, el fichero es una copia del original.</translation>
    </message>
    <message>
        <source>Classes of an amount</source>
        <translation>Clases de un importe</translation>
    </message>
    <message>
        <source>Amounts are counted in this many classes of about equal size, and drawn within them.</source>
        <translation>Los importes se cuentan en este número de clases de tamaño similar y se generan dentro de ellas.</translation>
    </message>
    <message>
        <source>MEAC</source>
        <translation>MEAC</translation>
    </message>
    <message>
        <source>For categorical data. Generates counts item by item, given the few earlier items that reproduce the original table best.</source>
        <translation>Para datos categóricos. Genera recuentos variable a variable, dadas las pocas anteriores que mejor reproducen la tabla original.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, these are special codes and no amounts: %2.</source>
        <translation>En «%1», estos son códigos especiales y no importes: %2.</translation>
    </message>
    <message>
        <source>No record with the cell and the kept values of %1 could be made to pass the edits. Correct those values, or the rules on them.</source>
        <translation>Ningún registro con la celda y los valores conservados de %1 ha podido cumplir los controles. Corrija esos valores o sus reglas.</translation>
    </message>
    <message>
        <source>How many synthetic files to draw.</source>
        <translation>Cuántos ficheros sintéticos generar.</translation>
    </message>
    <message>
        <source>Records that fail an edit</source>
        <translation>Registros que fallan</translation>
    </message>
    <message>
        <source>Imputed first, or left out of the fit. By default they are imputed if all items are amounts with no special codes.</source>
        <translation>Se imputan antes o se excluyen del ajuste. Por defecto se imputan si todas las variables son importes sin códigos especiales.</translation>
    </message>
    <message>
        <source>Impute first</source>
        <translation>Imputar antes</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Order of the items</source>
        <translation>Orden de las variables</translation>
    </message>
    <message>
        <source>These items are drawn first, in this order. The others follow as in the data.</source>
        <translation>Estas variables se generan primero, en este orden. Las demás siguen como en los datos.</translation>
    </message>
    <message>
        <source>Special codes</source>
        <translation>Códigos especiales</translation>
    </message>
    <message>
        <source>Numbers that are no amounts in any item. Codes such as -8 and 999 are found without this.</source>
        <translation>Números que no son importes en ninguna variable. Códigos como -8 y 999 se detectan sin esto.</translation>
    </message>
    <message>
        <source>Numbers that are categories</source>
        <translation>Números que son categorías</translation>
    </message>
    <message>
        <source>Numeric columns whose values are codes. Names such as naics and zip are known without this.</source>
        <translation>Columnas numéricas cuyos valores son códigos. Nombres como naics y zip se reconocen sin esto.</translation>
    </message>
    <message>
        <source>Smooth rare amounts</source>
        <translation>Suavizar importes raros</translation>
    </message>
    <message>
        <source>Blurs amounts that fewer than five records share, and draws the largest and smallest from a fitted tail. Without it, real values are released.</source>
        <translation>Difumina los importes que comparten menos de cinco registros y genera los extremos de una cola ajustada. Sin esto se difunden valores reales.</translation>
    </message>
    <message>
        <source>Pool cells smaller than</source>
        <translation>Agrupar celdas menores que</translation>
    </message>
    <message>
        <source>Smaller cells share one model, in which the cell is a predictor.</source>
        <translation>Las celdas menores comparten un modelo en el que la celda es un predictor.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 records fail an edit.</source>
        <translation>
            <numerusform>%Ln de %L1 registros incumple un control.</numerusform>
            <numerusform>%Ln de %L1 registros incumplen un control.</numerusform>
        </translation>
    </message>
    <message>
        <source>They were left out of the fit.</source>
        <translation>Tales registros se han excluido del ajuste.</translation>
    </message>
    <message>
        <source>They were imputed first, by edit-synthesis, which also fills gaps.</source>
        <translation>Tales registros se han imputado antes con depuración-síntesis, que también imputa faltantes.</translation>
    </message>
    <message>
        <source>The order of the items names &quot;%1&quot;, which is no item.</source>
        <translation>El orden de las variables cita «%1», que no es una variable.</translation>
    </message>
    <message>
        <source>These totals are derived from their parts: %1.</source>
        <translation>Estos totales se derivan de sus partes: %1.</translation>
    </message>
    <message>
        <source>This method needs at least %1 records that fail no edit, and there are %2.</source>
        <translation>Este método necesita al menos %1 registros que no incumplan ningún control, y hay %2.</translation>
    </message>
    <message>
        <source>%1 pooled cells</source>
        <translation>%1 celdas agrupadas</translation>
    </message>
    <message>
        <source>%1 cells share one model, because some are too small for their own.</source>
        <translation>%1 celdas comparten un modelo, porque algunas son demasiado pequeñas para tener uno propio.</translation>
    </message>
    <message>
        <source>Fitting the models</source>
        <translation>Ajustando los modelos</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>En %1: %2</translation>
    </message>
    <message>
        <source>This method does not calibrate to the published totals.</source>
        <translation>Este método no calibra a los totales publicados.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 synthetic records still failed an edit after further draws, and were moved to the nearest passing point.</source>
        <translation>
            <numerusform>%Ln de %L1 registros sintéticos seguía fallando tras más extracciones y se llevó al punto válido más próximo.</numerusform>
            <numerusform>%Ln de %L1 registros sintéticos seguían fallando tras más extracciones y se llevaron al punto válido más próximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has fewer than %2 amounts, too few to model without giving them away. None is drawn.</source>
        <translation>«%1» tiene menos de %2 importes, muy pocos para modelarlos sin revelarlos. No se genera ninguno.</translation>
    </message>
    <message>
        <source>Drawing the synthetic files</source>
        <translation>Generando los ficheros sintéticos</translation>
    </message>
    <message>
        <source>The system&apos;s source of random numbers is not available.</source>
        <translation>La fuente de números aleatorios del sistema no está disponible.</translation>
    </message>
    <message>
        <source>The noise is too small beside the values to protect them. Raise the distance.</source>
        <translation>El ruido es demasiado pequeño frente a los valores para protegerlos. Aumente la distancia.</translation>
    </message>
    <message>
        <source>The logit model of &quot;%1&quot; did not converge. Its last estimates are used.</source>
        <translation>El modelo logit de «%1» no convergió. Se usan sus últimas estimaciones.</translation>
    </message>
    <message>
        <source>The parametric model of &quot;%1&quot; cannot be fitted: it has %L2 coefficients for %L3 records. A tree takes its place.</source>
        <translation>El modelo paramétrico de «%1» no puede ajustarse: tiene %L2 coeficientes para %L3 registros. Lo sustituye un árbol.</translation>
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
        <translation>Bosque aleatorio</translation>
    </message>
    <message>
        <source>Parametric</source>
        <translation>Paramétrico</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Muestreo</translation>
    </message>
    <message>
        <source>Ordered logit</source>
        <translation>Logit ordenado</translation>
    </message>
    <message>
        <source>Models of single items</source>
        <translation>Modelos por variable</translation>
    </message>
    <message>
        <source>Another model than the method&apos;s for some items. An ordered logit takes text in the order of its labels.</source>
        <translation>Un modelo distinto al del método para algunas variables. Un logit ordenado toma el texto en el orden de sus etiquetas.</translation>
    </message>
    <message>
        <source>Draws from a leaf</source>
        <translation>Extracciones de una hoja</translation>
    </message>
    <message>
        <source>Balanced draws use each donor once before any twice. The Bayesian bootstrap adds the uncertainty of the original sample.</source>
        <translation>Las extracciones equilibradas usan cada donante una vez antes de repetir. El bootstrap bayesiano añade la incertidumbre de la muestra original.</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Independientes</translation>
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
        <translation>Mínimo de registros por hoja</translation>
    </message>
    <message>
        <source>Larger leaves protect more and keep less detail. By default 5, and more in very large files.</source>
        <translation>Las hojas mayores protegen más y conservan menos detalle. Por defecto 5, y más en ficheros muy grandes.</translation>
    </message>
    <message>
        <source>Significance (CTREE)</source>
        <translation>Significación (CTREE)</translation>
    </message>
    <message>
        <source>A node is split only if a predictor is significant at this level, allowing for their number.</source>
        <translation>Un nodo solo se divide si un predictor es significativo a este nivel, teniendo en cuenta su número.</translation>
    </message>
    <message>
        <source>Trees (forest)</source>
        <translation>Árboles (bosque)</translation>
    </message>
    <message>
        <source>How many trees the forest of each item has.</source>
        <translation>Cuántos árboles tiene el bosque de cada variable.</translation>
    </message>
    <message>
        <source>A model is given for &quot;%1&quot;, which is no item.</source>
        <translation>Se indica un modelo para «%1», que no es una variable.</translation>
    </message>
    <message>
        <source>For mixed data. Draws each item from similar real records, found by a tree on the items before it. Keeps the most detail.</source>
        <translation>Para datos mixtos. Genera cada variable a partir de registros reales parecidos, hallados con un árbol sobre las anteriores. Conserva el mayor detalle.</translation>
    </message>
    <message>
        <source>Like CART, but a tree splits only where a test finds a dependence. Smaller trees, less detail, more protection.</source>
        <translation>Como CART, pero un árbol solo se divide donde un contraste halla dependencia. Árboles menores, menos detalle, más protección.</translation>
    </message>
    <message>
        <source>Like CART, with many trees. A record draws only from trees that never saw it, which protects kept locations better.</source>
        <translation>Como CART, con muchos árboles. Un registro solo usa árboles que nunca lo vieron, lo que protege mejor las ubicaciones conservadas.</translation>
    </message>
    <message>
        <source>Draws each item from a linear or logit model on the items before it. Keeps main effects and no interactions.</source>
        <translation>Genera cada variable con un modelo lineal o logit sobre las anteriores. Conserva los efectos principales, sin interacciones.</translation>
    </message>
    <message>
        <source>Draws each item on its own. Keeps each column&apos;s distribution and no relationship: a baseline, or test data.</source>
        <translation>Genera cada variable por separado. Conserva la distribución de cada columna, sin relaciones: una referencia o datos de prueba.</translation>
    </message>
    <message>
        <source>not_collected names cells by &quot;%1&quot;, which is not one of the cell columns.</source>
        <translation>not_collected designa celdas por «%1», que no es una columna de celda.</translation>
    </message>
    <message>
        <source>The plan says that %1 does not collect &quot;%2&quot;, but %3 reports it.</source>
        <translation>Según el plan, %1 no recoge «%2», pero %3 la declara.</translation>
    </message>
    <message>
        <source>not_collected names %1, but the data has no such cell.</source>
        <translation>not_collected cita %1, pero los datos no tienen esa celda.</translation>
    </message>
    <message>
        <source>Taken as not collected where %1, as no record there has a value: %2.</source>
        <translation>Se toma como no recogido donde %1, pues ningún registro tiene valor ahí: %2.</translation>
    </message>
    <message>
        <source>With epsilon = %1 in all, an attacker who knows everything else, and must choose between two homes for one worker, %2.</source>
        <translation>Con épsilon = %1 en total, un atacante que sabe todo lo demás y debe elegir entre dos domicilios de un trabajador %2.</translation>
    </message>
    <message>
        <source>With mu = %1, an attacker who knows everything else, and must choose between two neighbouring sets of values for one establishment, %2.</source>
        <translation>Con mu = %1, un atacante que sabe todo lo demás y debe elegir entre dos conjuntos vecinos de valores de un establecimiento %2.</translation>
    </message>
    <message>
        <source>is right at most %L1% of the time, against 50% by chance</source>
        <translation>acierta como mucho el %L1&#xa0;% de las veces, frente al 50&#xa0;% por azar</translation>
    </message>
    <message>
        <source>may in the worst case be right almost always, against 50% by chance: the promise is weak</source>
        <translation>puede en el peor caso acertar casi siempre, frente al 50&#xa0;% por azar: la promesa es débil</translation>
    </message>
    <message>
        <source>The noise follows from a seed that was given, so it is no secret and the run cannot be released.</source>
        <translation>El ruido se deriva de una semilla dada, así que no es secreto y la ejecución no puede difundirse.</translation>
    </message>
    <message>
        <source>This version has no method &quot;%1&quot;. It has: %2.</source>
        <translation>Esta versión no tiene el método «%1». Tiene: %2.</translation>
    </message>
    <message>
        <source>The setting %1 has no effect: %2, the method for these items, does not have it.</source>
        <translation>El ajuste %1 no tiene efecto: %2, el método para estas variables, no lo tiene.</translation>
    </message>
    <message>
        <source>a template needs the key sector.</source>
        <translation>una plantilla necesita la clave sector.</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>una lista de números</translation>
    </message>
    <message>
        <source>a lock needs the keys id and items.</source>
        <translation>un bloqueo necesita las claves id e items.</translation>
    </message>
    <message>
        <source>not_collected needs the keys cell and items.</source>
        <translation>not_collected necesita las claves cell e items.</translation>
    </message>
    <message>
        <source>a number of reporting units, 0.5 or more</source>
        <translation>un número de unidades de declaración, 0.5 o más</translation>
    </message>
    <message>
        <source>a positive number, such as 1 or 0.01</source>
        <translation>un número positivo, como 1 o 0.01</translation>
    </message>
    <message>
        <source>a number above 0 and below 1</source>
        <translation>un número mayor que 0 y menor que 1</translation>
    </message>
    <message>
        <source>The plan names &quot;%1&quot; under %2, but %3 has no such column.</source>
        <translation>El plan cita «%1» en %2, pero %3 no tiene esa columna.</translation>
    </message>
    <message>
        <source>there is no such record</source>
        <translation>ese registro no existe</translation>
    </message>
    <message>
        <source>there is no such item</source>
        <translation>esa variable no existe</translation>
    </message>
    <message>
        <source>the value is missing</source>
        <translation>falta el valor</translation>
    </message>
    <message>
        <source>The lock on &quot;%1&quot; of %2 has no effect: %3.</source>
        <translation>El bloqueo de «%1» en %2 no tiene efecto: %3.</translation>
    </message>
    <message>
        <source>%1 has the cell %2, which the data has not.</source>
        <translation>%1 tiene la celda %2, que no está en los datos.</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>registro %1</translation>
    </message>
    <message>
        <source>%1 has a header, but no records.</source>
        <translation>%1 tiene cabecera, pero no registros.</translation>
    </message>
    <message>
        <source>In %1, record %2 has no valid &quot;%3&quot;.</source>
        <translation>En %1, el registro %2 no tiene un valor válido de «%3».</translation>
    </message>
    <message>
        <source>In %1, record %2 fails the rule %3.</source>
        <translation>En %1, el registro %2 incumple la regla %3.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is gone, and its role with it.</source>
        <translation>La columna «%1» ha desaparecido, y con ella su rol.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; held numbers, and now holds text.</source>
        <translation>La columna «%1» contenía números y ahora contiene texto.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; held text, and now holds numbers.</source>
        <translation>La columna «%1» contenía texto y ahora contiene números.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is new. Check its role.</source>
        <translation>La columna «%1» es nueva. Revise su rol.</translation>
    </message>
    <message>
        <source>The locked &quot;%1&quot; of %2 was %3, and is now %4.</source>
        <translation>El valor bloqueado «%1» de %2 era %3 y ahora es %4.</translation>
    </message>
    <message>
        <source>No edits are derived for births and deaths: no column has the role reporter.</source>
        <translation>No se derivan controles para altas y bajas: ninguna columna tiene el rol reporter.</translation>
    </message>
    <message>
        <source>The label &quot;%1&quot; is listed twice among the reporter types.</source>
        <translation>La etiqueta «%1» figura dos veces entre los tipos de informante.</translation>
    </message>
    <message>
        <source>No record has the reporter type &quot;%1&quot;.</source>
        <translation>Ningún registro tiene el tipo de informante «%1».</translation>
    </message>
    <message>
        <source>No limit is prorated for births and deaths: that needs the months and the flow items.</source>
        <translation>No se prorratea ningún límite para altas y bajas: hacen falta los meses y las variables de flujo.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has two roles, %2 and %3. Choose one.</source>
        <translation>La columna «%1» tiene dos roles, %2 y %3. Elija uno.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken as the id, and is not released.</source>
        <translation>«%1» se toma como identificador y no se difunde.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like an identifier, and is not released. It cannot be the id: records %2 and %3 both have %4.</source>
        <translation>«%1» parece un identificador y no se difunde. No puede servir como tal: los registros %2 y %3 tienen ambos %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like an identifier, and is not released.</source>
        <translation>«%1» parece un identificador y no se difunde.</translation>
    </message>
    <message>
        <source>The rules depend on &quot;%1&quot;, so it defines imputation cells and its labels are released.</source>
        <translation>Las reglas dependen de «%1», así que define celdas de imputación y sus etiquetas se difunden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; scales a bound, so it is kept: it is released as it is.</source>
        <translation>«%1» escala un límite, así que se conserva: se difunde tal cual.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a code. Edit-synthesis takes it as an amount, unless it is a cell.</source>
        <translation>«%1» parece un código. La depuración-síntesis la toma como importe, salvo que sea una celda.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>un valor faltante</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>Record %1 has %2 in &quot;%3&quot;. %4</source>
        <translation>El registro %1 tiene %2 en «%3». %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed under %2, but is no numeric item.</source>
        <translation>«%1» figura en %2, pero no es una variable numérica.</translation>
    </message>
    <message>
        <source>Records %1 and %2 have the duplicate id %3. Remove one, or add a column to the id.</source>
        <translation>Los registros %1 y %2 tienen el mismo identificador %3. Quite uno o añada una columna al identificador.</translation>
    </message>
    <message>
        <source>The cell column &quot;%1&quot; is empty in every record.</source>
        <translation>La columna de celda «%1» está vacía en todos los registros.</translation>
    </message>
    <message>
        <source>A weight must be a positive number.</source>
        <translation>Un peso debe ser un número positivo.</translation>
    </message>
    <message>
        <source>Months in business must be above 0 and at most 12, or missing.</source>
        <translation>Los meses de actividad deben ser más de 0 y como máximo 12, o faltar.</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is no column of numbers in the data.</source>
        <translation>%1 cita «%2», que no es una columna numérica de los datos.</translation>
    </message>
    <message>
        <source>The table of bounds</source>
        <translation>La tabla de límites</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of the bounds holds text.</source>
        <translation>La columna «%1» de los límites contiene texto.</translation>
    </message>
    <message>
        <source>The template</source>
        <translation>La plantilla</translation>
    </message>
    <message>
        <source>The template needs columns for its items: %1.</source>
        <translation>La plantilla necesita columnas para sus variables: %1.</translation>
    </message>
    <message>
        <source>The template&apos;s edits on these items are left out, as they have no column: %1.</source>
        <translation>Se omiten los controles de la plantilla sobre estas variables, que no tienen columna: %1.</translation>
    </message>
    <message>
        <source>The table of bounds needs a column that names the cells, with the same heading as in the data. Its columns are: %1.</source>
        <translation>La tabla de límites necesita una columna que designe las celdas, con el mismo encabezado que en los datos. Sus columnas son: %1.</translation>
    </message>
    <message>
        <source>The table of bounds has no column of numbers, such as lower or upper.</source>
        <translation>La tabla de límites no tiene columnas numéricas, como lower o upper.</translation>
    </message>
    <message>
        <source>Too few records have a value for %1 to suggest bounds.</source>
        <translation>Muy pocos registros tienen valor en %1 para sugerir límites.</translation>
    </message>
    <message>
        <source>any other cell</source>
        <translation>cualquier otra celda</translation>
    </message>
    <message>
        <source>%1 is %2 for %3</source>
        <translation>%1 es %2 para %3</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Faltante</translation>
    </message>
    <message>
        <source>Wrong value</source>
        <translation>Valor erróneo</translation>
    </message>
    <message>
        <source>Slipped decimal</source>
        <translation>Coma desplazada</translation>
    </message>
    <message>
        <source>Wrong unit</source>
        <translation>Unidad errónea</translation>
    </message>
    <message>
        <source>Total off by rounding</source>
        <translation>Total mal redondeado</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Calibrado</translation>
    </message>
    <message>
        <source>Missed the target</source>
        <translation>Objetivo no alcanzado</translation>
    </message>
    <message>
        <source>Left alone: too few companies, or a dominant one</source>
        <translation>Sin tocar: muy pocas empresas, o una dominante</translation>
    </message>
    <message>
        <source>Left alone, so that a sensitive cell does not follow by subtraction</source>
        <translation>Sin tocar, para que una celda sensible no se deduzca por diferencia</translation>
    </message>
    <message>
        <source>Left alone: the published total already discloses a company</source>
        <translation>Sin tocar: el total publicado ya revela una empresa</translation>
    </message>
    <message>
        <source>That id would be the same for two records, so the locked values could not be told apart. Add the other columns of the id first, or unlock the values.</source>
        <translation>Ese identificador sería igual en dos registros y no se distinguirían los valores bloqueados. Añada antes las demás columnas del identificador o desbloquee los valores.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be numbers: record %2 has &quot;%3&quot;. If that stands for a gap, replace the data and give it as a code for a gap.</source>
        <translation>«%1» no puede ser numérica: el registro %2 tiene «%3». Si significa un faltante, sustituya los datos e indíquelo como código de faltante.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the only item. Make another column an item first.</source>
        <translation>«%1» es la única variable. Convierta antes otra columna en variable.</translation>
    </message>
    <message>
        <source>Locked values are found by &quot;%1&quot;. Unlock them before you change its type.</source>
        <translation>Los valores bloqueados se localizan por «%1». Desbloquéelos antes de cambiar su tipo.</translation>
    </message>
    <message>
        <source>No record of %1 has a value of &quot;%2&quot;, so there is nothing to impute it from.</source>
        <translation>Ningún registro de %1 tiene valor en «%2», así que no hay base para imputarla.</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 debe ser %2.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>a single column</source>
        <translation>una sola columna</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>one of &quot;%1&quot;</source>
        <translation>uno de &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a table, as under a heading [%1]</source>
        <translation>una tabla, como bajo un encabezado [%1]</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown.</source>
        <translation>la clave «%1» es desconocida.</translation>
    </message>
    <message>
        <source>The keys here are: %1.</source>
        <translation>Las claves aquí son: %1.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. If it was copied, copy it again; otherwise restore it from a backup.</source>
        <translation>%1 está dañado o incompleto. Si se copió, cópielo de nuevo; si no, restaure una copia de seguridad.</translation>
    </message>
    <message>
        <source>%1 is not a Semblance project.</source>
        <translation>%1 no es un proyecto de Semblance.</translation>
    </message>
    <message>
        <source>The unsaved project</source>
        <translation>El proyecto sin guardar</translation>
    </message>
    <message>
        <source>%1 is already open, in another window or by someone else. Close it there first.</source>
        <translation>%1 ya está abierto, en otra ventana o por otra persona. Ciérrelo antes allí.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing. Check that the file and its folder are still there, and that you may write to both.</source>
        <translation>%1 no puede abrirse para escritura. Compruebe que el fichero y su carpeta siguen ahí y que puede escribir en ambos.</translation>
    </message>
    <message>
        <source>%1 cannot grow, because the disk is full.</source>
        <translation>%1 no puede crecer porque el disco está lleno.</translation>
    </message>
    <message>
        <source>%1 cannot be read or written: %2.</source>
        <translation>%1 no puede leerse o escribirse: %2.</translation>
    </message>
    <message>
        <source>%1 already exists, and a project never replaces a file. Choose another name.</source>
        <translation>%1 ya existe, y un proyecto nunca sustituye un fichero. Elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 cannot be created: %2.</source>
        <translation>%1 no puede crearse: %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>No existe el fichero %1.</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because you may not both read and write it.</source>
        <translation>%1 no puede abrirse porque no tiene a la vez permiso de lectura y de escritura.</translation>
    </message>
    <message>
        <source>%1 was made by a newer release of Semblance: it has format %2, and this release reads up to format %3. Update Semblance to open it.</source>
        <translation>%1 se creó con una versión más reciente de Semblance: tiene el formato %2 y esta lee hasta el %3. Actualice Semblance para abrirlo.</translation>
    </message>
    <message>
        <source>The project has no run %1.</source>
        <translation>El proyecto no tiene la ejecución %1.</translation>
    </message>
    <message>
        <source>Create the project</source>
        <translation>Crear el proyecto</translation>
    </message>
    <message>
        <source>Open the project</source>
        <translation>Abrir el proyecto</translation>
    </message>
    <message>
        <source>Save the project as %1</source>
        <translation>Guardar el proyecto como %1</translation>
    </message>
    <message>
        <source>Delete run %1</source>
        <translation>Borrar la ejecución %1</translation>
    </message>
    <message>
        <source>Finish run %1</source>
        <translation>Terminar la ejecución %1</translation>
    </message>
    <message>
        <source>Send %1 for review</source>
        <translation>Enviar %1 a revisión</translation>
    </message>
    <message>
        <source>File %1.%2, record %3</source>
        <translation>Fichero %1.%2, registro %3</translation>
    </message>
    <message>
        <source>Whole file</source>
        <translation>Todo el fichero</translation>
    </message>
    <message>
        <source>Real unit</source>
        <translation>Unidad real</translation>
    </message>
    <message>
        <source>Someone who knows a few values of %1 could pick this synthetic record, and read the others roughly. Some records come this near by chance.</source>
        <translation>Quien conozca algunos valores de %1 podría elegir este registro sintético y leer aproximadamente los demás. Algunos registros se acercan tanto por azar.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>To the next real unit</source>
        <translation>A la siguiente unidad real</translation>
    </message>
    <message>
        <source>Extreme values</source>
        <translation>Valores extremos</translation>
    </message>
    <message>
        <source>The largest value, or the worst loss, in a cell belongs to a unit that others can name, so it should appear in no synthetic file.</source>
        <translation>El mayor valor, o la peor pérdida, de una celda es de una unidad que otros pueden nombrar, así que no debe aparecer en ningún fichero sintético.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Chance of a match</source>
        <translation>Probabilidad de coincidir</translation>
    </message>
    <message>
        <source>Anyone who knows that %1 is at the extreme of &quot;%2&quot; can read its value, %3.</source>
        <translation>Quien sepa que %1 está en el extremo de «%2» puede leer su valor, %3.</translation>
    </message>
    <message>
        <source>Largest company</source>
        <translation>Mayor empresa</translation>
    </message>
    <message>
        <source>A rival estimates the largest company from the synthetic maximum, or by subtracting itself and the rest from the total; the larger its errors, the better. Each error shown is the least of three ways to pool the files.</source>
        <translation>Un competidor estima la mayor empresa por el máximo sintético, o restando del total su parte y el resto; cuanto mayores sus errores, mejor. Cada error mostrado es el menor de tres formas de combinar los ficheros.</translation>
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
        <translation>Por diferencia</translation>
    </message>
    <message>
        <source>The best of a rival&apos;s six estimates of &quot;%1&quot; for %2 is off by %3. The rival does not know which is the best.</source>
        <translation>La mejor de las seis estimaciones de «%1» para %2 de un competidor yerra en %3. Él no sabe cuál es la mejor.</translation>
    </message>
    <message>
        <source>Few companies</source>
        <translation>Pocas empresas</translation>
    </message>
    <message>
        <source>Dominance</source>
        <translation>Dominancia</translation>
    </message>
    <message>
        <source>p% rule</source>
        <translation>Regla del p%</translation>
    </message>
    <message>
        <source>Sensitive cells</source>
        <translation>Celdas sensibles</translation>
    </message>
    <message>
        <source>A table would suppress these totals, so the synthetic ones should differ from them. The error is a share of the largest company&apos;s value.</source>
        <translation>Una tabla suprimiría estos totales, así que los sintéticos deben diferir de ellos. El error es una proporción del valor de la mayor empresa.</translation>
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
        <translation>Error</translation>
    </message>
    <message>
        <source>A company that subtracts its own &quot;%1&quot; from the synthetic total learns that of the largest, with an error of %2 from the synthesis.</source>
        <translation>Una empresa que resta su propio «%1» del total sintético conoce el de la mayor, con un error de %2 debido a la síntesis.</translation>
    </message>
    <message>
        <source>Kept values</source>
        <translation>Valores conservados</translation>
    </message>
    <message>
        <source>Cell labels and kept columns are real, so each combination of them should be shared by several companies.</source>
        <translation>Las etiquetas de celda y las columnas conservadas son reales, así que varias empresas deben compartir cada combinación.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Anyone who knows these values of %1 learns that it is in the data, and finds the synthetic record that stands for it.</source>
        <translation>Quien conozca estos valores de %1 sabrá que está en los datos y hallará el registro sintético que la representa.</translation>
    </message>
    <message>
        <source>%1 of the real records are unique on the keys (%2), and %3 are also unique, with the same keys, in a synthetic file; the fewer, the better.</source>
        <translation>%1 de los registros reales son únicos en las claves (%2), y %3 lo son también, con las mismas claves, en un fichero sintético; cuantos menos, mejor.</translation>
    </message>
    <message>
        <source>Unique keys</source>
        <translation>Claves únicas</translation>
    </message>
    <message>
        <source>Someone who knows the keys of %1 finds this synthetic record, and may take it for real.</source>
        <translation>Quien conozca las claves de %1 hallará este registro sintético y podrá tomarlo por real.</translation>
    </message>
    <message>
        <source>A combination of the categorical keys is critical when one or two records have it; few should be critical in both files. Counts are means over the files.</source>
        <translation>Una combinación de las claves categóricas es crítica si la tienen uno o dos registros; pocas deberían serlo en ambos ficheros. Los recuentos son medias de los ficheros.</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>Atribución</translation>
    </message>
    <message>
        <source>An attacker looks up a unit&apos;s keys in a synthetic file and reads off an item, or its decile. That should be right little more often than a guess (CAP), and seldom both certain and right (DiSCO; TCAP among the units that are found).</source>
        <translation>Un atacante busca las claves de una unidad en un fichero sintético y lee una variable o su decil. Debería acertar poco más que adivinando (CAP), y rara vez con certeza (DiSCO; TCAP entre las unidades halladas).</translation>
    </message>
    <message>
        <source>By guessing</source>
        <translation>Adivinando</translation>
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
        <translation>Para el %1 de las unidades reales, todos los registros sintéticos con sus claves coinciden en «%2» y aciertan. Adivinando se acierta el %3.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>A forest learns location from the other columns and places the real units. It should do little better from the synthetic files than from other real units.</source>
        <translation>Un bosque aprende la ubicación a partir de las demás columnas y sitúa las unidades reales. No debería hacerlo mucho mejor con los ficheros sintéticos que con otras unidades reales.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>A menos de</translation>
    </message>
    <message>
        <source>From the synthetic files</source>
        <translation>Con los ficheros sintéticos</translation>
    </message>
    <message>
        <source>From other real units</source>
        <translation>Con otras unidades reales</translation>
    </message>
    <message>
        <source>Copied records</source>
        <translation>Registros copiados</translation>
    </message>
    <message>
        <source>A synthetic record that equals a unique real one in every item gives it away. Small values match now and then by chance; the least likely come first.</source>
        <translation>Un registro sintético igual en todas las variables a uno real único lo revela. Los valores pequeños coinciden a veces por azar; los menos probables van primero.</translation>
    </message>
    <message>
        <source>Someone who recognizes %1 by a few of its values learns all the others exactly.</source>
        <translation>Quien reconozca %1 por algunos valores conocerá exactamente todos los demás.</translation>
    </message>
    <message>
        <source>Synthetic records lie %1 times as far from real ones as those do from each other; about 1 is good.</source>
        <translation>Los registros sintéticos distan de los reales %1 veces lo que estos entre sí; en torno a 1 es bueno.</translation>
    </message>
    <message>
        <source>Near copies</source>
        <translation>Casi copias</translation>
    </message>
    <message>
        <source>A near copy is under half as far from one real record as from the next.</source>
        <translation>Una casi copia dista de un registro real menos de la mitad que del siguiente.</translation>
    </message>
    <message>
        <source>A near copy lies within a quarter of the distance to the next real unit.</source>
        <translation>Una casi copia está a menos de un cuarto de la distancia a la siguiente unidad real.</translation>
    </message>
    <message>
        <source>Large units</source>
        <translation>Unidades grandes</translation>
    </message>
    <message>
        <source>The largest units are the easiest to recognize, so each file is searched for each.</source>
        <translation>Las mayores unidades son las más fáciles de reconocer, así que se busca cada una en cada fichero.</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Valores atípicos</translation>
    </message>
    <message>
        <source>An extreme ratio, profit or loss marks a unit, so each file is searched for each.</source>
        <translation>Una ratio, un beneficio o una pérdida extremos señalan a una unidad, así que se busca cada una en cada fichero.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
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
        <translation>La línea %1 del libro de difusiones %2 está dañada. Repárela o restaure una copia de seguridad.</translation>
    </message>
    <message>
        <source>Another release is using the ledger %1. Try again when it has ended.</source>
        <translation>Otra difusión está usando el libro de difusiones %1. Inténtelo cuando termine.</translation>
    </message>
    <message>
        <source>Cannot write the ledger %1, and nothing is released without an entry in it.</source>
        <translation>No se puede escribir el libro de difusiones %1, y nada se difunde sin anotarse en él.</translation>
    </message>
    <message>
        <source>Cannot write the ledger %1: %2. Nothing was released.</source>
        <translation>No se puede escribir el libro de difusiones %1: %2. No se ha difundido nada.</translation>
    </message>
    <message>
        <source>Default policy</source>
        <translation>Política predeterminada</translation>
    </message>
    <message>
        <source>Unnamed policy</source>
        <translation>Política sin nombre</translation>
    </message>
    <message>
        <source>Run again without a seed.</source>
        <translation>Ejecute de nuevo sin semilla.</translation>
    </message>
    <message>
        <source>The noise came from the system&apos;s secure source, and was not kept.</source>
        <translation>El ruido procede de la fuente segura del sistema y no se ha guardado.</translation>
    </message>
    <message>
        <source>The guarantee does not cover %1, whose real values are released. Declare them public in the plan, if they are.</source>
        <translation>La garantía no cubre %1, cuyos valores reales se difunden. Declárelos públicos en el plan, si lo son.</translation>
    </message>
    <message>
        <source>The number of records for each value of the public columns (%1) is released as it is. The plan and its edits count as public too.</source>
        <translation>El número de registros por valor de las columnas públicas (%1) se difunde tal cual. El plan y sus controles también se consideran públicos.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>The distance of &quot;%1&quot; is %2, and the policy demands %3.</source>
        <translation>La distancia de «%1» es %2, y la política exige %3.</translation>
    </message>
    <message>
        <source>At a size of %1, &quot;%2&quot; is protected by %3%, and the policy demands %4%. Raise its distance, or measure it on the logarithm.</source>
        <translation>Con un tamaño de %1, «%2» se protege en un %3&#xa0;%, y la política exige un %4&#xa0;%. Aumente su distancia o mídala en el logaritmo.</translation>
    </message>
    <message>
        <source>Any two homes are neighbours.</source>
        <translation>Dos domicilios cualesquiera son vecinos.</translation>
    </message>
    <message>
        <source>Each item has the least distance, and is protected by %1% or more at its reference size.</source>
        <translation>Cada variable tiene la distancia mínima y se protege en un %1&#xa0;% o más en su tamaño de referencia.</translation>
    </message>
    <message>
        <source>These files spend %1, which with earlier releases of this data makes %2. The policy allows %3.</source>
        <translation>Estos ficheros gastan %1, que con las difusiones anteriores de estos datos suma %2. La política permite %3.</translation>
    </message>
    <message>
        <source>These files spend %1, and the policy allows %2 for all releases of this data.</source>
        <translation>Estos ficheros gastan %1, y la política permite %2 para todas las difusiones de estos datos.</translation>
    </message>
    <message>
        <source>A run with a seed is no trial.</source>
        <translation>Una ejecución con semilla no cuenta como intento.</translation>
    </message>
    <message>
        <source>%1 ran these settings on this data on %2 UTC. Only that first run can be released: picking the one that fits best would give away more than the guarantee says.</source>
        <translation>%1 ejecutó estos ajustes con estos datos el %2 UTC. Solo puede difundirse esa primera ejecución: elegir la que mejor ajusta revelaría más de lo que dice la garantía.</translation>
    </message>
    <message>
        <source>The ledger has no record of this run, so it may be one of several. Ask its author.</source>
        <translation>El libro de difusiones no recoge esta ejecución, así que puede ser una de varias. Pregunte a su autor.</translation>
    </message>
    <message>
        <source>This is the only trial on this data.</source>
        <translation>Es el único intento con estos datos.</translation>
    </message>
    <message>
        <source>This is the first run with its settings, and one of %1 trials on this data. The guarantee does not cover choosing among them by their results.</source>
        <translation>Es la primera ejecución con sus ajustes y uno de %1 intentos con estos datos. La garantía no cubre elegir entre ellos por sus resultados.</translation>
    </message>
    <message>
        <source>Privacy budget</source>
        <translation>Presupuesto de privacidad</translation>
    </message>
    <message>
        <source>Least protection</source>
        <translation>Protección mínima</translation>
    </message>
    <message>
        <source>Public columns</source>
        <translation>Columnas públicas</translation>
    </message>
    <message>
        <source>Secret noise</source>
        <translation>Ruido secreto</translation>
    </message>
    <message>
        <source>First run</source>
        <translation>Primera ejecución</translation>
    </message>
    <message>
        <source>Protected by</source>
        <translation>Protegida en</translation>
    </message>
    <message>
        <source>Neighbouring values</source>
        <translation>Valores vecinos</translation>
    </message>
    <message>
        <source>An attacker can hardly tell a value from any one other in its range.</source>
        <translation>Un atacante apenas puede distinguir un valor de cualquier otro de su rango.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Formally private data</source>
        <translation>Datos con privacidad formal</translation>
    </message>
    <message>
        <source>The homes are synthetic. The numbers of jobs by year, workplace and stratum are real. The flows files add up the first synthetic file by area.</source>
        <translation>Los domicilios son sintéticos. Los números de empleos por año, lugar de trabajo y estrato son reales. Los ficheros flows agregan por área el primer fichero sintético.</translation>
    </message>
    <message>
        <source>Two values are neighbours when they differ by no more than this:</source>
        <translation>Dos valores son vecinos si no difieren en más de esto:</translation>
    </message>
    <message>
        <source>There is one record for each establishment. Its amounts carry heavy noise, which largely cancels in the totals of large groups: use totals, not single records. Where there is a small_areas.csv, it has model estimates with 90% intervals.</source>
        <translation>Hay un registro por establecimiento. Sus importes llevan mucho ruido, que se compensa en gran parte en los totales de grupos grandes: use totales, no registros sueltos. Si existe, small_areas.csv contiene estimaciones por modelo con intervalos al 90&#xa0;%.</translation>
    </message>
    <message>
        <source>Do not stack several synthetic files: average your results over them. codebook.csv describes the columns. Check the files with: sha256sum -c SHA256SUMS</source>
        <translation>No apile varios ficheros sintéticos: promedie sus resultados. codebook.csv describe las columnas. Compruebe los ficheros con: sha256sum -c SHA256SUMS</translation>
    </message>
    <message>
        <source>The release is refused, and nothing was written.</source>
        <translation>Se deniega la difusión y no se ha escrito nada.</translation>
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
        <translation>Datos sintéticos

Los valores sintéticos de estos ficheros se han generado con un modelo.
codebook.csv describe las columnas; un campo vacío es un valor
faltante. Compruebe los ficheros con: sha256sum -c SHA256SUMS

Combinar los ficheros

No apile los ficheros. En cada uno, calcule su estimación q y su varianza u como lo haría
con datos reales. Su estimación es la media de todas las q.

</translation>
    </message>
    <message>
        <source>With a single file, take twice u as its variance.
</source>
        <translation>Con un solo fichero, tome el doble de u como varianza.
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
        <translation>synthetic_i_j es la síntesis j de la imputación i. Con m imputaciones de r síntesis:

  B  la varianza, entre imputaciones, de sus medias de q
  b  la media, sobre las imputaciones, de la varianza de q en cada una
  U  la media de todas las u

  varianza            T = (1 + 1/m) B - b/r + U
  grados de libertad  T^2 / (((1 + 1/m) B)^2 / (m - 1) + (b/r)^2 / (m (r - 1)))

Si T no es positiva, o r es 1, omita b/r en ambas. Use una distribución t.
</translation>
    </message>
    <message>
        <source>With r files, b the variance of q between them and U the mean of the u:

  variance            T = U + b/r
  degrees of freedom  (r - 1) (1 + r U / b)^2

Use a t distribution.
</source>
        <translation>Con r ficheros, b la varianza de q entre ellos y U la media de las u:

  varianza            T = U + b/r
  grados de libertad  (r - 1) (1 + r U / b)^2

Use una distribución t.
</translation>
    </message>
    <message>
        <source>
The files stand for a weighted sample. First multiply each u by the number of records in
its file, over the effective size of that sample. Ask the publisher for that size, and for
the size of the population if you need totals.
</source>
        <translation>
Los ficheros representan una muestra ponderada. Multiplique antes cada u por el número de
registros de su fichero, dividido por el tamaño efectivo de la muestra. Pida al productor
ese tamaño, y el de la población si necesita totales.
</translation>
    </message>
    <message>
        <source>
Changes for the file format

%1
</source>
        <translation>
Cambios por el formato de fichero

%1
</translation>
    </message>
    <message>
        <source>A two-file release hands out real records, which would void the guarantee of these files.</source>
        <translation>Una difusión en dos ficheros entrega registros reales, lo que anularía la garantía de estos ficheros.</translation>
    </message>
    <message>
        <source>The sign-off by %1 is void: the files, the policy or the overrides have changed since.</source>
        <translation>El visto bueno de %1 ha caducado: los ficheros, la política o las excepciones han cambiado.</translation>
    </message>
    <message>
        <source>Signed off by %1.</source>
        <translation>Visto bueno de %1.</translation>
    </message>
    <message>
        <source>Nobody has signed off, and the policy does not demand it.</source>
        <translation>Nadie ha dado el visto bueno, y la política no lo exige.</translation>
    </message>
    <message>
        <source>The policy demands a sign-off.</source>
        <translation>La política exige un visto bueno.</translation>
    </message>
    <message>
        <source>The policy demands a sign-off by someone other than the author, %1.</source>
        <translation>La política exige el visto bueno de alguien distinto del autor, %1.</translation>
    </message>
    <message>
        <source>These files may not be released. They fail on: %1.</source>
        <translation>Estos ficheros no pueden difundirse. Fallan en: %1.</translation>
    </message>
    <message>
        <source>These files may not be released until they are signed off.</source>
        <translation>Estos ficheros no pueden difundirse hasta tener el visto bueno.</translation>
    </message>
    <message>
        <source>These files may be released, because a reviewer overrode: %1.</source>
        <translation>Estos ficheros pueden difundirse, porque se concedió una excepción a: %1.</translation>
    </message>
    <message>
        <source>These files may be released: they fail no rule of the policy.</source>
        <translation>Estos ficheros pueden difundirse: no incumplen ninguna regla de la política.</translation>
    </message>
    <message>
        <source>Mind the caution on: %1.</source>
        <translation>Atienda a la advertencia sobre: %1.</translation>
    </message>
    <message>
        <source>Overridden by %1: %2</source>
        <translation>Excepción de %1: %2</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>Visto bueno</translation>
    </message>
    <message>
        <source>Noise that is no secret protects nothing, so this rule cannot be overridden.</source>
        <translation>Un ruido que no es secreto no protege nada, así que esta regla no admite excepciones.</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot; to override.</source>
        <translation>No existe la regla «%1» para conceder una excepción.</translation>
    </message>
    <message>
        <source>The policy allows no overrides.</source>
        <translation>La política no permite excepciones.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; does not fail, so there is nothing to override.</source>
        <translation>La regla «%1» no se incumple, así que no cabe excepción.</translation>
    </message>
    <message>
        <source>An override needs a reason, which goes on record.</source>
        <translation>Una excepción necesita un motivo, que queda registrado.</translation>
    </message>
    <message>
        <source>Files that fail a rule cannot be signed off.</source>
        <translation>Los ficheros que incumplen una regla no pueden recibir el visto bueno.</translation>
    </message>
    <message>
        <source>You made these files, and the policy demands that someone else signs them off.</source>
        <translation>Usted creó estos ficheros, y la política exige que otra persona les dé el visto bueno.</translation>
    </message>
    <message>
        <source>Pass</source>
        <comment>the outcome of a rule</comment>
        <translation>Cumple</translation>
    </message>
    <message>
        <source>Fail</source>
        <comment>the outcome of a rule</comment>
        <translation>Incumple</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>No procede</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>Excepción</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>%1 on %2 UTC</source>
        <translation>%1 el %2 UTC</translation>
    </message>
    <message>
        <source>%1: the worst cases</source>
        <translation>%1: los peores casos</translation>
    </message>
    <message>
        <source>The first case. %1</source>
        <translation>El primer caso. %1</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>All defaults.</source>
        <translation>Todo por defecto.</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Política</translation>
    </message>
    <message>
        <source>Measured by</source>
        <translation>Medido con</translation>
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
        <translation>Excepción</translation>
    </message>
    <message>
        <source>Void override</source>
        <translation>Excepción caducada</translation>
    </message>
    <message>
        <source>Record of the review</source>
        <translation>Acta de la revisión</translation>
    </message>
    <message>
        <source>Disclosure review of %1</source>
        <translation>Revisión de confidencialidad de %1</translation>
    </message>
    <message>
        <source>Confidential. This report holds reported values: do not publish it.</source>
        <translation>Confidencial. Este informe contiene valores declarados: no lo publique.</translation>
    </message>
    <message>
        <source>Synthetic files: %1, made by Semblance with %2.</source>
        <translation>Ficheros sintéticos: %1, generados por Semblance con %2.</translation>
    </message>
    <message>
        <source>Synthetic files: %1, made or changed by another program.</source>
        <translation>Ficheros sintéticos: %1, generados o modificados por otro programa.</translation>
    </message>
    <message>
        <source>Original records: %1. Columns to be released: %2.</source>
        <translation>Registros originales: %1. Columnas que se difunden: %2.</translation>
    </message>
    <message>
        <source>The reviewer&apos;s notes</source>
        <translation>Notas de la revisión</translation>
    </message>
    <message>
        <source>These rules look for known kinds of disclosure. None of them is a formal guarantee.</source>
        <translation>Estas reglas buscan formas conocidas de revelación. Ninguna es una garantía formal.</translation>
    </message>
    <message>
        <source>File %1.%2: </source>
        <translation>Fichero %1.%2: </translation>
    </message>
    <message>
        <source>An independent sample would give about %1, and the limit is %2.</source>
        <translation>Una muestra independiente daría en torno a %1, y el límite es %2.</translation>
    </message>
    <message>
        <source>This cannot be measured. %1</source>
        <translation>Esto no puede medirse. %1</translation>
    </message>
    <message>
        <source>The synthetic files have no records.</source>
        <translation>Los ficheros sintéticos no tienen registros.</translation>
    </message>
    <message>
        <source>%1 of %2 synthetic records are exact copies of a unique real record.</source>
        <translation>Copias exactas de un registro real único: %1 de %2 registros sintéticos.</translation>
    </message>
    <message>
        <source>Real records are copied exactly, in more detail than chance can explain: %1 of them.</source>
        <translation>Hay registros reales copiados exactamente, con más detalle del que explica el azar. Número: %1.</translation>
    </message>
    <message>
        <source>A synthetic file is close to a copy: it has %1 of the %2 kinds of real record exactly as often as the original. The limit is %3.</source>
        <translation>Un fichero sintético es casi una copia: tiene %1 de los %2 tipos de registro real exactamente tantas veces como el original. El límite es %3.</translation>
    </message>
    <message>
        <source>None is in more detail than chance can explain.</source>
        <translation>Ninguna tiene más detalle del que explica el azar.</translation>
    </message>
    <message>
        <source>None of the %1 most extreme real values is in the synthetic files.</source>
        <translation>Ninguno de los %1 valores reales más extremos está en los ficheros sintéticos.</translation>
    </message>
    <message>
        <source>The synthetic files hold %1 of the %2 most extreme real values, among them that of &quot;%3&quot;. Chance does not explain this.</source>
        <translation>Los ficheros sintéticos contienen %1 de los %2 valores reales más extremos, entre ellos el de «%3». El azar no lo explica.</translation>
    </message>
    <message>
        <source>The synthetic files hold %1 of the %2 most extreme real values, among them that of &quot;%3&quot;, as an independent sample may by chance.</source>
        <translation>Los ficheros sintéticos contienen %1 de los %2 valores reales más extremos, entre ellos el de «%3», como puede ocurrir por azar en una muestra independiente.</translation>
    </message>
    <message>
        <source>%1 of %2 sampled synthetic records are near copies of one real record.</source>
        <translation>Casi copias de un registro real: %1 de %2 registros sintéticos muestreados.</translation>
    </message>
    <message>
        <source>In %1 of %2 searches, a large unit has a near copy in a synthetic file.</source>
        <translation>En %1 de %2 búsquedas, una unidad grande tiene una casi copia en un fichero sintético.</translation>
    </message>
    <message>
        <source>In %1 of %2 searches, a unit with an extreme ratio, profit or loss has a near copy in a synthetic file.</source>
        <translation>En %1 de %2 búsquedas, una unidad con ratio, beneficio o pérdida extremos tiene una casi copia en un fichero sintético.</translation>
    </message>
    <message>
        <source>The largest companies were scaled by a secret factor of at least %1%, so an estimate that comes close does so by chance.</source>
        <translation>Las mayores empresas se reescalaron al menos un %1&#xa0;% con un factor secreto, así que una estimación cercana lo es por azar.</translation>
    </message>
    <message>
        <source>No largest company stands out from the second by more than %1%.</source>
        <translation>Ninguna mayor empresa supera a la segunda en más del %1&#xa0;%.</translation>
    </message>
    <message>
        <source>A rival can estimate the largest company of a cell within %1% in %2 of the %3 cases where it stands out. The limit is %4.</source>
        <translation>Un competidor puede estimar la mayor empresa de una celda con un error menor del %1&#xa0;% en %2 de los %3 casos en que destaca. El límite es %4.</translation>
    </message>
    <message>
        <source>A rival can estimate the largest company within %1% in %2 of the %3 items where it stands out. The limit is %4.</source>
        <translation>Un competidor puede estimar la mayor empresa con un error menor del %1&#xa0;% en %2 de las %3 variables en que destaca. El límite es %4.</translation>
    </message>
    <message>
        <source>Some estimates are within %1%, as happens by chance.</source>
        <translation>Algunas estimaciones yerran menos del %1&#xa0;%, como ocurre por azar.</translation>
    </message>
    <message>
        <source>None of the %1 totals has too few companies, or dominant ones.</source>
        <translation>Ninguno de los %1 totales tiene muy pocas empresas, o dominantes.</translation>
    </message>
    <message>
        <source>The synthetic files reproduce %1 of the %2 totals that have too few companies, or dominant ones. The limit is half.</source>
        <translation>Los ficheros sintéticos reproducen %1 de los %2 totales con muy pocas empresas, o dominantes. El límite es la mitad.</translation>
    </message>
    <message>
        <source>At least %1 companies share each released value of %2.</source>
        <translation>Al menos %1 empresas comparten cada valor difundido de %2.</translation>
    </message>
    <message>
        <source>Real values of %1 are released as they are, and %2 of them belong to fewer than %3 companies. Coarsen them, or declare the columns public if they are.</source>
        <translation>Los valores reales de %1 se difunden tal cual; los que son de menos de %3 empresas suman %2. Agréguelos o declare públicas las columnas si lo son.</translation>
    </message>
    <message>
        <source>No key is synthesized: see the kept values.</source>
        <translation>No se sintetiza ninguna clave: véanse los valores conservados.</translation>
    </message>
    <message>
        <source>%1 of %2 synthetic records have the keys of a real record that is unique on them.</source>
        <translation>Con las claves de un registro real único en ellas: %1 de %2 registros sintéticos.</translation>
    </message>
    <message>
        <source>%1 of %2 synthetic records whose keys point to one real unit give its value.</source>
        <translation>En %1 de %2 registros sintéticos cuyas claves señalan a una sola unidad real, el valor es el suyo.</translation>
    </message>
    <message>
        <source>At worst, for &quot;%1&quot;: %2</source>
        <translation>En el peor caso, para «%1»: %2</translation>
    </message>
    <message>
        <source>No synthetic record has keys that point to one real unit.</source>
        <translation>Ningún registro sintético tiene claves que señalen a una sola unidad real.</translation>
    </message>
    <message>
        <source>No location is released.</source>
        <translation>No se difunde ninguna ubicación.</translation>
    </message>
    <message>
        <source>A model learnt from the synthetic files places %1 of %2 real units within a distance of %3.</source>
        <translation>Un modelo entrenado con los ficheros sintéticos sitúa %1 de %2 unidades reales a menos de %3.</translation>
    </message>
    <message>
        <source>In %1 of %2 searches, the synthetic record most like a real one lies within a distance of %3 of it.</source>
        <translation>En %1 de %2 búsquedas, el registro sintético más parecido a uno real está a menos de %3 de él.</translation>
    </message>
    <message>
        <source>The ledger has no other release of this data.</source>
        <translation>El libro de difusiones no recoge otra difusión de estos datos.</translation>
    </message>
    <message>
        <source>Other releases of this data in the ledger: %1, the last on %2 by %3. Each adds to the risk, which is measured here for these files alone.</source>
        <translation>Otras difusiones de estos datos en el libro: %1, la última el %2 por %3. Cada una aumenta el riesgo, que aquí se mide solo para estos ficheros.</translation>
    </message>
    <message>
        <source>The policy allows %1 in all.</source>
        <translation>La política permite %1 en total.</translation>
    </message>
    <message>
        <source>Linkage</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Earlier releases</source>
        <translation>Difusiones anteriores</translation>
    </message>
    <message>
        <source>A two-file release needs location columns in the synthetic files.</source>
        <translation>Una difusión en dos ficheros necesita columnas de ubicación en los ficheros sintéticos.</translation>
    </message>
    <message>
        <source>The two files of a release need separate folders, and neither may lie in the other.</source>
        <translation>Los dos ficheros de una difusión necesitan carpetas separadas, sin que una esté dentro de la otra.</translation>
    </message>
    <message>
        <source>The synthetic files have no column &quot;%1&quot;.</source>
        <translation>Los ficheros sintéticos no tienen la columna «%1».</translation>
    </message>
    <message>
        <source>Without its geography, the original has no column left.</source>
        <translation>Sin su geografía, al original no le queda ninguna columna.</translation>
    </message>
    <message>
        <source>CONFIDENTIAL: real records. Never publish this folder.

They have no ids and no fine geography, and are in random order.

</source>
        <translation>CONFIDENCIAL: registros reales. No publique nunca esta carpeta.

No tienen identificadores ni geografía detallada, y están en orden aleatorio.

</translation>
    </message>
    <message>
        <source>This is one half of a two-file release, for controlled access. One half has the real records
without their locations, and the other has synthetic records with locations. Nobody may have
access to both at the same time.
</source>
        <translation>Esta es una mitad de una difusión en dos ficheros, de acceso controlado. Una contiene los
registros reales sin ubicación, y la otra, registros sintéticos con ubicación. Nadie puede
tener acceso a ambas a la vez.
</translation>
    </message>
    <message>
        <source>The worst-fitting distributions, on a log scale</source>
        <translation>Las distribuciones peor ajustadas, en escala logarítmica</translation>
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
        <translation>Diferencia</translation>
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
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Solapamiento</translation>
    </message>
    <message>
        <source>The worst-fitting tables</source>
        <translation>Las tablas peor ajustadas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Degrees of freedom</source>
        <translation>Grados de libertad</translation>
    </message>
    <message>
        <source>Largest gap in a total</source>
        <translation>Mayor desviación de un total</translation>
    </message>
    <message>
        <source>Mean KS distance</source>
        <translation>Distancia KS media</translation>
    </message>
    <message>
        <source>Mean difference in correlation, on logs</source>
        <translation>Diferencia media de correlación, en logaritmos</translation>
    </message>
    <message>
        <source>Mean overlap of ratio slopes</source>
        <translation>Solapamiento medio de las pendientes</translation>
    </message>
    <message>
        <source>Mean S_pMSE of the tables</source>
        <translation>S_pMSE medio de las tablas</translation>
    </message>
    <message>
        <source>Logistic propensity ratio</source>
        <translation>Razón de propensión logística</translation>
    </message>
    <message>
        <source>CART propensity ratio</source>
        <translation>Razón de propensión CART</translation>
    </message>
    <message>
        <source>The original for relationships: %1; for totals: %2.</source>
        <translation>El original para las relaciones: %1; para los totales: %2.</translation>
    </message>
    <message>
        <source>Utility</source>
        <translation>Utilidad</translation>
    </message>
    <message>
        <source>Ratio slopes</source>
        <translation>Pendientes de las ratios</translation>
    </message>
    <message>
        <source>A model of %1</source>
        <translation>Un modelo de %1</translation>
    </message>
    <message>
        <source>Small classes</source>
        <translation>Clases pequeñas</translation>
    </message>
    <message>
        <source>There is no item besides the key.</source>
        <translation>No hay más variable que la clave.</translation>
    </message>
    <message>
        <source>No synthesized item varies in the original.</source>
        <translation>Ninguna variable sintetizada varía en el original.</translation>
    </message>
    <message>
        <source>It needs at least three original records.</source>
        <translation>Hacen falta al menos tres registros originales.</translation>
    </message>
    <message>
        <source>No record stands out in the numeric items.</source>
        <translation>Ningún registro destaca en las variables numéricas.</translation>
    </message>
    <message>
        <source>No synthesized item is an amount.</source>
        <translation>Ninguna variable sintetizada es un importe.</translation>
    </message>
    <message>
        <source>No item has a rare extreme value.</source>
        <translation>Ninguna variable tiene un valor extremo raro.</translation>
    </message>
    <message>
        <source>No column is released as it is, apart from any that are declared public.</source>
        <translation>Ninguna columna se difunde tal cual, salvo las declaradas públicas.</translation>
    </message>
    <message>
        <source>No key is categorical.</source>
        <translation>Ninguna clave es categórica.</translation>
    </message>
    <message>
        <source>In the original</source>
        <translation>En el original</translation>
    </message>
    <message>
        <source>In a synthetic file</source>
        <translation>En un fichero sintético</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevas</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminadas</translation>
    </message>
    <message>
        <source>Critical in the original</source>
        <translation>Críticas en el original</translation>
    </message>
    <message>
        <source>Critical in a synthetic file</source>
        <translation>Críticas en un fichero sintético</translation>
    </message>
    <message>
        <source>Critical in both</source>
        <translation>Críticas en ambos</translation>
    </message>
    <message>
        <source>Critical, and now absent</source>
        <translation>Críticas, ahora ausentes</translation>
    </message>
    <message>
        <source>Critical, and now common</source>
        <translation>Críticas, ahora comunes</translation>
    </message>
    <message>
        <source>Common, and now critical</source>
        <translation>Comunes, ahora críticas</translation>
    </message>
    <message>
        <source>New and critical</source>
        <translation>Nuevas y críticas</translation>
    </message>
    <message>
        <source>The synthetic files have no key: no column that an attacker is taken to know.</source>
        <translation>Los ficheros sintéticos no tienen clave: ninguna columna que se suponga conocida por un atacante.</translation>
    </message>
    <message>
        <source>The records differ in nothing but their locations.</source>
        <translation>Los registros solo difieren en su ubicación.</translation>
    </message>
    <message>
        <source>The files have no pair of coordinates with other columns beside it.</source>
        <translation>Los ficheros no tienen un par de coordenadas junto con otras columnas.</translation>
    </message>
    <message>
        <source>It needs at least %1 records with a location.</source>
        <translation>Hacen falta al menos %1 registros con ubicación.</translation>
    </message>
    <message>
        <source>Measuring risk</source>
        <translation>Midiendo el riesgo</translation>
    </message>
    <message>
        <source>The linear program of the table could not be solved. Try a table with fewer levels.</source>
        <translation>No se ha podido resolver el programa lineal de la tabla. Pruebe con menos niveles.</translation>
    </message>
    <message>
        <source>The table has %L1 cells, and cell suppression takes at most %L2. Choose coarser areas or industries.</source>
        <translation>La tabla tiene %L1 celdas, y la supresión admite como máximo %L2. Elija áreas o actividades más agregadas.</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;.</source>
        <translation>Dos columnas se llaman «%1».</translation>
    </message>
    <message>
        <source>There is no column named &quot;%1&quot;.</source>
        <translation>Ninguna columna se llama «%1».</translation>
    </message>
    <message>
        <source>Areas need two location columns that every file has.</source>
        <translation>Las áreas necesitan dos columnas de ubicación presentes en todos los ficheros.</translation>
    </message>
    <message>
        <source>Areas need an item that every file has, besides the location.</source>
        <translation>Las áreas necesitan, además de la ubicación, una variable presente en todos los ficheros.</translation>
    </message>
    <message>
        <source>An area has no figure in a file that has no records there.</source>
        <translation>Un área no tiene cifra en un fichero sin registros en ella.</translation>
    </message>
    <message>
        <source>A file has no records to estimate it from.</source>
        <translation>Un fichero no tiene registros para estimarlo.</translation>
    </message>
    <message>
        <source>A file has too few records for an interval.</source>
        <translation>Un fichero tiene muy pocos registros para un intervalo.</translation>
    </message>
    <message>
        <source>An interval needs at least two synthetic files.</source>
        <translation>Un intervalo necesita al menos dos ficheros sintéticos.</translation>
    </message>
    <message>
        <source>An interval needs at least two imputations, each with the same number of synthetic files, at least two.</source>
        <translation>Un intervalo necesita al menos dos imputaciones, cada una con el mismo número de ficheros sintéticos, dos como mínimo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds numbers in the original, but &quot;%2&quot; in record %3 of a synthetic file.</source>
        <translation>«%1» contiene números en el original, pero «%2» en el registro %3 de un fichero sintético.</translation>
    </message>
    <message>
        <source>Every weight in &quot;%1&quot; must be a number above zero.</source>
        <translation>Cada peso de «%1» debe ser un número mayor que cero.</translation>
    </message>
    <message>
        <source>There is no synthetic file to compare.</source>
        <translation>No hay ningún fichero sintético que comparar.</translation>
    </message>
    <message>
        <source>The synthetic files have no column in common with the original, which has %1.</source>
        <translation>Los ficheros sintéticos no tienen columnas en común con el original, que tiene %1.</translation>
    </message>
    <message>
        <source>Not compared, because a synthetic file lacks them: %1.</source>
        <translation>No se comparan, porque faltan en un fichero sintético: %1.</translation>
    </message>
    <message>
        <source>Synthetic totals are scaled to the size of the original.</source>
        <translation>Los totales sintéticos se elevan al tamaño del original.</translation>
    </message>
    <message>
        <source>Synthetic totals are scaled to the weighted population.</source>
        <translation>Los totales sintéticos se elevan a la población ponderada.</translation>
    </message>
    <message>
        <source>Passing records</source>
        <translation>Registros válidos</translation>
    </message>
    <message>
        <source>A pair has no correlation where one of its items does not vary in the records that have both.</source>
        <translation>Un par no tiene correlación si una de sus variables no varía en los registros que tienen ambas.</translation>
    </message>
    <message>
        <source>Correlations need two numeric columns.</source>
        <translation>Las correlaciones necesitan dos columnas numéricas.</translation>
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
        <translation>«%1» no es una columna presente en todos los ficheros.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot predict itself.</source>
        <translation>«%1» no puede predecirse a sí misma.</translation>
    </message>
    <message>
        <source>A linear model needs numbers to predict, and &quot;%1&quot; holds categories.</source>
        <translation>Un modelo lineal predice números, y «%1» contiene categorías.</translation>
    </message>
    <message>
        <source>A file has no more complete records than the model has coefficients.</source>
        <translation>Un fichero no tiene más registros completos que coeficientes el modelo.</translation>
    </message>
    <message>
        <source>What the model predicts does not vary in a file.</source>
        <translation>Lo que predice el modelo no varía en un fichero.</translation>
    </message>
    <message>
        <source>In a file the predictors tell some outcomes with certainty, so the coefficients are not finite.</source>
        <translation>En un fichero los predictores determinan algunos resultados con certeza, así que los coeficientes no son finitos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no model. Write one such as &quot;sales ~ payroll + employment&quot;.</source>
        <translation>«%1» no es un modelo. Escriba uno como &quot;sales ~ payroll + employment&quot;.</translation>
    </message>
    <message>
        <source>The model has %1 coefficients, and the limit is %2.</source>
        <translation>El modelo tiene %1 coeficientes, y el límite es %2.</translation>
    </message>
    <message>
        <source>In a file it is constant, or follows from the predictors before it.</source>
        <translation>En un fichero es constante o se deduce de los predictores anteriores.</translation>
    </message>
    <message>
        <source>The original has no values of it.</source>
        <translation>El original no tiene valores de ella.</translation>
    </message>
    <message>
        <source>The synthetic files have no values of it.</source>
        <translation>Los ficheros sintéticos no tienen valores de ella.</translation>
    </message>
    <message>
        <source>One value has no deviation.</source>
        <translation>Un solo valor no tiene desviación típica.</translation>
    </message>
    <message>
        <source>The original total is zero, so no gap relates to it.</source>
        <translation>El total original es cero, así que no hay desviación relativa.</translation>
    </message>
    <message>
        <source>It needs at least %1 records in each file.</source>
        <translation>Hacen falta al menos %1 registros en cada fichero.</translation>
    </message>
    <message>
        <source>The logistic model would have %1 terms, and these records allow %2.</source>
        <translation>El modelo logístico tendría %1 términos, y estos registros permiten %2.</translation>
    </message>
    <message>
        <source>No column varies, so nothing could tell the files apart.</source>
        <translation>Ninguna columna varía, así que nada podría distinguir los ficheros.</translation>
    </message>
    <message>
        <source>With shuffled labels no tree found a split, so there is nothing to compare with.</source>
        <translation>Con las etiquetas permutadas ningún árbol halló una división, así que no hay con qué comparar.</translation>
    </message>
    <message>
        <source>The original or the synthetic files have no records here.</source>
        <translation>El original o los ficheros sintéticos no tienen registros aquí.</translation>
    </message>
    <message>
        <source>All records are in one cell of the table.</source>
        <translation>Todos los registros están en una sola celda de la tabla.</translation>
    </message>
    <message>
        <source>No cell has records of both files, so G is not defined.</source>
        <translation>Ninguna celda tiene registros de ambos ficheros, así que G no está definido.</translation>
    </message>
    <message>
        <source>No reported record passes every edit, so relationships are compared with all records.</source>
        <translation>Ningún registro declarado cumple todos los controles, así que las relaciones se comparan con todos los registros.</translation>
    </message>
    <message>
        <source>Measuring utility</source>
        <translation>Midiendo la utilidad</translation>
    </message>
    <message>
        <source>Each item&apos;s total, centre and spread should be close in both files, and its KS distance, the widest gap between the two distributions, near 0.</source>
        <translation>El total, el centro y la dispersión de cada variable deben ser parecidos en ambos ficheros, y su distancia KS, la mayor separación entre las dos distribuciones, cercana a 0.</translation>
    </message>
    <message>
        <source>A correlation says how closely two items move together; differences near 0 mean that the synthetic files keep those relationships.</source>
        <translation>Una correlación indica cuánto varían juntas dos variables; diferencias cercanas a 0 significan que los ficheros sintéticos conservan esas relaciones.</translation>
    </message>
    <message>
        <source>An analyst&apos;s 95% interval for each mean should be much the same from both files: an overlap of 100% is perfect, and one below 0 means that they lie apart.</source>
        <translation>El intervalo al 95&#xa0;% de cada media debe ser casi igual en ambos ficheros: un solapamiento del 100&#xa0;% es perfecto, y por debajo de 0 están separados.</translation>
    </message>
    <message>
        <source>A slope is the typical ratio of the two items of an edit; the more its 95% intervals overlap, the better the synthetic files keep it.</source>
        <translation>Una pendiente es la ratio típica de las dos variables de un control; cuanto más se solapan sus intervalos al 95&#xa0;%, mejor la conservan los ficheros sintéticos.</translation>
    </message>
    <message>
        <source>The same regression is fitted to both files; the more the 95% intervals of its coefficients overlap, the surer an analyst reaches the same conclusion.</source>
        <translation>Se ajusta la misma regresión a ambos ficheros; cuanto más se solapan los intervalos al 95&#xa0;% de sus coeficientes, más seguro es llegar a la misma conclusión.</translation>
    </message>
    <message>
        <source>A model tries to tell synthetic records from original ones; a ratio of about 1 or 2 means that it does no better than chance, and one near 0 that the files agree more closely than two samples would.</source>
        <translation>Un modelo intenta distinguir los registros sintéticos de los originales; con una razón de 1 o 2 no supera al azar, y cerca de 0 los ficheros se parecen más que dos muestras.</translation>
    </message>
    <message>
        <source>S_pMSE compares the counts of each one- and two-way table; chance gives about 1 or 2, or more if the original has fewer records, and above 10 the table is poorly kept.</source>
        <translation>El S_pMSE compara los recuentos de cada tabla de una y dos dimensiones; el azar da 1 o 2, o más si el original es menor, y por encima de 10 la tabla se conserva mal.</translation>
    </message>
    <message>
        <source>A category with under 5% of the records should have overlapping intervals for its share in both files.</source>
        <translation>En una categoría con menos del 5&#xa0;% de los registros, los intervalos de su proporción en ambos ficheros deben solaparse.</translation>
    </message>
    <message>
        <source>The mean or rate in each cell of a grid should be close in both files wherever the cell has many records.</source>
        <translation>La media o tasa de cada celda de una rejilla debe ser parecida en ambos ficheros donde haya muchos registros.</translation>
    </message>
    <message>
        <source>Pearson</source>
        <translation>Pearson</translation>
    </message>
    <message>
        <source>Pearson on logs</source>
        <translation>Pearson, en logaritmos</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>Spearman</translation>
    </message>
    <message>
        <source>It does not vary, so its interval has no width.</source>
        <translation>No varía, así que su intervalo no tiene anchura.</translation>
    </message>
    <message>
        <source>(%1 others)</source>
        <translation>(otras %1)</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(faltante)</translation>
    </message>
    <message>
        <source>Original and synthetic</source>
        <translation>Original y sintético</translation>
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
        <translation>Se depura, imputa y sintetiza.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id.</translation>
    </message>
    <message>
        <source>Names a record, alone or with other columns. Never released.</source>
        <translation>Designa un registro, sola o con otras columnas. Nunca se difunde.</translation>
    </message>
    <message>
        <source>Groups the establishments of one owner. Never released.</source>
        <translation>Agrupa los establecimientos de un mismo titular. Nunca se difunde.</translation>
    </message>
    <message>
        <source>Splits the records into imputation cells. Its labels are released.</source>
        <translation>Divide los registros en celdas de imputación. Sus etiquetas se difunden.</translation>
    </message>
    <message>
        <source>Reporter type</source>
        <translation>Tipo de informante</translation>
    </message>
    <message>
        <source>Full-year reporters, births and deaths. It splits the cells, and its labels are released.</source>
        <translation>Informantes de año completo, altas y bajas. Divide las celdas y sus etiquetas se difunden.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservada</translation>
    </message>
    <message>
        <source>Released as it is. The model conditions on it.</source>
        <translation>Se difunde tal cual. El modelo se condiciona a ella.</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Meses</translation>
    </message>
    <message>
        <source>Months in business, which scale the flows. Released as it is.</source>
        <translation>Meses de actividad, que escalan los flujos. Se difunde tal cual.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>The sampling weight. Never released.</source>
        <translation>El peso muestral. Nunca se difunde.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>No usada</translation>
    </message>
    <message>
        <source>Left out of the model, and never released.</source>
        <translation>Queda fuera del modelo y nunca se difunde.</translation>
    </message>
    <message>
        <source>(any other)</source>
        <translation>(cualquier otra)</translation>
    </message>
    <message>
        <source>There is no ratio rule with enough records to suggest bounds for. Add a ratio first.</source>
        <translation>Ninguna regla de ratio tiene registros suficientes para sugerir límites. Añada antes una ratio.</translation>
    </message>
    <message>
        <source>Resistant fences</source>
        <translation>Vallas resistentes</translation>
    </message>
    <message>
        <source>Quantiles (middle 99%)</source>
        <translation>Cuantiles (99&#xa0;% central)</translation>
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
        <translation>Residuo</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Failing records: %1 under “%2”, %3 now. Newly failing: %4. No longer failing: %5.</source>
        <translation>Registros que fallan: %1 con «%2», %3 ahora. Nuevos fallos: %4. Ya no fallan: %5.</translation>
    </message>
    <message>
        <source>“%1” says the same as the present rules.</source>
        <translation>«%1» dice lo mismo que las reglas actuales.</translation>
    </message>
    <message>
        <source>The failing records cannot be compared. %1</source>
        <translation>Los registros que fallan no pueden compararse. %1</translation>
    </message>
    <message>
        <source>Add Rules</source>
        <translation>Añadir reglas</translation>
    </message>
    <message>
        <source>Sector Template</source>
        <translation>Plantilla sectorial</translation>
    </message>
    <message>
        <source>Item of the template</source>
        <translation>Variable de la plantilla</translation>
    </message>
    <message>
        <source>Your column</source>
        <translation>Su columna</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sector</translation>
    </message>
    <message>
        <source>Add the rules of a sector template</source>
        <translation>Añadir las reglas de una plantilla sectorial</translation>
    </message>
    <message>
        <source>Not collected</source>
        <translation>No recogida</translation>
    </message>
    <message>
        <source>A column can stand for one item only.</source>
        <translation>Una columna solo puede representar una variable.</translation>
    </message>
    <message>
        <source>Ratios: %1 of %2, with bounds suggested from your data. Balances: %3 of %4. No item may be negative. Rules that you have already stay as they are.</source>
        <translation>Ratios: %1 de %2, con límites sugeridos por sus datos. Balances: %3 de %4. Ninguna variable puede ser negativa. Las reglas que ya tiene no cambian.</translation>
    </message>
    <message>
        <source>Suggested Balances</source>
        <translation>Balances sugeridos</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Records that meet it</source>
        <translation>Registros que lo cumplen</translation>
    </message>
    <message>
        <source>Looking for sums that the data nearly satisfy…</source>
        <translation>Buscando sumas que los datos casi cumplen…</translation>
    </message>
    <message>
        <source>Add suggested balances</source>
        <translation>Añadir los balances sugeridos</translation>
    </message>
    <message>
        <source>No new balance was found: no other item is a sum of items in at least half the records.</source>
        <translation>No se ha hallado ningún balance nuevo: ninguna otra variable es suma de variables en al menos la mitad de los registros.</translation>
    </message>
    <message>
        <source>Tick those that must hold by definition.</source>
        <translation>Marque los que deben cumplirse por definición.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: its name must end in .png, .svg or .pdf.</source>
        <translation>%1 no puede guardarse: su nombre debe acabar en .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>%1 no puede guardarse: %2.</translation>
    </message>
    <message>
        <source>plot</source>
        <translation>grafico</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dibujo SVG (*.svg)</translation>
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
        <translation>Excepción: %1</translation>
    </message>
    <message>
        <source>Why may these files be released all the same? Your reason goes into the report and the ledger, under the account %1.</source>
        <translation>¿Por qué pueden difundirse estos ficheros de todos modos? Su motivo constará en el informe y en el libro de difusiones, con la cuenta %1.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Conceder excepción</translation>
    </message>
    <message>
        <source>Sign Off</source>
        <translation>Dar el visto bueno</translation>
    </message>
    <message>
        <source>Sign these files off as fit to publish, under the account %1?

The sign-off lapses if the files, the policy or the overrides change.</source>
        <translation>¿Dar el visto bueno a estos ficheros para publicarlos, con la cuenta %1?

El visto bueno caduca si cambian los ficheros, la política o las excepciones.</translation>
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
        <translation>El idioma cambiará la próxima vez que inicie Semblance.</translation>
    </message>
    <message>
        <source>&amp;As the System</source>
        <translation>&amp;Como el sistema</translation>
    </message>
    <message>
        <source>%1 of record %2</source>
        <translation>%1 del registro %2</translation>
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
        <translation>Abrir ficheros sintéticos</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tablas (%1);;Todos los ficheros (*)</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 y %n más</numerusform>
            <numerusform>%1 y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the synthetic files</source>
        <translation>Leyendo los ficheros sintéticos</translation>
    </message>
    <message>
        <source>Open Synthetic Files…</source>
        <translation>Abrir ficheros…</translation>
    </message>
    <message>
        <source>Add CSV files that another program made from the data of this project</source>
        <translation>Añadir ficheros CSV que otro programa generó con los datos de este proyecto</translation>
    </message>
    <message>
        <source>Export Plan with Its Data (Confidential)</source>
        <translation>Exportar el plan con sus datos (confidencial)</translation>
    </message>
    <message>
        <source>Plan (*.toml)</source>
        <translation>Plan (*.toml)</translation>
    </message>
    <message>
        <source>Exporting the plan</source>
        <translation>Exportando el plan</translation>
    </message>
    <message>
        <source>Export a plan and its data to %1</source>
        <translation>Exportar un plan y sus datos a %1</translation>
    </message>
    <message>
        <source>The plan is in %1, with its confidential data beside it.</source>
        <translation>El plan está en %1, con sus datos confidenciales al lado.</translation>
    </message>
    <message>
        <source>Name a New Folder for the Run&apos;s Files (Confidential)</source>
        <translation>Nombrar una carpeta nueva para los ficheros de la ejecución (confidencial)</translation>
    </message>
    <message>
        <source>run-%1-confidential</source>
        <translation>ejecucion-%1-confidencial</translation>
    </message>
    <message>
        <source>Saving the run&apos;s files</source>
        <translation>Guardando los ficheros de la ejecución</translation>
    </message>
    <message>
        <source>Save the files of run %1 to %2</source>
        <translation>Guardar los ficheros de la ejecución %1 en %2</translation>
    </message>
    <message>
        <source>The files are in %1. All of that folder is confidential: it holds the reported data.</source>
        <translation>Los ficheros están en %1. Toda esa carpeta es confidencial: contiene los datos declarados.</translation>
    </message>
    <message>
        <source>Save One File</source>
        <translation>Guardar un fichero</translation>
    </message>
    <message>
        <source>File to save:</source>
        <translation>Fichero que guardar:</translation>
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
        <translation>En espera</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrumpida</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, faltan %2</translation>
    </message>
    <message>
        <source>✓ Converged</source>
        <translation>✓ Convergió</translation>
    </message>
    <message>
        <source>⚠ Not converged</source>
        <translation>⚠ No convergió</translation>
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
        <translation>todo el fichero</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>Marcar &amp;todo</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>&amp;Desmarcar todo</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>Aña&amp;dir…</translation>
    </message>
    <message>
        <source>Tick the columns to cross. None stands for the whole file.</source>
        <translation>Marque las columnas que cruzar. Ninguna equivale a todo el fichero.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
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
        <translation>%1 mil M</translation>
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
        <translation>Guardar como fichero confidencial</translation>
    </message>
    <message>
        <source>confidential-%1</source>
        <translation>confidencial-%1</translation>
    </message>
    <message>
        <source>Saved with changes</source>
        <translation>Guardado con cambios</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>No guardado</translation>
    </message>
    <message>
        <source>Special codes count as gaps, not as amounts: %1.</source>
        <translation>Los códigos especiales cuentan como faltantes, no como importes: %1.</translation>
    </message>
    <message>
        <source>How unlike the two records are, over all items: 0 for a copy.</source>
        <translation>Cuánto difieren los dos registros en todas las variables: 0 si es una copia.</translation>
    </message>
    <message>
        <source>The distance that it is set against: that of the next real record.</source>
        <translation>La distancia de referencia: la del siguiente registro real.</translation>
    </message>
    <message>
        <source>The real extreme value, which a synthetic record has too.</source>
        <translation>El valor extremo real, que también tiene un registro sintético.</translation>
    </message>
    <message>
        <source>How often an independent sample would hold this very value.</source>
        <translation>Con qué frecuencia tendría justo este valor una muestra independiente.</translation>
    </message>
    <message>
        <source>The largest company&apos;s value, added up over its establishments.</source>
        <translation>El valor de la mayor empresa, sumado sobre sus establecimientos.</translation>
    </message>
    <message>
        <source>The value of the second-largest company, which knows its own.</source>
        <translation>El valor de la segunda empresa, que conoce el suyo.</translation>
    </message>
    <message>
        <source>The error of taking the largest synthetic value for the real one.</source>
        <translation>El error de tomar el mayor valor sintético por el real.</translation>
    </message>
    <message>
        <source>The error of taking the total, less the rival&apos;s own value and the smaller synthetic ones.</source>
        <translation>El error de tomar el total, menos el valor del competidor y los sintéticos menores.</translation>
    </message>
    <message>
        <source>How many companies contribute to the total.</source>
        <translation>Cuántas empresas contribuyen al total.</translation>
    </message>
    <message>
        <source>The true total, which is confidential.</source>
        <translation>El total verdadero, que es confidencial.</translation>
    </message>
    <message>
        <source>The same total, averaged over the synthetic files.</source>
        <translation>El mismo total, promediado sobre los ficheros sintéticos.</translation>
    </message>
    <message>
        <source>The gap between the two, as a share of the largest company&apos;s value.</source>
        <translation>La desviación entre ambos, en proporción al valor de la mayor empresa.</translation>
    </message>
    <message>
        <source>How many companies have these values.</source>
        <translation>Cuántas empresas tienen estos valores.</translation>
    </message>
    <message>
        <source>How many records have these values.</source>
        <translation>Cuántos registros tienen estos valores.</translation>
    </message>
    <message>
        <source>How many combinations of the keys are of this kind.</source>
        <translation>Cuántas combinaciones de las claves son de este tipo.</translation>
    </message>
    <message>
        <source>How often a guess without the keys is right.</source>
        <translation>Con qué frecuencia se acierta sin las claves.</translation>
    </message>
    <message>
        <source>Correct attribution probability: how often the synthetic records with the keys of a real unit have its value.</source>
        <translation>Probabilidad de atribución correcta: con qué frecuencia los registros sintéticos con las claves de una unidad real tienen su valor.</translation>
    </message>
    <message>
        <source>The share of real units for which all synthetic records with their keys agree, and are right.</source>
        <translation>La proporción de unidades reales para las que todos los registros sintéticos con sus claves coinciden y aciertan.</translation>
    </message>
    <message>
        <source>The same share, among the units whose keys are in the synthetic file.</source>
        <translation>La misma proporción, entre las unidades cuyas claves están en el fichero sintético.</translation>
    </message>
    <message>
        <source>How near to its true location a unit must be placed.</source>
        <translation>A qué distancia de su ubicación real hay que situar una unidad.</translation>
    </message>
    <message>
        <source>The share of real units that a model learnt from the synthetic files places that near.</source>
        <translation>La proporción de unidades reales que sitúa así de cerca un modelo aprendido de los ficheros sintéticos.</translation>
    </message>
    <message>
        <source>The share that a model learnt from other real units places that near.</source>
        <translation>La proporción que sitúa así de cerca un modelo aprendido de otras unidades reales.</translation>
    </message>
    <message>
        <source>The share that a guess places that near.</source>
        <translation>La proporción que se sitúa así de cerca adivinando.</translation>
    </message>
    <message>
        <source>An example of a true value.</source>
        <translation>Un ejemplo de valor verdadero.</translation>
    </message>
    <message>
        <source>The smallest value that is hard to tell from it.</source>
        <translation>El menor valor difícil de distinguir de él.</translation>
    </message>
    <message>
        <source>The largest value that is hard to tell from it.</source>
        <translation>El mayor valor difícil de distinguir de él.</translation>
    </message>
    <message>
        <source>How far that range reaches above the value, as a share of it.</source>
        <translation>Cuánto rebasa ese rango el valor, en proporción a este.</translation>
    </message>
    <message>
        <source>The sample has no column &quot;%1&quot;.</source>
        <translation>El ejemplo no tiene la columna «%1».</translation>
    </message>
    <message>
        <source>The sample has no numeric item &quot;%1&quot;.</source>
        <translation>El ejemplo no tiene la variable numérica «%1».</translation>
    </message>
    <message>
        <source>No method has a setting &quot;%1&quot;.</source>
        <translation>Ningún método tiene el ajuste «%1».</translation>
    </message>
    <message>
        <source>The sample has no cell &quot;%1&quot;.</source>
        <translation>El ejemplo no tiene la celda «%1».</translation>
    </message>
    <message>
        <source>A leak takes the largest records, so it needs a numeric item.</source>
        <translation>Una fuga toma los mayores registros, así que necesita una variable numérica.</translation>
    </message>
    <message>
        <source>%1 does not fit the sample &quot;%2&quot;. %3</source>
        <translation>%1 no encaja con el ejemplo «%2». %3</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is needed here.</source>
        <translation>aquí hace falta la clave «%1».</translation>
    </message>
    <message>
        <source>the window has no control &quot;%1&quot;.</source>
        <translation>la ventana no tiene el elemento «%1».</translation>
    </message>
    <message>
        <source>a balance, such as &quot;total == a + b&quot;</source>
        <translation>un balance, como «total == a + b»</translation>
    </message>
    <message>
        <source>the plan of a lesson cannot name files, locks or a template. A lesson works on its fictional sample alone.</source>
        <translation>el plan de una lección no puede indicar ficheros, bloqueos ni plantilla. Una lección solo trabaja con su ejemplo ficticio.</translation>
    </message>
    <message>
        <source>the plan of a lesson cannot hold a seed or a secret, which would stay with the project. Give the seed at the top of the lesson.</source>
        <translation>el plan de una lección no puede tener semilla ni secreto, que quedarían en el proyecto. Indique la semilla al principio de la lección.</translation>
    </message>
    <message>
        <source>a step that asks for an estimate has no answer and no choices.</source>
        <translation>un paso con estimate no tiene answer ni choices.</translation>
    </message>
    <message>
        <source>there is no figure &quot;%1&quot; under [figures].</source>
        <translation>no hay ninguna cifra «%1» en [figures].</translation>
    </message>
    <message>
        <source>the control &quot;%1&quot; has no entries to choose from.</source>
        <translation>el elemento «%1» no tiene entradas que elegir.</translation>
    </message>
    <message>
        <source>the least and the most, as in [80, 150]</source>
        <translation>el mínimo y el máximo, como [80, 150]</translation>
    </message>
    <message>
        <source>the number of one of the lesson&apos;s own runs, each under [[run]]</source>
        <translation>el número de una de las ejecuciones de la lección, cada una en [[run]]</translation>
    </message>
    <message>
        <source>a figure that is &quot;%1&quot; has no &quot;%2&quot;.</source>
        <translation>una cifra de tipo «%1» no tiene «%2».</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is kept for what the learner answers.</source>
        <translation>el nombre «%1» se reserva para la respuesta del alumno.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a sum, and so cannot be part of one.</source>
        <translation>«%1» es una suma, así que no puede formar parte de otra.</translation>
    </message>
    <message>
        <source>a lesson needs at least one [[step]].</source>
        <translation>una lección necesita al menos un [[step]].</translation>
    </message>
    <message>
        <source>No real record may be copied, beyond what chance explains.</source>
        <translation>Ningún registro real puede estar copiado, más allá de lo que explica el azar.</translation>
    </message>
    <message>
        <source>The largest value and the worst loss of a cell may not appear as they are.</source>
        <translation>El mayor valor y la peor pérdida de una celda no pueden aparecer tal cual.</translation>
    </message>
    <message>
        <source>Synthetic records may lie no nearer to real ones than chance explains.</source>
        <translation>Los registros sintéticos no pueden estar más cerca de los reales de lo que explica el azar.</translation>
    </message>
    <message>
        <source>The largest units may have no near copies, beyond what chance explains.</source>
        <translation>Las mayores unidades no pueden tener casi copias, más allá de lo que explica el azar.</translation>
    </message>
    <message>
        <source>Units with extreme ratios may have no near copies, beyond what chance explains.</source>
        <translation>Las unidades con ratios extremas no pueden tener casi copias, más allá de lo que explica el azar.</translation>
    </message>
    <message>
        <source>A rival may not be able to estimate the largest company closely.</source>
        <translation>Un competidor no debe poder estimar con precisión la mayor empresa.</translation>
    </message>
    <message>
        <source>Totals that a table would suppress may not be reproduced closely.</source>
        <translation>Los totales que una tabla suprimiría no pueden reproducirse con precisión.</translation>
    </message>
    <message>
        <source>Real values that are released as they are may not single out a company.</source>
        <translation>Los valores reales que se difunden tal cual no pueden singularizar a una empresa.</translation>
    </message>
    <message>
        <source>Keys that only one real unit has may recur no more often than by chance.</source>
        <translation>Las claves que solo tiene una unidad real no pueden repetirse más que por azar.</translation>
    </message>
    <message>
        <source>Knowing a unit&apos;s keys may not give away its other values.</source>
        <translation>Conocer las claves de una unidad no puede revelar sus demás valores.</translation>
    </message>
    <message>
        <source>A model learnt from the synthetic files may not find where real units are.</source>
        <translation>Un modelo aprendido de los ficheros sintéticos no debe averiguar dónde están las unidades reales.</translation>
    </message>
    <message>
        <source>The synthetic record most like a real one may not give away its location.</source>
        <translation>El registro sintético más parecido a uno real no puede revelar su ubicación.</translation>
    </message>
    <message>
        <source>Each release of the same data adds to the risk, so the ledger counts them.</source>
        <translation>Cada difusión de los mismos datos aumenta el riesgo, así que el libro de difusiones las cuenta.</translation>
    </message>
    <message>
        <source>All releases of this data together must keep within the policy&apos;s budget.</source>
        <translation>Todas las difusiones de estos datos juntas deben caber en el presupuesto de la política.</translation>
    </message>
    <message>
        <source>The range within which a value is hidden must be wide enough to matter.</source>
        <translation>El rango en que se oculta un valor debe ser lo bastante amplio para importar.</translation>
    </message>
    <message>
        <source>The guarantee leaves some columns as they are, so those must be declared public.</source>
        <translation>La garantía deja algunas columnas tal cual, así que deben declararse públicas.</translation>
    </message>
    <message>
        <source>Nobody may be able to repeat the noise, and so subtract it.</source>
        <translation>Nadie debe poder repetir el ruido, y así restarlo.</translation>
    </message>
    <message>
        <source>Picking the best of several runs would tell of the data, so only the first counts.</source>
        <translation>Elegir la mejor de varias ejecuciones revelaría algo de los datos, así que solo cuenta la primera.</translation>
    </message>
    <message>
        <source>The policy may ask that a person vouches for exactly these files.</source>
        <translation>La política puede exigir que una persona responda exactamente de estos ficheros.</translation>
    </message>
    <message>
        <source>The original and its synthetic files.</source>
        <translation>El original y sus ficheros sintéticos.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esto.</translation>
    </message>
    <message>
        <source>It failed, and no reason was given.</source>
        <translation>Ha fallado, sin indicar el motivo.</translation>
    </message>
    <message>
        <source>%1 has none of the items: %2.</source>
        <translation>%1 no contiene ninguna de las variables: %2.</translation>
    </message>
    <message>
        <source>The rules use &quot;%1&quot;, so it is released. Switch off those rules first.</source>
        <translation>Las reglas usan «%1», por lo que se difunde. Desactive antes esas reglas.</translation>
    </message>
    <message>
        <source>Take at least m - 1 degrees of freedom.</source>
        <translation>Tome al menos m - 1 grados de libertad.</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (obsoleta)</translation>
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
        <translation>Iteración</translation>
    </message>
</context>
<context>
    <name>semblance::Tutor</name>
    <message>
        <source>&amp;Open a Lesson File…</source>
        <translation>&amp;Abrir un fichero de lección…</translation>
    </message>
    <message>
        <source>&amp;Go to the Lesson</source>
        <translation>&amp;Ir a la lección</translation>
    </message>
    <message>
        <source>&amp;Hide the Lesson</source>
        <translation>&amp;Ocultar la lección</translation>
    </message>
    <message>
        <source>&amp;Reset the Lesson…</source>
        <translation>&amp;Reiniciar la lección…</translation>
    </message>
    <message>
        <source>&amp;Save a Copy of the Lesson&apos;s File…</source>
        <translation>&amp;Guardar una copia del fichero de la lección…</translation>
    </message>
    <message>
        <source>&amp;End the Lesson</source>
        <translation>&amp;Terminar la lección</translation>
    </message>
    <message>
        <source>Preparing the lesson</source>
        <translation>Preparando la lección</translation>
    </message>
    <message>
        <source>Open a Lesson File</source>
        <translation>Abrir un fichero de lección</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>Lecciones (*.toml)</translation>
    </message>
    <message>
        <source>Save a Copy of the Lesson&apos;s File</source>
        <translation>Guardar una copia del fichero de la lección</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Reset the Lesson</source>
        <translation>Reiniciar la lección</translation>
    </message>
    <message>
        <source>Begin this lesson again? The changes and runs that you made in it are dropped.</source>
        <translation>¿Empezar de nuevo esta lección? Se descartan los cambios y las ejecuciones que hizo en ella.</translation>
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
        <translation>Convierta microdatos confidenciales de empresas en datos sintéticos que cumplen sus controles. Nada sale de este ordenador.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Open data…</source>
        <translation>Abrir datos…</translation>
    </message>
    <message>
        <source>Begin a project from a CSV file, or from a plan with its data and rules. You can also drop a file on this window.</source>
        <translation>Empezar un proyecto con un fichero CSV, o un plan con sus datos y reglas. También puede soltar un fichero en esta ventana.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Abrir un proyecto…</translation>
    </message>
    <message>
        <source>Go on with the data, edits and runs of earlier work.</source>
        <translation>Seguir con los datos, controles y ejecuciones de un trabajo anterior.</translation>
    </message>
    <message>
        <source>Fictional samples</source>
        <translation>Ejemplos ficticios</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
    <message>
        <source>The projects that you open will be listed here.</source>
        <translation>Aquí aparecerán los proyectos que abra.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
</context>
<context>
    <name>semblance::Workspace</name>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>Your latest work is not saved. %1</source>
        <translation>Su último trabajo no está guardado. %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ejecución %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
</context>
</TS>
