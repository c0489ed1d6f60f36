#include "core/model/address.h"

#include <QRegularExpression>
#include <QUrl>

namespace seawall {

Result<Address> Address::parse(const QString& text) {
    static const QRegularExpression shape(R"(^(\[[0-9A-Fa-f:.]+\]|[^\s:/@?#\[\]%]+)(?::([0-9]{1,5}))?\z)");
    static const QRegularExpression numeric(R"(^[0-9.]+$)");
    static const QRegularExpression ipv4(R"(^((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(?!$)|$)){4}$)");

    const QRegularExpressionMatch match = shape.match(text.trimmed());
    const QString written = match.captured(1);
    const QUrl url("//" + written, QUrl::StrictMode);
    const bool isIpv4 = ipv4.match(written).hasMatch();
    Address address{url.host(QUrl::FullyEncoded), std::nullopt, isIpv4 || written.startsWith('[')};
    if (!match.hasMatch() || !url.isValid() || address.host.isEmpty() || (numeric.match(written).hasMatch() && !isIpv4))
        return fail(Tr::tr("“%1” is not an address; write host:port, such as scoring.example:8080").with(text));
    if (match.hasCaptured(2)) {
        address.port = match.captured(2).toInt();
        if (*address.port < 1 || *address.port > 65535)
            return fail(Tr::tr("the port in “%1” must be from 1 to 65535").with(text));
    }
    return address;
}

} // namespace seawall
