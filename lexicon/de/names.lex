# Weekdays, months and seasons.

@group weekday
montag :: WEEKDAY :: monday   # Montag => 2024-03-11
dienstag :: WEEKDAY :: tuesday   # Dienstag => 2024-03-12
mittwoch :: WEEKDAY :: wednesday   # Mittwoch => 2024-03-13
donnerstag :: WEEKDAY :: thursday   # Donnerstag => 2024-03-14
freitag :: WEEKDAY :: friday   # Freitag => 2024-03-15
samstag | sonnabend :: WEEKDAY :: saturday   # Samstag => 2024-03-16
sonntag :: WEEKDAY :: sunday   # Sonntag => 2024-03-17

@group short-weekday
mo [.] :: SHORT_WEEKDAY :: monday   # Mo., 11.3. => 2024-03-11
di [.] :: SHORT_WEEKDAY :: tuesday   # Di., 12.3. => 2024-03-12
mi [.] :: SHORT_WEEKDAY :: wednesday   # Mi., 13.3. => 2024-03-13
do [.] :: SHORT_WEEKDAY :: thursday   # Do., 14.3. => 2024-03-14
fr [.] :: SHORT_WEEKDAY :: friday   # Fr., 15.3. => 2024-03-15
sa [.] :: SHORT_WEEKDAY :: saturday   # Sa., 16.3. => 2024-03-16
so [.] :: SHORT_WEEKDAY :: sunday   # So., 17.3. => 2024-03-17

@group plural
montags :: PLURAL :: monday   # montags => XXXX-WXX-1
dienstags :: PLURAL :: tuesday   # dienstags => XXXX-WXX-2
mittwochs :: PLURAL :: wednesday   # mittwochs => XXXX-WXX-3
donnerstags :: PLURAL :: thursday   # donnerstags => XXXX-WXX-4
freitags :: PLURAL :: friday   # freitags => XXXX-WXX-5
samstags | sonnabends :: PLURAL :: saturday   # samstags => XXXX-WXX-6
sonntags :: PLURAL :: sunday   # sonntags => XXXX-WXX-7
montagen :: WEEKDAYS :: monday   # Montagen => XXXX-WXX-1
dienstag{e|en} :: WEEKDAYS :: tuesday   # Dienstagen => XXXX-WXX-2
mittwoch{e|en} :: WEEKDAYS :: wednesday   # Mittwochen => XXXX-WXX-3
donnerstag{e|en} :: WEEKDAYS :: thursday   # Donnerstagen => XXXX-WXX-4
freitag{e|en} :: WEEKDAYS :: friday   # Freitagen => XXXX-WXX-5
samstag{e|en} :: WEEKDAYS :: saturday   # Samstagen => XXXX-WXX-6
sonntag{e|en} :: WEEKDAYS :: sunday   # Sonntagen => XXXX-WXX-7

@group month
januar | jänner | januars :: MONTH :: january   # Januar 2024 => 2024-01
februar | feber | februars :: MONTH :: february   # Februar 2024 => 2024-02
märz | maerz :: MONTH :: march   # März 2024 => 2024-03
april | aprils :: MONTH :: april   # April 2024 => 2024-04
mai :: MONTH :: may   # Mai 2024 => 2024-05
juni | juno :: MONTH :: june   # Juni 2024 => 2024-06
juli | julei :: MONTH :: july   # Juli 2024 => 2024-07
august :: MONTH :: august   # August 2024 => 2024-08
september | septembers :: MONTH :: september   # September 2024 => 2024-09
oktober | oktobers :: MONTH :: october   # Oktober 2024 => 2024-10
november | novembers :: MONTH :: november   # November 2024 => 2024-11
dezember | dezembers :: MONTH :: december   # Dezember 2024 => 2024-12

@group short-month
{jan|jän} [.] :: MONTH :: january   # Jan. 2024 => 2024-01
{feb|febr} [.] :: MONTH :: february   # Feb. 2024 => 2024-02
{mär|mrz|mar} [.] :: MONTH :: march   # Mär. 2024 => 2024-03
apr [.] :: MONTH :: april   # Apr. 2024 => 2024-04
jun [.] :: MONTH :: june   # Jun. 2024 => 2024-06
jul [.] :: MONTH :: july   # Jul. 2024 => 2024-07
aug [.] :: MONTH :: august   # Aug. 2024 => 2024-08
{sep|sept} [.] :: MONTH :: september   # Sep. 2024 => 2024-09
{okt|oct} [.] :: MONTH :: october   # Okt. 2024 => 2024-10
nov [.] :: MONTH :: november   # Nov. 2024 => 2024-11
{dez|dec} [.] :: MONTH :: december   # Dez. 2024 => 2024-12

@group season
frühling[s] | frühjahr[s|es] :: SEASON :: spring   # Frühjahr 2024 => 2024-SP
sommer[s] | hochsommer :: SEASON :: summer   # Sommer 2024 => 2024-SU
herbst[es] :: SEASON :: fall   # Herbst 2024 => 2024-FA
winter[s] :: SEASON :: winter   # Winter 2024 => 2024-WI
frühsommer :: SEASON :: early(summer)   # Frühsommer 2024 => 2024-SU
spätsommer :: SEASON :: late(summer)   # Spätsommer 2024 => 2024-SU
frühherbst :: SEASON :: early(fall)   # Frühherbst 2024 => 2024-FA
spätherbst :: SEASON :: late(fall)   # Spätherbst 2024 => 2024-FA
spätwinter :: SEASON :: late(winter)   # Spätwinter 2023 => 2023-WI
~monate | ~monaten :: NP\SEASON :: \s. s   # Sommermonate => 2024-SU
