<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>seawall::Tr</name>
    <message>
        <source>accepted</source>
        <translation>принято</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Принято: %1</translation>
    </message>
    <message>
        <source>%1: start at %2</source>
        <translation>%1: начните с %2</translation>
    </message>
    <message>
        <source>there is no rule “%1”; the nearest is “%2”</source>
        <translation>правила «%1» нет; ближайшее — «%2»</translation>
    </message>
    <message>
        <source>Print the policy table.</source>
        <translation>Вывести таблицу политик.</translation>
    </message>
    <message>
        <source>Explain a rule, or list them all.</source>
        <translation>Объяснить правило или перечислить все.</translation>
    </message>
    <message>
        <source>Hold each flow&apos;s worst case against its deadline.</source>
        <translation>Сравнить худший случай каждого сценария с его дедлайном.</translation>
    </message>
    <message>
        <source>Choose a flow&apos;s timeouts and attempts, and print the new design.</source>
        <translation>Подобрать таймауты и попытки сценария и вывести новый проект.</translation>
    </message>
    <message>
        <source>Size the bulkheads.</source>
        <translation>Рассчитать лимиты bulkhead.</translation>
    </message>
    <message>
        <source>Write a config; the fidelity report goes to standard error.</source>
        <translation>Записать конфигурацию; отчёт о точности выводится в поток ошибок.</translation>
    </message>
    <message>
        <source>Print the JSON Schema of the design file.</source>
        <translation>Вывести JSON Schema файла проекта.</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Политика</translation>
    </message>
    <message>
        <source>Fidelity</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>export needs a target, such as --to envoy</source>
        <translation>для экспорта нужна цель, например --to envoy</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Дедлайн</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Худший случай</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Успех</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Доступность</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Amplification</source>
        <translation>Усиление</translation>
    </message>
    <message>
        <source>The design has no flows, so there is no deadline to check.</source>
        <translation>В проекте нет сценариев, поэтому нет и дедлайна для проверки.</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>В работе</translation>
    </message>
    <message>
        <source>2 to 3 times</source>
        <translation>В 2–3 раза</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Рекомендуется</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Лимит</translation>
    </message>
    <message>
        <source>Rejects</source>
        <translation>Отклоняет</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Было</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Станет</translation>
    </message>
    <message>
        <source>--flow must name one of the design&apos;s flows: %1</source>
        <translation>в --flow нужен один из сценариев проекта: %1</translation>
    </message>
    <message>
        <source>text (the default) or json; for check also sarif.</source>
        <translation>text (по умолчанию) или json; для check также sarif.</translation>
    </message>
    <message>
        <source>Write the result to this file.</source>
        <translation>Записать результат в этот файл.</translation>
    </message>
    <message>
        <source>The language of messages; by default the system&apos;s.</source>
        <translation>Язык сообщений; по умолчанию системный.</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>Считать неудачей и предупреждения.</translation>
    </message>
    <message>
        <source>The flow to split.</source>
        <translation>Сценарий, бюджет которого нужно распределить.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Одно из: %1.</translation>
    </message>
    <message>
        <source>Whose calls to export, if several services make calls.</source>
        <translation>Чьи вызовы экспортировать, если их делают несколько сервисов.</translation>
    </message>
    <message>
        <source>Where the proxy listens; by default %1.</source>
        <translation>Где слушает прокси; по умолчанию %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Seawall decides what a system does when its dependencies fail.</source>
        <translation>Seawall помогает решить, что делает система, когда отказывают её зависимости.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the design falls short, 2 unusable input or arguments.</source>
        <translation>Код выхода: 0 — всё в порядке, 1 — проект не проходит проверку, 2 — негодные данные или аргументы.</translation>
    </message>
    <message>
        <source>%1 does not take %2</source>
        <translation>%1 не принимает %2</translation>
    </message>
    <message>
        <source>%1 has no format “%2”; its formats are: %3</source>
        <translation>у %1 нет формата «%2»; есть форматы: %3</translation>
    </message>
    <message>
        <source>usage: seawall %1 %2</source>
        <translation>использование: seawall %1 %2</translation>
    </message>
    <message>
        <source>there is no command “%1”; the commands are: %2</source>
        <translation>команды «%1» нет; есть команды: %2</translation>
    </message>
    <message>
        <source>the output cannot be written</source>
        <translation>не удаётся записать результат</translation>
    </message>
    <message>
        <source>there is no option %1; the nearest is %2</source>
        <translation>параметра %1 нет; ближайший — %2</translation>
    </message>
    <message>
        <source>%1 lacks its value, or takes none</source>
        <translation>у %1 не хватает значения, либо оно не нужно</translation>
    </message>
    <message>
        <source>--lang must be en or ru</source>
        <translation>--lang может быть en или ru</translation>
    </message>
    <message>
        <source>can wait forever</source>
        <translation>может ждать вечно</translation>
    </message>
    <message>
        <source>no deadline yet</source>
        <translation>дедлайн не задан</translation>
    </message>
    <message>
        <source>%1 over at worst</source>
        <translation>превышение до %1</translation>
    </message>
    <message>
        <source>fits, %1 to spare</source>
        <translation>укладывается, запас %1</translation>
    </message>
    <message>
        <source>needs the SLA of %1</source>
        <translation>нужен SLA: %1</translation>
    </message>
    <message>
        <source>it can answer without any partner</source>
        <translation>может ответить без партнёров</translation>
    </message>
    <message>
        <source>needs the latency of “%1”</source>
        <translation>нужно время ответа вызова «%1»</translation>
    </message>
    <message>
        <source>is in no flow, so it has no rate</source>
        <translation>не входит ни в один сценарий, поэтому частота неизвестна</translation>
    </message>
    <message>
        <source>needs the rate of every flow that makes it</source>
        <translation>нужна частота каждого сценария с этим вызовом</translation>
    </message>
    <message>
        <source>is not affected</source>
        <translation>не затронут</translation>
    </message>
    <message>
        <source>works, but its async work waits</source>
        <translation>работает, но асинхронная часть ждёт</translation>
    </message>
    <message>
        <source>works on a fallback</source>
        <translation>работает на fallback</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>отказывает</translation>
    </message>
    <message>
        <source>%1 a second × %2 s = %3 in flight</source>
        <translation>%1 выз./с × %2 с = %3 в работе</translation>
    </message>
    <message>
        <source>If %1 hangs, the pool is gone in %2 (%3 ÷ %4 a second), and flows that never call it fail too.</source>
        <translation>Если «%1» зависнет, пул кончится за %2 (%3 ÷ %4 запр./с), и откажут даже сценарии, которые туда не обращаются.</translation>
    </message>
    <message>
        <source>If %1 hangs, it holds at most %2 of the %3 workers; %4 stay free.</source>
        <translation>Если «%1» зависнет, занятых им потоков будет не больше %2 из %3; свободных останется %4.</translation>
    </message>
    <message>
        <source>Nothing fits. With the shortest sensible timeouts, “%1” still takes %2, which is %3 over its deadline.</source>
        <translation>Решения нет. Даже с самыми короткими разумными таймаутами сценарий «%1» занимает %2 — на %3 больше дедлайна.</translation>
    </message>
    <message>
        <source>Nothing fits. With the shortest sensible timeouts, “%1”, which shares these calls, would take %2, which is %3 over its deadline.</source>
        <translation>Решения нет. Даже с самыми короткими разумными таймаутами сценарий «%1», где есть те же вызовы, занял бы %2 — на %3 больше дедлайна.</translation>
    </message>
    <message>
        <source>Nothing fits while “%1” has no timeout. Give it one, or a latency to choose one from.</source>
        <translation>Решения нет, пока у вызова «%1» нет таймаута. Задайте таймаут или время ответа, по которому его можно подобрать.</translation>
    </message>
    <message>
        <source>Make “%1” async</source>
        <translation>Сделать «%1» асинхронным</translation>
    </message>
    <message>
        <source>Move the deadline to %1</source>
        <translation>Перенести дедлайн на %1</translation>
    </message>
    <message>
        <source>“%1” has no deadline to split.</source>
        <translation>У сценария «%1» нет дедлайна, распределять нечего.</translation>
    </message>
    <message>
        <source>no timeout</source>
        <translation>без таймаута</translation>
    </message>
    <message>
        <source>Valid answers can open the breaker of %1</source>
        <translation>Нормальные ответы могут открыть circuit breaker вызова «%1»</translation>
    </message>
    <message>
        <source>A run of answers such as “customer not found” cuts everyone off for %1.</source>
        <translation>Серия ответов вроде «клиент не найден» отключит партнёра для всех на %1.</translation>
    </message>
    <message>
        <source>Ignore refusals</source>
        <translation>Не считать бизнес-отказы</translation>
    </message>
    <message>
        <source>The breaker of %1 counts failures in a row</source>
        <translation>Circuit breaker вызова «%1» считает сбои подряд</translation>
    </message>
    <message>
        <source>One success resets the count of %1, so a partner that fails most calls may never open it.</source>
        <translation>Один успех обнуляет счёт до %1, поэтому партнёр, у которого падает большинство вызовов, может так и не открыть его.</translation>
    </message>
    <message>
        <source>Use a failure rate</source>
        <translation>Считать долю сбоев</translation>
    </message>
    <message>
        <source>Bad luck can open the breaker of %1</source>
        <translation>Circuit breaker вызова «%1» может открыться случайно</translation>
    </message>
    <message numerus="yes">
        <source>It decides after only %n call(s), and then refuses everyone for %1.</source>
        <translation>
            <numerusform>Он решает уже после %n вызова, а затем %1 отказывает всем.</numerusform>
            <numerusform>Он решает уже после %n вызовов, а затем %1 отказывает всем.</numerusform>
            <numerusform>Он решает уже после %n вызовов, а затем %1 отказывает всем.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wait for %n call(s)</source>
        <translation>
            <numerusform>Ждать %n вызов</numerusform>
            <numerusform>Ждать %n вызова</numerusform>
            <numerusform>Ждать %n вызовов</numerusform>
        </translation>
    </message>
    <message>
        <source>The breaker of %1 never opens</source>
        <translation>Circuit breaker вызова «%1» никогда не откроется</translation>
    </message>
    <message numerus="yes">
        <source>It needs %n call(s) in its window of %1, but one instance makes about %2.</source>
        <translation>
            <numerusform>За окно в %1 ему нужно набрать %n вызов, а один экземпляр делает около %2.</numerusform>
            <numerusform>За окно в %1 ему нужно набрать %n вызова, а один экземпляр делает около %2.</numerusform>
            <numerusform>За окно в %1 ему нужно набрать %n вызовов, а один экземпляр делает около %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Judge by the last %n call(s)</source>
        <translation>
            <numerusform>Окно в %n вызов</numerusform>
            <numerusform>Окно в %n вызова</numerusform>
            <numerusform>Окно в %n вызовов</numerusform>
        </translation>
    </message>
    <message>
        <source>The breaker of %1 opens sooner than written</source>
        <translation>Circuit breaker вызова «%1» откроется раньше, чем написано</translation>
    </message>
    <message numerus="yes">
        <source>Its minimum is %1, but the window holds only %n call(s), so that is when it decides.</source>
        <translation>
            <numerusform>Минимум равен %1, но окно вмещает только %n вызов: тогда он и решает.</numerusform>
            <numerusform>Минимум равен %1, но окно вмещает только %n вызова: тогда он и решает.</numerusform>
            <numerusform>Минимум равен %1, но окно вмещает только %n вызовов: тогда он и решает.</numerusform>
        </translation>
    </message>
    <message>
        <source>The breaker of %1 stays half-open for long</source>
        <translation>Circuit breaker вызова «%1» долго остаётся полуоткрытым</translation>
    </message>
    <message numerus="yes">
        <source>At this traffic, %n probe(s) take about %1 to arrive, though it is open for only %2.</source>
        <translation>
            <numerusform>При такой нагрузке на %n пробный вызов уйдёт около %1, хотя открыт он всего %2.</numerusform>
            <numerusform>При такой нагрузке на %n пробных вызова уйдёт около %1, хотя открыт он всего %2.</numerusform>
            <numerusform>При такой нагрузке на %n пробных вызовов уйдёт около %1, хотя открыт он всего %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %n probe(s)</source>
        <translation>
            <numerusform>Оставить %n пробный вызов</numerusform>
            <numerusform>Оставить %n пробных вызова</numerusform>
            <numerusform>Оставить %n пробных вызовов</numerusform>
        </translation>
    </message>
    <message>
        <source>The breaker of %1 cannot see slowness</source>
        <translation>Circuit breaker вызова «%1» не видит замедления</translation>
    </message>
    <message>
        <source>A partner that answers just within %1 holds workers that long, and counts as healthy.</source>
        <translation>Партнёр, который едва укладывается в %1, столько же держит потоки и считается здоровым.</translation>
    </message>
    <message>
        <source>With no timeout, a partner that hangs never fails, so it never opens.</source>
        <translation>Без таймаута зависший партнёр не даёт сбоев, и circuit breaker не откроется.</translation>
    </message>
    <message>
        <source>Count over %1 as slow</source>
        <translation>Считать медленным дольше %1</translation>
    </message>
    <message>
        <source>The breaker of %1 only fails faster</source>
        <translation>Circuit breaker вызова «%1» лишь ускоряет ошибку</translation>
    </message>
    <message>
        <source>While it is open, for %1 at a time, every request gets an error. Ask the customer whether anything could stand in.</source>
        <translation>Пока он открыт, каждый раз по %1, все запросы получают ошибку. Спросите заказчика, чем можно заменить ответ.</translation>
    </message>
    <message>
        <source>A breaker counts business refusals as failures.</source>
        <translation>Circuit breaker считает бизнес-отказы сбоями.</translation>
    </message>
    <message>
        <source>“Customer not found” is a healthy partner&apos;s answer. A few such requests would cut it off for everyone.</source>
        <translation>«Клиент не найден» — ответ здорового партнёра. Несколько таких запросов отключат его для всех.</translation>
    </message>
    <message>
        <source>Count only timeouts, lost connections, 5xx, 408 and 429.</source>
        <translation>Считайте только таймауты, обрывы соединения, 5xx, 408 и 429.</translation>
    </message>
    <message>
        <source>Under load a short run happens by chance, while a partner that fails two calls in three keeps resetting the count.</source>
        <translation>Под нагрузкой короткая серия возникает случайно, а партнёр, у которого падают два вызова из трёх, всё время обнуляет счёт.</translation>
    </message>
    <message>
        <source>Use a failure rate over a window.</source>
        <translation>Считайте долю сбоев в скользящем окне.</translation>
    </message>
    <message>
        <source>Under five calls can open a breaker.</source>
        <translation>Circuit breaker могут открыть меньше пяти вызовов.</translation>
    </message>
    <message>
        <source>Two errors at night then look like an outage.</source>
        <translation>Тогда две ошибки ночью выглядят как авария.</translation>
    </message>
    <message>
        <source>Set a minimum of ten calls or more.</source>
        <translation>Задайте минимум в десять вызовов или больше.</translation>
    </message>
    <message>
        <source>One instance makes fewer attempts in the breaker&apos;s time window than its minimum.</source>
        <translation>За временное окно circuit breaker один экземпляр делает меньше попыток, чем заданный минимум.</translation>
    </message>
    <message>
        <source>Each instance has its own breaker, and this one never gathers enough calls to decide.</source>
        <translation>У каждого экземпляра свой circuit breaker, и этот никогда не наберёт вызовов для решения.</translation>
    </message>
    <message>
        <source>Use a window of calls, or a longer one.</source>
        <translation>Возьмите окно по числу вызовов или удлините его.</translation>
    </message>
    <message>
        <source>A breaker&apos;s minimum is larger than its window of calls.</source>
        <translation>Минимум вызовов circuit breaker больше его окна.</translation>
    </message>
    <message>
        <source>The minimum is silently lowered to the window, so it opens sooner than written.</source>
        <translation>Минимум молча снижается до размера окна, и circuit breaker открывается раньше, чем написано.</translation>
    </message>
    <message>
        <source>Make the window at least as large as the minimum.</source>
        <translation>Сделайте окно не меньше минимума.</translation>
    </message>
    <message>
        <source>At this traffic, the probes take over five times the open period to arrive.</source>
        <translation>При такой нагрузке пробные вызовы набираются дольше пяти периодов открытия.</translation>
    </message>
    <message>
        <source>The breaker stays half-open, where one stray failure opens it again.</source>
        <translation>Circuit breaker остаётся полуоткрытым, и один случайный сбой открывает его снова.</translation>
    </message>
    <message>
        <source>Use fewer probes.</source>
        <translation>Уменьшите число пробных вызовов.</translation>
    </message>
    <message>
        <source>A breaker has no slow-call threshold below the timeout. With no timeout, this is a warning.</source>
        <translation>У circuit breaker нет порога медленного вызова ниже таймаута. Без таймаута это предупреждение.</translation>
    </message>
    <message>
        <source>A slow partner does more harm than a dead one, and this breaker sees only failures.</source>
        <translation>Медленный партнёр вреднее мёртвого, а этот circuit breaker видит только сбои.</translation>
    </message>
    <message>
        <source>Count calls as slow somewhere between p99 and the timeout.</source>
        <translation>Задайте порог медленного вызова между p99 и таймаутом.</translation>
    </message>
    <message>
        <source>A call has a breaker, and nothing stands in for it. For an approved error, this is advice.</source>
        <translation>У вызова есть circuit breaker, но ответ нечем заменить. Если ошибка утверждена, это совет.</translation>
    </message>
    <message>
        <source>The breaker has only turned a slow error into a fast one.</source>
        <translation>Circuit breaker лишь превратил медленную ошибку в быструю.</translation>
    </message>
    <message>
        <source>Have the customer choose a fallback, or approve the error.</source>
        <translation>Пусть заказчик выберет fallback или утвердит ошибку.</translation>
    </message>
    <message>
        <source>“%1” is no longer in the design</source>
        <translation>«%1» больше нет в проекте</translation>
    </message>
    <message>
        <source>%1 can take %2</source>
        <translation>Сценарий «%1» может занять %2</translation>
    </message>
    <message>
        <source>%1, which is %2 over the deadline of %3. Split the budget again, make a call async, or move the deadline.</source>
        <translation>%1 — на %2 больше дедлайна в %3. Перераспределите бюджет, сделайте вызов асинхронным или перенесите дедлайн.</translation>
    </message>
    <message>
        <source>%1 can miss its deadline by any amount</source>
        <translation>Сценарий «%1» может опоздать на сколько угодно</translation>
    </message>
    <message>
        <source>One of its calls has no timeout, so nothing holds it to %1.</source>
        <translation>У одного из его вызовов нет таймаута, поэтому ничто не удерживает его в пределах %1.</translation>
    </message>
    <message>
        <source>Split the budget</source>
        <translation>Распределить бюджет</translation>
    </message>
    <message>
        <source>The callee of %1 works on after we give up</source>
        <translation>Сервис за вызовом «%1» работает, когда мы уже не ждём</translation>
    </message>
    <message>
        <source>We wait %1, but the worst case of its own steps is %2.</source>
        <translation>Мы ждём %1, а худший случай его собственных шагов — %2.</translation>
    </message>
    <message>
        <source>Pass the deadline on</source>
        <translation>Передавать дедлайн</translation>
    </message>
    <message>
        <source>%1 never reaches attempt %2</source>
        <translation>Вызов «%1» не дойдёт до попытки № %2</translation>
    </message>
    <message>
        <source>After timeouts and pauses it would start at %1 at the earliest, but the total timeout is %2.</source>
        <translation>После таймаутов и пауз она началась бы не раньше чем через %1, а общий таймаут — %2.</translation>
    </message>
    <message numerus="yes">
        <source>Make it %n attempt(s)</source>
        <translation>
            <numerusform>Оставить %n попытку</numerusform>
            <numerusform>Оставить %n попытки</numerusform>
            <numerusform>Оставить %n попыток</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 keeps its deadline to itself</source>
        <translation>Сценарий «%1» не передаёт дедлайн дальше</translation>
    </message>
    <message>
        <source>The callee of %1 makes calls of its own, and cannot know when the user has stopped waiting.</source>
        <translation>Сервис за вызовом «%1» сам делает вызовы и не знает, когда пользователь перестал ждать.</translation>
    </message>
    <message>
        <source>A flow&apos;s worst case is over its deadline.</source>
        <translation>Худший случай сценария превышает его дедлайн.</translation>
    </message>
    <message>
        <source>The user has left before the timeouts fire, so the fallbacks come too late to help.</source>
        <translation>Пользователь уходит раньше, чем сработают таймауты, и fallback уже не поможет.</translation>
    </message>
    <message>
        <source>Split the budget again, make a call async, or move the deadline.</source>
        <translation>Перераспределите бюджет, сделайте вызов асинхронным или перенесите дедлайн.</translation>
    </message>
    <message>
        <source>A call&apos;s own steps can outlast its timeout, and the deadline is not passed on.</source>
        <translation>Вложенные шаги вызова могут идти дольше его таймаута, а дедлайн не передаётся.</translation>
    </message>
    <message>
        <source>The callee keeps working, and retrying, for a caller that has already gone.</source>
        <translation>Вызываемый сервис продолжает работать и повторять ради того, кто уже ушёл.</translation>
    </message>
    <message>
        <source>Pass the deadline on, or shorten the inner timeouts.</source>
        <translation>Передавайте дедлайн или сократите внутренние таймауты.</translation>
    </message>
    <message>
        <source>The table promises an attempt that a slow partner will never get.</source>
        <translation>Таблица обещает попытку, которой медленный партнёр не получит.</translation>
    </message>
    <message>
        <source>Lower the attempts or the timeout, or raise the total timeout.</source>
        <translation>Уменьшите число попыток или таймаут либо увеличьте общий таймаут.</translation>
    </message>
    <message>
        <source>A flow has nested calls, and does not pass its deadline on.</source>
        <translation>В сценарии есть вложенные вызовы, а распространение дедлайна выключено.</translation>
    </message>
    <message>
        <source>Lower levels start work whose answer nobody will wait for.</source>
        <translation>Нижние уровни начинают работу, результата которой никто не дождётся.</translation>
    </message>
    <message>
        <source>Send the time left with each call, and have each level cut its timeouts to it.</source>
        <translation>Передавайте остаток времени с каждым вызовом, и пусть каждый уровень урезает по нему свои таймауты.</translation>
    </message>
    <message>
        <source>Limit it to %1</source>
        <translation>Установить лимит %1</translation>
    </message>
    <message>
        <source>If it hangs, %1 a second × %2 would hold %3 workers, and the pool has %4.</source>
        <translation>Если он зависнет, занятых потоков будет %1 выз./с × %2 = %3, а в пуле их %4.</translation>
    </message>
    <message>
        <source>If it hangs, %1 a second with no timeout would soon hold the whole pool of %2.</source>
        <translation>Если он зависнет, то без таймаута при %1 выз./с скоро будет занят весь пул (%2).</translation>
    </message>
    <message>
        <source>%1 can take most of the workers</source>
        <translation>Вызов «%1» может занять большую часть потоков</translation>
    </message>
    <message>
        <source>The bulkhead of %1 turns healthy traffic away</source>
        <translation>Bulkhead вызова «%1» отклоняет обычную нагрузку</translation>
    </message>
    <message>
        <source>%1, so a limit of %2 rejects %3 of calls.</source>
        <translation>%1, поэтому лимит %2 отклоняет %3 вызовов.</translation>
    </message>
    <message>
        <source>The bulkhead of %1 limits nothing</source>
        <translation>Bulkhead вызова «%1» ничего не ограничивает</translation>
    </message>
    <message>
        <source>It counts connections, and one HTTP/2 connection to %1 carries any number of calls.</source>
        <translation>Она считает соединения, а одно соединение HTTP/2 с «%1» несёт сколько угодно вызовов.</translation>
    </message>
    <message>
        <source>Limit the calls</source>
        <translation>Ограничивать вызовы</translation>
    </message>
    <message>
        <source>The bulkheads of %1 can fill its whole pool</source>
        <translation>Лимиты bulkhead в сервисе «%1» позволяют занять весь его пул</translation>
    </message>
    <message>
        <source>Their limits add up to %1, and the pool has %2, so nothing is kept for other work. Lower them, or add workers.</source>
        <translation>Сумма их лимитов — %1, а потоков — %2: на другую работу ничего не остаётся. Снизьте лимиты или добавьте потоков.</translation>
    </message>
    <message>
        <source>Use the recommended limits</source>
        <translation>Взять рекомендуемые лимиты</translation>
    </message>
    <message>
        <source>A call has no bulkhead, and its rate per instance times its worst case is over half of the caller&apos;s workers.</source>
        <translation>У вызова нет bulkhead, а его частота на экземпляр, умноженная на худший случай, больше половины потоков вызывающего сервиса.</translation>
    </message>
    <message>
        <source>When this one partner is slow, it takes the workers that every other request needs.</source>
        <translation>Когда этот партнёр замедляется, он забирает потоки, нужные всем остальным запросам.</translation>
    </message>
    <message>
        <source>Set the recommended limit.</source>
        <translation>Задайте рекомендуемый лимит.</translation>
    </message>
    <message>
        <source>Traffic comes in clumps, so a limit near the mean refuses calls on an ordinary day.</source>
        <translation>Запросы приходят неравномерно, поэтому лимит около среднего отклоняет их и в обычный день.</translation>
    </message>
    <message>
        <source>A bulkhead limits connections to an HTTP/2 or gRPC service.</source>
        <translation>Bulkhead ограничивает соединения с сервисом на HTTP/2 или gRPC.</translation>
    </message>
    <message>
        <source>One such connection carries any number of calls.</source>
        <translation>Одно такое соединение несёт сколько угодно вызовов.</translation>
    </message>
    <message>
        <source>Limit the calls in flight.</source>
        <translation>Ограничивайте число одновременных вызовов.</translation>
    </message>
    <message>
        <source>A service&apos;s bulkheads add up to all of its workers, or more.</source>
        <translation>Сумма bulkhead сервиса не меньше числа его потоков.</translation>
    </message>
    <message>
        <source>Several slow partners at once can still fill the pool.</source>
        <translation>Несколько медленных партнёров сразу всё равно заполнят пул.</translation>
    </message>
    <message>
        <source>Lower the limits, or add workers.</source>
        <translation>Снизьте лимиты или добавьте потоков.</translation>
    </message>
    <message>
        <source>Quiet calls, under one a second, are spared.</source>
        <translation>Не касается редких вызовов: меньше одного в секунду.</translation>
    </message>
    <message>
        <source>Async calls are spared.</source>
        <translation>Не касается асинхронных вызовов.</translation>
    </message>
    <message>
        <source>Async calls and quiet ones, under one a second, are spared.</source>
        <translation>Не касается асинхронных вызовов и редких: меньше одного в секунду.</translation>
    </message>
    <message>
        <source>When: %1</source>
        <translation>Когда: %1</translation>
    </message>
    <message>
        <source>Why it matters: %1</source>
        <translation>Почему это важно: %1</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>Что делать: %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>This page is the output of `seawall explain --format markdown`. A rule that needs a figure which the design lacks does not fire, and is counted as not checked.</source>
        <translation>Эта страница — вывод команды `seawall explain --format markdown`. Правило, которому не хватает данных, не срабатывает и считается непроверенным.</translation>
    </message>
    <message>
        <source>Nobody has decided what happens when %1 fails</source>
        <translation>Не решено, что делать при отказе вызова «%1»</translation>
    </message>
    <message>
        <source>The fallback of %1 is not signed off</source>
        <translation>Fallback вызова «%1» не согласован</translation>
    </message>
    <message>
        <source>Who accepts this risk?</source>
        <translation>Кто принимает этот риск?</translation>
    </message>
    <message>
        <source>What happens to the data?</source>
        <translation>Что происходит с данными?</translation>
    </message>
    <message>
        <source>Nobody has said what the user sees when %1 fails</source>
        <translation>Не сказано, что видит пользователь при отказе вызова «%1»</translation>
    </message>
    <message>
        <source>Write the words, or “nothing changes” if that is so.</source>
        <translation>Напишите текст или «ничего не меняется», если это так.</translation>
    </message>
    <message>
        <source>%1 can fall back on a value of any age</source>
        <translation>Вызов «%1» может вернуть значение любой давности</translation>
    </message>
    <message>
        <source>Ask the customer how old is too old.</source>
        <translation>Спросите заказчика, какое значение уже слишком старое.</translation>
    </message>
    <message>
        <source>A call has no fallback chosen.</source>
        <translation>Для вызова не выбран fallback.</translation>
    </message>
    <message>
        <source>Somebody will decide anyway: a developer, who quietly returns zeros.</source>
        <translation>Решение всё равно кто-то примет: разработчик, который молча вернёт нули.</translation>
    </message>
    <message>
        <source>Have the customer choose. An honest error is a valid choice.</source>
        <translation>Пусть выберет заказчик. Честная ошибка — тоже выбор.</translation>
    </message>
    <message>
        <source>A fallback names nobody who approved it, or says nothing about the data.</source>
        <translation>Не указано, кто утвердил fallback или что происходит с данными.</translation>
    </message>
    <message>
        <source>Doing without an answer is a decision about risk and money.</source>
        <translation>Обойтись без ответа — это решение о риске и деньгах.</translation>
    </message>
    <message>
        <source>Record who approved it, and what happens to the data.</source>
        <translation>Запишите, кто его утвердил и что происходит с данными.</translation>
    </message>
    <message>
        <source>A call does not say what the user sees when it fails.</source>
        <translation>Не сказано, что видит пользователь при отказе вызова.</translation>
    </message>
    <message>
        <source>The user will get a spinner or a stack trace.</source>
        <translation>Пользователь получит вечную загрузку или трассировку стека.</translation>
    </message>
    <message>
        <source>Write the words that the user gets.</source>
        <translation>Напишите текст, который получит пользователь.</translation>
    </message>
    <message>
        <source>A cached fallback has no maximum age.</source>
        <translation>У кэшированного значения нет предельного возраста.</translation>
    </message>
    <message>
        <source>In a long outage, last week&apos;s value is served as today&apos;s.</source>
        <translation>При долгой аварии значение недельной давности выдаётся за сегодняшнее.</translation>
    </message>
    <message>
        <source>Have the customer say how old a value may be.</source>
        <translation>Пусть заказчик скажет, насколько старым может быть значение.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can run %n time(s)</source>
        <translation>
            <numerusform>Вызов «%1» может выполниться %n раз</numerusform>
            <numerusform>Вызов «%1» может выполниться %n раза</numerusform>
            <numerusform>Вызов «%1» может выполниться %n раз</numerusform>
        </translation>
    </message>
    <message>
        <source>A failed attempt may still have gone through, and this call is not idempotent. Remove the retry, or agree an idempotency key with the partner.</source>
        <translation>Неудачная попытка могла пройти, а вызов не идемпотентен. Уберите ретрай или согласуйте с партнёром ключ идемпотентности.</translation>
    </message>
    <message>
        <source>Remove the retry</source>
        <translation>Убрать ретрай</translation>
    </message>
    <message>
        <source>The queue can repeat %1</source>
        <translation>Очередь может повторить вызов «%1»</translation>
    </message>
    <message>
        <source>It sends again what may have gone through. Agree an idempotency key, or choose another fallback.</source>
        <translation>Она снова отправит то, что могло пройти. Согласуйте ключ идемпотентности или выберите другой fallback.</translation>
    </message>
    <message>
        <source>After a timeout, nobody knows what became of %1</source>
        <translation>После таймаута неизвестно, чем кончился вызов «%1»</translation>
    </message>
    <message>
        <source>It cannot safely be repeated. Write down how its outcome is looked up, or mark it idempotent if it is.</source>
        <translation>Повторять его небезопасно. Опишите, как узнать результат, или отметьте его идемпотентным, если это так.</translation>
    </message>
    <message>
        <source>%1 retries an answer that will not change</source>
        <translation>Вызов «%1» повторяется при ответе, который не изменится</translation>
    </message>
    <message>
        <source>After %1, each of its %2 attempts gets the same answer.</source>
        <translation>После %1 все попытки (%2) получат тот же ответ.</translation>
    </message>
    <message>
        <source>Stop retrying %1</source>
        <translation>Не повторять при %1</translation>
    </message>
    <message>
        <source>The retries of %1 come in waves</source>
        <translation>Ретраи вызова «%1» идут волнами</translation>
    </message>
    <message>
        <source>Callers that fail together all come back exactly %1 later.</source>
        <translation>Все, кто получил сбой одновременно, вернутся ровно через %1.</translation>
    </message>
    <message>
        <source>Use full jitter</source>
        <translation>Включить полный джиттер</translation>
    </message>
    <message>
        <source>%1 ignores Retry-After</source>
        <translation>Вызов «%1» игнорирует Retry-After</translation>
    </message>
    <message>
        <source>An overloaded partner asks for time, and gets the next attempt within %1.</source>
        <translation>Перегруженный партнёр просит подождать, а следующую попытку получает не позже чем через %1.</translation>
    </message>
    <message>
        <source>Obey Retry-After</source>
        <translation>Учитывать Retry-After</translation>
    </message>
    <message>
        <source>In an outage they add %1 calls a second; a 10% budget would allow %2.</source>
        <translation>При аварии они добавят вызовов в секунду: %1; бюджет в 10% разрешил бы %2.</translation>
    </message>
    <message>
        <source>In an outage the partner gets %1 times its usual load.</source>
        <translation>При аварии нагрузка на партнёра умножается на %1.</translation>
    </message>
    <message>
        <source>The retries of %1 have no budget</source>
        <translation>У ретраев вызова «%1» нет бюджета</translation>
    </message>
    <message>
        <source>Add a 10% budget</source>
        <translation>Добавить бюджет 10%</translation>
    </message>
    <message numerus="yes">
        <source>%1 makes %n attempt(s) while the user waits</source>
        <translation>
            <numerusform>Вызов «%1» делает %n попытку, пока пользователь ждёт</numerusform>
            <numerusform>Вызов «%1» делает %n попытки, пока пользователь ждёт</numerusform>
            <numerusform>Вызов «%1» делает %n попыток, пока пользователь ждёт</numerusform>
        </translation>
    </message>
    <message>
        <source>What failed three times is an outage. The worst case of this call is %1.</source>
        <translation>Три сбоя подряд — это уже авария. Худший случай этого вызова — %1.</translation>
    </message>
    <message>
        <source>%1 is retried at several levels</source>
        <translation>Вызов «%1» повторяется на нескольких уровнях</translation>
    </message>
    <message>
        <source>Attempts multiply: %1. Calls from one request: up to %2, which makes %3 a second.</source>
        <translation>Попытки перемножаются: %1. Вызовов от одного запроса — до %2, то есть %3 запр./с.</translation>
    </message>
    <message>
        <source>Attempts multiply: %1. Calls from one request: up to %2.</source>
        <translation>Попытки перемножаются: %1. Вызовов от одного запроса — до %2.</translation>
    </message>
    <message>
        <source>%1 is retried by both the library and the proxy</source>
        <translation>Вызов «%1» повторяют и библиотека, и прокси</translation>
    </message>
    <message>
        <source>Attempts multiply: %1 × %1 = %2.</source>
        <translation>Попытки перемножаются: %1 × %1 = %2.</translation>
    </message>
    <message>
        <source>Leave it to the library</source>
        <translation>Оставить библиотеке</translation>
    </message>
    <message>
        <source>A call that is not idempotent retries on anything but a failure to connect or 429.</source>
        <translation>Неидемпотентный вызов повторяется не только при ошибке соединения или 429.</translation>
    </message>
    <message>
        <source>A timeout means “unknown”, not “failed”. Sent again, the payment may be taken twice.</source>
        <translation>Таймаут значит «неизвестно», а не «не прошло». При повторе платёж может списаться дважды.</translation>
    </message>
    <message>
        <source>Remove the retry, retry only a failure to connect, or agree an idempotency key.</source>
        <translation>Уберите ретрай, повторяйте только при ошибке соединения или согласуйте ключ идемпотентности.</translation>
    </message>
    <message>
        <source>A call that is not idempotent has a “defer” fallback.</source>
        <translation>У неидемпотентного вызова fallback — отложенная обработка.</translation>
    </message>
    <message>
        <source>The queue sends again what may have gone through.</source>
        <translation>Очередь снова отправит то, что могло пройти.</translation>
    </message>
    <message>
        <source>Agree an idempotency key, or choose another fallback.</source>
        <translation>Согласуйте ключ идемпотентности или выберите другой fallback.</translation>
    </message>
    <message>
        <source>A synchronous call is not idempotent, and has no reconciliation.</source>
        <translation>Синхронный вызов не идемпотентен, и сверка не описана.</translation>
    </message>
    <message>
        <source>After a timeout we and the partner may disagree about what happened, and nothing brings us back in step.</source>
        <translation>После таймаута мы и партнёр можем по-разному считать, что произошло, и ничто это не исправит.</translation>
    </message>
    <message>
        <source>Describe how the outcome is looked up: a status request, a callback or a daily comparison.</source>
        <translation>Опишите, как узнать результат: запрос статуса, обратный вызов или ежедневная сверка.</translation>
    </message>
    <message>
        <source>A call retries on a 4xx other than 408 and 429, or on its gRPC twin.</source>
        <translation>Вызов повторяется при 4xx, кроме 408 и 429, или при таком же статусе gRPC.</translation>
    </message>
    <message>
        <source>The request itself is at fault, so every attempt gets the same answer.</source>
        <translation>Ошибка в самом запросе, поэтому каждая попытка получит тот же ответ.</translation>
    </message>
    <message>
        <source>Take those statuses off the list.</source>
        <translation>Уберите эти статусы из списка.</translation>
    </message>
    <message>
        <source>A call retries with no jitter.</source>
        <translation>Вызов повторяется без джиттера.</translation>
    </message>
    <message>
        <source>Callers that failed together come back together, in waves that knock a recovering partner down again.</source>
        <translation>Все, кто получил сбой одновременно, одновременно и возвращаются, и эти волны снова роняют оживающего партнёра.</translation>
    </message>
    <message>
        <source>Use full jitter.</source>
        <translation>Включите полный джиттер.</translation>
    </message>
    <message>
        <source>A call retries 429 or 503, and ignores Retry-After.</source>
        <translation>Вызов повторяется при 429 или 503 и игнорирует Retry-After.</translation>
    </message>
    <message>
        <source>The partner has said when it can take more; an earlier retry only adds to its load.</source>
        <translation>Партнёр сказал, когда будет готов; более ранний ретрай только добавит ему нагрузки.</translation>
    </message>
    <message>
        <source>Obey Retry-After.</source>
        <translation>Учитывайте Retry-After.</translation>
    </message>
    <message>
        <source>A call retries with no retry budget.</source>
        <translation>Вызов повторяется без бюджета ретраев.</translation>
    </message>
    <message>
        <source>Retries multiply the load just when it can least be carried, and can keep an outage going after its cause is gone.</source>
        <translation>Ретраи умножают нагрузку именно тогда, когда её труднее всего вынести, и могут продлить аварию, причины которой уже нет.</translation>
    </message>
    <message>
        <source>Allow retries about 10% of first attempts. Jitter and a breaker are cheaper, so add those first.</source>
        <translation>Разрешите ретраям около 10% от первых попыток. Джиттер и circuit breaker дешевле, начните с них.</translation>
    </message>
    <message>
        <source>A synchronous call makes more than three attempts.</source>
        <translation>Синхронный вызов делает больше трёх попыток.</translation>
    </message>
    <message>
        <source>A fourth attempt seldom succeeds where three failed, and the user is still waiting.</source>
        <translation>Четвёртая попытка редко удаётся после трёх неудач, а пользователь всё ещё ждёт.</translation>
    </message>
    <message>
        <source>Make three at most, or make the call async.</source>
        <translation>Оставьте не больше трёх или сделайте вызов асинхронным.</translation>
    </message>
    <message>
        <source>A call retries, and so does one above it. Retrying only a failure to connect does not count.</source>
        <translation>Повторяется и вызов, и какой-то вызов над ним. Ретрай только при ошибке соединения не в счёт.</translation>
    </message>
    <message>
        <source>Attempts multiply: three levels of three attempts send 27 calls to a service that is already failing.</source>
        <translation>Попытки перемножаются: три уровня по три попытки шлют 27 вызовов сервису, который и так отказывает.</translation>
    </message>
    <message>
        <source>Retry at one level only.</source>
        <translation>Повторяйте только на одном уровне.</translation>
    </message>
    <message>
        <source>Both the library and the proxy retry a call.</source>
        <translation>Вызов повторяют и библиотека, и прокси.</translation>
    </message>
    <message>
        <source>Each of the library&apos;s attempts is retried by the proxy, so three attempts become nine.</source>
        <translation>Каждую попытку библиотеки повторяет прокси, и три попытки становятся девятью.</translation>
    </message>
    <message>
        <source>Give retries to one side. Only the library knows what is idempotent.</source>
        <translation>Отдайте ретраи одной стороне. Что идемпотентно, знает только библиотека.</translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) need a latency</source>
        <translation>
            <numerusform>%n проверке нужно время ответа</numerusform>
            <numerusform>%n проверкам нужно время ответа</numerusform>
            <numerusform>%n проверкам нужно время ответа</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) need a deadline</source>
        <translation>
            <numerusform>%n проверке нужен дедлайн</numerusform>
            <numerusform>%n проверкам нужен дедлайн</numerusform>
            <numerusform>%n проверкам нужен дедлайн</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) need a rate</source>
        <translation>
            <numerusform>%n проверке нужна частота</numerusform>
            <numerusform>%n проверкам нужна частота</numerusform>
            <numerusform>%n проверкам нужна частота</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) need the number of workers</source>
        <translation>
            <numerusform>%n проверке нужно число потоков</numerusform>
            <numerusform>%n проверкам нужно число потоков</numerusform>
            <numerusform>%n проверкам нужно число потоков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) need the call to be in a flow</source>
        <translation>
            <numerusform>%n проверке нужно, чтобы вызов был в сценарии</numerusform>
            <numerusform>%n проверкам нужно, чтобы вызов был в сценарии</numerusform>
            <numerusform>%n проверкам нужно, чтобы вызов был в сценарии</numerusform>
        </translation>
    </message>
    <message>
        <source>no calls yet, so nothing is checked</source>
        <translation>вызовов пока нет, проверять нечего</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n ошибка</numerusform>
            <numerusform>%n ошибки</numerusform>
            <numerusform>%n ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>no errors</source>
        <translation>ошибок нет</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n предупреждение</numerusform>
            <numerusform>%n предупреждения</numerusform>
            <numerusform>%n предупреждений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n accepted</source>
        <translation>
            <numerusform>принято: %n</numerusform>
            <numerusform>принято: %n</numerusform>
            <numerusform>принято: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Say why the risk is accepted.</source>
        <translation>Укажите, почему риск принят.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>предупреждение</translation>
    </message>
    <message>
        <source>advice</source>
        <translation>совет</translation>
    </message>
    <message>
        <source>One partner can restart every pod of %1</source>
        <translation>Один партнёр может перезапустить все поды сервиса «%1»</translation>
    </message>
    <message>
        <source>Its liveness probe contacts %1. A restart does not mend a partner.</source>
        <translation>Его liveness-проба обращается к %1. Перезапуск не чинит партнёра.</translation>
    </message>
    <message>
        <source>Probe only the pod itself</source>
        <translation>Проверять только сам под</translation>
    </message>
    <message>
        <source>One partner can take every pod of %1 out</source>
        <translation>Один партнёр может вывести из работы все поды сервиса «%1»</translation>
    </message>
    <message>
        <source>Its readiness probe contacts %1, so no pod is left to serve the fallbacks or the other flows.</source>
        <translation>Его readiness-проба обращается к %1, и не останется подов ни для fallback, ни для других сценариев.</translation>
    </message>
    <message>
        <source>The queue of %1 has no end</source>
        <translation>Очередь сервиса «%1» не ограничена</translation>
    </message>
    <message>
        <source>Once its pool of %1 is busy, requests wait ever longer, until none is served in time.</source>
        <translation>Когда весь пул (%1) занят, запросы ждут всё дольше, пока вовремя не перестанет обслуживаться никто.</translation>
    </message>
    <message>
        <source>Limit the queue to %1</source>
        <translation>Ограничить очередь до %1</translation>
    </message>
    <message>
        <source>The buffer of %1 has no end</source>
        <translation>Буфер вызова «%1» не ограничен</translation>
    </message>
    <message>
        <source>In an outage it grows by %1 an hour. Decide its size, and what happens when it is full.</source>
        <translation>При аварии он растёт на %1 в час. Задайте его размер и поведение при заполнении.</translation>
    </message>
    <message>
        <source>In an outage it grows until memory runs out. Decide its size, and what happens when it is full.</source>
        <translation>При аварии он растёт, пока не кончится память. Задайте его размер и поведение при заполнении.</translation>
    </message>
    <message>
        <source>%1 can return any number of rows</source>
        <translation>Вызов «%1» может вернуть сколько угодно строк</translation>
    </message>
    <message>
        <source>One large customer is enough to exhaust time or memory. Agree a page size.</source>
        <translation>Одного крупного клиента хватит, чтобы исчерпать время или память. Согласуйте размер страницы.</translation>
    </message>
    <message>
        <source>%1 is overloaded on a good day</source>
        <translation>Сервис «%1» перегружен даже в обычный день</translation>
    </message>
    <message>
        <source>Workers needed per instance for %1 a second: %2. It has %3. Add workers or instances, or send less.</source>
        <translation>Для %1 запр./с потоков на экземпляр нужно %2, а есть %3. Добавьте потоков или экземпляров либо снизьте нагрузку.</translation>
    </message>
    <message>
        <source>It gets %1 a second, and its rate limit is %2. Raise the limit, or send less.</source>
        <translation>Он получает %1 запр./с, а его лимит — %2. Поднимите лимит или снизьте нагрузку.</translation>
    </message>
    <message>
        <source>%1 is over its quota on a good day</source>
        <translation>Вызов «%1» превышает квоту даже в обычный день</translation>
    </message>
    <message>
        <source>It is made %1 times a second, and the quota is %2. Agree a larger quota, or send less.</source>
        <translation>Его частота — %1 запр./с, а квота — %2. Согласуйте квоту больше или снизьте нагрузку.</translation>
    </message>
    <message>
        <source>The buffer of %1 never drains</source>
        <translation>Буфер вызова «%1» никогда не опустеет</translation>
    </message>
    <message>
        <source>%1, and the number of consumers is %2.</source>
        <translation>%1, а обработчиков — %2.</translation>
    </message>
    <message>
        <source>Raise the consumers to %1</source>
        <translation>Довести обработчиков до %1</translation>
    </message>
    <message>
        <source>A liveness probe contacts another service. For a readiness probe, this is a warning.</source>
        <translation>Liveness-проба обращается к другому сервису. Для readiness-пробы это предупреждение.</translation>
    </message>
    <message>
        <source>All pods share that partner, so its failure restarts them, or takes them out, all at once.</source>
        <translation>Этот партнёр общий для всех подов, поэтому его отказ перезапустит или выведет из работы их все сразу.</translation>
    </message>
    <message>
        <source>Let a probe check only its own pod, and leave partners to breakers and fallbacks.</source>
        <translation>Пусть проба проверяет только свой под, а партнёрами занимаются circuit breaker и fallback.</translation>
    </message>
    <message>
        <source>A service has workers but neither a queue limit nor shedding, or a buffer has no size.</source>
        <translation>У сервиса есть пул потоков, но нет ни предела очереди, ни сброса нагрузки, или у буфера нет размера.</translation>
    </message>
    <message>
        <source>With 25% more load than capacity, shedding still serves 80% well, while an endless queue ends up serving no one in time.</source>
        <translation>При нагрузке на 25% выше ёмкости сброс нагрузки хорошо обслуживает 80%, а бесконечная очередь в итоге не обслуживает вовремя никого.</translation>
    </message>
    <message>
        <source>Bound the queue, or shed load by waiting time.</source>
        <translation>Ограничьте очередь или сбрасывайте нагрузку по времени ожидания.</translation>
    </message>
    <message>
        <source>A call can return a list of any length.</source>
        <translation>Вызов может вернуть список любой длины.</translation>
    </message>
    <message>
        <source>It works on test data, and fails on the largest customer.</source>
        <translation>На тестовых данных это работает, а на самом крупном клиенте ломается.</translation>
    </message>
    <message>
        <source>Agree a page size.</source>
        <translation>Согласуйте размер страницы.</translation>
    </message>
    <message>
        <source>Healthy load alone needs all of a service&apos;s workers, or exceeds its rate limit, a call&apos;s quota or a buffer&apos;s consumers.</source>
        <translation>Даже обычная нагрузка занимает все потоки сервиса или превышает его лимит частоты, квоту вызова или возможности обработчиков буфера.</translation>
    </message>
    <message>
        <source>No policy helps a system that cannot carry an ordinary day.</source>
        <translation>Никакая политика не поможет системе, которая не выдерживает обычный день.</translation>
    </message>
    <message>
        <source>Add capacity, or send less.</source>
        <translation>Добавьте ёмкости или снизьте нагрузку.</translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation>Задать %1</translation>
    </message>
    <message>
        <source>A p99 of %1 suggests %2 to %3.</source>
        <translation>При p99 в %1 подходит таймаут от %2 до %3.</translation>
    </message>
    <message>
        <source>If the callee hangs, so does every request that makes this call.</source>
        <translation>Если партнёр зависнет, зависнет и каждый запрос с этим вызовом.</translation>
    </message>
    <message>
        <source>%1 can wait forever</source>
        <translation>Вызов «%1» может ждать вечно</translation>
    </message>
    <message>
        <source>Type a timeout, or a latency to choose one from.</source>
        <translation>Введите таймаут или время ответа, по которому его можно подобрать.</translation>
    </message>
    <message>
        <source>%1 has no connect timeout</source>
        <translation>У вызова «%1» нет таймаута соединения</translation>
    </message>
    <message>
        <source>A dead host takes the whole %1 to notice, and many clients time connecting apart, with a long default.</source>
        <translation>Мёртвый узел обнаружится только через %1, а многие клиенты ждут соединения отдельно и по умолчанию долго.</translation>
    </message>
    <message>
        <source>Allow %1 to connect</source>
        <translation>Дать %1 на соединение</translation>
    </message>
    <message>
        <source>Give %1 of the timeout to connecting</source>
        <translation>Отдать %1 из таймаута на соединение</translation>
    </message>
    <message>
        <source>With its own steps, more than 1 call in 100 takes longer than %1.</source>
        <translation>С учётом вложенных шагов больше 1 вызова из 100 длится дольше %1.</translation>
    </message>
    <message>
        <source>%1 of healthy calls take longer than %2.</source>
        <translation>%1 нормальных вызовов длятся дольше %2.</translation>
    </message>
    <message>
        <source>%1 gives up on a healthy service</source>
        <translation>Вызов «%1» не дожидается здорового сервиса</translation>
    </message>
    <message>
        <source>%1 waits far longer than it needs to</source>
        <translation>Вызов «%1» ждёт намного дольше, чем нужно</translation>
    </message>
    <message>
        <source>A hung call holds its worker for %1.</source>
        <translation>Зависший вызов держит поток %1.</translation>
    </message>
    <message>
        <source>The timeout of %1 is a guess</source>
        <translation>Таймаут вызова «%1» взят наугад</translation>
    </message>
    <message>
        <source>No latency justifies %1. Ask the partner for its p99, or type its SLA: “95% within 800 ms”.</source>
        <translation>Значение %1 ничем не обосновано. Узнайте у партнёра p99 или введите его SLA: «95% за 800 мс».</translation>
    </message>
    <message>
        <source>A call has neither a timeout nor a total timeout.</source>
        <translation>У вызова нет ни таймаута, ни общего таймаута.</translation>
    </message>
    <message>
        <source>A slow partner then holds a worker for every waiting call, until the pool is full and requests that never needed it fail too.</source>
        <translation>Медленный партнёр держит по потоку на каждый вызов, пока пул не заполнится и не начнут отказывать запросы, которым он не нужен.</translation>
    </message>
    <message>
        <source>Set a timeout of 1.25 to 2 times the call&apos;s p99.</source>
        <translation>Задайте таймаут в 1,25–2 раза больше p99 вызова.</translation>
    </message>
    <message>
        <source>A call has a timeout but no connect timeout.</source>
        <translation>У вызова есть таймаут, но нет таймаута соединения.</translation>
    </message>
    <message>
        <source>Connecting takes milliseconds or never succeeds, so a short limit finds a dead host early. Many clients time it apart anyway.</source>
        <translation>Соединение устанавливается за миллисекунды или не устанавливается вовсе, так что короткий предел быстро выявляет мёртвый узел. Многие клиенты и так считают его отдельно.</translation>
    </message>
    <message>
        <source>Set a connect timeout of some tens of milliseconds within a data centre.</source>
        <translation>Внутри дата-центра задайте на соединение несколько десятков миллисекунд.</translation>
    </message>
    <message>
        <source>The timeout is shorter than the call&apos;s p99, its own steps included.</source>
        <translation>Таймаут меньше p99 вызова с учётом его вложенных шагов.</translation>
    </message>
    <message>
        <source>More than one call in a hundred fails although the partner is healthy.</source>
        <translation>Больше одного вызова из ста завершается сбоем, хотя партнёр здоров.</translation>
    </message>
    <message>
        <source>An answer that late is very rare, so the wait mostly holds workers and spends the deadline.</source>
        <translation>Такой поздний ответ очень редок, так что ожидание в основном держит потоки и тратит бюджет времени.</translation>
    </message>
    <message>
        <source>A call has a timeout but no latency.</source>
        <translation>У вызова есть таймаут, но не задано время ответа.</translation>
    </message>
    <message>
        <source>Nobody can tell whether the timeout is too short or too long, and neither success nor a bulkhead can be computed.</source>
        <translation>Нельзя сказать, мал таймаут или велик, и нельзя рассчитать ни вероятность успеха, ни bulkhead.</translation>
    </message>
    <message>
        <source>Enter measured percentiles, or the one that the partner&apos;s SLA promises.</source>
        <translation>Введите измеренные перцентили или тот, что обещает SLA партнёра.</translation>
    </message>
    <message numerus="yes">
        <source>%n failure(s) in a row</source>
        <translation>
            <numerusform>%n сбой подряд</numerusform>
            <numerusform>%n сбоя подряд</numerusform>
            <numerusform>%n сбоев подряд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fail within %2, of at least %n call(s)</source>
        <translation>
            <numerusform>%1 сбоев за %2, минимум %n вызов</numerusform>
            <numerusform>%1 сбоев за %2, минимум %n вызова</numerusform>
            <numerusform>%1 сбоев за %2, минимум %n вызовов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of the last %n call(s) fail (at least %2 seen)</source>
        <translation>
            <numerusform>%1 сбоев в окне из %n вызова (минимум %2)</numerusform>
            <numerusform>%1 сбоев в окне из %n вызовов (минимум %2)</numerusform>
            <numerusform>%1 сбоев в окне из %n вызовов (минимум %2)</numerusform>
        </translation>
    </message>
    <message>
        <source>or %1 take over %2</source>
        <translation>или %1 дольше %2</translation>
    </message>
    <message>
        <source>a probe fails or is slow</source>
        <translation>пробный вызов: сбой или задержка</translation>
    </message>
    <message>
        <source>a probe fails</source>
        <translation>сбой пробного вызова</translation>
    </message>
    <message>
        <source>%1 of the probes fail</source>
        <translation>%1 пробных со сбоем</translation>
    </message>
    <message>
        <source>or %1 are slow</source>
        <translation>или %1 медленны</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Закрыт</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>state</comment>
        <translation>Открыт</translation>
    </message>
    <message>
        <source>Half-open</source>
        <translation>Полуоткрыт</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>через %1</translation>
    </message>
    <message numerus="yes">
        <source>%n probe(s) succeed</source>
        <translation>
            <numerusform>%n пробный успешен</numerusform>
            <numerusform>%n пробных успешны</numerusform>
            <numerusform>%n пробных успешны</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n probe(s) stay under the limits</source>
        <translation>
            <numerusform>%n пробный ниже порогов</numerusform>
            <numerusform>%n пробных ниже порогов</numerusform>
            <numerusform>%n пробных ниже порогов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened again at %1: %2 of %n probe(s) failed, and the limit is %3.</source>
        <translation>
            <numerusform>Снова открылся на отметке %1: сбоев %2 из %n пробного вызова, а порог — %3.</numerusform>
            <numerusform>Снова открылся на отметке %1: сбоев %2 из %n пробных вызовов, а порог — %3.</numerusform>
            <numerusform>Снова открылся на отметке %1: сбоев %2 из %n пробных вызовов, а порог — %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened at %1: %2 of the last %n call(s) failed, and the limit is %3.</source>
        <translation>
            <numerusform>Открылся на отметке %1: сбоев %2 из %n последнего вызова, а порог — %3.</numerusform>
            <numerusform>Открылся на отметке %1: сбоев %2 из %n последних вызовов, а порог — %3.</numerusform>
            <numerusform>Открылся на отметке %1: сбоев %2 из %n последних вызовов, а порог — %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened again at %1: %2 of %n probe(s) took over %4, and the limit is %3.</source>
        <translation>
            <numerusform>Снова открылся на отметке %1: дольше %4 — %2 из %n пробного вызова, а порог — %3.</numerusform>
            <numerusform>Снова открылся на отметке %1: дольше %4 — %2 из %n пробных вызовов, а порог — %3.</numerusform>
            <numerusform>Снова открылся на отметке %1: дольше %4 — %2 из %n пробных вызовов, а порог — %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened at %1: %2 of the last %n call(s) took over %4, and the limit is %3.</source>
        <translation>
            <numerusform>Открылся на отметке %1: дольше %4 — %2 из %n последнего вызова, а порог — %3.</numerusform>
            <numerusform>Открылся на отметке %1: дольше %4 — %2 из %n последних вызовов, а порог — %3.</numerusform>
            <numerusform>Открылся на отметке %1: дольше %4 — %2 из %n последних вызовов, а порог — %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened at %1: %n call(s) failed in a row.</source>
        <translation>
            <numerusform>Открылся на отметке %1: %n сбой подряд.</numerusform>
            <numerusform>Открылся на отметке %1: %n сбоя подряд.</numerusform>
            <numerusform>Открылся на отметке %1: %n сбоев подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Half-open at %1: the wait of %2 was over, so this call became the first probe.</source>
        <translation>Полуоткрыт с отметки %1: ожидание в %2 истекло, и этот вызов стал первой пробой.</translation>
    </message>
    <message>
        <source>Opened again at %1: a probe failed.</source>
        <translation>Снова открылся на отметке %1: пробный вызов не удался.</translation>
    </message>
    <message>
        <source>Opened again at %1: a probe took over %2.</source>
        <translation>Снова открылся на отметке %1: пробный вызов шёл дольше %2.</translation>
    </message>
    <message numerus="yes">
        <source>Closed at %1: %2 of %n probe(s) succeeded.</source>
        <translation>
            <numerusform>Закрылся на отметке %1: успешных %2 из %n пробного вызова.</numerusform>
            <numerusform>Закрылся на отметке %1: успешных %2 из %n пробных вызовов.</numerusform>
            <numerusform>Закрылся на отметке %1: успешных %2 из %n пробных вызовов.</numerusform>
        </translation>
    </message>
    <message>
        <source>no header was found with the columns start_ms, duration_ms and outcome, each once</source>
        <translation>не найден заголовок со столбцами start_ms, duration_ms и outcome, каждый по одному разу</translation>
    </message>
    <message>
        <source>the comma in “%1” is ambiguous; write 1.5 or 1500</source>
        <translation>запятая в «%1» неоднозначна; напишите 1.5 или 1500</translation>
    </message>
    <message>
        <source>the point in “%1” is ambiguous; write 1.5 or 1500</source>
        <translation>точка в «%1» неоднозначна; напишите 1.5 или 1500</translation>
    </message>
    <message>
        <source>Totals and averages are left out.</source>
        <translation>Итоги и средние значения пропущены.</translation>
    </message>
    <message>
        <source>“%1” names what is not retried; list what is, as in “on 503, timeout”</source>
        <translation>«%1» говорит, чего не повторять; перечислите, что повторять: «при 503, таймауте»</translation>
    </message>
    <message>
        <source>“%1” is not a number of milliseconds from zero up</source>
        <translation>«%1» — не число миллисекунд от нуля и выше</translation>
    </message>
    <message>
        <source>the row has more cells than the header; is a decimal comma splitting a number?</source>
        <translation>в строке больше ячеек, чем в заголовке; не разбила ли число десятичная запятая?</translation>
    </message>
    <message>
        <source>“%1” is not success, failure, ignored or a status code</source>
        <translation>«%1» — не success, failure, ignored и не код статуса</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>ожидалось: %1, а найдено %2</translation>
    </message>
    <message>
        <source>unknown key “%1”, kept but not used; the nearest known key is “%2”</source>
        <translation>неизвестный ключ «%1» сохранён, но не используется; ближайший известный — «%2»</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>список в [ ]</translation>
    </message>
    <message>
        <source>the key “id” is missing</source>
        <translation>нет ключа «id»</translation>
    </message>
    <message>
        <source>the fault ends before it starts</source>
        <translation>сбой заканчивается раньше, чем начинается</translation>
    </message>
    <message>
        <source>keys and values in { }</source>
        <translation>ключи и значения в { }</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot both be set</source>
        <translation>нельзя задать сразу «%1» и «%2»</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a number or &quot;unbounded&quot;</source>
        <translation>число или &quot;unbounded&quot;</translation>
    </message>
    <message>
        <source>a number without quotes</source>
        <translation>число без кавычек</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>текст в кавычках</translation>
    </message>
    <message>
        <source>a duration with its unit, such as &quot;250ms&quot;</source>
        <translation>длительность с единицей, например &quot;250ms&quot;</translation>
    </message>
    <message>
        <source>pairs of an upper bound and a count, such as [[&quot;100ms&quot;, 90], [&quot;300ms&quot;, 10]]</source>
        <translation>пары из верхней границы и количества, например [[&quot;100ms&quot;, 90], [&quot;300ms&quot;, 10]]</translation>
    </message>
    <message>
        <source>a call&apos;s id, or one of {&quot;parallel&quot;: […]}, {&quot;sequence&quot;: […]} and {&quot;async&quot;: id}</source>
        <translation>id вызова или одно из {&quot;parallel&quot;: […]}, {&quot;sequence&quot;: […]} и {&quot;async&quot;: id}</translation>
    </message>
    <message>
        <source>this is not a Seawall design: it lacks the key &quot;seawall&quot;: 1</source>
        <translation>это не проект Seawall: нет ключа &quot;seawall&quot;: 1</translation>
    </message>
    <message>
        <source>this design is in format version %1, which is newer than version %2 that this Seawall reads; update Seawall</source>
        <translation>версия формата этого проекта — %1, а этот Seawall читает только версию %2; обновите Seawall</translation>
    </message>
    <message>
        <source>the format version must be the number 1</source>
        <translation>версия формата должна быть числом 1</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of ten years</source>
        <translation>«%1» больше предела в десять лет</translation>
    </message>
    <message>
        <source>“%1” is shorter than a microsecond</source>
        <translation>«%1» меньше микросекунды</translation>
    </message>
    <message>
        <source>“%1” is not a duration; write a number and a unit, such as 250ms, 1.5s, 5m or 2h</source>
        <translation>«%1» — не длительность; напишите число и единицу, например 250ms, 1.5s, 5m или 2h</translation>
    </message>
    <message>
        <source>a duration cannot be negative: “%1”</source>
        <translation>длительность не может быть отрицательной: «%1»</translation>
    </message>
    <message>
        <source>the comma in “%1” is ambiguous; write 1.5s or 1500ms</source>
        <translation>запятая в «%1» неоднозначна; напишите 1.5s или 1500ms</translation>
    </message>
    <message>
        <source>Envoy limits the retries in flight to %1 of the requests in flight, and always allows %2; it keeps no 10 s history.</source>
        <translation>Envoy ограничивает одновременные ретраи долей %1 от запросов в работе и всегда разрешает %2; истории за 10 с он не ведёт.</translation>
    </message>
    <message>
        <source>The failure rate is held against %1 once every %2, not over a sliding window.</source>
        <translation>Доля сбоев сравнивается с %1 раз в %2, а не в скользящем окне.</translation>
    </message>
    <message>
        <source>It stays open for %1 to %2, then lets all traffic back, with no probes. 408 and 429 are not failures.</source>
        <translation>Он открыт от %1 до %2, затем пропускает весь трафик без пробных вызовов. 408 и 429 не считаются сбоями.</translation>
    </message>
    <message>
        <source>Slow calls are not counted.</source>
        <translation>Медленные вызовы не учитываются.</translation>
    </message>
    <message>
        <source>Refusals are not counted.</source>
        <translation>Бизнес-отказы не учитываются.</translation>
    </message>
    <message>
        <source>“%1” has no timeout, and gets none for its answer; Envoy needs one for connecting, so that is %2.</source>
        <translation>У вызова «%1» нет таймаута, и ответа он ждёт без ограничения; для соединения Envoy требует таймаут, он равен %2.</translation>
    </message>
    <message>
        <source>Send requests to %1 with the callee&apos;s id or host in the Host header.</source>
        <translation>Отправляйте запросы на %1, указывая в заголовке Host id или хост вызываемого сервиса.</translation>
    </message>
    <message>
        <source>Envoy cannot tell a timeout, a reset and a failure to connect apart here, so it retries all three.</source>
        <translation>Здесь Envoy не различает таймаут, обрыв и ошибку соединения, поэтому повторяет при всех трёх.</translation>
    </message>
    <message>
        <source>A gRPC status is retried only if it comes before any other answer.</source>
        <translation>Статус gRPC ведёт к ретраю, только если он пришёл раньше любого другого ответа.</translation>
    </message>
    <message>
        <source>Envoy always uses full jitter: each pause is random, up to %1.</source>
        <translation>У Envoy всегда полный джиттер: каждая пауза случайна, до %1.</translation>
    </message>
    <message>
        <source>Envoy always uses full jitter and doubling: each pause is random, up to a limit that grows from %1 to %2.</source>
        <translation>У Envoy всегда полный джиттер и удвоение: каждая пауза случайна, а её предел растёт от %1 до %2.</translation>
    </message>
    <message>
        <source>Envoy waits 1 to 1.5 times the seconds asked for, and reads no dates. If that outlasts the call&apos;s worst case, it answers 504 then.</source>
        <translation>Envoy ждёт в 1–1,5 раза дольше запрошенных секунд и не читает даты. Если это дольше худшего случая вызова, в тот момент он отвечает 504.</translation>
    </message>
    <message>
        <source>Connecting is timed apart, with the same limit.</source>
        <translation>Соединение отсчитывается отдельно, с тем же пределом.</translation>
    </message>
    <message>
        <source>An attempt is timed until its answer begins; a slow body is cut only at %1.</source>
        <translation>Попытка отсчитывается до начала ответа; медленное тело обрывается только через %1.</translation>
    </message>
    <message>
        <source>Here it bounds each attempt alone.</source>
        <translation>Здесь он ограничивает лишь отдельную попытку.</translation>
    </message>
    <message>
        <source>The callee gets x-envoy-expected-rq-timeout-ms, from this call&apos;s timeouts; cutting them to the flow&apos;s time left needs code.</source>
        <translation>Сервис получает x-envoy-expected-rq-timeout-ms по таймаутам этого вызова; чтобы урезать их по остатку времени сценария, нужен код.</translation>
    </message>
    <message>
        <source>A sent request is never repeated.</source>
        <translation>Отправленный запрос никогда не повторяется.</translation>
    </message>
    <message>
        <source>Retries are not counted against it.</source>
        <translation>Ретраи в ней не учитываются.</translation>
    </message>
    <message>
        <source>Each instance gets %1 a second, and a burst of %2.</source>
        <translation>Каждому экземпляру достаётся %1 запр./с и всплеск %2.</translation>
    </message>
    <message>
        <source>The application must serve its cached value when the call fails.</source>
        <translation>При отказе вызова приложение должно отдать кэшированное значение.</translation>
    </message>
    <message>
        <source>The application must use its default value when the call fails.</source>
        <translation>При отказе вызова приложение должно взять значение по умолчанию.</translation>
    </message>
    <message>
        <source>The application must queue the work when the call fails.</source>
        <translation>При отказе вызова приложение должно поставить работу в очередь.</translation>
    </message>
    <message>
        <source>The application must switch the feature off when the call fails.</source>
        <translation>При отказе вызова приложение должно отключить функцию.</translation>
    </message>
    <message>
        <source>The application must show its own message when the call fails.</source>
        <translation>При отказе вызова приложение должно показать своё сообщение.</translation>
    </message>
    <message>
        <source>The fixed reply replaces any 5xx, 408 or 429, through a filter that Envoy still marks as work in progress.</source>
        <translation>Готовый ответ заменяет любой 5xx, 408 или 429 через фильтр, который Envoy пока считает незавершённым.</translation>
    </message>
    <message>
        <source>The application must handle the failure.</source>
        <translation>Отказ должно обработать приложение.</translation>
    </message>
    <message>
        <source>The queue and its consumers belong in the application.</source>
        <translation>Очередь и её обработчики — часть приложения.</translation>
    </message>
    <message>
        <source>“%1” is not the id of a service that makes calls; those are: %2</source>
        <translation>«%1» — не id сервиса, который делает вызовы; такие сервисы: %2</translation>
    </message>
    <message>
        <source>several services make calls, and each needs its own config; choose one with --caller: %1</source>
        <translation>вызовы делают несколько сервисов, и каждому нужна своя конфигурация; выберите один через --caller: %1</translation>
    </message>
    <message>
        <source>“%1” is left out: no flow says which service makes it.</source>
        <translation>Вызов «%1» пропущен: ни один сценарий не говорит, какой сервис его делает.</translation>
    </message>
    <message>
        <source>“%1” is told apart by its path alone, without the query.</source>
        <translation>Вызов «%1» определяется только по пути, без параметров запроса.</translation>
    </message>
    <message>
        <source>Requests for “%1” must carry the Host “%2”.</source>
        <translation>В запросах к «%1» должен быть Host «%2».</translation>
    </message>
    <message>
        <source>Placeholder: “%1” has no address. Replace %2.</source>
        <translation>Заглушка: у «%1» нет адреса. Замените %2.</translation>
    </message>
    <message>
        <source>The address of “%1” has no port; %2 is assumed.</source>
        <translation>В адресе «%1» нет порта; принят %2.</translation>
    </message>
    <message>
        <source>Retries are off here.</source>
        <translation>Здесь ретраи выключены.</translation>
    </message>
    <message>
        <source>Retries are off: they would also cover the requests of “%1”. Give the two different methods or paths.</source>
        <translation>Ретраи выключены: они затронули бы и запросы вызова «%1». Задайте им разные методы или пути.</translation>
    </message>
    <message>
        <source>Retries are off: the call is not idempotent, so a sent request is never repeated.</source>
        <translation>Ретраи выключены: вызов не идемпотентен, поэтому отправленный запрос не повторяется.</translation>
    </message>
    <message>
        <source>Only a failure to connect is retried: the call is not idempotent, so a sent request is never repeated.</source>
        <translation>Ретрай только при ошибке соединения: вызов не идемпотентен, поэтому отправленный запрос не повторяется.</translation>
    </message>
    <message>
        <source>The design lists nothing to retry on.</source>
        <translation>В проекте не указано, при чём повторять.</translation>
    </message>
    <message>
        <source>“%1” is retried by both the library and the proxy: up to %2 attempts.</source>
        <translation>Вызов «%1» повторяют и библиотека, и прокси: попыток до %2.</translation>
    </message>
    <message>
        <source>“%1” is retried here, so the application must not retry it too.</source>
        <translation>Вызов «%1» повторяется здесь, поэтому приложение повторять его не должно.</translation>
    </message>
    <message>
        <source>“%1” is retried here, so no proxy may retry it too.</source>
        <translation>Вызов «%1» повторяется здесь, поэтому прокси повторять его не должен.</translation>
    </message>
    <message>
        <source>cannot listen on “%1”; give an IP address and a port, such as 127.0.0.1:10000</source>
        <translation>нельзя слушать «%1»; укажите IP-адрес и порт, например 127.0.0.1:10000</translation>
    </message>
    <message>
        <source>%1, for %2. Written by Seawall %3.</source>
        <translation>%1, для %2. Создано в Seawall %3.</translation>
    </message>
    <message>
        <source>Untitled design</source>
        <translation>Проект без названия</translation>
    </message>
    <message>
        <source>Limits are per instance of the caller.</source>
        <translation>Лимиты заданы на один экземпляр вызывающего сервиса.</translation>
    </message>
    <message numerus="yes">
        <source>Limits are per instance of “%1”, which is assumed to have %n instance(s).</source>
        <translation>
            <numerusform>Лимиты заданы на один экземпляр «%1»; в расчёте %n экземпляр.</numerusform>
            <numerusform>Лимиты заданы на один экземпляр «%1»; в расчёте %n экземпляра.</numerusform>
            <numerusform>Лимиты заданы на один экземпляр «%1»; в расчёте %n экземпляров.</numerusform>
        </translation>
    </message>
    <message>
        <source>Assumed calls a second, per instance: %1.</source>
        <translation>Расчётное число вызовов в секунду на экземпляр: %1.</translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>таймаут</translation>
    </message>
    <message>
        <source>connect timeout</source>
        <translation>таймаут соединения</translation>
    </message>
    <message>
        <source>total timeout</source>
        <translation>общий таймаут</translation>
    </message>
    <message>
        <source>attempts</source>
        <translation>попытки</translation>
    </message>
    <message>
        <source>retry on</source>
        <translation>условия ретрая</translation>
    </message>
    <message>
        <source>pauses</source>
        <translation>паузы</translation>
    </message>
    <message>
        <source>retry budget</source>
        <translation>бюджет ретраев</translation>
    </message>
    <message>
        <source>idempotency</source>
        <translation>идемпотентность</translation>
    </message>
    <message>
        <source>breaker</source>
        <translation>circuit breaker</translation>
    </message>
    <message>
        <source>bulkhead</source>
        <translation>bulkhead</translation>
    </message>
    <message>
        <source>bulkhead wait</source>
        <translation>ожидание места</translation>
    </message>
    <message>
        <source>quota</source>
        <translation>квота</translation>
    </message>
    <message>
        <source>buffer</source>
        <translation>буфер</translation>
    </message>
    <message>
        <source>fallback</source>
        <translation>fallback</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>дедлайн</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>точно</translation>
    </message>
    <message>
        <source>approximate</source>
        <translation>приблизительно</translation>
    </message>
    <message>
        <source>needs code</source>
        <translation>нужен код</translation>
    </message>
    <message>
        <source>left to the library</source>
        <translation>оставлено библиотеке</translation>
    </message>
    <message>
        <source>left to the proxy</source>
        <translation>оставлено прокси</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>не поддерживается</translation>
    </message>
    <message>
        <source>As exported, the worst case of “%1” is %2, not %3.</source>
        <translation>После экспорта худший случай сценария «%1» — %2, а не %3.</translation>
    </message>
    <message>
        <source>A plain TCP call has no Host or path to route by, so it is left out.</source>
        <translation>У вызова по чистому TCP нет ни Host, ни пути для маршрутизации, поэтому он пропущен.</translation>
    </message>
    <message>
        <source>It has the same service, method and path as “%1”, whose settings apply to both.</source>
        <translation>У него те же сервис, метод и путь, что у вызова «%1», настройки которого действуют для обоих.</translation>
    </message>
    <message>
        <source>The Host “%1” leads to “%2” alone; reach the others at that address by their ids.</source>
        <translation>Host «%1» ведёт только к «%2»; к остальным сервисам по этому адресу обращайтесь по их id.</translation>
    </message>
    <message>
        <source>A complete config for a proxy beside each instance of the caller.</source>
        <translation>Полная конфигурация прокси рядом с каждым экземпляром вызывающего сервиса.</translation>
    </message>
    <message>
        <source>there is no target “%1”; the targets are: %2</source>
        <translation>цели «%1» нет; есть цели: %2</translation>
    </message>
    <message>
        <source>the file ends too early; a closing bracket is missing</source>
        <translation>файл обрывается; не хватает закрывающей скобки</translation>
    </message>
    <message>
        <source>JSON allows no comma before a closing bracket</source>
        <translation>в JSON нельзя ставить запятую перед закрывающей скобкой</translation>
    </message>
    <message>
        <source>a text has no closing quote on this line</source>
        <translation>в этой строке у текста нет закрывающей кавычки</translation>
    </message>
    <message>
        <source>a text holds a character that JSON needs escaped, such as a backslash or a tab</source>
        <translation>в тексте есть символ, который в JSON нужно экранировать, например обратная косая черта или табуляция</translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation>число слишком велико</translation>
    </message>
    <message>
        <source>JSON allows no comments; use a “notes” key</source>
        <translation>в JSON нет комментариев; используйте ключ «notes»</translation>
    </message>
    <message>
        <source>this is not JSON; if it is a merge conflict, resolve that first</source>
        <translation>это не JSON; если это конфликт слияния, сначала разрешите его</translation>
    </message>
    <message>
        <source>JSON needs straight double quotes</source>
        <translation>в JSON нужны прямые двойные кавычки</translation>
    </message>
    <message>
        <source>there is more text after the end of the design</source>
        <translation>после конца проекта есть лишний текст</translation>
    </message>
    <message>
        <source>a colon is missing after the key</source>
        <translation>после ключа нет двоеточия</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing before “%1”</source>
        <translation>не хватает запятой или закрывающей скобки перед «%1»</translation>
    </message>
    <message>
        <source>this is not valid JSON near “%1”; keys and texts need double quotes</source>
        <translation>неверный JSON около «%1»; ключи и тексты пишутся в двойных кавычках</translation>
    </message>
    <message>
        <source>this key already stands on line %1; keep one of the two</source>
        <translation>этот ключ уже есть в строке %1; оставьте один из двух</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>это не текстовый файл</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n попытка</numerusform>
            <numerusform>%n попытки</numerusform>
            <numerusform>%n попыток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n probe(s)</source>
        <translation>
            <numerusform>%n пробный вызов</numerusform>
            <numerusform>%n пробных вызова</numerusform>
            <numerusform>%n пробных вызовов</numerusform>
        </translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>за %1</translation>
    </message>
    <message numerus="yes">
        <source>of %n call(s)</source>
        <translation>
            <numerusform>из %n вызова</numerusform>
            <numerusform>из %n вызовов</numerusform>
            <numerusform>из %n вызовов</numerusform>
        </translation>
    </message>
    <message>
        <source>connect %1</source>
        <translation>соединение %1</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>всего %1</translation>
    </message>
    <message>
        <source>by library</source>
        <translation>в библиотеке</translation>
    </message>
    <message>
        <source>by proxy</source>
        <translation>в прокси</translation>
    </message>
    <message>
        <source>by both</source>
        <translation>с обеих сторон</translation>
    </message>
    <message>
        <source>on nothing</source>
        <translation>ни при чём</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>при %1</translation>
    </message>
    <message>
        <source>first pause %1</source>
        <translation>первая пауза %1</translation>
    </message>
    <message>
        <source>cap %1</source>
        <translation>потолок %1</translation>
    </message>
    <message>
        <source>spread %1%</source>
        <translation>разброс %1%</translation>
    </message>
    <message>
        <source>obey Retry-After</source>
        <translation>учитывать Retry-After</translation>
    </message>
    <message>
        <source>ignore Retry-After</source>
        <translation>игнорировать Retry-After</translation>
    </message>
    <message>
        <source>budget %1%</source>
        <translation>бюджет %1%</translation>
    </message>
    <message>
        <source>floor %1 a second</source>
        <translation>минимум %1 в секунду</translation>
    </message>
    <message>
        <source>minimum %1</source>
        <translation>минимум %1</translation>
    </message>
    <message>
        <source>slow above %1</source>
        <translation>медленный дольше %1</translation>
    </message>
    <message>
        <source>slow rate %1%</source>
        <translation>доля медленных %1%</translation>
    </message>
    <message>
        <source>open %1</source>
        <translation>открыт %1</translation>
    </message>
    <message>
        <source>reopens on rate</source>
        <translation>повторно по доле</translation>
    </message>
    <message>
        <source>reopens on first failure</source>
        <translation>повторно по первой ошибке</translation>
    </message>
    <message>
        <source>counts refusals</source>
        <translation>считая бизнес-отказы</translation>
    </message>
    <message>
        <source>ignores refusals</source>
        <translation>без бизнес-отказов</translation>
    </message>
    <message>
        <source>default settings</source>
        <translation>по умолчанию</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>ожидание %1</translation>
    </message>
    <message>
        <source>up to %1 old</source>
        <translation>не старше %1</translation>
    </message>
    <message>
        <source>takes %1</source>
        <translation>занимает %1</translation>
    </message>
    <message>
        <source>data %1</source>
        <translation>данные %1</translation>
    </message>
    <message>
        <source>approved by %1</source>
        <translation>утвердил %1</translation>
    </message>
    <message>
        <source>reply %1</source>
        <translation>ответ %1</translation>
    </message>
    <message>
        <source>body %1</source>
        <translation>тело %1</translation>
    </message>
    <message>
        <source>method %1</source>
        <translation>метод %1</translation>
    </message>
    <message>
        <source>path %1</source>
        <translation>путь %1</translation>
    </message>
    <message>
        <source>no latency</source>
        <translation>p99 не задан</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (по умолч.)</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>занято %1</translation>
    </message>
    <message>
        <source>suggested %1</source>
        <translation>совет: %1</translation>
    </message>
    <message>
        <source>always %1</source>
        <translation>всегда %1</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>в среднем %1</translation>
    </message>
    <message>
        <source>histogram: %1 up to %2</source>
        <translation>гистограмма: %1 до %2</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1 до %2</translation>
    </message>
    <message>
        <source>reconciliation %1</source>
        <translation>сверка %1</translation>
    </message>
    <message>
        <source>async</source>
        <translation>асинхронно</translation>
    </message>
    <message>
        <source>by default</source>
        <translation>по умолчанию</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Таймаут</translation>
    </message>
    <message>
        <source>500 ms, p50 100 ms, p99 300 ms</source>
        <translation>500 мс, p50 100 мс, p99 300 мс</translation>
    </message>
    <message>
        <source>Retries and delay</source>
        <translation>Ретраи и задержка</translation>
    </message>
    <message>
        <source>2 attempts, 100 ms, full jitter</source>
        <translation>2 попытки, 100 мс, полный джиттер</translation>
    </message>
    <message>
        <source>Idempotency</source>
        <translation>Идемпотентность</translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <comment>column</comment>
        <translation>Circuit breaker</translation>
    </message>
    <message>
        <source>50% of 20 calls, open 30 s, 3 probes</source>
        <translation>50% из 20 вызовов, открыт 30 с, 3 пробных вызова</translation>
    </message>
    <message>
        <source>Bulkhead</source>
        <comment>column</comment>
        <translation>Bulkhead</translation>
    </message>
    <message>
        <source>30, wait 50 ms</source>
        <translation>30, ожидание 50 мс</translation>
    </message>
    <message>
        <source>Fallback</source>
        <comment>column</comment>
        <translation>Fallback</translation>
    </message>
    <message>
        <source>What the user sees</source>
        <translation>Что видит пользователь</translation>
    </message>
    <message>
        <source>Application received. A decision follows.</source>
        <translation>Заявка принята. Решение придёт позже.</translation>
    </message>
    <message>
        <source>“%1” may or may not count the first try; write “3 attempts” or “2 retries”</source>
        <translation>неясно, входит ли в «%1» первая попытка; напишите «3 попытки» или «2 ретрая»</translation>
    </message>
    <message>
        <source>“%1” was not understood. For example: %2</source>
        <translation>Не удалось понять «%1». Например: %2</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>«%1» — не число</translation>
    </message>
    <message>
        <source>“%1” needs a unit: ms or s</source>
        <translation>для «%1» нужна единица: мс или с</translation>
    </message>
    <message>
        <source>“%1” is not a time such as 250 ms or 1.5 s</source>
        <translation>«%1» — не время вроде 250 мс или 1,5 с</translation>
    </message>
    <message>
        <source>p50 100 ms, p99 300 ms</source>
        <translation>p50 100 мс, p99 300 мс</translation>
    </message>
    <message>
        <source>“%1” is not a label such as app=orders, or its name is used twice</source>
        <translation>«%1» — не метка вида app=orders, либо её имя повторяется</translation>
    </message>
    <message>
        <source>this value is chosen, not typed</source>
        <translation>это значение выбирают, а не вводят</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>unbounded</source>
        <translation>без ограничения</translation>
    </message>
    <message>
        <source>“%1” gives a second value for “%2”</source>
        <translation>«%1» задаёт второе значение для поля «%2»</translation>
    </message>
    <message>
        <source>“%1” is not one of the known percentiles: 50, 90, 95, 99 or 99.9%</source>
        <translation>«%1» — не один из известных перцентилей: 50, 90, 95, 99 или 99,9%</translation>
    </message>
    <message>
        <source>“%1” may be calls or seconds; write “of 20 calls” or “over 10 s”</source>
        <translation>«%1» — это вызовы или секунды? Напишите «из 20 вызовов» или «за 10 с»</translation>
    </message>
    <message>
        <source>“%1” may be in a row or in a window; write “5 in a row” or “50% of 10 calls”</source>
        <translation>«%1» — подряд или в окне? Напишите «5 подряд» или «50% из 10 вызовов»</translation>
    </message>
    <message>
        <source>“%1” may be the window or the time that it stays open; write “over 30 s” or “open 30 s”</source>
        <translation>«%1» — это окно или время открытия? Напишите «за 30 с» или «открыт 30 с»</translation>
    </message>
    <message>
        <source>“%1” is a rate; a bulkhead limits the calls in flight at once</source>
        <translation>«%1» — это частота, а bulkhead ограничивает число одновременных вызовов</translation>
    </message>
    <message>
        <source>“%1” falls past the last column</source>
        <translation>«%1» выходит за последний столбец</translation>
    </message>
    <message>
        <source>When %1 answers with an error. If it hangs, we wait without end.</source>
        <translation>Когда «%1» отвечает ошибкой. Если он зависает, мы ждём бесконечно.</translation>
    </message>
    <message>
        <source>When %1 answers with an error, or not within %2.</source>
        <translation>Когда «%1» отвечает ошибкой или не отвечает за %2.</translation>
    </message>
    <message numerus="yes">
        <source>When %1 gives no good answer in up to %n attempt(s), which take %2 at most.</source>
        <translation>
            <numerusform>Когда «%1» не даёт нормального ответа за %n попытку; на это уходит не больше %2.</numerusform>
            <numerusform>Когда «%1» не даёт нормального ответа за %n попытки; на это уходит не больше %2.</numerusform>
            <numerusform>Когда «%1» не даёт нормального ответа за %n попыток; на это уходит не больше %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>If it keeps failing, we stop asking it for %1.</source>
        <translation>Если сбои продолжаются, мы перестаём обращаться к нему на %1.</translation>
    </message>
    <message numerus="yes">
        <source>We also do not ask while %n call(s) to it are already waiting.</source>
        <translation>
            <numerusform>Мы не обращаемся к нему и тогда, когда ответа уже ждёт %n вызов.</numerusform>
            <numerusform>Мы не обращаемся к нему и тогда, когда ответа уже ждут %n вызова.</numerusform>
            <numerusform>Мы не обращаемся к нему и тогда, когда ответа уже ждут %n вызовов.</numerusform>
        </translation>
    </message>
    <message>
        <source>We use its last known answer, up to %1 old.</source>
        <translation>Берём последний известный ответ не старше %1.</translation>
    </message>
    <message>
        <source>We use its last known answer.</source>
        <translation>Берём последний известный ответ.</translation>
    </message>
    <message>
        <source>We use a default value.</source>
        <translation>Берём значение по умолчанию.</translation>
    </message>
    <message>
        <source>We accept the request, and do this part later.</source>
        <translation>Принимаем запрос, а эту часть выполняем позже.</translation>
    </message>
    <message>
        <source>We go on without this feature.</source>
        <translation>Продолжаем без этой функции.</translation>
    </message>
    <message>
        <source>We stop, and report an error.</source>
        <translation>Останавливаемся и сообщаем об ошибке.</translation>
    </message>
    <message>
        <source>What should happen when this fails?</source>
        <translation>Что должно происходить при отказе?</translation>
    </message>
    <message>
        <source>What should the user see?</source>
        <translation>Что должен видеть пользователь?</translation>
    </message>
    <message>
        <source>How old may the last known answer be?</source>
        <translation>Насколько старым может быть последний известный ответ?</translation>
    </message>
    <message>
        <source>If no answer comes, how do we find out whether it went through?</source>
        <translation>Если ответа нет, как узнать, прошла ли операция?</translation>
    </message>
    <message>
        <source>Done later, it may be done twice. Is that acceptable?</source>
        <translation>Отложенная операция может выполниться дважды. Это допустимо?</translation>
    </message>
    <message>
        <source>Tried again, it may be done twice. Is that acceptable?</source>
        <translation>При повторе операция может выполниться дважды. Это допустимо?</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>такого файла нет</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>это папка, а не файл</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>не удаётся прочитать файл: %1</translation>
    </message>
    <message>
        <source>the file is over the limit of %1 MB</source>
        <translation>файл больше предела в %1 МБ</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>не удаётся записать файл: %1</translation>
    </message>
    <message>
        <source>the text is not UTF-8; save the file again as UTF-8</source>
        <translation>текст не в UTF-8; сохраните файл заново в UTF-8</translation>
    </message>
    <message>
        <source>“%1” is not an address; write host:port, such as scoring.example:8080</source>
        <translation>«%1» — не адрес; напишите хост:порт, например scoring.example:8080</translation>
    </message>
    <message>
        <source>the port in “%1” must be from 1 to 65535</source>
        <translation>порт в «%1» должен быть от 1 до 65535</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Сервис</translation>
    </message>
    <message>
        <source>The service that answers this call.</source>
        <translation>Сервис, который отвечает на этот вызов.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>GET, POST and so on. It decides idempotency unless you set that yourself.</source>
        <translation>GET, POST и так далее. Определяет идемпотентность, если вы не задали её сами.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Время ответа</translation>
    </message>
    <message>
        <source>The callee&apos;s own time when healthy: “p50 100 ms, p99 300 ms” or “95% within 800 ms”.</source>
        <translation>Собственное время здорового сервиса: «p50 100 мс, p99 300 мс» или «95% за 800 мс».</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>The share of calls that get a 503 from a healthy callee.</source>
        <translation>Доля вызовов, на которые здоровый сервис отвечает 503.</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>Бизнес-отказы</translation>
    </message>
    <message>
        <source>The share of valid “no” answers, such as 422.</source>
        <translation>Доля законных ответов «нет», например 422.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>The calls that the callee makes while serving this one.</source>
        <translation>Вызовы, которые делает сервис, обслуживая этот.</translation>
    </message>
    <message>
        <source>Most results</source>
        <translation>Предел списка</translation>
    </message>
    <message>
        <source>For a call that returns a list: a number, or “unbounded”.</source>
        <translation>Для вызова, который возвращает список: число или «без ограничения».</translation>
    </message>
    <message>
        <source>How long one attempt waits for its answer.</source>
        <translation>Сколько одна попытка ждёт ответа.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>To connect</source>
        <translation>На соединение</translation>
    </message>
    <message>
        <source>A separate wait for the connection. Without it, the timeout covers both.</source>
        <translation>Отдельное ожидание соединения. Без него таймаут покрывает и то и другое.</translation>
    </message>
    <message>
        <source>In total</source>
        <translation>Общий</translation>
    </message>
    <message>
        <source>One limit over all attempts and pauses.</source>
        <translation>Один предел на все попытки и паузы.</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Ретраи</translation>
    </message>
    <message>
        <source>Trying again after a failure.</source>
        <translation>Новые попытки после сбоя.</translation>
    </message>
    <message>
        <source>Attempts in all</source>
        <translation>Всего попыток</translation>
    </message>
    <message>
        <source>The first try counts: 2 attempts are one retry.</source>
        <translation>Первая тоже считается: 2 попытки — это один ретрай.</translation>
    </message>
    <message>
        <source>First pause</source>
        <translation>Первая пауза</translation>
    </message>
    <message>
        <source>The limit of the pause before the first retry.</source>
        <translation>Предел паузы перед первым ретраем.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Рост</translation>
    </message>
    <message>
        <source>Each pause&apos;s limit is this many times the one before. 1 is a fixed pause.</source>
        <translation>Во сколько раз предел каждой паузы больше предыдущего. 1 — постоянная пауза.</translation>
    </message>
    <message>
        <source>Longest pause</source>
        <translation>Потолок паузы</translation>
    </message>
    <message>
        <source>Pauses stop growing here.</source>
        <translation>Дальше паузы не растут.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Джиттер</translation>
    </message>
    <message>
        <source>Random pauses keep callers from coming back all at once.</source>
        <translation>Случайные паузы не дают всем вернуться одновременно.</translation>
    </message>
    <message>
        <source>no jitter</source>
        <translation>без джиттера</translation>
    </message>
    <message>
        <source>full jitter</source>
        <translation>полный джиттер</translation>
    </message>
    <message>
        <source>equal jitter</source>
        <translation>равный джиттер</translation>
    </message>
    <message>
        <source>decorrelated jitter</source>
        <translation>декоррелированный джиттер</translation>
    </message>
    <message>
        <source>proportional jitter</source>
        <translation>пропорциональный джиттер</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>How far proportional jitter moves a pause, either way.</source>
        <translation>Насколько пропорциональный джиттер сдвигает паузу в обе стороны.</translation>
    </message>
    <message>
        <source>Retry on</source>
        <translation>Повторять при</translation>
    </message>
    <message>
        <source>Any of timeout, connect, reset, 5xx, status codes and gRPC status names.</source>
        <translation>Любые из timeout, connect, reset, 5xx, кодов статуса и имён статусов gRPC.</translation>
    </message>
    <message>
        <source>Wait as long as the callee asks, in place of the pause.</source>
        <translation>Ждать столько, сколько просит сервис, вместо обычной паузы.</translation>
    </message>
    <message>
        <source>Retry budget</source>
        <translation>Бюджет ретраев</translation>
    </message>
    <message>
        <source>Retries may be at most this share of first attempts over the last 10 s.</source>
        <translation>Ретраев может быть не больше этой доли от первых попыток за последние 10 с.</translation>
    </message>
    <message>
        <source>Budget floor</source>
        <translation>Сверх бюджета</translation>
    </message>
    <message>
        <source>Retries a second that are allowed on top of the budget.</source>
        <translation>Сколько ретраев в секунду разрешено сверх бюджета.</translation>
    </message>
    <message>
        <source>Done by</source>
        <translation>Кто повторяет</translation>
    </message>
    <message>
        <source>Who retries. If both do, the attempts multiply.</source>
        <translation>Если повторяют обе стороны, попытки перемножаются.</translation>
    </message>
    <message>
        <source>library</source>
        <translation>библиотека</translation>
    </message>
    <message>
        <source>proxy</source>
        <translation>прокси</translation>
    </message>
    <message>
        <source>both</source>
        <translation>обе стороны</translation>
    </message>
    <message>
        <source>whichever is exported</source>
        <translation>тот, для кого экспорт</translation>
    </message>
    <message>
        <source>Whether it is safe to send the same request twice.</source>
        <translation>Безопасно ли отправить тот же запрос дважды.</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Естественная</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>by the method</source>
        <translation>по методу</translation>
    </message>
    <message>
        <source>Reconciliation</source>
        <translation>Сверка</translation>
    </message>
    <message>
        <source>How we learn what became of a call that timed out.</source>
        <translation>Как мы узнаём, чем кончился вызов после таймаута.</translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <translation>Circuit breaker</translation>
    </message>
    <message>
        <source>Stops calling a partner that keeps failing.</source>
        <translation>Прекращает вызовы партнёра, который постоянно отказывает.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>The recent calls that the breaker judges by.</source>
        <translation>Последние вызовы, по которым судит circuit breaker.</translation>
    </message>
    <message>
        <source>Window, calls</source>
        <translation>Окно, вызовов</translation>
    </message>
    <message>
        <source>Judge by this many of the latest calls.</source>
        <translation>Судить по такому числу последних вызовов.</translation>
    </message>
    <message>
        <source>Window, seconds</source>
        <translation>Окно, секунд</translation>
    </message>
    <message>
        <source>Or judge by the calls of this many latest seconds.</source>
        <translation>Или судить по вызовам за столько последних секунд.</translation>
    </message>
    <message>
        <source>Minimum calls</source>
        <translation>Минимум вызовов</translation>
    </message>
    <message>
        <source>With fewer calls in the window, it stays closed.</source>
        <translation>Пока в окне меньше вызовов, он остаётся закрытым.</translation>
    </message>
    <message>
        <source>Failure rate</source>
        <translation>Доля сбоев</translation>
    </message>
    <message>
        <source>It opens when this share of the window has failed.</source>
        <translation>Открывается, когда такая доля окна — сбои.</translation>
    </message>
    <message>
        <source>Failures in a row</source>
        <translation>Сбоев подряд</translation>
    </message>
    <message>
        <source>A count in place of the failure rate.</source>
        <translation>Счётчик вместо доли сбоев.</translation>
    </message>
    <message>
        <source>Slow above</source>
        <translation>Медленный от</translation>
    </message>
    <message>
        <source>A call that takes longer than this counts as slow.</source>
        <translation>Вызов дольше этого времени считается медленным.</translation>
    </message>
    <message>
        <source>Slow rate</source>
        <translation>Доля медленных</translation>
    </message>
    <message>
        <source>It opens when this share of the window was slow.</source>
        <translation>Открывается, когда такая доля окна — медленные вызовы.</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>Открыт на</translation>
    </message>
    <message>
        <source>How long it refuses calls before it tries the partner again.</source>
        <translation>Сколько он отклоняет вызовы, прежде чем снова попробовать партнёра.</translation>
    </message>
    <message>
        <source>Probe calls</source>
        <translation>Пробных вызовов</translation>
    </message>
    <message>
        <source>The trial calls that it lets through when half-open.</source>
        <translation>Сколько пробных вызовов он пропускает, когда полуоткрыт.</translation>
    </message>
    <message>
        <source>Reopens on</source>
        <translation>Открывается снова</translation>
    </message>
    <message>
        <source>One bad probe, or the same rates over all probes, as Resilience4j does.</source>
        <translation>После одного неудачного пробного вызова или по тем же долям среди всех пробных, как в Resilience4j.</translation>
    </message>
    <message>
        <source>first failure</source>
        <translation>по первому сбою</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>по доле</translation>
    </message>
    <message>
        <source>Counts refusals</source>
        <translation>Считать бизнес-отказы</translation>
    </message>
    <message>
        <source>Whether valid answers such as “customer not found” count as failures.</source>
        <translation>Считаются ли сбоями законные ответы вроде «клиент не найден».</translation>
    </message>
    <message>
        <source>Bulkhead</source>
        <translation>Bulkhead</translation>
    </message>
    <message>
        <source>Bounds the workers that this call can hold.</source>
        <translation>Ограничивает число потоков, которые может занять этот вызов.</translation>
    </message>
    <message>
        <source>Calls at once</source>
        <translation>Одновременных вызовов</translation>
    </message>
    <message>
        <source>Per instance of the caller. The excess goes to the fallback.</source>
        <translation>На один экземпляр вызывающего сервиса. Лишние уходят в fallback.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>без лимита</translation>
    </message>
    <message>
        <source>Wait for a place</source>
        <translation>Ожидание места</translation>
    </message>
    <message>
        <source>How long an attempt may wait when the bulkhead is full.</source>
        <translation>Сколько попытка может ждать, когда bulkhead заполнен.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>What it is that is limited.</source>
        <translation>Что именно ограничивается.</translation>
    </message>
    <message>
        <source>semaphore</source>
        <translation>семафор</translation>
    </message>
    <message>
        <source>threads</source>
        <translation>потоки</translation>
    </message>
    <message>
        <source>connections</source>
        <translation>соединения</translation>
    </message>
    <message>
        <source>instances</source>
        <translation>экземпляры</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>очередь</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>Квота</translation>
    </message>
    <message>
        <source>The caller keeps to the partner&apos;s quota.</source>
        <translation>Вызывающий сервис соблюдает квоту партнёра.</translation>
    </message>
    <message>
        <source>Quota a second</source>
        <translation>Квота в секунду</translation>
    </message>
    <message>
        <source>For all instances of the caller together. The excess goes to the fallback.</source>
        <translation>На все экземпляры вызывающего сервиса вместе. Лишние уходят в fallback.</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Всплеск</translation>
    </message>
    <message>
        <source>How many may go at once after a quiet spell.</source>
        <translation>Сколько может пройти сразу после затишья.</translation>
    </message>
    <message>
        <source>one second&apos;s worth</source>
        <translation>запас на секунду</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Буфер</translation>
    </message>
    <message>
        <source>The queue in front of an async call.</source>
        <translation>Очередь перед асинхронным вызовом.</translation>
    </message>
    <message>
        <source>Buffer size</source>
        <translation>Размер буфера</translation>
    </message>
    <message>
        <source>How many async calls may wait.</source>
        <translation>Сколько асинхронных вызовов может ждать.</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>Обработчики</translation>
    </message>
    <message>
        <source>When full</source>
        <translation>При заполнении</translation>
    </message>
    <message>
        <source>Make the sender wait (backpressure), refuse the call, or lose it.</source>
        <translation>Заставить отправителя ждать (обратное давление), отказать или потерять вызов.</translation>
    </message>
    <message>
        <source>block</source>
        <translation>ждать</translation>
    </message>
    <message>
        <source>reject</source>
        <translation>отказать</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>потерять</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Fallback</translation>
    </message>
    <message>
        <source>How we do without the answer.</source>
        <translation>Как мы обходимся без ответа.</translation>
    </message>
    <message>
        <source>A decision about risk and money, so the customer makes it.</source>
        <translation>Это решение о риске и деньгах, поэтому его принимает заказчик.</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>Кэш</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Defer</source>
        <translation>Отложить</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Отключить</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>не решено</translation>
    </message>
    <message>
        <source>Oldest value</source>
        <translation>Не старше</translation>
    </message>
    <message>
        <source>How old a cached value may be.</source>
        <translation>Насколько старым может быть кэшированное значение.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Занимает</translation>
    </message>
    <message>
        <source>The fallback&apos;s own time. It adds to the worst case.</source>
        <translation>Собственное время fallback. Прибавляется к худшему случаю.</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>What happens to the data when the fallback stands in.</source>
        <translation>Что происходит с данными, когда работает fallback.</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Кто утвердил</translation>
    </message>
    <message>
        <source>Who accepted this risk.</source>
        <translation>Кто принял этот риск.</translation>
    </message>
    <message>
        <source>Fixed reply</source>
        <translation>Готовый ответ</translation>
    </message>
    <message>
        <source>The only kind of fallback that a proxy may serve.</source>
        <translation>Единственный fallback, который может отдать прокси.</translation>
    </message>
    <message>
        <source>Reply status</source>
        <translation>Статус ответа</translation>
    </message>
    <message>
        <source>The HTTP status of a fixed reply that a proxy may serve.</source>
        <translation>HTTP-статус готового ответа, который может отдать прокси.</translation>
    </message>
    <message>
        <source>Reply body</source>
        <translation>Тело ответа</translation>
    </message>
    <message>
        <source>The body of that fixed reply.</source>
        <translation>Тело этого готового ответа.</translation>
    </message>
    <message>
        <source>The words or the screen that the user gets when this call fails.</source>
        <translation>Текст или экран, который получает пользователь при отказе вызова.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Anything else worth keeping.</source>
        <translation>Всё остальное, что стоит сохранить.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Не менять</translation>
    </message>
    <message>
        <source>What a split of the budget must leave alone.</source>
        <translation>Что нельзя трогать при распределении бюджета.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>What people call it.</source>
        <translation>Как это называют люди.</translation>
    </message>
    <message>
        <source>The service that takes this request and makes its calls.</source>
        <translation>Сервис, который принимает этот запрос и делает его вызовы.</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Запросов в секунду</translation>
    </message>
    <message>
        <source>At the peak, over all instances.</source>
        <translation>В пике, на все экземпляры.</translation>
    </message>
    <message>
        <source>The user must have an answer within this time.</source>
        <translation>За это время пользователь должен получить ответ.</translation>
    </message>
    <message>
        <source>Own work</source>
        <translation>Своя работа</translation>
    </message>
    <message>
        <source>The time reserved for the service&apos;s own work.</source>
        <translation>Резерв времени на собственную работу сервиса.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Приоритет</translation>
    </message>
    <message>
        <source>Under overload, a higher priority is shed later.</source>
        <translation>При перегрузке более высокий приоритет сбрасывается позже.</translation>
    </message>
    <message>
        <source>Each level is told the time left, and starts nothing once it is gone.</source>
        <translation>Каждый уровень знает остаток времени и ничего не начинает, когда оно вышло.</translation>
    </message>
    <message>
        <source>The calls that this request makes.</source>
        <translation>Вызовы, которые делает этот запрос.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>How long requests keep arriving.</source>
        <translation>Сколько времени поступают запросы.</translation>
    </message>
    <message>
        <source>The service that suffers the fault.</source>
        <translation>Сервис, у которого происходит сбой.</translation>
    </message>
    <message>
        <source>The flow whose traffic changes.</source>
        <translation>Сценарий, нагрузка которого меняется.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>When the fault starts.</source>
        <translation>Когда начинается сбой.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>When the fault ends.</source>
        <translation>Когда сбой заканчивается.</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>до конца</translation>
    </message>
    <message>
        <source>Replaces the service&apos;s own time.</source>
        <translation>Заменяет собственное время сервиса.</translation>
    </message>
    <message>
        <source>Added delay</source>
        <translation>Добавка к задержке</translation>
    </message>
    <message>
        <source>Adds to the service&apos;s own time.</source>
        <translation>Прибавляется к собственному времени сервиса.</translation>
    </message>
    <message>
        <source>The share of calls that get a 503.</source>
        <translation>Доля вызовов, получающих 503.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Недоступен</translation>
    </message>
    <message>
        <source>The service refuses connections.</source>
        <translation>Сервис отклоняет соединения.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Ёмкость</translation>
    </message>
    <message>
        <source>The share of its workers that the service keeps.</source>
        <translation>Доля потоков, которая остаётся у сервиса.</translation>
    </message>
    <message>
        <source>Traffic factor</source>
        <translation>Множитель нагрузки</translation>
    </message>
    <message>
        <source>Multiplies the flow&apos;s rate.</source>
        <translation>Умножает частоту сценария.</translation>
    </message>
    <message>
        <source>The flow that is judged.</source>
        <translation>Сценарий, который оценивается.</translation>
    </message>
    <message>
        <source>Full answers</source>
        <translation>Полные ответы</translation>
    </message>
    <message>
        <source>The least share of requests answered with no fallback.</source>
        <translation>Наименьшая доля запросов, обслуженных без fallback.</translation>
    </message>
    <message>
        <source>Any answer</source>
        <translation>Любые ответы</translation>
    </message>
    <message>
        <source>The least share of requests answered, with or without a fallback.</source>
        <translation>Наименьшая доля обслуженных запросов, с fallback или без.</translation>
    </message>
    <message>
        <source>The longest that the 99th percentile may be.</source>
        <translation>Наибольшее допустимое значение 99-го перцентиля.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>The id of the rule whose finding is accepted.</source>
        <translation>Id правила, замечание которого принято.</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>The id of the call, flow or service that it is about.</source>
        <translation>Id вызова, сценария или сервиса, к которому оно относится.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Why the risk is accepted.</source>
        <translation>Почему риск принят.</translation>
    </message>
    <message>
        <source>the id “%1” is used twice</source>
        <translation>id «%1» используется дважды</translation>
    </message>
    <message>
        <source>%1 is out of range; it must be from %2 to %3</source>
        <translation>%1 вне диапазона; допустимо от %2 до %3</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 — не целое число</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2</source>
        <translation>«%1» — не одно из: %2</translation>
    </message>
    <message>
        <source>an id cannot be empty</source>
        <translation>id не может быть пустым</translation>
    </message>
    <message>
        <source>“%1” is not an HTTP method such as GET or POST</source>
        <translation>«%1» — не метод HTTP вроде GET или POST</translation>
    </message>
    <message>
        <source>this time must be above zero; leave it out to have none</source>
        <translation>это время должно быть больше нуля; если оно не нужно, не указывайте его</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>The short name by which the file and the exports refer to it.</source>
        <translation>Короткое имя, по которому на это ссылаются файл и экспорт.</translation>
    </message>
    <message>
        <source>the histogram&apos;s bounds must be above zero and must rise</source>
        <translation>границы гистограммы должны быть больше нуля и возрастать</translation>
    </message>
    <message>
        <source>a histogram&apos;s count must be from 0 to %1</source>
        <translation>количество в гистограмме должно быть от 0 до %1</translation>
    </message>
    <message>
        <source>the histogram holds no measurements</source>
        <translation>в гистограмме нет измерений</translation>
    </message>
    <message>
        <source>a latency is a constant, percentiles, a mean or a histogram, but only one of them</source>
        <translation>время ответа — это константа, перцентили, среднее или гистограмма, но только что-то одно</translation>
    </message>
    <message>
        <source>a percentile or a mean must be above zero</source>
        <translation>перцентиль и среднее должны быть больше нуля</translation>
    </message>
    <message>
        <source>a higher percentile cannot be faster than a lower one</source>
        <translation>старший перцентиль не может быть меньше младшего</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Платёж</translation>
    </message>
    <message>
        <source>sent once, with a breaker</source>
        <translation>отправляется один раз, с circuit breaker</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Чтение</translation>
    </message>
    <message>
        <source>a short timeout and one retry</source>
        <translation>короткий таймаут и один ретрай</translation>
    </message>
    <message>
        <source>Notification</source>
        <translation>Уведомление</translation>
    </message>
    <message>
        <source>patient retries, only of what was never sent</source>
        <translation>терпеливые ретраи только того, что не было отправлено</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>База данных</translation>
    </message>
    <message>
        <source>a tight timeout and a connection pool</source>
        <translation>жёсткий таймаут и пул соединений</translation>
    </message>
    <message>
        <source>there is no service with the id “%1”</source>
        <translation>сервиса с id «%1» нет</translation>
    </message>
    <message>
        <source>there is no call with the id “%1”</source>
        <translation>вызова с id «%1» нет</translation>
    </message>
    <message>
        <source>there is no flow with the id “%1”</source>
        <translation>сценария с id «%1» нет</translation>
    </message>
    <message>
        <source>%1; the nearest is “%2”</source>
        <translation>%1; ближайший — «%2»</translation>
    </message>
    <message>
        <source>the calls form a cycle: %1</source>
        <translation>вызовы образуют цикл: %1</translation>
    </message>
    <message>
        <source>%1 is not an error status; use one from 400 to 599</source>
        <translation>%1 — не статус ошибки; допустимо от 400 до 599</translation>
    </message>
    <message>
        <source>“%1” is not timeout, connect, reset, 5xx, a status code or a gRPC status; the nearest is “%2”</source>
        <translation>«%1» — не timeout, connect, reset, 5xx, код статуса или статус gRPC; ближайшее — «%2»</translation>
    </message>
    <message>
        <source>The URL path that Kubernetes asks.</source>
        <translation>Путь URL, который запрашивает Kubernetes.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Обращается к</translation>
    </message>
    <message>
        <source>The ids of the services that this probe contacts.</source>
        <translation>Id сервисов, к которым обращается эта проба.</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>The time between two probes.</source>
        <translation>Время между двумя пробами.</translation>
    </message>
    <message>
        <source>A slower probe has failed.</source>
        <translation>Более медленная проба считается неудачной.</translation>
    </message>
    <message>
        <source>How many probes must fail before Kubernetes acts.</source>
        <translation>Сколько проб должно не пройти, прежде чем Kubernetes вмешается.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>host:port. Exports send the calls here.</source>
        <translation>хост:порт. Экспорт направляет вызовы сюда.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Протокол</translation>
    </message>
    <message>
        <source>How the service is spoken to.</source>
        <translation>Как обращаются к сервису.</translation>
    </message>
    <message>
        <source>Whether the connection is encrypted.</source>
        <translation>Шифруется ли соединение.</translation>
    </message>
    <message>
        <source>From the partner&apos;s SLA, such as 99.5%.</source>
        <translation>Из SLA партнёра, например 99,5%.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>For Kubernetes exports.</source>
        <translation>Для экспорта в Kubernetes.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Метки</translation>
    </message>
    <message>
        <source>For Kubernetes exports: app=orders, tier=web.</source>
        <translation>Для экспорта в Kubernetes: app=orders, tier=web.</translation>
    </message>
    <message>
        <source>app= the id</source>
        <translation>app= id сервиса</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Экземпляры</translation>
    </message>
    <message>
        <source>Load spreads evenly. Pools, bulkheads and breakers are per instance.</source>
        <translation>Нагрузка делится поровну. Пул, bulkhead и circuit breaker у каждого экземпляра свои.</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Потоки</translation>
    </message>
    <message>
        <source>Threads per instance. A request holds one until it is answered.</source>
        <translation>Потоков на экземпляр. Запрос держит поток, пока не получит ответ.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Очередь</translation>
    </message>
    <message>
        <source>Places to wait for a worker. A full queue answers 503.</source>
        <translation>Места для ожидания потока. Полная очередь отвечает 503.</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>Ограничение частоты</translation>
    </message>
    <message>
        <source>The excess gets 429.</source>
        <translation>Лишние получают 429.</translation>
    </message>
    <message>
        <source>Limit a second</source>
        <translation>Лимит в секунду</translation>
    </message>
    <message>
        <source>For all instances together. The excess gets 429.</source>
        <translation>На все экземпляры вместе. Лишние получают 429.</translation>
    </message>
    <message>
        <source>How long a refused caller is asked to wait.</source>
        <translation>Сколько просят подождать того, кому отказали.</translation>
    </message>
    <message>
        <source>Load shedding</source>
        <translation>Сброс нагрузки</translation>
    </message>
    <message>
        <source>Refusing work when overloaded.</source>
        <translation>Отказ от работы при перегрузке.</translation>
    </message>
    <message>
        <source>Shed after</source>
        <translation>Сброс после</translation>
    </message>
    <message>
        <source>Past this wait in the queue it answers 503 at once, least important flows first.</source>
        <translation>Когда ожидание в очереди больше этого, сервис сразу отвечает 503, начиная с наименее важных сценариев.</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Пробы</translation>
    </message>
    <message>
        <source>Kubernetes health checks.</source>
        <translation>Проверки состояния в Kubernetes.</translation>
    </message>
    <message>
        <source>Liveness probe</source>
        <translation>Liveness-проба</translation>
    </message>
    <message>
        <source>When it fails, the pod is restarted.</source>
        <translation>Если она не проходит, под перезапускается.</translation>
    </message>
    <message>
        <source>Readiness probe</source>
        <translation>Readiness-проба</translation>
    </message>
    <message>
        <source>When it fails, the pod gets no traffic.</source>
        <translation>Если она не проходит, под не получает трафика.</translation>
    </message>
    <message>
        <source>this step cannot go there</source>
        <translation>этот шаг нельзя туда переместить</translation>
    </message>
    <message>
        <source>Health slider</source>
        <translation>Ползунок здоровья</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>Авария</translation>
    </message>
    <message>
        <source>Brown-out</source>
        <translation>Замедление</translation>
    </message>
    <message>
        <source>Flapping</source>
        <translation>То работает, то нет</translation>
    </message>
    <message>
        <source>Two errors at night</source>
        <translation>Две ошибки ночью</translation>
    </message>
    <message>
        <source>A call log…</source>
        <translation>Журнал вызовов…</translation>
    </message>
    <message>
        <source>At the design&apos;s traffic it opens about %1 into an outage.</source>
        <translation>При нагрузке из проекта он открывается примерно через %1 после начала аварии.</translation>
    </message>
    <message>
        <source>At the design&apos;s traffic it usually stays closed through an outage of %1.</source>
        <translation>При нагрузке из проекта он обычно не открывается за аварию длиной %1.</translation>
    </message>
    <message>
        <source>It never opened by chance in %1 of healthy traffic.</source>
        <translation>За %1 нормальной работы он ни разу не открылся случайно.</translation>
    </message>
    <message>
        <source>When all is healthy, it opens by chance about once in %1.</source>
        <translation>При нормальной работе он случайно открывается примерно раз в %1.</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 сут</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 ч</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>line %1, %2: %3</source>
        <translation>строка %1, %2: %3</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message>
        <source>caller</source>
        <translation>наш сервис</translation>
    </message>
    <message>
        <source>partner</source>
        <translation>партнёр</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>Add this breaker</source>
        <translation>Добавить circuit breaker</translation>
    </message>
    <message>
        <source>Save the diagram</source>
        <translation>Сохранить схему</translation>
    </message>
    <message>
        <source>The breaker&apos;s states</source>
        <translation>Состояния circuit breaker</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Вызовы</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Step: one call</source>
        <translation>Шаг: один вызов</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Send:</source>
        <translation>Отправить:</translation>
    </message>
    <message>
        <source>Success</source>
        <comment>answer</comment>
        <translation>Успех</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Сбой</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Refusal 422</source>
        <translation>Отказ 422</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Партнёр</translation>
    </message>
    <message>
        <source>The partner&apos;s health</source>
        <translation>Здоровье партнёра</translation>
    </message>
    <message>
        <source>Calls a second</source>
        <translation>Вызовов в секунду</translation>
    </message>
    <message>
        <source>A call log: start_ms, duration_ms, outcome</source>
        <translation>Журнал вызовов: start_ms, duration_ms, outcome</translation>
    </message>
    <message>
        <source>%1: circuit breaker</source>
        <translation>%1: circuit breaker</translation>
    </message>
    <message>
        <source>With a rate for the flow, this says how soon it opens in an outage, and how often by chance.</source>
        <translation>Задайте частоту сценария, и здесь появится, как быстро он открывается при аварии и как часто — случайно.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>This call has no breaker yet. This is how one with the default settings would behave.</source>
        <translation>У этого вызова пока нет circuit breaker. Так вёл бы себя circuit breaker с настройками по умолчанию.</translation>
    </message>
    <message numerus="yes">
        <source>decides after %n more call(s)</source>
        <translation>
            <numerusform>до решения ещё %n вызов</numerusform>
            <numerusform>до решения ещё %n вызова</numerusform>
            <numerusform>до решения ещё %n вызовов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>holds %n call(s)</source>
        <translation>
            <numerusform>в окне %n вызов</numerusform>
            <numerusform>в окне %n вызова</numerusform>
            <numerusform>в окне %n вызовов</numerusform>
        </translation>
    </message>
    <message>
        <source>health %1</source>
        <translation>здоровье %1</translation>
    </message>
    <message>
        <source>Service map</source>
        <translation>Карта сервисов</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Nest: the callee of the step above makes this call</source>
        <translation>Вложить: этот вызов делает сервис из шага выше</translation>
    </message>
    <message>
        <source>Move out one level</source>
        <translation>Вынести на уровень выше</translation>
    </message>
    <message>
        <source>In parallel</source>
        <translation>Параллельно</translation>
    </message>
    <message>
        <source>Async</source>
        <translation>Асинхронно</translation>
    </message>
    <message>
        <source>Take this step out of the flow</source>
        <translation>Убрать этот шаг из сценария</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Добавить шаг</translation>
    </message>
    <message>
        <source>Add calls in the table first</source>
        <translation>Сначала добавьте вызовы в таблице</translation>
    </message>
    <message>
        <source>Worst case: %1</source>
        <translation>Худший случай: %1</translation>
    </message>
    <message>
        <source>Deadline budget</source>
        <translation>Бюджет времени</translation>
    </message>
    <message>
        <source>Each call shows its rate, and how many times retries can multiply it.</source>
        <translation>У каждого вызова — частота и во сколько раз её могут умножить ретраи.</translation>
    </message>
    <message>
        <source>Add calls in the table, and give them a deadline here.</source>
        <translation>Добавьте вызовы в таблице и задайте здесь дедлайн.</translation>
    </message>
    <message>
        <source>no flow yet</source>
        <translation>сценария пока нет</translation>
    </message>
    <message>
        <source>needs a latency for every call</source>
        <translation>нужно время ответа каждого вызова</translation>
    </message>
    <message>
        <source>needs a deadline</source>
        <translation>нужен дедлайн</translation>
    </message>
    <message>
        <source>a full answer in time, when all is healthy</source>
        <translation>полный ответ в срок, когда всё работает</translation>
    </message>
    <message>
        <source>If %1 is down</source>
        <translation>Если «%1» недоступен</translation>
    </message>
    <message>
        <source>The user sees: %1</source>
        <translation>Пользователь видит: %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Timeout × attempts</source>
        <translation>Таймаут × попытки</translation>
    </message>
    <message>
        <source>There is nothing to change. Only calls with a latency, and values that are not locked, can be chosen.</source>
        <translation>Менять нечего. Подбираются только вызовы с заданным временем ответа и значения, которые разрешено менять.</translation>
    </message>
    <message>
        <source>Up and Down pick a step; Left and Right change its timeout.</source>
        <translation>Стрелки вверх и вниз выбирают шаг; влево и вправо меняют его таймаут.</translation>
    </message>
    <message>
        <source>%1: %2, from %3</source>
        <translation>%1: %2, начиная с %3</translation>
    </message>
    <message>
        <source>Calls from one request, if every attempt on the way is made: %1</source>
        <translation>Вызовов от одного запроса, если сделаны все попытки на пути: %1</translation>
    </message>
    <message>
        <source>The pool as compartments</source>
        <translation>Пул в виде отсеков</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>Этот проект</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Калькулятор</translation>
    </message>
    <message>
        <source>Calls rejected at each limit</source>
        <translation>Доля отклонённых при каждом лимите</translation>
    </message>
    <message>
        <source>Calls a second, per instance</source>
        <translation>Вызовов в секунду на экземпляр</translation>
    </message>
    <message>
        <source>Latency: a mean, or percentiles</source>
        <translation>Время ответа: среднее или перцентили</translation>
    </message>
    <message>
        <source>Recommended limit</source>
        <translation>Рекомендуемый лимит</translation>
    </message>
    <message>
        <source>Little&apos;s law</source>
        <translation>Закон Литтла</translation>
    </message>
    <message>
        <source>Bulkhead calculator</source>
        <translation>Калькулятор bulkhead</translation>
    </message>
    <message>
        <source>A rate and a latency in, a size out. The design is not changed.</source>
        <translation>По частоте и времени ответа даёт размер. Проект не меняется.</translation>
    </message>
    <message>
        <source>Type a rate and a latency.</source>
        <translation>Введите частоту и время ответа.</translation>
    </message>
    <message>
        <source>%1: bulkhead</source>
        <translation>%1: bulkhead</translation>
    </message>
    <message>
        <source>Per instance of %1</source>
        <translation>На один экземпляр «%1»</translation>
    </message>
    <message>
        <source>Per instance of the caller</source>
        <translation>На один экземпляр вызывающего сервиса</translation>
    </message>
    <message>
        <source>✓ In use</source>
        <translation>✓ Задан</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Задать %1</translation>
    </message>
    <message>
        <source>The present limit of %1 rejects %2.</source>
        <translation>Нынешний лимит %1 отклоняет %2.</translation>
    </message>
    <message>
        <source>It has no bulkhead now.</source>
        <translation>Сейчас bulkhead нет.</translation>
    </message>
    <message>
        <source>The workers of %1</source>
        <translation>Потоки сервиса «%1»</translation>
    </message>
    <message>
        <source>An async call holds no worker.</source>
        <translation>Асинхронный вызов не занимает поток.</translation>
    </message>
    <message>
        <source>With a rate and a number of workers, this says how long the pool lasts if the callee hangs.</source>
        <translation>Задайте частоту и число потоков, и здесь появится, на сколько хватит пула, если партнёр зависнет.</translation>
    </message>
    <message>
        <source>The latency is the mean, not the median. Two to three times that is %1 to %2, the shaded band.</source>
        <translation>Время ответа здесь среднее, а не медиана. В два-три раза больше — от %1 до %2, закрашенная полоса.</translation>
    </message>
    <message>
        <source>Uses in parallel: %1, each with room of its own.</source>
        <translation>Параллельных использований: %1, и каждому нужно своё место.</translation>
    </message>
    <message>
        <source>The smallest limit that rejects at most 0.1% (Erlang B) and is at least twice the mean.</source>
        <translation>Наименьший лимит, который отклоняет не больше 0,1% (формула Эрланга B) и хотя бы вдвое больше среднего.</translation>
    </message>
    <message>
        <source>It rejects %1 of calls, and %2 at twice the rate.</source>
        <translation>Он отклоняет %1 вызовов, а при удвоенной частоте — %2.</translation>
    </message>
    <message>
        <source>If every call took its p99, it would reject %1.</source>
        <translation>Если бы каждый вызов длился p99, он отклонял бы %1.</translation>
    </message>
    <message>
        <source>limit, calls at once</source>
        <translation>лимит одновременных вызовов</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>как есть</translation>
    </message>
    <message>
        <source>twice the rate</source>
        <translation>частота вдвое выше</translation>
    </message>
    <message>
        <source>all at p99</source>
        <translation>все по p99</translation>
    </message>
    <message>
        <source>recommended %1</source>
        <translation>рекомендуется %1</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>сейчас %1</translation>
    </message>
    <message>
        <source>A limit of %1 rejects %2, and %3 at twice the rate.</source>
        <translation>Лимит %1 отклоняет %2, а при удвоенной частоте — %3.</translation>
    </message>
    <message>
        <source>calls go through</source>
        <translation>вызовы проходят</translation>
    </message>
    <message>
        <source>%1 of %2 back</source>
        <translation>ответов %1 из %2</translation>
    </message>
    <message>
        <source>calls bounce</source>
        <translation>вызовы не идут</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>ещё %1 с</translation>
    </message>
    <message>
        <source>awaits a call</source>
        <translation>ждёт вызова</translation>
    </message>
    <message>
        <source>In a row: %1</source>
        <translation>Подряд: %1</translation>
    </message>
    <message>
        <source>Failed %1</source>
        <translation>Сбоев %1</translation>
    </message>
    <message>
        <source>Slow %1</source>
        <translation>Медленных %1</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/с</translation>
    </message>
    <message>
        <source>%1 for everything else</source>
        <translation>%1 на всё остальное</translation>
    </message>
    <message>
        <source>the number of workers is not set</source>
        <translation>число потоков не задано</translation>
    </message>
    <message>
        <source>with no wall: %1</source>
        <translation>без bulkhead: %1</translation>
    </message>
    <message>
        <source>in use on average</source>
        <translation>занято в среднем</translation>
    </message>
    <message>
        <source>the pool ends at %1, and the limits add up to %2</source>
        <translation>потоков в пуле %1, а сумма лимитов %2</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>параллельно</translation>
    </message>
    <message>
        <source>own work</source>
        <translation>своя работа</translation>
    </message>
    <message>
        <source>connecting</source>
        <translation>соединение</translation>
    </message>
    <message>
        <source>attempt</source>
        <translation>попытка</translation>
    </message>
    <message>
        <source>retry</source>
        <translation>ретрай</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>пауза</translation>
    </message>
    <message>
        <source>This flow has no steps yet.</source>
        <translation>В этом сценарии пока нет шагов.</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>вызовов</translation>
    </message>
    <message>
        <source>time left</source>
        <translation>остаток</translation>
    </message>
    <message>
        <source>deadline %1</source>
        <translation>дедлайн %1</translation>
    </message>
    <message>
        <source>slack %1</source>
        <translation>запас %1</translation>
    </message>
    <message>
        <source>overrun %1</source>
        <translation>превышение %1</translation>
    </message>
    <message>
        <source>no timeout →</source>
        <translation>без таймаута →</translation>
    </message>
    <message>
        <source>Drag a bar to change its timeout.</source>
        <translation>Тяните полосу, чтобы изменить таймаут.</translation>
    </message>
    <message>
        <source>Error in the design: %1</source>
        <translation>Ошибка в проекте: %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Caller</source>
        <translation>Чьи вызовы</translation>
    </message>
    <message>
        <source>Listens on</source>
        <translation>Слушает</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>Fidelity report</source>
        <translation>Отчёт о точности</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>✓ Copied</source>
        <translation>✓ Скопировано</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Type a name in the table to add a call. Whatever you select can then be edited here, field by field.</source>
        <translation>Введите название в таблице, чтобы добавить вызов. Всё выбранное можно будет править здесь, поле за полем.</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Ничего не выбрано</translation>
    </message>
    <message>
        <source>With its steps: p50 %1, mean %2.</source>
        <translation>С вложенными шагами: p50 %1, в среднем %2.</translation>
    </message>
    <message>
        <source>p50 %1, mean %2.</source>
        <translation>p50 %1, в среднем %2.</translation>
    </message>
    <message>
        <source>With one percentile given, p50 is assumed to be a third of p99.</source>
        <translation>Задан один перцентиль, поэтому p50 принят за треть p99.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Прочее</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Запрос</translation>
    </message>
    <message>
        <source>Latency and timeout</source>
        <translation>Время ответа и таймаут</translation>
    </message>
    <message>
        <source>Retries in detail</source>
        <translation>Ретраи подробно</translation>
    </message>
    <message>
        <source>Quota and buffer</source>
        <translation>Квота и буфер</translation>
    </message>
    <message>
        <source>Why is this risk accepted? Enter confirms.</source>
        <translation>Почему этот риск принят? Enter подтверждает.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Отозвать</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Замечания</translation>
    </message>
    <message>
        <source>Hide advice</source>
        <translation>Скрыть советы</translation>
    </message>
    <message numerus="yes">
        <source>Show %n piece(s) of advice</source>
        <translation>
            <numerusform>Показать %n совет</numerusform>
            <numerusform>Показать %n совета</numerusform>
            <numerusform>Показать %n советов</numerusform>
        </translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation>Показать ещё (осталось %1)</translation>
    </message>
    <message>
        <source>%1: start with “%2”</source>
        <translation>%1: начните с «%2»</translation>
    </message>
    <message>
        <source>There are no calls yet, so nothing is checked.</source>
        <translation>Вызовов пока нет, проверять нечего.</translation>
    </message>
    <message>
        <source>✓ Every rule was checked, with no errors and no warnings.</source>
        <translation>✓ Проверены все правила: ошибок и предупреждений нет.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>New design</source>
        <translation>Новый проект</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Недавние</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Светлая тема</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Тёмная тема</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>Язык системы</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>About Seawall</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Seawall %1. Built with Qt and QCustomPlot; linking QCustomPlot puts this program under GPL-3.</source>
        <translation>Seawall %1. Сделано на Qt и QCustomPlot; из-за связывания с QCustomPlot программа распространяется по GPL-3.</translation>
    </message>
    <message>
        <source>Open a design</source>
        <translation>Открыть проект</translation>
    </message>
    <message>
        <source>Cannot open the design</source>
        <translation>Не удаётся открыть проект</translation>
    </message>
    <message>
        <source>%1

%2

The file was not changed.</source>
        <translation>%1

%2

Файл не изменён.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Cannot save the design</source>
        <translation>Не удаётся сохранить проект</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сохранить изменения в проекте «%1»?</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Loan application</source>
        <translation>Кредитная заявка</translation>
    </message>
    <message>
        <source>Three calls that fit into two seconds</source>
        <translation>Три вызова, которые укладываются в две секунды</translation>
    </message>
    <message>
        <source>Decide what a system does when its dependencies fail.</source>
        <translation>Решите, что делает система, когда отказывают её зависимости.</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>Вставить таблицу</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Бюджет</translation>
    </message>
    <message>
        <source>Bulkheads</source>
        <translation>Bulkhead</translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation>Circuit breaker</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>%1 at worst</source>
        <translation>%1 в худшем случае</translation>
    </message>
    <message>
        <source>Type a name to add a call…</source>
        <translation>Введите название, чтобы добавить вызов…</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Например: %1</translation>
    </message>
    <message>
        <source>Type a name to add a service…</source>
        <translation>Введите название, чтобы добавить сервис…</translation>
    </message>
    <message>
        <source>Type a name to add a flow…</source>
        <translation>Введите название, чтобы добавить сценарий…</translation>
    </message>
    <message>
        <source>Edit the cell</source>
        <translation>Править ячейку</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Заполнить вниз</translation>
    </message>
    <message>
        <source>Select the row</source>
        <translation>Выделить строку</translation>
    </message>
    <message>
        <source>Duplicate the row</source>
        <translation>Дублировать строку</translation>
    </message>
    <message>
        <source>Delete the row</source>
        <translation>Удалить строку</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (копия)</translation>
    </message>
    <message>
        <source>Each call gets a card here, in plain words, for the customer to approve.</source>
        <translation>Здесь у каждого вызова будет карточка простыми словами — для согласования с заказчиком.</translation>
    </message>
    <message>
        <source>✓ Nothing is open</source>
        <translation>✓ Вопросов нет</translation>
    </message>
    <message numerus="yes">
        <source>%n open question(s)</source>
        <translation>
            <numerusform>%n открытый вопрос</numerusform>
            <numerusform>%n открытых вопроса</numerusform>
            <numerusform>%n открытых вопросов</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Not decided yet.</source>
        <translation>Пока не решено.</translation>
    </message>
    <message>
        <source>When it fails</source>
        <translation>Когда это отказ</translation>
    </message>
    <message>
        <source>What we do</source>
        <translation>Что мы делаем</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Осталось решить</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Сервисы</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Сценарии</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Шаблоны</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>На подпись</translation>
    </message>
    <message>
        <source>no calls yet</source>
        <translation>вызовов пока нет</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>включён</translation>
    </message>
    <message>
        <source>such as 2 s</source>
        <translation>например 2 с</translation>
    </message>
    <message>
        <source>such as 50</source>
        <translation>например 50</translation>
    </message>
    <message>
        <source>Type over a cell, or press Enter to edit it. A right click shows more.</source>
        <translation>Печатайте поверх ячейки или нажмите Enter для правки. Остальное — по правому щелчку.</translation>
    </message>
    <message>
        <source>Run a call&apos;s breaker over a log of real calls.</source>
        <translation>Прогнать circuit breaker вызова по журналу настоящих вызовов.</translation>
    </message>
    <message>
        <source>Run an experiment, and judge its expectations.</source>
        <translation>Провести эксперимент и оценить его ожидания.</translation>
    </message>
    <message>
        <source>%1 is an input, and would be lost</source>
        <translation>%1 — входной файл, и он был бы потерян</translation>
    </message>
    <message>
        <source>The experiment to run; by default the first.</source>
        <translation>Какой эксперимент провести; по умолчанию первый.</translation>
    </message>
    <message>
        <source>One seed always gives one result; by default 1.</source>
        <translation>Одно зерно всегда даёт один результат; по умолчанию 1.</translation>
    </message>
    <message>
        <source>Also write the run, step by step, to this file.</source>
        <translation>Записать ещё и ход прогона по шагам в этот файл.</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>On a fallback</source>
        <translation>Fallback</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Отказы</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>Таймауты</translation>
    </message>
    <message>
        <source>Bulkhead full</source>
        <translation>Нет места</translation>
    </message>
    <message>
        <source>Breaker open</source>
        <translation>Отклонил breaker</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Дубли</translation>
    </message>
    <message>
        <source>✓ Held. %1</source>
        <translation>✓ Выполнено. %1</translation>
    </message>
    <message>
        <source>✕ Not held. %1</source>
        <translation>✕ Не выполнено. %1</translation>
    </message>
    <message>
        <source>--experiment must name one of the design&apos;s experiments: %1</source>
        <translation>в --experiment нужен один из экспериментов проекта: %1</translation>
    </message>
    <message>
        <source>--seed must be a whole number from zero up</source>
        <translation>--seed должен быть целым числом от нуля и выше</translation>
    </message>
    <message>
        <source>No experiment gives a duration, so the run lasts %1.</source>
        <translation>Длительность эксперимента не задана, поэтому прогон длится %1.</translation>
    </message>
    <message>
        <source>“%1” has no rate, so it gets no requests.</source>
        <translation>У сценария «%1» нет частоты, поэтому запросов он не получает.</translation>
    </message>
    <message>
        <source>--call must name a call that has a breaker: %1</source>
        <translation>в --call нужен вызов с circuit breaker: %1</translation>
    </message>
    <message>
        <source>replay needs a call log: --log CSV</source>
        <translation>для replay нужен журнал вызовов: --log CSV</translation>
    </message>
    <message>
        <source>Calls let through: %1 of %2.</source>
        <translation>Пропущено вызовов: %1 из %2.</translation>
    </message>
    <message>
        <source>the run needs over %1 events; shorten it, or lower the rates</source>
        <translation>прогону нужно больше %1 событий; сократите его или снизьте частоты</translation>
    </message>
    <message>
        <source>over %1 requests are in flight at once; shorten the run, or bound the queues</source>
        <translation>в работе одновременно больше %1 запросов; сократите прогон или ограничьте очереди</translation>
    </message>
    <message>
        <source>the run was cancelled</source>
        <translation>прогон отменён</translation>
    </message>
    <message>
        <source>Without timeouts</source>
        <translation>Без таймаутов</translation>
    </message>
    <message>
        <source>Without retries</source>
        <translation>Без ретраев</translation>
    </message>
    <message>
        <source>Without jitter</source>
        <translation>Без джиттера</translation>
    </message>
    <message>
        <source>Without retry budgets</source>
        <translation>Без бюджета ретраев</translation>
    </message>
    <message>
        <source>Without breakers</source>
        <translation>Без circuit breaker</translation>
    </message>
    <message>
        <source>Without bulkheads</source>
        <translation>Без bulkhead</translation>
    </message>
    <message>
        <source>Without fallbacks</source>
        <translation>Без fallback</translation>
    </message>
    <message>
        <source>Without queue limits</source>
        <translation>Без пределов очередей</translation>
    </message>
    <message>
        <source>Without passing deadlines on</source>
        <translation>Без передачи дедлайна</translation>
    </message>
    <message>
        <source>Without any call&apos;s protection</source>
        <translation>Без всей защиты вызовов</translation>
    </message>
    <message>
        <source>nothing can be simulated until a flow has a rate</source>
        <translation>моделировать нечего, пока ни у одного сценария нет частоты</translation>
    </message>
    <message>
        <source>nothing can be simulated until “%1” has a latency</source>
        <translation>моделировать нельзя, пока у вызова «%1» нет времени ответа</translation>
    </message>
    <message>
        <source>the run would have over %1 requests; shorten it, or lower the rates</source>
        <translation>в прогоне было бы больше %1 запросов; сократите его или снизьте частоты</translation>
    </message>
    <message>
        <source>the design has over %1 pools and bulkheads, counting every instance</source>
        <translation>с учётом всех экземпляров в проекте больше %1 пулов и bulkhead</translation>
    </message>
    <message>
        <source>%1 ran out of workers %2 into the fault.</source>
        <translation>У «%1» кончились потоки через %2 после начала сбоя.</translation>
    </message>
    <message>
        <source>%1 first had every worker busy at %2, with no fault.</source>
        <translation>У «%1» все потоки впервые оказались заняты на отметке %2, без сбоя.</translation>
    </message>
    <message>
        <source>Probes had taken every instance of %1 out %2 into the fault.</source>
        <translation>Пробы вывели из работы все экземпляры «%1» через %2 после начала сбоя.</translation>
    </message>
    <message>
        <source>The breaker of %1 opened %2 into the fault.</source>
        <translation>Circuit breaker вызова «%1» открылся через %2 после начала сбоя.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was carried out twice or more: %n duplicate(s).</source>
        <translation>
            <numerusform>Вызов «%1» выполнялся повторно: %n дубль.</numerusform>
            <numerusform>Вызов «%1» выполнялся повторно: %n дубля.</numerusform>
            <numerusform>Вызов «%1» выполнялся повторно: %n дублей.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lagged by up to %2.</source>
        <translation>Отставание вызова «%1» доходило до %2.</translation>
    </message>
    <message>
        <source>%1 got no requests.</source>
        <translation>Сценарий «%1» не получил запросов.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 failed too, though no fault touches its calls.</source>
        <translation>Сценарий «%1» тоже отказывал, хотя сбой не касается его вызовов.</translation>
    </message>
    <message>
        <source>Users hardly noticed the fault.</source>
        <translation>Пользователи почти не заметили сбоя.</translation>
    </message>
    <message>
        <source>The fault lasts to the end, so the run does not show a recovery.</source>
        <translation>Сбой длится до конца, поэтому восстановления в прогоне не видно.</translation>
    </message>
    <message>
        <source>It had not recovered %1 after the fault ended.</source>
        <translation>Через %1 после конца сбоя система так и не восстановилась.</translation>
    </message>
    <message>
        <source>It recovered as soon as the fault ended.</source>
        <translation>Система восстановилась сразу после конца сбоя.</translation>
    </message>
    <message>
        <source>It recovered %1 after the fault ended.</source>
        <translation>Система восстановилась через %1 после конца сбоя.</translation>
    </message>
    <message>
        <source>down</source>
        <translation>недоступен</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>медленнее на %1</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 ошибок</translation>
    </message>
    <message>
        <source>%1 of its workers</source>
        <translation>%1 потоков</translation>
    </message>
    <message>
        <source>traffic ×%1</source>
        <translation>нагрузка ×%1</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>без последствий</translation>
    </message>
    <message>
        <source>Every flow</source>
        <translation>Каждый сценарий</translation>
    </message>
    <message>
        <source>at least %1 full answers</source>
        <translation>не меньше %1 полных ответов</translation>
    </message>
    <message>
        <source>at least %1 answered</source>
        <translation>не меньше %1 любых ответов</translation>
    </message>
    <message>
        <source>p99 at most %1</source>
        <translation>p99 не больше %1</translation>
    </message>
    <message>
        <source>%1 full answers</source>
        <translation>%1 полных ответов</translation>
    </message>
    <message>
        <source>%1 on a fallback</source>
        <translation>%1 на fallback</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 отказов</translation>
    </message>
    <message>
        <source>%1, mended</source>
        <translation>%1 — исправлено</translation>
    </message>
    <message>
        <source>Scoring, payment and SMS</source>
        <translation>Скоринг, оплата и СМС</translation>
    </message>
    <message>
        <source>A process done well</source>
        <translation>Процесс, сделанный как надо</translation>
    </message>
    <message>
        <source>The cascade</source>
        <translation>Каскадный отказ</translation>
    </message>
    <message>
        <source>A slow partner takes every worker</source>
        <translation>Медленный партнёр забирает все потоки</translation>
    </message>
    <message>
        <source>The retry storm</source>
        <translation>Шторм ретраев</translation>
    </message>
    <message>
        <source>An outage outlasts its cause</source>
        <translation>Авария переживает свою причину</translation>
    </message>
    <message>
        <source>Waves without jitter</source>
        <translation>Волны без джиттера</translation>
    </message>
    <message>
        <source>A burst comes back as a burst</source>
        <translation>Всплеск возвращается всплеском</translation>
    </message>
    <message>
        <source>27 calls from one</source>
        <translation>27 вызовов из одного</translation>
    </message>
    <message>
        <source>Three levels of three attempts</source>
        <translation>Три уровня по три попытки</translation>
    </message>
    <message>
        <source>The double charge</source>
        <translation>Двойное списание</translation>
    </message>
    <message>
        <source>A timed-out payment is sent again</source>
        <translation>Платёж после таймаута отправляется снова</translation>
    </message>
    <message>
        <source>Overload and shedding</source>
        <translation>Перегрузка и сброс нагрузки</translation>
    </message>
    <message>
        <source>An endless queue serves no one</source>
        <translation>Бесконечная очередь не обслуживает никого</translation>
    </message>
    <message>
        <source>The readiness probe</source>
        <translation>Readiness-проба</translation>
    </message>
    <message>
        <source>One partner takes every pod out</source>
        <translation>Один партнёр выводит из работы все поды</translation>
    </message>
    <message>
        <source>Mended</source>
        <translation>Исправлено</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Симуляция</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Эксперимент</translation>
    </message>
    <message>
        <source>What to edit</source>
        <translation>Что править</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>пока нет</translation>
    </message>
    <message>
        <source>New experiment</source>
        <translation>Новый эксперимент</translation>
    </message>
    <message>
        <source>Delete this</source>
        <translation>Удалить это</translation>
    </message>
    <message>
        <source>Add a fault or an expectation</source>
        <translation>Добавить сбой или ожидание</translation>
    </message>
    <message>
        <source>A fault in a service</source>
        <translation>Сбой сервиса</translation>
    </message>
    <message>
        <source>More traffic in a flow</source>
        <translation>Рост нагрузки в сценарии</translation>
    </message>
    <message>
        <source>An expectation of a flow</source>
        <translation>Ожидание для сценария</translation>
    </message>
    <message>
        <source>Name and duration</source>
        <translation>Название и длительность</translation>
    </message>
    <message>
        <source>Fault %1</source>
        <translation>Сбой %1</translation>
    </message>
    <message>
        <source>Expectation %1</source>
        <translation>Ожидание %1</translation>
    </message>
    <message>
        <source>No faults: this is a healthy run. Add one on the right.</source>
        <translation>Сбоев нет: это обычный день. Добавьте сбой справа.</translation>
    </message>
    <message>
        <source>Charts of the run</source>
        <translation>Графики прогона</translation>
    </message>
    <message>
        <source>No breaker</source>
        <translation>Circuit breaker нет</translation>
    </message>
    <message>
        <source>Breakers</source>
        <translation>Circuit breaker</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>успех</translation>
    </message>
    <message>
        <source>degraded</source>
        <translation>частично</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>отказ</translation>
    </message>
    <message>
        <source>Attempts a second</source>
        <translation>Попыток в секунду</translation>
    </message>
    <message>
        <source>first</source>
        <translation>первые</translation>
    </message>
    <message>
        <source>retries</source>
        <translation>ретраи</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>заняты</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>в очереди</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>С чем сравнить</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>Без сравнения</translation>
    </message>
    <message>
        <source>The pinned run</source>
        <translation>Закреплённый прогон</translation>
    </message>
    <message>
        <source>Save the charts or the series</source>
        <translation>Сохранить графики или ряды</translation>
    </message>
    <message>
        <source>Charts as PNG…</source>
        <translation>Графики в PNG…</translation>
    </message>
    <message>
        <source>Series as CSV…</source>
        <translation>Ряды в CSV…</translation>
    </message>
    <message>
        <source>The run was cancelled. It starts again with the next change.</source>
        <translation>Прогон отменён. Он начнётся заново при следующем изменении.</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Симуляция</translation>
    </message>
    <message>
        <source>Pin a run, then change the design, to see the two side by side.</source>
        <translation>Закрепите прогон и измените проект, чтобы увидеть оба рядом.</translation>
    </message>
    <message>
        <source>Probes had taken every instance of %1 out at %2, with no fault in force.</source>
        <translation>К моменту %2 пробы вывели из работы все экземпляры «%1», хотя сбоя не было.</translation>
    </message>
    <message>
        <source>The breaker of %1 opened at %2, with no fault in force.</source>
        <translation>Circuit breaker «%1» открылся в момент %2, хотя сбоя не было.</translation>
    </message>
    <message>
        <source>List the export targets.</source>
        <translation>Перечислить цели экспорта.</translation>
    </message>
    <message>
        <source>--to all needs a folder: -o FOLDER</source>
        <translation>для --to all нужна папка: -o ПАПКА</translation>
    </message>
    <message>
        <source>Who it is for</source>
        <translation>Для кого</translation>
    </message>
    <message>
        <source>Targets and their fidelity</source>
        <translation>Цели экспорта и их точность</translation>
    </message>
    <message>
        <source>Below is what the fidelity reports say of three typical calls. Where a cell has two answers, it depends on the call; the report of your own export decides.</source>
        <translation>Ниже — то, что отчёты о точности говорят о трёх типичных вызовах. Если в ячейке два ответа, всё зависит от вызова; решает отчёт о вашем экспорте.</translation>
    </message>
    <message>
        <source>One of: %1. Or all, with -o FOLDER.</source>
        <translation>Одна из целей: %1. Или all вместе с -o ПАПКА.</translation>
    </message>
    <message>
        <source>The application must send Idempotency-Key; a request without it is never repeated.</source>
        <translation>Приложение должно передавать Idempotency-Key; запрос без него не повторяется.</translation>
    </message>
    <message>
        <source>The application must send the same Idempotency-Key with every attempt; nothing here checks that.</source>
        <translation>Приложение должно передавать один и тот же Idempotency-Key в каждой попытке; здесь это не проверяется.</translation>
    </message>
    <message>
        <source>Rounded to %1.</source>
        <translation>Округлено до %1.</translation>
    </message>
    <message>
        <source>It limits the requests in flight, whatever the kind.</source>
        <translation>Ограничивается число одновременных запросов, каким бы ни был вид bulkhead.</translation>
    </message>
    <message>
        <source>The fixed reply is served, but nothing is cached or queued: the application must do that when it gets this reply.</source>
        <translation>Готовый ответ отдаётся, но ничего не кэшируется и не ставится в очередь: это должно сделать приложение, получив такой ответ.</translation>
    </message>
    <message>
        <source>The header is ignored.</source>
        <translation>Заголовок не учитывается.</translation>
    </message>
    <message>
        <source>In an outage, every call makes all its attempts.</source>
        <translation>Во время сбоя каждый вызов делает все свои попытки.</translation>
    </message>
    <message>
        <source>The excess is refused at once.</source>
        <translation>Лишние запросы отклоняются сразу.</translation>
    </message>
    <message>
        <source>The application must pass on the time that is left, and keep to it.</source>
        <translation>Приложение должно передавать оставшееся время дальше и укладываться в него.</translation>
    </message>
    <message>
        <source>both the library and the proxy would retry “%1”; say who retries (retry.by) first</source>
        <translation>вызов «%1» повторяли бы и библиотека, и прокси; сначала укажите, кто повторяет (retry.by)</translation>
    </message>
    <message>
        <source>the folder %1 cannot be made</source>
        <translation>не удаётся создать папку %1</translation>
    </message>
    <message>
        <source>Nothing that the design lists can be retried here.</source>
        <translation>Ничего из перечисленного в проекте здесь повторить нельзя.</translation>
    </message>
    <message>
        <source>Only these statuses can be retried: %1.</source>
        <translation>Повторять можно только при этих статусах: %1.</translation>
    </message>
    <message>
        <source>A gRPC status is never retried.</source>
        <translation>По статусу gRPC ретраев не бывает.</translation>
    </message>
    <message>
        <source>A request over 16 kB is not repeated.</source>
        <translation>Запрос больше 16 кБ не повторяется.</translation>
    </message>
    <message>
        <source>A retry follows at once, or up to 1 s after a refused connection.</source>
        <translation>Ретрай идёт сразу, а после отказа в соединении — не позже чем через 1 с.</translation>
    </message>
    <message>
        <source>Each instance gets about %1 in any %2.</source>
        <translation>Каждый экземпляр получает около %1 за любые %2.</translation>
    </message>
    <message>
        <source>It opens after %1 failures in a row, or if the port is closed when it is checked. Once the port has been open for about %2, all traffic comes back, with no probes.</source>
        <translation>Открывается, когда сбоев подряд набирается %1, или если при проверке закрыт порт. Когда порт доступен около %2, возвращается весь трафик, без пробных вызовов.</translation>
    </message>
    <message>
        <source>It limits each silence, so an answer that drips can outlast it.</source>
        <translation>Ограничивается каждая пауза в передаче, поэтому ответ, идущий по капле, может длиться дольше.</translation>
    </message>
    <message>
        <source>The fixed reply replaces any 5xx, 408 or 429.</source>
        <translation>Готовый ответ заменяет любой 5xx, 408 или 429.</translation>
    </message>
    <message>
        <source>expectations</source>
        <translation>ожидания</translation>
    </message>
    <message>
        <source>Chaos Mesh judges nothing: watch your own metrics.</source>
        <translation>Chaos Mesh ничего не оценивает: следите за своими метриками.</translation>
    </message>
    <message>
        <source>“%1” begins when it is applied: watch the healthy system for %2 first.</source>
        <translation>«%1» начинается сразу после применения: сначала понаблюдайте за исправной системой %2.</translation>
    </message>
    <message>
        <source>%1 is added to the service&apos;s own time, not put in its place.</source>
        <translation>%1 добавляется к собственному времени сервиса, а не заменяет его.</translation>
    </message>
    <message>
        <source>Connections that are already open are not affected.</source>
        <translation>Уже открытые соединения не затрагиваются.</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>время ответа</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>ошибки</translation>
    </message>
    <message>
        <source>traffic</source>
        <translation>трафик</translation>
    </message>
    <message>
        <source>Chaos Mesh sends no traffic: use a load generator.</source>
        <translation>Chaos Mesh не создаёт трафик: возьмите генератор нагрузки.</translation>
    </message>
    <message>
        <source>The fault lies outside the run.</source>
        <translation>Сбой лежит за пределами прогона.</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>мощность</translation>
    </message>
    <message>
        <source>Chaos Mesh adds no pods.</source>
        <translation>Chaos Mesh не добавляет поды.</translation>
    </message>
    <message>
        <source>The design has no experiments. Add one on the Simulate page first.</source>
        <translation>В проекте нет экспериментов. Сначала добавьте эксперимент на странице «Симуляция».</translation>
    </message>
    <message>
        <source>This breaks things: use a test cluster, and one experiment at a time, with kubectl apply -l experiment=NAME. A partner outside the cluster needs a stand-in pod with the labels below.</source>
        <translation>Этот файл ломает систему: берите тестовый кластер и по одному эксперименту, командой kubectl apply -l experiment=ИМЯ. Партнёра вне кластера должен заменять под с указанными ниже метками.</translation>
    </message>
    <message>
        <source>With 5xx, timeouts and lost connections are retried too.</source>
        <translation>Вместе с 5xx повторяются и таймауты, и потерянные соединения.</translation>
    </message>
    <message>
        <source>These are not retried: %1.</source>
        <translation>Не повторяются: %1.</translation>
    </message>
    <message>
        <source>Istio has no failure rate: each pod of the callee is ejected after %1 failures in a row, and for longer each time.</source>
        <translation>В Istio нет доли ошибок: под вызываемого сервиса исключается, когда сбоев подряд набирается %1, и каждый раз на больший срок.</translation>
    </message>
    <message>
        <source>Istio has no limit on calls going out.</source>
        <translation>Istio не ограничивает частоту исходящих вызовов.</translation>
    </message>
    <message>
        <source>One attempt of “%1” has one limit, %2, for connecting and answering together.</source>
        <translation>У единственной попытки «%1» один предел, %2, на соединение и ответ вместе.</translation>
    </message>
    <message>
        <source>Call “%1” without TLS, on port %2: the sidecar adds it.</source>
        <translation>Вызывайте «%1» без TLS, на порт %2: TLS добавит sidecar.</translation>
    </message>
    <message>
        <source>Placeholder: Kubernetes would refuse the label %1 of “%2”, so it is written as %3.</source>
        <translation>Заглушка: Kubernetes не примет метку %1 сервиса «%2», поэтому она записана как %3.</translation>
    </message>
    <message>
        <source>With no path to ask for, it only checks that the port is open.</source>
        <translation>Пути нет, поэтому проверяется только то, что порт открыт.</translation>
    </message>
    <message>
        <source>Kubernetes counts whole seconds, so %1 becomes %2.</source>
        <translation>Kubernetes считает целыми секундами, поэтому вместо %1 будет %2.</translation>
    </message>
    <message>
        <source>The handler must contact: %1.</source>
        <translation>Обработчик должен обращаться к: %1.</translation>
    </message>
    <message>
        <source>liveness</source>
        <translation>liveness-проба</translation>
    </message>
    <message>
        <source>readiness</source>
        <translation>readiness-проба</translation>
    </message>
    <message>
        <source>No service has probes. Add them to a service first.</source>
        <translation>Ни у одного сервиса нет проб. Сначала добавьте их сервису.</translation>
    </message>
    <message>
        <source>gRPC makes at most 5 attempts.</source>
        <translation>gRPC делает не больше 5 попыток.</translation>
    </message>
    <message>
        <source>gRPC has its own jitter: pauses grow from %1 to %2, each ±20%. Older clients wait a random part of that.</source>
        <translation>У gRPC свой джиттер: паузы растут от %1 до %2, каждая ±20%. Старые клиенты ждут случайную долю этого времени.</translation>
    </message>
    <message>
        <source>It retries %1, unless an answer has begun. An attempt that hangs is never retried.</source>
        <translation>Повторяет при %1, если ответ ещё не начался. Зависшая попытка не повторяется.</translation>
    </message>
    <message>
        <source>gRPC always obeys grpc-retry-pushback-ms instead.</source>
        <translation>Вместо него gRPC всегда соблюдает grpc-retry-pushback-ms.</translation>
    </message>
    <message>
        <source>Retries are off: UNAVAILABLE can come after the work was done.</source>
        <translation>Ретраи выключены: UNAVAILABLE может прийти, когда работа уже сделана.</translation>
    </message>
    <message>
        <source>gRPC has one limit for the whole call: %1.</source>
        <translation>У gRPC один предел на весь вызов: %1.</translation>
    </message>
    <message>
        <source>The callee gets grpc-timeout; the application must hand its own deadline to each call.</source>
        <translation>Вызываемый сервис получает grpc-timeout; приложение должно передавать свой дедлайн каждому вызову.</translation>
    </message>
    <message>
        <source>A service config has no such setting.</source>
        <translation>В service config такой настройки нет.</translation>
    </message>
    <message>
        <source>All the calls of a channel share 10 tokens: a failure takes one, a success returns %1, and retries stop at 5.</source>
        <translation>У всех вызовов канала 10 общих токенов: сбой забирает один, успех возвращает %1, а на 5 ретраи прекращаются.</translation>
    </message>
    <message>
        <source>Its callee&apos;s protocol is not gRPC, so it is left out.</source>
        <translation>Протокол вызываемого сервиса — не gRPC, поэтому вызов пропущен.</translation>
    </message>
    <message>
        <source>Its path is not /package.Service/Method, so it is left out.</source>
        <translation>Путь не имеет вида /package.Service/Method, поэтому вызов пропущен.</translation>
    </message>
    <message>
        <source>JSON has no comments, so hand this report over with the file.</source>
        <translation>В JSON нет комментариев, поэтому передайте этот отчёт вместе с файлом.</translation>
    </message>
    <message>
        <source>In .NET the timeout is ignored, and in Python and other clients built on gRPC&apos;s C core it ends 1 to 2 s early. There, remove it and give each call its deadline in code.</source>
        <translation>В .NET timeout не учитывается, а в Python и других клиентах на C-ядре gRPC он истекает на 1–2 с раньше. Для них уберите его и задайте дедлайн каждого вызова в коде.</translation>
    </message>
    <message>
        <source>Polly allows %1 to a day, so it is %2.</source>
        <translation>Polly допускает от %1 до суток, поэтому будет %2.</translation>
    </message>
    <message>
        <source>It covers connecting too.</source>
        <translation>Сюда входит и соединение.</translation>
    </message>
    <message>
        <source>Each instance gets %1 at a time, every %2, and a burst of %3.</source>
        <translation>Каждый экземпляр получает по %1 каждые %2 и всплеск до %3.</translation>
    </message>
    <message>
        <source>A plain TCP call has no HTTP client, so it is left out.</source>
        <translation>У вызова по TCP нет HTTP-клиента, поэтому он пропущен.</translation>
    </message>
    <message>
        <source>A refusal, such as 422, is an answer: no fallback stands in for it.</source>
        <translation>Отказ вроде 422 — это ответ: fallback его не заменяет.</translation>
    </message>
    <message>
        <source>Names a failure as the design does. For WebClient, Feign or gRPC, read the status from their exception.</source>
        <translation>Называет сбой так же, как проект. Для WebClient, Feign или gRPC берите статус из их исключения.</translation>
    </message>
    <message>
        <source>The middle of the first pause is rounded to %1.</source>
        <translation>Середина первой паузы округлена до %1.</translation>
    </message>
    <message>
        <source>Pauses have the same limits, but do not depend on the one before.</source>
        <translation>Пределы пауз те же, но пауза не зависит от предыдущей.</translation>
    </message>
    <message>
        <source>The cap comes after the jitter, so late pauses pile up at it.</source>
        <translation>Потолок применяется после джиттера, поэтому поздние паузы скапливаются у него.</translation>
    </message>
    <message>
        <source>YAML cannot name a status: the Java says which errors are retried.</source>
        <translation>В YAML нельзя назвать статус: какие ошибки повторять, говорит код на Java.</translation>
    </message>
    <message>
        <source>One failed probe does not reopen it: the probes are judged by the failure rate.</source>
        <translation>Один неудачный пробный вызов не открывает его снова: пробные вызовы оцениваются по доле ошибок.</translation>
    </message>
    <message>
        <source>Each instance gets %1 in each fixed period of %2, with no other burst.</source>
        <translation>Каждый экземпляр получает %1 за каждый фиксированный период в %2, без других всплесков.</translation>
    </message>
    <message>
        <source>It covers connecting too. It needs a call that returns a future, and does not stop the request: give the HTTP client the same limit.</source>
        <translation>Сюда входит и соединение. Вызов должен возвращать future, а сам запрос не прерывается: задайте тот же предел HTTP-клиенту.</translation>
    </message>
    <message>
        <source>Set it on the HTTP client.</source>
        <translation>Задайте его HTTP-клиенту.</translation>
    </message>
    <message>
        <source>Here it bounds each attempt alone; add orTimeout() to the result.</source>
        <translation>Здесь он ограничивает только каждую попытку; добавьте к результату orTimeout().</translation>
    </message>
    <message>
        <source>A thread is held until its request ends, even after the timeout.</source>
        <translation>Поток занят до конца запроса, даже после таймаута.</translation>
    </message>
    <message>
        <source>It needs resilience4j-spring-boot3, spring-boot-starter-aop and spring-web. Switch off the HTTP client&apos;s own retries.</source>
        <translation>Нужны resilience4j-spring-boot3, spring-boot-starter-aop и spring-web. Выключите собственные ретраи HTTP-клиента.</translation>
    </message>
    <message>
        <source>These settings do nothing without the Java at the end of this file.</source>
        <translation>Эти настройки не работают без кода на Java в конце файла.</translation>
    </message>
    <message>
        <source>Put it in a package that Spring scans, beside the application.yml from the same design.</source>
        <translation>Поместите в пакет, который сканирует Spring, вместе с application.yml из того же проекта.</translation>
    </message>
    <message>
        <source>Retries are off: with this method, nginx would also repeat a request that was sent.</source>
        <translation>Ретраи выключены: с этим методом nginx повторял бы и отправленный запрос.</translation>
    </message>
    <message>
        <source>nginx takes a refused connection for a reset, and a slow one for a timeout.</source>
        <translation>nginx не отличает отказ в соединении от обрыва, а медленное соединение — от таймаута.</translation>
    </message>
    <message>
        <source>nginx counts failures, not their share: at this traffic it would open on a healthy day.</source>
        <translation>nginx считает сбои, а не их долю: при таком трафике он открылся бы и в спокойный день.</translation>
    </message>
    <message>
        <source>It answers 502 for %2 after %1 failures that are less than that apart, whatever succeeds between them. A status is a failure only if it is retried.</source>
        <translation>Отвечает 502 в течение %2, когда сбоев с меньшими промежутками набирается %1, сколько бы успехов ни было между ними. Статус считается сбоем, только если он повторяется.</translation>
    </message>
    <message>
        <source>No attempt starts after it, but one that has started goes on.</source>
        <translation>После него новая попытка не начинается, но начатая продолжается.</translation>
    </message>
    <message>
        <source>A retry follows at once.</source>
        <translation>Ретрай идёт сразу.</translation>
    </message>
    <message>
        <source>The fixed reply replaces 408, 429 and 500 to 504.</source>
        <translation>Готовый ответ заменяет 408, 429 и статусы от 500 до 504.</translation>
    </message>
    <message>
        <source>Placeholder: nginx cannot start with %1, which never resolves, so “%2” answers 502 until you put its address in.</source>
        <translation>Заглушка: nginx не запустится с именем %1, которого нет в DNS, поэтому «%2» отвечает 502, пока вы не впишете адрес.</translation>
    </message>
    <message>
        <source>nginx speaks HTTP/1.1 to “%1”, not HTTP/2.</source>
        <translation>nginx обращается к «%1» по HTTP/1.1, а не по HTTP/2.</translation>
    </message>
    <message>
        <source>A gRPC call is left out of this config.</source>
        <translation>Вызов gRPC в эту конфигурацию не входит.</translation>
    </message>
    <message>
        <source>Start it with: %1</source>
        <translation>Запуск: %1</translation>
    </message>
    <message>
        <source>Here it is %1, to cover all the attempts of the proxy.</source>
        <translation>Здесь он равен %1, чтобы покрыть все попытки прокси.</translation>
    </message>
    <message>
        <source>Several services share the host “%1” and a path; such requests are refused unless their Host is the service&apos;s id.</source>
        <translation>У нескольких сервисов общий хост «%1» и путь; такие запросы отклоняются, если в Host не указан идентификатор сервиса.</translation>
    </message>
    <message>
        <source>Host names are looked up once, at the start: reload when an address changes.</source>
        <translation>Имена хостов разрешаются один раз, при запуске: при смене адреса перезагрузите конфигурацию.</translation>
    </message>
    <message>
        <source>The certificate of “%1” is checked by name, and its address has none: give it one.</source>
        <translation>Сертификат «%1» проверяется по имени, а в адресе имени нет: укажите его.</translation>
    </message>
    <message>
        <source>Proxy and mesh</source>
        <translation>Прокси и mesh</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Документ</translation>
    </message>
    <message>
        <source>Envoy, to merge</source>
        <translation>Envoy, фрагмент</translation>
    </message>
    <message>
        <source>Routes and clusters alone, for a team that has its own Envoy config.</source>
        <translation>Только маршруты и кластеры, для команды со своей конфигурацией Envoy.</translation>
    </message>
    <message>
        <source>For the platform team, if your services run in an Istio mesh.</source>
        <translation>Для платформенной команды, если ваши сервисы работают в Istio.</translation>
    </message>
    <message>
        <source>A complete config, for a team that sends its calls through Traefik.</source>
        <translation>Полная конфигурация для команды, чьи вызовы идут через Traefik.</translation>
    </message>
    <message>
        <source>A complete config, for a team that sends its calls through nginx.</source>
        <translation>Полная конфигурация для команды, чьи вызовы идут через nginx.</translation>
    </message>
    <message>
        <source>A complete config, for a team that sends its calls through HAProxy.</source>
        <translation>Полная конфигурация для команды, чьи вызовы идут через HAProxy.</translation>
    </message>
    <message>
        <source>For Java developers: Spring Boot settings, with the Java that goes with them.</source>
        <translation>Для Java-разработчиков: настройки Spring Boot и код к ним.</translation>
    </message>
    <message>
        <source>Resilience4j, the Java</source>
        <translation>Resilience4j, код</translation>
    </message>
    <message>
        <source>That Java alone, as a file that compiles.</source>
        <translation>Только этот код на Java, готовым к компиляции файлом.</translation>
    </message>
    <message>
        <source>For .NET developers: an HTTP client for each call, in C#.</source>
        <translation>Для .NET-разработчиков: HTTP-клиент на C# для каждого вызова.</translation>
    </message>
    <message>
        <source>For developers of a gRPC client, in any language: its service config.</source>
        <translation>Для разработчиков клиента gRPC на любом языке: его service config.</translation>
    </message>
    <message>
        <source>For whoever owns the Deployments: liveness and readiness probes.</source>
        <translation>Для тех, кто ведёт Deployment: liveness- и readiness-пробы.</translation>
    </message>
    <message>
        <source>For a game day: your experiments, to run on a test cluster.</source>
        <translation>Для учений: ваши эксперименты, для запуска на тестовом кластере.</translation>
    </message>
    <message>
        <source>Traefik has its own curve: from %1 to under twice that, each ±50%. Together the pauses are no longer than designed.</source>
        <translation>У Traefik своя кривая: от %1 до почти вдвое большего, каждая пауза ±50%. В сумме паузы не длиннее проектных.</translation>
    </message>
    <message>
        <source>Traefik takes a timeout for a 504, and a lost or refused connection for a 502.</source>
        <translation>Traefik не отличает таймаут от 504, а потерянное или отклонённое соединение — от 502.</translation>
    </message>
    <message>
        <source>It opens when %1 of the last 10 s of calls end in 5xx, after their retries, with no minimum: one failure can open it. After %2, traffic grows back over 10 s.</source>
        <translation>Открывается, когда %1 вызовов за последние 10 с заканчиваются 5xx после всех ретраев. Минимума нет: открыть может один сбой. Через %2 трафик возвращается постепенно, за 10 с.</translation>
    </message>
    <message>
        <source>A request that is a little early waits for its turn.</source>
        <translation>Запрос, пришедший чуть раньше, ждёт своей очереди.</translation>
    </message>
    <message>
        <source>A place is also held during the pauses.</source>
        <translation>Место занято и во время пауз.</translation>
    </message>
    <message>
        <source>Traefik does not time HTTP/2 without TLS.</source>
        <translation>Traefik не ограничивает время для HTTP/2 без TLS.</translation>
    </message>
    <message>
        <source>The file names itself as its provider, so start it in its folder: %1</source>
        <translation>Файл указывает провайдером самого себя, поэтому запускайте из его папки: %1</translation>
    </message>
    <message>
        <source>Export everything…</source>
        <translation>Экспортировать всё…</translation>
    </message>
    <message>
        <source>Who retries? If both the library and the proxy do, the attempts multiply. The other side is exported with retries off.</source>
        <translation>Кто повторяет? Если и библиотека, и прокси, попытки перемножаются. Другая сторона экспортируется без ретраев.</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>The proxy</source>
        <translation>Прокси</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) saved in %1</source>
        <translation>
            <numerusform>В папке %1 сохранён %n файл</numerusform>
            <numerusform>В папке %1 сохранено %n файла</numerusform>
            <numerusform>В папке %1 сохранено %n файлов</numerusform>
        </translation>
    </message>
    <message>
        <source>Stays in code: %1.</source>
        <translation>Остаётся в коде: %1.</translation>
    </message>
    <message>
        <source>Make one design of tables, configs and designs, or give a call its measured times.</source>
        <translation>Собрать один проект из таблиц, конфигураций и проектов или задать вызову измеренное время.</translation>
    </message>
    <message>
        <source>--latency needs --call with one of: %1</source>
        <translation>для --latency нужен --call с одним из: %1</translation>
    </message>
    <message>
        <source>--unit must be us, ms or s</source>
        <translation>--unit принимает us, ms или s</translation>
    </message>
    <message>
        <source>The call that is replayed, or that gets the measured times.</source>
        <translation>Вызов, который воспроизводится или получает измеренное время.</translation>
    </message>
    <message>
        <source>A column of measured times.</source>
        <translation>Столбец с измеренным временем ответа.</translation>
    </message>
    <message>
        <source>Which column holds them, if that is unclear.</source>
        <translation>В каком столбце оно лежит, если это неясно.</translation>
    </message>
    <message>
        <source>Their unit, if the file has none; by default ms.</source>
        <translation>Его единица, если её нет в файле; по умолчанию ms.</translation>
    </message>
    <message>
        <source>The Spring profiles to import, with commas between.</source>
        <translation>Профили Spring для импорта, через запятую.</translation>
    </message>
    <message>
        <source>%1 (async)</source>
        <translation>%1 (асинхронно)</translation>
    </message>
    <message>
        <source>The design</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>The call “%1”</source>
        <translation>Вызов «%1»</translation>
    </message>
    <message>
        <source>The flow “%1”</source>
        <translation>Сценарий «%1»</translation>
    </message>
    <message>
        <source>The service “%1”</source>
        <translation>Сервис «%1»</translation>
    </message>
    <message>
        <source>The experiment “%1”</source>
        <translation>Эксперимент «%1»</translation>
    </message>
    <message>
        <source>Only the order of items, waivers or unknown keys changed.</source>
        <translation>Изменились только порядок элементов, принятые замечания или неизвестные ключи.</translation>
    </message>
    <message>
        <source>measured, p99 %1</source>
        <translation>измерено, p99 %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1: %2 is set to %3.</source>
        <translation>%1, %2: задано %3.</translation>
    </message>
    <message>
        <source>%1: %2 is removed; it was %3.</source>
        <translation>%1, %2: удалено; было %3.</translation>
    </message>
    <message>
        <source>%1: %2 changes from %3 to %4.</source>
        <translation>%1, %2: было %3, стало %4.</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, с %2 до %3</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, с %2</translation>
    </message>
    <message>
        <source>%1 is added.</source>
        <translation>%1 добавлен.</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Сбои</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>Ожидания</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 удалён.</translation>
    </message>
    <message>
        <source>The worst case of “%1” goes from %2 to %3.</source>
        <translation>Худший случай «%1»: было %2, стало %3.</translation>
    </message>
    <message>
        <source>The amplification of “%1” goes from ×%2 to ×%3.</source>
        <translation>Усиление нагрузки «%1»: было ×%2, стало ×%3.</translation>
    </message>
    <message>
        <source>The flow “%1” takes %2 at worst: %3.</source>
        <translation>Сценарий «%1» в худшем случае занимает %2: %3.</translation>
    </message>
    <message>
        <source>The flow “%1” took %2 at worst, and now takes %3: %4.</source>
        <translation>Сценарий «%1» в худшем случае занимал %2, а теперь занимает %3: %4.</translation>
    </message>
    <message>
        <source>The availability of “%1” goes from %2 to %3.</source>
        <translation>Доступность «%1»: было %2, стало %3.</translation>
    </message>
    <message>
        <source>Accepted (%1, %2): %3</source>
        <translation>Принято (%1, %2): %3</translation>
    </message>
    <message>
        <source>New (%1, %2): %3</source>
        <translation>Новое (%1, %2): %3</translation>
    </message>
    <message>
        <source>Gone (%1, %2): %3</source>
        <translation>Ушло (%1, %2): %3</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Что изменилось</translation>
    </message>
    <message>
        <source>What it does to the budgets</source>
        <translation>Как это влияет на бюджеты</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Замечания</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>Ничего не изменилось.</translation>
    </message>
    <message>
        <source>Budgets and findings are as they were.</source>
        <translation>Бюджеты и замечания остались прежними.</translation>
    </message>
    <message>
        <source>%1: behaviour when dependencies fail</source>
        <translation>%1: поведение при отказах зависимостей</translation>
    </message>
    <message>
        <source>Behaviour when dependencies fail</source>
        <translation>Поведение при отказах зависимостей</translation>
    </message>
    <message>
        <source>Policy table</source>
        <translation>Таблица политик</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Заказчик</translation>
    </message>
    <message>
        <source>Analyst</source>
        <translation>Аналитик</translation>
    </message>
    <message>
        <source>Developer</source>
        <translation>Разработчик</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Требования</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Требование</translation>
    </message>
    <message>
        <source>R%1.%2</source>
        <translation>Т%1.%2</translation>
    </message>
    <message>
        <source>Time budgets</source>
        <translation>Бюджеты времени</translation>
    </message>
    <message>
        <source>The worst case is the time that passes if every attempt runs to its timeout and every pause is at its longest.</source>
        <translation>Худший случай — это время, которое пройдёт, если каждая попытка дойдёт до таймаута, а каждая пауза будет самой длинной.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>The worst case of “%1”</source>
        <translation>Худший случай «%1»</translation>
    </message>
    <message>
        <source>Load on one instance</source>
        <translation>Нагрузка на один экземпляр</translation>
    </message>
    <message>
        <source>Refused at this limit</source>
        <translation>Отклоняется при этом лимите</translation>
    </message>
    <message>
        <source>Bulkhead sizes</source>
        <translation>Размеры bulkhead</translation>
    </message>
    <message>
        <source>The calls in flight are the rate times the mean latency. The recommended limit is the smallest that is at least twice that, and refuses at most 0.1% of calls on a healthy day.</source>
        <translation>Число одновременных вызовов равно частоте, умноженной на среднее время ответа. Рекомендуемый лимит — наименьший, который не меньше удвоенного числа и в спокойный день отклоняет не больше 0,1% вызовов.</translation>
    </message>
    <message>
        <source>Circuit breakers</source>
        <translation>Circuit breaker</translation>
    </message>
    <message>
        <source>The states of the breaker</source>
        <translation>Состояния circuit breaker</translation>
    </message>
    <message>
        <source>From</source>
        <comment>state</comment>
        <translation>Из состояния</translation>
    </message>
    <message>
        <source>To</source>
        <comment>state</comment>
        <translation>В состояние</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Fallbacks and open questions</source>
        <translation>Fallback и открытые вопросы</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Что происходит</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>Open questions</source>
        <translation>Открытые вопросы</translation>
    </message>
    <message>
        <source>Findings and waivers</source>
        <translation>Замечания и исключения</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Важность</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Замечание</translation>
    </message>
    <message>
        <source>Accepted because</source>
        <translation>Почему принято</translation>
    </message>
    <message>
        <source>Game-day plan</source>
        <translation>План учений</translation>
    </message>
    <message>
        <source>No breaker is open, and no queue is growing.</source>
        <translation>Ни один circuit breaker не открыт, и ни одна очередь не растёт.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Этап</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>План</translation>
    </message>
    <message>
        <source>Steady state</source>
        <translation>Устойчивое состояние</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>Гипотеза</translation>
    </message>
    <message>
        <source>None is written yet: agree on one before the day.</source>
        <translation>Пока не записана: согласуйте её до начала учений.</translation>
    </message>
    <message>
        <source>Stop condition</source>
        <translation>Условие остановки</translation>
    </message>
    <message>
        <source>Remove every fault as soon as the hypothesis can no longer hold, or anything outside this plan suffers; otherwise after %1.</source>
        <translation>Уберите все сбои, как только гипотеза уже не может выполниться или страдает что-то вне этого плана; иначе — через %1.</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>После</translation>
    </message>
    <message>
        <source>Check that the steady state comes back with no help, and note how long that takes.</source>
        <translation>Убедитесь, что устойчивое состояние возвращается само, и запишите, сколько это занимает.</translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation>нет ответа вовремя</translation>
    </message>
    <message>
        <source>a failure to connect</source>
        <translation>не удалось соединиться</translation>
    </message>
    <message>
        <source>a lost connection</source>
        <translation>соединение потеряно</translation>
    </message>
    <message>
        <source>any 5xx answer</source>
        <translation>любой ответ 5xx</translation>
    </message>
    <message>
        <source>the answer %1</source>
        <translation>ответ %1</translation>
    </message>
    <message>
        <source>at random from %1 to %2</source>
        <translation>случайная, от %1 до %2</translation>
    </message>
    <message>
        <source>The pause before the retry shall be: %1.</source>
        <translation>Пауза перед ретраем должна быть такой: %1.</translation>
    </message>
    <message>
        <source>The pauses before the retries shall be, in order: %1.</source>
        <translation>Паузы перед ретраями должны быть такими, по порядку: %1.</translation>
    </message>
    <message>
        <source>The call shall not be retried.</source>
        <translation>Вызов не должен повторяться.</translation>
    </message>
    <message numerus="yes">
        <source>The call shall be tried at most %n time(s), the first try included. It shall be retried only after: %1.</source>
        <translation>
            <numerusform>Должно выполняться не более %n попытки, включая первую. Ретрай допустим только в случаях: %1.</numerusform>
            <numerusform>Должно выполняться не более %n попыток, включая первую. Ретрай допустим только в случаях: %1.</numerusform>
            <numerusform>Должно выполняться не более %n попыток, включая первую. Ретрай допустим только в случаях: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the answer says when to come back (Retry-After), that shall replace the pause.</source>
        <translation>Если в ответе сказано, когда вернуться (Retry-After), это время должно заменять паузу.</translation>
    </message>
    <message>
        <source>Retries shall be at most %1 of the first attempts of the last 10 s, plus %2 a second.</source>
        <translation>Ретраев должно быть не больше %1 от числа первых попыток за последние 10 с, плюс %2 в секунду.</translation>
    </message>
    <message>
        <source>Only the application shall retry; the proxy shall not.</source>
        <translation>Повторять должно только приложение, но не прокси.</translation>
    </message>
    <message>
        <source>Only the proxy shall retry; the application shall not.</source>
        <translation>Повторять должен только прокси, но не приложение.</translation>
    </message>
    <message>
        <source>Both the application and the proxy retry, so the attempts multiply.</source>
        <translation>Повторяют и приложение, и прокси, поэтому попытки перемножаются.</translation>
    </message>
    <message>
        <source>the calls of the last %1</source>
        <translation>вызовов за последние %1</translation>
    </message>
    <message numerus="yes">
        <source>the last %n call(s)</source>
        <translation>
            <numerusform>последнего %n вызова</numerusform>
            <numerusform>последних %n вызовов</numerusform>
            <numerusform>последних %n вызовов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n failure(s) in a row, calls shall stop for %1.</source>
        <translation>
            <numerusform>После %n сбоя подряд вызовы должны прекращаться на %1.</numerusform>
            <numerusform>После %n сбоев подряд вызовы должны прекращаться на %1.</numerusform>
            <numerusform>После %n сбоев подряд вызовы должны прекращаться на %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>When %1 or more of %2 have failed, and there have been at least %3, calls shall stop for %4.</source>
        <translation>Если сбоем закончились %1 или более из %2, а всего их не меньше %3, вызовы должны прекращаться на %4.</translation>
    </message>
    <message>
        <source>Calls shall also stop when %1 or more take longer than %2.</source>
        <translation>Вызовы должны прекращаться и тогда, когда %1 или более из них длятся дольше %2.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n trial call(s) shall be let through, and judged by the same thresholds.</source>
        <translation>
            <numerusform>Затем система должна пропустить %n пробный вызов и оценить результат по тем же порогам.</numerusform>
            <numerusform>Затем система должна пропустить %n пробных вызова и оценить результат по тем же порогам.</numerusform>
            <numerusform>Затем система должна пропустить %n пробных вызовов и оценить результат по тем же порогам.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %n trial call(s) shall be let through: one failure stops the calls again.</source>
        <translation>
            <numerusform>Затем система должна пропустить %n пробный вызов: один сбой снова прекращает вызовы.</numerusform>
            <numerusform>Затем система должна пропустить %n пробных вызова: один сбой снова прекращает вызовы.</numerusform>
            <numerusform>Затем система должна пропустить %n пробных вызовов: один сбой снова прекращает вызовы.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each instance shall have at most %n such call(s) under way; another waits up to %1 for a place.</source>
        <translation>
            <numerusform>Каждый экземпляр должен одновременно выполнять не более %n такого вызова; следующий ждёт места до %1.</numerusform>
            <numerusform>Каждый экземпляр должен одновременно выполнять не более %n таких вызовов; следующий ждёт места до %1.</numerusform>
            <numerusform>Каждый экземпляр должен одновременно выполнять не более %n таких вызовов; следующий ждёт места до %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each instance shall have at most %n such call(s) under way; another is refused at once.</source>
        <translation>
            <numerusform>Каждый экземпляр должен одновременно выполнять не более %n такого вызова; следующий сразу отклоняется.</numerusform>
            <numerusform>Каждый экземпляр должен одновременно выполнять не более %n таких вызовов; следующий сразу отклоняется.</numerusform>
            <numerusform>Каждый экземпляр должен одновременно выполнять не более %n таких вызовов; следующий сразу отклоняется.</numerusform>
        </translation>
    </message>
    <message>
        <source>The calls shall keep to %1 a second, in bursts of at most %2.</source>
        <translation>Частота вызовов не должна превышать %1 запр./с, а всплеск — %2.</translation>
    </message>
    <message>
        <source>At most %1 shall wait in the queue; when it is full, the sender waits.</source>
        <translation>В очереди должно ждать не более %1; когда она полна, отправитель ждёт.</translation>
    </message>
    <message>
        <source>At most %1 shall wait in the queue; when it is full, more are refused.</source>
        <translation>В очереди должно ждать не более %1; когда она полна, новые отклоняются.</translation>
    </message>
    <message>
        <source>At most %1 shall wait in the queue; when it is full, more are dropped.</source>
        <translation>В очереди должно ждать не более %1; когда она полна, новые теряются.</translation>
    </message>
    <message>
        <source>The user shall not wait for this call.</source>
        <translation>Пользователь не должен ждать этого вызова.</translation>
    </message>
    <message>
        <source>An attempt shall wait at most %1 for a connection.</source>
        <translation>Попытка должна ждать соединения не дольше %1.</translation>
    </message>
    <message>
        <source>An attempt shall wait at most %1 for the answer.</source>
        <translation>Попытка должна ждать ответа не дольше %1.</translation>
    </message>
    <message>
        <source>All attempts and pauses together shall take at most %1.</source>
        <translation>Все попытки и паузы вместе должны занимать не больше %1.</translation>
    </message>
    <message>
        <source>Every attempt shall carry the same Idempotency-Key, and the callee shall act on it only once.</source>
        <translation>Все попытки должны передавать один и тот же Idempotency-Key, а вызываемый сервис должен выполнять операцию только один раз.</translation>
    </message>
    <message>
        <source>If no answer comes, the outcome shall be found out as follows: %1</source>
        <translation>Если ответа нет, исход должен выясняться так: %1</translation>
    </message>
    <message>
        <source>If the call fails: %1</source>
        <translation>Если вызов не удался: %1</translation>
    </message>
    <message>
        <source>The user shall then see: %1</source>
        <translation>Пользователь при этом должен увидеть следующее: %1</translation>
    </message>
    <message>
        <source>The request shall be answered within %1, even if every call that it makes fails or hangs.</source>
        <translation>Ответ на запрос должен приходить не позднее чем через %1, даже если все его вызовы отказали или зависли.</translation>
    </message>
    <message>
        <source>Each callee shall be told the time that is left, and shall start no work once it is gone.</source>
        <translation>Каждому вызываемому сервису должно передаваться оставшееся время; когда оно вышло, работа начинаться не должна.</translation>
    </message>
    <message>
        <source>The attempts end sooner, so the limit written is %1.</source>
        <translation>Попытки заканчиваются раньше, поэтому записан предел %1.</translation>
    </message>
    <message>
        <source>The file cannot say that the call is safe to repeat.</source>
        <translation>В файле нельзя указать, что вызов безопасно повторять.</translation>
    </message>
    <message>
        <source>For the customer: a requirements section to edit and sign.</source>
        <translation>Для заказчика: раздел требований, который можно править и подписать.</translation>
    </message>
    <message>
        <source>For the customer: the requirements, ready to print.</source>
        <translation>Для заказчика: требования, готовые к печати.</translation>
    </message>
    <message>
        <source>For a repository: the requirements, with diagrams in Mermaid.</source>
        <translation>Для репозитория: требования с диаграммами на Mermaid.</translation>
    </message>
    <message>
        <source>For anyone with a browser: one file, with its pictures inside.</source>
        <translation>Для всех, у кого есть браузер: один файл, рисунки внутри.</translation>
    </message>
    <message>
        <source>For those who work in spreadsheets: a sheet for each section.</source>
        <translation>Для тех, кто работает в таблицах: по листу на раздел.</translation>
    </message>
    <message>
        <source>For other tools: the eight columns alone.</source>
        <translation>Для других программ: только восемь столбцов.</translation>
    </message>
    <message>
        <source>%1 could not be made; is the temporary folder full?</source>
        <translation>не удалось создать %1; не заполнена ли временная папка?</translation>
    </message>
    <message>
        <source>Warning: Traefik 3.7.1 on a busy machine can turn an instant error into 200 when it retries a request with a body. Let the library retry “%1”, or have the application check the body.</source>
        <translation>Внимание: на загруженной машине Traefik 3.7.1 может превратить мгновенную ошибку в 200, когда повторяет запрос с телом. Пусть «%1» повторяет библиотека, либо приложение должно проверять тело ответа.</translation>
    </message>
    <message>
        <source>Defaults of %1: %2.</source>
        <translation>Значения %1 по умолчанию: %2.</translation>
    </message>
    <message>
        <source>“%1: %2” on line %3 cannot be read, so it is left unset.</source>
        <translation>«%1: %2» в строке %3 не читается, поэтому значение не задано.</translation>
    </message>
    <message>
        <source>The key “%1” on line %2 is unknown, and has no effect here; the nearest is “%3”.</source>
        <translation>Ключ «%1» в строке %2 неизвестен и здесь ни на что не влияет; ближайший — «%3».</translation>
    </message>
    <message>
        <source>the config describes no calls</source>
        <translation>в конфигурации нет ни одного вызова</translation>
    </message>
    <message>
        <source>A config does not say which calls make up a request, or which are safe to repeat: check the flow&apos;s steps and each call&apos;s idempotency.</source>
        <translation>Конфигурация не говорит, из каких вызовов состоит запрос и какие безопасно повторять: проверьте шаги сценария и идемпотентность каждого вызова.</translation>
    </message>
    <message>
        <source>with its aliases expanded, the config is over the limit of %1 values</source>
        <translation>с раскрытыми псевдонимами конфигурация превышает предел в %1 значений</translation>
    </message>
    <message>
        <source>this is not valid YAML or JSON (%1)</source>
        <translation>это некорректный YAML или JSON (%1)</translation>
    </message>
    <message>
        <source>It has a number of retries but no condition, so nothing is retried.</source>
        <translation>Число ретраев есть, а условия нет, поэтому ничего не повторяется.</translation>
    </message>
    <message>
        <source>At most %1 retries run at once in this cluster (max_retries); the rest are dropped without a sign.</source>
        <translation>Одновременных ретраев в этом кластере не больше %1 (max_retries); остальные молча отбрасываются.</translation>
    </message>
    <message>
        <source>Requests beyond the connections wait in a queue, which the design does not hold.</source>
        <translation>Запросы сверх числа соединений ждут в очереди, которой в проекте нет.</translation>
    </message>
    <message>
        <source>Its rate limit is off: filter_enabled and filter_enforced are 0% unless they are written.</source>
        <translation>Лимит частоты выключен: filter_enabled и filter_enforced равны 0%, пока их не записать.</translation>
    </message>
    <message>
        <source>Its cluster is not in this file, so Envoy&apos;s defaults stand for it.</source>
        <translation>Кластера нет в этом файле, поэтому взяты значения Envoy по умолчанию.</translation>
    </message>
    <message>
        <source>The condition “%1” is not imported.</source>
        <translation>Условие «%1» не импортировано.</translation>
    </message>
    <message>
        <source>It ejects single hosts, at most %1 of them: with few hosts it may never act.</source>
        <translation>Исключаются отдельные хосты, не больше %1 из них: если хостов мало, он может никогда не сработать.</translation>
    </message>
    <message>
        <source>It ejects single hosts, for longer each time, and sends no probes.</source>
        <translation>Исключаются отдельные хосты, каждый раз на больший срок, без пробных вызовов.</translation>
    </message>
    <message>
        <source>The policy has no maxAttempts, so gRPC refuses it.</source>
        <translation>В политике нет maxAttempts, поэтому gRPC её отвергнет.</translation>
    </message>
    <message>
        <source>It has no timeout, unless the code gives it a deadline.</source>
        <translation>Таймаута нет, если только код не задаёт дедлайн.</translation>
    </message>
    <message>
        <source>The EnvoyFilter “%1” is not read.</source>
        <translation>EnvoyFilter «%1» не прочитан.</translation>
    </message>
    <message>
        <source>The route injects faults, which are not imported.</source>
        <translation>Маршрут вносит сбои; они не импортированы.</translation>
    </message>
    <message>
        <source>No retries are written, so the mesh makes two of its own; before Istio 1.24, on 503 too.</source>
        <translation>Ретраи не записаны, поэтому mesh делает два своих; до Istio 1.24 — и при 503.</translation>
    </message>
    <message>
        <source>It has no time limiter. Its HTTP client may have a timeout; Spring Cloud&apos;s breaker adds one of 1 s.</source>
        <translation>Ограничителя времени нет. Таймаут может быть у HTTP-клиента; circuit breaker Spring Cloud добавляет свой, в 1 с.</translation>
    </message>
    <message>
        <source>It is not listed under %1. If the code uses it there, the default config applies; that is not imported.</source>
        <translation>Вызова нет в разделе %1. Если код его там использует, действует конфигурация default; она не импортирована.</translation>
    </message>
    <message>
        <source>Its base config “%1” is not in these files.</source>
        <translation>Базовой конфигурации «%1» нет в этих файлах.</translation>
    </message>
    <message>
        <source>Unless code says otherwise, every exception that is not ignored is retried, a 4xx too.</source>
        <translation>Если код не говорит иного, повторяется любое неигнорируемое исключение, включая 4xx.</translation>
    </message>
    <message>
        <source>Resilience4j drops the cap unless the multiplier and the jitter&apos;s factor are written too.</source>
        <translation>Resilience4j отбрасывает потолок, если не записаны также множитель и коэффициент джиттера.</translation>
    </message>
    <message numerus="yes">
        <source>The window lowers the minimum: it decides after %n call(s).</source>
        <translation>
            <numerusform>Окно снижает минимум: решение принимается после %n вызова.</numerusform>
            <numerusform>Окно снижает минимум: решение принимается после %n вызовов.</numerusform>
            <numerusform>Окно снижает минимум: решение принимается после %n вызовов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its open time varies; the first is imported.</source>
        <translation>Время в открытом состоянии меняется; импортировано первое.</translation>
    </message>
    <message>
        <source>It has a semaphore and a thread pool, and only the code says which is used; the semaphore is imported.</source>
        <translation>Есть и семафор, и пул потоков, а что из них работает, знает только код; импортирован семафор.</translation>
    </message>
    <message>
        <source>The pool&apos;s size is not written: it is the number of processors.</source>
        <translation>Размер пула не записан: он равен числу процессоров.</translation>
    </message>
    <message>
        <source>Up to %1 more calls wait in a queue, which the design does not hold.</source>
        <translation>В очереди ждут ещё вызовы, до %1; в проекте этой очереди нет.</translation>
    </message>
    <message>
        <source>Its rate limiter has no period, and the default of 500 ns limits nothing.</source>
        <translation>У ограничителя частоты нет периода, а 500 нс по умолчанию ничего не ограничивают.</translation>
    </message>
    <message>
        <source>Over its quota, a call waits up to %1, which the design does not count.</source>
        <translation>Сверх квоты вызов ждёт до %1; проект этого не учитывает.</translation>
    </message>
    <message>
        <source>These profiles have settings of their own: %1. In force: %2. Choose with --profile.</source>
        <translation>Свои настройки есть у профилей: %1. Действуют: %2. Выбирайте через --profile.</translation>
    </message>
    <message>
        <source>“%1” is left unset: %2.</source>
        <translation>Поле «%1» не задано: %2.</translation>
    </message>
    <message>
        <source>this is a PDF, or an old or protected Office file; save it as .xlsx or .docx</source>
        <translation>это PDF либо старый или защищённый файл Office; сохраните его как .xlsx или .docx</translation>
    </message>
    <message>
        <source>it is unclear which column holds the times: %1. Give just that column, or name it with --column</source>
        <translation>неясно, в каком столбце время: %1. Оставьте только его или назовите через --column</translation>
    </message>
    <message>
        <source>“%1” is over a day; is this the right column?</source>
        <translation>«%1» больше суток; тот ли это столбец?</translation>
    </message>
    <message>
        <source>no times were found</source>
        <translation>не найдено ни одного значения времени</translation>
    </message>
    <message>
        <source>The times have no unit; milliseconds are assumed.</source>
        <translation>Единица не указана; приняты миллисекунды.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with no time left out.</source>
        <translation>
            <numerusform>Пропущена %n строка без времени.</numerusform>
            <numerusform>Пропущено %n строки без времени.</numerusform>
            <numerusform>Пропущено %n строк без времени.</numerusform>
        </translation>
    </message>
    <message>
        <source>With fewer than 100 times, p99 is simply the slowest.</source>
        <translation>Когда измерений меньше 100, p99 — просто самое долгое из них.</translation>
    </message>
    <message>
        <source>Both the library and the proxy retry: %1 × %2 = %3 attempts. The design holds one number for both, the larger.</source>
        <translation>Повторяют и библиотека, и прокси, всего попыток: %1 × %2 = %3. В проекте одно число на обоих, большее.</translation>
    </message>
    <message>
        <source>The sources disagree on “%1”: %2 is kept, and %3 is not.</source>
        <translation>Источники расходятся в поле «%1»: оставлено %2, а не %3.</translation>
    </message>
    <message>
        <source>the cell is too long</source>
        <translation>ячейка слишком длинная</translation>
    </message>
    <message>
        <source>“%1” was not understood</source>
        <translation>не удалось понять «%1»</translation>
    </message>
    <message>
        <source>this archive is neither .xlsx nor .docx; save it as one of them</source>
        <translation>этот архив — не .xlsx и не .docx; сохраните его в одном из этих форматов</translation>
    </message>
    <message>
        <source>the file is damaged, or protected by a password</source>
        <translation>файл повреждён или защищён паролем</translation>
    </message>
    <message>
        <source>The row “%1” was taken for a heading or a note, not a call.</source>
        <translation>Строка «%1» принята за заголовок или примечание, а не за вызов.</translation>
    </message>
    <message>
        <source>The row has no name.</source>
        <translation>У строки нет названия.</translation>
    </message>
    <message>
        <source>the row has more cells than the header, so they may have shifted</source>
        <translation>в строке больше ячеек, чем в заголовке, и они могли сдвинуться</translation>
    </message>
    <message>
        <source>%1. The text “%2” is kept in the notes.</source>
        <translation>%1. Текст «%2» сохранён в заметках.</translation>
    </message>
    <message>
        <source>it is not decided yet</source>
        <translation>это ещё не решено</translation>
    </message>
    <message>
        <source>A dash may mean “none” or “not decided”, so it is left unset.</source>
        <translation>Прочерк может значить и «нет», и «не решено», поэтому значение не задано.</translation>
    </message>
    <message>
        <source>a bare yes may mean that it is safe by nature, or by a key</source>
        <translation>простое «да» может значить и «безопасен сам по себе», и «по ключу»</translation>
    </message>
    <message>
        <source>The kind of jitter is not named; full jitter is assumed.</source>
        <translation>Вид джиттера не назван; принят полный.</translation>
    </message>
    <message>
        <source>The number of attempts is not given, so it is one.</source>
        <translation>Число попыток не указано, поэтому попытка одна.</translation>
    </message>
    <message>
        <source>“%1” is kept, but does not say what is on the screen.</source>
        <translation>«%1» сохранено, но это не говорит, что на экране.</translation>
    </message>
    <message>
        <source>Its rate differs from the first row&apos;s, so it has a flow of its own.</source>
        <translation>Частота отличается от первой строки, поэтому у вызова свой сценарий.</translation>
    </message>
    <message>
        <source>no config or policy table was found; a table needs a header with columns such as Call and Timeout</source>
        <translation>не найдено ни конфигурации, ни таблицы политик; таблице нужен заголовок со столбцами вроде «Вызов» и «Таймаут»</translation>
    </message>
    <message>
        <source>the table has a header, but no calls under it</source>
        <translation>у таблицы есть заголовок, но под ним нет вызовов</translation>
    </message>
    <message>
        <source>“%1” may be the longest pause or the whole time; write “cap 5 s”</source>
        <translation>«%1» может быть и самой длинной паузой, и общим временем; напишите «потолок 5 с»</translation>
    </message>
    <message>
        <source>“%1” may be for each attempt or for all; write “500 ms, total 2 s”</source>
        <translation>«%1» может относиться и к каждой попытке, и ко всем; напишите «500 мс, всего 2 с»</translation>
    </message>
    <message>
        <source>“%1” is a formula; write the time that it gives</source>
        <translation>«%1» — формула; напишите время, которое она даёт</translation>
    </message>
    <message>
        <source>“%1” is a total timeout; write it under Timeout</source>
        <translation>«%1» — общий таймаут; запишите его в столбце «Таймаут»</translation>
    </message>
    <message>
        <source>“%1”: jitter is a kind or a share, such as full or ±20%</source>
        <translation>«%1»: джиттер задаётся видом или долей, например «полный» или ±20%</translation>
    </message>
    <message>
        <source>“%1” does not say whether there is a key yet; write “key” or “none”</source>
        <translation>из «%1» неясно, есть ли уже ключ; напишите «ключ» или «нет»</translation>
    </message>
    <message>
        <source>“%1” may mean natural or none; write one of them</source>
        <translation>«%1» может значить и «идемпотентен», и «нет»; напишите одно из двух</translation>
    </message>
    <message>
        <source>“%1” is a length of queue; a bulkhead has a limit and a time to wait</source>
        <translation>«%1» — длина очереди, а у bulkhead есть лимит и время ожидания</translation>
    </message>
    <message>
        <source>“%1” is for a whole cluster; a bulkhead is per instance</source>
        <translation>«%1» относится ко всему кластеру, а bulkhead — к одному экземпляру</translation>
    </message>
    <message>
        <source>“%1” is not an age or a duration; put it after a colon, as a remark</source>
        <translation>«%1» — не возраст и не длительность; вынесите это за двоеточие, как примечание</translation>
    </message>
    <message>
        <source>unpacked, the file is over the limit of %1 MB</source>
        <translation>в распакованном виде файл превышает предел в %1 МБ</translation>
    </message>
    <message>
        <source>there are more than %1 cells, which is the limit</source>
        <translation>ячеек больше %1, а это предел</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep, which is the limit</source>
        <translation>уровней вложенности больше %1, а это предел</translation>
    </message>
    <message>
        <source>timeout %1 cuts off %2</source>
        <translation>таймаут %1 отсекает %2</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Как написано</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Как прочитано</translation>
    </message>
    <message>
        <source>Only the first %1 are shown here.</source>
        <translation>Здесь показаны только первые %1.</translation>
    </message>
    <message>
        <source>Where it goes</source>
        <translation>Куда импортировать</translation>
    </message>
    <message>
        <source>Spring profile</source>
        <translation>Профиль Spring</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импортировать</translation>
    </message>
    <message>
        <source>As a new design</source>
        <translation>Как новый проект</translation>
    </message>
    <message>
        <source>Into the open design</source>
        <translation>В открытый проект</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>title</comment>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n вызов</numerusform>
            <numerusform>%n вызова</numerusform>
            <numerusform>%n вызовов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n remark(s)</source>
        <translation>
            <numerusform>%n замечание</numerusform>
            <numerusform>%n замечания</numerusform>
            <numerusform>%n замечаний</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing is changed yet</source>
        <translation>пока ничего не изменено</translation>
    </message>
    <message>
        <source>The default profile</source>
        <translation>Профиль по умолчанию</translation>
    </message>
    <message>
        <source>Measured times</source>
        <translation>Измерения</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Файл…</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) read.</source>
        <translation>
            <numerusform>Прочитано %n измерение.</numerusform>
            <numerusform>Прочитано %n измерения.</numerusform>
            <numerusform>Прочитано %n измерений.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>there are more than %1 values, which is the limit</source>
        <translation>значений больше %1, а это предел</translation>
    </message>
    <message>
        <source>“%1” is a range; write one time</source>
        <translation>«%1» — диапазон; напишите одно время</translation>
    </message>
    <message>
        <source>Fill the table</source>
        <translation>Заполните таблицу</translation>
    </message>
    <message>
        <source>Scoring, payment and SMS: decide every column for each.</source>
        <translation>Скоринг, оплата и SMS: примите решение по каждому столбцу для каждого вызова.</translation>
    </message>
    <message>
        <source>Fit into two seconds</source>
        <translation>Уложитесь в две секунды</translation>
    </message>
    <message>
        <source>Three calls take too long. Choose timeouts and attempts that fit.</source>
        <translation>Три вызова занимают слишком много времени. Подберите таймауты и число попыток.</translation>
    </message>
    <message>
        <source>Find the mistakes</source>
        <translation>Найдите ошибки</translation>
    </message>
    <message>
        <source>This table looks finished. Find what is wrong, and mend it.</source>
        <translation>Таблица выглядит готовой. Найдите, что в ней не так, и исправьте.</translation>
    </message>
    <message>
        <source>The calls, latencies, rates and deadlines are given: put them back.</source>
        <translation>Вызовы, время ответа, частоты и дедлайны даны в условии: верните их.</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) left to mend</source>
        <translation>
            <numerusform>Осталось исправить: %n место</numerusform>
            <numerusform>Осталось исправить: %n места</numerusform>
            <numerusform>Осталось исправить: %n мест</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved: no errors and no warnings.</source>
        <translation>Решено: ошибок и предупреждений нет.</translation>
    </message>
    <message>
        <source>Why is slow worse than dead?</source>
        <translation>Почему медленный сервис хуже упавшего?</translation>
    </message>
    <message>
        <source>A dead partner refuses at once: those requests fail, and the workers stay free.

A slow one holds each worker until none is left, and then everything fails.</source>
        <translation>Упавший партнёр отказывает сразу: эти запросы не проходят, но потоки свободны.

Медленный держит каждый поток, пока они не кончатся, и тогда отказывает всё.</translation>
    </message>
    <message>
        <source>That is why the first protection is a timeout: it turns slow into dead.</source>
        <translation>Поэтому первая защита — таймаут: он превращает медленный сервис в упавший.</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Упал</translation>
    </message>
    <message>
        <source>From measurements: a little above the partner&apos;s p99, and within the budget.

Here p99 is %1, which suggests %2 to %3. Lower cuts off healthy calls; higher holds workers.</source>
        <translation>По измерениям: чуть выше p99 партнёра и в пределах бюджета.

Здесь p99 — %1, значит, подойдёт от %2 до %3. Меньший обрывает нормальные вызовы, больший держит потоки.</translation>
    </message>
    <message>
        <source>How do you choose a timeout?</source>
        <translation>Как выбрать таймаут?</translation>
    </message>
    <message>
        <source>Never from the mean, and never the library&apos;s default. Try 150 ms, and then 10 s. Connecting gets a short timeout of its own.</source>
        <translation>Не по среднему и не по умолчанию библиотеки. Попробуйте 150 мс, а потом 10 с. Для соединения нужен свой короткий таймаут.</translation>
    </message>
    <message>
        <source>With a timeout</source>
        <translation>С таймаутом</translation>
    </message>
    <message>
        <source>What do you retry, and why jitter?</source>
        <translation>Что повторять и зачем джиттер?</translation>
    </message>
    <message>
        <source>Only what may pass: a timeout, a lost connection, 503, 429. Only if it is safe to repeat, or has a key.

Calls that fail together come back together. Jitter spreads them out.</source>
        <translation>Только временное: таймаут, обрыв соединения, 503, 429. И только если ретрай безопасен или есть ключ.

Вызовы, упавшие вместе, вместе и возвращаются. Джиттер их разносит.</translation>
    </message>
    <message>
        <source>A 400 or a 422 gives the same answer every time. Here a burst meets a short outage; with a fixed pause it returns as a burst.</source>
        <translation>На 400 или 422 ответ всегда будет тем же. Здесь всплеск попадает на короткий сбой, и с постоянной паузой он возвращается всплеском.</translation>
    </message>
    <message>
        <source>No jitter</source>
        <translation>Без джиттера</translation>
    </message>
    <message>
        <source>Full jitter</source>
        <translation>Полный джиттер</translation>
    </message>
    <message>
        <source>What are a breaker&apos;s states?</source>
        <translation>Какие состояния у circuit breaker?</translation>
    </message>
    <message>
        <source>Closed: calls go through, and failures are counted.

Open: calls are refused at once.

Half-open: a few probes decide which way it goes.</source>
        <translation>Закрыт: вызовы проходят, сбои считаются.

Открыт: вызовы сразу отклоняются.

Полуоткрыт: несколько пробных вызовов решают, куда дальше.</translation>
    </message>
    <message>
        <source>As in a circuit, closed is the good state. It needs a minimum of calls, or two errors at night would open it.</source>
        <translation>Как в электрической цепи, хорошее состояние — закрытое. Нужен минимум вызовов, иначе две ночные ошибки его откроют.</translation>
    </message>
    <message>
        <source>With a breaker</source>
        <translation>С circuit breaker</translation>
    </message>
    <message>
        <source>What is a bulkhead?</source>
        <translation>Что такое bulkhead?</translation>
    </message>
    <message>
        <source>A limit on how many workers one dependency may hold, like a wall in a ship&apos;s hull.

One compartment floods, and the other requests go on.</source>
        <translation>Предел числа потоков, которые может занять одна зависимость, — как стенка в корпусе корабля.

Один отсек затоплен, а остальные запросы идут.</translation>
    </message>
    <message>
        <source>The timeout here is a careless 10 s, so it does not save the pool; the bulkhead does. It can be a semaphore, a thread pool or a pool of connections.</source>
        <translation>Таймаут здесь небрежный, 10 с, и пул он не спасает; спасает bulkhead. Это может быть семафор, пул потоков или пул соединений.</translation>
    </message>
    <message>
        <source>No bulkhead</source>
        <translation>Без bulkhead</translation>
    </message>
    <message>
        <source>With a bulkhead</source>
        <translation>С bulkhead</translation>
    </message>
    <message>
        <source>A breaker or a rate limiter?</source>
        <translation>Circuit breaker или ограничитель частоты?</translation>
    </message>
    <message>
        <source>A rate limiter counts requests, and keeps to a quota whatever the partner&apos;s health.

A breaker counts failures, and acts only when the partner is ill.</source>
        <translation>Ограничитель считает запросы и держит квоту, здоров партнёр или нет.

Circuit breaker считает сбои и вмешивается, только когда партнёру плохо.</translation>
    </message>
    <message>
        <source>On the left, the limiter refuses calls on a healthy day, and still sends its full quota in the outage. They solve different problems, so you often need both.</source>
        <translation>Слева ограничитель отклоняет вызовы в спокойный день, а во время сбоя шлёт всю квоту. Задачи у них разные, поэтому часто нужны оба.</translation>
    </message>
    <message>
        <source>Rate limiter</source>
        <translation>Ограничитель</translation>
    </message>
    <message>
        <source>the answer may be out of date</source>
        <translation>ответ может устареть</translation>
    </message>
    <message>
        <source>the answer may be wrong for this user</source>
        <translation>ответ может не подойти этому пользователю</translation>
    </message>
    <message>
        <source>we promise what is not done yet</source>
        <translation>мы обещаем то, что ещё не сделано</translation>
    </message>
    <message>
        <source>a check or a feature is skipped</source>
        <translation>пропускается проверка или функция</translation>
    </message>
    <message>
        <source>the user may leave</source>
        <translation>пользователь может уйти</translation>
    </message>
    <message>
        <source>The customer: each fallback is a business risk. The analyst lays out the choices, and writes down who agreed.

The risk of this one: %1.</source>
        <translation>Заказчик: каждый fallback — это бизнес-риск. Аналитик излагает варианты и записывает, кто согласовал.

Риск этого варианта: %1.</translation>
    </message>
    <message>
        <source>Who picks the fallback?</source>
        <translation>Кто выбирает fallback?</translation>
    </message>
    <message>
        <source>Approve a loan with no score, or turn the client away? No developer should decide that. An honest error is a valid choice too.</source>
        <translation>Одобрить кредит без скоринга или отказать клиенту? Решать это должен не разработчик. Честная ошибка — тоже допустимый выбор.</translation>
    </message>
    <message>
        <source>Nobody decided</source>
        <translation>Никто не решил</translation>
    </message>
    <message>
        <source>The customer&apos;s choice</source>
        <translation>Выбор заказчика</translation>
    </message>
    <message>
        <source>Liveness or readiness?</source>
        <translation>Liveness или readiness?</translation>
    </message>
    <message>
        <source>Liveness asks whether to restart the pod. Readiness asks whether to send it traffic.

Neither should check a shared partner: when it fails, every pod goes out at once.</source>
        <translation>Liveness решает, перезапускать ли под. Readiness — слать ли ему трафик.

Общего партнёра не должна проверять ни та, ни другая: при его сбое выйдут сразу все поды.</translation>
    </message>
    <message>
        <source>Both runs have a fallback. On the left no pod is left to serve it. A restart does not mend somebody else&apos;s service.</source>
        <translation>Fallback есть в обоих прогонах. Слева не осталось пода, чтобы его отдать. Перезапуск не чинит чужой сервис.</translation>
    </message>
    <message>
        <source>Readiness checks the partner</source>
        <translation>Проверяет партнёра</translation>
    </message>
    <message>
        <source>It checks only itself</source>
        <translation>Проверяет только себя</translation>
    </message>
    <message>
        <source>They multiply: %1 × %1 × %1 = %2 calls from one request, just when the partner can least bear them.

Retry at one level only, and within a budget.</source>
        <translation>Они перемножаются: %1 × %1 × %1 = %2 на один запрос, и как раз тогда, когда партнёру тяжелее всего.

Повторяйте только на одном уровне и в пределах бюджета.</translation>
    </message>
    <message>
        <source>Three levels of three attempts?</source>
        <translation>Три уровня по три попытки?</translation>
    </message>
    <message>
        <source>The app, the gateway and the service each look reasonable alone. A mesh often adds a level that nobody wrote down.</source>
        <translation>Приложение, шлюз и сервис по отдельности выглядят разумно. А mesh часто добавляет уровень, который никто не записал.</translation>
    </message>
    <message>
        <source>One level retries</source>
        <translation>Повторяет один уровень</translation>
    </message>
    <message>
        <source>Every level retries</source>
        <translation>Повторяют все уровни</translation>
    </message>
    <message>
        <source>The last known answer, marked with its time.</source>
        <translation>Последний известный ответ с отметкой времени.</translation>
    </message>
    <message>
        <source>A standard answer, marked as an estimate.</source>
        <translation>Стандартный ответ с пометкой «примерно».</translation>
    </message>
    <message>
        <source>Received. We will finish it shortly.</source>
        <translation>Принято. Скоро всё завершим.</translation>
    </message>
    <message>
        <source>The page without this part.</source>
        <translation>Страница без этого блока.</translation>
    </message>
    <message>
        <source>It did not work. Please try again.</source>
        <translation>Не получилось. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Our service</source>
        <translation>Наш сервис</translation>
    </message>
    <message>
        <source>Demo request</source>
        <translation>Демо-запрос</translation>
    </message>
    <message>
        <source>Other requests</source>
        <translation>Другие запросы</translation>
    </message>
    <message>
        <source>Service %1</source>
        <translation>Сервис %1</translation>
    </message>
    <message>
        <source>Request %1</source>
        <translation>Запрос %1</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Вызов %1</translation>
    </message>
    <message>
        <source>No protection</source>
        <translation>Без защиты</translation>
    </message>
    <message>
        <source>“%1” slows down to 30 s. Every request that waits for it holds a worker.</source>
        <translation>«%1» замедляется до 30 с. Каждый запрос, который ждёт ответа, держит поток.</translation>
    </message>
    <message>
        <source>%1 workers ÷ %2 a second: all are taken in %3. Then requests that never call it wait too.</source>
        <translation>Потоков %1 ÷ %2 запр./с: через %3 заняты все. После этого ждут и запросы, которым партнёр не нужен.</translation>
    </message>
    <message>
        <source>So far we only fail fast. What happens then is the customer&apos;s decision, and it ends in what the user sees:

“%1”</source>
        <translation>Пока мы лишь быстро отказываем. Что делать дальше, решает заказчик, и кончается это тем, что видит пользователь:

«%1»</translation>
    </message>
    <message>
        <source>Begin with the mechanism, not with the patterns. Nothing has crashed: the workers are all simply waiting. Point at the moment when the pool fills.</source>
        <translation>Начните с механизма, а не с паттернов. Ничего не упало: все потоки просто ждут. Покажите момент, когда пул заполняется.</translation>
    </message>
    <message>
        <source>A breaker stops asking</source>
        <translation>Circuit breaker перестаёт спрашивать</translation>
    </message>
    <message>
        <source>A bulkhead keeps the damage in</source>
        <translation>Bulkhead не пускает беду дальше</translation>
    </message>
    <message>
        <source>One row for each dependency</source>
        <translation>По строке на каждую зависимость</translation>
    </message>
    <message>
        <source>This table is the analyst&apos;s result. Engineers can suggest the numbers; only the customer can fill the last two columns.</source>
        <translation>Эта таблица — результат работы аналитика. Числа могут предложить инженеры; последние два столбца заполнит только заказчик.</translation>
    </message>
    <message>
        <source>there are more than %1 calls, services or flows, which is the limit</source>
        <translation>вызовов, сервисов или сценариев больше %1, а это предел</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe in %1: %2</source>
        <translation>Не удаётся хранить несохранённую работу в %1: %2</translation>
    </message>
    <message>
        <source>full answer</source>
        <translation>полный ответ</translation>
    </message>
    <message>
        <source>on a fallback</source>
        <translation>fallback</translation>
    </message>
    <message>
        <source>Busy workers</source>
        <translation>Занятые потоки</translation>
    </message>
    <message>
        <source>Calls to the partner a second</source>
        <translation>Вызовов партнёра в секунду</translation>
    </message>
    <message>
        <source>first attempts</source>
        <translation>первые попытки</translation>
    </message>
    <message>
        <source>fault: %1 to %2</source>
        <translation>сбой: с %1 до %2</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Слайд</translation>
    </message>
    <message>
        <source>Demonstration</source>
        <translation>Демонстрация</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Упражнения</translation>
    </message>
    <message>
        <source>Notes (N)</source>
        <translation>Заметки (N)</translation>
    </message>
    <message>
        <source>Hide names (H)</source>
        <translation>Скрыть имена (H)</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Закрыть (Esc)</translation>
    </message>
    <message>
        <source>%1 (demo)</source>
        <translation>%1 (демо)</translation>
    </message>
    <message>
        <source>All figures are demo values.</source>
        <translation>Все числа — демонстрационные.</translation>
    </message>
    <message>
        <source>Demo values: %1.</source>
        <translation>Демонстрационные значения: %1.</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Показ</translation>
    </message>
    <message>
        <source>Seawall did not close properly. Your unsaved work is back; Undo returns to what was saved.</source>
        <translation>Seawall завершился неправильно. Несохранённая работа восстановлена; «Отменить» вернёт к сохранённому.</translation>
    </message>
    <message>
        <source>Something else has changed %1 since you opened it. Saving over it would lose those changes.</source>
        <translation>С тех пор как вы открыли %1, его изменила другая программа. Если записать поверх, эти изменения пропадут.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>Save over it</source>
        <translation>Записать поверх</translation>
    </message>
    <message>
        <source>Something else has changed %1. Open it again to see its changes.</source>
        <translation>Файл %1 изменила другая программа. Откройте его заново, чтобы увидеть изменения.</translation>
    </message>
    <message>
        <source>Present (F5)</source>
        <translation>Показ (F5)</translation>
    </message>
    <message>
        <source>Three states: closed, open, half-open. Count timeouts and slow calls as failures, but not business refusals. The price: it stays open a little after the partner is back.</source>
        <translation>Три состояния: закрыт, открыт, полуоткрыт. Сбоями считайте таймауты и медленные вызовы, но не бизнес-отказы. Цена: он остаётся открыт ещё немного после возвращения партнёра.</translation>
    </message>
    <message>
        <source>“%1” may be a timeout, or a reason to retry and a pause; write “on timeout, pause 1 s”</source>
        <translation>«%1» может быть таймаутом, а может — причиной ретрая и паузой; напишите «при таймауте, пауза 1 с»</translation>
    </message>
    <message>
        <source>Run the export on an installed Envoy, nginx, HAProxy or Traefik, against stand-ins, row by row.</source>
        <translation>Запустить экспорт на установленном Envoy, nginx, HAProxy или Traefik с имитаторами партнёров и испытать каждую строку.</translation>
    </message>
    <message>
        <source>nothing is written, since %1 has files that are not as Seawall wrote them: %2. Choose another folder, or add --force to replace them</source>
        <translation>ничего не записано: в %1 есть файлы, которые созданы не в Seawall или изменены: %2. Выберите другую папку или добавьте --force, чтобы заменить их</translation>
    </message>
    <message>
        <source>With --to all, also replace files that Seawall did not write.</source>
        <translation>С --to all заменять и файлы, созданные не в Seawall.</translation>
    </message>
    <message>
        <source>The proxy to prove with, if it is not on the PATH.</source>
        <translation>Прокси для испытания, если его нет в PATH.</translation>
    </message>
    <message>
        <source>Also run the scenarios that wait over 30 s.</source>
        <translation>Выполнять и тесты с ожиданием дольше 30 с.</translation>
    </message>
    <message>
        <source>-o and --timeline both name %1, so one output would replace the other</source>
        <translation>-o и --timeline указывают на один файл %1, и один результат заменил бы другой</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Ожидалось</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Получилось</translation>
    </message>
    <message>
        <source>Add --long to run the scenarios that wait over %1.</source>
        <translation>Чтобы выполнить тесты с ожиданием дольше %1, добавьте --long.</translation>
    </message>
    <message>
        <source>prove needs a target, such as --to envoy</source>
        <translation>для prove нужна цель, например --to envoy</translation>
    </message>
    <message>
        <source>“%1” is already set</source>
        <translation>ключ «%1» уже задан</translation>
    </message>
    <message>
        <source>Seawall uses this key for another kind of value, so yours is kept but changes nothing.</source>
        <translation>В Seawall у этого ключа значение другого вида, поэтому ваше сохраняется, но ни на что не влияет.</translation>
    </message>
    <message>
        <source>It is kept but changes nothing; the nearest known key is “%1”. Start your own keys with x-.</source>
        <translation>Он сохраняется, но ни на что не влияет; ближайший известный ключ — «%1». Собственные ключи начинайте с x-.</translation>
    </message>
    <message>
        <source>Until that is mended, this row is exported with no retries.</source>
        <translation>Пока это не исправлено, строка экспортируется без ретраев.</translation>
    </message>
    <message>
        <source>The key “%1” is not read</source>
        <translation>Ключ «%1» не читается</translation>
    </message>
    <message>
        <source>The key “%1” of %2 is not read</source>
        <translation>%2: ключ «%1» не читается</translation>
    </message>
    <message>
        <source>Read it as “%1”</source>
        <translation>Читать как «%1»</translation>
    </message>
    <message>
        <source>Set it aside as “%1”</source>
        <translation>Отложить как «%1»</translation>
    </message>
    <message>
        <source>The file has a key that Seawall does not read. It is an error if the key is a near miss of a known one, or a known one in the wrong place; otherwise it is advice.</source>
        <translation>В файле есть ключ, который Seawall не читает. Это ошибка, если он похож на известный ключ с опечаткой или известный ключ стоит не на своём месте; иначе — совет.</translation>
    </message>
    <message>
        <source>With “idempotancy”: “none”, the row says that it must not be repeated, and nothing hears it.</source>
        <translation>Строка с «idempotancy»: «none» запрещает ретраи, но этого никто не узнает.</translation>
    </message>
    <message>
        <source>kept but not used: %1</source>
        <translation>сохранено, но не используется: %1</translation>
    </message>
    <message>
        <source>“%1” closes idle connections after %2, so they are kept for %3 unless a row says otherwise.</source>
        <translation>«%1» закрывает простаивающие соединения через %2, поэтому они хранятся %3, если в строке не сказано иное.</translation>
    </message>
    <message>
        <source>No connection is kept.</source>
        <translation>Соединения не сохраняются.</translation>
    </message>
    <message>
        <source>A request over 1 MB is not repeated.</source>
        <translation>Запрос больше 1 МБ не повторяется.</translation>
    </message>
    <message>
        <source>The cause is HAProxy&apos;s termination state: sH is a timeout, SC a refused connection, SH a lost one.</source>
        <translation>Причина — это termination state из HAProxy: sH — таймаут, SC — отказ в соединении, SH — обрыв.</translation>
    </message>
    <message>
        <source>Load it after your own config, with a second -f. Its empty defaults section keeps your defaults away from these calls.</source>
        <translation>Загрузите файл после своей конфигурации вторым ключом -f. Его пустая секция defaults ограждает эти вызовы от ваших настроек по умолчанию.</translation>
    </message>
    <message>
        <source>Retries are off: they would also cover methods that this row does not vouch for.</source>
        <translation>Ретраи выключены: они затронули бы и методы, за которые эта строка не ручается.</translation>
    </message>
    <message>
        <source>Include it in your http block. It adds a server of its own, and changes no other.</source>
        <translation>Подключите файл через include в своём блоке http. Он добавляет отдельный server и не меняет остальные.</translation>
    </message>
    <message>
        <source>In the path of “%1”, ** stands for one segment, since it is not at the end.</source>
        <translation>В пути вызова «%1» ** означает один сегмент, так как стоит не в конце.</translation>
    </message>
    <message>
        <source>“%1” has a CA file but no TLS, so nothing is encrypted or verified.</source>
        <translation>У сервиса «%1» указан файл CA, но выключен TLS, поэтому ничего не шифруется и не проверяется.</translation>
    </message>
    <message>
        <source>Retries are off: the key “%1” is not read, so the row may mean something else.</source>
        <translation>Ретраи выключены: ключ «%1» не читается, и строка может означать другое.</translation>
    </message>
    <message>
        <source>idle timeout</source>
        <translation>таймаут простоя</translation>
    </message>
    <message>
        <source>As exported, the worst case of “%1” is unbounded, not %3: a slow body is not cut in time. If bodies come at once, it is %2.</source>
        <translation>После экспорта худший случай сценария «%1» не ограничен, хотя в проекте он %3: медленная передача тела вовремя не прерывается. Если тело передаётся сразу, худший случай — %2.</translation>
    </message>
    <message>
        <source>Below the path of “%1”, a POST or PATCH gets its timeouts and no retries. If those are safe to repeat too, end the path with /**.</source>
        <translation>Ниже пути вызова «%1» запросы POST и PATCH получают его таймауты, но не ретраи. Если их тоже можно повторять, закончите путь на /**.</translation>
    </message>
    <message>
        <source>“%1” and “%2” both cover %3. It gets the settings of the first, and is repeated only as far as both allow.</source>
        <translation>Запрос %3 подходит и под «%1», и под «%2». Он получает настройки первого вызова и повторяется, только если это разрешают оба.</translation>
    </message>
    <message>
        <source>Traefik, to merge</source>
        <translation>Traefik, фрагмент</translation>
    </message>
    <message>
        <source>Routers and services alone, for a team that has its own Traefik.</source>
        <translation>Только роутеры и сервисы — для команды, у которой уже есть Traefik.</translation>
    </message>
    <message>
        <source>nginx, to merge</source>
        <translation>nginx, фрагмент</translation>
    </message>
    <message>
        <source>A server to include, for a team that has its own nginx.</source>
        <translation>Блок server для include — для команды, у которой уже есть nginx.</translation>
    </message>
    <message>
        <source>HAProxy, to merge</source>
        <translation>HAProxy, фрагмент</translation>
    </message>
    <message>
        <source>A frontend and its backends, for a team that has its own HAProxy.</source>
        <translation>Frontend и его backend-секции — для команды, у которой уже есть HAProxy.</translation>
    </message>
    <message>
        <source>For your wiki. In Data Center, paste it through Insert, Markup. In Confluence Cloud, paste the Markdown export instead, or import the Word file.</source>
        <translation>Для вики. В Data Center вставьте через меню «Вставить → Разметка». В Confluence Cloud вставьте экспорт в Markdown или импортируйте файл Word.</translation>
    </message>
    <message>
        <source>Traefik takes a lost HTTP/2 connection for a 500 if it was closed, and for a 502 if it was reset.</source>
        <translation>Обрыв соединения HTTP/2 Traefik принимает за ответ 500, если оно закрыто, и за 502, если оно сброшено.</translation>
    </message>
    <message>
        <source>Warning: Traefik&apos;s breaker has no minimum of calls. After a start or a quiet spell, one failure opens it.</source>
        <translation>Внимание: у circuit breaker Traefik нет минимума вызовов. После запуска или затишья его открывает одна ошибка.</translation>
    </message>
    <message>
        <source>Traefik&apos;s breaker has no minimum of calls: at this traffic, one or two failures would open it.</source>
        <translation>У circuit breaker Traefik нет минимума вызовов: при такой нагрузке его открывали бы одна-две ошибки.</translation>
    </message>
    <message>
        <source>An upload that the partner does not read can hold its place until the partner closes the connection.</source>
        <translation>Запрос, тело которого партнёр не читает, может занимать место, пока партнёр не закроет соединение.</translation>
    </message>
    <message>
        <source>A TLS handshake has a fixed limit of its own, %1.</source>
        <translation>У рукопожатия TLS свой неизменяемый предел: %1.</translation>
    </message>
    <message>
        <source>An attempt is timed from the end of its request to the start of its answer: a slow body, or an upload that the partner does not read, is never cut.</source>
        <translation>Время попытки считается от конца запроса до начала ответа: медленный ответ и запрос, тело которого партнёр не читает, не прерываются.</translation>
    </message>
    <message>
        <source>Traefik may send a request again if a kept connection closes under it. So what must not be repeated gets a new connection each time.</source>
        <translation>Если сохранённое соединение рвётся во время запроса, Traefik может отправить запрос снова. Поэтому то, что нельзя повторять, каждый раз получает новое соединение.</translation>
    </message>
    <message>
        <source>Put it in the directory of your file provider. Its routers use the entry point “%1”: give that an address that only the caller can reach, and a readTimeout of 0s.</source>
        <translation>Положите файл в каталог своего file provider. Роутеры используют точку входа «%1»: задайте ей адрес, доступный только вызывающему сервису, и readTimeout 0s.</translation>
    </message>
    <message>
        <source>Such as /orders/{id}; it covers what lies below too. For gRPC, /package.Service/Method.</source>
        <translation>Например, /orders/{id}; охватывает и всё, что ниже. Для gRPC — /package.Service/Method.</translation>
    </message>
    <message>
        <source>Keep idle for</source>
        <translation>Хранить соединение</translation>
    </message>
    <message>
        <source>How long the caller keeps an unused connection. Make it shorter than the callee&apos;s.</source>
        <translation>Сколько вызывающий хранит простаивающее соединение. Задайте меньше, чем у вызываемого.</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>Файл CA</translation>
    </message>
    <message>
        <source>The certificates that its TLS is checked against: a PEM file where the caller runs.</source>
        <translation>Сертификаты, по которым проверяется его TLS: PEM-файл там, где работает вызывающий.</translation>
    </message>
    <message>
        <source>the system&apos;s</source>
        <translation>системный</translation>
    </message>
    <message>
        <source>Closes idle after</source>
        <translation>Закрывает после простоя</translation>
    </message>
    <message>
        <source>It, or the balancer before it, closes a connection that is unused for this long.</source>
        <translation>Через это время простоя сервис или балансировщик перед ним закрывает соединение.</translation>
    </message>
    <message>
        <source>Container port</source>
        <translation>Порт контейнера</translation>
    </message>
    <message>
        <source>For probes and Chaos Mesh: the port inside the pod, which may not be the address&apos;s.</source>
        <translation>Для проб и Chaos Mesh: порт внутри пода, он может отличаться от порта в адресе.</translation>
    </message>
    <message>
        <source>Nothing limits the wait, so it would never end.</source>
        <translation>Ожидание ничем не ограничено и никогда бы не закончилось.</translation>
    </message>
    <message>
        <source>It would wait up to %1.</source>
        <translation>Пришлось бы ждать до %1.</translation>
    </message>
    <message>
        <source>the proof was stopped</source>
        <translation>испытание остановлено</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>пропущен</translation>
    </message>
    <message>
        <source>held</source>
        <translation>пройден</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>ПРОВАЛ</translation>
    </message>
    <message numerus="yes">
        <source>%n held</source>
        <translation>
            <numerusform>пройден %n тест</numerusform>
            <numerusform>пройдено %n теста</numerusform>
            <numerusform>пройдено %n тестов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>провален %n</numerusform>
            <numerusform>провалено %n</numerusform>
            <numerusform>провалено %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <translation>
            <numerusform>пропущен %n</numerusform>
            <numerusform>пропущено %n</numerusform>
            <numerusform>пропущено %n</numerusform>
        </translation>
    </message>
    <message>
        <source>the design has no calls to prove</source>
        <translation>в проекте нет вызовов для испытания</translation>
    </message>
    <message>
        <source>Every scenario</source>
        <translation>Все тесты</translation>
    </message>
    <message>
        <source>The export leaves it out.</source>
        <translation>В экспорт не входит.</translation>
    </message>
    <message>
        <source>%1 does not run the export: %2</source>
        <translation>%1 не запускается с этим экспортом: %2</translation>
    </message>
    <message>
        <source>“%1” cannot be proved; these can: %2</source>
        <translation>«%1» испытать нельзя; можно: %2</translation>
    </message>
    <message>
        <source>%1 is not a program</source>
        <translation>%1 — не программа</translation>
    </message>
    <message>
        <source>%1 is not installed: there is no program “%2” on the PATH</source>
        <translation>%1 не установлен: в PATH нет программы «%2»</translation>
    </message>
    <message>
        <source>connections: %1</source>
        <translation>соединений: %1</translation>
    </message>
    <message>
        <source>let through: %1</source>
        <translation>дошло запросов: %1</translation>
    </message>
    <message>
        <source>sent: %1</source>
        <translation>отправок: %1</translation>
    </message>
    <message>
        <source>and %1 more a second</source>
        <translation>и ещё %1 в секунду</translation>
    </message>
    <message>
        <source>the fixed reply, %1</source>
        <translation>готовый ответ, %1</translation>
    </message>
    <message>
        <source>an error</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>прервано</translation>
    </message>
    <message>
        <source>no limit, as the report warns</source>
        <translation>без предела, о чём сказано в отчёте</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>сразу</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>через %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>not before %1</source>
        <translation>не раньше %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>не позже %1</translation>
    </message>
    <message>
        <source>changed on the way</source>
        <translation>изменён по дороге</translation>
    </message>
    <message>
        <source>still waiting</source>
        <translation>всё ещё ждёт</translation>
    </message>
    <message>
        <source>another body</source>
        <translation>другое тело ответа</translation>
    </message>
    <message>
        <source>The partner is healthy</source>
        <translation>Партнёр исправен</translation>
    </message>
    <message>
        <source>without Idempotency-Key</source>
        <translation>без Idempotency-Key</translation>
    </message>
    <message>
        <source>with Idempotency-Key</source>
        <translation>с Idempotency-Key</translation>
    </message>
    <message>
        <source>A kept connection closes under a request that must not be repeated</source>
        <translation>Сохранённое соединение рвётся на запросе, который нельзя повторять</translation>
    </message>
    <message>
        <source>The first attempt fails, and the second succeeds</source>
        <translation>Первая попытка неудачна, вторая успешна</translation>
    </message>
    <message>
        <source>The partner asks for a wait of 1 s</source>
        <translation>Партнёр просит подождать 1 с</translation>
    </message>
    <message>
        <source>The partner asks for a wait, which the row ignores</source>
        <translation>Партнёр просит подождать, а строка это игнорирует</translation>
    </message>
    <message>
        <source>The answer&apos;s body trickles</source>
        <translation>Тело ответа приходит по капле</translation>
    </message>
    <message>
        <source>The partner does not read a 20 MB upload</source>
        <translation>Партнёр не читает запрос в 20 МБ</translation>
    </message>
    <message>
        <source>The partner refuses connections</source>
        <translation>Партнёр отказывает в соединении</translation>
    </message>
    <message>
        <source>Connecting hangs</source>
        <translation>Соединение не устанавливается</translation>
    </message>
    <message>
        <source>The TLS handshake stalls</source>
        <translation>Рукопожатие TLS зависает</translation>
    </message>
    <message>
        <source>The certificate is not from the trusted authority</source>
        <translation>Сертификат выдан не доверенным центром</translation>
    </message>
    <message>
        <source>Two requests, one after the other</source>
        <translation>Два запроса подряд</translation>
    </message>
    <message>
        <source>Two requests, further apart than the idle timeout</source>
        <translation>Два запроса с перерывом дольше таймаута простоя</translation>
    </message>
    <message>
        <source>It needs over %1 requests at once.</source>
        <translation>Нужно больше %1 запросов разом.</translation>
    </message>
    <message>
        <source>One more request at once than the bulkhead&apos;s %1</source>
        <translation>На один одновременный запрос больше, чем мест в bulkhead (%1)</translation>
    </message>
    <message>
        <source>A place comes free within the wait</source>
        <translation>Место освобождается за время ожидания</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) in a row, over the quota</source>
        <translation>
            <numerusform>%n запрос подряд, сверх квоты</numerusform>
            <numerusform>%n запроса подряд, сверх квоты</numerusform>
            <numerusform>%n запросов подряд, сверх квоты</numerusform>
        </translation>
    </message>
    <message>
        <source>An outage opens the breaker</source>
        <translation>Сбой открывает circuit breaker</translation>
    </message>
    <message>
        <source>The row&apos;s limits and pauses let too few calls fail within its window.</source>
        <translation>При лимитах и паузах этой строки в окно circuit breaker попадает слишком мало ошибок.</translation>
    </message>
    <message>
        <source>Its times are too short to be seen from outside.</source>
        <translation>Интервалы слишком коротки, чтобы увидеть их со стороны.</translation>
    </message>
    <message>
        <source>to stand in for a partner with TLS, openssl must be installed</source>
        <translation>чтобы подменить партнёра с TLS, нужен установленный openssl</translation>
    </message>
    <message>
        <source>The partner answers %1</source>
        <translation>Партнёр отвечает %1</translation>
    </message>
    <message>
        <source>The partner drops the connection</source>
        <translation>Партнёр рвёт соединение</translation>
    </message>
    <message>
        <source>The partner never answers</source>
        <translation>Партнёр не отвечает</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Испытать</translation>
    </message>
    <message>
        <source>Run this export on the real program, against stand-ins, row by row.</source>
        <translation>Запустить этот экспорт на настоящей программе с имитаторами партнёров и испытать каждую строку.</translation>
    </message>
    <message>
        <source>These files in %1 are not as Seawall wrote them: %2. Replace them?</source>
        <translation>Эти файлы в %1 созданы не в Seawall или изменены: %2. Заменить их?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Choose the program…</source>
        <translation>Выбрать программу…</translation>
    </message>
    <message>
        <source>Run the long ones too</source>
        <translation>Выполнить и долгие</translation>
    </message>
    <message>
        <source>Save the result…</source>
        <translation>Сохранить результат…</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Испытание</translation>
    </message>
    <message>
        <source>Back to the config</source>
        <translation>Назад к конфигурации</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>Работает %1…</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Scenarios done: %1 of %2</source>
        <translation>Выполнено тестов: %1 из %2</translation>
    </message>
    <message>
        <source>Nothing is proved</source>
        <translation>Испытание не проведено</translation>
    </message>
    <message>
        <source>Run on %1. Expected is what the design says, but for the differences in the fidelity report.</source>
        <translation>Испытано на %1. Ожидается то, что сказано в проекте, с поправками из отчёта о точности.</translation>
    </message>
    <message>
        <source>The design has changed since. Prove it again.</source>
        <translation>С тех пор проект изменился. Испытайте его снова.</translation>
    </message>
    <message>
        <source>The %1 that is installed here is started on this export, and stand-ins on this computer play every partner. No address from the design is contacted.</source>
        <translation>Установленный здесь %1 запускается с этим экспортом, а роль всех партнёров играют имитаторы на этом компьютере. К адресам из проекта никто не обращается.</translation>
    </message>
    <message>
        <source>Each row meets errors, silence, lost connections, slow bodies and overload, as far as they apply to it. Requests to neighbouring paths show that its retries cover nothing else.</source>
        <translation>Каждая строка проходит через ошибки, молчание, обрывы, медленные ответы и перегрузку — через то, что к ней относится. Запросы к соседним путям показывают, что её ретраи не затрагивают ничего лишнего.</translation>
    </message>
    <message>
        <source>Only what failed is shown. Save the result to see all.</source>
        <translation>Показаны только провалы. Чтобы увидеть всё, сохраните результат.</translation>
    </message>
    <message>
        <source>The timeout ends first, so a slow connection counts as a timeout.</source>
        <translation>Таймаут истекает раньше, поэтому медленное соединение считается таймаутом.</translation>
    </message>
    <message>
        <source>A request that waits for another&apos;s connection can wait longer, up to its timeout.</source>
        <translation>Запрос, который ждёт соединения, начатого другим запросом, может ждать дольше — до своего таймаута.</translation>
    </message>
    <message>
        <source>A connection is closed after %1 to %2 of idleness, or when .NET renews the client&apos;s handler.</source>
        <translation>Соединение закрывается после простоя от %1 до %2 или когда .NET обновляет обработчик клиента.</translation>
    </message>
    <message>
        <source>A wait of up to %1 is always begun, and is cut if the call&apos;s worst case ends first.</source>
        <translation>Ожидание не дольше %1 начинается всегда и обрывается, если раньше истекает худший случай вызова.</translation>
    </message>
    <message>
        <source>It looks at the last %1, from %2 calls on, and sends one probe. An attempt that the application cancels is a failure, and an answer that is no failure is a success.</source>
        <translation>Учитываются последние %1, если вызовов не меньше %2; пробный вызов один. Попытка, которую отменило приложение, считается сбоем, а любой ответ, кроме сбоя, — успехом.</translation>
    </message>
    <message>
        <source>Calls that the open breaker refuses count against it.</source>
        <translation>Квоту расходуют и вызовы, которые отклонил сработавший circuit breaker.</translation>
    </message>
    <message>
        <source>Every answer is read whole, into memory, before it is handed over: do not use these clients for streams. A request without a body gets an empty one, or .NET would repeat it by itself.</source>
        <translation>Каждый ответ целиком читается в память и только потом передаётся приложению: не используйте эти клиенты для потоковой передачи. Запрос без тела получает пустое тело, иначе .NET повторял бы его сам.</translation>
    </message>
    <message>
        <source>A request whose body can be read only once, such as a network stream, cannot be retried.</source>
        <translation>Запрос, тело которого можно прочитать лишь один раз (например, сетевой поток), повторить нельзя.</translation>
    </message>
    <message>
        <source>A call that is not idempotent follows no redirects.</source>
        <translation>Неидемпотентный вызов не следует перенаправлениям.</translation>
    </message>
    <message>
        <source>It needs .NET 8 and the package Microsoft.Extensions.Http.Resilience 9.2.0, which brings Polly 8.4.2, or later ones. Each call has a named HttpClient of its own.</source>
        <translation>Нужны .NET 8 и пакет Microsoft.Extensions.Http.Resilience 9.2.0, с которым ставится Polly 8.4.2, либо более новые версии. У каждого вызова свой именованный HttpClient.</translation>
    </message>
    <message>
        <source>Requests and answers of calls with a buffering middleware are passed on only when whole, so they cannot be streams. Keep it: without it, Traefik can turn a retried error into 200.</source>
        <translation>Запросы и ответы вызовов с middleware buffering передаются только целиком, поэтому потоковыми быть не могут. Не убирайте его: без него Traefik при ретраях может превратить ошибку в ответ 200.</translation>
    </message>
    <message>
        <source>An upload that the partner does not read holds its place until the application gives up.</source>
        <translation>Запрос, тело которого партнёр не читает, занимает место, пока приложение не перестанет ждать.</translation>
    </message>
    <message>
        <source>Half of the connections that are no longer needed are closed every %1, so after a burst a few outlast it. All calls share the shortest idle timeout.</source>
        <translation>Каждые %1 закрывается половина ненужных соединений, поэтому после всплеска несколько из них живут дольше. Для всех вызовов действует самый короткий таймаут простоя.</translation>
    </message>
    <message>
        <source>Placeholder: “%1” has no namespace, so “default” is written.</source>
        <translation>Заглушка: у «%1» нет пространства имён, поэтому записано «default».</translation>
    </message>
    <message numerus="yes">
        <source>It is left out: Chaos Mesh hits whole pods, and %1 of %n instance(s) is less than one.</source>
        <translation>
            <numerusform>Не экспортируется: Chaos Mesh действует на поды целиком, а %1 от %n экземпляра — меньше одного.</numerusform>
            <numerusform>Не экспортируется: Chaos Mesh действует на поды целиком, а %1 от %n экземпляров — меньше одного.</numerusform>
            <numerusform>Не экспортируется: Chaos Mesh действует на поды целиком, а %1 от %n экземпляров — меньше одного.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” must run %n pod(s): the fault hits %2 of them, which is %3, for the design&apos;s %4.</source>
        <translation>
            <numerusform>У «%1» должен работать %n под: сбой затронет %2 из них, то есть %3; в проекте — %4.</numerusform>
            <numerusform>У «%1» должно работать %n пода: сбой затронет %2 из них, то есть %3; в проекте — %4.</numerusform>
            <numerusform>У «%1» должно работать %n подов: сбой затронет %2 из них, то есть %3; в проекте — %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every packet that it sends is delayed, so its own calls are slow too, and a new connection waits several times as long.</source>
        <translation>Задерживается каждый отправленный им пакет, поэтому замедляются и его собственные вызовы, а новое соединение ждёт в несколько раз дольше.</translation>
    </message>
    <message>
        <source>This needs plain HTTP and the service&apos;s containerPort.</source>
        <translation>Для этого нужны HTTP без шифрования и containerPort сервиса.</translation>
    </message>
    <message>
        <source>A pod that is hit does the work and then answers 503 to everything on that port, probes included. Connections that are already open are not affected.</source>
        <translation>Затронутый под выполняет работу, а затем отвечает 503 на всё, что пришло на этот порт, включая пробы. Уже открытых соединений это не касается.</translation>
    </message>
    <message>
        <source>Whole pods are stopped.</source>
        <translation>Поды останавливаются целиком.</translation>
    </message>
    <message>
        <source>Retries are off: the Gateway API&apos;s would also repeat a request that was sent.</source>
        <translation>Ретраи выключены: Gateway API повторял бы и уже отправленный запрос.</translation>
    </message>
    <message>
        <source>The API asks for timeouts, resets and failures to connect to be retried, listed or not; Istio retries only the last.</source>
        <translation>API предписывает повторять после таймаута, обрыва и ошибки соединения, даже если их нет в списке; Istio повторяет только после ошибки соединения.</translation>
    </message>
    <message>
        <source>5xx is written as 500, 502, 503 and 504.</source>
        <translation>5xx записано как 500, 502, 503 и 504.</translation>
    </message>
    <message>
        <source>An implementation need not take any status but 500, 502, 503 and 504.</source>
        <translation>Реализация не обязана принимать статусы, кроме 500, 502, 503 и 504.</translation>
    </message>
    <message>
        <source>Placeholder: “%1” is outside the cluster. Its routes apply only to calls to a Service “%2”, which you must point at %3.</source>
        <translation>Заглушка: «%1» находится вне кластера. Его маршруты действуют только на вызовы Service «%2», который нужно направить на %3.</translation>
    </message>
    <message>
        <source>A route cannot read TLS: call “%1” without it, and have the mesh add it and check the certificate against %2. Nothing in this file does that.</source>
        <translation>Маршрут не видит запросов внутри TLS: вызывайте «%1» без TLS, а mesh пусть добавляет его и проверяет сертификат по %2. В этом файле это не настроено.</translation>
    </message>
    <message>
        <source>A route cannot tell callers apart, so the rows of “%1” for “%2” are here too.</source>
        <translation>Маршрут не различает вызывающие сервисы, поэтому здесь есть и строки «%1» для «%2».</translation>
    </message>
    <message>
        <source>Istio&apos;s default retries repeat a sent gRPC call on UNAVAILABLE and CANCELLED, which is not safe for “%1”. Switch them off in the mesh.</source>
        <translation>Стандартные ретраи Istio повторяют отправленный вызов gRPC при UNAVAILABLE и CANCELLED, а для «%1» это небезопасно. Выключите их в настройках mesh.</translation>
    </message>
    <message>
        <source>A GRPCRoute has no timeouts and no retries: use the gRPC export.</source>
        <translation>В GRPCRoute нет ни таймаутов, ни ретраев: используйте экспорт для gRPC.</translation>
    </message>
    <message>
        <source>The paths of “%1” need regular expressions, which an implementation may lack or try in any order. The retries are safe in every order. The timeouts hold only if the last and shortest, /.*, is tried last, as in Istio.</source>
        <translation>Для путей «%1» нужны регулярные выражения, а реализация может их не поддерживать или проверять в любом порядке. Ретраи безопасны при любом порядке. Таймауты действуют, только если последнее и самое короткое выражение, /.*, проверяется последним, как в Istio.</translation>
    </message>
    <message>
        <source>It is left out: an HTTPRoute cannot match its method or path.</source>
        <translation>Не экспортируется: в HTTPRoute нельзя задать такой метод или путь.</translation>
    </message>
    <message>
        <source>“%1” has fewer retries or none for %2: they could reach another row&apos;s requests.</source>
        <translation>У «%1» ретраи для %2 ограничены или выключены: они могли бы затронуть запросы другой строки.</translation>
    </message>
    <message>
        <source>It holds only if the implementation prefers this row&apos;s regular expression.</source>
        <translation>Действует, только если реализация выберет регулярное выражение этой строки.</translation>
    </message>
    <message>
        <source>A rule without retries gets the implementation&apos;s own, if it has any.</source>
        <translation>Правило без ретраев получает стандартные ретраи реализации, если они у неё есть.</translation>
    </message>
    <message>
        <source>The application must send Idempotency-Key, and the implementation must match headers by regular expression; otherwise the rule without retries applies.</source>
        <translation>Приложение должно отправлять Idempotency-Key, а реализация — сверять заголовки с регулярным выражением; иначе действует правило без ретраев.</translation>
    </message>
    <message>
        <source>%1 is written as the least pause; growth and jitter are the implementation&apos;s, and Istio&apos;s pauses may be shorter.</source>
        <translation>%1 записано как наименьшая пауза; рост пауз и джиттер зависят от реализации, а в Istio паузы могут быть короче.</translation>
    </message>
    <message>
        <source>An HTTPRoute has no such setting.</source>
        <translation>В HTTPRoute нет такой настройки.</translation>
    </message>
    <message>
        <source>For a mesh; apply it in the caller&apos;s namespace. The routes serve every client there, and from the callee&apos;s own namespace every client in the mesh. They merge with other routes of the same Service.</source>
        <translation>Для service mesh; применяйте в пространстве имён вызывающего сервиса. Маршруты действуют на всех клиентов в нём, а из пространства имён вызываемого сервиса — на всех клиентов mesh. Они объединяются с другими маршрутами того же Service.</translation>
    </message>
    <message>
        <source>Retries need the experimental channel. With the standard one, kubectl refuses the routes that have them, and a laxer tool applies those without their retries.</source>
        <translation>Для ретраев нужен канал experimental. На канале standard kubectl отклонит маршруты с ретраями, а менее строгий инструмент применит их без ретраев.</translation>
    </message>
    <message>
        <source>The standard channel is enough.</source>
        <translation>Достаточно канала standard.</translation>
    </message>
    <message>
        <source>The API cannot switch off an implementation&apos;s default retries. Do that in the mesh, or a request that is not safe to repeat may be repeated.</source>
        <translation>Через этот API нельзя выключить стандартные ретраи реализации. Выключите их в настройках mesh, иначе может повториться запрос, который повторять небезопасно.</translation>
    </message>
    <message>
        <source>Istio reads a floor of 0 as 3, so 1 is written: one retry is always allowed, and more up to %1 of the requests in flight.</source>
        <translation>Минимум 0 Istio понимает как 3, поэтому записано 1: один ретрай разрешён всегда, а сверх того — до %1 от запросов в работе.</translation>
    </message>
    <message>
        <source>The DestinationRule for a service in the mesh goes into that service&apos;s namespace, where Istio adds its subsets to the service&apos;s own rule: give the two the same exportTo. A rule for that host in the caller&apos;s namespace, such as an older export&apos;s, hides it, and the calls get 503.</source>
        <translation>DestinationRule для сервиса внутри mesh создаётся в пространстве имён этого сервиса, где Istio добавляет его subsets к собственному правилу сервиса: задайте обоим одинаковый exportTo. Правило для того же хоста в пространстве имён вызывающего сервиса, например от прежнего экспорта, скроет его, и вызовы будут получать 503.</translation>
    </message>
    <message>
        <source>Mount %1 in the sidecar&apos;s container, with the annotations sidecar.istio.io/userVolume and userVolumeMount.</source>
        <translation>Смонтируйте %1 в контейнер sidecar с помощью аннотаций sidecar.istio.io/userVolume и userVolumeMount.</translation>
    </message>
    <message>
        <source>The Service of “%1” must declare that port as HTTP, or no route applies to it.</source>
        <translation>В Service сервиса «%1» этот порт должен быть объявлен как HTTP, иначе маршруты на него не действуют.</translation>
    </message>
    <message>
        <source>It is left out: Istio refuses the host name “%1”.</source>
        <translation>Не экспортируется: Istio не принимает имя хоста «%1».</translation>
    </message>
    <message>
        <source>The labels of “%1” also select the pods of “%2”, so one may get the routes of the other. Give them different labels.</source>
        <translation>Под метки «%1» подходят и поды «%2», поэтому один сервис может получить маршруты другого. Задайте им разные метки.</translation>
    </message>
    <message>
        <source>Retries are off: they would also cover the requests of “%1”.</source>
        <translation>Ретраи выключены: они затронули бы и запросы «%1».</translation>
    </message>
    <message>
        <source>It is left out: its path is too long to match.</source>
        <translation>Не экспортируется: путь слишком длинный для маршрута.</translation>
    </message>
    <message>
        <source>An object without a namespace belongs in the caller&apos;s. A sidecar reads one VirtualService for a host: for the caller&apos;s pods this one takes the place of the callee&apos;s own, traffic splits included, and their other requests to the host lose Istio&apos;s default retries.</source>
        <translation>Объект без пространства имён применяйте в пространстве имён вызывающего сервиса. Sidecar читает один VirtualService на хост: для подов вызывающего сервиса этот заменяет собственный VirtualService вызываемого, включая разделение трафика, а их остальные запросы к хосту лишаются стандартных ретраев Istio.</translation>
    </message>
    <message>
        <source>Istio reads the DestinationRules for a host from one namespace, and only those that name it most exactly. So those below hide a mesh-wide or wildcard rule: copy from it what you need.</source>
        <translation>Istio читает DestinationRule для хоста из одного пространства имён, и только те, где он назван точнее всего. Поэтому правила ниже скрывают общее правило mesh и правила с маской: перенесите из них то, что нужно.</translation>
    </message>
    <message>
        <source>An upload that the callee does not read is not timed.</source>
        <translation>Если вызываемый сервис не читает тело запроса, таймаут не срабатывает.</translation>
    </message>
    <message>
        <source>Placeholder: “%1” has no containerPort, so its probes ask the port “%2”.</source>
        <translation>Заглушка: у «%1» нет containerPort, поэтому его пробы обращаются к порту «%2».</translation>
    </message>
    <message>
        <source>The probes of “%1” ask in HTTP/1.1, and fail on a port that speaks only HTTP/2.</source>
        <translation>Пробы «%1» обращаются по HTTP/1.1 и не пройдут, если порт понимает только HTTP/2.</translation>
    </message>
    <message>
        <source>Each document is a patch, not a whole Deployment: list this file under patches in Kustomize, or give kubectl patch one document at a time. The Deployment and its container are assumed to be named after the service.</source>
        <translation>Каждый документ — это патч, а не целый Deployment: укажите этот файл в разделе patches в Kustomize или передавайте документы в kubectl patch по одному. Предполагается, что Deployment и его контейнер названы так же, как сервис.</translation>
    </message>
    <message>
        <source>For the platform team, if your mesh reads HTTPRoute and GRPCRoute.</source>
        <translation>Для платформенной команды, если ваш service mesh читает HTTPRoute и GRPCRoute.</translation>
    </message>
    <message>
        <source>Traefik logs each attempt, and why it failed, only at the level DEBUG.</source>
        <translation>Traefik пишет в журнал каждую попытку и причину её неудачи только на уровне DEBUG.</translation>
    </message>
    <message>
        <source>It looks like “%1”, so the design means something other than it says.</source>
        <translation>Похоже, имелся в виду «%1», и проект означает не то, что в нём написано.</translation>
    </message>
    <message>
        <source>Read it as “%1”, with no retries</source>
        <translation>Читать как «%1», без ретраев</translation>
    </message>
    <message>
        <source>Correct the key; or give the right field its value in the studio, and then set the key aside. If it is your own, start it with x-.</source>
        <translation>Исправьте ключ или задайте значение нужного поля в программе, а затем отложите ключ. Если он ваш собственный, начните его с x-.</translation>
    </message>
    <message>
        <source>answer %1</source>
        <translation>ответ %1</translation>
    </message>
    <message>
        <source>Merge virtual_hosts into your route_config, http_filters into your connection manager, clusters into static_resources, and layered_runtime into the top level. The manager needs strip_any_host_port: true, delayed_close_timeout: 0s, and a stream_idle_timeout above every timeout here.</source>
        <translation>Добавьте virtual_hosts в свой route_config, http_filters — в connection manager, clusters — в static_resources, а layered_runtime — на верхний уровень. В connection manager нужны strip_any_host_port: true, delayed_close_timeout: 0s и stream_idle_timeout больше любого таймаута из этого файла.</translation>
    </message>
    <message>
        <source>If a partner drops a request that came on a client&apos;s kept connection, HAProxy closes that without an answer, and many clients then send the request again. So the application&apos;s connections are closed after each answer; those to partners are kept.</source>
        <translation>Если партнёр обрывает запрос, пришедший по сохранённому соединению клиента, HAProxy закрывает это соединение без ответа, и многие клиенты отправляют запрос снова. Поэтому соединения приложения закрываются после каждого ответа, а соединения с партнёрами сохраняются.</translation>
    </message>
    <message>
        <source>If a kept connection closes under a GET, or under a request with Idempotency-Key and no body, Traefik sends it again, and does not count that as an attempt.</source>
        <translation>Если сохранённое соединение рвётся во время GET или запроса без тела с Idempotency-Key, Traefik отправляет его снова и не считает это попыткой.</translation>
    </message>
    <message>
        <source>there is no encoding “%1”; the usual ones are: %2</source>
        <translation>кодировки «%1» нет; обычные кодировки: %2</translation>
    </message>
    <message>
        <source>Of the text files to import, such as Windows-1251.</source>
        <translation>Кодировка импортируемых текстовых файлов, например Windows-1251.</translation>
    </message>
    <message>
        <source>the limit is %1 rows</source>
        <translation>строк может быть не больше %1</translation>
    </message>
    <message>
        <source>It is read as %1, and some bytes are not letters in it: see “�” on line %2.</source>
        <translation>Файл прочитан как %1, но некоторые байты в этой кодировке не буквы: см. «�» в строке %2.</translation>
    </message>
    <message>
        <source>It is read as %1. If letters look wrong, choose another encoding.</source>
        <translation>Файл прочитан как %1. Если буквы искажены, выберите другую кодировку.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Find the encoding</source>
        <translation>Определить кодировку</translation>
    </message>
    <message>
        <source>Press Play and lower the partner&apos;s health, pick a script, or send calls by hand.</source>
        <translation>Нажмите «Пуск» и снизьте здоровье партнёра, выберите его поведение или отправляйте вызовы вручную.</translation>
    </message>
    <message>
        <source>Say what changed, and what that does to budgets and findings. NEW may be an edited table or document.</source>
        <translation>Показать, что изменилось и как это влияет на бюджеты и замечания. NEW может быть таблицей или документом с правками.</translation>
    </message>
    <message>
        <source>--for must be customer or engineer</source>
        <translation>в --for нужно customer или engineer</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Почему</translation>
    </message>
    <message>
        <source>not computed: %1</source>
        <translation>не в расчёте: %1</translation>
    </message>
    <message>
        <source>The share of the deadline that a split leaves unspent.</source>
        <translation>Доля дедлайна, которая при распределении остаётся в запасе.</translation>
    </message>
    <message>
        <source>Whom a document is for: customer, or engineer (the default).</source>
        <translation>Для кого документ: customer (заказчик) или engineer (инженер, по умолчанию).</translation>
    </message>
    <message>
        <source>Its sections, with commas between: %1.</source>
        <translation>Разделы документа через запятую: %1.</translation>
    </message>
    <message>
        <source>Add a section on what changed since this design.</source>
        <translation>Добавить раздел об изменениях по сравнению с этим проектом.</translation>
    </message>
    <message>
        <source>Print the design with a document&apos;s edits in it.</source>
        <translation>Вывести проект с принятыми правками из документа.</translation>
    </message>
    <message>
        <source>Usage: seawall-studio [FILE]
Opens the studio, with that design if one is given. For the command line, see seawall --help.</source>
        <translation>Запуск: seawall-studio [ФАЙЛ]
Открывает студию, а если указан файл, то и проект из него. О командной строке: seawall --help.</translation>
    </message>
    <message>
        <source>What failed three times is an outage.</source>
        <translation>Три неудачи подряд — это уже авария.</translation>
    </message>
    <message>
        <source>It is not idempotent, so it is sent once.</source>
        <translation>Вызов не идемпотентен, поэтому отправляется один раз.</translation>
    </message>
    <message>
        <source>Another level retries, and attempts would multiply.</source>
        <translation>Ретраи есть на другом уровне, и попытки перемножились бы.</translation>
    </message>
    <message>
        <source>%1 × its p99 of %2</source>
        <translation>%1 × p99 (%2)</translation>
    </message>
    <message>
        <source>%1: shorter than advised, since the advised timeouts do not fit.</source>
        <translation>%1: меньше рекомендуемого, так как рекомендуемые таймауты не укладываются.</translation>
    </message>
    <message>
        <source>%1: the longest that is advised.</source>
        <translation>%1: наибольший из рекомендуемых.</translation>
    </message>
    <message>
        <source>%1: as advised, and more time would gain little or not fit.</source>
        <translation>%1: в рекомендуемых пределах; больший почти ничего не даст или не уложится.</translation>
    </message>
    <message>
        <source>%1 of its attempts fail, and it is safe to repeat.</source>
        <translation>%1 попыток заканчиваются сбоем, а повторять вызов безопасно.</translation>
    </message>
    <message>
        <source>A retry saves its slowest answers, and it is safe to repeat.</source>
        <translation>Ретрай выручает при самых медленных ответах, а повторять вызов безопасно.</translation>
    </message>
    <message>
        <source>Another attempt would gain little or not fit.</source>
        <translation>Ещё одна попытка почти ничего не даст или не уложится.</translation>
    </message>
    <message>
        <source>Only %1 of the margin of %2 is left: the calls need the rest.</source>
        <translation>От запаса в %2 осталось %1: остальное нужно вызовам.</translation>
    </message>
    <message>
        <source>“%1” is left alone: an external system makes it.</source>
        <translation>Вызов «%1» не изменён: его делает внешняя система.</translation>
    </message>
    <message>
        <source>This may not be the best split: not every combination was tried.</source>
        <translation>Возможно, есть распределение лучше: проверены не все сочетания.</translation>
    </message>
    <message>
        <source>Ask the customer: a cached value, a default, doing it later, answering “in progress”, switching the feature off, or an honest error.</source>
        <translation>Спросите заказчика: кэшированное значение, значение по умолчанию, отложенная обработка, ответ «в обработке», отключение функции или честная ошибка.</translation>
    </message>
    <message>
        <source>Nothing undoes %1</source>
        <translation>У вызова «%1» нет компенсации</translation>
    </message>
    <message>
        <source>If %1 fails after it, the request fails, but what this call did stays done. Write down what undoes it.</source>
        <translation>Если после него не удастся вызов «%1», запрос завершится ошибкой, а сделанное останется в силе. Опишите, как его отменить.</translation>
    </message>
    <message>
        <source>A call that changes something is followed by a step that can fail the flow, and nothing undoes it.</source>
        <translation>За вызовом, который что-то изменяет, идёт шаг, способный сорвать сценарий, а компенсации нет.</translation>
    </message>
    <message>
        <source>The stock stays reserved for an order that was never paid.</source>
        <translation>Товар останется в резерве под заказ, который так и не оплатили.</translation>
    </message>
    <message>
        <source>Write down the compensation, or make this call last.</source>
        <translation>Опишите компенсацию или сделайте этот вызов последним.</translation>
    </message>
    <message>
        <source>Some words about %1 are not computed</source>
        <translation>Часть текста о вызове «%1» не вошла в расчёт</translation>
    </message>
    <message>
        <source>“%1” reaches the documents, but no figure and no export. Choose a reading under the table, or move it to the notes.</source>
        <translation>Текст «%1» попадёт в документы, но не в расчёты и конфигурации. Выберите прочтение под таблицей или перенесите его в заметки.</translation>
    </message>
    <message>
        <source>A cell holds words that were not understood. With no number in them, it is advice.</source>
        <translation>В ячейке есть нераспознанный текст. Если в нём нет чисел, это совет.</translation>
    </message>
    <message>
        <source>The table says one thing, and the budget and the exports another.</source>
        <translation>В таблице написано одно, а в бюджете и конфигурациях — другое.</translation>
    </message>
    <message>
        <source>Choose one of the readings, say it another way, or move the words to the notes.</source>
        <translation>Выберите одно из прочтений, сформулируйте иначе или перенесите текст в заметки.</translation>
    </message>
    <message>
        <source>a row</source>
        <translation>строка есть</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>строка удалена</translation>
    </message>
    <message>
        <source>no row</source>
        <translation>строки нет</translation>
    </message>
    <message>
        <source>If this fails</source>
        <translation>Если недоступно</translation>
    </message>
    <message>
        <source>%1 reads otherwise in the document, which must be carried over by hand: %2</source>
        <translation>%1: в документе другой текст, его нужно перенести вручную: %2</translation>
    </message>
    <message>
        <source>%1 is neither a design nor a policy table</source>
        <translation>%1 — не проект и не таблица политик</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Версия %1</translation>
    </message>
    <message>
        <source>Author: %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Чего касается</translation>
    </message>
    <message>
        <source>What is to be decided</source>
        <translation>Что нужно решить</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Риск</translation>
    </message>
    <message>
        <source>%1. This must be mended, or accepted as a risk.</source>
        <translation>%1. Это нужно исправить или принять как риск.</translation>
    </message>
    <message>
        <source>What users see when a partner fails</source>
        <translation>Что увидит пользователь при отказе партнёра</translation>
    </message>
    <message>
        <source>Decisions still open</source>
        <translation>Открытые вопросы</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Их нет.</translation>
    </message>
    <message>
        <source>What changed since %1</source>
        <translation>Что изменилось после версии %1</translation>
    </message>
    <message>
        <source>A requirement keeps its number from one version to the next, so the numbers have gaps.</source>
        <translation>Номер требования не меняется от версии к версии, поэтому в нумерации есть пропуски.</translation>
    </message>
    <message>
        <source>Owner of the service: %1</source>
        <translation>Владелец сервиса: %1</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>Ответственный: %1</translation>
    </message>
    <message>
        <source>The fallback was approved by: %1</source>
        <translation>Fallback утвердил: %1</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>Заметки: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a person</comment>
        <translation>ФИО</translation>
    </message>
    <message>
        <source>“%1” gets %2 requests a second, and answers in full within %3.</source>
        <translation>Сценарий «%1» при нагрузке %2 запр./с даёт полный ответ не дольше чем за %3.</translation>
    </message>
    <message>
        <source>“%1” gets %2 requests a second, and answers in full.</source>
        <translation>Сценарий «%1» при нагрузке %2 запр./с даёт полный ответ.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Главное</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <comment>section</comment>
        <translation>Лист согласования</translation>
    </message>
    <message>
        <source>99% answer within</source>
        <translation>99% ответов за</translation>
    </message>
    <message>
        <source>nobody waits for it</source>
        <translation>ответа не ждём</translation>
    </message>
    <message>
        <source>a temporary error</source>
        <translation>временная ошибка</translation>
    </message>
    <message>
        <source>“%1”, without waiting for it</source>
        <translation>«%1» без ожидания ответа</translation>
    </message>
    <message>
        <source>at the same time %1</source>
        <translation>параллельно %1</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>затем %1</translation>
    </message>
    <message>
        <source>not decided yet</source>
        <translation>не решено</translation>
    </message>
    <message>
        <source>an external system</source>
        <translation>внешняя система</translation>
    </message>
    <message>
        <source>An external system makes this call, so it is given for information, and asks nothing of us.</source>
        <translation>Этот вызов делает внешняя система. Он приведён для сведения и требований к нам не содержит.</translation>
    </message>
    <message>
        <source>Sender: %1. Broker: %2.</source>
        <translation>Отправитель: %1. Брокер: %2.</translation>
    </message>
    <message>
        <source>Caller: %1. Callee: %2.</source>
        <translation>Кто вызывает: %1. Кого: %2.</translation>
    </message>
    <message>
        <source>Every message shall carry a key, and its consumers shall act on each key only once.</source>
        <translation>Каждое сообщение должно содержать ключ идемпотентности, а получатели должны обрабатывать каждый ключ только один раз.</translation>
    </message>
    <message>
        <source>Every attempt shall carry the same key, so that it takes effect only once.</source>
        <translation>Все попытки должны передавать один и тот же ключ идемпотентности, чтобы операция выполнилась только один раз.</translation>
    </message>
    <message>
        <source>The key is: %1</source>
        <translation>Состав ключа: %1</translation>
    </message>
    <message>
        <source>If a later step fails, this call shall be undone as follows: %1</source>
        <translation>При сбое одного из следующих шагов должна выполняться компенсация: %1</translation>
    </message>
    <message>
        <source>What then happens to the data: %1</source>
        <translation>Что при этом происходит с данными: %1</translation>
    </message>
    <message>
        <source>The user shall not notice the failure.</source>
        <translation>Сбой должен быть незаметен для пользователя.</translation>
    </message>
    <message>
        <source>The message shall be saved in an outbox, in the same transaction as the data, and sent from there.</source>
        <translation>Сообщение должно сохраняться в outbox в одной транзакции с данными и отправляться оттуда.</translation>
    </message>
    <message>
        <source>A message that could not be delivered shall go to the dead-letter queue “%1”.</source>
        <translation>Сообщение, которое не удалось доставить, должно попадать в очередь недоставленных сообщений «%1».</translation>
    </message>
    <message>
        <source>To answer, “%1” makes these calls: %2.</source>
        <translation>Чтобы ответить, «%1» делает вызовы: %2.</translation>
    </message>
    <message>
        <source>An attempt shall wait at most %1 for the broker to confirm.</source>
        <translation>Попытка должна ждать подтверждения брокера не дольше %1.</translation>
    </message>
    <message>
        <source>%1, in the author&apos;s words, which the figures do not take into account: %2</source>
        <translation>%1, дополнительно (в расчётах не учтено): %2</translation>
    </message>
    <message>
        <source>The expected load is %1 requests a second.</source>
        <translation>Расчётная нагрузка — %1 запр./с.</translation>
    </message>
    <message>
        <source>“%2” shall make its calls in this order: %1.</source>
        <translation>«%2» должен выполнять вызовы в таком порядке: %1.</translation>
    </message>
    <message>
        <source>The calls shall be made in this order: %1.</source>
        <translation>Вызовы должны выполняться в таком порядке: %1.</translation>
    </message>
    <message>
        <source>If a later step fails, what undoes this one?</source>
        <translation>Как отменить этот шаг, если не удастся один из следующих?</translation>
    </message>
    <message>
        <source>We answer that it is in progress, do not send it again, and find out the outcome later.</source>
        <translation>Отвечаем «в обработке», повторно не отправляем и выясняем результат позже.</translation>
    </message>
    <message>
        <source>The application must answer “in progress”, and find out the outcome.</source>
        <translation>Приложение должно ответить «в обработке» и выяснить результат.</translation>
    </message>
    <message>
        <source>The fixed reply is served, but the application must find out the outcome.</source>
        <translation>Фиксированный ответ отдаётся, но выяснить результат должно приложение.</translation>
    </message>
    <message>
        <source>Save it to a file to get its pictures too.</source>
        <translation>Чтобы получить и рисунки, сохраните документ в файл.</translation>
    </message>
    <message>
        <source>Attach the pictures in the folder %1 to the page.</source>
        <translation>Прикрепите к странице рисунки из папки %1.</translation>
    </message>
    <message>
        <source>nothing is written, since %1 has files that are not as Seawall wrote them: %2</source>
        <translation>ничего не записано: в %1 есть файлы, созданные или изменённые не в Seawall: %2</translation>
    </message>
    <message>
        <source>By its name, the protocol is taken to be %1.</source>
        <translation>Судя по названию, протокол — %1.</translation>
    </message>
    <message>
        <source>“%1” is read as “%2”, and the words are kept.</source>
        <translation>«%1» прочитано как «%2», исходный текст сохранён.</translation>
    </message>
    <message>
        <source>1. Fill the table</source>
        <translation>1. Заполните таблицу</translation>
    </message>
    <message>
        <source>Above the table, give the deadline and the requests a second. The Budget page adds up the worst case of every step. If it does not fit, “Split the budget” proposes timeouts and attempts, each with its reason. Below, every problem has a fix, or can be accepted as a risk with a reason.</source>
        <translation>Над таблицей укажите дедлайн и число запросов в секунду. Страница «Бюджет» складывает худшие случаи всех шагов. Если сумма не укладывается, кнопка распределения бюджета предложит таймауты и число попыток и объяснит каждое изменение. Любое замечание внизу окна можно исправить или принять как риск, указав причину.</translation>
    </message>
    <message>
        <source>From the rate and the latency, this page works out how many calls are in flight at once, and recommends a limit. “For all calls” shows what it would overwrite first.</source>
        <translation>По нагрузке и времени ответа страница считает, сколько вызовов идёт одновременно, и рекомендует лимит. Кнопка «Для всех вызовов» сначала показывает, какие значения будут заменены.</translation>
    </message>
    <message>
        <source>Make the partner fail, and see when the breaker opens, how long it stays open, and how it recovers.</source>
        <translation>Устройте партнёру сбой и посмотрите, когда circuit breaker откроется, сколько пробудет открытым и как восстановится.</translation>
    </message>
    <message>
        <source>Add a fault to an experiment, and compare what users get with and without a policy.</source>
        <translation>Добавьте сбой в эксперимент и сравните, что получат пользователи с политикой и без неё.</translation>
    </message>
    <message>
        <source>Export a document for the customer or for engineers, or a config for the platform team; its fidelity report says what the program cannot do. When a document comes back edited, File → Compare with a file lists the edits, for you to accept.</source>
        <translation>Выгрузите документ для заказчика или для инженеров либо конфигурацию для платформенной команды: отчёт о точности покажет, чего программа не умеет. Если документ вернулся с правками, «Файл → Сравнить с файлом» перечислит их, и вы примете нужные.</translation>
    </message>
    <message>
        <source>One request to a dependency: a service, a database or a broker. A flow is the calls that answer one request of a user.</source>
        <translation>Одно обращение к зависимости: сервису, базе данных или брокеру. Сценарий — это вызовы, из которых складывается ответ на один запрос пользователя.</translation>
    </message>
    <message>
        <source>Latency, p50 and p99</source>
        <translation>Время ответа, p50 и p99</translation>
    </message>
    <message>
        <source>How long a healthy partner takes. Half of the answers come within p50, and 99 in 100 within p99.</source>
        <translation>Сколько отвечает исправный партнёр. Половина ответов укладывается в p50, 99 из 100 — в p99.</translation>
    </message>
    <message>
        <source>How long one attempt is waited for. It turns a slow partner into a failed one, which the other policies can deal with. Set it a little above p99.</source>
        <translation>Сколько ждать одну попытку. Таймаут превращает медленного партнёра в отказавшего, а с отказом справятся остальные политики. Ставьте его немного выше p99.</translation>
    </message>
    <message>
        <source>The time in which the user must have an answer. Every timeout, retry and pause has to fit in it. With deadline propagation, each callee is told how much is left.</source>
        <translation>Время, за которое пользователь должен получить ответ (дедлайн). В него должны уложиться все таймауты, ретраи и паузы. При распространении дедлайна каждый вызываемый сервис узнаёт, сколько времени осталось.</translation>
    </message>
    <message>
        <source>Backoff and jitter</source>
        <translation>Экспоненциальная задержка и джиттер</translation>
    </message>
    <message>
        <source>The pause between attempts grows, and jitter makes it random, so that clients do not all come back at once.</source>
        <translation>Пауза между попытками растёт, а джиттер делает её случайной, чтобы клиенты не возвращались все разом.</translation>
    </message>
    <message>
        <source>Another attempt after a failure: 3 attempts are the first try and 2 retries. A retry budget caps retries at a share of all calls.</source>
        <translation>Новая попытка после сбоя: 3 попытки — это первая и 2 ретрая. Бюджет ретраев ограничивает их долю среди всех вызовов. Другие названия: повторы, бюджет повторов.</translation>
    </message>
    <message>
        <source>Compensation and reconciliation</source>
        <translation>Компенсация и сверка</translation>
    </message>
    <message>
        <source>Compensation undoes a step when a later one fails: the stock is released. Reconciliation finds out later what became of a call that got no answer.</source>
        <translation>Компенсация отменяет шаг, если не удался один из следующих: например, снимает резерв. Сверка позже выясняет, чем закончился вызов, оставшийся без ответа.</translation>
    </message>
    <message>
        <source>Doing it twice has the effect of doing it once. A read is so by nature; a payment needs a key, by which the partner knows a repeat. Only such calls are safe to retry.</source>
        <translation>Выполнить дважды — то же, что выполнить один раз. Чтение идемпотентно само по себе; платежу нужен ключ идемпотентности, по которому партнёр узнаёт дубль. Только такие вызовы можно безопасно повторять.</translation>
    </message>
    <message>
        <source>Stops calling a partner that keeps failing. Closed, it lets calls through and counts failures in a sliding window. Open, it refuses at once. Half-open, it lets a few probe calls decide.</source>
        <translation>Прекращает вызывать партнёра, который постоянно отказывает. Закрыт — пропускает вызовы и считает ошибки в скользящем окне. Открыт — сразу отклоняет. Полуоткрыт — пропускает несколько пробных вызовов. Другие названия: размыкатель, предохранитель.</translation>
    </message>
    <message>
        <source>A limit on the calls to one partner that are in flight at once, so that a slow one cannot take every worker. By Little&apos;s law, calls in flight are the rate times the mean latency.</source>
        <translation>Лимит одновременных вызовов одного партнёра: медленный партнёр не займёт все потоки. По закону Литтла число одновременных вызовов равно частоте, умноженной на среднее время ответа. Другое название: переборка.</translation>
    </message>
    <message>
        <source>What is done when a call has failed for good: a cached value, a default, doing it later, answering “in progress” and polling, going on without the feature, or an honest error. It is a business decision, so the customer approves it.</source>
        <translation>Что делать, когда вызов окончательно не удался: взять кэшированное значение или значение по умолчанию, отложить обработку, ответить «в обработке» и опрашивать статус, отключить функцию или показать честную ошибку. Это бизнес-решение, его утверждает заказчик. Другое название: запасной вариант.</translation>
    </message>
    <message>
        <source>Outbox and dead-letter queue</source>
        <translation>Outbox и DLQ</translation>
    </message>
    <message>
        <source>An outbox saves an event in the same transaction as the data, and sends it later, so it is not lost. A dead-letter queue holds the messages that could not be handled.</source>
        <translation>Outbox сохраняет событие в одной транзакции с данными и отправляет его позже, поэтому оно не теряется. В DLQ (очередь недоставленных сообщений) попадает то, что не удалось обработать.</translation>
    </message>
    <message>
        <source>Business refusal</source>
        <translation>Бизнес-отказ</translation>
    </message>
    <message>
        <source>A proper answer of “no”, such as a declined card. It is not a failure, and is not retried.</source>
        <translation>Штатный ответ «нет», например отклонённая карта. Это не сбой, и такой вызов не повторяют.</translation>
    </message>
    <message>
        <source>External partner</source>
        <translation>Внешний партнёр</translation>
    </message>
    <message>
        <source>Somebody else&apos;s system. Its own calls can be described, but their timeouts are not ours to choose.</source>
        <translation>Чужая система. Её собственные вызовы можно описать, но их таймауты выбираем не мы.</translation>
    </message>
    <message>
        <source>Rate limiting and load shedding</source>
        <translation>Ограничение частоты и сброс нагрузки</translation>
    </message>
    <message>
        <source>A service refuses what is over its quota, or has waited too long, and so stays quick for the rest. This backpressure keeps one failure from cascading.</source>
        <translation>Сервис отклоняет запросы сверх квоты или слишком долго ждавшие в очереди и потому быстро отвечает на остальные. Такое обратное давление не даёт сбою перерасти в каскадный отказ.</translation>
    </message>
    <message>
        <source>Liveness and readiness</source>
        <translation>Liveness и readiness</translation>
    </message>
    <message>
        <source>Kubernetes restarts an instance that fails its liveness probe, and sends no traffic to one that fails its readiness probe.</source>
        <translation>Kubernetes перезапускает экземпляр, не прошедший liveness-пробу, и не направляет трафик на тот, что не прошёл readiness-пробу.</translation>
    </message>
    <message>
        <source>the user waits to learn the outcome</source>
        <translation>пользователь узнаёт результат не сразу</translation>
    </message>
    <message>
        <source>In progress. We will tell you the result.</source>
        <translation>В обработке. Мы сообщим результат.</translation>
    </message>
    <message>
        <source>Includes its own calls</source>
        <translation>С вложенными вызовами</translation>
    </message>
    <message>
        <source>As in an SLA: the latency is the whole answer, with the calls that the callee makes.</source>
        <translation>Как в SLA: время ответа уже включает вызовы, которые делает сам партнёр.</translation>
    </message>
    <message>
        <source>The key is made of</source>
        <translation>Состав ключа</translation>
    </message>
    <message>
        <source>What tells a repeat from a new request, such as the order&apos;s number.</source>
        <translation>По чему дубль отличают от нового запроса, например по номеру заказа.</translation>
    </message>
    <message>
        <source>Compensation</source>
        <translation>Компенсация</translation>
    </message>
    <message>
        <source>What undoes this call when a later step fails, such as releasing the stock.</source>
        <translation>Как отменить этот вызов при сбое следующего шага, например снять резерв.</translation>
    </message>
    <message>
        <source>The message is saved in the same transaction as the data, and sent from there.</source>
        <translation>Сообщение сохраняется в одной транзакции с данными и отправляется оттуда.</translation>
    </message>
    <message>
        <source>Dead-letter queue</source>
        <translation>Очередь недоставленных (DLQ)</translation>
    </message>
    <message>
        <source>Where a message goes when every attempt has failed.</source>
        <translation>Куда попадает сообщение, когда все попытки исчерпаны.</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>В обработке</translation>
    </message>
    <message>
        <source>The decision in your own words, for the documents.</source>
        <translation>Решение своими словами, для документов.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Ответственный</translation>
    </message>
    <message>
        <source>Who answers for it.</source>
        <translation>Кто за это отвечает.</translation>
    </message>
    <message>
        <source>Your words in this cell. Documents carry them, but nothing is computed from them.</source>
        <translation>Ваш текст в этой ячейке. Он попадает в документы, но не в расчёты.</translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation>Своими словами</translation>
    </message>
    <message>
        <source>What the documents say of themselves.</source>
        <translation>Реквизиты документов.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>Such as 1.2.</source>
        <translation>Например, 1.2.</translation>
    </message>
    <message>
        <source>As it is to be printed.</source>
        <translation>В том виде, как её нужно напечатать.</translation>
    </message>
    <message>
        <source>today</source>
        <translation>сегодня</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Who wrote the document.</source>
        <translation>Кто составил документ.</translation>
    </message>
    <message>
        <source>Last requirement number</source>
        <translation>Последний номер требования</translation>
    </message>
    <message>
        <source>The highest that was ever given out, so that none is used again.</source>
        <translation>Наибольший из выданных, чтобы номера не использовались повторно.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Requirement number</source>
        <translation>Номер требований</translation>
    </message>
    <message>
        <source>Its requirements in documents start with this number.</source>
        <translation>С этого числа начинаются номера требований в документах.</translation>
    </message>
    <message>
        <source>made from the id</source>
        <translation>по идентификатору</translation>
    </message>
    <message>
        <source>Main flow</source>
        <translation>Основной сценарий</translation>
    </message>
    <message>
        <source>Experiment %1</source>
        <translation>Эксперимент %1</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Событие</translation>
    </message>
    <message>
        <source>to Kafka, through an outbox</source>
        <translation>в Kafka, через outbox</translation>
    </message>
    <message>
        <source>External</source>
        <translation>Внешний</translation>
    </message>
    <message>
        <source>Someone else&apos;s system: a split and the exports leave the calls that it makes alone.</source>
        <translation>Чужая система: её собственные вызовы не меняются при распределении бюджета и не экспортируются.</translation>
    </message>
    <message>
        <source>“%1” cannot make this call, since this call leads to it</source>
        <translation>«%1» не может делать этот вызов: вызов сам к нему ведёт</translation>
    </message>
    <message>
        <source>with its own calls</source>
        <translation>с вложенными вызовами</translation>
    </message>
    <message>
        <source>without its own calls</source>
        <translation>без вложенных вызовов</translation>
    </message>
    <message>
        <source>no retries</source>
        <translation>без ретраев</translation>
    </message>
    <message>
        <source>fixed pause</source>
        <translation>постоянная пауза</translation>
    </message>
    <message>
        <source>growing ×%1</source>
        <translation>рост ×%1</translation>
    </message>
    <message>
        <source>up to %1 at once</source>
        <translation>до %1 одновременно</translation>
    </message>
    <message>
        <source>compensation %1</source>
        <translation>компенсация %1</translation>
    </message>
    <message>
        <source>outbox: yes</source>
        <translation>outbox: да</translation>
    </message>
    <message>
        <source>outbox: no</source>
        <translation>outbox: нет</translation>
    </message>
    <message>
        <source>made of %1</source>
        <translation>состав ключа %1</translation>
    </message>
    <message>
        <source>usually %1</source>
        <translation>обычно %1</translation>
    </message>
    <message>
        <source>external</source>
        <translation>внешний</translation>
    </message>
    <message>
        <source>timeout</source>
        <comment>retry on</comment>
        <translation>таймауте</translation>
    </message>
    <message>
        <source>connect</source>
        <comment>retry on</comment>
        <translation>ошибке соединения</translation>
    </message>
    <message>
        <source>reset</source>
        <comment>retry on</comment>
        <translation>обрыве</translation>
    </message>
    <message>
        <source>natural; key: the order&apos;s number; or none</source>
        <translation>чтение; ключ: номер заказа; нет</translation>
    </message>
    <message>
        <source>cached 5 min; default; defer; pending; disable; error; or your own words</source>
        <translation>кэш 5 мин; по умолчанию; отложить; в обработке; отключить; ошибка — или своими словами</translation>
    </message>
    <message>
        <source>“%1” does not say what the user gets</source>
        <translation>из «%1» не ясно, что получит пользователь</translation>
    </message>
    <message>
        <source>Move to the notes</source>
        <translation>Перенести в заметки</translation>
    </message>
    <message>
        <source>“%1” is kept as your words, and is not computed.</source>
        <translation>«%1» сохранится как ваш текст, но в расчёт не войдёт.</translation>
    </message>
    <message>
        <source>→ may run on after the answer; nobody waits</source>
        <translation>→ может идти и после ответа; его не ждут</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>По шагам</translation>
    </message>
    <message>
        <source>A split of the budget</source>
        <translation>Распределение бюджета</translation>
    </message>
    <message>
        <source>For all calls…</source>
        <translation>Для всех вызовов…</translation>
    </message>
    <message>
        <source>Recommended bulkhead limits</source>
        <translation>Рекомендуемые лимиты bulkhead</translation>
    </message>
    <message>
        <source>All calls</source>
        <translation>Все вызовы</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>An earlier version of this design</source>
        <translation>Прежняя версия этого проекта</translation>
    </message>
    <message>
        <source>The customer</source>
        <translation>Заказчик</translation>
    </message>
    <message>
        <source>Engineers</source>
        <translation>Инженеры</translation>
    </message>
    <message>
        <source>Own choice</source>
        <translation>Свой набор</translation>
    </message>
    <message>
        <source>Leave the changes out</source>
        <translation>Убрать изменения</translation>
    </message>
    <message>
        <source>What changed since…</source>
        <translation>Что изменилось…</translation>
    </message>
    <message>
        <source>Guide and glossary</source>
        <translation>Руководство и словарь</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>Accept the risk…</source>
        <translation>Принять риск…</translation>
    </message>
    <message>
        <source>Accept the ticked</source>
        <translation>Принять отмеченные</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Nothing could be compared</source>
        <translation>Сравнить не удалось</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n изменение</numerusform>
            <numerusform>%n изменения</numerusform>
            <numerusform>%n изменений</numerusform>
        </translation>
    </message>
    <message>
        <source>It says the same as the design.</source>
        <translation>Отличий от проекта нет.</translation>
    </message>
    <message>
        <source>not computed</source>
        <translation>не в расчёте</translation>
    </message>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation>Поиск (Ctrl+F)</translation>
    </message>
    <message>
        <source>Columns and density</source>
        <translation>Столбцы и плотность</translation>
    </message>
    <message>
        <source>Compact rows</source>
        <translation>Компактные строки</translation>
    </message>
    <message>
        <source>All flows</source>
        <translation>Все сценарии</translation>
    </message>
    <message>
        <source>Read these words as:</source>
        <translation>Считать, что это:</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Who calls</source>
        <translation>Кто вызывает</translation>
    </message>
    <message>
        <source>Our service, or the name of another row whose partner makes this call.</source>
        <translation>Наш сервис или название другой строки, если этот вызов делает её партнёр.</translation>
    </message>
    <message>
        <source>“%1” falls past the last row</source>
        <translation>«%1» выходит за последнюю строку</translation>
    </message>
    <message>
        <source>Rows can be moved when they are not sorted or filtered.</source>
        <translation>Чтобы переставлять строки, снимите сортировку и фильтр.</translation>
    </message>
    <message>
        <source>Compare with a file…</source>
        <translation>Сравнить с файлом…</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Восстановить несохранённое</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Отменено: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Возвращено: %1</translation>
    </message>
    <message>
        <source>Seawall did not close properly, and unsaved work on “%1” is kept. File → Recover unsaved work brings it back.</source>
        <translation>Seawall был закрыт аварийно. Несохранённые правки проекта «%1» целы: их вернёт команда «Файл → Восстановить несохранённое».</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>Сравнение с %1</translation>
    </message>
    <message>
        <source>The order of rows changes.</source>
        <translation>Изменён порядок строк.</translation>
    </message>
    <message>
        <source>The accepted risks change.</source>
        <translation>Изменены принятые риски.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more change(s).</source>
        <translation>
            <numerusform>И ещё %n изменение.</numerusform>
            <numerusform>И ещё %n изменения.</numerusform>
            <numerusform>И ещё %n изменений.</numerusform>
        </translation>
    </message>
    <message>
        <source>The flow fits as it is. Success drops, since the split keeps to the advised timeouts and leaves its margin. Lock a timeout to keep it.</source>
        <translation>Сценарий укладывается и сейчас. Вероятность успеха снизится: распределение держится рекомендуемых таймаутов и оставляет запас. Чтобы сохранить таймаут, закрепите его.</translation>
    </message>
    <message>
        <source>Give each dependency a row. Type its name, and after a comma “in parallel”, “nested”, “async” or “external”; Tab goes to the next cell. Write as you would to a colleague. What is understood becomes policy; the rest stays as your words, marked as not computed, with readings on offer under the table. A table from Excel, Word or Confluence can be pasted whole.</source>
        <translation>Одна зависимость — одна строка. Введите название, а через запятую — «параллельно», «вложенный», «асинхронно» или «внешний»; Tab ведёт в следующую ячейку. Пишите так, как написали бы коллеге. Понятое становится политикой, остальное сохраняется вашими словами с пометкой «не в расчёте», а под таблицей появляются варианты прочтения. Таблицу из Excel, Word или Confluence можно вставить целиком.</translation>
    </message>
    <message>
        <source>Credit scoring POST /score. After a comma: in parallel, nested, async or external</source>
        <translation>Скоринг POST /score. Через запятую: параллельно, вложенный, асинхронно или внешний</translation>
    </message>
    <message>
        <source>remark %1</source>
        <translation>примечание %1</translation>
    </message>
    <message>
        <source>Who is called</source>
        <translation>Кого вызывает</translation>
    </message>
    <message>
        <source>Find the mistakes in designs. A file named - is standard input.</source>
        <translation>Найти ошибки в проектах. Файл с именем - означает стандартный ввод.</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>Обслужено</translation>
    </message>
    <message>
        <source>Run every experiment.</source>
        <translation>Выполнить все эксперименты.</translation>
    </message>
    <message>
        <source>--all cannot be given with --experiment or --timeline</source>
        <translation>--all нельзя указывать вместе с --experiment или --timeline</translation>
    </message>
    <message>
        <source>The pool “%1”: places in use on average</source>
        <translation>Пул «%1»: занято мест в среднем</translation>
    </message>
    <message>
        <source>“%1”: connections that its callers may open</source>
        <translation>«%1»: сколько соединений могут открыть клиенты</translation>
    </message>
    <message>
        <source>The hedge takes p99 from %1 to %2, for %3 more calls.</source>
        <translation>Хеджирование снижает p99 с %1 до %2, а вызовов становится больше на %3.</translation>
    </message>
    <message>
        <source>The breaker of %1 counts failures, not their share</source>
        <translation>Circuit breaker вызова «%1» считает число сбоев, а не их долю</translation>
    </message>
    <message>
        <source>%1 opens it however many calls succeed meanwhile, so more traffic alone can do that.</source>
        <translation>Его откроют %1, сколько бы вызовов при этом ни прошло успешно, так что хватит и простого роста нагрузки.</translation>
    </message>
    <message numerus="yes">
        <source>%n failure(s)</source>
        <translation>
            <numerusform>%n сбой</numerusform>
            <numerusform>%n сбоя</numerusform>
            <numerusform>%n сбоев</numerusform>
        </translation>
    </message>
    <message>
        <source>It opens at %1 of its window, with no minimum of calls to judge by.</source>
        <translation>Он открывается при %1 от окна и без минимума вызовов.</translation>
    </message>
    <message>
        <source>%1 of healthy calls take over %2.</source>
        <translation>У исправного партнёра %1 вызовов длятся дольше %2.</translation>
    </message>
    <message>
        <source>%1 of healthy attempts fail or time out.</source>
        <translation>У исправного партнёра %1 попыток заканчиваются сбоем или таймаутом.</translation>
    </message>
    <message>
        <source>The breaker of %1 opens on a healthy partner</source>
        <translation>Circuit breaker вызова «%1» открывается при исправном партнёре</translation>
    </message>
    <message>
        <source>That alone keeps it open for about %1 of the time.</source>
        <translation>Уже из-за этого он открыт около %1 времени.</translation>
    </message>
    <message numerus="yes">
        <source>Open at 50% of %n call(s)</source>
        <translation>
            <numerusform>Открывать при 50% из %n вызова</numerusform>
            <numerusform>Открывать при 50% из %n вызовов</numerusform>
            <numerusform>Открывать при 50% из %n вызовов</numerusform>
        </translation>
    </message>
    <message>
        <source>A breaker opens on a count of failures, in a row or in its window, not on a rate.</source>
        <translation>Circuit breaker открывается по числу сбоев (подряд или в окне), а не по их доле.</translation>
    </message>
    <message>
        <source>Healthy errors or healthy slow calls alone keep a breaker open for over 1% of the time.</source>
        <translation>Обычные ошибки или обычные медленные ответы держат circuit breaker открытым больше 1% времени.</translation>
    </message>
    <message>
        <source>It cuts off a partner that works as it always does, and so makes an outage of its own.</source>
        <translation>Он отключает партнёра, который работает как всегда, и сам устраивает аварию.</translation>
    </message>
    <message>
        <source>Judge by more calls, raise the thresholds, or count only calls above p99 as slow.</source>
        <translation>Увеличьте окно, поднимите пороги или считайте медленными только вызовы дольше p99.</translation>
    </message>
    <message>
        <source>%1 never retries a timeout</source>
        <translation>Вызов «%1» не повторяется после таймаута</translation>
    </message>
    <message>
        <source>Its only timeout, %1, covers all %2 attempts, so one that hangs uses it up. Give each attempt a timeout of its own.</source>
        <translation>Единственный таймаут, %1, общий для всех попыток (%2), и одна зависшая израсходует его целиком. Задайте таймаут каждой попытке.</translation>
    </message>
    <message>
        <source>Give each attempt %1</source>
        <translation>Дать каждой попытке %1</translation>
    </message>
    <message>
        <source>The earlier attempts&apos; timeouts and the shortest pauses use up the total timeout; or timeouts are retried, and only the total is timed.</source>
        <translation>Таймауты предыдущих попыток и самые короткие паузы исчерпывают общий таймаут; либо ретрай задан на таймаут, а ограничено только общее время.</translation>
    </message>
    <message>
        <source>%1, so a limit of %2 rejects %3 of calls, though each may wait %4.</source>
        <translation>%1, поэтому лимит %2 отклоняет %3 вызовов, хотя каждый может ждать %4.</translation>
    </message>
    <message>
        <source>%1 by Little&apos;s law; in a simulated run with no fault, the limit of %2 rejects %3 of attempts.</source>
        <translation>По закону Литтла %1; в симуляции без сбоев лимит %2 отклоняет %3 попыток.</translation>
    </message>
    <message>
        <source>It shares the pool “%1”.</source>
        <translation>Вызов использует общий пул «%1».</translation>
    </message>
    <message>
        <source>%1 gives its pool another limit</source>
        <translation>У вызова «%1» указан другой лимит пула</translation>
    </message>
    <message>
        <source>This row says %1, and another says %2 for the pool “%3”. The smaller counts.</source>
        <translation>В этой строке лимит пула «%3» — %1, а в другой — %2. Действует меньший.</translation>
    </message>
    <message>
        <source>The pools ask %1 for more connections than it has</source>
        <translation>Пулам нужно больше соединений, чем принимает «%1»</translation>
    </message>
    <message>
        <source>%1 = %2, and it accepts %3. When it slows down, the pools fill, and it refuses connections.</source>
        <translation>%1 = %2, а он принимает %3. Стоит ему замедлиться, пулы заполнятся, и он начнёт отклонять соединения.</translation>
    </message>
    <message>
        <source>Shrink the pools to fit</source>
        <translation>Уменьшить пулы</translation>
    </message>
    <message>
        <source>%1 waits for a place in the pool that it holds</source>
        <translation>Вызов «%1» ждёт места в пуле, который сам занимает</translation>
    </message>
    <message>
        <source>It keeps one of the %1 places of “%2” while %3 asks for another. When all are held so, none is ever freed. Give the inner call a pool of its own.</source>
        <translation>Он держит одно место из %1 в пуле «%2», пока вызов «%3» просит ещё одно. Когда так заняты все места, ни одно не освободится. Дайте вложенному вызову отдельный пул.</translation>
    </message>
    <message>
        <source>%1 waits for its own workers</source>
        <translation>Сервис «%1» ждёт собственных потоков</translation>
    </message>
    <message>
        <source>A request keeps one of its %1 workers while %2 needs another. When all are held so, they wait for each other. Make that call async, or serve it apart.</source>
        <translation>Запрос держит один поток из %1, пока вызову «%2» нужен ещё один. Когда так заняты все потоки, они ждут друг друга. Сделайте этот вызов асинхронным или обслуживайте его отдельно.</translation>
    </message>
    <message>
        <source>A bulkhead rejects over 1% of healthy traffic, with or without a wait. A shared pool carries all its calls.</source>
        <translation>Bulkhead отклоняет больше 1% обычной нагрузки, с ожиданием или без. На общий пул приходятся все его вызовы.</translation>
    </message>
    <message>
        <source>The calls of one pool give it different limits.</source>
        <translation>У вызовов одного пула указаны разные лимиты.</translation>
    </message>
    <message>
        <source>A pool has one limit, so the smallest counts, and the other rows say what is not so.</source>
        <translation>Лимит у пула один, поэтому действует наименьший, а в остальных строках написано то, чего нет.</translation>
    </message>
    <message>
        <source>Write the same limit in each row, or in one of them only.</source>
        <translation>Укажите во всех строках один лимит или оставьте его только в одной.</translation>
    </message>
    <message>
        <source>The limits of a service&apos;s callers, times their instances, add up to more connections than it accepts.</source>
        <translation>Лимиты клиентов сервиса, умноженные на число их экземпляров, в сумме больше, чем он принимает соединений.</translation>
    </message>
    <message>
        <source>Each pool was sized alone. At the first slow moment they all fill, and the server refuses everyone.</source>
        <translation>Каждый пул считали отдельно. При первом замедлении заполнятся все, и сервер начнёт отказывать всем.</translation>
    </message>
    <message>
        <source>Shrink the pools, run fewer instances, or put a connection pooler in between.</source>
        <translation>Уменьшите пулы или число экземпляров либо поставьте перед сервером пулер соединений.</translation>
    </message>
    <message>
        <source>A request holds a worker or a pool&apos;s place while it waits for another of the same.</source>
        <translation>Запрос держит поток или место в пуле и ждёт ещё одного оттуда же.</translation>
    </message>
    <message>
        <source>Under load every place is held by a request that waits for one more, and nothing moves until they time out.</source>
        <translation>Под нагрузкой все места заняты запросами, которые ждут ещё одного, и до таймаута ничего не движется.</translation>
    </message>
    <message>
        <source>Give the inner call a pool of its own, or make it async.</source>
        <translation>Дайте вложенному вызову отдельный пул или сделайте его асинхронным.</translation>
    </message>
    <message>
        <source>Some values stay as they are, to avoid this: %1.</source>
        <translation>Часть значений не изменена, чтобы не появилось замечание: %1.</translation>
    </message>
    <message>
        <source>Every split that was found would add a warning: %1.</source>
        <translation>Любое из найденных распределений добавит предупреждение: %1.</translation>
    </message>
    <message>
        <source>Split all the same</source>
        <translation>Всё равно распределить</translation>
    </message>
    <message>
        <source>the bulkhead of %1 rejects %2 of its calls</source>
        <translation>bulkhead вызова «%1» отклоняет %2 обращений</translation>
    </message>
    <message>
        <source>the breaker of %1 is open for %2 of its calls</source>
        <translation>circuit breaker вызова «%1» открыт для %2 обращений</translation>
    </message>
    <message>
        <source>the buffer of %1 is full for %2 of its calls</source>
        <translation>буфер вызова «%1» полон для %2 обращений</translation>
    </message>
    <message>
        <source>the quota of %1 refuses %2 of its calls</source>
        <translation>квота вызова «%1» отклоняет %2 обращений</translation>
    </message>
    <message>
        <source>Allow bursts of %1</source>
        <translation>Разрешить всплеск до %1</translation>
    </message>
    <message>
        <source>%1 times out in %2 of its calls</source>
        <translation>вызов «%1» упирается в таймаут в %2 случаев</translation>
    </message>
    <message>
        <source>Give “%1” %2</source>
        <translation>Дать вызову «%1» %2</translation>
    </message>
    <message>
        <source>Give “%1” %2 workers</source>
        <translation>Потоков у «%1»: %2</translation>
    </message>
    <message>
        <source>%1 turns away %2 of what it gets, at its queue or its limits</source>
        <translation>«%1» отклоняет %2 запросов из-за очереди или лимитов</translation>
    </message>
    <message>
        <source>up to %2 requests queue for the %3 workers of %1</source>
        <translation>очередь к потокам сервиса «%1» (их %3) доходит до %2</translation>
    </message>
    <message>
        <source>%1 of the requests miss the deadline</source>
        <translation>%1 запросов не укладываются в дедлайн</translation>
    </message>
    <message>
        <source>%1 fails on a good day</source>
        <translation>Сценарий «%1» отказывает и без аварии</translation>
    </message>
    <message>
        <source>In a simulated run with no fault, the design&apos;s own limits spoil %1 of its requests: %2.</source>
        <translation>В симуляции без сбоев собственные ограничения проекта портят %1 запросов: %2.</translation>
    </message>
    <message>
        <source>With no fault, timeouts, limits, breakers and queues together spoil over 5% of a flow&apos;s requests, and no other finding says why.</source>
        <translation>Без всякого сбоя таймауты, лимиты, circuit breaker и очереди вместе портят больше 5% запросов сценария, и другие замечания этого не объясняют.</translation>
    </message>
    <message>
        <source>Each setting looks sound alone. Together, a queue makes calls late, retries add to it, and a breaker opens.</source>
        <translation>По отдельности все настройки выглядят разумно. А вместе: очередь задерживает вызовы, ретраи её удлиняют, открывается circuit breaker.</translation>
    </message>
    <message>
        <source>Start with the first cause that it names. Simulate with no fault to watch it happen.</source>
        <translation>Начните с первой из названных причин. Чтобы увидеть, как это происходит, запустите симуляцию без сбоев.</translation>
    </message>
    <message>
        <source>Whenever it takes over %1, another copy is sent, and both go through. Remove the hedge, or agree an idempotency key.</source>
        <translation>Если ответа нет дольше %1, отправляется ещё одна копия, и выполняются обе. Уберите хеджирование или согласуйте ключ идемпотентности.</translation>
    </message>
    <message>
        <source>Remove the hedge</source>
        <translation>Убрать хеджирование</translation>
    </message>
    <message>
        <source>%1 is hedged too early</source>
        <translation>Вызов «%1» хеджируется слишком рано</translation>
    </message>
    <message>
        <source>%1 of healthy calls outlast %2, so the callee gets %3 more of them.</source>
        <translation>%1 обычных вызовов длятся дольше %2, поэтому партнёр получит на %3 больше запросов.</translation>
    </message>
    <message>
        <source>Hedge after %1</source>
        <translation>Хеджировать через %1</translation>
    </message>
    <message>
        <source>A call that is not idempotent is hedged.</source>
        <translation>Неидемпотентный вызов хеджируется.</translation>
    </message>
    <message>
        <source>A hedge repeats a request that has not even failed, so each slow one is carried out twice.</source>
        <translation>Хеджирование повторяет запрос, который даже не отказал, так что каждый медленный выполняется дважды.</translation>
    </message>
    <message>
        <source>Remove the hedge, or agree an idempotency key.</source>
        <translation>Уберите хеджирование или согласуйте ключ идемпотентности.</translation>
    </message>
    <message>
        <source>Over a fifth of healthy calls outlast the time after which they are hedged.</source>
        <translation>Больше пятой части обычных вызовов длятся дольше задержки хеджирования.</translation>
    </message>
    <message>
        <source>The callee&apos;s load grows by as much, which makes it slower, and so more calls are hedged.</source>
        <translation>Настолько же растёт нагрузка на партнёра, он замедляется, и хеджируется ещё больше вызовов.</translation>
    </message>
    <message>
        <source>Hedge at about p95.</source>
        <translation>Хеджируйте примерно на p95.</translation>
    </message>
    <message>
        <source>On average %1 calls are in flight, and it accepts %2 connections.</source>
        <translation>В среднем одновременных вызовов %1, а он принимает соединений: %2.</translation>
    </message>
    <message>
        <source>The bulkhead of %1 would reject %2.</source>
        <translation>Bulkhead вызова «%1» отклонит %2.</translation>
    </message>
    <message>
        <source>The quota of %1 is %2 a second.</source>
        <translation>Квота «%1» — %2 запр./с.</translation>
    </message>
    <message>
        <source>%1 would have %2 calls in flight, and can serve %3.</source>
        <translation>У «%1» одновременных вызовов станет %2, а обслужить он может %3.</translation>
    </message>
    <message>
        <source>%1 depends on a warm cache</source>
        <translation>Вызов «%1» держится на прогретом кэше</translation>
    </message>
    <message>
        <source>With the cache empty, it is made %1 times a second, not %2.</source>
        <translation>При пустом кэше его частота — %1 запр./с вместо %2.</translation>
    </message>
    <message>
        <source>Warm the cache before taking traffic, or add capacity.</source>
        <translation>Прогревайте кэш до подачи трафика или добавьте мощности.</translation>
    </message>
    <message>
        <source>With its cache empty, as after a restart, a call overloads its callee, its quota or its bulkhead.</source>
        <translation>При пустом кэше, например после перезапуска, вызов перегружает партнёра, квоту или bulkhead.</translation>
    </message>
    <message>
        <source>The overloaded partner answers too late to fill the cache, so the outage keeps itself going.</source>
        <translation>Перегруженный партнёр отвечает слишком поздно, кэш не наполняется, и авария поддерживает сама себя.</translation>
    </message>
    <message>
        <source>Warm the cache before an instance takes traffic, let traffic in by steps, or add capacity.</source>
        <translation>Прогревайте кэш до подачи трафика, подавайте трафик постепенно или добавьте мощности.</translation>
    </message>
    <message>
        <source>The connect timeout of %1 never acts</source>
        <translation>Таймаут соединения вызова «%1» никогда не сработает</translation>
    </message>
    <message>
        <source>Connecting may take %1, but the whole call ends at %2, so a dead host uses up all of it.</source>
        <translation>На соединение отведено %1, а весь вызов заканчивается через %2, так что недоступный хост израсходует всё время.</translation>
    </message>
    <message>
        <source>%1 can meet a closing connection</source>
        <translation>Вызов «%1» может попасть на закрывающееся соединение</translation>
    </message>
    <message>
        <source>We keep an idle connection for %1, and the callee closes it after %2. A request sent at that moment is lost.</source>
        <translation>Мы держим простаивающее соединение %1, а партнёр закрывает его через %2. Запрос, отправленный в этот момент, потеряется.</translation>
    </message>
    <message>
        <source>The timeout is over five times p99, over 100 ms above it, and above its own steps&apos; worst case.</source>
        <translation>Таймаут больше пяти p99, превышает p99 более чем на 100 мс и больше худшего случая вложенных вызовов.</translation>
    </message>
    <message>
        <source>The connect timeout is at least the total timeout.</source>
        <translation>Таймаут соединения не меньше общего таймаута.</translation>
    </message>
    <message>
        <source>It can never act, so a dead host takes the whole call&apos;s time, and no retry follows.</source>
        <translation>Он не может сработать: недоступный хост займёт всё время вызова, и ретрая не будет.</translation>
    </message>
    <message>
        <source>Make it a small part of the total.</source>
        <translation>Сделайте его малой частью общего.</translation>
    </message>
    <message>
        <source>The caller keeps idle connections at least as long as the callee does.</source>
        <translation>Клиент держит простаивающие соединения не меньше, чем сервер.</translation>
    </message>
    <message>
        <source>Now and then a request is sent just as the connection closes, and gets a 502 that no log explains.</source>
        <translation>Время от времени запрос уходит в момент закрытия соединения и получает 502, которому нет объяснения в логах.</translation>
    </message>
    <message>
        <source>Make the caller&apos;s idle timeout the shorter one.</source>
        <translation>Сделайте таймаут простоя у клиента короче, чем у сервера.</translation>
    </message>
    <message>
        <source>%1, in the pool “%2”</source>
        <translation>%1, в пуле «%2»</translation>
    </message>
    <message>
        <source>A call that has failed shall not be retried.</source>
        <translation>Неудавшийся вызов не должен повторяться.</translation>
    </message>
    <message>
        <source>When %1 or more of %2 have failed, calls shall stop for %3.</source>
        <translation>Если сбоем закончились %1 или более из %2, вызовы должны прекращаться на %3.</translation>
    </message>
    <message>
        <source>This limit is shared by all the calls of the pool “%1”.</source>
        <translation>Этот лимит общий для всех вызовов пула «%1».</translation>
    </message>
    <message>
        <source>Each time that %1 passes with no answer, another copy of the request shall be sent, up to %2 in all. The first valid answer shall be used.</source>
        <translation>Каждый раз, когда ответа нет в течение %1, должна отправляться ещё одна копия запроса, всего не более %2. Должен использоваться первый корректный ответ.</translation>
    </message>
    <message>
        <source>A cache is expected to answer %1 of the uses, with no call.</source>
        <translation>Предполагается, что %1 обращений обслуживает кэш, без вызова.</translation>
    </message>
    <message>
        <source>An idle connection shall be closed after %1.</source>
        <translation>Простаивающее соединение должно закрываться через %1.</translation>
    </message>
    <message>
        <source>The breaker counts a copy that outlasts %1 as a failure.</source>
        <translation>Копию, которая длится дольше %1, circuit breaker считает сбоем.</translation>
    </message>
    <message>
        <source>No copy is sent: it would also cover methods that this row does not vouch for.</source>
        <translation>Копии не отправляются: они затронули бы и методы, за которые эта строка не ручается.</translation>
    </message>
    <message>
        <source>Up to %1 copies. UNAVAILABLE sends the next at once, and any other failure ends the call. Java and .NET clients hedge; those for Go, C++ and Python ignore it.</source>
        <translation>Копий — до %1. После UNAVAILABLE следующая уходит сразу, любая другая ошибка завершает вызов. Хеджируют клиенты Java и .NET; клиенты Go, C++ и Python эту настройку игнорируют.</translation>
    </message>
    <message>
        <source>A failure sends the next copy at once. The copies share one place in the bulkhead, and the request&apos;s body is held in memory.</source>
        <translation>После сбоя следующая копия отправляется сразу. Все копии занимают одно место в bulkhead, а тело запроса хранится в памяти.</translation>
    </message>
    <message>
        <source>No copy is sent: the call is not idempotent.</source>
        <translation>Копии не отправляются: вызов не идемпотентен.</translation>
    </message>
    <message>
        <source>No copy is sent, so slow answers stay slow.</source>
        <translation>Копии не отправляются, и медленные ответы остаются медленными.</translation>
    </message>
    <message>
        <source>No copy is sent: here a call is either retried or hedged.</source>
        <translation>Копии не отправляются: здесь возможны либо ретраи, либо хеджирование.</translation>
    </message>
    <message>
        <source>The attempt ends before a copy is due.</source>
        <translation>Попытка заканчивается раньше, чем нужно отправить копию.</translation>
    </message>
    <message>
        <source>“%1” is hedged here, so nothing else may hedge or retry it too.</source>
        <translation>Вызов «%1» хеджируется здесь, поэтому больше нигде его хеджировать или повторять нельзя.</translation>
    </message>
    <message>
        <source>Pauses cannot be listed here: they grow from %1, ×%2 each time, up to %3.</source>
        <translation>Перечислить паузы здесь нельзя: они растут от %1 с множителем %2 до %3.</translation>
    </message>
    <message numerus="yes">
        <source>It is written as %n failure(s) in a row, so failures with successes between them may not open it.</source>
        <translation>
            <numerusform>Записано как %n сбой подряд, поэтому сбои вперемешку с успехами могут его не открыть.</numerusform>
            <numerusform>Записано как %n сбоя подряд, поэтому сбои вперемешку с успехами могут его не открыть.</numerusform>
            <numerusform>Записано как %n сбоев подряд, поэтому сбои вперемешку с успехами могут его не открыть.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool “%1” is not shared: each of its %2 calls has the limit to itself, so together they may reach %3.</source>
        <translation>Пул «%1» здесь не общий: у каждого из его вызовов (%2) свой лимит, и вместе они могут дойти до %3.</translation>
    </message>
    <message>
        <source>hedge</source>
        <translation>хеджирование</translation>
    </message>
    <message>
        <source>cache</source>
        <translation>кэш</translation>
    </message>
    <message>
        <source>The cache belongs in the application. The assumed rate is what it lets through.</source>
        <translation>Кэш реализуется в приложении. Расчётная частота — это то, что он пропускает.</translation>
    </message>
    <message>
        <source>No copy is sent: it would also cover the requests of “%1”.</source>
        <translation>Копии не отправляются: они затронули бы и запросы вызова «%1».</translation>
    </message>
    <message>
        <source>Its retries are read as a hedge. Envoy also spends them on “%1”.</source>
        <translation>Ретраи прочитаны как хеджирование. Envoy расходует их также при «%1».</translation>
    </message>
    <message>
        <source>The shared pool</source>
        <translation>Общий пул</translation>
    </message>
    <message>
        <source>Five pools of 40 against 100 connections</source>
        <translation>Пять пулов по 40 на 100 соединений</translation>
    </message>
    <message>
        <source>The slow tail</source>
        <translation>Медленный хвост</translation>
    </message>
    <message>
        <source>A hedge buys p99 with a little load</source>
        <translation>Хеджирование: ниже p99, чуть выше нагрузка</translation>
    </message>
    <message>
        <source>The cold cache</source>
        <translation>Холодный кэш</translation>
    </message>
    <message>
        <source>A restart takes the database down</source>
        <translation>Перезапуск роняет базу данных</translation>
    </message>
    <message>
        <source>The backlog</source>
        <translation>Накопленная очередь</translation>
    </message>
    <message>
        <source>Deferred work knocks the partner over again</source>
        <translation>Отложенная работа снова роняет партнёра</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Хеджирование</translation>
    </message>
    <message>
        <source>If an answer is late, a second copy of the request is sent, and the first answer wins. It cuts the slow tail for a few percent more load. Only for idempotent calls.</source>
        <translation>Если ответ задерживается, отправляется вторая копия запроса, и берётся первый пришедший ответ. Это срезает медленный хвост ценой нескольких процентов нагрузки. Только для идемпотентных вызовов.</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Кэш</translation>
    </message>
    <message>
        <source>It answers most uses with no call, so the partner is sized for the rest. After a restart it is cold, and the partner gets them all: warm it before taking traffic.</source>
        <translation>Большинство обращений кэш обслуживает без вызова, и партнёр рассчитан только на остаток. После перезапуска кэш пуст, и партнёру достаётся всё, поэтому кэш прогревают до подачи трафика.</translation>
    </message>
    <message>
        <source>Shared pool</source>
        <translation>Общий пул</translation>
    </message>
    <message>
        <source>One limit for several calls, such as a database&apos;s connection pool. Every instance has its own, and together they must fit the connections that the server accepts.</source>
        <translation>Один лимит на несколько вызовов, например пул соединений с базой данных. У каждого экземпляра пул свой, и все вместе они должны укладываться в число соединений, которое принимает сервер.</translation>
    </message>
    <message>
        <source>Pauses in turn</source>
        <translation>Паузы по порядку</translation>
    </message>
    <message>
        <source>Such as “1 min, 5 min, 30 min”, in place of a first pause that grows. The last repeats.</source>
        <translation>Например, «1 мин, 5 мин, 30 мин» вместо растущей первой паузы. Последняя повторяется.</translation>
    </message>
    <message>
        <source>Sending another copy of a slow attempt, and taking the first answer.</source>
        <translation>Отправка ещё одной копии медленной попытки; берётся первый ответ.</translation>
    </message>
    <message>
        <source>Hedge after</source>
        <translation>Хеджировать через</translation>
    </message>
    <message>
        <source>Each time that this passes with no answer, one more copy is sent. About p95 is usual.</source>
        <translation>Каждый раз, когда столько времени нет ответа, отправляется ещё одна копия. Обычно берут около p95.</translation>
    </message>
    <message>
        <source>Copies in all</source>
        <translation>Всего копий</translation>
    </message>
    <message>
        <source>The first counts. All end with the first one&apos;s timeout.</source>
        <translation>Считая первую. Все заканчиваются по таймауту первой.</translation>
    </message>
    <message>
        <source>Answers that are at hand need no call.</source>
        <translation>Если ответ уже есть, вызов не нужен.</translation>
    </message>
    <message>
        <source>Cache hits</source>
        <translation>Попадания в кэш</translation>
    </message>
    <message>
        <source>The share of uses that a cache answers at once, with no call.</source>
        <translation>Доля обращений, которые кэш обслуживает сразу, без вызова.</translation>
    </message>
    <message>
        <source>Failures in the window</source>
        <translation>Сбоев в окне</translation>
    </message>
    <message>
        <source>A count in place of the failure rate: this many within the window open it.</source>
        <translation>Число вместо доли сбоев: столько сбоев в окне его открывают.</translation>
    </message>
    <message>
        <source>Calls of one caller that name the same pool share one limit, as queries share a database&apos;s.</source>
        <translation>У вызовов одного сервиса с одинаковым именем пула общий лимит, как у запросов к базе данных.</translation>
    </message>
    <message>
        <source>How many async or deferred calls are made at once.</source>
        <translation>Сколько асинхронных или отложенных вызовов выполняется одновременно.</translation>
    </message>
    <message>
        <source>The call whose cache is empty.</source>
        <translation>Вызов, у которого пуст кэш.</translation>
    </message>
    <message>
        <source>Cold cache</source>
        <translation>Холодный кэш</translation>
    </message>
    <message>
        <source>Every use misses the cache, as after a restart.</source>
        <translation>Все обращения идут мимо кэша, как после перезапуска.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Which finding is meant, if the rule has several on that id: “service.queue”.</source>
        <translation>Какое замечание имеется в виду, если у правила их несколько для этого id: «service.queue».</translation>
    </message>
    <message>
        <source>list from one to 1,000 times</source>
        <translation>перечислите от одного до 1000 значений времени</translation>
    </message>
    <message>
        <source>Most connections</source>
        <translation>Максимум соединений</translation>
    </message>
    <message>
        <source>What it accepts from all callers and instances together, as a database does.</source>
        <translation>Сколько он принимает от всех клиентов и экземпляров вместе, как база данных.</translation>
    </message>
    <message numerus="yes">
        <source>Opened at %1: %n call(s) in its window failed.</source>
        <translation>
            <numerusform>Открылся на отметке %1: в окне %n сбой.</numerusform>
            <numerusform>Открылся на отметке %1: в окне %n сбоя.</numerusform>
            <numerusform>Открылся на отметке %1: в окне %n сбоев.</numerusform>
        </translation>
    </message>
    <message>
        <source>cache hits %1%</source>
        <translation>%1% из кэша</translation>
    </message>
    <message>
        <source>hedge after %1</source>
        <translation>хедж через %1</translation>
    </message>
    <message numerus="yes">
        <source>%n copies</source>
        <translation>
            <numerusform>%n копия</numerusform>
            <numerusform>%n копии</numerusform>
            <numerusform>%n копий</numerusform>
        </translation>
    </message>
    <message>
        <source>idle timeout %1</source>
        <translation>таймаут простоя %1</translation>
    </message>
    <message>
        <source>pauses in turn %1</source>
        <translation>паузы по порядку %1</translation>
    </message>
    <message numerus="yes">
        <source>%n failure(s) in the window</source>
        <translation>
            <numerusform>%n сбой в окне</numerusform>
            <numerusform>%n сбоя в окне</numerusform>
            <numerusform>%n сбоев в окне</numerusform>
        </translation>
    </message>
    <message>
        <source>pool %1</source>
        <translation>пул %1</translation>
    </message>
    <message>
        <source>“%1” is not a list of times such as 1 min, 5 min, 30 min</source>
        <translation>«%1» — не список пауз вроде «1 мин, 5 мин, 30 мин»</translation>
    </message>
    <message>
        <source>The hedge&apos;s copies would take its places.</source>
        <translation>Его места заняли бы копии хеджирования.</translation>
    </message>
    <message>
        <source>The file cannot be read as a design, so nothing in it is checked.</source>
        <translation>Файл не читается как проект, поэтому ничего в нём не проверено.</translation>
    </message>
    <message>
        <source>Without hedges</source>
        <translation>Без хеджирования</translation>
    </message>
    <message>
        <source>Without caches</source>
        <translation>Без кэшей</translation>
    </message>
    <message>
        <source>The cached value of %1 was too old to serve %2 into the fault.</source>
        <translation>Кэшированное значение вызова «%1» устарело через %2 после начала сбоя.</translation>
    </message>
    <message>
        <source>The cached value of %1 was too old to serve at %2.</source>
        <translation>Кэшированное значение вызова «%1» устарело в момент %2.</translation>
    </message>
    <message>
        <source>The backlog of %1 grew to %2.</source>
        <translation>Очередь отложенных вызовов «%1» выросла до %2.</translation>
    </message>
    <message>
        <source>It was drained %1 after the fault ended.</source>
        <translation>Она разобрана через %1 после конца сбоя.</translation>
    </message>
    <message>
        <source>It was not drained.</source>
        <translation>Она осталась неразобранной.</translation>
    </message>
    <message>
        <source>Those users were told: “%1”</source>
        <translation>Этим пользователям сообщили: «%1»</translation>
    </message>
    <message>
        <source>cold cache</source>
        <translation>холодный кэш</translation>
    </message>
    <message>
        <source>needs a rate; %1 before limits</source>
        <translation>нужна частота; без лимитов %1</translation>
    </message>
    <message>
        <source>when all is healthy; %1 before limits</source>
        <translation>когда всё работает; без лимитов %1</translation>
    </message>
    <message>
        <source>Shared pools and connections</source>
        <translation>Общие пулы и соединения</translation>
    </message>
    <message>
        <source>The pool “%1”</source>
        <translation>Пул «%1»</translation>
    </message>
    <message>
        <source>The present limit of %1 rejects about %2, since calls may wait.</source>
        <translation>Нынешний лимит %1 отклоняет около %2, так как вызовы могут ждать.</translation>
    </message>
    <message>
        <source>Hedge and cache</source>
        <translation>Хеджирование и кэш</translation>
    </message>
    <message>
        <source>Trying it on a healthy day…</source>
        <translation>Проверяем на обычной нагрузке…</translation>
    </message>
    <message>
        <source>A cold cache before a call</source>
        <translation>Холодный кэш перед вызовом</translation>
    </message>
    <message>
        <source>A failure to connect sends the next copy at once.</source>
        <translation>После ошибки соединения следующая копия отправляется сразу.</translation>
    </message>
    <message>
        <source>Say where the configs that run differ from the design.</source>
        <translation>Показать, чем работающие конфиги отличаются от проекта.</translation>
    </message>
    <message>
        <source>a column cannot mean “%1”; the meanings are: %2</source>
        <translation>у столбца не может быть значения «%1»; возможны: %2</translation>
    </message>
    <message>
        <source>--map takes a column&apos;s title and its meaning, as in --map Limit=timeout</source>
        <translation>для --map нужны заголовок столбца и его смысл, например --map Лимит=timeout</translation>
    </message>
    <message>
        <source>no policy table has a column “%1”; the columns are: %2</source>
        <translation>в таблицах политик нет столбца «%1»; есть такие: %2</translation>
    </message>
    <message>
        <source>--overwrite needs --into</source>
        <translation>для --overwrite нужен --into</translation>
    </message>
    <message>
        <source>Import into this design; where the two differ, its values stay.</source>
        <translation>Импортировать в этот проект; при расхождении остаются его значения.</translation>
    </message>
    <message>
        <source>With --into: where the two differ, take the imported values.</source>
        <translation>Вместе с --into: при расхождении брать импортированные значения.</translation>
    </message>
    <message>
        <source>What a table&apos;s column holds, such as Limit=timeout; may be repeated.</source>
        <translation>Что находится в столбце таблицы, например Лимит=timeout; можно повторять.</translation>
    </message>
    <message>
        <source>no call in these configs has the callee or the name of a row; they have: %1</source>
        <translation>в этих конфигах нет вызовов с сервисом или названием какой-либо строки; в них есть: %1</translation>
    </message>
    <message>
        <source>a design or a table is not a config that runs; compare those with diff</source>
        <translation>проект или таблица — не работающий конфиг; их сравнивает команда diff</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>не задано</translation>
    </message>
    <message>
        <source>%1: the design has this row, and the config of %2 does not.</source>
        <translation>%1: строка есть в проекте, а в конфиге %2 её нет.</translation>
    </message>
    <message>
        <source>%1: %2 in the design, %3 in %4.</source>
        <translation>%1: в проекте %2, в %4 — %3.</translation>
    </message>
    <message numerus="yes">
        <source>No drift in the %n row(s) compared.</source>
        <translation>
            <numerusform>Расхождений нет: сверена %n строка.</numerusform>
            <numerusform>Расхождений нет: сверены %n строки.</numerusform>
            <numerusform>Расхождений нет: сверено %n строк.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n расхождение</numerusform>
            <numerusform>%n расхождения</numerusform>
            <numerusform>%n расхождений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) compared</source>
        <translation>
            <numerusform>сверена %n строка</numerusform>
            <numerusform>сверены %n строки</numerusform>
            <numerusform>сверено %n строк</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in the design: %1.</source>
        <translation>Нет в проекте: %1.</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, в %2</translation>
    </message>
    <message>
        <source>“%1” (line %2)</source>
        <translation>«%1» (строка %2)</translation>
    </message>
    <message>
        <source>and %1 other settings</source>
        <translation>и другие настройки (%1)</translation>
    </message>
    <message>
        <source>These settings were seen and not used: %1.</source>
        <translation>Эти настройки найдены, но не использованы: %1.</translation>
    </message>
    <message>
        <source>No port is named, so the settings of port %1 are read.</source>
        <translation>Порт не указан, поэтому взяты настройки порта %1.</translation>
    </message>
    <message>
        <source>No port is named, so the host&apos;s settings are read. On a port in portLevelSettings, none of them hold.</source>
        <translation>Порт не указан, поэтому взяты настройки хоста. На портах из portLevelSettings ни одна из них не действует.</translation>
    </message>
    <message>
        <source>Its DestinationRule holds only for the callers in its workloadSelector.</source>
        <translation>Его DestinationRule действует только для вызывающих из workloadSelector.</translation>
    </message>
    <message>
        <source>%1 has no timeout unless one is written.</source>
        <translation>В %1 нет таймаута, пока он не задан явно.</translation>
    </message>
    <message>
        <source>Its DestinationRule is not in the service&apos;s namespace, so it holds only for callers in “%1”.</source>
        <translation>Его DestinationRule лежит не в пространстве имён сервиса, поэтому действует только для вызывающих из «%1».</translation>
    </message>
    <message>
        <source>With under %1 of the hosts healthy (minHealthPercent), the ejected ones are used too: if all fail, it stops nothing.</source>
        <translation>Когда здоровых хостов меньше %1 (minHealthPercent), трафик идёт и на исключённые: если откажут все, вызовы не остановятся.</translation>
    </message>
    <message>
        <source>the config is over the limit of %1 words</source>
        <translation>в конфиге больше %1 слов, а это предел</translation>
    </message>
    <message>
        <source>a quote is opened here and never closed</source>
        <translation>здесь открыта кавычка, которая нигде не закрыта</translation>
    </message>
    <message>
        <source>the block “%1” is never closed</source>
        <translation>блок «%1» не закрыт</translation>
    </message>
    <message>
        <source>“%1” does not end with a semicolon</source>
        <translation>после «%1» нет точки с запятой</translation>
    </message>
    <message>
        <source>this is a template; import the config that is made from it</source>
        <translation>это шаблон; импортируйте конфиг, который из него получается</translation>
    </message>
    <message>
        <source>this brace belongs to no block</source>
        <translation>эта скобка не относится ни к одному блоку</translation>
    </message>
    <message>
        <source>retriable_request_headers leaves out %1, so nothing is retried.</source>
        <translation>retriable_request_headers исключает %1, поэтому ретраев нет.</translation>
    </message>
    <message>
        <source>Only requests that match retriable_request_headers are retried: %1. The others get one attempt.</source>
        <translation>Повторяются только запросы, подходящие под retriable_request_headers: %1. У остальных одна попытка.</translation>
    </message>
    <message>
        <source>Its outlier_detection never acts, so there is no breaker: one host of %1 is more than max_ejection_percent, %2. Envoy before 1.28 ejects one regardless.</source>
        <translation>Его outlier_detection никогда не сработает, поэтому circuit breaker не задан: один хост из %1 — это больше, чем max_ejection_percent (%2). До версии 1.28 Envoy всё равно исключает один хост.</translation>
    </message>
    <message>
        <source>Its outlier_detection has no effect, so there is no breaker: with its only host ejected, Envoy panics (healthy_panic_threshold is %1) and uses it anyway.</source>
        <translation>Его outlier_detection ничего не даёт, поэтому circuit breaker не задан: исключив единственный хост, Envoy переходит в режим паники (healthy_panic_threshold — %1) и всё равно шлёт на него запросы.</translation>
    </message>
    <message>
        <source>With under %1 of the hosts healthy (healthy_panic_threshold), Envoy uses the ejected ones too: if all fail, or there is only one, it stops nothing.</source>
        <translation>Когда здоровых хостов меньше %1 (healthy_panic_threshold), Envoy шлёт запросы и на исключённые: если откажут все или хост всего один, вызовы не остановятся.</translation>
    </message>
    <message>
        <source>The failure rate counts only with %1 hosts or more (failure_percentage_minimum_hosts).</source>
        <translation>Доля ошибок учитывается, только если хостов не меньше %1 (failure_percentage_minimum_hosts).</translation>
    </message>
    <message>
        <source>It retries, but leaves the number of attempts to the implementation.</source>
        <translation>Ретраи включены, но число попыток выбирает реализация.</translation>
    </message>
    <message>
        <source>The API gives only the least pause. Growth, jitter, and whether a timeout or a reset is really retried, are the implementation&apos;s.</source>
        <translation>API задаёт только наименьшую паузу. Рост пауз, джиттер и то, повторяются ли на деле таймауты и обрывы, зависят от реализации.</translation>
    </message>
    <message>
        <source>Where a rule of the Gateway API has no timeouts or retries, the implementation may have its own. Those are not filled in.</source>
        <translation>Если в правиле Gateway API нет таймаутов или ретраев, у реализации могут быть свои. Они не подставлены.</translation>
    </message>
    <message>
        <source>It is the sum of maxconn over the servers.</source>
        <translation>Это сумма maxconn по всем серверам.</translation>
    </message>
    <message>
        <source>It takes single servers out until their health checks pass, which takes about %1 at best.</source>
        <translation>Серверы выводятся по одному, пока не пройдут проверки здоровья; в лучшем случае это около %1.</translation>
    </message>
    <message>
        <source>Without “on-error mark-down”, that many failures in a row only count towards a failed health check, so it opens later or never.</source>
        <translation>Без «on-error mark-down» столько ошибок подряд лишь засчитываются как неудачная проверка здоровья, так что он откроется позже или не откроется вовсе.</translation>
    </message>
    <message>
        <source>The rule on line %1 keeps some requests from being sent again.</source>
        <translation>Правило в строке %1 запрещает повторную отправку части запросов.</translation>
    </message>
    <message>
        <source>The condition on line %1 is not worked out: all its branches are read, and the last value counts.</source>
        <translation>Условие в строке %1 не вычисляется: прочитаны все его ветки, и действует последнее значение.</translation>
    </message>
    <message>
        <source>%1 times each silence, not the whole answer: one that drips can outlast its timeout.</source>
        <translation>%1 ограничивает каждую паузу в ответе, а не весь ответ: если он идёт по капле, то может длиться дольше таймаута.</translation>
    </message>
    <message>
        <source>No working server of “%1” is listed here. nginx tries each server once, so check the number of attempts.</source>
        <translation>Здесь нет ни одного работающего сервера «%1». nginx пробует каждый сервер один раз, поэтому проверьте число попыток.</translation>
    </message>
    <message>
        <source>nginx tries each server once, so the attempts are %1, unless a name has several addresses.</source>
        <translation>nginx пробует каждый сервер один раз, поэтому число попыток — %1, если только у имени не несколько адресов.</translation>
    </message>
    <message>
        <source>A POST or PATCH is repeated only if it was not sent.</source>
        <translation>POST и PATCH повторяются, только если запрос не был отправлен.</translation>
    </message>
    <message>
        <source>It takes single servers out; the numbers are those of the first.</source>
        <translation>Серверы выводятся по одному; числа взяты у первого.</translation>
    </message>
    <message>
        <source>It is the sum of max_conns over the servers. Without a zone in the upstream, each worker process may use that many.</source>
        <translation>Это сумма max_conns по всем серверам. Если в upstream нет zone, столько может занять каждый рабочий процесс.</translation>
    </message>
    <message>
        <source>Without nodelay, the requests of a burst wait for their turn.</source>
        <translation>Без nodelay запросы из всплеска ждут своей очереди.</translation>
    </message>
    <message>
        <source>These included files were not given, and may change the values: %1.</source>
        <translation>Эти подключаемые файлы не переданы, а они могут менять значения: %1.</translation>
    </message>
    <message>
        <source>The files include each other too many times, so the rest is not read.</source>
        <translation>Файлы подключают друг друга слишком много раз, поэтому остальное не прочитано.</translation>
    </message>
    <message>
        <source>Its path is left unset: the expression “%1” is not one path.</source>
        <translation>Путь не задан: выражение «%1» не сводится к одному пути.</translation>
    </message>
    <message>
        <source>The same settings hold for these paths: %1.</source>
        <translation>Те же настройки действуют для этих путей: %1.</translation>
    </message>
    <message>
        <source>Its traffic is split between several targets; the one on line %1, which gets most, is read.</source>
        <translation>Трафик делится между несколькими получателями; прочитан тот, что в строке %1: ему достаётся больше всех.</translation>
    </message>
    <message>
        <source>The total of %1 (%2) only keeps further attempts from starting: the call can outlast it by one whole attempt.</source>
        <translation>Общий лимит %1 (%2) лишь не даёт начать новую попытку: вызов может превысить его на целую попытку.</translation>
    </message>
    <message>
        <source>The limit on calls at once is counted apart for each “%1”, not for all requests together.</source>
        <translation>Лимит одновременных вызовов считается отдельно для каждого значения «%1», а не для всех запросов вместе.</translation>
    </message>
    <message>
        <source>The quota is counted apart for each “%1”, not for all requests together.</source>
        <translation>Квота считается отдельно для каждого значения «%1», а не для всех запросов вместе.</translation>
    </message>
    <message>
        <source>This is a template, and its logic is not run: every branch is read, and nothing is included. Import the config that is made from it.</source>
        <translation>Это шаблон, и его логика не выполняется: прочитаны все ветки, вставки пропущены. Импортируйте конфиг, который из него получается.</translation>
    </message>
    <message>
        <source>These are not in the files, so what they set is not read: %1.</source>
        <translation>Этого нет в файлах, поэтому заданные там настройки не прочитаны: %1.</translation>
    </message>
    <message>
        <source>this is a Traefik config in TOML, which is not read; give it as YAML</source>
        <translation>это конфиг Traefik в формате TOML, который не читается; передайте его в YAML</translation>
    </message>
    <message>
        <source>Its rates only come near the real condition, “%1”.</source>
        <translation>Его пороги лишь приближённо передают настоящее условие: «%1».</translation>
    </message>
    <message>
        <source>“%1” is a second %2 on this route. Both act, and only the first is read.</source>
        <translation>«%1» — второй %2 на этом маршруте. Действуют оба, а прочитан только первый.</translation>
    </message>
    <message>
        <source>“%1” stays %2, as in the design; the source says %3.</source>
        <translation>«%1»: остаётся %2, как в проекте; в источнике — %3.</translation>
    </message>
    <message>
        <source>“%1” was %2, and is now %3.</source>
        <translation>«%1»: было %2, стало %3.</translation>
    </message>
    <message>
        <source>The designs differ on “%1”, so both are kept; the second is now “%2”.</source>
        <translation>В проектах «%1» различается, поэтому сохранены оба варианта; второй теперь называется «%2».</translation>
    </message>
    <message>
        <source>The source orders the steps of “%1” otherwise; the design&apos;s order stays.</source>
        <translation>В источнике другой порядок шагов «%1»; оставлен порядок из проекта.</translation>
    </message>
    <message>
        <source>No client is named here, so the settings for all clients are taken to apply to this call.</source>
        <translation>Ни один клиент здесь не назван, поэтому к этому вызову отнесены общие настройки всех клиентов.</translation>
    </message>
    <message>
        <source>Feign names a command Client#method(), so the Hystrix settings under “%1” apply only if the code gives a command this name.</source>
        <translation>Feign даёт командам имена вида Client#method(), поэтому настройки Hystrix в разделе «%1» действуют, только если команда так названа в коде.</translation>
    </message>
    <message>
        <source>Feign&apos;s timeouts take the place of Ribbon&apos;s.</source>
        <translation>Таймауты Feign действуют вместо таймаутов Ribbon.</translation>
    </message>
    <message>
        <source>Early versions of Spring Cloud ignore connectTimeout and readTimeout unless both are written together.</source>
        <translation>Ранние версии Spring Cloud учитывают connectTimeout и readTimeout, только если они указаны вместе.</translation>
    </message>
    <message>
        <source>The retries of the class %1 are not imported.</source>
        <translation>Ретраи, которые делает класс %1, не импортированы.</translation>
    </message>
    <message>
        <source>No timeout is set: the gateway waits for an answer for ever.</source>
        <translation>Таймаут не задан: шлюз ждёт ответа сколько угодно.</translation>
    </message>
    <message>
        <source>The route also takes these paths: %1.</source>
        <translation>Маршрут принимает и эти пути: %1.</translation>
    </message>
    <message>
        <source>The gateway cannot read “%1: %2”: a route&apos;s metadata takes “%3” and a bare number of milliseconds.</source>
        <translation>Шлюз не прочтёт «%1: %2»: в metadata маршрута нужны ключ «%3» и число миллисекунд без единицы.</translation>
    </message>
    <message>
        <source>The pool&apos;s size is not written: it depends on the processors.</source>
        <translation>Размер пула не указан: он зависит от числа процессоров.</translation>
    </message>
    <message>
        <source>It has several %1 filters, and all of them act; only one is imported, the route&apos;s own if it has one.</source>
        <translation>Фильтров %1 здесь несколько, и действуют все; импортирован один — фильтр самого маршрута, если он есть.</translation>
    </message>
    <message>
        <source>The filter %1 is not imported.</source>
        <translation>Фильтр %1 не импортирован.</translation>
    </message>
    <message>
        <source>Only these methods are retried: %1.</source>
        <translation>Повторяются только запросы с этими методами: %1.</translation>
    </message>
    <message>
        <source>A response timeout is not a java.util.concurrent.TimeoutException: the gateway has a class of its own.</source>
        <translation>Таймаут ответа — это не java.util.concurrent.TimeoutException: у шлюза для него свой класс.</translation>
    </message>
    <message>
        <source>“statuses” adds to “series”, which is every 5xx by default.</source>
        <translation>«statuses» дополняет «series», а там по умолчанию все 5xx.</translation>
    </message>
    <message>
        <source>It shares one breaker with “%1”; in the design each has its own.</source>
        <translation>Circuit breaker у него общий с «%1»; в проекте у каждого свой.</translation>
    </message>
    <message>
        <source>The breaker does not count these, though the design does: %1.</source>
        <translation>В отличие от проекта, circuit breaker не считает отказами: %1.</translation>
    </message>
    <message>
        <source>The quota is for each key, such as a user or an address; the design takes it for all calls together.</source>
        <translation>Квота действует на каждый ключ, например на пользователя или адрес; в проекте она общая для всех вызовов.</translation>
    </message>
    <message>
        <source>Hikari limits the wait for a connection, not a query; no socketTimeout of the driver was read.</source>
        <translation>Hikari ограничивает ожидание соединения, а не запрос; socketTimeout драйвера не найден.</translation>
    </message>
    <message>
        <source>The wait for a free connection has no limit, which the design cannot hold.</source>
        <translation>Ожидание свободного соединения не ограничено, а в проекте так задать нельзя.</translation>
    </message>
    <message>
        <source>Hikari ignores an idleTimeout that is not shorter than maxLifetime.</source>
        <translation>Hikari не учитывает idleTimeout, если он не короче maxLifetime.</translation>
    </message>
    <message>
        <source>Ribbon ignores “%1”: it must be spelt “%2”.</source>
        <translation>Ribbon не учитывает «%1»: ключ нужно писать как «%2».</translation>
    </message>
    <message>
        <source>Ribbon makes (MaxAutoRetries + 1) × (MaxAutoRetriesNextServer + 1) attempts, given Spring Retry on the class path.</source>
        <translation>Ribbon делает (MaxAutoRetries + 1) × (MaxAutoRetriesNextServer + 1) попыток, если подключён Spring Retry.</translation>
    </message>
    <message>
        <source>Requests of every method are retried, POST too.</source>
        <translation>Повторяются запросы с любым методом, в том числе POST.</translation>
    </message>
    <message>
        <source>Its window of %1 is rounded up to whole seconds.</source>
        <translation>Окно длиной %1 округлено вверх до целых секунд.</translation>
    </message>
    <message>
        <source>The breaker is forced open: every call is refused.</source>
        <translation>Circuit breaker открыт принудительно: все вызовы отклоняются.</translation>
    </message>
    <message>
        <source>Unless code says otherwise, the breaker counts a 4xx as a failure.</source>
        <translation>Если в коде не задано иное, circuit breaker считает ответ 4xx отказом.</translation>
    </message>
    <message>
        <source>Ribbon&apos;s retries are off: the route is not retryable.</source>
        <translation>Ретраи Ribbon выключены: у маршрута нет признака retryable.</translation>
    </message>
    <message>
        <source>By their names, these instances of Resilience4j are taken to be this call&apos;s: %1. Only the code can confirm it.</source>
        <translation>Судя по именам, к этому вызову относятся экземпляры Resilience4j: %1. Подтвердить это можно только по коду.</translation>
    </message>
    <message>
        <source>Its base config “%1” is based on itself.</source>
        <translation>Базовая конфигурация «%1» ссылается сама на себя.</translation>
    </message>
    <message>
        <source>The time limiter is outside the breaker, which therefore may not count timeouts; the design counts them.</source>
        <translation>Ограничитель времени стоит снаружи circuit breaker, поэтому тот может не учитывать таймауты; в проекте они учитываются.</translation>
    </message>
    <message>
        <source>The routes are not in these files. The default breaker is imported, but guards only those that name one.</source>
        <translation>Маршрутов в этих файлах нет. Импортирован circuit breaker по умолчанию, но он защищает только те маршруты, где подключён.</translation>
    </message>
    <message>
        <source>“%1” is read as “%2”, as Resilience4j 1 does; version 2 ignores it.</source>
        <translation>«%1» прочитан как «%2», как в Resilience4j 1; версия 2 этот ключ не учитывает.</translation>
    </message>
    <message>
        <source>RestTemplate, WebClient and Feign wrap an IOException in a class of their own, and Resilience4j does not look inside: check that the listed one reaches it.</source>
        <translation>RestTemplate, WebClient и Feign оборачивают IOException в свой класс, а Resilience4j внутрь не заглядывает: проверьте, что до него доходит именно указанный класс.</translation>
    </message>
    <message>
        <source>Only the code says what is retried; the usual list of failures is assumed.</source>
        <translation>Что повторяется, видно только из кода; принят обычный список отказов.</translation>
    </message>
    <message>
        <source>“%1” does nothing without a waitDuration beside it.</source>
        <translation>«%1» не действует, если рядом не указан waitDuration.</translation>
    </message>
    <message>
        <source>Within each of these attempts the client makes up to %1, which the design does not hold.</source>
        <translation>Внутри каждой из этих попыток клиент делает свои, до %1; в проекте они не учтены.</translation>
    </message>
    <message>
        <source>It has two breakers; that of Resilience4j is imported.</source>
        <translation>Здесь два circuit breaker; импортирован тот, что из Resilience4j.</translation>
    </message>
    <message>
        <source>Only the code says which failures the breaker counts; it is assumed that a 4xx is not one.</source>
        <translation>Какие отказы считает circuit breaker, видно только из кода; принято, что 4xx он не считает.</translation>
    </message>
    <message>
        <source>“%1: %2” sets no limit.</source>
        <translation>«%1: %2» снимает ограничение.</translation>
    </message>
    <message>
        <source>The client waits %1 for an answer, and the time limiter %2 for a whole attempt; the shorter is the timeout.</source>
        <translation>Клиент ждёт ответа %1, а ограничитель времени даёт на всю попытку %2; таймаутом взято меньшее.</translation>
    </message>
    <message>
        <source>The time limiter ends an attempt before the %1 allowed for connecting are over.</source>
        <translation>Ограничитель времени прервёт попытку раньше, чем истечёт время на соединение (%1).</translation>
    </message>
    <message>
        <source>“%1” is not written, so its default applies: %2.</source>
        <translation>«%1» не указан, поэтому действует значение по умолчанию: %2.</translation>
    </message>
    <message>
        <source>The breaker is outside the retries, so it counts whole calls; the design counts each attempt.</source>
        <translation>Circuit breaker стоит снаружи ретраев и считает вызовы целиком; в проекте считается каждая попытка.</translation>
    </message>
    <message>
        <source>It has a second limit on calls at once, %1, which is not imported.</source>
        <translation>Есть и второй предел одновременных вызовов, %1; он не импортирован.</translation>
    </message>
    <message>
        <source>Only the code says which failures these classes stand for, so they are left out: %1.</source>
        <translation>Какие отказы стоят за этими классами, видно только из кода, поэтому они пропущены: %1.</translation>
    </message>
    <message>
        <source>In “%1”, these are not known as error statuses, and are left out: %2.</source>
        <translation>В «%1» пропущены значения, не распознанные как коды ошибок: %2.</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (строка %2)</translation>
    </message>
    <message>
        <source>These take a placeholder&apos;s default, which the environment may replace: %1.</source>
        <translation>Здесь взято значение подстановки по умолчанию, а окружение может его заменить: %1.</translation>
    </message>
    <message>
        <source>The rows under “%1” are taken for calls, though they may be something else.</source>
        <translation>Строки таблицы «%1» прочитаны как вызовы, хотя могут означать что-то другое.</translation>
    </message>
    <message>
        <source>The table “%1” is left out: its rows do not seem to be calls.</source>
        <translation>Таблица «%1» пропущена: её строки не похожи на вызовы.</translation>
    </message>
    <message>
        <source>“%1” under “%2” is taken not to count the first try, which makes %3.</source>
        <translation>«%1» в столбце «%2» прочитано как число повторов без первой попытки; всего выходит %3.</translation>
    </message>
    <message>
        <source>In “%1”, the time is taken for the window; it may be how long the breaker stays open.</source>
        <translation>В «%1» время прочитано как окно; возможно, это время открытия.</translation>
    </message>
    <message>
        <source>By its cells, “%1” is taken for the fallback.</source>
        <translation>Судя по ячейкам, в столбце «%1» описан fallback.</translation>
    </message>
    <message>
        <source>“%1” is taken from the words under “%2”.</source>
        <translation>«%1» взято из текста в столбце «%2».</translation>
    </message>
    <message>
        <source>Several policies, in words</source>
        <translation>Несколько политик, словами</translation>
    </message>
    <message>
        <source>Quota: its period</source>
        <translation>Квота: за какое время</translation>
    </message>
    <message>
        <source>“%1” under “%2” is taken for calls; it may be seconds.</source>
        <translation>«%1» в столбце «%2» прочитано как число вызовов; возможно, это секунды.</translation>
    </message>
    <message>
        <source>“%1” is taken for one pause; it may be two.</source>
        <translation>«%1» принято за одну паузу; возможно, их две.</translation>
    </message>
    <message>
        <source>“%1” may be two pauses, or the first and the longest.</source>
        <translation>«%1» может быть двумя паузами или первой и самой долгой.</translation>
    </message>
    <message>
        <source>“%1” names no window, so they are taken to be in a row.</source>
        <translation>Для «%1» не указано окно, поэтому считаем, что ошибки идут подряд.</translation>
    </message>
    <message>
        <source>source code</source>
        <translation>исходный код</translation>
    </message>
    <message>
        <source>a list of settings</source>
        <translation>список настроек</translation>
    </message>
    <message>
        <source>Resilience4j, Spring, nginx, HAProxy, Traefik, Istio, Envoy, Gateway API and gRPC</source>
        <translation>Resilience4j, Spring, nginx, HAProxy, Traefik, Istio, Envoy, Gateway API и gRPC</translation>
    </message>
    <message>
        <source>Among a breaker&apos;s settings, “%1” is taken for the time that it stays open.</source>
        <translation>Столбец «%1» стоит среди настроек circuit breaker, поэтому прочитан как время в открытом состоянии.</translation>
    </message>
    <message>
        <source>Latency, %1</source>
        <translation>Время ответа, %1</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>The call&apos;s name</source>
        <translation>Название вызова</translation>
    </message>
    <message>
        <source>The dependency</source>
        <translation>Зависимость</translation>
    </message>
    <message>
        <source>Method and path</source>
        <translation>Метод и путь</translation>
    </message>
    <message>
        <source>Timeout: to connect</source>
        <translation>Таймаут соединения</translation>
    </message>
    <message>
        <source>Timeout: connect / read</source>
        <translation>Таймаут: соединение / чтение</translation>
    </message>
    <message>
        <source>Timeout: for all attempts</source>
        <translation>Таймаут на все попытки</translation>
    </message>
    <message>
        <source>Timeout: idle connection</source>
        <translation>Таймаут простоя</translation>
    </message>
    <message>
        <source>Retries after the first try</source>
        <translation>Повторы без первой попытки</translation>
    </message>
    <message>
        <source>Retries, in words</source>
        <translation>Ретраи, словами</translation>
    </message>
    <message>
        <source>Pause before a retry</source>
        <translation>Пауза перед повтором</translation>
    </message>
    <message>
        <source>Multiplier of pauses</source>
        <translation>Множитель паузы</translation>
    </message>
    <message>
        <source>What is retried</source>
        <translation>При чём повторяем</translation>
    </message>
    <message>
        <source>What is never retried</source>
        <translation>При чём не повторяем</translation>
    </message>
    <message>
        <source>Breaker: share of failures</source>
        <translation>Breaker: доля ошибок</translation>
    </message>
    <message>
        <source>Breaker: failures</source>
        <translation>Breaker: число ошибок</translation>
    </message>
    <message>
        <source>Breaker: failures in a row</source>
        <translation>Breaker: ошибок подряд</translation>
    </message>
    <message>
        <source>Breaker: window</source>
        <translation>Breaker: окно</translation>
    </message>
    <message>
        <source>Breaker: window, in calls</source>
        <translation>Breaker: окно в вызовах</translation>
    </message>
    <message>
        <source>Breaker: fewest calls</source>
        <translation>Breaker: минимум вызовов</translation>
    </message>
    <message>
        <source>Breaker: a slow call</source>
        <translation>Breaker: медленный вызов</translation>
    </message>
    <message>
        <source>Breaker: share of slow calls</source>
        <translation>Breaker: доля медленных</translation>
    </message>
    <message>
        <source>Breaker: time open</source>
        <translation>Breaker: сколько открыт</translation>
    </message>
    <message>
        <source>Breaker: probes</source>
        <translation>Breaker: пробные вызовы</translation>
    </message>
    <message>
        <source>Bulkhead: wait</source>
        <translation>Bulkhead: ожидание</translation>
    </message>
    <message>
        <source>Fallback: age of the cache</source>
        <translation>Fallback: возраст кэша</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>постоянное</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>среднее</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Нагрузка</translation>
    </message>
    <message>
        <source>The flow</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Sync or async</source>
        <translation>Синхронно или нет</translation>
    </message>
    <message>
        <source>a quota is a number of calls in a time, such as 100/min</source>
        <translation>квота — это число вызовов за время, например 100/мин</translation>
    </message>
    <message>
        <source>of what is never retried, only statuses, timeouts and lost connections are read</source>
        <translation>из того, что не повторяем, читаются только коды ответа, таймауты и обрывы соединения</translation>
    </message>
    <message>
        <source>a table has more than %1 columns, which is the limit</source>
        <translation>в таблице больше %1 столбцов, а это предел</translation>
    </message>
    <message>
        <source>“%1” is a pause for one kind of failure; a call has the same pauses for all</source>
        <translation>«%1» — пауза для одного вида ошибок, а у вызова паузы общие для всех</translation>
    </message>
    <message>
        <source>Read it as:</source>
        <translation>Прочитать как:</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 в секунду</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>Что в каком столбце</translation>
    </message>
    <message>
        <source>Take the ticked into the design</source>
        <translation>Перенести отмеченное в проект</translation>
    </message>
    <message>
        <source>Compare with what runs…</source>
        <translation>Сверить с работающими конфигами…</translation>
    </message>
    <message>
        <source>Imported. Where the source differs, your values stay</source>
        <translation>Импортировано. При расхождениях оставлены ваши значения</translation>
    </message>
    <message>
        <source>In the design</source>
        <translation>В проекте</translation>
    </message>
    <message>
        <source>In the source</source>
        <translation>В источнике</translation>
    </message>
    <message>
        <source>What runs</source>
        <translation>В конфиге</translation>
    </message>
    <message>
        <source>Before it was mended</source>
        <translation>До исправления</translation>
    </message>
    <message>
        <source>A click hangs it</source>
        <translation>Клик: зависает</translation>
    </message>
    <message>
        <source>A click stops it</source>
        <translation>Клик: падает</translation>
    </message>
    <message>
        <source>A click: 50% errors</source>
        <translation>Клик: 50% ошибок</translation>
    </message>
    <message>
        <source>Without idempotency keys</source>
        <translation>Без ключей идемпотентности</translation>
    </message>
    <message>
        <source>Retries of %1 peaked at %2 a second; its usual load is %3.</source>
        <translation>Пик ретраев вызова «%1» — %2 запр./с при обычной нагрузке %3 запр./с.</translation>
    </message>
    <message>
        <source>Few requests failed, but users waited up to %1.</source>
        <translation>Отказов почти не было, но пользователи ждали до %1.</translation>
    </message>
    <message>
        <source>The breaker of %1 stays open for %2, and the run ends %3 after the fault. Make the run longer.</source>
        <translation>Circuit breaker вызова «%1» размыкается на %2, а прогон кончается через %3 после сбоя. Удлините прогон.</translation>
    </message>
    <message>
        <source>At the end, %2 calls of %1 still wait to be sent.</source>
        <translation>К концу прогона у вызова «%1» остаются неотправленные запросы: %2.</translation>
    </message>
    <message>
        <source>%1 still gets more than it can serve: its queue holds %2 at the end.</source>
        <translation>Сервис «%1» по-прежнему получает больше, чем может обслужить: в конце в очереди %2.</translation>
    </message>
    <message>
        <source>The queue of %1 is draining, but still holds %2 at the end. Make the run longer.</source>
        <translation>Очередь сервиса «%1» убывает, но в конце в ней ещё %2. Удлините прогон.</translation>
    </message>
    <message>
        <source>The breaker of %1 has not closed by the end.</source>
        <translation>Circuit breaker вызова «%1» к концу прогона не замкнулся.</translation>
    </message>
    <message>
        <source>At the end, more requests still go wrong than before the fault.</source>
        <translation>В конце прогона неудачных запросов всё ещё больше, чем до сбоя.</translation>
    </message>
    <message>
        <source>Failed in the fault</source>
        <translation>Отказы при сбое</translation>
    </message>
    <message>
        <source>Failed</source>
        <comment>share of requests</comment>
        <translation>Отказы</translation>
    </message>
    <message>
        <source>Other flows failed</source>
        <translation>Отказы в других сценариях</translation>
    </message>
    <message>
        <source>p99 of real answers</source>
        <translation>p99 без отказов</translation>
    </message>
    <message>
        <source>Peak load on the partner</source>
        <translation>Пик нагрузки на партнёра</translation>
    </message>
    <message>
        <source>Peak retries</source>
        <translation>Пик ретраев</translation>
    </message>
    <message>
        <source>Time to recover</source>
        <translation>Время восстановления</translation>
    </message>
    <message>
        <source>never</source>
        <translation>никогда</translation>
    </message>
    <message>
        <source>never in %1 of %2</source>
        <translation>нет в %1 из %2</translation>
    </message>
    <message>
        <source>the number of runs must be from 1 to %1</source>
        <translation>число прогонов должно быть от 1 до %1</translation>
    </message>
    <message>
        <source>the runs would have %1 million requests and calls in all, and the limit is %2 million</source>
        <translation>во всех прогонах было бы %1 млн запросов и вызовов, а предел — %2 млн</translation>
    </message>
    <message>
        <source>the partner is slow</source>
        <translation>партнёр тормозит</translation>
    </message>
    <message>
        <source>the partner is down</source>
        <translation>партнёр недоступен</translation>
    </message>
    <message>
        <source>no requests</source>
        <translation>запросов нет</translation>
    </message>
    <message>
        <source>all answered</source>
        <translation>все с ответом</translation>
    </message>
    <message>
        <source>no fault</source>
        <translation>сбоя нет</translation>
    </message>
    <message>
        <source>%1 of %2 workers</source>
        <translation>потоки: %1 из %2</translation>
    </message>
    <message>
        <source>%1 in progress</source>
        <translation>в работе: %1</translation>
    </message>
    <message>
        <source>queue %1</source>
        <translation>очередь %1</translation>
    </message>
    <message>
        <source>request</source>
        <translation>запрос</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>ответ</translation>
    </message>
    <message>
        <source>failure</source>
        <translation>отказ</translation>
    </message>
    <message>
        <source>not sent</source>
        <translation>не отправлен</translation>
    </message>
    <message>
        <source>one request in %1 is drawn</source>
        <translation>показан 1 запрос из %1</translation>
    </message>
    <message numerus="yes">
        <source>%n service(s) not shown</source>
        <translation>
            <numerusform>не показан %n сервис</numerusform>
            <numerusform>не показано %n сервиса</numerusform>
            <numerusform>не показано %n сервисов</numerusform>
        </translation>
    </message>
    <message>
        <source>The running system. Arrows pick a service, and Enter breaks or mends it.</source>
        <translation>Работающая система. Стрелки выбирают сервис, Enter ломает или чинит его.</translation>
    </message>
    <message>
        <source>Put the switches and the services back</source>
        <translation>Вернуть переключатели и сервисы как было</translation>
    </message>
    <message>
        <source>What a click does to a service</source>
        <translation>Что делает клик по сервису</translation>
    </message>
    <message>
        <source>Time of real answers, ms</source>
        <translation>Время ответа без отказов, мс</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>одинаково</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>в пределах шума</translation>
    </message>
    <message>
        <source>One run: noise unknown</source>
        <translation>Один прогон: шум неизвестен</translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n run(s); bands are 95% intervals</source>
        <translation>
            <numerusform>Среднее за %n прогон; полосы — интервал 95%</numerusform>
            <numerusform>Среднее за %n прогона; полосы — интервал 95%</numerusform>
            <numerusform>Среднее за %n прогонов; полосы — интервал 95%</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (expectation not held)</source>
        <translation>%1 (ожидание не выполнено)</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графики</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Вживую</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>Словами</translation>
    </message>
    <message>
        <source>Pin</source>
        <comment>a run</comment>
        <translation>Закрепить</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n прогон</numerusform>
            <numerusform>%n прогона</numerusform>
            <numerusform>%n прогонов</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Число прогонов</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Крупнее</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Мельче</translation>
    </message>
    <message>
        <source>At a larger zoom the pages would not fit this screen.</source>
        <translation>Крупнее нельзя: страницы не поместятся на этом экране.</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>an exercise</comment>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>not checked yet</source>
        <translation>ещё не проверено</translation>
    </message>
    <message>
        <source>Make every partner fail in every way, and say what becomes of each flow.</source>
        <translation>Перебрать все отказы всех партнёров и показать, что станет с каждым сценарием.</translation>
    </message>
    <message>
        <source>Run an experiment for each value of a field, or each pair of values of two.</source>
        <translation>Прогнать эксперимент для каждого значения одного поля или каждой пары значений двух полей.</translation>
    </message>
    <message>
        <source>Judge the design as this target&apos;s export will really run it.</source>
        <translation>Оценивать проект так, как он будет работать после экспорта в эту цель.</translation>
    </message>
    <message>
        <source>Take only this from an OpenAPI file: an id, “GET /path” or tag:NAME; may be repeated.</source>
        <translation>Взять из файла OpenAPI только эту операцию: id, «GET /path» или tag:ИМЯ; можно повторять.</translation>
    </message>
    <message>
        <source>Add up this many seeds, and give the 95% interval of each flow&apos;s success.</source>
        <translation>Сложить столько прогонов и дать 95%-й интервал для доли полных ответов каждого сценария.</translation>
    </message>
    <message>
        <source>Also make every two partners fail together.</source>
        <translation>Проверить и одновременный отказ каждых двух партнёров.</translation>
    </message>
    <message>
        <source>How long a partner fails; by default 30s.</source>
        <translation>Сколько длится отказ партнёра; по умолчанию 30s.</translation>
    </message>
    <message>
        <source>Such as calls.score.timeout=300ms,500ms; may be repeated.</source>
        <translation>Например, calls.score.timeout=300ms,500ms; можно указать несколько раз.</translation>
    </message>
    <message numerus="yes">
        <source>The figures are the sum of %n run(s).</source>
        <translation>
            <numerusform>Числа — сумма за %n прогон.</numerusform>
            <numerusform>Числа — сумма за %n прогона.</numerusform>
            <numerusform>Числа — сумма за %n прогонов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: on average from %2 to %3 full answers, with 95% confidence.</source>
        <translation>%1: в среднем от %2 до %3 полных ответов (95%-й доверительный интервал).</translation>
    </message>
    <message>
        <source>Runs that had not recovered by their end: %1.</source>
        <translation>Прогонов, в которых система так и не восстановилась: %1.</translation>
    </message>
    <message>
        <source>The slowest recovery took %1.</source>
        <translation>Самое долгое восстановление заняло %1.</translation>
    </message>
    <message>
        <source>--timeline shows one run, so it cannot be given with --runs</source>
        <translation>--timeline показывает один прогон, поэтому не сочетается с --runs</translation>
    </message>
    <message>
        <source>--vary takes a field and its values, such as %1</source>
        <translation>в --vary нужны поле и его значения, например %1</translation>
    </message>
    <message>
        <source>Recovers</source>
        <translation>Восстановление</translation>
    </message>
    <message>
        <source>The runs have no fault, so there is nothing to recover from.</source>
        <translation>В прогонах нет сбоя, поэтому нет и восстановления.</translation>
    </message>
    <message>
        <source>breaker open</source>
        <translation>circuit breaker открыт</translation>
    </message>
    <message>
        <source>retries over budget</source>
        <translation>ретраи сверх бюджета</translation>
    </message>
    <message>
        <source>bulkhead near its limit</source>
        <translation>bulkhead почти полон</translation>
    </message>
    <message>
        <source>slower than assumed</source>
        <translation>медленнее расчёта</translation>
    </message>
    <message>
        <source>too many failures</source>
        <translation>много сбоев</translation>
    </message>
    <message>
        <source>too few full answers</source>
        <translation>мало полных ответов</translation>
    </message>
    <message>
        <source>its flows fail</source>
        <translation>сбои в сценариях</translation>
    </message>
    <message>
        <source>its flows are slow</source>
        <translation>сценарии замедлились</translation>
    </message>
    <message>
        <source>The breaker of “%1” has been open within the last minute.</source>
        <translation>За последнюю минуту circuit breaker вызова «%1» был открыт.</translation>
    </message>
    <message>
        <source>“%1” needs more retries than its budget of %2 allows.</source>
        <translation>Вызову «%1» нужно больше ретраев, чем позволяет бюджет в %2.</translation>
    </message>
    <message>
        <source>“%1” holds %4 or more of the %5 places of its bulkhead.</source>
        <translation>В bulkhead вызова «%1» занято мест: %4 или больше из %5.</translation>
    </message>
    <message>
        <source>Over %2 of the calls “%1” take longer than the %3 that the design takes for their p99.</source>
        <translation>Более %2 вызовов «%1» длятся дольше %3 — расчётного p99.</translation>
    </message>
    <message>
        <source>Over %2 of the requests of “%1” fail, which is more than it is expected to lose.</source>
        <translation>Более %2 запросов сценария «%1» заканчиваются сбоем: это больше допустимого.</translation>
    </message>
    <message>
        <source>Over %2 of the requests of “%1” get no full answer, which is more than is expected.</source>
        <translation>Более %2 запросов сценария «%1» не получают полного ответа: это больше допустимого.</translation>
    </message>
    <message>
        <source>Over %2 of the requests to “%1” fail, so one of its flows is short of its expectation.</source>
        <translation>Более %2 запросов к сервису «%1» заканчиваются сбоем, значит, один из его сценариев не выполняет ожидания.</translation>
    </message>
    <message>
        <source>Over %2 of the requests to “%1” take longer than the %3 that its slowest flow is allowed.</source>
        <translation>Более %2 запросов к сервису «%1» длятся дольше %3 — предела для самого медленного из его сценариев.</translation>
    </message>
    <message>
        <source>timeout %1</source>
        <translation>таймаут %1</translation>
    </message>
    <message>
        <source>bulkhead %1</source>
        <translation>bulkhead %1</translation>
    </message>
    <message>
        <source>fallback: %1</source>
        <translation>fallback: %1</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>own work %1</source>
        <translation>своя работа %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more step(s) are not drawn.</source>
        <translation>
            <numerusform>Не показан ещё %n шаг.</numerusform>
            <numerusform>Не показаны ещё %n шага.</numerusform>
            <numerusform>Не показано ещё %n шагов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each arrow has the call&apos;s policy, and after ≤ its worst case.</source>
        <translation>На каждой стрелке — политика вызова, а после знака ≤ — его худший случай.</translation>
    </message>
    <message>
        <source>the same calls as above</source>
        <translation>те же вызовы, что и выше</translation>
    </message>
    <message>
        <source>deeper calls are not drawn</source>
        <translation>вызовы глубже не показаны</translation>
    </message>
    <message>
        <source>Alerts, by the simulation</source>
        <translation>Алерты (по симуляции)</translation>
    </message>
    <message>
        <source>Flows and services</source>
        <translation>Сценарии и сервисы</translation>
    </message>
    <message>
        <source>Failure modes</source>
        <translation>Виды отказов и последствия</translation>
    </message>
    <message>
        <source>The sequence diagram of “%1”</source>
        <translation>Диаграмма последовательности сценария «%1»</translation>
    </message>
    <message>
        <source>The rest is too long to draw here. The Flow page saves any flow as a picture.</source>
        <translation>Остальное здесь не помещается. Любой сценарий можно сохранить картинкой на странице «Сценарий».</translation>
    </message>
    <message>
        <source>The map is too large to draw here. The Flow page saves it as a picture.</source>
        <translation>Карта здесь не помещается. Её можно сохранить картинкой на странице «Сценарий».</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>The user then sees</source>
        <translation>Пользователь при этом видит</translation>
    </message>
    <message>
        <source>The table of failure modes could not be made: %1.</source>
        <translation>Таблицу отказов построить не удалось: %1.</translation>
    </message>
    <message>
        <source>Each partner in turn is down, hangs, or answers half of its calls with an error. The most harmful cases come first. A flow that is not listed under a case is not harmed by it.</source>
        <translation>Каждый партнёр по очереди недоступен, зависает или отвечает ошибкой на половину вызовов. Самые тяжёлые случаи идут первыми. Если сценарий не указан, отказ его не затрагивает.</translation>
    </message>
    <message>
        <source>No export holds this call.</source>
        <translation>Этот вызов не попадает ни в один экспорт.</translation>
    </message>
    <message>
        <source>“%1” is not a proxy or a library that runs a design; these are: %2</source>
        <translation>«%1» — не прокси и не библиотека; подойдут: %2</translation>
    </message>
    <message>
        <source>whole calls</source>
        <translation>вызовы целиком</translation>
    </message>
    <message>
        <source>Judged as deployed on %1.</source>
        <translation>Оценка с учётом развёртывания на %1.</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Пропадает</translation>
    </message>
    <message>
        <source>The figures are without these.</source>
        <translation>Всё посчитано без этого.</translation>
    </message>
    <message>
        <source>Gone: %1.</source>
        <translation>Пропадает: %1.</translation>
    </message>
    <message>
        <source>Behaves differently</source>
        <translation>Работает иначе</translation>
    </message>
    <message>
        <source>The figures follow the target&apos;s own way.</source>
        <translation>Посчитано так, как это работает на самом деле.</translation>
    </message>
    <message>
        <source>Behaves differently: %1.</source>
        <translation>Работает иначе: %1.</translation>
    </message>
    <message>
        <source>Stays in code</source>
        <translation>Остаётся в коде</translation>
    </message>
    <message>
        <source>The figures take it that these are built as designed.</source>
        <translation>Считается, что это реализовано по проекту.</translation>
    </message>
    <message>
        <source>The time to connect, lost kept connections and a target&apos;s own way of hedging are not simulated.</source>
        <translation>Время установки соединения, обрывы keep-alive-соединений и особенности хеджирования не моделируются.</translation>
    </message>
    <message>
        <source>The worst cases hold if bodies come at once. A body that trickles is not cut in time.</source>
        <translation>Худшие случаи верны, если тело запроса и ответа приходит сразу. Медленную передачу тела таймаут вовремя не оборвёт.</translation>
    </message>
    <message>
        <source>Calls that no flow makes</source>
        <translation>Вызовы вне сценариев</translation>
    </message>
    <message>
        <source>Made by Seawall. Keep the comments that start with “seawall”, and it imports back with the same ids.</source>
        <translation>Создано в Seawall. Не удаляйте комментарии, которые начинаются с «seawall»: с ними диаграмма импортируется обратно с теми же идентификаторами.</translation>
    </message>
    <message>
        <source>answer</source>
        <comment>on an arrow</comment>
        <translation>ответ</translation>
    </message>
    <message>
        <source>Its own calls are drawn above</source>
        <translation>Его вызовы показаны выше</translation>
    </message>
    <message>
        <source>the call succeeds</source>
        <translation>вызов успешен</translation>
    </message>
    <message>
        <source>the call fails</source>
        <translation>вызов завершается ошибкой</translation>
    </message>
    <message>
        <source>The diagram holds the flows, their calls and the calls&apos; policies. Addresses, notes and experiments stay in the design.</source>
        <translation>На диаграмме — сценарии, их вызовы и политики вызовов. Адреса, заметки и эксперименты в неё не входят.</translation>
    </message>
    <message>
        <source>Alerts in “%1”, by its simulation: %2</source>
        <translation>Алерты в эксперименте «%1», по его симуляции: %2</translation>
    </message>
    <message>
        <source>It is judged by the failures of its calls, each on its own.</source>
        <translation>Оценивается по сбоям его вызовов, каждого в отдельности.</translation>
    </message>
    <message>
        <source>None of these programs measures it.</source>
        <translation>Ни одна из этих программ этого не измеряет.</translation>
    </message>
    <message>
        <source>Only for %1.</source>
        <translation>Только для %1.</translation>
    </message>
    <message>
        <source>With no latency, there is no alert on slowness for: %1.</source>
        <translation>Время ответа не задано, поэтому нет алерта на замедление: %1.</translation>
    </message>
    <message>
        <source>With no retry budget, there is no alert on retries for: %1.</source>
        <translation>Бюджет ретраев не задан, поэтому нет алерта на ретраи: %1.</translation>
    </message>
    <message>
        <source>A flow&apos;s own alert needs an expectation in an experiment, and a call whose failure would break it. There is none for: %1.</source>
        <translation>Для алерта по сценарию нужны ожидание в эксперименте и вызов, сбой которого его нарушит. Такого алерта нет для: %1.</translation>
    </message>
    <message>
        <source>If the call fails, the user sees: %1</source>
        <translation>При сбое вызова пользователь видит: %1</translation>
    </message>
    <message>
        <source>List this file under rule_files, and scrape every 15 s. A group stays silent if you do not run its program. The rules find a call by its name in Seawall&apos;s exports; if other systems use that name too, add a label such as job to each selector.</source>
        <translation>Укажите этот файл в rule_files и собирайте метрики каждые 15 с. Группа для программы, которой у вас нет, просто молчит. Правила находят вызов по его имени в экспортах Seawall; если это имя есть и в других системах, добавьте в каждый селектор метку, например job.</translation>
    </message>
    <message>
        <source>Envoy needs an admin listener, and is scraped at /stats/prometheus.</source>
        <translation>Для Envoy нужен порт admin; метрики отдаются по пути /stats/prometheus.</translation>
    </message>
    <message>
        <source>Istio records most of these only if proxyStatsMatcher.inclusionRegexps lists: %1</source>
        <translation>Большинство этих метрик Istio собирает, только если в proxyStatsMatcher.inclusionRegexps указано: %1</translation>
    </message>
    <message>
        <source>Resilience4j needs spring-boot-starter-actuator and micrometer-registry-prometheus.</source>
        <translation>Для Resilience4j нужны spring-boot-starter-actuator и micrometer-registry-prometheus.</translation>
    </message>
    <message>
        <source>the call “%1” is made</source>
        <translation>выполняется вызов «%1»</translation>
    </message>
    <message>
        <source>a normal answer is used</source>
        <translation>штатный ответ</translation>
    </message>
    <message>
        <source>“%1” answers normally</source>
        <translation>сервис «%1» отвечает штатно</translation>
    </message>
    <message>
        <source>the call succeeds with no fallback</source>
        <translation>вызов завершается успешно, без fallback</translation>
    </message>
    <message>
        <source>the cache has no answer for this request</source>
        <translation>в кэше нет ответа на этот запрос</translation>
    </message>
    <message>
        <source>the fallback applies: %1</source>
        <translation>срабатывает fallback: %1</translation>
    </message>
    <message>
        <source>the user sees: %1</source>
        <translation>пользователь видит: %1</translation>
    </message>
    <message>
        <source>this happens to the data: %1</source>
        <translation>с данными происходит следующее: %1</translation>
    </message>
    <message>
        <source>the call is not retried</source>
        <translation>вызов не повторяется</translation>
    </message>
    <message numerus="yes">
        <source>at most %n attempt(s) are made in all</source>
        <translation>
            <numerusform>всего делается не более %n попытки</numerusform>
            <numerusform>всего делается не более %n попыток</numerusform>
            <numerusform>всего делается не более %n попыток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>exactly %n attempt(s) are made in all</source>
        <translation>
            <numerusform>всего делается ровно %n попытка</numerusform>
            <numerusform>всего делается ровно %n попытки</numerusform>
            <numerusform>всего делается ровно %n попыток</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” answers the first attempt with %2, and the next normally</source>
        <translation>сервис «%1» на первую попытку возвращает ошибку (%2), а на следующую отвечает штатно</translation>
    </message>
    <message>
        <source>“%1” drops the connection on the first attempt, and answers the next normally</source>
        <translation>сервис «%1» на первой попытке обрывает соединение, а на следующую отвечает штатно</translation>
    </message>
    <message>
        <source>“%1” refuses the first connection, and answers the next attempt normally</source>
        <translation>сервис «%1» отклоняет первое соединение, а на следующую попытку отвечает штатно</translation>
    </message>
    <message>
        <source>“%1” leaves the first attempt unanswered, and answers the next normally</source>
        <translation>сервис «%1» не отвечает на первую попытку, а на следующую отвечает штатно</translation>
    </message>
    <message>
        <source>a callee that hangs is given up on</source>
        <translation>сервис завис</translation>
    </message>
    <message>
        <source>“%1” takes requests and never answers</source>
        <translation>сервис «%1» принимает запросы и не отвечает</translation>
    </message>
    <message>
        <source>an attempt waits at most %1 for its answer</source>
        <translation>попытка ждёт ответа не дольше %1</translation>
    </message>
    <message>
        <source>the call is over within %1</source>
        <translation>вызов завершается не позже чем через %1</translation>
    </message>
    <message>
        <source>a connection that hangs is given up on</source>
        <translation>соединение не устанавливается</translation>
    </message>
    <message>
        <source>connecting to “%1” hangs</source>
        <translation>соединение с сервисом «%1» зависает</translation>
    </message>
    <message>
        <source>an attempt waits at most %1 for a connection</source>
        <translation>попытка ждёт соединения не дольше %1</translation>
    </message>
    <message>
        <source>the callee is down</source>
        <translation>сервис недоступен</translation>
    </message>
    <message>
        <source>“%1” refuses every connection</source>
        <translation>сервис «%1» отклоняет все соединения</translation>
    </message>
    <message>
        <source>the callee keeps failing</source>
        <translation>сервис постоянно отвечает ошибкой</translation>
    </message>
    <message>
        <source>“%1” answers every attempt with %2</source>
        <translation>сервис «%1» на каждую попытку возвращает ошибку (%2)</translation>
    </message>
    <message>
        <source>a refusal is an answer</source>
        <translation>бизнес-отказ — это ответ</translation>
    </message>
    <message>
        <source>“%1” refuses the request with %2</source>
        <translation>сервис «%1» отвечает бизнес-отказом %2</translation>
    </message>
    <message>
        <source>the refusal is passed on, with no fallback</source>
        <translation>отказ передаётся дальше, fallback не срабатывает</translation>
    </message>
    <message>
        <source>a passing failure is retried</source>
        <translation>ретрай после разового сбоя</translation>
    </message>
    <message>
        <source>the retry comes after a pause of %1</source>
        <translation>ретрай идёт после паузы в %1</translation>
    </message>
    <message>
        <source>the retry comes after a random pause of %1 to %2</source>
        <translation>ретрай идёт после случайной паузы от %1 до %2</translation>
    </message>
    <message>
        <source>a retry takes effect once</source>
        <translation>ретрай не создаёт дубля</translation>
    </message>
    <message>
        <source>both attempts carry the same idempotency key</source>
        <translation>обе попытки несут один и тот же ключ идемпотентности</translation>
    </message>
    <message>
        <source>the key is: %1</source>
        <translation>ключом служит: %1</translation>
    </message>
    <message>
        <source>“%1” acts on the request only once</source>
        <translation>сервис «%1» выполняет запрос только один раз</translation>
    </message>
    <message>
        <source>Retry-After is obeyed</source>
        <translation>Retry-After соблюдается</translation>
    </message>
    <message>
        <source>“%1” answers the first attempt with %2 and Retry-After: 1</source>
        <translation>сервис «%1» отвечает на первую попытку кодом %2 с заголовком Retry-After: 1</translation>
    </message>
    <message>
        <source>no retry comes within %1</source>
        <translation>в течение %1 ретрая нет</translation>
    </message>
    <message>
        <source>retries keep to their budget</source>
        <translation>ретраи укладываются в бюджет</translation>
    </message>
    <message>
        <source>every attempt fails in a way that is retried</source>
        <translation>каждая попытка заканчивается сбоем, после которого положен ретрай</translation>
    </message>
    <message>
        <source>the number of retries is at most %1</source>
        <translation>число ретраев не превышает %1</translation>
    </message>
    <message>
        <source>one instance makes the call “%1” %2 times within %3</source>
        <translation>один экземпляр выполняет вызов «%1» %2 раз за %3</translation>
    </message>
    <message>
        <source>a slow answer is hedged</source>
        <translation>медленный запрос дублируется</translation>
    </message>
    <message>
        <source>a copy of the request is sent after %1</source>
        <translation>через %1 отправляется копия запроса</translation>
    </message>
    <message>
        <source>a request that was sent is not sent again</source>
        <translation>отправленный запрос не повторяется</translation>
    </message>
    <message>
        <source>“%1” carries out the request, and its answer is lost</source>
        <translation>сервис «%1» выполняет запрос, но ответ теряется</translation>
    </message>
    <message>
        <source>the outcome is found out as follows: %1</source>
        <translation>результат выясняется так: %1</translation>
    </message>
    <message>
        <source>the breaker is closed, and has counted nothing yet</source>
        <translation>circuit breaker закрыт, его счётчики пусты</translation>
    </message>
    <message>
        <source>those attempts were all within the last %1</source>
        <translation>все эти попытки пришлись на последние %1</translation>
    </message>
    <message>
        <source>of the next attempts, %1 out of %2 have failed</source>
        <translation>из следующих попыток сбоем закончились %1 из %2</translation>
    </message>
    <message>
        <source>the request reaches “%1”</source>
        <translation>запрос доходит до сервиса «%1»</translation>
    </message>
    <message>
        <source>no request reaches “%1” for %2</source>
        <translation>в течение %2 запросы к сервису «%1» не отправляются</translation>
    </message>
    <message>
        <source>the breaker stays closed below its threshold</source>
        <translation>ниже порога circuit breaker закрыт</translation>
    </message>
    <message>
        <source>the breaker opens at its threshold</source>
        <translation>на пороге circuit breaker открывается</translation>
    </message>
    <message>
        <source>slow answers open the breaker</source>
        <translation>медленные ответы открывают circuit breaker</translation>
    </message>
    <message>
        <source>of the next attempts, %1 out of %2 have taken longer than %3</source>
        <translation>из следующих попыток %1 из %2 длились дольше %3</translation>
    </message>
    <message>
        <source>the breaker has been open for %1</source>
        <translation>circuit breaker открыт уже %1</translation>
    </message>
    <message>
        <source>the breaker closes once the callee is well</source>
        <translation>circuit breaker закрывается, когда сервис восстановился</translation>
    </message>
    <message>
        <source>the breaker is closed</source>
        <translation>circuit breaker закрыт</translation>
    </message>
    <message numerus="yes">
        <source>%n trial call(s) succeed</source>
        <translation>
            <numerusform>%n пробный вызов проходит успешно</numerusform>
            <numerusform>%n пробных вызова проходят успешно</numerusform>
            <numerusform>%n пробных вызовов проходят успешно</numerusform>
        </translation>
    </message>
    <message>
        <source>the breaker opens again if the callee is not</source>
        <translation>circuit breaker снова открывается, если сервис не восстановился</translation>
    </message>
    <message numerus="yes">
        <source>%n trial call(s) fail</source>
        <translation>
            <numerusform>%n пробный вызов заканчивается сбоем</numerusform>
            <numerusform>%n пробных вызова заканчиваются сбоем</numerusform>
            <numerusform>%n пробных вызовов заканчиваются сбоем</numerusform>
        </translation>
    </message>
    <message>
        <source>the request does not reach “%1”</source>
        <translation>запрос к сервису «%1» не отправляется</translation>
    </message>
    <message>
        <source>a full bulkhead turns the call away</source>
        <translation>заполненный bulkhead отклоняет вызов</translation>
    </message>
    <message numerus="yes">
        <source>one instance has %n call(s) of the pool “%1” under way, and none ends</source>
        <translation>
            <numerusform>на одном экземпляре висит %n вызов из пула «%1»</numerusform>
            <numerusform>на одном экземпляре висят %n вызова из пула «%1»</numerusform>
            <numerusform>на одном экземпляре висят %n вызовов из пула «%1»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>one instance has %n such call(s) under way, and none ends</source>
        <translation>
            <numerusform>на одном экземпляре висит %n такой вызов</numerusform>
            <numerusform>на одном экземпляре висят %n таких вызова</numerusform>
            <numerusform>на одном экземпляре висят %n таких вызовов</numerusform>
        </translation>
    </message>
    <message>
        <source>the call waits at most %1 for a place</source>
        <translation>вызов ждёт места не дольше %1</translation>
    </message>
    <message>
        <source>the call is refused at once</source>
        <translation>вызов сразу отклоняется</translation>
    </message>
    <message>
        <source>the quota is kept to</source>
        <translation>квота соблюдается</translation>
    </message>
    <message>
        <source>the quota of %1 a second, with its burst of %2, is used up</source>
        <translation>квота в %1 запр./с с запасом на всплеск (%2) исчерпана</translation>
    </message>
    <message>
        <source>the queue is full</source>
        <translation>очередь заполнена</translation>
    </message>
    <message numerus="yes">
        <source>%n message(s) wait in the queue</source>
        <translation>
            <numerusform>в очереди ждёт %n сообщение</numerusform>
            <numerusform>в очереди ждут %n сообщения</numerusform>
            <numerusform>в очереди ждут %n сообщений</numerusform>
        </translation>
    </message>
    <message>
        <source>the sender waits for a place</source>
        <translation>отправитель ждёт свободного места</translation>
    </message>
    <message>
        <source>the message is refused</source>
        <translation>сообщение отклоняется</translation>
    </message>
    <message>
        <source>the message is dropped</source>
        <translation>сообщение отбрасывается</translation>
    </message>
    <message>
        <source>a stale value does not stand in</source>
        <translation>устаревшее значение не используется</translation>
    </message>
    <message>
        <source>the last good answer is older than %1</source>
        <translation>последний успешный ответ старше %1</translation>
    </message>
    <message>
        <source>no message is lost</source>
        <translation>сообщение не теряется</translation>
    </message>
    <message>
        <source>the message is saved in the outbox, in the same transaction as the data</source>
        <translation>сообщение сохраняется в outbox в одной транзакции с данными</translation>
    </message>
    <message>
        <source>an undelivered message is kept</source>
        <translation>недоставленное сообщение сохраняется</translation>
    </message>
    <message>
        <source>the message goes to the dead-letter queue “%1”</source>
        <translation>сообщение попадает в очередь недоставленных «%1»</translation>
    </message>
    <message>
        <source>the call is undone if a later step fails</source>
        <translation>вызов отменяется при сбое следующего шага</translation>
    </message>
    <message>
        <source>the call “%1” has succeeded</source>
        <translation>вызов «%1» завершился успешно</translation>
    </message>
    <message>
        <source>it is undone as follows: %1</source>
        <translation>он отменяется так: %1</translation>
    </message>
    <message>
        <source>a later step fails the request</source>
        <translation>один из следующих шагов заканчивается сбоем всего запроса</translation>
    </message>
    <message>
        <source>the deadline is kept</source>
        <translation>дедлайн соблюдается</translation>
    </message>
    <message>
        <source>every dependency takes requests and never answers</source>
        <translation>все зависимости принимают запросы и не отвечают</translation>
    </message>
    <message>
        <source>a user makes the request “%1”</source>
        <translation>пользователь отправляет запрос «%1»</translation>
    </message>
    <message>
        <source>an answer comes within %1</source>
        <translation>ответ приходит не позже чем через %1</translation>
    </message>
    <message>
        <source>%1: what happens when dependencies fail</source>
        <translation>%1: поведение при сбоях зависимостей</translation>
    </message>
    <message numerus="yes">
        <source>%n acceptance test(s).</source>
        <translation>
            <numerusform>%n приёмочный тест.</numerusform>
            <numerusform>%n приёмочных теста.</numerusform>
            <numerusform>%n приёмочных тестов.</numerusform>
        </translation>
    </message>
    <message>
        <source>criteria</source>
        <translation>критерии</translation>
    </message>
    <message>
        <source>The call is not idempotent, so the criteria forbid the repeats that its row lists.</source>
        <translation>Вызов неидемпотентен, поэтому критерии запрещают повторы, указанные в его строке.</translation>
    </message>
    <message>
        <source>It has no timeout, so nothing is asked for a callee that hangs.</source>
        <translation>Таймаут не задан, поэтому на случай зависшего сервиса требований нет.</translation>
    </message>
    <message>
        <source>No test covers the author&apos;s own words under “%1”: “%2”.</source>
        <translation>Слова автора в столбце «%1» тестами не покрыты: «%2».</translation>
    </message>
    <message>
        <source>Each scenario starts with closed breakers and unused limits. Its tags name its row, the number of that row&apos;s requirements in the documents, and its policy.</source>
        <translation>В начале каждого теста все circuit breaker закрыты, а лимиты не израсходованы. Теги называют строку, номер её требований в документах и политику.</translation>
    </message>
    <message>
        <source>The histogram&apos;s next bound, %1, is taken for slow.</source>
        <translation>Медленным считается ответ дольше %1: это ближайшая сверху граница гистограммы.</translation>
    </message>
    <message>
        <source>It fires when any one pod of the callee is ejected.</source>
        <translation>Срабатывает, когда исключён хотя бы один под вызываемого сервиса.</translation>
    </message>
    <message>
        <source>Each call of the pool is counted alone.</source>
        <translation>Каждый вызов пула считается отдельно.</translation>
    </message>
    <message>
        <source>A gRPC status is not counted as a failure.</source>
        <translation>Статус gRPC сбоем не считается.</translation>
    </message>
    <message>
        <source>There is no histogram, so timeouts are counted.</source>
        <translation>Гистограммы нет, поэтому считаются таймауты.</translation>
    </message>
    <message>
        <source>The breaker&apos;s mean time is held against %1, twice the design&apos;s.</source>
        <translation>Среднее время по данным circuit breaker сравнивается с %1 — удвоенным расчётным.</translation>
    </message>
    <message>
        <source>A call that is retried several times counts once.</source>
        <translation>Вызов с несколькими ретраями считается один раз.</translation>
    </message>
    <message>
        <source>Refusals count as failures, so twice their usual share is allowed on top.</source>
        <translation>Бизнес-отказы считаются сбоями, поэтому порог поднят на их удвоенную обычную долю.</translation>
    </message>
    <message>
        <source>Tests and alerts</source>
        <translation>Тесты и алерты</translation>
    </message>
    <message>
        <source>For testers: each row&apos;s acceptance criteria, as Cucumber scenarios.</source>
        <translation>Для тестировщиков: критерии приёмки каждой строки в виде сценариев Cucumber.</translation>
    </message>
    <message>
        <source>Prometheus alerts</source>
        <translation>Алерты Prometheus</translation>
    </message>
    <message>
        <source>For whoever is on call: rules for the metrics of Envoy, Istio and Resilience4j.</source>
        <translation>Для дежурных: правила по метрикам Envoy, Istio и Resilience4j.</translation>
    </message>
    <message>
        <source>For a wiki or a specification: the flows as a sequence diagram.</source>
        <translation>Для вики или постановки: сценарии в виде диаграммы последовательности.</translation>
    </message>
    <message>
        <source>For Markdown in GitHub or GitLab: the same sequence diagram.</source>
        <translation>Для Markdown в GitHub или GitLab: та же диаграмма последовательности.</translation>
    </message>
    <message>
        <source>Line %1 was not understood: %2</source>
        <translation>Строка %1 не распознана: %2</translation>
    </message>
    <message>
        <source>Other lines that were not understood: %1.</source>
        <translation>Других нераспознанных строк: %1.</translation>
    </message>
    <message>
        <source>there is no sequence diagram here; other kinds of diagram do not show the order of calls</source>
        <translation>здесь нет диаграммы последовательности, а диаграммы других видов не показывают порядок вызовов</translation>
    </message>
    <message>
        <source>no call was found, and “%1” was not understood</source>
        <translation>вызовы не найдены, а строка «%1» не распознана</translation>
    </message>
    <message>
        <source>the diagram has no calls; an actor&apos;s request, a reply and a message to oneself are not calls, and included files are not read. If the actor is your own service, draw it as a participant</source>
        <translation>на диаграмме нет вызовов: запрос актора, ответ и сообщение самому себе вызовами не считаются, а подключаемые файлы не читаются. Если актор — это ваш сервис, объявите его как participant</translation>
    </message>
    <message>
        <source>The page&apos;s table is read, and its diagram is not. To add the diagram, paste it alone.</source>
        <translation>Со страницы прочитана таблица, а диаграмма — нет. Чтобы добавить диаграмму, вставьте её отдельно.</translation>
    </message>
    <message>
        <source>Line %1: it is not clear which call the note “%2” is about, so it is not used.</source>
        <translation>Строка %1: неясно, к какому вызову относится заметка «%2», поэтому она не учтена.</translation>
    </message>
    <message>
        <source>Line %1: “%2” is never closed, so nothing below it is read.</source>
        <translation>Строка %1: блок «%2» не закрыт, поэтому всё, что ниже, не прочитано.</translation>
    </message>
    <message>
        <source>Line %1: “%2” stands for another diagram, whose calls are not here.</source>
        <translation>Строка %1: «%2» — ссылка на другую диаграмму; её вызовов здесь нет.</translation>
    </message>
    <message>
        <source>Line %1: “%2” is not fetched, so whatever it draws is not here.</source>
        <translation>Строка %1: файл «%2» не загружается, поэтому его содержимое не учтено.</translation>
    </message>
    <message>
        <source>Line %1: this block has no “end”, so it runs to the end of the diagram.</source>
        <translation>Строка %1: у блока нет «end», поэтому он продолжается до конца диаграммы.</translation>
    </message>
    <message>
        <source>It is drawn after its caller has answered, but is counted in that answer&apos;s time. Make it async if nobody waits for it.</source>
        <translation>Вызов нарисован после того, как вызывающий уже ответил, но учтён во времени этого ответа. Если его никто не ждёт, сделайте его асинхронным.</translation>
    </message>
    <message>
        <source>Line %1: the calls in the loop “%2” are counted once.</source>
        <translation>Строка %1: вызовы в цикле «%2» учтены один раз.</translation>
    </message>
    <message>
        <source>Line %1: the calls under “%2” are counted as if always made.</source>
        <translation>Строка %1: вызовы с условием «%2» учтены так, будто выполняются всегда.</translation>
    </message>
    <message>
        <source>Line %1: of the alternatives, the longest counts: “%2”. Left out: %3.</source>
        <translation>Строка %1: из веток alt учтена самая длинная — «%2». Не учтены: %3.</translation>
    </message>
    <message>
        <source>Line %1: of the alternatives, the longest counts: “%2”. The others make no calls.</source>
        <translation>Строка %1: из веток alt учтена самая длинная — «%2». В остальных вызовов нет.</translation>
    </message>
    <message>
        <source>“%1” does not fit what else is said of the call, which stays.</source>
        <translation>«%1» расходится с тем, что уже сказано о вызове; оставлено прежнее значение.</translation>
    </message>
    <message>
        <source>“%1”, on line %2, is taken to be about this call.</source>
        <translation>«%1» из строки %2 отнесено к этому вызову.</translation>
    </message>
    <message>
        <source>Line %1: the same request is drawn again with no other calls, so it makes no new flow.</source>
        <translation>Строка %1: тот же запрос нарисован ещё раз без новых вызовов, поэтому отдельный сценарий не создан.</translation>
    </message>
    <message>
        <source>“%1” is a database or a queue, so its protocol is taken to be %2.</source>
        <translation>«%1» — база данных или очередь, поэтому принят протокол %2.</translation>
    </message>
    <message>
        <source>Taken for people, whose messages are not calls: %1. To be sure, declare a person as an actor, and put “service” in the name of a service.</source>
        <translation>Приняты за людей, чьи сообщения не считаются вызовами: %1. Чтобы не было сомнений, объявите человека как actor, а в название сервиса добавьте слово «сервис».</translation>
    </message>
    <message>
        <source>“%1” is no kind of span, so a call may be missed or misread. The kinds are server, client, producer, consumer and internal.</source>
        <translation>Вида спана «%1» не существует, поэтому вызов может быть пропущен или прочитан неверно. Виды: server, client, producer, consumer и internal.</translation>
    </message>
    <message>
        <source>Line %1: nobody asks “%2” for anything before it calls, so a flow starts there. If it is a person, declare it as an actor.</source>
        <translation>Строка %1: «%2» делает вызов, не получив запроса, поэтому здесь начинается сценарий. Если это человек, объявите его как actor.</translation>
    </message>
    <message>
        <source>Of “%1”, the timeout is taken for the deadline of “%2”.</source>
        <translation>Таймаут из «%1» принят за дедлайн сценария «%2».</translation>
    </message>
    <message>
        <source>“%1” is said of the flow “%2”, and not of a call, so it is not used.</source>
        <translation>«%1» относится к сценарию «%2», а не к вызову, поэтому не учтено.</translation>
    </message>
    <message>
        <source>Line %1 is taken for its retry, and not for another call. Check the number of attempts.</source>
        <translation>Строка %1 принята за ретрай этого вызова, а не за отдельный вызов. Проверьте число попыток.</translation>
    </message>
    <message>
        <source>It and the calls down to line %1 are all sent before any answer, so they are taken to run in parallel.</source>
        <translation>Этот вызов и следующие до строки %1 отправлены раньше первого ответа, поэтому считаются параллельными.</translation>
    </message>
    <message>
        <source>the file is not in the encoding %1</source>
        <translation>файл записан не в кодировке %1</translation>
    </message>
    <message>
        <source>“%1” is read in seconds, as nginx, curl and load balancers write it.</source>
        <translation>«%1» прочитано в секундах: так его пишут nginx, curl и балансировщики.</translation>
    </message>
    <message>
        <source>“%1” is read as the number of requests that took this long or less.</source>
        <translation>«%1» прочитано как число запросов, уложившихся в это время.</translation>
    </message>
    <message>
        <source>“%1” is read as the number of requests in each row.</source>
        <translation>«%1» прочитано как число запросов в каждой строке.</translation>
    </message>
    <message>
        <source>Each row is read as a bucket that ends at its time.</source>
        <translation>Каждая строка прочитана как интервал, который заканчивается указанным временем.</translation>
    </message>
    <message>
        <source>Some requests (%1) outlasted the last bucket, %2; they are assumed to end within twice that.</source>
        <translation>Часть запросов (%1) вышла за последнюю границу гистограммы, %2; принято, что не более чем вдвое.</translation>
    </message>
    <message>
        <source>“%1” is not a number of requests</source>
        <translation>«%1» — не число запросов</translation>
    </message>
    <message>
        <source>the cumulative counts in “%1” fall</source>
        <translation>накопленные значения в «%1» убывают</translation>
    </message>
    <message>
        <source>these are Prometheus metrics; import them into the design, and they set the matching rows</source>
        <translation>это метрики Prometheus; импортируйте их в проект, и они заполнят подходящие строки</translation>
    </message>
    <message>
        <source>Seawall reads Swagger 2 and OpenAPI 3, and the top level of this file names neither version</source>
        <translation>Seawall читает Swagger 2 и OpenAPI 3, а на верхнем уровне этого файла не указана ни одна из этих версий</translation>
    </message>
    <message>
        <source>the description has no operations under “paths”</source>
        <translation>в разделе «paths» нет ни одной операции</translation>
    </message>
    <message>
        <source>its operations are behind references that are not followed, such as %1; bundle the description into one file</source>
        <translation>операции скрыты за ссылками, по которым Seawall не переходит, например %1; соберите описание в один файл</translation>
    </message>
    <message>
        <source>The paths behind these references are left out, since only those within the file are followed: %1.</source>
        <translation>Пути за этими ссылками пропущены, потому что читаются только ссылки внутри файла: %1.</translation>
    </message>
    <message>
        <source>Webhooks are left out: the partner makes those calls.</source>
        <translation>Вебхуки пропущены: эти вызовы делает партнёр.</translation>
    </message>
    <message>
        <source>It returns a list, and no paging is described, so its length is taken to be unbounded.</source>
        <translation>Возвращает список, а пагинация не описана, поэтому его длина считается неограниченной.</translation>
    </message>
    <message>
        <source>It returns a list with no paging; the most items in it is %1.</source>
        <translation>Возвращает список без пагинации; элементов в нём не больше %1.</translation>
    </message>
    <message>
        <source>The description marks it as deprecated.</source>
        <translation>В описании операция помечена как устаревшая.</translation>
    </message>
    <message>
        <source>These references lead outside the file, or nowhere, so a key, paging or Retry-After behind them is not seen: %1.</source>
        <translation>Эти ссылки ведут за пределы файла или в никуда, поэтому ключ, пагинация или Retry-After за ними не видны: %1.</translation>
    </message>
    <message>
        <source>“%1” may be an idempotency key, but it is not described as a header, so none is set.</source>
        <translation>«%1» похоже на ключ идемпотентности, но не описано как заголовок, поэтому ключ не задан.</translation>
    </message>
    <message>
        <source>The header %1 is optional: a retry is safe only if the caller sends it.</source>
        <translation>Заголовок %1 необязателен: ретрай безопасен, только если вызывающая сторона его передаёт.</translation>
    </message>
    <message>
        <source>The key goes in %1, while an exported proxy retries only a request with Idempotency-Key.</source>
        <translation>Ключ передаётся в %1, а прокси из экспорта повторяет только запросы с Idempotency-Key.</translation>
    </message>
    <message>
        <source>It may answer 429, so the partner limits the rate: ask for the quota.</source>
        <translation>Может ответить 429, то есть партнёр ограничивает частоту: узнайте квоту.</translation>
    </message>
    <message>
        <source>The answer %1 carries Retry-After: a retry should wait that long.</source>
        <translation>Ответ %1 содержит Retry-After: перед ретраем нужно выждать это время.</translation>
    </message>
    <message>
        <source>An API description gives no timeouts or latencies, and does not say which calls make up a request: check the flow&apos;s steps.</source>
        <translation>В описании API нет таймаутов и времени ответа, и не сказано, из каких вызовов состоит запрос: проверьте шаги сценария.</translation>
    </message>
    <message>
        <source>--operation needs an OpenAPI description among the files</source>
        <translation>для --operation среди файлов должно быть описание OpenAPI</translation>
    </message>
    <message>
        <source>there is no operation “%1”; the nearest is “%2”</source>
        <translation>операции «%1» нет; ближайшая — «%2»</translation>
    </message>
    <message>
        <source>The server&apos;s variables are taken at their defaults: %1.</source>
        <translation>Для переменных сервера взяты значения по умолчанию: %1.</translation>
    </message>
    <message>
        <source>The description names no host, so enter the address yourself.</source>
        <translation>В описании не указан хост, поэтому введите адрес сами.</translation>
    </message>
    <message>
        <source>The host “%1” is not an address, so enter one yourself.</source>
        <translation>Хост «%1» не является адресом, поэтому введите адрес сами.</translation>
    </message>
    <message>
        <source>The description does not say whether %1 uses TLS.</source>
        <translation>В описании не сказано, работает ли %1 по TLS.</translation>
    </message>
    <message>
        <source>The description lists several servers; the first, %1, is taken.</source>
        <translation>В описании несколько серверов; взят первый, %1.</translation>
    </message>
    <message>
        <source>%1 is the author&apos;s own computer, so enter the real address.</source>
        <translation>%1 — компьютер автора описания, поэтому введите настоящий адрес.</translation>
    </message>
    <message>
        <source>no fallback may mean an error, or that none is chosen yet</source>
        <translation>отсутствие fallback может означать и ошибку, и то, что он ещё не выбран</translation>
    </message>
    <message>
        <source>%1 stands for many paths that differ only there.</source>
        <translation>%1 заменяет множество путей, которые различаются только в этом месте.</translation>
    </message>
    <message>
        <source>This row covers several measured calls, and takes the slowest: %1.</source>
        <translation>Строка охватывает несколько измеренных вызовов; взят самый медленный: %1.</translation>
    </message>
    <message>
        <source>This row covers several measured calls; their histograms together give %1.</source>
        <translation>Строка охватывает несколько измеренных вызовов; их гистограммы вместе дают %1.</translation>
    </message>
    <message>
        <source>The measurements name no path, so they may include the callee&apos;s other requests.</source>
        <translation>В измерениях нет пути, поэтому в них могут входить и другие запросы к этому сервису.</translation>
    </message>
    <message>
        <source>The latency stays %1: only a measured histogram replaces it.</source>
        <translation>Время ответа остаётся прежним (%1): его заменяет только измеренная гистограмма.</translation>
    </message>
    <message>
        <source>there are more than %1 series of outgoing calls, which is the limit</source>
        <translation>рядов с исходящими вызовами больше %1, а это предел</translation>
    </message>
    <message>
        <source>The last record is cut short, and is left out.</source>
        <translation>Последняя запись оборвана и пропущена.</translation>
    </message>
    <message>
        <source>These metrics time no outgoing call. Seawall reads those of Istio, Envoy, Linkerd, Micrometer and OpenTelemetry; incoming requests are not calls.</source>
        <translation>В этих метриках нет времени исходящих вызовов. Seawall читает метрики Istio, Envoy, Linkerd, Micrometer и OpenTelemetry; входящие запросы вызовами не считаются.</translation>
    </message>
    <message>
        <source>Metrics show neither the order of calls nor their rate, and cover all the time since the program started. New rows are steps one after another.</source>
        <translation>Метрики накоплены с запуска программы и не показывают ни порядок вызовов, ни нагрузку. Новые строки поставлены последовательными шагами.</translation>
    </message>
    <message>
        <source>The metrics do not say which service answers this call.</source>
        <translation>Из метрик не видно, какой сервис отвечает на этот вызов.</translation>
    </message>
    <message>
        <source>Every request failed, so the latency is that of failures.</source>
        <translation>Все запросы завершились ошибкой, поэтому время ответа взято по ним.</translation>
    </message>
    <message>
        <source>The proxy&apos;s times include failed requests, and its own retries with their pauses.</source>
        <translation>Во время по данным прокси входят и неудачные запросы, и его собственные ретраи с паузами.</translation>
    </message>
    <message>
        <source>The buckets of %1 do not add up, so they are not used.</source>
        <translation>Интервалы гистограммы %1 не сходятся, поэтому она не использована.</translation>
    </message>
    <message>
        <source>Latency from %1 (samples: %2): %3.</source>
        <translation>Время ответа из %1 (замеров: %2): %3.</translation>
    </message>
    <message>
        <source>The buckets are too coarse for this call: they give a mean of %1, and the real one is %2.</source>
        <translation>Гистограмма слишком груба для этого вызова: среднее по ней %1, а на деле %2.</translation>
    </message>
    <message>
        <source>%1 has no buckets, so the latency is the percentiles of its busiest series (samples: %2): %3.</source>
        <translation>У %1 нет гистограммы, поэтому взяты перцентили самого нагруженного ряда (замеров: %2): %3.</translation>
    </message>
    <message>
        <source>Only a mean is known from %1 (samples: %2): %3. The spread is assumed; turn on its histogram to measure p99.</source>
        <translation>Из %1 известно только среднее (замеров: %2): %3. Разброс принят условно; чтобы измерить p99, включите гистограмму.</translation>
    </message>
    <message>
        <source>%1 counts the requests, but does not give their time.</source>
        <translation>В %1 есть число запросов, но нет их времени.</translation>
    </message>
    <message>
        <source>a sample of %1 needs labels in quotes, and then a number</source>
        <translation>в строке метрики %1 нужны значения меток в кавычках, а за ними число</translation>
    </message>
    <message>
        <source>Errors: %1 of %2, which is %3.</source>
        <translation>Ошибки: %1 из %2, то есть %3.</translation>
    </message>
    <message>
        <source>Refusals such as 404: %1 of %2, which is %3.</source>
        <translation>Бизнес-отказы вроде 404: %1 из %2, то есть %3.</translation>
    </message>
    <message>
        <source>the import was cancelled</source>
        <translation>импорт отменён</translation>
    </message>
    <message>
        <source>this is not valid JSON near “%1”</source>
        <translation>ошибка в JSON около «%1»</translation>
    </message>
    <message>
        <source>there are more than %1 spans, which is the limit</source>
        <translation>спанов больше %1, а это предел</translation>
    </message>
    <message numerus="yes">
        <source>%n span(s) given twice, and counted once.</source>
        <translation>
            <numerusform>%n спан встретился дважды и учтён один раз.</numerusform>
            <numerusform>%n спана встретились дважды и учтены по одному разу.</numerusform>
            <numerusform>%n спанов встретились дважды и учтены по одному разу.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n span(s) with a parent that the files lack: calls above them are missing.</source>
        <translation>
            <numerusform>У %n спана нет родителя в файлах: вызовы выше по цепочке не видны.</numerusform>
            <numerusform>У %n спанов нет родителя в файлах: вызовы выше по цепочке не видны.</numerusform>
            <numerusform>У %n спанов нет родителя в файлах: вызовы выше по цепочке не видны.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n span(s) left out: their parents go round in a circle.</source>
        <translation>
            <numerusform>Пропущен %n спан: ссылки на родителей замкнуты в круг.</numerusform>
            <numerusform>Пропущено %n спана: ссылки на родителей замкнуты в круг.</numerusform>
            <numerusform>Пропущено %n спанов: ссылки на родителей замкнуты в круг.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) of kinds that call nobody left out.</source>
        <translation>
            <numerusform>Пропущен %n запрос из тех, что никого не вызывают.</numerusform>
            <numerusform>Пропущено %n запроса из тех, что никого не вызывают.</numerusform>
            <numerusform>Пропущено %n запросов из тех, что никого не вызывают.</numerusform>
        </translation>
    </message>
    <message>
        <source>The traces show no call from one service to another.</source>
        <translation>В трейсах нет ни одного вызова между сервисами.</translation>
    </message>
    <message>
        <source>The traces do not say which service answers this call.</source>
        <translation>Из трейсов не видно, какой сервис отвечает на этот вызов.</translation>
    </message>
    <message numerus="yes">
        <source>%n failure(s) came from the callee&apos;s own calls, and are counted there.</source>
        <translation>
            <numerusform>%n ошибка пришла из вложенных вызовов и учтена там.</numerusform>
            <numerusform>%n ошибки пришли из вложенных вызовов и учтены там.</numerusform>
            <numerusform>%n ошибок пришли из вложенных вызовов и учтены там.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retried in %1 of %2 uses, usually after %3. The most attempts seen is %4; the program may allow more.</source>
        <translation>Ретраи были в %1 из %2 обращений, обычно через %3. Наибольшее число попыток — %4; программа может допускать и больше.</translation>
    </message>
    <message>
        <source>No span gives its time.</source>
        <translation>Время этого вызова не указано ни в одном спане.</translation>
    </message>
    <message numerus="yes">
        <source>Latency from %n sample(s): %1.</source>
        <translation>
            <numerusform>Время ответа по %n замеру: %1.</numerusform>
            <numerusform>Время ответа по %n замерам: %1.</numerusform>
            <numerusform>Время ответа по %n замерам: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Latency from only %n sample(s): the median is %1, and the slowest took %2. That is too few for a p99, which is assumed to be three times the median.</source>
        <translation>
            <numerusform>Время ответа всего по %n замеру: медиана %1, максимум %2. Для p99 этого мало, и он принят равным трём медианам.</numerusform>
            <numerusform>Время ответа всего по %n замерам: медиана %1, максимум %2. Для p99 этого мало, и он принят равным трём медианам.</numerusform>
            <numerusform>Время ответа всего по %n замерам: медиана %1, максимум %2. Для p99 этого мало, и он принят равным трём медианам.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is made again under “%1”, inside itself. A design cannot go round in a circle, so that step is left out.</source>
        <translation>Он повторяется внутри самого себя, под «%1». Циклов в проекте быть не может, поэтому этот шаг пропущен.</translation>
    </message>
    <message>
        <source>“%1” makes more than %2 calls in one request; only that many are kept as steps.</source>
        <translation>«%1» делает больше %2 вызовов за один запрос; остальные в шаги не попали.</translation>
    </message>
    <message>
        <source>Only %1 of its caller&apos;s %2 requests make it; the design counts it in all.</source>
        <translation>Он есть только в части запросов вызывающего (%1 из %2), а в проекте учтён во всех.</translation>
    </message>
    <message numerus="yes">
        <source>One request makes it up to %n time(s).</source>
        <translation>
            <numerusform>За один запрос он выполняется до %n раза.</numerusform>
            <numerusform>За один запрос он выполняется до %n раз.</numerusform>
            <numerusform>За один запрос он выполняется до %n раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1”: the service&apos;s own work takes %2, the median of %n request(s).</source>
        <translation>
            <numerusform>«%1»: собственная работа сервиса занимает %2 (медиана по %n запросу).</numerusform>
            <numerusform>«%1»: собственная работа сервиса занимает %2 (медиана по %n запросам).</numerusform>
            <numerusform>«%1»: собственная работа сервиса занимает %2 (медиана по %n запросам).</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”: the traces hold %2 requests a second. Tracing usually keeps only a share of them, so the rate is left for you to fill in.</source>
        <translation>«%1»: в трейсах %2 запр./с. Трассировка обычно сохраняет лишь часть запросов, поэтому нагрузку укажите сами.</translation>
    </message>
    <message>
        <source>no spans were found; Seawall reads traces as OTLP, Jaeger or Zipkin JSON, and metrics as Prometheus text</source>
        <translation>спаны не найдены; Seawall читает трейсы в JSON (OTLP, Jaeger, Zipkin), а метрики — в текстовом формате Prometheus</translation>
    </message>
    <message numerus="yes">
        <source>%n span(s) read.</source>
        <translation>
            <numerusform>Прочитан %n спан.</numerusform>
            <numerusform>Прочитано %n спана.</numerusform>
            <numerusform>Прочитано %n спанов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not so here.</source>
        <translation>Здесь это не так.</translation>
    </message>
    <message>
        <source>This call does not retry after a timeout.</source>
        <translation>После таймаута этот вызов не повторяется.</translation>
    </message>
    <message>
        <source>This call makes only one attempt.</source>
        <translation>У этого вызова всего одна попытка.</translation>
    </message>
    <message>
        <source>At this rate there are workers to spare.</source>
        <translation>При такой нагрузке потоков хватает с запасом.</translation>
    </message>
    <message>
        <source>The workers run out first.</source>
        <translation>Раньше кончаются потоки.</translation>
    </message>
    <message>
        <source>Most requests fail even before the fault.</source>
        <translation>Большинство запросов получает отказ ещё до сбоя.</translation>
    </message>
    <message>
        <source>The partner limits its queue.</source>
        <translation>Партнёр ограничивает свою очередь.</translation>
    </message>
    <message>
        <source>The partner has room for the retries.</source>
        <translation>Партнёру хватает мощности и на ретраи.</translation>
    </message>
    <message>
        <source>An honest error is still an error.</source>
        <translation>Честная ошибка — всё равно ошибка.</translation>
    </message>
    <message>
        <source>The cached answer grows too old.</source>
        <translation>Ответ в кэше успевает устареть.</translation>
    </message>
    <message>
        <source>Some answers come after the deadline.</source>
        <translation>Часть ответов приходит после дедлайна.</translation>
    </message>
    <message>
        <source>The pool never fills: at most %1 of %2 workers are busy.</source>
        <translation>Пул не заполняется: занятых потоков не больше %1 из %2.</translation>
    </message>
    <message>
        <source>In this run the pool is full after %1.</source>
        <translation>В этом прогоне пул заполнился за %1.</translation>
    </message>
    <message>
        <source>“%1” never calls the partner. In the fault, %2 of it fails.</source>
        <translation>Сценарий «%1» не вызывает партнёра. Отказов в нём при сбое — %2.</translation>
    </message>
    <message>
        <source>The longest wait is %1 with no timeout, and %2 with one.</source>
        <translation>Самое долгое ожидание без таймаута — %1, с таймаутом — %2.</translation>
    </message>
    <message>
        <source>The timeout is too long to matter.</source>
        <translation>Таймаут слишком велик, чтобы помочь.</translation>
    </message>
    <message>
        <source>Another call of this flow has no timeout.</source>
        <translation>У другого вызова в этом сценарии нет таймаута.</translation>
    </message>
    <message>
        <source>Of the requests, %1 fail with one attempt, and %2 with retries.</source>
        <translation>Отказов с одной попыткой — %1, с ретраями — %2.</translation>
    </message>
    <message>
        <source>This call does not retry after a 503.</source>
        <translation>После ответа 503 этот вызов не повторяется.</translation>
    </message>
    <message>
        <source>Many fail even before the fault.</source>
        <translation>Отказов много и до сбоя.</translation>
    </message>
    <message>
        <source>Other calls go to this partner too.</source>
        <translation>К этому партнёру идут и другие вызовы.</translation>
    </message>
    <message>
        <source>The longest wait in this run is %1, and the deadline is %2.</source>
        <translation>Самое долгое ожидание в прогоне — %1 при дедлайне %2.</translation>
    </message>
    <message>
        <source>The worst case is over the deadline.</source>
        <translation>Худший случай не укладывается в дедлайн.</translation>
    </message>
    <message>
        <source>Requests also wait for a worker, which the sum leaves out.</source>
        <translation>Запросы ждут ещё и свободного потока, а в сумме этого нет.</translation>
    </message>
    <message>
        <source>Double charges: %1 with no key, and %2 with one.</source>
        <translation>Двойных списаний без ключа — %1, с ключом — %2.</translation>
    </message>
    <message>
        <source>Retries peak at %1 a second with no jitter, and at %2 with it.</source>
        <translation>Пик ретраев без джиттера — %1 в секунду, с джиттером — %2.</translation>
    </message>
    <message>
        <source>So few retries make no wave.</source>
        <translation>Ретраев слишком мало для волны.</translation>
    </message>
    <message>
        <source>In the stall the partner gets %1 calls a second with one attempt, and %2 with retries.</source>
        <translation>При сбое партнёр получает %1 выз./с с одной попыткой и %2 с ретраями.</translation>
    </message>
    <message>
        <source>Recovery with one attempt: %1. With retries: %2.</source>
        <translation>Восстановление с одной попыткой: %1. С ретраями: %2.</translation>
    </message>
    <message>
        <source>The partner cannot catch up even without retries.</source>
        <translation>Партнёр не успевает разобрать очередь и без ретраев.</translation>
    </message>
    <message>
        <source>In the fault the partner gets %1 calls a second on the left, and %2 on the right.</source>
        <translation>При сбое партнёр получает %1 выз./с слева и %2 справа.</translation>
    </message>
    <message>
        <source>The breaker never opens.</source>
        <translation>Circuit breaker так и не открывается.</translation>
    </message>
    <message>
        <source>The budget refuses few retries, or none.</source>
        <translation>Бюджет почти не отменяет ретраев.</translation>
    </message>
    <message>
        <source>Recovery without it: %1. With it: %2.</source>
        <translation>Восстановление без него: %1. С ним: %2.</translation>
    </message>
    <message>
        <source>The breaker stays open for %1, which outlasts the run.</source>
        <translation>Circuit breaker открывается на %1, а прогон кончается раньше.</translation>
    </message>
    <message>
        <source>There is no lasting storm to end.</source>
        <translation>Затяжного шторма нет и без него.</translation>
    </message>
    <message>
        <source>The load is still more than the partner can serve.</source>
        <translation>Нагрузка всё ещё выше, чем партнёр может обслужить.</translation>
    </message>
    <message>
        <source>“%1” never calls the partner. In the fault, %2 of it fails on the left, and %3 on the right.</source>
        <translation>Сценарий «%1» не вызывает партнёра. Отказов в нём при сбое: слева %2, справа %3.</translation>
    </message>
    <message>
        <source>The limit is no smaller than the pool.</source>
        <translation>Лимит не меньше всего пула.</translation>
    </message>
    <message>
        <source>Calls that wait for a place hold workers too.</source>
        <translation>Вызовы, которые ждут места, тоже держат потоки.</translation>
    </message>
    <message>
        <source>The limit is too small: %1 of the requests fail before the fault.</source>
        <translation>Лимит слишком мал: отказов ещё до сбоя — %1.</translation>
    </message>
    <message>
        <source>The compartment fills to %1 of %2.</source>
        <translation>Отсек заполняется: %1 из %2.</translation>
    </message>
    <message>
        <source>In the fault, %1 of the users get an answer on the left, and %2 on the right.</source>
        <translation>При сбое ответ получают: слева %1 пользователей, справа %2.</translation>
    </message>
    <message>
        <source>In the fault, %1 of the users get an answer, and %2 of the other requests fail.</source>
        <translation>При сбое ответ получают %1 пользователей, а отказов у других запросов — %2.</translation>
    </message>
    <message>
        <source>Of the other requests, %1 fail with a dead partner, and %2 with a slow one.</source>
        <translation>Отказов у других запросов: при упавшем партнёре — %1, при медленном — %2.</translation>
    </message>
    <message>
        <source>Before the fault, %1 of the requests fail.</source>
        <translation>Отказов до сбоя — %1.</translation>
    </message>
    <message>
        <source>The timeout is below p99.</source>
        <translation>Таймаут меньше p99.</translation>
    </message>
    <message>
        <source>With the partner slow, at most %1 of %2 workers are busy.</source>
        <translation>При медленном партнёре занятых потоков не больше %1 из %2.</translation>
    </message>
    <message>
        <source>It opens at %1, and has not closed when the run ends.</source>
        <translation>Он открывается на отметке %1 и к концу прогона не закрыт.</translation>
    </message>
    <message>
        <source>It opens at %1, and closes at %2, once the probes get through.</source>
        <translation>Он открывается на отметке %1 и закрывается на отметке %2, когда проходят пробные вызовы.</translation>
    </message>
    <message>
        <source>Before the fault, %1 fail with the limiter, and %2 with the breaker.</source>
        <translation>Отказов до сбоя: с ограничителем — %1, с circuit breaker — %2.</translation>
    </message>
    <message>
        <source>The traffic is within the quota.</source>
        <translation>Нагрузка укладывается в квоту.</translation>
    </message>
    <message>
        <source>Calls for one request: %1 if one level retries, and %2 if all do.</source>
        <translation>Вызовов на один запрос: %1 при ретраях на одном уровне и %2 — на всех.</translation>
    </message>
    <message>
        <source>2. See the flow</source>
        <translation>2. Посмотрите на сценарий</translation>
    </message>
    <message>
        <source>The same calls, as a sequence diagram. Draw an arrow to add a call. Switch a partner to slow or down, and follow one request through its attempts to what the user sees.</source>
        <translation>Те же вызовы на диаграмме последовательности. Проведите стрелку, чтобы добавить вызов. Сделайте партнёра медленным или недоступным и проследите один запрос: от попыток до того, что увидит пользователь.</translation>
    </message>
    <message>
        <source>3. Check the time</source>
        <translation>3. Проверьте бюджет времени</translation>
    </message>
    <message>
        <source>4. Size the bulkheads</source>
        <translation>4. Рассчитайте bulkhead</translation>
    </message>
    <message>
        <source>5. Watch the breaker</source>
        <translation>5. Посмотрите на circuit breaker</translation>
    </message>
    <message>
        <source>6. Ask what breaks it</source>
        <translation>6. Узнайте, что сломает систему</translation>
    </message>
    <message>
        <source>Every partner fails in every way, and the grid shows what becomes of each flow. A sweep varies a setting, to show which value is best.</source>
        <translation>Каждый партнёр по очереди отказывает всеми способами, а таблица показывает, что станет с каждым сценарием. Перебор значений помогает выбрать настройку.</translation>
    </message>
    <message>
        <source>7. Try an outage</source>
        <translation>7. Проверьте поведение при сбое</translation>
    </message>
    <message>
        <source>8. Hand it over</source>
        <translation>8. Передайте результат</translation>
    </message>
    <message>
        <source>most workers busy</source>
        <translation>пик занятых потоков</translation>
    </message>
    <message>
        <source>most workers on this call</source>
        <translation>пик потоков у вызова</translation>
    </message>
    <message>
        <source>longest wait</source>
        <translation>макс. ожидание</translation>
    </message>
    <message>
        <source>failed in the fault</source>
        <translation>отказов при сбое</translation>
    </message>
    <message>
        <source>failed before the fault</source>
        <translation>отказов до сбоя</translation>
    </message>
    <message>
        <source>answered in the fault</source>
        <translation>ответов при сбое</translation>
    </message>
    <message>
        <source>bystanders failed</source>
        <translation>отказов у соседей</translation>
    </message>
    <message>
        <source>double charges</source>
        <translation>двойных списаний</translation>
    </message>
    <message>
        <source>calls a second in the fault</source>
        <translation>выз./с при сбое</translation>
    </message>
    <message>
        <source>calls for one request</source>
        <translation>вызовов на запрос</translation>
    </message>
    <message>
        <source>most retries in a second</source>
        <translation>пик ретраев в секунду</translation>
    </message>
    <message>
        <source>time to recover</source>
        <translation>восстановление</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>пока нет</translation>
    </message>
    <message>
        <source>not in this run</source>
        <translation>не наступило</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Шлюз</translation>
    </message>
    <message>
        <source>A timeout ends the wait after %1, and gives the worker back.

The request still fails, but the user learns it sooner.</source>
        <translation>Таймаут прерывает ожидание через %1 и освобождает поток.

Запрос всё равно не выполнен, но пользователь узнаёт об этом раньше.</translation>
    </message>
    <message>
        <source>Another fault: one call in five gets a 503, and the next may well succeed.

That is what retries are for. Attempts here: %1.</source>
        <translation>Другой сбой: один вызов из пяти получает 503, а следующий вполне может пройти.

Для этого и нужны ретраи. Попыток здесь: %1.</translation>
    </message>
    <message>
        <source>Every attempt and pause is spent from the deadline. This call: %1.

The whole request: %2; %3.</source>
        <translation>Каждая попытка и пауза тратит бюджет времени. Этот вызов: %1.

Весь запрос: %2; %3.</translation>
    </message>
    <message>
        <source>Suppose that “%1” takes money. Half of its answers now come after the timeout: the work is done, and we send it again.

An idempotency key lets the partner recognise the repeat.</source>
        <translation>Допустим, вызов «%1» списывает деньги. Половина ответов приходит после таймаута: списание прошло, а мы его повторяем.

По ключу идемпотентности партнёр распознаёт повтор.</translation>
    </message>
    <message>
        <source>The partner is out for one second. Calls that fail together come back together; jitter spreads them out.

The pause is set to %1 here, so that the wave can be seen.</source>
        <translation>Партнёр пропадает на секунду. Вызовы, упавшие разом, разом и возвращаются; джиттер разносит их по времени.

Пауза здесь — %1, чтобы волну было видно.</translation>
    </message>
    <message>
        <source>The partner stalls for 10 s. With no budget, retries multiply its load by up to %1.

If that is more than it can serve, its queue never drains.</source>
        <translation>Партнёр подвисает на 10 с. Без бюджета ретраи умножают нагрузку на него, до ×%1.

Если столько он обслужить не может, его очередь уже не рассосётся.</translation>
    </message>
    <message>
        <source>The same stall. A budget keeps the retries to about %1 of the calls.

The partner gets room to work off its queue.</source>
        <translation>Тот же сбой. Бюджет оставляет на ретраи около %1 от числа вызовов.

Партнёр успевает разобрать очередь.</translation>
    </message>
    <message>
        <source>A stall of 20 s, and no budget. The breaker stops the calls for %1, and then tries a few.

We fail at once, and the partner gets room to recover.</source>
        <translation>Партнёр подвисает на 20 с, бюджета нет. Circuit breaker прекращает вызовы на %1, а потом пробует несколько.

Мы отказываем сразу, а партнёр получает передышку.</translation>
    </message>
    <message>
        <source>The slow partner again, with no timeout or breaker. A bulkhead lets only %1 wait for it at once.</source>
        <translation>Снова медленный партнёр, без таймаута и circuit breaker. С bulkhead ждущих его вызовов не больше %1.</translation>
    </message>
    <message>
        <source>On a healthy day: %1. Two to three times that is %2 to %3, and %4 is within it.</source>
        <translation>В спокойный день: %1. Вдвое-втрое больше — это от %2 до %3, и %4 сюда попадает.</translation>
    </message>
    <message>
        <source>On a healthy day: %1. Two to three times that is %2 to %3, so %4 is generous.</source>
        <translation>В спокойный день: %1. Вдвое-втрое больше — это от %2 до %3, так что %4 — с избытком.</translation>
    </message>
    <message>
        <source>On a healthy day: %1. Two to three times that is %2 to %3, so %4 is tight.</source>
        <translation>В спокойный день: %1. Вдвое-втрое больше — это от %2 до %3, так что %4 — маловато.</translation>
    </message>
    <message>
        <source>Each protection answers one kind of fault, so each dependency needs a decision on all of them.

Here they meet the slow partner together.</source>
        <translation>Каждая защита помогает от своего сбоя, поэтому для каждой зависимости нужно решение по всем.

Здесь они вместе работают против медленного партнёра.</translation>
    </message>
    <message>
        <source>One attempt</source>
        <translation>Одна попытка</translation>
    </message>
    <message>
        <source>Retries, no budget</source>
        <translation>Ретраи без бюджета</translation>
    </message>
    <message>
        <source>A timeout bounds the wait</source>
        <translation>Таймаут ограничивает ожидание</translation>
    </message>
    <message>
        <source>Take the timeout from the partner&apos;s p99. It mends nothing: it turns a slow partner into a dead one, which does less harm.</source>
        <translation>Возьмите таймаут из p99 партнёра. Он ничего не чинит, а лишь превращает медленного партнёра в упавшего, от которого меньше вреда.</translation>
    </message>
    <message>
        <source>Retries mend brief errors</source>
        <translation>Ретраи лечат случайные ошибки</translation>
    </message>
    <message>
        <source>Two attempts both fail one time in twenty-five. Retry only what may pass, and at one level only. The next slides show what retries cost.</source>
        <translation>Две попытки подряд падают в одном случае из двадцати пяти. Повторяйте только то, что может пройти, и только на одном уровне. Дальше — о цене ретраев.</translation>
    </message>
    <message>
        <source>The attempts must fit the deadline</source>
        <translation>Попытки должны уложиться в дедлайн</translation>
    </message>
    <message>
        <source>The partner is slow again, so every attempt runs to its timeout. Raise the timeout here, and watch the budget break.</source>
        <translation>Партнёр снова медленный, и каждая попытка длится до таймаута. Увеличьте таймаут и посмотрите, как ломается бюджет.</translation>
    </message>
    <message>
        <source>A retry can charge twice</source>
        <translation>Ретрай может списать деньги дважды</translation>
    </message>
    <message>
        <source>A timeout means “unknown”, not “no”. Users see the same on both sides; only their bank statements differ.</source>
        <translation>Таймаут значит «неизвестно», а не «нет». Слева и справа пользователи видят одно и то же; различаются только их выписки.</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Без ключа</translation>
    </message>
    <message>
        <source>With a key</source>
        <translation>С ключом</translation>
    </message>
    <message>
        <source>Jitter breaks up the wave</source>
        <translation>Джиттер разбивает волну</translation>
    </message>
    <message>
        <source>The chart shows only the retries. Jitter does not make them fewer: it keeps them from landing at once on a partner that has just come back.</source>
        <translation>На графике только ретраи. Джиттер не уменьшает их число: он не даёт им разом обрушиться на только что ожившего партнёра.</translation>
    </message>
    <message>
        <source>With jitter</source>
        <translation>С джиттером</translation>
    </message>
    <message>
        <source>Watch the partner&apos;s queue after the fault has ended. It works on calls whose callers have given up, so each new call times out too.</source>
        <translation>Следите за очередью партнёра после конца сбоя. Он обрабатывает вызовы, которых уже никто не ждёт, поэтому и новые уходят в таймаут.</translation>
    </message>
    <message>
        <source>A retry budget ends the storm</source>
        <translation>Бюджет ретраев гасит шторм</translation>
    </message>
    <message>
        <source>Rare errors are still retried. When everything fails, what was saved up is spent in a moment, and most retries are dropped.</source>
        <translation>Редкие ошибки по-прежнему повторяются. Когда падает всё, накопленный запас сразу кончается, и большинство ретраев отменяется.</translation>
    </message>
    <message>
        <source>With a budget</source>
        <translation>С бюджетом</translation>
    </message>
    <message>
        <source>It holds when a timeout is careless, and before a breaker has noticed. Size it by Little&apos;s law. Too small, and it refuses calls on a healthy day: try it.</source>
        <translation>Он выручает, когда таймаут слишком велик, а circuit breaker ещё не сработал. Размер — по закону Литтла. Слишком малый отклоняет вызовы и в спокойный день: попробуйте.</translation>
    </message>
    <message>
        <source>A fallback gives an answer</source>
        <translation>Fallback даёт ответ</translation>
    </message>
    <message>
        <source>The only protection that turns a failure into an answer. Choose an error here: it is a valid decision, and the chart shows its price.</source>
        <translation>Только эта защита превращает отказ в ответ. Выберите здесь ошибку: это допустимое решение, и график покажет его цену.</translation>
    </message>
    <message>
        <source>No fallback</source>
        <translation>Без fallback</translation>
    </message>
    <message>
        <source>With a fallback</source>
        <translation>С fallback</translation>
    </message>
    <message>
        <source>Every protection</source>
        <translation>Со всей защитой</translation>
    </message>
    <message>
        <source>“%1” is not a number of attempts; a design needs one</source>
        <translation>«%1» — не число попыток, а для расчёта оно нужно</translation>
    </message>
    <message>
        <source>“%1” needs a first pause and a number of attempts</source>
        <translation>Для «%1» нужны первая пауза и число попыток</translation>
    </message>
    <message>
        <source>the run is too long for an export to wait for; shorten it, or lower the rates</source>
        <translation>прогон слишком долог для экспорта; сократите его или снизьте нагрузку</translation>
    </message>
    <message>
        <source>Which alerts should fire is not known: %1.</source>
        <translation>Какие алерты должны сработать, неизвестно: %1.</translation>
    </message>
    <message>
        <source>No alert should fire.</source>
        <translation>Ни один алерт сработать не должен.</translation>
    </message>
    <message>
        <source>%1 on “%2” may fire: it is near its threshold, or too brief for every scrape to see.</source>
        <translation>%1 для «%2» может сработать: значение близко к порогу или держится так недолго, что сбор метрик может его пропустить.</translation>
    </message>
    <message>
        <source>%1 on “%2” should fire by about %3 into the run.</source>
        <translation>%1 для «%2» должен сработать не позже чем примерно через %3 от начала эксперимента.</translation>
    </message>
    <message>
        <source>%1 on “%2” should fire even with no fault.</source>
        <translation>%1 для «%2» должен сработать даже без сбоев.</translation>
    </message>
    <message>
        <source>the proxies would watch over %1 hosts, counting every instance</source>
        <translation>прокси пришлось бы следить более чем за %1 хостов, считая все экземпляры</translation>
    </message>
    <message>
        <source>A call with no latency is taken to answer within %1.</source>
        <translation>Где время ответа не задано, принято не больше %1.</translation>
    </message>
    <message>
        <source>A flow with no rate is taken to get one request a second.</source>
        <translation>Где частота не задана, принят один запрос в секунду.</translation>
    </message>
    <message>
        <source>this design makes too many calls for a quick run</source>
        <translation>в этом проекте слишком много вызовов для быстрого прогона</translation>
    </message>
    <message>
        <source>It does not wait for %1, but probes take every instance of %2 out after %3.</source>
        <translation>Он не ждёт «%1», но через %3 пробы выводят из работы все экземпляры «%2».</translation>
    </message>
    <message>
        <source>It does not wait for %1, but %2 has no free worker after %3.</source>
        <translation>Он не ждёт «%1», но через %3 у «%2» не остаётся свободных потоков.</translation>
    </message>
    <message>
        <source>It does not wait for %1, but it shares workers or a limit with requests that do.</source>
        <translation>Он не ждёт «%1», но делит потоки или лимит с запросами, которые ждут.</translation>
    </message>
    <message>
        <source>fails in part</source>
        <translation>отказывает частично</translation>
    </message>
    <message>
        <source>answers slowly</source>
        <translation>отвечает медленно</translation>
    </message>
    <message>
        <source>Simulated: the first %1 of the trouble.</source>
        <translation>Симуляция сбоя длиной %1.</translation>
    </message>
    <message>
        <source>The flow&apos;s rate is raised to %1 a second, to have a request to follow.</source>
        <translation>Чтобы было за чем проследить, частота сценария поднята до %1 запр./с.</translation>
    </message>
    <message>
        <source>If %1 is slow, and answers after %2</source>
        <translation>Если «%1» тормозит и отвечает за %2</translation>
    </message>
    <message>
        <source>Not simulated: %1.</source>
        <translation>Симуляции нет: %1.</translation>
    </message>
    <message>
        <source>Where no number of workers is given, they never run out.</source>
        <translation>Где число потоков не задано, они не кончаются.</translation>
    </message>
    <message>
        <source>It got no request in the run, so this follows from its steps alone.</source>
        <translation>За прогон он не получил запросов, поэтому вывод сделан только по его шагам.</translation>
    </message>
    <message>
        <source>The user gets no answer by the deadline.</source>
        <translation>Пользователь не получает ответа до дедлайна.</translation>
    </message>
    <message>
        <source>quota spent</source>
        <translation>квота исчерпана</translation>
    </message>
    <message>
        <source>bulkhead full</source>
        <translation>bulkhead заполнен</translation>
    </message>
    <message>
        <source>turned away</source>
        <translation>запрос не принят</translation>
    </message>
    <message>
        <source>too late</source>
        <translation>слишком поздно</translation>
    </message>
    <message>
        <source>no request came during the run</source>
        <translation>за прогон не пришло ни одного запроса</translation>
    </message>
    <message>
        <source>slow: %1</source>
        <translation>тормозит: %1</translation>
    </message>
    <message>
        <source>This request came %1 into it.</source>
        <translation>Этот запрос пришёл через %1 после начала.</translation>
    </message>
    <message>
        <source>A call that its cache answers is not drawn.</source>
        <translation>Вызов, на который ответил кэш, не показан.</translation>
    </message>
    <message>
        <source>Where two services make one call, each has a quota and a buffer of its own here.</source>
        <translation>Если один вызов делают два сервиса, квота и буфер здесь у каждого свои.</translation>
    </message>
    <message>
        <source>The first to meet it</source>
        <translation>Первый запрос при сбое</translation>
    </message>
    <message>
        <source>answer on a fallback</source>
        <translation>ответ с fallback</translation>
    </message>
    <message>
        <source>business refusal</source>
        <translation>бизнес-отказ</translation>
    </message>
    <message>
        <source>error 503</source>
        <translation>ошибка 503</translation>
    </message>
    <message>
        <source>429, too many requests</source>
        <translation>429, слишком много запросов</translation>
    </message>
    <message>
        <source>connection refused</source>
        <translation>отказ в соединении</translation>
    </message>
    <message>
        <source>The calls after this are not drawn.</source>
        <translation>Дальнейшие вызовы не показаны.</translation>
    </message>
    <message>
        <source>No answer ever comes</source>
        <translation>Ответа не будет никогда</translation>
    </message>
    <message>
        <source>A full answer after %1</source>
        <translation>Полный ответ через %1</translation>
    </message>
    <message>
        <source>An answer on a fallback after %1</source>
        <translation>Ответ с fallback через %1</translation>
    </message>
    <message>
        <source>An error after %1</source>
        <translation>Ошибка через %1</translation>
    </message>
    <message>
        <source>No instance of %1 takes the request.</source>
        <translation>Ни один экземпляр «%1» не принимает запрос.</translation>
    </message>
    <message>
        <source>%1 is overloaded, and turns the request away.</source>
        <translation>Сервис «%1» перегружен и не принимает запрос.</translation>
    </message>
    <message>
        <source>No answer by the deadline of %1</source>
        <translation>Нет ответа до дедлайна %1</translation>
    </message>
    <message>
        <source>The answer comes after %1, when the user has stopped waiting.</source>
        <translation>Ответ приходит через %1, когда пользователь уже не ждёт.</translation>
    </message>
    <message>
        <source>waits %1 for a free worker</source>
        <translation>ждёт свободный поток %1</translation>
    </message>
    <message>
        <source>The deadline passes, and the user stops waiting</source>
        <translation>Дедлайн истёк, пользователь больше не ждёт</translation>
    </message>
    <message>
        <source>pause and wait for a place: %1</source>
        <translation>пауза и ожидание места: %1</translation>
    </message>
    <message>
        <source>pause %1</source>
        <translation>пауза %1</translation>
    </message>
    <message>
        <source>The breaker is open: “%1” is not sent</source>
        <translation>Circuit breaker открыт: вызов «%1» не отправлен</translation>
    </message>
    <message>
        <source>The quota is spent: “%1” is not sent</source>
        <translation>Квота исчерпана: вызов «%1» не отправлен</translation>
    </message>
    <message>
        <source>The bulkhead is full: “%1” is not sent</source>
        <translation>Bulkhead заполнен: вызов «%1» не отправлен</translation>
    </message>
    <message>
        <source>attempt %1 of %2</source>
        <translation>попытка %1 из %2</translation>
    </message>
    <message>
        <source>hedged copy</source>
        <translation>хедж-копия</translation>
    </message>
    <message>
        <source>The retry budget is spent.</source>
        <translation>Бюджет ретраев исчерпан.</translation>
    </message>
    <message>
        <source>It is not tried again.</source>
        <translation>Ретрая не будет.</translation>
    </message>
    <message>
        <source>Fallback for “%1”: %2</source>
        <translation>Fallback вызова «%1»: %2</translation>
    </message>
    <message>
        <source>Its fallback is an error.</source>
        <translation>Его fallback — ошибка.</translation>
    </message>
    <message>
        <source>It has no fallback.</source>
        <translation>У него нет fallback.</translation>
    </message>
    <message>
        <source>The cached value is too old.</source>
        <translation>Значение в кэше устарело.</translation>
    </message>
    <message>
        <source>“%1” has failed</source>
        <translation>Вызов «%1» не удался</translation>
    </message>
    <message>
        <source>No answer within %1.</source>
        <translation>Нет ответа за %1.</translation>
    </message>
    <message>
        <source>An error, once the cached value is too old.</source>
        <translation>Ошибка, как только значение в кэше устареет.</translation>
    </message>
    <message>
        <source>An error.</source>
        <translation>Ошибка.</translation>
    </message>
    <message>
        <source>A fallback; what the user sees is not decided.</source>
        <translation>Fallback; что видит пользователь, не решено.</translation>
    </message>
    <message>
        <source>is down</source>
        <translation>недоступен</translation>
    </message>
    <message>
        <source>hangs</source>
        <translation>зависает</translation>
    </message>
    <message>
        <source>half of its answers are errors</source>
        <translation>половина ответов — ошибки</translation>
    </message>
    <message>
        <source>recovers at every point.</source>
        <translation>система восстанавливается во всех точках.</translation>
    </message>
    <message>
        <source>first fails to recover at %1 a second, after an outage of %2.</source>
        <translation>система впервые не восстанавливается при %1 запр./с и сбое длиной %2.</translation>
    </message>
    <message>
        <source>Which timeout?</source>
        <translation>Какой таймаут?</translation>
    </message>
    <message>
        <source>How much traffic?</source>
        <translation>Какую нагрузку выдержим?</translation>
    </message>
    <message>
        <source>How long an outage?</source>
        <translation>Какой сбой переживём?</translation>
    </message>
    <message>
        <source>When does a retry storm never end?</source>
        <translation>Когда шторм ретраев не утихнет?</translation>
    </message>
    <message>
        <source>No fault</source>
        <translation>Без сбоя</translation>
    </message>
    <message>
        <source>Experiment “%1”</source>
        <translation>Эксперимент «%1»</translation>
    </message>
    <message>
        <source>this question needs a flow that has a rate</source>
        <translation>для этого вопроса нужен сценарий с заданной частотой</translation>
    </message>
    <message>
        <source>this question needs a call that names its service</source>
        <translation>для этого вопроса нужен вызов, у которого указан сервис</translation>
    </message>
    <message>
        <source>Without its retry budget</source>
        <translation>Без бюджета повторов</translation>
    </message>
    <message>
        <source>With a 10% retry budget</source>
        <translation>С бюджетом повторов 10%</translation>
    </message>
    <message>
        <source>Without its breaker</source>
        <translation>Без circuit breaker</translation>
    </message>
    <message>
        <source>“%1” is varied twice</source>
        <translation>поле «%1» выбрано дважды</translation>
    </message>
    <message>
        <source>there would be %1 points, and the limit is %2</source>
        <translation>точек получилось бы %1, а предел — %2</translation>
    </message>
    <message>
        <source>Load on the partner</source>
        <translation>Нагрузка на партнёра</translation>
    </message>
    <message>
        <source>an outage needs a length</source>
        <translation>у сбоя должна быть длительность</translation>
    </message>
    <message>
        <source>the experiment has no fault whose length could be varied</source>
        <translation>в эксперименте нет сбоя, длительность которого можно менять</translation>
    </message>
    <message>
        <source>there is no field “%1” to vary; the nearest is %2</source>
        <translation>поля «%1» нет среди тех, что можно менять; ближайшее — %2</translation>
    </message>
    <message>
        <source>Length of the outage</source>
        <translation>Длительность сбоя</translation>
    </message>
    <message>
        <source>The outage</source>
        <translation>Сбой целиком</translation>
    </message>
    <message>
        <source>list from 1 to %1 values</source>
        <translation>значений должно быть от 1 до %1</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>не задано</translation>
    </message>
    <message>
        <source>Each fault lasts %1 in a simulation. The shares are of the requests that arrive in its first %2.</source>
        <translation>В модели каждый сбой длится %1. Доли посчитаны по запросам, пришедшим за первые %2.</translation>
    </message>
    <message>
        <source>Even with no fault, “%1” gives only %2 full answers.</source>
        <translation>Даже без сбоев сценарий «%1» даёт только %2 полных ответов.</translation>
    </message>
    <message>
        <source>With no shorter deadline, a wait of %1 counts as a failure: %2.</source>
        <translation>Где нет более короткого дедлайна, ожидание дольше %1 считается отказом: %2.</translation>
    </message>
    <message>
        <source>These calls name no service, so they never fail here: %1.</source>
        <translation>У этих вызовов не указан сервис, поэтому их отказы не проверены: %1.</translation>
    </message>
    <message>
        <source>an outage must last a whole number of seconds, from 10 s to 1 h</source>
        <translation>сбой должен длиться целое число секунд, от 10 с до 1 ч</translation>
    </message>
    <message>
        <source>No flow with a rate calls a named service, so there is no partner to fail.</source>
        <translation>Ни один сценарий с заданной частотой не вызывает сервис-партнёр, поэтому отказывать некому.</translation>
    </message>
    <message>
        <source>there would be %1 cases, and the limit is %2</source>
        <translation>случаев получилось бы %1, а предел — %2</translation>
    </message>
    <message>
        <source>No requests</source>
        <translation>Нет запросов</translation>
    </message>
    <message>
        <source>OK</source>
        <comment>a flow in an outage</comment>
        <translation>В норме</translation>
    </message>
    <message>
        <source>Degraded: %1</source>
        <translation>Деградация: %1</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Отказ: %1</translation>
    </message>
    <message>
        <source>Never calls this partner</source>
        <translation>Не вызывает этого партнёра</translation>
    </message>
    <message>
        <source>Cases in which requests fail: %1 of %2.</source>
        <translation>Случаев, когда запросы не выполняются: %1 из %2.</translation>
    </message>
    <message>
        <source>Harming a flow that never calls the partner: %1.</source>
        <translation>Страдает сценарий, который партнёра не вызывает: %1.</translation>
    </message>
    <message>
        <source>With no recovery: %1.</source>
        <translation>Без восстановления: %1.</translation>
    </message>
    <message>
        <source>“%1”, a second</source>
        <translation>«%1», запр./с</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>пул</translation>
    </message>
    <message>
        <source>The longest wait, in seconds</source>
        <translation>Самое долгое ожидание, с</translation>
    </message>
    <message>
        <source>the partner can serve</source>
        <translation>предел партнёра</translation>
    </message>
    <message>
        <source>Retries a second</source>
        <translation>Ретраев в секунду</translation>
    </message>
    <message>
        <source>Repeats a second</source>
        <translation>Повторов в секунду</translation>
    </message>
    <message>
        <source>recognised by the key</source>
        <translation>распознан по ключу</translation>
    </message>
    <message>
        <source>charged again</source>
        <translation>списано повторно</translation>
    </message>
    <message>
        <source>Changed by hand</source>
        <translation>Изменено вручную</translation>
    </message>
    <message>
        <source>this run plays above</source>
        <translation>этот прогон показан выше</translation>
    </message>
    <message>
        <source>waiting for the partner: %1 of %2</source>
        <translation>ждут партнёра: %1 из %2</translation>
    </message>
    <message>
        <source>free workers: %1</source>
        <translation>свободных потоков: %1</translation>
    </message>
    <message>
        <source>The breaker is switched off.</source>
        <translation>Circuit breaker выключен.</translation>
    </message>
    <message>
        <source>A new service</source>
        <translation>Новый сервис</translation>
    </message>
    <message>
        <source>now</source>
        <translation>сейчас</translation>
    </message>
    <message>
        <source>No recovery beyond this line</source>
        <translation>За этой линией восстановления нет</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Диаграмма</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Здоров</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a partner</comment>
        <translation>Тормозит</translation>
    </message>
    <message>
        <source>Switch it, to follow one request</source>
        <translation>Переключите, чтобы увидеть путь запроса</translation>
    </message>
    <message>
        <source>New call</source>
        <translation>Новый вызов</translation>
    </message>
    <message>
        <source>A call goes to a service, not to the user.</source>
        <translation>Вызвать можно сервис, но не пользователя.</translation>
    </message>
    <message>
        <source>Sequence diagram</source>
        <translation>Диаграмма последовательности</translation>
    </message>
    <message>
        <source>Following a request…</source>
        <translation>Следим за запросом…</translation>
    </message>
    <message>
        <source>To add a call, drag from a lifeline to another one, or to empty space.</source>
        <translation>Чтобы добавить вызов, протяните стрелку от линии сервиса к другой линии или на пустое место.</translation>
    </message>
    <message>
        <source>To a new service</source>
        <translation>В новый сервис</translation>
    </message>
    <message>
        <source>To “%1”</source>
        <translation>В «%1»</translation>
    </message>
    <message>
        <source>the picture is too large for a PNG; save it as SVG</source>
        <translation>картинка слишком велика для PNG; сохраните её в SVG</translation>
    </message>
    <message>
        <source>Which request</source>
        <translation>Какой запрос</translation>
    </message>
    <message>
        <source>Only the first %1 flows are listed.</source>
        <translation>Показаны только первые %1 сценариев.</translation>
    </message>
    <message>
        <source>Pick a service to see what becomes of each flow when it is slow or down.</source>
        <translation>Выберите сервис, чтобы увидеть, что станет с каждым сценарием, если он тормозит или недоступен.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Идёт симуляция…</translation>
    </message>
    <message>
        <source>Up and Down pick a call; Left and Right pick a service.</source>
        <translation>Стрелки вверх и вниз выбирают вызов, влево и вправо — сервис.</translation>
    </message>
    <message>
        <source>Drag from here to add a call</source>
        <translation>Протяните стрелку отсюда</translation>
    </message>
    <message>
        <source>Seawall reads tables from CSV, Excel, Word, Markdown, AsciiDoc, Confluence and web pages, with their header row; PlantUML and Mermaid diagrams; OpenAPI; traces; Prometheus metrics; and configs of %1.</source>
        <translation>Seawall читает таблицы со строкой заголовков из CSV, Excel, Word, Markdown, AsciiDoc, Confluence и веб-страниц, диаграммы PlantUML и Mermaid, OpenAPI, трейсы, метрики Prometheus, а также конфигурации %1.</translation>
    </message>
    <message>
        <source>Tick the operations that your system calls. Each becomes a row of the table.</source>
        <translation>Отметьте операции, которые вызывает ваша система. Каждая станет строкой таблицы.</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Операции</translation>
    </message>
    <message>
        <source>Tick all shown</source>
        <translation>Отметить видимые</translation>
    </message>
    <message>
        <source>Untick them</source>
        <translation>Снять отметки</translation>
    </message>
    <message>
        <source>%1 of %2 ticked</source>
        <translation>Отмечено %1 из %2</translation>
    </message>
    <message>
        <source>Filter by path, name or tag</source>
        <translation>Поиск по пути, названию или тегу</translation>
    </message>
    <message>
        <source>No operation matches the filter.</source>
        <translation>Подходящих операций нет.</translation>
    </message>
    <message>
        <source>Which column holds the times?</source>
        <translation>В каком столбце время?</translation>
    </message>
    <message>
        <source>Unit of the times</source>
        <translation>Единица времени</translation>
    </message>
    <message>
        <source>The unit is assumed</source>
        <translation>Единица предположена</translation>
    </message>
    <message>
        <source>In seconds</source>
        <translation>В секундах</translation>
    </message>
    <message>
        <source>In milliseconds</source>
        <translation>В миллисекундах</translation>
    </message>
    <message>
        <source>In microseconds</source>
        <translation>В микросекундах</translation>
    </message>
    <message>
        <source>In nanoseconds</source>
        <translation>В наносекундах</translation>
    </message>
    <message>
        <source>Speaker&apos;s notes</source>
        <translation>Заметки докладчика</translation>
    </message>
    <message>
        <source>← → slides · P pause · Shift+← → a second back or on · R again · End the whole run · Z reset edits</source>
        <translation>← → слайды · P пауза · Shift+← → на секунду назад или вперёд · R заново · End весь прогон · Z сбросить правки</translation>
    </message>
    <message>
        <source>Slide %1 of %2</source>
        <translation>Слайд %1 из %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Дальше: %1</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>Это последний слайд.</translation>
    </message>
    <message>
        <source>Notes in a window of their own (W)</source>
        <translation>Заметки в отдельном окне (W)</translation>
    </message>
    <message>
        <source>%1 of the partner</source>
        <translation>%1 партнёра</translation>
    </message>
    <message>
        <source>You have changed the run by hand, so the words above may no longer describe it.</source>
        <translation>Вы изменили прогон вручную, и текст выше может ему не соответствовать.</translation>
    </message>
    <message>
        <source>Reset edits (Z)</source>
        <translation>Сбросить правки (Z)</translation>
    </message>
    <message>
        <source>Keep as an experiment</source>
        <translation>Сохранить как эксперимент</translation>
    </message>
    <message>
        <source>Back to the design&apos;s experiments</source>
        <translation>Вернуться к экспериментам проекта</translation>
    </message>
    <message>
        <source>first, or retried above</source>
        <translation>первые и ретраи сверху</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>Что менять</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Values, with semicolons between</source>
        <translation>Значения через точку с запятой</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Меняем</translation>
    </message>
    <message>
        <source>And vary</source>
        <translation>И ещё меняем</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>to vary</comment>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>An outage of %1</source>
        <translation>Сбой длиной %1</translation>
    </message>
    <message>
        <source>Pairs of partners too</source>
        <translation>И пары партнёров</translation>
    </message>
    <message>
        <source>Cancelled, so some cases are missing.</source>
        <translation>Расчёт отменён, поэтому показаны не все случаи.</translation>
    </message>
    <message>
        <source>Each partner is failing in turn…</source>
        <translation>Перебираем отказы партнёров…</translation>
    </message>
    <message>
        <source>Click a case to see its run.</source>
        <translation>Щёлкните по ячейке, чтобы открыть прогон.</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Запустить снова</translation>
    </message>
    <message>
        <source>The chart of the sweep</source>
        <translation>График перебора значений</translation>
    </message>
    <message>
        <source>Cancelled, so some points are missing.</source>
        <translation>Расчёт отменён, поэтому показаны не все точки.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Сбой</translation>
    </message>
    <message>
        <source>The sweep could not be made: %1.</source>
        <translation>Перебрать значения не удалось: %1.</translation>
    </message>
    <message>
        <source>Click a point to adopt its values.</source>
        <translation>Щёлкните по точке, чтобы перенести её значения в проект.</translation>
    </message>
    <message>
        <source>Click a point to see its run.</source>
        <translation>Щёлкните по точке, чтобы открыть её прогон.</translation>
    </message>
    <message>
        <source>Pick a question above, or a field to vary.</source>
        <translation>Выберите вопрос вверху или поле, которое нужно менять.</translation>
    </message>
    <message>
        <source>Adopted: %1. Undo takes it back.</source>
        <translation>Перенесено в проект: %1. Это действие можно отменить.</translation>
    </message>
    <message>
        <source>What the map shows</source>
        <translation>Что показывает карта</translation>
    </message>
    <message>
        <source>Whose map it is</source>
        <translation>Для какого варианта карта</translation>
    </message>
    <message>
        <source>A partner fails</source>
        <translation>Отказы партнёров</translation>
    </message>
    <message>
        <source>A value changes</source>
        <translation>Подбор значений</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Что если</translation>
    </message>
    <message>
        <source>As deployed on %1</source>
        <translation>Как будет на %1</translation>
    </message>
    <message>
        <source>As designed</source>
        <translation>Как в проекте</translation>
    </message>
    <message>
        <source>The fidelity report on the Export page has the rest.</source>
        <translation>Остальное — в отчёте о точности на странице «Экспорт».</translation>
    </message>
    <message>
        <source>Problems, budgets and simulations follow the export. The table, the breaker&apos;s lab, the split, the saved file and the exports stay as written.</source>
        <translation>Замечания, бюджет и симуляция учитывают, как работает экспорт. Таблица, страница circuit breaker, распределение бюджета, сохранённый файл и сам экспорт остаются как в проекте.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Judge the design</source>
        <translation>Оценивать проект</translation>
    </message>
    <message>
        <source>Check, budget and simulate the design as an export will really run it.</source>
        <translation>Проверка, бюджет и симуляция с учётом того, как экспорт будет работать на самом деле.</translation>
    </message>
    <message>
        <source>Paste a diagram</source>
        <translation>Вставить диаграмму</translation>
    </message>
    <message>
        <source>The clipboard holds no diagram. Copy the text of a sequence diagram, which starts with @startuml in PlantUML and with sequenceDiagram in Mermaid, and try again.</source>
        <translation>В буфере обмена нет диаграммы. Скопируйте текст диаграммы последовательности (в PlantUML он начинается с @startuml, в Mermaid — с sequenceDiagram) и повторите.</translation>
    </message>
    <message>
        <source>Seawall does not read this kind of file (%1); it reads policy tables, sequence diagrams, OpenAPI, traces, metrics, and configs of %2</source>
        <translation>Seawall не читает такие файлы (%1); он читает таблицы политик, диаграммы последовательности, OpenAPI, трейсы, метрики и конфигурации %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ничего</translation>
    </message>
    <message>
        <source>Nothing, but “%1” fails in the background.</source>
        <translation>Ничего, но вызов «%1» не проходит в фоне.</translation>
    </message>
    <message>
        <source>Duplicates, all calls</source>
        <translation>Дубли, все вызовы</translation>
    </message>
    <message>
        <source>p99, failures included</source>
        <translation>p99 с учётом отказов</translation>
    </message>
    <message>
        <source>within 5%</source>
        <translation>в пределах 5%</translation>
    </message>
    <message>
        <source>Fill it in</source>
        <translation>Заполнить</translation>
    </message>
    <message>
        <source>A run needs the flow&apos;s requests a second.</source>
        <translation>Для прогона нужно число запросов в секунду у сценария.</translation>
    </message>
    <message>
        <source>Calls whose latency a run still needs: %1.</source>
        <translation>Вызовов, у которых для прогона не хватает времени ответа: %1.</translation>
    </message>
    <message>
        <source>No arrow is taken for a call. Tick those that are.</source>
        <translation>Ни одна стрелка не принята за вызов. Отметьте вызовы сами.</translation>
    </message>
    <message>
        <source>These arrows are in doubt, and are taken for replies or notices. To make one a call, tick it in the preview. Lines: %1.</source>
        <translation>Эти стрелки под вопросом и приняты за ответы или уведомления. Чтобы стрелка стала вызовом, отметьте её в предпросмотре. Строки: %1.</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>Под вопросом</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Не учтён</translation>
    </message>
    <message>
        <source>Arrows that are calls</source>
        <translation>Какие стрелки — вызовы</translation>
    </message>
    <message>
        <source>Filter by participant or label</source>
        <translation>Фильтр по участнику или подписи</translation>
    </message>
    <message>
        <source>No arrow matches the filter.</source>
        <translation>Ни одна стрелка не подходит под фильтр.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>стр. %1</translation>
    </message>
</context>
</TS>
