#pragma once

// Nouns for people, in the singular. Russian ones are written with "е" for "ё".
namespace seawall::drawn::nouns {

/// No service is named after these.
inline constexpr const char* posts = R"(
accountant actuary adjuster advisor adviser agronomist analyst anesthetist apprentice approver appraiser architect
assessor assignee attendant attorney auditor babysitter baker banker barber barista bartender biologist bookkeeper boss
butcher caregiver caretaker carer carpenter caseworker cashier ceo cfo chairman chemist ciso cleaner clerk
clinician coach colleague concierge consultant cook coo counsellor counselor coworker cto curator dba dean dentist
designer detective devops dietitian director economist electrician engineer examiner executive family farmer father
firefighter foreman friend gardener guardian hairdresser headmaster housekeeper hr human husband inspector
intern interviewer investigator janitor journalist judge jury labeler landlord lawyer lecturer librarian
maintainer marketer mayor mechanic mentor midwife moderator mother musician neighbor neighbour notary nurse nutritionist
officer official paramedic people personnel pharmacist photographer physician physiotherapist plumber police policeman
postman practitioner president professor programmer proofreader psychologist qa radiologist realtor receptionist
recruiter referee representative researcher reviewer salesman salesperson scientist secretary somebody someone
specialist spouse sre steward storekeeper stylist supervisor surgeon surveyor sysadmin technician teller tester
therapist treasurer tutor underwriter vet veterinarian waiter waitress warden wife

автомеханик агроном адвокат администратор администрация аналитик андеррайтер аптекарь архитектор аспирант
аудитор бариста бармен библиотекарь бригадир бухгалтер бухгалтерия ветеринар владелец воспитатель вахтер грузчик
декан деканат делопроизводитель дизайнер директор диспетчер дежурный друг друзья журналист заведующий закупщик
инженер инкассатор инспектор инструктор кадровик кассир кладовщик коллега комендант комиссия комплектовщик консультант
контролер куратор лаборант лектор логист люди маркетолог мастер медсестра менеджер мерчендайзер методист
механик модератор монтажник наставник начальник нотариус операционист организатор официант охранник оценщик персонал
повар почтальон представитель председатель приемщик провизор программист прораб профессор психолог работник ревизор
ректор рекрутер рецензент риелтор риэлтор родитель родственник руководитель руководство санитар
секретарь семья сисадмин следователь слесарь снабженец совет согласующий сотрудник специалист стажер судья супервайзер
терапевт тестировщик техник технолог тимлид товаровед тренер уборщик утверждающий фармацевт фельдшер финансист
фотограф хирург экономист экспедитор эксперт электрик юрист

abogado administrador analista atendente bibliotecario cajero camarero enfermeiro enfermero enfermera
empleado funcionario garcom gerente medico mesero moderador profesor recepcionista secretaria tecnico
administrateur caissier comptable employe enseignant medecin responsable secretaire technicien
arzt mitarbeiter sachbearbeiter medewerker behandelaar saksbehandler veileder dipendente pracownik petugas karyawan
)";

/// People and organisations, after whatever other words.
inline constexpr const char* parties = R"(
alumni applicant artist athlete attacker attendee audience beneficiary bidder blogger borrower buyer cardholder chef
citizen claimant commenter committee commuter company contestant contractor contributor courier creditor customer debtor
department depositor developer diner doctor donor employee employer enduser entrepreneur faculty fan founder freelancer
gamer graduate guest hacker homeowner individual influencer instructor investor invitee jobseeker learner lender lessee
lessor newcomer organisation organiser organization organizer passenger patient patron payee payer pensioner person
policyholder pupil psu purchaser renter resident respondent seller shareholder shipper shopper signatory spectator sponsor
staff stakeholder student supplier taxpayer teacher team tourist trader trainee trainer traveler traveller user vendor
visitor volunteer voter wholesaler

абитуриент абонент арендатор арендодатель бенефициар благотворитель блогер вкладчик водитель волонтер врач выпускник
гость гражданин грузовладелец грузоотправитель грузополучатель дилер дистрибьютор доктор должник донор доставщик жилец
житель заемщик заказчик застрахованный заявитель злоумышленник зритель избиратель инвестор исследователь кандидат
компания контрагент кредитор курьер налогоплательщик обучающийся организация отдел пассажир пациент перевозчик
плательщик подрядчик покупатель пользователь посетитель постоялец предприниматель преподаватель продавец путешественник
работодатель разработчик респондент селлер собственник соискатель спортсмен страхователь студент таксист трейдер турист
учащийся ученик учитель фермер физлицо фрилансер школьник юзер юрлицо

aluno alumno comprador conductor cidadao ciudadano entregador estudante estudiante fornecedor hospede huesped individuo
motorista paciente pasajero passageiro repartidor usuario vendedor visitante acheteur etudiant fournisseur livreur
proprietaire vendeur visiteur anwender benutzer kunde nutzer burger gebruiker inwoner klant bruker anvandare kayttaja
uzytkownik uzivatel kullanıcı користувач покупець mahasiswa pelanggan pembeli pengguna penjual
)";

/// After another word these are as often programs: "Firebase Admin", "Session Manager", "Interface Utilisateur".
inline constexpr const char* loneParties = R"(
actor admin administrator author candidate child creator driver editor everyone follower initiator leader manager member
operator ops others owner parent participant player receiver recipient reporter requester requestor rider sender speaker
superadmin support tenant viewer winner

автор админ игрок инициатор исполнитель команда оператор отправитель поддержка получатель поставщик
ребенок слушатель техподдержка участник хозяин человек читатель

ator auteur jogador joueur jugador membre membro miembro utente utilisateur
)";

} // namespace seawall::drawn::nouns
