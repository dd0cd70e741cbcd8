# Times that count from the document time (`dct`), or from a reference time that the resolver chooses (`ref_time`).

@group deictic
hoy :: DEICTIC_DAY :: this(seq(day), dct)   # hoy => 2024-03-13
ayer :: DEICTIC_DAY :: previous(seq(day), dct)   # ayer => 2024-03-12
mañana :: TOMORROW :: next(seq(day), dct)   # mañana => 2024-03-14
anteayer | antier | antes de ayer | antiayer :: DEICTIC_DAY :: shift(dct, times(-2, day), day)   # anteayer => 2024-03-11
pasado mañana :: DEICTIC_DAY :: shift(dct, times(2, day), day)   # pasado mañana => 2024-03-15
anoche :: RELATIVE :: previous(night, dct)   # anoche => 2024-03-12TNI
anteanoche | antenoche | antes de anoche :: RELATIVE :: previous(night, previous(seq(day), dct))   # anteanoche => 2024-03-11TNI
{el|del|al} día de | la jornada de | fecha de :: DEICTIC_DAY/DEICTIC_DAY :: \d. d   # el día de ayer => 2024-03-12
mismo :: RELATIVE\RELATIVE :: \d. d   # hoy mismo => 2024-03-13
la fecha | el día de la fecha :: RELATIVE :: this(seq(day), dct)   # hasta [la fecha] => 2024-03-13

@group relative
{este|esta} [mismo|misma] :: RELATIVE/UNIT :: \u. this(seq(u), dct)   # esta semana => 2024-W11
presente | actual | corriente :: BARE_RELATIVE/CALENDAR_UNIT :: \u. this(seq(u), dct)   # el presente año => 2024
en curso | actual | corriente | presente :: BARE_RELATIVE\CALENDAR_UNIT :: \u. this(seq(u), dct)   # el año en curso => 2024
{ese|esa|aquel|aquella} [mismo|misma] | [el|del] mismo | la misma | dicho | dicha :: RELATIVE/UNIT :: \u. this(seq(u), ref_time)   # ese año => 2024
próximo | próxima :: BARE_RELATIVE/CALENDAR_UNIT :: \u. next(seq(u), dct)   # el próximo mes => 2024-04
próximo | próxima | que {viene|entra} | entrante | venidero | venidera :: BARE_RELATIVE\CALENDAR_UNIT :: \u. next(seq(u), dct)   # el año que viene => 2025
pasado | pasada :: BARE_RELATIVE/CALENDAR_UNIT :: \u. previous(seq(u), dct)   # el pasado año => 2023
pasado | pasada | último :: BARE_RELATIVE\CALENDAR_UNIT :: \u. previous(seq(u), dct)   # la semana pasada => 2024-W10
[el|del|este] último | {la|esta} última :: RELATIVE/CALENDAR_UNIT :: \u. previous(seq(u), dct)   # la última semana => 2024-W10
antepasado | antepasada :: BARE_RELATIVE\CALENDAR_UNIT :: \u. previous(seq(u), previous(seq(u), dct))   # el año antepasado => 2022
siguiente | posterior :: BARE_RELATIVE\UNIT :: \u. next(seq(u), ref_time)   # el día siguiente => 2024-03-14
siguiente :: BARE_RELATIVE/UNIT :: \u. next(seq(u), ref_time)   # la siguiente semana => 2024-W12
anterior | previo | previa | precedente :: BARE_RELATIVE\UNIT :: \u. previous(seq(u), ref_time)   # el día anterior => 2024-03-12
anterior :: BARE_RELATIVE/CALENDAR_UNIT :: \u. previous(seq(u), ref_time)   # el anterior trimestre => 2023-Q4
{el|al|del} día después :: RELATIVE :: next(seq(day), ref_time)   # el día después => 2024-03-14
{el|del} día antes | [la] víspera | la jornada {anterior|previa} :: RELATIVE :: previous(seq(day), ref_time)   # la víspera => 2024-03-12

# "Este viernes" looks back or ahead, as the tense says.
{este|esta} [mismo|misma] :: RELATIVE/{NAMED|BARE_PART} :: \x. this(x, dct)   # esta tarde => 2024-03-13TAF
{este|esta} [mismo|misma] :: RELATIVE/{WEEKDAY|WEEKEND|MONTH|SEASON|DATE} :: \x. nearest_forward(x, dct)   # este lunes => 2024-03-18
{este|esta} [mismo|misma] :: RELATIVE/{WEEKDAY|WEEKEND|MONTH|SEASON|DATE} :: \x. nearest_backward(x, dct)   # este viernes => 2024-03-08
esta madrugada :: RELATIVE :: next(morning, dct)   # esta madrugada => 2024-03-14TMO
{ese|esa|aquel|aquella} [mismo|misma] | el mismo | la misma :: RELATIVE/{NAMED|BARE_PART} :: \x. this(x, ref_time)   # esa noche => 2024-03-13TNI
próximo | próxima | próximos :: BARE_RELATIVE/{NAMED|BARE_PART} :: \x. following(x, dct)   # el próximo viernes => 2024-03-15
próximo | próxima | próximos | que viene | venidero | entrante :: BARE_RELATIVE\NAMED :: \x. following(x, dct)   # el viernes próximo => 2024-03-15
pasado | pasada | pasados | último :: BARE_RELATIVE/NAMED :: \x. preceding(x, dct)   # el pasado sábado => 2024-03-09
pasado | pasada | pasados | último | próximo pasado :: BARE_RELATIVE\NAMED :: \x. preceding(x, dct)   # junio pasado => 2023-06
la pasada :: RELATIVE/BARE_PART :: \x. preceding(x, dct)   # la pasada noche => 2024-03-12TNI
la pasada madrugada | la madrugada pasada :: RELATIVE :: this(morning, dct)   # la pasada madrugada => 2024-03-13TMO
próximo :: BARE_RELATIVE/DIGITS :: \n. following(day_of_month(n), dct)   # el próximo 20 => 2024-03-20
pasado :: BARE_RELATIVE/DIGITS :: \n. preceding(day_of_month(n), dct)   # el pasado 20 => 2024-02-20
siguiente :: BARE_RELATIVE\{WEEKDAY|WEEKEND|MONTH|SEASON|DATE|QUARTER} :: \x. following(x, ref_time)   # el lunes siguiente => 2024-03-18
siguiente :: BARE_RELATIVE/{WEEKDAY|WEEKEND|SEASON} :: \x. following(x, ref_time)   # el siguiente lunes => 2024-03-18
siguiente :: RELATIVE\PART :: \x. next(x, ref_time)   # la tarde siguiente => 2024-03-14TAF
anterior | previo | previa :: BARE_RELATIVE\{WEEKDAY|WEEKEND|MONTH|SEASON|DATE|QUARTER} :: \x. preceding(x, ref_time)   # el lunes anterior => 2024-03-11
anterior | previa :: RELATIVE\PART :: \x. previous(x, ref_time)   # la tarde anterior => 2024-03-12TAF
pasado | próximo | presente | este [mismo] | ese [mismo] :: NP/{YEAR|FULL_DATE} :: \x. x   # el pasado año 1999 => 1999
este | próximo | pasado :: DATED_WEEKDAY/WEEKDAY :: \w. w   # este viernes, 15 de marzo => 2024-03-15
este | próximo | pasado :: (NP/DIGITS)/WEEKDAY :: \w. \n. on_weekday(w, day_of_month(n))   # el próximo viernes 22 => 2024-03-22
{siguiente|próximo} día {hábil|laborable} | día {hábil|laborable} siguiente :: BARE_RELATIVE :: following(workday, ref_time)   # el siguiente día hábil => 2024-03-14
día {hábil|laborable} anterior :: BARE_RELATIVE :: preceding(workday, ref_time)   # el día hábil anterior => 2024-03-12
{siguiente|posterior} {a|al} | después {de|del} :: (RELATIVE\WEEKDAY)/NP :: \x. \w. following(w, locate(of_unit(day, x)))   # el lunes siguiente al 1 de mayo de 2024 => 2024-05-06
{anterior|previo} {a|al} | antes {de|del} :: (RELATIVE\WEEKDAY)/NP :: \x. \w. preceding(w, locate(of_unit(day, x)))   # el viernes anterior al 1 de mayo de 2024 => 2024-04-26
[la] víspera {de|del} :: OFFSET/NP :: \x. counted_from(locate(of_unit(day, x)), times(-1, day))   # la víspera del 1 de mayo de 2024 => 2024-04-30

@group determiner
la | este | esta :: RELATIVE/BARE_RELATIVE :: \x. x   # la próxima semana => 2024-W12
al día siguiente | al otro día :: RELATIVE :: next(seq(day), ref_time)   # al día siguiente => 2024-03-14
al :: (RELATIVE/FOLLOWING)/CALENDAR_UNIT :: \u. \x. next(seq(u), ref_time)   # al año siguiente => 2025
siguiente :: FOLLOWING :: 0   # al mes siguiente => 2024-04

@group definite
el | del | la :: RELATIVE/CALENDAR_UNIT :: \u. this(seq(u), ref_time)   # el año => 2024
{el|del} día | la jornada | {esa|esta|dicha|la misma|aquella} fecha :: RELATIVE :: this(seq(day), ref_time)   # esa fecha => 2024-03-13
{el|del} día | la jornada | la [nueva] fecha :: RELATIVE :: unknown_time   # el día => XXXX-XX-XX
lo que {va|llevamos|queda|resta} {de|del} | {el|del} resto {del|de la} | todo el | toda la :: MODIFIED/CALENDAR_UNIT :: \u. this(seq(u), dct)   # lo que va de año => 2024
todo | toda :: MODIFIED/NP :: \x. x   # todo el verano => 2024-SU
{esa|la misma|esta} hora :: MODIFIED :: ref_time   # esa hora => 2024-03-13T10:00
{el|del} nuevo :: RELATIVE/CALENDAR_UNIT :: \u. next(seq(u), ref_time)   # el nuevo año => 2025
# Company reports compare a period with the same one of another year.
{{el|del|al} mismo|igual} {periodo|período|trimestre} {de|del} :: NP/NP :: \y. within(same(seq(quarter), ref_time), y)   # el mismo periodo de 1999 => 1999-Q1
{{el|del|al} mismo|igual} {periodo|período|mes} {de|del} :: NP/NP :: \y. within(same(seq(month), ref_time), y)   # el mismo mes de 1999 => 1999-03
{{el|del|al} mismo|igual} {periodo|período} {de|del} | {las mismas|estas} fechas {de|del} :: NP/NP :: \y. of_unit(year, y)   # igual periodo del año pasado => 2023

@group offset
hace [ya|ahora|sólo|solo|tan sólo|tan solo|apenas|justo|exactamente|escasamente] :: OFFSET/SPAN :: \d. shift(dct, times(-1, d), temp_d)   # hace tres días => 2024-03-10
hacía [ya|sólo|solo|apenas] :: OFFSET/SPAN :: \d. earlier(ref_time, d)   # hacía tres días => 2024-03-10
antes | atrás :: POSTPOSED_OFFSET\SPAN :: \d. earlier(ref_time, d)   # tres días antes => 2024-03-10
después | más tarde | más adelante :: POSTPOSED_OFFSET\SPAN :: \d. later(ref_time, d)   # dos días después => 2024-03-15
al cabo de | pasados | pasadas | transcurridos | transcurridas :: OFFSET/SPAN :: \d. later(ref_time, d)   # al cabo de dos días => 2024-03-15
dentro de | de aquí a :: OFFSET/SPAN :: \d. later(dct, d)   # dentro de dos semanas => 2024-W13
después {de|del} :: (OFFSET\SPAN)/NP :: \x. \d. counted_from(locate(x), d)   # dos días después del 1 de mayo de 2024 => 2024-05-03
antes {de|del} :: (OFFSET\SPAN)/NP :: \x. \d. counted_from(locate(x), times(-1, d))   # dos días antes del 1 de mayo de 2024 => 2024-04-29
hoy hace | hace hoy :: RELATIVE/DUR :: \d. shift(dct, times(-1, d), day)   # hoy hace un año => 2023-03-13
[de] hoy en ocho [días] :: RELATIVE :: shift(dct, week, day)   # de hoy en ocho => 2024-03-20
hace :: (RELATIVE/PLURAL)/SMALL :: \n. \x. moved(preceding(x, dct), times(plus(1, times(-1, n)), cycle(x)))   # hace dos veranos => 2022-SU
# A vague distance names no date. TempEval-3 gives it as a duration.
{hace|hacía} [ya|sólo|solo|apenas] | dentro de | al cabo de :: VAGUE_OFFSET/VAGUE_DUR :: \d. d   # hace unos días => PXD
antes | atrás | después | más tarde :: VAGUE_OFFSET\VAGUE_DUR :: \d. d   # meses antes => PXM

# Days counted from an event, as in case reports. The date stays unknown unless the document dates the event.
@group counted-day
día [del|de] {postoperatorio|posoperatorio|postquirúrgico|posquirúrgico} | día {tras|de|después de} la {cirugía|intervención|operación} :: ANCHORED_DAY\ORD :: \n. shift(anchor("surgery"), times(n, day), day)   # tercer día postoperatorio => 2024-03-04
día {postoperatorio|posoperatorio} | dpo :: ANCHORED_DAY/SMALL :: \n. shift(anchor("surgery"), times(n, day), day)   # día postoperatorio 3 => 2024-03-04
día {de|del} {ingreso|hospitalización|internación|estancia} :: ANCHORED_DAY\ORD :: \n. shift(anchor("admission"), times(plus(n, -1), day), day)   # tercer día de ingreso => 2024-03-03
día [de|del] {posparto|postparto|puerperio} :: ANCHORED_DAY\ORD :: \n. shift(anchor("delivery"), times(n, day), day)   # segundo día de puerperio => 2024-03-03
el | al | del :: ANCHORED_DAY/ANCHORED_DAY :: \x. x   # al tercer día postoperatorio => 2024-03-04
{el|al} :: (MODIFIED/DAY_WORD)/ORD :: \n. \x. shift(ref_time, times(plus(n, -1), day), day)   # al tercer día => 2024-03-15
{el|al} :: (MODIFIED/DAY_WORD)/ORD :: \n. \x. unknown_time   # el primer día => XXXX-XX-XX
día :: DAY_WORD :: 0   # el cuarto día => 2024-03-16

@group modifier
[el|al|los] {principio|principios|comienzo|comienzos|inicio|inicios} {de|del} | primeros {de|del} | [los] primeros {días|meses|años} {de|del} | [las] primeras {horas|semanas} {de|del} | primera hora {de|del} | [la] primera {quincena|parte} {de|del} :: MODIFIED/NP :: \x. early(x)   # principios de mayo => 2024-05
{mediados|[la] mitad} {de|del} :: MODIFIED/NP :: \x. mid(x)   # mediados de 2016 => 2016
[el|al|del] {final|fin|cierre|término} {de|del} | {finales|fines|últimos} {de|del} | [los] últimos {días|meses|años} {de|del} | {[las] últimas horas|última hora|altas horas} {de|del} | [la] {segunda|última} quincena {de|del} | el resto {de|del} :: MODIFIED/NP :: \x. late(x)   # finales del año pasado => 2023
[el|al] {principio|principios|comienzo|comienzos|inicio|inicios|primeros} {de|del} :: MODIFIED/CALENDAR_UNIT :: \u. early(this(seq(u), ref_time))   # principios de siglo => 20
{mediados|mitad} {de|del} :: MODIFIED/CALENDAR_UNIT :: \u. mid(this(seq(u), ref_time))   # mediados de mes => 2024-03
[el|al|del] {final|finales|fines|últimos|cierre} {de|del} :: MODIFIED/CALENDAR_UNIT :: \u. late(this(seq(u), ref_time))   # finales de año => 2024
[el|del] fin {de|del} año :: MODIFIED :: late(this(seq(year), ref_time))   # fin de año => 2024
fin de mes :: MODIFIED :: late(this(seq(month), ref_time))   # fin de mes => 2024-03
[la] primera mitad {de|del} :: MODIFIED/NP :: \x. early(not_of_unit(year, x))   # la primera mitad del siglo XX => 19
[la] segunda mitad {de|del} :: MODIFIED/NP :: \x. late(not_of_unit(year, x))   # la segunda mitad de marzo => 2024-03
pasada | pasadas :: MODIFIED/{CLOCK|DEFINITE_HOUR} :: \x. about(x)   # pasadas las 22:00 => 2024-03-13T22:00
temprano :: NP\NP :: \x. within(morning, x)   # mañana temprano => 2024-03-14TMO
circa | {c|ca} . :: MODIFIED/YEAR :: \x. about(x)   # ca. 1850 => 1850
en adelante | o después :: MODIFIED\NP :: \x. or_after(x)   # 2020 en adelante => 2020
o antes :: MODIFIED\NP :: \x. or_before(x)   # 2020 o antes => 2020
