#pragma once

#include "core/import/diagrams/diagram.h"

// What a participant's name alone says of it.
namespace seawall::drawn {

/// A name with its words apart, and without what it adds in brackets: "Order DB" for "OrderDB (primary)".
QString wordsOf(QString name);

enum class Person {
    None,
    Party, ///< a person or an organisation, but a service may bear the name too: "Customer"
    Post,  ///< no service is named so: "Cashier"
};

Person personNamed(const QString& words);
/// Surely a whole system, even if it is drawn as an actor.
bool namesASystem(const QString& words);
/// A part that works with a queue or a database, and is not one: "Kafka Consumer".
bool namesAProgram(const QString& words);
Screen screenNamed(const QString& words);
/// Anything that hints at a machine: a term of the trade, or the spelling of an identifier.
bool soundsTechnical(const QString& name);

} // namespace seawall::drawn
