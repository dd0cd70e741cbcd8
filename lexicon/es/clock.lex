# Times of day, parts of the day, and time zones.

@group clock
# "4:30" is either half of the day, and "04:30" or "16:30" only one.
<h:mm> :: DIAL :: \h. \m. dial(h, m)   # 4:30 p. m. => 2024-03-13T16:30
<h:mm> :: CLOCK :: \h. \m. clock(dial(h, m))   # 4:30 => 2024-03-14T04:30
<h:mm> :: CLOCK :: \h. \m. later_clock(dial(h, m))   # 4:30 => 2024-03-13T16:30
<hh:mm> :: DIAL :: \h. \m. dial(h, m)   # 04:30 p. m. => 2024-03-13T16:30
<hh:mm> :: CLOCK :: \h. \m. clock(dial(h, m))   # 16:30 => 2024-03-13T16:30
<h:mm:ss> :: DIAL :: \h. \m. \s. dial(h, m, s)   # 4:30:05 p. m. => 2024-03-13T16:30:05
<h:mm:ss> :: CLOCK :: \h. \m. \s. clock(dial(h, m, s))   # 16:30:05 => 2024-03-13T16:30:05
<h:mm:ss> :: LENGTH :: \h. \m. \s. elapsed(dial(h, m, s))   # 4:30:05 => PT4H30M5S

@group dial
<h.mm> :: DIAL :: \h. \m. dial(h, m)   # 4.30 p. m. => 2024-03-13T16:30
<h.mm> :: DOTTED_HOUR :: \h. \m. clock(dial(h, m))   # a [16.30] => 2024-03-13T16:30
<hhmm> :: MILITARY :: \h. \m. clock(dial(h, m))   # 1430 GMT => 2024-03-13T14:30Z
@shift SMALL :: LOOSE_DIAL :: \h. dial(h, 0)   # 3 pm => 2024-03-13T15:00
@shift LOOSE_DIAL :: HOUR :: \d. clock(d)   # a [las 4] => 2024-03-14T04:00
@shift LOOSE_DIAL :: HOUR :: \d. later_clock(d)   # a [las 4] => 2024-03-13T16:00
la | las :: DEFINITE_HOUR/HOUR :: \c. c   # a [la una] => 2024-03-14T01:00
la | las :: CLOCK/{CLOCK|DOTTED_HOUR|H_CLOCK} :: \c. c   # las 8.15 => 2024-03-14T08:15

@group meridiem
am | a . m [.] | de la {mañana|madrugada} :: CLOCK\DIAL :: \d. am(d)   # las 7 de la mañana => 2024-03-14T07:00
pm | p . m [.] | de la tarde | del mediodía :: CLOCK\DIAL :: \d. pm(d)   # las ocho de la tarde => 2024-03-13T20:00
de la noche :: CLOCK\{HOUR|CLOCK} :: \c. within(c, night)   # las diez de la noche => 2024-03-13T22:00
{doce|12} {de la mañana|del día|m .} :: CLOCK :: clock(dial(12, 0))   # las doce del día => 2024-03-13T12:00
horas | hrs [.] | hs [.] | h [.] :: CLOCK\{DOTTED_HOUR|DEFINITE_HOUR|CLOCK} :: \c. c   # las 11.45 horas => 2024-03-13T11:45
horas :: DIAL\DIAL :: \d. d   # las 8 horas de la tarde => 2024-03-13T20:00
en punto :: CLOCK\{DEFINITE_HOUR|CLOCK} :: \c. c   # las cinco en punto => 2024-03-14T05:00
en punto :: DIAL\DIAL :: \d. d   # las ocho en punto de la tarde => 2024-03-13T20:00
~h :: (CLOCK\DIGITS)/TWO_DIGITS :: \m. \h. clock(dial(h, m))   # 14h30 => 2024-03-13T14:30
h [.] | hs [.] | hrs [.] | horas :: H_CLOCK\DIGITS :: \h. clock(dial(h, 0))   # de 9 a [14 h] => 2024-03-13T14:00
[el|al|del] {mediodía|medio día} :: CLOCK :: clock(dial(12, 0))   # mediodía => 2024-03-13T12:00
[la] {medianoche|media noche} :: CLOCK :: later_clock(dial(12, 0))   # la medianoche del 8 de marzo => 2024-03-09T00:00
[la] {medianoche|media noche} :: CLOCK :: clock(dial(0, 0))   # la medianoche del 8 de marzo => 2024-03-08T00:00

@group spoken-clock
y media :: LOOSE_DIAL\SMALL :: \h. dial(h, 30)   # las tres y media de la tarde => 2024-03-13T15:30
y cuarto :: LOOSE_DIAL\SMALL :: \h. dial(h, 15)   # las tres y cuarto de la tarde => 2024-03-13T15:15
menos cuarto :: LOOSE_DIAL\SMALL :: \h. dial(plus(h, -1), 45)   # las tres menos cuarto de la tarde => 2024-03-13T14:45
y | con :: (LOOSE_DIAL\SPELT)/SPELT :: \m. \h. dial(h, between(m, 5, 59))   # las tres y diez de la tarde => 2024-03-13T15:10
[horas] {y|con} :: ((LOOSE_DIAL\SMALL)/MINUTE_WORD)/SMALL :: \m. \x. \h. dial(h, m)   # las diez horas y treinta minutos de la mañana => 2024-03-13T10:30
minutos :: MINUTE_WORD :: 0   # las 3 y 10 minutos de la tarde => 2024-03-13T15:10
menos :: (LOOSE_DIAL\SMALL)/SMALL :: \m. \h. dial(plus(h, -1), plus(60, times(-1, between(m, 1, 29))))   # las nueve menos diez de la mañana => 2024-03-14T08:50
[un] cuarto para :: CLOCK/{DEFINITE_HOUR|CLOCK} :: \c. moved(c, times(-15, minute))   # un cuarto para las ocho => 2024-03-14T07:45
[minutos] para :: (CLOCK\PAIR)/DEFINITE_HOUR :: \c. \n. moved(c, times(times(-1, between(n, 10, 25)), minute))   # diez para las ocho => 2024-03-14T07:50

@group part-of-day
mañana :: BARE_PART :: morning   # la mañana => 2024-03-13TMO
madrugada :: BARE_PART :: morning   # la madrugada => 2024-03-13TMO
tarde :: BARE_PART :: afternoon   # la tarde => 2024-03-13TAF
noche :: BARE_PART :: night   # la noche => 2024-03-13TNI
mediodía :: BARE_PART :: midday   # este mediodía => 2024-03-13TMI
tarde [-] noche | tardecita | velada :: BARE_PART :: evening   # la tarde-noche => 2024-03-13TEV
la :: PART/BARE_PART :: \p. p   # la noche del viernes => 2024-03-15TNI
madrugada :: PART :: morning   # de [madrugada] => 2024-03-13TMO
{el|al|del} {amanecer|alba} | [las] primeras horas [del día] | primera hora | horas tempranas :: PART :: morning   # al amanecer => 2024-03-13TMO
[el|al|del] {atardecer|anochecer|ocaso} :: PART :: evening   # al anochecer => 2024-03-13TEV
media :: PART/BARE_PART :: \p. mid(p)   # media tarde => 2024-03-13TAF
horas de :: PART/PART :: \p. p   # horas de la tarde => 2024-03-13TAF

@group meal
[el|del] desayuno :: MEAL :: morning   # en [el desayuno] => 2024-03-13TMO
[el|del] almuerzo | la comida :: MEAL :: midday   # en [el almuerzo] => 2024-03-13TMI
la merienda :: MEAL :: afternoon   # en [la merienda] => 2024-03-13TAF
la cena :: MEAL :: evening   # en [la cena] => 2024-03-13TEV
la hora {de comer|de la comida|del almuerzo} :: PART :: midday   # la hora de comer => 2024-03-13TMI
la hora {de cenar|de la cena} :: PART :: evening   # la hora de cenar => 2024-03-13TEV

@group connective
[,] {a|sobre|hacia|a eso de|como a|alrededor de|en torno a} :: (NP\NP)/{DEFINITE_HOUR|DOTTED_HOUR|CLOCK|H_CLOCK} :: \c. \d. within(c, d)   # mañana a las 15 => 2024-03-14T15:00
, | t | - | , hora : :: (NP\NP)/CLOCK :: \c. \d. within(c, d)   # 2023-08-17T06:42:19 => 2023-08-17T06:42:19
@shift NP :: NP/{CLOCK|H_CLOCK} :: \d. \c. within(c, d)   # 17/08/2023 16:42 => 2023-08-17T16:42
[,] {por|en|a|de} :: (NP\NP)/PART :: \p. \d. within(p, d)   # el viernes por la tarde => 2024-03-15TAF
de :: (NP\{DEICTIC_DAY|WEEKDAY})/BARE_PART :: \p. \d. within(p, d)   # mañana de tarde => 2024-03-14TAF
@shift {DEICTIC_DAY|WEEKDAY} :: NP/BARE_PART :: \d. \p. within(p, d)   # ayer tarde => 2024-03-12TAF
@shift DEFINITE_HOUR :: HOUR_ON_DAY/NP :: \c. \d. within(c, d)   # a [las cuatro del viernes] => 2024-03-15T04:00
de :: (HOUR_ON_DAY\DEFINITE_HOUR)/NP :: \d. \c. within(c, d)   # a [las cuatro de hoy] => 2024-03-13T04:00

@group zone
@shift {CLOCK|DOTTED_HOUR|DEFINITE_HOUR|MILITARY|H_CLOCK} :: CLOCK/ZONE :: \c. \z. zoned(z, c)   # 13.00 GMT => 2024-03-13T13:00Z
, :: (CLOCK\CLOCK)/ZONE :: \z. \c. zoned(z, c)   # 17:00, hora de Madrid => 2024-03-13T17:00
( :: (ZONE/CLOSE)/ZONE :: \z. \c. z   # 17:00 (hora peninsular) => 2024-03-13T17:00
{utc|gmt} + :: ZONE/DIAL :: \d. utc_offset(1, d)   # 10:00 UTC+2 => 2024-03-13T10:00+02:00
{utc|gmt} - :: ZONE/DIAL :: \d. utc_offset(-1, d)   # 10:00 GMT-5 => 2024-03-13T10:00-05:00
+ :: (CLOCK\CLOCK)/DIAL :: \d. \c. zoned(utc_offset(1, d), of_unit(second, c))   # 10:00:00+02:00 => 2024-03-13T10:00:00+02:00
- :: (CLOCK\CLOCK)/DIAL :: \d. \c. zoned(utc_offset(-1, d), of_unit(second, c))   # 10:00:00-05:00 => 2024-03-13T10:00:00-05:00
~z | [hora] {gmt|utc} | hora de greenwich | tiempo universal [coordinado] :: ZONE :: "Z"   # 16:00 GMT => 2024-03-13T16:00Z
cet :: ZONE :: "UTC+01:00"   # 17:00 cet => 2024-03-13T17:00
cest :: ZONE :: "UTC+02:00"   # 17:00 cest => 2024-03-13T17:00
est :: ZONE :: "UTC-05:00"   # 17:00 est => 2024-03-13T17:00
edt :: ZONE :: "UTC-04:00"   # 17:00 edt => 2024-03-13T17:00
pst :: ZONE :: "UTC-08:00"   # 17:00 pst => 2024-03-13T17:00
pdt :: ZONE :: "UTC-07:00"   # 17:00 pdt => 2024-03-13T17:00
hora {peninsular [española]|española|de españa|de madrid|central europea|de parís|de bruselas} :: ZONE :: "Europe/Madrid"   # 17:00 hora peninsular => 2024-03-13T17:00
hora {canaria|de canarias} :: ZONE :: "Atlantic/Canary"   # 17:00 hora canaria => 2024-03-13T17:00
{hora|tiempo} {del centro [de méxico]|de [la ciudad de] méxico} :: ZONE :: "America/Mexico_City"   # 17:00 hora del centro => 2024-03-13T17:00
hora {argentina|de argentina|de buenos aires} :: ZONE :: "America/Argentina/Buenos_Aires"   # 17:00 hora argentina => 2024-03-13T17:00
hora {colombiana|de colombia|de bogotá} :: ZONE :: "America/Bogota"   # 17:00 hora colombiana => 2024-03-13T17:00
hora {peruana|de perú|de lima} :: ZONE :: "America/Lima"   # 17:00 hora peruana => 2024-03-13T17:00
hora {chilena|de chile|de santiago} :: ZONE :: "America/Santiago"   # 17:00 hora chilena => 2024-03-13T17:00
hora {venezolana|de venezuela|de caracas} :: ZONE :: "America/Caracas"   # 17:00 hora venezolana => 2024-03-13T17:00
hora {uruguaya|de uruguay|de montevideo} :: ZONE :: "America/Montevideo"   # 17:00 hora uruguaya => 2024-03-13T17:00
hora {boliviana|de bolivia} :: ZONE :: "America/La_Paz"   # 17:00 hora boliviana => 2024-03-13T17:00
hora {ecuatoriana|de ecuador} :: ZONE :: "America/Guayaquil"   # 17:00 hora ecuatoriana => 2024-03-13T17:00
hora {paraguaya|de paraguay} :: ZONE :: "America/Asuncion"   # 17:00 hora paraguaya => 2024-03-13T17:00
hora {cubana|de cuba|de la habana} :: ZONE :: "America/Havana"   # 17:00 hora cubana => 2024-03-13T17:00
hora {del este|de nueva york|de washington|de miami} :: ZONE :: "America/New_York"   # 17:00 hora del este => 2024-03-13T17:00
hora del pacífico :: ZONE :: "America/Los_Angeles"   # 17:00 hora del pacífico => 2024-03-13T17:00
hora {de londres|británica} :: ZONE :: "Europe/London"   # 17:00 hora de londres => 2024-03-13T17:00
[,] {hora local|horas locales} | locales | ( hora local ) :: CLOCK\{CLOCK|DOTTED_HOUR|DEFINITE_HOUR} :: \c. c   # las 08.00 hora local => 2024-03-14T08:00
