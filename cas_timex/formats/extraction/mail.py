"""One mail message (.eml): its subject and body are the text, and its Date header is the DCT."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from cas_timex.core.decoding import decode_bytes, decode_with_charset
from cas_timex.core.document import Document
from cas_timex.core.errors import InputError
from cas_timex.formats.extraction.errors import report_damage
from cas_timex.formats.extraction.html_text import HtmlTextBuilder
from cas_timex.formats.extraction.stated_date import is_full_date

if TYPE_CHECKING:
    from email.message import EmailMessage

_ENCRYPTED_TYPES = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_SIGNATURE_TYPES = ("application/pgp-signature", "application/pkcs7-signature", "application/x-pkcs7-signature")
_TWELVE_HOUR_CLOCK = re.compile(r"\d ?[AP]M\b", re.IGNORECASE)
_TEXT_TYPES = ("text/plain", "text/html")


def extract_mail(data: bytes, name: str, location: str, encoding: str | None) -> Document:
    """Return the document in the RFC 5322 message `data`. `encoding` overrides the charsets that it declares."""
    from email import message_from_bytes, policy

    with report_damage(location, "mail message"):
        message = message_from_bytes(data.removeprefix(BOM_UTF8).lstrip(), policy=policy.default)
        if not message.keys():
            raise InputError(f"{location}: this is not a mail message, as it has no headers. Give --input-format text.")
        if message.get_content_type() in _ENCRYPTED_TYPES:
            raise InputError(f"{location}: the message is encrypted. Save a decrypted copy from the mail program.")
        subject = _decode_subject(message, location, encoding)
        blocks, attachment_names = [subject and f"Subject: {subject}"], []
        for part in _iter_parts(message, location):
            if _is_body(part):
                blocks.append(_decode_body(part, location, encoding))
            elif part.get_content_type() not in _SIGNATURE_TYPES:
                attachment_names.append(" ".join((part.get_filename() or part.get_content_type()).split()))
        dct = _parse_date_header(message)
    warnings = []
    if attachment_names:
        warnings.append(f"{location}: attachments were not read: {', '.join(attachment_names)}. Save and tag them.")
    if not dct and "date" in message:
        warnings.append(f"{location}: its Date header is not a date, so it is not the DCT.")
    return Document(name, "\n\n".join(filter(None, blocks)), dct, is_extracted=True, warnings=tuple(warnings))


def _iter_parts(part: EmailMessage, location: str) -> Iterator[EmailMessage]:
    """Yield the leaf parts of `part`. Of a multipart/alternative, only the first with a non-blank body is used."""
    if part.get_content_maintype() != "multipart":
        yield part
        return
    if not part.is_multipart():
        raise InputError(f"{location}: the message is damaged, as its MIME boundary is missing. Export it again.")
    children = [list(_iter_parts(cast("EmailMessage", child), location)) for child in part.iter_parts()]
    if part.get_content_subtype() == "alternative":
        children = [next((leaves for leaves in children if any(map(_has_text, leaves))), [])]
    for leaves in children:
        yield from leaves


def _is_body(part: EmailMessage) -> bool:
    return part.get_content_type() in _TEXT_TYPES and not part.is_attachment()


def _has_text(part: EmailMessage) -> bool:
    return _is_body(part) and bool(_get_payload(part).strip())


def _get_payload(part: EmailMessage) -> bytes:
    return cast(bytes, part.get_payload(decode=True))


def _decode_subject(message: EmailMessage, location: str, encoding: str | None) -> str:
    """Return the Subject header. Old programs write it in the charset of the body, without MIME encoding."""
    value = _get_raw_header(message, "subject") or ""
    if not value.isascii():
        charset = encoding or next(filter(None, message.get_charsets()), None)
        value = decode_with_charset(value.encode("ascii", "surrogateescape"), location, charset)
    return " ".join(str(message.policy.header_fetch_parse("subject", value)).split())


def _get_raw_header(message: EmailMessage, name: str) -> str | None:
    return next((" ".join(value.split()) for key, value in message.raw_items() if key.lower() == name), None)


def _decode_body(part: EmailMessage, location: str, encoding: str | None) -> str:
    if encoding:
        text = decode_bytes(_get_payload(part), location, encoding)
    else:
        text = decode_with_charset(_get_payload(part), location, part.get_content_charset())
    if part.get_content_subtype() == "html":
        return HtmlTextBuilder(location).extract_text(text)
    return re.sub(r"\r\n?", "\n", text).strip("\n")


def _parse_date_header(message: EmailMessage) -> str | None:
    """Return the Date header in the sender's time zone, which is the one that "tomorrow" refers to."""
    if (value := _get_raw_header(message, "date")) is None:
        return None
    # The email package silently drops the "PM" that some export tools write.
    if (parsed := message["date"].datetime) and not _TWELVE_HOUR_CLOCK.search(value):
        return str(parsed.isoformat())
    return value if is_full_date(value) else parsed and str(parsed.date())
