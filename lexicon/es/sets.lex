# Times that recur.

@group set
cada :: SET/{UNIT|DUR} :: \d. every(d)   # cada dos semanas => P2W
cada :: (SET/PLURAL)/SMALL :: \n. \w. on_schedule(of_cycle(week, w), every(times(between(n, 2, 6), week)))   # cada dos lunes => P2W
{todos los años|cada año|anualmente} {en|el} :: SET/{DATE|MONTH} :: \x. every(x)   # todos los años en mayo => XXXX-05
las {24|veinticuatro} horas del día :: ALL_DAY :: times(24, hour)   # las 24 horas del día => PT24H
cada :: SET/{NAMED|BARE_PART} :: \x. every(x)   # cada lunes => XXXX-WXX-1
todos los | todas las :: SET/UNITS :: \u. every(u)   # todos los días => P1D
[todos] los | [todas] las :: SET/PLURAL :: \x. every(x)   # los lunes => XXXX-WXX-1
{[todos] los|cada} :: (SET/AT_CLOCK)/{PLURAL|WEEKDAY} :: \d. \c. every(within(c, d))   # los lunes a las 9:00 => XXXX-WXX-1T09:00
todos los días | cada día | a diario | diariamente :: SET/AT_CLOCK :: \c. every(c)   # todos los días a las 21:00 => XXXX-XX-XXT21:00
{todas las|cada} :: (SET/AT_CLOCK)/{PLURAL|BARE_PART} :: \p. \c. every(within(c, p))   # todas las noches a las diez => XXXX-XX-XXT22:00
[todos los|los|cada] {días|día} {laborables|laborable|hábiles|hábil} :: SET/AT_CLOCK :: \c. on_schedule(within(c, workday), every(c))   # los días laborables a las 9:15 => XXXX-XX-XXT09:15
{[todos] los días|cada día} {laborables|laborable|hábiles|hábil} | entre semana :: SET :: on_schedule(workday, every(day))   # los días laborables => P1D
a :: AT_CLOCK/{DEFINITE_HOUR|CLOCK} :: \c. c   # cada día a las 21:00 => XXXX-XX-XXT21:00
por | en :: (PLURAL\PLURAL)/PART :: \p. \w. within(p, w)   # los lunes por la tarde => XXXX-WXX-1TAF
de cada mes | de todos los meses :: SET\NP :: \x. every(of_cycle(month, x))   # el día 15 de cada mes => XXXX-XX-15
de cada mes | de todos los meses :: SET\ORDINAL_DAY :: \n. every(day_of_month(n))   # el 15 de cada mes => XXXX-XX-15
de cada año | de todos los años :: SET\NP :: \x. every(of_cycle(year, x))   # el 1 de abril de cada año => XXXX-04-01
de cada :: ((SET\RANK)\CYCLE)/CALENDAR_UNIT :: \u. \c. \n. on_schedule(nth(n, c, seq(u)), every(u))   # el primer lunes de cada mes => P1M
el :: RANK/RANK :: \n. n   # el último día de cada trimestre => P1Q
días alternos | día por medio | día de por medio | un día sí y otro no :: SET :: every(times(2, day))   # días alternos => P2D
semanas alternas | semana por medio :: SET :: every(times(2, week))   # semanas alternas => P2W
alternos | por medio :: SET\PLURAL :: \w. on_schedule(w, every(times(2, week)))   # viernes alternos => P2W
al | a la | por :: SET/UNIT :: \u. per(u)   # al año => P1Y
por noche :: SET :: every(night)   # por noche => XXXX-XX-XXTNI
día {a|tras} día :: SET :: every(day)   # día tras día => P1D
semana {a|tras} semana :: SET :: every(week)   # semana tras semana => P1W
mes {a|tras} mes :: SET :: every(month)   # mes a mes => P1M
año {a|tras|con} año :: SET :: every(year)   # año tras año => P1Y

@group frequency
diario | diaria | diarios | diarias :: SET :: every(day)   # diaria => P1D
diariamente | a diario :: SET :: every(day)   # a diario => P1D
semanal | semanales | semanalmente :: SET :: every(week)   # semanal => P1W
quincenal | quincenales | quincenalmente :: SET :: every(times(15, day))   # quincenal => P15D
mensual | mensuales | mensualmente :: SET :: every(month)   # mensual => P1M
bimestral | bimestrales | bimestralmente | bimensual | bimensuales :: SET :: every(times(2, month))   # bimestral => P2M
trimestral | trimestrales | trimestralmente :: SET :: every(times(3, month))   # trimestral => P3M
cuatrimestral | cuatrimestrales | cuatrimestralmente :: SET :: every(times(4, month))   # cuatrimestral => P4M
semestral | semestrales | semestralmente :: SET :: every(times(6, month))   # semestral => P6M
anual | anuales | anualmente :: SET :: every(year)   # anual => P1Y
bienal | bienales | bianual | bianuales :: SET :: every(times(2, year))   # bienal => P2Y
trienal | trienales :: SET :: every(times(3, year))   # trienal => P3Y
quinquenal | quinquenales :: SET :: every(times(5, year))   # quinquenal => P5Y

@group connective
vez | veces :: TIMES\SMALL :: \n. n   # dos veces al día => P1D
@shift TIMES :: SET/SET :: \n. \s. times_per(n, s)   # una vez cada dos semanas => P2W
{varias|muchas|algunas|un par de} veces {al|a la|por} :: SET/UNIT :: \u. every(u)   # varias veces al día => P1D
al | a la | por :: (SET\DUR)/UNIT :: \u. \d. times_per(d, every(u))   # tres días a la semana => P1W

@group plural
lunes :: PLURAL :: monday   # los lunes => XXXX-WXX-1
martes :: PLURAL :: tuesday   # los martes => XXXX-WXX-2
miércoles :: PLURAL :: wednesday   # los miércoles => XXXX-WXX-3
jueves :: PLURAL :: thursday   # los jueves => XXXX-WXX-4
viernes :: PLURAL :: friday   # los viernes => XXXX-WXX-5
sábados :: PLURAL :: saturday   # los sábados => XXXX-WXX-6
domingos :: PLURAL :: sunday   # los domingos => XXXX-WXX-7
fines de semana | findes :: PLURAL :: seq(weekend)   # los fines de semana => XXXX-WXX-WE
mañanas | madrugadas :: PLURAL :: morning   # las mañanas => XXXX-XX-XXTMO
tardes :: PLURAL :: afternoon   # las tardes => XXXX-XX-XXTAF
noches :: PLURAL :: night   # las noches => XXXX-XX-XXTNI
primaveras :: PLURAL :: spring   # todas las primaveras => XXXX-SP
veranos :: PLURAL :: summer   # los veranos => XXXX-SU
otoños :: PLURAL :: fall   # los otoños => XXXX-FA
inviernos :: PLURAL :: winter   # los inviernos => XXXX-WI

@group dosing
c / :: SET/DUR :: \d. every(d)   # c/8 h => PT8H
/ :: (SET\TIMES)/UNIT :: \u. \n. times_per(n, every(u))   # 3 veces/día => P1D
