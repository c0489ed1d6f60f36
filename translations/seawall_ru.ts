<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>seawall::Tr</name>
    <message>
        <source>accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: start at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no rule “%1”; the nearest is “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the policy table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the mistakes in a design.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain a rule, or list them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold each flow&apos;s worst case against its deadline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a flow&apos;s timeouts and attempts, and print the new design.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size the bulkheads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a config; the fidelity report goes to standard error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the JSON Schema of the design file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fidelity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>export needs a target, such as --to envoy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Availability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amplification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The design has no flows, so there is no deadline to check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 to 3 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--flow must name one of the design&apos;s flows: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text (the default) or json; for check also sarif.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the result to this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of messages; by default the system&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flow to split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose calls to export, if several services make calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the proxy listens; by default %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seawall decides what a system does when its dependencies fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the design falls short, 2 unusable input or arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not take %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no format “%2”; its formats are: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>usage: seawall %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no command “%1”; the commands are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o names the design itself, which would be lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no option %1; the nearest is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacks its value, or takes none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--lang must be en or ru</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>can wait forever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no deadline yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over at worst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fits, %1 to spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs the SLA of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it can answer without any partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs the latency of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is in no flow, so it has no rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs the rate of every flow that makes it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not affected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>works, but its async work waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>works on a fallback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a second × %2 s = %3 in flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1 hangs, the pool is gone in %2 (%3 ÷ %4 a second), and flows that never call it fail too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1 hangs, it holds at most %2 of the %3 workers; %4 stay free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits. With the shortest sensible timeouts, “%1” still takes %2, which is %3 over its deadline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits. With the shortest sensible timeouts, “%1”, which shares these calls, would take %2, which is %3 over its deadline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits while “%1” has no timeout. Give it one, or a latency to choose one from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make “%1” async</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the deadline to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no deadline to split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valid answers can open the breaker of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of answers such as “customer not found” cuts everyone off for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore refusals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The breaker of %1 counts failures in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One success resets the count of %1, so a partner that fails most calls may never open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a failure rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad luck can open the breaker of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It decides after only %n call(s), and then refuses everyone for %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wait for %n call(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The breaker of %1 never opens</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It needs %n call(s) in its window of %1, but one instance makes about %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Judge by the last %n call(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The breaker of %1 opens sooner than written</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Its minimum is %1, but the window holds only %n call(s), so that is when it decides.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The breaker of %1 stays half-open for long</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>At this traffic, %n probe(s) take about %1 to arrive, though it is open for only %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %n probe(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The breaker of %1 cannot see slowness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A partner that answers just within %1 holds workers that long, and counts as healthy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no timeout, a partner that hangs never fails, so it never opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count over %1 as slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The breaker of %1 only fails faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While it is open, for %1 at a time, every request gets an error. Ask the customer whether anything could stand in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A breaker counts business refusals as failures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Customer not found” is a healthy partner&apos;s answer. A few such requests would cut it off for everyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count only timeouts, lost connections, 5xx, 408 and 429.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A breaker opens on a count of failures in a row, not on a rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under load a short run happens by chance, while a partner that fails two calls in three keeps resetting the count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a failure rate over a window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under five calls can open a breaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two errors at night then look like an outage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a minimum of ten calls or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One instance makes fewer attempts in the breaker&apos;s time window than its minimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each instance has its own breaker, and this one never gathers enough calls to decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a window of calls, or a longer one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A breaker&apos;s minimum is larger than its window of calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minimum is silently lowered to the window, so it opens sooner than written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the window at least as large as the minimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this traffic, the probes take over five times the open period to arrive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The breaker stays half-open, where one stray failure opens it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use fewer probes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A breaker has no slow-call threshold below the timeout. With no timeout, this is a warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slow partner does more harm than a dead one, and this breaker sees only failures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count calls as slow somewhere between p99 and the timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call has a breaker, and nothing stands in for it. For an approved error, this is advice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The breaker has only turned a slow error into a fast one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the customer choose a fallback, or approve the error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no longer in the design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can take %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, which is %2 over the deadline of %3. Split the budget again, make a call async, or move the deadline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can miss its deadline by any amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of its calls has no timeout, so nothing holds it to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The callee of %1 works on after we give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We wait %1, but the worst case of its own steps is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass the deadline on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 never reaches attempt %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After timeouts and pauses it would start at %1 at the earliest, but the total timeout is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Make it %n attempt(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 keeps its deadline to itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The callee of %1 makes calls of its own, and cannot know when the user has stopped waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flow&apos;s worst case is over its deadline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user has left before the timeouts fire, so the fallbacks come too late to help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the budget again, make a call async, or move the deadline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call&apos;s own steps can outlast its timeout, and the deadline is not passed on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The callee keeps working, and retrying, for a caller that has already gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass the deadline on, or shorten the inner timeouts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earlier attempts&apos; timeouts and the shortest pauses use up the total timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table promises an attempt that a slow partner will never get.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the attempts or the timeout, or raise the total timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flow has nested calls, and does not pass its deadline on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower levels start work whose answer nobody will wait for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the time left with each call, and have each level cut its timeouts to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit it to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it hangs, %1 a second × %2 would hold %3 workers, and the pool has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it hangs, %1 a second with no timeout would soon hold the whole pool of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can take most of the workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bulkhead of %1 turns healthy traffic away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, so behind a limit of %2 the line only grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, so a limit of %2 rejects %3 of calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bulkhead of %1 limits nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts connections, and one HTTP/2 connection to %1 carries any number of calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit the calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bulkheads of %1 can fill its whole pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their limits add up to %1, and the pool has %2, so nothing is kept for other work. Lower them, or add workers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the recommended limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call has no bulkhead, and its rate per instance times its worst case is over half of the caller&apos;s workers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When this one partner is slow, it takes the workers that every other request needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the recommended limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bulkhead rejects over 1% of healthy traffic. If calls may wait, its limit is at most the mean in flight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic comes in clumps, so a limit near the mean refuses calls on an ordinary day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bulkhead limits connections to an HTTP/2 or gRPC service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One such connection carries any number of calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit the calls in flight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service&apos;s bulkheads add up to all of its workers, or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several slow partners at once can still fill the pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the limits, or add workers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quiet calls, under one a second, are spared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Async calls are spared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Async calls and quiet ones, under one a second, are spared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it matters: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page is the output of `seawall explain --format markdown`. A rule that needs a figure which the design lacks does not fire, and is counted as not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has decided what happens when %1 fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the customer: a cached value, a default, doing it later, switching the feature off, or an honest error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fallback of %1 is not signed off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who accepts this risk?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to the data?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has said what the user sees when %1 fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the words, or “nothing changes” if that is so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can fall back on a value of any age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the customer how old is too old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call has no fallback chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody will decide anyway: a developer, who quietly returns zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the customer choose. An honest error is a valid choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fallback names nobody who approved it, or says nothing about the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doing without an answer is a decision about risk and money.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record who approved it, and what happens to the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call does not say what the user sees when it fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user will get a spinner or a stack trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the words that the user gets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cached fallback has no maximum age.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a long outage, last week&apos;s value is served as today&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the customer say how old a value may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 can run %n time(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A failed attempt may still have gone through, and this call is not idempotent. Remove the retry, or agree an idempotency key with the partner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue can repeat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sends again what may have gone through. Agree an idempotency key, or choose another fallback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a timeout, nobody knows what became of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot safely be repeated. Write down how its outcome is looked up, or mark it idempotent if it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 retries an answer that will not change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1, each of its %2 attempts gets the same answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop retrying %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The retries of %1 come in waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callers that fail together all come back exactly %1 later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use full jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ignores Retry-After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An overloaded partner asks for time, and gets the next attempt within %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Obey Retry-After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an outage they add %1 calls a second; a 10% budget would allow %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an outage the partner gets %1 times its usual load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The retries of %1 have no budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a 10% budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 makes %n attempt(s) while the user waits</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>What failed three times is an outage. The worst case of this call is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is retried at several levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts multiply: %1. Calls from one request: up to %2, which makes %3 a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts multiply: %1. Calls from one request: up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is retried by both the library and the proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts multiply: %1 × %1 = %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it to the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call that is not idempotent retries on anything but a failure to connect or 429.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A timeout means “unknown”, not “failed”. Sent again, the payment may be taken twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the retry, retry only a failure to connect, or agree an idempotency key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call that is not idempotent has a “defer” fallback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue sends again what may have gone through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agree an idempotency key, or choose another fallback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A synchronous call is not idempotent, and has no reconciliation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a timeout we and the partner may disagree about what happened, and nothing brings us back in step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe how the outcome is looked up: a status request, a callback or a daily comparison.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call retries on a 4xx other than 408 and 429, or on its gRPC twin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request itself is at fault, so every attempt gets the same answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take those statuses off the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call retries with no jitter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callers that failed together come back together, in waves that knock a recovering partner down again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use full jitter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call retries 429 or 503, and ignores Retry-After.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partner has said when it can take more; an earlier retry only adds to its load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Obey Retry-After.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call retries with no retry budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries multiply the load just when it can least be carried, and can keep an outage going after its cause is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow retries about 10% of first attempts. Jitter and a breaker are cheaper, so add those first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A synchronous call makes more than three attempts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fourth attempt seldom succeeds where three failed, and the user is still waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make three at most, or make the call async.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call retries, and so does one above it. Retrying only a failure to connect does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts multiply: three levels of three attempts send 27 calls to a service that is already failing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry at one level only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both the library and the proxy retry a call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the library&apos;s attempts is retried by the proxy, so three attempts become nine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give retries to one side. Only the library knows what is idempotent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) need a latency</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) need a deadline</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) need a rate</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) need the number of workers</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) need the call to be in a flow</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>no calls yet, so nothing is checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>no errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n accepted</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Say why the risk is accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One partner can restart every pod of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its liveness probe contacts %1. A restart does not mend a partner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe only the pod itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One partner can take every pod of %1 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its readiness probe contacts %1, so no pod is left to serve the fallbacks or the other flows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue of %1 has no end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once its pool of %1 is busy, requests wait ever longer, until none is served in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit the queue to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buffer of %1 has no end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an outage it grows by %1 an hour. Decide its size, and what happens when it is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an outage it grows until memory runs out. Decide its size, and what happens when it is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can return any number of rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One large customer is enough to exhaust time or memory. Agree a page size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is overloaded on a good day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers needed per instance for %1 a second: %2. It has %3. Add workers or instances, or send less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets %1 a second, and its rate limit is %2. Raise the limit, or send less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is over its quota on a good day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is made %1 times a second, and the quota is %2. Agree a larger quota, or send less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buffer of %1 never drains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and the number of consumers is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the consumers to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A liveness probe contacts another service. For a readiness probe, this is a warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All pods share that partner, so its failure restarts them, or takes them out, all at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a probe check only its own pod, and leave partners to breakers and fallbacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service has workers but neither a queue limit nor shedding, or a buffer has no size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 25% more load than capacity, shedding still serves 80% well, while an endless queue ends up serving no one in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bound the queue, or shed load by waiting time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call can return a list of any length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works on test data, and fails on the largest customer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agree a page size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy load alone needs all of a service&apos;s workers, or exceeds its rate limit, a call&apos;s quota or a buffer&apos;s consumers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No policy helps a system that cannot carry an ordinary day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add capacity, or send less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A p99 of %1 suggests %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the callee hangs, so does every request that makes this call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can wait forever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a timeout, or a latency to choose one from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no connect timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dead host takes the whole %1 to notice, and many clients time connecting apart, with a long default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow %1 to connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 of the timeout to connecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its own steps, more than 1 call in 100 takes longer than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of healthy calls take longer than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives up on a healthy service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits far longer than it needs to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hung call holds its worker for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeout of %1 is a guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No latency justifies %1. Ask the partner for its p99, or type its SLA: “95% within 800 ms”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call has neither a timeout nor a total timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slow partner then holds a worker for every waiting call, until the pool is full and requests that never needed it fail too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a timeout of 1.25 to 2 times the call&apos;s p99.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call has a timeout but no connect timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting takes milliseconds or never succeeds, so a short limit finds a dead host early. Many clients time it apart anyway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a connect timeout of some tens of milliseconds within a data centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeout is shorter than the call&apos;s p99, its own steps included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one call in a hundred fails although the partner is healthy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeout is over five times p99, and over 100 ms above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer that late is very rare, so the wait mostly holds workers and spends the deadline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call has a timeout but no latency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can tell whether the timeout is too short or too long, and neither success nor a bulkhead can be computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter measured percentiles, or the one that the partner&apos;s SLA promises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n failure(s) in a row</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fail within %2, of at least %n call(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of the last %n call(s) fail (at least %2 seen)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>or %1 take over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a probe fails or is slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a probe fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the probes fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or %1 are slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <comment>state</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half-open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n probe(s) succeed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n probe(s) stay under the limits</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened again at %1: %2 of %n probe(s) failed, and the limit is %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened at %1: %2 of the last %n call(s) failed, and the limit is %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened again at %1: %2 of %n probe(s) took over %4, and the limit is %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened at %1: %2 of the last %n call(s) took over %4, and the limit is %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opened at %1: %n call(s) failed in a row.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Half-open at %1: the wait of %2 was over, so this call became the first probe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened again at %1: a probe failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened again at %1: a probe took over %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Closed at %1: %2 of %n probe(s) succeeded.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>no header was found with the columns start_ms, duration_ms and outcome, each once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the comma in “%1” is ambiguous; write 1.5 or 1500</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number of milliseconds from zero up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row has more cells than the header; is a decimal comma splitting a number?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not success, failure, ignored or a status code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key “%1”, kept but not used; the nearest known key is “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key “id” is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fault ends before it starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys and values in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot both be set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number or &quot;unbounded&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number without quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a duration with its unit, such as &quot;250ms&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pairs of an upper bound and a count, such as [[&quot;100ms&quot;, 90], [&quot;300ms&quot;, 10]]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a call&apos;s id, or one of {&quot;parallel&quot;: […]}, {&quot;sequence&quot;: […]} and {&quot;async&quot;: id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Seawall design: it lacks the key &quot;seawall&quot;: 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this design is in format version %1, which is newer than version %2 that this Seawall reads; update Seawall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format version must be the number 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of ten years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is shorter than a microsecond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a duration; write a number and a unit, such as 250ms, 1.5s, 5m or 2h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a duration cannot be negative: “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the comma in “%1” is ambiguous; write 1.5s or 1500ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Envoy limits the retries in flight to %1 of the requests in flight, and always allows %2; it keeps no 10 s history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Envoy limits the requests in flight, whatever the kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The excess gets 503 at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The failure rate is held against %1 once every %2, not over a sliding window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays open for %1 to %2, then lets all traffic back, with no probes. 408 and 429 are not failures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow calls are not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refusals are not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no timeout, and gets none for its answer; Envoy needs one for connecting, so that is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send requests to %1 with the callee&apos;s id or host in the Host header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Envoy cannot tell a timeout, a reset and a failure to connect apart here, so it retries all three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gRPC status is retried only if it comes before any other answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Envoy always uses full jitter: each pause is random, up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Envoy always uses full jitter and doubling: each pause is random, up to a limit that grows from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Envoy waits 1 to 1.5 times the seconds asked for, and reads no dates. If that outlasts the call&apos;s worst case, it answers 504 then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounded up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting is timed apart, with the same limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attempt is timed until its answer begins; a slow body is cut only at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here it bounds each attempt alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The callee gets x-envoy-expected-rq-timeout-ms, from this call&apos;s timeouts; cutting them to the flow&apos;s time left needs code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The application must send Idempotency-Key; a request without it is never retried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sent request is never repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries are not counted against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each instance gets %1 a second, and a burst of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The application must serve its cached value when the call fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The application must use its default value when the call fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The application must queue the work when the call fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The application must switch the feature off when the call fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The application must show its own message when the call fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fixed reply replaces any 5xx, 408 or 429, through a filter that Envoy still marks as work in progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Envoy serves the fixed reply, but caches and queues nothing: the application must do that when it gets this reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The application must handle the failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue and its consumers belong in the application.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the id of a service that makes calls; those are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several services make calls, and each needs its own config; choose one with --caller: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is left out: no flow says which service makes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is told apart by its path alone, without the query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests for “%1” must carry the Host “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placeholder: “%1” has no address. Replace %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address of “%1” has no port; %2 is assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries are off here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries are off: they would also cover the requests of “%1”. Give the two different methods or paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries are off: the call is not idempotent, so a sent request is never repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a failure to connect is retried: the call is not idempotent, so a sent request is never repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The design lists nothing to retry on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is retried by both the library and the proxy: up to %2 attempts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is retried here, so the application must not retry it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is retried here, so no proxy may retry it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot listen on “%1”; give an IP address and a port, such as 127.0.0.1:10000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for %2. Written by Seawall %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits are per instance of the caller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Limits are per instance of “%1”, which is assumed to have %n instance(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Assumed calls a second, per instance: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connect timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retry on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pauses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retry budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>idempotency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bulkhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bulkhead wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quota</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fallback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deadline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>approximate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left to the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left to the proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As exported, the worst case of “%1” is %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plain TCP call has no Host or path to route by, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has the same service, method and path as “%1”, whose settings apply to both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Host “%1” leads to “%2” alone; reach the others at that address by their ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several services share the host “%1” and a path; such requests get 421 unless their Host is the service&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A complete config for a proxy beside each instance of the caller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no target “%1”; the targets are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends too early; a closing bracket is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON allows no comma before a closing bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text has no closing quote on this line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text holds a character that JSON needs escaped, such as a backslash or a tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON allows no comments; use a “notes” key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not JSON; if it is a merge conflict, resolve that first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON needs straight double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is more text after the end of the design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a colon is missing after the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing before “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON near “%1”; keys and texts need double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this key already stands on line %1; keep one of the two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n probe(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>over %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>of %n call(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>connect %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first pause %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cap %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spread %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>obey Retry-After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ignore Retry-After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>budget %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>floor %1 a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minimum %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow above %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow rate %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reopens on rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reopens on first failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counts refusals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ignores refusals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1 old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>takes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>approved by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reply %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>body %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>method %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suggested %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>histogram: %1 up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reconciliation %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>async</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit scoring POST /score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>500 ms, p50 100 ms, p99 300 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries and delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 attempts, 100 ms, full jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idempotency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>natural, key or none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <comment>column</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>50% of 20 calls, open 30 s, 3 probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulkhead</source>
        <comment>column</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>30, wait 50 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fallback</source>
        <comment>column</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cached 5 min, default, defer, disable or error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the user sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application received. A decision follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” may or may not count the first try; write “3 attempts” or “2 retries”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not understood. For example: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a unit: ms or s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a time such as 250 ms or 1.5 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p50 100 ms, p99 300 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a label such as app=orders, or its name is used twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this value is chosen, not typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unbounded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” gives a second value for “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of the known percentiles: 50, 90, 95, 99 or 99.9%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” may be calls or seconds; write “of 20 calls” or “over 10 s”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” may be in a row or in a window; write “5 in a row” or “50% of 10 calls”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” may be the window or the time that it stays open; write “over 30 s” or “open 30 s”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a rate; a bulkhead limits the calls in flight at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” falls past the last column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. Row %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When %1 answers with an error. If it hangs, we wait without end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When %1 answers with an error, or not within %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>When %1 gives no good answer in up to %n attempt(s), which take %2 at most.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>If it keeps failing, we stop asking it for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>We also do not ask while %n call(s) to it are already waiting.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>We use its last known answer, up to %1 old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We use its last known answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We use a default value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We accept the request, and do this part later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We go on without this feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We stop, and report an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should happen when this fails?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should the user see?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How old may the last known answer be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If no answer comes, how do we find out whether it went through?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done later, it may be done twice. Is that acceptable?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried again, it may be done twice. Is that acceptable?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is over the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is not UTF-8; save the file again as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an address; write host:port, such as scoring.example:8080</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the port in “%1” must be from 1 to 65535</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service that answers this call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GET, POST and so on. It decides idempotency unless you set that yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start of the URL&apos;s path. For gRPC, /package.Service/Method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The callee&apos;s own time when healthy: “p50 100 ms, p99 300 ms” or “95% within 800 ms”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of calls that get a 503 from a healthy callee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of valid “no” answers, such as 422.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calls that the callee makes while serving this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a call that returns a list: a number, or “unbounded”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long one attempt waits for its answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A separate wait for the connection. Without it, the timeout covers both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One limit over all attempts and pauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying again after a failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first try counts: 2 attempts are one retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit of the pause before the first retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pause&apos;s limit is this many times the one before. 1 is a fixed pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses stop growing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random pauses keep callers from coming back all at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equal jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decorrelated jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proportional jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far proportional jitter moves a pause, either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of timeout, connect, reset, 5xx, status codes and gRPC status names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait as long as the callee asks, in place of the pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries may be at most this share of first attempts over the last 10 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries a second that are allowed on top of the budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who retries. If both do, the attempts multiply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whichever is exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it is safe to send the same request twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Natural</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by the method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconciliation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How we learn what became of a call that timed out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops calling a partner that keeps failing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recent calls that the breaker judges by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window, calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge by this many of the latest calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window, seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or judge by the calls of this many latest seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With fewer calls in the window, it stays closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It opens when this share of the window has failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A count in place of the failure rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call that takes longer than this counts as slow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It opens when this share of the window was slow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it refuses calls before it tries the partner again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trial calls that it lets through when half-open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopens on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One bad probe, or the same rates over all probes, as Resilience4j does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts refusals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether valid answers such as “customer not found” count as failures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulkhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounds the workers that this call can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per instance of the caller. The excess goes to the fallback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for a place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long an attempt may wait when the bulkhead is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is that is limited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>semaphore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quota</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caller keeps to the partner&apos;s quota.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quota a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For all instances of the caller together. The excess goes to the fallback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many may go at once after a quiet spell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one second&apos;s worth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue in front of an async call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffer size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many async calls may wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many async calls are made at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the sender wait (backpressure), refuse the call, or lose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How we do without the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A decision about risk and money, so the customer makes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undecided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oldest value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How old a cached value may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fallback&apos;s own time. It adds to the worst case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to the data when the fallback stands in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who accepted this risk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only kind of fallback that a proxy may serve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The HTTP status of a fixed reply that a proxy may serve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body of that fixed reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words or the screen that the user gets when this call fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything else worth keeping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a split of the budget must leave alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What people call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service that takes this request and makes its calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the peak, over all instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user must have an answer within this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time reserved for the service&apos;s own work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under overload, a higher priority is shed later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each level is told the time left, and starts nothing once it is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calls that this request makes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long requests keep arriving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service that suffers the fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flow whose traffic changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the fault starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the fault ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the service&apos;s own time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds to the service&apos;s own time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of calls that get a 503.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service refuses connections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its workers that the service keeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the flow&apos;s rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flow that is judged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least share of requests answered with no fallback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least share of requests answered, with or without a fallback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest that the 99th percentile may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of the rule whose finding is accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of the call, flow or service that it is about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the risk is accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id “%1” is used twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range; it must be from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an id cannot be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an HTTP method such as GET or POST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this time must be above zero; leave it out to have none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The short name by which the file and the exports refer to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the histogram&apos;s bounds must be above zero and must rise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a histogram&apos;s count must be from 0 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the histogram holds no measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a latency is a constant, percentiles, a mean or a histogram, but only one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a percentile or a mean must be above zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a higher percentile cannot be faster than a lower one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sent once, with a breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a short timeout and one retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>patient retries, only of what was never sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tight timeout and a connection pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no service with the id “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no call with the id “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no flow with the id “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; the nearest is “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the calls form a cycle: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an error status; use one from 400 to 599</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not timeout, connect, reset, 5xx, a status code or a gRPC status; the nearest is “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL path that Kubernetes asks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ids of the services that this probe contacts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time between two probes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slower probe has failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many probes must fail before Kubernetes acts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host:port. Exports send the calls here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the service is spoken to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the connection is encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the partner&apos;s SLA, such as 99.5%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Kubernetes exports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Kubernetes exports: app=orders, tier=web.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>app= the id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load spreads evenly. Pools, bulkheads and breakers are per instance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads per instance. A request holds one until it is answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places to wait for a worker. A full queue answers 503.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The excess gets 429.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For all instances together. The excess gets 429.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a refused caller is asked to wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load shedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refusing work when overloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shed after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past this wait in the queue it answers 503 at once, least important flows first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes health checks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liveness probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it fails, the pod is restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readiness probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it fails, the pod gets no traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this step cannot go there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health slider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brown-out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two errors at night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the design&apos;s traffic it opens about %1 into an outage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the design&apos;s traffic it usually stays closed through an outage of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never opened by chance in %1 of healthy traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When all is healthy, it opens by chance about once in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>caller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The breaker&apos;s states</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step: one call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Success</source>
        <comment>answer</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refusal 422</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partner&apos;s health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call log: start_ms, duration_ms, outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: circuit breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a rate for the flow, this says how soon it opens in an outage, and how often by chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Play and lower the partner&apos;s health, pick a script, or send calls by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This call has no breaker yet. This is how one with the default settings would behave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>decides after %n more call(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>holds %n call(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>health %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nest: the callee of the step above makes this call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move out one level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In parallel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Async</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this step out of the flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add calls in the table first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst case: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadline budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each call shows its rate, and how many calls one request can become.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add calls in the table, and give them a deadline here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no flow yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs a latency for every call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs a deadline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a full answer in time, when all is healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a service to see which flows fail or degrade without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1 is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user sees: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best split of the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout × attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to change. Only calls with a latency, and values that are not locked, can be chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeouts lie between 1.1 and 5 times p99. Retries are added only to idempotent calls with an error rate. Locked values and calls without a latency stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up and Down pick a step; Left and Right change its timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, from %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls from one request, if every attempt on the way is made: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pool as compartments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls rejected at each limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls a second, per instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency: a mean, or percentiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For all calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recommended limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Little&apos;s law</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulkhead calculator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rate and a latency in, a size out. The design is not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a rate and a latency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: bulkhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per instance of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per instance of the caller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present limit of %1 rejects at most %2, since calls may wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present limit of %1 rejects %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no bulkhead now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workers of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An async call holds no worker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a rate and a number of workers, this says how long the pool lasts if the callee hangs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latency is the mean, not the median. Two to three times that is %1 to %2, the shaded band.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses in parallel: %1, each with room of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest limit that rejects at most 0.1% (Erlang B) and is at least twice the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rejects %1 of calls, and %2 at twice the rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If every call took its p99, it would reject %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit, calls at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>twice the rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all at p99</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recommended %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A limit of %1 rejects %2, and %3 at twice the rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls go through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>awaits a call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a row: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for everything else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of workers is not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with no wall: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in use on average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pool ends at %1, and the limits add up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parallel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This flow has no steps yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deadline %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slack %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overrun %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no timeout →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a bar to change its timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error in the design: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listens on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fidelity report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name in the table to add a call. Whatever you select can then be edited here, field by field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its steps: p50 %1, mean %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p50 %1, mean %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one percentile given, p50 is assumed to be a third of p99.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency and timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries in detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quota and buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why is this risk accepted? Enter confirms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Show %n piece(s) of advice</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: start with “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no calls yet, so nothing is checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Every rule was checked, with no errors and no warnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Seawall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seawall %1. Built with Qt and QCustomPlot; linking QCustomPlot puts this program under GPL-3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy rows from a spreadsheet first, with the columns in the order shown here. Then paste them into the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open the design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1

%2

The file was not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save the design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loan application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three calls that fit into two seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide what a system does when its dependencies fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulkheads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at worst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name to add a call…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name to add a service…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name to add a flow…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each call gets a card here, in plain words, for the customer to approve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Nothing is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n open question(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not decided yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What we do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Services</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no calls yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as 2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as 50</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
