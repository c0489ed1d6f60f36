#include "core/text/message.h"

namespace seawall {
namespace {

using Arguments = std::vector<Message::Argument>;

void append(std::shared_ptr<const Arguments>& arguments, Message::Argument argument) {
    auto longer = std::make_shared<Arguments>();
    if (arguments) {
        longer->reserve(arguments->size() + 1);
        longer->assign(arguments->begin(), arguments->end());
    }
    longer->push_back(std::move(argument));
    arguments = std::move(longer);
}

} // namespace

void Message::add(const QString& text) {
    append(arguments_, text);
}
void Message::add(const char* text) {
    append(arguments_, QString::fromUtf8(text));
}
void Message::add(double number) {
    append(arguments_, Rounded{number, std::abs(number) < 1 ? 4 : 2});
}
void Message::add(Span time) {
    append(arguments_, time);
}
void Message::add(Rounded number) {
    append(arguments_, number);
}
void Message::add(Percent percent) {
    append(arguments_, percent);
}
void Message::add(InMs time) {
    append(arguments_, time);
}
void Message::add(ExactNumber number) {
    append(arguments_, number);
}
void Message::add(ExactTime time) {
    append(arguments_, time);
}
void Message::add(const Joined& list) {
    append(arguments_, list);
}
void Message::add(const Message& message) {
    append(arguments_, Joined{{message}});
}

} // namespace seawall
