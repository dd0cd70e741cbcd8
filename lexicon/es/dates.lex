# Weekdays, months, years and the other names of the calendar, and the ways in which they join.

@group weekday
lunes :: WEEKDAY :: monday   # el lunes de esta semana => 2024-03-11
martes :: WEEKDAY :: tuesday   # el martes de esta semana => 2024-03-12
miércoles :: WEEKDAY :: wednesday   # el miércoles de esta semana => 2024-03-13
jueves :: WEEKDAY :: thursday   # el jueves de esta semana => 2024-03-14
viernes :: WEEKDAY :: friday   # el viernes de esta semana => 2024-03-15
sábado :: WEEKDAY :: saturday   # el sábado de esta semana => 2024-03-16
domingo :: WEEKDAY :: sunday   # el domingo de esta semana => 2024-03-17

@group short-weekday
lun [.] :: SHORT_WEEKDAY :: monday   # lun, 11 mar 2024 => 2024-03-11
mar [.] :: SHORT_WEEKDAY :: tuesday   # mar, 12 mar 2024 => 2024-03-12
mié [.] :: SHORT_WEEKDAY :: wednesday   # mié, 13 mar 2024 => 2024-03-13
jue [.] :: SHORT_WEEKDAY :: thursday   # jue, 14 mar 2024 => 2024-03-14
vie [.] :: SHORT_WEEKDAY :: friday   # vie, 15 mar 2024 => 2024-03-15
sáb [.] :: SHORT_WEEKDAY :: saturday   # sáb, 16 mar 2024 => 2024-03-16
dom [.] :: SHORT_WEEKDAY :: sunday   # dom, 17 mar 2024 => 2024-03-17

@group month
enero :: MONTH :: january   # enero de 2024 => 2024-01
febrero :: MONTH :: february   # febrero de 2024 => 2024-02
marzo :: MONTH :: march   # marzo de 2024 => 2024-03
abril :: MONTH :: april   # abril de 2024 => 2024-04
mayo :: MONTH :: may   # mayo de 2024 => 2024-05
junio :: MONTH :: june   # junio de 2024 => 2024-06
julio :: MONTH :: july   # julio de 2024 => 2024-07
agosto :: MONTH :: august   # agosto de 2024 => 2024-08
septiembre | setiembre :: MONTH :: september   # septiembre de 2024 => 2024-09
octubre :: MONTH :: october   # octubre de 2024 => 2024-10
noviembre :: MONTH :: november   # noviembre de 2024 => 2024-11
diciembre :: MONTH :: december   # diciembre de 2024 => 2024-12

@group short-month
ene [.] :: SHORT_MONTH :: january   # 5 ene 2024 => 2024-01-05
feb [.] :: SHORT_MONTH :: february   # 5 feb 2024 => 2024-02-05
mar [.] :: SHORT_MONTH :: march   # 5 mar 2024 => 2024-03-05
abr [.] :: SHORT_MONTH :: april   # 5 abr 2024 => 2024-04-05
may [.] :: SHORT_MONTH :: may   # 5 may 2024 => 2024-05-05
jun [.] :: SHORT_MONTH :: june   # 5 jun 2024 => 2024-06-05
jul [.] :: SHORT_MONTH :: july   # 5 jul 2024 => 2024-07-05
ago [.] :: SHORT_MONTH :: august   # 5 ago 2024 => 2024-08-05
{sep|sept|set} [.] :: SHORT_MONTH :: september   # 5 sep 2024 => 2024-09-05
oct [.] :: SHORT_MONTH :: october   # 5 oct 2024 => 2024-10-05
nov [.] :: SHORT_MONTH :: november   # 5 nov 2024 => 2024-11-05
dic [.] :: SHORT_MONTH :: december   # 5 dic 2024 => 2024-12-05
@shift SHORT_MONTH :: NP/YEAR :: \m. \y. within(m, y)   # ago. 2019 => 2019-08

@group weekend
fin de semana | finde :: WEEKEND :: seq(weekend)   # el fin de semana => 2024-W11-WE
fin de semana {de|del} :: NP/{DATE|FULL_DATE} :: \d. enclosing(weekend, d)   # el fin de semana del 8 de marzo => 2024-W10-WE
[la] semana {de|del} :: NP/{DATE|FULL_DATE} :: \d. enclosing(week, d)   # la semana de Navidad de 2024 => 2024-W52
la semana del :: NP/DIGITS :: \n. enclosing(week, day_of_month(n))   # la semana del 25 => 2024-W13

@group season
primavera :: SEASON :: spring   # primavera => 2024-SP
verano | estío :: SEASON :: summer   # verano => 2024-SU
otoño :: SEASON :: fall   # otoño => 2024-FA
invierno :: SEASON :: winter   # invierno => 2024-WI

@group quarter
trimestre [fiscal] :: QUARTER\ORD :: \n. nth(n, seq(quarter))   # el tercer trimestre => 2024-Q3
último trimestre :: QUARTER :: nth(4, seq(quarter))   # el último trimestre => 2024-Q4
semestre :: QUARTER\ORD :: \n. nth(n, seq(half))   # el primer semestre => 2024-H1
[la] primera mitad {de|del} | [los] {primeros {seis|6}|{seis|6} primeros} meses {de|del} :: NP/NP :: \y. within(nth(1, seq(half)), y)   # la primera mitad de 2021 => 2021-H1
[la] segunda mitad {de|del} :: NP/NP :: \y. within(nth(2, seq(half)), y)   # la segunda mitad de 2021 => 2021-H2
[los] {primeros {tres|3}|{tres|3} primeros} meses {de|del} :: NP/NP :: \y. within(nth(1, seq(quarter)), y)   # los tres primeros meses de 2021 => 2021-Q1
q | t :: QUARTER/DIGITS :: \n. nth(n, seq(quarter))   # T3 2019 => 2019-Q3
~q | ~t :: QUARTER\DIGITS :: \n. nth(n, seq(quarter))   # 3T 2019 => 2019-Q3
~s :: (NP\DIGITS)/{YEAR|SHORT_YEAR} :: \y. \n. within(nth(n, seq(half)), y)   # 1S2019 => 2019-H1
@shift QUARTER :: NP/SHORT_YEAR :: \q. \y. within(q, y)   # 3T18 => 2018-Q3
[la] semana [número|nº|n . º] :: NAMED/DIGITS :: \n. nth(n, seq(week))   # la semana 31 => 2024-W31
- w :: (NP\YEAR)/DIGITS :: \n. \y. nth(n, seq(week), y)   # 2024-W10 => 2024-W10
{año|ejercicio} fiscal | ejercicio [económico|social] :: CALENDAR_UNIT :: fiscal(year)   # este año fiscal => 2024
{{año|ejercicio} fiscal | ejercicio} [de] :: NP/YEAR :: \y. fiscal(y)   # el ejercicio 2019 => 2019
[la] {temporada|campaña} | curso [escolar|académico] :: NP/{YEAR|SPLIT_YEAR} :: \y. y   # la temporada 1998/99 => 1998

@group year
<year> :: YEAR :: \n. nth(n, seq(year))   # 1992 => 1992
<y.yyy> :: GROUPED_YEAR :: \n. nth(n, seq(year))   # mayo de 1.998 => 1998-05
<year/yy> :: SPLIT_YEAR :: \n. nth(n, seq(year))   # 1939/40 => 1939
<2-digits> :: SHORT_YEAR :: \n. short_year(n)   # '98 => 1998
' :: NP/SHORT_YEAR :: \y. y   # '98 => 1998
el | del :: DEFINITE_SHORT_YEAR/TWO_DIGITS :: \n. short_year(between(n, 32, 99))   # en [el 98] => 1998
año [de] | los años :: YEAR/{YEAR|GROUPED_YEAR} :: \y. y   # el año 2000 => 2000
año :: YEAR/{TWO_DIGITS|PAIR} :: \n. short_year(n)   # el año 92 => 1992
año :: YEAR/{TWO_DIGITS|THREE_DIGITS} :: \n. nth(n, seq(year))   # el año 711 => 0711

@group spelt-year
@shift {HUNDREDS|LARGE} :: YEAR :: \n. nth(between(n, 1100, 2100), seq(year))   # mil novecientos noventa y dos => 1992

@group era
a [.] [de] c [.] | ac | antes de {cristo|nuestra era} | a . n . e [.] :: YEAR\C :: \n. bc(nth(n, seq(year)))   # 146 a. C. => BC0146
a [.] [de] c [.] | ac | antes de {cristo|nuestra era} | a . n . e [.] :: NP\ERA :: \x. bc(x)   # el siglo V a. C. => BC04
d [.] [de] c [.] | dc | después de cristo | de nuestra era :: YEAR\C :: \n. nth(n, seq(year))   # 410 d. C. => 0410
d [.] [de] c [.] | dc | después de cristo | de nuestra era :: NP\ERA :: \x. x   # el siglo V d. C. => 04
siglo | [los] siglos | s . :: ERA/ROMAN :: \n. nth(plus(n, -1), seq(century))   # el siglo XIX => 18
siglo :: ERA/SMALL :: \n. nth(plus(between(n, 1, 25), -1), seq(century))   # el siglo veinte => 19
milenio :: ERA\{ORD|ROMAN} :: \n. nth(plus(n, -1), seq(millennium))   # el tercer milenio => 2
i :: ROMAN :: 1   # siglo I => 00
ii :: ROMAN :: 2   # siglo II => 01
iii :: ROMAN :: 3   # siglo III => 02
iv :: ROMAN :: 4   # siglo IV => 03
v :: ROMAN :: 5   # siglo V => 04
vi :: ROMAN :: 6   # siglo VI => 05
vii :: ROMAN :: 7   # siglo VII => 06
viii :: ROMAN :: 8   # siglo VIII => 07
ix :: ROMAN :: 9   # siglo IX => 08
x :: ROMAN :: 10   # siglo X => 09
xi :: ROMAN :: 11   # siglo XI => 10
xii :: ROMAN :: 12   # siglo XII => 11
xiii :: ROMAN :: 13   # siglo XIII => 12
xiv :: ROMAN :: 14   # siglo XIV => 13
xv :: ROMAN :: 15   # siglo XV => 14
xvi :: ROMAN :: 16   # siglo XVI => 15
xvii :: ROMAN :: 17   # siglo XVII => 16
xviii :: ROMAN :: 18   # siglo XVIII => 17
xix :: ROMAN :: 19   # siglo XIX => 18
xx :: ROMAN :: 20   # siglo XX => 19
xxi :: ROMAN :: 21   # siglo XXI => 20
xxii :: ROMAN :: 22   # siglo XXII => 21

@group decade
@shift {TWO_DIGITS|TENS} :: DECADE_DIGITS :: \n. short_decade(n)   # los años ochenta => 198
[los] años | los | {[la] década|las décadas|decenio} {de los [años]|del|de} :: ERA/DECADE_DIGITS :: \x. x   # los años 80 => 198
{[la] década|las décadas|decenio} {de los [años]|del|de} | los [años] :: ERA/FULL_DECADE :: \x. x   # la década de 1990 => 199
<decade> :: FULL_DECADE :: \n. nth(between(n, 100, 219), seq(decade))   # la década de 1920 => 192
~s | ' s :: ERA\ERA :: \x. x   # los 80s => 198

@group numeric-date
<yyyy-mm-dd> :: FULL_DATE :: \y. \m. \d. within(date(m, d), nth(y, seq(year)))   # 2024-03-13 => 2024-03-13
<yyyy/mm> :: NP :: \y. \m. within(month_of_year(m), nth(y, seq(year)))   # 2019/05 => 2019-05
<mm/yyyy> :: NP :: \m. \y. within(month_of_year(m), nth(y, seq(year)))   # 03/2024 => 2024-03

@group compact-date
<yyyymmdd> :: FULL_DATE :: \y. \m. \d. within(date(m, d), nth(y, seq(year)))   # 20240313 => 2024-03-13

@group day-first
<n/n/yyyy> :: FULL_DATE :: \d. \m. \y. day_first(within(date(m, d), nth(y, seq(year))))   # 05/12/2019 => 2019-12-05
<n.n.yyyy> :: FULL_DATE :: \d. \m. \y. day_first(within(date(m, d), nth(y, seq(year))))   # 5.12.2019 => 2019-12-05
<n/n/yy> :: FULL_DATE :: \d. \m. \y. day_first(within(date(m, d), short_year(y)))   # 5/12/19 => 2019-12-05
<n.n.yy> :: FULL_DATE :: \d. \m. \y. day_first(within(date(m, d), short_year(y)))   # 5.12.19 => 2019-12-05
<n/n> :: DATE :: \d. \m. day_first(date(m, d))   # 5/12 => 2024-12-05
<n.n> :: DOTTED_DATE :: \d. \m. day_first(date(m, d))   # el [25.12] => 2024-12-25

# The month comes first only where the second number is no month.
@group month-first
<n/n/yyyy> :: FULL_DATE :: \m. \d. \y. month_first(within(date(m, between(d, 13, 31)), nth(y, seq(year))))   # 12/25/2019 => 2019-12-25

@group connective
de | [días] del mes de :: (DATE\DAY_NUMBER)/{MONTH|SHORT_MONTH} :: \m. \n. within(day_of_month(n), m)   # 5 de mayo => 2024-05-05
@shift DIGITS :: DATE/{MONTH|SHORT_MONTH} :: \n. \m. within(day_of_month(n), m)   # 5 mayo => 2024-05-05
@shift MONTH :: DATE/DIGITS :: \m. \n. within(day_of_month(n), m)   # mayo 5 => 2024-05-05
de | del | días del :: (NP\DAY_NUMBER)/RELATIVE :: \m. \n. within(day_of_month(n), m)   # el 5 del mes que viene => 2024-04-05
de los corrientes | del {corriente|actual|presente} :: NP\DIGITS :: \n. within(day_of_month(n), this(seq(month), dct))   # el 20 de los corrientes => 2024-03-20
de los corrientes :: NP\DATE :: \d. within(d, this(seq(month), dct))   # el día 20 de los corrientes => 2024-03-20
día | los días :: DATE/DAY_NUMBER :: \n. day_of_month(n)   # el día 8 => 2024-04-08
día | los días :: DATE/DATE :: \d. of_cycle(year, d)   # el próximo día 9 de julio => 2024-07-09
día | los días :: FULL_DATE/FULL_DATE :: \d. d   # el día 05/12/2019 => 2019-12-05
los :: ((DATE/MONTH)/DAYS_OF_MONTH)/DAY_NUMBER :: \n. \x. \m. within(day_of_month(n), m)   # los 12 días del mes de mayo => 2024-05-12
días del mes de :: DAYS_OF_MONTH :: 0   # los doce días del mes de mayo => 2024-05-12
el | del :: ORDINAL_DAY/DIGITS :: \n. between(n, 1, 31)   # hasta [el 20] => 2024-03-20
de | del | , | , de :: (FULL_DATE\DATE)/{YEAR|GROUPED_YEAR} :: \y. \d. within(d, y)   # el 5 de mayo de 1.998 => 1998-05-05
de | del :: (NP\{MONTH|SEASON|SHORT_MONTH})/{GROUPED_YEAR|YEAR} :: \y. \m. within(m, y)   # mayo de 1.998 => 1998-05
de | del :: (NP\{MONTH|SEASON|DATE})/{TWO_DIGITS|PAIR} :: \n. \m. within(m, short_year(n))   # el verano del 98 => 1998-SU
de | del :: (NP\{MONTH|DATE})/THREE_DIGITS :: \n. \m. within(m, nth(n, seq(year)))   # el 19 de julio de 711 => 0711-07-19
- | / | . :: (DASHED_DATE\DIGITS)/{MONTH|SHORT_MONTH} :: \m. \n. within(day_of_month(n), m)   # 27-oct => 2024-10-27
- | / | . :: (FULL_DATE\DASHED_DATE)/{SHORT_YEAR|YEAR} :: \y. \d. within(d, y)   # 27-oct-15 => 2015-10-27
- | / :: (((FULL_DATE\DIGITS)/YEAR)/DASH)/ROMAN :: \m. \x. \y. \d. within(date(m, d), y)   # 12-X-1992 => 1992-10-12
- | / :: DASH :: 0   # 3/IV/2001 => 2001-04-03
- | / :: (NP\{MONTH|SHORT_MONTH|QUARTER})/YEAR :: \y. \m. within(m, y)   # oct-2015 => 2015-10
- | / :: (NP\YEAR)/QUARTER :: \q. \y. within(q, y)   # 2015-T4 => 2015-Q4
[un] mes de :: MONTH/MONTH :: \m. m   # el pasado mes de mayo => 2023-05
los meses de :: NP/MONTH :: \m. m   # los meses de mayo => 2024-05
en :: (NP\RELATIVE)/{MONTH|SEASON} :: \x. \r. within(x, r)   # el año pasado en julio => 2023-07

# Two times join where one names just what the other leaves open, and `within` rules out the rest.
@shift NP :: NP/NP :: \a. \b. within(a, b)   # mayo 2019 => 2019-05
de | , :: (NP\NP)/NP :: \b. \a. within(a, b)   # la tarde de ayer => 2024-03-12TAF

# Beside a date, a weekday adds nothing; and where the two disagree, the date is more often right.
@shift DATED_WEEKDAY :: NP/{DATE|FULL_DATE} :: \w. \d. on_weekday(w, d)   # viernes 08/03/2024 => 2024-03-08
, | - :: (NP\DATED_WEEKDAY)/{DATE|FULL_DATE} :: \d. \w. on_weekday(w, d)   # viernes, 8 de marzo de 2024 => 2024-03-08
, :: (NP\{DATE|FULL_DATE})/WEEKDAY :: \w. \d. on_weekday(w, d)   # 8 de marzo, viernes => 2024-03-08
( :: ((NP\{DATE|FULL_DATE})/CLOSE)/WEEKDAY :: \w. \c. \d. on_weekday(w, d)   # 8 de marzo (viernes) => 2024-03-08
( :: ((NP\DATED_WEEKDAY)/CLOSE)/{DATE|FULL_DATE} :: \d. \c. \w. on_weekday(w, d)   # viernes (8 de marzo) => 2024-03-08
@shift WEEKDAY :: NP/DIGITS :: \w. \n. on_weekday(w, day_of_month(n))   # el viernes 15 => 2024-03-15
, :: (DEICTIC_WEEKDAY\DEICTIC_DAY)/WEEKDAY :: \w. \d. on_weekday(w, d)   # ayer, martes => 2024-03-12
@shift DEICTIC_DAY :: DEICTIC_WEEKDAY/WEEKDAY :: \d. \w. on_weekday(w, d)   # hoy miércoles => 2024-03-13
@shift {DEICTIC_DAY|DEICTIC_WEEKDAY} :: NP/{DATE|FULL_DATE} :: \d. \x. x   # hoy miércoles 13 de marzo => 2024-03-13
, :: (NP\{DEICTIC_DAY|DEICTIC_WEEKDAY})/{DATE|FULL_DATE} :: \x. \d. x   # hoy, 13 de marzo de 2024 => 2024-03-13

@shift CALENDAR_UNIT :: CYCLE :: \u. seq(u)   # la segunda semana de mayo => 2024-W19
día :: CYCLE :: seq(day)   # el último día de febrero de 2024 => 2024-02-29
día {hábil|laborable} :: CYCLE :: workday   # el segundo día hábil de mayo => 2024-05-02
de | del :: ((NP\RANK)\CYCLE)/NP :: \x. \c. \n. nth(n, c, x)   # el segundo domingo de mayo => 2024-05-12
de mes :: (NP\RANK)\CYCLE :: \c. \n. nth(n, c, seq(month))   # el último viernes de mes => 2024-03-29
la :: RANK/RANK :: \n. n   # la última semana de mayo => 2024-W22

@group determiner
el | del :: NP/NP :: \x. x   # el verano => 2024-SU
la :: NP/{SEASON|HOLIDAY} :: \x. x   # la primavera => 2024-SP
